//! Looking at regular files alone. A pipe or a device could keep us waiting for ever.

use crate::FileError;
use std::fs::{self, File};
use std::io::{Read, Take};
use std::path::Path;

/// None unless it is a regular file.
pub(crate) fn length_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len())
}

/// The reader's limit is the file's length.
pub(crate) fn open_regular(path: &Path) -> Result<Take<File>, FileError> {
    let unreadable = |error| FileError::from_io("read", &error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(not_regular(&metadata));
    }
    // Some of a system's own files pass for regular ones, claim to be empty and never end.
    Ok(File::open(path).map_err(unreadable)?.take(metadata.len()))
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let has_same_name = one == other || one.canonicalize().is_ok_and(|one| other.canonicalize().ok() == Some(one));
    has_same_name || (one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false))
}

pub(super) fn not_regular(metadata: &fs::Metadata) -> FileError {
    FileError::new(if metadata.is_dir() { "This is a folder, not a file." } else { "This is not a regular file." })
}
