//! Suggest: the changes that bring the sides nearest to even, each a click from being made.

use super::controls::progress;
use super::{Wish, scrolled};
use crate::draw::colour;
use crate::platform::clock::Stopwatch;
use crate::platform::job::{Job, Running};
use crate::ui::Shell;
use crate::ui::theme::{self, icon, size};
use crate::words::counted;
use egui::{Align, Button, Label, Layout, Ui};
use rules::{Scenario, Share, Side, Suggester, Suggestion, Suggestions, Trial};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::Poll;
use std::time::Duration;

const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Suggest {
    search: Option<Search>,
    /// With the scenario that they were measured on.
    found: Option<(Arc<Scenario>, Suggestions)>,
}

struct Search {
    suggester: Arc<Suggester>,
    running: Running<Option<Suggestions>>,
    began: Stopwatch,
}

impl Suggest {
    pub fn cancel(&mut self) {
        self.search = None;
    }

    pub fn ui(&mut self, ui: &mut Ui, scenario: &Arc<Scenario>, trial: Trial) -> Option<Wish> {
        let mut wish = None;
        scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = size::GAP;
            ui.label(
                "The computer tries changes to the turns, the points and the arrivals, one at a time, and lists those \
                 that bring the sides nearest to even.",
            );
            self.start_or_cancel(ui, scenario, trial);
            if let Some((measured, found)) = self.found.as_ref().filter(|_| self.search.is_none()) {
                wish = findings(ui, measured, found, scenario);
            }
        });
        wish
    }

    pub fn keep_up(&mut self, shell: &mut Shell) {
        if let Some(search) = &self.search
            && let Poll::Ready(found) = search.running.poll()
        {
            if found.is_none() {
                shell.notify("A fault stopped the search for changes.");
            }
            self.found = found.flatten().map(|found| (Arc::clone(search.suggester.scenario()), found));
            self.search = None;
        }
    }

    fn start_or_cancel(&mut self, ui: &mut Ui, scenario: &Arc<Scenario>, trial: Trial) {
        if let Some(search) = &self.search {
            ui.ctx().request_repaint_after(REFRESH);
            let stop = ui.horizontal(|ui| {
                let stop = ui.button("Stop");
                progress(ui, search.suggester.progress(), search.began.elapsed());
                stop
            });
            if stop.inner.clicked() {
                self.cancel();
            }
        } else if ui.add(theme::primary(format!("{}  Suggest changes", icon::SCALES))).clicked() {
            let suggester = Arc::new(Suggester::new(Arc::clone(scenario), trial));
            let running = Running::start_long(TryChanges(Arc::clone(&suggester)), ui.ctx());
            self.search = Some(Search { suggester, running, began: Stopwatch::start() });
        }
    }
}

fn findings(ui: &mut Ui, measured: &Scenario, found: &Suggestions, now: &Scenario) -> Option<Wish> {
    let is_current = measured.draft() == now.draft();
    let stood = if is_current { "As it stands" } else { "Before your last edit" };
    ui.label(theme::bold(format!("{stood}: {}.", split(measured, found.unchanged))));
    let mut wish = None;
    for suggestion in &found.best {
        if card(ui, measured, suggestion, is_current, suggestion.draft == *now.draft()) {
            wish = Some(Wish::Apply(suggestion.words.clone(), Box::new(suggestion.draft.clone())));
        }
    }
    let tried = counted(found.tried as u32, "change");
    if found.tried == 0 {
        ui.label("That is as even as so many games can show, so there is nothing to change.");
    } else if found.best.is_empty() {
        ui.label(format!("Of {tried} tried, none came nearer to even. Try a unit more or less, or other ground."));
    } else if is_current {
        ui.label(format!("These are the best of {tried}. If one is not enough, apply it and ask again."));
    } else {
        ui.label("Each was measured alone, so ask again before you make another.");
    }
    ui.label(theme::small(format!(
        "Each figure is from {}, with a draw as half. The brackets hold the true figure 19 times in 20.",
        counted(found.games, "game")
    )));
    wish
}

/// Whether Apply is clicked.
fn card(ui: &mut Ui, measured: &Scenario, suggestion: &Suggestion, can_apply: bool, is_applied: bool) -> bool {
    let row = |ui: &mut Ui| {
        let mut is_clicked = false;
        if is_applied {
            ui.label(theme::bold("Applied").color(colour::ACCENT));
        } else {
            let apply = ui.add_enabled(can_apply, Button::new("Apply"));
            is_clicked = apply.accessible_name(format!("Apply: {}", suggestion.words)).clicked();
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(theme::bold(&suggestion.words)).wrap());
            ui.add(Label::new(split(measured, suggestion.score)).wrap());
        });
        is_clicked
    };
    let frame = theme::card().inner_margin(size::PAD);
    frame.show(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Min), row).inner).inner
}

/// "52% (47–57) to Blue, 48% to Red"
fn split(scenario: &Scenario, score: Share) -> String {
    let [first, second] = Side::BOTH.map(|side| &scenario[side].name);
    let [value, low, high] = [score.value, score.low, score.high].map(|share| (share * 100.0).round());
    format!("{value}% ({low}–{high}) to {first}, {}% to {second}", 100.0 - value)
}

pub(super) struct TryChanges(pub Arc<Suggester>);

impl Job for TryChanges {
    type Output = Option<Suggestions>;
    const IS_AWAITED: bool = true;

    fn run(self, cancel: &AtomicBool) -> Option<Suggestions> {
        self.0.run(cancel)
    }
}
