//! Properties of whole games, and the rules that the cases do not reach.

mod balance;
mod battles;
mod black_powder;
mod by_file;
mod computer;
mod drill;
mod generalship;
mod ground;
mod hidden;
mod log;
mod measuring;
mod numbered;
mod odds;
mod player;
mod playing_to_terms;
mod random_play;
mod random_terms;
mod record;
mod rulings;
mod seats;
mod terms;

use rules::{Dice, Game, Scenario, UnitView};

/// A game in which Blue (North) is first. `terms` are further fields of the scenario; `blue` and `red` of the sides.
fn game(terms: &str, blue: &str, red: &str, dice: Dice) -> Game {
    let sides = format!(r#"(name: "Blue", edges: [North], {blue}), (name: "Red", edges: [South], {red})"#);
    let text = format!(r#"Scenario(format: 1, title: "Test", first: "Blue", {terms} sides: [{sides}])"#);
    let draft = linstock_scenarios::scenario_from_str(&text).unwrap_or_else(|error| panic!("{error}"));
    Game::new(Scenario::new(draft).unwrap(), dice)
}

/// Gives lines, separated by semicolons, that must all be accepted.
#[track_caller]
fn play(game: &mut Game, lines: &str) {
    for line in lines.split(';') {
        game.command(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
    }
}

fn unit(game: &Game, id: &str) -> UnitView {
    let Some(rules::Piece::Unit(unit)) = game.scenario().piece(id) else { panic!("no unit {id}") };
    game.view().units[unit]
}

fn saved_text(game: &Game) -> String {
    ron::to_string(&game.to_saved()).unwrap()
}

fn reloaded(game: &Game) -> Game {
    Game::from_saved(ron::from_str(&saved_text(game)).unwrap()).unwrap()
}
