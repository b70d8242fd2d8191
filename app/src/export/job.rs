//! An export that runs off the frame, behind a dialog with its progress.

use super::Progress;
use crate::shell::{App, Dialog, Shell, Stay, button_row};
use crate::task::Task;
use egui::{ColorImage, OpenUrl, ProgressBar, Ui};
use std::path::PathBuf;
use std::task::Poll;
use std::time::Duration;
use url::Url;

const POLL: Duration = Duration::from_millis(60);

pub(super) enum Finished {
    Wrote(PathBuf),
    /// And the user wants to see it.
    WroteToShow(PathBuf),
    Copied(ColorImage),
}

type Outcome = Result<Finished, String>;

struct Job {
    title: &'static str,
    progress: Progress,
    task: Task<Outcome>,
}

pub(super) fn start(title: &'static str, shell: &mut Shell, work: impl FnOnce(&Progress) -> Outcome + Send + 'static) {
    let progress = Progress::default();
    let shared = progress.clone();
    let task = Task::spawn(shell.context(), move |_| Some(work(&shared)));
    shell.open_dialog(Job { title, progress, task });
}

impl Dialog for Job {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Stay {
        ui.add(ProgressBar::new(self.progress.share()).show_percentage());
        if button_row(ui, |ui| ui.button("Cancel").clicked()) {
            self.progress.cancel();
        }
        let Poll::Ready(outcome) = self.task.poll() else {
            ui.ctx().request_repaint_after(POLL);
            return Stay::Open;
        };
        match outcome.unwrap_or_else(|| Err("Linstock met a fault of its own, and wrote nothing.".to_owned())) {
            Ok(Finished::Wrote(path)) => app.shell.notify(format!("Exported {}", path.display())),
            Ok(Finished::WroteToShow(path)) => {
                Url::from_file_path(&path).into_iter().for_each(|url| ui.ctx().open_url(OpenUrl::new_tab(url)));
                app.shell.notify(format!("Exported {}", path.display()));
            }
            Ok(Finished::Copied(image)) => {
                ui.ctx().copy_image(image);
                app.shell.notify("Copied the map as a picture");
            }
            Err(_) if self.progress.is_cancelled() => app.shell.notify("Cancelled: nothing was written"),
            Err(error) => app.shell.error("Could not export", error),
        }
        Stay::Close
    }
}

/// Escape, or closing the window, stops the work and lets it clear away its unfinished file.
impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
