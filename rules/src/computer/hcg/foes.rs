//! The enemies that matter to one unit, with all about them that does not depend on where it goes.

use super::worth::Health;
use crate::base::{Mark, UnitIx};
use crate::computer::plan::PlanRef;
use crate::computer::tactics::{GREAT_ARMY, MOST_OF_GREAT_ARMY};
use crate::hcg::{Fighter, HcgPosition};
use crate::scenario::{Formation, Trait};
use hexmap::{Arm, Direction, Hex, MAX_SIZE};
use smallvec::SmallVec;

/// Only so many are weighed, the nearest.
const MOST: usize = 8;
/// In hexes.
const CLOSE_BY: i32 = 5;
/// The share of an objective's prize that hangs on driving off the enemy who stands there.
const BOUNTY: f32 = 1.1;

pub(super) struct Foe {
    pub unit: UnitIx,
    pub at: Hex,
    pub facing: Direction,
    pub formation: Formation,
    pub health: Health,
    is_horse: bool,
    pub is_routed: bool,
    pub is_engaged: bool,
    pub is_supported: bool,
    /// 0 if it cannot fire.
    pub range: i32,
    pub shots: i32,
    pub has_reaction: bool,
    /// The hexes that it can move, and from which it can charge.
    pub moves: i32,
    pub charge_reach: i32,
    /// To the nearest of our other units, which may draw its attention.
    pub nearest_other: i32,
    /// How many of our other units are near it, and how many of those have still to act.
    pub opponents: f32,
    pub waiting: f32,
}

pub(super) type Foes = SmallVec<[Foe; MOST]>;
/// Where each of our units near it stands, and whether it has acted.
pub(super) type Friends = SmallVec<[(Hex, bool); 24]>;

impl Foe {
    /// Whether it is horse that could charge the hex, if it came so many hexes nearer.
    pub fn could_ride_at(&self, hex: Hex, nearer: i32) -> bool {
        self.is_horse && !self.is_routed && self.at.distance(hex) - nearer <= self.charge_reach
    }

    pub fn fighter(&self) -> Fighter {
        Fighter { unit: self.unit, at: self.at, formation: self.formation }
    }
}

pub(super) fn range_of(position: HcgPosition<'_>, unit: UnitIx) -> i32 {
    if position.scenario[unit].weapon.fires() { position.scenario[unit].bands.range() } else { 0 }
}

/// The range of its rockets too.
pub(super) fn reach_of(position: HcgPosition<'_>, unit: UnitIx) -> i32 {
    if position.scenario[unit].has(Trait::Rockets) {
        position.scenario[unit].bands.range()
    } else {
        range_of(position, unit)
    }
}

/// Those that could touch the unit, or be touched by it, if it went `stride` hexes. Nearest first. If there
/// are any, its friends too.
pub(super) fn around(
    position: HcgPosition<'_>,
    plan: PlanRef<'_>,
    (unit, from): (UnitIx, Hex),
    stride: i32,
) -> (Foes, Friends) {
    let side = position.side(unit);
    let own_reach = reach_of(position, unit).max(2);
    let mut near = SmallVec::<[(i32, UnitIx, Hex); 24]>::new();
    let is_great = position.scenario.units_of(side.enemy()).len() > GREAT_ARMY;
    let (horizon, most) =
        if is_great { (CLOSE_BY.max(own_reach + stride), MOST_OF_GREAT_ARMY) } else { (2 * MAX_SIZE as i32, MOST) };
    for &(enemy, at) in &position.units_within(from, horizon, side.enemy()) {
        let distance = at.distance(from);
        let range = range_of(position, enemy);
        let reach = if position.is_routed(enemy) { 0 } else { range.max(position.move_allowance(enemy) + 1) };
        if distance <= reach.max(own_reach) + stride {
            // Guns matter from further off.
            near.push((2 * distance - range / 2, enemy, at));
        }
    }
    near.sort_unstable_by_key(|&(rank, enemy, _)| (rank, enemy));
    let is_steady = |&&(friend, _): &&(UnitIx, Hex)| friend != unit && !position.is_routed(friend);
    let has_acted = |friend: UnitIx| {
        let state = position.hcg_state(friend);
        state.moved || state.shots() > 0
    };
    let friends: Friends = match near.is_empty() {
        true => SmallVec::new(),
        false => {
            let close_by = position.units_within(from, CLOSE_BY, side);
            close_by.iter().filter(is_steady).map(|&(friend, at)| (at, has_acted(friend))).collect()
        }
    };
    let foe = |&(_, enemy, at): &(i32, UnitIx, Hex)| {
        let unit_state = position.unit_state(enemy);
        let is_routed = position.is_routed(enemy);
        let is_fixed = is_routed || unit_state.formation == Formation::Square || position.has(enemy, Mark::InMelee);
        let moves = if is_fixed { 0 } else { position.move_allowance(enemy) };
        let (mut nearest_other, mut opponents, mut waiting) = (i32::MAX, 0.0, 0.0);
        for &(friend, has_acted) in &friends {
            let distance = friend.distance(at);
            nearest_other = nearest_other.min(distance);
            if distance <= 3 {
                opponents += 1.0;
                waiting += f32::from(!has_acted);
            }
        }
        Foe {
            unit: enemy,
            at,
            facing: unit_state.facing,
            formation: unit_state.formation,
            health: Health::of(position, plan, enemy, if is_routed { 0.0 } else { BOUNTY * plan.prize(at) }),
            is_horse: position.scenario[enemy].arm == Arm::Cavalry,
            is_routed,
            is_engaged: position.has(enemy, Mark::InMelee),
            is_supported: position.is_supported(enemy, at, unit_state.facing),
            range: if is_routed { 0 } else { range_of(position, enemy) },
            shots: position.shots_allowed(enemy),
            has_reaction: position.has_reaction_shot(enemy, unit, false) && position.check_is_loaded(enemy).is_ok(),
            moves,
            charge_reach: if !is_fixed && position.check_can_charge(enemy).is_ok() { moves + 1 } else { 0 },
            nearest_other,
            opponents,
            waiting,
        }
    };
    (near.iter().take(most).map(foe).collect(), friends)
}
