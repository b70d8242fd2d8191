//! Opening a file, or a built-in scenario by its name.

use crate::contents::{Contents, read};
use crate::limits::MAX_FILE_BYTES;
use crate::storage::{length_of, open_regular};
use crate::{FileError, Fingerprint, built_in, built_ins, notation, packed, page, read_file};
use std::path::{Path, PathBuf};

/// What [`open`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    pub contents: Contents,
    /// None for a built-in scenario.
    pub path: Option<PathBuf>,
    #[doc(hidden)]
    pub fingerprint: Option<Fingerprint>,
    /// What the file says twice, such as a key or a hex, each with its line and with what counts.
    pub warnings: Vec<FileError>,
}

/// Opens a scenario, a saved game or the one in a playable page, or, if there is no such file,
/// the built-in scenario of that name.
///
/// A file past a limit is refused. One with other faults opens, and [`rules::Draft::problems`] lists them.
pub fn open(file: &Path) -> Result<Opened, FileError> {
    let name = file.to_str().filter(|_| length_of(file).is_none());
    if let Some(scenario) = name.and_then(built_in) {
        let contents = Contents::Scenario(Box::new(scenario.draft()));
        return Ok(Opened { contents, path: None, fingerprint: None, warnings: Vec::new() });
    }
    if let Some(name) = name.filter(|name| !name.contains(['/', '\\', '.']) && !file.exists()) {
        let advice = crate::error::advice(name, &built_ins().iter().map(|known| known.name).collect::<Vec<_>>());
        return Err(FileError::new(format!("There is no such file or built-in scenario. {advice}")).in_file(file));
    }
    if page::is_named_as_page(file) {
        return open_page(file).map_err(|error| error.in_file(file));
    }
    let is_long_game = open_regular(file).is_ok_and(packed::is_packed_game);
    let bytes = read_file(file, if is_long_game { u64::MAX } else { MAX_FILE_BYTES })?;
    // Notepad puts `.txt` on scenarios.
    let is_other_kind =
        file.extension().is_some_and(|own| !["ron", "txt"].iter().any(|ours| own.eq_ignore_ascii_case(ours)));
    let explained = |error: FileError| if is_other_kind { error.with_kinds_read() } else { error };
    let (contents, text) = read(&bytes).map_err(|error| explained(error).in_file(file))?;
    Ok(Opened {
        contents,
        path: Some(file.to_owned()),
        fingerprint: Some(Fingerprint::of_bytes(&bytes)),
        warnings: notation::repeats(&notation::with_plain_spaces(&text))
            .into_iter()
            .map(|warning| warning.in_file(file))
            .collect(),
    })
}

/// It gets no fingerprint, so that nothing takes the page for a file to save the battle in.
fn open_page(file: &Path) -> Result<Opened, FileError> {
    let contents = page::read_page(&read_file(file, page::MAX_PAGE_BYTES)?)?;
    Ok(Opened { contents, path: Some(file.to_owned()), fingerprint: None, warnings: Vec::new() })
}
