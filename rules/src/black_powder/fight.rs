//! A round of hand-to-hand and its result (K5).

use super::attack::{Attack, Figure, Occasion};
use super::breaks::{Rows, Test};
use super::event::Event;
use super::factor::{Changes, Factor};
use super::{Context, Field, Step, Units};
use crate::engine::Flow;
use crate::table::TableEvent;
use crate::{Die, Formation, Mark, Phase, Side, Special, UnitIx};
use hexmap::{Arm, Hex, Terrain};
use serde::{Deserialize, Serialize};

/// Sixths of a turn from a unit's facing.
const REAR: &[i32] = &[3];
const FLANKS: [&[i32]; 2] = [&[5, 4], &[1, 2]];

/// One side's total in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub units: Units,
    pub casualties: u16,
    pub changes: Changes,
    pub supporters: Units,
    /// For each supporter, the unit that it supports.
    supported: Units,
}

impl Tally {
    pub fn total(&self) -> i32 {
        i32::from(self.casualties) + self.changes.sum()
    }
}

pub(super) fn winner(tallies: &[Tally; 2]) -> Option<Side> {
    Side::ahead(tallies.each_ref().map(Tally::total))
}

impl Field<'_> {
    /// All that contact joins to the unit, in file order; nobody if it is not engaged.
    pub fn fight_of(self, unit: UnitIx) -> Units {
        let mut units: Units = self.is_engaged(unit).then_some(unit).into_iter().collect();
        let mut next = 0;
        while let Some(&member) = units.get(next) {
            for opponent in self.opponents(member) {
                if !units.contains(&opponent) {
                    units.push(opponent);
                }
            }
            next += 1;
        }
        units.sort_unstable();
        units
    }

    /// The blow of a unit at `from` on a target at `at`. Neither need be there yet.
    pub fn blow(
        self,
        (unit, from): (UnitIx, Hex),
        (target, at): (UnitIx, Hex),
        charging: bool,
        flanked: bool,
    ) -> Attack {
        let (numbers, profile, troops) = (self.numbers(), self.profile(unit), self.troops(unit));
        let mut to_hit = Figure::new(numbers.bp_fight_hit);
        to_hit.changes.add_if(charging, Factor::Charging, numbers.bp_charging);
        to_hit.changes.add_if(troops.won, Factor::Winning, numbers.bp_winning);
        to_hit.changes.add_if(self.is_upset(unit), Factor::Upset, -numbers.bp_upset_fight);
        to_hit.changes.add_if(self.is_skirmishing(unit), Factor::Skirmishers, -numbers.bp_skirmish_fight);
        to_hit.changes.add_if(flanked, Factor::Flanked, -numbers.bp_flanked);
        let has_come_out = self.is_indoors(target, at) && !self.is_garrison(target);
        let mut save =
            self.save(target, if has_come_out { 0 } else { self.cover(at, at.direction_toward(from)) }, false);
        let lance = if self.arm(target) == Arm::Cavalry { numbers.bp_lance_cavalry } else { numbers.bp_lance_others };
        save.changes.add_if(charging && profile.has(Special::Lancers), Factor::Rule(Special::Lancers), -lance);
        let rules = [(Special::FerociousCharge, charging), (Special::ToughFighters, true)];
        let reroll = rules.into_iter().find(|&(rule, applies)| applies && profile.has(rule)).map(|(rule, _)| rule);
        let dice = Figure::new(profile.hand_to_hand);
        Attack { unit, target, occasion: Occasion::Fight, dice, to_hit, reroll, hugs_ground: false, save }
            .with_nerves(troops.nerves)
    }

    /// An engaged unit strikes its oldest opponent in front, or else its oldest.
    pub fn own_blow(self, unit: UnitIx) -> Option<Attack> {
        let target = self.opponents(unit).min_by_key(|&opponent| !self.faces(unit, opponent))?;
        let is_flanked = self.opponents(unit).any(|opponent| !self.faces(unit, opponent));
        Some(self.blow((unit, self.at(unit)?), (target, self.at(target)?), self.troops(unit).charged, is_flanked))
    }

    fn hexes_beside(self, unit: UnitIx, turns: &'static [i32]) -> impl Iterator<Item = Hex> {
        let (at, facing) = (self.at(unit), self.stand(unit).facing);
        turns.iter().filter_map(move |&sixths| Some(at?.neighbour(facing.turned(sixths))))
    }

    /// Infantry that are neither in square nor in a line with both flanks secure.
    pub fn is_open_to_cavalry(self, unit: UnitIx) -> bool {
        let secures = |hex: Hex| {
            let is_closed = self.board().contains(hex)
                && !self.board().admits(Arm::Cavalry, hex)
                && !self.board().cell(hex).is_crossing();
            is_closed || self.unit_at(hex).is_some_and(|friend| self.side(friend) == self.side(unit))
        };
        match self.formation(unit) {
            _ if self.arm(unit) != Arm::Infantry || self.is_garrison(unit) => false,
            Formation::Square => false,
            Formation::Line => !FLANKS.into_iter().all(|flank| self.hexes_beside(unit, flank).any(secures)),
            _ => true,
        }
    }

    fn fights_cavalry(self, unit: UnitIx) -> bool {
        self.opponents(unit).any(|opponent| self.arm(opponent) == Arm::Cavalry)
    }

    fn is_caught(self, unit: UnitIx) -> bool {
        self.fights_cavalry(unit) && self.is_open_to_cavalry(unit)
    }

    pub fn garrison_result(self, unit: UnitIx) -> i32 {
        match self.at(unit).filter(|_| self.is_garrison(unit)).map(|at| self.board().cell(at).terrain) {
            None => 0,
            Some(Terrain::Works) => self.numbers().bp_works_result,
            Some(_) => self.numbers().bp_garrison_result,
        }
    }

    /// All but what Heavy Cavalry add. A side counts each kind of support, and each other change, once.
    fn tally(self, units: Units) -> Tally {
        let (numbers, mut changes) = (self.numbers(), Changes::default());
        let (mut supporters, mut supported) = (Units::new(), Units::new());
        let flanks = FLANKS.map(|flank| (flank, Factor::FlankSupport, numbers.bp_flank_support));
        for (turns, factor, amount) in [(REAR, Factor::RearSupport, numbers.bp_rear_support)].into_iter().chain(flanks)
        {
            let pairs = units.iter().filter(|&&unit| !self.is_garrison(unit)).flat_map(|&unit| {
                self.hexes_beside(unit, turns).filter_map(move |hex| Some((self.unit_at(hex)?, unit)))
            });
            let may_support = |&(friend, unit): &(UnitIx, UnitIx)| {
                let is_busy = self.is_engaged(friend) || self.troops(friend).supported || supporters.contains(&friend);
                self.side(friend) == self.side(unit) && !is_busy && !self.is_garrison(friend)
            };
            // Guns come last, since the test that a supporter may have to take always removes them.
            if let Some((friend, unit)) =
                pairs.filter(may_support).min_by_key(|&(friend, _)| self.arm(friend) == Arm::Artillery)
            {
                changes.add(factor, amount);
                supporters.push(friend);
                supported.push(unit);
            }
        }
        let has_square =
            units.iter().any(|&unit| self.formation(unit) == Formation::Square && self.fights_cavalry(unit));
        changes.add_if(has_square, Factor::SquareAgainstCavalry, numbers.bp_square_result);
        changes.add(Factor::Garrison, units.iter().map(|&unit| self.garrison_result(unit)).max().unwrap_or(0));
        changes.add_if(
            units.iter().any(|&unit| self.is_caught(unit)),
            Factor::CaughtByCavalry,
            -numbers.bp_caught_result,
        );
        let casualties = units.iter().map(|&unit| u16::from(self.troops(unit).dealt)).fold(0, u16::saturating_add);
        Tally { units, casualties, changes, supporters, supported }
    }

    /// Worked out before anybody has fallen back, since all test at once.
    fn test_after_fight(self, unit: UnitIx, tally: &Tally) -> Test {
        let pairs = tally.supporters.iter().zip(&tally.supported);
        let fights_only_cavalry = self.opponents(unit).all(|opponent| self.arm(opponent) == Arm::Cavalry);
        Test {
            is_caught: self.is_caught(unit),
            stands_firm: self.formation(unit) == Formation::Square && fights_only_cavalry,
            supporters: pairs.filter(|(_, own)| **own == unit).map(|(&friend, _)| friend).collect(),
            ..Test::new(unit, Rows::HandToHand)
        }
    }
}

