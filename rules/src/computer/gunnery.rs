//! Judging rockets and case shot by where they may fall, on friend or foe, and misjudging their range.

use super::random_stream::RandomStream;
use super::reason::Reason;
use super::tactics::{Shortlist, Tactics};
use crate::base::UnitIx;
use crate::common::ordnance::{Row, chart_row};
use crate::common::{Plan, ordnance};
use crate::engine::PositionRef;
use crate::order::Order;
use crate::state::TableRef;
use hexmap::{Hex, Inches, Point};

/// Harm to a friend counts this many times over.
const FRIEND: f32 = 3.0;
/// No salvo is fired that is likelier than this to come down on a friend or to pass over one.
const MOST_RISK: f32 = 0.05;
/// What a round of case might do later, if it is kept.
const ROUND_KEPT: f32 = 0.01;
/// Only so many are weighed, the nearest.
const MOST_SALVOS: usize = 24;
/// A guess at a range is out by up to this share, and mostly by less than half of it.
const MISJUDGEMENT: f32 = 0.25;

/// What ordnance would cost a unit's side, on average.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Damages {
    /// A rocket lands on it.
    pub struck: f32,
    /// A walking rocket passes over it.
    pub overflown: f32,
    /// A blast of case catches it.
    pub caught: f32,
}

/// Offers each rocket and round of case that the battery may fire and that leaves friends safe enough. Returns what the
/// best of them gains.
pub(crate) fn offer_salvos<R: Tactics>(
    position: PositionRef<'_, R>,
    battery: UnitIx,
    damages: impl Fn(UnitIx) -> Damages,
    choices: &mut Shortlist,
) -> f32 {
    let Some(from) = position.at(battery) else { return 0.0 };
    let mut best = 0.0_f32;
    let mut orders = ordnance::candidates(position.table, battery);
    if orders.len() > MOST_SALVOS {
        orders.sort_by_key(|order| match *order {
            Order::Rocket { aim, .. } => Some(aim.distance(from)),
            _ => order.target().and_then(|target| position.at(target)).map(|at| at.distance(from)),
        });
    }
    for order in orders.into_iter().filter(|order| matches!(position.plan(order), Ok(Plan::Own(_)))).take(MOST_SALVOS) {
        let mut gain = 0.0;
        let mut risk = 0.0;
        let mut fall = |point: Point, chance: f32, effect: fn(Damages) -> f32| {
            // A battery's risk from its own rocket is the same whatever it aims at.
            let Some(unit) = position.unit_at(Hex::containing(point)).filter(|&unit| unit != battery) else { return };
            let is_friend = position.side(unit) == position.side(battery);
            gain += chance * effect(damages(unit)) * if is_friend { -FRIEND } else { 1.0 };
            risk += if is_friend { chance } else { 0.0 };
        };
        let (aim, cost) = match order {
            Order::Rocket { aim, legs, .. } => {
                match legs {
                    Some(legs) => {
                        walk(position.table, from.centre(), from.centre().toward(aim.centre()), legs, 1.0, &mut fall)
                    }
                    None => chart(position.table, from, aim, &mut fall),
                }
                (aim, 0.0)
            }
            Order::Case { target, range, .. } => {
                let Some(aim) = position.at(target) else { continue };
                case(position.table, from, aim, range.is_some(), &mut fall);
                (aim, ROUND_KEPT)
            }
            _ => continue,
        };
        if risk <= MOST_RISK && gain > 0.0 {
            choices.offer(gain - cost, || (order, Reason::Bombards(aim), false));
            best = best.max(gain - cost);
        }
    }
    best
}

/// Called with each point that a salvo may touch, the chance that it does, and what it does there.
type Fall<'a> = dyn FnMut(Point, f32, fn(Damages) -> f32) + 'a;

fn chart(table: TableRef<'_>, from: Hex, aim: Hex, fall: &mut Fall<'_>) {
    let forward = from.centre().toward(aim.centre());
    let scale = table.scenario.scale();
    for d20 in 1..=20 {
        match chart_row(&table.scenario.numbers, d20) {
            Row::OnTarget(_) => fall(aim.centre(), 0.05, |damages| damages.struck),
            Row::Scatter { dice, degrees } => {
                let heading = forward.turned(degrees.into());
                // A low, a middling and a high roll stand for them all.
                for pips in [1.8, 3.5, 5.2] {
                    let point = aim.centre() + heading * scale.span(Inches(pips * f64::from(dice)));
                    fall(point, 0.05 / 3.0, |damages| damages.struck);
                }
            }
            Row::SkyBurst | Row::OnBattery(_) => {}
        }
    }
}

