//! Counts, shares and capitals in running text.

use std::fmt::Display;

/// "1 unit", "3 units", "2 hexes", "4 entries".
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    match noun.strip_suffix("ry") {
        _ if count == N::from(1) => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ries"),
        None if noun.ends_with('x') => format!("{count} {noun}es"),
        None => format!("{count} {noun}s"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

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
