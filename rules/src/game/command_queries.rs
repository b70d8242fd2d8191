//! What planning a move asks of a Black Powder position, beyond what it asks of any.

use crate::base::{CommanderIx, Refusal, Rule, Side, UnitIx};
use crate::black_powder::BlackPowder;
use crate::black_powder::{Brigade, PowderPosition};
use crate::common::OrderRules;
use crate::common::{Plan, Route};
use crate::order::{Change, Issuer, Order, Task};
use crate::scenario::Profile;
use crate::state::Location;
use crate::text::Forecast;
use hexmap::{Direction, Hex};
use std::cmp::Reverse;

/// Get it from [`crate::Situation::command_queries`].
#[derive(Clone, Copy)]
pub struct CommandQueries<'a>(pub(crate) PowderPosition<'a>);

impl CommandQueries<'_> {
    pub fn brigades(self, side: Side) -> Vec<Brigade> {
        self.0.brigades(side)
    }

    /// As it stands now: in skirmish, say, or as a garrison.
    pub fn profile(self, unit: UnitIx) -> Profile {
        *self.0.profile(unit)
    }

    pub(crate) fn has_initiative(self, unit: UnitIx) -> bool {
        self.0.check_has_initiative(unit).is_ok()
    }

    /// Who can move it now: its initiative first, and then commanders by their rating for it.
    pub fn issuers(self, unit: UnitIx) -> Vec<Issuer> {
        let position = self.0;
        let is_able =
            |&by: &Option<CommanderIx>| position.check_awaits_order(unit).is_ok() && position.gives_orders(by);
        let mut chain: Vec<_> = position.chain_of_command(unit).filter(is_able).collect();
        chain.sort_by_cached_key(|&by| Reverse(position.rating(by, unit, false).rank()));
        let commanders = chain.into_iter().map(|by| by.map_or(Issuer::Best, Issuer::Commander));
        self.has_initiative(unit).then_some(Issuer::Initiative).into_iter().chain(commanders).collect()
    }

    /// None if it can be moved now.
    pub fn why_no_order(self, unit: UnitIx) -> Option<Refusal> {
        let task = Task { face: Some(Direction::N), first: self.first_of_all(unit), ..Task::new(unit) };
        let by = if self.has_initiative(unit) { Issuer::Initiative } else { Issuer::Best };
        BlackPowder::plan(self.0, &Order::Command { by, tasks: vec![task] }).err().map(|denial| self.0.explain(denial))
    }

    /// What it must do before anything else.
    fn first_of_all(self, unit: UnitIx) -> Option<Change> {
        let is_off = matches!(self.0.unit_state(unit).location, Location::Off(..));
        is_off.then_some(Change::Return).or(self.0.powder_state(unit).lying.then_some(Change::StandUp))
    }

    /// Those that it could be ordered to make where it stands.
    pub fn changes(self, unit: UnitIx) -> Vec<Change> {
        self.0.changes(unit).filter(|_| self.0.most_moves(unit, false) > 0).collect()
    }

    /// Each hex that it could be sent to after this change, with the moves that takes in all.
    pub fn reach(self, unit: UnitIx, first: Option<Change>) -> Vec<(Hex, u8)> {
        let position = self.0;
        let before = u8::from(first.is_some());
        let Some((from, formation)) = position.sets_out(unit, first) else { return Vec::new() };
        let travel = position.travel(unit, formation, &[]);
        let moves = position.most_moves(unit, false).saturating_sub(before);
        let routes = travel.routes(from, moves);
        let may_change = |route: Route<'_>| {
            first.is_none_or(|change| {
                position.check_change(unit, change, from, &[]).is_ok()
                    || position.check_change(unit, change, from, &route.path()).is_ok()
            })
        };
        let ends = travel.priced(&routes, moves).filter(|&(route, _)| may_change(route));
        ends.map(|(route, cost)| (route.end, before + travel.moves_for(cost))).collect()
    }

    /// Each enemy that it could charge as it is, with the moves that takes.
    pub(crate) fn charge_targets(self, unit: UnitIx) -> Vec<(UnitIx, u8)> {
        let position = self.0;
        let most = self.0.most_moves(unit, true);
        let enemies = position.scenario.units_of(position.side(unit).enemy()).filter(|_| most > 0);
        let legs = position.charge_legs(unit, enemies).into_iter();
        legs.map(|(target, leg)| (target, leg.moves)).filter(|&(_, moves)| moves <= most).collect()
    }

    /// The unit, and all of its brigade that could share an order to move with it.
    pub fn group_of(self, unit: UnitIx) -> Vec<UnitIx> {
        self.0.group_of(unit)
    }

    /// The first unit goes to `to`, and the others keep their places beside it as nearly as they can.
    pub fn group_move(self, units: &[UnitIx], to: Hex, face: Option<Direction>) -> Vec<Task> {
        self.0.group_move(units, to, face)
    }

    pub fn forecast(self, order: &Order) -> Result<Forecast, Refusal> {
        let plan = self.0.plan(order).map_err(|denial| self.0.explain(denial))?;
        let forecast = if let Plan::Own(plan) = plan { self.0.forecast(&plan) } else { None };
        forecast.ok_or_else(|| self.0.explain(Rule::K2.denies("That is no order to move or rally units.")))
    }
}
