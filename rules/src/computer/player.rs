//! A computer player as a program uses it: it is given a decision, and gives advice.

use super::any_tactics::tactics_for;
use super::brigade_plan::BrigadePlan;
use super::chooser::Chooser;
use super::distance_cache::DistanceCache;
use super::level::Level;
use super::random_stream::RandomStream;
use super::reason::Reason;
use super::tactics::Choice;
use crate::base::{Refusal, Side};
use crate::engine::Question;
use crate::game::{Game, Input, Seat, Situation, Waiting};
use crate::order::{Answer, Order};
use crate::scenario::Scenario;
use crate::state::Viewer;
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
    pub(super) reason: Reason,
    /// For each brigade of the side.
    #[doc(hidden)]
    pub plans: Arc<[BrigadePlan]>,
}

/// A player of one level, which remembers its place in an activation from one order to the next.
#[derive(Clone, Debug)]
pub struct Computer {
    chooser: Chooser,
    distances: Option<Arc<DistanceCache>>,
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
        Some(Decision {
            situation: self.seen_by(Viewer::Side(side)).situation(),
            side,
            question,
            entries: self.entry_count(),
        })
    }

    /// Gives the action from the seat of the side that must act.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        let seat = self.waiting().acting().map_or(Seat::Person, |side| self.seat(side));
        self.submit(seat, action.clone().into())
    }
}

impl Computer {
    /// The seed is the player's own: it settles ties and guesses, and has nothing to do with the game's dice.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { chooser: Chooser::new(level, RandomStream::new(seed)), distances: None, expected_entries: 0 }
    }

    #[doc(hidden)]
    pub fn level(&self) -> Level {
        self.chooser.level
    }

    /// A legal order or answer; none only if `cancel` was set while it thought.
    pub fn decide(&mut self, decision: &Decision, cancel: &AtomicBool) -> Option<Advice> {
        let situation = &decision.situation;
        let tactics = tactics_for(situation.scenario());
        if let Some(question) = decision.question {
            let (answer, reason) = tactics.answer(&mut self.chooser, situation, question)?;
            return Some(Advice { action: Action::Answer(answer), reason, plans: Arc::default() });
        }
        let board = situation.table().state.shared_board();
        self.distances.take_if(|distances| !distances.is_for(board));
        if self.distances.is_none() || decision.entries != self.expected_entries {
            self.chooser.forget();
        }
        let distances = self.distances.get_or_insert_with(|| Arc::new(DistanceCache::new(situation.scenario(), board)));
        self.expected_entries = decision.entries;
        let Choice { order, reason, .. } = tactics.order(&mut self.chooser, situation, distances, cancel)?;
        self.expected_entries += 1;
        let plans = self.chooser.plans[decision.side].for_showing(situation.scenario()).into();
        Some(Advice { action: Action::Order(order), reason, plans })
    }
}

#[doc(hidden)]
impl From<Action> for Input {
    fn from(action: Action) -> Self {
        match action {
            Action::Order(order) => Self::Order(order),
            Action::Answer(answer) => Self::Answer(answer),
        }
    }
}
