//! Finding and checking paths. One rule for a step serves both, so what is offered is what is allowed.

use super::hex_table::HexTable;
use crate::base::{Denial, Piece, Topic, Verdict};
use crate::order::Path;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexmap::{Direction, Hex};

/// With more than this to spend, the cheapest ways are followed first. Taking those of fewest steps first would find
/// each hex many times over, which on tiny hexes takes seconds.
const LONG_SEARCH: i32 = 200;
/// Room for so many is made at once.
const USUAL_ENDS: usize = 64;

/// How one piece may move.
pub(crate) trait Travel {
    /// What is left of its move after the step, given what was left before.
    fn step(&self, from: Hex, direction: Direction, left: i32) -> Verdict<i32>;
    fn stop(&self, at: Hex) -> Verdict<()>;

    fn too_far(&self) -> Denial {
        Topic::Movement.denies("<piece> cannot reach <hex> in one move.")
    }

    /// Checks an exact path, with so much to spend.
    fn follow(&self, piece: Piece, from: Hex, path: &[Hex], mut left: i32) -> Verdict<()> {
        let mut at = from;
        for (index, &hex) in path.iter().enumerate() {
            let direction = at.direction_to(hex);
            let direction =
                direction.ok_or(Topic::Movement.denies("<hex> does not touch the hex before it.").hex(hex))?;
            if hex == from || path[..index].contains(&hex) {
                return Err(Topic::Movement.denies("No path visits <hex> twice.").hex(hex));
            }
            left = self.step(at, direction, left).map_err(|denial| denial.piece(piece))?;
            at = hex;
        }
        self.stop(at).map_err(|denial| denial.piece(piece))
    }
}

/// Every hex where a piece can end its move, each by its fewest steps, nearest first.
#[derive(Debug, Default)]
pub(crate) struct Routes {
    nodes: Vec<Node>,
    /// Indexes of `nodes`.
    ends: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    hex: Hex,
    before: u32,
    steps: u16,
    left: i32,
}

/// One of [`Routes`]. Its path is traced only if it is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Route<'a> {
    routes: &'a Routes,
    node: u32,
    pub end: Hex,
    /// What is left to spend at its end.
    pub left: i32,
}

impl Route<'_> {
    pub fn path(self) -> Path {
        self.routes.path(self.node)
    }
}

impl Routes {
    /// Adds the routes of one way of travelling to those already found.
    pub fn search(&mut self, travel: &impl Travel, from: Hex, allowance: i32) {
        self.search_within(travel, from, allowance, |_, _| true);
    }

    /// The same, by only those steps from one hex to another that are wanted.
    pub fn search_within(
        &mut self,
        travel: &impl Travel,
        from: Hex,
        allowance: i32,
        is_wanted: impl Fn(Hex, Hex) -> bool,
    ) {
        let first = self.nodes.len();
        let had_ends = !self.ends.is_empty();
        self.nodes.reserve(USUAL_ENDS);
        self.ends.reserve(USUAL_ENDS);
        self.nodes.push(Node { hex: from, before: 0, steps: 0, left: allowance });
        let mut most_left = HexTable::about(from);
        most_left.set(from, i32::MAX);
        let mut next = first;
        let mut by_most_left = (allowance > LONG_SEARCH).then(BinaryHeap::new);
        while let Some(&node) = self.nodes.get(next) {
            for (direction, hex) in node.hex.neighbours().take(if node.left > 0 { 6 } else { 0 }) {
                let known = most_left.get(hex);
                // A longer way counts only if it leaves more to spend, as by a free crossing.
                if known.is_none_or(|known| known < node.left)
                    && is_wanted(node.hex, hex)
                    && let Ok(left) = travel.step(node.hex, direction, node.left)
                    && known.is_none_or(|known| known < left)
                {
                    most_left.set(hex, left);
                    if known.is_none() && travel.stop(hex).is_ok() {
                        self.ends.push(self.nodes.len() as u32);
                    }
                    if let Some(waiting) = &mut by_most_left {
                        waiting.push((left, Reverse(self.nodes.len())));
                    }
                    self.nodes.push(Node { hex, before: next as u32, steps: node.steps + 1, left });
                }
            }
            next = match &mut by_most_left {
                Some(waiting) => waiting.pop().map_or(usize::MAX, |(_, Reverse(node))| node),
                None => next + 1,
            };
        }
        if had_ends {
            let nodes = &self.nodes;
            self.ends.sort_by_key(|&end| nodes[end as usize].steps);
            let mut listed = HexTable::about(from);
            self.ends.retain(|&end| listed.set(nodes[end as usize].hex, 0).is_none());
        }
    }

    /// After one search: takes for each hex the way that leaves most to spend, and not that of fewest steps.
    pub fn by_cheapest_ways(mut self) -> Self {
        // A hex is entered in the list again only by a way that leaves more.
        let mut best = HexTable::about(self.nodes[0].hex);
        for (node, index) in self.nodes.iter().zip(0..) {
            best.set(node.hex, index);
        }
        for end in self.ends.iter_mut() {
            *end = best.get(self.nodes[*end as usize].hex).map_or(*end, |index| index as u32);
        }
        self
    }

    pub fn ending_where(mut self, is_wanted: impl Fn(Hex) -> bool) -> Self {
        self.ends.retain(|&end| is_wanted(self.nodes[end as usize].hex));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = Route<'_>> {
        self.ends.iter().map(|&node| {
            let Node { hex, left, .. } = self.nodes[node as usize];
            Route { routes: self, node, end: hex, left }
        })
    }

    pub fn ends(&self) -> impl Iterator<Item = Hex> {
        self.ends.iter().map(|&end| self.nodes[end as usize].hex)
    }

    pub fn paths(&self) -> impl Iterator<Item = Path> {
        self.ends.iter().map(|&end| self.path(end))
    }

    pub fn path_to(&self, hex: Hex) -> Option<Path> {
        self.ends.iter().find(|&&end| self.nodes[end as usize].hex == hex).map(|&end| self.path(end))
    }

    fn path(&self, end: u32) -> Path {
        let back = std::iter::successors(Some(self.nodes[end as usize]), |node| Some(self.nodes[node.before as usize]));
        let mut path: Path = back.take_while(|node| node.steps > 0).map(|node| node.hex).collect();
        path.reverse();
        path
    }

    /// The path that an order means: its own if exact, or the way found to its one far hex.
    pub fn resolve(
        travel: &impl Travel,
        piece: Piece,
        from: Hex,
        ordered: &[Hex],
        routes: impl FnOnce() -> Self,
    ) -> Verdict<Path> {
        match *ordered {
            [] => Err(Topic::Movement.denies("A move needs a hex to go to.")),
            [to] if to == from => Err(Topic::Movement.denies("<piece> is already at <hex>.").piece(piece).hex(to)),
            [to] if from.distance(to) > 1 => routes()
                .path_to(to)
                .ok_or_else(|| travel.stop(to).err().unwrap_or(travel.too_far().hex(to)).piece(piece)),
            _ => Ok(Path::from_slice(ordered)),
        }
    }
}
