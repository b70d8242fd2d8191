//! Typing on the map: the label of a hex, or the name of a piece or a place.

use super::{Canvas, Stroke, Tools, preview_colour};
use crate::editor::ground::places;
use crate::editor::{Document, PieceRef, pieces};
use crate::ui::theme;
use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Area, Id, Order, TextEdit};
use hexmap::Hex;
use rules::{Draft, PlaceName};

enum Named {
    Hex,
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
            (Named::Hex, Some(label)) => _ = draft.board.labels.insert(self.hex, label),
            (Named::Hex, None) => _ = draft.board.labels.remove(&self.hex),
        }
    }
}

impl Tools {
    pub(super) fn start_label(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        canvas.outline(self.entry.as_ref().map(|entry| entry.hex).or(canvas.map.hex), preview_colour(false));
        let Some(stroke) = stroke.filter(|stroke| stroke.is_done) else { return };
        let hex = stroke.first_hex();
        if stroke.reversed {
            canvas.doc.edit("Remove label", |draft| draft.board.labels.remove(&hex));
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
            // All of it is selected, so that typing replaces it.
            let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
            let end = CCursor::new(entry.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), end)));
            state.store(ctx, id);
            field.request_focus();
        }
    }
}
