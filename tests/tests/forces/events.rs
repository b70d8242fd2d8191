//! The Terms page: events as sentences, places, exits, margins and secrets.

use crate::{choose, open, unit};
use egui::Key;
use egui_kittest::kittest::NodeT;
use hexmap::{Hex, Terrain};
use linstock_tests::Window;
use rules::{Draft, Effect, EventDraft, GroupName, Kind, MAX_EVENTS, MAX_WHEN_DEPTH, PlaceName, SideName, When};

pub const FIELD: &str = r#"Scenario(format: 2, title: "The ford", turns: 12,
    board: (rivers: [["E6", "F6", "G6"]], fords: ["F6"]),
    objectives: [(at: "F5", name: "The mill")],
    sides: [
        (name: "Blue", edges: [North], commanders: [(id: "kempt", name: "Kempt", at: "C2")], units: [
            (id: "guards", name: "Guards", kind: Infantry, at: "C3", commander: "kempt"),
            (id: "rifles", name: "Rifles", kind: LightInfantry, at: "D3", commander: "kempt"),
            (id: "picket", name: "Picket", kind: Infantry, at: "J3"),
        ]),
        (name: "Red", edges: [South], commanders: [(id: "ney", name: "Ney", at: "K10")],
            units: [(id: "line", name: "Line", kind: Infantry, at: "J10", commander: "ney")]),
    ])"#;

pub fn field() -> Draft {
    scenarios::from_ron(FIELD).unwrap()
}

pub fn event(text: &str) -> EventDraft {
    scenarios::from_ron(text).unwrap()
}

pub fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

pub fn place(window: &Window, name: &str) -> String {
    let hexes: Vec<String> = window.draft().places[&PlaceName::new(name)].iter().map(Hex::to_string).collect();
    hexes.join(" ")
}

fn on_terms(draft: &Draft) -> Window {
    let mut window = open(draft);
    window.click("Terms");
    window
}

#[test]
fn a_sentence_is_built_from_lists_and_undone_a_word_at_a_time() {
    let mut window = on_terms(&field());
    choose(&mut window, "Add an event", "Any event");
    choose(&mut window, "Kind of the condition", "A side holds an objective");
    choose(&mut window, "Add a condition that must hold too", "It is the end of a turn");
    choose(&mut window, "Turn of condition 2", "turn 7");
    choose(&mut window, "Kind of effect 1", "A side wins");
    assert!(window.has("Event: When The mill (F5) is held by Blue at the end of turn 7, victory goes to Blue."));
    choose(&mut window, "Add an effect", "A side scores or loses points");
    choose(&mut window, "Side of effect 1", "Red");
    choose(&mut window, "Known to", "Red");
    let built = r#"(name: "Event", known_to: "Red", when: All([Holds(side: "Blue", at: "F5"), EndOfTurn(7)]),
        then: [Score(side: "Red", points: 3), Win("Blue")])"#;
    assert_eq!(window.draft().events, [event(built)]);
    (0..8).for_each(|_| window.command_key(Key::Z));
    assert_eq!(*window.draft(), field());
}

