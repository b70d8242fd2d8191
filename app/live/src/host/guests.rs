//! What the host takes from a guest, and for what he drops one.

use super::{Host, Stage};
use crate::end::LinkId;
use crate::own_part::{difference, is_about_seats, length_of, name_in, reason_of};
use crate::parcel::Parcel;
use crate::wire::{Frame, Message, OUT_OF_PLACE, TurnedAway};
use rules::{Game, PlayerIx, SignedAct};

impl Host {
    pub(super) fn receive(&mut self, link: LinkId, bytes: &[u8]) {
        let Some(key) = self.links.get(&link).map(|link| link.key) else { return };
        let Err(fault) = Frame::read(bytes).map_err(str::to_owned).and_then(|frame| self.take_frame(link, frame))
        else {
            return;
        };
        // A stranger is not worth a notice, or anybody who had the host's key could fill his screen.
        if let Some(player) = self.seating().player_with(key).filter(|&player| self.seating().is_member(player)) {
            self.own.notify(format!("{} has been dropped: his program {fault}.", name_in(&self.game, player)));
        }
        self.turn_away(link, TurnedAway::Dropped(format!("Your program {fault}.")));
    }

    /// A fault is worded to follow the sender's name.
    fn take_frame(&mut self, id: LinkId, frame: Frame) -> Result<(), String> {
        let (length, own_key) = (length_of(&self.game), self.own.signer.key());
        let Some(link) = self.links.get_mut(&id) else { return Ok(()) };
        let cost = match (&frame, &link.stage) {
            (Frame::Message(Message::Acts { from, acts }), Stage::Ahead(_))
                if from.saturating_add(acts.len()) > length =>
            {
                0
            }
            (Frame::Message(Message::Acts { .. }), _) => 1,
            (Frame::Message(message), _) => message.cost(),
            _ => 0,
        };
        if !link.allowance.spend(cost, self.own.now) {
            return Err("sent too much, too fast".to_owned());
        }
        let key = link.key;
        match (frame, &mut link.stage) {
            (Frame::Version(version), Stage::Opened) => match version.check("A guest's") {
                Ok(()) => self.set_stage(id, Stage::Greeted),
                Err(words) => {
                    self.own.notify(words);
                    self.close(id);
                }
            },
            (Frame::Message(Message::Hello { token, name, copy }), Stage::Greeted | Stage::Ahead(_)) => {
                self.greet(id, key, token, name, copy);
            }
            (Frame::Message(Message::Acts { from, acts }), &mut Stage::Ahead(player)) => {
                self.take_missed_acts(id, player, from, &acts);
            }
            (Frame::Message(Message::Differs), &mut (Stage::Ahead(player) | Stage::In { player, .. })) => {
                self.compare_copies(id, player);
            }
            (Frame::Message(Message::Propose { at, act }), Stage::In { player, next_at }) => {
                let (player, is_old) = (*player, at < *next_at);
                *next_at = at.saturating_add(1);
                if is_old {
                    return Err("sent an old message again".to_owned());
                }
                self.take_proposal(player, at, &act)?;
            }
            (Frame::Message(message), &mut Stage::In { player, .. }) => self.take_word(id, player, &message)?,
            (Frame::Part { bytes, is_last }, Stage::Comparing(player, parcel)) => {
                let player = *player;
                if let Some(theirs) = parcel.add(&bytes, is_last, own_key)? {
                    self.report_difference(player, Some(&theirs));
                    self.set_stage(id, Stage::Opened);
                    self.close(id);
                }
            }
            // They were on their way when the difference was found.
            (Frame::Message(_), Stage::Comparing(..)) => {}
            _ => return Err(OUT_OF_PLACE.to_owned()),
        }
        Ok(())
    }

    fn take_word(&mut self, link: LinkId, sender: PlayerIx, message: &Message) -> Result<(), &'static str> {
        message.check_hex(&self.game)?;
        match *message {
            Message::SawEnd if self.saw_end.contains(&sender) => {}
            Message::SawEnd => self.saw_end.push(sender),
            Message::Chat(player, _) | Message::Point(player, _) | Message::Left(player) if player == sender => {
                self.own.show(message);
                self.broadcast(message, Some(link));
                if matches!(message, Message::Left(_)) {
                    self.close(link);
                }
            }
            _ => return Err(OUT_OF_PLACE),
        }
        Ok(())
    }

    /// The guest judged it by the same rules, so one that is refused at the same point of the chain is no slip.
    fn take_proposal(&mut self, player: PlayerIx, at: usize, signed: &SignedAct) -> Result<(), String> {
        let length = length_of(&self.game);
        if signed.by != player || signed.act.is_for_host() {
            return Err("acted for a seat that is not his".to_owned());
        }
        if at > length {
            return Err(OUT_OF_PLACE.to_owned());
        }
        if self.is_held() && !is_about_seats(&signed.act) {
            return Ok(());
        }
        if at == length {
            let refused = |reason: String| format!("sent an act that is not allowed{reason}");
            return self.commit(signed).map_err(|refusal| refused(reason_of(&self.game, &refusal)));
        }
        // Another act came first. He will see that, and propose his own again if it still makes sense.
        if signed.act.is_for_dice() {
            self.commit(signed).ok();
        }
        Ok(())
    }

    pub(super) fn compare_copies(&mut self, link: LinkId, player: PlayerIx) {
        self.set_stage(link, Stage::Comparing(player, Parcel::default()));
        if self.seating().side_of(player).is_some() && !self.at_odds.contains(&player) {
            self.at_odds.push(player);
        }
        self.own.send(link, Message::Differs);
        self.own.send_game(link, &self.game);
    }

    pub(super) fn report_difference(&mut self, player: PlayerIx, theirs: Option<&Game>) {
        let name = name_in(&self.game, player);
        if self.at_odds.contains(&player) {
            self.own.outputs.push(difference(&self.game, theirs, &name, ""));
        } else {
            self.own.notify(format!("{name} has stopped watching, since his copy of the game differs."));
        }
    }
}
