//! A page in pixels, for the window.

use super::page::Page;
use crate::export::pixmaps::Pixmaps;
use crate::export::{Progress, raster};
use egui::ColorImage;
use egui::emath::TSTransform;
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

/// In so many pixels along its longer side.
pub(super) fn draw(page: &Page, pixels: f32) -> Option<ColorImage> {
    let (to_pixels, pixmaps) = (TSTransform::from_scaling(pixels / page.size.max_elem()), Pixmaps::default());
    let progress = Progress::default();
    let size = (page.size * to_pixels.scaling).round();
    let mut paper = Pixmap::new(size.x as u32, size.y as u32)?;
    paper.fill(Color::WHITE);
    for inset in &page.insets {
        let frame = to_pixels * inset.frame;
        let corner = frame.min.round().to_vec2();
        let Some(cut) = Pixmap::new(frame.width().round() as u32, frame.height().round() as u32) else { continue };
        let to_cut = TSTransform::from_translation(-corner) * to_pixels * inset.transform;
        let cut = raster::painted(cut, &inset.picture, to_cut, &pixmaps, &progress);
        paper.draw_pixmap(
            corner.x as i32,
            corner.y as i32,
            cut.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    let paper = raster::painted(paper, &page.ink, to_pixels, &pixmaps, &progress);
    Some(ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], paper.data()))
}
