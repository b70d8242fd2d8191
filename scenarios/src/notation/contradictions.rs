//! Finds what a file says twice in different ways. Reading keeps the last and would drop the rest unnoticed.

use super::tokens::{Kind, Token, tokens};
use crate::FileError;
use crate::error::clipped;
use hexmap::{Hex, Hexside};
use std::collections::HashMap;

/// Each is located by a pass over the text, so there must not be thousands.
const MOST_REPORTED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject<'a> {
    Hex(Hex),
    Hexside(Hexside),
    Key(&'a str),
}

/// `text` has been read as a scenario already, so its maps are well formed.
pub(crate) fn contradictions(text: &str) -> Vec<FileError> {
    let (mut found, mut before, mut tokens) = (Vec::new(), ["", ""], tokens(text));
    while let Some(token) = tokens.next() {
        let field = before[0];
        if token.text == "{" && matches!(field, "terrain" | "heights" | "hexsides" | "labels" | "house_rules") {
            let mut said = HashMap::new();
            for_each_statement(
                field,
                tokens.by_ref().take_while(|token| token.text != "}"),
                |subject, value, offset| {
                    let earlier = said.insert(subject, value).filter(|earlier| *earlier != value);
                    if let Some(earlier) = earlier.filter(|_| found.len() < MOST_REPORTED) {
                        found.push(FileError::new(describe(field, subject, earlier, value)).at_offset(text, offset));
                    }
                },
            );
        }
        before = [before[1], token.text];
    }
    found
}

fn for_each_statement<'a>(
    field: &str,
    map: impl Iterator<Item = Token<'a>>,
    mut state: impl FnMut(Subject<'a>, &'a str, usize),
) {
    let hex = |text: &str| text.trim_matches('"').parse::<Hex>().ok();
    let (mut key, mut before) = ("", ["", ""]);
    for token in map {
        let statement = match (field, token.kind) {
            (_, Kind::Colon) => {
                key = before[1];
                None
            }
            ("labels", _) if before[1] == ":" => hex(key).map(|at| (Subject::Hex(at), token.text)),
            ("house_rules", _) if before[1] == ":" => Some((Subject::Key(key), token.text)),
            ("terrain" | "heights", Kind::Text) => hex(token.text).map(|at| (Subject::Hex(at), key)),
            ("hexsides", Kind::Text) => {
                hex(before[0]).zip(hex(token.text)).map(|pair| (Subject::Hexside(pair.into()), key))
            }
            _ => None,
        };
        if let Some((subject, value)) = statement {
            state(subject, value, token.offset);
        }
        before = [before[1], token.text];
    }
}

fn describe(field: &str, subject: Subject<'_>, earlier: &str, later: &str) -> String {
    let subject = match subject {
        Subject::Hex(hex) => hex.to_string(),
        Subject::Hexside(side) => format!("The hexside between {} and {}", side.hexes().0, side.hexes().1),
        Subject::Key(key) => clipped(key),
    };
    format!("{subject} is in {field} twice, as {} and as {}. Only the second counts.", clipped(earlier), clipped(later))
}
