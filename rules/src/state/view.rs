//! A position as pictures, panels and JSON show it, whatever the rule set. No rule reads these types.

use super::table_state::OFFICER_LOST;
use crate::base::{CommanderStatus, EventIx, Marks, Outcome, Phase, Side, UnitIx};
use crate::scenario::Formation;
use hexmap::{Board, Direction, Hex};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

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
    /// Those of the scenario's events that have happened, in order.
    pub events: Vec<EventIx>,
    /// There is no sight beyond so many hexes, while an event has made it so.
    pub sight_limit: Option<u32>,
    #[doc(hidden)]
    pub score_parts: [ScoreParts; 2],
    /// As events have left it.
    pub board: Arc<Board>,
}

/// Where a side's points come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreParts {
    /// The objectives that count as they stand.
    pub objectives: i32,
    /// Those that were held at the ends of turns.
    pub held: i32,
    pub exits: i32,
    pub events: i32,
    pub losses: i32,
}

impl ScoreParts {
    pub(crate) fn for_objectives(self) -> i32 {
        self.objectives.saturating_add(self.held)
    }

    pub fn total(self) -> i32 {
        [self.objectives, self.held, self.exits, self.events, self.losses].into_iter().fold(0, i32::saturating_add)
    }
}

/// Whom a position is shown to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Side(Side),
    /// He sees everything.
    Umpire,
    /// He sees only what both sides know.
    Watcher,
}

impl Viewer {
    /// The sides beyond whose knowledge he sees nothing.
    pub fn limited_to(self) -> &'static [Side] {
        match self {
            Self::Side(Side::First) => &[Side::First],
            Self::Side(Side::Second) => &[Side::Second],
            Self::Umpire => &[],
            Self::Watcher => &[Side::First, Side::Second],
        }
    }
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
    /// Where a unit that is [`Status::Unknown`] was last seen.
    pub last_seen: Option<Hex>,
    /// It began hidden, and its enemy has not found it, as far as the viewer knows.
    #[doc(hidden)]
    pub is_concealed: bool,
    /// It has rallied from one rout, and a second would remove it.
    #[doc(hidden)]
    pub has_routed: bool,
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
    Exited,
    /// The side whose view this is does not know of it, and its other fields mean nothing.
    Unknown,
}

impl Status {
    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Routed => "routed",
            Self::OffTable => "off_table",
            Self::Removed => "removed",
            Self::NotArrived => "not_arrived",
            Self::Exited => "exited",
            Self::Unknown => "unknown",
        }
    }
}

/// Where a unit stands off the table.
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

/// A commander as he stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CommanderView {
    pub status: CommanderStatus,
    /// None unless he is on the table.
    pub at: Option<Hex>,
    /// The side whose view this is does not know of him, and his status means nothing.
    pub is_unknown: bool,
    /// Where he was last seen, if he is unknown.
    pub last_seen: Option<Hex>,
    /// He began hidden, and his enemy has not found him, as far as the viewer knows.
    #[doc(hidden)]
    pub is_concealed: bool,
    /// He belongs to the active side and has moved.
    #[doc(hidden)]
    pub moved: bool,
}

#[doc(hidden)]
impl UnitView {
    /// None while he is unhurt (C4).
    pub fn officer_words(&self) -> Option<&'static str> {
        match self.officer_wounds {
            0 => None,
            OFFICER_LOST.. => Some("officer lost"),
            1 => Some("officer wounded"),
            _ => Some("officer twice wounded"),
        }
    }
}
