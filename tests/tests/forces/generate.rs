//! The Generate dialog.

use crate::open;
use egui::Key;
use linstock_tests::Window;
use rules::Draft;
use scenarios::FieldRecipe;

#[test]
fn a_generated_map_keeps_the_armies_on_their_feet_and_is_one_step() {
    let mut window = Window::open("la-haye-sainte");
    let before = window.draft().clone();
    window.click("Generate a battlefield…");
    window.click("Raise Seed");
    window.click("Cancel");
    assert_eq!(*window.draft(), before);

    window.click("Generate a battlefield…");
    window.click("Woods");
    window.click("Mirror east to west");
    window.click("Use this map");
    let mut recipe = FieldRecipe::new(2, 13, 11);
    (recipe.woods, recipe.mirrored) = (50, true);
    assert_eq!(window.draft().board, recipe.board());
    assert_eq!(window.draft().piece_count(), before.piece_count());
    assert!(rules::Scenario::new(window.draft().clone()).is_ok());
    window.command_key(Key::Z);
    assert_eq!(*window.draft(), before);
}

#[test]
fn a_blank_table_becomes_a_playable_battle() {
    let mut window = open(&Draft::default());
    window.resize(1024.0, 700.0);
    window.click("Generate a battlefield…");
    window.click("Another map");
    window.click("Add armies and objectives");
    window.click("Raise Units a side");
    window.click("Use this map");
    assert_eq!(window.draft().sides.iter().map(|side| side.units.len()).collect::<Vec<_>>(), [9, 9]);
    assert!(window.has("Ready to play"));
}
