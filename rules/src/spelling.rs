//! Help for people who mistype.

/// The known word that `typed` most likely stands for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.trim().chars().take(60).flat_map(char::to_lowercase).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&typed, &clipped(word).to_lowercase());
    let scored = known.into_iter().map(|word| (likeness(word), word));
    scored.filter(|(score, _)| *score > 0.6).reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|s| s.1)
}

/// ` Did you mean "x"?`, or nothing.
pub(crate) fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map(|word| format!(" Did you mean \"{}\"?", clipped(word))).unwrap_or_default()
}

/// A user's text, cut short enough to quote in a message.
pub(crate) fn clipped(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The form in which ids and side names are compared: letter case and stray spaces do not count.
pub(crate) fn folded(text: &str) -> String {
    text.chars().filter(|character| !character.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// "1 hex", "2 hexes".
pub(crate) fn counted(count: impl Into<i64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
