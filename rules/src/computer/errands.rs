//! Sending single units where the terms want them: to the exit, or to a place that an event waits for.

use super::contender::{Contender, middle};
use super::contests::Contest;
use super::draft_plan::DraftPlan;
use super::plan::{Duty, Errand, Mission};
use super::reading_terms::{awaited, each_wish};
use crate::scenario::Condition;
use hexmap::{Hex, Point};
use smallvec::SmallVec;

/// What a turn's march is worth on an errand, and to a wagon, which has nothing else to do.
const ERRAND_PULL: f32 = 0.3;
const WAGON_PULL: f32 = 0.6;
/// The turns that a unit keeps in hand when it makes for the exit, beside the one in which it leaves.
const TURNS_IN_HAND: f32 = 1.0;
/// With less than this share of its strength a unit is worth more off the table than on it.
const WORN_OUT: f32 = 0.55;
/// Against so many times its strength a rearguard gets away what it can, and leaves only those who hold objectives.
const HOPELESS_ODDS: f32 = 1.5;
/// How near an enemy on the way ahead makes a wagon wait for its escort, in hexes.
const WAGONS_WAIT_AT: i32 = 5;
/// The share of its reckoned march that a wagon needs by road, and the turns in hand that let it wait.
const ROAD_TIME: f32 = 0.67;
const WAGONS_IN_HAND: f32 = 3.0;
/// In hexes: an escort so near to the exit has brought its wagons through.
const THROUGH: f32 = 2.0;
/// Of a large place, only so many of the nearest hexes are tried.
const HEXES_TRIED: usize = 4;

pub(super) fn assign(draft: &mut DraftPlan<'_>, contests: &[Contest]) {
    let DraftPlan { table, side, .. } = *draft;
    let mut must_leave = Vec::new();
    each_wish(table, side, |condition, worth| match *condition {
        Condition::In { ref who, at, at_least } if who.side == side && worth > 0.0 => {
            let mut fit: Vec<_> = (who.units.iter().filter_map(|&unit| draft.own[unit]))
                .filter(|(unit, _)| draft.plan.aims[unit.unit].errand.is_none())
                .filter_map(|(unit, _)| Some((way_to(draft, &unit, table.scenario.terms.hexes(at))?.1, unit)))
                .collect();
            fit.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut free = table.scenario.terms.hexes(at).to_vec();
            for (_, unit) in fit.into_iter().take(at_least) {
                if let Some((hex, _)) = way_to(draft, &unit, &free) {
                    free.retain(|&other| other != hex);
                    send(draft, &unit, hex, Errand::Occupy, ERRAND_PULL);
                }
            }
        }
        Condition::Exited { ref who, .. } if who.side == side && worth > 0.0 => must_leave.extend(&who.units),
        _ => {}
    });
    let exit_points = table.scenario.terms.exits[side].map_or(0, |exit| exit.points);
    let exits = table.scenario.exit_hexes(side);
    let has_work = contests.iter().any(|contest| contest.stake > 0.0)
        || draft.plan.brigades.iter().any(|brigade| brigade.stays_back());
    let troops: Vec<(Contender, f32)> = draft.own.iter().flatten().copied().filter(|_| !exits.is_empty()).collect();
    // A side that has an order of its own still to give, such as to blow a bridge, stands until it can.
    let is_hopeless = is_outnumbered(draft) && awaited(table).all(|(_, event)| event.by != Some(side));
    // Only one unit in a turn can leave from each hex.
    let queue = (troops.len() as f32 / exits.len().max(1) as f32 - 1.0).clamp(0.0, 3.0);
    for (unit, freshness) in troops {
        let Some((exit, turns)) = way_to(draft, &unit, exits) else { continue };
        let aim = draft.plan.aims[unit.unit];
        let was_leaving = draft.last.aims.get(unit.unit.index()).is_some_and(|last| last.errand == Some(Errand::Leave));
        let is_late = turns + 1.0 + TURNS_IN_HAND + queue >= draft.left;
        if unit.is_wagon && !is_late && is_barred(draft, unit.at, exit) {
            continue;
        }
        let is_on_objective = table.scenario.objectives.iter().any(|objective| objective.at == unit.at);
        let is_time = was_leaving || !has_work || freshness < WORN_OUT || is_late || is_hopeless && !is_on_objective;
        let pays = exit_points * table.scenario[unit.unit].worth > 0 && is_time && turns < draft.left + 1.0;
        let is_needed = aim.errand == Some(Errand::Occupy) && draft.left > 1.0;
        if !is_needed && (unit.is_wagon || pays || must_leave.contains(&unit.unit)) {
            send(draft, &unit, exit, Errand::Leave, if unit.is_wagon { WAGON_PULL } else { ERRAND_PULL });
            if unit.is_wagon && ROAD_TIME * turns + WAGONS_IN_HAND < draft.left {
                draft.plan.aims[unit.unit].standoff = behind_escort(draft, &unit, exit);
            }
        }
    }
    for wagon in draft.own.clone().into_iter().flatten().map(|(unit, _)| unit) {
        if wagon.is_wagon && draft.plan.aims[wagon.unit].errand.is_none() {
            send(draft, &wagon, wagon.at, Errand::Occupy, ERRAND_PULL);
        }
    }
}

