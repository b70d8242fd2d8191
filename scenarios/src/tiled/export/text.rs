//! Users' text in XML.

/// Text that stays text, in an attribute or between tags.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\n' => safe += "&#10;",
            _ => safe.push(if can_hold(character) { character } else { ' ' }),
        }
    }
    safe
}

/// Whether XML has the character, and Tiled saves it again as it was.
pub(super) fn can_hold(character: char) -> bool {
    character == '\n' || !(character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'))
}
