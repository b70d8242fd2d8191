//! A position to ask questions of.

use super::any_rules::AnyPosition;
use super::command_queries::CommandQueries;
use crate::base::{EventIx, Piece, Refusal, Side, UnitIx};
use crate::black_powder::BlackPowder;
use crate::engine::{Position, Question, RuleSet};
use crate::odds::{Detail, Odds};
use crate::order::Order;
use crate::scenario::Scenario;
use crate::state::{TableRef, View};
use crate::text::{FireZone, Preview};
use hexmap::Hex;
use std::any::Any;
use std::sync::Arc;

/// A copy of a game's position, small enough to hand to another thread. It answers as if an order were awaited.
#[derive(Clone, Debug)]
pub struct Situation {
    scenario: Arc<Scenario>,
    pub(super) position: Box<dyn AnyPosition>,
}

impl Situation {
    pub(super) fn new(scenario: Arc<Scenario>, position: Box<dyn AnyPosition>) -> Self {
        Self { scenario, position }
    }

    /// None under another rule set.
    pub(crate) fn under<R: RuleSet>(&self) -> Option<&Position<R>> {
        (self.position.as_ref() as &dyn Any).downcast_ref()
    }

    pub(crate) fn table(&self) -> TableRef<'_> {
        TableRef { scenario: &self.scenario, state: self.position.table() }
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    pub fn view(&self) -> View {
        self.position.view(&self.scenario)
    }

    /// What only Black Powder can be asked: about commanders, brigades and orders of several moves.
    #[doc(hidden)]
    pub fn command_queries(&self) -> Option<CommandQueries<'_>> {
        Some(CommandQueries(self.under::<BlackPowder>()?.with(&self.scenario)))
    }

    /// What the order would do, or why it is refused.
    pub fn check(&self, order: &Order) -> Result<Preview, Refusal> {
        self.position.check(&self.scenario, order)
    }

    /// The piece's legal orders: each hex and each target once, a charge once for each hex that it may end in, and
    /// no choice of final facing. Walking rockets are listed at enemies only, and case through smoke at the true
    /// range; a game takes any other. Under `no_measuring` they are listed with 1 leg and at 1 inch.
    pub fn orders_for(&self, piece: impl Into<Piece>) -> Vec<Order> {
        self.position.orders_for(&self.scenario, piece.into())
    }

    /// Whether [`Self::orders_for`] has a shot, a rocket or a round of case. It is far quicker than the list.
    #[doc(hidden)]
    pub fn has_target(&self, piece: Piece) -> bool {
        self.position.has_target(&self.scenario, piece)
    }

    /// Likewise, whether it has any other order.
    #[doc(hidden)]
    pub fn can_manoeuvre(&self, piece: Piece) -> bool {
        self.position.can_manoeuvre(&self.scenario, piece)
    }

    /// Those of every piece, the events that may be set off, and then `next` if there are phases, and `end`; none once the game is over.
    pub fn legal_orders(&self) -> Vec<Order> {
        let pieces = self.scenario.units().map(Piece::from).chain(self.scenario.commanders().map(Piece::from));
        let others = self.scenario.events().map(Order::Do).chain([Order::NextPhase, Order::End]);
        let others = others.filter(|order| self.check(order).is_ok());
        pieces.flat_map(|piece| self.orders_for(piece)).chain(others).collect()
    }

    /// The events that are the side's to set off and have not happened. [`Self::check`] says whether one can be now.
    #[doc(hidden)]
    pub fn events_to_do(&self, side: Side) -> Vec<EventIx> {
        let own = self.scenario.terms.numbered_events().filter(|(_, event)| event.by == Some(side));
        own.map(|(event, _)| event).filter(|&event| self.table().terms.turn_of(event).is_none()).collect()
    }

    /// The chances of an order, with both sides' reactions on `auto`. A charge runs to the end of its first round.
    /// Under `no_measuring` those of a walking rocket or of case through smoke are refused.
    pub fn odds(&self, order: &Order, detail: Detail) -> Result<Odds, Refusal> {
        self.position.odds(&self.scenario, order, detail)
    }

    /// The chances of the shot that an open question offers, by itself. None if it offers no shot.
    #[doc(hidden)]
    pub fn odds_of_offer(&self, question: Question, detail: Detail) -> Option<Odds> {
        self.position.odds_of_offer(&self.scenario, question, detail)
    }

    /// The hexes in the unit's front and range, with their bands and whether it sees them.
    #[doc(hidden)]
    pub fn fire_zones(&self, unit: UnitIx) -> Vec<FireZone> {
        if self.table().hides_range(unit) {
            return Vec::new();
        }
        self.position.fire_zones(&self.scenario, unit)
    }

    /// Whether the hex is in the unit's front (B4).
    pub fn is_in_front(&self, unit: UnitIx, hex: Hex) -> bool {
        self.table().fronts(unit, hex)
    }

    /// Whether there is a line of sight, past the ground and the troops as they stand.
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.table().sight(from, to, &[]).is_some()
    }
}
