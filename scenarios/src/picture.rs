//! The one decoder of pictures, for a scenario's own and for Tiled's tiles.

use crate::error::shortened;
use crate::limits::MIB;
use crate::{FileError, read_file};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};
use std::io::Cursor;
use std::path::Path;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

pub(crate) const MAX_PICTURE_BYTES: u64 = 64 * MIB;
const MAX_MEGAPIXELS: u64 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bitmap {
    pub size: [usize; 2],
    /// Row by row, with alpha not multiplied in.
    pub rgba: Vec<u8>,
}

impl Bitmap {
    /// Reads a PNG or JPEG file, whatever its ending. It comes upright, and scaled down to `longest_side`.
    pub fn read(path: &Path, longest_side: u32) -> Result<Self, FileError> {
        let bytes = read_file(path, MAX_PICTURE_BYTES)?;
        Self::from_bytes(&bytes, longest_side).map_err(|error| error.in_file(path))
    }

    pub fn from_bytes(bytes: &[u8], longest_side: u32) -> Result<Self, FileError> {
        let image = within(Decoded::new(bytes)?.image, longest_side).into_rgba8();
        Ok(Self { size: [image.width() as usize, image.height() as usize], rgba: image.into_raw() })
    }
}

pub(crate) struct Decoded {
    /// Upright.
    pub image: DynamicImage,
    /// Whether it had a camera's notes, which may say which way is up and where its owner lives.
    pub had_notes: bool,
}

impl Decoded {
    pub fn new(bytes: &[u8]) -> Result<Self, FileError> {
        let mut decoder = decoder(bytes)?;
        let (width, height) = decoder.dimensions();
        PixelAllowance::default()
            .take(width, height)
            .map_err(|limit| FileError::new(format!("The picture is too large, at {width} by {height}: {limit}.")))?;
        let notes = [decoder.exif_metadata(), decoder.xmp_metadata(), decoder.iptc_metadata()];
        let had_notes = notes.iter().any(|notes| !matches!(notes, Ok(None)));
        let upright = decoder.orientation().map_err(explain)?;
        let mut image = match image::guess_format(bytes) {
            Ok(ImageFormat::Jpeg) => whole_jpeg(bytes, width, height)?.into(),
            _ => DynamicImage::from_decoder(decoder).map_err(explain)?,
        };
        image.apply_orientation(upright);
        Ok(Self { image, had_notes })
    }
}

/// The crate `image` uses this decoder too, but has it paint over whatever is broken or missing.
fn whole_jpeg(bytes: &[u8], width: u32, height: u32) -> Result<RgbImage, FileError> {
    let options = DecoderOptions::default().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(width as usize).set_max_height(height as usize);
    let pixels = JpegDecoder::new_with_options(ZCursor::new(bytes), options).decode().map_err(damaged)?;
    RgbImage::from_raw(width, height, pixels).ok_or_else(|| damaged("it has too few pixels"))
}

pub(crate) fn within(image: DynamicImage, longest_side: u32) -> DynamicImage {
    if image.width().max(image.height()) > longest_side { image.thumbnail(longest_side, longest_side) } else { image }
}

/// The pixels that may still be unpacked. A small file can claim any number of them.
pub(crate) struct PixelAllowance(u64);

impl Default for PixelAllowance {
    fn default() -> Self {
        Self(MAX_MEGAPIXELS * 1_000_000)
    }
}

impl PixelAllowance {
    /// The picture as it is stored, which is how Tiled cuts it up.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<RgbaImage, FileError> {
        let decoder = decoder(bytes)?;
        let (width, height) = decoder.dimensions();
        self.take(width, height).map_err(|limit| FileError::new(format!("For all images together {limit}.")))?;
        Ok(DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8())
    }

    fn take(&mut self, width: u32, height: u32) -> Result<(), String> {
        self.0 = self.0.checked_sub(u64::from(width) * u64::from(height)).ok_or_else(limit)?;
        Ok(())
    }
}

fn limit() -> String {
    format!("the limit is {MAX_MEGAPIXELS} million pixels")
}

/// It has read the header alone.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, FileError> {
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
            // This bounds what a PNG unpacks besides its pixels, such as a colour profile.
            let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
            limits.max_alloc = Some(MAX_PICTURE_BYTES);
            reader.limits(limits);
            reader.into_decoder().map_err(explain)
        }
        guess => Err(FileError::new(match other_format(bytes, guess.ok()) {
            Some(name) => format!("This picture is in the format {name}. Save it as PNG or JPEG, and use that."),
            None => "This is not a PNG or JPEG picture.".to_owned(),
        })),
    }
}

fn other_format(bytes: &[u8], guess: Option<ImageFormat>) -> Option<String> {
    let top = &bytes[..bytes.len().min(1024)];
    let signs: [(&[u8], &str); 4] = [(b"ftyphei", "HEIC"), (b"ftypmif1", "HEIC"), (b"%PDF-", "PDF"), (b"<svg", "SVG")];
    let signed = signs.into_iter().find(|(sign, _)| top.windows(sign.len()).any(|part| part == *sign));
    guess.map(|format| format!("{format:?}").to_uppercase()).or(signed.map(|(_, name)| name.to_owned()))
}

pub(crate) fn explain(error: ImageError) -> FileError {
    FileError::new(match error {
        ImageError::Limits(_) => format!("The picture is too large: {}.", limit()),
        ImageError::Unsupported(_) => "This is a rare kind of PNG or JPEG. Save it again as a plain one.".to_owned(),
        other => return damaged(other),
    })
}

fn damaged(cause: impl ToString) -> FileError {
    FileError::new(format!("The picture is damaged or cut short ({}).", shortened(cause.to_string().trim(), 120)))
}
