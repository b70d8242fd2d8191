//! The best charge for a unit, for each number of moves.

use super::assault;
use super::course::Course;
use super::manoeuvre::{Planner, Ways};
use crate::base::UnitIx;
use crate::black_powder::MOST_MOVES;
use crate::computer::doctrine::Stand;
use crate::computer::reason::Reason;
use crate::order::{Path, Task};
use hexmap::{Arm, Hex};
use smallvec::SmallVec;

/// The nearest enemies on whom a charge is weighed.
const MOST_TARGETS: usize = 5;
/// How much of the worth of the hex that it charges from counts beside the fight.
const CHARGE_GROUND: f32 = 0.88;
/// How much the likely gain of a charge counts, and by how much a beginner overrates any charge.
const ZEAL: f32 = 0.8;
const RASHNESS: f32 = 0.6;
/// What any charge of horse gains, and how much the plan's call for a storm counts to foot.
const DASH: f32 = 0.1;
const STORMING: f32 = 0.3;
/// What any charge costs, since it ties the unit down and masks the fire of its friends.
const COMMITMENT: f32 = 0.03;
/// What a garrison gives up by charging out.
const WALLS_LEFT: f32 = 0.45;

impl Planner<'_> {
    pub fn offer_charges(&mut self, ways: &Ways<'_>) {
        let position = self.position;
        let unit = self.unit;
        let before = u8::from(ways.first.is_some());
        let is_needed_here = self.plan.prize(self.from) > 0.0 && position.is_garrison(unit);
        if is_needed_here || position.check_can_charge(unit, ways.formation).is_err() {
            return;
        }
        let reach = i32::from(ways.moves) * ways.travel.pace + 2;
        let targets = self.prospect.enemies().filter(|&(_, at)| at.distance(self.from) <= reach);
        let mut targets: SmallVec<[_; 16]> =
            targets.filter(|&(target, _)| position.check_may_be_charged(unit, target).is_ok()).collect();
        targets.sort_by_key(|&(_, at)| at.distance(self.from));
        targets.truncate(MOST_TARGETS);
        let here = self.prospect.ground(self.from, ways.formation).0;
        let mut best: [Option<Course>; MOST_MOVES as usize] = Default::default();
        let mut chased: SmallVec<[UnitIx; 4]> = SmallVec::new();
        for end in [self.from].into_iter().chain(ways.routes.ends()).filter(|&end| !self.intents.takes(end)) {
            let is_met = |&&(target, at): &&(UnitIx, Hex)| {
                end.distance(at) <= 2 && ways.travel.check_contact(end, target).is_ok()
            };
            for &(target, at) in targets.iter().filter(is_met) {
                // Skirmishers will give way wherever the charge comes from, and their way home is slow to find.
                if position.is_skirmishing(target) && chased.contains(&target) {
                    continue;
                }

                let path: Path = ways.routes.path_to(end).unwrap_or_default();
                let Some(moves) = position
                    .charge_moves(&ways.travel, unit, target, &path, before)
                    .ok()
                    .filter(|&moves| moves <= self.most)
                else {
                    continue;
                };
                chased.extend(position.is_skirmishing(target).then_some(target));
                let ground = self.prospect.ground(end, ways.formation).0;
                let progress = CHARGE_GROUND * (ground - here);
                let forgone =
                    COMMITMENT + self.present - here + if position.is_garrison(unit) { WALLS_LEFT } else { 0.0 };
                let fight = ZEAL * assault::gain(position, self.plan, (unit, end), target, self.intents);
                let rashness = if self.plan.is_beginner() { RASHNESS } else { 0.0 };
                let lessons = self.prospect.doctrine.as_ref().map_or(0.0, |doctrine| {
                    let stand = Stand { at: end, facing: end.direction_toward(at), formation: ways.formation };
                    doctrine.charge(position, end, target, fight)
                        + self.prospect.lessons_of_stand(position, stand, ground, Some(target))
                        + self.prospect.lessons_of_moves(moves)
                });
                let dash = if position.arm(unit) == Arm::Cavalry { DASH } else { STORMING * self.plan.storm(unit, at) };
                let gain = fight + dash + rashness + lessons + progress - forgone;
                let slot = &mut best[usize::from(moves) - 1];
                if slot.as_ref().is_none_or(|known| gain > known.gain) {
                    let reason = match () {
                        () if position.is_engaged(target) => Reason::Helps(target),
                        () if position.fronts(target, end) => Reason::Charges(target),
                        () => Reason::ChargesFlank(target),
                    };
                    let task = Task { first: ways.first, path, charge: Some(target), ..Task::new(unit) };
                    *slot = Some(Course { task, moves, gain, progress, reason });
                }
            }
        }
        self.courses.extend(best.into_iter().flatten());
    }
}
