//! The scenarios that are built into the program.

use crate::scenario_from_str;
use rules::Draft;

/// A scenario that is built into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// What the command line calls it.
    pub name: &'static str,
    /// One line, for a list to choose from.
    pub summary: &'static str,
    text: &'static str,
}

macro_rules! library {
    ($($name:literal: $summary:literal,)*) => {
        &[$(BuiltIn { name: $name, summary: $summary, text: include_str!(concat!("../library/", $name, ".ron")) },)*]
    };
}

const LIBRARY: &[BuiltIn] = library! {
    "crossroads": "A small, even fight to learn the rules on.",
    "la-haye-sainte": "Waterloo, 1815: two French brigades attack the farm before Wellington's centre.",
    "la-haye-sainte-black-powder": "Waterloo, 1815: the fight for the farm under Black Powder, as its author wrote it.",
    "paunsdorf": "Leipzig, 1813: Congreve rockets against French squares, by the rocket chart.",
    "bladensburg": "Maryland, 1814: the British force a bridge behind a flight of walking rockets.",
    "hoovers-gap": "Tennessee, 1863: Wilder's brigade and its repeaters hold a gap in the hills.",
    "mcphersons-ridge": "Gettysburg, 1863: case shot over the ridge, and a fight for the railroad cut.",
};

/// Every built-in scenario.
pub fn built_ins() -> &'static [BuiltIn] {
    LIBRARY
}

/// By name, in any letter case.
pub fn built_in(name: &str) -> Option<&'static BuiltIn> {
    LIBRARY.iter().find(|scenario| scenario.name.eq_ignore_ascii_case(name.trim()))
}

impl BuiltIn {
    pub fn draft(&self) -> Draft {
        scenario_from_str(self.text).expect("the tests read every built-in scenario")
    }

    /// Its file.
    pub fn text(&self) -> &'static str {
        self.text
    }
}
