//! The user's replies to the window's own dialogs and gallery. The tabs' requests are in `ui`.

use super::documents::DocumentKind;
use super::file_request::{FileRequest, Writing};
use super::intent::Pending;
use crate::platform::recovery::Slot;
use scenarios::Target;
use std::path::PathBuf;

/// Wherever it holds a [`Pending`], that goes on only once the work is safe.
pub(super) enum Reply {
    /// With the tab to bring to the front, if not the file's own.
    Open(PathBuf, Option<DocumentKind>),
    GoOn(Pending),
    Save(DocumentKind, Pending),
    SaveAs(DocumentKind, Option<Pending>),
    /// Saves over a file that something else has changed.
    Overwrite(DocumentKind, Target, Option<Pending>),
    ShowDesign,
    PlayDraft,
    ContinueGame,
    DiscardRecoveryCopies(Slot),
    ChooseFile(FileRequest),
    /// The desktop's dialog has failed, or the user would rather not use it.
    #[cfg(not(browser))]
    ChooseInWindow {
        request: FileRequest,
        from_now_on: bool,
    },
    Dropped(Vec<PathBuf>),
    /// A browser could not read a file that was chosen or dropped.
    #[cfg(browser)]
    Unread(scenarios::FileError),
    /// `agreed` is a file that the user has already agreed to replace.
    FileChosen {
        request: FileRequest,
        path: PathBuf,
        agreed: Option<PathBuf>,
    },
    /// The user has agreed to lose one of the files that the target would replace.
    Replace {
        request: FileRequest,
        writing: Writing,
        target: Target,
        given_up: PathBuf,
    },
}
