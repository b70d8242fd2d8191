//! The ways in which a game ends, and its result.

use crate::*;
use rules::{Ending, Waiting};

const TERMS: &str = r#"turns: 1, objectives: [(at: "G5", points: 3)], board: (labels: {"G5": "The Mill"}),"#;
const FOOT: &str = r#"units: [(id: "a", kind: Infantry, at: "G5")]"#;

fn outcome(window: &Window) -> (Option<Side>, Ending) {
    let Waiting::Over(outcome) = window.game().waiting() else { panic!("the game goes on") };
    (outcome.winner, outcome.ending)
}

#[test]
fn the_last_turn_brings_the_result_with_its_parts() {
    let mut window = battle(TERMS, FOOT, FAR_OFF);
    window.click("End orders");
    window.click("End orders");
    assert_eq!(outcome(&window), (Some(Side::First), Ending::LastTurn));
    assert_shows(&window, &["Victory for Blue", "Blue 3, Red 0", "The Mill (G5)", "Enemy units lost or routed"]);
    window.click("See the field");
    assert!(!window.has("Play again"));
    window.click("Result");
    assert!(window.has("Play again"));
    window.key(egui::Key::Escape);
    assert!(!window.has("Play again"));
}

#[test]
fn a_side_concedes() {
    let mut window = battle(TERMS, FOOT, FAR_OFF);
    window.menu("Game", "Concede for Blue…");
    window.click("Concede");
    assert_eq!(outcome(&window), (Some(Side::Second), Ending::Conceded));
    assert_shows(&window, &["Victory for Red", "conceded by Blue"]);
}

#[test]
fn the_players_call_the_game() {
    let mut window = battle("", FOOT, FAR_OFF);
    window.menu("Game", "Call the game…");
    window.click("Call it");
    assert_eq!(outcome(&window), (None, Ending::Called));
    assert!(window.has("The game is a draw"));
}
