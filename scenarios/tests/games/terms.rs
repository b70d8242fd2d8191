//! A scenario's terms before play: their faults, their warnings and their words. `tests/cases/terms` plays them.

use crate::{game, play, reloaded};
use hexmap::Hex;
use rules::{Audience, Dice, Draft, EventName, PlaceName, Severity, SideName};

fn draft(terms: &str, blue: &str, red: &str) -> Draft {
    let sides = format!(r#"(name: "Blue", edges: [North], {blue}), (name: "Red", edges: [South], {red})"#);
    linstock_scenarios::scenario_from_str(&format!(r#"Scenario(format: 2, title: "Test", {terms} sides: [{sides}])"#))
        .unwrap()
}

const BLUE: &str = r#"commanders: [(id: "pack", name: "Pack", at: "G1")], units: [(id: "a", name: "42nd", kind: Infantry, at: "G2", commander: "pack")]"#;
const RED: &str = r#"commanders: [(id: "foy", at: "G11")], units: [(id: "x", kind: Infantry, at: "G10")]"#;
const RIVER: &str = r#"["A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6", "I6", "J6", "K6", "L6", "M6"]"#;

#[track_caller]
fn assert_problem(draft: &Draft, severity: Severity, words: &str) {
    let problems = draft.problems();
    assert!(
        problems.iter().any(|problem| problem.severity == severity && problem.message.contains(words)),
        "{problems:#?}"
    );
}

fn with_event(when: &str, then: &str) -> Draft {
    let terms = format!(
        r#"turns: 6, objectives: [(at: "G5", name: "The bridge")], places: {{"Far bank": ["A1", "A2"]}}, events: [(name: "Help", when: {when}, then: [{then}])],"#
    );
    draft(&terms, BLUE, RED)
}

#[test]
fn an_unknown_name_is_a_fault_with_its_event_and_the_nearest_name() {
    for (when, then, words) in [
        (
            r#"In(who: "pak", at: "A1")"#,
            "",
            r#"Event 1, "Help", names "pak", which is no side, commander or unit. Did you mean "pack"?"#,
        ),
        (r#"In(who: "a", at: "Far bnak")"#, "", r#"Did you mean "Far bank"?"#),
        (r#"After(event: "Halp")"#, "", r#"which is no event. Did you mean "Help"?"#),
        ("Turn(2)", r#"Win("Bleu")"#, r#"which is no side. Did you mean "Blue"?"#),
        (r#"Holds(side: "Red", at: "G6")"#, "", "The nearest is at G5."),
    ] {
        assert_problem(&with_event(when, then), Severity::Fault, words);
    }
    assert_eq!(with_event(r#"In(who: " PACK", at: "far Bank")"#, "End").problems(), []);
}

#[test]
fn events_past_a_limit_are_refused() {
    let mut many = with_event("Turn(2)", "End");
    many.events = vec![many.events[0].clone(); 101];
    assert!(many.limits_passed()[0].message.contains("101 events, and the limit is 100"));
    let mut deep = with_event("Turn(1)", "End");
    deep.events[0].when = (0..8).fold(rules::When::Turn(1), |inner, _| rules::When::Not(Box::new(inner)));
    assert!(deep.limits_passed()[0].message.contains("9 deep, and the limit is 8"));
}

#[test]
fn an_event_that_can_never_happen_is_a_warning() {
    for when in [
        "Turn(7)",
        "EndOfTurn(0)",
        "Roll(from: 1, needs: 7)",
        "Any([])",
        "All([EndOfTurn(2), Turn(3)])",
        "Not(Turn(1))",
        r#"Lost(who: "Red", at_least: 2)"#,
        r#"Exited(who: "Blue")"#,
        r#"After(event: "Help")"#,
    ] {
        assert_problem(&with_event(when, "End"), Severity::Warning, "can never happen");
    }
}

#[test]
fn ground_and_arrivals_that_spoil_a_battle_are_warnings() {
    let cut_off = draft(&format!(r#"board: (rivers: [{RIVER}]), objectives: [(at: "G9")],"#), BLUE, RED);
    assert_problem(&cut_off, Severity::Warning, r#""Blue" cannot reach the enemy, nor the objective at G9"#);
    let no_exit = draft(&format!("board: (rivers: [{RIVER}]),"), &format!(r#"exit: (at: "G11"), {BLUE}"#), RED);
    assert_problem(&no_exit, Severity::Warning, r#"its exit at "G11""#);
    let bridge =
        draft(&format!(r#"board: (rivers: [{RIVER}, ["F7", "G7"]], roads: [["G5", "G6", "G7", "G8"]]),"#), BLUE, RED);
    assert_problem(&bridge, Severity::Warning, "The bridge at G6 and G7 cannot be crossed");
    let copse = r#"board: (terrain: {Woods: ["G5"]}), objectives: [(at: "G5")],"#;
    assert_eq!(draft(copse, BLUE, RED).problems(), []);
    assert_problem(
        &draft(&format!("rules: BlackPowder, {copse}"), BLUE, RED),
        Severity::Warning,
        "No unit can reach the objective at G5",
    );
    let late = |id: &str, more: &str| format!(r#"(id: "{id}", kind: Infantry, at: "G1", {more}),"#);
    let queue = format!("units: [{}]", ["b", "c", "d"].map(|id| late(id, "arrives: 2")).concat());
    assert_problem(&draft("turns: 3,", &queue, RED), Severity::Warning, "Not all the 3 units due at G1 can enter");
    assert!(draft("turns: 4,", &queue, RED).problems().iter().all(|problem| !problem.message.contains("can enter")));
    assert_problem(
        &draft("", &format!("units: [{}]", late("b", "on_call: true")), RED),
        Severity::Warning,
        "no event calls for it",
    );
}

#[test]
fn an_event_reads_as_a_sentence() {
    for (when, then, words) in [
        (
            r#"All([EndOfTurn(6), Holds(side: "blue", at: "G5")])"#,
            r#"Win("blue")"#,
            "When The bridge (G5) is held by Blue at the end of turn 6, victory goes to Blue.",
        ),
        (
            "Roll(from: 4, needs: 5)",
            r#"Arrive(who: "pack", at: "Far bank"), Say("Guns!")"#,
            "When a die, rolled each turn from turn 4, has shown 5 or more, Pack's command arrives at Far bank (A1, A2).",
        ),
        (
            r#"Not(Any([Lost(who: "a"), In(who: "Red", at: "B2", at_least: 2)]))"#,
            r#"Score(side: "Red", points: -1), Sight(2)"#,
            "When 42nd is not lost and fewer than 2 units of Red are at B2, 1 point is taken from Red and nobody sees beyond 2 hexes.",
        ),
    ] {
        let draft = with_event(when, then);
        assert_eq!(draft.event_words(&draft.events[0]), words);
    }
    let draft = with_event("EndOfTurn(3)", r#"Win("Red")"#);
    let aims = draft.terms_words(&draft.numbers(), Audience::BothSides).aims;
    assert_eq!(aims[1][0], "At the end of turn 3, victory goes to Red.");
    assert_eq!(
        aims[0],
        [
            "Hold The bridge (G5): 1 point at the end.",
            "Remove or rout enemy units: 1 point for each unit. One that has rallied does not count.",
            "Break the enemy to win at once: 1 unit removed."
        ]
    );
}

#[test]
fn events_follow_what_is_renamed_or_moved() {
    let mut draft = with_event(
        r#"All([In(who: "Blue", at: "Far bank"), After(event: "help"), Holds(side: "Blue", at: "G5")])"#,
        r#"Arrive(who: "a", at: "C3")"#,
    );
    draft.rename_side(0, SideName::new("Allies"));
    draft.rename_place(&PlaceName::new("Far bank"), &PlaceName::new("Heath"));
    draft.rename_event(0, &EventName::new("Relief"));
    draft.move_terms(|hex| Hex::new(hex.column(), hex.row() + 1));
    let words = "When a unit of Allies is at Heath (A2, A3), “Relief” has happened and G6 is held by Allies, 42nd arrives at C4.";
    assert_eq!(draft.event_words(&draft.events[0]), words);
}

#[test]
fn a_victory_is_named_by_its_margin() {
    for (points, name) in [(1, "Victory for Blue."), (2, "A fair victory for Blue."), (9, "A rout for Blue.")] {
        let terms = format!(
            r#"margins: [(lead: 5, name: "A rout"), (lead: 2, name: "a fair victory")], events: [(name: "E", when: Turn(1), then: [Score(side: "Blue", points: {points}), End])],"#
        );
        assert_eq!(game(&terms, BLUE, RED, Dice::real()).log().last().unwrap().text, name);
    }
}

#[test]
fn undo_replay_and_saving_hold_across_an_event_that_changes_the_ground() {
    let terms = format!(
        r#"board: (rivers: [{RIVER}], roads: [["G5", "G6", "G7"]]), events: [(name: "Blow it", by: "Blue", when: Turn(1), then: [Demolish("G6")])],"#
    );
    let mut game = game(&terms, BLUE, RED, Dice::real());
    let stands = |view: rules::View| view.board.cell("G6".parse().unwrap()).is_crossing();
    let lines = game.log().len();
    play(&mut game, "do blow it");
    assert!(
        !stands(game.view())
            && !stands(reloaded(&game).view())
            && stands(game.seen_by(rules::Viewer::Umpire).view_after(lines))
    );
    play(&mut game, "undo");
    assert!(stands(game.view()) && game.view().events.is_empty());
}
