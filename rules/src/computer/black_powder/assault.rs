//! What a charge is likely to bring.

use super::course::Intents;
use super::worth::{fresh, harm, remainder};
use crate::base::{Mark, UnitIx};
use crate::black_powder::{Fate, Occasion, PowderPosition, Rows};
use crate::computer::plan::PlanRef;
use crate::engine::QuestionKind;
use crate::scenario::{Formation, Special};
use hexmap::{Arm, Hex};

/// How sharply a lead in the result turns into a win.
const SHARPNESS: f32 = 0.93;
/// The share of a unit's worth that a failed test takes, beyond its casualties, and what being driven back costs.
const BROKEN: f32 = 0.32;
const DRIVEN_BACK: f32 = 0.16;
/// The share of an objective's prize for driving its holder off, and for each battalion's worth of harm done to it.
const DISLODGED: f32 = 0.45;
const WORN_DOWN: f32 = 0.26;
/// How far a friend that could charge too is counted on, and how many such.
const HOPE: f32 = 0.78;
const MOST_HELPERS: usize = 3;
/// What a friend beside the fight adds to the result, not knowing how all will face.
const SUPPORT: f32 = 1.1;
/// The chances that a line, and any other formation, forms a steady square, and what forcing one is worth.
const LINE_SQUARES: f32 = 0.49;
const COLUMN_SQUARES: f32 = 0.9;
const PINNED: f32 = -0.058;
const EVADED: f32 = 0.023;
/// How much the rest of its worth and its stake count then.
const REST: f32 = 0.4;
/// How much a charger's own casualties count.
const OWN_LOSS: f32 = 1.4;

/// A round as it would be on average.
#[derive(Clone, Copy, Default)]
struct Round {
    dealt: f32,
    taken: f32,
    /// The attackers' lead in all but casualties.
    edge: f32,
    attackers: f32,
}

/// What the unit's side gains if it charges home on the target from this hex.
pub(super) fn gain(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    (unit, from): (UnitIx, Hex),
    target: UnitIx,
    intents: &Intents,
) -> f32 {
    let Some(at) = position.at(target) else { return 0.0 };
    if position.powder_state(target).lying || position.is_wagon(target) {
        return remainder(position, plan, target, 0.0);
    }
    let forms_square = position.must_form_square(target, (unit, from));
    let joins = intents.chargers_of(target);
    let response = position.response(target, (unit, from)).filter(|_| !forms_square && joins == 0);
    let closing = response.and_then(|_| position.closing_shot(target, (unit, from), Occasion::ClosingFire));
    if response.is_some_and(|(question, answer)| question.kind == QuestionKind::Evade || answer == crate::Answer::Evade)
    {
        return EVADED + DISLODGED * plan.prize(at);
    }
    let closing = closing.map_or(0.0, |shot| shot.mean_casualties() as f32);
    let counters = response.is_some_and(|(question, _)| question.kind == QuestionKind::Countercharge);
    let blow = position.blow((unit, from), (target, at), true, false).mean_casualties() as f32
        * (1.0 - 0.12 * closing).max(0.3);
    let answer =
        position.blow((target, at), (unit, from), counters, !position.fronts(target, from)).mean_casualties() as f32;

    let others = position
        .opponents(target)
        .filter_map(|friend| position.own_blow(friend))
        .map(|blow| blow.mean_casualties() as f32);
    let without = Round {
        dealt: others.sum::<f32>() + joins as f32 * blow,
        taken: answer,
        edge: edge(position, (unit, from), (target, at), counters),
        attackers: (position.opponents(target).count() + joins) as f32,
    };
    let joined =
        |count: f32| Round { dealt: without.dealt + count * blow, attackers: without.attackers + count, ..without };
    let value = |round: Round| outcome(position, plan, unit, (target, at), round, closing);
    let before = if without.attackers > 0.0 { value(without) } else { 0.0 };
    let helpers = HOPE * helpers(position, unit, (target, at), intents) as f32;
    let fight = (value(joined(1.0)) - before).max((value(joined(1.0 + helpers)) - before) / (1.0 + helpers));
    let halted = match position.formation(target) {
        _ if !forms_square || position.has(target, Mark::Shaken) => 0.0,
        Formation::Line => LINE_SQUARES,
        _ => COLUMN_SQUARES,
    };
    halted * PINNED + (1.0 - halted) * fight
}

