//! A position and its events in the terms that every rule set shares.

use super::rules::TurnRules;
use crate::base::{EventIx, Side, UnitIx};
use crate::engine::{Event, PositionRef};
use crate::state::{Impact, UnitView, View};

/// What a rule set adds to a view.
pub(crate) trait ViewRules: TurnRules {
    /// Fills in what the table does not know: damage, routs, and what the unit has done.
    fn complete_view(position: PositionRef<'_, Self>, unit: UnitIx, view: &mut UnitView);
    fn fights(position: PositionRef<'_, Self>) -> Vec<(UnitIx, UnitIx)>;
    fn impact(event: &Self::Event) -> Option<Impact>;
}

impl<R: ViewRules> PositionRef<'_, R> {
    pub fn unit_view(self, unit: UnitIx) -> UnitView {
        let mut view = self.table.unit_view(unit);
        R::complete_view(self, unit, &mut view);
        view
    }

    pub fn view(self) -> View {
        let table = self.table;
        let is_told =
            |event: &EventIx| table.copied_for.iter().all(|&side| !self.scenario.terms.is_kept_from(*event, side));
        View {
            turn: table.turn.into(),
            active: table.active,
            phase: table.phase,
            score: Side::BOTH.map(|side| R::score(self, side)),
            outcome: table.outcome,
            units: self.scenario.units().map(|unit| self.unit_view(unit)).collect(),
            commanders: self.scenario.commanders().map(|commander| self.commander_view(commander)).collect(),
            objectives: table.objectives.clone(),
            fights: R::fights(self),
            events: table.terms.happened.iter().map(|&(event, _)| event).filter(is_told).collect(),
            sight_limit: table.terms.sight_limit.map(u32::from),
            score_parts: Side::BOTH.map(|side| self.score_parts(side)),
            board: table.shared_board().clone(),
        }
    }
}

impl<R: ViewRules> Event<R> {
    pub fn impact(&self) -> Option<Impact> {
        match self {
            Self::Table(event) => event.impact(),
            Self::Ordnance(_) => None,
            Self::Own(event) => R::impact(event),
        }
    }
}
