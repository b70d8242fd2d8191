//! Every reader and writer, through the crate's public interface.

mod drafts;
mod long_games;
mod pictures;
mod reading;
mod rosters;
mod settings;
mod tiled_export;
mod tiled_import;
mod writing;
