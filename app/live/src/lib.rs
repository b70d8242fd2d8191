//! Linstock's live play. It serves the `linstock` program, and promises nothing to any other.
//!
//! A game is one chain of signed acts, which the crate `rules` judges and carries out. The [`Host`] puts the acts in
//! order, and each [`Guest`] checks them all. Neither knows of a socket, a clock or a file: an [`End`] takes events
//! and gives outputs. A [`Line`] runs one on a thread, over iroh, and keeps its game on disk.

#![cfg_attr(not(feature = "line"), allow(dead_code, reason = "only a line writes to a place"))]

mod allowance;
#[cfg(feature = "line")]
mod autoplay;
#[cfg(feature = "line")]
mod driver;
mod end;
mod guest;
mod host;
mod invitation;
#[cfg(feature = "line")]
mod line;
#[cfg(feature = "line")]
mod net;
mod own_part;
mod parcel;
mod place;
#[cfg(feature = "line")]
mod reach;
mod sequel;
mod wire;

pub use end::{Command, End, Event, Happening, LinkId, Output, State, Status, Ticket};
pub use guest::Guest;
pub use host::{Admission, Host};
pub use invitation::{Address, BadInvitation, Invitation, Token};
pub use place::{acts_left_out, last_invitation, take_up};
pub use sequel::{is_second_sequel, keep_sequel};
pub use wire::{Frame, Message, PROTOCOL, Standing, Version};

#[cfg(feature = "line")]
pub use {
    line::{Line, Options, Wake},
    reach::{Reach, read_bind_address},
};
