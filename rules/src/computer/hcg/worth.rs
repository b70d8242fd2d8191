//! What a unit is worth, and what hits take from that.

use crate::base::{Mark, Side, UnitIx};
use crate::computer::plan::PlanRef;
use crate::computer::reading_terms::importance;
use crate::hcg::{HcgPosition, Shot};
use crate::scenario::{Kind, Trait, Weapon};
use crate::state::Location;

/// The share of its worth that a unit would have lost at the very point of routing. Later hits count for more than the
/// first, which is what makes fire concentrate.
const WEAR: f32 = 0.64;
const LATE_WEAR: f32 = 0.079;
/// The share that a router keeps, and one that has rallied where a second rout would remove it.
const ROUTED: f32 = 0.22;
const ONCE_ROUTED: f32 = 0.9;
/// How much more it counts to lose a unit for good.
const FOR_GOOD: f32 = 2.3;
/// What hangs on the removal that would break a side, and how much of that a side heeds for its own units.
const BREAK_STAKE: f32 = 0.81;
const OWN_STAKE: f32 = 0.79;
/// The share of its stake that a first rout takes.
const ROUT_STAKE: f32 = 0.26;
/// How much more hits count on a unit that a rout would remove.
const LAST_HITS: f32 = 0.18;
/// The share of its worth that is lost when a router is removed, and a unit that has just rallied.
const FINISHED: f32 = 0.37;
const FINISHED_RALLYING: f32 = 0.99;
/// The further share of its worth that a unit loses at two thirds of a rout, where its fire falls off.
const BADLY_WORN: f32 = 0.047;
/// In the last turn a rout scores, and hits that fall short of one count for nothing.
const LATE_ROUT: f32 = 0.49;
const LATE_HITS: f32 = 0.57;
/// Any shot removes a unit that has just rallied, even one that would do only so many IH on average.
const ANY_SHOT: f32 = 0.15;
/// What each kind is worth beside a battalion.
const LIGHT_HORSE: f32 = 1.4;
const GUNS: f32 = 1.4;
const WAGON: f32 = 0.7;
const HORSE: f32 = 0.9;

/// A unit as a mark for blows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Health {
    worth: f32,
    /// Its hits, and the hits that one IH adds, as shares of those that rout it.
    pub worn: f32,
    per_ih: f32,
    /// The IH that rout it, or remove it if it is routed.
    pub left: f32,
    /// The IH, on average, of fire that is sure to do so.
    fatal: f32,
    /// What they would cost its side.
    pub ruin: f32,
}

pub(super) fn fresh_worth(position: HcgPosition<'_>, unit: UnitIx) -> f32 {
    let troops = &position.scenario[unit];
    let kind = match troops.kind {
        Kind::Infantry | Kind::LightInfantry => 1.0,
        Kind::Wagon => WAGON,
        Kind::HeavyCavalry => HORSE,
        Kind::LightCavalry => LIGHT_HORSE,
        Kind::FootArtillery | Kind::HorseArtillery if troops.weapon == Weapon::Unarmed => 0.8,
        Kind::FootArtillery | Kind::HorseArtillery => GUNS,
    };
    let is_rifled = troops.weapon.is_rifled();
    let bonuses = [(troops.has(Trait::Elite), 0.25), (troops.has(Trait::Raw), -0.2), (is_rifled, 0.25)];
    (kind + bonuses.iter().filter(|(applies, _)| *applies).map(|(_, bonus)| bonus).sum::<f32>()) * importance(troops)
}

fn wear(worn: f32) -> f32 {
    worn * (WEAR + LATE_WEAR * worn) + if worn > 0.66 { BADLY_WORN } else { 0.0 }
}

fn is_last_chance(position: HcgPosition<'_>, unit: UnitIx) -> bool {
    position.scenario.options().second_rout_removes && position.hcg_state(unit).routs > 0
}

