//! A file, read and checked as far as the window needs before it lets go of anything.

use super::documents::OnDisk;
use crate::battle::Battle;
use crate::platform::files;
use crate::platform::job::Job;
use rules::Draft;
use scenarios::FileError;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

#[derive(Clone)]
pub(super) struct Loaded {
    pub(super) battle: Battle,
    /// None for what is in no file, such as a built-in.
    pub(super) file: Option<OnDisk>,
    pub(super) warnings: Vec<FileError>,
}

impl Loaded {
    pub(super) fn of_draft(draft: Draft) -> Self {
        Self { battle: Battle::Scenario(Box::new(draft)), file: None, warnings: Vec::new() }
    }

    /// What is in no file of its own.
    pub(super) fn of_contents(contents: scenarios::Contents) -> Result<Self, FileError> {
        let battle = Battle::of(contents).map_err(|fault| FileError::new(fault.to_string()))?;
        Ok(Self { battle, file: None, warnings: Vec::new() })
    }

    pub(super) fn read(file: &Path) -> Result<Self, FileError> {
        let opened = files::open(file)?;
        let Self { battle, .. } = Self::of_contents(opened.contents).map_err(|error| error.in_file(file))?;
        let path = opened.path.map(files::absolute);
        let file = path.zip(opened.fingerprint).map(|(path, fingerprint)| OnDisk { path, fingerprint });
        Ok(Self { battle, file, warnings: opened.warnings })
    }
}

/// The job of reading a file.
pub(super) struct ReadFile(pub PathBuf);

impl Job for ReadFile {
    type Output = Result<Loaded, FileError>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        Loaded::read(&self.0)
    }
}
