//! Peers that have been tampered with.

use crate::table::{Table, order};
use crate::{blue_first, from_text, game_of, log_of, text_of};
use linstock_live::{Command, Frame, Happening, Message, Standing, State};
use rules::{Act, Answer, Digest, Side, Stance, Waiting};
use std::collections::VecDeque;
use std::time::Duration;

const SHOT: &str = "fire 28th 54e";

fn table() -> Table {
    Table::of_two(game_of(blue_first()))
}

fn take_message(queue: &mut VecDeque<Option<Vec<u8>>>) -> Message {
    let Frame::Message(message) = Frame::read(&queue.pop_front().unwrap().unwrap()).unwrap() else {
        panic!("no message")
    };
    message
}

/// Blue has fired, and Red's share is on its way to the host.
fn with_share_on_the_wire() -> Table {
    let mut table = table();
    table.wish(0, order(SHOT));
    while table.deliver(1, false) {}
    table
}

fn propose(table: &mut Table, act: Act) {
    let act = table.game(1).sign(&table.nodes[1].signer, act).unwrap();
    table.forge(1, Message::Propose { at: table.length(1), act });
}

/// The guest is dropped for it, and the game is as it was.
#[track_caller]
fn assert_dropped(fault: &str, misdeed: impl FnOnce(&mut Table)) {
    let mut table = table();
    let before = text_of(table.game(0));
    misdeed(&mut table);
    table.settle();
    table.assert_told(0, "Ben has been dropped");
    table.assert_told(0, fault);
    assert_eq!(table.nodes[0].end.status().present.len(), 1);
    assert_eq!(text_of(table.game(0)), before);
    table.restart_as_guest(1, table.game(1).clone());
    table.connect(1);
    table.order(0, SHOT).unwrap();
    table.assert_alike();
}

#[test]
fn garbage_and_floods_are_dropped() {
    let send = |bytes: Vec<u8>| move |table: &mut Table| table.wires[1].to_host.push_back(Some(bytes));
    for garbage in
        [&b""[..], b"\x01{", b"\x09", b"\x01{\"Open\":\"/etc/passwd\"}", &[[1].as_slice(), &[b'['; 9000]].concat()]
    {
        assert_dropped("no message", send(garbage.to_vec()));
    }
    assert_dropped("too large", send(vec![1; (1 << 20) + 1]));
    assert_dropped("out of its place", send(b"\x03Game(".to_vec()));
    assert_dropped("out of its place", |table| table.forge(1, Message::Chat(table.player(0), "I resign".to_owned())));
    assert_dropped("off the table", |table| table.forge(1, Message::Point(table.player(1), "Z99".parse().unwrap())));
    assert_dropped("too fast", |table| {
        (0..100).for_each(|_| table.forge(1, Message::Chat(table.player(1), "!".to_owned())))
    });
}

#[test]
fn an_act_for_a_seat_that_is_not_his_is_dropped() {
    for line in [SHOT, "end", "concede Blue", "call", "umpire remove 28th", "nonsense"] {
        assert_dropped("not allowed", |table| propose(table, order(line)));
    }
    for act in [Act::Answer(Answer::Yes), Act::Undo, Act::Consent(true), Act::Sit(Side::First, Stance::Auto)] {
        assert_dropped("not allowed", |table| propose(table, act));
    }
    assert_dropped("not his", |table| propose(table, Act::Host));
    assert_dropped("not his", |table| {
        let mut act = table.game(1).sign(&table.nodes[1].signer, order("end")).unwrap();
        act.by = table.player(0);
        table.forge(1, Message::Propose { at: table.length(1), act });
    });
}

#[test]
fn an_old_message_is_caught() {
    for is_renumbered in [false, true] {
        let mut table = table();
        table.wish(1, Act::Note("Good luck".to_owned()));
        let Message::Propose { at, act } = take_message(&mut table.wires[1].to_host) else { panic!("no proposal") };
        table.forge(1, Message::Propose { at, act: act.clone() });
        table.forge(1, Message::Propose { at: at + usize::from(is_renumbered), act });
        table.assert_told(0, if is_renumbered { "not signed" } else { "an old message" });
        assert_eq!(log_of(table.game(0)).matches("Good luck").count(), 1);
    }

    let mut table = table();
    table.wish(0, order("face 28th NE"));
    let again = table.wires[1].to_guest[0].clone();
    table.wires[1].to_guest.push_back(again);
    table.settle();
    table.assert_told(1, "The host has been dropped: his program sent an old message");
    table.assert_alike();
}

