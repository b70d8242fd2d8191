//! The charges among a unit's choices.

use super::assault::{self, Party};
use super::manoeuvre::{INERTIA, Manoeuvre};
use super::prospect::Prospect;
use super::scout::Scout;
use crate::common::Routes;
use crate::computer::doctrine::Stand;
use crate::computer::tactics::Shortlist;
use crate::hcg::Fighter;
use crate::order::{Order, Path};
use hexmap::{Arm, Hex};

/// The share of a hex's danger that a charger is still in when its charge is over: horse, and foot.
const AFTER_CHARGE: f32 = 0.44;
const AFTER_FOOT_CHARGE: f32 = 0.37;
/// How much the likely gain of a charge counts, for horse and for foot.
const HORSE_ZEAL: f32 = 1.4;
const FOOT_ZEAL: f32 = 3.0;
/// What it is worth to silence an enemy by engaging him, for each hex of his range.
const HORSE_PINNING: f32 = 0.006;
const FOOT_PINNING: f32 = 0.0098;

impl Manoeuvre<'_> {
    /// Those that end in one hex.
    pub fn charges(&mut self, routes: &Routes, (at, there): (Hex, &Prospect), choices: &mut Shortlist) {
        let Scout { position, unit, from, health, .. } = self.scout;
        let is_any_near = self.scout.foes.iter().any(|foe| at.distance(foe.at) <= 2);
        if !is_any_near || position.check_can_charge(unit).is_err() {
            return;
        }
        for index in 0..self.scout.foes.len() {
            let foe = &self.scout.foes[index];
            let by_river = || at.neighbours().any(|(_, next)| position.board().cell(next).river);
            let is_near = at.distance(foe.at) == 1 || at.distance(foe.at) == 2 && by_river();
            let Some(contact) = is_near.then(|| position.contact_from(unit, at, foe.unit).ok()).flatten() else {
                continue;
            };

            let own = Party { fighter: Fighter { unit, at, formation: self.formation }, health: &health };
            let drawn = self.drawn(there, Some(index));
            let (fight, reason) = assault::charge(position, self.scout.plan, own, foe, contact, drawn);
            let stand = Stand { at, facing: at.direction_toward(foe.at), formation: self.formation };
            let danger = there.dangers[stand.facing as usize];
            let zeal = if position.scenario[unit].arm == Arm::Cavalry { HORSE_ZEAL } else { FOOT_ZEAL };
            let (pinning, after) = if position.scenario[unit].arm == Arm::Cavalry {
                (HORSE_PINNING, AFTER_CHARGE)
            } else {
                (FOOT_PINNING, AFTER_FOOT_CHARGE)
            };
            let silenced = if foe.is_engaged || foe.is_routed { 0.0 } else { pinning * (foe.range * foe.shots) as f32 };
            let gain =
                zeal * fight + silenced + self.overrun(at) + there.ground - after * danger - self.standing - INERTIA;
            let gain = gain + self.scout.plan.storm(unit, foe.at);
            let target = foe.unit;
            let lessons = self.scout.doctrine.as_ref().map_or(0.0, |doctrine| {
                doctrine.charge(position, at, target, fight) + self.scout.lessons_of_move(stand, there, 0.0, drawn)
            });
            self.offer((gain + lessons, 0.0), choices, || {
                let via = if at == from { Path::new() } else { routes.path_to(at).unwrap_or_default() };
                (Order::Charge { unit, target, via }, reason)
            });
        }
    }
}
