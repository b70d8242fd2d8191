//! Selecting and pointing, with no order to give.

use super::aside;
use super::map_ui::MapUi;
use crate::draw::{PieceKey, colour};
use crate::play::session::Session;
use crate::ui::theme;
use egui::Key;
use hexmap::Terrain;

pub fn look(session: &mut Session, frame: &mut MapUi<'_>) {
    let snapshot = session.snapshot();
    if frame.map.clicked {
        session.select(frame.piece_chosen(&snapshot, session.selected()));
        frame.shell.repaint();
    } else if frame.pressed(Key::Escape) {
        session.select(None);
        frame.shell.repaint();
    }
}

/// A few words on the piece or the ground on which the pointer rests.
pub fn describe(session: &Session, frame: &MapUi<'_>) {
    let map = frame.map;
    let Some(hex) = map.any_hex else { return };
    if session.was_ordered_at(map.pointer) || !aside::has_rested(frame.ui, map) {
        return;
    }
    let shown = session.shown();
    let counter = map.piece.and_then(|key| shown.scene.counter(key));
    let ground = map.hex.map(|hex| shown.scene.hex_words(hex));
    // The selected piece has its card, and open ground speaks for itself unless a picture hides it.
    let is_drawn = shown.scene.board_picture().is_none();
    let is_known = match counter {
        Some(counter) => Some(counter.key) == session.selected().map(PieceKey::from),
        None => ground.as_ref().is_none_or(|words| is_drawn && *words == Terrain::Open.to_string()),
    };
    if is_known {
        return;
    }
    aside::glance(frame, |ui| {
        if let Some(counter) = counter {
            ui.label(theme::bold(&counter.name));
            ui.label(theme::small(shown.scene.counter_words(counter)));
        }
        if let Some(ground) = ground {
            ui.label(theme::small(format!("{}: {ground}", shown.scene.board().name(hex))).color(colour::TEXT));
        }
    });
}
