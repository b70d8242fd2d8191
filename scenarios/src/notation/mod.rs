//! RON, the notation of our files. The `ron` crate reads and writes the values; this adds limits, plain
//! messages and a layout for people.

mod contradictions;
mod layout;
mod messages;
mod tokens;

pub(crate) use contradictions::contradictions;

use crate::FileError;
use ron::extensions::Extensions;
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;
use tokens::{Kind, Token, tokens};

const MAX_NESTING: usize = 64;

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Reads any value as a scenario is read: optional values need no `Some`, and errors say where and why.
pub fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    Outline::of(&with_plain_spaces(text)).read()
}

/// Writes any value in the layout of a scenario.
pub fn to_ron<T: Serialize>(value: &T) -> Result<String, FileError> {
    to_named_ron("", value)
}

pub(crate) fn to_named_ron<T: Serialize>(name: &str, value: &T) -> Result<String, FileError> {
    let compact =
        options().to_string(value).map_err(|error| FileError::new(format!("It cannot be saved: {error}.")))?;
    Ok(layout::lay_out(&format!("{name}{compact}")))
}

/// Text copied from a web page is indented with no-break spaces, which RON does not take for spaces.
pub(crate) fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    if !text.contains(tokens::ODD_SPACES) {
        return text.into();
    }
    let (mut plain, mut done) = (String::with_capacity(text.len()), 0);
    for string in tokens(text).filter(|token| token.kind == Kind::Text) {
        plain += &text[done..string.offset].replace(tokens::ODD_SPACES, " ");
        plain += string.text;
        done = string.end();
    }
    (plain + &text[done..].replace(tokens::ODD_SPACES, " ")).into()
}

/// What can be told of a text without knowing its fields.
pub(crate) struct Outline<'a> {
    pub text: &'a str,
    /// The offset of its value, unless it has none.
    pub start: Option<usize>,
    /// The word that it starts with, which is empty if it starts with `(`.
    pub name: Option<&'a str>,
    /// The value of its own field `format`.
    pub format: Option<Token<'a>>,
    too_deep_at: Option<usize>,
    /// Its last token, if a bracket is still open there.
    ends_early_at: Option<Token<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self { text, start: None, name: None, format: None, too_deep_at: None, ends_early_at: None };
        let (mut depth, mut before, mut in_attribute) = (0_usize, ["", ""], false);
        for token in tokens(text) {
            in_attribute |= outline.start.is_none() && token.text.starts_with("#!");
            if outline.start.is_none() && !in_attribute {
                outline.start = Some(token.offset);
                outline.name = (token.kind == Kind::Word).then_some(token.text).or((token.text == "(").then_some(""));
            }
            in_attribute &= token.text != "]";
            if depth == 1 && before == ["format", ":"] {
                outline.format.get_or_insert(token);
            }
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                outline.too_deep_at = Some(token.offset);
                break;
            }
            outline.ends_early_at = (depth > 0 || token.kind == Kind::Word).then_some(token);
            before = [before[1], token.text];
        }
        outline
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if let Some(offset) = self.too_deep_at {
            return Err(too_deep(self.text, offset));
        }
        options().from_str(self.text).map_err(|error| messages::explain(&error, self.text, self.ends_early_at))
    }
}

/// The same limit holds for XML and JSON.
pub(crate) fn check_nesting(depth: usize, text: &str, offset: usize) -> Result<(), FileError> {
    if depth > MAX_NESTING { Err(too_deep(text, offset)) } else { Ok(()) }
}

fn too_deep(text: &str, offset: usize) -> FileError {
    FileError::new(format!("The nesting is too deep: the limit is {MAX_NESTING}.")).at_offset(text, offset)
}
