//! Saving Linstock's own files. Nothing is written that could not be opened again.

use crate::limits::{MAX_FILE_BYTES, check_draft, check_size};
use crate::notation::{self, GameText, Outline};
use crate::packed::Packer;
use crate::{FileError, Fingerprint, write_file, write_file_with};
use rules::{Draft, SavedGame};
use std::io::{self, Write};
use std::path::Path;

/// The normal form: the same draft always gives the same text. The comments that it was read with stay.
pub fn scenario_to_string(draft: &Draft) -> Result<String, FileError> {
    Ok(notation::lay_out_scenario(&compact(draft)?, draft))
}

/// The file names the format that it needs, so that an older program says so and does not take new fields for slips.
fn compact(draft: &Draft) -> Result<String, FileError> {
    if draft.format < 2 && draft.needs_format_2() {
        let mut newer = draft.clone();
        newer.format = 2;
        return notation::compact("Scenario", &newer);
    }
    notation::compact("Scenario", draft)
}

/// The text of a saved game, never packed.
pub fn game_to_string(game: &SavedGame) -> Result<String, FileError> {
    let mut text = Vec::new();
    GameText::of(game)?.write(&mut text).map_err(|error| FileError::from_io("written", &error))?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Refuses a draft past a limit, which could never be opened again.
pub fn save_scenario(path: &Path, draft: &Draft) -> Result<Fingerprint, FileError> {
    write_file(path, scenario_within_limits(draft).map_err(|error| error.in_file(path))?.as_bytes())
}

pub(crate) fn scenario_within_limits(draft: &Draft) -> Result<String, FileError> {
    check_draft(draft)?;
    let compact = compact(draft)?;
    Outline::of(&compact).check_limits()?;
    let mut text = notation::lay_out_scenario(&compact, draft);
    if text.len() as u64 > MAX_FILE_BYTES {
        text = notation::squeeze_scenario(&compact, draft);
    }
    check_size(text.len() as u64, MAX_FILE_BYTES).map(|()| text)
}

/// A save that fails leaves the old file whole. A game may be of any length: past 16 MiB it is packed with gzip.
/// A game with secrets that is played by file or live always is.
pub fn save_game(path: &Path, game: &SavedGame) -> Result<Fingerprint, FileError> {
    let text = GameText::of(game).map_err(|error| error.in_file(path))?;
    write_file_with(path, |out| write_game(game, &text, out))
}

/// What [`save_game`] would write.
pub fn game_to_bytes(game: &SavedGame) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    write_game(game, &GameText::of(game)?, &mut bytes).map_err(|error| FileError::from_io("written", &error))?;
    Ok(bytes)
}

fn write_game(game: &SavedGame, text: &GameText<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut packer = Packer::new(out, game.is_played_apart() && game.scenario().has_secrets());
    text.write(&mut packer)?;
    packer.finish()
}
