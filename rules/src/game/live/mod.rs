//! A game that is played live: one chain of signed acts, which every player's program checks and carries out alike.
//!
//! Nothing here knows of a connection. The chain is saved with the game, and is the proof of its orders and its dice.

mod act;
mod judging;
mod keys;
mod proof;
mod rolls;
mod seating;
mod taking;

pub use act::{Act, ChainedAct, Favour, SignedAct, plain_name, plain_text};
pub use keys::{PlayerKey, Signer};
pub use seating::{MOST_PLAYERS, Player, PlayerIx, Seating};

use super::Game;
use super::fair_dice::Digest;
use super::input_feed::DiceSupply;
use super::narrator::Narrator;
use super::record::Moment;
use super::waiting::Waiting;
use crate::base::{Piece, Side, counted, is_default};
use crate::order::Stance;
use crate::state::Viewer;
use rolls::Rolls;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Saved games are checked for these very words.
const UNSETTLED: &str = "A roll of this order was left unsettled in live play, and is made afresh.";

/// One spell of live play. A game that has gone on by file and come back has several.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Live {
    /// Tells this game from others of its scenario.
    pub id: u64,
    /// Whose copy this is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holder: Option<PlayerIx>,
    start: Moment,
    /// As they were at the start.
    #[serde(default, skip_serializing_if = "is_default")]
    reactions: [Stance; 2],
    /// Of the record at the start. The chain begins with it.
    origin: Digest,
    /// Where the game went on by file.
    #[serde(default, skip_serializing_if = "is_default")]
    end: Option<Moment>,
    state: State,
    acts: Vec<Arc<ChainedAct>>,
}

/// Where the acts lead, apart from the record. It is saved, so that opening a game runs no rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct State {
    seating: Seating,
    rolls: Rolls,
    /// Who gave each order since the start.
    authors: Vec<PlayerIx>,
    /// Those of a shared side who have ended their orders.
    done: Vec<PlayerIx>,
    asked: Option<(PlayerIx, Favour)>,
}

impl Live {
    fn starting(id: u64, game: &Game) -> Self {
        Self {
            id,
            holder: None,
            start: game.now(),
            reactions: game.stances,
            origin: proof::origin(id, &game.record),
            end: None,
            state: State::default(),
            acts: Vec::new(),
        }
    }

    pub fn seating(&self) -> &Seating {
        &self.state.seating
    }

    pub fn acts(&self) -> &[Arc<ChainedAct>] {
        &self.acts
    }

    /// The chain's digest once so many acts had been carried out. None if it has fewer.
    pub fn digest_after(&self, acts: usize) -> Option<Digest> {
        acts.checked_sub(1).map_or(Some(self.origin), |last| Some(self.acts.get(last)?.digest))
    }

    pub fn digest(&self) -> Digest {
        self.acts.last().map_or(self.origin, |last| last.digest)
    }

    /// Whether the other's chain is this one, or the beginning of it.
    pub fn follows_from(&self, other: &Self) -> bool {
        self.id == other.id && self.digest_after(other.acts.len()) == Some(other.digest())
    }

    /// None for a watcher.
    pub fn own_side(&self) -> Option<Side> {
        self.seating().side_of(self.holder?)
    }

    /// What a player has asked of the other side, which has yet to answer.
    pub fn asked(&self) -> Option<(PlayerIx, Favour)> {
        self.state.asked
    }

    /// Whether the player has ended his orders, and waits for those who share his side.
    pub fn is_done(&self, player: PlayerIx) -> bool {
        self.state.done.contains(&player)
    }

    pub(super) fn bars_undo_of(&self, step: usize) -> bool {
        step < self.start.steps
    }
}

#[doc(hidden)]
impl Game {
    /// None unless it is played live now.
    pub fn live(&self) -> Option<&Live> {
        self.live_spells.last().filter(|live| live.end.is_none())
    }

    fn live_mut(&mut self) -> Option<&mut Live> {
        self.live_spells.last_mut().filter(|live| live.end.is_none())
    }

    /// The latest spell of live play, also if the game has gone on by file since.
    pub fn last_live_spell(&self) -> Option<&Live> {
        self.live_spells.last()
    }

    /// The ids of its spells of live play that later play has left behind.
    pub fn outgrown_spells(&self) -> impl Iterator<Item = u64> {
        let is_outgrown = |live: &&Live| live.end.is_some_and(|end| self.live().is_some() || self.now() > end);
        self.live_spells.iter().filter(is_outgrown).map(|live| live.id)
    }

