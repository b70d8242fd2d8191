//! What `strong` knows that `quick` does not: how much each [`Lesson`] adds to `quick`'s opinion of an order.
//!
//! Each rule set has a table of weights, which were fitted by play as `docs/performance.md` describes.

use super::lesson::Lesson;
use super::plan::PlanRef;
use super::tactics::Tactics;
use crate::base::{Mark, UnitIx};
use crate::engine::PositionRef;
use crate::scenario::Formation;
use hexmap::{Arm, Direction, Hex};
use smallvec::SmallVec;

/// It brings what `quick` counts in battalions to the scale of the other lessons.
pub(crate) const FIFTHS: f32 = 5.0;
/// In hexes: the farthest that a friend is company, and that the nearest enemy matters.
const COMPANY: i32 = 3;
const WIDEST_GAP: i32 = 7;
/// In hexes: how near the enemy is to a unit that is in action.
const IN_ACTION: i32 = 8;
/// The lessons teach patience, which would lose an attack that is short of time. So they fade once a turn's march is
/// worth this much to a unit, and are gone at twice as much.
const HURRIED: f32 = 0.15;

/// The lessons as they apply to one unit now.
pub(crate) struct Doctrine<'a> {
    plan: PlanRef<'a>,
    unit: UnitIx,
    pace: f32,
    weights: [f32; Lesson::COUNT],
}

/// How the unit might stand.
#[derive(Clone, Copy)]
pub(crate) struct Stand {
    pub at: Hex,
    pub facing: Direction,
    pub formation: Formation,
}

/// What an enemy could do to the unit there. Fire is counted in volleys of a battalion.
pub(crate) struct Threat {
    pub unit: UnitIx,
    pub at: Hex,
    pub worn: f32,
    /// As he stands, and at most once he has moved.
    pub fire: f32,
    pub later_fire: f32,
    /// In hexes; 0 if he cannot move.
    pub moves: i32,
    pub can_charge: bool,
    /// None of the unit's friends is nearer to him.
    pub is_nearest: bool,
}

impl<'a> Doctrine<'a> {
    /// None for `quick`. It is for fighting, so nor is there one for a unit that is far from the enemy, for a side that
    /// must end a standstill, or for a unit that the scenario's terms or its designer have told what to do.
    pub fn of<R: Tactics>(position: PositionRef<'_, R>, plan: PlanRef<'a>, unit: UnitIx) -> Option<Self> {
        if !plan.plan.has_doctrine || plan.aim(unit).is_tied || plan.plan.standstill.turns > 1 {
            return None;
        }
        position.units_within(position.at(unit)?, IN_ACTION, position.side(unit).enemy()).first()?;
        let arm = position.scenario[unit].arm;
        let lateness = plan.turns_left().recip();
        let circumstances = [
            1.0,
            f32::from(arm == Arm::Cavalry),
            f32::from(arm == Arm::Artillery),
            1.0 - R::freshness(position, unit),
            lateness,
            lateness * plan.plan.lead.signum() as f32,
            f32::from(R::acts_first(position, position.side(unit))),
        ];
        let leisure = (2.0 - plan.aim(unit).pull / HURRIED).clamp(0.0, 1.0);
        let mut weights = [0.0; Lesson::COUNT];
        for &(lesson, row) in R::DOCTRINE {
            let parts = row.into_iter().zip(circumstances).map(|(weight, share)| f32::from(weight) * share);
            weights[lesson as usize] = leisure * parts.sum::<f32>() / 1000.0;
        }
        Some(Self { plan, unit, pace: R::pace(position, unit).max(1.0), weights })
    }

    pub fn weigh<const N: usize>(&self, lessons: [(Lesson, f32); N]) -> f32 {
        lessons.into_iter().map(|(lesson, amount)| self.weights[lesson as usize] * amount).sum()
    }

    /// What it adds to stand so, among these enemies.
    pub fn stand(&self, stand: Stand, threats: impl Iterator<Item = Threat>) -> f32 {
        let threats: SmallVec<[Threat; 8]> = threats.collect();
        self.ground(stand) + self.friends(stand.at) + self.enemies(stand, &threats)
    }

    fn ground(&self, Stand { at, formation, .. }: Stand) -> f32 {
        let Self { plan, unit, .. } = *self;
        let table = plan.table;
        let mut nearness = [0.0; 2];
        for &(index, goal) in &plan.plan.contested {
            let is_held = table.objectives[index] == Some(table.side(unit));
            nearness[usize::from(is_held)] += 1.0 / (1.0 + at.distance(goal.at) as f32 / self.pace);
        }
        self.weigh([
            (Lesson::March, plan.to_go(unit, at, 0.0) / self.pace),
            (Lesson::OnObjective, f32::from(plan.distances.objective_at(at).is_some())),
            (Lesson::NearPrize, nearness[0]),
            (Lesson::NearHolding, nearness[1]),
            (Lesson::Cover, table.terrain_cover(at) as f32),
            (Lesson::Height, table.board().cell(at).height.into()),
            (Lesson::NoFlank, f32::from(table.is_sheltered_all_round(unit, at))),
            (Lesson::Column, f32::from(formation == Formation::Column)),
            (Lesson::Skirmish, f32::from(formation == Formation::Skirmish)),
            (Lesson::Square, f32::from(formation == Formation::Square)),
            (Lesson::Limbered, f32::from(formation == Formation::Limbered)),
        ])
    }

