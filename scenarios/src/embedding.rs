//! Makes a picture fit to travel inside a scenario, and checks those that do.

use crate::picture::{Decoded, MAX_PICTURE_BYTES, explain, within};
use crate::{FileError, read_file};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};
use rules::{Draft, MAX_PHOTOGRAPH_BYTES, MAX_PHOTOGRAPH_SIDE, MAX_PICTURE_SIDE, PictureFile, clipped};
use std::io::Cursor;
use std::path::Path;

const JPEG_QUALITY: u8 = 88;
const LEAST_BYTES: usize = 2 << 10;

/// The most that a picture may take of a scenario.
#[derive(Clone, Copy, Debug)]
pub struct PictureRoom {
    longest_side: u32,
    bytes: usize,
    /// Only its pixels are kept, since a phone may put anything after them, even a film.
    is_private: bool,
}

/// A picture from the user's disk, ready for a scenario.
#[derive(Clone, Debug)]
pub struct Embedded {
    pub file: PictureFile,
    pub is_reduced: bool,
}

impl PictureRoom {
    /// It leaves a quarter of the scenario's room to the troops.
    pub const MAP: Self = Self { longest_side: MAX_PICTURE_SIDE, bytes: 6 << 20, is_private: false };
    /// For a unit or a flag. It prints sharply on the largest counter.
    pub const TROOPS: Self = Self { longest_side: 512, bytes: 128 << 10, is_private: false };
    /// For a player's journal.
    pub const PHOTOGRAPH: Self =
        Self { longest_side: MAX_PHOTOGRAPH_SIDE, bytes: MAX_PHOTOGRAPH_BYTES, is_private: true };

    /// No picture is smaller than its header, so it is given at least the room for that.
    pub fn new(longest_side: u32, bytes: usize) -> Self {
        Self { longest_side, bytes: bytes.max(LEAST_BYTES), is_private: false }
    }

    pub fn read(self, path: &Path) -> Result<Embedded, FileError> {
        self.fit(read_file(path, MAX_PICTURE_BYTES)?).map_err(|error| error.in_file(path))
    }

    /// A picture that fits is kept byte for byte, unless it has a camera's notes or is private.
    pub fn fit(self, mut bytes: Vec<u8>) -> Result<Embedded, FileError> {
        let Decoded { mut image, had_notes } = Decoded::new(&bytes)?;
        let mut side = image.width().max(image.height());
        let is_reduced = side > self.longest_side || bytes.len() > self.bytes;
        if is_reduced || had_notes || self.is_private {
            let is_png = image::guess_format(&bytes).is_ok_and(|format| format == ImageFormat::Png);
            side = side.min(self.longest_side);
            loop {
                image = within(image, side);
                bytes = self.encode(&image, is_png)?;
                if bytes.len() <= self.bytes {
                    break;
                }
                side = side * 3 / 4;
            }
        }
        let file = PictureFile::new(bytes).ok_or_else(|| FileError::new("The picture is damaged: it has no size."))?;
        Ok(Embedded { file, is_reduced })
    }

    /// A drawing stays a PNG if it can, for its sharp lines, and must if any of it is transparent.
    fn encode(self, image: &DynamicImage, is_png: bool) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        if is_png {
            image.write_to(Cursor::new(&mut bytes), ImageFormat::Png).map_err(explain)?;
            if bytes.len() <= self.bytes || image.has_alpha() && image.to_rgba8().pixels().any(|pixel| pixel[3] < 255) {
                return Ok(bytes);
            }
            bytes.clear();
        }
        let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
        DynamicImage::from(image.to_rgb8()).write_with_encoder(encoder).map_err(explain)?;
        Ok(bytes)
    }
}

/// Unpacks each of a scenario's pictures, which opening it does not wait for.
pub fn check_pictures(draft: &Draft) -> Result<(), FileError> {
    for (name, file) in &draft.pictures {
        if let Err(error) = Decoded::new(file.bytes()) {
            let name = clipped(name.as_str());
            return Err(FileError::new(format!(
                "The scenario's picture \"{name}\" cannot be shown. {}",
                error.cause()
            )));
        }
    }
    Ok(())
}
