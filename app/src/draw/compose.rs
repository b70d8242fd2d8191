//! A scene's picture, from the bottom up: the ground, what is marked on it, and the pieces.

use super::Style;
use super::geometry::point;
use super::geometry::{Block, pos};
use super::labels::draw_hex_names;
use super::{Detail, Layer, Overlay, Picture, Scene};
use egui::Rect;
use hexmap::{Hex, Point};
use std::collections::HashSet;

impl Scene {
    /// An empty picture with the detail that suits this board at this scale.
    pub(crate) fn blank(&self, scale: f32) -> Picture {
        Picture::new(scale, Detail::of(scale, self.board.hex_count()))
    }

    /// All that shows in `area`, at `scale` pixels to a hex. Shapes may run on beyond the area.
    pub(crate) fn picture(&self, area: Rect, scale: f32) -> Picture {
        let (mut picture, overlay) = (self.blank(scale), Overlay::new(scale));
        self.draw_ground(area, &mut picture);
        self.draw_table(area, &overlay, &mut picture);
        self.draw_names(area, &overlay, &mut picture);
        self.draw_pieces(area, &overlay, usize::MAX, &mut picture);
        picture
    }

    pub(crate) fn draw_ground(&self, area: Rect, picture: &mut Picture) {
        let block = Block::touching(area, &self.board);
        let own = self.board_picture();
        if own.is_none_or(|own| !own.covers_board) {
            self.ground().draw_base(picture);
            for layer in Layer::ALL.into_iter().filter(|&layer| own.is_none() || layer != Layer::Grid) {
                self.ground().draw(layer, &block, picture);
            }
        }
        if let Some(own) = own {
            own.draw_paper(self.table(), picture);
            picture.image(own.image.clone());
            own.draw_grid(&self.board, area, picture);
            if own.needs_grid {
                self.ground().draw(Layer::Grid, &block, picture);
            }
        }
    }

    /// Those in or near the area, which names keep clear of.
    fn hexes_with_pieces(&self, area: Rect, overlay: &Overlay) -> HashSet<Hex> {
        let near = area.expand(8.0);
        let places = self.posed(overlay).map(|counter| pos(counter.at));
        let places =
            places.chain(self.last_seen.iter().map(|counter| pos(counter.at))).filter(|&place| near.contains(place));
        places.map(|place| Hex::containing(point(place))).collect()
    }

    /// The hex whose label is written over a point, when the area is shown at this scale.
    pub(crate) fn label_at(&self, place: Point, area: Rect, scale: f32) -> Option<Hex> {
        let mut taken = self.hexes_with_pieces(area, &Overlay::new(scale));
        self.labels.written_over(pos(place), self.ground(), area, &mut taken, scale)
    }

    /// Those of places and of hexes, where no piece stands.
    pub(crate) fn draw_names(&self, area: Rect, overlay: &Overlay, picture: &mut Picture) {
        let taken = self.draw_labels(area, overlay, picture);
        let own = self.picture_under(overlay);
        if self.show.hex_names && own.is_none_or(|own| own.needs_hex_names) {
            draw_hex_names(&self.board, own.is_some(), area, &taken, picture);
        }
    }

    /// Returns the hexes that pieces and labels take up.
    pub(super) fn draw_labels(&self, area: Rect, overlay: &Overlay, picture: &mut Picture) -> HashSet<Hex> {
        let mut taken = self.hexes_with_pieces(area, overlay);
        self.labels.draw(self.ground(), self.picture_under(overlay).is_some(), area, &mut taken, picture);
        taken
    }

    /// With more than half of `crowd` in sight, counters are symbols, and with more than all of it they lose their names.
    pub(crate) fn draw_pieces(&self, area: Rect, overlay: &Overlay, crowd: usize, picture: &mut Picture) {
        let (area, detail) = (area.expand(1.2), picture.detail);
        self.draw_place_names(area, picture);
        let mut shown: Vec<_> = self.posed(overlay).filter(|counter| area.contains(pos(counter.at))).collect();
        shown.sort_by_key(|counter| (overlay.poses.contains_key(&counter.key), counter.arrives.is_none()));
        // The rims of tiny counters would drown their colour.
        if shown.len() > crowd || picture.scale < 24.0 {
            picture.detail = detail.min(if shown.len() / 4 > crowd { Detail::Far } else { Detail::Middle });
        }
        let has_figures = !overlay.symbols && Style::Figures.suits(picture.scale) && shown.len() <= crowd / 2;
        let style = if has_figures { Style::Figures } else { Style::Symbols };
        let has_footings = picture.detail >= Detail::Near;
        let mut taken: HashSet<Hex> = shown.iter().map(|counter| counter.hex).collect();
        for counter in
            self.last_seen.iter().rev().filter(|counter| area.contains(pos(counter.at)) && taken.insert(counter.hex))
        {
            counter.draw_last_seen(picture);
        }
        for commanders in [false, true] {
            let pieces = || shown.iter().filter(|counter| counter.is_commander() == commanders);
            for counter in pieces().filter(|_| has_footings) {
                picture.shrunk(pos(counter.at), counter.size, |picture| counter.draw_footing(picture));
            }
            for counter in pieces().filter(|counter| counter.selected && detail > Detail::Far) {
                picture.shrunk(pos(counter.at), counter.size, |picture| counter.draw_selection(picture));
            }
            for counter in pieces() {
                picture.shrunk(pos(counter.at), counter.size, |picture| counter.draw_body(style, picture));
            }
            for counter in pieces() {
                picture.shrunk(pos(counter.at), counter.size, |picture| counter.draw_badges(picture));
            }
        }
        picture.detail = detail;
        self.draw_stakes(area, picture);
    }
}
