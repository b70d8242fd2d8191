//! Writing a file so that it is always the old one or the new one, whole.

use crate::text::not_regular;
use crate::{FileError, MAX_FILE_BYTES, read_file};
use flate2::{Crc, CrcWriter};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A sync client or a virus scanner holds a file for a moment, and Windows will not replace it meanwhile.
const PAUSES_BEFORE_RETRY_MS: [u64; 5] = [10, 40, 100, 250, 600];
const WINDOWS_SHARING_VIOLATION: i32 = 32;
const MOST_LINKS: usize = 40;
/// Sync clients pass over names of this shape.
const TEMPORARY: [&str; 2] = [".~linstock-", ".tmp"];
/// Nobody is still writing a file that has lain untouched for so long, not even another computer in a shared folder.
const ABANDONED_AFTER: Duration = Duration::from_secs(3_600);

/// Tells whether a file's contents have changed. Its date does not count, since sync clients touch that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u32,
    checksum: u32,
}

#[doc(hidden)]
impl Fingerprint {
    /// None if the file is gone, or cannot be read within the limit.
    pub fn of(path: &Path) -> Option<Self> {
        read_file(path, MAX_FILE_BYTES).ok().map(|bytes| Self::of_bytes(&bytes))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut crc = Crc::new();
        crc.update(bytes);
        Self::from_crc(&crc)
    }

    fn from_crc(crc: &Crc) -> Self {
        Self { length: crc.amount(), checksum: crc.sum() }
    }
}

/// Replaces the file in one step. It keeps its permissions, a link to it stays a link, and a failure leaves it alone.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<Fingerprint, FileError> {
    write_file_with(path, |out| out.write_all(bytes))
}

/// As [`write_file`], for contents that are made as they are written. An error from `fill` abandons the write.
pub fn write_file_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Fingerprint, FileError> {
    Disk::REAL.write(path, fill).map_err(|error| error.in_file(path))
}

/// The calls that tests need to fail.
struct Disk<'a> {
    sync: &'a dyn Fn(&File) -> io::Result<()>,
    rename: &'a dyn Fn(&Path, &Path) -> io::Result<()>,
}

impl Disk<'_> {
    const REAL: Disk<'static> = Disk { sync: &File::sync_all, rename: &|from, to| fs::rename(from, to) };

    fn write(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Fingerprint, FileError> {
        let target = behind_links(path)?;
        let permissions = match fs::metadata(path) {
            Ok(old) if !old.is_file() => return Err(not_regular(&old)),
            Ok(old) if old.permissions().readonly() => return Err(FileError::new("The file is read-only.")),
            old => old.ok().map(|old| old.permissions()),
        };
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(FileError::new(format!(
                "The file cannot be written: there is no folder {}.",
                folder.display()
            )));
        }
        sweep(folder);
        self.replace(&target, folder, permissions, fill).map_err(|error| FileError::from_io("written", &error))
    }

    fn replace(
        &self,
        target: &Path,
        folder: &Path,
        permissions: Option<fs::Permissions>,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Fingerprint> {
        // The file is ours to create, so that it gets the usual mode.
        let mut names = tempfile::Builder::new();
        let created = names.prefix(TEMPORARY[0]).suffix(TEMPORARY[1]).make_in(folder, |path| File::create_new(path));
        let (file, mut temporary) = created?.into_parts();
        if let Some(permissions) = permissions {
            // Memory sticks and some network drives have no permissions to set.
            file.set_permissions(permissions).ok();
        }
        let mut out = BufWriter::with_capacity(1 << 16, CrcWriter::new(file));
        fill(&mut out)?;
        let out = out.into_inner().map_err(io::IntoInnerError::into_error)?;
        let fingerprint = Fingerprint::from_crc(out.crc());
        match (self.sync)(&out.into_inner()) {
            Err(error) if !matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Err(error),
            _ => self.rename_patiently(&temporary, target),
        }?;
        temporary.disable_cleanup(true);
        // This makes the new name last through a power cut, on systems where a folder can be synced.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(fingerprint)
    }

    fn rename_patiently(&self, from: &Path, to: &Path) -> io::Result<()> {
        let is_held = |error: &io::Error| {
            matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
                || (cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION))
        };
        for pause in PAUSES_BEFORE_RETRY_MS {
            match (self.rename)(from, to) {
                Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
                done => return done,
            }
        }
        (self.rename)(from, to)
    }
}

/// Removes the temporary files of saves that were killed.
fn sweep(folder: &Path) {
    let is_ours = |name: &str| name.starts_with(TEMPORARY[0]) && name.ends_with(TEMPORARY[1]);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_str().is_some_and(is_ours) && age().is_some_and(|age| age > ABANDONED_AFTER) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> Result<PathBuf, FileError> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(FileError::new("The file cannot be written: its links go round in a circle."))
}

#[cfg(test)]
mod tests;
