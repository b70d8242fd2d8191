//! A game as plain data, and the checks that it passes on its way back.
//!
//! Files of every past version must open. So a new field has a default, a new number's default is the behaviour
//! before it, and no event or field is renamed or given another meaning. `tests/frozen` holds the proof.

use super::Game;
use super::any_rules::{AnyEvent, GameRules};
use super::bad_game::BadGame;
use super::by_file::ByFile;
use super::goals::Goals;
use super::input_feed::DiceSupply;
use super::journal::Journal;
use super::live::Live;
use super::record::{Entry, Record};
use super::saved_position::SavedPosition;
use crate::base::{Roller, is_default};
use crate::black_powder::BlackPowder;
use crate::engine::Event;
use crate::hcg::Hcg;
use crate::order::Stance;
use crate::scenario::{Draft, Numbers, Profile, RuleSetName, Scenario};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The newest format of saved games.
pub const GAME_FORMAT: u32 = 2;

/// What a file holds of a game. Make it with [`Game::to_saved`], and play it with [`Game::from_saved`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub struct SavedGame {
    format: u32,
    scenario: Draft,
    /// Every number in force, so that a changed default does not change this game.
    numbers: BTreeMap<String, i32>,
    /// Likewise the built-in profiles that its units draw on under Black Powder.
    #[serde(default, skip_serializing_if = "is_default")]
    built_in_profiles: BTreeMap<String, Profile>,
    /// None in a game by file or a live one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dice: Option<Roller>,
    #[serde(default, skip_serializing_if = "is_default")]
    real_dice: [bool; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    reactions: [Stance; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by_file: Option<ByFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    goals: Goals,
    play: AnyPlay,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    live: Vec<Live>,
    #[serde(default, skip_serializing_if = "is_default")]
    journal: Journal,
}

/// It names the rule set, which says how to read the events.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum AnyPlay {
    Hcg(#[serde(deserialize_with = "read_play::<Hcg, _>")] Play),
    BlackPowder(#[serde(deserialize_with = "read_play::<BlackPowder, _>")] Play),
}

impl AnyPlay {
    fn new(rules: RuleSetName, play: Play) -> Self {
        match rules {
            RuleSetName::Hcg => Self::Hcg(play),
            RuleSetName::BlackPowder => Self::BlackPowder(play),
        }
    }

    fn rules(&self) -> RuleSetName {
        match self {
            Self::Hcg(_) => RuleSetName::Hcg,
            Self::BlackPowder(_) => RuleSetName::BlackPowder,
        }
    }

    fn record(&self) -> &Record {
        let (Self::Hcg(play) | Self::BlackPowder(play)) = self;
        &play.record
    }
}

fn read_play<'de, R: GameRules, D: Deserializer<'de>>(deserializer: D) -> Result<Play, D::Error> {
    let Play { record, position, paused_in } = Play::<Event<R>>::deserialize(deserializer)?;
    let to_any = |Entry { order, joins_previous, reactions, inputs, events, notes }| {
        let events = events.into_iter().map(R::to_any).collect();
        Entry { order, joins_previous, reactions, inputs, events, notes }
    };
    let record = record.into_iter().map(|entry| Arc::new(to_any(Arc::unwrap_or_clone(entry)))).collect();
    Ok(Play { record, position, paused_in: paused_in.map(to_any) })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play<E = AnyEvent> {
    record: Vec<Arc<Entry<E>>>,
    /// Where `record` leads.
    position: SavedPosition,
    /// An order that the game is paused in, with its inputs so far and no events.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    paused_in: Option<Entry<E>>,
}

impl SavedGame {
    pub fn scenario(&self) -> &Draft {
        &self.scenario
    }

    #[doc(hidden)]
    pub fn is_played_apart(&self) -> bool {
        self.by_file.is_some() || !self.live.is_empty()
    }

    #[doc(hidden)]
    pub fn without_journal(self) -> Self {
        Self { journal: Journal::default(), ..self }
    }

    /// All of it but the steps of its `record`, so that a long game can be written a step at a time.
    #[doc(hidden)]
    pub fn without_steps(&self) -> impl Serialize {
        let mut outline = self.clone();
        let (AnyPlay::Hcg(play) | AnyPlay::BlackPowder(play)) = &mut outline.play;
        play.record = Vec::new();
        outline
    }

    #[doc(hidden)]
    pub fn steps(&self) -> impl Iterator<Item = impl Serialize> {
        self.play.record().iter()
    }

    /// Format 1 gave the seed 0 to every game that was begun with given dice. This gives such a game a real one.
    #[doc(hidden)]
    pub fn seed_if_unseeded(&mut self, seed: u64) {
        let has_rolled = self.play.record().iter().any(|entry| entry.has_dice());
        let were_given = has_rolled || self.real_dice != [false; 2];
        if self.format == 1 && were_given && self.dice.as_ref().is_some_and(Roller::is_unseeded) {
            self.dice = Some(Roller::new(seed));
        }
    }
}

impl Game {
    /// At any moment, even in the middle of a question.
    pub fn to_saved(&self) -> SavedGame {
        let scenario = self.scenario();
        SavedGame {
            format: GAME_FORMAT,
            scenario: scenario.draft().clone(),
            numbers: scenario.numbers.in_force(scenario.draft().rules),
            built_in_profiles: scenario.draft().built_in_profiles(&scenario.numbers),
            dice: self.dice.roller().cloned(),
            real_dice: self.real_dice,
            reactions: self.stances,
            by_file: self.by_file().map(ByFile::without_secret),
            goals: self.goals(),
            play: AnyPlay::new(scenario.draft().rules, Play::of(self)),
            live: self.live_spells.clone(),
            journal: self.journal.clone(),
        }
    }

    /// It applies the stored events and runs no rule, except for an order that the game was paused in.
    pub fn from_saved(saved: SavedGame) -> Result<Self, BadGame> {
        let SavedGame {
            scenario,
            numbers,
            built_in_profiles,
            dice,
            real_dice,
            reactions,
            by_file,
            goals,
            play,
            live,
            journal,
            ..
        } = saved;
        let rules = play.rules();
        if rules != scenario.rules {
            return Err(BadGame::Damaged(format!(
                "It was played under {rules}, but its scenario names {}.",
                scenario.rules
            )));
        }
        let numbers = Numbers::as_saved(&scenario.house_rules, numbers, built_in_profiles).map_err(BadGame::Damaged)?;
        let scenario = Arc::new(Scenario::with_numbers(scenario, numbers).map_err(BadGame::Scenario)?);
        // A game by file in format 1 has a seed, which both players know, and may have been given real dice.
        let (dice, real_dice) = match dice {
            _ if by_file.is_some() || !live.is_empty() => (DiceSupply::None, [false; 2]),
            Some(roller) => (DiceSupply::Seeded(roller), real_dice),
            None => return Err(BadGame::Damaged("It has no `dice`.".to_owned())),
        };
        let (AnyPlay::Hcg(play) | AnyPlay::BlackPowder(play)) = play;
        let mut game = play.resume(scenario, dice, real_dice, reactions)?;
        if !goals.fit(&game.scenario) {
            return Err(BadGame::Damaged(
                "Its `goals` name a piece or a hex that its scenario does not have.".to_owned(),
            ));
        }
        game.set_goals(goals);
        if let Some(limit) = journal.limit_passed() {
            return Err(BadGame::Damaged(format!("Its `journal` is past a limit. {limit}")));
        }
        game.set_journal(journal);
        if let Some(by_file) = by_file {
            game.resume_by_file(by_file).map_err(|fault| BadGame::Damaged(fault.to_owned()))?;
        }
        game.resume_live(live).map_err(|fault| BadGame::Damaged(fault.to_owned()))?;
        Ok(game)
    }
}

impl Play {
    fn of(game: &Game) -> Self {
        let record = game.finished().to_vec();
        let paused_in = game.record.get(record.len()).map(|open| Entry { events: Vec::new(), ..Entry::clone(open) });
        let scenario = &game.scenario;
        let view = game.narrator.position_after(scenario, &game.record, record.len()).view(scenario);
        Self { position: SavedPosition::of(scenario, view), record, paused_in }
    }

    fn resume(
        self,
        scenario: Arc<Scenario>,
        dice: DiceSupply,
        real_dice: [bool; 2],
        stances: [Stance; 2],
    ) -> Result<Game, BadGame> {
        let Self { record, position, paused_in } = self;
        let damaged = |step: usize, what: &str| BadGame::Damaged(format!("Step {step} of its record {what}."));
        if record.is_empty() && paused_in.is_none() {
            return Err(damaged(0, "is missing"));
        }
        for (step, entry) in record.iter().map(Arc::as_ref).chain(&paused_in).enumerate() {
            if entry.order.is_none() != (step == 0) {
                return Err(damaged(
                    step,
                    if step == 0 { "has an order, but is the start of the game" } else { "has no order" },
                ));
            }
            if !entry.events.iter().flat_map(AnyEvent::pieces).all(|piece| scenario.has(piece)) {
                return Err(damaged(step, "names a piece that its scenario does not have"));
            }
        }
        let mut game = Game::after(scenario, record, dice, real_dice);
        let reached = SavedPosition::of(&game.scenario, game.view());
        if reached != position {
            game.verify()?;
            let piece =
                reached.first_to_differ(&position).map(|id| format!(": see {}", id.quoted())).unwrap_or_default();
            return Err(BadGame::Damaged(format!(
                "Its position is not the one that its scenario and record lead to{piece}."
            )));
        }
        let turn = game.run.position().table().turn;
        let turns = game.scenario.draft().turns;
        if u32::from(turn) > turns {
            return Err(BadGame::Damaged(format!(
                "Its scenario has `turns: {turns}`, but it has been played into turn {turn}. Give it at least {turn}."
            )));
        }
        game.stances = stances;
        // If a corrected rule now refuses the open order, the game waits for another in its place.
        if let Some(open) = paused_in
            && game.repeat(open.clone()).is_err()
        {
            for note in &open.notes {
                game.add_note(note.side, &note.text);
            }
        }
        Ok(game)
    }
}
