//! Playing a trial's games, on as many threads as it asks for.

use super::report::Report;
use crate::computer::any_tactics::tactics_for;
use crate::computer::battle::{Battle, BattleSetup, Seeds};
use crate::computer::distance_cache::DistanceCache;
use crate::computer::level::Level;
use crate::game::{Dice, Game};
use crate::order::Order;
use crate::scenario::Scenario;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    pub games: u32,
    pub seed: u64,
    /// For each side.
    pub players: [Level; 2],
    /// 0 for all cores. It changes nothing but the time taken.
    pub threads: usize,
}

/// A trial under way. One thread runs it, and any other may look on or cancel.
#[derive(Debug)]
pub struct Simulation {
    scenario: Arc<Scenario>,
    trial: Trial,
    distances: DistanceCache,
    report: Mutex<Report>,
    cancelled: AtomicBool,
}

impl Default for Trial {
    fn default() -> Self {
        Self { games: 1000, seed: 1, players: [Level::Quick; 2], threads: 0 }
    }
}

impl Trial {
    /// On all cores.
    pub fn new(games: u32, seed: u64, players: [Level; 2]) -> Self {
        Self { games, seed, players, threads: 0 }
    }
}

impl Simulation {
    pub fn new(scenario: impl Into<Arc<Scenario>>, trial: Trial) -> Self {
        let scenario: Arc<Scenario> = scenario.into();
        let report = Report::new(&scenario, tactics_for(&scenario).damage_unit());
        let distances = DistanceCache::new(&scenario, &scenario.board);
        Self { distances, scenario, trial, report: report.into(), cancelled: false.into() }
    }

    #[doc(hidden)]
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    #[doc(hidden)]
    pub fn trial(&self) -> Trial {
        self.trial
    }

    /// Plays the games, telling `on_game` how many are done after each. Its threads are gone when it returns.
    pub fn run(&self, on_game: impl Fn(u32) + Sync) -> Report {
        self.run_until(&self.cancelled, on_game)
    }

    pub(super) fn run_until(&self, cancel: &AtomicBool, on_game: impl Fn(u32) + Sync) -> Report {
        let damage_unit = self.tally().damage_unit;
        *self.tally() = Report::new(&self.scenario, damage_unit);
        let play = |number: u32| {
            let battle = self.play(number, cancel, |_| ())?;
            let played = self.tally().add(number, &battle);
            on_game(played);
            Some(())
        };
        // Games are handed out in order, so that those of a cancelled run are the first.
        let in_parallel =
            |pool: &rayon::ThreadPool| pool.install(|| (0..self.trial.games).par_bridge().try_for_each(play));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.trial.threads);
        if pool.build_scoped(rayon::ThreadBuilder::run, in_parallel).is_err() {
            // The system has no threads to give.
            (0..self.trial.games).try_for_each(play);
        }
        self.report()
    }

    /// Makes [`Self::run`] return soon, with the games finished so far.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    #[doc(hidden)]
    pub fn played(&self) -> u32 {
        self.tally().played()
    }

    /// The report so far.
    #[doc(hidden)]
    pub fn report(&self) -> Report {
        self.tally().clone()
    }

    /// Takes over the report of the same trial as it is played elsewhere.
    #[doc(hidden)]
    pub fn take_report(&self, report: Report) {
        let mut tally = self.tally();
        *tally = Report { damage_unit: tally.damage_unit, ..report };
    }

    /// One of its games, played again with its whole record. None if `cancel` is set meanwhile.
    #[doc(hidden)]
    pub fn replay(&self, number: u32, cancel: &AtomicBool) -> Option<Game> {
        let mut game = Game::new(self.scenario.clone(), Dice::seeded(Seeds::new(self.trial.seed, number).dice));
        self.play(number, cancel, |order| drop(game.order(order)))?;
        Some(game)
    }

    fn play(&self, number: u32, cancel: &AtomicBool, mut on_order: impl FnMut(&Order)) -> Option<Battle> {
        let seeds = Seeds::new(self.trial.seed, number);
        let setup =
            BattleSetup { scenario: &self.scenario, distances: &self.distances, seeds, levels: self.trial.players };
        tactics_for(&self.scenario).fight(setup, cancel, &mut on_order)
    }

    fn tally(&self) -> MutexGuard<'_, Report> {
        self.report.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
