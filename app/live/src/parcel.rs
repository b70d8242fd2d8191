//! A whole game on its way from one end to another.

use crate::wire::Frame;
use rules::{Game, PlayerKey};
use scenarios::Contents;

const PART_BYTES: usize = 256 << 10;
const MOST_BYTES: usize = 128 << 20;

/// Its saved form in parts, with nothing that is the sender's own business.
pub(crate) fn parts_of(game: &Game) -> Result<Vec<Frame>, String> {
    let mut copy = game.copy_for_others();
    copy.hold_live_as(None);
    let bytes = scenarios::game_to_bytes(&copy.to_saved()).map_err(|error| error.to_string())?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("The game is too large to send: the limit is {} MiB.", MOST_BYTES >> 20));
    }
    let count = bytes.len().div_ceil(PART_BYTES);
    let part = |(number, bytes): (usize, &[u8])| Frame::Part { bytes: bytes.to_vec(), is_last: number == count };
    Ok((1..).zip(bytes.chunks(PART_BYTES)).map(part).collect())
}

/// The parts that have come so far.
#[derive(Default)]
pub(crate) struct Parcel(Vec<u8>);

impl Parcel {
    /// Gives the game once it is whole, as the copy of the player with this key.
    pub fn add(&mut self, part: &[u8], is_last: bool, holder: PlayerKey) -> Result<Option<Game>, &'static str> {
        const UNREADABLE: &str = "sent a game that cannot be read";
        // Only the last part may be short, so that small ones cannot be sent without end.
        if self.0.len() + part.len() > MOST_BYTES || !is_last && part.len() < PART_BYTES {
            return Err("sent a game that is too large, or in too many parts");
        }
        self.0.extend(part);
        if !is_last {
            return Ok(None);
        }
        let Ok(Contents::Game(saved)) = scenarios::from_bytes(&std::mem::take(&mut self.0)) else {
            return Err(UNREADABLE);
        };
        let game = Game::from_saved(*saved).ok().filter(|game| game.live().is_some()).ok_or(UNREADABLE)?;
        let mut game = game.copy_for_others();
        game.hold_live_as(Some(holder));
        Ok(Some(game))
    }
}
