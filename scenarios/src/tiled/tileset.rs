//! Finds and reads the files that a map names.

use super::document::{self, Tileset};
use super::xml;
use crate::error::shortened;
use crate::text::MIB;
use crate::{FileError, MAX_FILE_BYTES, decode, read_file};
use std::path::{Path, PathBuf};

/// A small map could otherwise name one large file thousands of times.
const MAX_NAMED_BYTES: u64 = 64 * MIB;
const MAX_TILESETS: usize = 1_000;

/// A tileset, and the file that the paths in it start from.
pub(super) struct Shelved {
    pub tileset: Tileset,
    pub file: PathBuf,
}

/// Reads regular files, up to a limit for all of them together.
pub(super) struct Allowance {
    limit: u64,
    spent: u64,
}

impl Allowance {
    pub fn for_pictures() -> Self {
        Self { limit: MAX_NAMED_BYTES, spent: 0 }
    }

    /// `named` is a path as the file `by` gives it.
    pub fn read(&mut self, by: &Path, named: &str) -> Result<(PathBuf, Vec<u8>), FileError> {
        let named = named.replace('\\', "/");
        if named.starts_with("//") {
            return Err(FileError::new("Files on other computers are not read."));
        }
        let path = by.parent().unwrap_or(Path::new("")).join(named);
        let bytes = if self.spent > self.limit { Vec::new() } else { read_file(&path, MAX_FILE_BYTES)? };
        self.spent += bytes.len() as u64;
        if self.spent > self.limit {
            return Err(FileError::new(format!("Together they pass the limit of {} MiB.", self.limit / MIB)));
        }
        Ok((path, bytes))
    }
}

/// In the order of their first tile numbers.
pub(super) fn load(tilesets: Vec<Tileset>, map: &Path) -> Result<Vec<Shelved>, FileError> {
    if tilesets.len() > MAX_TILESETS {
        return Err(FileError::new(format!("The map has too many tilesets: the limit is {MAX_TILESETS}.")));
    }
    let mut allowance = Allowance { limit: MAX_FILE_BYTES, spent: 0 };
    let load = |tileset: Tileset| {
        let Some(source) = &tileset.source else { return Ok(Shelved { tileset, file: map.to_owned() }) };
        let (file, bytes) = allowance.read(map, source).map_err(|error| {
            FileError::new(format!("Its tileset \"{}\" is needed. {}", shortened(source, 160), error.cause()))
        })?;
        let read = |text: String| if is_json(&text) { document::from_json(&text) } else { xml::read_tileset(&text) };
        let external = decode(&bytes).and_then(read).map_err(|error| error.in_file(&file))?;
        Ok(Shelved { tileset: Tileset { firstgid: tileset.firstgid, ..external }, file })
    };
    let mut shelves = tilesets.into_iter().map(load).collect::<Result<Vec<_>, FileError>>()?;
    shelves.sort_by_key(|shelved| shelved.tileset.firstgid);
    for shelved in &mut shelves {
        shelved.tileset.tiles.sort_by_key(|tile| tile.id);
    }
    Ok(shelves)
}

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

impl Tileset {
    pub fn notes(&self, id: u32) -> Option<&document::TileNotes> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }
}
