//! Design, play and share hex wargames of the horse-and-musket era.

mod balance;
#[doc(hidden)]
pub mod cli;
mod editor;
mod exchange;
mod export;
mod map;
mod picture;
mod play;
mod shell;
mod task;
mod theme;
mod words;

#[doc(hidden)]
pub use editor::History;
#[doc(hidden)]
pub use shell::App;
