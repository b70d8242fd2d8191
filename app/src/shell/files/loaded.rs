//! A file, read and checked as far as the window needs before it lets go of anything.

use super::OnDisk;
use crate::battle::Battle;
use rules::Draft;
use scenarios::FileError;
use std::path::{self, Path};

pub(in crate::shell) struct Loaded {
    pub(in crate::shell) battle: Battle,
    /// None for what is in no file, such as a built-in.
    pub(super) file: Option<OnDisk>,
    pub(super) warnings: Vec<FileError>,
}

impl Loaded {
    pub(super) fn of_draft(draft: Draft) -> Self {
        Self { battle: Battle::Scenario(Box::new(draft)), file: None, warnings: Vec::new() }
    }

    pub(in crate::shell) fn read(file: &Path) -> Result<Self, FileError> {
        let opened = scenarios::open(file)?;
        let battle = Battle::of(opened.contents).map_err(|fault| FileError::new(fault.to_string()).in_file(file))?;
        let path = opened.path.map(|path| path::absolute(&path).unwrap_or(path));
        let file = path.zip(opened.fingerprint).map(|(path, fingerprint)| OnDisk { path, fingerprint });
        Ok(Self { battle, file, warnings: opened.warnings })
    }
}
