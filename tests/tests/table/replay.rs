use super::*;
use egui::Key;

fn two_turns() -> Game {
    after(duel(RuleSetName::Hcg), &["reactions Red hold", "move 28th C7", "end", "end", "move 28th C8"])
}

#[test]
fn the_map_follows_steps_turns_and_the_track_and_the_game_is_untouched() {
    let game = two_turns();
    let mut window = window_on(&game);
    window.menu("Game", "Replay");
    window.click("A step back");
    assert!(window.has("28th at C7"));
    window.click("To the start");
    assert!(window.has("28th at C6"));
    window.click("A turn on");
    window.key(Key::PageDown);
    assert!(window.has("Turn 2 of 3") && window.has("28th at C7"));
    window.drag_hexes(&["C7", "B7"]);
    assert_eq!(window.game().log(), game.log());

    let track = window.get("Timeline").rect();
    window.drag(&[track.center(), track.left_center()]);
    assert!(window.has("28th at C6"));
    window.click("Watch");
    assert!(window.has("28th at C8") && window.has("The present"));
}

#[test]
fn playing_on_makes_a_new_game_and_first_offers_to_save_the_old() {
    let mut window = window_on(&two_turns());
    let path = window.folder().join("game.ron");
    window.drag_hexes(&["E6", "E7"]);
    window.click("Show the timeline");
    window.click("A turn back");
    window.click("Play on from here");
    window.click("Save");
    assert_eq!((place(&window, "28th").unwrap(), window.game().view().turn), ("C7".to_owned(), 2));
    window.drag_hexes(&["C7", "B7"]);
    assert_eq!(last_order(&window), "move 28th B7");
    window.command_key(Key::S);
    window.pick_file(window.folder().join("other.ron"));
    assert_eq!(load(&path).order_of(5), Some("move 42nd E7"));
}

#[test]
fn a_finished_game_is_played_on_under_each_rule_set() {
    for &rules in RuleSetName::ALL {
        let mut window = window_on(&after(duel(rules), &["end"; 6]));
        window.click("Show the timeline");
        window.click("A step back");
        window.click("Play on from here");
        assert_eq!((window.game().view().outcome, window.game().entry_count()), (None, 6));
    }
}
