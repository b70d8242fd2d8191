//! The line that says what to do next, while orders are being given.

use super::{Choices, Mode};
use crate::play::Play;
use rules::{Phase, Piece};

impl Play {
    pub(in crate::play) fn order_advice(&self) -> String {
        let facts = self.facts();
        let Some(choices) = self.own_choices() else { return self.general_advice() };
        let advice = match self.orders.mode {
            _ if self.orders.estimate.is_some() => "Type your estimate of the range, in inches.",
            Mode::Charge if !self.orders.waypoints.is_empty() => "Click the enemy to charge from there.",
            _ if !self.orders.waypoints.is_empty() => "Click where it ends, or Shift+click another waypoint.",
            Mode::Fire => "Point to see the chances, and click to fire.",
            Mode::Charge => "Click an enemy, on the side to charge it from.",
            Mode::Face => "Click the way to face, or press Q or E and then Enter.",
            Mode::Form(_) => "Click the way to face, or the unit itself to keep its facing.",
            Mode::Rocket if self.is_walking() => "Click a hex in front to aim at; Q and E set the legs.",
            Mode::Rocket => "Point to see where it may land, and click to fire.",
            Mode::Case => "Click an enemy to fire spherical case at it.",
            _ if facts.place_of(choices.piece).is_none() && !choices.moves.is_empty() => {
                "Click any hex to place him there."
            }
            _ => piece_advice(&choices, self.orders.mode == Mode::Any && !self.targets(&choices).is_empty()),
        };
        advice.to_owned()
    }

    fn general_advice(&self) -> String {
        let facts = self.facts();
        if facts.view.phase == Phase::SetUp {
            return "Drag your pieces about the zone, then end the set-up.".to_owned();
        }
        let units = facts.able().iter().filter(|able| matches!(able.piece, Piece::Unit(_))).count();
        let shooters = match facts.able().iter().filter(|able| able.has_target).count() {
            0 => String::new(),
            1 => ", and 1 has a target".to_owned(),
            count => format!(", and {count} have a target"),
        };
        match (units, facts.able().len()) {
            (_, 0) => "Everybody has acted. End your orders.".to_owned(),
            (0, _) => "Move a commander, or end your orders.".to_owned(),
            _ => format!("Your orders: click a unit. {units} can still act{shooters}."),
        }
    }
}

fn piece_advice(choices: &Choices, has_targets: bool) -> &'static str {
    match (choices.unit(), !choices.moves.is_empty(), has_targets) {
        (None, true, _) => "Click a dot to ride there, or a unit to join it.",
        (_, true, true) => "Click a marked enemy to attack, or a dot to move.",
        (_, true, false) => "Click a dot to move, or an arrow by it to face that way.",
        (_, false, true) => "Click a marked enemy to attack it.",
        _ if choices.modes.iter().any(|(_, hindrance)| hindrance.is_none()) => "Choose an order on its card.",
        _ => "It can do no more now. Click another unit, or press N.",
    }
}
