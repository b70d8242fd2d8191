//! Where a commander is needed: by routers that he can rally, in melees, and within a move of whoever may run.

use super::super::Field;
use super::worth::Health;
use crate::computer::{Brief, Reason, Shortlist};
use crate::table::{OFFICER_LOST, Post};
use crate::{CommanderIx, CommanderStatus, Mark, Order, UnitIx};
use hexmap::Hex;
use smallvec::SmallVec;

/// What it is worth to rally a unit now, to be able to reach one that runs, and to fight beside one.
const RALLY: f32 = 1.0;
const REACH: f32 = 0.3;
const INSPIRATION: f32 = 0.2;
/// What it is worth to stand where a worn unit's flight would pass.
const BACKSTOP: f32 = 0.08;
/// What a ride must gain.
const RESTLESSNESS: f32 = 0.004;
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

pub(super) fn judge(field: Field<'_>, brief: Brief<'_>, commander: CommanderIx, choices: &mut Shortlist) {
    let (side, is_symbol) = (field.scenario[commander].side, field.scenario.options().commanders_as_symbols);
    let (from, stride) = (field.place_of(commander).filter(|_| !is_symbol), field.numbers().commander_move);
    let calls = calls(field, commander, from);
    let is_near = |at: &Hex| from.is_none_or(|from| from.distance(*at) <= stride + 2);
    let enemies: SmallVec<[Hex; 16]> = field.units_on_table(side.enemy()).map(|(_, at)| at).filter(is_near).collect();
    let worth = |at: Hex| {
        let met = calls.iter().map(|call| match at.distance(call.place) - call.radius {
            ..=0 => call.worth,
            // Nearer is better, for next turn.
            short => -0.02 * call.worth * short as f32,
        });
        let to_enemy = enemies.iter().map(|enemy| enemy.distance(at)).min().unwrap_or(i32::MAX);
        let exposure = if field.unit_at(at).is_some() { 0.012 } else { 0.008 };
        met.sum::<f32>() - exposure * (3 - to_enemy).max(0) as f32
    };
    let reason = |at: Hex| {
        let call = calls.iter().find(|call| at.distance(call.place) <= call.radius).or(calls.first());
        call.map_or(Reason::Withdraws, |call| call.reason)
    };
    let whim = |at: Hex| 0.001 * brief.whim(UnitIx(commander.0), at, 1);
    let Some(from) = from else {
        let places = calls.iter().flat_map(|call| call.place.within(call.radius.clamp(0, 3) as u32));
        for at in places.filter(|&at| field.check_commander_may_stand(commander, at).is_ok()) {
            choices.offer(1.0 + worth(at) + whim(at), || (Order::move_to(commander, at, None), reason(at), true));
        }
        return;
    };
    let present = worth(from) + RESTLESSNESS;
    if present < calls.iter().map(|call| call.worth).sum() {
        let rides = field.rides(commander, from, stride);
        let gains = rides.ends().map(|at| (worth(at) + whim(at) - present, at));
        if let Some((gain, at)) = gains.max_by(|a, b| a.0.total_cmp(&b.0)) {
            let path = rides.path_to(at).unwrap_or_default();
            choices.offer(gain, || (Order::Move { piece: commander.into(), path, face: None }, reason(at), true));
        }
    }
}

/// The greatest needs that no commander who has moved already meets, greatest first.
fn calls(field: Field<'_>, commander: CommanderIx, from: Option<Hex>) -> Calls {
    let (side, stride) = (field.scenario[commander].side, field.numbers().commander_move);
    let mut calls = Calls::new();
    for unit in field.scenario.units_of(side) {
        let is_his = field.scenario[unit].commander.is_none_or(|his| his == commander);
        let is_near = |place: Hex| from.is_none_or(|from| is_his || from.distance(place) <= 2 * stride);
        if let Some(place) = field.place_of(unit).filter(|&place| is_near(place)) {
            needs_of(field, (unit, place), commander, if is_his { 1.0 } else { 0.5 }, &mut calls);
        }
    }
    // Commanders take their turns in file order.
    let settled = || field.commanders_on_table(side).filter(|&(other, _)| other < commander);
    calls.retain(|call| !settled().any(|(_, at)| at.distance(call.place) <= call.radius));
    let urgency = |call: &Call| {
        let short = from.map_or(0, |from| from.distance(call.place) - call.radius - stride);
        call.worth / (1 + short.max(0)) as f32
    };
    calls.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
    calls.truncate(MOST_CALLS);
    calls
}

fn needs_of(field: Field<'_>, (unit, place): (UnitIx, Hex), commander: CommanderIx, care: f32, calls: &mut Calls) {
    let (troops, numbers, sphere) = (field.troops(unit), field.numbers(), field.scenario[commander].sphere);
    let mut call = |place, radius, worth, reason| calls.push(Call { place, radius, worth, reason });
    let is_symbol = field.scenario.options().commanders_as_symbols;
    let within_move = sphere + numbers.commander_move;
    let (rallies, stands_by) = (Reason::Rallies(unit), Reason::StandsBy(unit));
    match field.stand(unit).post {
        Post::Off(..) if !troops.can_be_saved => {}
        Post::Off(..) if troops.left_in < field.table.turn => call(place, sphere, RALLY, rallies),
        Post::Off(..) if is_symbol => {}
        Post::Off(..) => call(place, within_move - 1, REACH, stands_by),
        _ if field.routed_earlier(unit) => call(place, sphere, RALLY, rallies),
        _ if field.is_routed(unit) && is_symbol => {}
        _ if field.is_routed(unit) => call(homeward(field, unit, place, 1), within_move - 1, REACH, stands_by),
        _ => {
            let is_well = field.table.commanders[commander].status == CommanderStatus::Well;
            if is_well && field.melee_of(unit).is_some_and(|melee| melee.is_main(unit)) {
                call(place, 0, INSPIRATION, Reason::Inspires(unit));
            }
            if field.stand(unit).officer_wounds >= OFFICER_LOST {
                call(place, sphere, 0.02, stands_by);
            }
            let frailty = (numbers.ih_per_red as f32 / Health::of(field, unit, 0.0).left).min(1.0);
            let frailty = care * if field.has(unit, Mark::InMelee) { frailty.sqrt() } else { frailty.powi(3) };
            // Far enough back that a router who stops there is out of the fight.
            call(homeward(field, unit, place, 1), sphere, BACKSTOP * frailty, stands_by);
            if frailty > 0.4 && !is_symbol {
                call(homeward(field, unit, place, 2), within_move, 0.5 * REACH * frailty, stands_by);
            }
        }
    }
}

/// Roughly where so many rout moves would leave the unit: straight toward its nearest edge, and at most just beyond it.
fn homeward(field: Field<'_>, unit: UnitIx, from: Hex, moves: i32) -> Hex {
    let exits = field.scenario[field.side(unit)].edges.iter().map(|&edge| field.board().beyond(from, edge));
    let exit = exits.min_by_key(|exit| exit.distance(from)).unwrap_or(from);
    let steps = moves * field.numbers().rout_move;
    let toward = |own: i32, exits: i32| own + (exits - own).clamp(-steps, steps);
    Hex::new(toward(from.column(), exit.column()), toward(from.row(), exit.row()))
}
