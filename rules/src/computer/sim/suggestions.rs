//! Finding the changes that bring the sides nearest to even, by playing each.
//!
//! Many changes get a few games, and the best of them more. The last round is played with dice that chose nothing, so
//! that a change that was only lucky is not reported with its luck.

use super::adjustment::Adjustment;
use super::share::Share;
use super::simulation::{Simulation, Trial};
use crate::base::Side;
use crate::scenario::{Draft, Scenario};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// The games behind a reported figure, unless the trial asks for fewer.
const MOST_GAMES: u32 = 400;
/// A score this near to a half is not worth changing.
const NEAR_ENOUGH: f64 = 0.025;

/// A round that sifts changes: what part of the games each gets, and how many changes go on.
struct Round {
    divisor: u32,
    kept: usize,
}

const ROUNDS: [Round; 2] = [Round { divisor: 10, kept: 10 }, Round { divisor: 4, kept: 4 }];

/// A search under way. One thread runs it, and any other may look on.
#[derive(Debug)]
pub struct Suggester {
    scenario: Arc<Scenario>,
    trial: Trial,
    played: AtomicU32,
    planned: AtomicU32,
    on_progress: fn((u32, u32)),
}

/// What a search found.
#[derive(Clone, Debug)]
pub struct Suggestions {
    /// The first side's score in the scenario as it is, with a draw as half a win.
    pub unchanged: Share,
    /// The games behind each score.
    pub games: u32,
    /// How many changes were tried. None are if the scenario is even already.
    pub tried: usize,
    /// Those that came nearer to even, the nearest first.
    pub best: Vec<Suggestion>,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub words: String,
    /// The scenario with the change made.
    pub draft: Draft,
    /// The first side's score in it.
    pub score: Share,
}

impl Suggester {
    pub fn new(scenario: Arc<Scenario>, trial: Trial) -> Self {
        let trial = Trial { games: trial.games.min(MOST_GAMES), ..trial };
        Self { scenario, trial, played: 0.into(), planned: trial.games.into(), on_progress: |_| () }
    }

    /// For a search that cannot be looked at while it runs: `on_progress` is called after each game.
    #[must_use]
    pub fn telling(self, on_progress: fn((u32, u32))) -> Self {
        Self { on_progress, ..self }
    }

    /// Takes over the progress of the same search as it runs elsewhere.
    pub fn take_progress(&self, (played, planned): (u32, u32)) {
        self.played.store(played, Ordering::Relaxed);
        self.planned.store(planned, Ordering::Relaxed);
    }

    pub fn trial(&self) -> Trial {
        self.trial
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// The games played, and those that the search will take.
    pub fn progress(&self) -> (u32, u32) {
        (self.played.load(Ordering::Relaxed), self.planned.load(Ordering::Relaxed))
    }

    /// None if `cancel` is set meanwhile.
    pub fn run(&self, cancel: &AtomicBool) -> Option<Suggestions> {
        let mut changes = self.sound_changes(cancel)?;
        self.plan(changes.len());
        let unchanged = self.score(Arc::clone(&self.scenario), self.trial, cancel)?;
        if unevenness(unchanged) <= NEAR_ENOUGH {
            changes.clear();
        }
        let tried = changes.len();
        for (round, number) in ROUNDS.iter().zip(1..) {
            if changes.len() > round.kept {
                let trial =
                    Trial { games: self.games_in(round), seed: self.trial.seed.wrapping_add(number), ..self.trial };
                let ranked = self.ranked(&changes, trial, cancel)?;
                changes = ranked.into_iter().take(round.kept).map(|(change, _)| change).collect();
            }
        }
        let mut ranked = self.ranked(&changes, self.trial, cancel)?;
        ranked.retain(|&(_, score)| unevenness(score) < unevenness(unchanged));
        let draft = self.scenario.draft();
        let suggestion = |(change, score): (Adjustment, Share)| Suggestion {
            words: change.words(draft),
            draft: change.applied_to(draft),
            score,
        };
        Some(Suggestions {
            unchanged,
            games: self.trial.games,
            tried,
            best: ranked.into_iter().map(suggestion).collect(),
        })
    }

    /// A change that adds a fault or a warning, such as an arrival after the last turn, is no advice.
    fn sound_changes(&self, cancel: &AtomicBool) -> Option<Vec<Adjustment>> {
        let draft = self.scenario.draft();
        let problems = draft.problems().len();
        let mut sound = Vec::new();
        for change in Adjustment::all_for(draft) {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            if change.applied_to(draft).problems().len() <= problems {
                sound.push(change);
            }
        }
        Some(sound)
    }

    fn plan(&self, mut changes: usize) {
        let mut games = 0;
        for round in &ROUNDS {
            if changes > round.kept {
                games += changes as u32 * self.games_in(round);
                changes = round.kept;
            }
        }
        self.planned.fetch_add(games + changes as u32 * self.trial.games, Ordering::Relaxed);
    }

    fn games_in(&self, round: &Round) -> u32 {
        self.trial.games.div_ceil(round.divisor)
    }

    /// Each change with its score, the nearest to even first.
    fn ranked(&self, changes: &[Adjustment], trial: Trial, cancel: &AtomicBool) -> Option<Vec<(Adjustment, Share)>> {
        let mut ranked = Vec::new();
        for &change in changes {
            if let Ok(scenario) = Scenario::new(change.applied_to(self.scenario.draft())) {
                ranked.push((change, self.score(scenario.into(), trial, cancel)?));
            }
        }
        ranked.sort_by(|(_, one), (_, other)| unevenness(*one).total_cmp(&unevenness(*other)));
        Some(ranked)
    }

    fn score(&self, scenario: Arc<Scenario>, trial: Trial, cancel: &AtomicBool) -> Option<Share> {
        let count = |_| {
            self.played.fetch_add(1, Ordering::Relaxed);
            (self.on_progress)(self.progress());
        };
        let report = Simulation::new(scenario, trial).run_until(cancel, count);
        (report.played() == trial.games).then(|| report.score(Side::First))
    }
}

fn unevenness(score: Share) -> f64 {
    (score.value - 0.5).abs()
}
