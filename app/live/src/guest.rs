//! The end that joins. It trusts the host only to put acts in order, and checks every one.

use crate::allowance::Allowance;
use crate::end::{Command, End, Event, Happening, LinkId, Output, State, Status};
use crate::invitation::Invitation;
use crate::own_part::{OwnPart, PATIENCE_FOR_A_COPY, difference, is_over, length_of, name_in, reason_of};
use crate::parcel::Parcel;
use crate::wire::{Frame, Message, Standing, Version};
use rules::{ChainedAct, Digest, Game, PlayerIx, Signer, plain_name, plain_text};
use std::sync::Arc;
use std::time::Duration;

const OUT_OF_PLACE: &str = "sent a message out of its place";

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

    fn compare_copies(&mut self, cause: String) {
        self.set_stage(Stage::Comparing { cause, since: self.own.now });
        self.send(Message::Differs);
        if let (Some(link), Some((game, _))) = (&self.link, &self.copy) {
            self.own.send_game(link.id, game);
        }
    }

    /// A fault is worded to follow the sender's name.
    fn take_frame(&mut self, frame: Frame) -> Result<(), String> {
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
        match (message, &self.copy) {
            (Message::TurnedAway(why), _) => self.stop(why.to_string()),
            (Message::Wait, _) if !is_in => self.set_stage(Stage::AtDoor),
            (Message::Welcome, Some(_)) if !is_in => self.set_stage(Stage::In),
            (Message::Differs, Some(_)) => self.compare_copies(String::new()),
            (Message::Behind(host), Some((game, _))) if !is_in && host.leads_to(game) => {
                let missed: Vec<Message> = Message::with_acts_of(game, host.acts).collect();
                if missed.is_empty() {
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
            (Message::Point(_, hex), Some((game, _))) if !game.scenario().board().contains(hex) => {
                return Err("pointed off the table");
            }
            (word @ (Message::Chat(..) | Message::Point(..) | Message::Left(_)), _) if is_in => self.own.show(&word),
            _ => return Err(OUT_OF_PLACE),
        }
        Ok(())
    }

    fn take_game(&mut self, game: Game) -> Result<(), String> {
        if self.game().and_then(Game::live).is_some_and(|own| own.own_side().is_some()) {
            self.compare_copies(String::new());
            self.close(Some(&game));
            return Ok(());
        }
        let live = game.live().filter(|live| live.id == self.invitation.game && live.holder.is_some());
        let live = live.ok_or("sent another game than the invitation's")?;
        game.verify_spell(live)
            .map_err(|_| "sent a game whose orders and dice are not those that its players signed")?;
        self.own.outputs.push(Output::KeepGame(Box::new(game.clone())));
        self.hold(game);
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
        if is_over(game) && !std::mem::replace(&mut link.has_told_of_end, true) {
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
