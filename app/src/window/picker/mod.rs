//! Asking the user for a file, and taking one that he drops.

#[cfg(not(browser))]
mod desktop_dialog;
#[cfg(browser)]
mod in_browser;
#[cfg(not(browser))]
mod in_window;
#[cfg(not(browser))]
mod on_desktop;

#[cfg(browser)]
pub(super) use in_browser::{Picker, take_dropped};
#[cfg(not(browser))]
pub(super) use on_desktop::{Picker, take_dropped};
