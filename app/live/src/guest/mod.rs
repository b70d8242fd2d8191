//! The end that joins. It trusts the host only to put acts in order, and checks every one.

mod listening;

use crate::allowance::Allowance;
use crate::end::{Command, End, Event, Happening, LinkId, Output, State, Status};
use crate::invitation::Invitation;
use crate::own_part::{OwnPart, PATIENCE_FOR_A_COPY, difference, length_of};
use crate::parcel::Parcel;
use crate::wire::{Frame, Message, Standing, Version};
use rules::{Digest, Game, PlayerIx, Signer, plain_name, plain_text};
use std::time::Duration;

pub struct Guest {
    own: OwnPart,
    invitation: Invitation,
    name: String,
    /// With the digest of its scenario.
    copy: Option<(Game, Digest)>,
    link: Option<Link>,
    is_stopped: bool,
}

struct Link {
    id: LinkId,
    allowance: Allowance,
    stage: Stage,
    parcel: Parcel,
    present: Vec<PlayerIx>,
    is_held: bool,
    /// The length of the chain at the last proposal. There is at most one for each.
    proposed_at: Option<usize>,
    has_told_of_end: bool,
    /// A host who is behind is sent what he lacks only once, or he could fill this end's memory by asking.
    has_sent_missed_acts: bool,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Opened,
    Greeted,
    AtDoor,
    In,
    Comparing { cause: String, since: Duration },
}

impl Guest {
    /// `copy` is the game as he last had it.
    pub fn new(invitation: Invitation, signer: Signer, name: &str, copy: Option<Game>) -> Self {
        let mut guest = Self {
            own: OwnPart::new(signer),
            invitation,
            name: plain_name(name),
            copy: None,
            link: None,
            is_stopped: false,
        };
        copy.into_iter().for_each(|game| guest.hold(game));
        guest
    }

    fn hold(&mut self, mut game: Game) {
        game.hold_live_as(Some(self.own.signer.key()));
        self.own.tell(Happening::Game(Box::new(game.clone())));
        let scenario = Standing::digest_of_scenario(&game);
        self.copy = Some((game, scenario));
    }

    fn me(&self) -> Option<PlayerIx> {
        self.game()?.live()?.holder
    }

    fn send(&mut self, frame: impl Into<Frame>) {
        if let Some(link) = &self.link {
            self.own.send(link.id, frame);
        }
    }

    fn set_stage(&mut self, stage: Stage) {
        if let Some(link) = &mut self.link {
            link.stage = stage;
        }
    }

    fn is_in(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.stage == Stage::In)
    }

    fn say_hello(&mut self) {
        let copy = self.copy.as_ref().and_then(|(game, scenario)| Standing::of(game, *scenario));
        self.send(Message::Hello { token: self.invitation.token, name: self.name.clone(), copy });
    }

    /// `theirs` is the host's copy, if the two differ and it has come.
    fn close(&mut self, theirs: Option<&Game>) {
        let Some(link) = self.link.take() else { return };
        self.own.outputs.push(Output::Close(link.id));
        if let (Stage::Comparing { cause, .. }, Some((game, _))) = (link.stage, &self.copy) {
            self.own.outputs.push(difference(game, theirs, "the host", &cause));
            self.is_stopped = true;
        }
    }

    fn stop(&mut self, words: String) {
        self.close(None);
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.own.tell(Happening::Stopped(words));
        }
    }

    fn obey(&mut self, command: Command) {
        let said = match (command, self.me().filter(|_| self.is_in())) {
            (Command::Act { ticket, seen, act }, _) => return self.own.wish(ticket, seen, act),
            (Command::Leave, me) => {
                me.into_iter().for_each(|me| self.send(Message::Left(me)));
                self.close(None);
                self.is_stopped = true;
                return;
            }
            (Command::Chat(_), None) => {
                return self.own.notify("That was not sent, since the line is down.".to_owned());
            }
            (Command::Chat(text), Some(me)) => Message::Chat(me, plain_text(&text)),
            (Command::Point(hex), Some(me)) => Message::Point(me, hex),
            _ => return,
        };
        if self.own.show_own(&said) {
            self.send(said);
        }
    }

    fn look_at_the_clock(&mut self) {
        let (Some(link), Some((game, _))) = (&self.link, &self.copy) else { return };
        match link.stage {
            Stage::Comparing { since, .. } if self.own.now > since + PATIENCE_FOR_A_COPY => self.close(None),
            _ => _ = self.own.withholders(game, &link.present, link.is_held || link.stage != Stage::In),
        }
    }

    fn play_own_part(&mut self) {
        let (Some(link), Some((game, _))) = (&mut self.link, &self.copy) else { return };
        let at = length_of(game);
        if link.stage != Stage::In {
            return;
        }
        if game.is_over() && !std::mem::replace(&mut link.has_told_of_end, true) {
            self.own.send(link.id, Message::SawEnd);
        }
        if link.proposed_at != Some(at)
            && let Some(act) = self.own.next_act(game, link.is_held)
            && let Ok(act) = game.sign(&self.own.signer, act)
        {
            link.proposed_at = Some(at);
            self.own.send(link.id, Message::Propose { at, act });
        }
    }
}

impl End for Guest {
    fn handle(&mut self, event: Event, now: Duration) -> Vec<Output> {
        self.own.now = now;
        let current = self.link.as_ref().map(|link| link.id);
        match event {
            Event::Opened(id, key) if self.is_stopped || current.is_some() || key != self.invitation.host.key => {
                self.own.outputs.push(Output::Close(id));
            }
            Event::Opened(id, _) => {
                self.link = Some(Link {
                    id,
                    allowance: Allowance::OF_THE_HOST,
                    stage: Stage::Opened,
                    parcel: Parcel::default(),
                    present: Vec::new(),
                    is_held: true,
                    proposed_at: None,
                    has_told_of_end: false,
                    has_sent_missed_acts: false,
                });
                self.send(Frame::Version(Version::own()));
                self.say_hello();
            }
            Event::Frame(id, bytes) if current == Some(id) => {
                if let Err(fault) = Frame::read(&bytes).map_err(str::to_owned).and_then(|frame| self.take_frame(frame))
                {
                    self.stop(format!("The host has been dropped: his program {fault}. Your game is unharmed."));
                }
            }
            Event::Closed(id) if current == Some(id) => self.close(None),
            Event::Frame(..) | Event::Closed(_) => {}
            Event::Command(command) => self.obey(command),
            Event::Tick => self.look_at_the_clock(),
        }
        self.play_own_part();
        let status = self.status();
        self.own.finish(status)
    }

    fn game(&self) -> Option<&Game> {
        self.copy.as_ref().map(|(game, _)| game)
    }

    fn status(&self) -> Status {
        let link = self.link.as_ref();
        let state = match link.map(|link| (&link.stage, link.is_held)) {
            _ if self.is_stopped => State::Stopped,
            Some((Stage::Comparing { .. }, _)) => State::Stopped,
            Some((Stage::AtDoor, _)) => State::AtDoor,
            Some((Stage::In, true)) => State::Held,
            Some((Stage::In, false)) => State::Playing,
            _ => State::Calling,
        };
        let present = link.filter(|_| self.is_in()).map(|link| link.present.clone()).unwrap_or_default();
        Status { state, present, at_door: Vec::new(), is_end_known: link.is_some_and(|link| link.has_told_of_end) }
    }
}
