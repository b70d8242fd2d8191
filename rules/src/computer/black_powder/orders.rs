//! Which of a unit's courses to take on initiative, and which to order, alone or with its brigade.

use super::course::{Course, Intents};
use super::manoeuvre::courses;
use crate::base::UnitIx;
use crate::black_powder::{MOST_MOVES, PowderPosition, Rating, Units, orders};
use crate::computer::doctrine::Doctrine;
use crate::computer::lesson::Lesson;
use crate::computer::plan::PlanRef;
use crate::computer::tactics::Shortlist;
use crate::order::{Issuer, Order};
use std::cmp::Ordering;

/// The chance that a unit which gives up its initiative still gets an order before its commander fails one.
const ORDER_COMES: f32 = 0.62;
/// What rolling costs: a blunder, or the orders that a failure takes from others.
const ROLL: f32 = 0.025;
/// What a unit must gain to join in an order that is given in any case.
const JOINING: f32 = 0.002;
/// Planning for more at once would keep a player waiting.
const MOST_IN_ORDER: usize = 10;

/// What its best commander could give the unit: the most moves, and the chances of none to three.
fn outlook(position: PowderPosition<'_>, unit: UnitIx) -> Option<(u8, [f32; 4], Rating)> {
    position.check_awaits_order(unit).ok()?;
    let (_, rating) = position.issuer(None, unit, |by| Ok(position.rating(by, unit, false))).ok()?;
    let table = rating.chart(position.numbers());
    let mut chances = table.chances().map(|chance| chance as f32);
    if position.is_on_the_march(unit) {
        chances[1] += std::mem::take(&mut chances[0]);
    }
    (table.most() > 0).then_some((table.most(), chances, rating))
}

fn by_gain(chances: [f32; 4]) -> impl Fn(&Course, &Course) -> Ordering {
    move |a, b| a.expected(chances).total_cmp(&b.expected(chances))
}

pub(super) fn judge_initiative(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, choices: &mut Shortlist) {
    if position.check_has_initiative(unit).is_err() {
        return;
    }
    let (most, chances) = outlook(position, unit).map_or((1, [0.0; 4]), |(most, chances, _)| (most, chances));
    let (short, long): (Vec<Course>, Vec<Course>) =
        courses(position, plan, unit, &Intents::default(), most).into_iter().partition(|course| course.moves == 1);
    let by_order = long.iter().map(|course| ORDER_COMES * course.expected(chances)).fold(0.0, f32::max);
    let eagerness =
        Doctrine::of(position, plan, unit).map_or(0.0, |doctrine| doctrine.weigh([(Lesson::Initiative, 1.0)]));
    for Course { task, gain, reason, .. } in short {
        choices.offer(gain + eagerness - by_order - 0.003, || {
            (Order::Command { by: Issuer::Initiative, tasks: vec![task] }, reason, true)
        });
    }
}

pub(super) fn judge_order(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, choices: &mut Shortlist) {
    let Some((most, chances, rating)) = outlook(position, unit) else { return };
    let own = courses(position, plan, unit, &Intents::default(), most);
    let mut leads: Vec<&Course> =
        own.iter().filter(|lead| lead.expected(chances) > ROLL && !plan.is_beginner()).collect();
    leads.sort_by(|a, b| by_gain(chances)(a, b));
    // A search has several orders for the brigade to choose from.
    for &lead in leads.iter().rev().take(choices.room().div_ceil(2)) {
        offer_group(position, plan, lead.clone(), (most, rating.clone()), choices);
    }
    for course in own {
        let gain = course.expected(chances) - ROLL;
        choices.offer(gain, || (Order::Command { by: Issuer::Best, tasks: vec![course.task] }, course.reason, true));
    }
}

/// One roll moves them all, so every neighbour of the brigade that has something worth doing goes too.
fn offer_group(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    first: Course,
    (most, rating): (u8, Rating),
    choices: &mut Shortlist,
) {
    let unit = first.task.unit;
    let reason = first.reason;
    let mut intents = Intents::default();
    let Some(from) = position.at(unit) else { return };
    let mut waiting: Units = position.group_of(unit).into_iter().skip(1).collect();
    let mut members = Units::from_slice(&[unit]);
    let mut worst = rating;
    intents.add(first, from);
    let is_linked = |members: &Units, mate: UnitIx| position.linked(mate, members).len() > 1;
    while members.len() < MOST_IN_ORDER
        && let Some(index) = waiting.iter().position(|&mate| is_linked(&members, mate))
    {
        let mate = waiting.remove(index);
        let Some(((own_most, chances, rating), at)) = outlook(position, mate).zip(position.at(mate)) else { continue };
        // One that would spoil the roll for the rest had better have an order of its own.
        if own_most < most.min(MOST_MOVES) || rating.value() < worst.value() - 1 {
            continue;
        }
        let best = courses(position, plan, mate, &intents, most).into_iter().max_by(by_gain(chances));
        if let Some(course) = best.filter(|course| course.expected(chances) > JOINING) {
            intents.add(course, at);
            members.push(mate);
            worst = std::cmp::min_by_key(worst, rating, Rating::rank);
        }
    }
    let chances = worst.chart(position.numbers()).chances().map(|chance| chance as f32);
    let gain = intents.courses.iter().map(|course| course.expected(chances)).sum::<f32>() - ROLL;
    let order =
        Order::Command { by: Issuer::Best, tasks: intents.courses.into_iter().map(|course| course.task).collect() };
    if members.len() > 1 && orders::plan(position, &order).is_ok() {
        choices.offer(gain, || (order, reason, true));
    }
}
