use crate::selecting::{assert_farm_at, farm_about};
use crate::*;
use hexmap::{Direction, Inches};

fn size(window: &Window) -> (u32, u32) {
    (window.draft().board.columns, window.draft().board.rows)
}

#[test]
fn the_table_is_chosen_by_real_size_and_hex_size() {
    let mut window = blank();
    window.click("Table size");
    window.click("6 × 4 feet");
    window.click("Apply");
    // Columns of 2-inch hexes are 1.73 inches apart, and the stagger costs half a row.
    assert_eq!(size(&window), (41, 23));
    window.command_key(Key::T);
    window.click("2 × 2 feet");
    assert!(window.has("13 columns by 11 rows"));
    window.click("4 × 4 feet");
    window.type_into("Hex size", "4");
    window.key(Key::Enter);
    window.click("Apply");
    assert_eq!((size(&window), window.draft().board.hex_inches), ((13, 11), Inches(4.0)));
}

#[test]
fn a_table_past_the_limits_is_refused() {
    let mut window = blank();
    window.command_key(Key::T);
    window.type_into("Width", "40");
    window.key(Key::Enter);
    assert!(window.has_containing("A board has 1 to 200 each way"));
    window.click("Apply");
    assert_eq!(size(&window), (13, 11));
}

#[test]
fn growing_any_edge_keeps_what_touches_and_loses_nothing() {
    let mut window = farm();
    for edge in ["North rows", "South rows", "West columns", "East columns"] {
        for count in 1..=3 {
            window.command_key(Key::T);
            (0..count).for_each(|_| window.click(&format!("{edge}: one more")));
            // The gun stands in the last row of a low column, which an odd change in the west pushes south.
            let staggers = edge == "West columns" && count % 2 == 1;
            assert_eq!(window.has_containing("One more row is added"), staggers);
            window.click("Apply");
            let (across, down) = if edge.ends_with("rows") { (0, count) } else { (count, u32::from(staggers)) };
            assert_eq!(size(&window), (13 + across, 11 + down));
            let village = *where_is(&window, Terrain::Village).first().unwrap();
            assert_eq!(village.column(), 3 + if edge == "West columns" { count as i32 } else { 0 });
            assert_farm_at(window.draft(), farm_about(village, Direction::NE, 1), "guards", Direction::SE);
            assert_eq!(unit(window.draft(), "gun").at.distance(village), hex("L11").distance(hex("D4")));
            assert!(rules::Scenario::new(window.draft().clone()).is_ok());
            window.command_key(Key::Z);
        }
    }
}

#[test]
fn shrinking_first_lists_what_would_go_and_undo_brings_it_back() {
    let mut window = farm();
    let first = bytes(&window);
    window.menu("Edit", "Table size…");
    (0..4).for_each(|_| window.click("West columns: one fewer"));
    window.click("South rows: one fewer");
    for line in ["gun at L11", "The objective at D4", "The label “The farm” at D4", "Village at D4", "Road at D4, D5"]
    {
        assert!(window.has(line), "{line}");
    }
    assert_eq!(bytes(&window), first);
    window.click("Resize and remove these");
    assert_eq!((size(&window), unit(window.draft(), "guards").at), ((9, 10), hex("A4")));
    assert_eq!(where_is(&window, Terrain::Woods), hexes("A4"));
    window.command_key(Key::Z);
    assert_eq!(bytes(&window), first);
}
