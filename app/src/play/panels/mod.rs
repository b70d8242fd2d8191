//! The parts of the tab's window. Each borrows the session, and the modes if it shows them.

pub mod advice_line;
mod brigades;
mod card;
mod digest;
pub mod game_menu;
pub mod guide;
pub mod journal;
pub mod layers;
pub mod map_area;
pub mod panes;

pub mod side_panel;
pub mod top_bar;
pub mod turn_strip;
mod warnings;
