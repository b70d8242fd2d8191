//! Reading a tracing picture within limits. It is slow, so it runs on a thread of its own.

use egui::ColorImage;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use scenarios::FileError;
use std::io::Cursor;
use std::path::Path;

const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_MEGAPIXELS: u64 = 64;
/// A larger picture is scaled down to this.
pub(super) const LONGEST_SIDE: usize = 4_096;

pub(super) fn load(path: &Path, longest_side: u32) -> Result<ColorImage, FileError> {
    let bytes = scenarios::read_file(path, MOST_FILE_BYTES)?;
    let mut picture = decode(&bytes).map_err(|cause| FileError::new(cause).in_file(path))?;
    if picture.width().max(picture.height()) > longest_side {
        picture = picture.thumbnail(longest_side, longest_side);
    }
    let pixels = picture.into_rgba8();
    Ok(ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels))
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, String> {
    let too_large = format!("the picture is too large: the limit is {MOST_MEGAPIXELS} million pixels");
    let cause = |error: ImageError| match error {
        ImageError::Unsupported(_) => "this is not a PNG or JPEG picture".to_owned(),
        ImageError::Limits(_) => too_large.clone(),
        other => format!("the picture is damaged ({other})"),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let mut decoder = reader.into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(format!("{too_large}, and it has {width} by {height}"));
    }
    // A photograph of a page is often stored on its side, with a note of which way is up.
    let upright = decoder.orientation().map_err(cause)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(cause)?;
    picture.apply_orientation(upright);
    Ok(picture)
}
