//! A live game as the window and the command line hold it. No socket is open until one of these is made.

use crate::autoplay::Autoplay;
use crate::driver::{Driver, Mail};
use crate::end::{Command, End, Happening, Ticket};
use crate::guest::Guest;
use crate::host::{Admission, Host};
use crate::invitation::{Invitation, Token};
use crate::net::{LINGER, Net, Plan};
use crate::own_part::length_of;
use crate::place::{Contact, Place, random_bytes};
use crate::reach::{Reach, Sockets};
use crate::sequel::{keep_sequel, refuse_if_outgrown};
use rules::{Act, Game, Level, Side};
use scenarios::FileError;
use std::cell::Cell;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

/// Long enough for a farewell on a sound line, and short enough that a window is not seen to hang.
const PATIENCE_OF_A_DROP: Duration = Duration::from_millis(700);

/// Called on another thread whenever there is a new happening.
pub type Wake = Box<dyn Fn() + Send>;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where this computer keeps its live games.
    pub folder: PathBuf,
    pub name: String,
    pub reach: Reach,
    /// The one address to use, and not all of this computer's.
    pub bind: Option<SocketAddr>,
    /// With no socket for a direct connection.
    pub is_relay_only: bool,
    /// It plays in this player's seat.
    pub computer: Option<Level>,
}

/// Dropping it tells the others that the player has left.
pub struct Line {
    mailbox: Sender<Mail>,
    happenings: Receiver<Happening>,
    last_ticket: Cell<u64>,
    driver: Option<JoinHandle<()>>,
    /// Its sender is dropped when the connections have closed.
    net_end: Receiver<()>,
    is_host: bool,
}

impl Options {
    fn sockets(&self, last_port: Option<u16>) -> Vec<Sockets> {
        let ports = last_port.into_iter().chain([0]);
        match self.bind {
            _ if self.is_relay_only => vec![Sockets::None],
            Some(socket) if socket.port() != 0 => vec![Sockets::At(socket)],
            Some(socket) => ports.map(|port| Sockets::At(SocketAddr::new(socket.ip(), port))).collect(),
            None => ports.map(Sockets::Everywhere).collect(),
        }
    }
}

impl Line {
    /// Begins live play of the game, or takes it up again, as the player of `side` or as a watcher.
    /// Returns the copy that the line's acts go on from.
    pub fn host(
        mut game: Game,
        side: Option<Side>,
        admission: Admission,
        options: &Options,
        wake: Wake,
    ) -> Result<(Self, Game), FileError> {
        if game.live().is_none() {
            game.begin_live(u64::from_le_bytes(random_bytes()?));
        }
        let mut place = hosts_place(&game, side, options)?;
        if !place.bring_up_to_date(&mut game) {
            return Err(FileError::new(
                "This copy has gone another way than the one that this computer kept of the same live game. \
                 To play on from it all the same, choose Game > Stop playing live, and then invite afresh.",
            ));
        }
        let host = Host::new(game, place.signer.clone(), &options.name, side, admission)
            .map_err(|refusal| FileError::new(format!("You cannot host this game. {refusal}")))?;
        let game = host.game().cloned().ok_or(FileError::new("There is no game to host."))?;
        place.keep_game(&game)?;
        let sockets = options.sockets(place.contact().port);
        let plan = Plan { signer: place.signer.clone(), reach: options.reach.clone(), sockets, calls: None };
        let line = Self::start(Box::new(host), place, plan, None, options, wake)?;
        keep_sequel(&options.folder, &game)?;
        Ok((line, game))
    }

    /// It calls until it is dropped, unless the host has not answered once within `patience`.
    pub fn join(
        invitation: Invitation,
        patience: Option<Duration>,
        options: &Options,
        wake: Wake,
    ) -> Result<Self, FileError> {
        let calls = Some(options.reach.way_to(&invitation.host).map_err(FileError::new)?);
        refuse_if_outgrown(&options.folder, invitation.game)?;
        let mut place = guests_place(&invitation, options)?;
        let copy = place.game();
        // The host of a game that is over may well have gone.
        let patience = patience.filter(|_| !copy.as_ref().is_some_and(Game::is_over));
        if let Some(game) = &copy {
            place.keep_game(game)?;
        }
        place.set_contact(&Contact { invitation: Some(invitation.to_string()), ..place.contact() })?;
        let advice = match (&invitation.host.relay, &options.reach) {
            (Some(relay), own) if Reach::of_relay(relay) != *own => {
                format!("He uses the relay {relay}, and you do not.")
            }
            (None, _) => "He uses no relay, so you must be on his network.".to_owned(),
            _ => "Or the relay is down.".to_owned(),
        };
        let words = format!("The host does not answer. The invitation is stale if he has closed his game. {advice}");
        let plan =
            Plan { signer: place.signer.clone(), reach: options.reach.clone(), sockets: options.sockets(None), calls };
        let guest = Guest::new(invitation, place.signer.clone(), &options.name, copy);
        Self::start(Box::new(guest), place, plan, patience.map(|patience| (patience, words)), options, wake)
    }

