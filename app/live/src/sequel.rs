//! What a place knows of play after its live game, so that nobody goes back to that game for new dice.

use crate::place::Place;
use rules::{Digest, Game, Side};
use scenarios::FileError;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const SEQUEL: &str = "sequel.json";
/// Holds the id of the game by file that the live game became, once that has passed between the players.
const SEQUEL_ID: &str = "sequel-id";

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
    if let Some(by_file) =
        game.by_file().filter(|by_file| Side::BOTH.iter().any(|&side| by_file.has_been_sent_by(side)))
    {
        for path in id_paths(root, game) {
            scenarios::write_file(&path, by_file.id.to_string().as_bytes())?;
        }
    }
    Ok(())
}

fn id_paths(root: &Path, game: &Game) -> Vec<PathBuf> {
    let places = game.last_live_spell().map(|spell| Place::all(root, spell.id)).unwrap_or_default();
    places.iter().map(|place| place.folder.join(SEQUEL_ID)).collect()
}

/// Whether another game by file has already been sent or received here, from the live game that this one goes on from.
pub fn is_second_sequel(root: &Path, game: &Game) -> bool {
    let mut known = id_paths(root, game).into_iter().filter_map(|path| fs::read_to_string(path).ok());
    game.by_file().is_some_and(|by_file| known.any(|id| id != by_file.id.to_string()))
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
    let mut sequels =
        paths_behind(root, game).filter_map(|path| serde_json::from_slice::<Sequel>(&fs::read(path).ok()?).ok());
    let words = "This game leaves out some of what you have played by file, and its dice would fall afresh. \
                 To keep that play, hang up, and have whoever has the newest file invite from there.";
    sequels.any(|sequel| game.digest_of_steps(sequel.steps) != sequel.digest).then(|| words.to_owned())
}
