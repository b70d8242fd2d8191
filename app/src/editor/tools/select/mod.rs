//! Selecting by click, box, lasso or like terrain, and dragging what is selected.

mod carry;
mod shapes;

use super::{Area, Cached, Canvas, Stroke, Tool, Tools, place, stroke_key};
use crate::draw::{Line, colour};
use crate::editor::ground::{self, Motion, Paint};
use crate::editor::{PieceRef, Selection};
use carry::Carried;
use egui::CursorIcon;
use hexmap::{Direction, Hex, Point};
use std::collections::BTreeSet;

/// In map units.
const HANDLE_REACH: f64 = 0.56;
const HANDLE_RADIUS: f64 = 0.14;
/// Smaller hexes than this, in points, leave no room for handles.
const HANDLES_FROM: f32 = 30.0;

/// What an area takes in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SelectionFilter {
    #[default]
    Everything,
    Pieces,
    Ground,
}

#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    Area,
    /// What is selected, with the piece under the pointer and where the selection's pivot was.
    Selection(Option<PieceRef>, Option<Hex>),
    Handle(Hex),
}

#[derive(Default)]
pub(super) struct State {
    pub(super) takes: SelectionFilter,
    /// Like terrain is taken all over the board, not only where it touches.
    pub(super) everywhere: bool,
    grip: Grip,
    carried: Option<Carried>,
    shade: Cached<u64, Area>,
}

impl Tools {
    pub(super) fn select(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let Some(stroke) = stroke else { return self.hover(canvas) };
        if stroke.is_new() {
            self.selecting.grip = self.take_grip(canvas, stroke);
        }
        match self.selecting.grip {
            Grip::Handle(hex) => turn_by_handle(canvas, hex, stroke.last()),
            Grip::Selection(piece, pivot) if stroke.is_drag => {
                let pivot = pivot.or_else(|| self.pivot(canvas.doc));
                self.selecting.grip = Grip::Selection(piece, pivot);
                self.drag_selection(canvas, stroke, pivot);
            }
            Grip::Selection(Some(piece), _) if stroke.is_done && !stroke.reversed => {
                canvas.doc.select(Selection::of_pieces([piece]));
                if canvas.map.response.double_clicked() || canvas.map.response.triple_clicked() {
                    self.start_naming(canvas.doc.draft(), piece);
                }
            }
            Grip::Selection(Some(_), _) => {}
            Grip::Selection(None, _) | Grip::Area => {
                self.mark_out(canvas, stroke);
                let is_plain =
                    !stroke.is_drag && !stroke.by_keyboard && canvas.ui.input(|input| input.modifiers.is_none());
                if self.active == Tool::Select && stroke.is_done && is_plain {
                    self.edit_label_under(canvas, stroke.origin());
                }
            }
        }
    }

    fn hover(&mut self, canvas: &mut Canvas<'_>) {
        let over_handle = canvas.map.pointer.and_then(|point| handle_at(canvas, point)).is_some();
        let over_selection = canvas.map.hex.is_some_and(|hex| canvas.doc.selection().hexes.contains(&hex));
        if over_handle {
            canvas.cursor(CursorIcon::PointingHand);
        } else if self.active == Tool::Select
            && canvas.map.pointer.is_some_and(|point| canvas.label_under(point).is_some())
        {
            canvas.cursor(CursorIcon::Text);
        } else if over_selection || self.active == Tool::Select && canvas.map.piece.is_some() {
            canvas.cursor(CursorIcon::Grab);
        } else if let Some(hex) = canvas.map.hex.filter(|_| self.active == Tool::Wand) {
            let everywhere = self.selecting.everywhere;
            let kind = Paint::Terrain(hexmap::Terrain::Open);
            self.show_patch(canvas, hex, kind, |canvas| like_terrain(canvas, hex, everywhere));
        }
    }

    fn take_grip(&mut self, canvas: &mut Canvas<'_>, stroke: &Stroke) -> Grip {
        if let Some(hex) = handle_at(canvas, stroke.origin()) {
            return Grip::Handle(hex);
        }
        let piece = canvas.scene.piece_at(stroke.origin()).and_then(PieceRef::from_key);
        let piece = piece.filter(|&piece| !canvas.doc.layers.guards_piece(canvas.doc.draft(), piece));
        let selection = canvas.doc.selection();
        let changes_selection = stroke.reversed || canvas.ui.input(|input| input.modifiers.command);
        match piece.filter(|_| self.active == Tool::Select) {
            Some(piece) if changes_selection => {
                let mut selection = selection.clone();
                if !selection.pieces.remove(&piece) {
                    selection.pieces.insert(piece);
                }
                canvas.doc.select(selection);
                Grip::Selection(Some(piece), None)
            }
            Some(piece) => {
                if !selection.pieces.contains(&piece) {
                    canvas.doc.select(Selection::of_pieces([piece]));
                }
                Grip::Selection(Some(piece), None)
            }
            None if !changes_selection && selection.hexes.contains(&stroke.first_hex()) => Grip::Selection(None, None),
            None => Grip::Area,
        }
    }

    fn drag_selection(&mut self, canvas: &mut Canvas<'_>, stroke: &Stroke, pivot: Option<Hex>) {
        canvas.cursor(CursorIcon::Grabbing);
        if let Some(to) = pivot.map(|pivot| pivot.shifted(stroke.first_hex(), stroke.last_hex())) {
            let change = |mut motion: Motion| {
                motion.to = to;
                motion
            };
            let mishap = self.carry(canvas.doc, "Move", Some(stroke_key()), change);
            canvas.notes.extend(mishap.filter(|_| stroke.is_done));
        }
    }

