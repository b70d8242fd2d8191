//! What goes into a host or a guest, and what comes out.

use crate::invitation::Token;
use hexmap::Hex;
use rules::{Act, ChainedAct, Game, PlayerIx, PlayerKey};
use std::sync::Arc;
use std::time::Duration;

/// A host or a guest. The same events at the same times always give the same outputs.
pub trait End: Send {
    /// `now` counts from any moment before the first event. The outputs must be carried out in their order.
    fn handle(&mut self, event: Event, now: Duration) -> Vec<Output>;

    /// None until a new guest has been sent it.
    fn game(&self) -> Option<&Game>;

    fn status(&self) -> Status;
}

/// One connection. It delivers whole frames, in order, until it closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

/// Tells which act an answer is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

#[derive(Clone, Debug)]
pub enum Event {
    /// With the key that the other end has proved to be its own.
    Opened(LinkId, PlayerKey),
    Frame(LinkId, Vec<u8>),
    Closed(LinkId),
    Command(Command),
    /// A few times a second.
    Tick,
}

/// What the player at this end asks for.
#[derive(Clone, Debug)]
pub enum Command {
    /// He chose it when his chain had `seen` acts. It waits, through any break in the line, until it is answered.
    Act {
        ticket: Ticket,
        seen: usize,
        act: Act,
    },
    Chat(String),
    Point(Hex),
    Invite(Token),
    /// Lets in or refuses somebody at the door.
    Admit(LinkId, bool),
    Leave,
}

#[derive(Clone, Debug)]
pub enum Output {
    Send(LinkId, Vec<u8>),
    /// Once all that was sent has gone.
    Close(LinkId),
    /// An act with its place in the chain, for the copy on disk.
    Keep(usize, Arc<ChainedAct>),
    /// A game that has just been received.
    KeepGame(Box<Game>),
    /// What has been kept must outlast a power cut, since a share of the dice or a seat is about to be given.
    Sync,
    /// Play has stopped. Both copies are to be kept, if the other end has sent its own.
    Differs {
        words: String,
        theirs: Option<Box<Game>>,
    },
    Tell(Happening),
}

/// What the player at this end is told.
#[derive(Clone, Debug)]
pub enum Happening {
    Invitation(String),
    /// A guest's copy, which all later acts go on from.
    Game(Box<Game>),
    Act(Arc<ChainedAct>),
    /// It follows the act itself, if that was taken.
    Answered(Ticket, Result<(), String>),
    Status(Status),
    Chat(PlayerIx, String),
    Point(PlayerIx, Hex),
    /// On purpose, and not by a break in the line.
    Left(PlayerIx),
    Notice(String),
    /// Why play cannot go on.
    Stopped(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub state: State,
    /// With the player at this end.
    pub present: Vec<PlayerIx>,
    /// Those who wait for the host to let them in, each with his name.
    pub at_door: Vec<(LinkId, String)>,
    /// Whether the game is over, and this end has nobody left to tell.
    pub is_end_known: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// A guest is trying to reach the host, for the first time or again.
    #[default]
    Calling,
    AtDoor,
    /// Some player's copy has yet to be compared, and may have gone further than the host's.
    Held,
    Playing,
    Stopped,
}
