//! What a rule set offers a designer, and what it prints. The editor and the sheets read this, not the set's name.

use super::sheet::{RosterCard, SheetWriter};
use crate::base::Mark;
use crate::scenario::{CommanderDraft, Draft, Era, Formation, Kind, SideDraft, Trait, UnitDraft};
use crate::state::Damage;

pub struct RuleSetDescription {
    /// The page of Help that has its rules.
    pub manual_page: &'static str,
    pub unit_figures: UnitFigures,
    pub formations: &'static [Formation],
    /// The marks that a unit can have.
    pub marks: &'static [Mark],
    /// The traits that a designer ticks, each with what it does.
    pub traits: &'static [(Trait, &'static str)],
    /// Whether a commander has a sphere around him.
    pub has_spheres: bool,
    /// Whether a designer sets the number of lost units at which a side breaks.
    pub has_break_point: bool,
    /// Present if its distances are inches, so that a designer says how many a hex stands for.
    pub ground_scale_note: Option<&'static str>,
    /// The eras that change its rules, and how.
    pub era_notes: &'static [(Era, &'static str)],
    /// A damaged unit for the key to the counters, with its caption.
    pub damage_example: (Damage, &'static str),
    /// How many of each marker a game on a real table needs.
    pub markers: &'static [(Marker, usize)],
    /// The title of the column for serious harm in a table of odds.
    pub heavy_harm: &'static str,
    /// What a simulation counts as a rout, if the rule set has no such state.
    pub rout_note: Option<&'static str>,
    /// Whose rules they are.
    pub credit: &'static str,
    pub(super) sheets: &'static dyn SheetWording,
}

/// Which of a draft unit's fields a rule set reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitFigures {
    /// Its weapon, its hits at the start, and its own move, bands and hits to rout.
    Hits,
    /// Its profile, its departures from that, and its casualties at the start.
    Profile,
}

/// A sign that a player puts beside a unit on a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Red,
    Incremental,
    Casualty,
    Routed,
    Mark(Mark),
}

impl Marker {
    pub fn words(self) -> &'static str {
        match self {
            Self::Red => "Full hit",
            Self::Incremental => "Light hit",
            Self::Casualty => "casualty",
            Self::Routed => "routed",
            Self::Mark(mark) => mark.words(),
        }
    }
}

/// The parts of the printed sheets that each rule set words for itself.
pub(super) trait SheetWording: Sync {
    /// The quick reference, for the troops, ground and options that the scenario has.
    fn reference(&self, sheet: &mut SheetWriter<'_>);
    /// The part of that which tells what the ground does.
    fn terrain(&self, sheet: &mut SheetWriter<'_>);
    fn formation_words(&self, kind: Kind, formation: Formation) -> String;
    /// "1 full hit and 2 light hits".
    fn starting_hits(&self, unit: &UnitDraft) -> String;
    /// Its figures, of which the first goes into an order of battle too.
    fn commander_card(&self, sheet: &SheetWriter<'_>, commander: &CommanderDraft) -> RosterCard;
    /// Without its name, and with only what is `about` it beyond its kind and weapon. Its first track is for its hits.
    fn unit_card(&self, sheet: &SheetWriter<'_>, unit: &UnitDraft) -> RosterCard;
    /// What a side's cards need to be read.
    fn roster_notes(&self, sheet: &mut SheetWriter<'_>, side: &SideDraft);
    /// What follows a side's order of battle on the scenario sheet.
    fn profiles(&self, _: &mut SheetWriter<'_>, _: &SideDraft) {}
    /// What follows both.
    fn appendix(&self, _: &mut SheetWriter<'_>) {}
}

#[doc(hidden)]
impl Draft {
    /// What a unit's counter shows in the editor and on a scenario's map.
    pub fn starting_damage(&self, unit: &UnitDraft) -> Option<Damage> {
        match self.rules.description().unit_figures {
            UnitFigures::Hits => Some(Damage::Hits { red: unit.red, incremental: unit.incremental }),
            UnitFigures::Profile => None,
        }
    }
}
