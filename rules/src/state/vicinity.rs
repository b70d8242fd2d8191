//! Finding the units about a hex, at a cost that does not grow with the armies.

use super::table_ref::TableRef;
use crate::base::{Side, UnitIx};
use hexmap::Hex;
use smallvec::SmallVec;

/// So many hexes can be looked into in the time that it takes to measure to one unit.
const HEXES_A_UNIT: usize = 3;
/// In hexes: where the nearest units are looked for first.
const CLOSE_BY: i32 = 4;

pub(crate) type PlacedUnits = SmallVec<[(UnitIx, Hex); 32]>;

impl TableRef<'_> {
    /// The side's units within so many hexes of a place, in no set order.
    pub fn units_within(self, centre: Hex, radius: i32, side: Side) -> PlacedUnits {
        let mut found = PlacedUnits::new();
        let mut note = |unit: UnitIx| {
            if let Some(at) = self.at(unit).filter(|at| at.distance(centre) <= radius) {
                found.push((unit, at));
            }
        };
        if self.is_quicker_by_hexes(radius, side) {
            let board = self.board();
            let [columns, rows] = [(centre.column(), board.columns()), (centre.row(), board.rows())]
                .map(|(middle, size)| (middle - radius).clamp(0, size)..(middle + radius + 1).clamp(0, size));
            for first in columns.filter_map(|column| board.index(Hex::new(column, rows.start))) {
                self.occupants(first..first + rows.len()).filter(|&unit| self.side(unit) == side).for_each(&mut note);
            }
        } else {
            self.scenario.units_of(side).for_each(note);
        }
        found
    }

    fn is_quicker_by_hexes(self, radius: i32, side: Side) -> bool {
        radius >= 0 && (2 * radius as usize + 1).pow(2) < HEXES_A_UNIT * self.scenario.units_of(side).len()
    }

    /// The side's unit nearest to a hex, the first in file order on a tie.
    pub fn nearest_unit(self, hex: Hex, side: Side) -> Option<(UnitIx, Hex)> {
        let rank = |&(unit, at): &(UnitIx, Hex)| (at.distance(hex) as u32) << 16 | u32::from(unit.0);
        let close_by = || self.units_within(hex, CLOSE_BY, side).iter().copied().min_by_key(rank);
        let nearest = self.is_quicker_by_hexes(CLOSE_BY, side).then(close_by).flatten();
        nearest.or_else(|| self.units_on_table(side).min_by_key(rank))
    }
}
