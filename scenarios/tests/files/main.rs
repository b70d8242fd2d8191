//! Every reader and writer, through the crate's public interface.

mod army_lists;
mod comments;
mod drafts;
mod letters;
mod long_games;
mod map_crossings;
mod other_maps;
mod pages;
mod pictures;
mod reading;
mod repeats;
mod roster_rows;
mod rosters;
mod settings;
mod survivors;
mod tiled_export;
mod tiled_import;
mod tiled_in_use;
mod tiled_round_trip;
mod workbooks;
mod writing;
