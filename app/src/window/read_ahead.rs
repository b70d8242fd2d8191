//! The file named at the start, which is read while the window is being made.

use super::App;
use super::loaded::{Loaded, ReadFile};
use crate::exchange::is_import;
use crate::platform::job::Running;
use scenarios::FileError;
use std::path::PathBuf;

pub(super) struct ReadAhead {
    file: PathBuf,
    /// None for an import.
    reading: Option<Running<Result<Loaded, FileError>>>,
}

impl ReadAhead {
    pub(super) fn start(file: PathBuf) -> Self {
        let reading = if is_import(&file) { None } else { Some(Running::start_quietly(ReadFile(file.clone()))) };
        Self { file, reading }
    }

    pub(super) fn open_in(self, app: &mut App) {
        match self.reading.and_then(Running::wait) {
            Some(read) => app.show_read_file(read, None),
            None => app.open(&self.file),
        }
    }
}
