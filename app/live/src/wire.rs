//! All that one end can send to another, and the one reader of it.

use crate::invitation::Token;
use hexmap::Hex;
use rules::{Act, ChainedAct, Digest, Game, PlayerIx, SignedAct, plain_name, plain_text};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::sync::Arc;

/// Programs play together only if they have the same. It rises with any change to a message, a rule or a saved game.
pub const PROTOCOL: u32 = 1;
pub const MOST_FRAME_BYTES: usize = 1 << 20;
/// So many of the longest acts fit a frame.
pub const MOST_ACTS_AT_ONCE: usize = 16;

/// The fault of a sound message that is not due, worded to follow the sender's name.
pub(crate) const OUT_OF_PLACE: &str = "sent a message out of its place";

const VERSION: u8 = 0;
const MESSAGE: u8 = 1;
const PART: u8 = 2;
const LAST_PART: u8 = 3;

/// A byte for its kind, and then JSON or a part of a saved game.
#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    Version(Version),
    Message(Message),
    Part { bytes: Vec<u8>, is_last: bool },
}

/// Each end's first frame. Its form never changes, so that any two versions can tell which is older.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub protocol: u32,
    pub program: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Message {
    /// From a guest, with how far his own copy has come.
    Hello {
        token: Token,
        name: String,
        copy: Option<Standing>,
    },
    /// From a guest whose chain has `at` acts. The host passes over it if his own has more by then.
    Propose {
        at: usize,
        act: SignedAct,
    },
    /// From a guest whose game is over.
    SawEnd,
    /// From the host, who has yet to let the guest in.
    Wait,
    TurnedAway(TurnedAway),
    /// From a host whose chain is shorter than the guest's.
    Behind(Standing),
    /// From the host, once he has sent all that the guest lacked.
    Welcome,
    /// From the host. While play is held, nobody proposes anything but a seat.
    Company {
        present: Vec<PlayerIx>,
        is_held: bool,
    },
    /// From the host, or in answer to `Behind`.
    Acts {
        from: usize,
        acts: Vec<Arc<ChainedAct>>,
    },
    Chat(PlayerIx, String),
    Point(PlayerIx, Hex),
    /// The sender's copy follows, in parts.
    Differs,
    /// From whoever leaves on purpose, and from the host to tell the others.
    Left(PlayerIx),
}

/// How far a copy has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub scenario: Digest,
    pub acts: usize,
    pub digest: Digest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum TurnedAway {
    #[error(
        "This invitation is stale: the host has stopped and begun again since he made it, or it is over a day old. Ask for a new one."
    )]
    Stale,
    #[error("This invitation is used up: it lets in one person, and somebody has come by it. Ask for one of your own.")]
    UsedUp,
    #[error("The host has refused to let you in.")]
    Refused,
    #[error("The host has removed you from the game. You still have your copy of it.")]
    Removed,
    #[error("The game has no room for another player or watcher.")]
    Full,
    #[error("The host's program has dropped you. It says: {0}")]
    Dropped(String),
}

impl Version {
    pub fn own() -> Self {
        Self { protocol: PROTOCOL, program: env!("CARGO_PKG_VERSION").to_owned() }
    }

    /// Why this program cannot play with the other end's, which is `whose`.
    pub(crate) fn check(&self, whose: &str) -> Result<(), String> {
        let [own, theirs] = [&Self::own(), self].map(|one| format!("{}, live protocol {}", one.program, one.protocol));
        match self.protocol.cmp(&PROTOCOL) {
            Ordering::Equal => Ok(()),
            Ordering::Less => {
                Err(format!("{whose} Linstock ({theirs}) is older than yours ({own}), so he must upgrade."))
            }
            Ordering::Greater => Err(format!(
                "Your Linstock ({own}) is older than {} ({theirs}), so you must upgrade.",
                whose.to_lowercase()
            )),
        }
    }
}

impl Standing {
    /// The scenario and its numbers. The chain's own digest leaves them out, since their text may change by version.
    pub(crate) fn digest_of_scenario(game: &Game) -> Digest {
        let numbers: Vec<u8> = game.scenario().numbers().values().flat_map(|(_, value)| value.to_le_bytes()).collect();
        let text = scenarios::to_ron(game.scenario().draft()).unwrap_or_default();
        Digest::of("linstock scenario", &[&numbers, text.as_bytes()])
    }