    fn start(
        end: Box<dyn End>,
        mut place: Place,
        plan: Plan,
        gives_up: Option<(Duration, String)>,
        options: &Options,
        wake: Wake,
    ) -> Result<Self, FileError> {
        let ((mailbox, mail), (told, happenings), (running, net_end)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let (is_host, news) = (plan.calls.is_none(), mailbox.clone());
        let net = Net::start(plan, running, move |item| _ = news.send(Mail::Net(item))).map_err(FileError::new)?;
        if is_host {
            place.set_contact(&Contact { port: net.port, invitation: None })?;
        }
        place.is_unused = false;
        let driver = Driver {
            end,
            place,
            root: options.folder.clone(),
            net: Some(net),
            autoplay: Autoplay::new(options.computer, u64::from_le_bytes(random_bytes()?)),
            is_host,
            has_relay: options.reach != Reach::ThisNetwork,
            gives_up,
            mailbox: mailbox.clone(),
            tell: Box::new(move |happening| {
                told.send(happening).ok();
                wake();
            }),
            work: Default::default(),
        };
        let driver = Some(std::thread::spawn(move || driver.run(&mail)));
        Ok(Self { mailbox, happenings, last_ticket: Cell::new(0), driver, net_end, is_host })
    }

    pub fn is_host(&self) -> bool {
        self.is_host
    }

    /// The next happening, if there is one within that time.
    pub fn next(&self, patience: Duration) -> Option<Happening> {
        self.happenings.recv_timeout(patience).ok()
    }

    pub fn command(&self, command: Command) {
        self.mailbox.send(Mail::Command(command)).ok();
    }

    /// `game` is the copy in which the player chose the act.
    pub fn act(&self, game: &Game, act: Act) -> Ticket {
        self.last_ticket.set(self.last_ticket.get() + 1);
        let ticket = Ticket(self.last_ticket.get());
        self.command(Command::Act { ticket, seen: length_of(game), act });
        ticket
    }

    /// The invitation comes as a happening.
    pub fn invite(&self) -> Result<(), FileError> {
        self.command(Command::Invite(Token(random_bytes()?)));
        Ok(())
    }

    /// The happenings up to then can still be read.
    pub fn leave(&mut self) {
        self.command(Command::Leave);
        if let Some(driver) = self.driver.take() {
            driver.join().ok();
        }
    }

    /// For a program that is about to end: it waits until the others have had all that was sent.
    pub fn close(mut self) {
        self.leave();
        self.net_end.recv_timeout(2 * LINGER).ok();
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.leave();
        self.net_end.recv_timeout(PATIENCE_OF_A_DROP).ok();
    }
}

/// The place of whoever has played that side on this computer, or a new one.
fn hosts_place(game: &Game, side: Option<Side>, options: &Options) -> Result<Place, FileError> {
    let live = game.live().ok_or(FileError::new("This game is not played live."))?;
    refuse_if_outgrown(&options.folder, live.id)?;
    let (seating, mut players) = (live.seating(), Place::of_players(&options.folder, live));
    let Some(index) = players.iter().position(|(player, _)| seating.side_of(*player) == side) else {
        // A new place would take the friend's seat from him.
        let mut played = players.iter().filter_map(|(player, _)| seating.get(*player)?.has_played);
        return match played.find(|own| Some(own.enemy()) == side) {
            Some(own) => Err(FileError::new(format!("You play {} in this live game.", game.scenario()[own].name))),
            None => Place::create(&options.folder, live.id),
        };
    };
    let (_, mut place) = players.swap_remove(index);
    let is_free = place.take();
    is_free.then_some(place).ok_or(FileError::new("Another Linstock on this computer is playing that seat now."))
}

/// The place in which somebody here has played the game and is not playing it now, or a new one.
fn guests_place(invitation: &Invitation, options: &Options) -> Result<Place, FileError> {
    let mut places = Place::all(&options.folder, invitation.game);
    let has_used = |place: &Place| place.contact().invitation == Some(invitation.to_string());
    places.retain(|place| place.key() != invitation.host.key && (place.has_game() || has_used(place)));
    places.sort_by_cached_key(|place| (!place.has_game(), !has_used(place)));
    let free = places.into_iter().find_map(|mut place| place.take().then_some(place));
    free.map_or_else(|| Place::create(&options.folder, invitation.game), Ok)
}
