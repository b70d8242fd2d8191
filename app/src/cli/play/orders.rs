//! The file that `--orders` names.

use crate::cli::Console;
use crate::platform::files;
use scenarios::{FileError, MAX_FILE_BYTES};

use std::path::{Path, PathBuf};

/// The text of an orders file, and what messages call it.
#[derive(Default)]
pub(in crate::cli) struct Orders {
    name: PathBuf,
    text: String,
}

impl Orders {
    /// The user names this file himself, so unlike those that other files name it may be a pipe.
    pub fn read(path: &Path, console: &mut Console<'_>) -> Result<Self, FileError> {
        let name = if path == "-" { Path::new("standard input") } else { path };
        let bytes = match path == "-" {
            true => scenarios::read_within(&mut console.input, MAX_FILE_BYTES),
            false => files::read_file_or_pipe(path),
        };
        let text = bytes.and_then(|bytes| scenarios::decode(&bytes)).map_err(|error| error.in_file(name))?;
        Ok(Self { name: name.to_owned(), text })
    }

    pub fn numbered(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines()).filter(|(_, line)| !line.split('#').next().unwrap_or_default().trim().is_empty())
    }

    pub fn fault(&self, (number, line): (usize, &str), cause: impl Into<String>) -> FileError {
        FileError::new(cause).on_line(number, line).in_file(&self.name)
    }
}
