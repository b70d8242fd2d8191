//! How a game, a unit and a commander stand, in the words that orders, events and views share.

use super::piece::Side;
use serde::{Deserialize, Serialize};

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
    /// An event gave a side the game (T4).
    WonByEvent,
    /// An event stopped the game, and it was scored.
    EndedByEvent,
    /// The last of a side's units left the table (T3).
    AllExited,
}

/// A state that a unit is in for a time. They are in alphabetical order, as JSON lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mark {
    Asleep,
    Blown,
    Disordered,
    InMelee,
    JustRallied,
    Prone,
    Shaken,
}

impl Mark {
    pub const ALL: &[Self] =
        &[Self::Asleep, Self::Blown, Self::Disordered, Self::InMelee, Self::JustRallied, Self::Prone, Self::Shaken];

    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Asleep => "asleep",
            Self::Blown => "blown",
            Self::Disordered => "disordered",
            Self::InMelee => "in_melee",
            Self::JustRallied => "just_rallied",
            Self::Prone => "prone",
            Self::Shaken => "shaken",
        }
    }

    /// As a sentence says it.
    #[doc(hidden)]
    pub fn words(self) -> &'static str {
        match self {
            Self::InMelee => "in a melee",
            Self::JustRallied => "just rallied",
            _ => self.name(),
        }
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
        match self {
            Self::Well => "well",
            Self::Wounded => "wounded",
            Self::Lost => "lost",
        }
    }
}

impl Ending {
    /// Whether the score decides a game that ends so.
    pub(crate) fn is_scored(self) -> bool {
        matches!(self, Self::LastTurn | Self::Called | Self::EndedByEvent | Self::AllExited)
    }
}
