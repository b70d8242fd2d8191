//! The plainest dialog: a message, and a button for each answer.

use super::services::Action;
use super::{App, Dialog, Stay, button_row, follow_page_keys};
use crate::theme::{self, colour};
use egui::{Label, RichText, ScrollArea, Ui};
use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;

/// A value that two choices of a [`Question`] both need. Only one of them is ever taken.
pub(super) struct Shared<T>(Rc<Cell<Option<T>>>);

impl<T> Shared<T> {
    pub(super) fn pair(value: T) -> [Self; 2] {
        let value = Rc::new(Cell::new(Some(value)));
        [Self(Rc::clone(&value)), Self(value)]
    }

    pub(super) fn take(self) -> T {
        self.0.take().expect("a question is answered once")
    }
}

/// A message with a button for each thing to do about it. The first choice is the one that Enter takes.
pub(super) struct Question {
    title: String,
    text: String,
    quoted: Option<String>,
    choices: Vec<(String, Option<Action>)>,
    dismissal: &'static str,
    is_cautious: bool,
    has_focused: bool,
}

impl Question {
    pub(super) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        let (title, text) = (title.into(), text.into());
        Self {
            title,
            text,
            quoted: None,
            choices: Vec::new(),
            dismissal: "Cancel",
            is_cautious: false,
            has_focused: false,
        }
    }

    /// Adds an error, in fixed width because it may point at a column.
    pub(super) fn quoting(self, error: impl Display) -> Self {
        Self { quoted: Some(error.to_string()), ..self }
    }

    pub(super) fn choice(mut self, label: &str, then: impl FnOnce(&mut App) + 'static) -> Self {
        self.choices.push((label.to_owned(), Some(Box::new(then))));
        self
    }

    pub(super) fn dismissed_by(self, dismissal: &'static str) -> Self {
        Self { dismissal, ..self }
    }

    /// Enter dismisses it, for a choice that a second press of Enter must not take by accident.
    pub(super) fn cautiously(self) -> Self {
        Self { is_cautious: true, ..self }
    }

    /// The place of the button that was clicked: past the choices for the one that dismisses.
    fn buttons(&mut self, ui: &mut Ui) -> Option<usize> {
        let labels = self.choices.iter().map(|(label, _)| label.as_str()).chain([self.dismissal]);
        let (mut clicked, first_focus) = (None, if self.is_cautious { self.choices.len() } else { 0 });
        for (place, label) in labels.enumerate() {
            let button = if place == 0 { theme::primary_button(ui, label) } else { ui.button(label) };
            if place == first_focus {
                theme::focus_once(ui, &button, &mut self.has_focused);
            }
            clicked = clicked.or(button.clicked().then_some(place));
        }
        clicked
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        if self.quoted.is_some() { 680.0 } else { 480.0 }
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Stay {
        if !self.text.is_empty() {
            ui.label(&self.text);
        }
        if let Some(quoted) = &self.quoted {
            theme::notice(colour::SUNKEN).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ScrollArea::vertical().max_height(ui.ctx().content_rect().height() * 0.4).show(ui, |ui| {
                    ui.add(Label::new(RichText::new(quoted).monospace()).selectable(true));
                    follow_page_keys(ui);
                });
            });
        }
        let Some(clicked) = button_row(ui, |ui| self.buttons(ui)) else { return Stay::Open };
        app.shell.actions.extend(self.choices.get_mut(clicked).and_then(|(_, then)| then.take()));
        Stay::Close
    }
}
