//! The built-in scenarios are fit to be fought.

use hexmap::{Arm, Board, Direction, Hex};
use linstock_scenarios::{built_in, built_ins};
use rules::{RocketKind, SideDraft, Trait};
use std::collections::BTreeSet;

/// The turn in which a side's infantry could first stand on a hex, at one hex a turn and unopposed.
fn turn_reached(board: &Board, side: &SideDraft, goal: Hex, turns: u32) -> Option<u32> {
    let mut reached = BTreeSet::new();
    (1..=turns).find(|&turn| {
        let arrivals = side.units.iter().filter(|unit| unit.kind.arm() == Arm::Infantry && unit.arrives == turn);
        reached.extend(arrivals.map(|unit| unit.at));
        let steps = reached.iter().flat_map(|&hex| Direction::ALL.map(|way| board.step(Arm::Infantry, hex, way)));
        reached.extend(steps.flatten().map(|step| step.to).collect::<Vec<Hex>>());
        reached.contains(&goal)
    })
}

#[test]
fn the_attackers_can_reach_every_objective_before_the_last_turn() {
    for name in ["la-haye-sainte", "paunsdorf", "bladensburg", "mcphersons-ridge"] {
        let draft = built_in(name).unwrap().draft();
        let board = Board::new(&draft.board);
        for goal in &draft.objectives {
            for side in draft.sides.iter().filter(|side| goal.held_by.as_ref() != Some(&side.name)) {
                assert!(turn_reached(&board, side, goal.at, draft.turns - 1).is_some(), "{name}: {}", goal.at);
            }
        }
    }
}

#[test]
fn no_two_counters_of_a_side_read_alike() {
    for scenario in built_ins() {
        for side in scenario.draft().sides {
            let shorts: BTreeSet<String> = side.units.iter().map(|unit| unit.short_name()).collect();
            assert_eq!(shorts.len(), side.units.len(), "{}", scenario.name);
        }
    }
}

#[test]
fn each_procedure_of_ordnance_has_a_scenario_that_can_use_it_in_turn_1() {
    for (name, rockets) in [("paunsdorf", RocketKind::Chart), ("bladensburg", RocketKind::Walking)] {
        let draft = built_in(name).unwrap().draft();
        assert_eq!(draft.options.rockets, rockets);
        assert!(draft.sides[0].units.iter().any(|unit| unit.has(Trait::Rockets) && unit.arrives == 1), "{name}");
    }
    let draft = built_in("mcphersons-ridge").unwrap().draft();
    assert!(draft.options.case_shot);
    assert!(draft.sides.iter().all(|side| side.units.iter().any(|unit| unit.weapon().is_guns() && unit.arrives == 1)));
}
