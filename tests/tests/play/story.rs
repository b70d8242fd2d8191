//! The opening, the digest of the enemy's activation, the log's folds and the end.

use crate::*;
use egui::Key;
use rules::Seat;

const BLUE: &str =
    r#"break_at: 2, units: [(id: "a", kind: Infantry, at: "G7", red: 2), (id: "b", kind: Infantry, at: "C7")]"#;
const RED: &str = r#"units: [(id: "x", kind: Infantry, at: "G8"), (id: "y", kind: Infantry, at: "C8"),
    (id: "z", kind: Infantry, at: "L9"), (id: "w", kind: Infantry, at: "M11")]"#;
const TERMS: &str = r#"turns: 2, objectives: [(at: "L8", points: 3)],"#;

/// Red routs one battalion, hits the other, and takes the objective.
fn after_reds_activation() -> Game {
    after_real_dice(game(TERMS, BLUE, RED), &["end", "fire y b", "move w M10", "move z L8", "fire x a", "end"])
}

#[test]
fn a_game_opens_on_its_briefing_aims_and_arrivals() {
    let mut window = Window::open("la-haye-sainte");
    window.key(Key::F5);
    assert_shows(
        &window,
        &[
            "Waterloo, 18 June 1815",
            "Hold La Haye Sainte (F6): 8 points at the end.",
            "Turn 3, French: 2e Dragons and 7e Dragons",
        ],
    );
    window.click("Two people");
    assert!(!window.has_containing("Waterloo, 18 June 1815"));
    assert_shows(&window, &["Arrivals. Turn 3"]);
}

#[test]
fn the_digest_has_what_mattered_most_first() {
    let window = window_on(&after_reds_activation());
    let lines = [
        "The objective at L8 fell to Red.",
        "a routed under fire from x.",
        "b took a full hit from y.",
        "Red moved 2 units toward the objective at L8.",
    ];
    let tops = lines.map(|line| window.get(line).rect().top());
    assert!(tops.is_sorted(), "{tops:?}");
}

#[test]
fn moves_are_folded_in_the_log_until_they_are_clicked() {
    let mut window = window_on(&after_reds_activation());
    assert!(!window.has_containing("w moves"));
    window.click("Every move and die");
    assert_shows(&window, &["w moves"]);
}

#[test]
fn the_end_has_the_score_by_turn_and_each_units_record() {
    let game = after_real_dice(after_reds_activation(), &["end", "end"]);
    let chronicle = game.seen_by(game.viewer_here()).chronicle();
    // The objective's 3 points and 1 for the routed battalion (H10). A full hit is three light ones (H1).
    assert_eq!(chronicle.scores, [[0, 0], [0, 4], [0, 4]]);
    let records: Vec<_> = chronicle.records.iter().map(|record| (record.dealt, record.taken, record.routs)).collect();
    assert_eq!(records, [(0, 3, 1), (0, 3, 0), (3, 0, 0), (3, 0, 0), (0, 0, 0), (0, 0, 0)]);

    let mut window = window_on(&game);
    window.until(|window| window.has("The score by turn: 0 to 4, 0 to 4"));
    assert_shows(&window, &["Turn 1: The objective at L8 fell to Red."]);
    window.click("The units");
    assert_shows(&window, &["Dealt", "routed"]);
}

#[test]
fn a_rematch_changes_sides() {
    let mut window = battle("turns: 1,", r#"units: [(id: "a", kind: Infantry, at: "M1")]"#, FAR_OFF);
    window.click("I play Blue");
    window.click("End orders");
    window.until(|window| window.has("Rematch, sides changed"));
    window.click("Rematch, sides changed");
    window.click("Don't save");
    assert_eq!(Side::BOTH.map(|side| window.game().seat(side)), [Seat::Computer, Seat::Person]);
}
