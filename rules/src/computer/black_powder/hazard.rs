//! What the enemy can be expected to do to each unit of an army in his next turn.

use crate::base::{Mark, Side, UnitIx};
use crate::black_powder::PowderPosition;
use crate::scenario::Formation;
use hexmap::{Arm, Hex};

/// An enemy heeds only so many of the nearest units, so that a great battle costs no more for each than a small one.
const MOST_TARGETS: usize = 6;
/// The casualties that one die causes in the open, for each face on which a save fails.
const DIE: f32 = 1.0 / 9.0;
/// What is left of those from an upset firer, and on skirmishers or guns.
const UPSET_FIRE: f32 = 0.7;
const UNCLEAR_TARGET: f32 = 0.67;
/// How much horse count that need two moves for a charge.
const SECOND_MOVE: f32 = 0.5;
/// How much each part of a hazard counts toward the casualties that follow.
const FIRE: f32 = 0.4;
const FIRE_AFTER_MOVE: f32 = 0.6;
const HORSE: f32 = 0.3;
const FIGHT: f32 = 1.5;

#[derive(Clone, Copy, Default)]
pub(super) struct Hazard {
    /// The casualties that it can expect if the enemy fires from where he stands, and if he moves first.
    pub fire: f32,
    pub fire_after_move: f32,
    /// How open it is to a charge of horse, from 0 to 1.
    horse: f32,
    is_engaged: bool,
}

impl Hazard {
    pub fn mean_casualties(self) -> f32 {
        FIRE * self.fire
            + FIRE_AFTER_MOVE * self.fire_after_move
            + HORSE * self.horse
            + FIGHT * f32::from(self.is_engaged)
    }
}

/// For every unit of the scenario. Only the side's own have any.
pub(super) fn hazards(position: PowderPosition<'_>, side: Side) -> Vec<Hazard> {
    let mut hazards = vec![Hazard::default(); position.table.units.len()];
    for (unit, _) in position.units_on_table(side) {
        hazards[unit].is_engaged = position.is_engaged(unit);
    }
    let can_act = |&(foe, _): &(UnitIx, Hex)| !position.is_engaged(foe) && position.check_is_awake(foe).is_ok();
    for (foe, from) in position.units_on_table(side.enemy()).filter(can_act) {
        let is_free = !position.has(foe, Mark::Disordered) && !position.powder_state(foe).broken;
        // Guns seldom move and fire in one turn.
        let pace = if is_free && position.arm(foe) != Arm::Artillery { position.pace(foe, Formation::Line) } else { 0 };
        if position.has_firearms(foe) {
            add_fire(position, (foe, from), pace, &mut hazards);
        }
        if position.arm(foe) == Arm::Cavalry && is_free && position.check_can_charge(foe, Formation::Line).is_ok() {
            for &(unit, at) in &position.units_within(from, 2 * pace + 1, side) {
                if !position.is_indoors(unit, at) && position.check_may_be_charged(foe, unit).is_ok() {
                    let menace = if at.distance(from) <= pace + 1 { 1.0 } else { SECOND_MOVE };
                    hazards[unit].horse = (hazards[unit].horse + menace).min(1.0);
                }
            }
        }
    }
    hazards
}

/// As he stands, he fires at the nearest that he can. If he first moves `pace` hexes, the nearer ones are the likelier.
fn add_fire(position: PowderPosition<'_>, (foe, from): (UnitIx, Hex), pace: i32, hazards: &mut [Hazard]) {
    let range = position.range(foe);
    let near = position.units_within(from, range + pace, position.side(foe).enemy());
    let unengaged = near.iter().filter(|&&(unit, _)| !hazards[unit.index()].is_engaged);
    let mut targets: Vec<(i32, UnitIx, Hex)> = unengaged.map(|&(unit, at)| (at.distance(from), unit, at)).collect();
    if targets.len() > MOST_TARGETS {
        targets.select_nth_unstable(MOST_TARGETS);
        targets.truncate(MOST_TARGETS);
    }
    targets.sort_unstable();
    if let Some(shot) = targets.iter().find_map(|&(_, unit, _)| position.standing_shot(foe, unit).ok()) {
        hazards[shot.target.index()].fire += shot.mean_casualties() as f32;
    }
    let appeal = |distance: i32| ((distance * distance) as f32).recip();
    let whole_appeal: f32 = targets.iter().map(|&(distance, ..)| appeal(distance)).sum();
    let aim = if position.is_upset(foe) { UPSET_FIRE } else { 1.0 };
    let is_deployed = matches!(position.formation(foe), Formation::Line | Formation::Skirmish);
    for &(distance, unit, at) in &targets {
        let dice = position.profile(foe).shooting[position.band(foe, distance) as usize];
        let dice = if is_deployed { dice } else { dice.min(1) } as f32;
        let unsaved = (position.profile(unit).save.clamp(2, 7) - 1) as f32;
        let is_unclear = position.is_skirmishing(unit) || position.arm(unit) == Arm::Artillery;
        let shelter = (1 + position.cover(at, at.direction_toward(from))) as f32;
        let casualties = DIE * dice * aim * unsaved * if is_unclear { UNCLEAR_TARGET } else { 1.0 } / shelter;
        hazards[unit.index()].fire_after_move += casualties * appeal(distance) / whole_appeal;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::black_powder::BlackPowder;
    use crate::engine::Position;
    use crate::scenario::{Draft, Id, Kind, RuleSetName, Scenario, UnitDraft};
    use hexmap::Direction;

    /// Those of battalions at G6 and G10, from an enemy at G5.
    fn hazards_from(kind: Kind, facing: Direction) -> [Hazard; 2] {
        let unit = |id: &str, kind, at: &str| UnitDraft::new(Id::new(id), kind, at.parse().unwrap());
        let mut draft = Draft { rules: RuleSetName::BlackPowder, ..Draft::default() };
        draft.sides[0].units = vec![unit("near", Kind::Infantry, "G6"), unit("far", Kind::Infantry, "G10")];
        draft.sides[1].units = vec![UnitDraft { facing: Some(facing), ..unit("foe", kind, "G5") }];
        draft.sides[0].units[0].facing = Some(Direction::N);
        let scenario = Scenario::new(draft).unwrap();
        let hazards = hazards(Position::<BlackPowder>::new(&scenario).with(&scenario), Side::First);
        [hazards[0], hazards[1]]
    }

    #[test]
    fn a_line_threatens_the_nearest_unit_in_its_front_with_its_volley() {
        let [near, far] = hazards_from(Kind::Infantry, Direction::S);
        // Three dice hit on 3 or more at close range, and half of the hits are saved.
        assert!((near.fire - 3.0 * 4.0 / 6.0 / 2.0).abs() < 1e-6, "{}", near.fire);
        assert_eq!(far.fire, 0.0);
        assert!(near.fire_after_move > far.fire_after_move);
    }

    #[test]
    fn a_line_that_faces_away_must_move_before_it_fires() {
        let [near, _] = hazards_from(Kind::Infantry, Direction::N);
        assert_eq!(near.fire, 0.0);
        assert!(near.fire_after_move > 0.0);
    }

    #[test]
    fn horse_threaten_most_what_one_move_would_reach() {
        let [near, far] = hazards_from(Kind::HeavyCavalry, Direction::S);
        assert_eq!((near.fire, near.horse), (0.0, 1.0));
        assert!(far.horse < 1.0);
    }
}
