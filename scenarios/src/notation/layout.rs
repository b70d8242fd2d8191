//! Lays compact RON out for people: a unit or an entry to a line, and hex lists in lines that stay put.

use super::tokens::{Kind, Token, tokens};
use hexmap::Hex;

use std::fmt::Write;
use std::iter::Peekable;

const WIDTH: usize = 120;
const INDENT: &str = "    ";

/// `key: head(items)`, where any part may be absent.
#[derive(Default)]
pub(super) struct Node<'a> {
    key: Option<Box<Node<'a>>>,
    head: &'a str,
    brackets: Option<(&'a str, &'a str)>,
    pub items: Vec<Node<'a>>,
    pub remarks: Option<Box<Remarks>>,
}

/// A value's own comments. A value has this, if only an empty one, when it or any of its parts has a comment.
pub(super) struct Remarks {
    pub above: Vec<String>,
    pub beside: Vec<String>,
    pub last: Vec<String>,
    pub after: Vec<String>,
    pub below: Vec<String>,
}

impl Remarks {
    pub const NONE: Self =
        Self { above: Vec::new(), beside: Vec::new(), last: Vec::new(), after: Vec::new(), below: Vec::new() };
}

pub(crate) fn lay_out(compact: &str) -> String {
    Node::of(compact).laid_out()
}

impl<'a> Node<'a> {
    pub fn of(compact: &'a str) -> Self {
        Self::parse(&mut tokens(compact).peekable())
    }

    pub fn empty_list(key: &'a str) -> Self {
        Self { key: Some(Box::new(Self::of(key))), ..Self::of("[]") }
    }

    pub fn key(&self) -> Option<&'a str> {
        self.key.as_ref().map(|key| key.head)
    }

    pub fn field_mut(&mut self, key: &str) -> Option<&mut Self> {
        self.items.iter_mut().find(|item| item.key() == Some(key))
    }

    pub fn has_brackets(&self) -> bool {
        self.brackets.is_some()
    }

    /// On one line, without comments.
    pub fn flat(&self) -> String {
        let mut out = String::new();
        self.write_flat(&mut out);
        out
    }

    fn remarks(&self) -> &Remarks {
        static NONE: Remarks = Remarks::NONE;
        self.remarks.as_deref().unwrap_or(&NONE)
    }

    /// Whether there are comments between its brackets.
    fn holds_remarks(&self) -> bool {
        self.remarks.is_some()
            && (!self.remarks().last.is_empty() || self.items.iter().any(|item| item.remarks.is_some()))
    }

    pub fn laid_out(&self) -> String {
        let mut out: String = self.remarks().above.iter().map(|comment| format!("{comment}\n")).collect();
        self.write_open(&mut out, 0, "");
        write_at_line_end(&mut out, &self.remarks().after);
        write_on_lines(&mut out, 0, &self.remarks().below);
        out + "\n"
    }

    pub fn write_squeezed(&self, out: &mut String, comma: &str) {
        let Remarks { above, beside, last, after, below } = self.remarks();
        let lines = |comments: &[String]| comments.iter().map(|comment| format!("\n{comment}\n")).collect::<String>();
        let (open, close) = self.brackets.unwrap_or_default();
        out.push_str(&lines(above));
        out.extend(self.key().map(|key| format!("{key}:")));
        out.extend([self.head, open]);
        for (place, item) in self.items.iter().enumerate() {
            item.write_squeezed(out, if place + 1 < self.items.len() { "," } else { "" });
        }
        out.extend([&lines(last), close, comma]);
        if write_at_line_end(out, beside.iter().chain(after)) {
            out.push('\n');
        }
        out.push_str(&lines(below));
    }

    fn parse(tokens: &mut Peekable<impl Iterator<Item = Token<'a>>>) -> Self {
        let head = tokens.next_if(|token| matches!(token.kind, Kind::Word | Kind::Text));
        let mut node = Self { head: head.map_or("", |token| token.text), ..Self::default() };
        if let Some(open) = tokens.next_if(|token| token.kind == Kind::Open) {
            while tokens.peek().is_some_and(|token| token.kind != Kind::Close) {
                node.items.push(Self::parse(tokens));
                tokens.next_if(|token| token.kind == Kind::Comma);
            }
            node.brackets = Some((open.text, tokens.next().map_or("", |close| close.text)));
        }
        match tokens.next_if(|token| token.kind == Kind::Colon) {
            Some(_) => Self { key: Some(Box::new(node)), ..Self::parse(tokens) },
            None => node,
        }
    }

    fn opens_with(&self, bracket: &str) -> bool {
        self.brackets.is_some_and(|(open, _)| open == bracket)
    }

    /// The hex that it names, or the first of a hexside's two.
    fn hex(&self) -> Option<Hex> {
        let name = if self.opens_with("(") && self.items.len() == 2 { &self.items[0] } else { self };
        name.head.strip_prefix('"').filter(|_| name.key.is_none())?.strip_suffix('"')?.parse().ok()
    }

    fn is_hex_list(&self) -> bool {
        self.opens_with("[") && self.items.iter().all(|item| item.hex().is_some())
    }

    /// Whether it is or holds a table, whose rows have a line each however short they are.
    fn has_table(&self) -> bool {
        let is_row = |item: &Self| item.brackets.is_some() && item.hex().is_none();
        (self.opens_with("{") && !self.items.is_empty())
            || (self.opens_with("[") && self.items.iter().any(is_row))
            || self.items.iter().any(Self::has_table)
    }

    fn write_start(&self, out: &mut String, lines_allowed: bool) {
        if let Some(key) = &self.key {
            key.write_flat(out);
            out.push_str(": ");
        }
        write_atom(out, self.head, lines_allowed);
        out.push_str(self.brackets.map_or("", |(open, _)| open));
    }

    fn write_flat(&self, out: &mut String) {
        self.write_start(out, false);
        for (index, item) in self.items.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            item.write_flat(out);
        }
        out.push_str(self.brackets.map_or("", |(_, close)| close));
    }

    /// On one line if it fits. Returns whether its brackets are on different lines.
    fn write(&self, out: &mut String, depth: usize, field: &str) -> bool {
        let start = out.len();
        if self.brackets.is_some() && !self.has_table() && !self.holds_remarks() {
            self.write_flat(out);
            if depth * INDENT.len() + out[start..].chars().count() < WIDTH {
                return false;
            }
            out.truncate(start);
        }
        self.write_open(out, depth, field)
    }

    /// `field` is the key of this node, or else of the list that it is in. Returns as [`Self::write`] does.
    fn write_open(&self, out: &mut String, depth: usize, field: &str) -> bool {
        self.write_start(out, true);
        let Some((_, close)) = self.brackets else { return false };
        let has_lines = !self.items.is_empty() || self.holds_remarks();
        if has_lines {
            write_at_line_end(out, &self.remarks().beside);
        }
        let is_hex_list = self.is_hex_list();
        let mut last_patch = None;
        for item in &self.items {
            let remarks = item.remarks();
            write_on_lines(out, depth + 1, &remarks.above);
            let patch = item.patch(field).filter(|_| is_hex_list && item.remarks.is_none());
            if patch.is_some() && patch == last_patch {
                out.push(' ');
            } else {
                new_line(out, depth + 1);
            }
            last_patch = patch;
            let is_open = match &item.key {
                Some(key) => item.write(out, depth + 1, key.head),
                None if matches!(field, "sides" | "live") => item.write_open(out, depth + 1, ""),
                None if item.is_hex_list() || item.holds_remarks() || !self.opens_with("[") => {
                    item.write(out, depth + 1, field)
                }
                None => {
                    item.write_flat(out);
                    false
                }
            };
            out.push(',');
            write_at_line_end(out, remarks.beside.iter().filter(|_| !is_open).chain(&remarks.after));
        }
        write_on_lines(out, depth + 1, &self.remarks().last);
        if has_lines {
            new_line(out, depth);
        }
        out.push_str(close);
        has_lines
    }

    /// Hexes of one patch of the board share a line. Filling each line would reflow them all after one edit.
    fn patch(&self, field: &str) -> Option<(i32, i32)> {
        let (columns, rows) = match field {
            "roads" | "rivers" => (10, 10),
            _ if self.brackets.is_some() => (1, 4),
            _ => (1, 12),
        };
        self.hex().map(|hex| (hex.column() / columns, hex.row() / rows))
    }
}

