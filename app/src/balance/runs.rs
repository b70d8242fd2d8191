//! The games being played, and the two reports that are kept.

use super::Playable;
use super::results::{Comparison, Results};
use crate::platform::clock::Stopwatch;
use crate::platform::job::{Job, Running};
use crate::ui::Shell;
use egui::Context;
use rules::{Draft, Scenario, Simulation, Trial};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::Poll;
use std::time::Duration;

/// How often the report fills in.
const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Runs {
    running: Option<Run>,
    now: Option<Results>,
    last: Option<Results>,
}

pub(super) struct Run {
    simulation: Arc<Simulation>,
    games: Running<()>,
    began: Stopwatch,
}

impl Runs {
    pub fn comparison(&self) -> Option<Comparison<'_>> {
        Some(Comparison { now: self.now.as_ref()?, last: self.last.as_ref() })
    }

    pub fn running(&self) -> Option<&Run> {
        self.running.as_ref()
    }

    /// A draft that a report was made of gives that report's own scenario, so that a pointer tells them equal.
    pub fn scenario_of(&self, draft: &Draft) -> Playable {
        let known = self.now.iter().chain(&self.last).map(Results::scenario).find(|known| known.draft() == draft);
        known.map_or_else(|| Scenario::new(draft.clone()).map(Arc::new), |known| Ok(Arc::clone(known)))
    }

    pub fn start(&mut self, ctx: &Context, scenario: &Arc<Scenario>, trial: Trial) {
        self.cancel();
        let simulation = Arc::new(Simulation::new(Arc::clone(scenario), trial));
        let games = Running::start_long(PlayGames(Arc::clone(&simulation)), ctx);
        self.running = Some(Run { simulation, games, began: Stopwatch::start() });
        ctx.request_repaint();
    }

    /// Stops the threads, and keeps the games that they finished.
    pub fn cancel(&mut self) {
        if let Some(simulation) = self.running.take().map(|run| Arc::clone(&run.simulation)) {
            self.record(simulation);
        }
    }

    pub fn keep_up(&mut self, ctx: &Context, shell: &mut Shell) {
        let Some(run) = &self.running else { return };
        if let Poll::Ready(ended) = run.games.poll() {
            if ended.is_none() {
                shell.notify("A fault stopped the games early. The report has those that were finished.");
            }
            self.cancel();
        } else {
            self.record(Arc::clone(&run.simulation));
            ctx.request_repaint_after(REFRESH);
        }
    }

    /// The reports stay as they were until a new run has a game to show.
    fn record(&mut self, simulation: Arc<Simulation>) {
        let shown = self.now.as_ref().filter(|now| Arc::ptr_eq(&now.simulation, &simulation));
        if simulation.played() == shown.map_or(0, |now| now.report.played()) {
            return;
        }
        let new = Results { report: simulation.report(), simulation };
        // A second try at the same thing must not push out the report that it is compared with.
        let is_retried = |old: &Results| {
            Arc::ptr_eq(old.scenario(), new.scenario()) && (old.trial() == new.trial() || !old.is_complete())
        };
        if let Some(old) = self.now.take().filter(|old| !is_retried(old)) {
            self.last = Some(old);
        }
        self.now = Some(new);
    }
}

impl Run {
    /// The games played, and those asked for.
    pub fn progress(&self) -> (u32, u32) {
        (self.simulation.played(), self.simulation.trial().games)
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

/// Dropping `games` then waits for the threads.
impl Drop for Run {
    fn drop(&mut self) {
        self.simulation.cancel();
    }
}

pub(super) struct PlayGames(pub Arc<Simulation>);

impl Job for PlayGames {
    type Output = ();
    const IS_AWAITED: bool = true;

    fn run(self, _cancel: &AtomicBool) {
        self.0.run(|_| ());
    }
}
