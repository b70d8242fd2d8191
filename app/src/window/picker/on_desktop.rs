//! Asking for a file on a desktop: with its dialog where there is one, and with our own where not.

use super::desktop_dialog::DesktopDialog;
use super::in_window::FolderList;
use crate::platform::{dialogs, listing};
use crate::ui::Shell;
use crate::window::file_request::FileRequest;
use crate::window::reply::Reply;
use egui::Context;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub(in crate::window) struct Picker {
    desktop_has_dialogs: bool,
    /// Where to start until the user has chosen a file somewhere.
    pub first_folder: PathBuf,
}

impl Picker {
    pub(in crate::window) fn of_desktop() -> Self {
        dialogs::listen_for_failure();
        let first_folder = listing::places().into_iter().next().map(|(_, folder)| folder).unwrap_or_default();
        Self { desktop_has_dialogs: true, first_folder }
    }

    pub(in crate::window) fn in_window(folder: &Path) -> Self {
        Self { desktop_has_dialogs: false, first_folder: folder.to_owned() }
    }

    pub(in crate::window) fn open(&self, request: FileRequest, replies: Sender<Reply>, shell: &mut Shell) {
        if self.desktop_has_dialogs {
            shell.open_dialog(DesktopDialog::open(shell.context(), request, replies));
        } else {
            Self::open_in_window(request, replies, shell);
        }
    }

    /// For when the desktop's dialog has failed, or the user would rather not use it.
    pub(in crate::window) fn open_instead(
        &mut self,
        request: FileRequest,
        from_now_on: bool,
        replies: Sender<Reply>,
        shell: &mut Shell,
    ) {
        self.desktop_has_dialogs &= !from_now_on;
        Self::open_in_window(request, replies, shell);
    }

    fn open_in_window(request: FileRequest, replies: Sender<Reply>, shell: &mut Shell) {
        shell.open_dialog(FolderList::new(request, replies));
    }
}

/// The files that were dropped on the window in this frame.
pub(in crate::window) fn take_dropped(ctx: &Context, replies: &Sender<Reply>) {
    let paths: Vec<_> = ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !paths.is_empty() {
        replies.send(Reply::Dropped(paths)).ok();
    }
}
