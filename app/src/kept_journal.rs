//! A player's notes and photographs in a game by file. No file that is sent has them, so his computer keeps them.
//!
//! They are apart from the kept copy of the game, which is written again at every die.

use crate::platform::files;
use rules::{Game, Journal};
use scenarios::{FileError, MAX_FILE_BYTES};
use std::path::{Path, PathBuf};

/// The most photographs that a journal may have, as text, are more than other files may hold.
const MOST_BYTES: u64 = 2 * MAX_FILE_BYTES;

pub(crate) struct KeptJournal {
    path: PathBuf,
    /// That of the journal that was last read or written.
    edition: u64,
}

impl KeptJournal {
    pub(crate) fn beside(kept_copy: &Path) -> Self {
        Self { path: kept_copy.with_extension("journal.json"), edition: 0 }
    }

    /// The later of the kept journal and `own`.
    pub(crate) fn latest(&mut self, own: Journal) -> Journal {
        let bytes = files::read_file(&self.path, MOST_BYTES).unwrap_or_default();
        let kept = serde_json::from_slice::<Journal>(&bytes).ok().filter(|kept| kept.limit_passed().is_none());
        let kept = kept.unwrap_or_default();
        self.edition = kept.edition();
        if own.edition() > kept.edition() { own } else { kept }
    }

    /// It writes only a journal that has changed.
    pub(crate) fn keep(&mut self, game: &Game) -> Result<(), FileError> {
        let journal = game.journal();
        if self.edition != journal.edition() {
            files::write_file_with(&self.path, |out| Ok(serde_json::to_writer(out, journal)?))?;
            self.edition = journal.edition();
        }
        Ok(())
    }
}
