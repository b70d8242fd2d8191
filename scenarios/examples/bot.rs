//! A bot that plays the first side of a scenario against the computer, under Hex Command Gunpowder.
//!
//! `cargo run --example bot -- la-haye-sainte`

use linstock_scenarios::open;
use rules::{Computer, Dice, Game, Level, Order, Scenario, Side, Situation, Stance, UnitIx, Waiting};
use std::error::Error;
use std::sync::atomic::AtomicBool;

const OURS: Side = Side::First;

fn main() -> Result<(), Box<dyn Error>> {
    let game = play(&std::env::args().nth(1).unwrap_or("crossroads".to_owned()))?;
    game.log().iter().for_each(|line| println!("{}", line.text));
    Ok(())
}

fn play(file: &str) -> Result<Game, Box<dyn Error>> {
    let draft = open(file.as_ref())?.contents.into_draft();
    let mut game = Game::new(Scenario::new(draft).map_err(|faults| faults[0].message.clone())?, Dice::seeded(1));
    Side::BOTH.into_iter().for_each(|side| game.set_stance(side, Stance::Auto));
    let mut computer = Computer::new(Level::Easy, 1);
    while let Some(decision) = game.decision() {
        if game.waiting() == Waiting::Order(OURS) {
            game.order(&next_order(&game.situation()))?;
        } else if let Some(advice) = computer.decide(&decision, &AtomicBool::new(false)) {
            game.act(&advice.action)?;
        }
    }
    Ok(game)
}

fn next_order(situation: &Situation) -> Order {
    let mut units = situation.scenario().units_of(OURS);
    units.find_map(|unit| best_shot(situation, unit).or_else(|| climb(situation, unit))).unwrap_or(Order::End)
}

/// The legality check gives the chance to hit, or the rule that forbids the shot.
fn best_shot(situation: &Situation, unit: UnitIx) -> Option<Order> {
    let shots = situation.scenario().units_of(OURS.enemy()).map(|target| Order::Fire { unit, target });
    let legal = shots.filter_map(|shot| situation.check(&shot).ok());
    let best = legal.max_by(|one, other| one.chance.unwrap_or(0.0).total_cmp(&other.chance.unwrap_or(0.0)))?;
    Some(best.order)
}

/// A move to any higher ground within two hexes.
fn climb(situation: &Situation, unit: UnitIx) -> Option<Order> {
    let view = situation.view();
    let from = view.units[unit].at?;
    let higher = from.within(2).filter(|&hex| view.board.height(hex) > view.board.height(from));
    higher.map(|hex| Order::move_to(unit, hex, None)).find(|order| situation.check(order).is_ok())
}

#[test]
fn it_plays_a_whole_game_that_replays() {
    let game = play("crossroads").unwrap();
    assert!(game.is_over());
    game.verify().unwrap();
}
