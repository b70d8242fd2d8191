//! The Command phase.

use super::*;
use egui::Key;
use rules::{Formation, Phase, Status};

const BRIGADE: &str = r#"commanders: [(id: "Kempt", at: "G1")], units: [
    (id: "a", kind: Infantry, at: "G2", commander: "Kempt"), (id: "b", kind: Infantry, at: "H2", commander: "Kempt"),
    (id: "c", kind: Infantry, at: "F2", commander: "Kempt")]"#;

#[test]
fn an_order_is_drawn_shows_its_chances_and_is_rolled_for() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click_hex("G2");
    window.click_hex("G6");
    // Of 36 rolls against 8, 10 give three moves, 5 two, 11 one, 9 fail and 1 blunders.
    let chances = ["3 moves ✓: 28%", "2 moves ✓: 14%", "1 move: 31%", "It fails: 25%", "Blunder: 3%"];
    assert_shows(&window, &chances);
    assert_shows(&window, &["rating 8", "It takes 2 moves", "Hand-to-hand 6", "Save 4+", "Must Form Square"]);
    window.click("End Command");
    assert_shows(&window, &["Roll for it or cancel it first"]);
    assert_eq!(window.game().entry_count(), 1);
    window.click("Roll");
    let end = ["G2", "G4", "G6", "G6"][moves_rolled(&window).unwrap()];
    assert_eq!(unit(&window, "a").at, Some(hex(end)));
}

#[test]
fn some_of_a_brigade_share_one_roll_and_keep_station() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click("Order the brigade: Kempt");
    window.click("Include c");
    window.click_hex("G4");
    assert_shows(&window, &["Order 2 units"]);
    window.click_hex("G4");
    let ends = if moves_rolled(&window).unwrap() > 0 { ["G4", "H4", "F2"] } else { ["G2", "H2", "F2"] };
    assert_eq!(["a", "b", "c"].map(|id| unit(&window, id).at), ends.map(|end| Some(hex(end))));
    assert_eq!(["a", "b", "c"].map(|id| unit(&window, id).moved), [true, true, false]);
}

#[test]
fn one_of_a_brigade_is_given_its_own_way() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click_hex("G2");
    window.key(Key::B);
    for place in ["G4", "H2", "J3"] {
        window.click_hex(place);
    }
    window.key(Key::R);
    let order = last_order(&window);
    assert!(["G4", "F4", "J3"].iter().all(|end| order.contains(end)) && !order.contains("H4"), "{order}");
}

#[test]
fn formation_changes_before_and_after_the_way_and_the_facing_is_chosen() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click_hex("G2");
    window.click("Before moving");
    window.click("Form Attack column");
    window.click_hex("G4");
    window.click("After moving");
    window.click("Form Line");
    window.key(Key::E);
    assert_shows(&window, &["Form column, move to G4, form line", "It takes 3 moves", "Faces SW"]);
    window.click_hex("G5");
    window.click("Roll");
    let order = last_order(&window);
    assert!(order.contains("G4") && !order.contains("G5"), "a hex too far is refused: {order}");
}

#[test]
fn an_order_that_no_roll_could_carry_out_is_refused_with_its_reason() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click_hex("G2");
    window.key(Key::Num3);
    window.hover_hex("G4");
    assert_shows(&window, &["is in square, and stays in its hex"]);
    window.click_hex("G4");
    assert_eq!(window.game().entry_count(), 1);
}

#[test]
fn initiative_needs_no_roll_and_a_roll_warns_of_losing_it() {
    let mut window = battle(POWDER, BRIGADE, r#"units: [(id: "x", kind: Infantry, at: "G4")]"#);
    assert_shows(&window, &["may move on initiative"]);
    window.click_hex("G2");
    window.key(Key::Num2);
    assert_shows(&window, &["One move on initiative, with no roll"]);
    window.click("Ordered by");
    window.click("By Kempt");
    assert_shows(&window, &["2 other units lose their initiative", "2d6 against 7"]);
    window.click("Ordered by");
    window.click("On initiative");
    window.click("Go ahead");
    assert_eq!(unit(&window, "a").formation, Formation::Column);
    assert!(window.game().log().iter().all(|line| line.dice.is_empty()));
}

#[test]
fn a_unit_is_rallied() {
    let hurt = BRIGADE.replace(r#"at: "G2","#, r#"at: "G2", red: 2,"#);
    let mut window = battle(POWDER, &hurt, FAR_OFF);
    window.click_hex("G2");
    window.click("Rally");
    assert_shows(&window, &["Casualties 2 of 3", "It rallies: 72%"]);
    window.click("Roll");
    let casualties = if moves_rolled(&window).unwrap() > 0 { 1 } else { 2 };
    assert_eq!(unit(&window, "a").damage, rules::Damage::Casualties { casualties, stamina: 3 });
}

#[test]
fn a_unit_that_blundered_off_the_table_is_ordered_back() {
    let lines = ["move a G3", "roll 6", "roll 6", "roll 1", "end", "end"];
    let mut window = window_on(&after_real_dice(game(POWDER, BRIGADE, FAR_OFF), &lines));
    assert_eq!(unit(&window, "a").status, Status::OffTable);
    window.click("Show a");
    assert_shows(&window, &["Return to the table"]);
    window.click("Roll");
    let status = if moves_rolled(&window).unwrap() > 0 { Status::Ready } else { Status::OffTable };
    assert_eq!(unit(&window, "a").status, status);
}

#[test]
fn a_commander_rides_and_the_phases_go_on() {
    let mut window = battle(POWDER, BRIGADE, FAR_OFF);
    window.click_hex("G1");
    assert_shows(&window, &["Staff rating 8", "▶ Command"]);
    assert!(["Sphere", "sphere", "Reaction"].iter().all(|word| !window.has_containing(word)));
    window.click_hex("J4");
    assert_eq!(window.game().view().commanders[0].at, Some(hex("J4")));
    window.click_hex("G2");
    assert_shows(&window, &["Kempt gives no more orders"]);
    window.click("End Command");
    assert_eq!(window.game().view().phase, Phase::Shooting);
    assert_shows(&window, &["▶ Shooting"]);
    window.command_key(Key::Enter);
    let view = window.game().view();
    assert_eq!((view.active, view.phase), (Some(Side::Second), Phase::Command));
}
