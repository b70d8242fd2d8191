//! The balance report's games, and the search for changes, in a browser's worker.

use super::runs::PlayGames;
use super::suggest::TryChanges;
use crate::platform::browser::worker::{self, WorkerJob};
use rules::{Level, Report, Scenario, Share, Simulation, Suggester, Suggestion, Suggestions, Trial};
use scenarios::{scenario_from_str, scenario_to_string};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A scenario goes as its file's text, which keeps the designer's comments in the changes that come back.
#[derive(Serialize, Deserialize)]
pub(super) struct SentTrial {
    scenario: String,
    games: u32,
    seed: u64,
    players: [Level; 2],
}

impl SentTrial {
    fn of(scenario: &Scenario, Trial { games, seed, players, .. }: Trial) -> Self {
        Self { scenario: scenario_to_string(scenario.draft()).unwrap_or_default(), games, seed, players }
    }

    fn read(self) -> Option<(Arc<Scenario>, Trial)> {
        let scenario = Scenario::new(scenario_from_str(&self.scenario).ok()?).ok()?;
        Some((Arc::new(scenario), Trial::new(self.games, self.seed, self.players)))
    }
}

impl WorkerJob for PlayGames {
    const NAME: &'static str = "play games";
    type Request = SentTrial;
    type Progress = Report;
    type Reply = Report;
    type Outcome = ();

    fn request(&self) -> SentTrial {
        SentTrial::of(self.0.scenario(), self.0.trial())
    }

    fn serve(request: SentTrial) -> Option<Report> {
        let (scenario, trial) = request.read()?;
        let simulation = Simulation::new(scenario, trial);
        Some(simulation.run(|_| worker::tell::<Self>(|| simulation.report())))
    }

    fn take_progress(&self, report: Report) {
        self.0.take_report(report);
    }

    fn finish(self, report: Report) {
        self.0.take_report(report);
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SentSuggestions {
    unchanged: Share,
    games: u32,
    tried: usize,
    /// The words, the scenario and the score of each.
    best: Vec<(String, String, Share)>,
}

impl WorkerJob for TryChanges {
    const NAME: &'static str = "try changes";
    type Request = SentTrial;
    type Progress = (u32, u32);
    type Reply = SentSuggestions;
    type Outcome = Option<Suggestions>;

    fn request(&self) -> SentTrial {
        SentTrial::of(self.0.scenario(), self.0.trial())
    }

    fn serve(request: SentTrial) -> Option<SentSuggestions> {
        let (scenario, trial) = request.read()?;
        let suggester = Suggester::new(scenario, trial).telling(|progress| worker::tell::<Self>(|| progress));
        let Suggestions { unchanged, games, tried, best } = suggester.run(&AtomicBool::new(false))?;
        let sent = |Suggestion { words, draft, score }| Some((words, scenario_to_string(&draft).ok()?, score));
        Some(SentSuggestions { unchanged, games, tried, best: best.into_iter().map(sent).collect::<Option<_>>()? })
    }

    fn take_progress(&self, progress: (u32, u32)) {
        self.0.take_progress(progress);
    }

    fn finish(self, SentSuggestions { unchanged, games, tried, best }: SentSuggestions) -> Option<Suggestions> {
        let read = |(words, text, score): (_, String, _)| {
            Some(Suggestion { words, draft: scenario_from_str(&text).ok()?, score })
        };
        Some(Suggestions { unchanged, games, tried, best: best.into_iter().map(read).collect::<Option<_>>()? })
    }
}

pub(crate) fn serve(name: &str, request: &str) -> Option<String> {
    worker::serve::<PlayGames>(name, request).or_else(|| worker::serve::<TryChanges>(name, request))
}
