//! Signing an act, and carrying one out.
//!
//! A saved game is checked for the very words of the notes that are made here, so they are part of the format.

use super::act::{Act, ChainedAct, Favour, SignedAct};
use super::keys::Signer;
use super::seating::PlayerIx;
use super::{State, UNSETTLED, proof};
use crate::base::{Refusal, Side, capitalised};
use crate::game::Game;
use crate::game::input_feed::DiceSupply;
use crate::game::waiting::Waiting;
use crate::order::{Order, Stance};
use crate::state::Viewer;
use std::sync::Arc;

#[doc(hidden)]
impl Game {
    /// For the chain as it stands. Somebody who is not yet a player signs as the next to come.
    pub fn sign(&self, signer: &Signer, act: Act) -> Result<SignedAct, Refusal> {
        let live = self.live_or_refusal()?;
        let by = live.seating().player_with(signer.key()).or(live.seating().next_place());
        let by = by.ok_or(Refusal::plain("The game has no room for another."))?;
        Ok(SignedAct { by, signature: signer.sign(proof::to_sign(live, by, &act)), act })
    }

    /// The pledge or the share that this player must send now.
    pub fn dice_due_from(&self, signer: &Signer) -> Option<Act> {
        let live = self.live().filter(|_| !self.is_over())?;
        let player = live.seating().player_with(signer.key())?;
        live.state.rolls.due(live.id, player, signer, matches!(self.waiting(), Waiting::Dice(_)))
    }

    /// The one way into a live game. A refused act changes nothing.
    pub fn take_act(&mut self, signed: &SignedAct) -> Result<Arc<ChainedAct>, Refusal> {
        let SignedAct { by, ref act, signature } = *signed;
        let live = self.live_or_refusal()?;
        let key = match (live.seating().get(by), act) {
            (Some(player), _) => Some(player.key),
            (None, &Act::Admit(key, _)) => Some(key),
            (None, _) => None,
        };
        if !key.is_some_and(|key| key.has_signed(proof::to_sign(live, by, act), signature)) {
            return Err(Refusal::plain("It is not signed by its player for this point of the game."));
        }
        self.judge(by, act)?;
        let (before, mut state) = (live.digest(), live.state.clone());
        self.carry_out(&mut state, by, act)?;
        let chained = Arc::new(ChainedAct { signed: signed.clone(), digest: proof::next_digest(before, signed, self) });
        if let Some(live) = self.live_mut() {
            live.state = state;
            live.acts.push(chained.clone());
        }
        self.revision += 1;
        Ok(chained)
    }

    /// Carries out the acts that a later copy of this live game has. Returns whether the two are now alike.
    pub fn catch_up_with(&mut self, later: &Self) -> bool {
        let Some((own, later)) = self.live().zip(later.live()).filter(|(own, later)| later.follows_from(own)) else {
            return false;
        };
        let known = own.acts.len();
        later.acts[known..].iter().all(|act| self.take_act(&act.signed).is_ok_and(|own| own == *act))
    }

    fn carry_out(&mut self, state: &mut State, by: PlayerIx, act: &Act) -> Result<(), Refusal> {
        let side = state.seating.side_of(by);
        match *act {
            Act::Order(ref line) => self.carry_out_order(state, by, line, false)?,
            Act::JoinedOrder(ref line) => self.carry_out_order(state, by, line, true)?,
            Act::Answer(answer) => {
                self.take_answer(answer)?;
                state.asked = None;
            }
            Act::Reactions(stance) => side.into_iter().for_each(|side| self.change_stance(side, stance)),
            Act::Note(ref text) => self.add_note(side, text),
            Act::Undo => {
                self.take_back()?;
                self.follow_undo(state);
            }
            Act::Ask(favour) => state.asked = Some((by, favour)),
            Act::Consent(agrees) => self.carry_out_consent(state, by, agrees)?,
            Act::Pledge { .. } | Act::Share { .. } => {
                if let Some(dice) = state.rolls.take(act) {
                    self.dice = DiceSupply::Fair(dice);
                    self.go_on(None);
                    self.dice = DiceSupply::None;
                }
            }
            Act::Sit(..)
            | Act::Brigade(..)
            | Act::Host
            | Act::Admit(..)
            | Act::Seat(..)
            | Act::Computer(..)
            | Act::Remove(_) => {
                self.carry_out_seating(state, by, act);
            }
        }
        Ok(())
    }

