//! The one line that lets one person in.

use data_encoding::BASE32_NOPAD;
use rules::{Digest, PlayerKey};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

const PREFIX: &str = "linstock-";
const FORM: u8 = 1;
const CHECK_BYTES: usize = 4;
const LONGEST_TEXT: usize = 4000;
pub(crate) const MOST_SOCKETS: usize = 6;

/// The secret in an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// Who the host is, and where he may be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub key: PlayerKey,
    pub sockets: Vec<SocketAddr>,
    pub relay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub game: u64,
    pub token: Token,
    pub host: Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvitation {
    #[error("This is not an invitation. One is a single long word that begins with “linstock-”.")]
    NotOne,
    #[error("This invitation is mistyped or cut short. Copy all of it again.")]
    Mistyped,
    #[error("Your Linstock is older than the one that made this invitation, so you must upgrade.")]
    Newer,
}

fn check_of(bytes: &[u8]) -> Vec<u8> {
    Digest::of("linstock invitation", &[bytes]).bytes()[..CHECK_BYTES].to_vec()
}

/// Only letters and digits follow the prefix, so that no messenger breaks it or takes it for a link.
impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [&[FORM][..], &self.host.key.bytes(), &self.game.to_be_bytes(), &self.token.0].concat();
        for socket in &self.host.sockets {
            match socket.ip() {
                IpAddr::V4(ip) => bytes.extend([4].into_iter().chain(ip.octets())),
                IpAddr::V6(ip) => bytes.extend([6].into_iter().chain(ip.octets())),
            }
            bytes.extend(socket.port().to_be_bytes());
        }
        bytes.push(0);
        bytes.extend(self.host.relay.iter().flat_map(|relay| relay.bytes()));
        bytes.extend(check_of(&bytes));
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

/// It forgives letter case, words around it, and the breaks that mail puts in a long line.
impl FromStr for Invitation {
    type Err = BadInvitation;

    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let text: String = text.chars().take(LONGEST_TEXT).map(|letter| letter.to_ascii_lowercase()).collect();
        let (_, code) = text.rsplit_once(PREFIX).ok_or(BadInvitation::NotOne)?;
        let mut joined = String::new();
        for piece in code.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|piece| !piece.is_empty()) {
            joined += &piece.to_ascii_uppercase();
            let bytes = BASE32_NOPAD.decode(joined.as_bytes()).unwrap_or_default();
            match bytes.split_last_chunk::<CHECK_BYTES>() {
                Some(([FORM, body @ ..], check)) if check_of(&bytes[..=body.len()]) == check => {
                    return Self::read(body).ok_or(BadInvitation::Mistyped);
                }
                Some((other, check)) if check_of(other) == check => return Err(BadInvitation::Newer),
                _ => {}
            }
        }
        Err(BadInvitation::Mistyped)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

impl Invitation {
    fn read(mut body: &[u8]) -> Option<Self> {
        let bytes = &mut body;
        let (key, game, token) = (PlayerKey::new(take(bytes)?), u64::from_be_bytes(take(bytes)?), Token(take(bytes)?));
        let mut sockets = Vec::new();
        loop {
            let ip = match take::<1>(bytes)? {
                [0] => break,
                [4] => IpAddr::from(take::<4>(bytes)?),
                [6] => IpAddr::from(take::<16>(bytes)?),
                _ => return None,
            };
            sockets.push(SocketAddr::new(ip, u16::from_be_bytes(take(bytes)?)));
        }
        let is_sound = sockets.len() <= MOST_SOCKETS && body.iter().all(u8::is_ascii_graphic);
        let relay = String::from_utf8(body.to_vec()).ok().filter(|relay| !relay.is_empty());
        is_sound.then_some(Self { game, token, host: Address { key, sockets, relay } })
    }
}
