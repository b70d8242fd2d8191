//! The screen follows the game at the speed chosen, and then rests.

use crate::*;
use egui::Key;

fn at_normal_speed(window: &mut Window) {
    window.click("View");
    window.click_containing("Animation speed");
    window.click("Normal");
}

/// Just after the third Red hit has been ordered, at normal speed.
fn routing() -> Window {
    let red =
        r#"break_at: 2, units: [(id: "x", kind: Infantry, at: "G6", red: 2), (id: "y", kind: Infantry, at: "A11")]"#;
    let mut window = battle("", r#"units: [(id: "a", kind: Infantry, at: "G5")]"#, red);
    at_normal_speed(&mut window);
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

#[test]
fn the_units_of_one_order_march_together() {
    let pair = r#"units: [(id: "a", kind: Infantry, at: "G2"), (id: "b", kind: Infantry, at: "H2")]"#;
    let mut game = game("rules: BlackPowder,", pair, FAR_OFF);
    game.set_real_dice(Side::First, true);
    let mut window = window_on(&game);
    at_normal_speed(&mut window);
    [Key::N, Key::B, Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::R].into_iter().for_each(|key| window.key(key));
    window.harness.event(egui::Event::Text("1 1".to_owned()));
    window.harness.key_press(Key::Enter);
    let mut is_under_way = false;
    for _ in 0..60 {
        window.harness.step();
        let [a, b] = ["a at G", "b at H"].map(|name| {
            let label = window.labels().into_iter().find(|label| label.starts_with(name)).unwrap();
            label.ends_with('4')
        });
        assert_eq!(a, b, "one has arrived before the other");
        is_under_way |= !a && unit(&window, "a").at == Some(hex("G4"));
    }
    assert!(is_under_way && window.has("a at G4"));
}
