//! The gallery, Design, the dialogs and Help with no mouse.

use crate::{has_woods, on_disk};
use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F6, F10, Tab};
use egui::Shape;
use hexmap::{Direction, Edge, Hex, Hexside, Terrain};
use linstock_tests::Window;
use rules::RuleSetName;

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

fn cursor(window: &Window) -> Option<Hex> {
    window.labels().iter().find_map(|label| label.strip_prefix("Cursor on ")?.split(':').next()?.parse().ok())
}

fn go_to(window: &mut Window, name: &str) {
    if cursor(window).is_none() {
        window.key(ArrowUp);
    }
    let (from, to) = (cursor(window).expect("an arrow shows the cursor"), hex(name));
    let (east, south) = (to.column() - from.column(), to.row() - from.row());
    for (key, count) in [(ArrowRight, east), (ArrowLeft, -east), (ArrowDown, south), (ArrowUp, -south)] {
        (0..count).for_each(|_| window.harness.key_press(key));
    }
    window.harness.run_ok();
    assert_eq!(cursor(window), Some(to));
}

fn enter_at(window: &mut Window, hexes: &[&str]) {
    for name in hexes {
        go_to(window, name);
        window.key(Enter);
    }
}

fn press(window: &mut Window, label: &str) {
    window.key_until(Tab, label);
    window.key(Enter);
}

fn choose(window: &mut Window, list: &str, entry: &str) {
    press(window, list);
    window.key_until(ArrowDown, entry);
    window.key(Enter);
    assert!(window.has_focus_on(list) && !egui::Popup::is_any_open(&window.harness.ctx));
}

fn open_page(window: &mut Window, page: &str) {
    window.key_until(F6, "Scenario");
    press(window, page);
}

fn blank() -> Window {
    let mut window = Window::new();
    window.key_until(F6, "New scenario");
    window.keys(&[Enter, Enter]);
    window
}

#[test]
fn a_scenario_is_designed_weighed_printed_and_saved() {
    let mut window = blank();
    open_page(&mut window, "Scenario");
    window.key_until(Tab, "Title");
    window.command_key(Key::A);
    window.type_text("Mill Road");
    choose(&mut window, "Rule set", "Black Powder");
    for (side, unit, chief) in [("Blue", "G3", "G2"), ("Red", "G9", "G10")] {
        open_page(&mut window, "Palette");
        choose(&mut window, "For side", side);
        press(&mut window, "Line infantry");
        enter_at(&mut window, &[unit]);
        window.key(Key::C);
        enter_at(&mut window, &[chief]);
    }
    window.key(Key::V);
    enter_at(&mut window, &["G3", "G3"]);
    window.key_until(F6, "Close the inspector");
    window.key_until(Tab, "Name");
    window.command_key(Key::A);
    window.type_text("Guards");
    choose(&mut window, "Facing", "South-east");
    window.key(Escape);
    enter_at(&mut window, &["G3", "F3"]);
    let (draft, guards) = (window.draft(), &window.draft().sides[0].units[0]);
    assert_eq!((draft.title.as_str(), draft.rules, draft.piece_count()), ("Mill Road", RuleSetName::BlackPowder, 4));
    assert_eq!((guards.name(), guards.at, guards.facing), ("Guards", hex("F3"), Some(Direction::SE)));

    window.command_key(Key::B);

    window.key_until(Tab, "Games");
    window.type_text("4");
    press(&mut window, "Run");
    window.until(|window| window.has_containing("4 games, Quick against Quick") && window.has("Run"));
    window.key(Escape);

    window.command_key(Key::P);
    window.keys(&[Enter, Enter]);
    window.until(|window| window.has_containing("Exported"));
    assert!(window.folder().join("mill-road.pdf").is_file());
    window.keys(&[F10, ArrowDown]);
    window.key_until(ArrowDown, "Save");
    window.keys(&[Enter, Enter]);
    assert_eq!(on_disk(&window.folder().join("mill-road.ron")), *window.draft());
}

#[test]
fn every_tool_that_draws_works_by_keys() {
    let mut window = blank();
    let strokes: [(Key, &[&str]); 12] = [
        (Key::B, &["A1", "A2"]),
        (Key::E, &["A2"]),
        (Key::L, &["C1", "C3"]),
        (Key::U, &["D4", "D4"]),
        (Key::D, &["D4"]),
        (Key::R, &["F1", "F3"]),
        (Key::N, &["H1", "H3"]),
        (Key::F, &["H2"]),
        (Key::H, &["J5", "J6"]),
        (Key::O, &["G6"]),
        (Key::K, &["A6"]),
        (Key::Z, &["B9"]),
    ];
    for (tool, hexes) in strokes {
        window.key(tool);
        enter_at(&mut window, hexes);
    }
    window.key(Key::T);
    enter_at(&mut window, &["K8"]);
    window.type_text("Mill");
    window.keys(&[Enter, Key::G, Key::Num3]);
    enter_at(&mut window, &["C2"]);

    let (draft, board) = (window.draft(), &window.draft().board);
    assert!(has_woods(draft, "A1") && !has_woods(draft, "A2"));
    assert!(["C1", "C2", "C3"].iter().all(|name| board.terrain[&hex(name)] == Terrain::ALL[2]));
    assert_eq!(board.heights, [(hex("D4"), 1)].into());
    assert_eq!([&board.roads[0], &board.rivers[0]], [&["F1", "F2", "F3"].map(hex), &["H1", "H2", "H3"].map(hex)]);
    assert!(board.fords.contains(&hex("H2")) && board.hexsides.keys().eq([&Hexside::between(hex("J5"), hex("J6"))]));
    assert_eq!((draft.objectives[0].at, board.labels[&hex("K8")].as_str()), (hex("G6"), "Mill"));
    assert!(draft.sides[0].edges.contains(&Edge::West) && draft.sides[0].setup_zone.contains(&hex("B9")));
}

