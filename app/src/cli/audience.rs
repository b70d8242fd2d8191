//! `--as`, which says whose secrets a command may show.

use super::{Failure, Outcome, fault_in, resumed};
use crate::battle::{audience_of, keeps_secrets};
use crate::by_file::KeptCopy;
use crate::platform::folders::Folders;
use rules::{Audience, Draft, Game, SavedGame, Side, SideName, Viewer};
use scenarios::Contents;
use std::path::Path;

/// A side's own name comes before the two words.
pub(super) fn named(name: &str, draft: &Draft) -> Outcome<Audience> {
    if let Some(&side) = draft.side_named(&SideName::new(name)).and_then(|side| Side::BOTH.get(side)) {
        return Ok(Audience::Side(side));
    }
    match name.to_lowercase().as_str() {
        "umpire" => Ok(Audience::Umpire),
        "both" => Ok(Audience::BothSides),
        _ => {
            let sides: Vec<&str> = draft.sides.iter().map(|side| side.name.as_str()).collect();
            Err(Failure::Usage(format!("--as: There is no side \"{name}\". The sides are {}.", sides.join(" and "))))
        }
    }
}

/// Whose eyes this computer has, while a game by file or a live one has secrets to keep from it.
pub(super) fn own_viewer(game: &Game) -> Option<Viewer> {
    if !keeps_secrets(game) {
        return None;
    }
    let settings = Folders::of_user().settings;
    KeptCopy::side_played(&settings, game).map(Viewer::Side).or_else(|| {
        let mut own = game.clone();
        crate::live::take_up(&settings, &mut own);
        Some(own.viewer_here())
    })
}

/// For a command that takes the whole of a file's scenario, which may be that of a game with a distant friend.
pub(super) fn check_whole(contents: &Contents, file: &Path) -> Outcome {
    match contents {
        Contents::Game(saved) if saved.is_played_apart() && contents.draft().has_secrets() => {
            check(Audience::Umpire, &resumed(file, SavedGame::clone(saved))?, file)
        }
        _ => Ok(()),
    }
}

/// Refuses an audience that would show the player or the watcher of such a game another's secrets.
pub(super) fn check(audience: Audience, game: &Game, file: &Path) -> Outcome {
    let Some(own) = own_viewer(game).filter(|&own| audience != Audience::BothSides && audience != audience_of(own))
    else {
        return Ok(());
    };
    let Viewer::Side(own) = own else {
        return Err(fault_in(file, "You watch this live game, and see only what both sides know until it is over."));
    };
    let (own, kind) = (&game.scenario()[own].name, if game.live().is_some() { "live game" } else { "game by file" });
    Err(fault_in(file, format!("You play {own} in this {kind}, and see only what that side knows until it is over.")))
}
