//! Small pictures for panels: thumbnails, counters, swatches and dice.

use super::mesh;
use super::textures::{self, Sharpness};
use crate::draw::{Counter, Detail, DieFace, Image, Picture, Scene, Style, Swatch, pos};
use egui::emath::TSTransform;
use egui::{Mesh, Painter, Pos2, Rect, Ui, vec2};
use rules::PictureFile;
use std::cell::RefCell;

/// In points to a hex. Beyond it counters would get name plates, which a thumbnail would leave blank.
const LARGEST_WITHOUT_TEXT: f32 = 21.0;

/// Puts `middle` in the centre of `rect`.
fn placed(middle: Pos2, scale: f32, rect: Rect) -> TSTransform {
    TSTransform::new(rect.center().to_vec2() - middle.to_vec2() * scale, scale)
}

/// A whole scene without its text. Keep it from frame to frame, since it caches its mesh.
pub(crate) struct Thumbnail {
    scene: Scene,
    made: RefCell<Option<(f32, Vec<Mesh>)>>,
}

impl Thumbnail {
    pub(crate) fn new(scene: &Scene) -> Self {
        let mut scene = scene.clone();
        scene.counters.retain(|counter| counter.arrives.is_none());
        (scene.show.hex_names, scene.show.spheres, scene.show.zones) = (false, false, false);
        Self { scene, made: RefCell::default() }
    }

    /// As large as fits in `rect`, and centred.
    pub(crate) fn paint(&self, ui: &Ui, rect: Rect) {
        let area = self.scene.table().expand(0.16);
        let scale = (rect.size() / area.size()).min_elem();
        if !ui.is_rect_visible(rect) || scale <= 0.0 {
            return;
        }
        let mut made = self.made.borrow_mut();
        made.take_if(|(made_at, _)| *made_at != scale);
        let (_, meshes) = made.get_or_insert_with(|| {
            let picture = self.scene.picture(area, scale.min(LARGEST_WITHOUT_TEXT));
            (scale, mesh::triangles(&picture, scale * ui.pixels_per_point(), usize::MAX))
        });
        let transform = placed(area.center(), scale, rect);
        let painter = ui.painter_at(transform * area);
        // The designer's map lies between the first mesh and the second.
        let mut own = self.scene.board_picture();
        for mut mesh in meshes.clone() {
            mesh.transform(transform);
            painter.add(mesh);
            if let Some(own) = own.take() {
                textures::paint(&painter, &own.image, Sharpness::Small, transform);
            }
        }
    }
}

/// In a small square the counter's body fills the room, without its name and marks.
pub(crate) fn paint_counter(painter: &Painter, rect: Rect, counter: &Counter) {
    let room = rect.size().min_elem().max(1.0);
    let (middle, scale) =
        if room < 44.0 { (counter.focus(), room / (2.3 * counter.reach())) } else { (pos(counter.at), room) };
    let mut picture = Picture::new(scale, Detail::Close);
    counter.draw_body(if room < 28.0 { Style::Symbols } else { Style::Figures }, &mut picture);
    if room >= 44.0 {
        counter.draw_badges(&mut picture);
    }
    mesh::paint(painter, &picture, placed(middle, scale, rect));
}

pub(crate) fn paint_swatch(painter: &Painter, rect: Rect, swatch: Swatch) {
    let scale = (rect.size() / vec2(1.18, 1.03)).min_elem().max(1.0);
    let mut picture = Picture::new(scale, Detail::Close);
    let middle = swatch.draw(&mut picture);
    mesh::paint(painter, &picture, placed(middle, scale, rect));
}

pub(crate) fn paint_die(painter: &Painter, rect: Rect, face: DieFace) {
    let scale = rect.size().min_elem().max(1.0);
    let mut picture = Picture::new(scale, Detail::Close);
    face.draw(&mut picture);
    mesh::paint(painter, &picture, placed(Pos2::ZERO, scale, rect));
}

/// As large as fits in `rect`, and centred.
pub(crate) fn paint_picture(painter: &Painter, rect: Rect, file: &PictureFile) {
    let size = vec2(1.0, file.tallness() as f32);
    let rect = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
    let image = Image::new(file, [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]);
    textures::paint(painter, &image, Sharpness::Small, TSTransform::IDENTITY);
}
