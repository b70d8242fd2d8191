//! Rearranging the order of battle.

use crate::{click_row, open, unit};
use egui::{Key, Modifiers, vec2};
use linstock_tests::Window;
use rules::{Draft, Id, Kind, UnitDraft};

fn forces() -> Window {
    let mut window = Window::open("la-haye-sainte");
    window.resize(1440.0, 2400.0);
    window.click("Forces");
    window
}

/// Lets go in the upper half of the row.
fn drag_row(window: &mut Window, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| window.get(&format!("{name}, listed")).rect().center());
    window.drag(&[from, from + vec2(20.0, 0.0), to - vec2(0.0, 6.0)]);
}

fn brigade(window: &Window, commander: &str) -> Vec<String> {
    let units = window.draft().sides.iter().flat_map(|side| &side.units);
    units.filter(|unit| unit.commander == Some(Id::new(commander))).map(|unit| unit.id.to_string()).collect()
}

#[test]
fn dragging_reorders_and_changes_brigade_and_side() {
    let mut window = forces();
    drag_row(&mut window, "79th (Camerons)", "28th (North Gloucestershire)");
    assert_eq!(brigade(&window, "kempt"), ["79th", "28th", "32nd", "95th", "rogers"]);
    drag_row(&mut window, "28th (North Gloucestershire)", "5th Line KGL");
    assert_eq!(brigade(&window, "ompteda"), ["1kgl", "2kgl", "28th", "5kgl", "8kgl", "ross"]);
    drag_row(&mut window, "Scots Greys", "Charlet");
    assert_eq!(brigade(&window, "charlet").last().unwrap(), "greys");
    drag_row(&mut window, "Ponsonby", "French");
    assert_eq!(brigade(&window, "ponsonby"), ["royals", "6th", "10th"]);
    assert_eq!(window.draft().sides.iter().map(|side| side.units.len()).collect::<Vec<_>>(), [10, 23]);
    assert_eq!(window.draft().problems(), []);
    (0..4).for_each(|_| window.command_key(Key::Z));
    assert_eq!(*window.draft(), scenarios::built_in("la-haye-sainte").unwrap().draft());
}

#[test]
fn a_commander_dropped_among_units_goes_just_below_their_brigade() {
    let mut window = forces();
    drag_row(&mut window, "Ponsonby", "32nd (Cornwall)");
    drag_row(&mut window, "Kempt", "79th (Camerons)");
    let order: Vec<&str> = window.draft().sides[0].commanders.iter().map(|commander| commander.name()).collect();
    assert_eq!(order, ["Kempt", "Ponsonby", "Ompteda"]);
}

#[test]
fn the_arrows_move_a_unit_into_the_next_brigade_and_back() {
    let mut window = forces();
    click_row(&mut window, "1st Light KGL", Modifiers::NONE);
    window.click("Move up the list");
    assert_eq!(brigade(&window, "kempt"), ["28th", "32nd", "79th", "95th", "rogers", "1kgl"]);
    window.click("Move down the list");
    assert_eq!(brigade(&window, "ompteda")[..2], ["1kgl", "2kgl"]);
    window.click("Move down the list");
    assert_eq!(brigade(&window, "ompteda")[..2], ["2kgl", "1kgl"]);
}

#[test]
fn dragging_to_a_turn_sets_the_arrival() {
    let mut window = forces();
    window.click("Arrivals");
    window.click("Fold At the start");
    drag_row(&mut window, "Scots Greys", "Turn 7");
    drag_row(&mut window, "2e Dragons", "At the start");
    assert_eq!((unit(&window, "greys").arrives, unit(&window, "2drag").arrives), (7, 1));
}

#[test]
fn a_brigade_is_duplicated_and_deleted() {
    let mut window = forces();
    let before = window.draft().clone();
    click_row(&mut window, "Kempt", Modifiers::NONE);
    window.click("Select with their units");
    window.click("Duplicate pieces");
    assert_eq!(brigade(&window, "kempt-2").len(), 5);
    assert_eq!(window.draft().problems(), []);
    window.click("Delete pieces");
    assert_eq!(*window.draft(), before);
}

#[test]
fn of_two_thousand_pieces_only_those_in_view_are_laid_out() {
    let mut draft = Draft::default();
    (draft.board.columns, draft.board.rows) = (50, 40);
    let recruit = |n: i32| UnitDraft::new(Id::new(format!("u{n}")), Kind::Infantry, hexmap::Hex::new(n % 50, n / 50));
    draft.sides[0].units = (0..2_000).map(recruit).collect();
    let mut window = open(&draft);
    window.click("Forces");
    let listed = window.labels().iter().filter(|label| label.ends_with(", listed")).count();
    assert!((10..50).contains(&listed), "{listed}");
    window.click_hex("Z31");
    assert!(window.has("u1525, listed"));
}
