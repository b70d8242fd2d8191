//! The designer's pictures in a PNG. Each is unpacked once, for all the strips.

use crate::draw::Image;
use egui::ColorImage;
use egui::emath::TSTransform;
use scenarios::Bitmap;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

/// A picture's digest, and the longest side that it is wanted at.
type Key = (u64, u32);

#[derive(Default)]
pub(super) struct Pixmaps(Mutex<HashMap<Key, Option<Arc<Pixmap>>>>);

impl Pixmaps {
    /// It needs no cutting to its frame, since the margins are drawn over whatever lies beyond the table.
    pub fn draw(&self, image: &Image, to_pixels: TSTransform, pixels: &mut Pixmap) -> Option<()> {
        let [origin, right, _, below] = image.corners;
        let shown_side = origin.distance(right).max(origin.distance(below)) * to_pixels.scaling;
        // Shrinking by more than half as it is drawn would drop thin lines.
        let source = self.unpacked(image, (shown_side.min(1e6) as u32).next_power_of_two())?;
        let [a, b, c, d, x, y] = image.matrix([source.width(), source.height()]);
        let TSTransform { scaling, translation } = to_pixels;
        let place = Transform::from_row(a, b, c, d, x, y)
            .post_scale(scaling, scaling)
            .post_translate(translation.x, translation.y);
        let paint = PixmapPaint { opacity: image.opacity, quality: FilterQuality::Bilinear, ..Default::default() };
        pixels.draw_pixmap(0, 0, Pixmap::as_ref(&source), &paint, place, None);
        Some(())
    }

    fn unpacked(&self, image: &Image, longest_side: u32) -> Option<Arc<Pixmap>> {
        let unpack = || {
            let Bitmap { size, rgba, .. } = Bitmap::from_bytes(image.file.bytes(), longest_side).ok()?;
            let premultiplied = ColorImage::from_rgba_unmultiplied(size, &rgba).as_raw().to_vec();
            Pixmap::from_vec(premultiplied, IntSize::from_wh(size[0] as u32, size[1] as u32)?).map(Arc::new)
        };
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry((image.file.digest(), longest_side)).or_insert_with(unpack).clone()
    }
}