#[test]
fn a_guest_who_changes_his_share_is_caught() {
    let mut table = with_share_on_the_wire();
    let Message::Propose { act, .. } = take_message(&mut table.wires[1].to_host) else { panic!("no proposal") };
    table.wires[1].to_host.clear();
    let mut share = serde_json::to_value(&act.act).unwrap();
    share["Share"]["share"] = "ab".repeat(32).into();
    propose(&mut table, serde_json::from_value(share).unwrap());
    table.assert_told(0, "not the one that was pledged");
    assert!(matches!(table.game(0).waiting(), Waiting::Dice(_)));
}

#[test]
fn a_host_who_changes_a_die_is_caught_at_that_order_and_both_copies_are_kept() {
    let mut table = with_share_on_the_wire();
    while table.deliver(1, true) {}
    // Another face would give him another record, and so another digest.
    let Message::Acts { from, mut acts } = take_message(&mut table.wires[1].to_guest) else { panic!("no act") };
    std::sync::Arc::make_mut(&mut acts[0]).digest = Digest::of("another face", &[]);
    table.wires[1].to_guest.push_front(Some(Frame::from(Message::Acts { from, acts }).to_bytes()));
    table.settle();
    for node in [0, 1] {
        let [(words, Some(_))] = &table.nodes[node].differences[..] else { panic!("node {node} lacks the other copy") };
        assert!(words.contains("step 1 (“fire 28th 54e”)"), "{words}");
        assert_eq!(table.state(node), State::Stopped);
    }
    table.wish(0, order("end"));
    assert_eq!(table.game(0).entry_count(), 2);
}

#[test]
fn a_host_cannot_give_an_order_in_his_guests_name() {
    let mut table = table();
    let mut signed = table.game(0).sign(&table.nodes[0].signer, order("concede Red")).unwrap();
    signed.by = table.player(1);
    let acts = vec![rules::ChainedAct { signed, digest: Digest::of("", &[]) }.into()];
    let forged = Frame::from(Message::Acts { from: table.length(0), acts }).to_bytes();
    table.wires[1].to_guest.push_back(Some(forged));
    table.settle();
    assert!(table.nodes[1].differences[0].0.contains("in the name of Ben"));
    assert_eq!(table.game(1).waiting(), Waiting::Order(Side::First));
}

#[test]
fn withholding_a_share_is_named_and_gets_no_new_roll() {
    let mut honest = table();
    honest.order(0, SHOT).unwrap();

    let mut table = with_share_on_the_wire();
    table.wires[1].to_host.clear();
    for _ in 0..25 {
        table.pass(Duration::from_secs(1));
    }
    table.assert_told(0, "Ben is withholding his share");
    assert!(table.game(0).judge(table.player(1), &Act::Reactions(Stance::Hold)).is_err());
    assert!(table.game(0).judge(table.player(0), &Act::Undo).is_err());
    table.connect(1);
    table.settle();
    table.assert_alike();
    assert_eq!(log_of(table.game(0)), log_of(honest.game(0)));
}

#[test]
fn a_host_who_withholds_his_share_is_named() {
    let mut table = table();
    table.wish(0, order(SHOT));
    table.deliver(1, false);
    table.wires[1].to_guest.clear();
    table.wires[1].to_host.clear();
    for _ in 0..25 {
        table.pass(Duration::from_secs(1));
    }
    table.assert_told(1, "Anna is withholding his share");
}

#[test]
fn a_host_who_goes_back_to_an_older_save_gets_the_same_roll() {
    let mut table = table();
    let before = table.game(0).clone();
    table.order(0, SHOT).unwrap();
    let rolled = log_of(table.game(0));
    table.restart_as_host(0, before);
    table.wish(0, order("fire 42nd 8e"));
    assert_eq!(table.game(0).entry_count(), 1, "nothing is played until the guest has been heard");
    table.connect(1);
    table.settle();
    table.assert_alike();
    assert!(log_of(table.game(0)).starts_with(&rolled));
}

