//! Exact odds against the sources' figures, and against the real resolver.

use crate::battles::random_battle;
use crate::player::Player;
use crate::{game, play, saved_text};
use hexmap::{Direction, Hex};
use rules::{Detail, Dice, Game, Landing, Odds, Order, RuleSetName, Side, Stance, Waiting};
use std::collections::BTreeMap;

fn odds(game: &Game, line: &str, detail: Detail) -> Odds {
    game.situation().odds(&Order::parse(line, game.scenario()).unwrap(), detail).unwrap()
}

fn at(name: &str) -> Landing {
    Landing::At(name.parse().unwrap())
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

const TROOP: &str = r#"units: [(id: "a", kind: HorseArtillery, at: "G1", traits: [Rockets])]"#;

#[test]
fn the_chart_has_six_in_twenty_on_target_four_in_the_sky_and_one_on_the_battery() {
    // With quarter-inch hexes no scatter stays on the target, and none comes back exactly seven hexes.
    let target = r#"units: [(id: "x", kind: Infantry, at: "G8")]"#;
    let lands =
        odds(&game("board: (hex_inches: 0.25),", TROOP, target, Dice::real()), "rocket a G8", Detail::Full).lands;
    assert_near(lands[&at("G8")], 6.0 / 20.0);
    assert_near(lands[&Landing::Nowhere], 4.0 / 20.0);
    assert_near(lands[&at("G1")], 1.0 / 20.0);
}

#[test]
fn a_walking_rocket_of_n_legs_never_veers_with_chance_two_thirds_to_the_n() {
    // With 1-inch hexes any veer ends more than a hex from the straight flight's end.
    let terms = "options: (rockets: Walking), board: (rows: 70, hex_inches: 1),";
    let game = game(terms, TROOP, r#"units: [(id: "x", kind: Infantry, at: "A70")]"#, Dice::real());
    for legs in 1..=10 {
        let lands = odds(&game, &format!("rocket a G9 legs {legs}"), Detail::Results).lands;
        assert_near(lands[&Landing::At(Hex::new(6, 6 * legs))], (2.0_f64 / 3.0).powi(legs));
    }
}

#[test]
fn turning_the_board_by_sixty_degrees_turns_every_flight_with_it() {
    let (centre, aim) = (Hex::new(30, 30), Hex::new(32, 26));
    for (options, order) in
        [("", "rocket a AIM"), ("rockets: Walking", "rocket a AIM legs 4"), ("case_shot: true", "case a x")]
    {
        for inches in [1.0, 2.0, 3.0, 4.0] {
            let lands = |sixths: i32| -> BTreeMap<Landing, f64> {
                let (aim, facing) = (aim.turned_about(centre, sixths), Direction::N.turned(sixths));
                let terms = format!("options: ({options}), board: (columns: 61, rows: 61, hex_inches: {inches}),");
                let blue = format!(
                    r#"units: [(id: "a", kind: FootArtillery, at: "{centre}", facing: {facing}, traits: [Rockets])]"#
                );
                let red = format!(r#"units: [(id: "x", kind: Infantry, at: "{aim}")]"#);
                let lands = odds(
                    &game(&terms, &blue, &red, Dice::real()),
                    &order.replace("AIM", &aim.to_string()),
                    Detail::Results,
                )
                .lands;
                let back = |landing: Landing| {
                    landing.hex().map_or(landing, |hex| Landing::At(hex.turned_about(centre, -sixths)))
                };
                lands.into_iter().map(|(landing, chance)| (back(landing), chance)).collect()
            };
            let upright = lands(0);
            for turned in (1..6).map(lands) {
                assert!(turned.keys().eq(upright.keys()), "{order} with {inches}-inch hexes");
                turned.values().zip(upright.values()).for_each(|(a, b)| assert_near(*a, *b));
            }
        }
    }
}

#[test]
fn case_that_catches_three_units_is_sampled_but_its_landings_and_results_are_exact() {
    let line = ["G5", "G6", "G7"].map(|at| format!(r#"(id: "{at}", kind: Infantry, at: "{at}")"#)).join(",");
    let game =
        game("options: (case_shot: true), board: (hex_inches: 1),", TROOP, &format!("units: [{line}]"), Dice::real());
    let [full, results] = [Detail::Full, Detail::Results].map(|detail| odds(&game, "case a G5", detail));
    assert!(!full.exact && results.exact);
    assert_eq!(full.lands, results.lands);
    assert_near(full.lands[&Landing::Nowhere], 2.0 / 12.0);
    assert_near(full.outcomes.iter().map(|outcome| outcome.chance).sum(), 1.0);
    for (sampled, exact) in full.harms.iter().zip(&results.harms) {
        assert!((sampled.light - exact.light).abs() < 0.02, "{sampled:?} against {exact:?}");
    }
}

#[test]
fn a_charge_runs_to_the_end_of_its_first_round() {
    // Sabres have no closing fire. Light cavalry deal 2, 3 or 4 against 1, 2 or 3, and whoever deals less takes a
    // Red hit: the charger only on Blue against Star, and it also takes 3 IH on Red or Star against Star.
    let [blue, red] =
        [("a", "G5"), ("x", "G7")].map(|(id, at)| format!(r#"units: [(id: "{id}", kind: LightCavalry, at: "{at}")]"#));
    let harms = odds(&game("", &blue, &red, Dice::real()), "charge a x", Detail::Results).harms;
    assert_near(harms[0].heavy, 1.0 / 6.0);
    assert_near(harms[0].light, 5.0 / 6.0);
    // The target escapes a Red hit only when the charger rolls Blue and it rolls Red or Star.
    assert_near(harms[1].light, 1.0 / 2.0 * 1.0 / 2.0);
}

/// Every unit's status, place and hits, and where nothing else tells outcomes apart, its marks.
fn looks(units: &[rules::UnitView]) -> String {
    units.iter().map(|unit| format!("{:?}", (unit.status, unit.at, unit.damage, unit.marks))).collect()
}

#[test]
fn odds_sum_to_one_agree_with_the_resolver_and_leave_the_dice_alone() {
    const ROLLS: u64 = 300;
    let mut compared = 0;
    for (seed, rules) in (0..30).flat_map(|seed| RuleSetName::ALL.iter().map(move |&rules| (seed, rules))) {
        let (mut game, mut player) = (Game::new(random_battle(seed, rules), Dice::seeded(seed)), Player::new(seed));
        let mut tried_here = 0;
        while !game.is_over() && tried_here < 2 && game.entry_count() < 25 {
            Side::BOTH.into_iter().for_each(|side| game.set_stance(side, Stance::Auto));
            let order = player.legal_order(&game);
            let before = saved_text(&game);
            // In a window, the odds of a Black Powder shot run on into its break test.
            let detail = if matches!(order, Order::Fire { .. }) { Detail::Full } else { Detail::Results };
            let is_guess = matches!(order, Order::Rocket { legs: Some(_), .. } | Order::Case { range: Some(_), .. });
            if is_guess && game.scenario().draft().options.no_measuring {
                let refusal = game.situation().odds(&order, detail).unwrap_err();
                assert_eq!(refusal.rule, Some(rules::Rule::R3), "seed {seed}: {order:?}");
                game.order(&order).unwrap();
                continue;
            }
            let odds = game.situation().odds(&order, detail).unwrap();
            assert_eq!(saved_text(&game), before);
            assert_near(odds.outcomes.iter().map(|outcome| outcome.chance).sum(), 1.0);
            if !odds.lands.is_empty() {
                assert_near(odds.lands.values().sum(), 1.0);
            }
            // A charge's odds run on into its melee, and `end` into the next side's turn; a game does neither as one order.
            let is_one_order =
                matches!(order, Order::Fire { .. } | Order::Rocket { .. } | Order::Case { .. } | Order::Move { .. });
            if is_one_order && odds.outcomes.len() > 1 && odds.exact {
                (tried_here, compared) = (tried_here + 1, compared + 1);
                let mut gaps: BTreeMap<String, f64> = BTreeMap::new();
                for outcome in &odds.outcomes {
                    let mut units = game.view().units;
                    outcome.units.iter().for_each(|&(unit, view)| units[unit] = view);
                    *gaps.entry(looks(&units)).or_default() += outcome.chance;
                }
                for roll in 0..ROLLS {
                    let mut trial = game.clone();
                    trial.reseed(roll);
                    trial.order(&order).unwrap();
                    *gaps.get_mut(&looks(&trial.view().units)).expect("the odds missed an outcome") -=
                        1.0 / ROLLS as f64;
                }
                // Four standard errors of 300 rolls.
                assert!(gaps.values().all(|gap| gap.abs() < 0.116), "seed {seed}: {order:?}");
            }
            game.order(&order).unwrap();
            assert!(!matches!(game.waiting(), Waiting::Answer(_) | Waiting::Dice(_)));
        }
    }
    assert!(compared > 30);
}

/// Gives every face of every die in turn, and adds the chance of each end to `ends`.
fn resolve(game: &Game, chance: f64, ends: &mut BTreeMap<String, f64>) {
    let Waiting::Dice(call) = game.waiting() else {
        return *ends.entry(looks(&game.view().units)).or_default() += chance;
    };
    for face in call.die.faces() {
        let mut game = game.clone();
        game.give_face(&face.to_string()).unwrap();
        resolve(&game, chance / call.die.faces().len() as f64, ends);
    }
}

#[test]
fn odds_equal_what_the_resolver_gives_over_all_dice() {
    let (powder, walking) = ("rules: BlackPowder,", "options: (rockets: Walking),");
    let battery = r#"units: [(id: "x", kind: FootArtillery, at: "G5", red: 2)]"#;
    let [foot, enemy] = [("a", "G3"), ("x", "G5")]
        .map(|(id, at)| format!(r#"units: [(id: "{id}", kind: Infantry, at: "{at}", own: (shooting: 2))]"#));
    let horse = r#"units: [(id: "a", kind: LightCavalry, at: "G2")]"#;
    // A charge's odds run on into its first round, which a game fights at `end`.
    for (terms, blue, red, lines) in [
        ("", TROOP, battery, "fire a x"),
        ("", TROOP, battery, "rocket a G5"),
        (walking, TROOP, &enemy, "rocket a G5 legs 2"),
        ("", horse, &enemy, "move a G3"),
        ("", &foot, &enemy, "charge a x; end"),
        (powder, &foot, &enemy, "fire a x"),
        (powder, TROOP, &enemy, "rocket a G5"),
    ] {
        let mut game = game(terms, blue, red, Dice::real());
        let mut promised: BTreeMap<String, f64> = BTreeMap::new();
        for outcome in odds(&game, lines.split(';').next().unwrap(), Detail::Full).outcomes {
            let mut units = game.view().units;
            outcome.units.iter().for_each(|&(unit, view)| units[unit] = view);
            *promised.entry(looks(&units)).or_default() += outcome.chance;
        }
        let mut resolved = BTreeMap::new();
        play(&mut game, lines);
        resolve(&game, 1.0, &mut resolved);
        assert!(
            promised.len() > 1 && promised.keys().eq(resolved.keys()),
            "{terms} {lines}: {promised:?} {resolved:?}"
        );
        promised.values().zip(resolved.values()).for_each(|(promised, resolved)| assert_near(*promised, *resolved));
    }
}
