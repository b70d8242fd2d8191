//! What it would mean for a unit to stand in a hex: its shot, the fire that it draws, and what may come next turn.

use super::foes::{Foe, reach_of};
use super::scout::Scout;
use crate::base::{Cnc, UnitIx};
use crate::hcg::{FormedUnit, Shot};
use crate::scenario::{Formation, RocketKind, Trait};
use hexmap::{Arm, Direction, Hex, Sight};

/// How much next turn's shot counts, and how much more if it also has its reaction shot.
const NEXT_SHOT: f32 = 0.17;
const READY: f32 = 0.7;
/// How much the harm that enemies may do it next turn counts: by fire and by a charge.
const FEAR_OF_FIRE: f32 = 0.47;
const FEAR_OF_CHARGE: f32 = 0.31;
/// The share of an enemy's attention that it gets when another of ours is nearer to him.
const SCREENED: f32 = 0.22;
/// What it is worth to have a near enemy in front, beyond all that is counted.
const VIGILANCE: f32 = 0.046;
/// What it is worth to have a mark for rockets.
const ROCKET_MARK: f32 = 0.08;
/// Where initiative is rolled, the side that acts first in a turn may be answered twice running, and the other may
/// act again unanswered. These say how much more or less danger, and the next turn's chances, count then.
const DANGER_IF_FIRST: f32 = 3.3;
const DANGER_IF_SECOND: f32 = 0.44;
const HOPE_IF_FIRST: f32 = 2.3;
const HOPE_IF_SECOND: f32 = 0.53;
/// How much more a shot is worth for each friend that can still fire at the same target, and for each that is near it.
const FOLLOWED_UP: f32 = 0.15;
const SHARED_TARGET: f32 = 0.014;
/// How much each other unit near an enemy takes of his attention, and how much more a worn unit draws it.
const DISTRACTION: f32 = 0.18;
const WORN_DRAWS: f32 = 0.46;
/// How much less a worn enemy is feared for each friend that can still attack him.
const DOOMED: f32 = 0.42;
/// What it is worth to have an enemy within its own next charge: for horse, and for foot.
const HORSE_THREAT: f32 = 0.11;
const FOOT_THREAT: f32 = 0.035;
/// How much a second charger counts beside the worst.
const SECOND_CHARGER: f32 = 1.2;
/// How much more guns fear any danger.
const GUN_FEAR: f32 = 1.6;
/// The share of his fire that is feared of an enemy in a melee.
const ENGAGED: f32 = 0.19;
/// How much more the fire of guns is feared.
const FEAR_OF_GUNS: f32 = 1.3;
/// How much the harm of its own shot counts.
const SHOT: f32 = 1.3;

/// By facing, where that matters.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// Its best shot from there.
    pub shots: [(f32, Option<UnitIx>); 6],
    /// The harm that it can expect in the enemy's next activation.
    pub dangers: [f32; 6],
    pub next_shots: [f32; 6],
    vigilance: [f32; 6],
    /// The IH that each foe's reaction shot would do to it there.
    pub drawn: [f32; 8],
    /// The IH of each foe's fire in his next activation: as he stands, and at most.
    pub fire: [[f32; 2]; 8],
    /// Progress, and the objective.
    pub ground: f32,
}

impl Prospect {
    /// All but its shot in this activation.
    pub fn worth(&self, facing: Direction, keeps_reaction: bool) -> f32 {
        let facing = facing as usize;
        let next_shot = self.next_shots[facing] * if keeps_reaction { NEXT_SHOT + READY } else { NEXT_SHOT };
        self.ground + next_shot + self.vigilance[facing] - self.dangers[facing]
    }
}

