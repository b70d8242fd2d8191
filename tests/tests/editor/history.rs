use crate::*;
use egui::PointerButton;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn is_modified(window: &Window) -> bool {
    window.app().window_title().contains('*')
}

#[test]
fn a_stroke_is_one_named_step_and_modified_follows_the_history() {
    let mut window = farm();
    window.key(Key::B);
    window.drag_hexes(&["A1", "A6", "H9"]);
    assert!(is_modified(&window));
    window.menu("Edit", "Undo Paint woods");
    assert!(!is_modified(&window) && where_is(&window, Terrain::Woods) == hexes("E4"));
    window.click_hex("E4");
    assert!(!is_modified(&window), "painting woods on woods is no edit");
    window.click("Redo");
    window.command_key(Key::S);
    assert!(!is_modified(&window));
    window.click("Undo");
    assert!(is_modified(&window));
}

#[test]
fn escape_calls_off_a_stroke_and_leaves_redo_as_it_was() {
    let mut window = blank();
    window.key(Key::B);
    window.click_hex("M1");
    window.command_key(Key::Z);
    let (from, to) = (window.hex_pos("C2"), window.hex_pos("C8"));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.hover_at(from);
    window.harness.event(button(from, true));
    window.hover_at(from.lerp(to, 0.5));
    assert_eq!(where_is(&window, Terrain::Woods), hexes("C2 C3 C4 C5"));
    window.key(Key::Escape);
    window.hover_at(to);
    window.harness.event(button(to, false));
    window.command_key(Key::Y);
    assert_eq!(where_is(&window, Terrain::Woods), hexes("M1"));
}

/// Uses any tool anywhere, on the table or beside it, or any command.
fn do_anything(window: &mut Window, random: &mut ChaCha8Rng) {
    use Key::*;
    window.key(*[V, V, Q, W, B, L, G, E, I, U, D, R, N, F, H, O, K, Z, P, P, C, S, M].choose(random).unwrap());
    window.key(*[Num1, Num2, Num7, Num0, OpenBracket, CloseBracket].choose(random).unwrap());
    let map = window.get("Map").rect().shrink(20.0);
    let points = (0..random.random_range(1..4)).map(|_| map.lerp_inside([random.random(), random.random()]));
    let path: Vec<_> = points.collect();
    let modifiers = if random.random_bool(0.2) { Modifiers::SHIFT } else { Modifiers::NONE };
    holding(window, modifiers, |window| window.drag(&path));
    match random.random_range(0..10) {
        0 => window.key(Period),
        1 => window.key_with(Modifiers::SHIFT, M),
        2 => window.command_key(D),
        3 => window.command_key(Z),
        4 => window.key(Delete),
        _ => {}
    }
}

#[test]
fn random_work_all_undone_gives_the_first_bytes_and_all_redone_the_last() {
    let nonsense = r#"Scenario(format: 1, title: "", sides: [], objectives: [(at: "ZZ99")],
        board: (columns: 0, rows: 3, heights: {9: ["A1"]}, roads: [[], ["A1", "Q7"]], hexsides: {Wall: [("A1", "A1")]}))"#;
    for (seed, text) in [FARM, FARM, nonsense].into_iter().enumerate() {
        let (mut window, mut random) = (with_scenario(text), ChaCha8Rng::seed_from_u64(seed as u64));
        let first = bytes(&window);
        (0..30).for_each(|_| do_anything(&mut window, &mut random));
        window.key(Key::Escape);
        window.command_key(Key::Y);
        let last = bytes(&window);
        assert_ne!(first, last);
        assert_eq!(&scenarios::scenario_from_str(&last).unwrap(), window.draft());
        for (key, expected) in [(Key::Z, first), (Key::Y, last)] {
            (0..60).for_each(|_| window.harness.key_press_modifiers(Modifiers::COMMAND, key));
            window.settle();
            assert_eq!(bytes(&window), expected, "seed {seed}");
        }
    }
}
