//! Deciding when an attack goes in. Each unit would rather wait out of range for the others, so the plan must send all.

use super::contender::Contender;
use super::draft_plan::DraftPlan;
use super::plan::{Duty, Temper};
use crate::scenario::Posture;
use hexmap::Arm;

/// A side that is behind attacks unbidden if its foot and horse have so many times the enemy's strength.
const ODDS: f32 = 1.3;
/// The share of its strength, of what is due within so many turns, that it waits to have on the table.
const GATHERED: f32 = 0.75;
const SOON: f32 = 2.0;
/// What a turn's march is worth in an assault: until an enemy is within so many hexes, and from then on.
const CLOSING_PULL: f32 = 0.45;
const IN_ACTION: i32 = 2;
const FIGHTING_PULL: f32 = 0.15;
/// The share of their fear that troops shed in it.
const DARING: f32 = 0.5;
/// Guns keep up only as far as their fire allows, and horse have less need to hurry.
const GUN_SHARE: f32 = 0.3;
const HORSE_SHARE: f32 = 0.6;
/// A unit with less than this share of its strength is not driven on.
const SPENT: f32 = 0.6;

pub(super) fn launch(draft: &mut DraftPlan<'_>) {
    let own = || draft.own.iter().flatten().map(|(unit, _)| unit);
    let (present, soon) = (strength_within(own(), 0.0), strength_within(own(), SOON));
    if present < GATHERED * soon || matches!(draft.plan.temper, Temper::Beginner | Temper::Wary) {
        return;
    }
    // Where troops can hide, the odds are not known.
    let has_the_odds = draft.lead < 0
        && !draft.table.scenario.terms.hides_pieces
        && strength_within(own().filter(|unit| unit.footing.arm != Arm::Artillery), 0.0)
            >= ODDS * strength_within(draft.enemies.iter(), 0.0);
    for (brigade, mission) in draft.plan.brigades.iter().zip(&draft.plan.missions) {
        let is_sent = has_the_odds || brigade.posture == Some(Posture::Attack);
        let attack = mission.filter(|mission| is_sent && mission.duty == Duty::Attack && mission.errand.is_none());
        let Some(attack) = attack else { continue };
        for (unit, freshness) in brigade.units.iter().filter_map(|&unit| draft.own[unit]) {
            // A unit that has been sent elsewhere would go in alone.
            if freshness < SPENT || draft.plan.aims[unit.unit].goal != attack.goal {
                continue;
            }
            let is_in_action = !draft.table.units_within(unit.at, IN_ACTION, draft.side.enemy()).is_empty();
            let share = match unit.footing.arm {
                Arm::Infantry => 1.0,
                Arm::Cavalry => HORSE_SHARE,
                Arm::Artillery => GUN_SHARE,
            };
            let aim = &mut draft.plan.aims[unit.unit];
            aim.pull = aim.pull.max(share * if is_in_action { FIGHTING_PULL } else { CLOSING_PULL });
            aim.daring = if unit.footing.arm == Arm::Infantry { DARING } else { 0.0 };
        }
    }
}

/// Of those that are on the table within so many turns.
fn strength_within<'a>(units: impl Iterator<Item = &'a Contender>, turns: f32) -> f32 {
    units.filter(|unit| unit.delay <= turns && !unit.is_wagon).map(|unit| unit.strength).sum()
}
