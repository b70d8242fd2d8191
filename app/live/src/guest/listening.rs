//! What a guest takes from the host, and for what he drops him.

use super::{Guest, Stage};
use crate::end::{End, Output};
use crate::own_part::{late_host, length_of, name_in, reason_of};
use crate::wire::{Frame, Message, OUT_OF_PLACE};
use rules::{ChainedAct, Game, plain_text};
use std::sync::Arc;

/// Whoever has had a seat or made dice must not be taken back, since the host knows the shares that he has shown.
fn may_replace(own: &Game, sent: &Game) -> bool {
    let Some((own_chain, sent_chain)) = own.live().zip(sent.live()) else { return false };
    let Some(me) = own_chain.holder else { return true };
    let has_sat = own_chain.seating().get(me).is_some_and(|player| player.has_played.is_some());
    let has_made_dice = own_chain.acts().iter().any(|act| act.signed.by == me && act.signed.act.is_for_dice());
    let loses_nothing = sent_chain.follows_from(own_chain) || !has_sat && !has_made_dice;
    own_chain.own_side().is_none() && loses_nothing || late_host(own, sent) == Some(me)
}

/// It is no refusal, since a game that was begun under older rules must stay playable.
fn warning_of_past(game: &Game) -> Option<String> {
    let fault = game.verify().err()?;
    // The fault quotes the umpire's log.
    let detail = if game.scenario().has_secrets() { String::new() } else { format!(" {fault}") };
    Some(plain_text(&format!(
        "What was played before this game went live is not by the rules. It has been edited, or was played with an \
         older Linstock.{detail}"
    )))
}

impl Guest {
    fn compare_copies(&mut self, cause: String) {
        self.set_stage(Stage::Comparing { cause, since: self.own.now });
        self.send(Message::Differs);
        if let (Some(link), Some((game, _))) = (&self.link, &self.copy) {
            self.own.send_game(link.id, game);
        }
    }

    /// A fault is worded to follow the sender's name.
    pub(super) fn take_frame(&mut self, frame: Frame) -> Result<(), String> {
        let Some(link) = &mut self.link else { return Ok(()) };
        let cost = match &frame {
            Frame::Message(Message::Acts { .. }) if link.stage == Stage::Greeted => 0,
            Frame::Message(message) => message.cost(),
            _ => 0,
        };
        if !link.allowance.spend(cost, self.own.now) {
            return Err("sent too much, too fast".to_owned());
        }
        match (frame, link.stage.clone()) {
            (Frame::Version(version), Stage::Opened) => match version.check("The host's") {
                Ok(()) => link.stage = Stage::Greeted,
                Err(words) => self.stop(words),
            },
            (Frame::Part { bytes, is_last }, stage @ (Stage::Greeted | Stage::AtDoor | Stage::Comparing { .. })) => {
                match link.parcel.add(&bytes, is_last, self.own.signer.key())? {
                    Some(theirs) if matches!(stage, Stage::Comparing { .. }) => self.close(Some(&theirs)),
                    Some(game) => self.take_game(game)?,
                    None => {}
                }
            }
            (Frame::Message(_), Stage::Comparing { .. }) => {}
            (Frame::Message(message), stage @ (Stage::Greeted | Stage::AtDoor | Stage::In)) => {
                self.take_message(message, stage == Stage::In)?;
            }
            _ => return Err(OUT_OF_PLACE.to_owned()),
        }
        Ok(())
    }

    fn take_message(&mut self, message: Message, is_in: bool) -> Result<(), &'static str> {
        self.game().map_or(Ok(()), |game| message.check_hex(game))?;
        match (message, &self.copy) {
            (Message::TurnedAway(why), _) => self.stop(why.to_string()),
            (Message::Wait, _) if !is_in => self.set_stage(Stage::AtDoor),
            (Message::Welcome, Some(_)) if !is_in => self.set_stage(Stage::In),
            (Message::Differs, Some(_)) => self.compare_copies(String::new()),
            (Message::Behind(host), Some((game, _))) if !is_in && host.leads_to(game) => {
                let missed: Vec<Message> = Message::with_acts_of(game, host.acts).collect();
                let is_repeated =
                    self.link.as_mut().is_some_and(|link| std::mem::replace(&mut link.has_sent_missed_acts, true));
                if missed.is_empty() || is_repeated {
                    return Err(OUT_OF_PLACE);
                }
                missed.into_iter().for_each(|acts| self.send(acts));
                self.say_hello();
            }
            (Message::Behind(_), Some(_)) if !is_in => self.compare_copies(String::new()),
            (Message::Acts { from, .. }, Some((game, _))) if from < length_of(game) => {
                return Err("sent an old message again");
            }
            (Message::Acts { from, acts }, Some((game, _))) if from == length_of(game) => {
                if let Err(cause) = acts.iter().try_for_each(|act| self.take_act(act)) {
                    self.compare_copies(cause);
                }
            }
            (Message::Company { present, is_held }, _) if present.len() <= rules::MOST_PLAYERS => {
                if let Some(link) = &mut self.link {
                    (link.present, link.is_held) = (present, is_held);
                }
            }
            (word @ (Message::Chat(..) | Message::Point(..) | Message::Left(_)), _) if is_in => self.own.show(&word),
            _ => return Err(OUT_OF_PLACE),
        }
        Ok(())
    }

    fn take_game(&mut self, game: Game) -> Result<(), String> {
        if self.game().is_some_and(|own| !may_replace(own, &game)) {
            self.compare_copies(String::new());
            self.close(Some(&game));
            return Ok(());
        }
        let live = game.live().filter(|live| live.id == self.invitation.game && live.holder.is_some());
        let live = live.ok_or("sent another game than the invitation's")?;
        game.verify_spell(live)
            .map_err(|_| "sent a game whose orders and dice are not those that its players signed")?;
        self.own.outputs.push(Output::KeepGame(Box::new(game.clone())));
        let warning = warning_of_past(&game);
        self.hold(game);
        if let Some(words) = warning {
            self.own.notify(words);
        }
        Ok(())
    }

    /// The error is a sentence that says how the copies differ.
    fn take_act(&mut self, act: &Arc<ChainedAct>) -> Result<(), String> {
        let Some((game, _)) = &mut self.copy else { return Ok(()) };
        match game.take_act(&act.signed) {
            Ok(own) => {
                self.own.follow(game, &own);
                if own == *act { Ok(()) } else { Err(" The host has another outcome, or another die.".to_owned()) }
            }
            Err(refusal) => {
                let (name, reason) = (name_in(game, act.signed.by), reason_of(game, &refusal));
                Err(format!(" The host has taken an act in the name of {name} that is not allowed{reason}."))
            }
        }
    }
}
