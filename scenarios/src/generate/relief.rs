//! Ridges, and the heights that they become.

use super::ground::{Ground, Noise, Stage, ranked};
use super::share;
use hexmap::{Hex, MAX_HEIGHT, Point};
use rand::RngExt;
use std::collections::BTreeMap;

/// The lie of the land, about -1 to 1, before it is cut into heights.
pub(super) type Elevation = BTreeMap<Hex, f64>;

/// Noise drawn out along one grain, so that its humps are ridges.
pub(super) fn elevation(ground: &Ground) -> Elevation {
    let mut dice = ground.dice(Stage::Relief);
    let grain = Point::default().toward(Point::new(dice.random_range(-1.0..1.0), dice.random_range(-1.0..1.0)));
    let across = Point::new(-grain.y, grain.x);
    let [ridges, knolls, uplands] = [10.0, 6.0, 45.0].map(|span| Noise::new(&mut dice, span));
    let lie = |point: Point| {
        let drawn_out = Point::new(point.dot(grain) / 2.8, point.dot(across));
        ridges.at(drawn_out) + 0.2 * knolls.at(point) + 0.5 * uplands.at(point)
    };
    ground.grid.hexes().map(|hex| (hex, lie(hex.centre()))).collect()
}

/// Gives the highest shares of the land their heights.
pub(super) fn raise(ground: &mut Ground, elevation: &Elevation) {
    let hills = share(ground.recipe.hills);
    let highest = ranked(elevation.iter().map(|(&hex, &lie)| (hex, lie)));
    let shares = [0.6 * hills, 0.28 * hills * hills, 0.08 * hills * hills * hills * hills];
    for (height, part) in (1..=MAX_HEIGHT).zip(shares) {
        let count = (part * highest.len() as f64) as usize;
        ground.board.heights.extend(highest[..count].iter().map(|&hex| (hex, height)));
    }
    while erode(ground) {}
    ground.board.heights.retain(|_, height| *height > 0);
}

/// Wears down cliffs, and any river hex that stands above its banks or the water upstream. False when none is left.
fn erode(ground: &mut Ground) -> bool {
    let mut limits: Vec<(Hex, u8)> = Vec::new();
    for &hex in ground.board.heights.keys() {
        limits.extend(ground.around(hex).map(|next| ground.height(next) + 1).min().map(|limit| (hex, limit)));
    }
    for river in &ground.board.rivers {
        let mut level = MAX_HEIGHT;
        for &hex in river {
            let banks = ground.around(hex).filter(|next| !ground.river.contains(next));
            level = banks.chain([hex]).map(|hex| ground.height(hex)).fold(level, u8::min);
            limits.push((hex, level));
        }
    }
    limits.retain(|&(hex, limit)| ground.height(hex) > limit);
    for &(hex, limit) in &limits {
        ground.board.heights.insert(hex, limit.min(ground.height(hex)));
    }
    !limits.is_empty()
}
