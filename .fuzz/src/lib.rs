//! What the fuzz targets share. A target passes unless it panics, hangs or runs out of memory.

mod edits;

pub use edits::edit;

use rules::{Computer, Draft, Game, Level, Side, Waiting};
use scenarios::{Contents, FileError, ImportedMap, Roster, Unlisted};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

/// A small battle with every kind of unit, at close quarters.
pub const SKIRMISH: &str = include_str!("../seeds/skirmish.ron");

/// Runs a reader on a file of these bytes. A refusal must name the file.
pub fn read<T>(bytes: &[u8], reader: impl Fn(&Path) -> Result<T, FileError>) -> Option<T> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    reader(file.path()).inspect_err(|error| assert!(error.to_string().contains(file.path().to_str().unwrap()))).ok()
}

/// Whatever has been read can be checked, saved and read again, and nothing changes.
pub fn check_draft(draft: &Draft) {
    draft.problems();
    let text = scenarios::scenario_to_string(draft).unwrap();
    assert_eq!(&scenarios::scenario_from_str(&text).unwrap(), draft);
}

/// Reads the map of this name from `files`, so that no path in the input reaches the disk.
pub fn check_map(name: &str, files: &dyn Fn(&Path, u64) -> Result<Vec<u8>, FileError>) {
    match ImportedMap::read_among(Path::new(name), files) {
        Ok(map) => {
            map.warnings();
            check_draft(&map.draft());
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Reads an army list or a workbook, into a new scenario and into one that has armies.
pub fn import_roster(bytes: &[u8]) {
    static SCENARIO: LazyLock<Draft> = LazyLock::new(|| scenarios::scenario_from_str(SKIRMISH).unwrap());
    let Some(roster) = read(bytes, Roster::read) else { return };
    for (into, unlisted) in [(None, Unlisted::Remove), (Some(&*SCENARIO), Unlisted::Keep)] {
        match roster.muster(into, unlisted).1 {
            Ok(mustered) => check_draft(&mustered.draft),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}

pub fn saved_and_opened(game: &Game) -> Game {
    let text = scenarios::game_to_string(&game.to_saved()).unwrap();
    let Contents::Game(saved) = scenarios::from_bytes(text.as_bytes()).unwrap() else { panic!("it is no game") };
    Game::from_saved(*saved).unwrap()
}

/// Asks what the window asks, and lets the computer give a few orders.
pub fn play_on(game: &mut Game, orders: usize) {
    Side::BOTH.into_iter().for_each(|side| game.set_real_dice(side, false));
    let situation = game.situation();
    for unit in game.scenario().units().take(12) {
        situation.allowance(unit);
        situation.warnings(game.scenario().side_of(unit));
    }
    let mut computer = Computer::new(Level::Quick, 1);
    for _ in 0..orders {
        (game.view(), game.prompt());
        let Some(decision) = game.decision() else { return assert!(game.is_over()) };
        game.act(&computer.decide(&decision, &AtomicBool::new(false)).unwrap().action).unwrap();
    }
}
