//! Which unit is in each cell of the board, kept so that a side's units in a run of cells are quickly found.

use crate::base::{Side, UnitIx};
use crate::scenario::Scenario;
use std::ops::Range;

const NOBODY: u16 = u16::MAX;
const WORD: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Occupancy {
    units: Vec<u16>,
    /// For each side, a bit for each cell that it holds.
    held: Vec<[u64; 2]>,
    first_of_second_side: u16,
}

impl Occupancy {
    pub fn empty(scenario: &Scenario) -> Self {
        let cells = scenario.board.hex_count();
        Self {
            units: vec![NOBODY; cells],
            held: vec![[0; 2]; cells.div_ceil(WORD)],
            first_of_second_side: scenario.units_of(Side::First).len() as u16,
        }
    }

    pub fn get(&self, cell: usize) -> Option<UnitIx> {
        Some(self.units[cell]).filter(|&unit| unit != NOBODY).map(UnitIx)
    }

    pub fn set(&mut self, cell: usize, unit: Option<UnitIx>) {
        let (bit, held) = (1 << (cell % WORD), &mut self.held[cell / WORD]);
        *held = held.map(|word| word & !bit);
        if let Some(unit) = unit {
            held[usize::from(unit.0 >= self.first_of_second_side)] |= bit;
        }
        self.units[cell] = unit.map_or(NOBODY, |unit| unit.0);
    }

    /// Gives `visit` each of the side's units in a run of cells, in the cells' order.
    #[inline]
    pub fn visit(&self, mut cells: Range<usize>, side: Side, mut visit: impl FnMut(UnitIx)) {
        while !cells.is_empty() {
            let skipped = cells.start % WORD;
            let count = cells.len().min(WORD - skipped);
            let mut bits = self.held[cells.start / WORD][side.index()] >> skipped & u64::MAX >> (WORD - count);
            while bits != 0 {
                visit(UnitIx(self.units[cells.start + bits.trailing_zeros() as usize]));
                bits &= bits - 1;
            }
            cells.start += count;
        }
    }
}
