//! Every state of the tab: it fits a small window, and it comes to rest.

use crate::*;
use egui::{Key, Rect, Shape, Vec2};
use egui_kittest::kittest::NodeT;

const TERMS: &str = r#"turns: 12, options: (case_shot: true), objectives: [(at: "G6", points: 3)],"#;
const BLUE: &str = r#"commanders: [(id: "k", name: "Major-General Sir James Kempt", at: "G2")], units: [
    (id: "a", name: "2nd Light Battalion, King's German Legion", kind: Infantry, at: "G5", commander: "k", red: 2,
        traits: [Elite]),
    (id: "b", kind: Infantry, at: "H5", commander: "k"),
    (id: "guns", kind: FootArtillery, at: "E3", traits: [Rockets], commander: "k")]"#;
const RED: &str = r#"break_at: 2, units: [(id: "x", name: "54e Régiment d'Infanterie de Ligne", kind: Infantry, at: "G7"),
    (id: "y", kind: HeavyCavalry, at: "E8")]"#;

#[track_caller]
fn repeat(window: &mut Window, act: impl Fn(&mut Window), is_done: impl Fn(&Window) -> bool) {
    for _ in 0..10 {
        if is_done(window) {
            return;
        }
        act(window);
    }
    panic!("it never came");
}

/// Takes a window through the tab's states, and has `check` look at each.
fn tour(rules: &str, prepare: impl Fn(&mut Window), check: impl Fn(&mut Window, &str)) {
    let mut window = battle(&format!("rules: {rules}, {TERMS}"), BLUE, RED);
    prepare(&mut window);
    let look = |window: &mut Window, state: &str| {
        window.until(|window| !window.has_containing("Working out the odds"));
        check(window, &format!("{rules}, {state}"));
    };
    look(&mut window, "at the start");
    window.key(Key::N);
    look(&mut window, "a unit selected");
    for pane in ["Forces", "Briefing", "Log"] {
        window.click(pane);
        look(&mut window, pane);
    }
    window.key(Key::H);
    window.until(|window| window.has("Do it"));
    look(&mut window, "a hint");
    window.keys(&[Key::Escape, Key::Escape]);
    repeat(&mut window, |window| window.key(Key::N), |window| window.has_containing("Cursor on G5"));
    window.key(Key::C);
    repeat(&mut window, |window| window.key(Key::T), |window| window.has_containing("Cursor on G7"));
    look(&mut window, "pointing at a charge");
    window.key(Key::Enter);
    if rules == "BlackPowder" {
        look(&mut window, "an order drawn");
        window.key(Key::R);
    }
    assert!(window.game().prompt().is_some());
    look(&mut window, "a question");
    window.menu("Game", "Real dice for both sides");
    window.key(Key::Escape);
    repeat(&mut window, |window| window.key(Key::Y), |window| window.game().prompt().is_none());
    repeat(&mut window, |window| window.command_key(Key::Enter), |window| window.has("Faces"));
    look(&mut window, "real dice");
    window.menu("Game", "Real dice for both sides");
    repeat(&mut window, |window| window.key(Key::N), |window| window.game().prompt().is_none());
    window.menu("Game", "Umpire");
    window.keys(&[Key::Escape, Key::N]);
    look(&mut window, "umpiring");
    window.click("Done");
    window.key(Key::Comma);
    look(&mut window, "the replay");
    window.click("Close the timeline");
    assert!(window.app_mut().act(rules::Action::Order(rules::Order::Call)));
    window.until(|window| window.has("Play again"));
    look(&mut window, "the result");
}

fn texts(window: &Window) -> Vec<(Rect, egui::epaint::TextShape)> {
    let shapes = window.harness.output().shapes.iter();
    let text = |shape: &Shape| if let Shape::Text(text) = shape { Some(text.clone()) } else { None };
    shapes.filter_map(|clipped| Some((clipped.clip_rect, text(&clipped.shape)?))).collect()
}