fn new_line(out: &mut String, depth: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n(INDENT, depth));
}

fn write_on_lines(out: &mut String, depth: usize, comments: &[String]) {
    for comment in comments {
        new_line(out, depth);
        out.push_str(comment);
    }
}

/// A comment that cannot share the line goes under the one before, which is how it is known again. True if any.
fn write_at_line_end<'a>(out: &mut String, comments: impl IntoIterator<Item = &'a String>) -> bool {
    let (start, mut column) = (out.len(), None);
    for comment in comments {
        match column {
            Some(column) => out.extend(["\n", &" ".repeat(column)]),
            None => out.push(' '),
        }
        column = comment.starts_with("//").then(|| out.chars().rev().take_while(|&letter| letter != '\n').count());
        out.push_str(comment);
    }
    out.len() > start
}

/// `ron` escapes apostrophes, accents and line breaks, which makes a briefing hard to read.
fn write_atom(out: &mut String, atom: &str, lines_allowed: bool) {
    if let Some(name) = atom.strip_prefix("Own(").and_then(|rest| rest.strip_suffix(')')) {
        out.push_str("Own(");
        write_atom(out, name, false);
        return out.push(')');
    }
    let is_escaped_text = atom.starts_with('"') && atom.contains('\\');
    let Some(text) = is_escaped_text.then(|| ron::from_str::<String>(atom).ok()).flatten() else {
        return out.push_str(atom);
    };
    out.push('"');
    let mut previous = '"';
    for character in text.chars() {
        match character {
            // Editors strip spaces from the ends of lines.
            '\n' if lines_allowed && previous != ' ' => out.push('\n'),
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(character.escape_default()),
            _ if character.is_control() || is_invisible(character) => {
                write!(out, "{}", character.escape_unicode()).ok();
            }
            _ => out.push(character),
        }
        previous = character;
    }
    out.push('"');
}

/// Line separators, and marks that change the direction of the text around them.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
