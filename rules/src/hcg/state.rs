//! HCG's part of a position, and how events change it.

use super::event::HcgEvent;
use super::fire::Occasion;
use super::melee::Melee;
use super::{Field, Hcg};
use crate::engine::Event;
use crate::numbers::HcgNumbers;
use crate::table::{Gait, Post, Table, TableEvent};
use crate::{Formation, Mark, Marks, Phase, Scenario, Side, UnitIx};
use hexmap::Arm;
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HcgState {
    pub troops: Vec<Troops>,
    /// Oldest first.
    pub melees: Vec<Melee>,
    /// The side that was active first in this turn.
    pub leading: Option<Side>,
}

/// A unit's hits, and what it has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Troops {
    /// All its hits, Red ones too, counted in IH.
    pub ih: u16,
    /// The turn in which it routed; 0 unless it is routed.
    pub routed_in: u16,
    /// How often it has routed.
    pub routs: u16,
    /// The turn in which it left the table.
    pub left_in: u16,
    pub can_be_saved: bool,
    /// In its own latest activation, as are `charged` and the shots.
    pub moved: bool,
    pub charged: bool,
    pub shots_before: u8,
    pub shots_after: u8,
    /// In the enemy's latest activation.
    pub reactions: u8,
    /// The marks that it will lose at the end of its activation, unless something happens first (H3).
    pub fading: Marks,
}

/// In two words, since odds hash every unit on every branch.
impl Hash for Troops {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            ih,
            routed_in,
            routs,
            left_in,
            can_be_saved,
            moved,
            charged,
            shots_before,
            shots_after,
            reactions,
            fading,
        } = *self;
        let counts = [ih, routed_in, routs, left_in].into_iter().fold(0, |word, count| word << 16 | u64::from(count));
        let bytes =
            [can_be_saved.into(), moved.into(), charged.into(), shots_before, shots_after, reactions, fading.bits(), 0];
        (counts, u64::from_le_bytes(bytes)).hash(hasher);
    }
}

impl Troops {
    pub fn shots(&self) -> i32 {
        i32::from(self.shots_before) + i32::from(self.shots_after)
    }
}

impl HcgState {
    pub fn new(scenario: &Scenario, table: &mut Table) -> Self {
        for unit in scenario.units() {
            let formation = &mut table.units[unit].formation;
            *formation = match *formation {
                Formation::MarchColumn if scenario[unit].arm == Arm::Infantry => Formation::Column,
                Formation::MarchColumn | Formation::Limbered => Formation::Line,
                ours => ours,
            };
        }
        if scenario.options().commanders_as_symbols {
            table.commanders.iter_mut().for_each(|leader| leader.at = None);
        }
        let troops =
            |unit| Troops { ih: scenario.draft_of(unit).starting_ih(&scenario.numbers) as u16, ..Troops::default() };
        Self { troops: scenario.units().map(troops).collect(), melees: Vec::new(), leading: None }
    }

    pub fn apply(&mut self, scenario: &Scenario, table: &mut Table, event: &Event<Hcg>) {
        match *event {
            Event::Own(ref event) => self.apply_own(table, event),
            Event::Table(TableEvent::TurnBegan(_)) => self.leading = None,
            Event::Table(TableEvent::Activated(side, Phase::Orders)) => self.activate(scenario, table, side),
            Event::Table(TableEvent::Marked(unit, mark, _)) => self.troops[unit].fading.set(mark, false),
            Event::Table(TableEvent::Removed { unit, .. }) => {
                self.troops[unit] = Troops { routs: self.troops[unit].routs, ..Troops::default() };
            }
            // An umpire who sets a unit that had left back on the table has rallied it.
            Event::Table(TableEvent::Moved { unit, gait: Gait::Umpire, .. }) if self.troops[unit].left_in > 0 => {
                self.rally(unit, 0);
            }
            _ => {}
        }
    }

    fn activate(&mut self, scenario: &Scenario, table: &Table, side: Side) {
        self.leading.get_or_insert(side);
        for unit in scenario.units_of(side) {
            let (troops, marks) = (&mut self.troops[unit], table.units[unit].marks);
            (troops.moved, troops.charged, troops.shots_before, troops.shots_after) = (false, false, 0, 0);
            troops.fading.set(Mark::Disordered, marks.has(Mark::Disordered));
            troops.fading.set(Mark::Blown, marks.has(Mark::Blown) && !marks.has(Mark::InMelee));
        }
        scenario.units_of(side.enemy()).for_each(|unit| self.troops[unit].reactions = 0);
    }

    fn rally(&mut self, unit: UnitIx, ih: u16) {
        self.troops[unit] = Troops { ih, routed_in: 0, left_in: 0, can_be_saved: false, ..self.troops[unit] };
    }

