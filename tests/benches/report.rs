//! The size of the battle report of games of the most turns, and the time to export it. A folder that is given after
//! `--` keeps the games and their reports.

use hexmap::{Hex, Terrain};
use linstock_tests::linstock;
use rules::{Computer, Dice, Draft, Game, Id, Kind, Level, MAX_PIECES, MAX_TURNS, Scenario, UnitDraft};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let folder = kept.map_or(scratch.path().to_owned(), PathBuf::from);
    for (name, play) in [("farm", long_fight as fn() -> Game), ("largest", largest)] {
        let [saved, report] = ["ron", "html"].map(|ending| folder.join(name).with_extension(ending));
        let game = play();
        let (turns, orders) = (game.view().turn, game.entry_count());
        scenarios::save_game(&saved, &game.to_saved()).unwrap();
        drop(game);
        let began = Instant::now();
        linstock!("export", saved, report).succeeds();
        let megabytes = report.metadata().unwrap().len() as f64 / 1e6;
        println!("{name}: {turns} turns, {orders} orders: {megabytes:.2} MB in {:.1?}", began.elapsed());
    }
}

/// La Haye Sainte, played at random by armies that are hard to rout and never break.
fn long_fight() -> Game {
    let mut draft = scenarios::built_in("la-haye-sainte").unwrap().draft();
    draft.turns = MAX_TURNS;
    for side in &mut draft.sides {
        side.break_at = Some(MAX_PIECES as u32);
        side.units.iter_mut().for_each(|unit| unit.hits_to_rout = Some(rules::MAX_HITS_TO_ROUT));
    }
    let (mut game, mut player) =
        (Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1)), Computer::new(Level::Random, 1));
    while let Some(decision) = game.decision() {
        game.act(&player.decide(&decision, &AtomicBool::new(false)).unwrap().action).unwrap();
    }
    game
}

/// The largest board with the most pieces spread all over it, of which a fifth move in each turn.
fn largest() -> Game {
    let mut draft = Draft::default();
    (draft.turns, draft.board.columns, draft.board.rows) = (MAX_TURNS, 200, 200);
    for index in 0..40_000 {
        let kind = [Terrain::Field, Terrain::Orchard, Terrain::Open][index as usize * index as usize % 7 % 3];
        draft.board.terrain.insert(Hex::new(index % 200, index / 200), kind);
    }
    for index in 0..MAX_PIECES as i32 {
        let at = Hex::new(index % 100 * 2, index / 100 * 10 + index * index % 7);
        let mut unit = UnitDraft::new(Id::new(format!("u{index}")), Kind::Infantry, at);
        unit.name = Some(format!("{index}th Regiment of Foot"));
        draft.sides[usize::from(index >= 1_000)].units.push(unit);
    }
    let mut game = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1));
    let scenario = game.scenario().clone();
    while let Some(side) = game.waiting().acting() {
        let view = game.view();
        for unit in scenario.units_of(side).skip(view.turn as usize % 5).step_by(5) {
            let (home, at) = (scenario[unit].at, view.units[unit].at.unwrap());
            let to = if at == home { Hex::new(home.column(), home.row() + 1) } else { home };
            game.command(&format!("move u{} {to}", unit.index())).unwrap();
        }
        game.command("end").unwrap();
    }
    game
}
