//! Splits RON into tokens, passing over spaces and comments. It takes any text, and judges nothing.

pub(super) const ODD_SPACES: [char; 5] = ['\u{a0}', '\u{200b}', '\u{202f}', '\u{3000}', '\u{feff}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Open,
    Close,
    Comma,
    Colon,
    /// With its quotes. One that is never closed runs to the end.
    Text,
    /// A name, a number or anything else.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = &text.as_bytes()[offset..];
            let (kind, length) = match rest {
                [] => return None,
                [b'/', b'/', ..] => (None, rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len())),
                [b'/', b'*', ..] => (None, block_comment(rest)),
                [byte, ..] if byte.is_ascii_whitespace() => (None, 1),
                [b'(' | b'[' | b'{', ..] => (Some(Kind::Open), 1),
                [b')' | b']' | b'}', ..] => (Some(Kind::Close), 1),
                [b',', ..] => (Some(Kind::Comma), 1),
                [b':', ..] => (Some(Kind::Colon), 1),
                [b'"', ..] => (Some(Kind::Text), quoted(rest)),
                [b'\'', _, b'\'', ..] | [b'\'', b'\\', _, b'\'', ..] => (Some(Kind::Word), quoted(rest)),
                _ => raw_string(&text[offset..])
                    .map_or_else(|| (Some(Kind::Word), word(rest)), |n| (Some(Kind::Text), n)),
            };
            let start = offset;
            offset += length;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &text[start..offset], offset: start });
            }
        }
    })
}

fn word(rest: &[u8]) -> usize {
    let ends_word = |byte: &u8| byte.is_ascii_whitespace() || b"()[]{},:\"/".contains(byte);
    rest[1..].iter().position(ends_word).map_or(rest.len(), |length| length + 1)
}

fn quoted(rest: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = rest.get(at) {
        if byte == rest[0] {
            return at + 1;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    rest.len()
}

fn raw_string(rest: &str) -> Option<usize> {
    let hashes_on = rest.strip_prefix('r')?;
    let inside = hashes_on.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", &hashes_on[..hashes_on.len() - inside.len() - 1]);
    Some(inside.find(&closing).map_or(rest.len(), |end| rest.len() - inside.len() + end + closing.len()))
}

/// These nest.
fn block_comment(rest: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        match rest[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}
