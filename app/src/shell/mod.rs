//! The window around the Design and Play tabs: menus, files, dialogs, settings, the gallery and Help.

mod app;
mod bar;
mod command;
mod dialog;
mod failure;
mod files;
mod gallery;
mod help;
mod icon;
mod keyboard;
mod menus;
mod notices;
mod panics;
mod picker;
mod question;
mod services;
mod settings;
mod switching;
mod tab;
mod window;
mod worker;

pub use app::App;
pub(crate) use command::Command;
pub(crate) use dialog::{Dialog, DialogFrame, Stay, button_row, default_button};
pub(crate) use files::{file_name, file_stem};
pub(crate) use help::ManualView;
pub(crate) use keyboard::{focused, follow_page_keys, part};
pub(crate) use menus::Menu;
pub(crate) use picker::{FileRequest, has_ending};
pub(crate) use services::Shell;
pub(crate) use settings::Speed;
pub(crate) use tab::{Document, Tab};
pub(crate) use window::open_window;
