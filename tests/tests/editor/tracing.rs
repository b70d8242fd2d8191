use crate::*;
use std::path::PathBuf;

/// The start of a PNG file that declares this size, or with `whole` all of a grey one.
fn png(width: u32, height: u32, whole: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    if whole {
        writer.write_image_data(&vec![128; (width * height) as usize]).unwrap();
    } else {
        writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    }
    drop(writer);
    bytes
}

fn choose(window: &mut Window, bytes: &[u8]) -> PathBuf {
    let path = window.folder().join("Großgörschen.png");
    std::fs::write(&path, bytes).unwrap();
    window.click("Tracing picture");
    window.click("Choose picture…");
    window.pick_file(&path);
    path
}

/// The placing that the user's settings hold.
fn stored(window: &Window) -> serde_json::Value {
    let settings = std::fs::read(window.folder().join("settings/settings.json")).unwrap();
    let settings: serde_json::Value = serde_json::from_slice(&settings).unwrap();
    settings["tracing"].as_object().unwrap().values().next().unwrap().clone()
}

fn reopened(window: Window) -> Window {
    let (path, mut window) = (window.folder().join("battle.ron"), window.restart());
    window.app_mut().open(&path);
    window.settle();
    window
}

#[test]
fn a_picture_is_moved_sized_turned_and_faded_in_the_settings_and_never_in_the_scenario() {
    let mut window = farm();
    let first = bytes(&window);
    choose(&mut window, &png(40, 20, true));
    wait_for(&mut window, "Picture width");
    let number = |window: &Window, path: &str| stored(window).pointer(path).unwrap().as_f64().unwrap();
    let (y, width) = (number(&window, "/centre/y"), number(&window, "/width"));
    window.drag_hexes(&["C5", "C7"]);
    assert!((number(&window, "/centre/y") - y - 2.0).abs() < 0.01);

    let (origin, pitch) = (window.hex_pos("A1"), window.hex_pos("A2").y - window.hex_pos("A1").y);
    let centre = origin + egui::vec2(number(&window, "/centre/x") as f32, y as f32 + 2.0) * pitch;
    let to_corner = egui::vec2(0.5, -0.25) * width as f32 * pitch;
    window.drag(&[centre + to_corner, centre + to_corner / 2.0]);
    assert!((number(&window, "/width") - width / 2.0).abs() < 0.01);
    window.drag(&[centre + egui::vec2(0.0, 0.4 * to_corner.y), centre + egui::vec2(100.0, 0.0)]);
    assert!((number(&window, "/degrees") - 90.0).abs() < 0.1);
    window.type_into("Picture strength", "25");
    window.key(Key::Enter);
    assert_eq!(number(&window, "/opacity"), 0.25);
    assert!(bytes(&window) == first && !window.app().window_title().contains('*'));

    let placing = stored(&window);
    let mut window = reopened(window);
    window.key(Key::Y);
    wait_for(&mut window, "Picture width");
    assert_eq!(stored(&window), placing);
}

#[test]
fn a_broken_or_huge_picture_gets_a_message() {
    let cases = [
        (b"no picture".to_vec(), "not a PNG or JPEG"),
        (png(9, 9, false), "damaged"),
        (png(30_000, 30_000, false), "too large"),
    ];
    for (bytes, cause) in cases {
        let mut window = farm();
        choose(&mut window, &bytes);
        wait_for(&mut window, cause);
        assert!(window.has_containing("Großgörschen.png"));
        window.click("OK");
        assert!(!window.has("Remove picture"));
    }
}

#[test]
fn a_scenario_whose_picture_is_missing_opens_without_it() {
    let mut window = farm();
    let path = choose(&mut window, &png(4, 4, true));
    wait_for(&mut window, "Picture width");
    std::fs::remove_file(path).unwrap();
    let mut window = reopened(window);
    wait_for(&mut window, "The tracing picture cannot be shown");
    assert_eq!(window.draft().title, "Farm");
}

#[test]
fn a_picture_stays_under_its_ground_through_resizing_and_undo() {
    let mut window = farm();
    choose(&mut window, &png(4, 4, true));
    wait_for(&mut window, "Picture width");
    let south = |window: &Window| stored(window)["centre"]["y"].as_f64().unwrap();
    let first = south(&window);
    window.command_key(Key::T);
    window.click("North rows: one more");
    window.click("Apply");
    assert_eq!(south(&window), first + 1.0);
    window.command_key(Key::Z);
    assert_eq!(south(&window), first);
}
