//! The computer's plan and drill, seen in whole games.

use super::{game, play, unit};
use linstock_scenarios::{BattleRecipe, FieldRecipe};
use rules::{
    Action, BrigadePlan, Computer, Dice, Duty, Formation, Game, Level, Order, RuleSetName, Scenario, Side, Simulation,
    Status, Trial,
};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

static GO_ON: AtomicBool = AtomicBool::new(false);
pub const BLUE: Side = Side::First;
pub const POWDER: &str = "rules: BlackPowder,";
const FAR_OFF: &str = r#"units: [(id: "x", kind: Infantry, at: "M11")]"#;

/// Each of `kind`, at these hexes.
pub fn troops(prefix: &str, kind: &str, hexes: &str) -> String {
    let unit = |(number, at): (usize, &str)| format!(r#"(id: "{prefix}{number}", kind: {kind}, at: "{at}"),"#);
    hexes.split(' ').enumerate().map(unit).collect()
}

/// `quick` plays Blue, and Red stands still, until the game is over or `stops`.
pub fn play_blue(game: &mut Game, seed: u64, mut stops: impl FnMut(&Game) -> bool) {
    let mut computer = Computer::new(Level::Quick, seed);
    while let Some(decision) = game.decision().filter(|_| !stops(game)) {
        let action = if decision.side() == BLUE {
            computer.decide(&decision, &GO_ON).unwrap().action
        } else {
            Action::Order(Order::End)
        };
        game.act(&action).unwrap();
    }
}

fn first_plans(game: &Game) -> Arc<[BrigadePlan]> {
    Computer::new(Level::Quick, 1).decide(&game.decision().unwrap(), &GO_ON).unwrap().plans
}

pub fn places(game: &Game, side: Side) -> Vec<hexmap::Hex> {
    let view = game.view();
    game.scenario()
        .units_of(side)
        .filter(|&unit| view.units[unit].status == Status::Ready)
        .filter_map(|unit| view.units[unit].at)
        .collect()
}

#[test]
fn a_column_on_a_road_deploys_six_hexes_wide_before_it_closes() {
    let road: Vec<String> = (1..=19).map(|row| format!("H{row}")).collect();
    let terms = format!(
        r#"turns: 18, board: (columns: 15, rows: 19, roads: [{road:?}]), objectives: [(at: "H18", points: 6, held_by: "Red")],"#
    );
    let blue = troops("b", "Infantry, formation: Column", "H1 G1 H2 G2 H3 G3 H4 G4 H5 G5");
    let red = troops("r", "Infantry", "E16 F15 G16 H15 I16 J15 K16");
    for (rules, seed) in [("", 0), ("", 1), ("", 2), (POWDER, 0), (POWDER, 1)] {
        let mut game = game(
            &format!("{rules} {terms}"),
            &format!("units: [{blue}]"),
            &format!("units: [{red}]"),
            Dice::seeded(seed),
        );
        let has_closed = |game: &Game| {
            let enemies = places(game, Side::Second);
            places(game, BLUE).iter().filter(|at| enemies.iter().any(|enemy| enemy.distance(**at) <= 3)).count() >= 3
        };
        play_blue(&mut game, seed, has_closed);
        let columns: BTreeSet<i32> = places(&game, BLUE).iter().map(|at| at.column()).collect();
        assert!(has_closed(&game) && columns.len() >= 6, "{rules} {columns:?}");
    }
}

#[test]
fn it_clears_the_hex_where_its_troops_arrive() {
    for rules in ["", POWDER] {
        let terms = format!(r#"{rules} turns: 8, objectives: [(at: "C1", held_by: "Blue")],"#);
        let late = troops("late", "Infantry, arrives: 2", "C1 C1");
        let mut game = game(
            &terms,
            &format!(r#"units: [(id: "guns", kind: FootArtillery, at: "C1"), {late}]"#),
            FAR_OFF,
            Dice::seeded(1),
        );
        play_blue(&mut game, 1, |_| false);
        assert!(["late0", "late1"].iter().all(|id| unit(&game, id).status != Status::NotArrived), "{rules}");
    }
}

#[test]
fn two_regiments_with_nothing_to_take_still_fight() {
    let [blue, red] =
        [("a", "C1"), ("x", "K11")].map(|(id, at)| format!("units: [{}]", troops(id, "HeavyCavalry", at)));
    let scenario = game("turns: 20,", &blue, &red, Dice::seeded(1)).scenario().clone();
    let report = Simulation::new(scenario, Trial::new(20, 1, [Level::Quick; 2])).run(drop);
    assert!(report.draws < 10 && report.units.iter().all(|unit| unit.taken > 0), "{report:?}");
}

#[test]
fn under_black_powder_it_finds_its_way_by_the_ground_that_it_can_cross() {
    let boards = [
        (r#""B3", "B4", "C5", "D5", "E6", "F5", "G5", "H4", "H3""#, "E9", "Infantry", ""),
        (r#""E3", "F3", "F4", "E5", "D4", "D3""#, "E9", "Infantry", r#"setup_zone: ["E2", "E4"],"#),
        (r#""C7""#, "C7", "LightInfantry", ""),
    ];
    for (woods, goal, kind, zone) in boards {
        let terms = format!(
            r#"{POWDER} turns: 20, board: (terrain: {{Woods: [{woods}]}}), objectives: [(at: "{goal}", points: 4, held_by: "Red")],"#
        );
        let blue = format!(r#"{zone} commanders: [(id: "chief", at: "E1")], units: [{}]"#, troops("a", kind, "E2"));
        let mut game = game(&terms, &blue, FAR_OFF, Dice::seeded(1));
        play_blue(&mut game, 1, |game| game.view().objectives == [Some(BLUE)]);
        assert_eq!(game.view().objectives, [Some(BLUE)], "{woods}");
    }
}

#[test]
fn a_square_stands_while_horse_are_near() {
    let red = format!("units: [{}]", troops("h", "HeavyCavalry", "G7 J4"));
    let terms = r#"turns: 8, objectives: [(at: "G10", points: 5)], options: (panic: true),"#;
    let mut game =
        game(terms, r#"units: [(id: "a", kind: Infantry, formation: Square, at: "G4")]"#, &red, Dice::seeded(1));
    play_blue(&mut game, 1, |game| game.view().turn > 2);
    assert_eq!(unit(&game, "a").formation, Formation::Square);
}

#[test]
fn defenders_take_the_crest_and_stay_on_it() {
    let terms = r#"turns: 8, board: (heights: {1: ["E4", "F4", "G4", "H4", "I4"]}), objectives: [(at: "G4", points: 5, held_by: "Blue")],"#;
    let [blue, red] =
        [("b", "F2 G2 H2"), ("r", "F11 G11 H11")].map(|(id, at)| format!("units: [{}]", troops(id, "Infantry", at)));
    let mut game = game(terms, &blue, &red, Dice::seeded(1));
    play_blue(&mut game, 1, |game| game.view().turn > 5);
    assert!(places(&game, BLUE).iter().all(|&at| game.view().board.cell(at).height == 1), "{:?}", places(&game, BLUE));
}

#[test]
fn a_plan_has_an_attack_a_screen_and_a_reserve() {
    let terms = r#"turns: 20, objectives: [(at: "G10", points: 5, held_by: "Red")],"#;
    let leaders = r#"commanders: [(id: "van", at: "G3"), (id: "rear", at: "G1"), (id: "horse", at: "K3")]"#;
    let van = troops("v", r#"Infantry, commander: "van""#, "D4 E4 F4 G4 H4 I4");
    let rear = troops("s", r#"Infantry, commander: "rear""#, "F1 H1");
    let horse = troops("h", r#"LightCavalry, commander: "horse""#, "K3 L3");
    let red = format!("units: [{}]", troops("r", "Infantry", "D9 E9 F9 G9 H9 I9 J9 G10"));
    let plans = first_plans(&game(terms, &format!("{leaders}, units: [{van} {rear} {horse}]"), &red, Dice::seeded(1)));
    assert_eq!(plans.iter().map(|plan| plan.duty).collect::<Vec<_>>(), [Duty::Attack, Duty::Reserve, Duty::Screen]);
    assert!(plans[0].words.contains("attacks G10, worth 5, to be there by turn"), "{}", plans[0].words);
}

#[test]
fn a_designers_posture_and_goal_are_obeyed() {
    for rules in ["", POWDER] {
        let terms = format!(r#"{rules} turns: 10, objectives: [(at: "G9", points: 5, held_by: "Red")],"#);
        let ends_at = |orders: &str| {
            let mut game =
                game(&terms, &format!("{orders} units: [{}]", troops("a", "Infantry", "G4")), FAR_OFF, Dice::seeded(1));
            play_blue(&mut game, 1, |_| false);
            (places(&game, BLUE)[0], game.view().objectives[0])
        };
        assert_eq!(ends_at("").1, Some(BLUE), "{rules}");
        assert_eq!(ends_at(r#"goal: "B5","#), ("B5".parse().unwrap(), Some(Side::Second)), "{rules}");
        let (at, holder) = ends_at("posture: Defend,");
        assert!(at.distance("G4".parse().unwrap()) <= 2 && holder == Some(Side::Second), "{rules} {at}");
    }
}

#[test]
fn a_brigade_that_is_to_delay_falls_back_once_the_enemy_comes_up() {
    let blue = format!("posture: Delay, units: [{}]", troops("a", "Infantry", "G6 H6"));
    for (enemy, duty) in [("G11", Duty::Hold), ("G9", Duty::FallBack)] {
        let red = format!("units: [{}]", troops("x", "Infantry", enemy));
        assert_eq!(first_plans(&game("", &blue, &red, Dice::seeded(1)))[0].duty, duty);
    }
}

#[test]
fn easy_beats_random_and_loses_to_quick() {
    for &rules in RuleSetName::ALL {
        for players in [[Level::Easy, Level::Random], [Level::Quick, Level::Easy]] {
            let score = |seed: u64| {
                let mut draft = BattleRecipe::new(FieldRecipe::new(seed, 13, 11), 8).draft();
                draft.rules = rules;
                Simulation::new(Scenario::new(draft).unwrap(), Trial::new(5, seed, players)).run(drop).score(BLUE).value
            };
            let score = (0..8).map(score).sum::<f64>() / 8.0;
            assert!(score >= 0.65, "{rules} {players:?}: {score}");
        }
    }
}

#[test]
fn a_brigade_near_its_own_edge_still_falls_back() {
    let blue = format!("posture: Delay, units: [{}]", troops("a", "Infantry", "G3"));
    let red = format!("units: [{}]", troops("x", "Infantry", "G6"));
    assert_eq!(first_plans(&game("", &blue, &red, Dice::seeded(1)))[0].duty, Duty::FallBack);
}

#[test]
fn a_ridge_is_kept_while_a_few_guard_the_farm_below_it() {
    let terms = r#"turns: 12, board: (heights: {1: ["D3", "E3", "F3", "G3", "H3"]}), objectives: [(at: "F6", points: 5, held_by: "Blue")],"#;
    let blue = format!("units: [{}]", troops("b", "Infantry", "F6 D3 E3 F3 G3 H3"));
    let red = format!("units: [{}]", troops("r", "Infantry", "B11 C11 D11 J11 K11 L11"));
    let mut game = game(terms, &blue, &red, Dice::seeded(1));
    play_blue(&mut game, 1, |game| game.view().turn > 4);
    let on_the_ridge = places(&game, BLUE).into_iter().filter(|&at| game.view().board.cell(at).height == 1);
    assert!(on_the_ridge.count() >= 3, "{:?}", places(&game, BLUE));
}

#[test]
fn under_black_powder_it_fires_where_one_more_casualty_would_break_a_brigade() {
    let blue = r#"units: [(id: "a", kind: Infantry, at: "G4", facing: S)]"#;
    for [near_breaking, sound] in [["F5", "H5"], ["H5", "F5"]] {
        let leaders = r#"commanders: [(id: "weak", at: "A11"), (id: "sound", at: "M11")]"#;
        let units = [
            troops("mark", r#"Infantry, commander: "weak", red: 2"#, near_breaking),
            troops("shaken", r#"Infantry, commander: "weak", red: 3"#, "A11"),
            troops("w", r#"Infantry, commander: "weak""#, "B11 C11"),
            troops("decoy", r#"Infantry, commander: "sound", red: 2"#, sound),
            troops("s", r#"Infantry, commander: "sound""#, "K11 L11 M11"),
        ];
        let mut game = game(POWDER, blue, &format!("{leaders}, units: [{}]", units.concat()), Dice::seeded(1));
        play(&mut game, "next");
        let advice = Computer::new(Level::Quick, 1).decide(&game.decision().unwrap(), &GO_ON).unwrap();
        assert_eq!(advice.action.to_line(game.scenario()), "fire a mark0");
    }
}

#[test]
fn under_black_powder_guns_keep_their_hill_while_the_enemy_is_in_range() {
    let terms = format!(
        r#"{POWDER} turns: 6, board: (heights: {{1: ["G3"]}}), objectives: [(at: "G10", points: 5, held_by: "Red")],"#
    );
    let blue = format!("units: [{} {}]", troops("guns", "FootArtillery", "G3"), troops("b", "Infantry", "C3 D3 E3"));
    let red = format!("units: [{}]", troops("r", "Infantry", "E10 F10 G10 H10 I10"));
    let mut game = game(&terms, &blue, &red, Dice::seeded(1));
    play_blue(&mut game, 1, |game| game.view().turn > 3);
    assert_eq!(unit(&game, "guns0").at, "G3".parse().ok());
}
