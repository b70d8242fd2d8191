use crate::*;
use hexmap::{Board, Hexside, Obstacle};

#[test]
fn a_road_dragged_over_a_river_makes_a_bridge_and_a_ford_needs_a_river() {
    let mut window = blank();
    window.click("River");
    window.drag_hexes(&["A4", "G7"]);
    assert_eq!(window.draft().board.rivers, [chain("A4 B4 C5 D5 E6 F6 G7")]);
    window.click("Road");
    window.drag_hexes(&["C3", "C7"]);
    assert!(Board::new(&window.draft().board).cell(hex("C5")).is_crossing());
    window.click("Ford");
    window.click_hex("E6");
    window.click_hex("E2");
    assert!(window.has("A ford needs a river, and E2 has none."));
    assert_eq!(window.draft().board.fords, hexes("E6"));
    window.click_hex("E6");
    assert!(window.draft().board.fords.is_empty());
}

#[test]
fn going_back_shortens_a_road_and_drawing_on_from_its_end_keeps_it_one_road() {
    let mut window = blank();
    window.key(Key::R);
    window.drag_hexes(&["C1", "C6", "C3"]);
    assert_eq!(window.draft().board.roads, [chain("C1 C2 C3")]);
    window.drag_hexes(&["C2", "C5"]);
    window.drag_hexes(&["C3", "E4"]);
    let mut roads = window.draft().board.roads.clone();
    roads.iter_mut().for_each(|road| road.sort());
    assert_eq!(roads, [chain("C1 C2 C3 C4 C5"), chain("C3 D3 E4")]);
}

#[test]
fn a_road_dragged_off_the_table_stops_at_its_edge() {
    let mut window = blank();
    window.key(Key::R);
    let (from, edge) = (window.hex_pos("C3"), window.hex_pos("C1"));
    window.drag(&[from, edge - egui::vec2(0.0, 70.0)]);
    assert_eq!(window.draft().board.roads, [chain("C3 C2 C1")]);
}

#[test]
fn erasing_a_stretch_of_river_takes_its_ford() {
    let mut window = farm();
    window.key(Key::N);
    holding(&mut window, Modifiers::SHIFT, |window| window.drag_hexes(&["J9", "K10"]));
    assert_eq!((&window.draft().board.rivers, &window.draft().board.fords), (&vec![chain("J8 J9")], &hexes("J9")));
    holding(&mut window, Modifiers::SHIFT, |window| window.drag_hexes(&["J8", "J9"]));
    assert!(window.draft().board.rivers.is_empty() && window.draft().board.fords.is_empty());
}

#[test]
fn hexsides_are_clicked_on_and_off_or_dragged_along_the_grid() {
    let mut window = blank();
    window.click("Hedges and walls");
    let side = window.hex_pos("C3").lerp(window.hex_pos("C4"), 0.45);
    window.click_at(side);
    assert_eq!(window.draft().board.hexsides, [(Hexside::between(hex("C3"), hex("C4")), Obstacle::Hedge)].into());
    window.click_at(side);
    window.click("Wall");
    let (centre, pitch) = (window.hex_pos("G5"), window.hex_pos("G6").y - window.hex_pos("G5").y);
    let corners = hex("G5").corners().map(|corner| corner - hex("G5").centre());
    window
        .drag(&[0, 1, 2, 3].map(|index| centre + egui::vec2(corners[index].x as f32, corners[index].y as f32) * pitch));
    let walls = ["G4", "H4", "H5"].map(|other| (Hexside::between(hex("G5"), hex(other)), Obstacle::Wall));
    assert_eq!(window.draft().board.hexsides, walls.into());
}

#[test]
fn the_ruler_gives_hexes_and_inches() {
    let mut window = blank();
    window.click("Ruler");
    window.drag_hexes(&["C2", "C7"]);
    assert!(window.has("C2 to C7: 5 hexes, 10 inches."));
    // Four columns across is 4 × 2 × cos 30°.
    window.drag_hexes(&["A5", "E5"]);
    assert!(window.has("A5 to E5: 4 hexes, 6.9 inches."));
}

#[test]
fn the_sight_tool_counts_what_woods_and_units_hide() {
    let mut window = with_scenario(
        r#"Scenario(format: 1, title: "Lane", board: (columns: 1, rows: 9, terrain: {Woods: ["A7"]}),
           sides: [(name: "Blue", edges: [North], units: [(id: "a", kind: Infantry, at: "A4")])])"#,
    );
    window.click("Sight");
    window.click_hex("A1");
    assert!(window.has("A1 sees 3 of 8 hexes."));
    window.click("Ignore units");
    assert!(window.has("A1 sees 6 of 8 hexes."));
}
