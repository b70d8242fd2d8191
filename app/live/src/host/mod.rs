//! The end that invites the others, and puts everybody's acts in one order.

mod door;
mod guests;

use crate::allowance::Allowance;
use crate::end::{Command, End, Event, Happening, LinkId, Output, State, Status};
use crate::own_part::{OwnPart, PATIENCE_FOR_A_COPY, is_about_seats, length_of};
use crate::parcel::Parcel;
use crate::wire::{Frame, Message, Standing, TurnedAway, Version};
use rules::{
    Act, Digest, Game, PlayerIx, PlayerKey, Refusal, Seating, Side, SignedAct, Signer, plain_name, plain_text,
};
use std::collections::BTreeMap;
use std::time::Duration;

const PATIENCE_FOR_A_HELLO: Duration = Duration::from_secs(30);

/// What becomes of somebody new who has an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// He waits at the door for [`Command::Admit`].
    Ask,
    /// He comes in, and the other side is freed for him if none of its players is here.
    AtOnce,
}

pub struct Host {
    own: OwnPart,
    game: Game,
    scenario: Digest,
    me: PlayerIx,
    /// Whom the chain named as its host when this end began.
    former_host: PlayerIx,
    admission: Admission,
    invitations: Vec<door::Issued>,
    links: BTreeMap<LinkId, Link>,
    /// Players whose copies may have gone further than this one. Nothing is played until they have been heard.
    unheard: Vec<PlayerIx>,
    /// Players whose copies differ. Nothing is played while they have seats.
    at_odds: Vec<PlayerIx>,
    saw_end: Vec<PlayerIx>,
    /// The last `Company` that was sent.
    company: Option<Message>,
}

struct Link {
    key: PlayerKey,
    allowance: Allowance,
    /// When it reached its stage.
    since: Duration,
    stage: Stage,
}

enum Stage {
    Opened,
    /// His version is known.
    Greeted,
    /// He has been asked for the acts that this end lacks.
    Ahead(PlayerIx),
    AtDoor(String),
    /// A proposal for an earlier place in the chain than `next_at` can only be an old one.
    In {
        player: PlayerIx,
        next_at: usize,
    },
    Comparing(PlayerIx, Parcel),
}

impl Host {
    /// `game` is live. If the signer has no part in it, he joins it and takes over the `side`.
    pub fn new(
        game: Game,
        signer: Signer,
        name: &str,
        side: Option<Side>,
        admission: Admission,
    ) -> Result<Self, Refusal> {
        let key = signer.key();
        let mut host = Self {
            own: OwnPart::new(signer),
            scenario: Standing::digest_of_scenario(&game),
            game,
            me: PlayerIx::default(),
            former_host: PlayerIx::default(),
            admission,
            invitations: Vec::new(),
            links: BTreeMap::new(),
            unheard: Vec::new(),
            at_odds: Vec::new(),
            saw_end: Vec::new(),
            company: None,
        };
        if host.game.live().and_then(|live| live.seating().player_with(key)).is_none() {
            host.join_own_game(name, side)?;
        }
        host.game.hold_live_as(Some(key));
        host.me = host.seating().player_with(key).unwrap_or_default();
        host.game.judge(host.me, &Act::Host)?;
        host.former_host = host.seating().host;
        host.unheard = host.seated_guests().collect();
        // Whoever starts this end takes the game as it now stands.
        host.own.outputs.clear();
        Ok(host)
    }

    fn join_own_game(&mut self, name: &str, side: Option<Side>) -> Result<(), Refusal> {
        let (key, holder) = (self.own.signer.key(), self.game.live().and_then(|live| live.holder));
        self.commit_own(Act::Admit(key, plain_name(name)))?;
        let Some(side) = side else { return Ok(()) };
        if self.seating().computer(side).is_some() {
            self.commit_own(Act::Computer(side, None))?;
        }
        let replaced = self.seating().people_of(side).min_by_key(|&player| Some(player) != holder);
        if let Some(player) = replaced {
            self.commit_own(Act::Seat(player, None))?;
        }
        self.commit_own(Act::Seat(self.seating().host, Some(side)))
    }

    fn seating(&self) -> &Seating {
        self.game.live().expect("a host's game is live").seating()
    }

    fn seated_guests(&self) -> impl Iterator<Item = PlayerIx> {
        let seated = self.seating().players().filter(|&(index, player)| index != self.me && player.side.is_some());
        seated.map(|(index, _)| index)
    }

    fn guests_in(&self) -> Vec<(LinkId, PlayerIx)> {
        let player = |link: &Link| if let Stage::In { player, .. } = link.stage { Some(player) } else { None };
        self.links.iter().filter_map(|(&id, link)| Some((id, player(link)?))).collect()
    }

    fn present(&self) -> Vec<PlayerIx> {
        [self.me].into_iter().chain(self.guests_in().into_iter().map(|(_, player)| player)).collect()
    }

    fn is_held(&self) -> bool {
        !self.unheard.is_empty() || !self.at_odds.is_empty()
    }

    fn broadcast(&mut self, message: &Message, except: Option<LinkId>) {
        for (link, _) in self.guests_in().into_iter().filter(|&(link, _)| Some(link) != except) {
            self.own.send(link, message.clone());
        }
    }

