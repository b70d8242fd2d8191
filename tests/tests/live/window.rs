//! Several windows in one game. Inviting, joining and seating go by clicks.

use egui::Key;
use linstock_tests::Window;
use linstock_tests::lines::SKIRMISH;
use rules::{Action, Computer, Level, Order, Side};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

fn open(scenario: &str) -> Window {
    let mut window = Window::new();
    let path = window.folder().join("scenario.ron");
    std::fs::write(&path, scenario).unwrap();
    window.app_mut().open(&path);
    window.settle();
    window
}

fn blue_first() -> String {
    SKIRMISH.replace("turns: 2,", "turns: 2, first: \"Blue\",")
}

fn give_name(window: &mut Window, name: &str) {
    window.type_into("Your name", name);
    window.click("If this computer is on several networks");
    window.type_into("Your IP address", "127.0.0.1");
}

fn invitation_of(host: &mut Window) -> String {
    let shown = |host: &Window| host.labels().into_iter().find(|label| label.starts_with("linstock-"));
    host.until(|host| shown(host).is_some());
    shown(host).unwrap()
}

/// Anna's window, with its Players dialog open.
fn hosting(scenario: &str) -> Window {
    let mut host = open(scenario);
    host.menu("Game", "Invite a friend…");
    give_name(&mut host, "Anna");
    host.click("Make the invitation");
    host
}

fn calling(invitation: &str, name: &str) -> Window {
    let mut guest = Window::new();
    guest.click("Join a friend…");
    guest.type_into("Invitation", invitation);
    give_name(&mut guest, name);
    guest.click("Join");
    guest
}

fn let_in(host: &mut Window, name: &str) -> Window {
    let mut guest = calling(&invitation_of(host), name);
    host.until(|host| host.has(&format!("{name} asks to come in")));
    host.click("Let in");
    guest.until(|guest| guest.has("Players…"));
    host.until(|host| !host.has(&format!("{name} asks to come in")));
    guest
}

fn pair(scenario: &str) -> [Window; 2] {
    let mut host = hosting(scenario);
    let mut guest = let_in(&mut host, "Ben");
    guest.until(|guest| guest.has("Play Red"));
    guest.click("Play Red");
    host.click("Close");
    let mut windows = [host, guest];
    until_all(&mut windows, |window| {
        window.game().waiting().acting().is_some() && window.game().live().unwrap().seating().is_full()
    });
    windows.iter_mut().for_each(|window| window.key(Key::Escape));
    windows
}

#[track_caller]
fn until_all(windows: &mut [Window], is_done: impl Fn(&Window) -> bool) {
    windows.iter_mut().for_each(|window| window.until(&is_done));
}

fn length(window: &Window) -> usize {
    window.game().live().unwrap().acts().len()
}

/// The computer chooses each window's orders, and they go in as a click's would.
fn play_to_the_end(windows: &mut [Window]) {
    let (began, mut computer) = (Instant::now(), Computer::new(Level::Quick, 1));
    while !windows.iter().all(|window| window.game().is_over()) {
        assert!(began.elapsed() < Duration::from_secs(240), "the game is stuck");
        windows.iter_mut().for_each(|window| window.harness.step());
        let are_alike = windows.iter().all(|window| length(window) == length(&windows[0]));
        let Some(window) = windows.iter_mut().find(|window| are_alike && window.game().is_holders_move()) else {
            continue;
        };
        let (game, before) = (window.game(), length(window));
        let mut action = computer.decide(&game.decision().unwrap(), &AtomicBool::new(false)).unwrap().action;
        if game.acts_for(&action.clone().into()).is_err() {
            let own_shot =
                |order: &Order| matches!(order, Order::Fire { .. }) && game.acts_for(&order.clone().into()).is_ok();
            action = Action::Order(game.situation().legal_orders().into_iter().find(own_shot).unwrap_or(Order::End));
        }
        if window.app_mut().act(action) {
            window.until(|window| length(window) > before);
        }
    }
    for window in &*windows {
        assert_eq!(window.game().log(), windows[0].game().log());
        window.game().verify().unwrap();
    }
}

#[test]
fn two_windows_play_a_whole_game_under_each_rule_set() {
    for rules in ["Hcg", "BlackPowder"] {
        let mut windows = pair(&SKIRMISH.replace("turns: 2,", &format!("turns: 2, rules: {rules},")));
        play_to_the_end(&mut windows);
        until_all(&mut windows, |window| window.has("Result"));
    }
}

#[test]
fn four_seats_and_a_watcher_play_a_whole_game_in_fog() {
    let mut windows = vec![hosting(&SKIRMISH.replace("turns: 2,", "turns: 2, options: (fog_of_war: true),"))];
    for (name, seat) in [("Ben", "Plays Red"), ("Cleo", "Plays Blue"), ("Dan", "Plays Red"), ("Eve", "Watches")] {
        let last = invitation_of(&mut windows[0]);
        let guest = let_in(&mut windows[0], name);
        windows.push(guest);
        windows[0].click(&format!("Seat of {name}"));
        windows[0].click(seat);
        windows[0].click("Invite another");
        windows[0].until(|host| !host.has(&last));
    }
    assert!(windows[0].has("The brigades of Blue") && !windows[0].all_words().contains("Player of Jamin"));
    windows[0].click("Close");
    until_all(&mut windows, |window| {
        Side::BOTH.map(|side| window.game().live().unwrap().seating().people_of(side).count()) == [2, 2]
    });
    assert!(windows[4].has_containing("you watch") && windows[3].has_containing("you play Red"));
    play_to_the_end(&mut windows);
}

