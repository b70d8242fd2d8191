//! A game as plain data, and the checks that it passes on its way back.

use super::feed::{Feed, Progress};
use super::record::Entry;
use super::session::{Session, replayed};
use super::{AnySession, ByFile, Game};
use crate::black_powder::BlackPowder;
use crate::dice::Roller;
use crate::engine::{Event, Position, RuleSet, Run};
use crate::hcg::Hcg;
use crate::scenario::is_default;
use crate::{Draft, Numbers, Order, Problem, RuleSetName, Scenario, Stance};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The newest format of saved games.
pub const GAME_FORMAT: u32 = 1;

/// What a file holds of a game. Make it with [`Game::to_saved`], and play it with [`Game::from_saved`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub struct SavedGame {
    format: u32,
    scenario: Draft,
    /// Every number in force, so that a changed default does not change this game.
    numbers: BTreeMap<String, i32>,
    dice: Roller,
    #[serde(default, skip_serializing_if = "is_default")]
    real_dice: [bool; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    reactions: [Stance; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    by_file: Option<ByFile>,
    play: AnyPlay,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum AnyPlay {
    Hcg(Play<Hcg>),
    BlackPowder(Play<BlackPowder>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Play<R: RuleSet> {
    record: Vec<Entry<R>>,
    /// Where `record` leads.
    position: Position<R>,
    /// An order that the game is paused in, with its inputs so far and no events.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_in: Option<Entry<R>>,
}

/// Why a saved game cannot be played, or does not replay as it was played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadGame {
    #[error("Its scenario cannot be played. {}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join(" "))]
    Scenario(Vec<Problem>),
    #[error("{0}")]
    Damaged(String),
    /// Step 0 is the start of the game, and each order is one more.
    #[error("Step {step} ({order}) differs on replay: {difference}")]
    Differs { step: usize, order: String, difference: String },
}

impl SavedGame {
    pub fn format(&self) -> u32 {
        self.format
    }

    pub fn scenario(&self) -> &Draft {
        &self.scenario
    }
}

impl Game {
    pub fn to_saved(&self) -> SavedGame {
        let scenario = self.scenario();
        let (dice, real_dice, reactions) =
            under_rules!(AnySession, &self.0, session => (session.roller.clone(), session.real_dice, session.stances));
        SavedGame {
            format: GAME_FORMAT,
            scenario: scenario.draft().clone(),
            numbers: scenario.numbers.values().map(|(spec, value)| (spec.key.to_owned(), value)).collect(),
            dice,
            real_dice,
            reactions,
            by_file: self.by_file(),
            play: under_rules!(AnySession -> AnyPlay, &self.0, session => Play::of(session)),
        }
    }

    /// It applies the stored events and runs no rule, except for an order that the game was paused in.
    pub fn from_saved(saved: SavedGame) -> Result<Self, BadGame> {
        let SavedGame { scenario, numbers, dice, real_dice, reactions, by_file, play, .. } = saved;
        let rules = match play {
            AnyPlay::Hcg(_) => RuleSetName::Hcg,
            AnyPlay::BlackPowder(_) => RuleSetName::BlackPowder,
        };
        if rules != scenario.rules {
            return Err(BadGame::Damaged(format!(
                "It was played under {rules}, but its scenario names {}.",
                scenario.rules
            )));
        }
        let numbers = Numbers::with(&scenario.house_rules.clone().into_iter().chain(numbers).collect());
        let scenario = Arc::new(Scenario::with_numbers(scenario, numbers).map_err(BadGame::Scenario)?);
        let mut game = Self(
            under_rules!(AnyPlay -> AnySession, play, play => play.resume(scenario, (dice, real_dice), reactions)?),
        );
        game.set_by_file(by_file);
        Ok(game)
    }
}

impl<R: RuleSet> Play<R> {
    fn of(session: &Session<R>) -> Self {
        let record = session.finished().to_vec();
        let paused_in = session.record.get(record.len()).map(|open| Entry { events: Vec::new(), ..open.clone() });
        Self { position: replayed(&session.scenario, &record, usize::MAX), record, paused_in }
    }

    fn resume(
        self,
        scenario: Arc<Scenario>,
        (roller, real_dice): (Roller, [bool; 2]),
        stances: [Stance; 2],
    ) -> Result<Session<R>, BadGame> {
        let Self { record, position, paused_in } = self;
        let damaged = |step: usize, what: &str| BadGame::Damaged(format!("Step {step} of its record {what}."));
        if record.is_empty() && paused_in.is_none() {
            return Err(damaged(0, "is missing"));
        }
        for (step, entry) in record.iter().chain(&paused_in).enumerate() {
            if entry.order.is_none() != (step == 0) {
                return Err(damaged(
                    step,
                    if step == 0 { "has an order, but is the start of the game" } else { "has no order" },
                ));
            }
            if !entry.events.iter().flat_map(Event::pieces).all(|piece| scenario.has(piece)) {
                return Err(damaged(step, "names a piece that its scenario does not have"));
            }
        }
        let mut session = Session::after(scenario, record, roller, real_dice);
        if session.run.position != position {
            verify(&session.scenario, &session.record)?;
            return Err(BadGame::Damaged(
                "Its position is not the one that its scenario and record lead to.".to_owned(),
            ));
        }
        session.stances = stances;
        // If a corrected rule now refuses the open order, the game waits for another in its place.
        if let Some(open) = paused_in
            && session.repeat(open.clone()).is_err()
        {
            open.notes.iter().for_each(|note| session.note(note.side, &note.text));
        }
        Ok(session)
    }
}

pub(super) fn verify<R: RuleSet>(scenario: &Scenario, record: &[Entry<R>]) -> Result<(), BadGame> {
    let mut run = Run::<R>::start(scenario);
    for (step, entry) in record.iter().enumerate() {
        let order = entry.order.as_deref().map_or("the start".to_owned(), crate::spelling::clipped);
        let differs = |difference: String| BadGame::Differs { step, order: order.clone(), difference };
        let mut told = run.position.clone();
        if !run.steps.is_empty() && step > 0 {
            return Err(differs("the order before it still waits for a die or an answer.".to_owned()));
        }
        if let Some(line) = &entry.order {
            let order = Order::parse(line, scenario).map_err(|refusal| differs(refusal.to_string()))?;
            run.begin(scenario, &order).map_err(|denial| differs(denial.explain(scenario, R::cite).to_string()))?;
        }
        let (mut inputs, mut progress) = (entry.inputs.clone(), Progress { used: 0, stances: entry.reactions });
        let flow = Feed::new(&mut inputs, None, [true; 2]).drive(scenario, &mut run, &mut progress);
        let events = std::mem::take(&mut run.events);
        if events != entry.events {
            let same = events.iter().zip(&entry.events).take_while(|(now, then)| now == then).count();
            events[..same].iter().for_each(|event| told.apply(scenario, event));
            let [then, now] = [&entry.events, &events].map(|events| match events.get(same) {
                Some(event) => {
                    told.field(scenario).tell(event).map_or(format!("{event:?}"), |line| format!("\"{line}\""))
                }
                None => "nothing more".to_owned(),
            });
            return Err(differs(format!("the record has {then}, and the rules give {now}.")));
        }
        if inputs != entry.inputs || flow.is_ok() && progress.used < inputs.len() {
            return Err(differs("it has dice or answers that the rules do not ask for.".to_owned()));
        }
    }
    Ok(())
}
