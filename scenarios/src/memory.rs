//! Files held in memory, for a browser, which has no disk. It offers the rest of the crate what `atomic` does.

use crate::{FileError, Fingerprint};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Take, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const STAGED_ENDING: &str = "staged";

/// Is told of each file that is written, and with no bytes of each that is removed.
pub type Watcher = fn(&Path, Option<&[u8]>);

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Rc<[u8]>>> = RefCell::default();
    static WATCHER: Cell<Watcher> = const { Cell::new(|_, _| ()) };
}

pub fn watch(watcher: Watcher) {
    WATCHER.set(watcher);
}

/// Holds a file that comes from outside. The watcher is not told.
pub fn take_in(path: &Path, bytes: &[u8]) {
    FILES.with_borrow_mut(|files| files.insert(path.to_owned(), bytes.into()));
}

pub fn remove(path: &Path) {
    if FILES.with_borrow_mut(|files| files.remove(path)).is_some() {
        WATCHER.get()(path, None);
    }
}

/// At any depth.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    FILES.with_borrow(|files| files.keys().filter(|path| path.starts_with(folder)).cloned().collect())
}

pub fn length_of(path: &Path) -> Option<u64> {
    FILES.with_borrow(|files| files.get(path).map(|bytes| bytes.len() as u64))
}

/// The reader's limit is the file's length.
pub(crate) fn open_regular(path: &Path) -> Result<Take<Cursor<Rc<[u8]>>>, FileError> {
    let missing = || FileError::new("This page does not have the file. Choose or drop it with any that name it.");
    // A browser gives a user's file without its folder, which a map may name for its tilesets.
    let held_as = if path.has_root() { path } else { path.file_name().map_or(path, Path::new) };
    let bytes = FILES.with_borrow(|files| files.get(held_as).cloned()).ok_or_else(missing)?;
    let length = bytes.len() as u64;
    Ok(Cursor::new(bytes).take(length))
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

pub(crate) fn behind_links(named: &Path) -> Result<PathBuf, FileError> {
    Ok(named.to_owned())
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<Fingerprint, FileError> {
    take_in(path, bytes);
    if path.extension().is_none_or(|ending| ending != STAGED_ENDING) {
        WATCHER.get()(path, Some(bytes));
    }
    Ok(Fingerprint::of_bytes(bytes))
}

pub fn write_file_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Fingerprint, FileError> {
    let mut bytes = Vec::new();
    fill(&mut bytes).map_err(|error| FileError::from_io("written", &error).in_file(path))?;
    write_file(path, &bytes)
}

/// The next version of a file. Dropping it leaves the old one as it was.
pub(crate) struct Staged {
    named: PathBuf,
    new: PathBuf,
}

/// Nothing else can write meanwhile, so it holds nothing.
pub(crate) struct Lock;

impl Staged {
    pub fn beside(named: &Path) -> Result<Self, FileError> {
        Ok(Self { named: named.to_owned(), new: named.with_added_extension(STAGED_ENDING) })
    }

    pub fn path(&self) -> &Path {
        &self.new
    }

    pub fn fill<T>(&self, save: impl FnOnce(&Path) -> Result<T, FileError>) -> Result<T, FileError> {
        save(self.path()).map_err(|error| FileError::new(error.cause()).in_file(&self.named))
    }

    pub fn lock(&self) -> Result<Lock, FileError> {
        Ok(Lock)
    }

    pub fn put_in_place(self) -> Result<(), FileError> {
        write_file(&self.named, open_regular(&self.new)?.get_ref().get_ref()).map(drop)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        FILES.with_borrow_mut(|files| files.remove(&self.new));
    }
}
