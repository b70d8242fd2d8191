//! One hex of something, for palettes and legends.

use super::geometry::{Block, Scatter, centre, hexagon};
use super::palette::{GOLD, GROUND, INK, PAPER, SEPIA};
use super::{Ground, Layer, Picture, Text, hexsides};
use crate::draw::font::Face;
use egui::{Pos2, vec2};
use hexmap::{
    Board, BoardDraft, Direction, Hex, KindName, Kinds, Obstacle, ObstacleDrawing, OwnTerrain, Terrain, TerrainDrawing,
};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swatch {
    Terrain(TerrainDrawing),
    Height(u8),
    Road,
    River,
    Ford,
    Objective,
    Obstacle(ObstacleDrawing),
}

impl Swatch {
    /// Each kind of terrain and hexside that is on a board, with its name.
    pub(crate) fn key(draft: &BoardDraft) -> Vec<(String, Self)> {
        let kinds = Kinds::of(draft);
        let terrain: BTreeSet<Terrain> =
            draft.terrain.values().copied().filter(|&kind| kind != Terrain::Open).collect();
        let hexsides: BTreeSet<Obstacle> = draft.hexsides.values().copied().collect();
        let terrain = terrain.into_iter().filter_map(|kind| kinds.terrain_row(kind));
        let hexsides = hexsides.into_iter().filter_map(|kind| Some(kinds.hexsides[kinds.hexside_place(kind)?]));
        let terrain = terrain.map(|row| (row.to_string(), Self::Terrain(row.drawing)));
        terrain.chain(hexsides.map(|row| (row.kind.to_string(), Self::Obstacle(row.drawing)))).collect()
    }

    /// Returns the centre of the hex that it has drawn.
    pub(crate) fn draw(self, picture: &mut Picture) -> Pos2 {
        let hex = Hex::new(2, 2);
        let (middle, mut draft) = (centre(hex), BoardDraft::default());
        (draft.columns, draft.rows) = (5, 5);
        let through = vec![hex.neighbour(Direction::SW), hex, hex.neighbour(Direction::NE)];
        match self {
            Self::Terrain(drawing) => {
                if let Ok(name) = "Swatch".parse::<KindName>() {
                    draft.own_terrain.insert(name, OwnTerrain { drawing, ..OwnTerrain::default() });
                    draft.terrain.insert(hex, Terrain::Own(name));
                }
            }
            Self::Road => draft.roads.push(through),
            Self::River | Self::Ford => draft.rivers.push(through),
            Self::Height(_) | Self::Objective | Self::Obstacle(_) => {}
        }
        draft.fords.extend((self == Self::Ford).then_some(hex));
        let height = if let Self::Height(height) = self { usize::from(height).min(3) } else { 0 };
        picture.fill(hexagon(middle, 1.0), if self == Self::Objective { PAPER } else { GROUND[height] });
        let (board, block) = (Board::new(&draft), Block { columns: 2..3, rows: 2..3 });
        for layer in Layer::ALL.into_iter().filter(|&layer| layer != Layer::Grid) {
            Ground { board: &board }.draw(layer, &block, picture);
        }
        match self {
            Self::Height(_) => picture.text(Text::new(&height.to_string(), middle, 0.5, Face::Bold, SEPIA)),
            Self::Obstacle(drawing) => {
                let ends = [middle + vec2(-0.4, 0.18), middle + vec2(0.4, -0.18)];
                hexsides::stretch(drawing, ends, &mut Scatter::new(hex, 0), picture);
            }
            Self::Objective => {
                picture.stroke_loop(hexagon(middle, 0.9), 0.14, GOLD);
                picture.text(Text::new("#", middle, 0.45, Face::Bold, INK));
            }
            _ => {}
        }
        picture.stroke_loop(hexagon(middle, 1.0), picture.px(1.0), SEPIA);
        middle
    }
}