#[test]
fn a_scenario_that_was_edited_in_a_pause_stops_play() {
    let mut table = table();
    table.restart_as_guest(1, from_text(&text_of(table.game(1)).replace("turns: 2", "turns: 9")));
    table.connect(1);
    table.settle();
    assert_eq!([0, 1].map(|node| (table.state(node), table.nodes[node].differences.len())), [(State::Stopped, 1); 2]);
    assert_eq!(table.nodes[0].differences[0].1.as_ref().unwrap().scenario().draft().turns, 9);
}

#[test]
fn no_share_is_sent_before_the_order_is_in_the_chain() {
    let mut table = table();
    table.order(0, "end").unwrap();
    table.wish(1, order("fire 54e 28th"));
    let is_share = |frame: &Option<Vec<u8>>| String::from_utf8_lossy(frame.as_ref().unwrap()).contains("Share");
    assert!(!table.wires[1].to_host.iter().any(is_share));
    let early =
        table.game(0).dice_due_from(&table.nodes[0].signer).or(table.game(1).dice_due_from(&table.nodes[1].signer));
    assert_eq!(early, None);
    table.deliver(1, true);
    assert!(table.wires[1].to_guest.iter().any(is_share));
    assert!(matches!(table.game(0).waiting(), Waiting::Dice(_)), "the host's own share gives him no die");
}

#[test]
fn chat_and_names_stay_plain_text() {
    let mut table = table();
    let eve = table.add_guest("\u{1b}[2J../../Eve\n\u{202e}and a very long tail");
    assert_eq!(table.game(0).live().unwrap().seating().name(table.player(eve)), "[2J../../Eve  and a ver");
    table.forge(eve, Message::Chat(table.player(eve), "<b>\u{1b}[31mhello\r\n".to_owned()));
    table.command(0, Command::Point("D5".parse().unwrap()));
    table.settle();
    assert!(table.nodes[1].told.iter().any(|told| matches!(told, Happening::Chat(_, text) if text == "<b> [31mhello")));
    assert!(
        table.nodes[eve].told.iter().any(|told| matches!(told, Happening::Point(_, hex) if hex.to_string() == "D5"))
    );
}

#[test]
fn a_guest_who_has_lost_his_seat_is_not_taken_back_to_before_his_dice() {
    let mut table = table();
    table.act(0, Act::Seat(table.player(1), None)).unwrap();
    let before = table.game(0).clone();
    table.act(1, Act::Sit(Side::Second, Stance::Auto)).unwrap();
    table.order(0, SHOT).unwrap();
    table.act(0, Act::Seat(table.player(1), None)).unwrap();
    let played = text_of(table.game(1));
    table.restart_as_host(0, before);
    table.connect(1);
    table.settle();
    assert_eq!((table.state(1), text_of(table.game(1))), (State::Stopped, played));
}

#[test]
fn a_host_who_is_behind_is_sent_the_chain_only_once() {
    let mut table = table();
    let digest = table.game(1).live().unwrap().digest_after(0).unwrap();
    let behind = Frame::from(Message::Behind(Standing { scenario: digest, acts: 0, digest })).to_bytes();
    table.connect(1);
    table.wires[1].to_guest.extend(vec![Some(behind); 5]);
    while table.deliver(1, false) {}
    let sent = table.wires[1].to_host.iter().flatten().map(|bytes| Frame::read(bytes).unwrap());
    assert_eq!(sent.filter(|frame| matches!(frame, Frame::Message(Message::Acts { from: 0, .. }))).count(), 1);
    table.assert_told(1, "out of its place");
}

#[test]
fn a_guest_is_told_of_a_past_that_is_not_by_the_rules_and_can_play_on() {
    let mut game = game_of(blue_first());
    game.command(SHOT).unwrap();
    assert_eq!(Table::of_two(game.clone()).words(1), "");

    let mut text = text_of(&game);
    let face = text.find("Die(").unwrap() + "Die(".len();
    let other = if &text[face..=face] == "1" { "6" } else { "1" };
    text.replace_range(face..=face, other);
    let mut table = Table::of_two(from_text(&text));
    table.assert_told(1, "before this game went live is not by the rules");
    table.assert_told(1, "Step 1 (fire 28th 54e)");
    table.order(0, "end").unwrap();
}
