//! Sentences whose figures are read from the numbers in force.

use crate::base::counted;
use crate::scenario::Numbers;
use hexmap::Scale;

/// What a cell holds when there is nothing to say.
pub(in crate::text) const DASH: &str = "–";

/// Puts in the number for each `[key]`, with a star if it is a house rule. `[key noun]` counts that noun. For a
/// distance in inches, `[key as hexes]` counts hexes, and `[key as both]` gives the hexes and then the inches.
pub(in crate::text) fn fill(template: &str, numbers: &Numbers, scale: Scale) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('[')
        && let Some((blank, after)) = after.split_once(']')
    {
        let (key, form) = blank.split_once(' ').unwrap_or((blank, ""));
        let Some((spec, value)) = numbers.values().find(|(spec, _)| spec.key == key) else { break };
        let hexes = || scale.hexes(value.into());
        filled += before;
        filled += &match form {
            "" => value.to_string(),
            "as hexes" => counted(hexes(), "hex"),
            "as both" => format!("{} ({value}″)", hexes()),
            noun => counted(value, noun),
        };
        filled += if value == spec.default { "" } else { "★" };
        rest = after;
    }
    filled + rest
}

/// "3", "3–5", or a dash if there is nothing from `first` to `last`.
pub(in crate::text) fn span(first: i32, last: i32) -> String {
    match last.saturating_sub(first) {
        ..0 => DASH.to_owned(),
        0 => first.to_string(),
        _ => format!("{first}–{last}"),
    }
}
