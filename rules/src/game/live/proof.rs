//! The chained digest of a live game, and the check that its acts give its record.
//!
//! Saved games hold these digests, so what goes into them is part of the format.

use super::act::{Act, SignedAct};
use super::seating::PlayerIx;
use super::{Live, UNSETTLED};
use crate::game::Game;
use crate::game::bad_game::BadGame;
use crate::game::fair_dice::Digest;
use crate::game::input_feed::DiceSupply;
use crate::game::record::{Entry, Note, Record};
use serde::Serialize;
use std::sync::Arc;

fn digest_of(purpose: &str, before: Digest, what: &impl Serialize) -> Digest {
    Digest::of(purpose, &[&before.0, &serde_json::to_vec(what).expect("records and acts have only plain keys")])
}

/// Without its notes, which no rule reads.
fn as_played(entry: &Entry) -> impl Serialize {
    (&entry.order, entry.joins_previous, entry.reactions, &entry.inputs, &entry.events)
}

pub(super) fn origin(id: u64, record: &Record) -> Digest {
    let first = Digest::of("linstock live", &[&id.to_le_bytes()]);
    record.iter().fold(first, |before, entry| digest_of("linstock entry", before, &as_played(entry)))
}

/// It ties the act to its place in the chain, so that it cannot be used again.
pub(super) fn to_sign(live: &Live, by: PlayerIx, act: &Act) -> Digest {
    digest_of("linstock act", if act.is_for_dice() { live.origin } else { live.digest() }, &(by, act))
}

/// `game` has just carried the act out.
pub(super) fn next_digest(before: Digest, signed: &SignedAct, game: &Game) -> Digest {
    let last = game.record.last().map(|entry| as_played(entry));
    digest_of("linstock chain", before, &(signed.by, &signed.act, game.record.len(), last, game.stances))
}

/// Whether the entry has all these notes, in their order. It may have others, from before or after live play.
fn has_notes(entry: &Entry, notes: &[Note]) -> bool {
    let mut own = entry.notes.iter();
    notes.iter().all(|note| own.any(|own| own.side == note.side && own.text == note.text))
}

#[doc(hidden)]
impl Game {
    /// How many steps have run to their end.
    pub fn finished_steps(&self) -> usize {
        self.finished().len()
    }

    /// Of the first so many steps. None if fewer have run to their end.
    pub fn digest_of_steps(&self, steps: usize) -> Option<Digest> {
        self.finished().get(..steps).map(|record| origin(0, record))
    }

    /// The first step that the two copies do not have alike, or else the last.
    pub fn first_step_to_differ(&self, other: &Self) -> usize {
        let digest = |entry: &Entry| digest_of("", Digest([0; 32]), &as_played(entry));
        let alike = self.record.iter().zip(&other.record).take_while(|(own, other)| digest(own) == digest(other));
        alike.count().min(self.record.len().max(other.record.len()) - 1)
    }

    /// Plays one of this game's spells again from its acts: every signature, right, share of the dice and digest.
    pub fn verify_spell(&self, live: &Live) -> Result<(), BadGame> {
        let differs = |step: usize, what: &str| {
            let step = step.min(self.record.len() - 1);
            BadGame::differs(step, &self.record[step], what.to_owned())
        };
        let start = live.start.steps - 1;
        let was_paused = self.record[start].inputs.len() > live.start.inputs || start >= self.finished().len();
        let mut finished = self.record[..start + usize::from(!was_paused)].to_vec();
        // The acts make their notes again.
        if let Some(last) = finished.last_mut() {
            Arc::make_mut(last).notes.clear();
        }
        let mut replay = Self::after(self.scenario.clone(), finished, DiceSupply::None, [false; 2]);
        if was_paused {
            let mut open = Entry::clone(&self.record[start]);
            open.inputs.truncate(live.start.inputs);
            open.notes.clear();
            replay.repeat(open).map_err(|refusal| differs(start, &refusal.to_string()))?;
        }
        replay.stances = live.reactions;
        let fresh = Live::starting(live.id, &replay);
        if fresh.origin != live.origin {
            return Err(differs(start, "the record up to it is not the one from which live play began."));
        }
        replay.live_spells.push(fresh);
        for act in &live.acts {
            let step = replay.record.len() - usize::from(!act.signed.act.is_order());
            match replay.take_act(&act.signed) {
                Ok(again) if again == *act => {}
                Ok(_) => return Err(differs(step, "it does not give the digest that the players agreed on.")),
                Err(refusal) => return Err(differs(step, &format!("its proof does not hold. {refusal}"))),
            }
        }
        let end = live.end.unwrap_or(self.now());
        if let Some(step) = replay.first_difference(self, replay.now()) {
            return Err(differs(step, "it is not what the players' signed orders and shares of the dice give."));
        }
        if replay.now() != end {
            return Err(differs(replay.record.len(), "it has play that no player signed."));
        }
        let is_marked = self.record[end.steps - 1].notes.iter().any(|note| note.text == UNSETTLED);
        if live.end.is_some() && replay.is_roll_open() && !is_marked {
            return Err(differs(end.steps - 1, "a roll in it was left unsettled in live play, and is not marked."));
        }
        let mut steps = self.record.iter().zip(&replay.record);
        if let Some(step) = steps.position(|(own, again)| !has_notes(own, &again.notes)) {
            return Err(differs(step, "a note that live play made in it has been changed or removed."));
        }
        let is_alike = replay.live().is_some_and(|again| again.state == live.state);
        if !is_alike || live.end.is_none() && replay.stances != self.stances {
            return Err(BadGame::Damaged(
                "Its seats, pledges or reactions are not those that its acts give.".to_owned(),
            ));
        }
        Ok(())
    }
}
