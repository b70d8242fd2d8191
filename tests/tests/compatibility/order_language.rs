//! Every form of order is still read. Saved games hold these lines, and so do people's scripts.

use crate::frozen_draft;
use rules::{Dice, Game, Order, Scenario};

/// Each as a saved game writes it.
const ORDERS: &str = "
    move a G5
    move g G3 G4 face NE
    face a SW
    form a Square
    form a MarchColumn face S
    fire a x
    charge a x
    charge a x via G5 G6
    rocket a G9
    rocket a G9 legs 3
    case a x
    case a x range 30
    place a H2 face NW
    order a form Column move G4 G5 form Line face SE and b move H5 lie by g
    order a stand charge x via G4
    order a return
    initiative a form Skirmish
    rally a
    rally a by g
    next
    end
    concede Red
    call
    umpire move a G5 face N
    umpire hits a 1 2
    umpire mark a just_rallied on
    umpire mark a disordered off
    umpire form a Limbered
    umpire remove a
    umpire commander g lost";

#[test]
fn every_order_reads_in_any_case_and_is_written_as_it_was() {
    let scenario = Scenario::new(frozen_draft(1, "black-powder-finished")).unwrap();
    for line in ORDERS.trim().lines().map(str::trim) {
        let order = Order::parse(&format!("{} # Why not?", line.to_uppercase()), &scenario);
        assert_eq!(order.map(|order| order.to_line(&scenario)).as_deref(), Ok(line));
    }
}

#[test]
fn the_lines_that_are_not_orders_are_still_taken() {
    let mut game = Game::new(Scenario::new(frozen_draft(1, "hcg-closing-fire")).unwrap(), Dice::seeded(1));
    let lines = "reactions Red hold; reactions 2 auto; face a N; undo; redo; undo; note Hello; dice Blue real; \
        dice Red rolled; reactions Red ask; umpire hits a 0; charge a x; no; end; roll star";
    lines.split(';').for_each(|line| game.command(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}")));
    let answers: Vec<&str> = rules::Answer::ALL.iter().map(|answer| answer.name()).collect();
    assert_eq!(answers[..5], ["yes", "no", "evade", "countercharge", "retire"]);
}
