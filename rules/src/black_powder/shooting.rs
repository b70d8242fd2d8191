//! Shooting (K4): who may fire at whom, with how many dice, and needing what.

use super::attack::{Attack, Figure, Occasion};
use super::factor::Factor;
use super::{Context, Field, Step};
use crate::ordnance::OrdnanceEvent;
use crate::refusal::Verdict;
use crate::{Formation, Kind, Mark, Rule, Special, UnitIx, Weapon};
use hexmap::{Arm, Hex};

/// It indexes a profile's shooting dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Range {
    Close,
    Medium,
    Long,
}

/// A line of fire that the ground allows.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub from: Hex,
    pub at: Hex,
    pub cover: i32,
}

impl Field<'_> {
    /// A battery with only rockets has the range of smoothbore guns.
    fn range_inches(self, unit: UnitIx) -> i32 {
        let (troops, numbers) = (&self.scenario[unit], self.numbers());
        let only_rockets = troops.kind.is_battery() && !troops.weapon.is_guns();
        match if only_rockets { troops.kind.default_weapon() } else { troops.weapon } {
            Weapon::Musket => numbers.bp_musket_inches,
            Weapon::Rifle => numbers.bp_rifle_inches,
            Weapon::Repeater => numbers.bp_repeater_inches,
            Weapon::Guns { pounds, rifled, .. } => {
                let is_light =
                    troops.kind == Kind::HorseArtillery && pounds < numbers.bp_light_gun_pounds.unsigned_abs();
                let smoothbore = if is_light { numbers.bp_light_gun_inches } else { numbers.bp_gun_inches };
                smoothbore + if rifled { numbers.bp_rifled_gun_inches } else { 0 }
            }
            Weapon::Sabre | Weapon::Unarmed => 0,
        }
    }

    /// The farthest that it fires.
    pub fn reach_inches(self, unit: UnitIx) -> i32 {
        let has_rifles = self.is_skirmishing(unit) && self.is(unit, Special::RifleMixedFormation);
        self.range_inches(unit).max(if has_rifles { self.numbers().bp_rifle_inches } else { 0 })
    }

    /// The same in hexes.
    pub fn range(self, unit: UnitIx) -> i32 {
        self.hexes(self.reach_inches(unit))
    }

    pub(super) fn band(self, unit: UnitIx, hexes: i32) -> Range {
        let half = self.scenario.scale().hexes(hexmap::Inches(f64::from(self.range_inches(unit)) / 2.0));
        match hexes {
            _ if hexes <= self.hexes(self.numbers().bp_close_inches) => Range::Close,
            _ if hexes <= half => Range::Medium,
            _ => Range::Long,
        }
    }

    /// Whether it has anything to fire but rockets.
    pub fn has_firearms(self, unit: UnitIx) -> bool {
        self.scenario[unit].weapon.fires() && self.profile(unit).shooting != [0; 3]
    }

    fn check_stands_to_arms(self, unit: UnitIx) -> Verdict<()> {
        self.on_table(unit)?;
        Rule::K5.forbids(self.is_engaged(unit), unit, "<piece> is engaged, and cannot shoot.")?;
        Rule::K7.forbids(self.troops(unit).lying, unit, "<piece> is lying down, and cannot shoot.")?;
        let is_on_the_march = self.is_on_the_march(unit);
        Rule::K4.forbids(is_on_the_march, unit, "<piece> cannot shoot in march column or limbered.")
    }

    fn check_is_loaded(self, unit: UnitIx) -> Verdict<()> {
        Rule::K4.forbids(!self.has_firearms(unit), unit, "<piece> has no shooting dice.")?;
        self.check_stands_to_arms(unit).and(self.check_guns_are_free(unit))
    }

    /// That it may fire something in this turn's Shooting.
    pub fn check_may_shoot(self, unit: UnitIx) -> Verdict<()> {
        Rule::K1.forbids(self.table.active != Some(self.side(unit)), unit, "<piece> is not on the active side.")?;
        Rule::K4.forbids(self.troops(unit).fired, unit, "<piece> has fired in this turn.")?;
        self.check_stands_to_arms(unit)
    }

    /// As things stand.
    fn aim(self, unit: UnitIx, target: UnitIx) -> Verdict<Aim> {
        let (from, at) = (self.on_table(unit)?, self.check_target(unit, target)?);
        if from.distance(at) > self.range(unit) {
            let too_far = Rule::K4.denies("<hex> is beyond the <a> inches that <piece> reaches.");
            return Err(too_far.piece(unit).hex(at).figures(self.reach_inches(unit), 0));
        }
        Ok(Aim { from, at, cover: self.cover_from_fire(at, self.check_aim(unit, at)?) })
    }

    /// A shot in its own Shooting, which is at the nearest enemy that it may not pass over.
    pub fn own_shot(self, unit: UnitIx, target: UnitIx) -> Verdict<Attack> {
        self.check_may_shoot(unit).and(self.check_is_loaded(unit))?;
        let aim = self.aim(unit, target)?;
        let distance = aim.from.distance(aim.at);
        for (nearer, _) in self.units_on_table(self.side(target)).filter(|(_, at)| aim.from.distance(*at) < distance) {
            let is_clear = !self.is_skirmishing(nearer) && self.aim(unit, nearer).is_ok_and(|aim| aim.cover == 0);
            Rule::K4.forbids(
                is_clear,
                nearer,
                "A unit fires at the nearest enemy in its front, and <piece> is nearer.",
            )?;
        }
        self.loaded_shot(unit, target, aim, Occasion::Shooting)
    }

    pub fn fire_targets(self, unit: UnitIx) -> impl Iterator<Item = UnitIx> {
        let may_fire = self.check_may_shoot(unit).and(self.check_is_loaded(unit)).is_ok();
        let enemies = self.scenario.units_of(self.side(unit).enemy()).take_while(move |_| may_fire);
        enemies.filter(move |&target| self.own_shot(unit, target).is_ok())
    }

    /// The unit's closing fire, if the charger were at `at`.
    pub fn closing_shot(self, unit: UnitIx, (charger, at): (UnitIx, Hex), occasion: Occasion) -> Option<Attack> {
        let from = self.at(unit).filter(|_| self.fronts(unit, at) && !self.troops(unit).gave_closing_fire)?;
        self.check_is_loaded(unit).ok().filter(|()| from.distance(at) <= self.range(unit))?;
        let cover = self.cover_from_fire(at, self.sight(from, at, &[charger])?);
        self.loaded_shot(unit, charger, Aim { from, at, cover }, occasion).ok()
    }

    fn loaded_shot(self, unit: UnitIx, target: UnitIx, aim: Aim, occasion: Occasion) -> Verdict<Attack> {
        let shot = self.shot(unit, target, aim, occasion);
        Rule::K4.forbids(shot.dice.count() == 0, unit, "<piece> has no dice for that shot.").map(|()| shot)
    }

    pub(super) fn shot(self, unit: UnitIx, target: UnitIx, aim: Aim, occasion: Occasion) -> Attack {
        let (numbers, is_guns) = (self.numbers(), self.scenario[unit].weapon.is_guns());
        let band = self.band(unit, aim.from.distance(aim.at));
        let mut save = self.save(target, aim.cover, is_guns);
        save.changes.add_if(is_guns && band == Range::Long, Factor::LongRange, -numbers.bp_long_guns_save);
        save.changes.add_if(is_guns && band != Range::Long, Factor::Guns, -numbers.bp_near_guns_save);
        let shot = Attack {
            unit,
            target,
            occasion,
            dice: self.shooting_dice(unit, target, aim, occasion),
            to_hit: self.to_hit(unit, target, aim, occasion),
            reroll: Some(Special::Sharpshooter).filter(|&rule| self.is(unit, rule)),
            hugs_ground: is_guns && band != Range::Close && self.has(target, Mark::Prone),
            save,
        };
        shot.with_nerves(self.troops(unit).nerves)
    }

    fn fires_shrapnel(self, unit: UnitIx, band: Range) -> bool {
        band == Range::Medium && self.is(unit, Special::Shrapnel) && self.scenario[unit].weapon.is_guns()
    }

    fn shooting_dice(self, unit: UnitIx, target: UnitIx, aim: Aim, occasion: Occasion) -> Figure {
        let (numbers, profile, troops) = (self.numbers(), self.profile(unit), self.troops(unit));
        let (distance, formation) = (aim.from.distance(aim.at), self.formation(unit));
        let band = self.band(unit, distance);
        let mut dice = Figure::new(profile.shooting[band as usize]);
        match formation {
            _ if self.fires_shrapnel(unit, band) => {
                dice.make(Factor::Rule(Special::Shrapnel), numbers.bp_shrapnel_dice)
            }
            Formation::Skirmish if distance > self.hexes(self.range_inches(unit)) => {
                dice.make(Factor::Rule(Special::RifleMixedFormation), numbers.bp_mixed_rifle_dice);
            }
            Formation::Column if profile.has(Special::ColumnFire) && !troops.moved => {
                dice.make(Factor::Rule(Special::ColumnFire), numbers.bp_column_fire);
            }
            Formation::Column => dice.make(Factor::AttackColumn, numbers.bp_column_shots),
            Formation::Square => dice.make(Factor::Square, numbers.bp_square_shots),
            _ => {}
        }
        let is_line = occasion == Occasion::Shooting && self.formation(target) == Formation::Line;
        if is_line && !self.fronts(target, aim.from) && !self.has_in_rear(target, aim.from) {
            dice.make(Factor::Enfilade, i32::from(dice.count()) * numbers.bp_enfilade);
        }
        let is_first = profile.has(Special::FirstFire) && !troops.has_volleyed;
        dice.changes.add_if(is_first, Factor::Rule(Special::FirstFire), numbers.bp_first_fire);
        dice
    }

    fn to_hit(self, unit: UnitIx, target: UnitIx, aim: Aim, occasion: Occasion) -> Figure {
        let (numbers, is_guns, theirs) = (self.numbers(), self.scenario[unit].weapon.is_guns(), self.formation(target));
        let band = self.band(unit, aim.from.distance(aim.at));
        let mut need =
            Figure::new(if self.fires_shrapnel(unit, band) { numbers.bp_shrapnel_hit } else { numbers.bp_shoot_hit });
        let changes = &mut need.changes;
        let is_mass = matches!(theirs, Formation::Column | Formation::MarchColumn | Formation::Square);
        changes.add_if(is_guns && is_mass, Factor::GunsAtMass, numbers.bp_guns_at_mass);
        let sure = match occasion {
            Occasion::SteadyVolley => None,
            Occasion::ClosingFire => Some(Factor::ClosingFire),
            _ if band == Range::Close => Some(Factor::CloseRange),
            _ => self.is_skirmishing(unit).then_some(Factor::Skirmishers),
        };
        sure.into_iter().for_each(|factor| changes.add(factor, numbers.bp_close_fire));
        changes.add_if(self.is_upset(unit), Factor::Upset, -numbers.bp_upset_fire);
        let is_deployed = self.arm(target) == Arm::Artillery && theirs == Formation::Line;
        let is_unclear = theirs == Formation::Skirmish || is_deployed || aim.cover > 0;
        changes.add_if(is_unclear, Factor::UnclearTarget, -numbers.bp_unclear_target);
        changes.add_if(is_guns && band == Range::Long, Factor::LongRange, -numbers.bp_long_range);
        let is_between = |hex: Hex| self.unit_at(hex).is_some_and(|other| other != unit && other != target);
        let is_overhead = is_guns && !self.board().sees_past_no_unit(aim.from, aim.at, is_between);
        changes.add_if(is_overhead, Factor::Overhead, -numbers.bp_overhead);
        need
    }
}

/// Queues a legal shot.
pub(super) fn open_fire(cx: &mut Context<'_>, unit: UnitIx, target: UnitIx, occasion: Occasion) {
    steps_of_shot(cx.field(), unit, target, occasion).for_each(|step| cx.then(step));
}

pub(super) fn steps_of_shot(
    field: Field<'_>,
    unit: UnitIx,
    target: UnitIx,
    occasion: Occasion,
) -> impl Iterator<Item = Step> + use<> {
    field.is_green(unit).then_some(Step::Blood(unit)).into_iter().chain([Step::Shoot(unit, target, occasion)])
}

/// The shot is worked out again here, since the roll of Freshly Raised troops may have changed it.
pub(super) fn shoot(cx: &mut Context<'_>, unit: UnitIx, target: UnitIx, occasion: Occasion) {
    let Ok(aim) = cx.field().aim(unit, target) else { return };
    cx.then(Step::Strike(Box::new(cx.field().shot(unit, target, aim, occasion))));
    if cx.scenario[unit].weapon.is_guns() {
        cx.emit(OrdnanceEvent::GunsFired(unit, false));
    }
}
