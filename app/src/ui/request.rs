//! All that a tab or a dialog can ask of the window, which carries it out once the frame is drawn.

use super::Command;

use crate::export::Export;
use crate::live::Joined;
use rules::{Draft, Game, Journal, Order, Scenario, Side, Stance};
use scenarios::{FileError, Roster, Target};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) enum Request {
    Command(Command),
    /// Opens the manual at a rule, such as H5.
    ShowRule(String),
    /// Opens the manual at a page, named as its file is.
    ShowPage(&'static str),
    ShowLicences,
    /// Opens a draft that is in no file, such as an import, in place of all that is open.
    OpenDraft(Box<Draft>),
    /// Replaces the draft in the Design tab, as one step that can be undone.
    ReplaceDraft {
        step_name: &'static str,
        draft: Box<Draft>,
    },
    ShowProblems,
    /// Asks for a picture, and hands it to the Design tab.
    ChoosePicture,
    /// Asks for a picture, and has the Play tab add it to the journal.
    ChoosePhotograph,
    OpenGame(NewGame),
    /// Closes the game if it is a finished one that was only looked at.
    CloseWatchedGame,
    /// Asks where to put the export, and then writes it.
    Export(Box<Export>),

    /// Offers to import an army list that was on the clipboard.
    PasteRoster(Box<Result<Roster, FileError>>),
    /// Asks where to put the file for the friend, and then has the Play tab write it.
    SendTurn(TurnToSend),
    /// Goes on with a live game in the Play tab, in place of any other game.
    Joined(Joined),
    /// Passed on to the Play tab, which its own dialogs cannot reach.
    Play(PlayRequest),
}

/// A game to put in the Play tab, once any unsaved game there has been seen to.
#[derive(Clone)]
pub(crate) enum NewGame {
    Guided(GuidedGame),
    Start(Arc<Scenario>),
    /// With the people and the computer's levels of the game that it replaces.
    StartWithSamePlayers(Arc<Scenario>),
    /// The same, with each player on the other side.
    Rematch(Arc<Scenario>),
    /// A finished game, shown from its start.
    Watch(Box<Game>),
    /// A branch of the game that it replaces, with the same players.
    PlayOn(Box<Game>),
    Joined(Joined),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GuidedGame {
    First,
    Charges,
    BlackPowder,
}

/// What goes with a game by file when it is handed over.
#[derive(Clone)]
pub(crate) struct TurnToSend {
    pub file_stem: String,
    pub is_page: bool,
    pub note: String,
    pub standing_order: Stance,
}

pub(crate) enum PlayRequest {
    Give(Order),
    /// Whatever is left undone.
    EndPhase,
    PreviewAllFire,
    /// Takes up umpiring.
    Umpire,
    /// Shows the game as it stood after so many lines of the log.
    GoTo(usize),
    /// Plays back from this line of the log.
    WatchSince(usize),
    /// Opens the notes and photographs, and adds these pictures to them.
    OpenJournal(Vec<PathBuf>),
    SetJournal(Journal),
    ByFile(ByFileRequest),
    Live(LiveRequest),
}

pub(crate) enum LiveRequest {
    Invite,
    /// Hangs up, if the game has this id.
    LeaveGame(u64),
    GoOnByFile,
    Stop,
}

pub(crate) enum ByFileRequest {
    /// With the side that is played here.
    Begin(Side),
    /// The window sends this once a file has been chosen for [`Request::SendTurn`].
    Send(TurnToSend, Target),
    /// Plays the turn again from this file.
    StartOver(Box<Game>),
    ChangeSides,
    Stop,
}

impl From<PlayRequest> for Request {
    fn from(request: PlayRequest) -> Self {
        Self::Play(request)
    }
}