    fn carry_out_order(&mut self, state: &mut State, by: PlayerIx, line: &str, joins: bool) -> Result<(), Refusal> {
        let mut order = Order::parse(line, &self.scenario)?;
        state.done.retain(|&player| player != by);
        state.asked = None;
        let team: Vec<PlayerIx> =
            self.waiting().acting().into_iter().flat_map(|side| state.seating.people_of(side)).collect();
        if matches!(order, Order::End | Order::NextPhase) && team.len() > 1 {
            state.done.push(by);
            if !team.iter().all(|player| state.done.contains(player)) {
                return Ok(());
            }
            state.done.clear();
            // One player's `end` must not cost the others a phase.
            order = self.seen_by(Viewer::Umpire).situation().phase().end_order.clone();
        }
        let mut undone = self.undone.clone();
        self.take_order(&order, joins && state.authors.last() == Some(&by))?;
        state.authors.push(by);
        // An order that is given again leaves those that were undone after it to be redone.
        if undone.pop().is_some_and(|entry| entry.order.as_deref() == Some(line)) {
            self.undone = undone;
        }
        Ok(())
    }

    fn carry_out_consent(&mut self, state: &mut State, by: PlayerIx, agrees: bool) -> Result<(), Refusal> {
        let Some((asker, favour)) = state.asked.take().filter(|_| agrees) else { return Ok(()) };
        match (favour, self.live().and_then(|live| self.last_order_by(live, asker))) {
            (Favour::Call, _) => {
                self.take_order(&Order::Call, false)?;
                state.authors.push(asker);
            }
            (Favour::TakeBack, Some(first)) => {
                self.take_back_from(first);
                self.undone.clear();
                self.follow_undo(state);
                let [asker, by] = [asker, by].map(|player| state.seating.name(player));
                self.add_note(None, &format!("{asker} took back an order, with the consent of {by}."));
            }
            (Favour::TakeBack, None) => {}
        }
        Ok(())
    }

    fn follow_undo(&self, state: &mut State) {
        let start = self.live().map_or(0, |live| live.start.steps);
        state.authors.truncate(self.record.len().saturating_sub(start));
        state.done.clear();
        state.asked = None;
    }

    /// The log tells of every change of a seat, so that nobody can take over a side unseen.
    fn carry_out_seating(&mut self, state: &mut State, by: PlayerIx, act: &Act) {
        let scenario = self.scenario.clone();
        let seating = &mut state.seating;
        let plays = |name: &str, side: Side| format!("{name} plays {}.", scenario[side].name);
        let mut stance = None;
        let words = match *act {
            Act::Admit(key, ref name) => {
                if seating.get(by).is_none() {
                    seating.host = by;
                }
                seating.admit(key, name);
                None
            }
            Act::Sit(side, own_stance) => {
                seating.seat(&scenario, by, Some(side));
                stance = Some((side, own_stance));
                Some(plays(seating.name(by), side))
            }
            Act::Seat(player, side) => {
                seating.seat(&scenario, player, side);
                let name = seating.name(player);
                Some(side.map_or(format!("{name} has no seat now."), |side| plays(name, side)))
            }
            Act::Computer(side, ref level) => {
                seating.computers[side].clone_from(level);
                stance = Some((side, Stance::Auto));
                Some(level.as_ref().map_or(format!("The computer leaves {}.", scenario[side].name), |level| {
                    plays(&format!("The computer ({})", capitalised(level)), side)
                }))
            }
            Act::Remove(player) => {
                seating.remove(&scenario, player);
                Some(format!("{} has been removed from the game.", seating.name(player)))
            }
            Act::Brigade(commander, player) => {
                seating.brigades.insert(commander, player);
                None
            }
            Act::Host => {
                seating.host = by;
                None
            }
            Act::Order(_)
            | Act::JoinedOrder(_)
            | Act::Answer(_)
            | Act::Reactions(_)
            | Act::Note(_)
            | Act::Undo
            | Act::Ask(_)
            | Act::Consent(_)
            | Act::Pledge { .. }
            | Act::Share { .. } => return,
        };
        if let Some(words) = words {
            (state.done, state.asked) = (Vec::new(), None);
            self.add_note(None, &words);
        }
        if state.rolls.set_makers(state.seating.dice_makers()) && self.is_roll_open() {
            self.add_note(None, UNSETTLED);
        }
        if let Some((side, stance)) = stance {
            self.change_stance(side, stance);
        }
    }
}
