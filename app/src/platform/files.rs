//! Every way in which the app reads, writes or looks for a file. The `scenarios` crate knows the formats.

pub(crate) use scenarios::{export_tiled, open, read_file, save_game, save_scenario, write_file, write_file_with};

use super::job::Job;
use scenarios::{
    Contents, Corrections, Embedded, FileError, Fingerprint, ImportedMap, MAX_FILE_BYTES, PictureRoom, Roster,
    RosterExport, Target, Unwritten,
};
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub(crate) fn save(path: &Path, contents: &Contents) -> Result<Fingerprint, FileError> {
    contents.save(path)
}

pub(crate) fn read_map(path: &Path) -> Result<ImportedMap, FileError> {
    ImportedMap::read(path)
}

pub(crate) fn read_roster(path: &Path, corrections: Corrections) -> Result<Roster, FileError> {
    Roster::read_with(path, corrections)
}

pub(crate) fn export_roster(roster: &RosterExport, target: &Target) -> Result<(), Unwritten> {
    target.write(|path| roster.write(path, target.path()))
}

/// The job of reading a picture, and fitting it into so much room.
pub(crate) struct ReadPicture {
    pub path: PathBuf,
    pub room: PictureRoom,
}

impl Job for ReadPicture {
    type Output = Result<Embedded, FileError>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        self.room.read(&self.path)
    }
}

/// Only for a file that the user has named himself, since a pipe may never end.
pub(crate) fn read_file_or_pipe(path: &Path) -> Result<Vec<u8>, FileError> {
    match File::open(path) {
        Ok(file) if !path.is_dir() => scenarios::read_within(file, MAX_FILE_BYTES),
        _ => read_file(path, MAX_FILE_BYTES),
    }
}

/// None if the file cannot be read.
pub(crate) fn fingerprint(path: &Path) -> Option<Fingerprint> {
    Fingerprint::of(path)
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
