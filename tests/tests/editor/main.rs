//! The Design tab's map tools, worked by mouse and keys in the real window.

mod clipboard;
mod history;
mod layers;
mod own_ground;
mod painting;
mod pictures;
mod pieces;
mod selecting;
mod table;
mod ways;

use egui::{Event, Key, Modifiers};
use hexmap::{Hex, Terrain};
use linstock_tests::Window;
use rules::{Draft, UnitDraft};
use std::collections::BTreeSet;

/// A farm on a hill with all that a hex can hold, and a stream and a gun apart from it.
const FARM: &str = r#"Scenario(format: 1, title: "Farm",
    board: (
        terrain: {Village: ["D4"], Woods: ["E4"]}, heights: {1: ["D4", "D5"]},
        roads: [["D4", "D5", "E5"]], rivers: [["J8", "J9", "K10"]], fords: ["J9"],
        hexsides: {Wall: [("D4", "E4")]}, labels: {"D4": "The farm"},
    ),
    objectives: [(at: "D4", points: 3, held_by: "Blue")],
    sides: [
        (name: "Blue", edges: [North], setup_zone: ["D5"], commanders: [(id: "kempt", at: "E5")],
         units: [(id: "guards", kind: Infantry, at: "E4", facing: SE, commander: "kempt")]),
        (name: "Red", edges: [South], units: [(id: "gun", kind: FootArtillery, at: "L11")]),
    ])"#;

fn blank() -> Window {
    let mut window = Window::new();
    window.new_scenario();
    window
}

fn with_scenario(text: &str) -> Window {
    let mut window = Window::new();
    let path = window.folder().join("battle.ron");
    std::fs::write(&path, text).unwrap();
    window.app_mut().open(&path);
    window.settle();
    window
}

fn farm() -> Window {
    with_scenario(FARM)
}

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

fn chain(names: &str) -> Vec<Hex> {
    names.split_whitespace().map(hex).collect()
}

fn hexes(names: &str) -> BTreeSet<Hex> {
    chain(names).into_iter().collect()
}

fn where_is(window: &Window, wanted: Terrain) -> BTreeSet<Hex> {
    window.draft().board.terrain.iter().filter(|(_, terrain)| **terrain == wanted).map(|(&hex, _)| hex).collect()
}

fn unit<'a>(draft: &'a Draft, id: &str) -> &'a UnitDraft {
    draft.sides.iter().flat_map(|side| &side.units).find(|unit| unit.id.as_str() == id).expect(id)
}

fn bytes(window: &Window) -> String {
    scenarios::scenario_to_string(window.draft()).unwrap()
}

fn holding(window: &mut Window, modifiers: Modifiers, act: impl FnOnce(&mut Window)) {
    window.harness.event(Event::ModifiersChanged(modifiers));
    act(window);
    window.harness.event(Event::ModifiersChanged(Modifiers::NONE));
    window.settle();
}

/// Drags a box round D4, D5, E4 and E5 of [`FARM`].
fn select_the_farm(window: &mut Window) {
    let (top, bottom) = (window.hex_pos("E4") + egui::vec2(34.0, -24.0), window.hex_pos("D5") + egui::vec2(-9.0, 9.0));
    window.drag(&[bottom, top]);
    assert!(window.has("4 hexes and 2 pieces"));
}

/// Waits for something that another thread does.
fn wait_for(window: &mut Window, label: &str) {
    window.until(|window| window.has_containing(label));
}
