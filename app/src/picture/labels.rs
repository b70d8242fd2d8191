//! Where place names go.

use super::Ground;
use super::geometry::{centre, point};
use crate::theme::font::Face;
use egui::{Pos2, vec2};
use hexmap::{Board, Hex, Terrain};
use rules::{Draft, shortened};
use std::collections::HashSet;

pub(super) const LABEL_SIZE: f32 = 0.235;

#[derive(Clone, Debug)]
pub(super) struct PlaceName {
    pub hex: Hex,
    pub middle: Pos2,
    pub name: String,
}

/// Each name goes in its hex or beside it, wherever it is clearest of the starting pieces. It stays there all game.
pub(super) fn place_labels(draft: &Draft, board: &Board) -> Vec<PlaceName> {
    if draft.board.labels.is_empty() {
        return Vec::new();
    }
    let pieces = draft.sides.iter().flat_map(|side| {
        side.units.iter().map(|unit| unit.at).chain(side.commanders.iter().map(|commander| commander.at))
    });
    let taken: HashSet<Hex> = pieces.chain(draft.objectives.iter().map(|goal| goal.at)).collect();
    let table = Ground { board, hex_names: false }.table();
    let clutter = |place: Pos2| {
        let hex = Hex::containing(point(place));
        let cell = board.cell(hex);
        let built = matches!(cell.terrain, Terrain::Village | Terrain::Stronghold | Terrain::Works);
        6 * u32::from(taken.contains(&hex))
            + 3 * u32::from(built)
            + u32::from(cell.is_crossing() || cell.terrain == Terrain::Orchard)
    };
    let place = |(&hex, name): (&Hex, &String)| {
        let name = shortened(name, 48);
        let half = (Face::Italic.width(&name) * LABEL_SIZE / 2.0).min(table.width() / 2.0 - 0.1);
        let cell = board.cell(hex);
        let within = if cell.road || cell.river { 0.26 } else { 0.0 };
        let offsets = [
            (0.0, within),
            (0.0, 0.66),
            (-0.6 - half, 0.08),
            (0.6 + half, 0.08),
            (0.0, -0.66),
            (0.45 + half, -0.32),
            (-0.45 - half, -0.32),
        ];
        let room = table.shrink2(vec2(half + 0.08, 0.16));
        let places = offsets.map(|(x, y)| room.clamp(centre(hex) + vec2(x, y)));
        let cost =
            |middle: &Pos2| (-2..=2).map(|step| clutter(*middle + vec2(half * step as f32 / 2.0, 0.0))).sum::<u32>();
        PlaceName { hex, middle: places.into_iter().min_by_key(cost).unwrap_or(centre(hex)), name }
    };
    draft.board.labels.iter().filter(|(hex, _)| board.contains(**hex)).map(place).collect()
}