    pub(crate) fn of(game: &Game, scenario: Digest) -> Option<Self> {
        game.live().map(|live| Self { scenario, acts: live.acts().len(), digest: live.digest() })
    }

    /// Whether the game's chain is this one, or goes on from it.
    pub(crate) fn leads_to(&self, game: &Game) -> bool {
        game.live().and_then(|live| live.digest_after(self.acts)) == Some(self.digest)
    }
}

impl Message {
    /// The acts of a game's chain from the first that the other end lacks.
    pub(crate) fn with_acts_of(game: &Game, from: usize) -> impl Iterator<Item = Self> {
        let acts = game.live().and_then(|live| live.acts().get(from..)).unwrap_or_default();
        let starts = (from..).step_by(MOST_ACTS_AT_ONCE);
        acts.chunks(MOST_ACTS_AT_ONCE).zip(starts).map(|(acts, from)| Self::Acts { from, acts: acts.to_vec() })
    }

    /// A fault is worded to follow the sender's name.
    pub(crate) fn check_hex(&self, game: &Game) -> Result<(), &'static str> {
        match *self {
            Self::Point(_, hex) if !game.scenario().board().contains(hex) => Err("pointed off the table"),
            _ => Ok(()),
        }
    }

    /// What it takes of its sender's allowance.
    pub(crate) fn cost(&self) -> u32 {
        match self {
            Self::Propose { act, .. } => cost_of(&act.act),
            Self::Acts { acts, .. } => acts.iter().map(|act| cost_of(&act.signed.act)).sum::<u32>().max(1),
            Self::Chat(..) => 10,
            _ => 5,
        }
    }
}

/// Dice are free, since only an order can call for them.
pub(crate) fn cost_of(act: &Act) -> u32 {
    match act {
        Act::Pledge { .. } | Act::Share { .. } => 0,
        Act::Order(_) | Act::JoinedOrder(_) | Act::Answer(_) => 1,
        _ => 5,
    }
}

impl From<Message> for Frame {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl Frame {
    pub fn to_bytes(&self) -> Vec<u8> {
        let (kind, body) = match self {
            Self::Version(version) => (VERSION, serde_json::to_vec(version).unwrap_or_default()),
            Self::Message(message) => (MESSAGE, serde_json::to_vec(message).unwrap_or_default()),
            Self::Part { bytes, is_last } => (if *is_last { LAST_PART } else { PART }, bytes.clone()),
        };
        [&[kind][..], &body].concat()
    }

    /// Whatever is to be shown comes out as one line of plain text. A fault is worded to follow the sender's name.
    pub fn read(bytes: &[u8]) -> Result<Self, &'static str> {
        const GARBAGE: &str = "sent something that is no message of Linstock's";
        if bytes.len() > MOST_FRAME_BYTES {
            return Err("sent a message that is too large");
        }
        let mut frame = match *bytes {
            [VERSION, ref json @ ..] => Self::Version(serde_json::from_slice(json).map_err(|_| GARBAGE)?),
            [MESSAGE, ref json @ ..] => Self::Message(serde_json::from_slice(json).map_err(|_| GARBAGE)?),
            [kind @ (PART | LAST_PART), ref part @ ..] if !part.is_empty() => {
                Self::Part { bytes: part.to_vec(), is_last: kind == LAST_PART }
            }
            _ => return Err(GARBAGE),
        };
        match &mut frame {
            Self::Version(Version { program: name, .. }) | Self::Message(Message::Hello { name, .. }) => {
                *name = plain_name(name);
            }
            Self::Message(Message::Chat(_, text) | Message::TurnedAway(TurnedAway::Dropped(text))) => {
                *text = plain_text(text);
            }
            Self::Message(Message::Acts { acts, .. }) if acts.is_empty() || acts.len() > MOST_ACTS_AT_ONCE => {
                return Err(GARBAGE);
            }
            _ => {}
        }
        Ok(frame)
    }
}
