//! The omens of an army. Most games end when one breaks, so they begin with the chance of that.

use super::hazard::{Hazard, hazards};
use super::worth::strength;
use crate::base::{Mark, Side, UnitIx};
use crate::black_powder::{Brigade, PowderPosition};
use crate::computer::omen::{ArmyOmen, ArmyOmens, unit_share};
use crate::state::Location;
use hexmap::Arm;

/// The casualties that a unit takes beyond those that can be foreseen: in the next turn, and in the next few.
const SOON: f32 = 0.1;
const LATER: f32 = 0.6;
/// The chance that a shaken unit with its commander near is rallied in time: if its side is about to act, and if not.
const RALLY_NOW: f32 = 0.6;
const RALLY_LATER: f32 = 0.3;
/// These keep the logarithms finite.
const LEAST_PERIL: f32 = 0.03;
const LEAST_RESPITE: f32 = 0.15;
/// A friend so many hexes off is company.
const COMPANY: i32 = 3;

pub(super) fn army_omens(position: PowderPosition<'_>, side: Side, is_to_act: bool) -> ArmyOmens {
    let hazards = hazards(position, side);
    let (broken, loses_at) = position.army(side);
    let brigades = position.brigades(side);
    let rally = if is_to_act { RALLY_NOW } else { RALLY_LATER };
    let [soon, later] = [SOON, LATER].map(|unforeseen| {
        let risk = |unit: UnitIx| risk(position, unit, hazards[unit].mean_casualties() + unforeseen, rally);
        let expected_loss = |brigade: &Brigade| {
            let risks = position.counted(&brigade.units).map(|&unit| risk(unit));
            brigade.units.len() as f32 * chance_of_at_least(brigade.breaks_at as usize, risks)
        };
        let lost: f32 = brigades.iter().filter(|brigade| !brigade.broken).map(expected_loss).sum();
        (broken as f32 + lost) / loses_at as f32
    });
    let mut omens = count_units(position, side, &hazards);
    omens[ArmyOmen::Peril] = later;
    omens[ArmyOmen::RemotePeril] = (LEAST_PERIL + later).ln();
    omens[ArmyOmen::Respite] = (LEAST_RESPITE + 1.0 - soon.min(1.0)).ln();
    omens[ArmyOmen::Broken] = broken as f32 / loses_at as f32;
    omens
}

/// The omens that are sums over the side's units.
fn count_units(position: PowderPosition<'_>, side: Side, hazards: &[Hazard]) -> ArmyOmens {
    let share = unit_share(position.table.units.len());
    let mut omens = ArmyOmens::default();
    let mut add = |omen: ArmyOmen, amount: f32| omens[omen] += share * amount;
    for unit in position.scenario.units_of(side) {
        match position.unit_state(unit).location {
            Location::Removed => add(ArmyOmen::Removed, 1.0),
            Location::At(at) if !position.powder_state(unit).broken => {
                add(ArmyOmen::Fire, hazards[unit.index()].fire);
                add(ArmyOmen::LaterFire, hazards[unit.index()].later_fire);
                add(ArmyOmen::Wavering, f32::from(casualties_to_shake(position, unit) == 1));
                add(ArmyOmen::Skirmishers, f32::from(position.is_skirmishing(unit)));
                add(ArmyOmen::Guns, if position.arm(unit) == Arm::Artillery { strength(position, unit) } else { 0.0 });
                add(ArmyOmen::Company, position.units_within(at, COMPANY, side).len() as f32);
            }
            _ => {}
        }
    }
    omens
}

fn casualties_to_shake(position: PowderPosition<'_>, unit: UnitIx) -> u8 {
    position.stamina(unit).saturating_sub(position.powder_state(unit).casualties)
}

/// The chance that the unit counts as lost to its brigade after so many more casualties, on average.
fn risk(position: PowderPosition<'_>, unit: UnitIx, mean: f32, rally: f32) -> f32 {
    match casualties_to_shake(position, unit) {
        _ if position.unit_state(unit).location == Location::Removed => 1.0,
        0 if can_be_rallied(position, unit) => 1.0 - rally * (1.0 - poisson_tail(mean, 1)),
        needed => poisson_tail(mean, needed),
    }
}

fn can_be_rallied(position: PowderPosition<'_>, unit: UnitIx) -> bool {
    let Some(at) = position.at(unit) else { return false };
    let reach = position.hexes(position.numbers().bp_rally_inches);
    let mut commanders = position.commanders_on_table(position.side(unit));
    !position.has(unit, Mark::Disordered)
        && !position.is_engaged(unit)
        && commanders.any(|(commander, from)| from.distance(at) <= reach && position.commands(commander, unit))
}

/// The chance of at least so many, where they fall by Poisson's law about this mean.
fn poisson_tail(mean: f32, least: u8) -> f32 {
    let mut exactly = (-mean).exp();
    let mut tail = 1.0;
    for count in 1..=least {
        tail -= exactly;
        exactly *= mean / f32::from(count);
    }
    tail.max(0.0)
}

/// The chance that at least so many happen, of things that each have their own chance.
fn chance_of_at_least(least: usize, chances: impl Iterator<Item = f32>) -> f32 {
    let mut by_count = vec![0.0; least + 1];
    by_count[0] = 1.0;
    for chance in chances {
        for count in (0..least).rev() {
            let one_more = by_count[count] * chance;
            by_count[count] -= one_more;
            by_count[count + 1] += one_more;
        }
    }
    by_count[least]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_of_three_are_lost_as_often_as_the_cases_add_up_to() {
        let lost = |least, chances: [f32; 3]| chance_of_at_least(least, chances.into_iter());
        assert_eq!(lost(2, [0.5; 3]), 4.0 / 8.0);
        assert_eq!(lost(2, [1.0, 0.5, 0.25]), 1.0 - 0.5 * 0.75);
        assert_eq!(lost(2, [1.0, 1.0, 0.0]), 1.0);
        assert_eq!(lost(4, [1.0; 3]), 0.0);
    }

    #[test]
    fn casualties_fall_by_poissons_law() {
        assert_eq!(poisson_tail(0.7, 0), 1.0);
        // Fewer than three, about a mean of 2, is (1 + 2 + 2) / e².
        assert!((poisson_tail(2.0, 3) - (1.0 - 5.0 / 2.0_f32.exp())).abs() < 1e-6);
    }
}
