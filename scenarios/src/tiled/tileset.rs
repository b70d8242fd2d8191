//! Finds and reads the files that a map names.

use super::document::{self, Tileset};
use super::xml;
use crate::error::shortened;
use crate::limits::MIB;
use crate::{FileError, MAX_FILE_BYTES};
use std::path::{Path, PathBuf};

const MAX_TILESETS: usize = 1_000;
const MAX_PATH_BYTES: usize = 4_096;

/// Gives the bytes of a file, within a limit.
pub type Files<'a> = &'a dyn Fn(&Path, u64) -> Result<Vec<u8>, FileError>;

/// A tileset, and the file that the paths in it start from.
pub(super) struct Shelved {
    pub tileset: Tileset,
    pub file: PathBuf,
}

/// Reads files up to a limit for all of them together, since a small map can name one large file thousands of times.
pub(super) struct Allowance<'a> {
    files: Files<'a>,
    limit: u64,
    spent: u64,
}

impl<'a> Allowance<'a> {
    pub fn new(files: Files<'a>, limit: u64) -> Self {
        Self { files, limit, spent: 0 }
    }

    /// `named` is a path as the file `by` gives it.
    pub fn read(&mut self, by: &Path, named: &str) -> Result<(PathBuf, Vec<u8>), FileError> {
        if named.len() > MAX_PATH_BYTES {
            return Err(FileError::new(format!("Its path is too long: the limit is {MAX_PATH_BYTES} bytes.")));
        }
        let named = named.replace('\\', "/");
        // Windows would log on to the other computer. `/??/` is its second way to spell such a path.
        if named.starts_with("//") || named.starts_with("/??/") {
            return Err(FileError::new("Files on other computers are not read."));
        }
        let path = by.parent().unwrap_or(Path::new("")).join(named);
        let bytes = if self.spent > self.limit { Vec::new() } else { (self.files)(&path, self.limit)? };
        self.spent += bytes.len() as u64;
        if self.spent > self.limit {
            return Err(FileError::new(format!("Together they pass the limit of {} MiB.", self.limit / MIB)));
        }
        Ok((path, bytes))
    }
}

/// In the order of their first tile numbers.
pub(super) fn load(tilesets: Vec<Tileset>, map: &Path, files: Files<'_>) -> Result<Vec<Shelved>, FileError> {
    if tilesets.len() > MAX_TILESETS {
        return Err(FileError::new(format!("The map has too many tilesets: the limit is {MAX_TILESETS}.")));
    }
    let mut allowance = Allowance::new(files, MAX_FILE_BYTES);
    let load = |tileset: Tileset| {
        let Some(source) = &tileset.source else { return Ok(Shelved { tileset, file: map.to_owned() }) };
        let (file, bytes) = allowance.read(map, source).map_err(|error| {
            FileError::new(format!("Its tileset \"{}\" is needed. {}", shortened(source, 160), error.cause()))
        })?;
        let external = document::read(&bytes, xml::read_tileset).map_err(|error| error.in_file(&file))?;
        Ok(Shelved { tileset: Tileset { firstgid: tileset.firstgid, ..external }, file })
    };
    let mut shelves = tilesets.into_iter().map(load).collect::<Result<Vec<_>, FileError>>()?;
    shelves.sort_by_key(|shelved| shelved.tileset.firstgid);
    for shelved in &mut shelves {
        shelved.tileset.tiles.sort_by_key(|tile| tile.id);
    }
    Ok(shelves)
}

impl Tileset {
    pub fn notes(&self, id: u32) -> Option<&document::TileNotes> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }
}
