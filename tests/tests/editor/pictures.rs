//! The designer's own map, and his pictures for troops.

use crate::*;
use hexmap::Point;
use image::ImageFormat;
use linstock_tests::art::{encoded, plain_png};
use rules::Backdrop;

const GREY: [u8; 3] = [128; 3];

fn pick(window: &mut Window, name: &str, bytes: &[u8]) {
    let path = window.folder().join(name);
    std::fs::write(&path, bytes).unwrap();
    window.pick_file(&path);
}

fn choose_map(window: &mut Window, bytes: &[u8]) {
    window.key(Key::Y);
    window.click("Choose picture…");
    pick(window, "Großgörschen.png", bytes);
}

fn farm_with_map() -> Window {
    let mut window = farm();
    choose_map(&mut window, &plain_png([40, 20], GREY));
    wait_for(&mut window, "Picture width");
    window
}

fn backdrop(window: &Window) -> Backdrop {
    window.draft().backdrop.clone().unwrap()
}

fn on_screen(window: &Window, place: Point) -> egui::Pos2 {
    let (origin, pitch) = (window.hex_pos("A1"), window.hex_pos("A2").y - window.hex_pos("A1").y);
    origin + egui::vec2(place.x as f32, place.y as f32) * pitch
}

#[test]
fn a_map_is_moved_sized_and_turned_in_steps_that_undo() {
    let mut window = farm_with_map();
    let first = backdrop(&window);
    window.drag_hexes(&["C5", "C7"]);
    let middle = backdrop(&window).middle();
    assert!((middle - first.middle() - Point::new(0.0, 2.0)).length() < 0.01);
    let corner = Point::new(0.5, -0.25) * first.width;
    window.drag(&[corner, corner * 0.5].map(|out| on_screen(&window, middle + out)));
    assert!((backdrop(&window).width - first.width / 2.0).abs() < 0.01);
    window.drag(&[Point::new(0.0, 0.4 * corner.y), Point::new(2.0, 0.0)].map(|out| on_screen(&window, middle + out)));
    assert!((backdrop(&window).degrees - 90.0).abs() < 0.1);
    (0..3).for_each(|_| window.command_key(Key::Z));
    assert_eq!(backdrop(&window), first);
    window.command_key(Key::Z);
    assert!(window.draft().backdrop.is_none() && window.draft().pictures.is_empty());
}

#[test]
fn two_clicks_bring_two_places_of_the_picture_to_their_hexes() {
    let mut window = farm_with_map();
    let places = |window: &Window| {
        let (backdrop, file) = window.draft().backdrop_picture().unwrap();
        [backdrop.point(-0.6, -0.1, file), backdrop.point(0.5, 0.3, file)]
    };
    window.click("Line up by two clicks");
    window.type_into("First hex", "b2");
    window.type_into("Second hex", "K10");
    let [first, second] = places(&window).map(|place| on_screen(&window, place));
    window.click_at(first);
    window.click_at(first);
    assert!(window.has_containing("too close together"));
    window.click_at(second);
    for (place, name) in places(&window).into_iter().zip(["B2", "K10"]) {
        assert!((place - hex(name).centre()).length() < 0.01, "{name}");
    }
    assert!(!window.has("First hex"));
}

#[test]
fn a_map_travels_in_the_file_and_into_play_where_a_hex_still_says_what_it_is() {
    let mut window = farm_with_map();
    window.command_key(Key::S);
    std::fs::remove_file(window.folder().join("Großgörschen.png")).unwrap();
    let mut window = Window::playing(window.folder().join("battle.ron"));
    let draft = window.game().scenario().draft();
    assert_eq!(**draft.backdrop_picture().unwrap().1.bytes(), plain_png([40, 20], GREY));
    window.key(Key::Escape);
    window.hover_hex("H7");
    assert!(window.has("H7: Open") && window.has("Terrain"), "{:?}", window.labels());
}

#[test]
fn a_broken_or_huge_picture_is_refused_and_the_scenario_stays_as_it_was() {
    let jpeg = encoded(ImageFormat::Jpeg, [64, 64], |x, y| [(x * y) as u8; 3]);
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0x40);
    let mut window = farm_with_map();
    let before = bytes(&window);
    for (picture, cause) in
        [(&b"no picture"[..], "not a PNG or JPEG"), (&jpeg[..jpeg.len() - 100], "cut short"), (&huge, "too large")]
    {
        choose_map(&mut window, picture);
        wait_for(&mut window, cause);
        assert!(window.has_containing("Großgörschen.png"));
        window.click("OK");
        assert_eq!(bytes(&window), before);
    }
}

#[test]
fn a_map_stays_under_its_ground_through_resizing_and_undo() {
    let mut window = farm_with_map();
    let first = backdrop(&window).centre.1;
    window.command_key(Key::T);
    window.click("North rows: one more");
    window.click("Apply");
    assert_eq!(backdrop(&window).centre.1, first + 1.0);
    window.command_key(Key::Z);
    assert_eq!(backdrop(&window).centre.1, first);
}

#[test]
fn a_unit_gets_a_picture_and_a_flag_which_go_when_nothing_shows_them() {
    let mut window = farm();
    window.click_hex("L11");
    for (field, name, colour) in [("Picture", "gunner.png", GREY), ("Flag", "eagle.png", [200, 0, 0])] {
        window.click(field);
        window.click("From a file…");
        pick(&mut window, name, &plain_png([600, 300], colour));
        window.until(|window| window.draft().pictures.keys().any(|known| name.starts_with(known.as_str())));
    }
    let gun = unit(window.draft(), "gun");
    assert_eq!(window.draft().pictures[gun.picture.as_ref().unwrap()].size(), [512, 256]);
    assert_eq!(gun.flag.as_ref().unwrap().picture.as_ref().unwrap().as_str(), "eagle");
    window.click("Picture");
    window.click("None: its figures");
    assert_eq!(window.draft().pictures.len(), 1);
    window.command_key(Key::Z);
    assert!(window.draft().pictures.len() == 2 && unit(window.draft(), "gun").picture.is_some());
    window.click_hex("L11");
    window.key(Key::Delete);
    assert!(window.draft().pictures.is_empty());
}
