//! A number for each hex that a search has reached. Most searches stay near their start, where no hashing is needed.

use hexmap::Hex;
use rustc_hash::FxHashMap;

/// In hexes from the start.
const NEAR: i32 = 9;
const WIDTH: usize = 2 * NEAR as usize + 1;
const UNSET: i32 = i32::MIN;

pub(super) struct HexTable {
    /// The column and row of the first of the near hexes.
    corner: [i32; 2],
    near: [i32; WIDTH * WIDTH],
    far: FxHashMap<Hex, i32>,
}

impl HexTable {
    #[inline]
    pub fn about(start: Hex) -> Self {
        Self { corner: [start.column() - NEAR, start.row() - NEAR], near: [UNSET; _], far: FxHashMap::default() }
    }

    #[inline]
    fn cell(&self, hex: Hex) -> Option<usize> {
        let [column, row] = [hex.column() - self.corner[0], hex.row() - self.corner[1]].map(|place| place as usize);
        (column < WIDTH && row < WIDTH).then(|| column * WIDTH + row)
    }

    #[inline]
    pub fn get(&self, hex: Hex) -> Option<i32> {
        match self.cell(hex) {
            Some(cell) => Some(self.near[cell]).filter(|&number| number != UNSET),
            None => self.far.get(&hex).copied(),
        }
    }

    /// Returns the number that the hex had.
    #[inline]
    pub fn set(&mut self, hex: Hex, number: i32) -> Option<i32> {
        match self.cell(hex) {
            Some(cell) => Some(std::mem::replace(&mut self.near[cell], number)).filter(|&number| number != UNSET),
            None => self.far.insert(hex, number),
        }
    }
}
