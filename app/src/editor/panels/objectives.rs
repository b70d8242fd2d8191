//! The list of objectives, and the fields of one.

use super::form;
use crate::editor::{Document, Request, Selection};
use crate::ui::theme::{self, icon};
use crate::words::counted;
use egui::{Button, Ui, vec2};
use hexmap::Hex;
use rules::{Draft, ObjectiveDraft, Place};
use std::collections::BTreeSet;

const MOST_LISTED: usize = 200;
pub(super) const MOST_POINTS: u32 = 10_000;

pub(super) fn list(ui: &mut Ui, doc: &mut Document, picked: &mut Option<usize>, requests: &mut Vec<Request>) {
    form::note(ui, "A side scores an objective's points if one of its units was the last to stand there.");
    let draft = doc.draft();
    let mut chosen = None;
    for (index, objective) in draft.objectives.iter().enumerate().take(MOST_LISTED) {
        let name = objective.name.as_ref().or(draft.board.labels.get(&objective.at));
        let at = draft.board.name(objective.at);
        let place = name.map_or(at.to_string(), |name| format!("{at}, {name}"));
        let each_turn = if objective.each_turn { " a turn" } else { "" };
        let holder = objective.held_by.as_ref().map(|side| format!(", {side}")).unwrap_or_default();
        let worth = theme::small(format!("{}{each_turn}{holder}", counted(objective.points, "point")));
        let row = Button::selectable(*picked == Some(index), format!("{} {place}", icon::FLAG)).right_text(worth);
        let row = ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0)));
        chosen = chosen.or(row.accessible_name(format!("Objective {at}")).clicked().then_some(index));
    }
    if draft.objectives.len() > MOST_LISTED {
        form::note(ui, format!("Pick the other {} on the map.", draft.objectives.len() - MOST_LISTED));
    }
    let add = ui.button(format!("{} Add an objective", icon::ADD)).accessible_name("Add an objective");
    if add.on_hover_text("On the selected hex, or else in the middle of the table").clicked()
        && let Some(site) = site(doc)
    {
        chosen = Some(doc.draft().objectives.len());
        doc.edit("Add objective", |draft| draft.objectives.push(ObjectiveDraft::new(site)));
    }
    if let Some(index) = chosen {
        pick(doc, index, picked);
        requests.push(Request::Show(Place::Objective(index)));
    }
}

/// The dry hex without an objective that is nearest to the selection, or to the middle.
fn site(doc: &Document) -> Option<Hex> {
    let board = doc.board();
    let wish = doc.selection().hexes.first().copied().unwrap_or(Hex::new(board.columns() / 2, board.rows() / 2));
    let taken: BTreeSet<Hex> = doc.draft().objectives.iter().map(|objective| objective.at).collect();
    let is_free = |hex: &Hex| !taken.contains(hex) && board.admits(hexmap::Arm::Infantry, *hex);
    board.hexes().filter(is_free).min_by_key(|hex| hex.distance(wish))
}

pub(super) fn pick(doc: &mut Document, index: usize, picked: &mut Option<usize>) {
    let Some(at) = doc.draft().objectives.get(index).map(|objective| objective.at) else { return };
    *picked = Some(index);
    doc.select(if doc.board().contains(at) { Selection::of_hex(at) } else { Selection::default() });
}

pub(super) fn fields(ui: &mut Ui, doc: &mut Document, index: usize) {
    let Some(objective) = doc.draft().objectives.get(index).cloned() else { return };
    let label = doc.draft().board.labels.get(&objective.at).map_or("The bridge, the mill…", String::as_str);
    if let Some(name) = form::optional_text(ui, "Name", &objective.name, label) {
        form::apply(ui, doc, "Rename objective", |draft| draft.objectives[index].name = name);
    }
    if let Some(at) = form::hex(ui, doc.draft(), objective.at) {
        // Each letter typed starts afresh, or the objective could swap events with one that it passed on the way.
        doc.revise("Move objective", ui.scope_id().with("Move objective"), |draft| shift(draft, index, at));
        doc.select(Selection::of_hex(at));
    }
    if let Some(points) = form::number(ui, "Points", Some(objective.points), 0..=MOST_POINTS) {
        form::apply(ui, doc, "Change points", |draft| draft.objectives[index].points = points);
    }
    if let Some(side) = form::side_choice(ui, "Held at first by", doc.draft(), objective.held_by.as_ref(), "Nobody") {
        form::apply(ui, doc, "Change holder", |draft| draft.objectives[index].held_by = side);
    }
    if let Some(side) = form::side_choice(ui, "Scores for", doc.draft(), objective.only.as_ref(), "Either side") {
        form::apply(ui, doc, "Change who scores", |draft| draft.objectives[index].only = side);
    }
    let times = [(false, "At the end"), (true, "Each turn")].map(|(each_turn, name)| (each_turn, name.to_owned()));
    if let Some(each_turn) = form::choice(ui, "Counts", Some(objective.each_turn), times) {
        form::apply(ui, doc, "Change when it counts", |draft| draft.objectives[index].each_turn = each_turn);
    }
    ui.add_space(theme::size::GAP);
}

/// Events follow the objective, unless another stays in its hex for them to name.
fn shift(draft: &mut Draft, index: usize, to: Hex) {
    let from = std::mem::replace(&mut draft.objectives[index].at, to);
    if draft.objectives.iter().all(|other| other.at != from) {
        draft.redirect_objectives(|at| if at == from { to } else { at });
    }
}
