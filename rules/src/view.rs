//! A position as pictures, panels and JSON show it, whatever the rule set. No rule reads these types.

use crate::{Formation, Side, UnitIx};
use hexmap::{Direction, Hex};
use serde::{Deserialize, Serialize};

/// A position as a player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    pub turn: u32,
    /// None while initiative is rolled.
    pub active: Option<Side>,
    pub phase: Phase,
    pub score: [i32; 2],
    pub outcome: Option<Outcome>,
    /// Indexed by [`UnitIx`].
    pub units: Vec<UnitView>,
    /// Indexed by [`crate::CommanderIx`].
    pub commanders: Vec<CommanderView>,
    /// Who holds each of the scenario's objectives.
    pub objectives: Vec<Option<Side>>,
    /// Pairs of enemies that are fighting hand to hand. Under HCG a helper is paired with the enemy's main unit.
    pub fights: Vec<(UnitIx, UnitIx)>,
}

/// A part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// Before turn 1, the active side rearranges its pieces within its set-up zone.
    SetUp,
    /// An HCG activation.
    Orders,
    Command,
    Shooting,
    HandToHand,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    LastTurn,
    Break,
    Conceded,
    Called,
}

/// A unit as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct UnitView {
    pub status: Status,
    /// None unless it is on the table.
    pub at: Option<Hex>,
    #[doc(hidden)]
    pub halt: Option<Halt>,
    pub facing: Direction,
    pub formation: Formation,
    pub damage: Damage,
    pub marks: Marks,
    pub men_lost: u32,
    /// Three is an officer lost.
    pub officer_wounds: u8,
    pub case_rounds: u32,
    /// A battery whose next round of case goes through its own smoke (C1).
    #[doc(hidden)]
    pub smoke: bool,
    /// It belongs to the active side and has used its move or its order.
    #[doc(hidden)]
    pub moved: bool,
    /// It belongs to the active side and has fired.
    #[doc(hidden)]
    pub fired: bool,
}

/// Whether a unit is on the table and in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    Ready,
    Routed,
    OffTable,
    Removed,
    NotArrived,
}

impl Status {
    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        ["ready", "routed", "off_table", "removed", "not_arrived"][self as usize]
    }
}

/// Where a unit stands off the table (H9).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Halt {
    /// The hex just beyond the edge.
    pub place: Hex,
    /// The turn at whose end it is removed, where the rule set has one.
    pub lost_after: Option<u32>,
    pub can_be_saved: bool,
}

/// What a unit has suffered, as its rule set counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Damage {
    Hits { red: u32, incremental: u32 },
    Casualties { casualties: u32, stamina: u32 },
}

/// A state that a unit is in for a time. They are in alphabetical order, as JSON lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mark {
    Blown,
    Disordered,
    InMelee,
    JustRallied,
    Prone,
    Shaken,
}

impl Mark {
    pub const ALL: &[Self] =
        &[Self::Blown, Self::Disordered, Self::InMelee, Self::JustRallied, Self::Prone, Self::Shaken];

    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        ["blown", "disordered", "in_melee", "just_rallied", "prone", "shaken"][self as usize]
    }

    /// As a sentence says it.
    #[doc(hidden)]
    pub fn words(self) -> &'static str {
        ["blown", "disordered", "in a melee", "just rallied", "prone", "shaken"][self as usize]
    }
}

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Mark>", into = "Vec<Mark>")]
pub struct Marks(u8);

impl Marks {
    pub fn has(self, mark: Mark) -> bool {
        self.0 & (1 << mark as u8) != 0
    }

    #[doc(hidden)]
    pub fn set(&mut self, mark: Mark, on: bool) {
        self.0 = self.0 & !(1 << mark as u8) | u8::from(on) << mark as u8;
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.iter().copied().filter(move |&mark| self.has(mark))
    }
}

impl From<Vec<Mark>> for Marks {
    fn from(list: Vec<Mark>) -> Self {
        Self(list.into_iter().fold(0, |bits, mark| bits | 1 << mark as u8))
    }
}

impl From<Marks> for Vec<Mark> {
    fn from(marks: Marks) -> Self {
        marks.iter().collect()
    }
}

/// A commander as he stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CommanderView {
    pub status: CommanderStatus,
    /// None unless he is on the table.
    pub at: Option<Hex>,
    /// He belongs to the active side and has moved.
    #[doc(hidden)]
    pub moved: bool,
}

/// How a commander has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CommanderStatus {
    #[default]
    Well,
    Wounded,
    Lost,
}

impl CommanderStatus {
    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        ["well", "wounded", "lost"][self as usize]
    }
}
