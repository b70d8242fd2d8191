use crate::scenario_file;
use egui::Key;
use linstock_tests::Window;
use std::fs;

fn with_settings(bytes: &[u8]) -> Window {
    let window = Window::new();
    fs::write(window.folder().join("settings/settings.json"), bytes).unwrap();
    window.restart()
}

fn stored(window: &Window) -> serde_json::Value {
    serde_json::from_slice(&fs::read(window.folder().join("settings/settings.json")).unwrap()).unwrap()
}

#[test]
fn size_and_speed_are_remembered() {
    let mut window = Window::new();
    window.click("View");
    window.click_containing("Animation speed");
    window.click("Slow");
    window.click("View");
    window.click_containing("Interface size");
    window.click("125%");
    window.command_key(Key::Plus);
    let mut window = window.restart();
    assert_eq!(window.harness.ctx.zoom_factor(), 1.5);
    assert_eq!(stored(&window)["animation"], "Slow");
    window.command_key(Key::Num0);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn one_bad_setting_does_not_spoil_the_others() {
    let mut window =
        with_settings("\u{feff}{\"animation\": 7, \"recent\": {}, \"scale\": 1.25, \"later\": [1]}".as_bytes());
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    window.command_key(Key::Minus);
    assert_eq!(stored(&window)["later"][0], 1);
    assert_eq!(with_settings(br#"{"scale": 1e30}"#).harness.ctx.zoom_factor(), 2.0);
}

#[test]
fn an_unreadable_file_gives_the_defaults_and_is_kept() {
    let mut window = with_settings(b"{\"scale\": 1.5,,");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
    window.command_key(Key::Plus);
    assert_eq!(fs::read(window.folder().join("settings/settings.broken.json")).unwrap(), b"{\"scale\": 1.5,,");
    assert!(stored(&window)["scale"].as_f64().unwrap() > 1.0);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Window::new();
    let mut second = first.another();
    let path = scenario_file(&first, "mill.ron", "Mill Road");
    first.app_mut().open(&path);
    first.settle();
    second.command_key(Key::Plus);
    let third = first.another();
    assert!(third.has("Edit mill.ron") && third.harness.ctx.zoom_factor() > 1.0);
}
