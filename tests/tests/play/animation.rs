//! The screen follows the game at the speed chosen, and then rests.

use crate::*;
use egui::Key;

/// Just after the third Red hit has been ordered, at normal speed.
fn routing() -> Window {
    let red =
        r#"break_at: 2, units: [(id: "x", kind: Infantry, at: "G6", red: 2), (id: "y", kind: Infantry, at: "A11")]"#;
    let mut window = battle("", r#"units: [(id: "a", kind: Infantry, at: "G5")]"#, red);
    window.click("View");
    window.click_containing("Animation speed");
    window.click("Normal");
    [Key::N, Key::T].into_iter().for_each(|key| window.key(key));
    window.harness.key_press(Key::Enter);
    window.harness.run_steps(2);
    window
}

#[test]
fn the_map_and_the_log_lag_behind_the_game_and_catch_up() {
    let mut window = routing();
    assert_eq!(unit(&window, "x").at, Some(hex("G9")));
    assert!(window.has("x at G6") && !window.has_containing("x routs."));
    assert!(window.harness.run_ok().is_some(), "the window comes to rest");
    assert!(window.has("x at G9") && window.has_containing("x routs."));
}

#[test]
fn space_skips_to_the_end() {
    let mut window = routing();
    window.harness.key_press(Key::Space);
    window.harness.run_steps(2);
    assert!(window.has("x at G9"));
}
