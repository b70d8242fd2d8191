//! What a commander does when his orders are given: he rallies a unit, or rides to where he will be needed.

use super::worth::loss;
use crate::base::{CommanderIx, Mark, UnitIx};
use crate::black_powder::{PowderPosition, orders};
use crate::computer::doctrine::Doctrine;
use crate::computer::lesson::Lesson;
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::computer::tactics::Shortlist;
use crate::order::Order;
use hexmap::Hex;

/// How much the casualty that a rally takes off counts: for a shaken unit, and for any other.
const UNSHAKEN: f32 = 0.7;
const REFRESHED: f32 = 0.54;
/// What a rally takes from each unit that still waits for his orders.
const ORDER_FORGONE: f32 = 0.15;
/// The chance that a unit which waits to be rallied is.
const RALLY_COMES: f32 = 0.35;
/// What each point of rating lost to distance costs a unit, and one that needs rallying more.
const RATING: f32 = 0.0088;
const RALLY_REACH: f32 = 0.13;
/// What it costs to be beside the enemy.
const EXPOSED: f32 = 0.006;
/// In hexes. Where they are tiny he could ride over the whole table, which would take too long to weigh.
const FARTHEST_RIDE: i32 = 14;
const MOST_LOOKED_AFTER: usize = 40;

/// How much a unit needs its commander near: for its orders, and to be rallied.
struct Need {
    unit: UnitIx,
    at: Hex,
    weight: f32,
    rally: f32,
}

fn rally_worth(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx) -> f32 {
    match position.powder_state(unit).casualties {
        ..2 => 0.0,
        _ => {
            (loss(position, plan, unit, 0.0) - loss(position, plan, unit, -1.0))
                * if position.has(unit, Mark::Shaken) { UNSHAKEN } else { REFRESHED }
        }
    }
}

/// What the unit gives up if it takes any other order.
pub(super) fn hope_of_rally(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx) -> f32 {
    let worth = rally_worth(position, plan, unit);
    if worth > 0.0 && orders::plan_rally(position, unit, None).is_ok() { RALLY_COMES * worth } else { 0.0 }
}

fn troops_of(position: PowderPosition<'_>, commander: CommanderIx) -> Vec<(UnitIx, Hex)> {
    let all = position.units_on_table(position.scenario[commander].side);
    all.filter(|&(unit, _)| position.commands(commander, unit)).take(MOST_LOOKED_AFTER).collect()
}

/// A rally that is worth more than the orders that he could give in its place.
pub(super) fn judge_urgent_rally(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    commander: CommanderIx,
    choices: &mut Shortlist,
) {
    let troops = troops_of(position, commander);
    let waiting = troops.iter().filter(|&&(unit, _)| position.check_awaits_order(unit).is_ok()).count();
    offer_rallies(position, plan, (commander, &troops), ORDER_FORGONE * (waiting as f32 - 1.0), choices);
}

fn offer_rallies(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    (commander, troops): (CommanderIx, &[(UnitIx, Hex)]),
    cost: f32,
    choices: &mut Shortlist,
) {
    for &(unit, _) in troops {
        let worth = rally_worth(position, plan, unit);
        if worth > 0.0
            && let Ok(rally) = orders::plan_rally(position, unit, Some(commander))
        {
            let succeeds: f64 = rally.rating.chart(position.numbers()).chances()[1..].iter().sum();
            let order = || (Order::Rally { unit, by: Some(commander) }, Reason::RalliesNow(unit), false);
            let lessons = [(Lesson::Rally, 1.0), (Lesson::EarlyRally, cost / ORDER_FORGONE)];
            let lessons = Doctrine::of(position, plan, unit).map_or(0.0, |doctrine| doctrine.weigh(lessons));
            choices.offer(succeeds as f32 * worth + lessons - cost, order);
        }
    }
}

pub(super) fn judge(position: PowderPosition<'_>, plan: PlanRef<'_>, commander: CommanderIx, choices: &mut Shortlist) {
    let troops = troops_of(position, commander);
    offer_rallies(position, plan, (commander, &troops), 0.0, choices);
    let Some(from) = position.check_may_ride(commander).ok().filter(|_| !troops.is_empty()) else { return };
    let band = position.hexes(position.numbers().bp_command_inches);
    let reach = position.hexes(position.numbers().bp_rally_inches);
    let need = |&(unit, at): &(UnitIx, Hex)| {
        let weight = if position.is_garrison(unit) || position.powder_state(unit).broken { 0.3 } else { 1.0 };
        let rally = if position.is_wounded(commander) { 0.0 } else { rally_worth(position, plan, unit) };
        Need { unit, at, weight, rally }
    };
    let needs: Vec<Need> = troops.iter().map(need).collect();
    let cost = |hex: Hex| {
        let each = needs.iter().map(|need| {
            let distance = hex.distance(need.at);
            let out_of_reach = if distance > reach { RALLY_REACH * need.rally } else { 0.0 };
            need.weight * (RATING * (((distance - 1).max(0) / band) as f32 + 0.05 * distance as f32) + out_of_reach)
        });
        each.sum::<f32>() + if position.is_beside_enemy(troops[0].0, hex) { EXPOSED } else { 0.0 }
    };
    // The best of his units' own hexes says how far he need look.
    let nearly_best = cheapest(troops.iter().map(|&(_, at)| at), cost).map_or(from, |(_, at)| at);
    let rides =
        position.rides(commander, from, position.ride_hexes().min(nearly_best.distance(from) + 2).min(FARTHEST_RIDE));
    let Some((least, to)) = cheapest(rides.ends(), cost) else { return };
    // However much the ride gains, a rally must come before it.
    choices.offer((cost(from) - least - 0.002).min(0.002), || {
        let helped = needs.iter().find(|need| need.rally > 0.0 && need.at.distance(to) <= reach);
        let order = Order::Move { piece: commander.into(), path: rides.path_to(to).unwrap_or_default(), face: None };
        (order, helped.map_or(Reason::KeepsUp, |need| Reason::Rallies(need.unit)), true)
    });
}

fn cheapest(hexes: impl Iterator<Item = Hex>, cost: impl Fn(Hex) -> f32) -> Option<(f32, Hex)> {
    hexes.map(|hex| (cost(hex), hex)).min_by(|a, b| a.0.total_cmp(&b.0))
}
