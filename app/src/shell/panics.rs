//! What happens when Linstock meets a fault of its own: the work is copied aside, and the user is told.

use super::App;
use super::question::Question;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, panic, thread};

pub(super) struct Panics {
    folder: PathBuf,
    /// Those of other threads, which the window survives.
    elsewhere: (Sender<String>, Receiver<String>),
    /// A job that is tried again and again must not keep the user from saving.
    told: BTreeSet<String>,
}

impl Panics {
    pub(super) fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.to_owned(), elsewhere: mpsc::channel(), told: BTreeSet::new() }
    }

    /// Holds the details of the last panic.
    pub(super) fn log(&self) -> PathBuf {
        self.folder.join("last-fault.txt")
    }

    /// Is there from the panic that ends a window until the next start.
    fn marker(&self) -> PathBuf {
        self.folder.join("closed-by-a-fault")
    }

    /// What to say at the start, once, if a panic ended the last window.
    pub(super) fn take_apology(&self) -> Option<String> {
        fs::remove_file(self.marker()).ok()?;
        Some(format!(
            "Last time, Linstock met a fault of its own and had to close. You did nothing wrong. If you report it, \
             please send the file {}.",
            self.log().display()
        ))
    }
}

impl App {
    /// From now on every panic in the process is logged, and this window tells of those on other threads.
    pub fn watch_for_panics(&self) {
        let (folder, log, elsewhere) = (self.panics.folder.clone(), self.panics.log(), self.panics.elsewhere.0.clone());
        let (usual_hook, window_thread, ctx) = (panic::take_hook(), thread::current().id(), self.shell.ctx.clone());
        panic::set_hook(Box::new(move |info| {
            usual_hook(info);
            let details = format!("Linstock {} {info}", env!("CARGO_PKG_VERSION"));
            fs::create_dir_all(&folder).and_then(|()| fs::write(&log, &details)).ok();
            if thread::current().id() != window_thread && elsewhere.send(details).is_ok() {
                ctx.request_repaint();
            }
        }));
    }

    pub(super) fn tell_of_panics(&mut self) {
        let Panics { elsewhere, told, .. } = &mut self.panics;
        let Some(details) = elsewhere.1.try_iter().find(|details| told.insert(details.clone())) else { return };
        self.autosave_now();
        let text = format!(
            "Something that it was doing in the background has stopped. Your work is unharmed: save it, and then \
             start Linstock again. If you report this, please send the file {}.",
            self.panics.log().display()
        );
        self.shell
            .open_dialog(Question::new("Linstock met a fault of its own", text).quoting(details).dismissed_by("OK"));
    }

    /// After a panic in a frame, when nothing more will be drawn.
    pub(super) fn rescue(&mut self) {
        self.copy_what_is_sound();
        self.has_panicked = true;
        fs::create_dir_all(&self.panics.folder).and_then(|()| fs::write(self.panics.marker(), "")).ok();
    }
}
