//! Line of sight (B5), in whole numbers so that ties are exact.

use crate::hex::cross;
use crate::{Board, Direction, Hex};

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
        let lower_end = (from_height != to_height).then_some(if from_height < to_height { from } else { to });
        let blocks = |hex: Hex| {
            let cell = self.cell(hex);
            let is_held = self.contains(hex) && holds_unit(hex);
            let top = cell.height + u8::from(cell.terrain.blocks_sight || is_held);
            any_unit_blocks && is_held
                || top > higher
                || top == higher && lower_end.is_some_and(|end| end.distance(hex) == 1)
        };
        // A hexside of either end hides nothing, since troops line it.
        let is_screened = |last: Hex, next: Hex| {
            self.has_screens && last != from && self.screen_top(last, next).is_some_and(|top| top > higher)
        };
        // A trace is the last hex that it has passed through, or none once it is blocked.
        let mut left_trace = Some(from);
        let mut right_trace = Some(from);
        for point in 1..from.distance(to) {
            let [left, right] = hexes_at(from, to, point);
            let left_blocks = blocks(left);
            let right_blocks = if right == left { left_blocks } else { blocks(right) };
            left_trace = left_trace.filter(|&last| !left_blocks && !is_screened(last, left)).and(Some(left));
            right_trace = right_trace.filter(|&last| !right_blocks && !is_screened(last, right)).and(Some(right));
            if left_trace.is_none() && right_trace.is_none() {
                return None;
            }
        }
        Some(Sight { entries: [left_trace, right_trace].map(|hex| to.direction_to(hex?)) })
    }
}

/// The left and the right hex at the `point`th cut of the line: the same hex unless the cut is on a hexside.
#[inline(always)]
fn hexes_at(from: Hex, to: Hex, point: i32) -> [Hex; 2] {
    let line = to.axial() - from.axial();
    let parts = u64::from(line.length().unsigned_abs());
    // Along its longest cube axis the cut is always a whole number, so only one other axis needs rounding.
    let exact = |axis: i32| axis.signum() * point;
    let rounded = |axis: i32| {
        // The cut's place in halves of a part, counted from the hexside before it.
        let halves = 2 * u64::from(axis.unsigned_abs()) * u64::from(point.unsigned_abs()) + parts;
        let outer = (halves / (2 * parts)) as i32;
        let inner = outer - i32::from(halves % (2 * parts) == 0);
        [outer * axis.signum(), inner * axis.signum()]
    };
    let [a, b] = if line.x.abs() == line.length() {
        rounded(line.y).map(|y| hexx::Hex::new(exact(line.x), y))
    } else if line.y.abs() == line.length() {
        rounded(line.x).map(|x| hexx::Hex::new(x, exact(line.y)))
    } else {
        rounded(line.x).map(|x| hexx::Hex::new(x, -x - exact(line.z())))
    };
    let ordered = if a == b || cross(line, a) <= cross(line, b) { [a, b] } else { [b, a] };
    ordered.map(|offset| Hex::from_axial(from.axial() + offset))
}
