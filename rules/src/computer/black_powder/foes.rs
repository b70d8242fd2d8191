//! The enemies that matter to one unit, as dangers and as targets.

use super::worth::{fresh, harm};
use crate::base::{Mark, UnitIx};
use crate::black_powder::PowderPosition;
use crate::computer::plan::PlanRef;
use crate::computer::tactics::{GREAT_ARMY, MOST_OF_GREAT_ARMY};
use crate::scenario::{Formation, Special};
use hexmap::{Arm, Hex};
use smallvec::SmallVec;

/// Only so many are weighed, so that a great battle costs no more for each unit than a small one.
const MOST: usize = 8;
const MOST_FRIENDS: usize = 12;
/// The moves that an enemy is expected to have for a charge.
pub(super) const FEARED_MOVES: i32 = 2;
/// The share of its worth that a unit loses, for each die that a charger has over it and one more.
const CHARGE_FEAR: f32 = 0.014;
/// How much the casualties that a charger would cause count beside that.
const BLOW_FEAR: f32 = 0.074;
/// What is left of both for infantry that form square.
const SQUARE_SAFETY: f32 = 0.62;
/// How much a charge counts that takes two moves, and three.
const SECOND_MOVE: f32 = 0.59;
const THIRD_MOVE: f32 = 0.092;
/// How much the fire counts for which an enemy must first make one move, or two, and that of one who is upset.
const FIRST_APPROACH: f32 = 0.48;
const SECOND_APPROACH: f32 = 0.05;
const UPSET_FIRE: f32 = 0.76;
/// How much more a die counts at close range.
const CLOSE_FIRE: f32 = 1.2;

pub(super) struct Foe {
    pub unit: UnitIx,
    pub at: Hex,
    pub range: i32,
    /// Its dice at close, medium and long range.
    dice: [f32; 3],
    pub pace: i32,
    /// It may move before it fires.
    pub is_free: bool,
    /// What its charge would cost in the open; 0 if it cannot charge.
    pub menace: f32,
    pub is_cavalry: bool,
    pub is_engaged: bool,
    /// To the nearest of our other units, which may draw its attention.
    pub nearest_other: i32,
    /// How many of them are near it.
    pub opponents: f32,
}

pub(super) type Foes = SmallVec<[Foe; MOST]>;

pub(super) fn nearest(position: PowderPosition<'_>, plan: PlanRef<'_>, (unit, from): (UnitIx, Hex)) -> Foes {
    let about = 3 * position.pace(unit, Formation::Line);
    let enemy = position.side(unit).enemy();
    let mut near = position.units_within(from, about, enemy);
    let is_great = position.scenario.units_of(enemy).len() > GREAT_ARMY;
    let most = if is_great { MOST_OF_GREAT_ARMY } else { MOST };
    // In a great battle it looks no further if it has enough to think about.
    if near.len() < most / 2 || !is_great {
        near = position.units_on_table(enemy).collect();
    }
    if near.len() > most {
        near.select_nth_unstable_by_key(most, |&(foe, at)| (at.distance(from), foe));
    }
    let mut friends = position.units_within(from, about, position.side(unit));
    friends.retain(|&mut (other, _)| other != unit);
    if friends.len() > MOST_FRIENDS {
        friends.select_nth_unstable_by_key(MOST_FRIENDS, |&(friend, at)| (at.distance(from), friend));
    }
    let friends: SmallVec<[Hex; MOST_FRIENDS]> = friends.iter().take(MOST_FRIENDS).map(|&(_, at)| at).collect();
    let blow = harm(position, plan, unit, 2.0);
    near.iter().take(most).map(|&foe| Foe::new(position, foe, (unit, blow), &friends)).collect()
}

impl Foe {
    /// `blow` is what a round of hand-to-hand would cost the prey.
    fn new(
        position: PowderPosition<'_>,
        (unit, at): (UnitIx, Hex),
        (prey, blow): (UnitIx, f32),
        friends: &[Hex],
    ) -> Self {
        let profile = position.profile(unit);
        let formation = position.formation(unit);
        let is_engaged = position.is_engaged(unit);
        let is_cavalry = position.arm(unit) == Arm::Cavalry;
        let is_guns = position.arm(unit) == Arm::Artillery;
        let aim = if position.is_upset(unit) { UPSET_FIRE } else { 1.0 };
        let mut dice = profile.shooting.map(|dice| match formation {
            Formation::Line | Formation::Skirmish => aim * dice as f32,
            _ => aim * dice.min(1) as f32,
        });
        dice[0] *= CLOSE_FIRE;
        let is_free = !is_engaged && !position.has(unit, Mark::Disordered) && !position.is_garrison(unit);
        let may_charge = is_free && position.check_can_charge(unit, Formation::Line).is_ok();
        let spent = if position.has(prey, Mark::Shaken) { 4 } else { position.powder_state(prey).casualties.into() };
        let over = match (is_cavalry, position.arm(prey)) {
            (false, Arm::Cavalry) => 0,
            (true, Arm::Infantry) => profile.hand_to_hand + 4 - position.profile(prey).hand_to_hand + spent,
            _ => profile.hand_to_hand + 1 - position.profile(prey).hand_to_hand + spent,
        };
        let safety = if is_cavalry && position.is(prey, Special::MustFormSquare) { SQUARE_SAFETY } else { 1.0 };
        let cost = CHARGE_FEAR * over.max(0) as f32 * fresh(position, prey)
            + BLOW_FEAR * blow * profile.hand_to_hand as f32 / 6.0;
        Self {
            unit,
            at,
            range: if position.has_firearms(unit) && !is_engaged { position.range(unit) } else { 0 },
            dice,
            pace: position.pace(unit, Formation::Line),
            is_free: is_free && !is_guns,
            menace: if may_charge { safety * cost } else { 0.0 },
            is_cavalry,
            is_engaged,
            nearest_other: friends.iter().map(|friend| friend.distance(at)).min().unwrap_or(i32::MAX),
            opponents: friends.iter().filter(|friend| friend.distance(at) <= 3).count() as f32,
        }
    }

    /// The dice that it can be expected to shoot at a unit so far off.
    pub fn dice_at(&self, distance: i32) -> f32 {
        let short = distance - self.range;
        if short <= 0 {
            self.dice[usize::from(distance > 1) + usize::from(2 * distance > self.range && distance > 1)]
        } else if !self.is_free || self.range == 0 || short > 2 * self.pace {
            0.0
        } else {
            self.dice[2] * if short <= self.pace { FIRST_APPROACH } else { SECOND_APPROACH }
        }
    }

    pub fn menace_at(&self, distance: i32) -> f32 {
        let gap = distance - 1;
        let likelihood = if gap <= self.pace {
            1.0
        } else if gap <= 2 * self.pace {
            SECOND_MOVE
        } else if gap <= 3 * self.pace {
            THIRD_MOVE
        } else {
            0.0
        };
        self.menace * likelihood
    }
}
