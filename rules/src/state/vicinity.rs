//! Finding the units about a hex, at a cost that does not grow with the armies.

use super::table_ref::TableRef;
use crate::base::{Side, UnitIx};
use hexmap::Hex;
use smallvec::SmallVec;

/// So many units can be measured to in the time that it takes to look down one column.
const UNITS_A_COLUMN: usize = 2;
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
            let reach =
                |middle: i32, by: i32, size: i32| (middle - by).clamp(0, size)..(middle + by + 1).clamp(0, size);
            let (middle_column, middle_row) = (centre.column(), centre.row());
            for column in reach(middle_column, radius, board.columns()) {
                // Each two columns to the side bring one row nearer.
                let rows = reach(middle_row, radius - (column - middle_column).abs() / 2, board.rows());
                if let Some(first) = board.index(Hex::new(column, rows.start)) {
                    self.occupancy().visit(first..first + rows.len(), side, &mut note);
                }
            }
        } else {
            self.scenario.units_of(side).for_each(note);
        }
        found
    }

    fn is_quicker_by_hexes(self, radius: i32, side: Side) -> bool {
        radius >= 0 && UNITS_A_COLUMN * (2 * radius as usize + 1) < self.scenario.units_of(side).len()
    }

    /// The side's unit nearest to a hex, the first in file order on a tie.
    pub fn nearest_unit(self, hex: Hex, side: Side) -> Option<(UnitIx, Hex)> {
        let rank = |&(unit, at): &(UnitIx, Hex)| (at.distance(hex) as u32) << 16 | u32::from(unit.0);
        let close_by = || self.units_within(hex, CLOSE_BY, side).iter().copied().min_by_key(rank);
        let nearest = self.is_quicker_by_hexes(CLOSE_BY, side).then(close_by).flatten();
        nearest.or_else(|| self.units_on_table(side).min_by_key(rank))
    }
}

#[cfg(test)]
mod tests {
    use crate::base::Side;
    use crate::scenario::{Draft, Id, Kind, Scenario, UnitDraft};
    use crate::state::{TableRef, TableState};
    use hexmap::Hex;

    #[test]
    fn looking_by_columns_finds_the_same_units_as_measuring_to_each() {
        let mut draft = Draft::default();
        (draft.board.columns, draft.board.rows) = (9, 70);
        for cell in (0..630).filter(|cell| cell % 5 < 3) {
            let unit = UnitDraft::new(Id::new(format!("u{cell}")), Kind::Infantry, Hex::new(cell / 70, cell % 70));
            draft.sides[usize::from(cell % 3 == 0)].units.push(unit);
        }
        let scenario = Scenario::new(draft).unwrap();
        let table = TableRef { scenario: &scenario, state: &TableState::new(&scenario) };
        for centre in [(0, 0), (4, 35), (5, 63), (8, 69), (-1, 3), (9, 70)].map(|(column, row)| Hex::new(column, row)) {
            for (radius, side) in [0, 1, 2, 5, 30].into_iter().flat_map(|radius| Side::BOTH.map(|side| (radius, side)))
            {
                let mut found = table.units_within(centre, radius, side).to_vec();
                found.sort_by_key(|&(unit, _)| unit);
                let near = table.units_on_table(side).filter(|(_, at)| at.distance(centre) <= radius);
                assert_eq!(found, near.collect::<Vec<_>>(), "{radius} from {centre:?}");
            }
        }
    }
}
