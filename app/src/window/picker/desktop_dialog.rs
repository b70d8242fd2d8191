//! The desktop's own file dialog, on a thread so that the window goes on drawing.

use crate::platform::dialogs::{Answer, AskForFile, DIALOG_TAKES_FOCUS};
use crate::platform::job::Running;

use crate::ui::{Dialog, Shell, Stay, button_row};
use crate::window::file_request::FileRequest;
use crate::window::reply::Reply;
use egui::{Context, Ui};
use std::sync::mpsc::Sender;
use std::task::Poll;

/// Stands in the window while the desktop's dialog is open, so that the document cannot change under it.
pub(super) struct DesktopDialog {
    request: FileRequest,
    replies: Sender<Reply>,
    answer: Running<Answer>,
    /// While the window has kept the keyboard, the user cannot have cancelled another.
    has_kept_focus: bool,
}

impl DesktopDialog {
    pub(super) fn open(ctx: &Context, request: FileRequest, replies: Sender<Reply>) -> Self {
        let FileRequest { title, save_as, filter_name, endings, folder, .. } = request.clone();
        let answer = Running::start(AskForFile { title, save_as, filter_name, endings, folder }, ctx);
        Self { request, replies, answer, has_kept_focus: DIALOG_TAKES_FOCUS }
    }

    fn finish(&self, answer: Answer) {
        let request = self.request.clone();
        let reply = match answer {
            Answer::Chosen(chosen) => {
                Reply::FileChosen { path: request.with_ending(chosen.clone()), request, agreed: Some(chosen) }
            }
            Answer::Cancelled => return,
            Answer::Failed => Reply::ChooseInWindow { request, from_now_on: false },
            Answer::NoDialog => Reply::ChooseInWindow { request, from_now_on: true },
        };
        self.replies.send(reply).ok();
    }
}

impl Dialog for DesktopDialog {
    fn title(&self) -> String {
        format!("{}…", self.request.title)
    }

    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) -> Stay {
        ui.label("Choose in the file dialog. It may be behind this window.");
        let clicked = button_row(ui, |ui| {
            let cancelled = ui.button("Cancel").clicked().then_some(Answer::Cancelled);
            cancelled.or(ui.button("Choose here instead").clicked().then_some(Answer::NoDialog))
        });
        self.has_kept_focus &= ui.input(|input| input.focused);
        let answer = match self.answer.poll() {
            Poll::Ready(Some(Answer::Cancelled)) if self.has_kept_focus => Some(Answer::Failed),
            Poll::Ready(answer) => answer.or(Some(Answer::NoDialog)),
            Poll::Pending => clicked,
        };
        let Some(answer) = answer else { return Stay::Open };
        self.finish(answer);
        Stay::Close
    }
}
