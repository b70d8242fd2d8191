//! Recovery copies on disk.
//!
//! Each window keeps its copies in a folder of its own, and holds a lock on it. The system lets go of the lock however
//! the window ends, so a folder that can be locked belongs to no running window.

use super::clock::since_1970;
use super::disk::{self, Claim};
use super::job::Job;
use super::randomness::fresh_seed;
use scenarios::{Contents, FileError, FileKind, MAX_FILE_BYTES};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const KINDS: [FileKind; 2] = [FileKind::Scenario, FileKind::Game];

/// One window's folder, locked.
#[derive(Clone)]
pub(crate) struct Slot {
    folder: PathBuf,
    lock: Arc<Claim>,
}

impl Slot {
    fn create(root: &Path) -> io::Result<Self> {
        let folder = root.join(format!("{}-{:x}", since_1970().as_nanos(), fresh_seed()));
        disk::make_folder(&folder)?;
        Self::claim(folder)
    }

    fn claim(folder: PathBuf) -> io::Result<Self> {
        Ok(Self { lock: Arc::new(Claim::take(&folder)?), folder })
    }

    pub(crate) fn has(&self, kind: FileKind) -> bool {
        disk::exists(&self.copy(kind))
    }

    pub(crate) fn copy(&self, kind: FileKind) -> PathBuf {
        copy_in(&self.folder, kind)
    }

    /// What was noted of the file of which the copy is a later version.
    pub(crate) fn read_origin(&self, kind: FileKind) -> Option<String> {
        scenarios::read_text(&self.origin(kind)).ok()
    }

    /// The newest folder left by a window that ended with unsaved work.
    pub(crate) fn find_orphan(root: &Path) -> Option<Self> {
        let mut folders = disk::folders_in(root);
        folders.retain(|folder| has_copies(folder));
        folders.sort();
        for folder in folders.into_iter().rev() {
            if let Ok(slot) = Self::claim(folder)
                && has_copies(&slot.folder)
            {
                return Some(slot);
            }
        }
        None
    }

    fn write(&self, kind: FileKind, contents: &Contents, origin: Option<Vec<u8>>) -> Result<(), FileError> {
        // A copy must never be left with the origin of the document before it, or Save would overwrite that one.
        let is_same_origin = scenarios::read_file(&self.origin(kind), MAX_FILE_BYTES).ok() == origin;
        if !is_same_origin {
            disk::remove_file(&self.origin(kind));
        }
        contents.save(&self.copy(kind))?;
        if let Some(origin) = origin.filter(|_| !is_same_origin) {
            scenarios::write_file(&self.origin(kind), &origin)?;
        }
        Ok(())
    }

    fn origin(&self, kind: FileKind) -> PathBuf {
        self.copy(kind).with_extension("origin.json")
    }

    pub(crate) fn delete(self) {
        for kind in KINDS {
            disk::remove_file(&self.copy(kind));
        }
        // Windows does not remove a folder with an open file in it.
        drop(self.lock);
        disk::remove_folder(&self.folder);
    }
}

fn copy_in(folder: &Path, kind: FileKind) -> PathBuf {
    folder.join(if kind == FileKind::Game { "game.ron" } else { "scenario.ron" })
}

fn has_copies(folder: &Path) -> bool {
    KINDS.into_iter().any(|kind| disk::exists(&copy_in(folder, kind)))
}

/// This window's own folder, which exists only while there is unsaved work.
#[derive(Clone, Default)]
pub(crate) struct OwnSlot(Arc<Mutex<Option<Slot>>>);

impl OwnSlot {
    fn lock(&self) -> MutexGuard<'_, Option<Slot>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct WriteCopy {
    pub own: OwnSlot,
    pub root: PathBuf,
    pub kind: FileKind,
    pub contents: Contents,
    pub origin: Option<Vec<u8>>,
}

impl Job for WriteCopy {
    type Output = Result<(), FileError>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        let mut own = self.own.lock();
        let slot = match own.take() {
            // A cleaner of disks may have removed the folder.
            Some(slot) if disk::is_folder(&slot.folder) => slot,
            _ => Slot::create(&self.root).map_err(|error| FileError::new(error.to_string()).in_file(&self.root))?,
        };
        own.insert(slot).write(self.kind, &self.contents, self.origin)
    }
}

pub(crate) struct RemoveCopy {
    pub own: OwnSlot,
    pub kind: FileKind,
}

impl Job for RemoveCopy {
    type Output = ();

    fn run(self, _cancel: &AtomicBool) {
        let mut own = self.own.lock();
        if let Some(slot) = &*own {
            disk::remove_file(&slot.copy(self.kind));
        }
        if let Some(empty) = own.take_if(|slot| !has_copies(&slot.folder)) {
            empty.delete();
        }
    }
}

pub(crate) struct AdoptOrphan {
    pub own: OwnSlot,
    pub orphan: Slot,
}

impl Job for AdoptOrphan {
    type Output = ();

    fn run(self, _cancel: &AtomicBool) {
        if let Some(old) = self.own.lock().replace(self.orphan) {
            old.delete();
        }
    }
}
