//! All that a player can do in a live game.

use super::keys::{PlayerKey, Signature};
use super::seating::PlayerIx;
use crate::base::{CommanderIx, Side, is_control};
use crate::game::fair_dice::{Digest, Pledge, Share};
use crate::order::{Answer, Stance};
use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 24;
const LONGEST_TEXT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Act {
    /// As a line of text.
    Order(String),
    /// One that is undone together with the player's order before it.
    JoinedOrder(String),
    Answer(Answer),
    Reactions(Stance),
    Note(String),
    Undo,
    Ask(Favour),
    Consent(bool),
    /// He takes a side that nobody plays.
    Sit(Side, Stance),
    /// Gives a brigade to one of its side's players.
    Brigade(CommanderIx, PlayerIx),
    /// Binds him to his share of the next roll, for one side's `half` of the dice.
    Pledge {
        roll: u32,
        half: Side,
        pledge: Pledge,
    },
    /// Shows that share, and binds him to the one after it.
    Share {
        roll: u32,
        half: Side,
        share: Share,
        next: Pledge,
    },
    /// He hosts the game from now on. All that follow are the host's alone.
    Host,
    /// With a name. Whoever admits himself is the host.
    Admit(PlayerKey, String),
    /// None makes him a watcher.
    Seat(PlayerIx, Option<Side>),
    /// With the name of its level. The host's program plays for it.
    Computer(Side, Option<String>),
    Remove(PlayerIx),
}

/// What needs the other side's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Favour {
    /// His last order and all since, though dice have fallen.
    TakeBack,
    Call,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignedAct {
    pub by: PlayerIx,
    pub act: Act,
    pub signature: Signature,
}

/// An act that has been carried out, with the digest of the chain and the record up to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainedAct {
    pub signed: SignedAct,
    pub digest: Digest,
}

impl Act {
    /// Such an act names its roll, and so needs no fixed place in the chain: both sides may send theirs at once.
    pub fn is_for_dice(&self) -> bool {
        matches!(self, Self::Pledge { .. } | Self::Share { .. })
    }

    pub fn is_for_host(&self) -> bool {
        matches!(self, Self::Host | Self::Admit(..) | Self::Seat(..) | Self::Computer(..) | Self::Remove(_))
    }

    pub fn is_order(&self) -> bool {
        matches!(self, Self::Order(_) | Self::JoinedOrder(_))
    }
}

fn plain(text: &str, most: usize) -> String {
    let letters = text.trim().chars().take(most).map(|letter| if is_control(letter) { ' ' } else { letter });
    letters.collect::<String>().trim().to_owned()
}

/// One short line, with nothing in it that could steer a terminal or turn the text about.
pub fn plain_name(name: &str) -> String {
    Some(plain(name, LONGEST_NAME)).filter(|name| !name.is_empty()).unwrap_or("Player".to_owned())
}

/// The same for a note or a line of chat.
pub fn plain_text(text: &str) -> String {
    plain(text, LONGEST_TEXT)
}
