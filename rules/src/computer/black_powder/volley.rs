//! What to shoot at.

use super::worth::harm;
use crate::base::{Mark, UnitIx};
use crate::black_powder::{Attack, PowderPosition};
use crate::computer::doctrine::Doctrine;
use crate::computer::gunnery::{Damages, offer_salvos};
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::computer::tactics::Shortlist;
use crate::order::Order;

/// What it costs a unit to be disordered, and so to lose its next order.
const DISORDER: f32 = 0.26;
/// Any shot is better than none.
const FREE: f32 = 0.0014;

fn disorder(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
    if position.has(unit, Mark::Disordered) { 0.0 } else { DISORDER }
}

pub(super) fn worth(position: PowderPosition<'_>, plan: PlanRef<'_>, shot: &Attack) -> f32 {
    let any_six = 1.0 - (5.0_f32 / 6.0).powi(shot.dice.count().into());
    harm(position, plan, shot.target, shot.mean_casualties() as f32) + any_six * disorder(position, shot.target)
}

pub(super) fn judge(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, choices: &mut Shortlist) {
    let Some(from) = position.at(unit).filter(|_| position.check_may_shoot(unit).is_ok()) else { return };
    let range = position.range(unit);

    let mut in_range = position.units_within(from, range, position.side(unit).enemy());
    in_range.sort_unstable();
    let shots = in_range.iter().filter_map(|&(target, _)| position.own_shot(unit, target).ok());
    let doctrine = Doctrine::of(position, plan, unit);
    for shot in shots {
        let target = shot.target;
        let reason =
            if position.has(target, Mark::Shaken) { Reason::Finishes(target) } else { Reason::BestShot(target) };
        let worth = worth(position, plan, &shot);
        let lessons = doctrine.as_ref().map_or(0.0, |doctrine| doctrine.shot(position, target, worth, 0.0));
        choices.offer(worth + lessons.max(-0.9 * worth) + FREE, || (Order::Fire { unit, target }, reason, true));
    }
    let damages = |victim: UnitIx| Damages {
        struck: harm(position, plan, victim, 1.0) / 3.0 + 0.8 * disorder(position, victim),
        overflown: disorder(position, victim),
        caught: harm(position, plan, victim, 1.2) + 0.3 * disorder(position, victim),
    };
    offer_salvos(position, unit, damages, choices);
}