    /// Where the game last went from live play to play by file, or else its start.
    pub(super) fn end_of_live_proof(&self) -> Moment {
        self.last_live_spell().and_then(|live| live.end).unwrap_or_default()
    }

    /// The seed is forgotten. Nobody has a seat yet.
    pub fn begin_live(&mut self, id: u64) {
        self.dice = DiceSupply::None;
        self.real_dice = [false; 2];
        // The host could start new games until he won the first initiative, so that waits for both sides' dice.
        if self.by_file.take().is_none() && self.record.len() == 1 {
            self.start_again();
        }
        let rolls = self.end_of_live_proof().dice_after(&self.record).count();
        if rolls > 0 {
            let rolls = counted(rolls, "roll");
            self.add_note(None, &format!("Live play begins here. It has no proof of the {rolls} before."));
        }
        self.undone.clear();
        self.seats = Default::default();
        self.live_spells.push(Live::starting(id, self));
        self.hold_live_as(None);
    }

    /// Makes it the copy of the player with this key, or a watcher's if it has no such player.
    pub fn hold_live_as(&mut self, key: Option<PlayerKey>) {
        if let Some(live) = self.live_mut() {
            live.holder = key.and_then(|key| live.seating().player_with(key));
        }
        self.narrate_for_watchers();
        self.revision += 1;
    }

    /// Only a live game has watchers, so no other pays for their log.
    fn narrate_for_watchers(&mut self) {
        let is_told = self.side_narrators.iter().any(|narrator| narrator.viewer == Viewer::Watcher);
        if self.scenario.has_secrets() && !is_told {
            self.side_narrators.push(Narrator::new(&self.scenario, &self.record, Viewer::Watcher));
        }
    }

    /// Closes the chain, which stays as the proof of what was played.
    pub(super) fn end_live(&mut self) {
        if self.is_roll_open() {
            self.add_note(None, UNSETTLED);
        }
        let now = self.now();
        if let Some(live) = self.live_mut() {
            (live.end, live.holder) = (Some(now), None);
        }
    }

    /// Whether the game waits for dice that both sides are bound to, so that one of them may know how they fall.
    fn is_roll_open(&self) -> bool {
        matches!(self.waiting(), Waiting::Dice(_)) && self.live().is_some_and(|live| live.state.rolls.is_pledged())
    }

    /// Takes up the `live` of a saved game, or says what is wrong with it.
    pub(super) fn resume_live(&mut self, spells: Vec<Live>) -> Result<(), &'static str> {
        for (index, live) in spells.iter().enumerate() {
            let mut moments = [live.start].into_iter().chain(live.end);
            if !moments.all(|moment| (1..=self.record.len()).contains(&moment.steps)) {
                return Err("Its record lacks steps that were played live.");
            }
            if live.end.is_none() == (index + 1 < spells.len() || self.by_file.is_some()) {
                return Err("Its spells of live play are out of order.");
            }
            if !live.seating().is_sound() {
                return Err("The names of its players are not plain text.");
            }
        }
        self.live_spells = spells;
        if self.live().is_some() {
            self.narrate_for_watchers();
        }
        Ok(())
    }

    /// Whether the piece is of the holder's side in a live game, but takes its orders from another player.
    pub fn is_teammates(&self, piece: Piece) -> bool {
        self.live().is_some_and(|live| {
            live.own_side() == Some(self.scenario.side_of(piece))
                && live.seating().owner(&self.scenario, piece) != live.holder
        })
    }

    /// Those from whom a live game needs an order, an answer or a share of the dice.
    pub fn awaited_players(&self) -> Vec<PlayerIx> {
        let Some(live) = self.live() else { return Vec::new() };
        match self.waiting() {
            Waiting::Order(side) => live.seating().people_of(side).filter(|&player| !live.is_done(player)).collect(),
            Waiting::Answer(question) if live.seating().computer(question.side).is_some() => Vec::new(),
            Waiting::Answer(question) => {
                live.seating().owner(&self.scenario, question.unit.into()).into_iter().collect()
            }
            Waiting::Dice(_) => live.state.rolls.awaited(),
            Waiting::Over(_) => Vec::new(),
        }
    }

    /// Whether a live game waits for its holder's order or answer.
    pub fn is_holders_move(&self) -> bool {
        let Some(live) = self.live().filter(|live| live.seating().is_full()) else { return false };
        self.waiting().acting().is_some() && live.holder.is_some_and(|holder| self.awaited_players().contains(&holder))
    }
}
