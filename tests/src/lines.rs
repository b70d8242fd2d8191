//! Live games over real connections on loopback, and a relay for them.

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use live::{Admission, Happening, Line, Options, State, Status};
use rules::{Act, Dice, Game, RuleSetName, Scenario, Side, Stance};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;
use tokio::sync::oneshot;

pub const SKIRMISH: &str = include_str!("../../app/live/tests/skirmish.ron");
/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(90);

pub fn skirmish(rules: RuleSetName) -> Game {
    let mut draft = scenarios::scenario_from_str(SKIRMISH).unwrap();
    draft.rules = rules;
    Game::new(Scenario::new(draft).unwrap(), Dice::real())
}

/// It listens on loopback alone, until it is dropped.
pub struct Relay {
    pub address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl Relay {
    pub fn start() -> Self {
        let ((stop, stopped), (started, address)) = (oneshot::channel::<()>(), std::sync::mpsc::channel());
        std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                let mut config = ServerConfig::default();
                config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
                let server = Server::spawn(config).await.unwrap();
                started.send(server.http_addr().unwrap()).unwrap();
                stopped.await.ok();
            });
        });
        Self { address: address.recv().unwrap(), _stop: stop }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

pub fn on_loopback(folder: &Path) -> Options {
    Options { folder: folder.to_owned(), bind: Some((Ipv4Addr::LOCALHOST, 0).into()), ..Options::default() }
}

/// A line with the copy of the game that its happenings keep up to date.
pub struct Player {
    pub line: Line,
    pub game: Option<Game>,
    pub status: Status,
    pub invitation: Option<String>,
}

impl Player {
    pub fn host(game: Game, side: Side, options: &Options) -> Self {
        let (line, game) = Line::host(game, Some(side), Admission::AtOnce, options, Box::new(|| {})).unwrap();
        line.invite().unwrap();
        let mut host = Self { line, game: Some(game), status: Status::default(), invitation: None };
        host.until(|host| host.invitation.is_some());
        host
    }

    /// He takes a side that is free.
    pub fn join(host: &Self, options: &Options) -> Self {
        let invitation = host.invitation.as_ref().unwrap().parse().unwrap();
        let line = Line::join(invitation, None, options, Box::new(|| {})).unwrap();
        let mut guest = Self { line, game: None, status: Status::default(), invitation: None };
        guest.until(|guest| guest.status.state == State::Playing);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| guest.game().live().unwrap().seating().is_free(side)) {
            guest.act(Act::Sit(side, Stance::Auto));
        }
        guest
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().unwrap()
    }

    pub fn act(&self, act: Act) {
        self.line.act(self.game(), act);
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            match self.line.next(PATIENCE).expect("something happens") {
                Happening::Game(game) => self.game = Some(*game),
                Happening::Act(act) => _ = self.game.as_mut().unwrap().take_act(&act.signed).unwrap(),
                Happening::Status(status) => self.status = status,
                Happening::Invitation(invitation) => self.invitation = Some(invitation),
                Happening::Stopped(words) | Happening::Notice(words) | Happening::Answered(_, Err(words)) => {
                    panic!("{words}")
                }
                _ => {}
            }
        }
    }
}