pub(super) fn open_phase(cx: &mut Context<'_>, side: Side) {
    let chargers: Units = cx.field().state.contacts.iter().map(|contact| contact.charger).collect();
    if !chargers.is_empty() {
        cx.emit(TableEvent::Activated(side, Phase::HandToHand));
        cx.then(Step::Fights(chargers));
    }
}

pub(super) fn next(cx: &mut Context<'_>, units: &[UnitIx]) {
    let field = cx.field();
    if let Some(index) = units.iter().position(|&unit| field.is_engaged(unit) && !field.troops(unit).fought) {
        cx.then(Step::Round(units[index]));
        cx.then(Step::Fights(units[index + 1..].into()));
    }
}

/// Every blow is worked out before any falls, since all strike at once.
pub(super) fn round(cx: &mut Context<'_>, unit: UnitIx) {
    let (field, units) = (cx.field(), cx.field().fight_of(unit));
    let steps: Vec<Step> = match units.iter().find(|&&member| field.is_green(member)) {
        Some(&green) => {
            cx.then(Step::Blood(green));
            return cx.then(Step::Round(unit));
        }
        None => units.iter().filter_map(|&member| field.own_blow(member)).map(Box::new).map(Step::Strike).collect(),
    };
    cx.emit(Event::RoundBegan(units));
    steps.into_iter().chain([Step::Result(unit)]).for_each(|step| cx.then(step));
}

