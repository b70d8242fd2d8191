//! Each version keeps its own copy of a game, and is given the other's orders as lines of text.

use rayon::prelude::*;
use rules::{Computer, Dice, Draft, Game, Level, RuleSetName, Scenario, Share, Side, Simulation, Trial};
use scenarios::{BattleRecipe, FieldRecipe};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

/// No weight was tuned on a board of these seeds.
const FRESH_SEEDS: u64 = 9000;
const BOARDS: u64 = 2000;

fn main() {
    for &rules in RuleSetName::ALL {
        for side in Side::BOTH {
            let points: Vec<f64> = (0..BOARDS).into_par_iter().filter_map(|seed| play(rules, side, seed)).collect();
            let Share { value, low, high, .. } = Share::of(points.iter().sum(), points.len() as u32);
            println!("{rules}, as the {side:?} side: {:.1}% of {} games ({:.0} to {:.0}%)", 100.0 * value, points.len(), 100.0 * low, 100.0 * high);
        }
    }
    for _ in 0..3 {
        time_la_haye_sainte();
    }
}

/// Without what format 1 lacks.
fn in_format_1(mut draft: Draft) -> Draft {
    let options = &mut draft.options;
    (options.melee_rout_is_final, options.horse_and_foot, options.overrun_wounds) = (false, false, false);
    draft.format = 1;
    draft
}

/// This checkout's points, with a draw as half. None if a rule that has been corrected since parts the two games.
fn play(rules: RuleSetName, side: Side, seed: u64) -> Option<f64> {
    let mut draft = in_format_1(BattleRecipe::new(FieldRecipe::new(FRESH_SEEDS + seed, 13, 11), 8).draft());
    draft.rules = rules;
    let old_draft = old_scenarios::scenario_from_str(&scenarios::scenario_to_string(&draft).unwrap()).unwrap();
    let mut old_game = old_rules::Game::new(old_rules::Scenario::new(old_draft).unwrap(), old_rules::Dice::seeded(seed));
    let mut game = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(seed));
    let mut old_computer = old_rules::Computer::new(old_rules::Level::Quick, seed);
    let mut computer = Computer::new(Level::Quick, seed);
    let go_on = AtomicBool::new(false);
    while let Some(decision) = game.decision() {
        let line = if decision.side() == side {
            computer.decide(&decision, &go_on)?.action.to_line(game.scenario())
        } else {
            old_computer.decide(&old_game.decision()?, &go_on)?.action.to_line(old_game.scenario())
        };
        game.command(&line).ok()?;
        old_game.command(&line).ok()?;
    }
    Some(game.view().outcome?.winner.map_or(0.5, |winner| f64::from(winner == side)))
}

fn time_la_haye_sainte() {
    let old_draft = old_scenarios::built_in("la-haye-sainte").unwrap().draft();
    let same_draft = scenarios::scenario_from_str(&old_scenarios::scenario_to_string(&old_draft).unwrap()).unwrap();
    let start = Instant::now();
    old_rules::Simulation::new(old_rules::Scenario::new(old_draft).unwrap(), old_rules::Trial::default()).run(drop);
    let old = start.elapsed();
    let [new, same] = [scenarios::built_in("la-haye-sainte").unwrap().draft(), same_draft].map(|draft| {
        let start = Instant::now();
        Simulation::new(Scenario::new(draft).unwrap(), Trial::default()).run(drop);
        start.elapsed()
    });
    println!("1,000 games of La Haye Sainte: the release {old:.2?}; now {new:.2?}, or {same:.2?} with the release's options");
}
