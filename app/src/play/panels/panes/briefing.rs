//! The scenario's story, its terms of victory and its house rules.

use crate::play::session::Session;
use crate::play::widgets::terms;
use crate::ui::theme;
use egui::{ScrollArea, Ui};

pub fn show(ui: &mut Ui, session: &mut Session) {
    let snapshot = session.snapshot();

    let scenario = &snapshot.scenario;
    let draft = scenario.draft();
    ScrollArea::vertical().id_salt("briefing").auto_shrink(false).show(ui, |ui| {
        theme::scroll_by_keys(ui, "The briefing");
        ui.set_max_width(ui.available_width() - 10.0);
        theme::heading(ui, &draft.title);
        if !draft.author.is_empty() {
            ui.label(theme::small(&draft.author));
        }
        terms::briefing(ui, session);
        section(ui, "Options", &draft.options_in_briefing());
        section(ui, "House rules", snapshot.house_rule_lines(session.audience()));
    });
}

/// It is left out if it has no lines.
fn section(ui: &mut Ui, title: &str, lines: &[impl AsRef<str>]) {
    if !lines.is_empty() {
        theme::section(ui, title);
    }
    for line in lines {
        ui.label(line.as_ref());
    }
}
