//! Design, play and share hex wargames of the horse-and-musket era.
//!
//! This crate is the `linstock` program. Its commands, flags, orders and JSON keep working in every later version.
//! Its library is there for its own tests, and promises nothing: write programs against `linstock-rules` and
//! `linstock-scenarios`.

#![cfg_attr(browser, allow(dead_code, unused_imports, reason = "the command line and live play are left out"))]

mod balance;
mod battle;
mod by_file;
#[cfg(not(browser))]
#[doc(hidden)]
pub mod cli;
mod draw;
mod editor;
mod exchange;
mod export;
mod file_names;
mod help;
mod kept_journal;
mod live;
mod platform;
mod play;
mod ui;
mod window;
mod words;

#[doc(hidden)]
pub use editor::History;
#[doc(hidden)]
pub use window::App;
