//! Black Powder in the window: orders, shooting and charges in play, and profiles in the editor.

mod command;
mod fighting;
mod profiles;

use crate::*;

const POWDER: &str = "rules: BlackPowder,";

/// The sum of the last command roll.
fn command_roll(window: &Window) -> u8 {
    let line = window.game().log().iter().rfind(|line| line.text.contains(" orders ")).expect("a command roll");
    line.dice.iter().map(|roll| roll.face).sum()
}

/// On an unchanged rating of 8. None is a blunder.
fn moves_rolled(window: &Window) -> Option<usize> {
    match command_roll(window) {
        ..=5 => Some(3),
        6 => Some(2),
        7 | 8 => Some(1),
        9..=11 => Some(0),
        _ => None,
    }
}
