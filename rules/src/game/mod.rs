//! A game in play: its position, its record, its seats and its dice, under whichever rule set its scenario names.

mod advance;
mod aiming;
mod any_rules;
mod apart;
mod bad_game;
mod best_shots;
mod by_file;
mod choices;
mod chronicle;
mod command_queries;
mod disclosure;
mod driver;
mod fair_dice;
mod foresight;
mod front;
mod goals;
mod in_words;
mod input_feed;
mod journal;
mod lines;
mod live;
mod marches;
mod move_planner;
mod move_sketch;
mod narrator;
mod queries;
mod reactions;
mod record;
mod retelling;
mod saved;
mod saved_position;
mod seat;
mod seen;
mod situation;
mod story;
mod threats;
mod undo;
mod verify;
mod waiting;

pub use advance::Advance;
pub use bad_game::BadGame;
pub use best_shots::BestShot;
pub use by_file::{ByFile, Finding, Stage};
pub use choices::Choices;
pub use chronicle::{Chronicle, TurnStory};
pub use fair_dice::{Digest, Secret};
pub use front::{Front, MOST_IN_GROUP, Station};
pub use goals::Goals;
pub use in_words::ResultWords;
pub use journal::{Chapter, Journal, JournalNote, MAX_PHOTOGRAPH_BYTES, MAX_PHOTOGRAPH_SIDE, MAX_PHOTOGRAPHS};
pub use live::{
    Act, ChainedAct, Favour, Live, MOST_PLAYERS, Player, PlayerIx, PlayerKey, Seating, SignedAct, Signer, plain_name,
    plain_text,
};
pub use move_planner::{MoveCosts, MovePlanner, PlannedMove, UnitOptions};
pub use move_sketch::{MoveGoal, MoveSketch};
pub use reactions::{ReactionShot, Reactions};
pub use saved::{GAME_FORMAT, SavedGame};
pub use seat::{Input, Seat};
pub use seen::Seen;
pub use situation::Situation;
pub use story::Happening;
pub use threats::Threats;
pub use waiting::Waiting;

use crate::base::{Roller, Side};
use crate::engine::Pause;
use crate::order::Stance;
use crate::scenario::Scenario;
use crate::state::{View, Viewer};
use crate::text::LogLine;
use any_rules::AnyRun;
use input_feed::{DiceSupply, Progress};
use narrator::Narrator;
use record::Entry;
use std::sync::Arc;

/// A game in play. It can pause anywhere, and [`Game::waiting`] says what for.
///
/// One that is played by file takes only what its holder may do, and one that is played live takes nothing. Neither's
/// file has dice in it.
#[derive(Clone, Debug)]
pub struct Game {
    scenario: Arc<Scenario>,
    run: Box<dyn AnyRun>,
    /// Never empty. While the game is paused, its last entry is still open.
    record: Vec<Arc<Entry>>,
    /// The entry that was undone most recently is the last.
    undone: Vec<Entry>,
    narrator: Narrator,
    /// In a scenario with secrets, one for each side and one for any watchers.
    side_narrators: Vec<Narrator>,
    dice: DiceSupply,
    real_dice: [bool; 2],
    stances: [Stance; 2],
    /// They are not saved, because a saved game may go to somebody who plays it otherwise.
    seats: [Seat; 2],
    by_file: Option<ByFile>,
    /// Only the last can still be going on.
    live_spells: Vec<Live>,
    goals: goals::GoalHistory,
    journal: Journal,
    pause: Option<Pause>,
    progress: Progress,
    revision: u64,
}

/// Where a game's dice come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dice {
    pub seed: u64,
    /// For each side, whether the game waits for its faces to be given.
    pub real: [bool; 2],
}

impl Dice {
    /// The game rolls for both sides. A seed gives the same faces in every version, on every machine.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, real: [false; 2] }
    }

    /// Every face is given with [`Game::give_face`].
    pub fn real() -> Self {
        Self { seed: 0, real: [true; 2] }
    }
}

impl Game {
    /// Plays as far as the first order, answer or real die that it needs. Both sides start on [`Stance::Auto`].
    pub fn new(scenario: impl Into<Arc<Scenario>>, dice: Dice) -> Self {
        let mut game = Self::after(scenario.into(), Vec::new(), DiceSupply::Seeded(Roller::new(dice.seed)), dice.real);
        game.launch(Entry::new(None, game.stances));
        game
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// The whole position, with any troops that are hidden.
    pub fn view(&self) -> View {
        self.seen_by(Viewer::Umpire).view()
    }

    /// A copy of the position as the side that must act knows it, to ask what is legal and what may come of it. It
    /// knows nothing of the dice.
    pub fn situation(&self) -> Situation {
        self.seen_by(self.waiting().acting().map_or(Viewer::Umpire, Viewer::Side)).situation()
    }

    /// All that has happened, in words, with whatever was done in secret.
    pub fn log(&self) -> &[LogLine] {
        self.seen_by(Viewer::Umpire).log()
    }

    /// Changes whenever anything about the game does, so that a window can cache what it works out.
    #[doc(hidden)]
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn stance(&self, side: Side) -> Stance {
        self.stances[side]
    }

    #[doc(hidden)]
    pub fn has_real_dice(&self, side: Side) -> bool {
        self.real_dice[side]
    }

    /// The seed of the dice still to come, which saving and opening keep. A game by file or a live one has none.
    #[doc(hidden)]
    pub fn seed(&self) -> Option<u64> {
        self.dice.roller().map(Roller::seed)
    }

    /// Replaces the dice still to come, except in a game by file or a live one.
    pub fn reseed(&mut self, seed: u64) {
        if !self.is_played_apart() {
            self.dice = DiceSupply::Seeded(Roller::new(seed));
            self.revision += 1;
        }
    }

    /// The entries of the record: the start of the game, and one for each order.
    #[doc(hidden)]
    pub fn entry_count(&self) -> usize {
        self.record.len()
    }

    /// The order of an entry as a line of text; none for the start.
    #[doc(hidden)]
    pub fn order_of(&self, entry: usize) -> Option<&str> {
        self.record.get(entry)?.order.as_deref()
    }

    /// A new game that has this one's first `entries` behind it, and new dice before it.
    #[doc(hidden)]
    pub fn play_on_from(&self, entries: usize, seed: u64) -> Self {
        let record = self.finished().iter().take(entries).cloned().collect();
        let dice = DiceSupply::Seeded(Roller::new(seed));
        let mut game = Self::after(self.scenario.clone(), record, dice, self.real_dice);
        game.stances = self.stances;
        game.journal = self.journal.clone();
        if game.record.is_empty() {
            game.launch(Entry::new(None, self.stances));
        }
        game
    }
}
