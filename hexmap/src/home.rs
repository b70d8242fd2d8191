//! The way home (B7).

use crate::{Arm, Board, Edge, Hex};

const UNREACHED: u16 = u16::MAX;

/// Distances to a side's own edges, for one arm.
pub struct WayHome<'a> {
    board: &'a Board,
    arm: Arm,
    edges: &'a [Edge],
    distances: Vec<u16>,
}

impl<'a> WayHome<'a> {
    /// With `only_from`, the search stops once it knows the way from that hex.
    pub fn new(
        board: &'a Board,
        arm: Arm,
        edges: &'a [Edge],
        only_from: Option<Hex>,
        holds_enemy: impl Fn(Hex) -> bool,
    ) -> Self {
        let mut distances = vec![UNREACHED; board.hex_count()];
        let mut queue = Vec::new();
        let seeds = edges.iter().flat_map(|&edge| board.edge_hexes(edge));
        for (hex, index) in seeds.filter_map(|hex| Some((hex, board.index(hex)?))) {
            if distances[index] == UNREACHED && !holds_enemy(hex) {
                distances[index] = 0;
                queue.push((hex, 0));
            }
        }
        let mut next = 0;
        while let Some(&(hex, distance)) = queue.get(next).filter(|(hex, _)| Some(*hex) != only_from) {
            next += 1;
            for (direction, outer) in hex.neighbours() {
                if let Some(index) = board.index(outer)
                    && distances[index] == UNREACHED
                    && board.step(arm, outer, direction.opposite()).is_ok()
                    && !holds_enemy(outer)
                {
                    distances[index] = distance + 1;
                    queue.push((outer, distance + 1));
                }
            }
        }
        Self { board, arm, edges, distances }
    }

    /// The fewest steps to an own edge, if there is a way.
    pub fn distance(&self, hex: Hex) -> Option<u16> {
        self.board.index(hex).map(|index| self.distances[index]).filter(|&distance| distance != UNREACHED)
    }

    /// The next step from `from`: none on an own edge, or with no way home.
    pub fn next(&self, from: Hex, distance_to_enemy: impl Fn(Hex) -> i32) -> Option<Hex> {
        let nearer = self.distance(from)?.checked_sub(1)?;
        from.neighbours()
            .filter(|&(way, hex)| self.distance(hex) == Some(nearer) && self.board.step(self.arm, from, way).is_ok())
            .map(|(_, hex)| hex)
            .min_by(|&a, &b| {
                let by_line = self.straight_line_rank(a).cmp(&self.straight_line_rank(b));
                by_line.then_with(|| distance_to_enemy(b).cmp(&distance_to_enemy(a)))
            })
    }

    /// Four times the square of the straight distance to the nearest own edge, which is a whole number.
    fn straight_line_rank(&self, hex: Hex) -> i32 {
        let half_rows_down = 2 * hex.row() + hex.column() % 2;
        let lowest = 2 * (self.board.rows() - 1) + i32::from(self.board.columns() > 1);
        let rank = |edge: &Edge| match edge {
            Edge::North => half_rows_down.pow(2),
            Edge::South => (lowest - half_rows_down).pow(2),
            Edge::West => 3 * hex.column().pow(2),
            Edge::East => 3 * (self.board.columns() - 1 - hex.column()).pow(2),
        };
        self.edges.iter().map(rank).min().unwrap_or(0)
    }
}
