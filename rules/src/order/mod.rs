//! What a player asks for. An order is only intent: the rule set in play checks it.

mod read;
mod task;
mod write;

pub use task::{Change, Issuer, Task};

pub(crate) use read::Words;

use crate::base::{CommanderIx, CommanderStatus, EventIx, Mark, Piece, Side, UnitIx};
use crate::scenario::Formation;
use hexmap::{Direction, Hex};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The hexes that a piece enters, without the one that it starts in. Collect one from any hexes.
pub type Path = SmallVec<[Hex; 6]>;

/// An order to troops, an umpire's edit or the end of a game. Write one out, make one from a line of text with
/// [`Order::parse`], or take one from [`crate::Situation::legal_orders`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// One hex that is not a neighbour means "find a way there"; otherwise `path` is exact.
    Move {
        piece: Piece,
        path: Path,
        face: Option<Direction>,
    },
    Face {
        unit: UnitIx,
        facing: Direction,
    },
    Form {
        unit: UnitIx,
        formation: Formation,
        face: Option<Direction>,
    },
    Fire {
        unit: UnitIx,
        target: UnitIx,
    },
    /// With `via` empty: from where it stands if it can, and else by the shortest way.
    Charge {
        unit: UnitIx,
        target: UnitIx,
        via: Path,
    },
    /// `legs` for walking rockets, and only for them.
    Rocket {
        unit: UnitIx,
        aim: Hex,
        legs: Option<u32>,
    },
    /// `range`, in whole inches, through smoke and only then.
    Case {
        unit: UnitIx,
        target: UnitIx,
        range: Option<u32>,
    },
    /// Before turn 1, within a set-up zone. Two units change places.
    Place {
        piece: Piece,
        at: Hex,
        face: Option<Direction>,
    },
    /// Under Black Powder: one order to a unit, or to several of one brigade.
    Command {
        by: Issuer,
        tasks: Vec<Task>,
    },
    /// Under Black Powder. Without `by`, whichever commander has the best rating for it.
    Rally {
        unit: UnitIx,
        by: Option<CommanderIx>,
    },
    /// The unit leaves by its side's exit.
    Exit(UnitIx),
    /// Sets off an event that is the side's to set off.
    Do(EventIx),
    /// Under Black Powder: from Command to Shooting, and from Shooting as [`Self::End`].
    NextPhase,
    /// The side's whole activation, or its whole turn.
    End,
    Concede(Side),
    /// Ends the game on the score as it stands.
    Call,
    #[doc(hidden)]
    Umpire(Edit),
}

/// What an umpire may do, whatever the rules say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// It also brings back a piece that is not on the table.
    Move {
        piece: Piece,
        to: Hex,
        face: Option<Direction>,
    },
    /// It rallies a routed unit, and enough hits rout one. Under Black Powder `red` is casualties.
    Hits {
        unit: UnitIx,
        red: u8,
        incremental: u8,
    },
    Mark {
        unit: UnitIx,
        mark: Mark,
        on: bool,
    },
    Form(UnitIx, Formation),
    Remove(UnitIx),
    Commander(CommanderIx, CommanderStatus),
}

impl Order {
    /// The piece that it is given to.
    pub fn piece(&self) -> Option<Piece> {
        match *self {
            Self::Move { piece, .. } | Self::Place { piece, .. } | Self::Umpire(Edit::Move { piece, .. }) => {
                Some(piece)
            }
            Self::Face { unit, .. }
            | Self::Form { unit, .. }
            | Self::Fire { unit, .. }
            | Self::Charge { unit, .. }
            | Self::Rocket { unit, .. }
            | Self::Case { unit, .. }
            | Self::Rally { unit, .. }
            | Self::Exit(unit)
            | Self::Umpire(
                Edit::Hits { unit, .. } | Edit::Mark { unit, .. } | Edit::Form(unit, _) | Edit::Remove(unit),
            ) => Some(unit.into()),
            Self::Umpire(Edit::Commander(commander, _)) => Some(commander.into()),
            Self::Command { ref tasks, .. } => tasks.first().map(|task| task.unit.into()),
            Self::Do(_) | Self::NextPhase | Self::End | Self::Concede(_) | Self::Call => None,
        }
    }

    /// The unit that it is aimed at.
    pub fn target(&self) -> Option<UnitIx> {
        match *self {
            Self::Fire { target, .. } | Self::Charge { target, .. } | Self::Case { target, .. } => Some(target),
            Self::Command { ref tasks, .. } => tasks.iter().find_map(|task| task.charge),
            _ => None,
        }
    }

    /// A move to one hex, by the shortest way.
    pub fn move_to(piece: impl Into<Piece>, to: Hex, face: Option<Direction>) -> Self {
        Self::Move { piece: piece.into(), path: Path::from_slice(&[to]), face }
    }
}

/// A choice in a [`crate::Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    Yes,
    No,
    /// Skirmishers fall back from a charge, where `Yes` is closing fire.
    Evade,
    /// A Steady Line's closing fire and countercharge.
    FireAndCharge,
    /// Cavalry that have won, where `Yes` is a sweeping advance.
    FallBack,
}

impl Answer {
    pub const ALL: &[Self] = &[Self::Yes, Self::No, Self::Evade, Self::FireAndCharge, Self::FallBack];

    /// As an order line writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Evade => "evade",
            Self::FireAndCharge => "countercharge",
            Self::FallBack => "retire",
        }
    }
}

/// How a side answers questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stance {
    Ask,
    #[default]
    Auto,
    Hold,
}

impl Stance {
    pub const ALL: &[Self] = &[Self::Ask, Self::Auto, Self::Hold];

    /// As an order line writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Auto => "auto",
            Self::Hold => "hold",
        }
    }
}
