//! K6: every cell of the break table, falling back, and broken brigades.

use super::fighting::{ONE, charge};
use super::*;
use rules::{Ending, Side};

const ARMS: [&str; 3] = ["Infantry", "LightCavalry", "FootArtillery"];

/// What becomes of a unit in G6 that muskets have given one casualty too many, with this score.
fn after_shooting(board: &str, target: &str, score: u8) -> String {
    let mut game = fight_on(board, "a Infantry G4", &format!("x {target}, own: (stamina: 1)"));
    give(&mut game, "fire a x", "5 5 1  1 1");
    give(&mut game, "end", &two_dice(score + 1));
    assert!(casualties(&game, "x") <= 1, "casualties beyond stamina are dropped");
    state(&game, "x").replace(" shaken", "")
}

/// What becomes of one that has lost a round by one casualty.
fn after_fighting(kind: &str, score: u8) -> String {
    let charger = if kind == "LightCavalry" { kind } else { "Infantry" };
    let mut game = fight(&format!("a {charger} G5, {ONE}"), &format!("x {kind} G6, {ONE}"));
    play(&mut game, "reactions Blue hold");
    charge(&mut game, &format!("3 1  1  {}", two_dice(score)));
    state(&game, "x")
}

fn shooting_row(score: u8) -> [String; 3] {
    ARMS.map(|kind| after_shooting("", &format!("{kind} G6"), score))
}

fn fighting_row(score: u8) -> [String; 3] {
    ARMS.map(|kind| after_fighting(kind, score))
}

#[test]
fn four_or_less_removes_any_unit() {
    for score in [2, 4] {
        assert_eq!([shooting_row(score), fighting_row(score)], [["removed"; 3]; 2]);
    }
}

#[test]
fn five_drives_back_in_disorder_and_removes_guns() {
    assert_eq!([shooting_row(5), fighting_row(5)], [["G8 disordered", "G9 disordered", "removed"]; 2]);
}

#[test]
fn six_from_shooting_holds_but_removes_guns() {
    assert_eq!(shooting_row(6), ["G6", "G6", "removed"]);
}

#[test]
fn six_in_hand_to_hand_drives_back_in_disorder_and_removes_guns() {
    assert_eq!(fighting_row(6), ["G8 disordered", "G9 disordered", "removed"]);
}

#[test]
fn seven_or_more_from_shooting_holds() {
    assert_eq!([shooting_row(7), shooting_row(11)], [["G6"; 3]; 2]);
}

#[test]
fn seven_or_more_in_hand_to_hand_holds_infantry_drives_back_cavalry_and_removes_guns() {
    assert_eq!([fighting_row(7), fighting_row(12)], [["G6 in_melee", "G9", "removed"]; 2]);
}

#[test]
fn excess_casualties_disorder_and_guns_each_count_against_the_test() {
    // Two casualties too many, disorder and guns make -4.
    for (sum, expected) in [(8, "removed"), (9, "G7 disordered shaken"), (10, "G5 disordered shaken")] {
        let mut game = fight("a FootArtillery G4", "x Infantry G5, own: (stamina: 1)");
        give(&mut game, "fire a x", "6 3 3  5 5 5");
        give(&mut game, "end", &two_dice(sum));
        assert_eq!(state(&game, "x"), expected);
    }
}

#[test]
fn garrisons_and_squares_against_cavalry_ignore_all_but_removal() {
    let village = r#"terrain: {Village: ["G6"]}"#;
    assert_eq!([5, 4].map(|score| after_shooting(village, "Infantry G6", score)), ["G6", "removed"]);
    assert_eq!(after_shooting("", "Infantry G6, formation: Square", 5), "G6 disordered");
    for (sum, expected) in [(9, "G6 in_melee shaken"), (8, "removed")] {
        let square = "x Infantry G6, formation: Square, red: 1, own: (hand_to_hand: 1, stamina: 1)";
        let mut game = fight("a LightCavalry G5, own: (hand_to_hand: 4)", square);
        charge(&mut game, &format!("3 3 3 3  1 1 1 1  1  {}", two_dice(sum)));
        assert_eq!(state(&game, "x"), expected);
    }
}

#[test]
fn a_unit_that_cannot_get_clear_takes_two_moves_or_is_removed() {
    // A lane between lakes, with Blue units that look on to it where one move, and two, would end.
    let lake =
        |column: char| (5..=14).filter(|row| ![9, 12].contains(row)).map(move |row| format!("\"{column}{row}\""));
    let board = format!("rows: 14, terrain: {{Water: [{}]}}", lake('F').chain(lake('H')).collect::<Vec<_>>().join(","));
    for (others, expected) in [("b Infantry H9", "G12 disordered"), ("b Infantry H9; c Infantry H12", "removed")] {
        let mut game =
            fight_on(&board, &format!("a LightCavalry G5, {ONE}; {others}"), &format!("x LightCavalry G6, {ONE}"));
        charge(&mut game, "3 1  1  4 4");
        assert_eq!(state(&game, "x"), expected);
    }
}

#[test]
fn a_unit_that_falls_back_off_the_table_is_removed() {
    let mut game = fight("a Infantry G8", "x Infantry G10, own: (stamina: 1)");
    give(&mut game, "fire a x", "4 4 1  1 1");
    give(&mut game, "end", "3 3");
    assert_eq!(state(&game, "x"), "removed");
}

fn two_brigades() -> Game {
    let in_brigade = |list: &str, commander: &str| {
        list.split(';').map(|unit| troops(&format!("{unit}, commander: \"{commander}\""))).collect::<Vec<_>>().join(",")
    };
    let blue = format!(
        r#"commanders: [(id: "one", at: "G4"), (id: "two", at: "A2")], units: [{}, {}]"#,
        in_brigade("a Infantry G4; b Infantry F4; gun FootArtillery H4", "one"),
        in_brigade("c Infantry A1; d Infantry A2; e Infantry A3; f Infantry A4", "two"),
    );
    game("rules: BlackPowder,", &blue, &format!("units: [{}]", troops("x Infantry G7")), Dice::real())
}

#[test]
fn a_brigade_with_half_its_foot_and_horse_lost_is_broken_for_good() {
    let mut game = two_brigades();
    play(&mut game, "umpire remove gun; end; end; umpire hits b 3");
    summary(&game, "charge a x");
    play(&mut game, "end; end; umpire hits b 0; end; end");
    assert_eq!(["charge a x", "move a G5"].map(|line| refused(&game, line)), [Rule::K6; 2]);
    summary(&game, "move a G3");
    summary(&game, "fire a x");
}

#[test]
fn an_army_with_half_its_units_in_broken_brigades_loses_at_the_start_of_its_turn() {
    let mut game = two_brigades();
    play(&mut game, "umpire remove c; umpire hits d 3; end");
    assert_eq!(game.waiting(), Waiting::Order(Side::Second));
    play(&mut game, "end");
    assert_eq!(
        game.view().outcome.map(|outcome| (outcome.winner, outcome.ending)),
        Some((Some(Side::Second), Ending::Break))
    );
}
