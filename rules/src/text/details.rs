//! What a rule set says of a unit or an army, for the cards and lists of a window.

/// What a unit's card says beyond its damage and its marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnitDetails {
    /// The traits that count under the rule set.
    pub traits: Vec<String>,
    /// "Stamina 3".
    pub figures: Vec<Explained>,
    pub special_rules: Vec<Explained>,
    /// The last hex of each range band, where the unit has fixed bands and may measure.
    pub band_ends: Option<[i32; 4]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    pub text: String,
    pub meaning: String,
}

/// How near an army is to breaking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArmyLosses {
    /// "2 removed; breaks at 5".
    pub summary: String,
    /// The heading of `tally` in a table of both sides.
    pub heading: &'static str,
    /// "2 of 5".
    pub tally: String,
}
