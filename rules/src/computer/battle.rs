//! One game, played with no record and no words, and what the report wants to know of it.

use super::chooser::Chooser;
use super::distance_cache::DistanceCache;
use super::level::Level;
use super::random_stream::RandomStream;
use super::tactics::Tactics;
use crate::base::{EventIx, Outcome, Roller, Side};
use crate::engine::{Event, Position, Run};
use crate::order::Order;
use crate::scenario::Scenario;
use crate::state::{Cause, Impact, ScoreParts, TableEvent};
use hexmap::Hex;
use std::sync::atomic::{AtomicBool, Ordering};

/// A game's seeds follow from its number, so that it plays the same on any thread.
#[derive(Clone, Copy)]
pub(super) struct Seeds {
    pub dice: u64,
    players: [RandomStream; 2],
}

pub(super) struct BattleSetup<'a> {
    pub scenario: &'a Scenario,
    pub distances: &'a DistanceCache,
    pub seeds: Seeds,
    pub levels: [Level; 2],
}

pub(super) struct Battle {
    pub outcome: Outcome,
    pub score: [ScoreParts; 2],
    /// The scenario's events that happened, in order, each with its turn.
    pub happened: Vec<(EventIx, u16)>,
    pub tally: EventTally,
}

/// What has been seen of a game's events.
pub(super) struct EventTally {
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
        let random = RandomStream::new(seed).branch(number.into());
        Self { dice: random.branch(0).word(), players: [1, 2].map(|key| random.branch(key)) }
    }
}

impl Battle {
    /// None if cancelled.
    pub fn fight<R: Tactics>(
        setup: BattleSetup<'_>,
        cancel: &AtomicBool,
        on_order: &mut dyn FnMut(&Order),
    ) -> Option<Self> {
        let BattleSetup { scenario, distances, seeds, levels } = setup;
        let mut run = Run::at(Position::<R>::new(scenario));
        run.begin_game();
        let mut dice = Roller::new(seeds.dice);
        let mut choosers = Side::BOTH.map(|side| Chooser::new(levels[side], seeds.players[side]));
        let mut tally = EventTally::new(scenario);
        run.run_out(scenario, &mut dice, |event| tally.note(scenario, &event));
        // An event may change the ground.
        let mut changed: Option<DistanceCache> = None;
        while !cancel.load(Ordering::Relaxed) {
            let position = run.position.with(scenario);
            if let Some(outcome) = position.table.outcome {
                let score = Side::BOTH.map(|side| position.score_parts(side));
                return Some(Self { outcome, score, happened: position.table.terms.happened.clone(), tally });
            }
            let side = position.table.active.unwrap_or(Side::First);
            let board = run.position.table.shared_board();
            if !changed.as_ref().unwrap_or(distances).is_for(board) {
                changed = Some(DistanceCache::new(scenario, board));
            }
            let distances = changed.as_ref().unwrap_or(distances);
            let order = choosers[side].order(scenario, &run.position, distances, cancel)?.order;
            if run.play(scenario, &order, &mut dice, cancel, |event| tally.note(scenario, &event)) {
                on_order(&order);
            }
        }
        None
    }
}

impl EventTally {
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
            Event::Own(event) => {
                if let Some(impact) = R::impact(event) {
                    self.note_impact(scenario, impact);
                }
            }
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
                if matches!(cause, Cause::SecondRout | Cause::RoutedFromMelee) {
                    self.note_impact(scenario, Impact::Rout(unit));
                }
            }
            _ => {}
        }
    }

    fn note_impact(&mut self, scenario: &Scenario, impact: Impact) {
        match impact {
            Impact::Damage { unit, by, amount } => {
                self.units[by].dealt += u64::from(amount);
                self.units[unit].taken += u64::from(amount);
                self.blows.extend(scenario.board.index(self.places[unit]).map(|cell| (cell, amount)));
            }
            Impact::Rout(unit) => {
                self.units[unit].routs += 1;
                self.units[unit].routed = 1;
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct UnitRecord {
    pub dealt: u64,
    pub taken: u64,
    pub routs: u64,
    /// The games in which it routed.
    pub routed: u32,
    /// The games in which it was removed.
    pub removed: u32,
}
