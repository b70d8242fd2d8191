//! Roads that join the villages to each other and to the world beyond the table.

use super::ground::{Ground, Noise, Stage};
use hexmap::{Edge, Hex, Hexside};
use rand::RngExt;
use std::collections::BTreeSet;

const OLD_ROAD: u32 = 5;
const NEW_ROAD: u32 = 14;
const CLIMB: u32 = 6;
const BRIDGE: u32 = 70;
/// Keeps a road from running along the rim of the table, or beside another.
const AWKWARD: u32 = 12;

/// The first road is the highway, from the west edge to the east. `villages` has the most central first.
pub(super) fn build(ground: &mut Ground, villages: &[Hex]) {
    let mut dice = ground.dice(Stage::Roads);
    let mut builder = Builder { going: Noise::new(&mut dice, 5.0), built: BTreeSet::new(), ground };
    let Some(hub) = villages.first().copied().or_else(|| builder.dry_middle()) else { return };
    builder.cross_table(hub, [Edge::West, Edge::East]);
    if !villages.is_empty() && (!builder.ground.recipe.mirrored || builder.ground.grid.is_on_edge(hub, Edge::East)) {
        builder.cross_table(hub, [Edge::North, Edge::South]);
    }
    for (index, &village) in villages.iter().enumerate().skip(1) {
        let mut earlier = villages[..index].to_vec();
        earlier.sort_by_key(|other| other.distance(village));
        for &other in earlier.iter().take(if dice.random_bool(0.5) { 2 } else { 1 }) {
            builder.lay(builder.route(village, |hex| hex == other));
        }
        let grid = &builder.ground.grid;
        let near = |edge: &Edge| grid.edge_hexes(*edge).any(|hex| hex.distance(village) <= 3);
        if let Some(edge) = Edge::ALL.into_iter().find(near) {
            builder.lay(builder.way_out(village, edge));
        }
    }
}

struct Builder<'a> {
    ground: &'a mut Ground,
    going: Noise,
    built: BTreeSet<Hexside>,
}

impl Builder<'_> {
    fn dry_middle(&self) -> Option<Hex> {
        let grid = &self.ground.grid;
        let middle = Hex::new(grid.columns() / 2, grid.rows() / 2);
        grid.hexes().filter(|hex| !self.ground.river.contains(hex)).min_by_key(|hex| hex.distance(middle))
    }

    fn cross_table(&mut self, hub: Hex, [from, to]: [Edge; 2]) {
        let mut chain = self.way_out(hub, from);
        chain.reverse();
        for hex in self.way_out(hub, to) {
            // Where the two ways out share their first steps, the road cuts the corner.
            chain.truncate(chain.iter().position(|&passed| passed == hex).unwrap_or(chain.len()));
            chain.push(hex);
        }
        self.add(chain);
    }

    fn way_out(&self, from: Hex, edge: Edge) -> Vec<Hex> {
        // The east edge of a half is the middle of the table, where a bridge leads on into the mirror image.
        let may_be_wet = self.ground.recipe.mirrored && edge == Edge::East;
        self.route(from, |hex| self.ground.grid.is_on_edge(hex, edge) && (may_be_wet || !self.is_wet(hex)))
    }

    fn route(&self, from: Hex, is_goal: impl Fn(Hex) -> bool) -> Vec<Hex> {
        self.ground.route(from, is_goal, |hex, next| self.cost(hex, next)).unwrap_or_default()
    }

    fn is_wet(&self, hex: Hex) -> bool {
        self.ground.river.contains(&hex)
    }

    fn cost(&self, hex: Hex, next: Hex) -> Option<u32> {
        let ground = &*self.ground;
        if self.built.contains(&Hexside::between(hex, next)) {
            return Some(OLD_ROAD);
        }
        // No step leads from one crossing to another (B3).
        if self.is_wet(hex) && self.is_wet(next) {
            return None;
        }
        let is_middle = ground.recipe.mirrored && ground.grid.is_on_edge(next, Edge::East);
        let on_rim = ground.around(next).count() < if is_middle { 4 } else { 6 };
        let beside_road = ground.around(next).any(|other| ground.road.contains(&other));
        let bridge = if self.is_wet(next) { BRIDGE * (1 + u32::from(beside_road)) } else { 0 };
        let climb = CLIMB * u32::from(ground.height(hex).abs_diff(ground.height(next)));
        let going = (6.0 * (1.0 + self.going.at(next.centre()))) as u32;
        Some(NEW_ROAD + going + climb + bridge + AWKWARD * (u32::from(on_rim) + u32::from(beside_road)))
    }

    /// Adds the stretches of a route that are not road already.
    fn lay(&mut self, route: Vec<Hex>) {
        let stretches = route.chunk_by(|&a, &b| !self.built.contains(&Hexside::between(a, b)));
        for stretch in stretches.map(<[Hex]>::to_vec).filter(|stretch| stretch.len() > 1).collect::<Vec<_>>() {
            self.add(stretch);
        }
    }

    fn add(&mut self, chain: Vec<Hex>) {
        if !chain.is_empty() {
            self.built.extend(chain.windows(2).map(|step| Hexside::between(step[0], step[1])));
            self.ground.road.extend(&chain);
            self.ground.board.roads.push(chain);
        }
    }
}
