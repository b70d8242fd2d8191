//! What troops wear and carry. No rule reads it.

use super::names::{Colour, PictureName};
use crate::base::{is_default, labelled};
use serde::{Deserialize, Serialize};

/// A flag of up to three colours, or from a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Flag {
    #[serde(default = "plain")]
    pub pattern: FlagPattern,
    /// The field, and then what lies on it. A pattern that needs more than are given repeats them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub colours: Vec<Colour>,
    /// It takes the place of the pattern.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<PictureName>,
}

fn plain() -> FlagPattern {
    FlagPattern::Plain
}

labelled! {
    /// How a flag's colours are laid out.
    FlagPattern {
        Plain "Plain",
        Upright "Upright bands",
        Level "Level bands",
        Cross "Cross",
        Saltire "Saltire",
        Union "Cross and saltire",
        Canton "Stripes and canton",
        Roundel "Roundel",
    }
}

impl Flag {
    pub fn new(pattern: FlagPattern, colours: Vec<Colour>) -> Self {
        Self { pattern, colours, picture: None }
    }

    pub fn of_picture(picture: PictureName) -> Self {
        Self { picture: Some(picture), ..Self::new(plain(), Vec::new()) }
    }
}

/// Each is the end of a sentence about the side or the unit.
pub(super) fn oddities(coat: Option<&Colour>, flag: Option<&Flag>) -> Vec<String> {
    let flag_colours = flag.map_or(&[][..], |flag| &flag.colours);
    let colours =
        coat.into_iter().map(|colour| ("coat", colour)).chain(flag_colours.iter().map(|colour| ("flag", colour)));
    let mut odd = Vec::new();
    if let Some((what, colour)) = colours.into_iter().find(|(_, colour)| colour.rgb().is_none()) {
        odd.push(format!(
            "has {} for its {what}, not a colour such as \"#2f5d9e\", which is left out.",
            colour.quoted()
        ));
    }
    if flag.is_some_and(|flag| flag.picture.is_none()) && !(1..=3).contains(&flag_colours.len()) {
        odd.push(format!("has a flag of {} colours, and a flag shows 1 to 3.", flag_colours.len()));
    }
    odd
}
