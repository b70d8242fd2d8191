//! Files of format 1 go on meaning what they meant.

use crate::draft_in;
use hexmap::{Direction, Hex, Hexside, Obstacle, Terrain};
use linstock_tests::linstock;
use rules::{Bands, Formation, Scenario, Trait, Weapon};

const FROZEN_SCENARIO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/frozen/scenario-1.ron");

#[test]
fn a_format_1_scenario_reads_as_it_did() {
    linstock!("check", FROZEN_SCENARIO).succeeds();
    let (draft, hex) = (draft_in(FROZEN_SCENARIO), |name: &str| name.parse::<Hex>().unwrap());
    let board = &draft.board;
    assert_eq!((board.terrain[&hex("G6")], board.heights[&hex("L4")]), (Terrain::Stronghold, 2));
    assert_eq!(board.hexsides[&Hexside::between(hex("H4"), hex("H3"))], Obstacle::Hedge);
    assert_eq!((board.roads[0][2], board.rivers[0][0], board.fords.first()), (hex("F3"), hex("A8"), Some(&hex("B8"))));
    assert_eq!((draft.house_rules["woods_cover"], draft.objectives[0].points), (2, 3));
    assert_eq!((draft.sides[0].break_at, draft.sides[0].setup_zone.len()), (Some(4), 3));

    let [foot, guns] = &draft.sides[0].units[..] else { panic!("{draft:?}") };
    assert_eq!((foot.facing, foot.formation, foot.weapon()), (Some(Direction::SE), Formation::Column, Weapon::Rifle));
    assert_eq!((foot.red, foot.incremental, foot.arrives, foot.moves, foot.hits_to_rout), (1, 1, 2, Some(3), Some(4)));
    assert_eq!(foot.bands, Some(Bands { auto: 1, color: 2, code: 3, cnc: 5 }));
    assert_eq!(guns.weapon(), Weapon::Guns { pounds: 9, rifled: true, mixed: true });
    assert!(guns.has(Trait::Rockets) && foot.has(Trait::NoBayonets));
}

#[test]
fn the_manuals_example_can_be_played() {
    let example = include_str!("../../../app/manual/files.md").split("```").nth(1).unwrap();
    Scenario::new(scenarios::scenario_from_str(example).unwrap()).unwrap();
}