pub(super) fn strength(position: HcgPosition<'_>, unit: UnitIx) -> f32 {
    let share = match position.unit_state(unit).location {
        Location::Removed => return 0.0,
        Location::Off(..) if !position.hcg_state(unit).can_be_saved => return 0.0,
        _ if position.is_routed(unit) => ROUTED,
        _ => {
            let limit = position.scenario[unit].hits_to_rout * position.numbers().ih_per_red;
            let worn = f32::from(position.hcg_state(unit).ih) / limit as f32;
            (1.0 - wear(worn.min(1.0))) * if is_last_chance(position, unit) { ONCE_ROUTED } else { 1.0 }
        }
    };
    share * fresh_worth(position, unit)
}

pub(super) fn stakes(position: HcgPosition<'_>) -> Vec<f32> {
    let stakes = Side::BOTH.map(|side| {
        let left = (position.scenario[side].break_at - position.removed(side)).max(1);
        BREAK_STAKE / left as f32 * if position.table.active == Some(side) { OWN_STAKE } else { 1.0 }
    });
    position.scenario.units().map(|unit| stakes[position.side(unit)]).collect()
}

pub(super) fn peril(position: HcgPosition<'_>, side: Side) -> f32 {
    let nearness = |unit: UnitIx| match position.unit_state(unit).location {
        Location::Exited | Location::Unknown => 0.0,
        _ => (1.0 - strength(position, unit) / fresh_worth(position, unit)).powi(2),
    };
    let lost: f32 = position.scenario.units_of(side).map(nearness).sum();
    (lost / position.scenario[side].break_at.max(1) as f32).min(1.0).powi(2)
}

impl Health {
    /// `bounty` is what else hangs on driving it off.
    pub fn of(position: HcgPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, bounty: f32) -> Self {
        let worth = fresh_worth(position, unit) + bounty;
        let limit = (position.scenario[unit].hits_to_rout * position.numbers().ih_per_red) as f32;
        let ih = f32::from(position.hcg_state(unit).ih);
        let (left, ruin) = if position.is_routed(unit) {
            (1.0, FINISHED)
        } else if position.has(unit, Mark::JustRallied) {
            (1.0, FINISHED_RALLYING)
        } else {
            let kept = if is_last_chance(position, unit) { 0.0 } else { ROUTED };
            ((limit - ih).max(1.0), (1.0 - wear(ih / limit) - kept).max(0.1))
        };
        let is_gone_for_good = position.is_routed(unit) || is_last_chance(position, unit);
        let lateness = plan.turns_left().powi(-2);
        let ruin = ruin * worth * if is_gone_for_good { FOR_GOOD } else { 1.0 }
            + LATE_ROUT * lateness * f32::from(!position.is_routed(unit));
        let ruin = ruin + plan.stake(unit) * if is_gone_for_good { 1.0 } else { ROUT_STAKE };
        let worth = worth * if is_gone_for_good { 1.0 + LAST_HITS } else { 1.0 };
        Self {
            worth: worth * (1.0 - LATE_HITS * lateness).max(0.0),
            worn: ih / limit,
            per_ih: limit.recip(),
            left,
            fatal: if position.has(unit, Mark::JustRallied) { ANY_SHOT } else { left },
            ruin,
        }
    }

    /// The same unit in a melee, from which a rout may be final.
    pub fn in_melee(mut self, position: HcgPosition<'_>) -> Self {
        if position.scenario.options().melee_rout_is_final {
            self.ruin = self.ruin.max(self.worth * (1.0 - wear(self.worn)));
        }
        self
    }

    /// The cost of taking just so many IH.
    pub fn harm(&self, ih: f32) -> f32 {
        if ih >= self.left { self.ruin } else { self.worth * (wear(self.worn + ih * self.per_ih) - wear(self.worn)) }
    }

    /// The cost of taking so many on average, from several shots that may each hit or miss.
    pub fn likely_harm(&self, ih: f32) -> f32 {
        let share = (ih / self.fatal).min(1.0);
        let worn_out = self.worth * (wear(self.worn + self.left * self.per_ih) - wear(self.worn));
        share * (worn_out + (self.ruin - worn_out) * share)
    }

    pub fn harm_from(&self, position: HcgPosition<'_>, shot: &Shot) -> f32 {
        if position.has(shot.target, Mark::JustRallied) {
            return self.ruin;
        }
        shot.mean(position.scenario, |ih| self.harm(ih as f32).into()) as f32
    }
}
