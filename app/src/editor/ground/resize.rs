//! The size of the table, in hexes and in inches.

use super::clip::clip;
use super::{Losses, Motion, places};
use hexmap::{BoardDraft, Direction, Hex, Inches, MAX_SIZE};
use rules::Draft;

/// From a hex's centre to a corner, where neighbouring centres are 1 apart.
const RADIUS: f64 = 0.577_350_269_189_625_8;

/// The most whole columns and rows that a table of this width and depth holds.
pub(in crate::editor) fn hexes_on_table([width, depth]: [Inches; 2], hex: Inches) -> [i32; 2] {
    let fitting = [(width.0 / hex.0 - 0.5 * RADIUS) / (1.5 * RADIUS), depth.0 / hex.0 - 0.5];
    fitting.map(|count| ((count + 1e-6).floor() as i32).max(1))
}

/// The width and depth that so many columns and rows cover.
pub(in crate::editor) fn table_size([columns, rows]: [i32; 2], hex: Inches) -> [Inches; 2] {
    [(1.5 * f64::from(columns) + 0.5) * RADIUS, f64::from(rows) + 0.5].map(|length| Inches(length * hex.0))
}

/// Columns and rows to add at each edge, or to take away if negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::editor) struct Resize {
    pub(in crate::editor) north: i32,
    pub(in crate::editor) south: i32,
    pub(in crate::editor) west: i32,
    pub(in crate::editor) east: i32,
}

impl Resize {
    /// Columns and rows afterwards, which may be past the limits.
    pub(in crate::editor) fn size(self, draft: &Draft) -> [i32; 2] {
        let [columns, rows] = [draft.board.columns, draft.board.rows].map(|size| size.min(MAX_SIZE) as i32);
        [columns + self.west + self.east, rows + self.north + self.south]
    }

    pub(in crate::editor) fn is_within_limits(self, draft: &Draft) -> bool {
        self.size(draft).iter().all(|size| (1..=MAX_SIZE as i32).contains(size))
    }

    /// An odd change in the west swaps high columns for low, so every other column slips one row south.
    pub(in crate::editor) fn staggers(self) -> bool {
        self.west % 2 != 0
    }

    /// This resizing with one more row in the south, if slipping columns would otherwise push something off the table.
    pub(in crate::editor) fn with_row_for_slippage(self, draft: &Draft) -> Self {
        let deeper = Self { south: 1, ..self };
        let lost = |resize: Self| resize.apply(&mut draft.clone()).count;
        let saves = self.staggers() && self.south == 0 && deeper.is_within_limits(draft) && lost(deeper) < lost(self);
        if saves { deeper } else { self }
    }

    fn motion(self) -> Motion {
        Motion::shift(Hex::new(0, 0), Hex::new(self.west, self.north))
    }

    /// A road or river that left the table at the north or south edge still does once its column has slipped.
    fn extend_ways_to_edge(self, board: &mut BoardDraft, new_rows: i32) {
        let (columns, rows) = (board.columns as i32, board.rows as i32);
        let onward = |end: Hex| {
            let north = (end.row() == 0 && self.north == 0).then_some(Direction::N);
            let south = (end.row() == rows - 1 && self.south == 1).then_some(Direction::S);
            let next = end.neighbour(north.or(south)?);
            let leaves_at_a_side = end.column() == 0 || end.column() == columns - 1;
            (!leaves_at_a_side && (0..new_rows).contains(&self.motion().hex(next).row())).then_some(next)
        };
        for chain in board.roads.iter_mut().chain(&mut board.rivers) {
            for _ in 0..2 {
                chain.extend(chain.last().copied().and_then(onward));
                chain.reverse();
            }
        }
    }

    /// Resizes the draft. What is lost is listed by the hex names from before the resizing.
    pub(in crate::editor) fn apply(self, draft: &mut Draft) -> Losses {
        let [columns, rows] = self.size(draft).map(|size| size.clamp(1, MAX_SIZE as i32));
        let motion = self.motion();
        let losses = clip(draft, |hex| {
            let moved = motion.hex(hex);
            (0..columns).contains(&moved.column()) && (0..rows).contains(&moved.row())
        });
        if self.staggers() {
            self.extend_ways_to_edge(&mut draft.board, rows);
        }
        motion.move_all(draft);
        if let Some(backdrop) = draft.backdrop.as_mut().filter(|_| !motion.is_still()) {
            backdrop.lay(backdrop.middle() + motion.to.centre(), backdrop.width, backdrop.degrees);
        }
        (draft.board.columns, draft.board.rows) = (columns as u32, rows as u32);
        places::follow(draft, |hex| motion.hex(hex));
        losses
    }
}
