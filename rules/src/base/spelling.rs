//! Users' words and ours: comparing them, quoting them, and guessing what was meant.

use unicode_normalization::UnicodeNormalization;

/// The known word that `typed` most likely stands for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.trim().chars().take(60).flat_map(char::to_lowercase).collect();
    let mut best = None;
    let mut likeness_to_beat = 0.6;
    for word in known {
        let lower = clipped(word).to_lowercase();
        let likeness = strsim::jaro_winkler(&typed, &lower);
        // Short words that merely share some letters, such as Allies and Blue, pass for alike without this.
        let is_slip = strsim::normalized_damerau_levenshtein(&typed, &lower) >= 0.5;
        let is_part = |part: &str, whole: &str| part.len() > 2 && whole.contains(part);
        if likeness > likeness_to_beat && (is_slip || is_part(&typed, &lower) || is_part(&lower, &typed)) {
            best = Some(word);
            likeness_to_beat = likeness;
        }
    }
    best
}

/// ` Did you mean "x"?`, or nothing.
pub(crate) fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map(|word| format!(" Did you mean \"{}\"?", clipped(word))).unwrap_or_default()
}

/// A user's word, fit to stand in a message.
pub fn clipped(text: &str) -> String {
    shortened(text, 60)
}

/// Whether a terminal or a text box would obey it and not show it: a control character, a line separator, or a mark
/// that changes the direction of the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text cut to `most` characters. Control characters become spaces, because a terminal would obey them.
pub fn shortened(text: &str, most: usize) -> String {
    let mut characters = text.chars().map(|character| if is_control(character) { ' ' } else { character });
    let mut kept: String = characters.by_ref().take(most).collect();
    kept.extend(characters.next().map(|_| '…'));
    kept
}

/// Whether two ids, sides or profiles have the same name: letter case and stray spaces do not count, and nor
/// does whether an accent was typed with its letter or after it.
pub fn is_same_name(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() { letters(a).eq(letters(b)) } else { letters(a).nfc().eq(letters(b).nfc()) }
}

/// A key that is equal for texts that [`is_same_name`] takes as one name.
pub fn name_key(text: &str) -> String {
    letters(text).nfc().collect()
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace()).flat_map(char::to_lowercase)
}

/// "A", "A and B" or "A, B and C", where the `last_joint` is "and".
pub fn listed<S: std::borrow::Borrow<str>>(parts: &[S], last_joint: &str) -> String {
    match parts {
        [] => String::new(),
        [only] => only.borrow().to_owned(),
        [most @ .., last] => format!("{} {last_joint} {}", most.join(", "), last.borrow()),
    }
}

/// "1 unit", "3 units", "2 hexes", "4 entries", "2 dice".
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| stem.ends_with(['r', 't'])) {
        _ if count == N::from(1) => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None if noun == "die" => format!("{count} dice"),
        None if noun.ends_with('x') => format!("{count} {noun}es"),
        None => format!("{count} {noun}s"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
