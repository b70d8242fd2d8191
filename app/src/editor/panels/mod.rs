//! The side panel of the Design tab.

use super::{Document, Request};

#[derive(Default)]
pub(super) struct Panels {}

impl Panels {
    pub(super) fn ui(&mut self, ui: &mut egui::Ui, doc: &mut Document, _requests: &mut Vec<Request>) {
        doc.problems().iter().for_each(|problem| _ = ui.label(&problem.message));
    }

    pub(super) fn show_problems(&mut self) {}
}