/// Lists scroll up and down, and the map in all directions. Nothing else may be cut off or out of reach.
fn assert_nothing_is_clipped(window: &mut Window, state: &str) {
    let (screen, map) = (window.harness.ctx.content_rect(), window.get("Map").rect());
    for (clip, text) in texts(window).into_iter().filter(|(clip, _)| !map.expand(1.0).contains_rect(*clip)) {
        let (rect, room) = (text.visual_bounding_rect().shrink(1.0), clip.intersect(screen));
        let is_inside = room.x_range().contains(rect.left()) && room.x_range().contains(rect.right());
        assert!(is_inside || !rect.is_positive(), "{state}: {:?} is cut off", text.galley.text());
        // A list of forces has one line for each, and the card has the whole name.
        assert!(!text.galley.elided || state.ends_with("Forces"), "{state}: {:?} is cut short", text.galley.text());
    }
    let is_control = |node: &egui_kittest::Node<'_>| egui::accessibility::is_input(node.accesskit_node().role());
    for control in window.harness.root().children_recursive().filter(is_control) {
        let (rect, name) = (control.rect().shrink(1.0), control.accesskit_node().label().unwrap_or_default());
        let is_in_list = ["Select ", "Show ", "Rule "].iter().any(|start| name.starts_with(start));
        let is_in_column = screen.height() < 700.0 && screen.x_range().contains(rect.right());
        assert!(screen.contains_rect(rect) || is_in_list || is_in_column, "{state}: {name} is at {rect:?}");
    }
}

#[test]
fn nothing_is_clipped_at_1024_by_700() {
    for rules in ["Hcg", "BlackPowder"] {
        tour(rules, |window| window.resize(1024.0, 700.0), assert_nothing_is_clipped);
    }
}

#[test]
fn nothing_is_clipped_at_double_size_on_a_laptop_or_at_1024_by_700() {
    for (rules, pixels) in [("Hcg", [1920.0, 1080.0]), ("BlackPowder", [1024.0, 700.0])] {
        let double = |window: &mut Window| {
            (0..4).for_each(|_| window.command_key(Key::Plus));
            assert_eq!(window.harness.ctx.zoom_factor(), 2.0);
            window.resize(pixels[0] / 2.0, pixels[1] / 2.0);
        };
        tour(rules, double, assert_nothing_is_clipped);
    }
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let is_asleep = |window: &mut Window, state: &str| {
        assert!(window.goes_idle(), "{state}: {:?}", window.harness.ctx.repaint_causes());
    };
    ["Hcg", "BlackPowder"].into_iter().for_each(|rules| tour(rules, |_| (), is_asleep));
}

#[test]
fn the_tabs_of_the_panes_stay_where_they_are() {
    let mut window = battle(TERMS, BLUE, RED);
    let tabs = ["Log", "Forces", "Briefing", "Rules"];
    let places = |window: &Window| tabs.map(|tab| window.get(tab).rect());
    let before = places(&window);
    for tab in tabs {
        window.key(Key::N);
        window.click(tab);
        assert_eq!(places(&window), before, "{tab}");
    }
}

#[test]
fn a_drag_between_corners_keeps_to_its_hexes_at_every_interface_scale_and_zoom() {
    for scale in ["100%", "125%", "150%", "200%"] {
        let mut window = battle("", r#"units: [(id: "Rifles", kind: Infantry, at: "G5")]"#, FAR_OFF);
        window.click("View");
        window.click_containing("Interface size");
        window.click(scale);
        for zoom in ["Fit to window", "Zoom in", "Zoom in"] {
            window.menu("View", zoom);
            let (from, to) = (window.hex_pos("G5"), window.hex_pos("G6"));
            let reach = 0.9 * from.distance(to) / 3.0_f32.sqrt();
            for corner in 0..6_u8 {
                let out = Vec2::angled((60.0 * f32::from(corner)).to_radians()) * reach;
                window.drag(&[from + out, to + out]);
                assert_eq!(unit(&window, "Rifles").at, Some(hex("G6")), "{scale}, {zoom}, corner {corner}");
                window.command_key(Key::Z);
            }
        }
    }
}
