//! What the app asks of a real disk, besides reading and writing whole files.

use scenarios::{FileError, MAX_FILE_BYTES, read_file};
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use url::Url;

/// Only for a file that the user has named himself, since a pipe may never end.
pub(crate) fn read_file_or_pipe(path: &Path) -> Result<Vec<u8>, FileError> {
    match File::open(path) {
        Ok(file) if !path.is_dir() => scenarios::read_within(file, MAX_FILE_BYTES),
        _ => read_file(path, MAX_FILE_BYTES),
    }
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The path as it is, if the current folder is unknown.
pub(crate) fn absolute(path: PathBuf) -> PathBuf {
    path::absolute(&path).unwrap_or(path)
}

/// With its links and `..` followed, or as it is if that fails.
pub(crate) fn canonical(path: PathBuf) -> PathBuf {
    fs::canonicalize(&path).unwrap_or(path)
}

pub(crate) fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// One that other users of the machine cannot read.
pub(crate) fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut private = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
    private.recursive(true).create(path)
}

/// The address at which the desktop opens a file.
pub(crate) fn address_of(path: &Path) -> Option<String> {
    Url::from_file_path(path).ok().map(String::from)
}

pub(super) fn folders_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(super) fn rename(from: &Path, to: &Path) {
    fs::rename(from, to).ok();
}

pub(super) fn remove_file(path: &Path) {
    fs::remove_file(path).ok();
}

pub(super) fn remove_folder(path: &Path) {
    fs::remove_dir_all(path).ok();
}

/// A window's lock on a folder. The system lets go of it however the window ends.
pub(super) struct Claim {
    _lock: File,
}

impl Claim {
    pub(super) fn take(folder: &Path) -> io::Result<Self> {
        let lock = File::options().write(true).create(true).truncate(false).open(folder.join("lock"))?;
        lock.try_lock()?;
        Ok(Self { _lock: lock })
    }
}
