//! Typing on the map: the label of a hex, or the name of a piece or a place.

use super::{Canvas, Stroke, Tools, preview_colour};
use crate::editor::ground::{Layer, places};
use crate::editor::layers::MapLayer;
use crate::editor::{Document, PieceRef, pieces, select_all};
use crate::ui::theme;
use egui::{Align2, Area, Id, Order, TextEdit};
use hexmap::{Hex, Point};
use rules::{Draft, PlaceName};

enum Named {
    Hex,
    /// The one in the hex whose name the map shows, for want of a label.
    Objective(usize),
    Piece(PieceRef),
    Place(PlaceName),
}

pub(super) struct Entry {
    hex: Hex,
    named: Named,
    text: String,
    has_had_focus: bool,
}

impl Entry {
    fn title(&self, doc: &Document) -> String {
        format!("{} at {}", if matches!(self.named, Named::Hex) { "Label" } else { "Name" }, doc.board().name(self.hex))
    }

    /// A name that a place cannot have leaves it with the last that it could.
    fn write(&mut self, draft: &mut Draft) {
        match (&mut self.named, Some(self.text.trim().to_owned()).filter(|text| !text.is_empty())) {
            (Named::Piece(piece), name) => pieces::rename(draft, *piece, name),
            (Named::Place(place), _) => {
                if let Ok(name) = places::read_name(draft, place, &self.text) {
                    draft.rename_place(place, &name);
                    *place = name;
                }
            }
            (Named::Objective(index), name) => {
                if let Some(objective) = draft.objectives.get_mut(*index) {
                    objective.name = name;
                }
            }
            (Named::Hex, Some(label)) => _ = draft.board.labels.insert(self.hex, label),
            (Named::Hex, None) => _ = draft.board.labels.remove(&self.hex),
        }
    }
}

impl Canvas<'_> {
    /// An entry for the label that is written over a point, which may be some way from its hex. None if it is guarded.
    pub(super) fn label_under(&self, point: Point) -> Option<Entry> {
        let (hex, draft) = (self.scene.label_at(point, self.map.area(), self.map.scale())?, self.doc.draft());
        let (layer, named, text) = match draft.board.labels.get(&hex) {
            Some(label) => (Layer::Labels, Named::Hex, label.clone()),
            None => {
                let index = draft.objectives.iter().rposition(|goal| goal.at == hex && goal.name.is_some())?;
                (Layer::Objectives, Named::Objective(index), draft.objectives[index].name.clone()?)
            }
        };
        (!self.doc.layers.guards(MapLayer::Ground(layer))).then_some(Entry { hex, named, text, has_had_focus: false })
    }
}

impl Tools {
    pub(super) fn edit_label_under(&mut self, canvas: &Canvas<'_>, point: Point) {
        self.entry = canvas.label_under(point);
    }

    pub(super) fn start_label(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        canvas.outline(self.entry.as_ref().map(|entry| entry.hex).or(canvas.map.hex), preview_colour(false));
        let Some(stroke) = stroke.filter(|stroke| stroke.is_done) else { return };
        let written = canvas.label_under(stroke.origin()).filter(|_| !stroke.by_keyboard);
        let hex = written.as_ref().map_or(stroke.first_hex(), |entry| entry.hex);
        if stroke.reversed {
            canvas.doc.edit("Remove label", |draft| draft.board.labels.remove(&hex));
        } else if written.is_some() {
            self.entry = written;
        } else if canvas.doc.board().contains(hex) {
            let text = canvas.doc.draft().board.labels.get(&hex).cloned().unwrap_or_default();
            self.entry = Some(Entry { hex, named: Named::Hex, text, has_had_focus: false });
        }
    }

    pub(super) fn start_naming(&mut self, draft: &Draft, piece: PieceRef) {
        let entry = |(hex, name): (Hex, &str)| Entry {
            hex,
            named: Named::Piece(piece),
            text: name.into(),
            has_had_focus: false,
        };
        self.entry = piece.at(draft).zip(piece.name(draft)).map(entry);
    }

    pub(super) fn start_naming_place(&mut self, doc: &Document) {
        if let Some(name) = doc.chosen_place()
            && let Some(&hex) = doc.draft().places[name].last()
        {
            self.entry =
                Some(Entry { hex, named: Named::Place(name.clone()), text: name.to_string(), has_had_focus: false });
        }
    }

    pub(super) fn show_entry(&mut self, canvas: &mut Canvas<'_>) {
        let Some(entry) = &mut self.entry else { return };
        let ctx = canvas.ui.ctx();
        let id = Id::unique(("map entry", entry.hex));
        let area = Area::new(Id::unique("map entry box")).order(Order::Foreground).pivot(Align2::CENTER_TOP);
        let area =
            area.fixed_pos(canvas.map.hex_rect(entry.hex).center_bottom()).constrain_to(canvas.map.response.rect);
        let shown = area.fade_in(false).show(ctx, |ui| {
            theme::card().show(ui, |ui| {
                let title = ui.label(entry.title(canvas.doc));
                let field =
                    ui.add(TextEdit::singleline(&mut entry.text).id(id).desired_width(200.0)).labelled_by(title.id);
                if let Named::Place(place) = &entry.named
                    && let Err(fault) = places::read_name(canvas.doc.draft(), place, &entry.text)
                {
                    ui.label(theme::small(fault));
                }
                field
            })
        });
        let field = shown.inner.inner;
        if field.changed() {
            canvas.doc.edit_merging(entry.title(canvas.doc), id, |draft| entry.write(draft));
            if let Named::Place(place) = &entry.named {
                canvas.doc.choose_place(Some(place.clone()));
            }
        }
        if field.has_focus() {
            entry.has_had_focus = true;
            return;
        }
        ctx.request_repaint();
        if entry.has_had_focus {
            self.entry = None;
        } else {
            select_all(ctx, id, &entry.text);
            field.request_focus();
        }
    }
}
