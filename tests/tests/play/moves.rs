//! Moving, turning, forming, commanders and the set-up.

use crate::*;
use egui::{Key, Modifiers};
use rules::{Formation, Phase};

const FOOT: &str = r#"units: [(id: "a", kind: Infantry, at: "G5"), (id: "b", kind: Infantry, at: "C3")]"#;
const HORSE: &str = r#"units: [(id: "a", kind: LightCavalry, at: "G5")]"#;

fn place(window: &Window, id: &str) -> (Option<Hex>, Direction) {
    (unit(window, id).at, unit(window, id).facing)
}

fn commander_at(window: &Window) -> Option<Hex> {
    window.game().view().commanders[0].at
}

#[test]
fn a_click_moves_and_undo_and_redo_follow() {
    let mut window = battle("", FOOT, FAR_OFF);
    assert_shows(&window, &["Turn 1 of 12", "2 can still act"]);
    window.click_hex("G5");
    window.click_hex("H5");
    assert_eq!(place(&window, "a"), (Some(hex("H5")), Direction::SE));
    assert_shows(&window, &["a moves to H5."]);
    window.click("Undo");
    assert_eq!(place(&window, "a"), (Some(hex("G5")), Direction::S));
    assert!(!window.has_containing("a moves to H5."));
    window.click("Redo");
    assert_eq!(unit(&window, "a").at, Some(hex("H5")));
}

#[test]
fn an_arrow_of_the_hex_sets_the_final_facing() {
    let mut window = battle("", FOOT, FAR_OFF);
    window.click_hex("G5");
    window.click_at(toward(&window, "G4", Direction::SW));
    assert_eq!(place(&window, "a"), (Some(hex("G4")), Direction::SW));
}

#[test]
fn a_counter_can_be_dragged() {
    let mut window = battle("", HORSE, FAR_OFF);
    window.drag_hexes(&["G5", "G6", "G8"]);
    assert_eq!(unit(&window, "a").at, Some(hex("G8")));
}

#[test]
fn waypoints_give_an_exact_path() {
    let mut window = battle("", HORSE, FAR_OFF);
    window.click_hex("G5");
    for waypoint in ["H5", "H6"] {
        window.hover_hex(waypoint);
        window.key(Key::W);
    }
    window.click_hex("G7");
    assert_eq!(last_order(&window), "move a H5 H6 G7");
}

#[test]
fn what_is_forbidden_says_why_and_changes_nothing() {
    let mut window = battle(r#"board: (terrain: {Woods: ["G6"]}),"#, HORSE, FAR_OFF);
    window.click_hex("G5");
    window.hover_hex("G6");
    assert_shows(&window, &["G6: Woods", "no way into G6", "B3"]);
    window.click_hex("G6");
    assert_eq!(window.game().entry_count(), 1);
}

#[test]
fn a_unit_turns_and_forms_with_a_facing() {
    let mut window = battle("", FOOT, FAR_OFF);
    window.click_hex("G5");
    window.click("Face");
    window.click_hex("H4");
    assert_eq!(place(&window, "a"), (Some(hex("G5")), Direction::NE));
    window.click_hex("C3");
    window.click("Column");
    window.click_hex("B3");
    assert_eq!((unit(&window, "b").formation, unit(&window, "b").facing), (Formation::Column, Direction::SW));
}

#[test]
fn the_keyboard_alone_gives_orders() {
    let mut window = battle("", FOOT, FAR_OFF);
    [Key::N, Key::ArrowDown, Key::E, Key::Enter].into_iter().for_each(|key| window.key(key));
    assert_eq!(place(&window, "a"), (Some(hex("G6")), Direction::SW));
    [Key::N, Key::Num3, Key::Enter].into_iter().for_each(|key| window.key(key));
    assert_eq!(unit(&window, "b").formation, Formation::Square);
    window.key_with(Modifiers::COMMAND, Key::Enter);
    assert_eq!(window.game().view().active, Some(Side::Second));
}

#[test]
fn the_right_click_menu_moves_and_forms() {
    let mut window = battle("", FOOT, FAR_OFF);
    window.right_click_hex("C3");
    window.click("Form Square");
    assert_eq!(unit(&window, "b").formation, Formation::Square);
    window.click_hex("G5");
    window.right_click_hex("G6");
    window.click("Move to G6");
    assert_eq!(unit(&window, "a").at, Some(hex("G6")));
}

#[test]
fn a_commander_joins_a_unit_and_is_told_from_it() {
    let mut window = battle("", &format!(r#"commanders: [(id: "k", at: "G2")], {FOOT}"#), FAR_OFF);
    window.click_hex("G2");
    window.click_hex("G5");
    assert_eq!(commander_at(&window), Some(hex("G5")));
    window.click("End orders");
    window.click("End orders");
    // The first click takes the unit, and the second whoever shares its hex.
    window.click_hex("G5");
    window.click_hex("G5");
    window.click_hex("K5");
    assert_eq!((commander_at(&window), unit(&window, "a").at), (Some(hex("K5")), Some(hex("G5"))));
}

#[test]
fn a_symbol_is_placed_from_the_list() {
    let blue = format!(r#"commanders: [(id: "k", name: "Kempt", at: "G2")], {FOOT}"#);
    let mut window = battle("options: (commanders_as_symbols: true),", &blue, FAR_OFF);
    window.click("Place Kempt");
    window.click_hex("M10");
    assert_eq!(commander_at(&window), Some(hex("M10")));
    assert!(!window.has("Place Kempt"));
}

#[test]
fn pieces_are_set_up_within_the_zone() {
    let mut window = battle("", &format!(r#"setup_zone: ["G5", "C3", "D3"], {FOOT}"#), FAR_OFF);
    window.drag_hexes(&["G5", "E4", "C3"]);
    assert_eq!((unit(&window, "a").at, unit(&window, "b").at), (Some(hex("C3")), Some(hex("G5"))));
    window.hover_hex("K8");
    assert_shows(&window, &["outside the set-up zone"]);
    window.click_hex("D3");
    window.click("End set-up");
    assert_eq!((window.game().view().phase, unit(&window, "a").at), (Phase::Orders, Some(hex("D3"))));
}

#[test]
fn next_unit_does_not_come_back_at_once_to_one_passed_over() {
    let blue = r#"units: [(id: "a", kind: Infantry, at: "C3"), (id: "b", kind: Infantry, at: "G5"),
        (id: "c", kind: Infantry, at: "K3")]"#;
    let mut window = battle("", blue, FAR_OFF);
    let keys = [Key::N, Key::N, Key::ArrowDown, Key::Enter, Key::N, Key::ArrowDown, Key::Enter];
    keys.into_iter().for_each(|key| window.key(key));
    assert_eq!(last_order(&window), "move c K4");
}
