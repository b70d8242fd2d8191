//! Reading a tracing picture. It is slow, so it runs on a thread of its own.

use egui::ColorImage;
use scenarios::{FileError, Picture};
use std::path::Path;

/// A larger picture is scaled down to this.
pub(super) const LONGEST_SIDE: usize = 4_096;

pub(super) fn load(path: &Path, longest_side: u32) -> Result<ColorImage, FileError> {
    Picture::read(path, longest_side).map(|picture| ColorImage::from_rgba_unmultiplied(picture.size, &picture.rgba))
}
