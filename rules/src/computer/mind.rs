//! A player's way through an activation: a list of tasks, each of which yields orders until it has none worth giving.

use super::campaign::Campaign;
use super::search::Search;
use super::{Atlas, Brief, Choice, Job, Level, Luck, Reason, Shortlist, Tactics, Task, deployment, gunnery};
use crate::engine::{Field, Position};
use crate::{Answer, Order, Phase, Piece, Question, Scenario, Side};
use hexmap::Hex;
use std::sync::atomic::AtomicBool;

/// A task is dropped after this many orders, so that every activation ends whatever its judge may say.
const MOST_ORDERS: u8 = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Mind {
    pub level: Level,
    pub(super) luck: Luck,
    /// The activation that the agenda is for.
    moment: Option<(u16, Option<Side>, Phase)>,
    /// The next task is the last.
    pub(super) agenda: Vec<Task>,
    /// The orders given for the next task.
    given: u8,
    campaign: Campaign,
    pub(super) choices: Shortlist,
    /// In a search, only the pieces within so many hexes of a place take part.
    pub(super) focus: Option<(Hex, i32)>,
    /// The tasks judged in this activation, in searches too.
    pub(super) work: u32,
}

impl Mind {
    pub fn new(level: Level, luck: Luck) -> Self {
        Self { level, luck, ..Self::default() }
    }

    /// It will plan afresh.
    pub fn forget(&mut self) {
        self.moment = None;
    }

    /// The next order; none only if cancelled.
    pub fn order<R: Tactics>(
        &mut self,
        scenario: &Scenario,
        position: &Position<R>,
        atlas: &Atlas,
        cancel: &AtomicBool,
    ) -> Option<Choice> {
        let field = position.field(scenario);
        self.plan(field, atlas);
        while let Some(&task) = self.agenda.last() {
            let choice = match self.level {
                Level::Random => self.any_order(field, task.piece),
                Level::Sentry => nearest_shot(field, task.piece),
                Level::Strong if field.table.phase != Phase::SetUp => {
                    Search { scenario, position, atlas, cancel }.choose(self, task)?
                }
                Level::Quick | Level::Strong => {
                    self.judge(field, atlas, task, 1);
                    self.choices.best.pop().filter(|choice| choice.gain > 0.0)
                }
            };
            if let Some(choice) = self.settle(field, choice) {
                return Some(choice);
            }
        }
        self.forget();
        let order = if field.table.phase == Phase::Command { Order::NextPhase } else { Order::End };
        Some(Choice::plain(order, Reason::NothingMore))
    }

    pub fn answer<R: Tactics>(&mut self, field: Field<'_, R>, question: Question) -> (Answer, Reason) {
        match self.level {
            Level::Random => (question.choices[self.luck.below(question.choices.len())], Reason::Whim),
            _ => R::answer(field, question),
        }
    }

    fn plan<R: Tactics>(&mut self, field: Field<'_, R>, atlas: &Atlas) {
        let (table, side) = (field.table, field.table.active.unwrap_or(Side::First));
        if self.moment.replace((table.turn, table.active, table.phase)) == self.moment {
            return;
        }
        let judges = matches!(self.level, Level::Quick | Level::Strong);
        if judges {
            self.campaign = Campaign::new(field, atlas, side, Luck::new(self.luck.word()));
        }
        self.agenda = if judges && table.phase != Phase::SetUp {
            R::agenda(field, Brief { ground: field.ground, atlas, campaign: &self.campaign })
        } else {
            self.shuffled_pieces(field.scenario, side)
        };
        self.agenda.reverse();
        self.narrow(field);
        (self.given, self.work) = (0, 0);
    }

    /// Drops the tasks of pieces that are out of focus.
    pub(super) fn narrow<R: Tactics>(&mut self, field: Field<'_, R>) {
        if let Some((centre, radius)) = self.focus {
            self.agenda.retain(|task| field.place_of(task.piece).is_none_or(|at| at.distance(centre) <= radius));
        }
    }

    fn shuffled_pieces(&mut self, scenario: &Scenario, side: Side) -> Vec<Task> {
        let pieces = scenario.units_of(side).map(Piece::from).chain(scenario.commanders_of(side).map(Piece::from));
        let mut tasks: Vec<Task> = pieces.map(|piece| Task { piece, job: Job::Act }).collect();
        (1..tasks.len()).for_each(|index| tasks.swap(index, self.luck.below(index + 1)));
        tasks
    }

    /// Leaves the task's best few orders in `choices`.
    pub(super) fn judge<R: Tactics>(&mut self, field: Field<'_, R>, atlas: &Atlas, task: Task, most: usize) {
        let brief = Brief { ground: field.ground, atlas, campaign: &self.campaign };
        self.choices.reset(most);
        self.work += 1;
        match field.table.phase {
            Phase::SetUp => deployment::judge(field, brief, task.piece, &mut self.choices),
            _ => R::judge(field, brief, task, &mut self.choices),
        }
    }

    /// Takes a choice for the next task, or with none passes it by. Returns the order as it is really given.
    pub(super) fn settle<R: Tactics>(&mut self, field: Field<'_, R>, mut choice: Option<Choice>) -> Option<Choice> {
        self.given += 1;
        if choice.as_ref().is_none_or(|choice| choice.finishes) || self.given >= MOST_ORDERS {
            self.agenda.pop();
            self.given = 0;
        }
        if let Some(choice) = &mut choice {
            gunnery::misjudge(field.ground, &mut choice.order, &mut self.luck);
        }
        choice
    }

    /// One of the piece's legal orders, or nothing more, all as likely.
    fn any_order<R: Tactics>(&mut self, field: Field<'_, R>, piece: Piece) -> Option<Choice> {
        let mut orders = Vec::new();
        field.orders_for(piece, &mut orders);
        // A shot would end Command for the whole side.
        let is_shot = |order: &Order| matches!(order, Order::Fire { .. } | Order::Rocket { .. } | Order::Case { .. });
        orders.retain(|order| field.table.phase != Phase::Command || !is_shot(order));
        let pick = self.luck.below(orders.len() + 1);
        (pick < orders.len()).then(|| Choice::plain(orders.swap_remove(pick), Reason::Whim))
    }
}

fn nearest_shot<R: Tactics>(field: Field<'_, R>, piece: Piece) -> Option<Choice> {
    let (Piece::Unit(unit), Some(from)) = (piece, field.place_of(piece)) else { return None };
    let enemies = field.units_on_table(field.side(unit).enemy());
    let targets = enemies.filter(|&(target, _)| field.plan(&Order::Fire { unit, target }).is_ok());
    let (target, _) = targets.min_by_key(|(_, at)| at.distance(from))?;
    Some(Choice::plain(Order::Fire { unit, target }, Reason::BestShot(target)))
}