#[test]
fn orders_chat_pointing_and_consent_reach_the_other_window() {
    let [mut anna, mut ben] = pair(&blue_first());
    assert!(anna.app().window_title().starts_with("Your move") && !ben.app().window_title().starts_with("Your move"));
    assert!(ben.has_containing("Waiting for orders from Anna"));
    anna.click_hex("C8");
    anna.click_hex("D8");
    ben.until(|ben| ben.game().entry_count() == 2);
    anna.until(|anna| anna.game().entry_count() == 2);
    anna.command_key(Key::Z);
    ben.until(|ben| ben.game().entry_count() == 1);
    anna.until(|anna| anna.game().entry_count() == 1);

    anna.click_hex("C6");
    anna.click_hex("C4");
    anna.until(|anna| anna.game().entry_count() == 2 && anna.game().waiting().acting().is_some());
    anna.menu("Game", "Ask to take back my last order");
    ben.until(|ben| ben.has_containing("Anna asks to take back"));
    ben.click("Agree");
    anna.until(|anna| anna.game().entry_count() == 1);

    ben.click("Chat");
    anna.click("Point");
    anna.click_hex("D5");
    ben.until(|ben| ben.has("Anna points at D5."));
    ben.click("Say something");
    ben.type_text("**Not** there");
    ben.key(Key::Enter);
    anna.until(|anna| anna.has("Chat (1)"));
    anna.click("Chat (1)");
    assert!(anna.has("Ben: **Not** there"));

    anna.click("Chat");
    anna.command_key(Key::Enter);
    ben.until(|ben| ben.app().window_title().starts_with("Your move"));
    assert!(ben.goes_idle());
}

#[test]
fn a_window_that_was_killed_takes_its_seat_again() {
    let [mut anna, mut ben] = pair(&blue_first());
    anna.command_key(Key::Enter);
    ben.until(|ben| ben.game().is_holders_move());
    let mut ben = ben.restart();
    anna.until(|anna| anna.has_containing("Not connected: Ben"));
    ben.click("Recover");
    ben.click("Join again…");
    ben.click("Join");
    ben.until(|ben| ben.app().window_title().starts_with("Your move"));
    play_to_the_end(&mut [anna, ben]);
}

#[test]
fn a_refused_guest_and_a_mistyped_invitation_are_told_so() {
    let mut host = hosting(SKIRMISH);
    let invitation = invitation_of(&mut host);
    let mut guest = calling(&invitation, "Ben");
    host.until(|host| host.has("Refuse"));
    host.click("Refuse");
    guest.until(|guest| guest.has_containing("refused to let you in"));
    guest.type_into("Invitation", &invitation[..60]);
    assert!(guest.has_containing("mistyped or cut short") && guest.app().game().is_none());
}

#[test]
fn no_window_shows_hidden_troops_that_are_not_its_own() {
    let hidden = blue_first()
        .replace(r#"at: "E6""#, r#"hidden: true, at: "A9""#)
        .replace(r#"at: "E4""#, r#"hidden: true, at: "G1""#);
    let [mut anna, ben] = pair(&hidden);
    let last = anna.game().live().unwrap().seating().players().count();
    anna.menu("Game", "Invite a friend…");
    let eve = let_in(&mut anna, "Eve");
    anna.until(|anna| anna.game().live().unwrap().seating().players().count() > last);
    anna.click("Close");
    let shown = [anna, ben, eve].map(|mut window| {
        window.key(Key::Escape);
        window.click("Forces");
        ["42nd", "8e"].map(|unit| window.all_words().contains(unit))
    });
    assert_eq!(shown, [[true, false], [false, true], [false, false]]);
}

#[test]
fn a_live_game_goes_on_by_file_and_an_order_that_is_left_out_is_noticed() {
    let [mut anna, mut ben] = pair(&blue_first());
    let mut early = anna.game().clone();
    anna.command_key(Key::Enter);
    until_all(std::slice::from_mut(&mut ben), |ben| ben.game().is_holders_move());
    anna.menu("Game", "Go on by file…");
    anna.click("Go on by file");
    assert!(anna.has_containing("By file: you play Blue") && anna.game().entry_count() == 2);

    early.begin_by_file(3, Side::First);
    early.use_secret(rules::Secret::new([1; 32]));
    let path = ben.folder().join("sent.ron");
    scenarios::save_game(&path, &early.hand_over(rules::Stance::Auto).unwrap().to_saved()).unwrap();
    ben.app_mut().open(&path);
    ben.settle();
    ben.click("Don't save");
    assert!(ben.has_containing("It leaves out the last 1 step of your live game"));
}

#[test]
fn enter_in_the_invitation_joins_and_no_card_covers_the_free_seat() {
    let mut host = hosting(&blue_first());
    let mut guest = Window::new();
    guest.click("Join a friend…");
    give_name(&mut guest, "Ben");
    guest.type_into("Invitation", &invitation_of(&mut host));
    guest.key(Key::Enter);
    assert!(!guest.has("Join"));
    host.until(|host| host.has("Ben asks to come in"));
    host.click("Let in");
    guest.until(|guest| guest.has("Play Red"));
    assert!(!guest.has("The opening briefing"));
}
