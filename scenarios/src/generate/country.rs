//! Villages, the farmland round them, and the woods and waste beyond.

use super::ground::{Ground, Noise, Stage, ranked};
use super::share;
use hexmap::{Hex, Hexside, Obstacle, Terrain};
use rand::RngExt;
use rand::seq::IndexedRandom;

const VILLAGE_SPACING: i32 = 4;
const FARM_REACH: u8 = 3;

/// Founds villages and walled farms, by choice on low ground near water. The most central comes first.
pub(super) fn settle(ground: &mut Ground) -> Vec<Hex> {
    let mut dice = ground.dice(Stage::Villages);
    let (columns, rows) = (ground.grid.columns(), ground.grid.rows());
    let area = ground.grid.hex_count() as f64;
    // Large tables get fewer for their area, or the country would be all village.
    let wanted = (share(ground.recipe.villages) * (area / 130.0 + area.sqrt() / 2.8)).ceil() as usize;
    let middle = Hex::new(if ground.recipe.mirrored { columns - 1 } else { columns / 2 }, rows / 2);
    let appeal = |hex: Hex| {
        let is_inland = (1..rows - 1).contains(&hex.row())
            && (2..if ground.recipe.mirrored { columns } else { columns - 2 }).contains(&hex.column());
        let faces_its_image = ground.recipe.mirrored && hex.column() == columns - 2;
        let lie = 0.04 * f64::from(ground.is_bank(hex)) - 0.04 * f64::from(ground.height(hex));
        (hex, dice.random::<f64>() + lie + f64::from(is_inland && !faces_its_image))
    };
    let mut villages: Vec<Hex> = Vec::new();
    for site in ranked(ground.grid.hexes().filter(|&hex| ground.is_bare(hex)).map(appeal)) {
        if villages.len() < wanted && villages.iter().all(|village| village.distance(site) >= VILLAGE_SPACING) {
            villages.push(site);
        }
    }
    villages.sort_by_key(|village| village.distance(middle));
    for (index, &village) in villages.iter().enumerate() {
        ground.board.terrain.insert(village, if index % 3 == 2 { Terrain::Stronghold } else { Terrain::Village });
    }
    villages
}

/// Everything that grows once the roads are there.
pub(super) fn grow(ground: &mut Ground, villages: &[Hex]) {
    spread_villages(ground, villages);
    farm(ground, villages);
    plant_woods(ground);
    leave_waste(ground);
}

/// Houses follow the street.
fn spread_villages(ground: &mut Ground, villages: &[Hex]) {
    let mut dice = ground.dice(Stage::Villages);
    for &village in villages {
        let street: Vec<Hex> =
            ground.around(village).filter(|hex| ground.road.contains(hex) && ground.is_bare(*hex)).collect();
        if ground.terrain(village) == Terrain::Village {
            let houses = dice.random_range(0..=if ground.grid.hex_count() > 300 { 3 } else { 1 });
            ground.board.terrain.extend(street.into_iter().take(houses).map(|hex| (hex, Terrain::Village)));
        }
    }
}

fn farm(ground: &mut Ground, villages: &[Hex]) {
    let mut dice = ground.dice(Stage::Farms);
    let farmland = share(ground.recipe.farmland);
    let [soil, enclosure] = [4.0, 6.0].map(|span| Noise::new(&mut dice, span));
    let near = ground.distances(villages.iter().copied(), FARM_REACH);
    let plots = near.iter().filter(|(hex, _)| ground.is_bare(**hex) && !ground.road.contains(hex));
    let plots = ranked(plots.map(|(&hex, &distance)| (hex, soil.at(hex.centre()) - 0.35 * f64::from(distance))));
    let plots = &plots[..(0.6 * farmland * plots.len() as f64) as usize];
    for &plot in plots {
        let is_orchard = near[&plot] == 1 && dice.random_bool(0.25);
        ground.board.terrain.insert(plot, if is_orchard { Terrain::Orchard } else { Terrain::Field });
    }
    let fencing = *[Obstacle::Hedge, Obstacle::Hedge, Obstacle::Fence].choose(&mut dice).unwrap_or(&Obstacle::Hedge);
    // Smooth noise picks the sides, so that they join up into hedgerows.
    let borders = plots.iter().flat_map(|&plot| ground.around(plot).map(move |next| (plot, next)));
    let hedged: Vec<Hexside> = borders
        .filter(|&(plot, next)| {
            ground.is_bare(next) && enclosure.at((plot.centre() + next.centre()) * 0.5) > 0.55 - 0.7 * farmland
        })
        .map(|(plot, next)| Hexside::between(plot, next))
        .collect();
    ground.board.hexsides.extend(hedged.into_iter().map(|side| (side, fencing)));
}

fn plant_woods(ground: &mut Ground) {
    let mut dice = ground.dice(Stage::Woods);
    let [copses, forests] = [6.5, 24.0].map(|span| Noise::new(&mut dice, span));
    let wild = ground.grid.hexes().filter(|&hex| ground.is_bare(hex) && !is_by_ford(ground, hex));
    let vigour = |hex: Hex| {
        copses.at(hex.centre()) + 0.6 * forests.at(hex.centre()) - 0.6 * f64::from(ground.road.contains(&hex))
    };
    let sites = ranked(wild.map(|hex| (hex, vigour(hex))));
    let sites = &sites[..(0.42 * share(ground.recipe.woods) * sites.len() as f64) as usize];
    ground.board.terrain.extend(sites.iter().map(|&hex| (hex, Terrain::Woods)));
    for hex in sites {
        if !ground.around(*hex).any(|next| ground.terrain(next) == Terrain::Woods) {
            ground.board.terrain.remove(hex);
        }
    }
}

/// Marsh on low banks, and rough ground on the tops.
fn leave_waste(ground: &mut Ground) {
    let noise = Noise::new(&mut ground.dice(Stage::Waste), 4.5);
    for hex in ground.grid.hexes() {
        if noise.at(hex.centre()) > 0.55 && ground.is_bare(hex) && !ground.road.contains(&hex) {
            if ground.height(hex) >= 2 {
                ground.board.terrain.insert(hex, Terrain::Rough);
            } else if ground.height(hex) == 0 && ground.is_bank(hex) && !is_by_ford(ground, hex) {
                ground.board.terrain.insert(hex, Terrain::Marsh);
            }
        }
    }
}

/// The banks of a ford stay open to horses and guns.
fn is_by_ford(ground: &Ground, hex: Hex) -> bool {
    ground.around(hex).any(|next| ground.board.fords.contains(&next))
}
