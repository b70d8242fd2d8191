//! Shooting (K4): who may fire at whom, with how many dice, and needing what.

use super::event_parts::{Attack, Figure, Occasion};
use super::modifier::PowderModifier;
use super::{PowderContext, PowderPosition, PowderStep};
use crate::base::{Mark, Rule, UnitIx, Verdict};
use crate::common::sighting;
use crate::scenario::{Formation, Special};
use crate::state::OrdnanceEvent;
use hexmap::{Arm, Hex};

/// A range band. The order is that of a profile's shooting dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Range {
    Close,
    Medium,
    Long,
}

/// A line of fire that the ground allows.
#[derive(Clone, Copy)]
pub(crate) struct LineOfFire {
    pub from: Hex,
    pub at: Hex,
    pub cover: i32,
}

impl PowderPosition<'_> {
    fn range_inches(self, unit: UnitIx) -> i32 {
        self.numbers().range_inches(self.scenario[unit].kind, self.scenario[unit].weapon)
    }

    /// The farthest that it fires, in inches.
    pub fn reach_inches(self, unit: UnitIx) -> i32 {
        let has_rifles = self.is_skirmishing(unit) && self.is(unit, Special::RifleMixedFormation);
        self.range_inches(unit).max(if has_rifles { self.numbers().bp_rifle_inches } else { 0 })
    }

    /// The farthest that it fires, in hexes.
    pub fn range(self, unit: UnitIx) -> i32 {
        self.hexes(self.reach_inches(unit))
    }

    pub(crate) fn band(self, unit: UnitIx, hexes: i32) -> Range {
        let [close, medium] = self.numbers().band_ends(self.range_inches(unit), self.scenario.scale());
        if hexes <= close {
            Range::Close
        } else if hexes <= medium {
            Range::Medium
        } else {
            Range::Long
        }
    }

    /// Whether it has anything to fire but rockets.
    pub fn has_firearms(self, unit: UnitIx) -> bool {
        self.scenario[unit].weapon.fires() && self.profile(unit).shooting != [0; 3]
    }

    fn check_is_free_to_shoot(self, unit: UnitIx) -> Verdict<()> {
        self.on_table(unit)?;
        self.check_is_awake(unit)?;
        Rule::K5.forbids(self.is_engaged(unit), unit, "<piece> is engaged, and cannot shoot.")?;
        Rule::K7.forbids(self.powder_state(unit).lying, unit, "<piece> is lying down, and cannot shoot.")?;
        let is_on_the_march = self.is_on_the_march(unit);
        Rule::K4.forbids(is_on_the_march, unit, "<piece> cannot shoot in march column or limbered.")
    }

    fn check_is_loaded(self, unit: UnitIx) -> Verdict<()> {
        Rule::K4.forbids(!self.has_firearms(unit), unit, "<piece> has no shooting dice.")?;
        self.check_is_free_to_shoot(unit).and(self.check_guns_are_free(unit))
    }

    /// Checks that it may fire something in this turn's Shooting.
    pub fn check_may_shoot(self, unit: UnitIx) -> Verdict<()> {
        Rule::K1.forbids(self.table.active != Some(self.side(unit)), unit, "<piece> is not on the active side.")?;
        Rule::K4.forbids(self.powder_state(unit).fired, unit, "<piece> has fired in this turn.")?;
        self.check_is_free_to_shoot(unit)
    }

    /// The line of fire between two units where they now stand.
    fn aim(self, unit: UnitIx, target: UnitIx) -> Verdict<LineOfFire> {
        let from = self.on_table(unit)?;
        let at = self.check_target(unit, target)?;
        if from.distance(at) > self.range(unit) {
            let too_far = Rule::K4.denies("<hex> is beyond the <a> inches that <piece> reaches.");
            return Err(too_far.piece(unit).hex(at).figures(self.reach_inches(unit), 0));
        }
        Ok(LineOfFire { from, at, cover: self.cover_from_fire(at, self.check_aim(unit, at)?) })
    }

    /// A shot in its own Shooting, which is at the nearest enemy that it may not pass over.
    pub fn own_shot(self, unit: UnitIx, target: UnitIx) -> Verdict<Attack> {
        self.check_may_shoot(unit)?;
        self.check_is_loaded(unit)?;
        let aim = self.aim(unit, target)?;
        let distance = aim.from.distance(aim.at);
        let mut nearer = self.units_within(aim.from, distance - 1, self.side(target));
        nearer.sort_unstable();
        for &(nearer, _) in &nearer {
            let is_clear = !self.is_skirmishing(nearer) && self.aim(unit, nearer).is_ok_and(|aim| aim.cover == 0);
            Rule::K4.forbids(
                is_clear,
                nearer,
                "A unit fires at the nearest enemy in its front, and <piece> is nearer.",
            )?;
        }
        self.loaded_shot(unit, target, aim, Occasion::Shooting)
    }

    /// The shot that it has as it stands, whoever's turn it is and whatever is nearer.
    pub fn standing_shot(self, unit: UnitIx, target: UnitIx) -> Verdict<Attack> {
        self.check_is_loaded(unit)?;
        self.loaded_shot(unit, target, self.aim(unit, target)?, Occasion::Shooting)
    }

    pub fn fire_targets(self, unit: UnitIx) -> impl Iterator<Item = UnitIx> {
        let may_fire = self.check_may_shoot(unit).and(self.check_is_loaded(unit)).is_ok();
        let enemies = self.scenario.units_of(self.side(unit).enemy()).take_while(move |_| may_fire);
        enemies.filter(move |&target| self.own_shot(unit, target).is_ok())
    }

    /// The unit's closing fire, if the charger were at `at`.
    pub fn closing_shot(self, unit: UnitIx, (charger, at): (UnitIx, Hex), occasion: Occasion) -> Option<Attack> {
        let from = self.at(unit)?;
        if !self.fronts(unit, at) || self.powder_state(unit).gave_closing_fire {
            return None;
        }
        if self.check_is_loaded(unit).is_err() || from.distance(at) > self.range(unit) {
            return None;
        }
        let cover = self.cover_from_fire(at, self.sight_for(self.side(unit), from, at, &[charger])?);
        self.loaded_shot(unit, charger, LineOfFire { from, at, cover }, occasion).ok()
    }

    fn loaded_shot(self, unit: UnitIx, target: UnitIx, aim: LineOfFire, occasion: Occasion) -> Verdict<Attack> {
        let shot = self.shot(unit, target, aim, occasion);
        Rule::K4.forbids(shot.dice.count() == 0, unit, "<piece> has no dice for that shot.").map(|()| shot)
    }

    pub(crate) fn shot(self, unit: UnitIx, target: UnitIx, aim: LineOfFire, occasion: Occasion) -> Attack {
        let numbers = self.numbers();
        let is_guns = self.scenario[unit].weapon.is_guns();
        let band = self.band(unit, aim.from.distance(aim.at));
        let mut save = self.save(target, aim.cover, is_guns);
        save.changes.add_if(is_guns && band == Range::Long, PowderModifier::LongRange, -numbers.bp_long_guns_save);
        save.changes.add_if(is_guns && band != Range::Long, PowderModifier::Guns, -numbers.bp_near_guns_save);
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
        shot.with_nerves(self.powder_state(unit).nerves)
    }

    fn fires_shrapnel(self, unit: UnitIx, band: Range) -> bool {
        band == Range::Medium && self.is(unit, Special::Shrapnel) && self.scenario[unit].weapon.is_guns()
    }

    fn shooting_dice(self, unit: UnitIx, target: UnitIx, aim: LineOfFire, occasion: Occasion) -> Figure {
        let numbers = self.numbers();
        let profile = self.profile(unit);
        let powder_state = self.powder_state(unit);
        let distance = aim.from.distance(aim.at);
        let formation = self.formation(unit);
        let band = self.band(unit, distance);
        let mut dice = Figure::new(profile.shooting[band as usize]);
        match formation {
            _ if self.fires_shrapnel(unit, band) => {
                dice.make(PowderModifier::Rule(Special::Shrapnel), numbers.bp_shrapnel_dice)
            }
            Formation::Skirmish if distance > self.hexes(self.range_inches(unit)) => {
                dice.make(PowderModifier::Rule(Special::RifleMixedFormation), numbers.bp_mixed_rifle_dice);
            }
            Formation::Column if profile.has(Special::ColumnFire) && !powder_state.moved => {
                dice.make(PowderModifier::Rule(Special::ColumnFire), numbers.bp_column_fire);
            }
            Formation::Column => dice.make(PowderModifier::AttackColumn, numbers.bp_column_shots),
            Formation::Square => dice.make(PowderModifier::Square, numbers.bp_square_shots),
            _ => {}
        }
        let is_line = occasion == Occasion::Shooting && self.formation(target) == Formation::Line;
        if is_line && !self.fronts(target, aim.from) && !self.has_in_rear(target, aim.from) {
            dice.make(PowderModifier::Enfilade, i32::from(dice.count()) * numbers.bp_enfilade);
        }
        let is_first = profile.has(Special::FirstFire) && !powder_state.has_volleyed;
        dice.changes.add_if(is_first, PowderModifier::Rule(Special::FirstFire), numbers.bp_first_fire);
        dice
    }

    fn to_hit(self, unit: UnitIx, target: UnitIx, aim: LineOfFire, occasion: Occasion) -> Figure {
        let numbers = self.numbers();
        let is_guns = self.scenario[unit].weapon.is_guns();
        let target_formation = self.formation(target);
        let band = self.band(unit, aim.from.distance(aim.at));
        let mut need =
            Figure::new(if self.fires_shrapnel(unit, band) { numbers.bp_shrapnel_hit } else { numbers.bp_shoot_hit });
        let changes = &mut need.changes;
        let is_mass = matches!(target_formation, Formation::Column | Formation::MarchColumn | Formation::Square);
        changes.add_if(is_guns && is_mass, PowderModifier::GunsAtMass, numbers.bp_guns_at_mass);
        let bonus = match occasion {
            Occasion::SteadyVolley => None,
            Occasion::ClosingFire => Some(PowderModifier::ClosingFire),
            _ if band == Range::Close => Some(PowderModifier::CloseRange),
            _ => self.is_skirmishing(unit).then_some(PowderModifier::Skirmishers),
        };
        if let Some(modifier) = bonus {
            changes.add(modifier, numbers.bp_close_fire);
        }
        changes.add_if(self.is_upset(unit), PowderModifier::Upset, -numbers.bp_upset_fire);
        let is_deployed = self.arm(target) == Arm::Artillery && target_formation == Formation::Line;
        let is_unclear = target_formation == Formation::Skirmish || is_deployed || aim.cover > 0;
        changes.add_if(is_unclear, PowderModifier::UnclearTarget, -numbers.bp_unclear_target);
        changes.add_if(is_guns && band == Range::Long, PowderModifier::LongRange, -numbers.bp_long_range);
        let is_between = |hex: Hex| {
            self.unit_at(hex)
                .is_some_and(|other| other != unit && other != target && self.is_known_to(other, self.side(unit)))
        };
        let is_overhead = is_guns && !self.board().sees_past_no_unit(aim.from, aim.at, is_between);
        changes.add_if(is_overhead, PowderModifier::Overhead, -numbers.bp_overhead);
        need
    }
}

/// Queues a legal shot.
pub(super) fn open_fire(cx: &mut PowderContext<'_>, unit: UnitIx, target: UnitIx, occasion: Occasion) {
    for step in steps_of_shot(cx.position(), unit, target, occasion) {
        cx.then(step);
    }
}

pub(crate) fn steps_of_shot(
    position: PowderPosition<'_>,
    unit: UnitIx,
    target: UnitIx,
    occasion: Occasion,
) -> impl Iterator<Item = PowderStep> + use<> {
    let first_action = position.is_green(unit).then_some(PowderStep::RollForNerves(unit));
    first_action.into_iter().chain([PowderStep::Shoot(unit, target, occasion)])
}

/// The shot is worked out again here, since the roll of Freshly Raised troops may have changed it.
pub(super) fn shoot(cx: &mut PowderContext<'_>, unit: UnitIx, target: UnitIx, occasion: Occasion) {
    let Ok(aim) = cx.position().aim(unit, target) else { return };
    cx.then(PowderStep::Strike(Box::new(cx.position().shot(unit, target, aim, occasion))));
    sighting::show_fire(cx, unit);
    if cx.scenario[unit].weapon.is_guns() {
        cx.emit(OrdnanceEvent::GunsFired(unit, false));
    }
}
