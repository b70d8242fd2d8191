//! The tools that mark a place: labels, objectives and the owners of table edges.

use super::{Canvas, Stroke, Tools, preview_colour};
use crate::editor::{Document, Selection};
use crate::theme::{self, colour};
use egui::{Align2, Area, Id, Order, TextEdit};
use hexmap::{Edge, Hex};
use rules::ObjectiveDraft;

/// A label being typed on the map.
pub(super) struct LabelEntry {
    hex: Hex,
    text: String,
    has_had_focus: bool,
}

impl Tools {
    pub(super) fn start_label(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        canvas.outline(self.label.as_ref().map(|entry| entry.hex).or(canvas.map.hex), preview_colour(false));
        let Some(stroke) = stroke.filter(|stroke| stroke.is_done) else { return };
        let hex = stroke.first_hex();
        if stroke.reversed {
            canvas.doc.edit("Remove label", |draft| draft.board.labels.remove(&hex));
        } else if canvas.doc.board().contains(hex) {
            let text = canvas.doc.draft().board.labels.get(&hex).cloned().unwrap_or_default();
            self.label = Some(LabelEntry { hex, text, has_had_focus: false });
        }
    }

    pub(super) fn show_label_entry(&mut self, canvas: &mut Canvas<'_>) {
        let Some(entry) = &mut self.label else { return };
        let (hex, ctx) = (entry.hex, canvas.ui.ctx());
        let id = Id::unique(("label entry", hex));
        let area = Area::new(Id::unique("label box")).order(Order::Foreground).pivot(Align2::CENTER_TOP);
        let area = area.fixed_pos(canvas.map.hex_rect(hex).center_bottom()).constrain_to(canvas.map.response.rect);
        let shown = area.show(ctx, |ui| {
            theme::card().show(ui, |ui| {
                let name = ui.label(format!("Label at {hex}"));
                ui.add(TextEdit::singleline(&mut entry.text).id(id).desired_width(180.0)).labelled_by(name.id)
            })
        });
        let field = shown.inner.inner;
        if field.changed() {
            let text = entry.text.trim();
            canvas.doc.edit_merging(format!("Label {hex}"), id, |draft| match text {
                "" => draft.board.labels.remove(&hex),
                _ => draft.board.labels.insert(hex, text.to_owned()),
            });
        }
        if field.has_focus() {
            entry.has_had_focus = true;
        } else if entry.has_had_focus {
            self.label = None;
        } else {
            field.request_focus();
        }
        if self.label.as_ref().is_none_or(|entry| !entry.has_had_focus) {
            ctx.request_repaint();
        }
    }
}

pub(super) fn set_objective(canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
    canvas.outline(canvas.map.hex, preview_colour(false));
    let Some(hex) = canvas.pressed_hex(stroke) else { return };
    if stroke.is_some_and(|stroke| stroke.reversed) {
        canvas.doc.edit("Remove objective", |draft| draft.objectives.retain(|objective| objective.at != hex));
        return canvas.doc.select(Selection::default());
    }
    if canvas.doc.draft().objectives.iter().all(|objective| objective.at != hex) {
        canvas.doc.edit("Add objective", |draft| draft.objectives.push(ObjectiveDraft::new(hex)));
    }
    canvas.doc.select(Selection::of_hex(hex));
}

pub(super) fn click_edge(canvas: &mut Canvas<'_>, stroke: Option<&Stroke>, side: usize) {
    let board = canvas.doc.board();
    let by_its_hex =
        || Edge::ALL.into_iter().find(|&edge| canvas.map.hex.is_some_and(|hex| board.is_on_edge(hex, edge)));
    let pointed = canvas.map.edge.or_else(by_its_hex);
    let tint = colour::side(canvas.doc.draft().colour_of(side));
    for edge in Edge::ALL {
        let strength = if pointed == Some(edge) { 0.7 } else { 0.15 };
        canvas.overlay.over.table_edge(canvas.scene, edge, tint.gamma_multiply(strength));
    }
    if let Some((edge, stroke)) = pointed.zip(stroke.filter(|stroke| stroke.is_done)) {
        let is_owned = canvas.doc.draft().sides.get(side).is_some_and(|side| side.edges.contains(&edge));
        give_edge(canvas.doc, edge, (!is_owned && !stroke.reversed).then_some(side));
    }
}

/// No edge has two owners (B2), so the edge leaves whoever had it.
fn give_edge(doc: &mut Document, edge: Edge, owner: Option<usize>) {
    let to = owner.and_then(|side| doc.draft().sides.get(side)).map_or("nobody", |side| side.name.as_str());
    doc.edit(format!("Give the {edge} edge to {to}"), |draft| {
        for (index, side) in draft.sides.iter_mut().enumerate() {
            side.edges.retain(|&own| own != edge);
            side.edges.extend((owner == Some(index)).then_some(edge));
        }
    });
}
