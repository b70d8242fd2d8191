//! The map widget: a camera on a [`Scene`], what is under the pointer, and painting with cached meshes.

mod access;
mod camera;
mod chunks;
mod ground;
mod input;
mod mesh;
mod samples;
#[cfg(test)]
mod tests;
mod textures;

pub(crate) use crate::draw::Swatch;
pub(crate) use samples::{Thumbnail, paint_counter, paint_die, paint_picture, paint_swatch};

use crate::draw::colour::{CARD, PAPER, TABLE};
use crate::draw::{Block, Overlay, PieceKey, Scene, point, pos};
use crate::ui::theme;
use camera::Camera;
use egui::emath::TSTransform;
use egui::{Color32, Label, Pos2, Rect, Response, Shadow, Ui, vec2};
use ground::GroundView;
use hexmap::{Board, Edge, Hex, Hexside, Point};

/// With more counters than this in sight, they lose their names.
const CROWD: usize = 300;
/// The same where the ground takes most of a frame's time.
const CROWD_ON_HUGE_BOARD: usize = 80;
const DIE: f32 = 22.0;

/// What the map does by itself with the user's input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Controls {
    /// Dragging with the primary button pans. The other buttons always do.
    pub primary_pans: bool,
    /// The arrow keys move the hex cursor, and Enter clicks there.
    pub arrows: bool,
    /// The keyboard pans and zooms.
    pub keys: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self { primary_pans: true, arrows: true, keys: true }
    }
}

/// Call [`Self::interact`], act on what it returns, and then call [`Self::paint`].
#[derive(Default)]
pub(crate) struct MapView {
    camera: Camera,
    ground: GroundView,
    /// All that is over the ground, from the bottom up.
    painted: [mesh::Painted; 6],

    cursor: Option<Hex>,
    by_keyboard: bool,
    /// The next step is on the map, so the keys are to leave whichever button has them.
    wants_keys: bool,
    /// Whether the last scroll was one that pans. Its smoothing goes on for some frames.
    scroll_pans: bool,
    press_origin: Option<Point>,
}

/// What the user is doing on the map in this frame.
pub(crate) struct MapResponse {
    pub response: Response,
    pub pointer: Option<Point>,
    /// On the board: under the pointer, or under the cursor if the keys were used last.
    pub hex: Option<Hex>,
    /// The same, on the board or off it.
    pub any_hex: Option<Hex>,
    pub hexside: Option<Hexside>,
    /// The edge in whose margin the pointer is.
    pub edge: Option<Edge>,
    pub piece: Option<PieceKey>,
    /// By the primary button, by Enter, or by a screen reader.
    pub clicked: bool,
    /// Where the primary button went down, until the end of the frame in which it is let go.
    pub press_origin: Option<Point>,
    pub by_keyboard: bool,
    pub panning: bool,
    transform: TSTransform,
}

impl MapResponse {
    pub(crate) fn to_screen(&self, place: Point) -> Pos2 {
        self.transform * pos(place)
    }

    pub(crate) fn to_map(&self, place: Pos2) -> Point {
        point(self.transform.inverse() * place)
    }

    /// Points from one hex to the next.
    pub(crate) fn scale(&self) -> f32 {
        self.transform.scaling
    }

    pub(crate) fn hex_rect(&self, hex: Hex) -> Rect {
        Rect::from_center_size(self.to_screen(hex.centre()), vec2(1.155, 1.0) * self.scale())
    }

    /// The part of the map that shows.
    pub(crate) fn area(&self) -> Rect {
        self.transform.inverse() * self.response.rect
    }

    pub(crate) fn visible_hexes<'a>(&self, board: &'a Board) -> impl Iterator<Item = Hex> + use<'a> {
        Block::touching(self.area(), board).hexes().filter(|&hex| board.contains(hex))
    }

    pub(crate) fn overlay(&self) -> Overlay {
        Overlay::new(self.scale())
    }
}

impl MapView {
    /// Shows the whole table, and keeps doing so until the user moves the map.
    pub(crate) fn fit(&mut self) {
        self.camera.fit();
    }

    /// Closes in on these hexes if the whole table is too small to read. It needs the size of a frame already drawn.
    pub(crate) fn close_in_on(&mut self, hexes: impl Iterator<Item = Hex>) {
        let places: Vec<Pos2> = hexes.map(|hex| pos(hex.centre())).collect();
        if !places.is_empty() {
            self.camera.close_in_on(Rect::from_points(&places).expand(0.7));
        }
    }

    pub(crate) fn zoom_by(&mut self, factor: f32) {
        self.camera.zoom_about(None, factor);
    }

    /// Pans just far enough to bring a hex into sight.
    pub(crate) fn reveal(&mut self, hex: Hex) {
        self.camera.reveal(pos(hex.centre()));
    }

    /// Moves the cursor as the arrow keys would.
    pub(crate) fn point_at(&mut self, hex: Hex) {
        (self.cursor, self.by_keyboard) = (Some(hex), true);
        self.reveal(hex);
    }

    /// Gives the arrows and Enter back to the map.
    pub(crate) fn take_keys(&mut self) {
        self.wants_keys = true;
    }

    pub(crate) fn paint(&mut self, ui: &Ui, map: &MapResponse, scene: &Scene, overlay: &Overlay) {
        let (painter, area, transform) = (ui.painter_at(map.response.rect), map.area(), map.transform);
        let sheet = transform * scene.bounds();
        painter.rect_filled(map.response.rect, 0.0, TABLE);
        painter.add(
            Shadow { offset: [0, 4], blur: 22, spread: 1, color: Color32::from_black_alpha(120) }.as_shape(sheet, 0.0),
        );
        painter.rect_filled(sheet.shrink(1.0), 0.0, PAPER);
        let remark = self.ground.paint(&painter, map, scene, overlay);

        let [mut table, mut names, mut marker, mut pieces] = [(); 4].map(|()| scene.blank(map.scale()));
        if !overlay.backdrop.is_alone {
            scene.draw_table(area, overlay, &mut table);
            scene.draw_names(area, overlay, &mut names);
            let crowd = if scene.board().hex_count() > chunks::HUGE_BOARD { CROWD_ON_HUGE_BOARD } else { CROWD };
            scene.draw_pieces(area, overlay, crowd, &mut pieces);
        }
        if let Some(cursor) = self.cursor.filter(|_| self.by_keyboard) {
            marker.cursor(cursor);
        }
        let pictures = [&table, &overlay.under, &names, &marker, &pieces, &overlay.over];
        for (painted, picture) in self.painted.iter_mut().zip(pictures) {
            painted.paint(&painter, picture, transform);
        }
        for &(place, face) in &overlay.dice {
            paint_die(&painter, Rect::from_center_size(map.to_screen(place), vec2(DIE, DIE)), face);
        }
        if let Some(remark) = remark {
            let corner =
                egui::Area::new(map.response.id.with("remark")).fixed_pos(map.response.rect.min + vec2(12.0, 12.0));
            corner.interactable(false).show(ui.ctx(), |ui| {
                ui.set_max_width((map.response.rect.width() - 48.0).clamp(100.0, 420.0));
                theme::notice(CARD).show(ui, |ui| ui.add(Label::new(remark).wrap()))
            });
        }
        access::describe(ui, map, scene, overlay);
    }
}
