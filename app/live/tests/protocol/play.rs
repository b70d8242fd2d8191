//! Seats, questions, taking back, and secrets.

use crate::table::{Table, order};
use crate::{blue_first, game_of, log_of, skirmish};
use rules::{Act, Answer, Favour, Goals, Input, Piece, RuleSetName, Side, SideName, Stance, Status, Viewer, Waiting};

const ANNA: usize = 0;
const BEN: usize = 1;
const CLEO: usize = 2;
const DAN: usize = 3;

/// Anna has Kempt's brigade and Cleo has Pack's. Ben has Foy's and Dan has Jamin's.
fn four_seats(draft: rules::Draft) -> Table {
    let mut table = Table::of_two(game_of(draft));
    table.add_player("Cleo", Side::First);
    table.add_player("Dan", Side::Second);
    table
}

#[test]
fn those_who_share_a_side_order_their_own_brigades_and_end_together() {
    let mut table = four_seats(blue_first());
    assert!(table.order(ANNA, "face 42nd NE").unwrap_err().contains("takes its orders from Cleo"));
    table.wish(CLEO, order("fire 42nd 8e"));
    table.wish(ANNA, order("fire 28th 54e"));
    table.settle();
    assert_eq!(table.game(DAN).entry_count(), 3, "orders that cross are both given");

    table.order(ANNA, "end").unwrap();
    assert_eq!(table.game(BEN).awaited_players(), [table.player(CLEO)]);
    table.order(CLEO, "end").unwrap();
    assert_eq!(table.game(BEN).waiting(), Waiting::Order(Side::Second));

    let Some(Piece::Commander(foy)) = table.game(BEN).scenario().piece("foy") else { panic!("no Foy") };
    assert!(table.act(CLEO, Act::Brigade(foy, table.player(DAN))).is_err());
    table.act(BEN, Act::Brigade(foy, table.player(DAN))).unwrap();
    table.order(DAN, "move foy D1").unwrap();
    table.assert_alike();
}

#[test]
fn one_players_end_costs_a_shared_side_no_phase_under_black_powder() {
    let mut draft = skirmish(RuleSetName::BlackPowder);
    draft.first = Some(SideName::new("Blue"));
    let mut table = four_seats(draft);
    table.order(ANNA, "next").unwrap();
    table.order(CLEO, "end").unwrap();
    let view = table.game(BEN).view();
    assert_eq!((view.active, view.phase), (Some(Side::First), rules::Phase::Shooting));
}

#[test]
fn a_question_goes_to_the_owner_of_the_unit() {
    let mut table = four_seats(blue_first());
    table.act(BEN, Act::Reactions(Stance::Ask)).unwrap();
    table.order(CLEO, "charge 42nd 8e").unwrap();
    let Waiting::Answer(question) = table.game(ANNA).waiting() else { panic!("no question") };
    let is_dans = table.game(ANNA).scenario().id_of(question.unit).as_str() == "8e";
    let (owner, other) = if is_dans { (DAN, BEN) } else { (BEN, DAN) };
    assert_eq!([ANNA, other, owner].map(|node| table.game(node).is_holders_move()), [false, false, true]);
    assert!(table.act(other, Act::Answer(Answer::No)).is_err() && table.act(CLEO, Act::Answer(Answer::No)).is_err());
    assert!(table.act(CLEO, Act::Undo).is_err());
    table.act(owner, Act::Answer(Answer::No)).unwrap();
}

#[test]
fn taking_back_follows_the_usual_rule_or_needs_consent() {
    let mut table = Table::of_two(game_of(blue_first()));
    let start = table.game(BEN).view();
    table.order(ANNA, "move kempt D8").unwrap();
    assert!(table.act(BEN, Act::Undo).is_err());
    table.act(ANNA, Act::Undo).unwrap();
    assert_eq!(table.game(BEN).view(), start);
    assert_eq!(table.game(ANNA).acts_for(&Input::Redo), Ok(vec![order("move kempt D8")]));

    table.order(ANNA, "fire 28th 54e").unwrap();
    assert!(table.act(ANNA, Act::Undo).is_err());
    for agrees in [false, true] {
        table.act(ANNA, Act::Ask(Favour::TakeBack)).unwrap();
        assert!(table.act(ANNA, Act::Consent(true)).is_err());
        table.act(BEN, Act::Consent(agrees)).unwrap();
        assert_eq!(table.game(BEN).view() == start, agrees);
    }
    assert!(log_of(table.game(BEN)).contains("Anna took back an order, with the consent of Ben."));
    table.act(BEN, Act::Ask(Favour::Call)).unwrap();
    table.act(ANNA, Act::Consent(true)).unwrap();
    assert!(table.game(BEN).is_over());
    table.game(BEN).verify().unwrap();
}

