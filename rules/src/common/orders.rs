//! The one way by which any order is checked and set going.

use super::rules::OrderRules;
use super::step::CommonStep;
use super::{ordnance, table_orders};
use crate::base::{Denial, Phase, Piece, Rule, Topic, Verdict};
use crate::engine::{Event, PositionRef, Run, Source};
use crate::order::{Order, Stance};
use crate::scenario::Scenario;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) enum Plan<R: OrderRules> {
    /// Set-up, an umpire's edit or the end of the game: the order itself is the plan.
    Table,
    Own(R::Plan),
}

impl<R: OrderRules> PositionRef<'_, R> {
    pub fn plan(self, order: &Order) -> Verdict<Plan<R>> {
        let named = order.piece().into_iter().chain(order.target().map(Piece::from));
        if self.outcome.is_some() {
            Err(Topic::Victory.denies("The game is over."))
        } else if named.clone().any(|piece| !self.scenario.has(piece)) {
            Err(Rule::B4.denies("The order names a piece of another scenario."))
        } else if named.clone().any(|piece| self.is_absent(piece)) {
            Err(Denial::unknown_piece())
        } else if self.phase == Phase::SetUp || table_orders::is_table_order(order) {
            table_orders::check(self, order).map(|()| Plan::Table)
        } else {
            R::plan(self, order).map(Plan::Own)
        }
    }

    pub fn orders_for(self, piece: Piece, orders: &mut Vec<Order>) {
        if self.outcome.is_none() && self.active == Some(self.scenario.side_of(piece)) {
            match self.phase {
                Phase::SetUp => table_orders::setup_orders(self, piece, orders),
                _ => R::orders(self, piece, orders),
            }
        }
    }

    pub fn has_target(self, piece: Piece) -> bool {
        let Piece::Unit(unit) = piece else { return false };
        let shots = self.units_on_table(self.side(unit).enemy()).map(|(target, _)| Order::Fire { unit, target });
        shots.chain(ordnance::listed(self.table, unit)).any(|order| self.plan(&order).is_ok())
    }

    /// Whether the piece has any legal order but fire. A turn on the spot or one step is tried first, because the
    /// whole list may run to 40,000 paths.
    pub fn can_manoeuvre(self, piece: Piece) -> bool {
        let is_legal = |order: Order| self.plan(&order).is_ok();
        let is_settled = match piece {
            Piece::Unit(unit) => is_legal(Order::Face { unit, facing: self.unit_state(unit).facing }),
            Piece::Commander(commander) => {
                let from = self.place_of(piece).unwrap_or(self.scenario[commander].at);
                from.neighbours().any(|(_, at)| match self.table.phase {
                    Phase::SetUp => is_legal(Order::Place { piece, at, face: None }),
                    _ => is_legal(Order::move_to(piece, at, None)),
                })
            }
        };
        if is_settled {
            return true;
        }
        let mut orders = Vec::new();
        self.orders_for(piece, &mut orders);
        orders.iter().any(|order| !matches!(order, Order::Fire { .. } | Order::Rocket { .. } | Order::Case { .. }))
    }
}

impl<R: OrderRules> Run<R> {
    /// Queues the first steps of a game.
    pub fn begin_game(&mut self) {
        self.steps.push(CommonStep::SetUpAfter(None).into());
    }

    /// Checks the order against what its side knows (T6), and queues its steps. Returns it with its way found.
    pub fn begin(&mut self, scenario: &Scenario, order: &Order) -> Verdict<Order> {
        let plan = match order {
            Order::Umpire(_) => self.position.with(scenario).plan(order)?,
            _ => self.position.seen_by_active(scenario).with(scenario).plan(order)?,
        };

        match plan {
            Plan::Table => {
                self.act(scenario, |cx| table_orders::execute(cx, order));
                Ok(order.clone())
            }
            Plan::Own(plan) => {
                let resolved = R::resolved(order, &plan);
                self.act(scenario, |cx| R::execute(cx, plan));
                Ok(resolved)
            }
        }
    }

    /// Gives an order and runs it out with both sides on `auto`, showing each event to `watch`. False if it is refused,
    /// or if `cancel` leaves it half done: the `End` of a great battle may hold hundreds of fights.
    pub fn play(
        &mut self,
        scenario: &Scenario,
        order: &Order,
        dice: &mut dyn Source,
        cancel: &AtomicBool,
        watch: impl FnMut(Event<R>),
    ) -> bool {
        let is_legal = self.begin(scenario, order).is_ok();
        debug_assert!(is_legal, "a computer player chose {order:?}, which is not legal");
        while !self.steps.is_empty() && !cancel.load(Ordering::Relaxed) {
            if self.step(scenario, [Stance::Auto; 2], dice).is_err() {
                break;
            }
        }
        self.events.drain(..).for_each(watch);
        is_legal && self.steps.is_empty()
    }
}
