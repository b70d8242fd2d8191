//! A small program such as a user might write. It uses only what the crates' documentation shows.

use rules::{Answer, Computer, Detail, Dice, Game, Level, Order, Scenario, Simulation, Stance, Trial, Waiting};
use scenarios::Contents;
use std::error::Error;
use std::sync::atomic::AtomicBool;

const DUEL: &str = r#"Scenario(format: 1, title: "Duel", first: "Blue", turns: 4, sides: [
    (name: "Blue", edges: [North], units: [(id: "28th", kind: Infantry, at: "G4")]),
    (name: "Red", edges: [South], units: [(id: "54th", kind: Infantry, at: "G6")]),
])"#;

#[test]
fn a_users_program_plays_saves_reopens_and_finishes_a_game() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (scenario_file, game_file) = (folder.path().join("duel.ron"), folder.path().join("game.ron"));
    scenarios::save_scenario(&scenario_file, &scenarios::scenario_from_str(DUEL)?)?;

    let draft = scenarios::open(&scenario_file)?.contents.into_draft();
    let scenario = Scenario::new(draft).map_err(|faults| faults[0].to_string())?;
    let red = scenario.side("Red").ok_or("no such side")?;
    let mut game = Game::new(scenario, Dice::seeded(7));

    // At two hexes a musket needs Blue, which is three faces of six.
    let volley = Order::parse("fire 28th 54th", game.scenario())?;
    let odds = game.situation().odds(&volley, Detail::Full)?;
    let to_hit: f64 = odds.outcomes.iter().filter(|outcome| !outcome.units.is_empty()).map(|hit| hit.chance).sum();
    assert!(odds.exact && (to_hit - 0.5).abs() < 1e-9);

    let refusal = game.command("move 28th A1").unwrap_err();
    assert_eq!(refusal.rule, Some(rules::Rule::H4));
    game.set_stance(red, Stance::Ask);
    game.command("move 28th G5")?;
    assert!(matches!(game.waiting(), Waiting::Answer(question) if question.side == red));
    scenarios::save_game(&game_file, &game.to_saved())?;

    let Contents::Game(saved) = scenarios::open(&game_file)?.contents else { return Err("not a game".into()) };
    let mut game = Game::from_saved(*saved)?;
    while let Waiting::Answer(_) = game.waiting() {
        game.answer(Answer::No)?;
    }
    assert_eq!(game.view().units[0].at, Some("G5".parse()?));

    let mut computer = Computer::new(Level::Quick, 1);
    while let Some(advice) = game.decision().and_then(|next| computer.decide(&next, &AtomicBool::new(false))) {
        game.act(&advice.action)?;
    }
    assert!(game.view().outcome.is_some());
    game.verify()?;

    let trial = Trial::new(10, 1, [Level::Quick, Level::Random]);
    let report = Simulation::new(game.scenario().clone(), trial).run(|_| ());
    assert_eq!(report.wins[0] + report.wins[1] + report.draws, 10);
    Ok(())
}
