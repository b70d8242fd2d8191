//! The designer's own map, which takes the place of the ground that it covers.

use super::geometry::{centre, hexagon, pos};
use super::palette::{GROUND, INK, PAPER};
use super::{Block, Ground, Image, Layer, Picture};
use egui::{Pos2, Rect};
use hexmap::{Board, Hex};
use rules::Draft;

/// In points to a hex, the least at which a grid has room for two colours.
const CASED_FROM: f32 = 24.0;

#[derive(Clone, Debug)]
pub(crate) struct MapPicture {
    pub image: Image,
    /// It lies under every hex, so no ground need be drawn.
    pub covers_board: bool,
    pub needs_grid: bool,
    pub(super) needs_hex_names: bool,
    pub(super) is_tracing: bool,
    /// Where the game has changed the ground, which the picture cannot show.
    outdated: Vec<Hex>,
}

/// How a screen shows it. The default is how it is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BackdropView {
    /// The opacity of the terrain over it.
    pub terrain: f32,
    /// Even one that is only for tracing shows.
    pub is_designing: bool,
    /// What reaches beyond the table shows too.
    pub is_whole: bool,
    /// Nothing of ours lies over it, so that any place on it can be found.
    pub is_alone: bool,
}

impl MapPicture {
    pub(super) fn of(draft: &Draft, board: &Board) -> Option<Self> {
        let (backdrop, file) = draft.backdrop_picture()?;
        let corners = backdrop.corners(file).map(pos);
        let is_inside = |hex: Hex| {
            (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).rot90().dot(centre(hex) - corners[side]) <= 0.0)
        };
        let (columns, rows) = (board.columns(), board.rows());
        // Columns are staggered, so the outermost hexes are in the first two and the last two.
        let outer_columns = [0, 1, columns - 2, columns - 1].map(|column| column.clamp(0, columns - 1));
        let mut outermost = outer_columns.into_iter().flat_map(|column| [0, rows - 1].map(|row| Hex::new(column, row)));
        Some(Self {
            image: Image { frame: Some(Ground { board }.table()), ..Image::new(file, corners) },
            covers_board: outermost.all(is_inside),
            needs_grid: !backdrop.own_grid,
            needs_hex_names: !backdrop.own_numbers,
            is_tracing: backdrop.tracing,
            outdated: Vec::new(),
        })
    }

    pub(super) fn note_changes(&mut self, first: &Board, now: &Board) {
        let look = |board: &Board, hex| (board.cell(hex).terrain, board.cell(hex).is_crossing());
        self.outdated = now.hexes().filter(|&hex| look(first, hex) != look(now, hex)).collect();
    }

    /// A hex of our own ground lies on each that has changed, as a piece of scenery would on a mat.
    pub(super) fn draw_changes(&self, ground: Ground<'_>, area: Rect, picture: &mut Picture) {
        let shown = || self.outdated.iter().copied().filter(move |&hex| area.expand(1.0).contains(centre(hex)));
        for hex in shown() {
            picture.fill(hexagon(centre(hex), 1.0), GROUND[0]);
        }
        for layer in Layer::ALL.into_iter().filter(|&layer| layer != Layer::Grid) {
            for hex in shown() {
                let block = Block { columns: hex.column()..hex.column() + 1, rows: hex.row()..hex.row() + 1 };
                ground.draw(layer, &block, picture);
            }
        }
        for hex in shown() {
            picture.stroke_loop(hexagon(centre(hex), 1.0), picture.px(1.5), INK);
        }
    }

    /// Our own grid is too faint for an engraving or a dark photograph, so a pale line and a dark one go under it.
    pub(crate) fn draw_grid(&self, board: &Board, area: Rect, picture: &mut Picture) {
        if !self.needs_grid || picture.scale < CASED_FROM {
            return;
        }
        let (block, width) = (Block::touching(area, board), 0.012_f32.max(picture.px(0.7)));
        for (width, colour) in [(2.6 * width, PAPER.gamma_multiply(0.35)), (width, INK.gamma_multiply(0.35))] {
            for hex in block.hexes().filter(|&hex| board.contains(hex)) {
                Ground { board }.grid_lines(hex, width, colour, picture);
            }
        }
    }

    /// No terrain shows through where the picture is transparent.
    pub(crate) fn draw_paper(&self, table: Rect, picture: &mut Picture) {
        if self.covers_board {
            picture.tile([table.left_top(), table.right_top(), table.right_bottom(), table.left_bottom()], PAPER);
        } else {
            picture.tile(cut_to(table, self.image.corners.to_vec()), PAPER);
        }
    }
}

/// The part of a convex polygon that is inside a rectangle.
fn cut_to(rect: Rect, mut polygon: Vec<Pos2>) -> Vec<Pos2> {
    for (axis, limit, inward) in
        [(0, rect.left(), 1.0), (0, rect.right(), -1.0), (1, rect.top(), 1.0), (1, rect.bottom(), -1.0)]
    {
        let depth = |point: Pos2| (point[axis] - limit) * inward;
        let mut kept = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(from.lerp(to, depth(from) / (depth(from) - depth(to))));
            }
        }
        polygon = kept;
    }
    polygon
}
