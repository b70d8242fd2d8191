//! Each arm keeps the place that it had in a battle of the time.

use super::generalship::{BLUE, POWDER, places, play_blue, troops};
use super::{game, unit};
use hexmap::Hex;
use rules::{Dice, Formation, Game, Side};

fn row(game: &Game, id: &str) -> Option<i32> {
    unit(game, id).at.map(|at| at.row())
}

#[test]
fn a_walled_farm_on_which_the_game_hangs_is_stormed() {
    let terms =
        r#"turns: 5, board: (terrain: {Stronghold: ["G7"]}), objectives: [(at: "G7", points: 8, held_by: "Red")],"#;
    let blue = format!("units: [{}]", troops("b", "Infantry, formation: Column", "E5 F4 G5 H4 I5"));
    for seed in 0..5 {
        let mut game = game(terms, &blue, r#"units: [(id: "x", kind: Infantry, at: "G7")]"#, Dice::seeded(seed));
        play_blue(&mut game, seed, |_| false);
        let mut orders = (0..game.entry_count()).filter_map(|entry| game.order_of(entry));
        assert!(orders.any(|order| order.starts_with("charge")), "seed {seed}");
    }
}

#[test]
fn an_attack_that_is_ordered_comes_to_close_range_together_with_time_to_spare() {
    let terms = r#"turns: 30, objectives: [(at: "G9", points: 5, held_by: "Red")],"#;
    let blue = format!("posture: Attack, units: [{}]", troops("b", "Infantry", "D3 E3 F3 G3 H3 I3 J3 G2"));
    let red = format!("units: [{}]", troops("r", "Infantry", "F9 G9 H9"));
    for seed in 0..5 {
        let mut game = game(terms, &blue, &red, Dice::seeded(seed));
        let within = |game: &Game, hexes: i32| {
            let enemies = ["F9", "G9", "H9"].map(|at| at.parse::<Hex>().unwrap());
            places(game, BLUE).iter().filter(|at| enemies.iter().any(|enemy| enemy.distance(**at) <= hexes)).count()
        };
        play_blue(&mut game, seed, |game| within(game, 2) > 0);
        // Four hexes at one a turn, and as long again for forming up.
        assert!(game.view().turn <= 8, "seed {seed}");
        assert!(within(&game, 4) >= 5, "seed {seed}");
    }
}

#[test]
fn horse_guns_do_not_outrun_the_line() {
    let terms = r#"turns: 14, objectives: [(at: "G11", points: 5, held_by: "Red")],"#;
    let guns = r#"(id: "guns", kind: HorseArtillery, at: "G1")"#;
    let blue = format!("units: [{} {guns}]", troops("b", "Infantry", "E2 F2 H2"));
    let red = format!("units: [{}]", troops("r", "Infantry", "E11 F11 G11 H11 I11"));
    let mut game = game(terms, &blue, &red, Dice::seeded(1));
    for turn in 1..5 {
        play_blue(&mut game, 1, |game| game.view().turn > turn);
        assert!(row(&game, "guns") <= ["b0", "b1", "b2"].map(|id| row(&game, id)).into_iter().max().flatten());
    }
}

#[test]
fn a_square_stands_while_horse_hover_just_out_of_reach() {
    let blue = r#"units: [(id: "a", kind: Infantry, formation: Square, at: "G4")]"#;
    let red = format!("units: [{}]", troops("h", "HeavyCavalry", "G9"));
    let mut game = game(r#"turns: 8, objectives: [(at: "C4", points: 5)],"#, blue, &red, Dice::seeded(1));
    play_blue(&mut game, 1, |game| game.view().turn > 2);
    assert_eq!(unit(&game, "a").formation, Formation::Square);
}

#[test]
fn under_black_powder_battalions_come_up_side_by_side() {
    let terms = format!(r#"{POWDER} turns: 12, objectives: [(at: "G11", points: 5, held_by: "Red")],"#);
    let blue = format!("units: [{}]", troops("b", "Infantry", "E1 F1 G1 H1"));
    let red = format!("units: [{}]", troops("r", "Infantry", "E11 F11 G11 H11"));
    let mut joined = 0;
    for seed in 0..5 {
        let mut game = game(&terms, &blue, &red, Dice::seeded(seed));
        play_blue(&mut game, seed, |game| places(game, BLUE).iter().any(|at| at.row() > 4));
        let line = places(&game, BLUE);
        joined += line.iter().filter(|at| line.iter().any(|other| other.distance(**at) == 1)).count();
    }
    assert!(joined >= 15, "{joined} of 20 had a neighbour");
}

#[test]
fn in_a_great_battle_a_unit_still_fires_at_the_nearest_enemy() {
    let ranks = |rows: [u8; 3]| rows.map(|row| ('A'..='M').map(|column| format!("{column}{row}")).collect::<Vec<_>>());
    let red =
        format!("units: [{}]", troops("r", "Infantry", &format!("G6 H6 {}", ranks([9, 10, 11]).concat().join(" "))));
    let mut game = game(POWDER, r#"units: [(id: "a", kind: Infantry, at: "G4", facing: S)]"#, &red, Dice::seeded(1));
    assert_eq!(game.scenario().units_of(Side::Second).len(), 41);
    assert!(game.command("fire a r1").unwrap_err().reason.contains("r0 is nearer"));
    game.command("fire a r0").unwrap();
}
