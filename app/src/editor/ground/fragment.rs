//! A part cut from a draft: what the clipboard holds, and what a drag carries.

use super::clip::clip;
use super::{Layer, Motion, erase, middle_of, own_kinds, places};
use crate::editor::{NewPiece, PieceRef, Selection, pieces};
use crate::words::counted;
use hexmap::{Board, Hex, MAX_HEIGHT};
use rules::{Draft, SideDraft};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashSet};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "LinstockSelection", deny_unknown_fields)]
pub(in crate::editor) struct Fragment {
    /// The ground that it covers, open hexes included.
    hexes: BTreeSet<Hex>,
    scenario: Draft,
    /// It was cut from the draft that it is pasted into, so what named its hexes follows it.
    #[serde(skip)]
    pub(in crate::editor) is_moved: bool,
}

/// The result of pasting a fragment.
pub(in crate::editor) struct Pasted {
    pub(in crate::editor) selection: Selection,
    /// Messages about whatever had to be moved or left out.
    pub(in crate::editor) mishap: Option<String>,
}

impl Fragment {
    pub(in crate::editor) fn copy(draft: &Draft, selection: &Selection) -> Self {
        let hexes = selection.hexes.clone();
        let mut scenario = Draft::default();
        (scenario.board, scenario.objectives) = (draft.board.clone(), draft.objectives.clone());
        scenario.sides = draft.sides.iter().map(without_pieces).collect();
        scenario.places = draft.places.clone();
        let mut hexsides = std::mem::take(&mut scenario.board.hexsides);
        hexsides.retain(|side, _| hexes.contains(&side.hexes().0) || hexes.contains(&side.hexes().1));
        clip(&mut scenario, |hex| hexes.contains(&hex));
        scenario.board.hexsides = hexsides;
        scenario.places.retain(|_, hexes| !hexes.is_empty());
        for &piece in &selection.pieces {
            let side = piece.side();
            if let Some(mut unit) = piece.unit(draft).cloned() {
                // The facing is made explicit, since in another draft its side may own another edge.
                unit.facing.get_or_insert(draft.sides[side].default_facing());
                scenario.sides[side].units.push(unit);
            } else if let Some(commander) = piece.commander(draft) {
                scenario.sides[side].commanders.push(commander.clone());
            }
        }
        scenario.pictures = draft.pictures.clone();
        scenario.drop_unused_pictures();
        Self { hexes, scenario, is_moved: false }
    }

    pub(in crate::editor) fn to_text(&self) -> Result<String, scenarios::FileError> {
        scenarios::to_ron(self)
    }

    /// Reads clipboard text. None unless it is a copied selection that holds something.
    pub(in crate::editor) fn from_text(text: &str) -> Option<Self> {
        let fits = text.len() as u64 <= scenarios::MAX_FILE_BYTES;
        let fragment: Self = scenarios::from_ron(fits.then_some(text)?).ok()?;
        (fragment.scenario.format <= rules::FORMAT && fragment.middle().is_some()).then_some(fragment)
    }

    pub(in crate::editor) fn hexes(&self) -> &BTreeSet<Hex> {
        &self.hexes
    }

    pub(in crate::editor) fn piece_count(&self) -> usize {
        self.scenario.piece_count()
    }

    pub(in crate::editor) fn middle(&self) -> Option<Hex> {
        let pieces = PieceRef::all(&self.scenario).filter_map(|piece| piece.at(&self.scenario));
        middle_of(self.hexes.iter().copied()).or_else(|| middle_of(pieces))
    }

    /// Adds a copy to the draft, its pieces under fresh ids.
    pub(in crate::editor) fn paste(&self, draft: &mut Draft, motion: Motion) -> Pasted {
        let mut moved = self.scenario.clone();
        motion.move_all(&mut moved);
        moved.move_terms(|hex| motion.hex(hex));
        if self.is_moved {
            self.bring_references(draft, motion);
        }
        draft.adopt_pictures(&mut moved);
        let sides = matching_sides(&moved, draft);
        let recruits = PieceRef::all(&moved).filter_map(|piece| {
            let mut new_piece = NewPiece::copy_of(piece, &moved)?;
            *new_piece.side_mut() = sides[piece.side()];
            Some(new_piece)
        });
        let pieces = pieces::enlist_all(draft, recruits.collect());
        let sideless = moved.piece_count() - pieces.len();
        moved.sides = moved.sides.iter().map(without_pieces).collect();
        let mut landing = self.land(draft, moved, motion, pieces);
        if sideless > 0 {
            let left = counted(sideless, "piece");
            landing.mishap = Some(format!("This scenario has too few sides, so {left} stayed behind."));
        }
        landing
    }

    /// Moves what is selected within its own draft. Pieces keep their ids and their places in the file.
    pub(in crate::editor) fn carry(draft: &mut Draft, selection: &Selection, motion: Motion) -> Pasted {
        if motion.is_still() {
            return Pasted { selection: selection.clone(), mishap: None };
        }
        let mut ground = Self::copy(draft, &Selection { hexes: selection.hexes.clone(), pieces: BTreeSet::new() });
        // Places are moved where they are, so that their hexes keep their order.
        ground.scenario.places.clear();
        let places = std::mem::take(&mut draft.places);
        erase(draft, &Layer::ALL, &selection.hexes);
        draft.places = places;
        ground.bring_references(draft, motion);
        draft.move_comments(|hex| if selection.hexes.contains(&hex) { motion.hex(hex) } else { hex });
        for &piece in selection.pieces.iter() {
            motion.move_piece(draft, piece);
        }
        let mut moved = ground.scenario.clone();
        motion.move_all(&mut moved);
        ground.land(draft, moved, motion, selection.pieces.clone())
    }

