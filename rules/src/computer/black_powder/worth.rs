//! What units are worth, and what casualties cost them.

use super::poisson::poisson_tails;
use crate::base::{Side, UnitIx};
use crate::black_powder::PowderPosition;
use crate::computer::plan::PlanRef;
use crate::computer::reading_terms::importance;
use crate::state::Location;
use hexmap::Arm;

/// The share of its worth that a unit has lost just short of being shaken, and once it is.
const WORN: f32 = 0.44;
const SHAKEN: f32 = 0.74;
/// What each casualty beyond stamina takes of the rest, through the break test that it brings.
const TESTED: f32 = 0.26;
const IN_BROKEN_BRIGADE: f32 = 0.25;
/// What hangs on the unit whose loss would break its brigade, and how much more if that would break the army.
const BRIGADE_STAKE: f32 = 0.49;
const ARMY_STAKE: f32 = 1.9;
/// How fast that falls with each further loss that its brigade could bear, or has already had.
const MARGIN: f32 = 1.0;
const PAST_BREAKING: f32 = 2.3;
/// How near to lost a unit is for its share of the casualties that shake it, and for the square of that share.
const NEARING: f32 = 0.46;
const LATE_NEARING: f32 = 0.33;
/// What a battery is worth.
const GUNS: f32 = 0.62;
/// More casualties than this from one blow are not told apart.
const MOST_CASUALTIES: u8 = 5;

/// With no casualties.
pub(super) fn fresh(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
    let profile = &position.scenario[unit].profiles.formed;
    let whole = match position.arm(unit) {
        Arm::Artillery => GUNS,
        _ => {
            (0.5 + profile.hand_to_hand as f32 / 12.0)
                * (1.0 + 0.1 * (profile.stamina - profile.save + 1) as f32).max(0.3)
        }
    };
    whole
        * importance(&position.scenario[unit])
        * if position.powder_state(unit).broken { IN_BROKEN_BRIGADE } else { 1.0 }
}

/// The share of its worth that so many casualties take.
fn spent(casualties: f32, stamina: f32) -> f32 {
    let worn = WORN * (casualties / stamina).min(1.0);
    let shaken = (SHAKEN - WORN) * (casualties - stamina + 1.0).clamp(0.0, 1.0);
    worn + shaken + (1.0 - SHAKEN) * (TESTED * (casualties - stamina)).clamp(0.0, 1.0)
}

pub(super) fn strength(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
    let present = match position.unit_state(unit).location {
        Location::Removed => 0.0,
        Location::Off(..) => 0.5,
        _ => 1.0,
    };
    present
        * fresh(position, unit)
        * (1.0 - spent(position.powder_state(unit).casualties.into(), position.stamina(unit).into()))
}

/// From 0 for a fresh unit to 1 for one that counts as lost to its brigade.
fn nearness(casualties: f32, stamina: f32) -> f32 {
    let share = casualties / stamina;
    if share >= 1.0 { 1.0 } else { share * (NEARING + LATE_NEARING * share) }
}

fn nearness_of(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
    match position.unit_state(unit).location {
        Location::Removed => 1.0,
        _ => nearness(position.powder_state(unit).casualties.into(), position.stamina(unit).into()),
    }
}

pub(super) fn stakes(position: PowderPosition<'_>) -> Vec<f32> {
    let near = |unit: UnitIx| nearness_of(position, unit);
    let mut stakes = vec![0.0; position.table.units.len()];
    for side in Side::BOTH {
        let (broken, loses_at) = position.army(side);
        for brigade in position.brigades(side).into_iter().filter(|brigade| !brigade.broken) {
            let counted = position.counted(&brigade.units);
            let lost: f32 = counted.clone().map(|&unit| near(unit)).sum();
            let of_army = (brigade.units.len() as f32 / loses_at.saturating_sub(broken) as f32).min(1.0);
            for &unit in counted {
                let margin = brigade.breaks_at as f32 - 1.0 - (lost - near(unit));
                let remoteness = 1.0 + (MARGIN * margin).max(-PAST_BREAKING * margin);
                stakes[unit] = (BRIGADE_STAKE + ARMY_STAKE * of_army) / remoteness;
            }
        }
    }
    stakes
}

/// What the unit's side would have lost by it with so many more casualties, or fewer.
pub(super) fn loss(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, more: f32) -> f32 {
    let casualties = f32::from(position.powder_state(unit).casualties) + more;
    let stamina = f32::from(position.stamina(unit));
    fresh(position, unit) * spent(casualties, stamina) + plan.stake(unit) * nearness(casualties, stamina)
}

/// What its removal would cost beyond the casualties that it has, with so many more.
pub(super) fn remainder(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, more: f32) -> f32 {
    fresh(position, unit) + plan.stake(unit) - loss(position, plan, unit, more)
}

/// What so many more casualties, on average, cost the unit's side.
pub(super) fn harm(position: PowderPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, mean: f32) -> f32 {
    let mut last = loss(position, plan, unit, 0.0);
    let mut harm = 0.0;
    for (casualties, at_least) in (1..=MOST_CASUALTIES).map(f32::from).zip(poisson_tails(mean)) {
        if at_least < 0.02 && casualties > 1.0 {
            break;
        }
        let next = loss(position, plan, unit, casualties);
        harm += at_least * (next - last);
        last = next;
    }
    harm
}