/// Follows every way that the remaining legs may veer, down to the unlikely.
fn walk(table: TableRef<'_>, at: Point, heading: Point, legs: u32, chance: f32, fall: &mut Fall<'_>) {
    if legs == 0 {
        return fall(at, chance, |damages| damages.struck - damages.overflown);
    }
    let numbers = &table.scenario.numbers.ordnance;
    let veer = numbers.veer_faces as f32 / 6.0;
    let leg = table.scenario.scale().span(numbers.leg_inches.into());
    for (turn, share) in [(0, 1.0 - 2.0 * veer), (-1, veer), (1, veer)] {
        let chance = chance * share;
        if chance >= 0.02 {
            let heading = if turn == 0 { heading } else { heading.turned((turn * numbers.veer_degrees).into()) };
            let mut last = Hex::containing(at);
            let points = (leg * 3.0).ceil() as u32;
            for point in (1..=points).map(|point| at + heading * (leg * f64::from(point) / f64::from(points))) {
                let hex = Hex::containing(point);
                if std::mem::replace(&mut last, hex) != hex {
                    fall(point, chance, |damages| damages.overflown);
                }
            }
            walk(table, at + heading * leg, heading, legs - 1, chance, fall);
        }
    }
}

fn case(table: TableRef<'_>, from: Hex, aim: Hex, through_smoke: bool, fall: &mut Fall<'_>) {
    let numbers = &table.scenario.numbers.ordnance;
    let scale = table.scenario.scale();
    let forward = from.centre().toward(aim.centre());
    let [short, long] = if through_smoke {
        [numbers.smoke_short, 7 - numbers.smoke_long].map(|faces| faces as f32 / 6.0)
    } else {
        [numbers.clear_short, 21 - numbers.clear_long].map(|faces| faces as f32 / 20.0)
    };
    let sides = numbers.range_error_die;
    let bursts = 1.0 - numbers.dud as f32 / 12.0;
    let errors = (1..=sides).flat_map(|inches| [(-inches, short / sides as f32), (inches, long / sides as f32)]);
    let drift = numbers.drift_faces as f32 / 6.0;
    let right = forward.turned(90.0);
    let wide = scale.span(Inches(f64::from(numbers.drift_die + 1) / 2.0));
    for (inches, chance) in errors.chain([(0, 1.0 - short - long)]) {
        for (aside, share) in [(0.0, 1.0 - 2.0 * drift), (-wide, drift), (wide, drift)] {
            let burst = aim.centre() + forward * scale.span(inches.into()) + right * aside;
            let end = burst + forward * scale.span(numbers.blast_inches.into());
            fall(burst, chance * share * bursts, |damages| damages.caught);
            if Hex::containing(end) != Hex::containing(burst) {
                fall(end, chance * share * bursts, |damages| damages.caught);
            }
        }
    }
}

/// Turns the true range of an order into a person's guess, where the rules allow no measuring. It is done after the
/// order is chosen, so that no level can prefer a lucky guess.
pub(super) fn misjudge(table: TableRef<'_>, order: &mut Order, random: &mut RandomStream) {
    let scenario = table.scenario;
    let numbers = &table.scenario.numbers.ordnance;
    let mut guess = |truth: f32, most: i32| {
        let error = (random.fraction() - random.fraction()) * MISJUDGEMENT;
        (truth * (1.0 + error)).round().clamp(1.0, most as f32) as u32
    };
    match order {
        Order::Case { unit, target, range: Some(inches) } => {
            let ends = table.at(*unit).zip(table.at(*target));
            let truth = ends.map_or(1.0, |(from, to)| scenario.scale().between(from, to).0.round().max(1.0));
            *inches = guess(truth as f32, numbers.case_range);
        }
        Order::Rocket { unit, aim, legs: Some(legs) } if scenario.options().no_measuring => {
            let inches = table.at(*unit).map_or(0.0, |from| scenario.scale().between(from, *aim).0);
            *legs = guess(inches as f32 / numbers.leg_inches as f32, numbers.most_legs);
        }
        _ => {}
    }
}
