//! What a rule set must know of good play for all three levels and the simulation to work under it.
//!
//! Everything is valued in one currency: 1 is a fresh battalion of the line.

use super::{Brief, Reason};
use crate::engine::{Field, RuleSet};
use crate::{Answer, Order, Piece, Question, UnitIx};

pub(crate) trait Tactics: RuleSet {
    /// What damage is counted in.
    const DAMAGE_UNIT: &'static str;

    /// What the active side has to think about before it gives `End`, first things first. Set-up is not asked for.
    fn agenda(field: Field<'_, Self>, brief: Brief<'_>) -> Vec<Task>;
    /// Offers the task's legal orders, each with what it gains over doing nothing more. `quick` gives the best if that
    /// gains anything, and then asks again; `strong` plays out the best few, so offer the near misses too.
    fn judge(field: Field<'_, Self>, brief: Brief<'_>, task: Task, choices: &mut Shortlist);
    fn answer(field: Field<'_, Self>, question: Question) -> (Answer, Reason);
    /// What the unit is worth as it is now, arrived or not: 0 once it is removed.
    fn strength(field: Field<'_, Self>, unit: UnitIx) -> f32;
    /// The hexes of open ground that it can expect to cover in a turn.
    fn pace(field: Field<'_, Self>, unit: UnitIx) -> f32;
    /// What the balance report counts of an event. It sees removals for itself.
    fn toll(event: &Self::Event) -> Option<Toll>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub piece: Piece,
    pub job: Job,
}

/// It means what the rule set makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Act,
    /// A second look, once the others have acted.
    FollowUp,
    /// A move that needs no order.
    Initiative,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub order: Order,
    pub gain: f32,
    pub reason: Reason,
    /// The task need not be judged again after it.
    pub finishes: bool,
}

/// The best few choices, best first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortlist {
    pub(super) best: Vec<Choice>,
    room: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Toll {
    Damage { unit: UnitIx, by: UnitIx, amount: u32 },
    Rout(UnitIx),
}

impl Choice {
    pub(super) fn plain(order: Order, reason: Reason) -> Self {
        Self { order, gain: 0.0, reason, finishes: false }
    }
}

impl Shortlist {
    pub(super) fn reset(&mut self, room: usize) {
        self.best.clear();
        self.room = room;
    }

    /// `make` gives the order, its reason and whether it finishes the task. It is called only if they are wanted.
    pub fn offer(&mut self, gain: f32, make: impl FnOnce() -> (Order, Reason, bool)) {
        let place = self.best.partition_point(|choice| choice.gain >= gain);
        if place < self.room && gain.is_finite() {
            let (order, reason, finishes) = make();
            self.best.truncate(self.room - 1);
            self.best.insert(place, Choice { order, gain, reason, finishes });
        }
    }
}
