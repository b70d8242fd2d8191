//! Counts, shares and capitals in running text.
use std::collections::BTreeSet;

pub(crate) use rules::{capitalised, counted};

/// A share of 0 to 1, to the nearest percent.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// A chance to a tenth of a percent, never rounded to impossible or to certain.
pub(crate) fn fine_percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "-".to_owned(),
        ..0.0005 => "<0.1%".to_owned(),
        0.9995..0.999_999_999 => ">99.9%".to_owned(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

/// Lower-case letters and digits, joined by hyphens: "Hoover's Gap, 1863" gives "hoovers-gap-1863".
pub(crate) fn slug(name: &str) -> Option<String> {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

pub(crate) fn level_name(level: rules::Level) -> String {
    capitalised(level.name())
}

/// The stem itself if it is free, and otherwise with the first number that makes it so.
pub(crate) fn unused_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|count| if count == 1 { stem.to_owned() } else { format!("{stem} {count}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// The warning about letters that are drawn as boxes. It gives their codes, since it may not show them either.
pub(crate) fn no_font_has(letters: &BTreeSet<char>) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let named = letters.iter().take(MOST_NAMED).map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    let named = named.reduce(|list, letter| format!("{list}, {letter}"))?;
    let more =
        if letters.len() > MOST_NAMED { format!(" or {} more", letters.len() - MOST_NAMED) } else { String::new() };
    Some(format!(
        "No font on this computer has {named}{more}. Each is drawn as a box until you install a font for its script."
    ))
}
