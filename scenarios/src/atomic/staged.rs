//! The next version of a file, from its making beside the old one until it takes that one's place.

use super::lock::Lock;
use super::regular::not_regular;
use super::temporary::{self, Temporary};
use super::{attributes, disk, in_place, unwritable};
use crate::FileError;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

const MOST_LINKS: usize = 40;

/// Dropping it leaves the old file as it was.
pub(crate) struct Staged {
    /// The name that the user gave, which messages use.
    named: PathBuf,
    /// The same, behind any symbolic links.
    target: PathBuf,
    new: Temporary,
    /// Whether the old file has nothing that the new one lacks.
    can_stand_in: bool,
}

impl Staged {
    /// Fails if the place cannot be written.
    pub fn beside(named: &Path) -> Result<Self, FileError> {
        let failed = |error: io::Error| unwritable(named, &error);
        let target = behind_links(named)?;
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(failed(io::Error::other(format!("there is no folder {}", folder.display()))));
        }
        let old = open_old(named).map_err(|error| error.in_file(named))?;
        // The file is ours to create, so that it gets the usual mode.
        let mut handed_over = Ok(true);
        let new = Temporary::make_in(folder, |name| {
            let file = File::create_new(name)?;
            if let Some(old) = &old {
                handed_over = attributes::hand_over(old, &file, folder);
            }
            Ok(Some(file))
        });
        let (new, can_stand_in) = (new.map_err(failed)?, handed_over.map_err(failed)?);
        Ok(Self { named: named.to_owned(), target, new, can_stand_in })
    }

    pub fn path(&self) -> &Path {
        &self.new.path
    }

    /// `save` writes to the name that it is given, through [`super::write_file`] or its like.
    pub fn fill<T>(&self, save: impl FnOnce(&Path) -> Result<T, FileError>) -> Result<T, FileError> {
        save(self.path()).map_err(|error| FileError::new(error.cause()).in_file(&self.named))
    }

    pub fn lock(&self) -> Result<Lock, FileError> {
        Lock::take(folder_of(&self.target), &self.target).map_err(|error| unwritable(&self.named, &error))
    }

    /// Call it with the lock held.
    pub fn put_in_place(self) -> Result<(), FileError> {
        let (new, target, folder) = (self.path(), &self.target, folder_of(&self.target));
        temporary::sweep(folder);
        let put = temporary::uninterrupted(|| match self.can_stand_in {
            true => disk::rename(new, target),
            false => in_place::replace(new, target, folder),
        });
        disk::sync_folder(folder);
        put.map_err(|error| unwritable(&self.named, &error))
    }
}

/// Renaming asks only whether the folder may be written, so the file itself is opened for writing.
fn open_old(path: &Path) -> Result<Option<File>, FileError> {
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    let opened = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Err(not_regular(&old)),
        Ok(old) if old.permissions().readonly() => return Err(FileError::new("The file is read-only.")),
        _ if names_a_folder => return Err(FileError::new("This is the name of a folder, not of a file.")),
        _ => File::options().write(true).open(path),
    };
    match opened {
        Ok(old) => Ok(Some(old)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // The rename will wait for whatever holds it.
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(disk::WINDOWS_SHARING_VIOLATION) => Ok(None),
        Err(error) => Err(FileError::from_io("written", &error)),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
pub(crate) fn behind_links(named: &Path) -> Result<PathBuf, FileError> {
    let mut path = named.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(FileError::new("The file cannot be written: its links go round in a circle.").in_file(named))
}
