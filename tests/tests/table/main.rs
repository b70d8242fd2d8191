//! Replay, play by file, real dice, the umpire and the guided game, by clicks.

mod by_file;
mod guide;
mod real_dice;
mod replay;
mod umpire;

use linstock_tests::Window;
use rules::{Dice, Game, Piece, RuleSetName, Scenario, UnitView};
use std::path::{Path, PathBuf};

/// Two battalions a side, two hexes apart. Blue is first.
const DUEL: &str = r#"Scenario(format: 1, title: "Duel", turns: 3, first: "Blue", board: (columns: 7, rows: 9), sides: [
    (name: "Blue", edges: [South], break_at: 2, commanders: [(id: "kempt", name: "Kempt", at: "D8")],
     units: [(id: "28th", kind: Infantry, at: "C6", commander: "kempt"), (id: "42nd", kind: Infantry, at: "E6", commander: "kempt")]),
    (name: "Red", edges: [North], break_at: 2, commanders: [(id: "foy", name: "Foy", at: "D1")],
     units: [(id: "54e", kind: Infantry, at: "C4", commander: "foy"), (id: "8e", kind: Infantry, at: "E4", commander: "foy")]),
])"#;

fn duel(rules: RuleSetName) -> Game {
    let mut draft = scenarios::scenario_from_str(DUEL).unwrap();
    draft.rules = rules;
    Game::new(Scenario::new(draft).unwrap(), Dice::seeded(5))
}

fn after(mut game: Game, lines: &[&str]) -> Game {
    lines.iter().for_each(|line| game.command(line).unwrap());
    game
}

fn open(window: &mut Window, path: &Path) {
    window.app_mut().open(path);
    window.settle();
}

fn save(window: &Window, name: &str, game: &Game) -> PathBuf {
    let path = window.folder().join(name);
    scenarios::save_game(&path, &game.to_saved()).unwrap();
    path
}

fn load(path: &Path) -> Game {
    let scenarios::Contents::Game(saved) = scenarios::open(path).unwrap().contents else { panic!("it is no game") };
    Game::from_saved(*saved).unwrap()
}

fn window_on(game: &Game) -> Window {
    let mut window = Window::new();
    let path = save(&window, "game.ron", game);
    open(&mut window, &path);
    window
}

fn unit(window: &Window, id: &str) -> UnitView {
    let Some(Piece::Unit(unit)) = window.game().scenario().piece(id) else { panic!("{id} is no unit") };
    window.game().view().units[unit]
}

fn place(window: &Window, id: &str) -> Option<String> {
    unit(window, id).at.map(|hex| hex.to_string())
}

fn last_order(window: &Window) -> &str {
    window.game().order_of(window.game().entry_count() - 1).unwrap_or_default()
}
