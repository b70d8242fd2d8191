//! K1 to K3: the turn, orders and movement.

use super::*;
use rules::{CommanderStatus, Formation, Phase, Side};

const FAR: &str = "x Infantry M11";

#[test]
fn a_rating_of_8_gives_a_move_26_times_in_36() {
    let game = fight("a Infantry G3", FAR);
    let forecast = game.situation().staff().unwrap().forecast(&order(&game, "move a G9")).unwrap();
    [9.0, 11.0, 5.0, 10.0]
        .into_iter()
        .zip(forecast.chances)
        .for_each(|(ways, chance)| assert_near(chance, ways / 36.0));
    assert_eq!(forecast.tasks[0].after.map(|stop| stop.at.to_string()), ["G3", "G5", "G7", "G9"]);
    // The rules themselves agree. No blunder here ends in G4, one step forward.
    let odds = odds(&game, "move a G4");
    let arrives =
        odds.outcomes.iter().filter(|outcome| outcome.units.iter().any(|(_, view)| view.at == "G4".parse().ok()));
    assert_near(arrives.map(|outcome| outcome.chance).sum(), 26.0 / 36.0);
}

#[test]
fn a_unit_does_as_much_as_its_moves_allow_and_a_failure_ends_the_commanders_orders() {
    for (sum, at) in [(9, "G3"), (8, "G5"), (7, "G5"), (6, "G7"), (5, "G9")] {
        let mut game = fight("a Infantry G3; b Infantry F2", FAR);
        give(&mut game, "move a G9", &two_dice(sum));
        assert_eq!(state(&game, "a"), at);
        assert_eq!(refused(&game, "face a N"), Rule::K2);
        assert_eq!(game.command("move b F3").is_err(), sum == 9);
    }
}

