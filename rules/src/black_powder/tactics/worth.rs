//! What units are worth, and what casualties cost them.

use crate::UnitIx;
use crate::black_powder::Field;
use crate::table::Post;
use hexmap::Arm;

/// The share of its worth that a unit has lost just short of being shaken, and once it is.
const WORN: f32 = 0.3;
const SHAKEN: f32 = 0.55;
/// What each casualty beyond stamina takes of the rest, through the break test that it brings.
const TESTED: f32 = 0.3;
const IN_BROKEN_BRIGADE: f32 = 0.4;

/// With no casualties.
pub(super) fn fresh(field: Field<'_>, unit: UnitIx) -> f32 {
    let profile = &field.scenario[unit].profiles.formed;
    let whole = match field.arm(unit) {
        Arm::Artillery => 0.7,
        _ => {
            (0.5 + profile.hand_to_hand as f32 / 12.0)
                * (1.0 + 0.1 * (profile.stamina - profile.save + 1) as f32).max(0.3)
        }
    };
    whole * if field.troops(unit).broken { IN_BROKEN_BRIGADE } else { 1.0 }
}

/// The share of its worth that so many casualties take.
fn spent(casualties: f32, stamina: f32) -> f32 {
    let worn = WORN * (casualties / stamina).min(1.0);
    let shaken = (SHAKEN - WORN) * (casualties - stamina + 1.0).clamp(0.0, 1.0);
    worn + shaken + (1.0 - SHAKEN) * (TESTED * (casualties - stamina)).clamp(0.0, 1.0)
}

pub(super) fn strength(field: Field<'_>, unit: UnitIx) -> f32 {
    let present = match field.stand(unit).post {
        Post::Removed => 0.0,
        Post::Off(..) => 0.5,
        _ => 1.0,
    };
    present * fresh(field, unit) * (1.0 - spent(field.troops(unit).casualties.into(), field.stamina(unit).into()))
}

/// What so many more casualties, on average, cost the unit's side.
pub(super) fn harm(field: Field<'_>, unit: UnitIx, mean: f32) -> f32 {
    let (had, stamina) = (f32::from(field.troops(unit).casualties), f32::from(field.stamina(unit)));
    let after = (spent(had + 0.4 * mean, stamina) + spent(had + 1.6 * mean, stamina)) / 2.0;
    fresh(field, unit) * (after - spent(had, stamina))
}
