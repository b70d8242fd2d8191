//! One game, played with no record and no words, and what the report wants to know of it.

use super::UnitRecord;
use crate::computer::{Atlas, Luck, Mind, Tactics, Toll};
use crate::dice::Roller;
use crate::engine::{Event, Position, Run};
use crate::table::{Cause, TableEvent};
use crate::{Level, Order, Outcome, Scenario, Side};
use hexmap::Hex;
use std::sync::atomic::{AtomicBool, Ordering};

/// Each game has its own, whichever thread plays it.
#[derive(Clone, Copy)]
pub(super) struct Seeds {
    pub dice: u64,
    players: [Luck; 2],
}

pub(super) struct Battle {
    pub outcome: Outcome,
    pub score: [i32; 2],
    pub objective_points: [i32; 2],
    pub chronicle: Chronicle,
}

/// What has been seen of a game's events.
pub(super) struct Chronicle {
    /// For each turn so far, who holds each objective at its end.
    pub holders: Vec<Vec<Option<Side>>>,
    pub units: Vec<UnitRecord>,
    /// The index of each hex in which damage was taken, and how much.
    pub blows: Vec<(usize, u32)>,
    /// Where each unit last stood.
    places: Vec<Hex>,
}

impl Seeds {
    pub fn new(seed: u64, number: u32) -> Self {
        let luck = Luck::new(seed).branch(number.into());
        Self { dice: luck.branch(0).word(), players: [1, 2].map(|key| luck.branch(key)) }
    }
}

impl Battle {
    /// Under the rule set of the first argument. None if cancelled.
    pub fn fight<R: Tactics>(
        _: &Position<R>,
        (scenario, atlas): (&Scenario, &Atlas),
        (seeds, levels): (Seeds, [Level; 2]),
        cancel: &AtomicBool,
        mut on_order: impl FnMut(&Order),
    ) -> Option<Self> {
        let (mut run, mut dice) = (Run::<R>::start(scenario), Roller::new(seeds.dice));
        let mut minds = Side::BOTH.map(|side| Mind::new(levels[side], seeds.players[side]));
        let mut chronicle = Chronicle::new(scenario);
        run.run_out(scenario, &mut dice, |event| chronicle.note(scenario, &event));
        while !cancel.load(Ordering::Relaxed) {
            let field = run.position.field(scenario);
            if let Some(outcome) = field.table.outcome {
                let score = Side::BOTH.map(|side| R::score(field, side));
                let objective_points = Side::BOTH.map(|side| field.objective_points(side));
                return Some(Self { outcome, score, objective_points, chronicle });
            }
            let side = field.table.active.unwrap_or(Side::First);
            let order = minds[side].order(scenario, &run.position, atlas, cancel)?.order;
            if run.play(scenario, &order, &mut dice, |event| chronicle.note(scenario, &event)) {
                on_order(&order);
            }
        }
        None
    }
}

impl Chronicle {
    fn new(scenario: &Scenario) -> Self {
        Self {
            holders: vec![scenario.objectives.iter().map(|objective| objective.held_by).collect()],
            units: vec![UnitRecord::default(); scenario.units().len()],
            blows: Vec::new(),
            places: scenario.units().map(|unit| scenario[unit].at).collect(),
        }
    }

    fn note<R: Tactics>(&mut self, scenario: &Scenario, event: &Event<R>) {
        match event {
            Event::Table(event) => self.note_table(scenario, event),
            Event::Own(event) => R::toll(event).into_iter().for_each(|toll| self.note_toll(scenario, toll)),
            Event::Ordnance(_) => {}
        }
    }

    fn note_table(&mut self, scenario: &Scenario, event: &TableEvent) {
        let turn = self.holders.len() - 1;
        match *event {
            TableEvent::TurnBegan(2..) => self.holders.push(self.holders[turn].clone()),
            TableEvent::Captured { objective, side } => self.holders[turn][objective as usize] = Some(side),
            TableEvent::Moved { unit, ref path, .. } => self.places[unit] = *path.last().unwrap_or(&self.places[unit]),
            TableEvent::Removed { unit, cause } => {
                self.units[unit].removed = 1;
                if cause == Cause::SecondRout {
                    self.note_toll(scenario, Toll::Rout(unit));
                }
            }
            _ => {}
        }
    }

    fn note_toll(&mut self, scenario: &Scenario, toll: Toll) {
        match toll {
            Toll::Damage { unit, by, amount } => {
                self.units[by].dealt += u64::from(amount);
                self.units[unit].taken += u64::from(amount);
                self.blows.extend(scenario.board.index(self.places[unit]).map(|cell| (cell, amount)));
            }
            Toll::Rout(unit) => {
                self.units[unit].routs += 1;
                self.units[unit].routed = 1;
            }
        }
    }
}
