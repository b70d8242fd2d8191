//! Exits, events and the score by its parts.

use super::*;
use egui::Key;
use linstock_tests::terms::{convoy, game_of};
use rules::{RuleSetName, Status};

fn end_turn(window: &mut Window) {
    for _ in Side::BOTH {
        assert!(window.app_mut().act(rules::Action::Order(rules::Order::End)));
        window.settle();
    }
}

#[track_caller]
fn assert_map_says(window: &Window, words: &str, holds: bool) {
    assert_eq!(window.all_words().contains(words), holds, "{words}");
}

#[test]
fn a_wagon_leaves_by_its_button_and_scores_its_worth() {
    for &rules in RuleSetName::ALL {
        let mut game = game_of(convoy(rules));
        game.set_real_dice(Side::First, true);
        let mut window = window_on(&game);
        assert_map_says(&window, "exit of Blue", true);
        window.click_hex("E1");
        window.click("Leave the table");
        if rules == RuleSetName::BlackPowder {
            window.click("Roll");
            window.type_into("Faces", "2 3");
            window.key(Key::Enter);
        }
        assert_eq!((unit(&window, "wagon").status, window.game().view().score), (Status::Exited, [6, 0]), "{rules}");
        window.click("Score");
        assert_shows(&window, &["Points for leaving by the exit", "6"]);
    }
}

#[test]
fn the_exit_key_says_why_a_unit_cannot_leave() {
    let mut window = window_on(&game_of(convoy(RuleSetName::Hcg)));
    window.click_hex("E4");
    window.key(Key::X);
    assert_shows(&window, &["can leave the table only at its side's exit"]);
    assert_eq!(unit(&window, "sappers").status, Status::Ready);
}

#[test]
fn the_last_unit_leaves_only_after_a_question() {
    for &rules in RuleSetName::ALL {
        let mut draft = convoy(rules);
        draft.sides[0].units.pop();
        draft.events.remove(0);
        let mut game = game_of(draft);
        game.set_real_dice(Side::First, true);
        let mut window = window_on(&game);
        window.click_hex("E1");
        window.key(Key::X);
        if rules == RuleSetName::BlackPowder {
            window.key(Key::R);
        }
        assert_shows(&window, &["the game ends at once, in victory for Blue"]);
        assert_eq!(window.game().entry_count(), 1);
        window.click("Give the order");
        if rules == RuleSetName::BlackPowder {
            window.type_into("Faces", "2 3");
            window.key(Key::Enter);
        }
        // The wagon is worth 3 at 2 points, and the widest margin begins at 5.
        assert_shows(&window, &["A triumph for Blue"]);
    }
}

#[test]
fn a_blown_bridge_is_told_on_a_card_and_comes_back_on_undo_and_in_the_replay() {
    for &rules in RuleSetName::ALL {
        let mut window = window_on(&game_of(convoy(rules)));
        window.click("Fire the barn");
        assert!(window.game().view().events.is_empty(), "it waits for turn 2");
        window.click("Blow the bridge");
        assert!(window.has("Close the message"));
        assert_map_says(&window, "destroyed crossing", true);
        window.key(Key::Escape);
        assert!(!window.has("Close the message"));
        window.click("Show the timeline");
        window.click("To the start");
        assert_map_says(&window, "destroyed crossing", false);
        window.click("Close the timeline");
        window.command_key(Key::Z);
        assert_map_says(&window, "river, bridge", true);
        window.key(Key::D);
        window.key(Key::Enter);
        assert_eq!(last_order(&window), "do Blow the bridge");
        window.wait(2.0);
        assert!(window.has("Close the message"));
        window.wait(15.0);
        assert!(!window.has("Close the message"), "it goes by itself");
    }
}

#[test]
fn dusk_wakes_the_camp_calls_the_guns_and_is_listed_as_past() {
    for &rules in RuleSetName::ALL {
        let mut window = window_on(&game_of(convoy(rules)));
        window.click("Briefing");
        assert_shows(&window, &["On call, Red: guns", "Hold The mill (C3): 2 points at the end of each turn."]);
        assert!(!window.has("What has happened"));
        assert_map_says(&window, "asleep", true);
        end_turn(&mut window);
        assert_shows(&window, &["The light fails.", "Sight 2", "What has happened"]);
        assert_map_says(&window, "asleep", false);
        window.click("Fire the barn");
        assert_map_says(&window, "Rough, The barn", true);
        window.click("Score");
        assert_shows(&window, &["Objectives held turn by turn", "2 a turn", "Events", "Blue 5"]);
    }
}

#[test]
fn an_event_that_ends_the_game_asks_first() {
    let mut game = game_of(convoy(RuleSetName::Hcg));
    game.command("end").unwrap();
    let mut window = window_on(&game);
    window.click("Surrender");
    window.click("Cancel");
    assert!(window.game().view().outcome.is_none());
    window.click("Surrender");
    window.click("Give the order");
    assert_shows(&window, &["It was won by the event “Surrender”."]);
}
