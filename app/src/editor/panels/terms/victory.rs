//! Each side's exit, and the names for margins of victory.

use super::blanks::{Blanks, line, small_button};
use super::list_problems;
use crate::editor::panels::form;
use crate::editor::panels::objectives::MOST_POINTS;
use crate::editor::{Document, Request};
use crate::ui::theme::icon;
use egui::{Button, TextEdit, Ui};
use rules::{ExitDraft, MAX_MARGINS, MarginDraft, Place, clipped};

pub(super) fn exits(ui: &mut Ui, doc: &mut Document, requests: &mut Vec<Request>) {
    for side in 0..doc.draft().sides.len().min(2) {
        ui.push_id(("exit", side), |ui| exit(ui, doc, side, requests));
        list_problems(ui, doc, Place::Exit(side));
    }
}

fn exit(ui: &mut Ui, doc: &mut Document, side: usize, requests: &mut Vec<Request>) {
    let force = &doc.draft().sides[side];
    let name = clipped(force.name.as_str());
    let mut blanks = Blanks::new(doc, &format!("the exit of {name}"));
    let mut at = force.exit.as_ref().map(|exit| exit.at.clone());
    line(ui, |ui| {
        ui.label(format!("{name} may leave the table{}", if at.is_some() { " at" } else { "" }));
        blanks.place(ui, &mut at, Some("nowhere"), "The way out");
    });
    let mut exit = at.map(ExitDraft::new);
    if let Some(exit) = &mut exit {
        let points = force.exit.as_ref().map_or(exit.points, |old| old.points);
        exit.points = form::number(ui, "Points a unit", Some(points), 0..=MOST_POINTS).unwrap_or(points);
    }
    let additions = blanks.additions;
    if exit != force.exit || !additions.is_empty() {
        form::apply(ui, doc, "Change exit", |draft| {
            additions.make(draft);
            draft.sides[side].exit = exit;
        });
        additions.follow_up(doc.draft(), requests);
    }
}

pub(super) fn margins(ui: &mut Ui, doc: &mut Document) {
    let mut margins = doc.draft().margins.clone();
    let mut removed = None;
    if !margins.is_empty() {
        form::note(ui, "A lead of at least so many points is called:");
    }
    for (number, margin) in (1..).zip(&mut margins).take(MAX_MARGINS + 1) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let lead = form::stepper(
                ui,
                &format!("Lead of margin {number}"),
                Some(margin.lead.into()),
                1..=MOST_POINTS.into(),
            );
            margin.lead = lead.map_or(margin.lead, |lead| lead as u32);
            let field = TextEdit::singleline(&mut margin.name).desired_width(ui.available_width() - 26.0);
            ui.add(field).accessible_name(format!("Name of margin {number}"));
            if small_button(ui, icon::CLOSE, &format!("Remove margin {number}")) {
                removed = Some(number - 1);
            }
        });
    }
    if let Some(index) = removed {
        margins.remove(index);
    }
    let label = if margins.is_empty() { "Name the margins" } else { "Add a margin" };
    let add = ui.add_enabled(margins.len() < MAX_MARGINS, Button::new(format!("{} {label}", icon::ADD)));
    if add.accessible_name(label).on_disabled_hover_text(format!("A scenario has at most {MAX_MARGINS}.")).clicked() {
        match margins.iter().map(|margin| margin.lead).max() {
            Some(widest) => margins.push(MarginDraft::new(widest.saturating_add(4), "A famous victory")),
            None => margins = MarginDraft::usual(),
        }
    }
    if margins != doc.draft().margins {
        form::apply(ui, doc, "Change margins", |draft| draft.margins = margins);
    }
}
