//! A player's way through an activation: an agenda of items, each of which yields orders until it has none worth giving.

use super::distance_cache::DistanceCache;
use super::level::Level;
use super::plan::{Errand, PlanRef, SidePlan, Temper};
use super::random_stream::RandomStream;
use super::reason::Reason;
use super::tactics::{AgendaItem, Choice, Pass, Shortlist, Tactics};
use super::{deployment, gunnery, term_orders};
use crate::base::{Phase, Piece, Side};
use crate::engine::{PositionRef, Question};
use crate::order::{Answer, Order};
use crate::scenario::Scenario;
use crate::state::TableRef;
use hexmap::Hex;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// An item is dropped after this many orders, so that every activation ends whatever its judge may say.
const MOST_ORDERS: u8 = 6;

/// The work of any item, and of planning for one unit, beside that of weighing a hex.
const ITEM_WORK: u32 = 4;
const PLANNING_WORK: u32 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Chooser {
    pub level: Level,
    /// In a playout, the side that has `strong`'s doctrine.
    pub(super) schooled: Option<Side>,
    pub(super) random: RandomStream,
    /// The activation that the agenda is for.
    moment: Option<(u16, Option<Side>, Phase)>,
    /// The next item is the last.
    pub(super) agenda: Vec<AgendaItem>,
    /// The orders given for the next item.
    given: u8,
    /// Each side's latest. Only a search plays both.
    pub(super) plans: [Arc<SidePlan>; 2],
    pub(super) choices: Shortlist,
    /// In a search, only the pieces within so many hexes of a place take part.
    pub(super) focus: Option<(Hex, i32)>,
    /// The thinking done in this activation, in searches too.
    pub(super) work: u32,
}

impl Chooser {
    pub fn new(level: Level, random: RandomStream) -> Self {
        Self { level, random, ..Self::default() }
    }

    /// Drops the agenda, so that the next order is planned afresh.
    pub fn forget(&mut self) {
        self.moment = None;
    }

    pub fn answer<R: Tactics>(&mut self, position: PositionRef<'_, R>, question: Question) -> (Answer, Reason) {
        match self.level {
            Level::Random => (question.choices[self.random.below(question.choices.len())], Reason::Whim),
            _ => R::answer(position, question),
        }
    }

    /// Whether the agenda is for another moment than this.
    pub(super) fn is_stale(&self, table: TableRef<'_>) -> bool {
        self.moment != Some((table.turn, table.active, table.phase))
    }

    /// Makes the plan and the agenda. Without a temper it keeps the one that it has. None if cancelled.
    pub(super) fn plan<R: Tactics>(
        &mut self,
        position: PositionRef<'_, R>,
        distances: &DistanceCache,
        temper: Option<Temper>,
        cancel: &AtomicBool,
    ) -> Option<()> {
        let table = position.table;
        let side = table.active.unwrap_or(Side::First);
        let judges = self.level != Level::Random;
        // Shooting goes on under the plan of Command.
        if judges && (table.phase != Phase::Shooting || self.plans[side].turn != table.turn) {
            let temper =
                if self.level == Level::Easy { Temper::Beginner } else { temper.unwrap_or(self.plans[side].temper) };
            let random = RandomStream::new(self.random.word());
            let mut plan = self.plans[side].next(position, distances, temper, random, cancel)?;
            plan.has_doctrine = self.level == Level::Strong || self.schooled == Some(side);
            self.plans[side] = Arc::new(plan);
            self.work += PLANNING_WORK * (table.units.len() + table.objectives.len()) as u32;
        }
        self.moment = Some((table.turn, table.active, table.phase));
        self.agenda = if judges && table.phase != Phase::SetUp {
            R::agenda(position, PlanRef { table, distances, plan: &self.plans[side], looks: &Cell::new(0) })
        } else {
            self.shuffled_pieces(position.scenario, side)
        };
        self.agenda.reverse();
        self.narrow(position);
        self.given = 0;
        Some(())
    }

    /// Drops the items of pieces that are out of focus.
    pub(super) fn narrow<R: Tactics>(&mut self, position: PositionRef<'_, R>) {
        if let Some((centre, radius)) = self.focus {
            self.agenda.retain(|item| position.place_of(item.piece).is_none_or(|at| at.distance(centre) <= radius));
        }
    }

    fn shuffled_pieces(&mut self, scenario: &Scenario, side: Side) -> Vec<AgendaItem> {
        let pieces = scenario.units_of(side).map(Piece::from).chain(scenario.commanders_of(side).map(Piece::from));
        let mut items: Vec<AgendaItem> = pieces.map(|piece| AgendaItem { piece, pass: Pass::Act }).collect();
        for index in 1..items.len() {
            items.swap(index, self.random.below(index + 1));
        }
        items
    }

    /// Leaves the item's best few orders in `choices`.
    pub(super) fn judge<R: Tactics>(
        &mut self,
        position: PositionRef<'_, R>,
        distances: &DistanceCache,
        item: AgendaItem,
        most: usize,
    ) {
        let looks = Cell::new(0);
        let side = position.scenario.side_of(item.piece);
        let plan = PlanRef { table: position.table, distances, plan: &self.plans[side], looks: &looks };
        self.choices.reset(most);
        match item.piece {
            piece if position.table.phase == Phase::SetUp => {
                deployment::judge(position, plan, piece, &mut self.choices)
            }
            Piece::Unit(unit) if plan.aim(unit).errand == Some(Errand::Ambush) && !position.is_known(unit) => {}
            piece => {
                R::judge(position, plan, item, &mut self.choices);
                if let (Piece::Unit(unit), Pass::Act) = (piece, item.pass) {
                    term_orders::offer_exit(position, plan, unit, &mut self.choices);
                }
            }
        }
        let crowd = position.table.units.len() as u32 / 32;
        self.work = self.work.saturating_add(ITEM_WORK + crowd + looks.get());
    }

    /// Takes a choice for the next item, or with none passes it by. Returns the order as it is really given.
    pub(super) fn settle<R: Tactics>(
        &mut self,
        position: PositionRef<'_, R>,
        mut choice: Option<Choice>,
    ) -> Option<Choice> {
        self.given += 1;
        if choice.as_ref().is_none_or(|choice| choice.finishes) || self.given >= MOST_ORDERS {
            self.agenda.pop();
            self.given = 0;
        }
        if let Some(choice) = &mut choice {
            gunnery::misjudge(position.table, &mut choice.order, &mut self.random);
        }
        choice
    }

    /// One of the piece's legal orders, or nothing more, all as likely.
    pub(super) fn any_order<R: Tactics>(&mut self, position: PositionRef<'_, R>, piece: Piece) -> Option<Choice> {
        let mut orders = Vec::new();
        position.orders_for(piece, &mut orders);
        // A shot would end Command for the whole side.
        let is_shot = |order: &Order| matches!(order, Order::Fire { .. } | Order::Rocket { .. } | Order::Case { .. });
        orders.retain(|order| position.table.phase != Phase::Command || !is_shot(order));
        let pick = self.random.below(orders.len() + 1);
        (pick < orders.len()).then(|| Choice::plain(orders.swap_remove(pick), Reason::Whim))
    }
}
