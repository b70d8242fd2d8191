//! Small pictures of tiles, to guess from and to show. One that cannot be had is only a warning.

use super::document::Tileset;
use super::tileset::{Allowance, Shelved};
use crate::FileError;
use crate::error::shortened;
use image::{ImageReader, RgbaImage};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

const MAX_PIXELS: u64 = 64_000_000;
/// A map cut from one large picture has a tile for each hex.
const MOST_LARGE_PICTURES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TilePicture {
    pub size: [usize; 2],
    /// Row by row, with alpha not multiplied in.
    pub rgba: Vec<u8>,
}

/// The pictures of tiles, each given as its place among the tilesets and its id there, in that order.
pub(super) fn of_tiles(
    shelves: &[Shelved],
    tiles: &[(usize, u32)],
    warnings: &mut Vec<FileError>,
) -> Vec<Option<TilePicture>> {
    let longest = if tiles.len() > MOST_LARGE_PICTURES { 8 } else { 64 };
    let mut reader = Reader { allowance: Allowance::for_pictures(), pixels: 0 };
    let (mut open, mut missing) = (None, BTreeMap::new());
    let picture = |&(shelf, id): &(usize, u32)| {
        let Shelved { tileset, file } = &shelves[shelf];
        let own = tileset.notes(id).and_then(|notes| notes.image.as_deref());
        let named = own.or(tileset.image.as_deref())?;
        if open.as_ref().is_none_or(|(source, _)| *source != (shelf, named)) {
            let image = reader.read(file, named).inspect_err(|error| {
                missing.entry(error.cause().to_owned()).or_insert((named, file, 0)).2 += 1;
            });
            open = Some(((shelf, named), image.ok()));
        }
        let image = open.as_ref()?.1.as_ref()?;
        let area = if own.is_some() { [0, 0, image.width(), image.height()] } else { area(tileset, id, image)? };
        sampled(image, area, longest)
    };
    let pictures = tiles.iter().map(picture).collect();
    warnings.extend(missing.into_iter().map(|(cause, (first, file, count))| {
        let others = if count > 1 { format!(" and {} more are", count - 1) } else { " is".to_owned() };
        FileError::new(format!("The tile image \"{}\"{others} left out. {cause}", shortened(first, 160))).in_file(file)
    }));
    pictures
}

struct Reader {
    allowance: Allowance,
    pixels: u64,
}

impl Reader {
    fn read(&mut self, by: &Path, named: &str) -> Result<RgbaImage, FileError> {
        let (_, bytes) = self.allowance.read(by, named)?;
        let unreadable = || FileError::new("It is not a whole PNG or JPEG picture.");
        let open = || ImageReader::new(Cursor::new(&bytes)).with_guessed_format().map_err(|_| unreadable());
        let (width, height) = open()?.into_dimensions().map_err(|_| unreadable())?;
        let pixels = self.pixels + u64::from(width) * u64::from(height);
        if pixels > MAX_PIXELS {
            let limit = MAX_PIXELS / 1_000_000;
            return Err(FileError::new(format!("The limit is {limit} million pixels for all of a map's images.")));
        }
        self.pixels = pixels;
        Ok(open()?.decode().map_err(|_| unreadable())?.into_rgba8())
    }
}

/// The left, top, width and height of a tile in its sheet.
fn area(tileset: &Tileset, id: u32, sheet: &RgbaImage) -> Option<[u32; 4]> {
    let &Tileset { tilewidth, tileheight, spacing, margin, .. } = tileset;
    let (across, down) = (tilewidth.checked_add(spacing)?, tileheight.checked_add(spacing)?);
    let columns = sheet.width().checked_sub(margin)?.checked_add(spacing)?.checked_div(across)?;
    let start = |index: u32, step: u32| index.checked_mul(step)?.checked_add(margin);
    Some([start(id.checked_rem(columns)?, across)?, start(id / columns, down)?, tilewidth, tileheight])
}

/// None if the area is not all within the image.
fn sampled(image: &RgbaImage, [left, top, width, height]: [u32; 4], longest: u32) -> Option<TilePicture> {
    let step = width.max(height).div_ceil(longest).max(1) as usize;
    let (columns, rows) =
        ((left..left.checked_add(width)?).step_by(step), (top..top.checked_add(height)?).step_by(step));
    let size = [columns.len(), rows.len()];
    let pixels = rows.flat_map(|y| columns.clone().map(move |x| image.get_pixel_checked(x, y).map(|pixel| pixel.0)));
    let rgba = pixels.collect::<Option<Vec<_>>>()?.concat();
    (!rgba.is_empty()).then_some(TilePicture { size, rgba })
}

impl TilePicture {
    /// The mean colour of its middle, which leaves out borders. None if that is mostly see-through.
    pub(super) fn colour(&self) -> Option<[f32; 3]> {
        let middle = |size: usize| size / 5..size - size / 5;
        let places = middle(self.size[1]).flat_map(|y| middle(self.size[0]).map(move |x| y * self.size[0] + x));
        let pixels: Vec<[u8; 4]> = places.map(|place| self.rgba.as_chunks().0[place]).collect();
        let solid = || pixels.iter().filter(|pixel| pixel[3] > 127);
        let count = solid().count();
        let mean = |channel: usize| solid().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / count as f32;
        (count * 2 > pixels.len()).then(|| [0, 1, 2].map(|channel| mean(channel) / 255.0))
    }
}