    fn friends(&self, at: Hex) -> f32 {
        let table = self.plan.table;
        let (mut shoulders, mut company, mut masked) = (0.0_f32, 0.0_f32, 0.0);
        for &(friend, hex) in &table.units_within(at, COMPANY, table.side(self.unit)) {
            if friend != self.unit {
                company += 1.0;
                if let Some(way) = hex.direction_to(at) {
                    shoulders += 1.0;
                    masked +=
                        f32::from(table.unit_state(friend).facing == way && table.scenario[friend].weapon.fires());
                }
            }
        }
        self.weigh([
            (Lesson::Shoulders, shoulders.min(3.0)),
            (Lesson::Company, company.min(5.0) / 2.0),
            (Lesson::Masking, masked),
        ])
    }

    fn enemies(&self, Stand { at, facing, formation }: Stand, threats: &[Threat]) -> f32 {
        let table = self.plan.table;
        let has_flanks = formation != Formation::Square && !table.is_sheltered_all_round(self.unit, at);
        let flanks = [2, 4].map(|sixths| at.neighbour(facing.turned(sixths)));
        let each = |threat: &Threat| {
            let Threat { fire, later_fire, moves, .. } = *threat;
            let distance = threat.at.distance(at);
            let arm = table.scenario[threat.unit].arm;
            let is_behind = has_flanks && !at.has_in_wedge(facing, threat.at);
            let gets_round = is_behind || has_flanks && flanks.iter().any(|flank| flank.distance(threat.at) <= moves);
            let charges_in = |count: i32| threat.can_charge && distance <= count * moves + 1;
            let is_horse = arm == Arm::Cavalry;
            let prey = f32::from(distance as f32 <= self.pace + 1.5);
            self.weigh([
                (Lesson::Contact, f32::from(distance == 1)),
                (Lesson::Fire, fire),
                (Lesson::FireAsNearest, fire * f32::from(threat.is_nearest)),
                (Lesson::GunFire, fire * f32::from(arm == Arm::Artillery)),
                (Lesson::LaterFire, later_fire),
                (Lesson::LaterFireAsNearest, later_fire * f32::from(threat.is_nearest)),
                (Lesson::FlankFire, later_fire * f32::from(gets_round)),
                (Lesson::HorseNear, f32::from(is_horse && charges_in(1))),
                (Lesson::HorseFar, f32::from(is_horse && charges_in(2))),
                (Lesson::HorseOnFlank, f32::from(is_horse && is_behind && charges_in(2))),
                (Lesson::FootNear, f32::from(!is_horse && charges_in(1))),
                (Lesson::Prey, prey),
                (Lesson::WornPrey, prey * threat.worn),
                (Lesson::OpenPrey, prey * f32::from(!table.fronts(threat.unit, at))),
            ])
        };
        let gap = threats.iter().map(|threat| threat.at.distance(at)).fold(WIDEST_GAP, i32::min);
        let fire = threats.iter().map(|threat| threat.fire.max(threat.later_fire)).sum::<f32>().min(4.0);
        threats.iter().map(each).sum::<f32>()
            + self.weigh([
                (Lesson::Gap, gap as f32 / 2.0),
                (Lesson::Crossfire, fire * fire / 4.0),
                (Lesson::FireAtStake, fire * self.plan.stake(self.unit)),
            ])
    }

    /// What it adds to a shot of this `worth`, at a target that so many `others` of its side are near.
    pub fn shot<R: Tactics>(&self, position: PositionRef<'_, R>, target: UnitIx, worth: f32, others: f32) -> f32 {
        let worth = FIFTHS * worth;
        let [worn, stake, horse, guns, disordered, objective] = self.about(position, target).map(|share| worth * share);
        self.weigh([
            (Lesson::Shot, worth),
            (Lesson::ShotAtWorn, worn),
            (Lesson::ShotAtStake, stake),
            (Lesson::ShotAtHorse, horse),
            (Lesson::ShotAtGuns, guns),
            (Lesson::ShotAtDisordered, disordered),
            (Lesson::ShotAtObjective, objective),
            (Lesson::ShotWithOthers, worth * others.min(4.0) / 2.0),
        ])
    }

    /// What it adds to a charge from a hex, of which `quick` expects to gain `fight`.
    pub fn charge<R: Tactics>(&self, position: PositionRef<'_, R>, from: Hex, target: UnitIx, fight: f32) -> f32 {
        let [worn, stake, horse, guns, disordered, objective] = self.about(position, target);
        self.weigh([
            (Lesson::Charge, 1.0),
            (Lesson::Fight, FIFTHS * fight),
            (Lesson::ChargeAtWorn, worn),
            (Lesson::ChargeAtStake, stake),
            (Lesson::ChargeAtHorse, horse),
            (Lesson::ChargeAtGuns, guns),
            (Lesson::ChargeAtDisordered, disordered),
            (Lesson::ChargeAtObjective, objective),
            (Lesson::ChargeAtSkirmishers, f32::from(position.unit_state(target).formation == Formation::Skirmish)),
            (Lesson::ChargeAtCover, position.at(target).map_or(0, |at| position.terrain_cover(at)) as f32),
            (Lesson::ChargeAtFlank, f32::from(!position.fronts(target, from))),
            (Lesson::ChargeWithOthers, f32::from(position.has(target, Mark::InMelee))),
        ])
    }

    /// How worn a target is and what hangs on it; and whether it is horse, guns, disordered and on an objective.
    fn about<R: Tactics>(&self, position: PositionRef<'_, R>, target: UnitIx) -> [f32; 6] {
        let arm = position.scenario[target].arm;
        [
            1.0 - R::freshness(position, target),
            self.plan.stake(target),
            f32::from(arm == Arm::Cavalry),
            f32::from(arm == Arm::Artillery),
            f32::from(position.has(target, Mark::Disordered)),
            f32::from(position.at(target).and_then(|at| self.plan.distances.objective_at(at)).is_some()),
        ]
    }
}