#[test]
fn an_order_given_while_the_line_is_down_arrives_once() {
    let mut table = Table::of_two(game_of(blue_first()));
    table.order(ANNA, "end").unwrap();
    for (has_reached_host, line) in [(false, "move foy D1"), (true, "move jamin F1")] {
        let entries = table.game(ANNA).entry_count();
        table.wish(BEN, order(line));
        if has_reached_host {
            table.deliver(BEN, true);
        }
        table.connect(BEN);
        table.settle();
        assert_eq!((table.game(ANNA).entry_count(), table.nodes[BEN].unanswered), (entries + 1, 0));
    }
}

#[test]
fn each_side_sees_only_its_own_hidden_troops_and_a_watcher_sees_neithers() {
    let mut draft = blue_first();
    for (side, hex) in [(0, "A9"), (1, "G1")] {
        (draft.sides[side].units[1].hidden, draft.sides[side].units[1].at) = (true, hex.parse().unwrap());
    }
    let mut table = Table::of_two(game_of(draft));
    let eve = table.add_guest("Eve");
    table.order(ANNA, "face 42nd NE").unwrap();
    let known = |node: usize| {
        let seen = table.game(node).seen_by(table.game(node).viewer_here());
        let is_logged = seen.log().iter().any(|line| line.text.contains("42nd"));
        ([1, 3].map(|unit| seen.view().units[unit].status != Status::Unknown), is_logged)
    };
    assert_eq!([ANNA, BEN, eve].map(known), [([true, false], true), ([false, true], false), ([false, false], false)]);
    assert_eq!(table.game(eve).viewer_here(), Viewer::Watcher);
    assert!(table.act(ANNA, Act::Seat(table.player(ANNA), Some(Side::Second))).unwrap_err().contains("secrets"));
}

#[test]
fn a_guest_is_not_sent_what_the_host_keeps_to_himself() {
    let mut game = game_of(blue_first());
    game.command("move pack F8").unwrap();
    let followers = game.scenario().commanders().take(1).collect();
    game.set_goals(Goals { marches: Vec::new(), followers });
    let note =
        rules::JournalNote { chapter: rules::Chapter::Before, side: None, text: "A feint".into(), photograph: None };
    game.set_journal(game.journal().rewritten(vec![note]).unwrap());
    let mut table = Table::of_two(game);
    assert_eq!(table.game(ANNA).journal().notes().len(), 1);
    assert_ne!(table.game(ANNA).goals(), Goals::default());
    table.restart_as_guest(BEN, table.game(BEN).clone());
    let guest = linstock_live::Guest::new(table.invitation(0), table.nodes[BEN].signer.clone(), "", None);
    table.nodes[BEN].end = Box::new(guest);
    table.connect(BEN);
    while table.deliver(BEN, true) {}
    let sent: Vec<u8> = table.wires[BEN].to_guest.iter().flatten().flatten().copied().collect();
    let sent = String::from_utf8_lossy(&sent);
    assert!(sent.contains("move pack F8") && !sent.contains("followers") && !sent.contains("A feint"));
}

#[test]
fn a_new_computer_that_hosts_an_older_save_is_told_who_should_host_and_can_then_join() {
    let mut table = Table::of_two(game_of(blue_first()));
    let older = table.game(ANNA).clone();
    table.order(ANNA, "fire 28th 54e").unwrap();
    table.move_host(older);
    table.restart_as_guest(BEN, table.game(BEN).clone());
    table.connect(BEN);
    table.settle();
    assert!(table.nodes[ANNA].differences[0].0.contains("Ben's has gone further. He should host"));
    assert!(table.nodes[BEN].differences[0].0.contains("yours has gone further. You should host"));

    table.restart_as_host(BEN, table.game(BEN).clone());
    table.command(BEN, linstock_live::Command::Invite(table.invitation(0).token));
    table.connect(ANNA);
    table.settle();
    table.act(ANNA, Act::Sit(Side::First, Stance::Auto)).unwrap();
    table.order(ANNA, "fire 42nd 8e").unwrap();
    assert_eq!(table.game(ANNA).entry_count(), 3);
    table.assert_alike();
}
