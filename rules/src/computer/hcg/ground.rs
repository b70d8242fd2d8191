//! What a hex is worth to a unit, blows apart: the objective, the march still to make, its drill and its neighbours.

use super::foes::range_of;
use super::scout::Scout;
use crate::scenario::Formation;
use hexmap::{Arm, Hex};

/// How much an objective counts while the enemy may still take it back.
const GREED: f32 = 0.47;
/// How much the march counts for horse, who can soon make it up.
const HORSE_PULL: f32 = 0.79;
/// How near to the goal those who only support it want to be, and what a hex nearer still counts for to infantry.
const SUPPORT_RING: f32 = 1.3;
const HORSE_RING: f32 = 3.0;
const GUN_RING: f32 = 1.4;
const WITHIN_RING: f32 = 0.11;
/// The same for a troop with rockets and no guns.
const ROCKET_RING: f32 = 6.0;
/// The distance from the enemy at which a column should have deployed, and the turns that deploying is held to cost.
const DEPLOY_AT: f32 = 3.0;
const DEPLOYING: f32 = 0.7;
/// What it costs to be in column within so many hexes of enemy fire, and what light troops gain by skirmishing.
const COLUMN_UNDER_FIRE: f32 = 0.07;
const MUSKETRY: i32 = 3;
const SKIRMISHING: f32 = 0.02;
/// What a square gains for each of the first two regiments that could otherwise ride it down (H11).
const SQUARE: f32 = 0.1;
/// What a friend beside it is worth with the enemy near, and what it costs to stand before a friend's muzzles.
const SHOULDER: f32 = 0.0084;
const MASKING: f32 = 0.027;
/// What each friend within two hexes is worth then, and each level of height.
const COHESION: f32 = 0.015;
const HEIGHT: f32 = 0.0027;
/// More friends than this would make a crowd, and add nothing.
const MOST_COMPANY: i32 = 5;
/// What it costs guns to stand before all their friends, for each of the first hexes, and to give up a level of height.
const GUNS_IN_FRONT: f32 = 0.1;
const GUNS_COME_DOWN: f32 = 0.1;
/// What each point of cover is worth, beyond all that is counted.
const SHELTER: f32 = 0.026;

impl Scout<'_> {
    /// The worth of the objective that it stands on, less that of the turns of marching still before it.
    pub fn ground(&self, at: Hex, formation: Formation) -> f32 {
        let position = self.position;
        let aim = self.plan.aim(self.unit);
        let arm = self.position.scenario[self.unit].arm;
        if self.is_last {
            return self.plan.stay(self.unit, at);
        }
        let ring = match arm {
            _ if aim.leads => 0.0,
            Arm::Artillery if !position.scenario[self.unit].weapon.fires() => ROCKET_RING,
            Arm::Artillery => GUN_RING,
            Arm::Cavalry => HORSE_RING,
            Arm::Infantry => SUPPORT_RING,
        };
        let distance = self.plan.distance(self.unit, at);
        let to_go = self.plan.to_go(self.unit, at, ring);
        let pace = |formation: Formation| position.move_in(self.unit, formation).max(1) as f32;
        let in_line = to_go / pace(Formation::Line);
        let mut drill = 0.0;
        let turns = match formation {
            Formation::Column => {
                let to_enemy = self.foes.iter().filter(|foe| !foe.is_routed).map(|foe| foe.at.distance(at)).min();
                let free = to_enemy.map_or(to_go, |hexes| (hexes as f32 - DEPLOY_AT).clamp(0.0, to_go));
                let is_under_fire = self.foes.iter().any(|foe| foe.range > 0 && foe.at.distance(at) <= MUSKETRY);
                if is_under_fire {
                    // It must deploy even when it is too hard driven to heed the fire.
                    drill -= COLUMN_UNDER_FIRE + aim.daring;
                }
                in_line - free / pace(Formation::Line) + free / pace(formation) + DEPLOYING
            }
            Formation::Skirmish => {
                drill += SKIRMISHING;
                to_go / pace(formation)
            }
            Formation::Square => {
                if position.scenario.options().horse_and_foot && position.terrain_cover(at) == 0 {
                    drill += SQUARE * self.foes.iter().filter(|foe| foe.could_ride_at(at, 0)).count().min(2) as f32;
                }
                in_line + DEPLOYING
            }
            _ => to_go / pace(formation),
        };
        if arm == Arm::Artillery && !aim.leads && !self.plan.is_beginner() {
            drill -= self.out_of_place_for_guns(at);
        }
        let closing = if arm == Arm::Infantry { WITHIN_RING * distance.min(ring) } else { 0.0 };
        let shelter = if self.foes.is_empty() || self.plan.is_beginner() { 0.0 } else { self.surroundings(at) };
        let pull = aim.pull * if arm == Arm::Cavalry { HORSE_PULL } else { 1.0 };
        GREED * self.plan.stay(self.unit, at) + shelter + drill - pull * (turns + closing)
    }

    fn out_of_place_for_guns(&self, at: Hex) -> f32 {
        let foes = self.foes.iter().filter(|foe| !foe.is_routed);
        let Some(foe) = foes.min_by_key(|foe| foe.at.distance(at)) else { return 0.0 };
        let lead = (foe.nearest_other - foe.at.distance(at)).clamp(0, 3);
        let board = self.position.board();
        let descent = board.height(self.from).saturating_sub(board.height(at));
        let has_mark = foe.at.distance(self.from) <= range_of(self.position, self.unit);
        GUNS_IN_FRONT * lead as f32 + GUNS_COME_DOWN * f32::from(descent) * f32::from(has_mark)
    }

    /// What its neighbours and the ground add, with the enemy near. A beginner has no eye for them.
    fn surroundings(&self, at: Hex) -> f32 {
        let position = self.position;
        let mut worth =
            SHELTER * position.terrain_cover(at) as f32 + HEIGHT * f32::from(position.board().cell(at).height);
        let company = self.friends.iter().map(|(hex, _)| i32::from(hex.distance(at) <= 2)).sum::<i32>();
        let mut shoulders = 0;
        for &(hex, _) in self.friends.iter().filter(|(hex, _)| hex.distance(at) == 1) {
            if let Some((way, friend)) = hex.direction_to(at).zip(position.unit_at(hex)) {
                shoulders += 1;
                if position.unit_state(friend).facing == way && position.scenario[friend].weapon.fires() {
                    worth -= MASKING;
                }
            }
        }
        worth + COHESION * company.min(MOST_COMPANY) as f32 + SHOULDER * shoulders.min(2) as f32
    }
}
