//! The way home (B7).

use crate::{Arm, Board, Edge, Hex};

const UNREACHED: u16 = u16::MAX;
/// The steps by which a way that is nearly straight may be longer than a straight one.
const DETOUR: i32 = 1;

/// Distances to a side's own edges, for one arm.
pub struct WayHome<'a> {
    board: &'a Board,
    arm: Arm,
    edges: &'a [Edge],
    distances: Vec<u16>,
}

impl<'a> WayHome<'a> {
    /// With `only_from`, it knows only the hexes of the shortest ways from that one.
    pub fn new(
        board: &'a Board,
        arm: Arm,
        edges: &'a [Edge],
        only_from: Option<Hex>,
        holds_enemy: impl Fn(Hex) -> bool,
    ) -> Self {
        let mut way = Self { board, arm, edges, distances: Vec::new() };
        // Most ways are nearly straight, and to look for such a way takes in little of a large table.
        if let Some(from) = only_from {
            let straight = edges.iter().map(|&edge| board.beyond(from, edge).distance(from) - 1).min().unwrap_or(0);
            way.search(
                only_from,
                |hex, steps| i32::from(steps) + hex.distance(from) <= straight + DETOUR,
                &holds_enemy,
            );
            if way.distance(from).is_some() {
                return way;
            }
        }
        way.search(only_from, |_, _| true, &holds_enemy);
        way
    }

    /// Works inward from the edges as far as `until`, by the hexes that are wanted at so many steps from home.
    fn search(&mut self, until: Option<Hex>, is_wanted: impl Fn(Hex, u16) -> bool, holds_enemy: impl Fn(Hex) -> bool) {
        let Self { board, arm, edges, .. } = *self;
        let mut distances = vec![UNREACHED; board.hex_count()];
        let mut queue = Vec::new();
        let seeds = edges.iter().flat_map(|&edge| board.edge_hexes(edge));
        for (hex, index) in seeds.filter_map(|hex| Some((hex, board.index(hex)?))) {
            if distances[index] == UNREACHED && is_wanted(hex, 0) && !holds_enemy(hex) {
                distances[index] = 0;
                queue.push((hex, 0));
            }
        }
        let mut next = 0;
        while let Some(&(hex, distance)) = queue.get(next).filter(|(hex, _)| Some(*hex) != until) {
            next += 1;
            for (direction, outer) in hex.neighbours() {
                if let Some(index) = board.index(outer)
                    && distances[index] == UNREACHED
                    && is_wanted(outer, distance + 1)
                    && board.step(arm, outer, direction.opposite()).is_ok()
                    && !holds_enemy(outer)
                {
                    distances[index] = distance + 1;
                    queue.push((outer, distance + 1));
                }
            }
        }
        self.distances = distances;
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
