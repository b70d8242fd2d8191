//! Hex boards for Linstock: names, terrain, sight, ways home, inches and flights (rules B1 to B7).
//!
//! This crate knows no unit. Where a rule depends on one, the caller passes a closure.

mod board;
mod direction;
mod draft;
mod flight;
mod hex;
mod home;
mod sight;
mod step;
mod terrain;

pub use board::{Board, Cell, MAX_HEIGHT, MAX_SIZE, RoadId};
pub use direction::{Direction, Edge};
pub use draft::BoardDraft;
pub use flight::{Inches, Point, Scale};
pub use hex::{BadHexName, Hex, Hexside};
pub use home::WayHome;
pub use sight::Sight;
pub use step::{Barrier, Step};
pub use terrain::{Arm, Obstacle, Terrain};
