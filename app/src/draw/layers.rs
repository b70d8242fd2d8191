//! The ground of a block of hexes, layer by layer.

use super::geometry::{Block, CORNERS, PITCH, centre, hexagon};
use super::palette::{self, GROUND, MARGIN, SEPIA};
use super::ways::Way;
use super::{Detail, Ground, Picture, buildings, channels, crops, hexsides, lanes, plants, relief};
use egui::pos2;
use hexmap::{Direction, Hex, TerrainDrawing};

/// Each layer is painted over the whole board before the next, since signs overlap their neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Land,
    Surface,
    /// What is dug or worn into the ground: lanes, streams and ditches.
    Hollows,
    Rivers,
    Grid,
    Roads,
    Things,
}

impl Layer {
    pub(crate) const ALL: [Self; 7] =
        [Self::Land, Self::Surface, Self::Hollows, Self::Rivers, Self::Grid, Self::Roads, Self::Things];
}

impl Ground<'_> {
    pub(crate) fn draw(&self, layer: Layer, block: &Block, picture: &mut Picture) {
        let on_board = || block.hexes().filter(|&hex| self.board.contains(hex));
        let plain = picture.detail <= Detail::Far;
        picture.confined(self.table().expand(Self::MARGIN - 0.15), |picture| match layer {
            Layer::Land if picture.detail == Detail::Speck => self.stripes(block, picture),
            Layer::Land if plain => block.hexes().for_each(|hex| self.plain_hex(hex, picture)),
            Layer::Land => block.hexes().for_each(|hex| relief::land(self, hex, picture)),
            Layer::Surface if plain => {}
            Layer::Surface => block.hexes().for_each(|hex| self.surface(hex, picture)),
            Layer::Hollows if picture.detail == Detail::Speck => {}
            Layer::Hollows => block.hexes().for_each(|hex| self.hollows(hex, picture)),
            Layer::Rivers => on_board().for_each(|hex| Way::River.draw(self, hex, picture)),
            Layer::Grid if picture.detail == Detail::Speck => {}
            Layer::Grid => block.hexes().for_each(|hex| self.grid(hex, picture)),
            Layer::Roads => on_board().for_each(|hex| Way::Road.draw(self, hex, picture)),
            Layer::Things => on_board().for_each(|hex| self.things(hex, picture)),
        });
    }

    fn flat_colour(&self, hex: Hex) -> Option<egui::Color32> {
        let cell = self.land(hex);
        let drawing = cell.terrain.drawing;
        (drawing != TerrainDrawing::Grass || cell.height > 0).then(|| palette::flat(drawing, cell.height))
    }

    /// One rectangle for each run of like hexes in a column.
    fn stripes(&self, block: &Block, picture: &mut Picture) {
        for column in block.columns.clone() {
            let kind = |row| {
                let cell = self.land(Hex::new(column, row));
                (cell.terrain, cell.height)
            };
            let mut row = block.rows.start;
            while row < block.rows.end {
                let end = (row + 1..block.rows.end).find(|&next| kind(next) != kind(row)).unwrap_or(block.rows.end);
                if let Some(colour) = self.flat_colour(Hex::new(column, row)) {
                    let top = centre(Hex::new(column, row)).y - 0.5;
                    let (left, right) = ((column as f32 - 0.5) * PITCH, (column as f32 + 0.5) * PITCH);
                    let bottom = top + (end - row) as f32;
                    picture.tile([pos2(left, top), pos2(right, top), pos2(right, bottom), pos2(left, bottom)], colour);
                }
                row = end;
            }
        }
    }

    fn plain_hex(&self, hex: Hex, picture: &mut Picture) {
        if let Some(colour) = self.flat_colour(hex) {
            picture.tile(hexagon(centre(hex), 1.0), colour);
        }
    }

    fn surface(&self, hex: Hex, picture: &mut Picture) {
        if self.board.contains(hex) {
            plants::surface(self, hex, picture);
        }
        relief::outlines(self, hex, picture);
    }

    fn hollows(&self, hex: Hex, picture: &mut Picture) {
        if picture.detail > Detail::Far {
            lanes::draw(self, hex, picture);
        }
        channels::draw(self, hex, picture);
    }

    fn grid(&self, hex: Hex, picture: &mut Picture) {
        let middle = centre(hex);
        if !self.board.contains(hex) {
            return picture.tile(hexagon(middle, 1.0), MARGIN.gamma_multiply(0.55));
        }
        let width = 0.012_f32.max(picture.px(0.7));
        let colour = SEPIA.gamma_multiply((0.16 + picture.scale / 700.0).min(0.3));
        self.grid_lines(hex, width, colour, picture);
    }

    /// A hex's share of the grid, so that no side is drawn twice.
    pub(super) fn grid_lines(&self, hex: Hex, width: f32, colour: egui::Color32, picture: &mut Picture) {
        let middle = centre(hex);
        picture.stroke(CORNERS[..4].iter().map(|&corner| middle + corner), width, colour);
        for side in 3..6 {
            if !self.board.contains(hex.neighbour(Direction::ALL[side])) {
                picture.stroke([middle + CORNERS[side], middle + CORNERS[(side + 1) % 6]], width, colour);
            }
        }
    }

    fn things(&self, hex: Hex, picture: &mut Picture) {
        if picture.detail == Detail::Speck {
            return;
        }
        let drawing = self.board.cell(hex).terrain.drawing;
        if picture.detail >= Detail::Middle {
            match drawing {
                TerrainDrawing::Trees => plants::woods(self, hex, plants::crown, picture),
                TerrainDrawing::Pines => plants::woods(self, hex, plants::pine, picture),
                TerrainDrawing::TallCrops => crops::tall(self, hex, picture),
                TerrainDrawing::Vines => crops::vines(self, hex, picture),
                TerrainDrawing::Ruins => buildings::ruins(self, hex, picture),
                TerrainDrawing::FruitTrees => plants::orchard(self, hex, picture),
                TerrainDrawing::Houses => buildings::village(self, hex, picture),
                TerrainDrawing::WalledFarm => buildings::stronghold(self, hex, picture),
                TerrainDrawing::Earthworks => buildings::works(hex, picture),
                _ => {}
            }
        }
        hexsides::draw(self, hex, picture);
    }

    /// The open ground under everything.
    pub(crate) fn draw_base(&self, picture: &mut Picture) {
        let table = self.table().expand(0.05);
        picture.tile([table.left_top(), table.right_top(), table.right_bottom(), table.left_bottom()], GROUND[0]);
    }
}