#[test]
fn conditions_are_denied_joined_and_taken_apart() {
    let mut window = on_terms(&field());
    choose(&mut window, "Add an event", "Any event");
    choose(&mut window, "Add a condition that will do instead", "Troops are lost");
    choose(&mut window, "Troops of condition 2", "Kempt's command (Blue)");
    choose(&mut window, "Count of condition 2", "2 units");
    choose(&mut window, "Kind of condition 2", "This is not so");
    choose(&mut window, "Kind of condition 1", "All of several things");
    choose(&mut window, "Add to condition 1", "The enemy is near troops");
    let when = |window: &Window, text: &str| {
        assert_eq!(window.draft().events[0].when, scenarios::from_ron::<When>(text).unwrap())
    };
    when(&window, r#"Any([All([Turn(6), Near(who: "kempt")]), Not(Lost(who: "kempt", at_least: 2))])"#);
    window.click("Remove condition 1.1");
    choose(&mut window, "Kind of condition 2", "This is so after all");
    when(&window, r#"Any([Near(who: "kempt"), Lost(who: "kempt", at_least: 2)])"#);
    window.click("Remove condition 1");
    when(&window, r#"Lost(who: "kempt", at_least: 2)"#);
}

#[test]
fn blanks_are_filled_from_the_map_and_the_event_lights_what_it_touches() {
    let mut window = on_terms(&field());
    choose(&mut window, "Add an event", "A bridge is blown");
    // Nobody stops on a crossing, so it starts with a hex of the near bank.
    assert!(window.draft().problems().is_empty() && window.has_containing("is at The mill (F5)"));
    choose(&mut window, "Troops of the condition", "Pick on the map…");
    window.click_hex("D3");
    choose(&mut window, "Place of the condition", "Paint a new place…");
    window.drag_hexes(&["G5", "G4"]);
    window.type_text("North bank");
    window.key(Key::Enter);
    let built =
        r#"(name: "Blow the bridge", by: "Blue", when: In(who: "rifles", at: "North bank"), then: [Demolish("F6")])"#;
    assert_eq!(window.draft().events, [event(built)]);
    assert_eq!(place(&window, "North bank"), "G5 G4");

    choose(&mut window, "Place of the condition", "Pick on the map…");
    window.key(Key::Escape);
    assert!(!window.has_containing("Click a place"));
    for (clicked, picked) in [("A1", "A1"), ("G4", "North bank")] {
        choose(&mut window, "Place of the condition", "Pick on the map…");
        window.click_hex(clicked);
        assert!(matches!(&window.draft().events[0].when, When::In { at, .. } if at.as_str() == picked));
    }
    assert_eq!(place(&window, "North bank"), "G5 G4", "a click that picks does not paint");
    let is_lit = |window: &Window, hex: &str| {
        window.get(&format!("Hex {hex}")).accesskit_node().description().unwrap().contains("pointed at")
    };
    assert_eq!(["D3", "G4", "F6", "C3"].map(|hex| is_lit(&window, hex)), [true, true, true, false]);
}

#[test]
fn events_are_copied_moved_renamed_and_removed() {
    let mut draft = field();
    draft.events = vec![
        event(r#"(name: "Mist", when: Turn(2), then: [Sight(2)])"#),
        event(r#"(name: "Sun", when: After(event: "Mist", turns: 2), then: [Sight(0)])"#),
    ];
    let mut window = on_terms(&draft);
    window.click_containing("Mist: In turn 2");
    window.type_into("Event's name", "sun");
    assert!(window.has_containing("Another event has that name"));
    window.type_into("Event's name", "Fog");
    window.click("Copy the event");
    window.click("Move the event down");
    let names: Vec<&str> = window.draft().events.iter().map(|event| event.name.as_str()).collect();
    assert_eq!(names, ["Fog", "Sun", "Fog 2"]);
    assert!(window.has_containing("Sun: When it is 2 turns after “Fog”"));
    window.click_containing("Fog: In turn 2");
    window.click("Remove the event");
    assert!(window.has_containing("The event “Sun” names “Fog”, which has gone."));

    window.click("Scenario");
    window.click_containing("Problems:");
    window.click_containing("which is no event");
    choose(&mut window, "Event of the condition", "Fog 2");
    assert!(window.has("Ready to play"));
}

#[test]
fn the_limits_are_kept() {
    let mut draft = field();
    let deep = (1..MAX_WHEN_DEPTH).fold(When::Turn(2), |when, _| When::All(vec![when]));
    draft.events = (0..MAX_EVENTS)
        .map(|number| EventDraft::new(&format!("E{number}"), When::Turn(2), vec![Effect::Sight(2)]))
        .collect();
    draft.events[0].when = deep;
    let mut window = on_terms(&draft);
    window.click_containing("E0: ");
    choose(&mut window, "Kind of the condition", "This is not so");
    assert!(window.has_containing("Conditions go at most 8 deep"));
    window.click("Copy the event");
    assert!(window.has_containing("at most 100 events"));
    assert_eq!(*window.draft(), draft);
}

#[test]
fn troops_are_put_on_call_from_the_event_that_calls_them() {
    let mut window = on_terms(&field());
    choose(&mut window, "Add an event", "Help arrives");
    choose(&mut window, "Troops of effect 1", "Kempt's command (Blue)");
    window.click("Put them on call");
    assert_eq!(["guards", "rifles", "picket"].map(|id| unit(&window, id).on_call), [true, true, false]);
    assert!(window.draft().sides[0].commanders[0].on_call);
    choose(&mut window, "Add an effect", "The terrain of a place changes");
    choose(&mut window, "Place of effect 2", "Pick on the map…");
    window.click_hex("B2");
    choose(&mut window, "Terrain of effect 2", "Marsh");
    let then = [
        Effect::Arrive { who: GroupName::new("kempt"), at: None },
        Effect::Terrain { at: PlaceName::new("B2"), kind: Terrain::Marsh },
    ];
    assert_eq!(window.draft().events[0].then, then);

    // Their hexes are free for those who start on the table.
    window.click("Palette");
    window.click("Wagon");
    window.click_hex("C3");
    assert_eq!((unit(&window, "wagon-1").kind, unit(&window, "wagon-1").at), (Kind::Wagon, hex("C3")));
    assert!(window.has("Ready to play"));
}

#[test]
fn points_exits_and_secrets_are_set_and_told_in_plain_words() {
    let mut window = on_terms(&field());
    window.click("Objective F5");
    choose(&mut window, "Scores for", "Red");
    choose(&mut window, "Counts", "Each turn");
    window.type_into("Name", "The ford");
    let objective = &window.draft().objectives[0];
    assert_eq!((&objective.only, objective.each_turn), (&Some(SideName::new("Red")), true));
    choose(&mut window, "Place of the exit of Red", "Pick on the map…");
    window.click_hex("A1");
    window.click("Raise Points a unit");
    window.click("Name the margins");
    window.type_into("Name of margin 1", "A close thing");
    window.type_into("Secret briefing for Blue", "Hold fast.");
    window.click("Fog of war");
    assert!(window.draft().options.fog_of_war && window.draft().sides[0].briefing == "Hold fast.");

    window.click_hex("J10");
    ["Hidden", "Asleep", "Raise Worth"].iter().for_each(|control| window.click(control));
    let line = unit(&window, "line");
    assert_eq!((line.hidden, line.asleep, line.worth), (true, true, 2));
    window.click("Close the inspector");
    for told in [
        "Hold The ford (F5): 1 point at the end of each turn.",
        "Leave the table at A1: 2 points for each unit, but 4 for Line.",
        "A close thing: a lead of 1",
    ] {
        assert!(window.has_containing(told), "{told}");
    }
    choose(&mut window, "As read by", "Blue");
    assert!(!window.has_containing("4 for Line"));
}

#[test]
fn a_goal_is_picked_on_the_map() {
    let mut window = open(&field());
    window.click_hex("C2");
    window.click("Pick the goal on the map");
    window.click_hex("J10");
    assert_eq!(window.draft().sides[0].commanders[0].goal, Some(hex("J10")));
    assert!(window.has("Staff rating"), "the click selects nothing else");
}
