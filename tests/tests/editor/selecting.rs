use crate::*;
use hexmap::{Direction, Hexside};

/// Checks that the farm of [`FARM`] lies whole with its D4, D5, E4 and E5 at these hexes.
#[track_caller]
pub fn assert_farm_at(draft: &Draft, [d4, d5, e4, e5]: [Hex; 4], guards: &str, facing: Direction) {
    let board = &draft.board;
    assert_eq!([d4, e4].map(|hex| board.terrain.get(&hex).copied()), [Some(Terrain::Village), Some(Terrain::Woods)]);
    assert_eq!([d4, d5].map(|hex| board.heights.get(&hex)), [Some(&1); 2]);
    assert!(board.roads.contains(&vec![d4, d5, e5]) && board.hexsides.contains_key(&Hexside::between(d4, e4)));
    assert_eq!([d4.distance(d5), d5.distance(e5), d4.distance(e4), d5.distance(e4)], [1, 1, 1, 2]);
    assert_eq!(board.labels[&d4], "The farm");
    assert!(draft.objectives.iter().any(|goal| (goal.at, goal.points) == (d4, 3) && goal.held_by.is_some()));
    assert!(draft.sides.iter().any(|side| side.setup_zone.contains(&d5)));
    let guards = unit(draft, guards);
    assert_eq!((guards.at, guards.facing), (e4, Some(facing)));
    let mut commanders = draft.sides.iter().flat_map(|side| &side.commanders);
    assert!(commanders.any(|chief| chief.at == e5 && guards.commander.as_ref() == Some(&chief.id)));
}

/// The farm's four hexes when its village is here and its wood lies that way from it.
pub fn farm_about(village: Hex, to_wood: Direction, handedness: i32) -> [Hex; 4] {
    let toward = |sixths: i32| village.neighbour(to_wood.turned(sixths * handedness));
    [village, toward(2), toward(0), toward(1)]
}

fn village(window: &Window) -> Hex {
    *where_is(window, Terrain::Village).first().unwrap()
}

#[test]
fn a_box_is_dragged_with_all_that_is_in_it() {
    for to in ["G7", "H7"] {
        let mut window = farm();
        select_the_farm(&mut window);
        window.drag_hexes(&["D4", "J8", to]);
        assert_farm_at(window.draft(), farm_about(hex(to), Direction::NE, 1), "guards", Direction::SE);
        let board = &window.draft().board;
        assert_eq!((board.terrain.len(), board.heights.len(), board.roads.len(), board.labels.len()), (2, 2, 1, 1));
        assert_eq!(board.rivers, [chain("J8 J9 K10")]);
    }
}

#[test]
fn turning_and_mirroring_take_facings_along_and_come_round_again() {
    let mut window = farm();
    let first = bytes(&window);
    select_the_farm(&mut window);
    window.click("Selection: Turn right");
    assert_farm_at(window.draft(), farm_about(village(&window), Direction::SE, 1), "guards", Direction::S);
    (0..5).for_each(|_| window.key(Key::Period));
    assert_eq!(bytes(&window), first);
    window.click("Selection: Mirror east to west");
    assert_farm_at(window.draft(), farm_about(village(&window), Direction::NW, -1), "guards", Direction::SW);
    window.menu("Edit", "Mirror east to west");
    window.key_with(Modifiers::SHIFT, Key::F);
    assert_farm_at(window.draft(), farm_about(village(&window), Direction::SE, -1), "guards", Direction::NE);
}

#[test]
fn ground_dragged_off_the_table_is_reported_and_comes_back_with_the_next_drag() {
    let mut window = farm();
    let first = bytes(&window);
    select_the_farm(&mut window);
    window.drag_hexes(&["E4", "A4"]);
    assert!(window.has_containing("fell off the table") && where_is(&window, Terrain::Village).is_empty());
    window.drag_hexes(&["A4", "E4"]);
    assert_eq!(bytes(&window), first);
}

#[test]
fn a_lasso_takes_what_it_goes_round() {
    let mut window = farm();
    window.click("Lasso");
    window.drag_hexes(&["J7", "K8", "K9", "K10", "J10", "I10", "I8"]);
    window.key(Key::Delete);
    assert!(window.draft().board.rivers.is_empty() && window.draft().board.fords.is_empty());
    assert_eq!((window.draft().piece_count(), window.draft().board.terrain.len()), (3, 2));
}

#[test]
fn like_terrain_is_selected_where_it_touches_or_all_over_and_bounds_a_fill() {
    let mut window = blank();
    window.key(Key::B);
    window.drag_hexes(&["B1", "B3"]);
    window.click_hex("K5");
    window.click("Select like terrain");
    window.click_hex("B2");
    assert!(window.has("3 hexes"));
    window.click("All over the map");
    window.click_hex("B2");
    assert!(window.has("4 hexes"));
    window.key(Key::V);
    window.drag_hexes(&["E2", "E4"]);
    holding(&mut window, Modifiers::SHIFT, |window| window.click_hex("E5"));
    holding(&mut window, Modifiers::COMMAND, |window| window.click_hex("E2"));
    [Key::G, Key::Num3].into_iter().for_each(|key| window.key(key));
    window.click_hex("E3");
    assert_eq!(where_is(&window, Terrain::Rough), hexes("E3 E4 E5"));
}

#[test]
fn a_box_can_take_pieces_without_their_ground() {
    let mut window = farm();
    window.click("Pieces only");
    window.drag_hexes(&["B2", "G7"]);
    window.drag_hexes(&["E4", "I4"]);
    assert_eq!((unit(window.draft(), "guards").at, window.draft().sides[0].commanders[0].at), (hex("I4"), hex("I5")));
    assert_eq!(where_is(&window, Terrain::Woods), hexes("E4"));
}