    fn commit(&mut self, signed: &SignedAct) -> Result<(), Refusal> {
        let from = length_of(&self.game);
        let act = self.game.take_act(signed)?;
        self.own.follow(&self.game, &act);
        // Only a player whom the host knows of can give back acts that a power cut has cost him.
        if is_about_seats(&signed.act) {
            self.own.outputs.push(Output::Sync);
        }
        self.broadcast(&Message::Acts { from, acts: vec![act] }, None);
        if signed.act.is_for_host() {
            let seated: Vec<PlayerIx> = self.seated_guests().collect();
            self.unheard.retain(|player| seated.contains(player));
            self.at_odds.retain(|player| seated.contains(player));
            for (link, player) in self.guests_in() {
                if !self.seating().is_member(player) {
                    self.turn_away(link, TurnedAway::Removed);
                }
            }
        }
        Ok(())
    }

    fn commit_own(&mut self, act: Act) -> Result<(), Refusal> {
        let signed = self.game.sign(&self.own.signer, act)?;
        self.commit(&signed)
    }

    /// It is put off as long as it can be, since any act would clash with those of a copy that has gone further.
    fn become_host(&mut self) {
        if self.seating().host != self.me {
            self.commit_own(Act::Host).ok();
        }
    }

    fn obey(&mut self, command: Command) {
        let said = match command {
            Command::Act { ticket, seen, act } => return self.own.wish(ticket, seen, act),
            Command::Invite(token) => return self.invitations.push(door::Issued::new(token, self.own.now)),
            Command::Admit(link, admits) => return self.answer_door(link, admits),
            Command::Leave => {
                self.broadcast(&Message::Left(self.me), None);
                return self.links.keys().copied().collect::<Vec<_>>().into_iter().for_each(|link| self.close(link));
            }
            Command::Chat(text) => Message::Chat(self.me, plain_text(&text)),
            Command::Point(hex) => Message::Point(self.me, hex),
        };
        if self.own.show_own(&said) {
            self.broadcast(&said, None);
        }
    }

    fn close(&mut self, id: LinkId) {
        let Some(link) = self.links.remove(&id) else { return };
        self.own.outputs.push(Output::Close(id));
        if let Stage::Comparing(player, _) = link.stage {
            self.report_difference(player, None);
        }
    }

    fn close_the_slow(&mut self) {
        let is_slow = |link: &Link| match link.stage {
            Stage::Opened | Stage::Greeted | Stage::Ahead(_) => self.own.now > link.since + PATIENCE_FOR_A_HELLO,
            Stage::Comparing(..) => self.own.now > link.since + PATIENCE_FOR_A_COPY,
            Stage::AtDoor(_) | Stage::In { .. } => false,
        };
        let mut slow: Vec<LinkId> = self.links.iter().filter(|(_, link)| is_slow(link)).map(|(&id, _)| id).collect();
        let (present, is_held) = (self.present(), self.is_held());
        let withholders = self.own.withholders(&self.game, &present, is_held);
        slow.extend(self.guests_in().into_iter().filter(|(_, player)| withholders.contains(player)).map(|(id, _)| id));
        slow.into_iter().for_each(|link| self.close(link));
    }

    fn play_own_part(&mut self) {
        if self.own.has_wish_for_host() || !self.is_held() && !self.game.is_over() {
            self.become_host();
        }
        loop {
            let is_held = self.is_held();
            let Some(act) = self.own.next_act(&self.game, is_held) else { break };
            if let Err(refusal) = self.commit_own(act) {
                // It was judged sound, unless it is a share that a damaged secret has made.
                self.at_odds.push(self.me);
                self.own.tell(Happening::Stopped(format!("Your own program cannot go on. {refusal}")));
                break;
            }
        }
    }

    fn tell_company(&mut self) {
        let company = Message::Company { present: self.present(), is_held: self.is_held() };
        if self.company.as_ref() != Some(&company) {
            self.broadcast(&company, None);
            self.company = Some(company);
        }
    }
}

impl End for Host {
    fn handle(&mut self, event: Event, now: Duration) -> Vec<Output> {
        self.own.now = now;
        match event {
            Event::Opened(id, key) => {
                self.links.insert(id, Link { key, allowance: Allowance::OF_A_GUEST, since: now, stage: Stage::Opened });
                self.own.send(id, Frame::Version(Version::own()));
            }
            Event::Frame(link, bytes) => self.receive(link, &bytes),
            Event::Closed(link) => self.close(link),
            Event::Command(command) => self.obey(command),
            Event::Tick => self.close_the_slow(),
        }
        self.play_own_part();
        self.tell_company();
        let status = self.status();
        self.own.finish(status)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn status(&self) -> Status {
        let caller = |(&id, link): (&LinkId, &Link)| match &link.stage {
            Stage::AtDoor(name) => Some((id, name.clone())),
            _ => None,
        };
        Status {
            state: match self.is_held() {
                _ if !self.at_odds.is_empty() => State::Stopped,
                true => State::Held,
                false => State::Playing,
            },
            present: self.present(),
            at_door: self.links.iter().filter_map(caller).collect(),
            is_end_known: self.game.is_over() && self.seated_guests().all(|player| self.saw_end.contains(&player)),
        }
    }
}