impl Scout<'_> {
    pub fn prospect(&self, at: Hex, formation: Formation) -> Prospect {
        let position = self.position;
        let own = (self.unit, formation);
        let mut prospect = Prospect { ground: self.ground(at, formation), ..Prospect::default() };
        let is_all_round = formation == Formation::Square || position.is_sheltered_all_round(self.unit, at);
        let range = reach_of(position, self.unit);
        let draws = 1.0 + WORN_DRAWS * self.health.worn;

        let stride = position.move_in(self.unit, formation);
        let mut fire = 0.0;
        let mut charges = [0.0_f32; 6];
        for (index, foe) in self.foes.iter().enumerate() {
            let distance = at.distance(foe.at);
            if distance > range.max(foe.range).max(foe.charge_reach).max(stride + 1) {
                continue;
            }
            let fronts = if is_all_round { [true; 6] } else { at.wedges_holding(foe.at) };
            let sight = (distance <= range.max(foe.range)).then(|| position.sight(at, foe.at, &[self.unit])).flatten();
            let shot = sight.filter(|_| distance <= range).map_or(0.0, |sight| self.shot(own, foe, distance, sight));
            let now = if foe.is_engaged { 0.0 } else { shot };
            let later = if foe.is_routed { 0.0 } else { shot };
            let later = later.max(self.rocket_mark(distance <= range, sight.is_some()));
            let attention = if distance > foe.nearest_other { SCREENED } else { 1.0 };
            let attention =
                attention * draws / (1.0 + DISTRACTION * foe.opponents + DOOMED * foe.waiting * foe.health.worn);
            let later = later + self.threat(foe, distance, formation);
            if distance <= foe.range {
                let (standing, at_most) = self.fire_from(foe, (at, formation), distance, sight.is_some());
                let standing = if position.would_front(foe.unit, foe.at, foe.facing, at) { standing } else { 0.0 };
                prospect.drawn[index] = if foe.has_reaction { standing } else { 0.0 };
                prospect.fire[index] = [standing, at_most];
                let weight = if position.scenario[foe.unit].arm == Arm::Artillery { FEAR_OF_GUNS } else { 1.0 };
                fire += weight * at_most * attention * if foe.is_engaged { ENGAGED } else { 1.0 };
            }
            let [frontal, flanking] = self.charge_from(foe, (at, formation), distance, is_all_round);
            let watch = if foe.is_routed { 0.0 } else { VIGILANCE / distance as f32 };
            for (facing, fronts) in fronts.into_iter().enumerate() {
                let charge = attention * if fronts { frontal } else { flanking };
                charges[facing] = charges[facing].max(charge) + SECOND_CHARGER * charges[facing].min(charge);
                if fronts {
                    if now > prospect.shots[facing].0 {
                        prospect.shots[facing] = (now, Some(foe.unit));
                    }
                    prospect.next_shots[facing] = prospect.next_shots[facing].max(later);
                    prospect.vigilance[facing] += watch;
                }
            }
        }
        if self.is_last {
            return Prospect {
                shots: prospect.shots,
                drawn: prospect.drawn,
                ground: prospect.ground,
                ..Prospect::default()
            };
        }
        // Having no flank is counted in the charges, and is no reason to prefer a square.
        prospect.vigilance = prospect.vigilance.map(|watch| if is_all_round { 0.7 * watch } else { watch });
        let (danger, hope) = match self.is_first {
            Some(true) => (DANGER_IF_FIRST, HOPE_IF_FIRST),
            Some(false) => (DANGER_IF_SECOND, HOPE_IF_SECOND),
            None => (1.0, 1.0),
        };
        let danger = if position.scenario[self.unit].arm == Arm::Artillery { GUN_FEAR * danger } else { danger };
        prospect.next_shots = prospect.next_shots.map(|worth| worth * hope);
        let fire = FEAR_OF_FIRE * self.health.likely_harm(fire);
        prospect.dangers = charges.map(|charge| {
            (fire + FEAR_OF_CHARGE * charge).min(self.health.ruin) * danger * self.plan.caution(self.unit)
        });
        prospect
    }

    pub fn worth_of_shot(&self, foe: &Foe, shot: &Shot) -> f32 {
        let harm = SHOT * foe.health.harm_from(self.position, shot);
        let finishes = shot.ih(Cnc::Star, self.position.scenario) as f32 >= foe.health.left;

        if finishes { harm } else { harm * (1.0 + FOLLOWED_UP * foe.waiting + SHARED_TARGET * foe.opponents) }
    }

    /// What it is worth to be able to charge the foe in the next turn.
    fn threat(&self, foe: &Foe, distance: i32, formation: Formation) -> f32 {
        let arm = self.position.scenario[self.unit].arm;
        let can_charge = arm != Arm::Artillery && matches!(formation, Formation::Line | Formation::Column);
        if !can_charge
            || foe.is_routed
            || foe.formation == Formation::Square
            || distance > self.position.move_in(self.unit, formation) + 1
        {
            return 0.0;
        }
        foe.health.ruin * (0.5 + foe.health.worn) * if arm == Arm::Cavalry { HORSE_THREAT } else { FOOT_THREAT }
    }

    fn rocket_mark(&self, is_in_range: bool, is_seen: bool) -> f32 {
        let scenario = self.position.scenario;
        let can_aim = is_in_range && (is_seen || scenario.options().rockets == RocketKind::Walking);
        if can_aim && scenario[self.unit].has(Trait::Rockets) { ROCKET_MARK } else { 0.0 }
    }

    fn shot(&self, own: FormedUnit, foe: &Foe, range: i32, sight: Sight) -> f32 {
        if !self.position.scenario[self.unit].weapon.fires() {
            return 0.0;
        }
        let cover = self.position.cover_from_fire(foe.at, sight);
        let shot = self.position.shot_at_range(own, (foe.unit, foe.formation), range, cover);
        shot.map_or(0.0, |shot| self.worth_of_shot(foe, &Shot { at_supported: foe.is_supported, ..shot }))
    }
}
