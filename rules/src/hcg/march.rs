//! A move or a charge on its way, and the reaction fire that it draws (H6).

use super::charge::Contact;
use super::event::HcgEvent;
use super::fire::{Occasion, Shot};
use super::{Context, Field, HcgStep};
use crate::engine::Flow;
use crate::table::{self, Gait, TableEvent};
use crate::{Path, QuestionKind, Stance, UnitIx};
use hexmap::{Arm, Direction, Hex};
use smallvec::SmallVec;
use std::sync::Arc;

/// A legal move or charge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct March {
    pub unit: UnitIx,
    pub from: Hex,
    pub path: Path,
    /// The facing ordered, or that toward a charge's target.
    pub face: Option<Direction>,
    pub charge: Option<Contact>,
    /// How often the mover had routed when it set out.
    pub routs: u16,
}

/// A march, with each enemy that `auto` would have fire, and at which of its hexes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Watched {
    pub march: March,
    ambush: SmallVec<[(UnitIx, usize); 4]>,
}

impl March {
    /// Index 0 is its start, and `path.len()` its last hex.
    pub fn hex(&self, index: usize) -> Hex {
        index.checked_sub(1).map_or(self.from, |index| self.path[index])
    }

    pub fn last_hex(&self) -> Hex {
        self.hex(self.path.len())
    }

    fn is_charging(&self, unit: UnitIx) -> bool {
        self.charge.is_some_and(|contact| contact.target == unit)
    }
}

impl Field<'_> {
    /// Whether it has a reaction shot to spend on this charger or mover.
    pub fn has_reaction_shot(self, unit: UnitIx, mover: UnitIx, is_its_target: bool) -> bool {
        let troops = self.troops(unit);
        let meets_cavalry =
            is_its_target && self.scenario[unit].arm == Arm::Infantry && self.scenario[mover].arm == Arm::Cavalry;
        i32::from(troops.reactions) < self.numbers().reaction_shots && (!troops.moved || meets_cavalry)
    }

    /// The shot that the unit has at the mover, if that were at this index of its way.
    fn reaction_shot(self, unit: UnitIx, march: &March, index: usize) -> Option<Shot> {
        let (hex, is_its_target) = (march.hex(index), march.is_charging(unit));
        let from =
            self.standing(unit).ok().filter(|from| from.at.distance(hex) <= self.scenario[unit].bands.range())?;
        let is_exposed = self.can_stop(march.unit, hex) && !(is_its_target && index == march.path.len());
        let is_ready = self.has_reaction_shot(unit, march.unit, is_its_target) && self.check_is_loaded(unit).is_ok();
        (is_exposed && is_ready).then(|| self.shot_from(unit, from, march.unit, hex).ok())?
    }

    /// Each shot that `auto` would take: at the last hex where what it needs is best.
    pub fn ambush(self, march: &March) -> impl Iterator<Item = (Shot, usize)> {
        let near = move |(unit, at): &(UnitIx, Hex)| {
            at.distance(march.from) <= self.scenario[*unit].bands.range() + march.path.len() as i32
        };
        self.units_on_table(self.side(march.unit).enemy()).filter(near).filter_map(move |(unit, _)| {
            let against_foot = self.scenario[march.unit].arm == Arm::Infantry;
            if against_foot
                && march.is_charging(unit)
                && self.closing_shot(unit, march.unit, march.last_hex()).is_some()
            {
                return None;
            }
            let shots =
                (0..=march.path.len()).rev().filter_map(|index| Some((self.reaction_shot(unit, march, index)?, index)));
            shots.min_by_key(|(shot, _)| shot.need)
        })
    }
}

pub(super) fn set_out(cx: &mut Context<'_>, march: March) {
    let unit = march.unit;
    let ambush = cx.field().ambush(&march).map(|(shot, index)| (shot.firer, index)).collect();
    cx.emit(
        march.charge.map_or(HcgEvent::MoveUsed(unit), |contact| HcgEvent::Charged { unit, target: contact.target }),
    );
    cx.then(HcgStep::Offers(Arc::new(Watched { march, ambush }), 0, 0));
}

/// Offers the next shot in this hex, or else takes the mover on to the next hex in which there is one.
pub(super) fn go_on(cx: &mut Context<'_>, watched: &Arc<Watched>, reached: usize, first: u16) -> Flow {
    let (field, march) = (cx.field(), &watched.march);
    if !field.has_stood(march.unit, march.routs) {
        return Ok(());
    }
    let enemy = field.side(march.unit).enemy();
    let offer_at = |index: usize, first: u16| {
        let shot_of = |unit: UnitIx| field.reaction_shot(unit, march, index).filter(|_| unit.0 >= first);
        match cx.stance(enemy) {
            Stance::Hold => None,
            Stance::Auto => watched.ambush.iter().filter(|(_, at)| *at == index).find_map(|(unit, _)| shot_of(*unit)),
            Stance::Ask => field.scenario.units_of(enemy).find_map(shot_of),
        }
    };
    if let Some(shot) = offer_at(reached, first) {
        let firer = shot.firer;
        if cx.offer(QuestionKind::ReactionShot, firer, Some(march.unit), true)? {
            cx.emit(HcgEvent::ShotUsed(firer, Occasion::Reaction));
            cx.then(HcgStep::Shoot(shot, Occasion::Reaction));
        }
        cx.then(HcgStep::Offers(watched.clone(), reached as u8, firer.0 + 1));
    } else if reached < march.path.len() {
        let next =
            (reached + 1..march.path.len()).find(|&index| offer_at(index, 0).is_some()).unwrap_or(march.path.len());
        let leg = &march.path[reached..next];
        let (facing, gait) =
            (field.facing_along(march.unit, leg), if march.charge.is_some() { Gait::Charge } else { Gait::March });
        table::walk(cx, march.unit, leg, facing, gait);
        cx.then(HcgStep::Offers(watched.clone(), next as u8, 0));
    } else {
        if let Some(facing) = march.face.filter(|&facing| facing != field.stand(march.unit).facing) {
            cx.emit(TableEvent::Faced(march.unit, facing));
        }
        march.charge.into_iter().for_each(|contact| cx.then(HcgStep::Contact(contact)));
    }
    Ok(())
}
