//! `linstock play` on a game by file: it keeps to this computer's seat, as the window does.

use super::computers::Computers;
use crate::by_file::{KeptCopy, Reopening};
use crate::cli::{Console, Outcome, fault_in};
use crate::platform::folders::Folders;
use rules::{Game, Stage};
use scenarios::Target;
use std::path::Path;

/// Makes a live game one by file, from the last act that this computer has of it.
pub(super) fn go_on_from_live(path: &Path, game: &mut Game, console: &mut Console<'_>) -> Outcome {
    let settings = Folders::of_user().settings;
    crate::live::take_up(&settings, game);
    let own = game.live().and_then(|live| live.own_side());
    KeptCopy::begin(&settings, game, own.ok_or(fault_in(path, "You watch this live game, and have no seat in it."))?)?;
    let words = "This live game now goes on by file. To play it live, use `linstock host`.";
    for words in [words.to_owned()].into_iter().chain(crate::live::warning_of_second_sequel(&settings, game)) {
        console.complain(format_args!("warning: {}: {words}", path.display()));
    }
    Ok(())
}

/// Takes the seat, and warns of all that the window would tell the receiver.
pub(super) fn receive(
    path: &Path,
    game: &mut Game,
    computers: &Computers,
    reopening: Reopening,
    console: &mut Console<'_>,
) -> Outcome<KeptCopy> {
    let settings = Folders::of_user().settings;
    let side = KeptCopy::side_played(&settings, game).ok_or(fault_in(path, "This game is not played by file."))?;
    if computers.plays(side.enemy()) {
        let friend = &game.scenario()[side.enemy()].name;
        return Err(fault_in(path, format!("Your friend plays {friend} in this game by file, so --computer cannot.")));
    }
    let (kept, arrival) = KeptCopy::open(&settings, game.clone(), side, None, reopening)?;
    let offer = match arrival.passed_over {
        Some(_) => " Give --start-over to play from the file: the same dice will fall, and your friend is told.",
        None => "",
    };
    let findings = arrival.findings.into_iter().map(|finding| finding.words);
    for words in arrival.notice.map(|notice| notice + offer).into_iter().chain(findings).chain(arrival.remarks) {
        console.complain(format_args!("warning: {}: {words}", path.display()));
    }
    *game = arrival.game;
    Ok(kept)
}

/// Writes the file to send if the holder can do no more, and else his own copy.
pub(super) fn save(kept: &mut KeptCopy, game: &mut Game, target: &Target, console: &mut Console<'_>) -> Outcome {
    let is_due = matches!(game.stage(), Some(Stage::ToSend | Stage::Sent));
    let Some(holder) = game.by_file().map(|by_file| by_file.holder).filter(|_| is_due) else {
        return super::save(game, target);
    };
    kept.send(game, game.stance(holder), "", |theirs| super::save(&theirs, target))?;
    let friend = &game.scenario()[holder.enemy()].name;
    console.complain(format_args!("{}: Send this file to {friend}.", target.path().display()));
    Ok(())
}
