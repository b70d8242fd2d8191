//! The built-in scenarios under both rule sets.

use linstock_scenarios::{built_in, built_ins};
use rules::{Draft, Level, RuleSetName, Scenario, Side, Simulation, Trial};
use std::sync::atomic::AtomicBool;

fn simulation(mut draft: Draft, rules: RuleSetName, games: u32, players: [Level; 2]) -> Simulation {
    draft.rules = rules;
    Simulation::new(Scenario::new(draft).unwrap(), Trial::new(games, 1, players))
}

#[test]
fn every_built_in_plays_to_its_end_under_both_sets_and_replays() {
    for (scenario, &rules) in
        built_ins().iter().flat_map(|scenario| RuleSetName::ALL.iter().map(move |rules| (scenario, rules)))
    {
        for players in [[Level::Quick; 2], [Level::Random; 2]] {
            let game = simulation(scenario.draft(), rules, 1, players).replay(0, &AtomicBool::new(false)).unwrap();
            assert!(game.is_over(), "{} under {rules}", scenario.name);
            game.verify().unwrap();
        }
    }
}

#[test]
fn quick_plays_unreasonable_battles_with_none_but_legal_orders() {
    for seed in 0..60 {
        let draft = crate::battles::random_battle(seed, RuleSetName::BlackPowder).draft().clone();
        let game = simulation(draft, RuleSetName::BlackPowder, 1, [Level::Quick; 2]).replay(0, &AtomicBool::new(false));
        assert!(game.is_some_and(|game| game.is_over()), "seed {seed}");
    }
}

#[test]
fn quick_beats_random_from_both_sides_of_the_crossroads() {
    for (side, players) in [(Side::First, [Level::Quick, Level::Random]), (Side::Second, [Level::Random, Level::Quick])]
    {
        let report =
            simulation(built_in("crossroads").unwrap().draft(), RuleSetName::BlackPowder, 20, players).run(drop);
        assert!(report.score(side).value >= 0.8, "{side:?}");
    }
}

#[test]
fn la_haye_sainte_has_the_whole_order_of_battle_and_the_french_start_beyond_36_inches() {
    let scenario = Scenario::new(built_in("la-haye-sainte-black-powder").unwrap().draft()).unwrap();
    let farm = scenario.objectives()[0];
    assert_eq!(Side::BOTH.map(|side| scenario.units_of(side).len()), [14, 19]);
    assert!(farm.points > 19, "no count of units lost outweighs the farm");
    assert!(scenario.units().all(|unit| scenario.draft_of(unit).profile.is_some()));
    let situation = rules::Game::new(Scenario::new(scenario.draft().clone()).unwrap(), rules::Dice::real()).situation();
    let sizes = |side| {
        situation
            .command_queries()
            .unwrap()
            .brigades(side)
            .iter()
            .map(|brigade| brigade.units.len())
            .collect::<Vec<_>>()
    };
    assert_eq!(Side::BOTH.map(sizes), [vec![4, 4, 4, 2], vec![6, 6, 2, 2, 2, 1]]);
    assert!(scenario.commanders().all(|commander| scenario[commander].rating == 8));
    assert!(scenario.units_of(Side::Second).all(|unit| scenario.scale().between(scenario[unit].at, farm.at).0 > 36.0));
}