#[test]
fn every_tool_that_selects_or_measures_works_by_keys() {
    let mut window = blank();
    window.key(Key::B);
    enter_at(&mut window, &["C3", "C4"]);
    let uses: [(Key, &[&str], &str); 5] = [
        (Key::W, &["C3"], "2 hexes"),
        (Key::V, &["G2", "I4"], "8 hexes"),
        (Key::Q, &["K5", "K5"], "1 hex"),
        (Key::M, &["A1", "A5"], "A1 to A5: 4 hexes"),
        (Key::S, &["M1"], "M1 sees"),
    ];
    for (tool, hexes, shown) in uses {
        window.key(tool);
        enter_at(&mut window, hexes);
        assert!(window.has_containing(shown), "{shown}");
    }
    window.keys(&[Key::B, Key::Num1, Key::I]);
    enter_at(&mut window, &["C3", "E9"]);
    assert!(has_woods(window.draft(), "E9"));
}

#[test]
fn escape_from_a_control_goes_back_to_the_map_and_keeps_the_tool() {
    let mut window = blank();
    window.key_until(F6, "Select and move");
    press(&mut window, "Brush");
    press(&mut window, "Village");
    window.key(Escape);
    enter_at(&mut window, &["B2"]);
    assert_eq!(window.draft().board.terrain, [(hex("B2"), Terrain::Village)].into());
}

#[test]
fn arrows_walk_the_menus_and_enter_closes_them() {
    let mut window = Window::open("crossroads");
    window.keys(&[F10, ArrowDown, ArrowDown, ArrowRight, ArrowRight]);
    assert!(window.has("Zoom in") && !window.has("Quit"));
    window.key_until(ArrowDown, "Interface size");
    window.key(ArrowRight);
    window.key_until(ArrowDown, "125%");
    window.key(Enter);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    assert!(!window.has("Zoom in") && window.focused().is_none());
}

#[test]
fn the_manual_is_searched_and_followed() {
    let mut window = Window::open("crossroads");
    window.key(Key::F1);
    let damage = linstock_tests::manual::Section::of_rule("rules-ordnance", "R2");
    window.type_text(damage.own_word());
    press(&mut window, &damage.heading);
    assert!(window.has_containing(&format!(" {} ", damage.own_word())));
    window.key(Escape);
    assert!(!window.has("Search the manual"));
}

/// Tabs once round, which a trap would prevent. Each stop must have a name, be in sight and wear a ring.
#[track_caller]
pub fn tab_round(window: &mut Window, place: &str) {
    tab_through(window, place, None);
}

/// The same, but only as far as the control that is named `last`.
#[track_caller]
pub fn tab_through(window: &mut Window, place: &str, last: Option<&str>) {
    let mut stops = Vec::new();
    for _ in 0..200 {
        window.harness.key_down(Tab);
        window.harness.run_ok();
        window.harness.step();
        let ctx = &window.harness.ctx;
        let Some((id, (name, _))) = ctx.memory(|memory| memory.focused()).zip(window.focused()) else { continue };
        if stops.first() == Some(&id) || last == Some(&name) {
            window.harness.key_up(Tab);
            return;
        }
        stops.push(id);
        let control = ctx.read_response(id).unwrap();
        let seen = control.interact_rect.intersect(ctx.content_rect());
        assert!(!name.starts_with("nameless"), "{place}: {name} at {:?}", control.rect);
        assert!(seen.contains(control.rect.center()), "{place}: {name} is out of sight at {:?}", control.rect);
        let is_ring =
            |shape: &Shape| matches!(shape, Shape::Rect(ring) if ring.rect == control.rect && ring.stroke.width > 1.0);
        let has_ring = window.harness.output().shapes.iter().any(|clipped| is_ring(&clipped.shape));
        assert!(has_ring || ctx.text_edit_focused(), "{place}: {name} does not show its focus");
    }
    panic!("{place}: Tab never came round");
}

#[test]
fn a_screen_reader_hears_no_icon() {
    let names = Window::open("crossroads").labels();
    assert!(names.contains(&"Balance".to_owned()), "{names:?}");
    assert!(names.iter().flat_map(|name| name.chars()).all(|letter| !('\u{e000}'..='\u{f8ff}').contains(&letter)));
}
