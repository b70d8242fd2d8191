//! The ranges that must be judged by eye, and what the option `no_measuring` then hides (R3, C1).

use super::plan::candidates;
use crate::base::{Rule, UnitIx, Verdict};
use crate::order::Order;
use crate::scenario::{RocketKind, Scenario, Trait};
use crate::state::TableRef;
use hexmap::Hex;

#[doc(hidden)]
impl Scenario {
    /// Whether the order holds a range that its player may not measure.
    pub(crate) fn is_unmeasured(&self, order: &Order) -> bool {
        self.options().no_measuring
            && matches!(order, Order::Rocket { legs: Some(_), .. } | Order::Case { range: Some(_), .. })
    }

    /// Whether the unit may come to give such an order. Its other orders then show no distance and no bands, which
    /// would measure for it.
    pub(crate) fn judges_by_eye(&self, unit: UnitIx) -> bool {
        let has_walking_rockets = self[unit].has(Trait::Rockets) && self.options().rockets == RocketKind::Walking;
        self.options().no_measuring && (has_walking_rockets || self[unit].case_rounds > 0)
    }

    /// The fewest legs that take a straight flight into the hex aimed at or over it, or the most allowed.
    pub(crate) fn legs_to_reach(&self, from: Hex, aim: Hex) -> u32 {
        let scale = self.scale();
        let numbers = &self.numbers.ordnance;
        let to_near_side = scale.between(from, aim).0 - scale.0.0 / 2.0;
        let legs = (to_near_side / f64::from(numbers.leg_inches)).floor() + 1.0;
        legs.clamp(1.0, numbers.most_legs.into()) as u32
    }
}

/// Odds say where a shot would come down, and so how good the guess is.
pub(crate) fn check_may_have_odds(scenario: &Scenario, order: &Order) -> Verdict<()> {
    if !scenario.is_unmeasured(order) {
        return Ok(());
    }
    Err(Rule::R3.denies(
        "This scenario allows no measuring, so a walking rocket or a shot through smoke has no odds beforehand.",
    ))
}

/// [`candidates`] as a player may see them: where he may not measure, with 1 leg or an estimate of 1 inch.
pub(crate) fn listed(table: TableRef<'_>, unit: UnitIx) -> Vec<Order> {
    let mut orders = candidates(table, unit);
    for order in orders.iter_mut().filter(|order| table.scenario.is_unmeasured(order)) {
        if let Order::Rocket { legs: guess, .. } | Order::Case { range: guess, .. } = order {
            *guess = Some(1);
        }
    }
    orders
}
