//! What to shoot at.

use super::worth::harm;
use crate::black_powder::Field;
use crate::black_powder::attack::Attack;
use crate::computer::{Damages, Reason, Shortlist, offer_salvos};
use crate::{Mark, Order, UnitIx};

/// What it costs a unit to be disordered, and so to lose its next order.
const DISORDER: f32 = 0.08;
/// Any shot is better than none.
const FREE: f32 = 0.001;

fn disorder(field: Field<'_>, unit: UnitIx) -> f32 {
    if field.has(unit, Mark::Disordered) { 0.0 } else { DISORDER }
}

pub(super) fn worth(field: Field<'_>, shot: &Attack) -> f32 {
    let any_six = 1.0 - (5.0_f32 / 6.0).powi(shot.dice.count().into());
    harm(field, shot.target, shot.mean_casualties() as f32) + any_six * disorder(field, shot.target)
}

pub(super) fn judge(field: Field<'_>, unit: UnitIx, choices: &mut Shortlist) {
    if field.check_may_shoot(unit).is_err() {
        return;
    }
    let shots =
        field.units_on_table(field.side(unit).enemy()).filter_map(|(target, _)| field.own_shot(unit, target).ok());
    for shot in shots {
        let target = shot.target;
        let reason = if field.has(target, Mark::Shaken) { Reason::Finishes(target) } else { Reason::BestShot(target) };
        choices.offer(worth(field, &shot) + FREE, || (Order::Fire { unit, target }, reason, true));
    }
    let damages = |victim: UnitIx| Damages {
        struck: harm(field, victim, 1.0) / 3.0 + 0.8 * disorder(field, victim),
        overflown: disorder(field, victim),
        caught: harm(field, victim, 1.2) + 0.3 * disorder(field, victim),
    };
    offer_salvos(field, unit, damages, choices);
}
