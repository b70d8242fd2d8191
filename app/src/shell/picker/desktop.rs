//! The desktop's own file dialog, on a thread so that the window goes on drawing.

use super::browser::Browser;
use super::{FileRequest, Then, ask_to_replace};
use crate::shell::dialog::button_row;
use crate::shell::{App, Dialog, Stay};
use crate::task::Task;
use egui::{Context, Ui};
use std::cell::Cell;
use std::path::PathBuf;
use std::task::Poll;

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// On a desktop with no dialog, rfd answers as if the user had cancelled. Only its log tells the two apart.
struct FailureListener;

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // An error about the portal is not the end: rfd tries zenity next.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}

pub(super) fn listen_for_failure() {
    if log::set_logger(&FailureListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

fn ask(request: &FileRequest) -> Answer {
    let mut dialog = rfd::FileDialog::new().set_title(&request.title).set_directory(&request.folder);
    for (name, endings) in &request.filters {
        dialog = dialog.add_filter(name, endings);
    }
    let chosen = match &request.save_as {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.add_filter("All files", &["*"]).pick_file(),
    };
    chosen.map_or(if HAS_FAILED.get() { Answer::NoDialog } else { Answer::Cancelled }, Answer::Chosen)
}

/// Stands in the window while the desktop's dialog is open, so that the document cannot change under it.
pub(super) struct DesktopDialog {
    request: FileRequest,
    then: Option<Then>,
    answer: Task<Answer>,
}

impl DesktopDialog {
    pub(super) fn open(ctx: &Context, request: FileRequest, then: Then) -> Self {
        let asked = request.clone();
        Self { request, then: Some(then), answer: Task::detached(ctx, move || ask(&asked)) }
    }

    fn finish(&mut self, answer: Answer, app: &mut App) {
        let Some(then) = self.then.take() else { return };
        match answer {
            Answer::Chosen(chosen) => {
                let path = self.request.with_ending(chosen.clone());
                // The desktop asked about replacing the name as it was typed, and not about this one.
                if path != chosen && path.exists() {
                    app.shell.open_dialog(ask_to_replace(&path.clone(), |app| app.take_chosen(path, then)));
                } else {
                    app.take_chosen(path, then);
                }
            }
            Answer::Cancelled => {}
            Answer::NoDialog => {
                app.shell.picker.desktop_has_dialogs = false;
                app.shell.open_dialog(Browser::new(self.request.clone(), then));
            }
        }
    }
}

impl Dialog for DesktopDialog {
    fn title(&self) -> String {
        format!("{}…", self.request.title)
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Stay {
        ui.label("Choose in the file dialog. It may be behind this window.");
        let clicked = button_row(ui, |ui| {
            let cancelled = ui.button("Cancel").clicked().then_some(Answer::Cancelled);
            cancelled.or(ui.button("Choose here instead").clicked().then_some(Answer::NoDialog))
        });
        let answer = match self.answer.poll() {
            Poll::Ready(answer) => answer.or(Some(Answer::NoDialog)),
            Poll::Pending => clicked,
        };
        answer.map_or(Stay::Open, |answer| {
            self.finish(answer, app);
            Stay::Close
        })
    }
}