    /// Shows the box or the loop, and selects what is in it on release.
    fn mark_out(&mut self, canvas: &mut Canvas<'_>, stroke: &Stroke) {
        let outline = match self.active {
            Tool::Lasso => [&stroke.points[..], &[stroke.origin()]].concat(),
            _ => shapes::rectangle(stroke.origin(), stroke.last()),
        };
        let encloses = stroke.is_drag && self.active != Tool::Wand;
        if !stroke.is_done {
            if encloses {
                canvas.overlay.over.path(&outline, Line::dashed(1.5, colour::INK).cased());
            }
            return;
        }
        let draft = canvas.doc.draft();
        let board = canvas.doc.board();
        let hex = stroke.first_hex();
        let takes_away = canvas.ui.input(|input| input.modifiers.command);
        let is_marked =
            draft.objectives.iter().any(|objective| objective.at == hex) || draft.board.labels.contains_key(&hex);
        let mut hexes: BTreeSet<Hex> = match self.active {
            _ if encloses => shapes::enclosed(board, &outline),
            Tool::Wand => like_terrain(canvas, hex, self.selecting.everywhere).into_iter().collect(),
            // A plain click on bare ground only lets go of the selection.
            _ if is_marked || stroke.reversed || takes_away || self.active == Tool::Lasso => [hex].into(),
            _ => BTreeSet::new(),
        };
        if encloses && self.active == Tool::Lasso && (hexes.is_empty() || stroke.by_keyboard) {
            hexes.extend(stroke.hexes());
        } else if encloses && hexes.is_empty() {
            hexes.extend(hex.line_to(stroke.last_hex()));
        }
        hexes.retain(|&hex| board.contains(hex));
        let mut picked = Selection::of_area(draft, hexes);
        match self.selecting.takes {
            SelectionFilter::Everything => {}
            SelectionFilter::Pieces => picked.hexes.clear(),
            SelectionFilter::Ground => picked.pieces.clear(),
        }
        let old = canvas.doc.selection();
        canvas.doc.select(match (takes_away, stroke.reversed) {
            (true, _) => Selection { hexes: &old.hexes - &picked.hexes, pieces: &old.pieces - &picked.pieces },
            (_, true) => Selection { hexes: &old.hexes | &picked.hexes, pieces: &old.pieces | &picked.pieces },
            _ => picked,
        });
    }

    pub(super) fn show_selection(&mut self, canvas: &mut Canvas<'_>) {
        let selection = canvas.doc.selection();
        let board = canvas.doc.board();
        if !selection.hexes.is_empty() {
            let make = || Area::new(board, selection.hexes.iter().copied());
            let area = self.selecting.shade.get(canvas.doc.view_revision(), make);
            let fill = colour::SELECTION.gamma_multiply(0.3);
            let rim = Line::dashed(2.0, colour::INK).cased();
            area.draw(&mut canvas.overlay.under, canvas.map, board, fill, rim);
        }
        canvas.overlay.selected.extend(selection.pieces.iter().map(|piece| piece.key()));
        let is_turning = matches!(self.selecting.grip, Grip::Handle(_));
        let is_idle = !canvas.map.response.dragged() || is_turning;
        if let Some(hex) = handled_hex(canvas).filter(|_| self.active.selects() && is_idle) {
            for direction in Direction::ALL {
                let heading = Point::heading(direction.degrees());
                let centre = hex.centre() + heading * HANDLE_REACH;
                let tip = |turn: f64| centre + heading.turned(turn) * (HANDLE_RADIUS * 0.55);
                canvas.overlay.over.disc(centre, HANDLE_RADIUS as f32 * 0.75, colour::PANEL.gamma_multiply(0.85));
                canvas.overlay.over.convex(&[0.0, 130.0, 230.0].map(tip), colour::ACCENT);
            }
        }
    }
}

fn like_terrain(canvas: &Canvas<'_>, start: Hex, everywhere: bool) -> Vec<Hex> {
    let board = canvas.doc.board();
    let like = board.cell(start);
    // Open ground is told apart by height, or there would be no way to pick out a bare hill.
    let passes = |_: Hex, cell: &hexmap::Cell| {
        cell.terrain == like.terrain && (cell.terrain != hexmap::Terrain::Open || cell.height == like.height)
    };
    if everywhere && board.contains(start) {
        board.hexes().filter(|&hex| passes(hex, board.cell(hex))).collect()
    } else {
        ground::connected(board, start, passes)
    }
}

/// The hex of the one selected unit, about which the handles for turning it stand.
fn handled_hex(canvas: &Canvas<'_>) -> Option<Hex> {
    let selection = canvas.doc.selection();
    let is_alone = selection.hexes.is_empty() && selection.pieces.len() == 1 && canvas.map.scale() >= HANDLES_FROM;
    // They would cover the units that share its hex.
    let has_whole_hex =
        |piece: &&PieceRef| canvas.scene.counter(piece.key()).is_some_and(|counter| counter.size >= 1.0);
    selection
        .pieces
        .first()
        .filter(|piece| is_alone && has_whole_hex(piece))?
        .unit(canvas.doc.draft())
        .map(|unit| unit.at)
}

fn handle_at(canvas: &Canvas<'_>, point: Point) -> Option<Hex> {
    let hex = handled_hex(canvas)?;
    let handle = hex.centre() + Point::heading(place::facing_toward(hex, point)?.degrees()) * HANDLE_REACH;
    ((point - handle).length() <= HANDLE_RADIUS).then_some(hex)
}

fn turn_by_handle(canvas: &mut Canvas<'_>, hex: Hex, point: Point) {
    let piece = canvas.doc.selection().pieces.first().copied();
    if let Some((piece, facing)) = piece.zip(place::facing_toward(hex, point)) {
        canvas.doc.edit_merging(format!("Face {facing}"), stroke_key(), |draft| place::face(draft, piece, facing));
    }
}
