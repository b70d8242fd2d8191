//! Hidden and locked layers, labels that are clicked, and arrivals that share a hex.

use super::*;

fn tick(window: &mut Window, names: &[&str]) {
    window.click_containing("Layers");
    names.iter().for_each(|name| window.click(name));
    window.key(Key::Escape);
}

#[test]
fn the_eraser_leaves_locked_and_hidden_layers_and_says_why_it_did_nothing() {
    let mut window = farm();
    let before = window.draft().clone();
    tick(&mut window, &["Lock roads", "Hide pieces", "Hide labels"]);
    assert!(window.has("Layers: 2 hidden, 1 locked") && !window.has("guards at E4"));
    window.key(Key::E);
    window.drag_hexes(&["D4", "E4"]);
    let after = window.draft();
    assert!(after.board.terrain.is_empty() && after.objectives.is_empty());
    assert_eq!(
        (&after.board.roads, &after.board.labels, &after.sides),
        (&before.board.roads, &before.board.labels, &before.sides)
    );
    window.key(Key::R);
    window.drag_hexes(&["A1", "A3"]);
    assert!(window.has_containing("“Roads” is locked") && window.draft().board.roads == before.board.roads);
    window.command_key(Key::Z);
    assert_eq!(*window.draft(), before);
    tick(&mut window, &["Show and unlock all"]);
    assert!(window.has("guards at E4"));
}

#[test]
fn ground_moves_from_under_locked_pieces_and_an_event_stays_with_its_locked_objective() {
    let events = r#"events: [(name: "Held", when: Holds(side: "Blue", at: "D4"), then: [Win("Blue")])], objectives:"#;
    let mut window = with_scenario(&FARM.replace("format: 1", "format: 2").replace("objectives:", events));
    let before = window.draft().clone();
    tick(&mut window, &["Lock pieces", "Lock objectives"]);
    window.command_key(Key::A);
    window.drag_hexes(&["H2", "H3"]);
    let after = window.draft();
    assert_eq!(where_is(&window, Terrain::Village), hexes("D5"));
    assert_eq!(
        (&after.objectives, &after.events, unit(after, "guards").at),
        (&before.objectives, &before.events, hex("E4"))
    );
}

#[test]
fn a_click_on_a_label_edits_it() {
    let labels = r#"labels: {"D4": "The farm", "H6": "The long meadow"}"#;
    let mut window = with_scenario(&FARM.replace(r#"labels: {"D4": "The farm"}"#, labels));
    // The end of it lies over the next hex.
    let across = (window.hex_pos("J6").x - window.hex_pos("H6").x) * 0.4;
    window.click_at(window.hex_pos("H6") + egui::vec2(across, 0.0));
    window.type_text("The common");
    window.key(Key::Enter);
    assert_eq!(window.draft().board.labels.values().collect::<Vec<_>>(), ["The farm", "The common"]);
}

#[test]
fn each_of_the_arrivals_in_a_hex_can_be_clicked_or_picked_from_a_list() {
    let late = r#"units: [(id: "first", kind: Infantry, at: "G9", arrives: 2), (id: "second", kind: Infantry, at: "G9", arrives: 4), (id: "gun""#;
    let mut window = with_scenario(&FARM.replace(r#"units: [(id: "gun""#, late));
    let (middle, aside) = (window.hex_pos("G9"), egui::vec2(12.0, 0.0));
    window.drag(&[middle - aside, window.hex_pos("G7")]);
    assert_eq!(["first", "second"].map(|id| unit(window.draft(), id).at), [hex("G7"), hex("G9")]);
    window.command_key(Key::Z);
    window.key(Key::Escape);
    window.click_at(middle + aside);
    window.click("Pick first");
    window.key(Key::Delete);
    assert_eq!(
        window.draft().sides[1].units.iter().map(|unit| unit.id.as_str()).collect::<Vec<_>>(),
        ["second", "gun"]
    );
}

#[test]
fn the_palette_and_the_tools_have_one_side_between_them() {
    let mut window = blank();
    window.click("Palette");
    window.key(Key::C);
    window.click("For Red");
    window.click("Brigadier");
    window.click_hex("C3");
    window.click("For side");
    window.click("Blue");
    window.click_hex("E3");
    let places = [0, 1].map(|side| window.draft().sides[side].commanders.iter().map(|own| own.at).collect::<Vec<_>>());
    assert_eq!(places, [chain("E3"), chain("C3")]);
}

#[test]
fn a_battle_is_typed_over_the_stock_names_and_units_join_the_last_commander_and_arrival() {
    let mut window = blank();
    window.click("Title");
    window.type_text("Lindenau");
    window.click("Palette");
    window.click("Brigadier");
    window.click_hex("C3");
    window.click("Hussars");
    window.click_hex("C1");
    window.click("Raise Arrives in turn");
    window.click_hex("C1");
    let (draft, general) = (window.draft(), &window.draft().sides[0].commanders[0].id);
    let units: Vec<_> =
        draft.sides[0].units.iter().map(|unit| (unit.at, unit.arrives, unit.commander.as_ref())).collect();
    assert_eq!((draft.title.as_str(), units), ("Lindenau", vec![(hex("C1"), 2, Some(general)); 2]));
}
