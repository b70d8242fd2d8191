//! The board while it is being made, and the noise, dice and path search that every stage uses.

use super::FieldRecipe;
use fastnoise_lite::{FastNoiseLite, NoiseType};
use hexmap::{Board, BoardDraft, Hex, Point, Terrain};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

/// Each has its own dice, so that moving one slider disturbs the rest of the map as little as it can.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Relief,
    River,
    Villages,
    Roads,
    Fords,
    Farms,
    Woods,
    Waste,
    Names,
    Forces,
}

impl Stage {
    pub fn dice(self, seed: u64) -> ChaCha8Rng {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        dice.set_stream(self as u64);
        dice
    }
}

/// Smooth noise from -1 to 1.
pub(super) struct Noise(FastNoiseLite);

impl Noise {
    /// Its humps are about `span` hexes apart.
    pub fn new(dice: &mut ChaCha8Rng, span: f32) -> Self {
        let mut noise = FastNoiseLite::with_seed(dice.random());
        noise.set_noise_type(Some(NoiseType::OpenSimplex2));
        noise.set_frequency(Some(span.recip()));
        Self(noise)
    }

    pub fn at(&self, point: Point) -> f64 {
        // The noise is 0 at its origin for every seed, so A1 must lie elsewhere.
        self.0.get_noise_2d(point.x as f32 + 311.3, point.y as f32 + 173.7).into()
    }
}

/// For a mirrored field this is only the west half, with the middle column as its last.
pub(super) struct Ground {
    pub recipe: FieldRecipe,
    pub board: BoardDraft,
    /// The board's shape, with nothing on it.
    pub grid: Board,
    pub river: BTreeSet<Hex>,
    pub road: BTreeSet<Hex>,
}

impl Ground {
    pub fn new(recipe: &FieldRecipe, columns: u32, rows: u32) -> Self {
        let mut board = BoardDraft::default();
        (board.columns, board.rows) = (columns, rows);
        Self { recipe: *recipe, grid: Board::new(&board), board, river: BTreeSet::new(), road: BTreeSet::new() }
    }

    pub fn dice(&self, stage: Stage) -> ChaCha8Rng {
        stage.dice(self.recipe.seed)
    }

    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.neighbours().map(|(_, next)| next).filter(|&next| self.grid.contains(next))
    }

    pub fn height(&self, hex: Hex) -> u8 {
        self.board.heights.get(&hex).copied().unwrap_or(0)
    }

    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.board.terrain.get(&hex).copied().unwrap_or_default()
    }

    /// On the board, dry, and with no terrain yet.
    pub fn is_bare(&self, hex: Hex) -> bool {
        self.grid.contains(hex) && !self.river.contains(&hex) && !self.board.terrain.contains_key(&hex)
    }

    pub fn is_bank(&self, hex: Hex) -> bool {
        self.around(hex).any(|next| self.river.contains(&next))
    }

    /// How far each hex is from the nearest of `sources`, for those no farther than `reach`.
    pub fn distances(&self, sources: impl IntoIterator<Item = Hex>, reach: u8) -> BTreeMap<Hex, u8> {
        let mut queue: VecDeque<(Hex, u8)> = sources.into_iter().map(|hex| (hex, 0)).collect();
        let mut found = BTreeMap::new();
        while let Some((hex, distance)) = queue.pop_front() {
            if distance <= reach && !found.contains_key(&hex) {
                found.insert(hex, distance);
                queue.extend(self.around(hex).map(|next| (next, distance + 1)));
            }
        }
        found
    }

    /// The cheapest chain from `start` to any goal. A step without a cost is forbidden.
    pub fn route(
        &self,
        start: Hex,
        is_goal: impl Fn(Hex) -> bool,
        cost: impl Fn(Hex, Hex) -> Option<u32>,
    ) -> Option<Vec<Hex>> {
        let mut came_from = BTreeMap::new();
        let mut open = BinaryHeap::from([Reverse((0, start, start))]);
        while let Some(Reverse((spent, hex, before))) = open.pop() {
            if came_from.contains_key(&hex) {
                continue;
            }
            came_from.insert(hex, before);
            if is_goal(hex) {
                let back = |hex: &Hex| (*hex != start).then(|| came_from[hex]);
                let mut chain: Vec<Hex> = std::iter::successors(Some(hex), back).collect();
                chain.reverse();
                return Some(chain);
            }
            let unseen = self.around(hex).filter(|next| !came_from.contains_key(next));
            open.extend(unseen.filter_map(|next| Some(Reverse((spent + cost(hex, next)?, next, hex)))));
        }
        None
    }
}

/// The hexes from the highest score to the lowest.
pub(super) fn ranked(scores: impl IntoIterator<Item = (Hex, f64)>) -> Vec<Hex> {
    let mut scores: Vec<_> = scores.into_iter().collect();
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores.into_iter().map(|(hex, _)| hex).collect()
}
