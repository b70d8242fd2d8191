//! Computer players. They see a position and never the game's dice, and their orders pass the same check as a person's.
//!
//! All that is here serves any rule set. What a rule set knows of good play is its [`Tactics`].

mod atlas;
mod campaign;
mod deployment;
mod gunnery;
mod level;
mod luck;
mod mind;
mod outlook;
mod reason;
mod search;
mod tactics;

pub(crate) use atlas::{Atlas, can_enter};
pub(crate) use campaign::Brief;
pub(crate) use gunnery::{Damages, offer_salvos};
pub use level::{Level, UnknownLevel};
pub(crate) use luck::Luck;
pub(crate) use mind::Mind;
pub(crate) use reason::Reason;
pub(crate) use tactics::{Choice, Job, Shortlist, Tactics, Task, Toll};

use crate::engine::Position;
use crate::game::{AnyPosition, under_rules};
use crate::{Answer, Game, Order, Question, Refusal, Scenario, Side, Situation, Waiting};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// What a game waits for, with all that a player may know. It can be sent to another thread.
#[derive(Clone, Debug)]
pub struct Decision {
    situation: Situation,
    side: Side,
    question: Option<Question>,
    entries: usize,
}

/// What a player does next. [`Game::act`] takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Order(Order),
    Answer(Answer),
}

/// What a computer player would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    reason: Reason,
}

/// A player of one level, which remembers its place in an activation from one order to the next.
#[derive(Clone, Debug)]
pub struct Computer {
    mind: Mind,
    atlas: Option<(Arc<Scenario>, Arc<Atlas>)>,
    /// The length of the record once its last order has been given. Any other means that its plans are stale.
    expected_entries: usize,
}

impl Action {
    /// The line that [`Game::command`] takes for it.
    pub fn to_line(&self, scenario: &Scenario) -> String {
        match self {
            Self::Order(order) => order.to_line(scenario),
            Self::Answer(answer) => answer.name().to_owned(),
        }
    }
}

impl Decision {
    /// Who must act.
    pub fn side(&self) -> Side {
        self.side
    }
}

impl Advice {
    /// Why, in a sentence or two.
    pub fn reason(&self, scenario: &Scenario) -> String {
        self.reason.words(scenario)
    }
}

impl Game {
    /// None unless the game waits for an order or an answer.
    pub fn decision(&self) -> Option<Decision> {
        let question = if let Waiting::Answer(question) = self.waiting() { Some(question) } else { None };
        let side = self.waiting().acting()?;
        Some(Decision { situation: self.situation(), side, question, entries: self.entry_count() })
    }

    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Order(order) => self.order(order),
            Action::Answer(answer) => self.answer(*answer),
        }
    }
}

impl Computer {
    /// The seed is the player's own: it settles ties and guesses, and has nothing to do with the game's dice.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { mind: Mind::new(level, Luck::new(seed)), atlas: None, expected_entries: 0 }
    }

    #[doc(hidden)]
    pub fn level(&self) -> Level {
        self.mind.level
    }

    /// A legal order or answer; none only if `cancel` was set while it thought.
    pub fn decide(&mut self, decision: &Decision, cancel: &AtomicBool) -> Option<Advice> {
        under_rules!(AnyPosition, &decision.situation.position, position => self.decide_in(position, decision, cancel))
    }

    fn decide_in<R: Tactics>(&mut self, at: &Position<R>, decision: &Decision, cancel: &AtomicBool) -> Option<Advice> {
        let scenario = &decision.situation.scenario;
        if let Some(question) = decision.question {
            let (answer, reason) = self.mind.answer(at.field(scenario), question);
            return Some(Advice { action: Action::Answer(answer), reason });
        }
        let known = self.atlas.take().filter(|(known, _)| Arc::ptr_eq(known, scenario));
        if known.is_none() || decision.entries != self.expected_entries {
            self.mind.forget();
        }
        let (_, atlas) = self.atlas.insert(known.unwrap_or_else(|| (scenario.clone(), Arc::new(Atlas::new(scenario)))));
        self.expected_entries = decision.entries;
        loop {
            let Choice { order, reason, .. } = self.mind.order(scenario, at, atlas, cancel)?;
            if order == Order::End || at.field(scenario).plan(&order).is_ok() {
                self.expected_entries += 1;
                return Some(Advice { action: Action::Order(order), reason });
            }
            debug_assert!(false, "the computer chose {order:?}, which is not legal");
        }
    }
}