    /// The draft's places, events, exits and goals follow this ground to where it is put.
    fn bring_references(&self, draft: &mut Draft, motion: Motion) {
        if self.hexes.is_empty() {
            return;
        }
        let moved = |hex: Hex| if self.hexes.contains(&hex) { motion.hex(hex) } else { hex };
        places::follow(draft, moved);
        let board = Board::new(&draft.board);
        for goal in draft.goals_mut() {
            *goal = goal.map(moved).filter(|&hex| board.contains(hex));
        }
    }

    /// Terrain and heights replace what was there. All else is added to it.
    fn land(&self, draft: &mut Draft, mut moved: Draft, motion: Motion, pieces: BTreeSet<PieceRef>) -> Pasted {
        let board = Board::new(&draft.board);
        let fallen = clip(&mut moved, |hex| board.contains(hex)).count;
        let hexes: BTreeSet<Hex> =
            self.hexes.iter().map(|&hex| motion.hex(hex)).filter(|&h| board.contains(h)).collect();
        erase(draft, &[Layer::Terrain, Layer::Heights], &hexes);
        let of_kinds = own_kinds::bring_along(&mut draft.board, &mut moved.board);
        add_ground(draft, moved);
        let rescued = bring_onto_board(draft, &board, &pieces);
        let mishaps = [
            (fallen, format!("{} fell off the table.", counted(fallen, "map feature"))),
            (rescued, format!("{} stopped at the edge of the table.", counted(rescued, "piece"))),
        ];
        let mishap = mishaps
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|m| m.1)
            .chain(of_kinds)
            .reduce(|a, b| a + " " + &b);
        Pasted { selection: Selection { hexes, pieces }, mishap }
    }
}

fn without_pieces(side: &SideDraft) -> SideDraft {
    let mut bare = SideDraft::new(side.name.as_str(), hexmap::Edge::North);
    bare.setup_zone = side.setup_zone.clone();
    bare
}

/// For each side of `from`, its like in `to`: the one of the same name, or else the one that is left.
fn matching_sides(from: &Draft, to: &Draft) -> Vec<usize> {
    let named = |index: usize| to.side_named(&from.sides.get(index)?.name);
    let in_order = named(0) == Some(0) || named(1) == Some(1);
    let crossed = !in_order && (named(0) == Some(1) || named(1) == Some(0));
    (0..from.sides.len()).map(|index| if crossed && index < 2 { 1 - index } else { index }).collect()
}

fn add_ground(draft: &mut Draft, mut new: Draft) {
    let sides = matching_sides(&new, draft);
    let covered: BTreeSet<Hex> = new.objectives.iter().map(|objective| objective.at).collect();
    draft.objectives.retain(|old| !covered.contains(&old.at));
    for mut objective in std::mem::take(&mut new.objectives) {
        for named in [&mut objective.held_by, &mut objective.only] {
            let side = named.take().and_then(|name| new.side_named(&name));
            *named = side.and_then(|side| Some(draft.sides.get(sides[side])?.name.clone()));
        }
        draft.objectives.push(objective);
    }
    for (name, hexes) in new.places.into_iter().filter(|(_, hexes)| !hexes.is_empty()) {
        places::extend(draft, &name, hexes);
    }
    for (side, &index) in new.sides.into_iter().zip(&sides) {
        if let Some(force) = draft.sides.get_mut(index) {
            force.setup_zone.extend(side.setup_zone);
        }
    }
    let board = &mut draft.board;
    let new = new.board;
    board.terrain.extend(new.terrain);
    board.heights.extend(new.heights.into_iter().map(|(hex, height)| (hex, height.min(MAX_HEIGHT))));
    for (chains, added) in [(&mut board.roads, new.roads), (&mut board.rivers, new.rivers)] {
        let there: HashSet<Vec<Hex>> = chains.iter().cloned().collect();
        chains.extend(added.into_iter().filter(|chain| !there.contains(chain)));
    }
    board.fords.extend(new.fords);
    board.hexsides.extend(new.hexsides);
    board.labels.extend(new.labels);
}

/// Puts each of these pieces that is off the board on a free hex near the edge, and counts them.
fn bring_onto_board(draft: &mut Draft, board: &Board, pieces: &BTreeSet<PieceRef>) -> usize {
    let mut held: HashSet<Hex> = PieceRef::all(draft).filter_map(|piece| piece.at(draft)).collect();
    let mut count = 0;
    for piece in pieces {
        let Some(at) = piece.at_mut(draft).filter(|at| !board.contains(**at)) else { continue };
        let rim = Hex::new(at.column().clamp(0, board.columns() - 1), at.row().clamp(0, board.rows() - 1));
        let free = rim.within(3).filter(|&hex| board.contains(hex) && !held.contains(&hex));
        *at = free.min_by_key(|hex| hex.distance(rim)).unwrap_or(rim);
        held.insert(*at);
        count += 1;
    }
    count
}
