//! What a rule set must know of good play for every level and the simulation to work under it.
//!
//! Everything is valued in one currency: 1 is a fresh battalion of the line.

use super::lesson::LessonRow;
use super::omen::{ArmyOmenRow, ArmyOmens, OmenRow};
use super::plan::PlanRef;
use super::reason::Reason;
use crate::base::{Piece, Side, UnitIx};
use crate::common::{Footing, OrderRules, ViewRules};
use crate::engine::{PositionRef, Question};
use crate::order::{Answer, Order};

/// Against more units than this, each unit heeds only the few enemies close by, so that its thinking stays short.
pub(crate) const GREAT_ARMY: usize = 32;
pub(crate) const MOST_OF_GREAT_ARMY: usize = 6;

pub(crate) trait Tactics: OrderRules + ViewRules {
    /// What damage is counted in.
    const DAMAGE_UNIT: &'static str;
    /// What `strong` adds to the judgement below, and how it tells who is winning.
    const DOCTRINE: &'static [LessonRow];
    const OMENS: &'static [OmenRow];
    const ARMY_OMENS: &'static [ArmyOmenRow];
    /// The work of `strong`'s playouts in one activation. Counting work, not time, lets a seed repeat.
    const BUDGET: u32;

    /// What the active side has to think about before it gives `End`, first things first. Set-up is not asked for.
    fn agenda(position: PositionRef<'_, Self>, plan: PlanRef<'_>) -> Vec<AgendaItem>;
    /// Offers the item's legal orders, each with what it gains over doing nothing more. `quick` gives the best if that
    /// gains anything, and then asks again; `strong` plays out the best few, so offer the near misses too.
    fn judge(position: PositionRef<'_, Self>, plan: PlanRef<'_>, item: AgendaItem, choices: &mut Shortlist);
    fn answer(position: PositionRef<'_, Self>, question: Question) -> (Answer, Reason);
    /// What the unit is worth as it is now, arrived or not: 0 once it is removed.
    fn strength(position: PositionRef<'_, Self>, unit: UnitIx) -> f32;
    /// The share of that which its hits have left it.
    fn freshness(position: PositionRef<'_, Self>, unit: UnitIx) -> f32;

    /// For each unit, what hangs on its loss beyond its own worth, since that brings its side nearer to breaking.
    fn stakes(position: PositionRef<'_, Self>) -> Vec<f32>;

    /// Those that only the rule set can read. `is_to_act` is for the side that acts next.
    fn army_omens(position: PositionRef<'_, Self>, side: Side, is_to_act: bool) -> ArmyOmens;

    /// Whether the side is the first to act in this turn.
    fn acts_first(position: PositionRef<'_, Self>, side: Side) -> bool;

    /// The ground that it can cross in any formation that it would readily take.
    fn best_footing(position: PositionRef<'_, Self>, unit: UnitIx) -> Footing;

    /// The hexes of open ground that it can expect to cover in a turn.
    fn pace(position: PositionRef<'_, Self>, unit: UnitIx) -> f32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AgendaItem {
    pub piece: Piece,
    pub pass: Pass,
}

/// Which look at the piece this is. Each rule set gives the passes its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    /// A first look, for a shot that it would take in any case.
    Volley,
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
    /// The item need not be judged again after it.
    pub finishes: bool,
}

/// The best few choices, best first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortlist {
    pub(super) best: Vec<Choice>,
    room: usize,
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

    pub fn room(&self) -> usize {
        self.room
    }

    /// Drops every choice, unless the best is of this kind.
    pub fn keep_if_best(&mut self, is_wanted: impl Fn(&Order) -> bool) {
        let is_best = self.best.first().is_some_and(|choice| is_wanted(&choice.order));
        self.best.retain(|choice| is_best && is_wanted(&choice.order));
    }

    /// `make` gives the order, its reason and whether it finishes the item. It is called only if they are wanted.
    pub fn offer(&mut self, gain: f32, make: impl FnOnce() -> (Order, Reason, bool)) {
        let place = self.best.partition_point(|choice| choice.gain >= gain);
        if place < self.room && gain.is_finite() {
            let (order, reason, finishes) = make();
            self.best.truncate(self.room - 1);
            self.best.insert(place, Choice { order, gain, reason, finishes });
        }
    }
}
