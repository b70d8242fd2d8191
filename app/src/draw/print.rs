//! The map as it is printed: with hex numbers that can be read on paper, or with no hexes, and in colour or in greys.

use super::font::Face;
use super::geometry::{Axes, Block, centre};
use super::palette::{GROUND, INK, PAPER};
use super::{Layer, Overlay, Picture, Scene, Text};
use egui::{Color32, Rect, vec2};
use hexmap::{Hex, TerrainDrawing};
use std::collections::HashSet;

/// Print is finer than a screen, so a map gets the detail of one this much larger, up to a limit.
const SHARPNESS: f32 = 1.8;
const MOST_DETAIL: f32 = 240.0;
/// In points: the least and the greatest size of a hex's number, and the least distance between two.
const NUMBER_SIZES: [f32; 2] = [5.6, 11.0];
const NUMBER_PITCH: f32 = 19.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Inks {
    #[default]
    Colour,
    /// Greys, on ground that is left white.
    Saving,
}

impl Scene {
    /// All that shows in `area`, at `scale` points to a hex.
    pub(crate) fn printed(&self, area: Rect, scale: f32, inks: Inks) -> Picture {
        let mut picture = self.blank((scale * SHARPNESS).min(MOST_DETAIL));
        let overlay = Overlay::new(picture.scale);
        self.draw_ground(area, &mut picture);
        picture.bleach(inks);
        if self.board_picture().is_none() && scale >= NUMBER_PITCH / 2.0 {
            self.strengthen_grid(area, scale, inks, &mut picture);
        }
        self.draw_table(area, &overlay, &mut picture);
        let taken = self.draw_labels(area, &overlay, &mut picture);
        if self.board_picture().is_none_or(|own| own.needs_hex_names) {
            self.draw_hex_numbers(area, scale, &taken, &mut picture);
        }
        self.draw_pieces(area, &overlay, usize::MAX, &mut picture);
        picture
    }

    /// The terrain, its names and the objectives, with no hexes and none of the designer's own map.
    pub(crate) fn printed_plan(&self, scale: f32, inks: Inks) -> Picture {
        let (mut picture, area) = (self.blank((scale * SHARPNESS).min(MOST_DETAIL)), self.table());
        self.ground().draw_base(&mut picture);
        for layer in Layer::ALL.into_iter().filter(|&layer| layer != Layer::Grid) {
            self.ground().draw(layer, &Block::touching(area, &self.board), &mut picture);
        }
        picture.bleach(inks);
        self.labels.draw(self.ground(), false, area, &mut HashSet::new(), &mut picture);
        self.draw_stakes(area, &mut picture);
        picture
    }

    /// The screen's grid is faint, and lost under trees.
    fn strengthen_grid(&self, area: Rect, scale: f32, inks: Inks, picture: &mut Picture) {
        for hex in Block::touching(area, &self.board).hexes().filter(|&hex| self.board.contains(hex)) {
            let is_dark = inks == Inks::Colour && self.is_wooded(hex);
            let colour = if is_dark { PAPER.gamma_multiply(0.5) } else { INK.gamma_multiply(0.25) };
            self.ground().grid_lines(hex, 0.4 / scale, colour, picture);
        }
    }

    fn is_wooded(&self, hex: Hex) -> bool {
        matches!(self.board.cell(hex).terrain.drawing, TerrainDrawing::Trees | TerrainDrawing::Pines)
    }

    /// Where hexes are too small for a number each, every so many have one.
    fn draw_hex_numbers(&self, area: Rect, scale: f32, taken: &HashSet<Hex>, picture: &mut Picture) {
        let (size, step) = (
            0.17_f32.clamp(NUMBER_SIZES[0] / scale, NUMBER_SIZES[1] / scale),
            (NUMBER_PITCH / scale).ceil().max(1.0) as i32,
        );
        let step = if step > 1 { step + 1 } else { step };
        let is_numbered = |hex: &Hex| hex.column() % step == 0 && hex.row() % step == 0 && !taken.contains(hex);
        for hex in
            Block::touching(area, &self.board).hexes().filter(|&hex| self.board.contains(hex)).filter(is_numbered)
        {
            let place = centre(hex) + vec2(0.0, (size * 0.5 - 0.42).min(0.0));
            let number = Text::new(&self.board.name(hex).to_string(), place, size, Face::Sans, INK);
            let cell = self.board.cell(hex);
            if cell.terrain.drawing != TerrainDrawing::Grass
                || cell.road
                || cell.river
                || self.board_picture().is_some()
            {
                let slip =
                    Axes::new(place, 0.0, 1.0).rounded(number.width() / 2.0 + size * 0.22, size * 0.56, size * 0.3, 3);
                picture.fill(slip, PAPER.gamma_multiply(0.85));
            }
            picture.text(number);
        }
    }
}

/// From 0 for black to 1 for white.
fn lightness(colour: Color32) -> f32 {
    let [red, green, blue, _] = colour.to_srgba_unmultiplied().map(f32::from);
    (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
}

fn grey(lightness: f32, like: Color32) -> Color32 {
    let level = (lightness.clamp(0.0, 1.0) * 255.0).round() as u8;
    Color32::from_rgba_unmultiplied(level, level, level, like.a())
}

impl Picture {
    /// To save ink, makes the open ground that has been drawn so far white, and what stands on it pale.
    pub(crate) fn bleach(&mut self, inks: Inks) {
        if inks == Inks::Saving {
            let open = lightness(GROUND[0]);
            self.recolour(0.5, |colour, is_line| {
                // Water is as light as grass.
                let wetness = if colour.b() > colour.r().saturating_add(colour.a() / 8) { 0.25 } else { 0.0 };
                let depth = (1.0 - lightness(colour) / open).max(0.0) + wetness;
                grey(1.0 - depth * if is_line { 1.5 } else { 0.6 }, colour)
            });
        }
    }

    /// Tints become white.
    pub(crate) fn make_grey(&mut self) {
        self.recolour(1.0, |colour, _| {
            let is_tint = colour.r() != colour.b() && lightness(colour) > 0.85;
            grey(if is_tint { 1.0 } else { lightness(colour) }, colour)
        });
    }
}
