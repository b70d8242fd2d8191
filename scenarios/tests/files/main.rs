//! Every reader and writer, through the crate's public interface.

mod drafts;
mod reading;
mod rosters;
mod tiled_export;
mod tiled_import;
mod writing;
