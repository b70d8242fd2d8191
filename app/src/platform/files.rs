//! Every way in which the app reads, writes or looks for a file. The `scenarios` crate knows the formats.

pub(crate) use super::blank_page::blank_page;
pub(crate) use super::disk::*;
pub(crate) use scenarios::{export_tiled, open, read_file, save_game, save_scenario, write_file, write_file_with};

use super::job::Job;
use scenarios::{
    Contents, Corrections, Embedded, FileError, FileKind, Fingerprint, ImportedMap, PictureRoom, Roster, RosterExport,
    Target, Unwritten,
};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub(crate) fn save(path: &Path, contents: &Contents) -> Result<Fingerprint, FileError> {
    contents.save(path)
}

/// Writes a battle for somebody else: as a playable page, if the target is one.
pub(crate) fn send(contents: &Contents, target: &Target) -> Result<(), Unwritten> {
    if target.kind() != FileKind::PlayablePage {
        return target.write(|path| contents.save(path).map(drop));
    }
    let blank = blank_page()?;
    target.write(|path| scenarios::save_page(path, &blank, contents))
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

/// None if the file cannot be read.
pub(crate) fn fingerprint(path: &Path) -> Option<Fingerprint> {
    Fingerprint::of(path)
}
