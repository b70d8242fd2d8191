//! Pictures such as a designer brings.

use image::{ImageFormat, Rgb, RgbImage};
use rules::{Backdrop, Draft, PictureFile};

pub fn encoded(format: ImageFormat, [width, height]: [u32; 2], colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| Rgb(colour(x, y))).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn plain_png(size: [u32; 2], colour: [u8; 3]) -> Vec<u8> {
    encoded(ImageFormat::Png, size, |_, _| colour)
}

/// Makes it the board, `width` hexes wide about `centre`.
pub fn lay_map(draft: &mut Draft, bytes: Vec<u8>, centre: hexmap::Point, width: f64) {
    let mut backdrop = Backdrop::new(draft.add_picture("map", PictureFile::new(bytes).unwrap()));
    backdrop.lay(centre, width, 0.0);
    draft.backdrop = Some(backdrop);
}
