//! Linstock's files: reading and writing scenarios and saved games, imports, and the built-in library.
//!
//! ```
//! use linstock_scenarios::{Contents, open, save_game};
//! use rules::{Dice, Game, Scenario};
//!
//! let draft = open("crossroads".as_ref())?.contents.into_draft();
//! let mut game = Game::new(Scenario::new(draft).expect("it has no faults"), Dice::seeded(1));
//! game.command("end")?;
//!
//! # let folder = tempfile::tempdir()?;
//! let file = folder.path().join("game.ron");
//! save_game(&file, &game.to_saved())?;
//! let Contents::Game(saved) = open(&file)?.contents else { panic!("it is a saved game") };
//! assert_eq!(Game::from_saved(*saved)?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Here `rules` is the crate `linstock-rules`.
//!
//! # What is promised
//!
//! Whatever these pages show keeps working in every later version, and may be added to. Items that are hidden from
//! them serve the Linstock program alone, and may change in any version. So may the wording of errors.
//! Every file that one version writes opens in every later one.

#[cfg(not(target_family = "wasm"))]
mod atomic;
mod contents;
mod embedding;
mod error;
mod fingerprint;
mod generate;
mod json;
mod library;
mod limits;
mod maps;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod memory;
mod notation;
mod opening;
mod packed;
mod page;
mod picture;
mod ready;
mod replacing;
mod roster;
mod saving;
mod text;

#[cfg(not(target_family = "wasm"))]
use atomic as storage;
#[cfg(target_family = "wasm")]
use memory as storage;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use atomic::abandon_writes;
pub use contents::{Contents, from_bytes, scenario_from_str};
pub use error::FileError;
pub use fingerprint::Fingerprint;
pub use library::{BuiltIn, built_in, built_ins};
pub use opening::{Opened, open};
pub use saving::{game_to_string, save_game, save_scenario, scenario_to_string};

#[doc(hidden)]
pub use {
    embedding::{Embedded, PictureRoom, check_pictures},
    generate::{BattleRecipe, FieldRecipe, Shape, ShapeRecipe},
    json::read_settings,
    library::Length,
    limits::MAX_FILE_BYTES,
    maps::{ImportedMap, Meaning, Tile, Way, export_tiled},
    notation::{from_ron, to_ron},
    page::{MAX_PAGE_BYTES, read_page, save_page},
    picture::Bitmap,
    ready::ReadyUnit,
    replacing::{FileKind, Kept, REPORT_TEXT_FILE, Reason, Target, Unwritten},
    roster::{
        Corrections, ENCODINGS, Heading, Mustered, Roster, RosterExport, Unlisted, WORD_COLUMNS, Word, encoding_named,
    },
    saving::game_to_bytes,
    storage::{write_file, write_file_with},
    text::{decode, read_file, read_text, read_within},
};
