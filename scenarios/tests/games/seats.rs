//! Who may give an input, and what one undo takes back.

use super::{game, play, reloaded, unit};
use rules::{Answer, Dice, Game, Input, Order, Seat, Side, Viewer, Waiting};

const BLUE: Side = Side::First;
const RED: Side = Side::Second;

/// Blue's `a` and Red's `x` face each other three hexes apart. The others are far from any enemy.
fn field() -> Game {
    let blue = r#"units: [(id: "a", kind: Infantry, at: "G3"), (id: "b", kind: Infantry, at: "A1"),
        (id: "c", kind: Infantry, at: "C1")]"#;
    let red = r#"units: [(id: "x", kind: Infantry, at: "G6"), (id: "y", kind: Infantry, at: "M9")]"#;
    game("", blue, red, Dice::seeded(1))
}

fn against_computer() -> Game {
    let mut game = field();
    game.set_seat(RED, Seat::Computer);
    game
}

fn order(game: &Game, line: &str) -> Order {
    Order::parse(line, game.scenario()).unwrap()
}

fn join(game: &mut Game, line: &str) {
    game.submit(Seat::Person, Input::JoinedOrder(order(game, line))).unwrap();
}

fn computer_gives(game: &mut Game, line: &str) {
    game.submit(Seat::Computer, order(game, line).into()).unwrap();
}

fn places<const N: usize>(game: &Game, ids: [&str; N]) -> [String; N] {
    ids.map(|id| unit(game, id).at.unwrap().to_string())
}

#[test]
fn each_seat_orders_only_its_own_side() {
    let mut game = against_computer();
    let refusal = game.submit(Seat::Computer, order(&game, "move b A2").into()).unwrap_err();
    assert_eq!(refusal.reason, "The side Blue is played by a person here.");
    play(&mut game, "end");
    for line in ["move y M8", "end"] {
        assert_eq!(game.command(line).unwrap_err().reason, "The side Red is played by the computer.");
    }
    assert_eq!(places(&game, ["b", "y"]), ["A1", "M9"]);
    computer_gives(&mut game, "move y M8");
    assert_eq!(places(&game, ["y"]), ["M8"]);
}

#[test]
fn a_person_cannot_answer_for_the_computer() {
    let mut game = against_computer();
    play(&mut game, "reactions Red ask; move a G4");
    assert!(matches!(game.waiting(), Waiting::Answer(question) if question.side == RED));
    assert_eq!(game.answer(Answer::No).unwrap_err().reason, "The side Red is played by the computer.");
    // The shot is offered where the move starts, and again in the hex entered (H6).
    for _ in 0..2 {
        game.submit(Seat::Computer, Answer::No.into()).unwrap();
    }
    assert_eq!(game.waiting(), Waiting::Order(BLUE));
}

#[test]
fn a_person_may_concede_in_the_computers_turn() {
    let mut game = against_computer();
    play(&mut game, "end; concede Blue");
    assert_eq!(game.view().outcome.unwrap().winner, Some(RED));
}

#[test]
fn a_lone_person_has_his_sides_eyes() {
    assert_eq!(field().viewer_here(), Viewer::Umpire);
    assert_eq!(against_computer().viewer_here(), Viewer::Side(BLUE));
}

#[test]
fn joined_orders_are_undone_and_redone_as_one_also_after_saving() {
    let mut game = field();
    play(&mut game, "move a G2; move b A2");
    join(&mut game, "move c C2");
    for mut game in [reloaded(&game), game] {
        game.undo().unwrap();
        assert_eq!(places(&game, ["a", "b", "c"]), ["G2", "A1", "C1"]);
        game.redo().unwrap();
        assert_eq!(places(&game, ["a", "b", "c"]), ["G2", "A2", "C2"]);
        assert!(!game.can_redo());
    }
}

#[test]
fn undoing_joined_orders_stops_at_a_die() {
    let mut game = field();
    play(&mut game, "move b A2");
    join(&mut game, "fire a x");
    join(&mut game, "move c C2");
    game.undo().unwrap();
    assert_eq!(places(&game, ["b", "c"]), ["A2", "C1"]);
    assert_eq!(game.undo().unwrap_err().reason, "Undo goes back only as far as the last die.");
}

#[test]
fn undo_takes_back_the_computers_reply_with_the_persons_order() {
    let mut game = against_computer();
    play(&mut game, "move b A2; end");
    computer_gives(&mut game, "move y M8");
    game.undo().unwrap();
    assert_eq!(game.waiting(), Waiting::Order(BLUE));
    assert_eq!(places(&game, ["b", "y"]), ["A2", "M9"]);
    game.redo().unwrap();
    assert_eq!(places(&game, ["b", "y"]), ["A2", "M8"]);
}

#[test]
fn a_die_of_the_computers_bars_undo_of_all_that_it_has_done() {
    let mut game = against_computer();
    play(&mut game, "end");
    computer_gives(&mut game, "fire x a");
    computer_gives(&mut game, "move y M8");
    assert!(!game.can_undo());
    assert_eq!(game.undo().unwrap_err().reason, "Undo goes back only as far as the last die.");
}
