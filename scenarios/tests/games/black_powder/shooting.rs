//! K4, and rockets and case under it.

use super::*;

fn mean_casualties(odds: &Odds) -> f64 {
    let taken = |damage| if let Damage::Casualties { casualties, .. } = damage { f64::from(casualties) } else { 0.0 };
    odds.outcomes
        .iter()
        .flat_map(|outcome| outcome.units.iter().map(|(_, view)| outcome.chance * taken(view.damage)))
        .sum()
}

#[test]
fn a_volley_at_12_inches_causes_three_quarters_of_a_casualty_and_disorders_91_times_in_216() {
    let odds = odds(&fight("a Infantry G4", "x Infantry G6"), "fire a x");
    assert!(odds.exact);
    assert_near(mean_casualties(&odds), 0.75);
    assert_near(odds.harms[0].marks.iter().find(|(mark, _)| *mark == Mark::Disordered).unwrap().1, 91.0 / 216.0);
}

#[test]
fn against_the_sandpit_it_causes_a_sixth() {
    let game = fight_on(r#"terrain: {Works: ["G6"]}"#, "a Infantry G4", "x Infantry G6");
    assert_near(mean_casualties(&odds(&game, "fire a x")), 1.0 / 6.0);
}

#[test]
fn dice_hits_and_saves_change_as_the_tables_say() {
    for (firer, target, expected) in [
        ("Infantry G4", "Infantry G5", "3 dice hit on 3+, saved on 4+"),
        ("Infantry G4, formation: Column", "Infantry G6", "1 die hits on 4+, saved on 4+"),
        ("Infantry G4, formation: Square", "Infantry G2, facing: S", "1 die hits on 4+, saved on 4+"),
        ("LightInfantry G4, formation: Skirmish", "Infantry G7", "2 dice hit on 3+, saved on 4+"),
        ("LightInfantry G4, formation: Skirmish", "Infantry G5", "2 dice hit on 3+, saved on 4+"),
        ("Infantry G4, red: 2, own: (stamina: 2)", "Infantry G6", "3 dice hit on 5+, saved on 4+"),
        ("Infantry G4", "LightInfantry G6, formation: Skirmish", "3 dice hit on 5+, saved on 4+"),
        ("Infantry G4", "FootArtillery G6", "3 dice hit on 5+, saved on 4+"),
        ("Infantry G4", "FootArtillery G6, formation: Limbered", "3 dice hit on 4+, saved on 4+"),
        ("Infantry G4", "Infantry G6, formation: Column", "3 dice hit on 4+, saved on 3+"),
        ("Infantry G4", "Infantry G6, formation: MarchColumn", "3 dice hit on 4+, saved on 6+"),
        ("Infantry G4", "Infantry G6, facing: S", "3 dice hit on 4+, saved on 4+"),
        ("Infantry G4", "Infantry G6, facing: NE", "3 dice hit on 4+, saved on 4+"),
        ("Infantry G4", "Infantry G6, facing: SE", "6 dice hit on 4+, saved on 4+"),
        ("Infantry G4", "Infantry G6, facing: SE, formation: Column", "3 dice hit on 4+, saved on 3+"),
        ("FootArtillery G3", "Infantry G4", "3 dice hit on 3+, saved on 6+"),
        ("FootArtillery G3", "Infantry G7", "2 dice hit on 4+, saved on 6+"),
        ("FootArtillery G3", "Infantry G8", "1 die hits on 5+, saved on 5+"),
        ("FootArtillery G3", "Infantry G7, formation: Column", "2 dice hit on 3+, saved on 6+"),
        ("FootArtillery G3", "Infantry G7, formation: Square", "2 dice hit on 3+, saved on 6+"),
        ("HorseArtillery G3", "Infantry G7", "1 die hits on 5+, saved on 5+"),
        ("HorseArtillery G3, weapon: Guns(pounds: 9)", "Infantry G7", "2 dice hit on 4+, saved on 6+"),
    ] {
        assert_eq!(
            summary(&fight(&format!("a {firer}"), &format!("x {target}")), "fire a x"),
            expected,
            "{firer} at {target}"
        );
    }
}

#[test]
fn each_weapon_reaches_its_range_and_no_farther() {
    for (firer, hexes) in [
        ("Infantry G1", 3),
        ("Infantry G1, weapon: Rifle", 4),
        ("Infantry G1, weapon: Repeater", 4),
        ("HorseArtillery G1", 6),
        ("FootArtillery G1", 8),
        ("FootArtillery G1, weapon: Guns(rifled: true)", 10),
    ] {
        let at = |hexes: u8| fight_on("rows: 14", &format!("a {firer}"), &format!("x Infantry G{}", 1 + hexes));
        summary(&at(hexes), "fire a x");
        assert_eq!(refused(&at(hexes + 1), "fire a x"), Rule::K4, "{firer}");
    }
}

#[test]
fn guns_on_a_hill_fire_over_a_unit_at_one_less() {
    let game = fight_on(r#"heights: {1: ["G3"]}"#, "a FootArtillery G3; b Infantry G4", "x Infantry G7");
    assert_eq!(summary(&game, "fire a x"), "2 dice hit on 5+, saved on 6+");
}

#[test]
fn a_unit_fires_at_the_nearest_enemy_but_may_pass_over_skirmishers_and_cover() {
    let with = |board, nearer| fight_on(board, "a Infantry G4", &format!("x Infantry G7; y {nearer}"));
    assert_eq!(refused(&with("", "Infantry H4"), "fire a x"), Rule::K4);
    summary(&with("", "Infantry H3"), "fire a x");
    summary(&with("", "LightInfantry H4, formation: Skirmish"), "fire a x");
    summary(&with(r#"terrain: {Orchard: ["H4"]}"#, "Infantry H4"), "fire a x");
}

#[test]
fn a_shot_ends_command_and_a_six_disorders_until_the_targets_own_turn_ends() {
    let mut game = fight("a Infantry G4; b Infantry A2", "x Infantry G6");
    give(&mut game, "fire a x", "6 4 3  4 3");
    assert_eq!((casualties(&game, "x"), state(&game, "x").as_str()), (1, "G6 disordered"));
    assert_eq!([refused(&game, "fire a x"), refused(&game, "move b A3")], [Rule::K4, Rule::K1]);
    play(&mut game, "end");
    assert_eq!(refused(&game, "move x G7"), Rule::K2);
    play(&mut game, "next; next");
    assert_eq!(state(&game, "x"), "G6");
}

#[test]
fn a_rocket_kills_with_no_save_and_blown_cavalry_cannot_charge_in_their_next_turn() {
    let mut game = fight("a HorseArtillery G4, traits: [Rockets]", "x LightCavalry G7");
    give(&mut game, "rocket a G7", "18 5");
    assert_eq!((casualties(&game, "x"), state(&game, "x").as_str()), (1, "G7 blown disordered"));
    play(&mut game, "end; umpire mark x disordered off");
    assert_eq!(refused(&game, "charge x a"), Rule::R2);
    play(&mut game, "end; end");
    summary(&game, "charge x a");
}

#[test]
fn case_causes_a_casualty_for_each_full_three_hits_and_a_test_as_for_guns() {
    let start = || {
        battle(
            "options: (case_shot: true),",
            &troops("a FootArtillery G3"),
            &troops("x Infantry G6, red: 1, own: (stamina: 1)"),
        )
    };
    let mut game = start();
    give(&mut game, "case a x", "10 12 3  9 1 1 0 0 0 0  1 2");
    assert_eq!((casualties(&game, "x"), wanted(&game)), (1, 0));
    assert_eq!(refused(&game, "fire a x"), Rule::K4);
    // Five hits are one casualty, which is one too many: 6, less 1 and less 1 for guns, removes it.
    let mut game = start();
    give(&mut game, "case a x", "10 12 3  9 1 1 1 1 1 0  1  3 3");
    assert_eq!(state(&game, "x"), "removed");
}

#[test]
fn a_unit_that_case_has_put_prone_rolls_to_rise_and_stands_up_disordered_if_charged() {
    let mut game = fight("a Infantry G4", "x Infantry G6");
    let mut charged = game.clone();
    give(&mut game, "umpire mark x prone on; end", "5 5");
    assert_eq!(refused(&game, "move x G7"), Rule::C5);
    give(&mut game, "end; end", "4 5");
    assert_eq!(state(&game, "x"), "G6");
    play(&mut charged, "reactions Red hold; umpire mark x prone on; charge a x");
    assert_eq!(state(&charged, "x"), "G6 disordered in_melee");
}
