//! What users call things. Each keeps the text as it was typed, so that saving loses nothing.

use crate::base::{clipped, is_same_name};
use hexmap::MAX_NAME_LETTERS;
use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::char::is_combining_mark;

macro_rules! typed_text {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            pub fn new(text: impl Into<String>) -> Self {
                Self(text.into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }

            /// Whether `text` means this, in any letter case and with any stray spaces.
            pub fn matches(&self, text: &str) -> bool {
                is_same_name(&self.0, text)
            }

            pub(crate) fn quoted(&self) -> String {
                format!("\"{}\"", clipped(&self.0))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

typed_text! {
    /// The id of a unit or a commander, or a reference to one.
    Id
}
typed_text! {
    /// The name of a side, or a reference to one.
    SideName
}
typed_text! {
    /// A colour such as `#2f5d9e`.
    Colour
}

typed_text! {
/// The name of a place, or a reference to one. A reference may name a single hex instead.
PlaceName
}

typed_text! {
/// A side's name for all its units, or else a commander's id for those that name him, or else a unit's id.
GroupName
}

typed_text! {
/// The name of an event, or a reference to one.
EventName
}

typed_text! {
    /// The name of one of a scenario's pictures, or a reference to one.
    PictureName
}

impl EventName {
    /// As an order line can hold it, where `#` would start a comment.
    pub(crate) fn in_an_order(&self) -> String {
        self.0.replace(|character: char| character == '#' || character.is_control(), " ")
    }
}

impl Id {
    /// Letters, digits, `-` and `_`.
    #[doc(hidden)]
    pub fn is_well_formed(&self) -> bool {
        !self.0.is_empty()
            && self
                .0
                .chars()
                .all(|letter| letter.is_alphanumeric() || is_combining_mark(letter) || "-_".contains(letter))
    }
}

impl Colour {
    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(format!("#{red:02x}{green:02x}{blue:02x}"))
    }

    /// None if the text is no colour. The short form `#c33` and a missing `#` are understood.
    pub fn rgb(&self) -> Option<[u8; 3]> {
        let digits = self.0.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16).map(|n| n as u8));
        match *digits.collect::<Option<Vec<u8>>>()? {
            [r, g, b] => Some([r * 17, g * 17, b * 17]),
            [r, r2, g, g2, b, b2] => Some([r * 16 + r2, g * 16 + g2, b * 16 + b2]),
            _ => None,
        }
    }
}

/// A log repeats a name on every line, so one of megabytes would fill the memory.
pub(super) fn for_the_log(name: &str) -> String {
    format!("{name:.MAX_NAME_LETTERS$}").replace('\n', " ")
}
