//! A player's own notes and photographs, for his battle report. No rule reads them, and no opponent is sent them.

use super::Game;
use super::seen::Seen;
use crate::base::{Refusal, Side, is_default};
use crate::scenario::PictureFile;
use crate::state::Viewer;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

pub const MAX_JOURNAL_NOTES: usize = 1_000;
/// Of all the notes.
pub const MAX_JOURNAL_LETTERS: usize = 100_000;
pub const MAX_PHOTOGRAPHS: usize = 30;
pub const MAX_PHOTOGRAPH_BYTES: usize = 512 << 10;
/// In pixels.
pub const MAX_PHOTOGRAPH_SIDE: u32 = 1_600;

/// A part of a game's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Chapter {
    Before,
    Turn(u32),
    After,
}

impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Before => f.write_str("Before the battle"),
            Self::Turn(turn) => write!(f, "Turn {turn}"),
            Self::After => f.write_str("After the battle"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JournalNote {
    pub chapter: Chapter,
    /// The side that had the screen, in a game with secrets. None is the umpire or a watcher.
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    /// The caption, if it has a photograph.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub photograph: Option<PictureFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    #[serde(default)]
    edition: u64,
    notes: Arc<Vec<JournalNote>>,
}

impl Journal {
    /// It grows with each change, and so tells which of two copies is the later.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn notes(&self) -> &[JournalNote] {
        &self.notes
    }

    /// The next edition, unless it would be past a limit.
    pub fn rewritten(&self, notes: Vec<JournalNote>) -> Result<Self, Refusal> {
        let journal = Self { edition: self.edition.saturating_add(1), notes: Arc::new(notes) };
        journal.limit_passed().map_or(Ok(journal), |limit| Err(Refusal::plain(limit)))
    }

    /// A sentence on the first limit that it is past.
    pub fn limit_passed(&self) -> Option<String> {
        let photographs = || self.notes.iter().filter_map(|note| note.photograph.as_ref());
        let is_too_large = |file: &PictureFile| {
            file.bytes().len() > MAX_PHOTOGRAPH_BYTES || file.size().iter().any(|&side| side > MAX_PHOTOGRAPH_SIDE)
        };
        if self.notes.len() > MAX_JOURNAL_NOTES {
            Some(format!("A game keeps at most {MAX_JOURNAL_NOTES} notes."))
        } else if self.notes.iter().map(|note| note.text.chars().count()).sum::<usize>() > MAX_JOURNAL_LETTERS {
            Some(format!("A game's notes have at most {MAX_JOURNAL_LETTERS} letters in all."))
        } else if photographs().count() > MAX_PHOTOGRAPHS {
            Some(format!("A game keeps at most {MAX_PHOTOGRAPHS} photographs."))
        } else if photographs().any(is_too_large) {
            let kibibytes = MAX_PHOTOGRAPH_BYTES >> 10;
            Some(format!("A photograph has at most {MAX_PHOTOGRAPH_SIDE} pixels each way, and {kibibytes} KiB."))
        } else {
            None
        }
    }
}

#[doc(hidden)]
impl Game {
    /// All of it. What may be shown is for [`Seen::may_read`] to say.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Undo leaves it alone.
    pub fn set_journal(&mut self, journal: Journal) {
        if journal != self.journal {
            self.journal = journal;
            self.revision += 1;
        }
    }
}

impl Seen<'_> {
    /// A note may tell of its writer's secrets, so it is kept as they are.
    pub fn may_read(self, note: &JournalNote) -> bool {
        let is_open = !self.scenario().has_secrets() || self.game.is_over();
        match self.viewer {
            _ if is_open => true,
            Viewer::Side(side) => note.side == Some(side),
            Viewer::Watcher => note.side.is_none(),
            Viewer::Umpire => true,
        }
    }
}