    fn engage(&mut self, table: &mut Table, unit: UnitIx) {
        table.units[unit].marks.set(Mark::InMelee, true);
        self.troops[unit].fading.set(Mark::Blown, false);
    }

    fn apply_own(&mut self, table: &mut Table, event: &HcgEvent) {
        match *event {
            HcgEvent::MoveUsed(unit) | HcgEvent::Charged { unit, .. } => {
                let troops = &mut self.troops[unit];
                (troops.moved, troops.charged) = (true, matches!(event, HcgEvent::Charged { .. }));
                troops.fading.set(Mark::Blown, false);
            }
            HcgEvent::ShotUsed(unit, occasion) => {
                let troops = &mut self.troops[unit];
                let count = match occasion {
                    Occasion::Own if troops.moved => &mut troops.shots_after,
                    Occasion::Own => &mut troops.shots_before,
                    _ => &mut troops.reactions,
                };
                *count = count.saturating_add(1);
            }
            HcgEvent::Hurt { unit, ih, .. } => self.troops[unit].ih = self.troops[unit].ih.saturating_add(ih.into()),
            HcgEvent::HitsSet { unit, ih } => self.rally(unit, ih),
            HcgEvent::Engaged { charger, defender, crossing } => {
                self.melees.push(Melee { charger, defender, crossing, helpers: Vec::new(), has_fought: false });
                [charger, defender].into_iter().for_each(|unit| self.engage(table, unit));
            }
            HcgEvent::Joined { unit, target } => {
                if let Some(melee) = self.melees.iter_mut().find(|melee| melee.has(target)) {
                    melee.helpers.push(unit);
                    self.engage(table, unit);
                }
            }
            HcgEvent::Fought(ref round) => {
                self.melees
                    .iter_mut()
                    .filter(|melee| melee.charger == round[0].unit)
                    .for_each(|melee| melee.has_fought = true);
            }
            HcgEvent::Disengaged(unit) => {
                table.units[unit].marks.set(Mark::InMelee, false);
                for melee in self.melees.extract_if(.., |melee| melee.is_main(unit)) {
                    melee.units().for_each(|other| table.units[other].marks.set(Mark::InMelee, false));
                }
                self.melees.iter_mut().for_each(|melee| melee.helpers.retain(|&helper| helper != unit));
            }
            HcgEvent::Routed { unit, .. } => {
                let (stand, troops) = (&mut table.units[unit], &mut self.troops[unit]);
                (stand.marks, stand.formation) = (Marks::default(), Formation::Line);
                (troops.ih, troops.routed_in, troops.fading) = (0, table.turn, Marks::default());
                troops.routs = troops.routs.saturating_add(1);
            }
            HcgEvent::Halted { unit, can_be_saved } => {
                (self.troops[unit].left_in, self.troops[unit].can_be_saved) = (table.turn, can_be_saved);
            }
            HcgEvent::Rallied { unit, ih, facing, .. } => {
                table.units[unit].marks.set(Mark::JustRallied, self.troops[unit].routed_in == table.turn);
                table.units[unit].facing = facing;
                self.rally(unit, ih.into());
            }
            HcgEvent::Initiative { .. }
            | HcgEvent::Fired(_)
            | HcgEvent::CommanderRoll { .. }
            | HcgEvent::PanicRoll { .. }
            | HcgEvent::RanOn { .. } => {}
        }
    }
}

impl<'a> Field<'a> {
    pub fn numbers(self) -> &'a HcgNumbers {
        &self.ground.scenario.numbers.hcg
    }

    pub fn troops(self, unit: UnitIx) -> &'a Troops {
        &self.state.troops[unit]
    }

    /// On the table or off it.
    pub fn is_routed(self, unit: UnitIx) -> bool {
        self.troops(unit).routed_in > 0
    }

    pub fn reds(self, unit: UnitIx) -> i32 {
        i32::from(self.troops(unit).ih) / self.numbers().ih_per_red
    }

    pub fn must_rout(self, unit: UnitIx) -> bool {
        self.at(unit).is_some() && self.reds(unit) >= self.scenario[unit].hits_to_rout
    }

    /// Whether it is on the table and has not routed since it had routed `routs` times, even to rally at once.
    pub fn has_stood(self, unit: UnitIx, routs: u16) -> bool {
        matches!(self.stand(unit).post, Post::At(_)) && self.troops(unit).routs == routs
    }

    pub fn melee_of(self, unit: UnitIx) -> Option<&'a Melee> {
        self.state.melees.iter().find(|melee| melee.has(unit))
    }
}
