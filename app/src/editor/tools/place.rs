//! Putting units and commanders on the map, by clicking or by dropping them from the palette.

use super::{Canvas, Stroke, Tool, Tools, preview_colour, stroke_key};
use crate::draw::Counter;
use crate::editor::{NewPiece, PieceRef, Selection, pieces};
use egui::DragAndDrop;
use hexmap::{Direction, Hex, Point};
use rules::{CommanderDraft, Draft, Id, Kind, MAX_PIECES, UnitDraft};

pub(super) struct State {
    pub(super) unit: UnitDraft,
    commander: CommanderDraft,
    /// The piece that this stroke put down, which dragging on turns.
    placed: Option<PieceRef>,
    /// The stroke began on a piece that was there already, and placed none.
    is_second_click: bool,
}

impl Default for State {
    fn default() -> Self {
        let mut commander = CommanderDraft::new(Id::new("commander"), Hex::new(0, 0));
        commander.name = Some("Commander".to_owned());
        Self { unit: plain_unit(Kind::Infantry), commander, placed: None, is_second_click: false }
    }
}

pub(super) fn plain_unit(kind: Kind) -> UnitDraft {
    let mut unit = UnitDraft::new(Id::new(kind.to_string().to_lowercase()), kind, Hex::new(0, 0));
    unit.name = Some(kind.to_string());
    unit
}

impl State {
    pub(super) fn arm(&mut self, new_piece: NewPiece) {
        match new_piece {
            NewPiece::Unit { unit, .. } => self.unit = unit,
            NewPiece::Commander { commander, .. } => self.commander = commander,
        }
    }
}

impl Tools {
    /// For the units that are placed from now on.
    pub(in crate::editor) fn choose_commander(&mut self, commander: Option<Id>) {
        self.placing.unit.commander = commander;
    }

    pub(super) fn new_piece(&self) -> NewPiece {
        match self.active {
            Tool::Commander => NewPiece::Commander { side: self.side, commander: self.placing.commander.clone() },
            _ => NewPiece::Unit { side: self.side, unit: self.placing.unit.clone() },
        }
    }

    pub(super) fn place(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let new_piece = self.new_piece();
        let Some(stroke) = stroke else { return show_ghost(canvas, &new_piece) };
        if stroke.is_new() {
            self.placing.placed = selected_like(canvas, &new_piece, stroke.first_hex()).filter(|_| !stroke.reversed);
            self.placing.is_second_click = self.placing.placed.is_some();
        }
        if let Some(piece) =
            self.placing.placed.filter(|_| self.placing.is_second_click && stroke.is_done && !stroke.is_drag)
        {
            return self.start_naming(canvas.doc.draft(), piece);
        }
        match (canvas.pressed_hex(Some(stroke)), canvas.scene.piece_at(stroke.origin())) {
            (Some(_), Some(key)) if stroke.reversed => {
                let gone = PieceRef::from_key(key).into_iter().collect();
                canvas.doc.edit("Remove piece", |draft| pieces::remove(draft, &gone));
                canvas.doc.select(Selection::default());
            }
            (Some(hex), _) if !stroke.reversed && !self.placing.is_second_click => {
                self.placing.placed = put_down(canvas, &new_piece, hex)
            }
            _ => {}
        }
        let facing = facing_toward(stroke.first_hex(), stroke.last()).filter(|_| stroke.is_drag);
        if let Some((piece, facing)) = self.placing.placed.zip(facing) {
            let name = if self.placing.is_second_click {
                format!("Face {facing}")
            } else {
                format!("Place {}", new_piece.name())
            };
            canvas.doc.edit_merging(name, stroke_key(), |draft| face(draft, piece, facing));
        }
    }
}

/// The direction from a hex to a point. None while the point is too near the centre to tell.
pub(super) fn facing_toward(hex: Hex, point: Point) -> Option<Direction> {
    let offset = point - hex.centre();
    let alignment = |direction: &Direction| offset.dot(Point::heading(direction.degrees()));
    Direction::ALL.into_iter().max_by(|a, b| alignment(a).total_cmp(&alignment(b))).filter(|_| offset.length() > 0.3)
}

pub(super) fn face(draft: &mut Draft, piece: PieceRef, facing: Direction) {
    let usual = draft.sides.get(piece.side()).map(|side| side.default_facing());
    if let Some(unit) = piece.unit_mut(draft).filter(|unit| unit.facing.or(usual) != Some(facing)) {
        unit.facing = Some(facing);
    }
}

