//! A handful of dice to hit and a handful to save, whether shot or struck (K4, K5, K7).

use super::event::Event;
use super::factor::{Changes, Factor};
use super::{Context, Field, Step};
use crate::engine::{Flow, Reading};
use crate::table::TableEvent;
use crate::{Die, Formation, Mark, Special, UnitIx};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub unit: UnitIx,
    pub target: UnitIx,
    pub occasion: Occasion,
    pub dice: Figure,
    pub to_hit: Figure,
    /// The rule by which it re-rolls misses.
    pub reroll: Option<Special>,
    /// The target is lying down, so that hits are re-rolled.
    pub hugs_ground: bool,
    pub save: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Occasion {
    Shooting,
    ClosingFire,
    /// Closing fire that a countercharge will follow.
    SteadyVolley,
    Fight,
}

/// A number of dice, or what a die needs, with all that changes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figure {
    pub base: u8,
    pub changes: Changes,
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Handful {
    pub faces: SmallVec<[u8; 12]>,
    pub needs: u8,
    pub scored: u8,
}

/// How Freshly Raised troops bear their first action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Nerves {
    Terror,
    Wild,
    #[default]
    Steady,
    Eager,
}

impl From<Nerves> for i32 {
    fn from(nerves: Nerves) -> Self {
        nerves as Self
    }
}

impl Occasion {
    pub fn is_closing_fire(self) -> bool {
        matches!(self, Self::ClosingFire | Self::SteadyVolley)
    }
}

impl Figure {
    pub fn new(base: i32) -> Self {
        Self { base: base as u8, changes: Changes::default() }
    }

    pub fn count(&self) -> u8 {
        (i32::from(self.base) + self.changes.sum()).clamp(0, 100) as u8
    }

    /// Changes the count to this.
    pub fn make(&mut self, factor: Factor, count: i32) {
        self.changes.add(factor, count - i32::from(self.count()));
    }

    /// The least face that succeeds: a 6 always does, and a 1 never.
    pub fn needs(&self) -> u8 {
        (i32::from(self.base) - self.changes.sum()).clamp(2, 6) as u8
    }

    pub fn chance(&self) -> f64 {
        f64::from(7 - self.needs()) / 6.0
    }
}

impl Attack {
    /// With no branching, and leaving out the one save that Crack troops may re-roll.
    pub fn mean_casualties(&self) -> f64 {
        let (dice, chance) = (self.dice.count(), self.to_hit.chance());
        let rerolled = match self.reroll {
            None => 0.0,
            Some(Special::FerociousCharge) => f64::from(dice) * (1.0 - chance),
            Some(_) => 1.0 - chance.powi(dice.into()),
        };
        (f64::from(dice) + rerolled) * chance * if self.hugs_ground { chance } else { 1.0 } * (1.0 - self.save.chance())
    }

    pub(super) fn with_nerves(mut self, nerves: Nerves) -> Self {
        let factor = Factor::Rule(Special::FreshlyRaised);
        match nerves {
            Nerves::Terror | Nerves::Wild => {
                let unclamped = i32::from(self.to_hit.base) - self.to_hit.changes.sum();
                self.to_hit.changes.add(factor, (unclamped - 6).min(0));
            }
            Nerves::Steady => {}
            Nerves::Eager => self.dice.changes.add(factor, 1),
        }
        self
    }
}

impl Field<'_> {
    /// What the target's formation and cover make of its save.
    pub fn save(self, target: UnitIx, cover: i32, against_guns: bool) -> Figure {
        let (mut save, formation, numbers) =
            (Figure::new(self.profile(target).save), self.formation(target), self.numbers());
        save.changes.add_if(
            formation == Formation::Column && !against_guns,
            Factor::AttackColumn,
            numbers.bp_column_save,
        );
        save.changes.add(Factor::Cover, cover);
        save.changes.add_if(formation == Formation::MarchColumn, Factor::MarchColumn, -numbers.bp_march_save);
        save
    }

    pub fn is_green(self, unit: UnitIx) -> bool {
        self.is(unit, Special::FreshlyRaised) && !self.troops(unit).blooded
    }

    pub fn is_crack(self, unit: UnitIx) -> bool {
        self.is(unit, Special::Crack) && self.troops(unit).casualties == 0 && !self.troops(unit).crack_used
    }
}

