//! Linstock's files: reading and writing scenarios and saved games, imports, and the built-in library.

mod atomic;
mod contents;
mod error;
mod generate;
mod library;
mod notation;
mod ready;
mod roster;
mod text;
mod tiled;

pub use atomic::{Fingerprint, write_file, write_file_with};
pub use contents::{
    Contents, Opened, from_bytes, game_to_string, open, save_game, save_scenario, scenario_from_str, scenario_to_string,
};
pub use error::FileError;
pub use generate::{BattleRecipe, FieldRecipe};
pub use library::{BuiltIn, built_in, built_ins};
pub use notation::{from_ron, to_ron};
pub use ready::ReadyUnit;
pub use roster::{Mustered, Roster, Unlisted, export_roster};
pub use text::{MAX_FILE_BYTES, decode, read_file, read_text, read_within};
pub use tiled::{Meaning, Tile, TilePicture, TiledMap, Way, export_tiled};
