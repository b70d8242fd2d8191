//! What every screen is built from: the theme, the map widget, dialogs, and requests to the window.

mod command;
mod dialog;
pub(crate) mod keyboard;
pub(crate) mod manual;
pub(crate) mod map;
mod notices;
mod question;
mod request;
mod shell;
mod tab;
pub(crate) mod theme;

pub(crate) use command::Command;
pub(crate) use dialog::{DialogFrame, Stay, button_row, default_button};
pub(crate) use keyboard::{focused, follow_page_keys, part};
pub(crate) use question::Question;
pub(crate) use request::{ByFileRequest, GuidedGame, LiveRequest, NewGame, PlayRequest, Request, TurnToSend};
pub(crate) use shell::{Dialog, Shell};
pub(crate) use tab::{Document, Menu, Tab};
