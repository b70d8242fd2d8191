use crate::*;
use egui::{PointerButton, vec2};

fn height(window: &Window, name: &str) -> u8 {
    window.draft().board.heights.get(&hex(name)).copied().unwrap_or(0)
}

#[test]
fn the_brush_paints_along_a_drag_without_gaps_and_in_sizes() {
    let mut window = blank();
    window.click("Brush");
    window.drag_hexes(&["B1", "B6"]);
    assert_eq!(where_is(&window, Terrain::Woods), hexes("B1 B2 B3 B4 B5 B6"));
    window.click("Marsh");
    window.click("Brush size 2");
    window.click_hex("G5");
    assert_eq!(where_is(&window, Terrain::Marsh), hexes("G5 G4 H4 H5 G6 F5 F4"));
    window.click("Height 2");
    window.click_hex("M1");
    assert_eq!(window.draft().board.heights, hexes("M1 M2 L1").into_iter().map(|hex| (hex, 2)).collect());
}

#[test]
fn shift_and_the_right_button_take_paint_off() {
    let mut window = blank();
    window.key(Key::B);
    window.drag_hexes(&["B1", "B4"]);
    window.right_click_hex("B1");
    holding(&mut window, Modifiers::SHIFT, |window| window.drag_hexes(&["B3", "B4"]));
    assert_eq!(window.draft().board.terrain, [(hex("B2"), Terrain::Woods)].into());
}

#[test]
fn a_line_is_straight_however_the_pointer_wanders_and_takes_two_clicks_too() {
    let mut window = blank();
    window.click("Straight line");
    window.drag_hexes(&["C2", "J3", "C5"]);
    assert_eq!(where_is(&window, Terrain::Woods), hexes("C2 C3 C4 C5"));
    window.key(Key::Num2);
    window.click_hex("E1");
    window.hover_hex("E9");
    window.click_hex("H2");
    assert_eq!(where_is(&window, Terrain::Field), hexes("E1 F1 G2 H2"));
}

#[test]
fn a_fill_stops_at_other_ground() {
    let mut window = blank();
    window.key(Key::L);
    window.drag_hexes(&["C1", "C11"]);
    window.click("Fill");
    window.click("Rough");
    window.click_hex("A5");
    let rough = where_is(&window, Terrain::Rough);
    assert!(rough.len() == 22 && rough.iter().all(|hex| hex.column() < 2));
}

#[test]
fn the_eraser_takes_one_layer_or_everything() {
    let mut window = farm();
    window.click("Eraser");
    window.click("Heights");
    window.click_hex("D4");
    assert_eq!((height(&window, "D4"), height(&window, "D5")), (0, 1));
    assert_eq!(where_is(&window, Terrain::Village), hexes("D4"));
    window.click("Everything");
    window.drag_hexes(&["D4", "E4"]);
    let draft = window.draft();
    assert!(draft.board.terrain.is_empty() && draft.board.hexsides.is_empty() && draft.board.labels.is_empty());
    assert!(draft.objectives.is_empty() && draft.sides[0].units.is_empty());
    assert_eq!(draft.board.roads, [chain("D5 E5")]);
}

#[test]
fn the_eyedropper_picks_terrain_or_a_bare_hill_and_hands_back_the_brush() {
    let mut window = farm();
    window.click("Eyedropper");
    window.click_hex("D4");
    window.click_hex("A1");
    assert_eq!(where_is(&window, Terrain::Village), hexes("A1 D4"));
    holding(&mut window, Modifiers::ALT, |window| window.click_hex("D5"));
    window.click_hex("A2");
    assert_eq!(height(&window, "A2"), 1);
}

#[test]
fn a_stroke_raises_or_lowers_each_hex_once_and_within_0_to_3() {
    let mut window = blank();
    window.click("Raise");
    window.drag_hexes(&["C2", "C4", "C2"]);
    assert_eq!(["C2", "C3", "C4"].map(|name| height(&window, name)), [1, 1, 1]);
    (0..4).for_each(|_| window.click_hex("C3"));
    assert_eq!(height(&window, "C3"), 3);
    window.click("Lower");
    window.drag_hexes(&["C1", "C3"]);
    assert_eq!(window.draft().board.heights, [(hex("C3"), 2), (hex("C4"), 1)].into());
}

#[test]
fn a_set_up_zone_is_painted_for_the_chosen_side() {
    let mut window = blank();
    window.click("Set-up zone");
    window.click("For Red");
    window.drag_hexes(&["C9", "C11"]);
    window.right_click_hex("C10");
    assert_eq!(window.draft().sides[1].setup_zone, hexes("C9 C11"));
    assert!(window.draft().sides[0].setup_zone.is_empty());
}

#[test]
fn the_keyboard_alone_paints_and_draws_a_road() {
    let mut window = blank();
    window.key(Key::B);
    (0..12).flat_map(|_| [Key::ArrowLeft, Key::ArrowUp]).for_each(|key| window.key(key));
    for key in [Key::Enter, Key::R, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert_eq!(where_is(&window, Terrain::Woods), hexes("A1"));
    assert_eq!(window.draft().board.roads, [chain("A1 A2 A3 B3")]);
}

#[test]
fn dragging_with_space_or_the_right_button_pans_and_paints_nothing() {
    let mut window = blank();
    window.key(Key::B);
    let (start, shift) = (window.hex_pos("G5"), vec2(60.0, 0.0));
    window.drag_with(PointerButton::Secondary, &[start, start + shift]);
    window.harness.key_down(Key::Space);
    window.drag(&[start, start + shift]);
    assert!(window.hex_pos("G5").distance(start + 2.0 * shift) < 1.0);
    assert!(window.draft().board.terrain.is_empty());
}

#[test]
fn clicks_near_corners_paint_the_right_hex_at_every_scale_and_zoom() {
    for scale in ["100%", "125%", "150%", "200%"] {
        let mut window = blank();
        window.key(Key::B);
        window.menu("View", "Interface size");
        window.click(scale);
        window.key(Key::Escape);
        window.key(Key::B);
        for _ in 0..3 {
            let (centre, pitch) = (window.hex_pos("G6"), window.hex_pos("G7").y - window.hex_pos("G6").y);
            for corner in hex("G6").corners().map(|corner| (corner - hex("G6").centre()) * 0.93) {
                window.click_at(centre + vec2(corner.x as f32, corner.y as f32) * pitch);
                assert_eq!(where_is(&window, Terrain::Woods), hexes("G6"), "at {scale}");
                window.command_key(Key::Z);
            }
            [Key::Plus; 2].into_iter().for_each(|key| window.key(key));
        }
    }
}
