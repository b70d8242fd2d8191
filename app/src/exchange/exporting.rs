//! An export that runs in the background, behind a dialog with its progress.

use crate::battle::Battle;
use crate::export::{self, Export, Progress, Size};
use crate::platform::files;
use crate::platform::job::{Job, Running};
use crate::ui::{Dialog, Shell, Stay, button_row};
use egui::{ColorImage, OpenUrl, ProgressBar, Ui};
use rules::Audience;
use scenarios::Target;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::task::Poll;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(60);
/// Other programs are slow to paste anything larger.
const CLIPBOARD_SIDE: f32 = 2_400.0;

enum Finished {
    Wrote { path: PathBuf, opens: bool },
    Copied(ColorImage),
}

type Outcome = Result<Finished, String>;

struct WriteExport {
    export: Export,
    target: Target,
    progress: Progress,
}

impl Job for WriteExport {
    type Output = Outcome;
    const IS_AWAITED: bool = true;

    fn run(self, _cancel: &AtomicBool) -> Outcome {
        let Export { battle, format, settings, opens_when_written } = self.export;
        match self.target.write(|path| export::write(&battle, format, path, settings, &self.progress)) {
            Ok(()) => Ok(Finished::Wrote { path: self.target.path().to_owned(), opens: opens_when_written }),
            Err(unwritten) => Err(unwritten.to_string()),
        }
    }
}

struct DrawForClipboard {
    battle: Battle,
    progress: Progress,
}

impl Job for DrawForClipboard {
    type Output = Outcome;
    const IS_AWAITED: bool = true;

    fn run(self, _cancel: &AtomicBool) -> Outcome {
        scenarios::check_pictures(self.battle.draft()).map_err(|error| error.to_string())?;
        let scene = self.battle.scene(Audience::BothSides);
        let size = Size::of(&scene, Some(Size::fitting_width(&scene, CLIPBOARD_SIDE)))?;
        let image = export::image(&scene, size, &self.progress).map_err(|error| error.to_string())?;
        Ok(Finished::Copied(image))
    }
}

pub(crate) fn write_export(export: Export, target: Target, shell: &mut Shell) {
    let progress = Progress::default();
    let running = Running::start(WriteExport { export, target, progress: progress.clone() }, shell.context());
    shell.open_dialog(ProgressDialog { title: "Exporting", progress, running });
}

pub(crate) fn copy_map(battle: Battle, shell: &mut Shell) {
    let progress = Progress::default();
    let running = Running::start(DrawForClipboard { battle, progress: progress.clone() }, shell.context());
    shell.open_dialog(ProgressDialog { title: "Copying the map", progress, running });
}

struct ProgressDialog {
    title: &'static str,
    progress: Progress,
    running: Running<Outcome>,
}

impl Dialog for ProgressDialog {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        ui.add(ProgressBar::new(self.progress.share()).show_percentage());
        if button_row(ui, |ui| ui.button("Cancel").clicked()) {
            self.progress.cancel();
        }
        let Poll::Ready(outcome) = self.running.poll() else {
            ui.ctx().request_repaint_after(POLL);
            return Stay::Open;
        };
        match outcome.unwrap_or_else(|| Err("Linstock met a fault of its own, and wrote nothing.".to_owned())) {
            Ok(Finished::Wrote { path, opens }) => {
                if opens && let Some(url) = files::address_of(&path) {
                    ui.ctx().open_url(OpenUrl::new_tab(url));
                }
                shell.notify(format!("Exported {}", path.display()));
            }
            Ok(Finished::Copied(image)) => {
                ui.ctx().copy_image(image);
                shell.notify("Copied the map as a picture");
            }
            Err(_) if self.progress.is_cancelled() => shell.notify("Cancelled: nothing was written"),
            Err(error) => {
                shell.error("Could not export", error);
                return Stay::Close;
            }
        }
        if let Some(warning) = self.progress.warning().filter(|_| !self.progress.is_cancelled()) {
            shell.error("Some letters could not be drawn", warning);
        }
        Stay::Close
    }
}

/// Escape, or closing the window, stops the work and lets it clear away its unfinished file.
impl Drop for ProgressDialog {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
