use crate::*;
use hexmap::{Direction, Edge};
use rules::Kind;

#[test]
fn clicks_place_units_and_commanders_and_a_drag_faces_a_unit() {
    let mut window = blank();
    window.click("Place units");
    window.click_hex("C2");
    window.click("For Red");
    window.click("Kind: Light cavalry");
    window.drag_hexes(&["G9", "H8"]);
    window.click_hex("C2");
    assert!(window.has_containing("a hex holds one unit"));
    window.click("Place commanders");
    window.click_hex("G9");
    let [blue, red] = &window.draft().sides[..] else { panic!() };
    let placed = |side: &rules::SideDraft| Vec::from_iter(side.units.iter().map(|u| (u.kind, u.at, u.facing)));
    assert_eq!(placed(blue), [(Kind::Infantry, hex("C2"), None)]);
    assert_eq!(placed(red), [(Kind::LightCavalry, hex("G9"), Some(Direction::NE))]);
    assert_eq!(red.commanders[0].at, hex("G9"));
    assert!(rules::Scenario::new(window.draft().clone()).is_ok());
}

#[test]
fn a_unit_is_dragged_turned_duplicated_and_deleted() {
    let mut window = farm();
    window.drag_hexes(&["E4", "G2", "H7"]);
    assert_eq!(unit(window.draft(), "guards").at, hex("H7"));
    assert_eq!(where_is(&window, Terrain::Woods), hexes("E4"));
    window.key(Key::Period);
    assert_eq!(unit(window.draft(), "guards").facing, Some(Direction::S));
    window.click_at(window.hex_pos("H7").lerp(window.hex_pos("G7"), 0.56));
    assert_eq!(unit(window.draft(), "guards").facing, Some(Direction::NW));
    window.command_key(Key::D);
    assert_eq!(unit(window.draft(), "guards-2").at.distance(hex("H7")), 1);
    window.key(Key::Delete);
    assert_eq!(window.draft().sides[0].units.len(), 1);
}

#[test]
fn deleting_a_commander_frees_his_units() {
    let mut window = farm();
    window.right_click_hex("E5");
    window.click("Delete");
    assert!(window.draft().sides[0].commanders.is_empty());
    assert_eq!(unit(window.draft(), "guards").commander, None);
}

#[test]
fn a_unit_dragged_off_the_table_stops_at_the_edge() {
    let mut window = farm();
    window.drag(&[window.hex_pos("E4"), window.hex_pos("E1") - egui::vec2(0.0, 70.0)]);
    assert_eq!(unit(window.draft(), "guards").at, hex("E1"));
}

#[test]
fn an_edge_is_given_taken_over_and_given_up_by_clicks() {
    let mut window = blank();
    let edges = |window: &Window| [0, 1].map(|side| window.draft().sides[side].edges.clone());
    window.click("Table edges");
    window.click("West edge");
    assert_eq!(edges(&window), [vec![Edge::North, Edge::West], vec![Edge::South]]);
    window.click("For Red");
    window.click("West edge");
    window.click("South edge");
    assert_eq!(edges(&window), [vec![Edge::North], vec![Edge::West]]);
}

#[test]
fn an_objective_is_set_once_and_removed_without_its_ground() {
    let mut window = farm();
    window.click("Objective");
    ["D4", "H2", "H2"].into_iter().for_each(|hex| window.click_hex(hex));
    assert_eq!(window.draft().objectives[1].points, 3, "it takes after the selected one");
    assert_eq!(Vec::from_iter(window.draft().objectives.iter().map(|goal| goal.at)), chain("D4 H2"));
    window.right_click_hex("H2");
    window.click_hex("D4");
    window.key(Key::Delete);
    assert!(window.draft().objectives.is_empty());
    assert_eq!(where_is(&window, Terrain::Village), hexes("D4"));
}

#[test]
fn a_label_is_typed_on_the_map_as_one_step_and_its_letters_choose_no_tool() {
    let mut window = blank();
    window.click("Label");
    window.click_hex("G5");
    for (key, text) in [(Key::B, "Бор"), (Key::E, "одино")] {
        window.harness.event(Event::Text(text.to_owned()));
        window.key(key);
    }
    window.key(Key::Enter);
    assert_eq!(window.draft().board.labels, [(hex("G5"), "Бородино".to_owned())].into());
    assert!(window.has_containing("Click a hex to name it") && !window.has("Label at G5"));
    window.command_key(Key::Z);
    assert!(window.draft().board.labels.is_empty());
}

#[test]
fn a_second_click_names_a_new_piece_and_its_id_follows() {
    let mut window = blank();
    for (tool, name) in [(Key::P, "Lilly's Battery"), (Key::C, "Wilder")] {
        window.key(tool);
        window.click_hex("G5");
        window.click_hex("G5");
        window.harness.event(Event::Text(name.to_owned()));
        window.key(Key::Enter);
    }
    assert_eq!(unit(window.draft(), "lillys-battery").name(), "Lilly's Battery");
    assert_eq!(window.draft().sides[0].commanders[0].id.as_str(), "wilder");
    assert_eq!(window.draft().piece_count(), 2);
}

#[test]
fn a_double_click_renames_a_piece_and_an_id_of_the_designers_own_stays() {
    let mut window = farm();
    let pos = window.hex_pos("E4");
    window.hover_at(pos);
    for pressed in [true, false, true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.settle();
    window.harness.event(Event::Text("Coldstream".to_owned()));
    window.key(Key::Enter);
    assert_eq!(unit(window.draft(), "guards").name(), "Coldstream");
}

#[test]
fn clicking_the_selected_piece_brings_its_inspector_back() {
    let mut window = farm();
    window.click_hex("E4");
    window.click("Sides");
    assert!(!window.has("On its counter"));
    window.click_hex("E4");
    assert!(window.has("On its counter"));
}

#[test]
fn a_blank_table_says_how_to_begin() {
    assert!(blank().has_containing("Brush (B) paints the ground"));
    assert!(farm().has_containing("Drag a piece to move it"));
}
