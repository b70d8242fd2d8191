//! The ground on the screen: as we draw it, or as the designer's picture with as much of ours over it as is wanted.

use super::chunks::{Chunks, Veil};
use super::textures::{self, Sharpness};
use super::{MapResponse, mesh};
use crate::draw::{Image, Overlay, Scene};
use egui::Painter;
use std::task::Poll;

#[derive(Default)]
pub(super) struct GroundView {
    pub chunks: Chunks,
    /// Under a picture that leaves some of the table bare.
    beneath: Chunks,
    grid: mesh::Painted,
}

impl GroundView {
    /// Returns a remark on the picture, while it does not show.
    pub fn paint(&mut self, painter: &Painter, map: &MapResponse, scene: &Scene, overlay: &Overlay) -> Option<String> {
        let (area, transform) = (map.area(), map.transform);
        let Some(own) = scene.picture_under(overlay) else {
            self.chunks.paint(painter, scene, area, transform, Veil::OPAQUE);
            return None;
        };
        let remark = match textures::texture(painter.ctx(), &own.image.file, Sharpness::Full) {
            Poll::Pending => Some("Unpacking the map's picture…".to_owned()),
            Poll::Ready(Err(cause)) => {
                self.chunks.paint(painter, scene, area, transform, Veil::OPAQUE);
                return Some(format!("The map's picture cannot be shown. {cause}"));
            }
            Poll::Ready(Ok(_)) => None,
        };
        if !own.covers_board {
            self.beneath.paint(painter, scene, area, transform, Veil { opacity: 1.0, has_grid: false });
        }
        let mut paper = scene.blank(map.scale());
        own.draw_paper(scene.table(), &mut paper);
        mesh::paint(painter, &paper, transform);
        let view = overlay.backdrop;
        let image = Image { frame: own.image.frame.filter(|_| !view.is_whole), ..own.image.clone() };
        textures::paint(painter, &image, Sharpness::Full, transform);
        if view.is_alone {
            return remark;
        }
        let mut grid = scene.blank(map.scale());
        own.draw_grid(scene.board(), area, &mut grid);
        self.grid.paint(painter, &grid, transform);
        let veil = Veil { opacity: view.terrain, has_grid: own.needs_grid || view.terrain > 0.0 || view.is_whole };
        self.chunks.paint(painter, scene, area, transform, veil);
        remark
    }
}
