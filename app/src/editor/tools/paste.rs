//! A copy that follows the pointer until a click puts it down.

use super::{Area, Cached, Canvas, Stroke, Tool, Tools};
use crate::draw::{Line, Scene, colour};
use crate::editor::Document;
use crate::editor::ground::{Fragment, Motion};
use rules::MAX_PIECES;

pub(super) struct Pasting {
    fragment: Fragment,
    pub(super) motion: Motion,
    preview: Cached<(u64, Motion), (Scene, Area)>,
}

impl Tools {
    pub(in crate::editor) fn start_paste(&mut self, mut fragment: Fragment, doc: &mut Document) -> Result<(), String> {
        fragment.is_moved = *fragment.hexes() == self.cut;
        if doc.draft().piece_count() + fragment.piece_count() > MAX_PIECES {
            return Err(format!("Nothing was pasted: a scenario holds at most {MAX_PIECES} pieces."));
        }
        self.choose(if self.active.selects() { self.active } else { Tool::Select }, doc);
        doc.select(Default::default());
        let board = doc.board();
        self.pasting = fragment.middle().map(|middle| {
            let centre = hexmap::Hex::new(board.columns() / 2, board.rows() / 2);
            let motion = Motion::shift(middle, if board.contains(middle) { middle } else { centre });
            Pasting { fragment, motion, preview: Cached::default() }
        });
        Ok(())
    }

    pub(in crate::editor) fn is_pasting(&self) -> bool {
        self.pasting.is_some()
    }

    /// The map as it would be with the paste put down.
    pub(in crate::editor) fn paste_preview(&mut self, doc: &Document) -> Option<&Scene> {
        self.pasting.as_mut().map(|pasting| &pasting.preview(doc).0)
    }

    pub(super) fn place_paste(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let Some(pasting) = &mut self.pasting else { return };
        pasting.motion.to = canvas.map.hex.unwrap_or(pasting.motion.to);
        let fill = colour::SELECTION.gamma_multiply(0.15);
        let rim = Line::dashed(2.0, colour::INK).cased();
        pasting.preview(canvas.doc).1.draw(&mut canvas.overlay.under, canvas.map, canvas.doc.board(), fill, rim);
        if canvas.map.response.secondary_clicked() {
            self.pasting = None;
        } else if stroke.is_some_and(|stroke| stroke.is_done) && canvas.map.hex.is_some() {
            let landing = canvas.doc.edit("Paste", |draft| pasting.fragment.paste(draft, pasting.motion));
            canvas.doc.select(landing.selection);
            canvas.notes.extend(landing.mishap);
            self.cut.clear();
            self.pasting = None;
        }
    }
}

impl Pasting {
    fn preview(&mut self, doc: &Document) -> &(Scene, Area) {
        self.preview.get((doc.revision(), self.motion), || {
            let mut draft = doc.draft().clone();
            let mut landed = self.fragment.paste(&mut draft, self.motion).selection;
            doc.layers.protect(doc.draft(), &mut draft);
            landed.hexes.extend(landed.pieces.iter().filter_map(|piece| piece.at(&draft)));
            (doc.layers.scene_of(&draft), Area::new(doc.board(), landed.hexes))
        })
    }
}
