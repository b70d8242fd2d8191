//! The one door to the crate for live play, and what this computer keeps for it.

#[cfg(not(browser))]
pub(crate) use ::live::{Admission, Line, Options, Reach, read_bind_address};
pub(crate) use ::live::{Command, Happening, Invitation, State, Status, Ticket};
#[cfg(browser)]
pub(crate) use no_line::Line;

#[cfg(browser)]
mod no_line;

use rules::{Finding, Game, Live, PlayerIx, counted, listed};
use scenarios::FileError;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A game that has just been joined, on its way to the Play tab.
#[derive(Clone)]
pub(crate) struct Joined {
    pub game: Box<Game>,
    pub line: Rc<Line>,
    pub status: Status,
}

/// Beside the settings.
pub(crate) fn folder(settings: &Path) -> PathBuf {
    settings.join("live")
}

/// Makes a live game from a file the copy of whoever plays it on this computer, with all that he has played since.
pub(crate) fn take_up(settings: &Path, game: &mut Game) {
    ::live::take_up(&folder(settings), game);
}

/// So that the live game from which a game by file came is not taken up again.
pub(crate) fn keep_sequel(settings: &Path, game: &Game) -> Result<(), FileError> {
    ::live::keep_sequel(&folder(settings), game)
}

pub(crate) fn last_invitation(settings: &Path, game: &Game) -> Option<Invitation> {
    ::live::last_invitation(&folder(settings), game)
}

/// What is amiss in the first file of a game that was played live until then.
pub(crate) fn findings_in(settings: &Path, file: &Game) -> Vec<Finding> {
    let is_first = file.by_file().is_some_and(|by_file| !by_file.has_been_sent_by(by_file.holder));
    let Some(spell) = file.last_live_spell().filter(|_| is_first) else { return Vec::new() };
    let left_out = ::live::acts_left_out(&folder(settings), file);
    let left_out = (left_out > 0).then(|| {
        let count = counted(left_out, "step");
        format!("It leaves out the last {count} of your live game. Any roll in them was not kept, and is made afresh.")
    });
    let unproved = file.verify_spell(spell).err().map(|fault| fault.to_string());
    left_out
        .into_iter()
        .chain(unproved)
        .chain(warning_of_second_sequel(settings, file))
        .map(|words| Finding { words, step: None })
        .collect()
}

/// For the player who begins a game by file, and for the one who is sent it.
pub(crate) fn warning_of_second_sequel(settings: &Path, game: &Game) -> Option<String> {
    let words = "Your live game has already gone on by file, and this starts from it again, with fresh dice. \
                 Agree with your friend which of the two to play on.";
    ::live::is_second_sequel(&folder(settings), game).then(|| words.to_owned())
}

/// The players with a seat who are not connected.
pub(crate) fn absent(live: &Live, status: &Status) -> Vec<PlayerIx> {
    let seated = live.seating().players().filter(|(_, player)| player.side.is_some());
    seated.map(|(index, _)| index).filter(|player| !status.present.contains(player)).collect()
}

/// "Anna", or "Anna and Ben".
pub(crate) fn names(live: &Live, players: &[PlayerIx]) -> String {
    let names: Vec<&str> = players.iter().map(|&player| live.seating().name(player)).collect();
    listed(&names, "and")
}