/// The selected piece, if it is alone, in this hex, and of the new piece's side and sort: the one just placed, as a rule.
fn selected_like(canvas: &Canvas<'_>, new_piece: &NewPiece, hex: Hex) -> Option<PieceRef> {
    let pieces = &canvas.doc.selection().pieces;
    let piece = *pieces.first().filter(|piece| pieces.len() == 1 && piece.at(canvas.doc.draft()) == Some(hex))?;
    match (piece, new_piece) {
        // Arrivals may share a hex, so another click there brings on another.
        _ if piece.unit(canvas.doc.draft()).is_some_and(|unit| !unit.starts_on_table()) => None,
        (PieceRef::Unit { side, .. }, NewPiece::Unit { side: wanted, .. })
        | (PieceRef::Commander { side, .. }, NewPiece::Commander { side: wanted, .. }) => {
            (side == *wanted).then_some(piece)
        }
        _ => None,
    }
}

/// Why the new piece cannot start there. The list of problems has the last word; this only spares an obvious slip.
fn objection(canvas: &Canvas<'_>, new_piece: &NewPiece, hex: Hex) -> Option<String> {
    let draft = canvas.doc.draft();
    let cell = canvas.doc.board().cell(hex);
    if draft.sides.is_empty() {
        return Some("Add a side first.".to_owned());
    }
    if draft.piece_count() >= MAX_PIECES {
        return Some(format!("A scenario holds at most {MAX_PIECES} pieces."));
    }
    let NewPiece::Unit { unit, .. } = new_piece else { return None };
    let name = draft.board.name(hex);
    let mut starters = draft.sides.iter().flat_map(|side| &side.units).filter(|other| other.starts_on_table());
    match starters.find(|other| other.at == hex && unit.starts_on_table()) {
        Some(other) => Some(format!("{} is in {name} already, and a hex holds one unit.", other.name())),
        None => (cell.river || cell.terrain.is_water()).then(|| format!("No unit starts in the water at {name}.")),
    }
}

/// A unit that is put on the selected arrival of its own side comes on with it.
fn joining_arrival(canvas: &Canvas<'_>, new_piece: &NewPiece, hex: Hex) -> NewPiece {
    let mut new_piece = new_piece.clone();
    if let NewPiece::Unit { side, unit } = &mut new_piece
        && let Some(piece) = canvas.doc.selection().pieces.first().filter(|piece| piece.side() == *side)
        && let Some(other) = piece.unit(canvas.doc.draft()).filter(|other| other.at == hex && !other.starts_on_table())
    {
        (unit.arrives, unit.on_call) = (other.arrives, other.on_call);
    }
    new_piece
}

fn put_down(canvas: &mut Canvas<'_>, new_piece: &NewPiece, hex: Hex) -> Option<PieceRef> {
    let new_piece = &joining_arrival(canvas, new_piece, hex);
    if let Some(objection) = objection(canvas, new_piece, hex) {
        canvas.notes.push(objection);
        return None;
    }
    let name = format!("Place {}", new_piece.name());
    let piece = canvas.doc.edit_merging(name, stroke_key(), |draft| pieces::enlist(draft, new_piece, hex));
    canvas.doc.select(Selection::of_pieces(piece));
    piece
}

pub(super) fn counter_of(draft: &Draft, new_piece: &NewPiece) -> Option<Counter> {
    let (NewPiece::Unit { side, .. } | NewPiece::Commander { side, .. }) = *new_piece;
    (side < draft.sides.len()).then(|| match new_piece {
        NewPiece::Unit { unit, .. } => Counter::of_unit(draft, side, unit),
        NewPiece::Commander { commander, .. } => Counter::of_commander(draft, side, commander),
    })
}

fn show_ghost(canvas: &mut Canvas<'_>, new_piece: &NewPiece) {
    let Some(hex) = canvas.map.hex.filter(|&hex| selected_like(canvas, new_piece, hex).is_none()) else { return };
    let is_refused = objection(canvas, new_piece, hex).is_some();
    canvas.outline([hex], preview_colour(is_refused));
    let ghost = counter_of(canvas.doc.draft(), new_piece).filter(|_| !is_refused);
    canvas.overlay.ghosts.extend(ghost.map(|counter| counter.moved_to(hex).faded(0.6)));
}

/// Previews and takes a piece dragged from the palette. Says whether one is being dragged.
pub(super) fn take_drop(canvas: &mut Canvas<'_>) -> bool {
    let Some(new_piece) = DragAndDrop::payload::<NewPiece>(canvas.ui.ctx()) else { return false };
    match canvas.map.response.dnd_release_payload::<NewPiece>().and(canvas.map.hex) {
        Some(hex) => {
            canvas.doc.end_step();
            put_down(canvas, &new_piece, hex);
            canvas.doc.end_step();
        }
        None => show_ghost(canvas, &new_piece),
    }
    true
}
