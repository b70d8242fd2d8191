//! Hex boards for Linstock: names, terrain, sight, ways home, inches and flights (rules B1 to B7).
//!
//! This crate knows no unit. Where a rule depends on one, the caller passes a closure.
//!
//! ```
//! use linstock_hexmap::{BoardDraft, Direction, Hex, Terrain};
//!
//! let mill: Hex = "G6".parse()?;
//! assert_eq!(mill.neighbour(Direction::NE).to_string(), "H5");
//! assert_eq!(mill.distance("G2".parse()?), 4);
//!
//! let mut board = BoardDraft::default();
//! board.terrain.insert(mill, Terrain::Stronghold);
//! # Ok::<(), linstock_hexmap::BadHexName>(())
//! ```
//!
//! # What is promised
//!
//! Whatever these pages show keeps working in every later version, and may be added to. Items that are hidden from
//! them serve the Linstock program alone, and may change in any version.

mod board;
mod direction;
mod draft;
mod drawings;
mod flight;
mod ground_rows;
mod hex;
mod home;
mod kind_name;
mod kinds;
mod name;
mod own_kinds;
mod point;
mod sight;
mod step;
mod terrain;

pub use board::Board;
pub use direction::{Direction, Edge};
pub use draft::BoardDraft;
pub use flight::Inches;
pub use hex::{Hex, Hexside};
pub use kind_name::{BadKindName, KindName};
pub use name::BadHexName;
pub use terrain::{Obstacle, Terrain};

#[doc(hidden)]
pub use {
    board::{Cell, MAX_HEIGHT, MAX_SIZE, RoadId},
    draft::MAX_NAME_LETTERS,
    drawings::{ObstacleDrawing, TerrainDrawing},
    flight::Scale,
    ground_rows::{Cover, Going, ObstacleRow, Shelter, TerrainRow},
    home::WayHome,
    kind_name::MAX_KIND_LETTERS,
    kinds::Kinds,
    own_kinds::{MAX_COVER, MAX_OWN_KINDS, OwnObstacle, OwnTerrain},
    point::Point,
    sight::Sight,
    step::{Barrier, HexStep},
    terrain::{Arm, Arms},
};