pub(super) fn blood(cx: &mut Context<'_>, unit: UnitIx) -> Flow {
    let (d6, nerves) = cx.roll_for(unit, Die::D6, "for Freshly Raised troops", |face| match face {
        1 => Nerves::Terror,
        2 | 3 => Nerves::Wild,
        4 | 5 => Nerves::Steady,
        _ => Nerves::Eager,
    })?;
    cx.emit(Event::Blooded { unit, d6, nerves });
    if nerves == Nerves::Terror {
        disorder(cx, unit);
    }
    Ok(())
}

/// Twice the dice that succeed, and 1 more if sixes count and there is one.
#[derive(Hash)]
struct Successes {
    needs: u8,
    sixes_count: bool,
}

impl Reading for Successes {
    fn read(&self, faces: &[u8]) -> i32 {
        2 * faces.iter().filter(|&&face| face >= self.needs).count() as i32
            + i32::from(self.sixes_count && faces.contains(&6))
    }
}

/// The handful, and whether it has a six that counts.
fn throw(
    cx: &mut Context<'_>,
    unit: UnitIx,
    count: u8,
    purpose: &'static str,
    reading: Successes,
) -> Flow<(Handful, bool)> {
    let needs = reading.needs;
    let (faces, read) = cx.handful(unit, (count.into(), Die::D6), purpose, reading)?;
    Ok((Handful { faces: faces[..].into(), needs, scored: (read / 2) as u8 }, read % 2 == 1))
}

pub(super) fn strike(cx: &mut Context<'_>, attack: &Attack) -> Flow {
    let (unit, dice) = (attack.unit, attack.dice.count());
    let reading = || Successes { needs: attack.to_hit.needs(), sixes_count: attack.occasion != Occasion::Fight };
    let (first, mut disorders) = throw(cx, unit, dice, "to hit", reading())?;
    let (mut hits, mut rerolls) = (first.scored, SmallVec::<[Event; 2]>::new());
    if let Some(rule) = attack.reroll.filter(|_| hits < dice) {
        let misses = if rule == Special::FerociousCharge { dice - hits } else { 1 };
        let (again, has_six) = throw(cx, unit, misses, "to re-roll misses", reading())?;
        (hits, disorders) = (hits + again.scored, disorders || has_six);
        rerolls.push(Event::Rerolled(unit, rule, Handful { scored: hits, ..again }));
    }
    if attack.hugs_ground && hits > 0 {
        let (again, has_six) = throw(cx, unit, hits, "to re-roll hits on troops lying down", reading())?;
        (hits, disorders) = (again.scored, has_six);
        rerolls.push(Event::Rerolled(unit, Special::LieDown, again));
    }
    cx.emit(Event::Attacked(Box::new(attack.clone()), first));
    rerolls.into_iter().for_each(|event| cx.emit(event));
    if disorders {
        disorder(cx, attack.target);
    }
    if hits > 0 {
        cx.then(Step::Saves(Box::new(attack.clone()), hits));
    }
    Ok(())
}

pub(super) fn save(cx: &mut Context<'_>, attack: &Attack, hits: u8) -> Flow {
    let (unit, reading) = (attack.target, || Successes { needs: attack.save.needs(), sixes_count: false });
    let (first, _) = throw(cx, unit, hits, "to save", reading())?;
    let mut saved = first.scored;
    let again = (saved < hits && cx.field().is_crack(unit))
        .then(|| throw(cx, unit, 1, "to re-roll a save", reading()))
        .transpose()?;
    cx.emit(Event::Saved(Box::new(attack.clone()), first));
    if let Some((again, _)) = again {
        saved += again.scored;
        cx.emit(Event::Rerolled(unit, Special::Crack, Handful { scored: saved, ..again }));
    }
    hurt(cx, unit, hits - saved, attack.unit);
    Ok(())
}

pub(super) fn hurt(cx: &mut Context<'_>, unit: UnitIx, casualties: u8, by: UnitIx) {
    if casualties > 0 {
        cx.emit(Event::Hurt { unit, casualties, by });
    }
}

pub(super) fn disorder(cx: &mut Context<'_>, unit: UnitIx) {
    if !cx.field().has(unit, Mark::Disordered) {
        cx.emit(TableEvent::Marked(unit, Mark::Disordered, true));
    }
}