#[test]
fn the_rating_changes_as_the_table_says() {
    for (troops, expected) in [
        ("Infantry G4", 8),
        ("Infantry G5", 7),
        ("Infantry G6", 7),
        ("Infantry G7", 6),
        ("Infantry G4, formation: Column", 9),
        ("Infantry G4, formation: MarchColumn", 9),
        ("FootArtillery G4, formation: Limbered", 9),
        ("Infantry F2, formation: MarchColumn", 10),
    ] {
        let game = fight_on(r#"roads: [["F1", "F2"]]"#, &format!("a {troops}"), FAR);
        assert_eq!(rating(&game, "order a face N"), Some(expected), "{troops}");
    }
    let mut game = fight("a Infantry G4; b Infantry G3, formation: Column", "x Infantry G6");
    assert_eq!(
        ["order a face N", "order b face N", "order b face N and a face N"].map(|line| rating(&game, line)),
        [7, 9, 7].map(Some)
    );
    play(&mut game, "umpire commander blue-general wounded");
    assert_eq!(rating(&game, "order b face N"), Some(8));
}

#[test]
fn commanders_order_their_own_brigades_and_higher_ranks_any() {
    let blue = r#"commanders: [(id: "one", at: "A1"), (id: "two", at: "G2"), (id: "chief", at: "G2", rank: Division, rating: 6)],
        units: [(id: "a", kind: Infantry, at: "G3", commander: "one"), (id: "b", kind: Infantry, at: "G4", commander: "two")]"#;
    let mut game = game("rules: BlackPowder,", blue, &format!("units: [{}]", troops(FAR)), Dice::real());
    assert_eq!(["order a face N by one", "order a face N by chief"].map(|line| rating(&game, line)), [6, 6].map(Some));
    assert_eq!(
        ["order a face N by two", "order a face N and b face N"].map(|line| refused(&game, line)),
        [Rule::K2; 2]
    );
    play(&mut game, "umpire commander one lost");
    assert_eq!(rating(&game, "order a face N by one"), Some(7));
    play(&mut game, "end");
    assert_eq!(rating(&game, "move x M10"), Some(7));
}

#[test]
fn initiative_is_one_move_near_the_enemy_before_any_order() {
    let mut game = fight("a Infantry G4; b Infantry F5; c Infantry G1", "x Infantry G6");
    assert_eq!(["initiative c face N", "initiative a move A1"].map(|line| refused(&game, line)), [Rule::K2; 2]);
    play(&mut game, "move a G3");
    assert_eq!((state(&game, "a").as_str(), refused(&game, "order a face N")), ("G3", Rule::K2));
    give(&mut game, "face c N", "1 1");
    assert_eq!(refused(&game, "initiative b face N"), Rule::K1);
}

#[test]
fn a_group_shares_one_roll_and_follows_in_its_own_tracks() {
    let mut game = fight("a Infantry G2; b Infantry G3; c Infantry G5", FAR);
    assert_eq!(refused(&game, "order a move G1 and c move G6"), Rule::K2);
    assert_eq!(refused(&game, "order a move G4 and b move G4"), Rule::B4);
    give(&mut game, "order a move G3 and b move G4", "4 4");
    assert_eq!([state(&game, "a"), state(&game, "b")], ["G3", "G4"]);
}

#[test]
fn march_columns_move_on_a_failure_and_a_change_of_formation_is_a_move() {
    let mut game = fight("a Infantry G3, formation: MarchColumn", FAR);
    give(&mut game, "move a G9", "5 6");
    assert_eq!(state(&game, "a"), "G5");
    for (sum, at, formation) in
        [(8, "G3", Formation::Column), (6, "G5", Formation::Column), (5, "G5", Formation::Square)]
    {
        let mut game = fight("a Infantry G3", FAR);
        give(&mut game, "order a form column move G5 form square", &two_dice(sum));
        assert_eq!((state(&game, "a").as_str(), unit(&game, "a").formation), (at, formation));
    }
}

#[test]
fn an_order_that_no_roll_could_carry_out_is_refused_before_any_die() {
    let game = fight("a Infantry G3; b Infantry M10; c Infantry A3, formation: Square", "x Infantry A11");
    for (line, rule) in [
        ("move a G10", Rule::K3),
        ("order a form column move G8", Rule::K3),
        ("charge a x", Rule::K5),
        ("move c A4", Rule::K3),
    ] {
        assert_eq!(refused(&game, line), rule, "{line}");
    }
    // Eleven hexes from the general its rating is 3, and the best roll gives one move.
    assert_eq!((rating(&game, "move b M8"), refused(&game, "move b M7")), (Some(3), Rule::K2));
}

#[test]
fn each_blunder_goes_its_way() {
    for (faces, expected) in
        [("1", "off"), ("2", "G2"), ("3", "I4"), ("4", "E4"), ("5", "G6"), ("6 1", "G6"), ("6 2", "G8 in_melee")]
    {
        let mut game = fight("a Infantry G4", "x Infantry G9");
        give(&mut game, "reactions Red hold; face a N", &format!("6 6 {faces}"));
        assert_eq!(state(&game, "a"), expected, "{faces}");
    }
}

#[test]
fn a_unit_off_the_table_counts_as_removed_until_an_order_brings_it_back() {
    let mut game = fight("a Infantry C1", FAR);
    give(&mut game, "face a N", "6 6 2");
    assert_eq!(game.view().score, [0, 1]);
    play(&mut game, "end; end");
    assert_eq!(rating(&game, "order a return"), Some(8));
    give(&mut game, "order a return", "4 4");
    assert_eq!((state(&game, "a").as_str(), game.view().score), ("C1", [0, 0]));
}

#[test]
fn a_rally_sheds_a_casualty_but_never_the_last_and_the_commander_shares_the_units_fate() {
    let mut game = fight("a Infantry G4, red: 2, own: (stamina: 2); b Infantry G3, red: 1; c Infantry G5, red: 2", FAR);
    assert_eq!(["rally b", "rally c"].map(|line| refused(&game, line)), [Rule::K2; 2]);
    give(&mut game, "rally a", "4 4");
    assert_eq!((casualties(&game, "a"), state(&game, "a").as_str()), (1, "G4"));
    assert_eq!(game.view().commanders[0].at, "G4".parse().ok());
    assert_eq!(refused(&game, "face b N"), Rule::K2);
    let mut later = game.clone();
    play(&mut game, "end; umpire remove a");
    play(&mut later, "end; end; umpire remove a");
    assert_eq!(
        [game, later].map(|game| game.view().commanders[0].status),
        [CommanderStatus::Lost, CommanderStatus::Well]
    );
}

#[test]
fn a_commander_rides_48_inches_and_then_gives_no_orders() {
    let mut game = fight("a Infantry G3", FAR);
    assert_eq!(refused(&game, "move blue-general G11"), Rule::K3);
    play(&mut game, "move blue-general G10");
    assert_eq!(refused(&game, "face a N"), Rule::K2);
}

#[test]
fn ground_and_arm_set_the_moves_that_a_way_takes() {
    let skirmishers = "LightInfantry G2, formation: Skirmish";
    for (board, troops, path, moves) in [
        ("", "Infantry G2", "G3 G4 G5", 2),
        ("", "LightCavalry G2", "G3 G4 G5", 1),
        ("", "FootArtillery G2", "G3 G4 G5", 3),
        ("", "FootArtillery G2, formation: Limbered", "G3 G4 G5", 2),
        ("", "HorseArtillery G2, formation: Limbered", "G3 G4 G5", 1),
        (r#"terrain: {Orchard: ["G3"]}"#, "Infantry G2", "G3 G4", 2),
        (r#"terrain: {Rough: ["G4"]}"#, "Infantry G2", "G3 G4 G5", 2),
        (r#"terrain: {Orchard: ["G3"]}"#, skirmishers, "G3 G4", 1),
        (r#"terrain: {Woods: ["G3"]}"#, skirmishers, "G3 G4", 2),
        (r#"terrain: {Village: ["G4"]}"#, "Infantry G2", "G3 G4", 2),
        (r#"hexsides: {Hedge: [("G2", "G3")]}"#, "Infantry G2", "G3 G4", 2),
        (r#"terrain: {Village: ["G3"]}, hexsides: {Wall: [("G2", "G3")]}"#, "Infantry G2", "G3", 1),
        (r#"terrain: {Woods: ["G3"]}, roads: [["G2", "G3", "G4"]]"#, "Infantry G2", "G3 G4", 1),
    ] {
        let game = fight_on(board, &format!("a {troops}"), FAR);
        let forecast = game.situation().staff().unwrap().forecast(&order(&game, &format!("move a {path}"))).unwrap();
        assert_eq!(forecast.tasks[0].moves, moves, "{troops} on {board}");
    }
    let game = fight_on(r#"terrain: {Woods: ["F2"], Works: ["A2"]}"#, "a Infantry G2; b Infantry A2", "x Infantry H3");
    assert_eq!(
        ["move a F2", "move a G3 F3", "form b square"].map(|line| refused(&game, line)),
        [Rule::K3, Rule::K3, Rule::K1]
    );
}

#[test]
fn without_first_one_roll_settles_who_goes_first_in_every_turn() {
    let mut draft = fight("a Infantry G3", FAR).scenario().draft().clone();
    draft.first = None;
    let mut game = Game::new(rules::Scenario::new(draft).unwrap(), Dice::real());
    roll(&mut game, "3 3 2 5");
    play(&mut game, "end; next");
    assert_eq!((game.view().active, game.view().phase), (Some(Side::First), Phase::Shooting));
    play(&mut game, "next");
    assert_eq!((game.view().turn, game.waiting()), (2, Waiting::Order(Side::Second)));
}
