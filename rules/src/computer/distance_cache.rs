//! How far it is to march from any hex to each objective, to each goal of the designer's and to what the terms name, worked out once for a board.

use crate::common::{Footing, MarchDistances};
use crate::scenario::{Kind, Scenario};
use hexmap::{Board, Hex};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

/// Where the ground allows no way, a hex of the straight line counts as this many.
const NO_WAY: f32 = 2.2;
/// The hexes of all the goals' marches together. The poorest goals past that are judged by the straight line, since
/// thousands on the largest board would take gigabytes.
const MOST_MAPPED_HEXES: usize = 4_000_000;

/// Terms can send troops anywhere, as after wagons or to search, so up to this size every hex of their board is a goal.
const SMALL_BOARD: usize = 1_200;

#[derive(Debug)]
pub(crate) struct DistanceCache {
    /// The board that the distances are for.
    board: Arc<Board>,
    /// For each mapped goal and footing.
    marches: Vec<[OnceLock<MarchDistances>; Footing::COUNT]>,
    mapped: FxHashMap<Hex, u32>,
    /// For each hex.
    objective_at: Vec<Option<u32>>,
}

/// A hex to march to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub at: Hex,
    map: Option<u32>,
}

impl DistanceCache {
    pub fn new(scenario: &Scenario, board: &Arc<Board>) -> Self {
        let mut objective_at = vec![None; board.hex_count()];
        for (index, objective) in (0..).zip(&scenario.objectives) {
            if let Some(cell) = board.index(objective.at) {
                objective_at[cell] = Some(index);
            }
        }
        let sides = scenario.draft().sides.iter();
        let given =
            sides.flat_map(|side| side.commanders.iter().map(|commander| commander.goal).chain([side.goal])).flatten();
        let mut objectives = scenario.objectives.clone();
        objectives.sort_by_key(|objective| Reverse(objective.points));
        let has_wagons = scenario.units().any(|unit| scenario[unit].kind == Kind::Wagon);
        let is_roving = (has_wagons || scenario.terms.hides_pieces) && board.hex_count() <= SMALL_BOARD;
        let goals: Vec<Hex> = given
            .chain(objectives.iter().map(|objective| objective.at))
            .chain(scenario.terms.named_hexes())
            .chain(board.hexes().take(if is_roving { usize::MAX } else { 0 }))
            .take(MOST_MAPPED_HEXES / board.hex_count())
            .collect();
        let marches = goals.iter().map(|_| Default::default()).collect();
        Self { board: board.clone(), marches, mapped: goals.into_iter().zip(0..).collect(), objective_at }
    }

    pub fn is_for(&self, board: &Arc<Board>) -> bool {
        // A browser's worker is sent the game afresh for each decision, so there its board is never the same one.
        Arc::ptr_eq(&self.board, board) || self.board == *board
    }

    pub(super) fn objective_at(&self, hex: Hex) -> Option<usize> {
        self.objective_at[self.board.index(hex)?].map(|index| index as usize)
    }

    pub(super) fn goal(&self, at: Hex) -> Goal {
        Goal { at, map: self.mapped.get(&at).copied() }
    }

    /// In hexes of open ground. None where the ground allows no way.
    #[inline]
    pub(super) fn way(&self, goal: Goal, footing: Footing, from: Hex) -> Option<f32> {
        let Some(map) = goal.map else { return Some(from.distance(goal.at) as f32) };
        let marches = &self.marches[map as usize][footing.index()];
        marches.get_or_init(|| MarchDistances::new(&self.board, footing, [goal.at])).from(&self.board, from)
    }

    #[inline]
    pub(super) fn distance(&self, goal: Goal, footing: Footing, from: Hex) -> f32 {
        self.way(goal, footing, from).unwrap_or_else(|| from.distance(goal.at) as f32 * NO_WAY)
    }
}
