//! Letting somebody in, and bringing his copy and the host's into step.

use super::{Admission, Host, Stage};
use crate::end::LinkId;
use crate::invitation::Token;
use crate::own_part::length_of;
use crate::wire::{Message, Standing, TurnedAway};
use rules::{Act, ChainedAct, PlayerIx, PlayerKey};
use std::sync::Arc;
use std::time::Duration;

/// That of an invitation by which nobody has come.
const LIFE: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Issued {
    token: Token,
    at: Duration,
    used_by: Option<PlayerKey>,
    is_refused: bool,
}

impl Issued {
    pub fn new(token: Token, at: Duration) -> Self {
        Self { token, at, used_by: None, is_refused: false }
    }
}

impl Host {
    pub(super) fn turn_away(&mut self, link: LinkId, why: TurnedAway) {
        self.own.send(link, Message::TurnedAway(why));
        self.close(link);
    }

    pub(super) fn set_stage(&mut self, link: LinkId, stage: Stage) {
        if let Some(link) = self.links.get_mut(&link) {
            (link.stage, link.since) = (stage, self.own.now);
        }
    }

    /// A player is known by his key, so he needs no invitation to come back but to find the host.
    pub(super) fn greet(&mut self, link: LinkId, key: PlayerKey, token: Token, name: String, copy: Option<Standing>) {
        let older = self.links.iter().filter(|&(&id, other)| id != link && other.key == key);
        older.map(|(&id, _)| id).collect::<Vec<_>>().into_iter().for_each(|older| self.close(older));
        match self.seating().player_with(key) {
            Some(player) if player == self.me => self.turn_away(link, TurnedAway::UsedUp),
            Some(player) if self.seating().is_member(player) => self.bring_in(link, player, copy),
            Some(_) => self.turn_away(link, TurnedAway::Removed),
            None => match self.use_invitation(key, token) {
                Err(why) => self.turn_away(link, why),
                Ok(()) => {
                    self.own.send(link, Message::Wait);
                    self.set_stage(link, Stage::AtDoor(name));
                    if self.admission == Admission::AtOnce {
                        self.answer_door(link, true);
                    }
                }
            },
        }
    }

    fn use_invitation(&mut self, key: PlayerKey, token: Token) -> Result<(), TurnedAway> {
        let now = self.own.now;
        let issued = self.invitations.iter_mut().find(|issued| issued.token == token).ok_or(TurnedAway::Stale)?;
        match issued.used_by {
            None if now > issued.at + LIFE => Err(TurnedAway::Stale),
            Some(user) if user != key => Err(TurnedAway::UsedUp),
            _ if issued.is_refused => Err(TurnedAway::Refused),
            _ => {
                issued.used_by = Some(key);
                Ok(())
            }
        }
    }

    pub(super) fn answer_door(&mut self, id: LinkId, admits: bool) {
        let Some((key, Stage::AtDoor(name))) = self.links.get(&id).map(|link| (link.key, &link.stage)) else { return };
        let admit = Act::Admit(key, name.clone());
        if !admits {
            self.invitations.iter_mut().for_each(|issued| issued.is_refused |= issued.used_by == Some(key));
            return self.turn_away(id, TurnedAway::Refused);
        }
        self.become_host();
        let Some(player) = self.commit_own(admit).ok().and_then(|()| self.seating().player_with(key)) else {
            return self.turn_away(id, TurnedAway::Full);
        };
        if self.admission == Admission::AtOnce {
            self.free_the_other_side();
        }
        self.bring_in(id, player, None);
    }

    fn free_the_other_side(&mut self) {
        let Some(own) = self.seating().side_of(self.me) else { return };
        let (players, present): (Vec<PlayerIx>, _) = (self.seating().people_of(own.enemy()).collect(), self.present());
        if !players.iter().any(|player| present.contains(player)) {
            players.into_iter().for_each(|player| _ = self.commit_own(Act::Seat(player, None)));
        }
    }

    fn bring_in(&mut self, link: LinkId, player: PlayerIx, copy: Option<Standing>) {
        let Some(own) = Standing::of(&self.game, self.scenario) else { return };
        let is_watcher = self.seating().side_of(player).is_none();
        match copy {
            Some(copy) if copy.scenario == own.scenario && copy.leads_to(&self.game) => {
                Message::with_acts_of(&self.game, copy.acts).for_each(|acts| self.own.send(link, acts));
            }
            Some(copy) if copy.scenario == own.scenario && copy.acts > own.acts && !is_watcher => {
                self.set_stage(link, Stage::Ahead(player));
                return self.own.send(link, Message::Behind(own));
            }
            Some(_) if !is_watcher => return self.compare_copies(link, player),
            // A watcher has nothing of his own to lose.
            _ => self.own.send_game(link, &self.game),
        }
        self.set_stage(link, Stage::In { player, next_at: own.acts });
        self.unheard.retain(|&unheard| unheard != player);
        self.company = None;
        self.tell_company();
        self.own.send(link, Message::Welcome);
    }

    /// Their signatures show that the guest has not made them up. He says hello again when he has sent them.
    pub(super) fn take_missed_acts(&mut self, link: LinkId, player: PlayerIx, from: usize, acts: &[Arc<ChainedAct>]) {
        self.set_stage(link, Stage::Ahead(player));
        for act in acts.iter().skip(length_of(&self.game).saturating_sub(from)) {
            // Anybody can sign himself host, and a guest must not change the seats by that.
            let signed = &act.signed;
            let is_rightful = !signed.act.is_for_host()
                || !self.unheard.is_empty() && (signed.act == Act::Host || signed.by == self.former_host);
            let is_alike = |host: &Self| host.game.live().is_some_and(|live| live.digest() == act.digest);
            if !is_rightful || self.commit(signed).is_err() || !is_alike(self) {
                return self.compare_copies(link, player);
            }
        }
    }
}
