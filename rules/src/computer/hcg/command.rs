//! Where a commander is needed: by routers that he can rally, in melees, and within a move of whoever may run.

use super::worth::Health;
use crate::base::{CommanderIx, CommanderStatus, Mark, UnitIx};
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::computer::tactics::Shortlist;
use crate::hcg::HcgPosition;
use crate::order::Order;
use crate::state::{Location, OFFICER_LOST};
use hexmap::Hex;
use smallvec::SmallVec;

/// What it is worth to rally a unit now, to be able to reach one that runs, and to fight beside one.
const RALLY: f32 = 1.2;
const REACH: f32 = 0.24;
const INSPIRATION: f32 = 0.49;
/// What it is worth to stand where a worn unit's flight would pass.
const BACKSTOP: f32 = 0.029;
/// The same for a router's next flight.
const INTERCEPT: f32 = 0.1;
/// What a ride must gain.
const RESTLESSNESS: f32 = 0.0042;
/// What each hex nearer to the enemy than three costs him.
const EXPOSED_WITH_TROOPS: f32 = 0.012;
const EXPOSED_ALONE: f32 = 0.0086;
const EXPOSED_TO_WOUNDS: f32 = 0.03;
const MOST_CALLS: usize = 6;

/// A need that a commander meets by ending within `radius` of a place.
#[derive(Clone, Copy)]
struct Call {
    place: Hex,
    radius: i32,
    worth: f32,
    reason: Reason,
}

type Calls = SmallVec<[Call; 16]>;

pub(super) fn judge(position: HcgPosition<'_>, plan: PlanRef<'_>, commander: CommanderIx, choices: &mut Shortlist) {
    let side = position.scenario[commander].side;
    let is_symbol = position.scenario.options().commanders_as_symbols;
    let from = position.place_of(commander).filter(|_| !is_symbol);
    let stride = position.numbers().commander_move;
    let calls = calls(position, plan, commander, from);
    let enemies = match from {
        Some(from) => position.units_within(from, stride + 2, side.enemy()),
        None => position.units_on_table(side.enemy()).collect(),
    };
    let exposed_alone = if position.scenario.options().overrun_wounds { EXPOSED_TO_WOUNDS } else { EXPOSED_ALONE };
    let worth = |at: Hex| {
        let met = calls.iter().map(|call| match at.distance(call.place) - call.radius {
            ..=0 => call.worth,
            // Nearer is better, for next turn.
            short => -0.02 * call.worth * short as f32,
        });
        met.sum::<f32>()
    };
    let risk = |at: Hex| {
        let to_enemy = enemies.iter().map(|(_, enemy)| enemy.distance(at)).min().unwrap_or(i32::MAX);
        let exposure = if position.unit_at(at).is_some() { EXPOSED_WITH_TROOPS } else { exposed_alone };
        exposure * (3 - to_enemy).max(0) as f32
    };
    let reason = |at: Hex| {
        let call = calls.iter().find(|call| at.distance(call.place) <= call.radius).or(calls.first());
        call.map_or(Reason::Withdraws, |call| call.reason)
    };
    let whim = |at: Hex| 0.001 * plan.whim(UnitIx(commander.0), at, 1);
    let Some(from) = from else {
        let places = calls.iter().flat_map(|call| call.place.within(call.radius.clamp(0, 3) as u32));
        for at in places.filter(|&at| position.check_commander_may_stand(commander, at).is_ok()) {
            choices.offer(1.0 + worth(at) - risk(at) + whim(at), || {
                (Order::move_to(commander, at, None), reason(at), true)
            });
        }
        return;
    };
    let present = worth(from) - risk(from) + RESTLESSNESS;
    if present < calls.iter().map(|call| call.worth).sum() {
        let rides = position.rides(commander, from, stride);
        let mut best: Option<(f32, Hex)> = None;
        for at in rides.ends() {
            let beats = |gain: f32| best.is_none_or(|(most, _)| gain >= most);
            let at_most = worth(at) + whim(at) - present;
            best = beats(at_most).then(|| (at_most - risk(at), at)).filter(|&(gain, _)| beats(gain)).or(best);
        }
        if let Some((gain, at)) = best {
            let path = rides.path_to(at).unwrap_or_default();
            choices.offer(gain, || (Order::Move { piece: commander.into(), path, face: None }, reason(at), true));
        }
    }
}

