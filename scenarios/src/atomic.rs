//! Files on a disk. Each is written so that it is always the old one or the new one, whole.

mod attributes;
mod disk;
mod in_place;
mod lock;
mod regular;
mod staged;
mod temporary;

pub(crate) use regular::{is_same_file, length_of, open_regular};
pub(crate) use staged::{Staged, behind_links};
pub use temporary::abandon_writes;

use crate::{FileError, Fingerprint};
use flate2::CrcWriter;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Replaces whatever is there, in one step. The file keeps its links, owner and permissions, and a failure leaves
/// it whole. A file of the user's is written through a [`crate::Target`], which knows what may be replaced.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<Fingerprint, FileError> {
    write_file_with(path, |out| out.write_all(bytes))
}

/// As [`write_file`], for contents that are made as they are written. An error from `fill` abandons the write.
pub fn write_file_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Fingerprint, FileError> {
    // A target hands out the name of a file that it has staged, and puts that file in place itself.
    if let Some(file) = temporary::take_file(path) {
        return fill_and_sync(file, fill).map_err(|error| unwritable(path, &error));
    }
    let staged = Staged::beside(path)?;
    let fingerprint = staged.fill(|staging| write_file_with(staging, fill))?;
    let _lock = staged.lock()?;
    staged.put_in_place()?;
    Ok(fingerprint)
}

fn fill_and_sync(file: File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Fingerprint> {
    let mut out = BufWriter::with_capacity(1 << 16, CrcWriter::new(disk::Writer(&file)));
    fill(&mut out)?;
    out.flush()?;
    disk::sync(&file)?;
    Ok(Fingerprint::from_crc(out.get_ref().crc()))
}

fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::from_io("written", error).in_file(path)
}

#[cfg(test)]
mod tests;
