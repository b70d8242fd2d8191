//! Putting things on hexes and taking them off.

use super::chains;
use hexmap::{Board, BoardDraft, Cell, Hex, Terrain};
use rules::Draft;
use std::collections::BTreeSet;
use std::fmt;

/// What the brush, the line and the fill put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Paint {
    Terrain(Terrain),
    Height(u8),
}

impl Paint {
    pub(in crate::editor) fn apply(self, board: &mut BoardDraft, hex: Hex) {
        match self {
            Self::Terrain(Terrain::Open) => _ = board.terrain.remove(&hex),
            Self::Terrain(terrain) => _ = board.terrain.insert(hex, terrain),
            Self::Height(height) => set_height(board, hex, height),
        }
    }

    /// The paint of this kind that a cell has.
    pub(in crate::editor) fn found_in(self, cell: &Cell) -> Self {
        match self {
            Self::Terrain(_) => Self::Terrain(cell.terrain.kind),
            Self::Height(_) => Self::Height(cell.height),
        }
    }
}

/// As the middle of a sentence has it: "woods", "height 2".
impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Terrain(Terrain::Open) => f.write_str("open ground"),
            Self::Terrain(terrain) => f.write_str(&terrain.to_string().to_lowercase()),
            Self::Height(height) => write!(f, "height {height}"),
        }
    }
}

pub(in crate::editor) fn set_height(board: &mut BoardDraft, hex: Hex, height: u8) {
    if height == 0 {
        board.heights.remove(&hex);
    } else {
        board.heights.insert(hex, height);
    }
}

/// The hexes joined to `start` through cells that pass the test, in the board's order.
pub(in crate::editor) fn connected(board: &Board, start: Hex, passes: impl Fn(Hex, &Cell) -> bool) -> Vec<Hex> {
    let mut reached = vec![false; board.hex_count()];
    let mut open = vec![start];
    while let Some(hex) = open.pop() {
        if let Some(index) = board.index(hex).filter(|&index| !reached[index] && passes(hex, board.cell(hex))) {
            reached[index] = true;
            open.extend(hex.neighbours().map(|(_, next)| next));
        }
    }
    board.hexes().zip(reached).filter_map(|(hex, reached)| reached.then_some(hex)).collect()
}

/// A kind of thing on the map, other than pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::editor) enum Layer {
    Terrain,
    Heights,
    Roads,
    Rivers,
    Hexsides,
    Labels,
    Objectives,
    Zones,
    Places,
}

impl Layer {
    pub(in crate::editor) const ALL: [Self; 9] = [
        Self::Terrain,
        Self::Heights,
        Self::Roads,
        Self::Rivers,
        Self::Hexsides,
        Self::Labels,
        Self::Objectives,
        Self::Zones,
        Self::Places,
    ];

    pub(in crate::editor) fn name(self) -> &'static str {
        ["Terrain", "Heights", "Roads", "Rivers", "Hexsides", "Labels", "Objectives", "Set-up zones", "Places"]
            [self as usize]
    }
}

/// Clears these layers from these hexes. A hexside goes with either of its hexes.
pub(in crate::editor) fn erase(draft: &mut Draft, layers: &[Layer], hexes: &BTreeSet<Hex>) {
    let board = &mut draft.board;
    let stays = |hex: Hex| !hexes.contains(&hex);
    for layer in layers {
        match layer {
            Layer::Terrain => {
                for hex in hexes.iter() {
                    board.terrain.remove(hex);
                }
            }
            Layer::Heights => {
                for hex in hexes.iter() {
                    board.heights.remove(hex);
                }
            }
            Layer::Roads => chains::keep(&mut board.roads, stays),
            Layer::Rivers => {
                chains::keep(&mut board.rivers, stays);
                board.fords.retain(|&hex| stays(hex));
            }
            Layer::Hexsides => board.hexsides.retain(|side, _| stays(side.hexes().0) && stays(side.hexes().1)),
            Layer::Labels => board.labels.retain(|&hex, _| stays(hex)),
            Layer::Objectives => draft.objectives.retain(|objective| stays(objective.at)),
            Layer::Places => {
                for place in draft.places.values_mut() {
                    place.retain(|&hex| stays(hex));
                }
            }
            Layer::Zones => {
                for side in draft.sides.iter_mut() {
                    side.setup_zone.retain(|&hex| stays(hex));
                }
            }
        }
    }
}
