//! The tools that cover hexes: brush, line, fill, eraser, raise, lower, set-up zone, and the eyedropper.

use super::{Area, Cached, Canvas, Stroke, Tool, Tools, preview_colour, stroke_key};
use crate::draw::{Line, colour};
use crate::editor::ground::{self, Layer, Paint};
use crate::editor::{Selection, pieces};
use crate::words::counted;
use hexmap::{Board, Hex, MAX_HEIGHT, Point, Terrain};
use rules::Draft;
use std::collections::BTreeSet;

/// In points to a hex.
const HEIGHTS_SHOW_FROM: f32 = 32.0;

#[derive(Default)]
pub(super) struct State {
    /// Hexes that this stroke has had, so that it raises none of them twice.
    covered: BTreeSet<Hex>,
    /// What a fill would cover, by revision and by the hex it starts from.
    flood: Cached<(u64, Option<Hex>, bool), Area>,
    flood_start: Option<Hex>,
}

impl Tools {
    pub(super) fn footprint(&self, board: &Board, path: impl Iterator<Item = Hex>) -> BTreeSet<Hex> {
        path.flat_map(|hex| hex.within(self.size - 1)).filter(|&hex| board.contains(hex)).collect()
    }

    /// The chosen paint, or for an erasing stroke the blank paint of the same kind.
    fn paint_for(&self, stroke: &Stroke) -> Paint {
        if stroke.reversed { self.paint.found_in(&hexmap::Cell::default()) } else { self.paint }
    }

    pub(super) fn show_footprint(&self, canvas: &mut Canvas<'_>) {
        let hexes = self.footprint(canvas.doc.board(), canvas.map.any_hex.into_iter());
        canvas.overlay.under.tint_all(hexes.iter().copied(), colour::PAPER.gamma_multiply(0.3));
        canvas.outline(hexes, preview_colour(self.active == Tool::Eraser));
    }

    /// Woods and villages hide the lie of the land, so the tools that change it write the heights out.
    pub(super) fn show_heights(&self, canvas: &mut Canvas<'_>) {
        let paints_height = self.active.paints() && matches!(self.paint, Paint::Height(_));
        if !(paints_height || matches!(self.active, Tool::Raise | Tool::Lower))
            || canvas.map.scale() < HEIGHTS_SHOW_FROM
        {
            return;
        }
        let board = canvas.doc.board();
        for hex in canvas.map.visible_hexes(board).filter(|&hex| board.cell(hex).height > 0) {
            canvas.overlay.over.tag(hex.centre(), board.cell(hex).height.to_string(), colour::PANEL);
        }
    }

    pub(super) fn brush(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        self.show_footprint(canvas);
        let Some(stroke) = stroke else { return };
        if stroke.is_new() {
            self.painting.covered.clear();
        }
        let mut hexes = self.footprint(canvas.doc.board(), stroke.fresh_hexes());
        hexes.retain(|&hex| self.painting.covered.insert(hex));
        if !hexes.is_empty() {
            let layers = canvas.doc.layers.clone();
            canvas.doc.edit_merging(self.step_name(stroke), stroke_key(), |draft| {
                if self.active == Tool::Eraser && self.erases.is_none() {
                    let mut gone = Selection::of_area(draft, hexes.clone()).pieces;
                    gone.retain(|&piece| !layers.guards_piece(draft, piece));
                    pieces::remove(draft, &gone);
                }
                self.cover(draft, stroke, hexes)
            });
        }
    }

    fn step_name(&self, stroke: &Stroke) -> String {
        match (self.active, stroke.reversed) {
            (Tool::Eraser, _) => "Erase".to_owned(),
            (Tool::Raise, false) | (Tool::Lower, true) => "Raise ground".to_owned(),
            (Tool::Raise | Tool::Lower, _) => "Lower ground".to_owned(),
            (Tool::Zone, false) => "Paint set-up zone".to_owned(),
            (Tool::Zone, true) => "Erase set-up zone".to_owned(),
            _ => format!("Paint {}", self.paint_for(stroke)),
        }
    }

