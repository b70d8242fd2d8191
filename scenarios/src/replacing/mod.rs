//! The one rule for replacing a file of the user's, which every command and the window follow.

mod kinds;

pub use kinds::{FileKind, REPORT_TEXT_FILE};

use crate::maps::{SHEET_FILE, sheet_png};
use crate::storage::{Staged, behind_links, is_same_file, length_of, open_regular};
use crate::{FileError, Fingerprint, Opened, write_file};
use flate2::CrcReader;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

/// A file that is to be written, and what it may replace.
#[derive(Clone, Debug)]
pub struct Target {
    path: PathBuf,
    kind: FileKind,
    /// What this very file held when it was read, if we write its next version.
    read_as: Option<Fingerprint>,
    /// The files that the user has agreed to lose.
    given_up: Vec<PathBuf>,
}

/// A file of the user's that stands in the way. It is the target, or the picture of tiles beside a Tiled map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub path: PathBuf,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// We read it, and something else has written it since.
    Changed,
    /// None is anything that Linstock does not write.
    Holds(Option<FileKind>),
    OtherTiles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unwritten {
    /// The user may give it up.
    Kept(Kept),
    Failed(FileError),
}

impl From<FileError> for Unwritten {
    fn from(error: FileError) -> Self {
        Self::Failed(error)
    }
}

impl Target {
    pub fn new(path: &Path, kind: FileKind) -> Self {
        Self { path: path.to_owned(), kind, read_as: None, given_up: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    /// Says what the new contents were made from.
    #[must_use]
    pub fn made_from(self, opened: &Opened) -> Self {
        match (&opened.path, opened.fingerprint) {
            (Some(path), Some(read)) if FileKind::of(&opened.contents) == self.kind => self.following(path, read),
            _ => self,
        }
    }

    /// As [`Self::made_from`], for a file of the target's own kind that was read or written earlier.
    #[must_use]
    pub fn following(mut self, path: &Path, fingerprint: Fingerprint) -> Self {
        if is_same_file(path, &self.path) {
            self.read_as = Some(fingerprint);
        }
        self
    }

    pub fn give_up(&mut self, file: &Path) {
        self.given_up.push(file.to_owned());
    }

    /// Gives up whatever is in the way.
    pub fn force(&mut self) {
        self.given_up.push(self.path.clone());
        self.given_up.extend(self.tiles());
    }

    /// The file that must be kept, if any. Writing still lets it be replaced by the very same bytes.
    pub fn in_the_way(&self) -> Option<Kept> {
        let kept = |path: &Path, reason| Some(Kept { path: path.to_owned(), reason });
        if self.is_at_stake(&self.path) {
            if let Some(read) = self.read_as {
                return if Fingerprint::of(&self.path) == Some(read) {
                    None
                } else {
                    kept(&self.path, Reason::Changed)
                };
            }
            let found = FileKind::in_file(&self.path);
            if found != Some(self.kind) || !self.kind.is_export() {
                return kept(&self.path, Reason::Holds(found));
            }
        }
        let tiles = self.tiles().filter(|tiles| self.is_at_stake(tiles))?;
        let is_ours = sheet_png().is_ok_and(|ours| Fingerprint::of(&tiles) == Some(Fingerprint::of_bytes(&ours)));
        if is_ours { None } else { kept(&tiles, Reason::OtherTiles) }
    }

    /// Finds, before any work is done, a place that cannot be written or a file that must be kept.
    ///
    /// `may_repeat` tells whether the work could give the very scenario or game that is there.
    pub fn check(&self, may_repeat: impl FnOnce() -> bool) -> Result<(), Unwritten> {
        for file in std::iter::once(self.path.clone()).chain(self.tiles()) {
            // A full disk still takes an empty file.
            Staged::beside(&file)?.fill(|staging| write_file(staging, b"\n"))?;
        }
        match self.in_the_way() {
            Some(kept) if !(self.is_like(&kept) && may_repeat()) => Err(Unwritten::Kept(kept)),
            _ => Ok(()),
        }
    }

    /// `save`, such as [`crate::save_game`], writes to the name that it is given. What it wrote then takes the
    /// target's place, if the rule allows it at that moment.
    pub fn write<T>(&self, save: impl FnOnce(&Path) -> Result<T, FileError>) -> Result<T, Unwritten> {
        let staged = Staged::beside(&self.path)?;
        if let Some(kept) = self.in_the_way().filter(|kept| !self.is_like(kept)) {
            return Err(Unwritten::Kept(kept));
        }
        let saved = staged.fill(save)?;
        let _lock = staged.lock()?;
        match self.in_the_way() {
            None => staged.put_in_place()?,
            // A changed file is never passed as the same, or two runs of one order would count as one.
            Some(kept) if self.is_like(&kept) && has_same_bytes(staged.path(), &self.path).unwrap_or(false) => {}
            Some(kept) => return Err(Unwritten::Kept(kept)),
        }
        Ok(saved)
    }

    /// Whether this file holds anything, and the user has not given it up.
    pub fn is_at_stake(&self, file: &Path) -> bool {
        let holds_anything = length_of(file).is_some_and(|length| length > 0);
        holds_anything && !self.given_up.iter().any(|given_up| given_up == file)
    }

    fn is_like(&self, kept: &Kept) -> bool {
        kept.reason == Reason::Holds(Some(self.kind))
    }

    /// The picture that is written beside a Tiled map.
    fn tiles(&self) -> Option<PathBuf> {
        let map = behind_links(&self.path).ok().filter(|_| self.kind == FileKind::Map)?;
        Some(map.with_file_name(SHEET_FILE))
    }
}

impl std::fmt::Display for Unwritten {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Kept(Kept { path, reason }) => {
                write!(f, "{}: This file {reason}, so nothing was written.", path.display())
            }
            Self::Failed(error) => error.fmt(f),
        }
    }
}

/// What follows the file's name in a sentence.
impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Changed => f.write_str("has been changed by something else since it was read"),
            Self::Holds(Some(kind)) => write!(f, "already holds {}", kind.described()),
            Self::Holds(None) => f.write_str("already holds something else"),
            Self::OtherTiles => {
                f.write_str("has the name of the map's picture of tiles, but Linstock did not write it")
            }
        }
    }
}

fn has_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let open = |path| open_regular(path).map(BufReader::new).map_err(io::Error::other);
    let (mut one, mut other) = (open(one)?, open(other)?);
    loop {
        let (ours, theirs) = (one.fill_buf()?, other.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(ours.is_empty() && theirs.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}

#[doc(hidden)]
impl Fingerprint {
    /// None if the file is gone, or cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let mut file = CrcReader::new(open_regular(path).ok()?);
        io::copy(&mut file, &mut io::sink()).ok()?;
        Some(Self::from_crc(file.crc()))
    }
}
