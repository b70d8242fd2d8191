//! Hosts and guests joined by queues of frames, with no socket and a clock of the test's own.

mod cheats;
mod door;
mod play;
mod proof;
mod storms;
mod table;

use rules::{Dice, Draft, Game, RuleSetName, Scenario, SideName};

fn skirmish(rules: RuleSetName) -> Draft {
    let mut draft = scenarios::scenario_from_str(include_str!("../skirmish.ron")).unwrap();
    draft.rules = rules;
    draft
}

fn game_of(draft: Draft) -> Game {
    Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1))
}

/// Under HCG, with Blue to move first.
fn blue_first() -> Draft {
    let mut draft = skirmish(RuleSetName::Hcg);
    draft.first = Some(SideName::new("Blue"));
    draft
}

fn text_of(game: &Game) -> String {
    scenarios::game_to_string(&game.to_saved()).unwrap()
}

fn from_text(text: &str) -> Game {
    let scenarios::Contents::Game(saved) = scenarios::from_bytes(text.as_bytes()).unwrap() else { panic!("no game") };
    Game::from_saved(*saved).unwrap()
}

fn log_of(game: &Game) -> String {
    game.log().iter().map(|line| format!("{line}\n")).collect()
}
