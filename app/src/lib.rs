//! Design, play and share hex wargames of the horse-and-musket era.

mod editor;
mod map;
mod picture;
mod play;
mod shell;
mod theme;

#[doc(hidden)]
pub use shell::{App, open_window};
