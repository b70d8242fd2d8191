//! The window around the Design and Play tabs. It alone knows `App`, and carries out what the tabs request.

mod app;
mod design_tab;
mod documents;
#[cfg(not(browser))]
mod failure;
mod file_request;
mod gallery;
mod icon;
#[cfg(browser)]
mod in_browser;
mod intent;
mod loaded;
#[cfg(not(browser))]
mod native;
mod new_scenario;
mod picker;
#[cfg(not(browser))]
mod read_ahead;
mod recovery;
mod reply;

pub use app::App;
#[cfg(not(browser))]
pub(crate) use native::open_window;
