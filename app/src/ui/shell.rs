//! What the window lends to its tabs and dialogs.

use super::keyboard::TypeAhead;
use super::notices::Notices;
use super::{Command, DialogFrame, Question, Request, Stay};
use crate::platform::settings::Settings;
use egui::{Context, Popup, Response, Ui};
use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, Sender};

pub(crate) trait Dialog {
    fn title(&self) -> String;

    /// How wide it would like to be.
    fn width(&self) -> f32 {
        460.0
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay;
}

pub(crate) struct Shell {
    pub settings: Settings,
    ctx: Context,
    request_sender: Sender<Request>,
    requests: Receiver<Request>,
    /// The last is on top.
    dialogs: Vec<Box<dyn Dialog>>,
    notices: Notices,
}

impl Shell {
    pub(crate) fn new(ctx: &Context, settings: Settings) -> Self {
        let (request_sender, requests) = mpsc::channel();
        Self { settings, ctx: ctx.clone(), request_sender, requests, dialogs: Vec::new(), notices: Notices::default() }
    }

    /// The window carries it out once this frame is drawn.
    pub(crate) fn request(&mut self, request: impl Into<Request>) {
        self.request_sender.send(request.into()).ok();
    }

    pub(crate) fn queue(&mut self, command: Command) {
        self.request(Request::Command(command));
    }

    pub(crate) fn next_request(&mut self) -> Option<Request> {
        self.requests.try_recv().ok()
    }

    /// Gives a widget the command's tooltip, and queues the command when it is clicked.
    pub(crate) fn command_widget(&mut self, response: Response, command: Command) -> Response {
        if response.clicked() {
            self.queue(command);
        }
        response.on_hover_ui(|ui| {
            let keys = command.shortcut_text(ui.ctx()).map(|keys| format!(" ({keys})"));
            ui.label(format!("{}{}", command.tooltip(), keys.unwrap_or_default()));
        })
    }

    pub(crate) fn context(&self) -> &Context {
        &self.ctx
    }

    /// Asks for another frame, when something has changed that this one has already drawn.
    pub(crate) fn repaint(&self) {
        self.ctx.request_repaint();
    }

    /// A line that shows for a few seconds.
    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notices.add(text.into());
        self.ctx.request_repaint();
    }

    /// Shows an error in the words of the command line.
    pub(crate) fn error(&mut self, title: &str, error: impl Display) {
        self.ask(Question::new(title, "").quoting(error).dismissed_by("OK"));
    }

    pub(crate) fn confirm(&mut self, title: &str, text: &str, yes: &str, request: impl Into<Request>) {
        self.ask(Question::new(title, text).choice(yes, request.into()));
    }

    /// The answer is a request to the window.
    pub(crate) fn ask(&mut self, question: Question<Request>) {
        self.ask_and_send_to(question, self.request_sender.clone());
    }

    pub(crate) fn ask_and_send_to<T: 'static>(&mut self, question: Question<T>, answers: Sender<T>) {
        self.open_dialog(QuestionDialog { question, answers });
    }

    /// A dialog of the same title that is already open gives way to it.
    pub(crate) fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.dialogs.retain(|open| open.title() != dialog.title());
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    pub(crate) fn close_dialog(&mut self, title: &str) {
        self.dialogs.retain(|open| open.title() != title);
        TypeAhead::note_closed_dialog(&self.ctx);
        self.ctx.request_repaint();
    }

    /// Only the top dialog shows; those under it come back as it closes.
    pub(crate) fn show_dialog(&mut self, ctx: &Context) {
        let Some(mut dialog) = self.dialogs.pop() else { return };
        let place = self.dialogs.len();
        if DialogFrame::new(&dialog.title(), dialog.width()).show(ctx, |ui| dialog.ui(ui, self)) == Stay::Open {
            self.dialogs.insert(place.min(self.dialogs.len()), dialog);
        }
    }

    pub(crate) fn show_notices(&mut self, ctx: &Context) {
        self.notices.show(ctx);
    }

    /// Opens Help at a rule, such as H5.
    pub(crate) fn show_rule(&mut self, rule: impl Display) {
        self.request(Request::ShowRule(rule.to_string()));
        self.ctx.request_repaint();
    }

    /// Opens Help at a page of the manual, named as its file is.
    pub(crate) fn show_page(&mut self, page: &'static str) {
        self.request(Request::ShowPage(page));
        self.ctx.request_repaint();
    }

    /// False while a dialog, a menu or a text field has the keyboard.
    pub(crate) fn keys_are_free(&self, ctx: &Context) -> bool {
        !self.is_asking() && !ctx.text_edit_focused() && !ctx.any_popup_open() && !Popup::is_any_open(ctx)
    }

    /// Whether a dialog, the window's or a tab's own, waits for an answer.
    pub(crate) fn is_asking(&self) -> bool {
        !self.dialogs.is_empty() || self.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }
}

struct QuestionDialog<T> {
    question: Question<T>,
    answers: Sender<T>,
}

impl<T> Dialog for QuestionDialog<T> {
    fn title(&self) -> String {
        self.question.title()
    }

    fn width(&self) -> f32 {
        self.question.width()
    }

    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) -> Stay {
        self.question.ui(ui, &self.answers)
    }
}
