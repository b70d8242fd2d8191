//! What a place knows of play after its live game, so that nobody goes back to that game for new dice.

use crate::place::Place;
use rules::{Digest, Game};
use scenarios::FileError;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const SEQUEL: &str = "sequel.json";

/// How far the game has come on this computer.
#[derive(Serialize, Deserialize)]
struct Sequel {
    steps: usize,
    digest: Option<Digest>,
}

fn paths(root: &Path, live_game: u64) -> Vec<PathBuf> {
    Place::all(root, live_game).iter().map(|place| place.folder.join(SEQUEL)).collect()
}

fn paths_behind(root: &Path, game: &Game) -> impl Iterator<Item = PathBuf> {
    game.outgrown_spells().flat_map(move |id| paths(root, id))
}

/// Tells the places of the game's earlier live play that it has gone on.
pub fn keep_sequel(root: &Path, game: &Game) -> Result<(), FileError> {
    // An order that is given live may yet be taken back, so only play by file moves the mark on.
    for path in paths_behind(root, game).filter(|path| game.by_file().is_some() || !path.exists()) {
        let steps = game.finished_steps();
        let sequel = Sequel { steps, digest: game.digest_of_steps(steps) };
        scenarios::write_file(&path, &serde_json::to_vec(&sequel).unwrap_or_default())?;
    }
    Ok(())
}

pub(crate) fn refuse_if_outgrown(root: &Path, live_game: u64) -> Result<(), FileError> {
    if !paths(root, live_game).iter().any(|path| path.exists()) {
        return Ok(());
    }
    Err(FileError::new(
        "This live game has gone on by file since, and going back to it would undo that play. \
         Whoever has the newest file should open it, and invite from there.",
    ))
}

/// For a game that a host has sent.
pub(crate) fn warning_of_lost_play(root: &Path, game: &Game) -> Option<String> {
    let words = "This game leaves out some of what you have played by file, and its dice would fall afresh. \
                 To keep that play, hang up, and have whoever has the newest file invite from there.";
    paths_behind(root, game).any(|path| lacks_sequel(game, &path)).then(|| words.to_owned())
}

/// Whether a game by file has been begun afresh from a live game that had already gone on by file here.
pub fn leaves_out_sequel(root: &Path, file: &Game) -> bool {
    file.last_live_spell().is_some_and(|spell| paths(root, spell.id).iter().any(|path| lacks_sequel(file, path)))
}

fn lacks_sequel(game: &Game, path: &Path) -> bool {
    let sequel = fs::read(path).ok().and_then(|bytes| serde_json::from_slice::<Sequel>(&bytes).ok());
    sequel.is_some_and(|sequel| game.digest_of_steps(sequel.steps) != sequel.digest)
}
