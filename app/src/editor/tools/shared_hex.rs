//! The list of the pieces that share the selected piece's hex, as arrivals do, from which each can be picked.

use super::tiles::choice;
use crate::draw::Arrival;
use crate::editor::{Document, NewPiece, PieceRef, Selection};
use crate::ui::{map, theme};
use egui::{Painter, Ui};

const MOST_LISTED: usize = 40;

pub(super) fn list(ui: &mut Ui, doc: &mut Document) {
    let (draft, selected) = (doc.draft(), &doc.selection().pieces);
    let Some(hex) = selected.first().filter(|_| selected.len() == 1).and_then(|piece| piece.at(draft)) else { return };
    let is_here = |piece: &PieceRef| piece.at(draft) == Some(hex) && !doc.layers.guards_piece(draft, *piece);
    let mut pieces: Vec<PieceRef> = PieceRef::all(draft).filter(is_here).take(MOST_LISTED).collect();
    if pieces.len() < 2 {
        return;
    }
    pieces.sort_by_key(|piece| piece.arrival(draft));
    theme::section(ui, format!("In {}", draft.board.name(hex)));
    let (mut picked, mut last_arrival) = (None, Some(Arrival::AT_START));
    for piece in pieces {
        let arrival = piece.arrival(draft);
        if let Some(arrival) = arrival.filter(|_| std::mem::replace(&mut last_arrival, arrival) != arrival) {
            ui.label(theme::small(arrival.to_string()));
        }
        let picture = |painter: &Painter, rect| {
            if let Some(mut counter) =
                NewPiece::copy_of(piece, draft).and_then(|own| super::place::counter_of(draft, &own))
            {
                counter.arrives = None;
                map::paint_counter(painter, rect, &counter);
            }
        };
        let name = piece.name(draft).unwrap_or_default();
        let row = choice(ui, name, None, selected.contains(&piece), picture);
        if row.accessible_name(format!("Pick {name}")).on_hover_text(name).clicked() {
            picked = Some(piece);
        }
    }
    if picked.is_some() {
        doc.select(Selection::of_pieces(picked));
    }
}