/// The greatest needs that no commander who has moved already meets, greatest first.
fn calls(position: HcgPosition<'_>, plan: PlanRef<'_>, commander: CommanderIx, from: Option<Hex>) -> Calls {
    let side = position.scenario[commander].side;
    let stride = position.numbers().commander_move;
    let mut calls = Calls::new();
    for unit in position.scenario.units_of(side) {
        let is_his = position.scenario[unit].commander.is_none_or(|his| his == commander);
        let is_near = |place: Hex| from.is_none_or(|from| is_his || from.distance(place) <= 2 * stride);
        // Another's troops concern him only when they are in trouble.
        let is_in_trouble = || {
            position.is_routed(unit)
                || position.has(unit, Mark::InMelee)
                || position.reds(unit) + 1 >= position.scenario[unit].hits_to_rout
        };
        if let Some(place) = position.place_of(unit).filter(|&place| (is_his || is_in_trouble()) && is_near(place)) {
            needs_of(position, plan, (unit, place), commander, if is_his { 1.0 } else { 0.5 }, &mut calls);
        }
    }
    // Commanders take their turns in file order.
    let settled = position.commanders_on_table(side).take_while(|&(other, _)| other < commander);
    let settled: SmallVec<[Hex; 16]> = settled.map(|(_, at)| at).collect();
    calls.retain(|call| !settled.iter().rev().any(|at| at.distance(call.place) <= call.radius));
    let urgency = |call: &Call| {
        let short = from.map_or(0, |from| from.distance(call.place) - call.radius - stride);
        call.worth / (1 + short.max(0)) as f32
    };
    calls.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
    calls.truncate(MOST_CALLS);
    calls
}

fn needs_of(
    position: HcgPosition<'_>,
    plan: PlanRef<'_>,
    (unit, place): (UnitIx, Hex),
    commander: CommanderIx,
    care: f32,
    calls: &mut Calls,
) {
    let hcg_state = position.hcg_state(unit);
    let numbers = position.numbers();
    let sphere = position.scenario[commander].sphere;
    let mut call = |place, radius, worth, reason| calls.push(Call { place, radius, worth, reason });
    let is_symbol = position.scenario.options().commanders_as_symbols;
    let within_move = sphere + numbers.commander_move;
    let rallies = Reason::Rallies(unit);
    let stands_by = Reason::StandsBy(unit);
    match position.unit_state(unit).location {
        Location::Off(..) if !hcg_state.can_be_saved => {}
        Location::Off(..) if hcg_state.left_in < position.table.turn => call(place, sphere, RALLY, rallies),
        Location::Off(..) if is_symbol => {}
        Location::Off(..) => call(place, within_move - 1, REACH, stands_by),
        _ if position.routed_earlier(unit) => call(place, sphere, RALLY, rallies),
        _ if position.is_routed(unit) && is_symbol => {}
        _ if position.is_routed(unit) => {
            let next = homeward(position, unit, place, numbers.rout_move);
            call(next, within_move - 1, REACH, stands_by);
            call(next, sphere, INTERCEPT, stands_by);
        }
        _ => {
            let is_well = position.table.commanders[commander].status == CommanderStatus::Well;
            if is_well && position.melee_of(unit).is_some_and(|melee| melee.is_main(unit)) {
                call(place, 0, INSPIRATION, Reason::Inspires(unit));
            }
            if position.unit_state(unit).officer_wounds >= OFFICER_LOST {
                call(place, sphere, 0.02, stands_by);
            }
            let frailty = (numbers.ih_per_red as f32 / Health::of(position, plan, unit, 0.0).left).min(1.0);
            let frailty = care * if position.has(unit, Mark::InMelee) { frailty.sqrt() } else { frailty.powi(3) };
            // Far enough back that a router who stops there is out of the fight.
            call(homeward(position, unit, place, numbers.rout_move), sphere, BACKSTOP * frailty, stands_by);
            if frailty > 0.4 && !is_symbol {
                call(
                    homeward(position, unit, place, 2 * numbers.rout_move),
                    within_move,
                    0.5 * REACH * frailty,
                    stands_by,
                );
            }
        }
    }
}

/// Roughly where so many steps of a rout would leave the unit: straight toward its nearest edge, and at most just beyond it.
fn homeward(position: HcgPosition<'_>, unit: UnitIx, from: Hex, steps: i32) -> Hex {
    let exits = position.scenario[position.side(unit)].edges.iter().map(|&edge| position.board().beyond(from, edge));
    let exit = exits.min_by_key(|exit| exit.distance(from)).unwrap_or(from);

    let toward = |own: i32, exits: i32| own + (exits - own).clamp(-steps, steps);
    Hex::new(toward(from.column(), exit.column()), toward(from.row(), exit.row()))
}