    fn cover(&self, draft: &mut Draft, stroke: &Stroke, hexes: BTreeSet<Hex>) {
        match (self.active, self.erases) {
            (Tool::Eraser, Some(layer)) => ground::erase(draft, &[layer], &hexes),
            (Tool::Eraser, None) => ground::erase(draft, &Layer::ALL, &hexes),
            (Tool::Raise | Tool::Lower, _) => {
                let change = if (self.active == Tool::Raise) != stroke.reversed { 1 } else { -1 };
                for hex in hexes {
                    let height = draft.board.heights.get(&hex).map_or(0, |&height| height.min(MAX_HEIGHT));
                    ground::set_height(&mut draft.board, hex, height.saturating_add_signed(change).min(MAX_HEIGHT));
                }
            }
            (Tool::Zone, _) => match draft.sides.get_mut(self.side) {
                Some(side) if stroke.reversed => side.setup_zone.retain(|hex| !hexes.contains(hex)),
                Some(side) => side.setup_zone.extend(hexes),
                None => {}
            },
            _ => {
                for hex in hexes {
                    self.paint_for(stroke).apply(&mut draft.board, hex);
                }
            }
        }
    }

    pub(super) fn line(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let Some(stroke) = stroke else { return self.show_footprint(canvas) };
        let hexes = self.footprint(canvas.doc.board(), stroke.first_hex().line_to(stroke.last_hex()));
        canvas.outline(hexes.iter().copied(), colour::INK);
        if stroke.is_new() || hexes != self.painting.covered {
            self.painting.covered = hexes.clone();
            let name = format!("Line of {}", self.paint_for(stroke));
            canvas.doc.revise(name, stroke_key(), |draft| self.cover(draft, stroke, hexes));
        }
    }

    /// The patch of like ground about a hex. Within a selection, it keeps to the selection.
    fn flood(paint: Paint, canvas: &Canvas<'_>, start: Hex) -> Vec<Hex> {
        let board = canvas.doc.board();
        let selected = &canvas.doc.selection().hexes;
        let like = paint.found_in(board.cell(start));
        let bounded = selected.len() > 1 && selected.contains(&start);
        ground::connected(board, start, |hex, cell| {
            paint.found_in(cell) == like && (!bounded || selected.contains(&hex))
        })
    }

    pub(super) fn fill(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        if let Some((stroke, hex)) = stroke.zip(canvas.pressed_hex(stroke)) {
            let paint = self.paint_for(stroke);
            let hexes = Self::flood(self.paint, canvas, hex);
            let name = format!("Fill {} with {paint}", counted(hexes.len(), "hex"));
            canvas.doc.edit(name, |draft| {
                for hex in hexes {
                    paint.apply(&mut draft.board, hex);
                }
            });
        }
        if let Some(hex) = canvas.map.hex {
            let paint = self.paint;
            self.show_patch(canvas, hex, paint, |canvas| Self::flood(paint, canvas, hex));
        }
    }

    /// Shades the patch about a hex, which is found again only when the pointer leaves it.
    pub(super) fn show_patch(
        &mut self,
        canvas: &mut Canvas<'_>,
        hex: Hex,
        kind: Paint,
        find: impl Fn(&Canvas<'_>) -> Vec<Hex>,
    ) {
        let state = &mut self.painting;
        let board = canvas.doc.board();
        let key = |start| (canvas.doc.view_revision(), start, matches!(kind, Paint::Height(_)));
        let make = || Area::new(board, find(canvas));
        if !state.flood.get(key(state.flood_start), make).holds(board, hex) {
            state.flood_start = Some(hex);
        }
        let area = state.flood.get(key(state.flood_start), make);
        let rim = Line::dashed(1.5, colour::INK).cased();
        area.draw(&mut canvas.overlay.under, canvas.map, board, colour::PAPER.gamma_multiply(0.35), rim);
    }

    /// Drops the cached patch, since another tool may find a different one from the same hex.
    pub(super) fn forget_patch(&mut self) {
        self.painting.flood = Cached::default();
    }

    pub(super) fn eyedropper(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let Some(hex) = stroke.map(Stroke::last_hex).or(canvas.map.hex) else { return };
        if !canvas.doc.board().contains(hex) {
            return;
        }
        let cell = canvas.doc.board().cell(hex);
        let bare_hill = cell.terrain == Terrain::Open && cell.height > 0;
        let wants_height = bare_hill || stroke.is_some_and(|stroke| stroke.reversed);
        let found = if wants_height { Paint::Height(cell.height) } else { Paint::Terrain(cell.terrain.kind) };
        canvas.outline([hex], colour::INK);
        canvas.overlay.over.tag(hex.centre() - Point::new(0.0, 0.6), found.to_string(), colour::PANEL);
        if stroke.is_some_and(|stroke| stroke.is_done) {
            (self.paint, self.active) = (found, self.painter);
        }
    }
}
