//! All that depends on the machine: files, the clock, dialogs, settings, randomness and background jobs.
//!
//! `blank_page`, `disk`, `system_fonts` and `threads` each have a twin in `browser`.

#[cfg(not(browser))]
mod blank_page;
#[cfg(browser)]
pub(crate) mod browser;
pub(crate) mod clock;
#[cfg(not(browser))]
pub(crate) mod dialogs;
#[cfg(not(browser))]
mod disk;
pub(crate) mod files;
#[cfg(not(browser))]
pub(crate) mod folders;
#[cfg(not(browser))]
pub(crate) mod interrupt;
pub(crate) mod job;
#[cfg(not(browser))]
pub(crate) mod listing;
pub(crate) mod panics;
pub(crate) mod randomness;
pub(crate) mod recovery;
pub(crate) mod settings;
#[cfg(not(browser))]
pub(crate) mod system_fonts;
#[cfg(not(browser))]
mod threads;

#[cfg(browser)]
pub(crate) use browser::system_fonts;
#[cfg(browser)]
use browser::{blank_page, disk, threads};
