//! What a run of games shows. It holds only whole numbers, so the order in which games finish cannot change it.

use super::decider::Decider;
use super::share::Share;
use crate::base::{Ending, Outcome, Side};
use crate::computer::battle::{Battle, UnitRecord};
use crate::scenario::Scenario;
use crate::state::ScoreParts;
use std::collections::BTreeMap;

/// What the games of a [`crate::Simulation`] came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// By number.
    #[doc(hidden)]
    pub games: Vec<GameResult>,
    /// For each side.
    pub wins: [u32; 2],
    pub draws: u32,
    /// For each turn, the games that ended in it.
    #[doc(hidden)]
    pub endings: Vec<TurnEndings>,
    /// The games that each thing decided.
    #[doc(hidden)]
    pub deciders: BTreeMap<Decider, WinCount>,
    /// For each of the scenario's events.
    #[doc(hidden)]
    pub events: Vec<EventRecord>,
    /// For each objective, turn and side, the games in which it held it at that turn's end. A game that is over counts
    /// as it ended.
    #[doc(hidden)]
    pub objectives: Vec<Vec<[u32; 2]>>,
    /// For each objective, the games won by the side that held it last.
    #[doc(hidden)]
    pub last_holder_won: Vec<u32>,
    /// For each unit, over all games.
    #[doc(hidden)]
    pub units: Vec<UnitRecord>,
    /// The damage taken in each hex, in the order of [`hexmap::Board::hexes`].
    #[doc(hidden)]
    pub heat: Vec<u64>,
    /// What damage is counted in.
    #[doc(hidden)]
    #[cfg_attr(target_family = "wasm", serde(skip))]
    pub damage_unit: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameResult {
    /// From 0.
    pub number: u32,
    pub outcome: Outcome,
    pub turns: u32,
    pub score: [i32; 2],
    /// The part of the score that is for objectives.
    pub objective_points: [i32; 2],
    pub decider: Decider,
}

/// How some of the games came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct WinCount {
    pub wins: [u32; 2],
    pub draws: u32,
}

/// The games in which an event happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct EventRecord {
    pub results: WinCount,
    /// The sum of the turns in which it did.
    turns: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TurnEndings {
    pub results: WinCount,
    /// Those of them in which a side broke.
    pub breaks: u32,
}

impl WinCount {
    fn add(&mut self, winner: Option<Side>) {
        *winner.map_or(&mut self.draws, |side| &mut self.wins[side]) += 1;
    }

    /// The games with this winner, or with none.
    pub fn won_by(self, winner: Option<Side>) -> u32 {
        winner.map_or(self.draws, |side| self.wins[side])
    }

    pub fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl EventRecord {
    /// None if it never happened.
    pub fn mean_turn(self) -> Option<f64> {
        (self.results.games() > 0).then(|| self.turns as f64 / f64::from(self.results.games()))
    }
}

impl GameResult {
    /// The winner's lead on objectives and on all else, if the game was won on the score.
    fn leads(&self) -> Option<(i32, i32)> {
        let winner = self.outcome.winner.filter(|_| self.outcome.ending.is_scored())?;
        let lead = |points: [i32; 2]| points[winner].saturating_sub(points[winner.enemy()]);
        Some((lead(self.objective_points), lead(self.score).saturating_sub(lead(self.objective_points))))
    }
}

impl Report {
    pub(super) fn new(scenario: &Scenario, damage_unit: &'static str) -> Self {
        let turns = scenario.draft().turns.max(1) as usize;
        let objectives = scenario.objectives.len();
        Self {
            games: Vec::new(),
            wins: [0; 2],
            draws: 0,
            endings: vec![TurnEndings::default(); turns],
            deciders: BTreeMap::new(),
            events: vec![EventRecord::default(); scenario.terms.events.len()],
            objectives: vec![vec![[0; 2]; turns]; objectives],
            last_holder_won: vec![0; objectives],
            units: vec![UnitRecord::default(); scenario.units().len()],
            heat: vec![0; scenario.board.hex_count()],
            damage_unit,
        }
    }

    /// Returns the games played so far.
    pub(super) fn add(&mut self, number: u32, battle: &Battle) -> u32 {
        let (outcome, decider) = (battle.outcome, Decider::of(battle));
        let score = battle.score.map(ScoreParts::total);
        let objective_points = battle.score.map(ScoreParts::for_objectives);
        let seen = &battle.tally;
        let last = seen.holders.len().min(self.endings.len()) - 1;
        let result = GameResult { number, outcome, turns: last as u32 + 1, score, objective_points, decider };
        self.games.insert(self.games.partition_point(|game| game.number < number), result);
        let ending = &mut self.endings[last];
        ending.breaks += u32::from(outcome.ending == Ending::Break);
        ending.results.add(outcome.winner);
        *outcome.winner.map_or(&mut self.draws, |winner| &mut self.wins[winner]) += 1;
        self.deciders.entry(decider).or_default().add(outcome.winner);
        for &(event, turn) in &battle.happened {
            self.events[event].results.add(outcome.winner);
            self.events[event].turns += u64::from(turn);
        }
        for (objective, by_turn) in self.objectives.iter_mut().enumerate() {
            for (turn, held) in by_turn.iter_mut().enumerate() {
                if let Some(side) = seen.holders[turn.min(last)][objective] {
                    held[side] += 1;
                }
            }
            let holder = seen.holders[last][objective];
            self.last_holder_won[objective] += u32::from(holder.is_some() && holder == outcome.winner);
        }
        for (total, unit) in self.units.iter_mut().zip(&seen.units) {
            total.add(unit);
        }
        for &(cell, damage) in seen.blows.iter() {
            self.heat[cell] += u64::from(damage);
        }
        self.played()
    }

    pub fn played(&self) -> u32 {
        self.games.len() as u32
    }

    /// So many of the games played.
    #[doc(hidden)]
    pub fn share(&self, count: u32) -> Share {
        Share::of(count.into(), self.played())
    }

    /// The side's wins, with a draw as half.
    #[doc(hidden)]
    pub fn score(&self, side: Side) -> Share {
        Share::of(f64::from(self.wins[side]) + f64::from(self.draws) / 2.0, self.played())
    }

    /// A total, for one game on average.
    #[doc(hidden)]
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / f64::from(self.played().max(1))
    }

    pub fn mean_turns(&self) -> f64 {
        self.mean(self.games.iter().map(|game| u64::from(game.turns)).sum())
    }

    #[doc(hidden)]
    pub fn ended_by(&self, ending: Ending) -> u32 {
        self.games.iter().filter(|game| game.outcome.ending == ending).count() as u32
    }

    /// The games won on the score by a side that would not have won had the objectives been held the other way round.
    #[doc(hidden)]
    pub fn decided_by_objectives(&self) -> u32 {
        self.games.iter().filter_map(GameResult::leads).filter(|(table, rest)| table >= rest).count() as u32
    }

    /// Those of them in which the winner did not lead on the rest of the score.
    #[doc(hidden)]
    pub fn won_on_objectives_alone(&self) -> u32 {
        self.games.iter().filter_map(GameResult::leads).filter(|&(_, rest)| rest <= 0).count() as u32
    }
}

impl UnitRecord {
    fn add(&mut self, other: &Self) {
        self.dealt += other.dealt;
        self.taken += other.taken;
        self.routs += other.routs;
        self.routed += other.routed;
        self.removed += other.removed;
    }
}
