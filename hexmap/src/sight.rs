//! Line of sight (B5), in whole numbers so that ties are exact.

use crate::hex::cross;
use crate::{Board, Direction, Hex};
use std::cmp::Ordering;

/// A clear line of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    entries: [Option<Direction>; 2],
}

impl Sight {
    /// The sides of the target's hex through which the clear traces come.
    pub fn entries(&self) -> impl Iterator<Item = Direction> {
        self.entries.into_iter().flatten()
    }
}

#[doc(hidden)]
impl Board {
    /// The sight from one hex to another, if either trace is clear. `holds_unit` says where units stand.
    pub fn sight(&self, from: Hex, to: Hex, holds_unit: impl Fn(Hex) -> bool) -> Option<Sight> {
        self.traces(from, to, holds_unit, false)
    }

    /// Whether there is a clear trace that passes over no unit.
    pub fn sees_past_no_unit(&self, from: Hex, to: Hex, holds_unit: impl Fn(Hex) -> bool) -> bool {
        self.traces(from, to, holds_unit, true).is_some()
    }

    /// How tall the hexside between two hexes stands, if it blocks sight.
    fn screen_top(&self, a: Hex, b: Hex) -> Option<u8> {
        let blocks = self.obstacle(a, a.direction_to(b)?)?.blocks_sight;
        blocks.then(|| self.cell(a).height.max(self.cell(b).height) + 1)
    }

    fn traces(&self, from: Hex, to: Hex, holds_unit: impl Fn(Hex) -> bool, any_unit_blocks: bool) -> Option<Sight> {
        let from_height = self.cell(from).height;
        let to_height = self.cell(to).height;
        let higher = from_height.max(to_height);
        // What stands beside the lower end blocks when it is only level with the higher. No cut is number 0.
        let cut_by_lower_end = match from_height.cmp(&to_height) {
            Ordering::Less => 1,
            Ordering::Equal => 0,
            Ordering::Greater => from.distance(to) - 1,
        };
        let blocks = |hex: Hex, cut: i32| {
            let cell = self.cell(hex);
            let is_held = self.contains(hex) && holds_unit(hex);
            let top = cell.height + u8::from(cell.terrain.blocks_sight | is_held);
            (any_unit_blocks & is_held) | (top + u8::from(cut == cut_by_lower_end) > higher)
        };
        // A hexside of either end hides nothing, since troops line it.
        let is_screened = |last: Hex, next: Hex| {
            self.has_screens && last != from && self.screen_top(last, next).is_some_and(|top| top > higher)
        };
        // A trace is the last hex that it has passed through, or none once it is blocked.
        let mut traces = [Some(from); 2];
        for (cut, [left, right]) in (1..).zip(cuts(from, to)) {
            let mut is_blocked = false;
            for (side, hex) in [left, right].into_iter().enumerate() {
                // Most cuts have one hex for both traces, which is looked at once.
                if side == 0 || right != left {
                    is_blocked = blocks(hex, cut);
                }
                traces[side] = traces[side].filter(|&last| !is_blocked && !is_screened(last, hex)).and(Some(hex));
            }
            if traces == [None; 2] {
                return None;
            }
        }
        Some(Sight { entries: traces.map(|hex| to.direction_to(hex?)) })
    }
}

/// The left and the right hex at each cut of the line between two hexes: the same hex unless the cut is on a hexside.
#[inline(always)]
fn cuts(from: Hex, to: Hex) -> impl Iterator<Item = [Hex; 2]> {
    let line = to.axial() - from.axial();
    let (parts, signs) = (line.length(), line.signum());
    // Every cut is one further along the line's longest cube axis, and some are also one further along another.
    let (other, straight, bent) = if line.x.abs() == parts {
        (line.y, hexx::Hex::new(signs.x, 0), signs)
    } else if line.y.abs() == parts {
        (line.x, hexx::Hex::new(0, signs.y), signs)
    } else {
        (line.x, hexx::Hex::new(0, signs.y), hexx::Hex::new(signs.x, 0))
    };
    let is_outer_left = cross(line, straight - bent) >= 0;
    // The cut's place along that other axis in halves of a part, counted from the hexside before it.
    let (mut outer, mut halves) = (from.axial(), parts);
    (1..parts).map(move |_| {
        halves += 2 * other.abs();
        let bends = halves >= 2 * parts;
        halves -= if bends { 2 * parts } else { 0 };
        outer += if bends { bent } else { straight };
        let inner = if halves == 0 { outer + straight - bent } else { outer };
        if is_outer_left { [outer, inner] } else { [inner, outer] }.map(Hex::from_axial)
    })
}