pub(super) fn settle(cx: &mut Context<'_>, unit: UnitIx) -> Flow {
    let (field, units) = (cx.field(), cx.field().fight_of(unit));
    let mut tallies =
        Side::BOTH.map(|side| field.tally(units.iter().copied().filter(|&unit| field.side(unit) == side).collect()));
    for &unit in &units {
        let (field, side) = (cx.field(), cx.scenario[unit].side);
        let (rule, amount) = match field.troops(unit).charged {
            true if field.is(unit, Special::HeavyCavalry1) => {
                (Special::HeavyCavalry1, field.numbers().bp_heavy_cavalry)
            }
            true if field.is(unit, Special::HeavyCavalryD3) => {
                (Special::HeavyCavalryD3, cx.roll(unit, Die::Sided(3), "for Heavy Cavalry")?.into())
            }
            _ => continue,
        };
        tallies[side].changes.add(Factor::Rule(rule), amount);
    }
    let steps = aftermath(cx.field(), &tallies, units);
    cx.emit(Event::Resolved(Box::new(tallies)));
    steps.into_iter().for_each(|step| cx.then(step));
    Ok(())
}

fn aftermath(field: Field<'_>, tallies: &[Tally; 2], units: Units) -> Vec<Step> {
    let (won, mut steps, mut last) = (winner(tallies), Vec::new(), Vec::new());
    for &unit in &units {
        let (side, is_cavalry) = (field.side(unit), field.arm(unit) == Arm::Cavalry);
        if won == Some(side) {
            last.extend(is_cavalry.then_some(Step::Victor(unit)));
        } else if won.is_some() || field.has(unit, Mark::Shaken) {
            steps.push(Step::Test(Box::new(field.test_after_fight(unit, &tallies[side]))));
            if let Some(at) = field.at(unit).filter(|_| field.is_garrison(unit)) {
                last.insert(0, Step::Occupy(unit, at, field.opponents(unit).collect()));
            }
        } else if is_cavalry {
            steps.push(Step::Retire(unit));
        }
    }
    steps.push(Step::DropExcess(units));
    steps.extend(last);
    steps
}