/// Friends of the same arm that have still to move, and are within a move of charging the target.
fn helpers(position: PowderPosition<'_>, unit: UnitIx, (target, at): (UnitIx, Hex), intents: &Intents) -> usize {
    let could_join = |&&(friend, from): &&(UnitIx, Hex)| {
        let formation = position.unit_state(friend).formation;
        let is_near =
            position.arm(friend) == position.arm(unit) && from.distance(at) <= position.pace(friend, formation) + 1;
        let is_free = || position.check_awaits_order(friend).and(position.check_can_charge(friend, formation)).is_ok();
        friend != unit && is_near && is_free() && !intents.has(friend) && !position.is_garrison(friend)
    };
    let room = at
        .neighbours()
        .filter(|&(_, hex)| position.unit_at(hex).is_none())
        .count()
        .saturating_sub(1 + intents.chargers_of(target));
    let near = position.units_within(at, position.pace(unit, Formation::Line) + 1, position.side(unit));
    near.iter().filter(could_join).count().min(room).min(MOST_HELPERS)
}

/// What formation, ground and support add to the charger's result, less what they add to the target's.
fn edge(position: PowderPosition<'_>, (unit, from): (UnitIx, Hex), (target, at): (UnitIx, Hex), counters: bool) -> f32 {
    let numbers = position.numbers();
    let support = |member: UnitIx, hex: Hex| {
        let beside = hex.neighbours().filter_map(|(_, next)| position.unit_at(next));
        let is_friend = |&other: &UnitIx| {
            other != member && position.side(other) == position.side(member) && !position.is_engaged(other)
        };
        SUPPORT * beside.filter(is_friend).count().min(3) as f32
    };
    let weight = |member: UnitIx| {
        let d3 = if position.is(member, Special::HeavyCavalryD3) { 2 } else { 0 };
        d3 + if position.is(member, Special::HeavyCavalry1) { numbers.bp_heavy_cavalry } else { 0 }
    };
    let arms = match (position.arm(unit), position.arm(target)) {
        (Arm::Cavalry, Arm::Infantry) if position.formation(target) == Formation::Square => -numbers.bp_square_result,
        (Arm::Cavalry, Arm::Infantry) if position.is_open_to_cavalry(target) => numbers.bp_caught_result,
        (Arm::Infantry, Arm::Cavalry) => -numbers.bp_caught_result,
        _ => 0,
    };
    let fixed = arms + weight(unit) - if counters { weight(target) } else { 0 } - position.garrison_result(target);
    fixed as f32 + support(unit, from) - if position.is_garrison(target) { 0.0 } else { support(target, at) }
}

fn outcome(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    unit: UnitIx,
    (target, at): (UnitIx, Hex),
    round: Round,
    closing: f32,
) -> f32 {
    let lead = round.dealt - round.taken + round.edge;
    let [wins, loses] = [lead, -lead].map(|lead| 1.0 / (1.0 + (-(lead - 0.5) * SHARPNESS).exp()));
    let prize = plan.prize(at);
    let driven = if position.is_garrison(target) { 0.0 } else { DRIVEN_BACK + DISLODGED * prize };
    let destroyed = removal(position, unit, round.taken / round.attackers + closing);
    let destroys = removal(position, target, round.dealt);
    let winning = destroys
        * (BROKEN * fresh(position, target) + REST * remainder(position, plan, target, round.dealt) + prize)
        + (1.0 - destroys) * driven;
    let losing = destroyed
        * (BROKEN * fresh(position, unit) + REST * remainder(position, plan, unit, round.taken + closing))
        + (1.0 - destroyed) * DRIVEN_BACK;
    let casualties = harm(position, plan, target, round.dealt) * (1.0 + WORN_DOWN * prize)
        - OWN_LOSS * harm(position, plan, unit, round.taken + closing);
    casualties + wins * winning - loses * losing * round.attackers
}

/// The chance that the unit is removed by the test after a round that it loses, with about so many casualties.
fn removal(position: PowderPosition<'_>, unit: UnitIx, mean: f32) -> f32 {
    // A loser has mostly had the worse of the dice.
    let excess =
        (f32::from(position.powder_state(unit).casualties) + mean + 0.5 - f32::from(position.stamina(unit))).max(0.0);
    let less = excess + f32::from(u8::from(position.has(unit, Mark::Disordered)));
    let chance = |less: i32| {
        let chart = position.break_chart(unit, Rows::HandToHand, -less);
        (2..=12)
            .filter(|&roll| chart.fate(roll) == Fate::Removed)
            .map(|roll| f32::from(6 - roll.abs_diff(7)))
            .sum::<f32>()
            / 36.0
    };
    chance(less as i32) * (1.0 - less.fract()) + chance(less as i32 + 1) * less.fract()
}
