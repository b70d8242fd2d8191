//! What each side knows of the other's pieces (T6).

use crate::base::{Piece, Side};
use crate::scenario::Scenario;
use hexmap::Hex;
use serde::{Deserialize, Serialize};

/// How a piece stands to its enemy. Saved games hold these, so their names are part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Visibility {
    Unseen,
    /// The enemy knows of it, through eyes that its own side does not know of.
    Watched,
    Seen,
    /// Only in the enemy's copy of a position, from which the piece has been taken out.
    Absent,
}

/// It is empty in a scenario that hides no piece, so that copying a position costs nothing more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Knowledge {
    units: Vec<Trace>,
    commanders: Vec<Trace>,
}

/// What the enemy has of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trace {
    pub visibility: Visibility,
    /// Where he lost sight of it, while he has not found it again.
    pub last_seen: Option<Hex>,
    /// The last turn in which it fired; 0 for never.
    pub fired_in: u16,
}

impl Visibility {
    pub fn is_known(self) -> bool {
        matches!(self, Self::Watched | Self::Seen)
    }
}

impl Trace {
    const SEEN: Self = Self { visibility: Visibility::Seen, last_seen: None, fired_in: 0 };
}

impl Knowledge {
    pub fn new(scenario: &Scenario) -> Self {
        if !scenario.terms.hides_pieces {
            return Self::default();
        }
        let trace = |piece: Piece| match scenario.starts_unknown(piece) {
            true => Trace { visibility: Visibility::Unseen, ..Trace::SEEN },
            false => Trace::SEEN,
        };
        Self {
            units: scenario.units().map(|unit| trace(unit.into())).collect(),
            commanders: scenario.commanders().map(|commander| trace(commander.into())).collect(),
        }
    }

    #[inline]
    pub fn of(&self, piece: impl Into<Piece>) -> Trace {
        let trace = match piece.into() {
            Piece::Unit(unit) => self.units.get(unit.index()),
            Piece::Commander(commander) => self.commanders.get(commander.index()),
        };
        trace.copied().unwrap_or(Trace::SEEN)
    }

    pub(super) fn change(&mut self, piece: Piece, change: impl FnOnce(&mut Trace)) {
        let trace = match piece {
            Piece::Unit(unit) => self.units.get_mut(unit.index()),
            Piece::Commander(commander) => self.commanders.get_mut(commander.index()),
        };
        if let Some(trace) = trace {
            change(trace);
        }
    }

    /// Leaves only what all these sides know. One by itself cannot tell that a piece of its own is being watched.
    pub(super) fn narrow_to(&mut self, scenario: &Scenario, sides: &[Side]) {
        for piece in sides.iter().flat_map(|side| scenario.pieces_of(side.enemy())) {
            self.change(piece, |trace| match trace.visibility.is_known() {
                true => trace.visibility = Visibility::Seen,
                false => (trace.visibility, trace.fired_in) = (Visibility::Absent, 0),
            });
        }
        for piece in sides.iter().flat_map(|&side| scenario.pieces_of(side)) {
            self.change(piece, |trace| {
                trace.last_seen = None;
                if trace.visibility == Visibility::Watched {
                    trace.visibility = Visibility::Unseen;
                }
            });
        }
    }
}
