//! What a game carries when its players take turns with one file.

use super::{AnySession, Game};
use crate::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ByFile {
    /// Tells this game from others of its scenario.
    pub id: u64,
    /// Whose copy this is.
    pub holder: Side,
    /// The entries of the record that the other player has too, and that undo leaves alone.
    pub sealed: usize,
}

impl ByFile {
    pub fn new(id: u64, holder: Side, sealed: usize) -> Self {
        Self { id, holder, sealed }
    }
}

#[doc(hidden)]
impl Game {
    pub fn by_file(&self) -> Option<ByFile> {
        under_rules!(AnySession, &self.0, session => session.by_file)
    }

    /// Orders that were undone are forgotten, since they may be the other player's.
    pub fn set_by_file(&mut self, by_file: Option<ByFile>) {
        under_rules!(AnySession, &mut self.0, session => {
            session.by_file = by_file;
            session.undone.clear();
            session.revision += 1;
        });
    }
}
