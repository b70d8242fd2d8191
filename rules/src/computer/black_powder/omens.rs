//! The omens of an army. Most games end when one breaks, so they begin with the chance of that.

use super::hazard::{Hazard, hazards};
use super::poisson::poisson_tail;
use super::worth::strength;
use crate::base::{Mark, Side, UnitIx};
use crate::black_powder::{Brigade, PowderPosition};
use crate::computer::omen::{ArmyOmen, ArmyOmens, unit_share};
use crate::state::Location;
use hexmap::Arm;

/// The casualties that a unit takes beyond those that can be foreseen: in the next turn, and in the next few.
const NEXT_TURN: f32 = 0.1;
const IN_TIME: f32 = 0.6;
/// The chance that a shaken unit with its commander near is rallied in time: if its side is about to act, and if not.
const RALLY_NOW: f32 = 0.6;
const RALLY_LATER: f32 = 0.3;
/// This keeps the logarithm finite.
const LEAST_PERIL: f32 = 0.03;
/// A friend so many hexes off is company.
const COMPANY: i32 = 3;

pub(super) fn army_omens(position: PowderPosition<'_>, side: Side, is_to_act: bool) -> ArmyOmens {
    let hazards = hazards(position, side);
    let (broken, loses_at) = position.army(side);
    let brigades = position.brigades(side);
    let rally = if is_to_act { RALLY_NOW } else { RALLY_LATER };
    let [next_turn, in_time] = [NEXT_TURN, IN_TIME].map(|unforeseen| {
        let risk = |unit: UnitIx| risk(position, unit, hazards[unit].mean_casualties() + unforeseen, rally);
        let chance_and_size = |brigade: &Brigade| {
            let risks = position.counted(&brigade.units).map(|&unit| (risk(unit), 1));
            (chance_of_at_least(brigade.breaks_at as usize, risks), brigade.units.len())
        };
        brigades.iter().filter(|brigade| !brigade.broken).map(chance_and_size).collect::<Vec<_>>()
    });
    let lost = broken as f32 + in_time.iter().map(|&(chance, size)| chance * size as f32).sum::<f32>();
    let to_lose = loses_at.saturating_sub(broken) as usize;
    let mut omens = count_units(position, side, &hazards);
    omens[ArmyOmen::LogPeril] = (LEAST_PERIL + lost / loses_at as f32).ln();
    omens[ArmyOmen::BreaksNext] = chance_of_at_least(to_lose, next_turn.into_iter());
    omens[ArmyOmen::BreaksInTime] = chance_of_at_least(to_lose, in_time.into_iter());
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
                add(ArmyOmen::FireAfterMove, hazards[unit.index()].fire_after_move);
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
    let mut commanders = position.commanders_in_rally_reach(position.side(unit), at);
    !position.has(unit, Mark::Disordered)
        && !position.is_engaged(unit)
        && commanders.any(|commander| !position.is_wounded(commander) && position.commands(commander, unit))
}

/// The chance that at least so many units are lost, of groups that each have their own chance and size.
fn chance_of_at_least(least: usize, groups: impl Iterator<Item = (f32, usize)>) -> f32 {
    let mut by_count = vec![0.0; least + 1];
    by_count[0] = 1.0;
    for (chance, size) in groups {
        for count in (0..least).rev() {
            let with_group = by_count[count] * chance;
            by_count[count] -= with_group;
            by_count[(count + size).min(least)] += with_group;
        }
    }
    by_count[least]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::black_powder::BlackPowder;
    use crate::computer::distance_cache::DistanceCache;
    use crate::computer::outlook::outlook;
    use crate::engine::Position;
    use crate::scenario::{CommanderDraft, Draft, Id, Kind, RuleSetName, Scenario, UnitDraft};
    use hexmap::Hex;

    /// The first side's outlook, when the first of its three brigades of four is in this state.
    fn outlook_with(casualties: [u32; 4], is_broken: bool, turn: u16, mover: Side) -> f32 {
        let mut draft = Draft { rules: RuleSetName::BlackPowder, turns: 8, ..Draft::default() };
        for (side, row) in draft.sides.iter_mut().zip([1, 9]) {
            let commander = |column: i32| Id::new(format!("c{row}-{}", column / 4));
            for column in 0..12 {
                let unit = UnitDraft::new(Id::new(format!("u{row}-{column}")), Kind::Infantry, Hex::new(column, row));
                side.units.push(UnitDraft { commander: Some(commander(column)), ..unit });
            }
            side.commanders =
                [1, 5, 9].map(|column| CommanderDraft::new(commander(column), Hex::new(column, row))).into();
        }
        for (unit, red) in draft.sides[0].units.iter_mut().zip(casualties) {
            unit.red = red;
        }
        let scenario = Scenario::new(draft).unwrap();
        let mut position = Position::<BlackPowder>::new(&scenario);
        (position.table.turn, position.table.active) = (turn, Some(mover));
        for unit in &mut position.own.units[..4] {
            unit.broken = is_broken;
        }
        outlook(position.with(&scenario), &DistanceCache::new(&scenario, &scenario.board), &[], Side::First)
    }

    #[test]
    fn each_step_toward_a_broken_brigade_is_worse_for_its_side() {
        let steps = [([0; 4], false), ([3, 2, 2, 0], false), ([3, 3, 2, 0], false), ([3, 3, 2, 0], true)];
        for (turn, mover) in [1, 4, 7].into_iter().flat_map(|turn| Side::BOTH.map(|mover| (turn, mover))) {
            let outlooks = steps.map(|(casualties, is_broken)| outlook_with(casualties, is_broken, turn, mover));
            assert!(outlooks.is_sorted_by(|a, b| a > b), "turn {turn}, {mover:?} to act: {outlooks:?}");
        }
    }

    #[test]
    fn two_of_three_are_lost_as_often_as_the_cases_add_up_to() {
        let lost = |least, chances: [f32; 3]| chance_of_at_least(least, chances.into_iter().map(|chance| (chance, 1)));
        assert_eq!(lost(2, [0.5; 3]), 4.0 / 8.0);
        assert_eq!(lost(2, [1.0, 0.5, 0.25]), 1.0 - 0.5 * 0.75);
        assert_eq!(lost(2, [1.0, 1.0, 0.0]), 1.0);
        assert_eq!(lost(4, [1.0; 3]), 0.0);
    }

    #[test]
    fn an_army_breaks_with_its_large_brigade_or_with_both_small_ones() {
        let brigades = [(0.5, 2), (0.25, 6), (0.5, 3)];
        assert_eq!(chance_of_at_least(5, brigades.into_iter()), 0.25 + 0.75 * 0.5 * 0.5);
    }
}
