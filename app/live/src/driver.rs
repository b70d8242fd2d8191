//! The thread that runs an end: it gives it the connections' news and the time, and carries out what it says.
//!
//! So dice are answered, and the game is kept, whatever the window is doing.

use crate::autoplay::{Autoplay, Task, Thought};
use crate::end::{Command, End, Event, Happening, LinkId, Output, State, Ticket};
use crate::invitation::{Address, Invitation, Token};
use crate::net::{Net, News};
use crate::own_part::length_of;
use crate::place::Place;
use crate::sequel::{keep_sequel, warning_of_lost_play};
use rules::Act;
use scenarios::FileError;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};
use tokio::sync::mpsc::UnboundedSender;

const BETWEEN_TICKS: Duration = Duration::from_millis(250);
/// The player's own tickets begin at 1.
const COMPUTERS: Ticket = Ticket(0);

pub(crate) enum Mail {
    Net(News),
    Command(Command),
    Thought(Box<Thought>),
}

pub(crate) struct Driver {
    pub end: Box<dyn End>,
    pub place: Place,
    /// Where this computer keeps its live games.
    pub root: PathBuf,
    pub net: Option<Net>,
    pub autoplay: Autoplay,
    pub is_host: bool,
    pub has_relay: bool,
    /// What a guest is told if the host has not answered in this time.
    pub gives_up: Option<(Duration, String)>,
    pub mailbox: Sender<Mail>,
    pub tell: Box<dyn Fn(Happening) + Send>,
    pub work: Work,
}

/// What a driver gathers as it runs.
#[derive(Default)]
pub(crate) struct Work {
    now: Duration,
    outlets: BTreeMap<LinkId, UnboundedSender<Vec<u8>>>,
    address: Option<Address>,
    /// Those whose invitations wait for the address.
    tokens: Vec<Token>,
    is_computer_busy: bool,
    is_leaving: Arc<AtomicBool>,
    is_disk_failing: bool,
}

impl Driver {
    pub fn run(mut self, mail: &Receiver<Mail>) {
        let (began, mut next_tick) = (Instant::now(), Duration::ZERO);
        while !self.work.is_leaving.load(Ordering::Relaxed) {
            let letter = mail.recv_timeout(next_tick.saturating_sub(began.elapsed()));
            self.work.now = began.elapsed();
            if self.work.now >= next_tick {
                next_tick = self.work.now + BETWEEN_TICKS;
                self.tick();
            }
            match letter {
                Ok(Mail::Net(news)) => self.take_news(news),
                Ok(Mail::Command(command)) => self.obey(command),
                Ok(Mail::Thought(thought)) => self.take_thought(*thought),
                Err(_) => {}
            }
            self.write_invitations();
            self.let_computer_play();
        }
        if let Some(game) = self.end.game() {
            // The acts are on disk already, and this only makes them one file again.
            self.place.keep_game(game).ok();
        }
    }

    fn tick(&mut self) {
        self.handle(Event::Tick);
        if let Some((_, words)) = self.gives_up.take_if(|(patience, _)| self.work.now > *patience) {
            (self.tell)(Happening::Stopped(words));
            self.handle(Event::Command(Command::Leave));
        }
        if !self.is_host && self.end.status().state == State::Stopped && self.work.outlets.is_empty() {
            self.net = None;
        }
    }

    fn take_news(&mut self, news: News) {
        match news {
            News::Address(address) => {
                if self.has_relay && address.relay.is_none() {
                    let words = "The relay does not answer, so only those who can reach you directly can join.";
                    (self.tell)(Happening::Notice(words.to_owned()));
                }
                self.work.address = Some(address);
            }
            News::Opened(link, key, outlet) => {
                self.gives_up = None;
                self.work.outlets.insert(link, outlet);
                self.handle(Event::Opened(link, key));
            }
            News::Frame(link, bytes, _room) => self.handle(Event::Frame(link, bytes)),
            News::Closed(link) => {
                self.handle(Event::Closed(link));
                self.work.outlets.remove(&link);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Invite(token) => self.work.tokens.push(token),
            Command::Leave => self.work.is_leaving.store(true, Ordering::Relaxed),
            _ => {}
        }
        self.handle(Event::Command(command));
    }

    fn write_invitations(&mut self) {
        let (Some(host), Some(live)) = (&self.work.address, self.end.game().and_then(|game| game.live())) else {
            return;
        };
        for token in self.work.tokens.drain(..) {
            (self.tell)(Happening::Invitation(Invitation { game: live.id, token, host: host.clone() }.to_string()));
        }
    }

    fn handle(&mut self, event: Event) {
        let mut warning = None;
        for output in self.end.handle(event, self.work.now) {
            match output {
                Output::Send(link, bytes) => _ = self.work.outlets.get(&link).map(|outlet| outlet.send(bytes)),
                Output::Close(link) => _ = self.work.outlets.remove(&link),
                Output::Keep(index, act) => {
                    let kept = self.place.keep_act(index, &act);
                    self.warn_unless(kept);
                }
                Output::KeepGame(game) => {
                    warning = warning_of_lost_play(&self.root, &game);
                    let kept = self.place.keep_game(&game).and_then(|()| keep_sequel(&self.root, &game));
                    self.warn_unless(kept);
                }
                Output::Sync => self.place.sync(),
                Output::Differs { words, theirs } => {
                    let kept = self.end.game().map(|own| self.place.keep_both(own, theirs.as_deref()));
                    let kept =
                        kept.map(|kept| kept.unwrap_or_else(|error| format!("The copies were not kept. {error}")));
                    (self.tell)(Happening::Stopped(format!("{words} {}", kept.unwrap_or_default())));
                }
                Output::Tell(Happening::Answered(COMPUTERS, _)) => self.work.is_computer_busy = false,
                Output::Tell(happening) => (self.tell)(happening),
            }
        }
        // It follows the game, since a window has nowhere to show it until then.
        if let Some(words) = warning {
            (self.tell)(Happening::Notice(words));
        }
    }

    fn warn_unless(&mut self, kept: Result<(), FileError>) {
        if let Err(error) = kept
            && !std::mem::replace(&mut self.work.is_disk_failing, true)
        {
            let words = format!("This computer could not keep its copy of the game, so save often. {error}");
            (self.tell)(Happening::Notice(words));
        }
    }

    fn let_computer_play(&mut self) {
        while !self.work.is_computer_busy && self.end.status().state == State::Playing {
            let Some(game) = self.end.game() else { return };
            match self.autoplay.next_task(game) {
                Some(Task::Do(act)) => self.act_for_computer(length_of(game), act),
                Some(Task::Think(mut thought)) => {
                    self.work.is_computer_busy = true;
                    let (mailbox, cancel) = (self.mailbox.clone(), self.work.is_leaving.clone());
                    std::thread::spawn(move || {
                        thought.think(&cancel);
                        mailbox.send(Mail::Thought(thought)).ok();
                    });
                }
                None => return,
            }
        }
    }

    fn take_thought(&mut self, thought: Thought) {
        self.work.is_computer_busy = false;
        let seen = thought.seen;
        if let Some(act) = self.end.game().and_then(|game| self.autoplay.act_on(thought, game)) {
            self.act_for_computer(seen, act);
        }
    }

    fn act_for_computer(&mut self, seen: usize, act: Act) {
        self.work.is_computer_busy = true;
        self.handle(Event::Command(Command::Act { ticket: COMPUTERS, seen, act }));
    }
}