/// An escort never is, for it stays with its wagons.
fn is_outnumbered(draft: &DraftPlan<'_>) -> bool {
    let own = || draft.own.iter().flatten().map(|(unit, _)| unit);
    let enemy: f32 = draft.enemies.iter().filter(|enemy| enemy.delay <= 1.0).map(|enemy| enemy.strength).sum();
    !own().any(|unit| unit.is_wagon) && enemy > HOPELESS_ODDS * own().map(|unit| unit.strength).sum::<f32>()
}

/// How near to its exit a wagon may go without passing the head of its escort, while an enemy is near.
fn behind_escort(draft: &DraftPlan<'_>, wagon: &Contender, exit: Hex) -> f32 {
    let goal = draft.distances.goal(exit);
    let is_near =
        |unit: &&Contender| unit.delay == 0.0 && !unit.is_wagon && unit.at.distance(wagon.at) <= WAGONS_WAIT_AT;
    let escorts = draft.own.iter().flatten().map(|(unit, _)| unit).filter(is_near);
    let van = escorts.map(|unit| draft.distances.distance(goal, wagon.footing, unit.at)).reduce(f32::min);
    van.filter(|&van| van > THROUGH && draft.enemies.iter().any(|enemy| is_near(&enemy))).unwrap_or(0.0)
}

/// Whether an enemy stands close by, between a wagon and its exit.
fn is_barred(draft: &DraftPlan<'_>, wagon: Hex, exit: Hex) -> bool {
    let mut fighters = draft.enemies.iter().filter(|enemy| enemy.delay == 0.0 && !enemy.is_wagon);
    fighters.any(|enemy| enemy.at.distance(wagon) <= WAGONS_WAIT_AT && enemy.at.distance(exit) < wagon.distance(exit))
}

/// The hex of a place that the unit can reach soonest, and the turns that takes. One that a friend holds is a turn later.
fn way_to(draft: &DraftPlan<'_>, unit: &Contender, hexes: &[Hex]) -> Option<(Hex, f32)> {
    let table = draft.table;
    let mut near: SmallVec<[Hex; 16]> = hexes.iter().copied().filter(|&hex| unit.can_take(table, hex)).collect();
    near.sort_by_key(|hex| hex.distance(unit.at));
    let ways = near.into_iter().take(HEXES_TRIED).filter_map(|hex| {
        let march = draft.distances.way(draft.distances.goal(hex), unit.footing, unit.at)?;
        let is_taken = table.unit_at(hex).is_some_and(|other| other != unit.unit);
        Some((hex, unit.delay + march / unit.pace + f32::from(is_taken)))
    });
    ways.min_by(|a, b| a.1.total_cmp(&b.1))
}

pub(super) fn send(draft: &mut DraftPlan<'_>, unit: &Contender, to: Hex, errand: Errand, pull: f32) {
    let aim = &mut draft.plan.aims[unit.unit];
    (aim.goal, aim.errand, aim.pull) = (Some(draft.distances.goal(to)), Some(errand), pull);
    (aim.leads, aim.is_tied, aim.daring) = (true, true, 0.0);
}

/// A brigade that is mostly on one errand has that for its mission.
pub(super) fn show_in_missions(draft: &mut DraftPlan<'_>) {
    for brigade in 0..draft.plan.brigades.len() {
        let aims = || draft.members(brigade).map(|unit| &draft.plan.aims[unit.unit]);
        let Some(first) = aims().find(|aim| aim.errand.is_some()) else { continue };
        let Some(from) = middle(draft.members(brigade)) else { continue };
        if 2 * aims().filter(|aim| aim.errand == first.errand).count() > aims().count() {
            let duty = match first.errand {
                Some(Errand::Leave) => Duty::FallBack,
                _ => Duty::Hold,
            };
            let has_arrived = draft.members(brigade).any(|unit| unit.delay == 0.0);
            let front = [first.goal.map_or(from, |goal| goal.at.centre()); 2];
            let (goal, errand) = (first.goal, first.errand);
            draft.plan.missions[brigade] =
                Some(Mission { duty, goal, errand, by_turn: 0, has_arrived, from, front, ahead: Point::default() });
        }
    }
}
