//! The computer players behave as a wargamer would, and the simulation counts truly.

use super::battles::random_battle;
use super::{game, play, unit};
use linstock_scenarios::{BattleRecipe, FieldRecipe, built_in};
use rules::{
    Action, Computer, Dice, Formation, Game, Level, Order, Report, RuleSetName, Scenario, Side, Simulation, Stance,
    Status, Trial, Waiting,
};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Plays the activation that is awaited, and returns its orders as lines.
fn activation(game: &mut Game, level: Level, seed: u64) -> Vec<String> {
    let (mut computer, mut lines) = (Computer::new(level, seed), Vec::new());
    while let Some(decision) = game.decision() {
        let advice = computer.decide(&decision, &GO_ON).unwrap();
        assert!(advice.reason(game.scenario()).ends_with('.'));
        game.act(&advice.action).unwrap();
        match advice.action {
            Action::Order(Order::End) => break,
            Action::Order(order) => lines.push(order.to_line(game.scenario())),
            _ => {}
        }
    }
    lines
}

fn units(list: &str) -> String {
    format!("units: [{list}]")
}

fn crossroads() -> Arc<Scenario> {
    Arc::new(Scenario::new(built_in("crossroads").unwrap().draft()).unwrap())
}

#[test]
fn infantry_form_square_when_cavalry_can_charge() {
    let foot = units(r#"(id: "foot", kind: Infantry, at: "G4")"#);
    let horse = units(r#"(id: "horse", kind: HeavyCavalry, at: "G7"), (id: "more", kind: HeavyCavalry, at: "J4")"#);
    for seed in 0..5 {
        let mut game = game("options: (panic: true),", &foot, &horse, Dice::seeded(seed));
        activation(&mut game, Level::Quick, seed);
        assert_eq!(unit(&game, "foot").formation, Formation::Square);
    }
}

#[test]
fn cavalry_charge_a_flank_and_leave_a_square_alone() {
    let horse = units(r#"(id: "horse", kind: HeavyCavalry, at: "G4")"#);
    let orders =
        |foot: &str| activation(&mut game("", &horse, &units(foot), Dice::seeded(1)), Level::Quick, 1).join("; ");
    assert!(orders(r#"(id: "foot", kind: Infantry, at: "G7", facing: S)"#).contains("charge horse foot"));
    assert!(!orders(r#"(id: "foot", kind: Infantry, at: "G7", formation: Square)"#).contains("charge"));
}

#[test]
fn fire_goes_to_the_unit_that_it_can_rout() {
    let red = units(r#"(id: "fresh", kind: Infantry, at: "F5"), (id: "worn", kind: Infantry, at: "H5", red: 2)"#);
    let mut game = game("", &units(r#"(id: "foot", kind: Infantry, at: "G5")"#), &red, Dice::seeded(1));
    let advice = Computer::new(Level::Quick, 1).decide(&game.decision().unwrap(), &GO_ON).unwrap();
    assert_eq!(advice.reason(game.scenario()), "One more hit routs worn.");
    assert_eq!(activation(&mut game, Level::Quick, 1)[0], "fire foot worn");
}

#[test]
fn a_commander_rides_to_rally_a_router_on_the_table_or_off_it() {
    // From G9 it is still on the table after two rout moves. From G5 it leaves in the second, and is saved a turn later.
    for (at, turns) in [("G9", 1), ("G5", 2)] {
        let blue = format!(
            r#"commanders: [(id: "chief", at: "K6")], break_at: 2,
               units: [(id: "foot", kind: Infantry, at: "{at}"), (id: "other", kind: Infantry, at: "M1")]"#
        );
        let mut game = game("", &blue, &units(r#"(id: "far", kind: Infantry, at: "A11")"#), Dice::seeded(1));
        play(&mut game, "umpire hits foot 3");
        for _ in 0..=turns {
            assert_ne!(unit(&game, "foot").status, Status::Ready);
            activation(&mut game, Level::Quick, 1);
            play(&mut game, "end");
        }
        assert_eq!(unit(&game, "foot").status, Status::Ready, "from {at}");
    }
}

#[test]
fn rockets_are_not_fired_over_friends() {
    let troop = r#"(id: "troop", kind: HorseArtillery, weapon: Unarmed, traits: [Rockets], at: "G2")"#;
    let red = units(r#"(id: "foe", kind: Infantry, at: "G8")"#);
    let first_order = |blue: &str| {
        let mut game = game("options: (rockets: Walking),", &units(blue), &red, Dice::seeded(1));
        activation(&mut game, Level::Quick, 1).into_iter().next().unwrap_or_default()
    };
    assert_eq!(first_order(troop), "rocket troop G8 legs 2");
    assert!(!first_order(&format!(r#"{troop}, (id: "friend", kind: Infantry, at: "G4")"#)).contains("rocket"));
}

#[test]
fn ranges_through_smoke_are_misjudged_both_ways() {
    let (blue, red) = (r#"(id: "guns", kind: FootArtillery, at: "G1")"#, r#"(id: "foe", kind: Infantry, at: "G11")"#);
    let guess = |seed: u64| {
        let mut game =
            game("options: (case_shot: true), board: (hex_inches: 3),", &units(blue), &units(red), Dice::real());
        // A dud.
        play(&mut game, "case guns foe; roll 10; roll 1; end; end");
        match Computer::new(Level::Quick, seed).decide(&game.decision()?, &GO_ON)?.action {
            Action::Order(Order::Case { range, .. }) => range,
            _ => None,
        }
    };
    let guesses: Vec<u32> = (0..30).filter_map(guess).collect();
    assert!(guesses.iter().any(|&inches| inches < 30) && guesses.iter().any(|&inches| inches > 30), "{guesses:?}");
    assert!(guesses.iter().all(|inches| (22..=38).contains(inches)), "{guesses:?}");
}

#[test]
fn an_empty_objective_is_taken_on_the_last_turn() {
    let terms = r#"turns: 1, objectives: [(at: "E5", points: 2, held_by: "Red")],"#;
    let (blue, red) = (r#"(id: "horse", kind: LightCavalry, at: "E2")"#, r#"(id: "foe", kind: Infantry, at: "H6")"#);
    for level in [Level::Quick, Level::Strong] {
        let mut game = game(terms, &units(blue), &units(red), Dice::seeded(1));
        activation(&mut game, level, 1);
        assert_eq!(game.view().objectives, [Some(Side::First)], "{level}");
    }
}

#[test]
fn the_dice_to_come_change_no_decision() {
    let blue = units(r#"(id: "foot", kind: Infantry, at: "G5"), (id: "horse", kind: LightCavalry, at: "E4")"#);
    let red = units(r#"(id: "foe", kind: Infantry, at: "G7")"#);
    let advice = |seed| {
        let game = game("turns: 1,", &blue, &red, Dice::seeded(seed));
        Computer::new(Level::Strong, 9).decide(&game.decision().unwrap(), &GO_ON)
    };
    assert_eq!(advice(1), advice(2));
}

#[test]
fn a_cancelled_search_gives_no_order() {
    let decision = Game::new(crossroads(), Dice::seeded(1)).decision().unwrap();
    assert_eq!(Computer::new(Level::Strong, 1).decide(&decision, &AtomicBool::new(true)), None);
}

#[test]
fn games_are_legal_to_their_end_under_any_options_and_house_rules() {
    for seed in 0..300 {
        let rules = RuleSetName::ALL[seed as usize % RuleSetName::ALL.len()];
        let mut game = Game::new(random_battle(seed, rules), Dice::seeded(seed));
        game.set_stance(Side::First, Stance::ALL[seed as usize % 3]);
        let mut computers = [Level::Quick, Level::ALL[seed as usize / 2 % 3]].map(|level| Computer::new(level, seed));
        for _ in 0..5000 {
            let Some(decision) = game.decision() else { break };
            let advice = computers[decision.side()].decide(&decision, &GO_ON).unwrap();
            game.act(&advice.action).unwrap_or_else(|refusal| panic!("seed {seed}: {advice:?}: {refusal}"));
        }
        assert!(game.is_over(), "seed {seed}");
    }
}

/// A yardstick that never moves: each unit fires at the nearest enemy that it can, and then the side ends its orders.
fn sentry(game: &Game, side: Side) -> Order {
    let situation = game.situation();
    let view = situation.view();
    for unit in game.scenario().units_of(side) {
        let Some(from) = view.units[unit].at else { continue };
        let targets =
            game.scenario().units_of(side.enemy()).filter_map(|target| Some((target, view.units[target].at?)));
        let in_range = targets.filter(|&(target, _)| situation.check(&Order::Fire { unit, target }).is_ok());
        if let Some((target, _)) = in_range.min_by_key(|(_, at)| at.distance(from)) {
            return Order::Fire { unit, target };
        }
    }
    Order::End
}

/// 1 for a win by `quick`, and a half for a draw.
fn score_against_a_sentry(scenario: &Arc<Scenario>, quick: Side, seed: u64) -> f64 {
    let mut game = Game::new(scenario.clone(), Dice::seeded(seed));
    let mut computer = Computer::new(Level::Quick, seed);
    while let Some(decision) = game.decision() {
        let action = if decision.side() == quick {
            computer.decide(&decision, &GO_ON).unwrap().action
        } else {
            Action::Order(sentry(&game, decision.side()))
        };
        game.act(&action).unwrap();
    }
    game.view().outcome.unwrap().winner.map_or(0.5, |winner| f64::from(winner == quick))
}

#[test]
fn quick_beats_random_and_a_sentry_from_both_sides() {
    let mut field = FieldRecipe::new(77, 13, 11);
    field.mirrored = true;
    let scenario = Arc::new(Scenario::new(BattleRecipe::new(field, 8).draft()).unwrap());
    for (side, players) in [(Side::First, [Level::Quick, Level::Random]), (Side::Second, [Level::Random, Level::Quick])]
    {
        let score = Simulation::new(scenario.clone(), Trial::new(20, 1, players)).run(drop).score(side).value;
        assert!(score >= 0.95, "{players:?}: {score}");
        let score = (0..20).map(|seed| score_against_a_sentry(&scenario, side, seed)).sum::<f64>() / 20.0;
        assert!(score >= 0.8, "{side:?} against a sentry: {score}");
    }
}

fn report(games: u32, seed: u64, threads: usize) -> Report {
    let mut trial = Trial::new(games, seed, [Level::Quick; 2]);
    trial.threads = threads;
    Simulation::new(crossroads(), trial).run(drop)
}

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_threads() {
    assert_eq!(report(12, 5, 1), report(12, 5, 3));
    assert_ne!(report(12, 5, 1), report(12, 6, 1));
}

#[test]
fn a_report_agrees_with_its_games_played_again() {
    let simulation = Simulation::new(crossroads(), Trial::new(6, 3, [Level::Quick; 2]));
    let report = simulation.run(drop);
    let games: Vec<Game> = (0..6).map(|number| simulation.replay(number, &GO_ON).unwrap()).collect();
    for (game, result) in games.iter().zip(&report.games) {
        assert_eq!(game.waiting(), Waiting::Over(result.outcome));
        assert_eq!((game.view().turn, game.view().score), (result.turns, result.score));
    }
    let count = |holds: &dyn Fn(&Game) -> bool| games.iter().filter(|game| holds(game)).count() as u32;
    for unit in simulation.scenario().units() {
        assert_eq!(report.units[unit].removed, count(&|game| game.view().units[unit].status == Status::Removed));
    }
    for (objective, by_turn) in report.objectives.iter().enumerate() {
        let held = Side::BOTH.map(|side| count(&|game| game.view().objectives[objective] == Some(side)));
        assert_eq!(by_turn.last(), Some(&held));
    }
    let dealt: u64 = report.units.iter().map(|unit| unit.dealt).sum();
    assert!(dealt > 0);
    assert_eq!([report.units.iter().map(|unit| unit.taken).sum::<u64>(), report.heat.iter().sum()], [dealt; 2]);
}

#[test]
fn a_cancelled_run_keeps_the_games_that_it_finished() {
    let mut trial = Trial::new(1000, 5, [Level::Quick; 2]);
    trial.threads = 1;
    let simulation = Simulation::new(crossroads(), trial);
    let partial = simulation.run(|played| {
        if played == 3 {
            simulation.cancel();
        }
    });
    assert_eq!(partial, report(3, 5, 1));
}
