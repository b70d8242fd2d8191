//! The balance report: a page of the Design tab on which the computer plays the draft many times.

mod controls;
mod endings;
mod games;
mod heat;
#[cfg(browser)]
pub(crate) mod in_worker;
mod objectives;
mod plot;
mod results;
mod runs;
mod suggest;
mod table;
mod terms;
mod units;
mod wins;
mod words;

use crate::draw::colour;
use crate::ui::map::MapView;
use crate::ui::theme::{self, icon, size};
use crate::ui::{Shell, follow_page_keys, part};
use controls::Choices;
use egui::{Button, CentralPanel, Frame, Key, Modifiers, Panel, RichText, ScrollArea, Ui};
use games::Games;
use heat::Heat;
use results::Comparison;
use rules::{Draft, Place, Problem, Scenario};
use runs::Runs;
use std::sync::Arc;
use suggest::Suggest;
use units::Units;

const MOST_FAULTS_LISTED: usize = 100;
/// The part of the page's width that the map has.
const MAP_SHARE: f32 = 0.38;
/// With less width than this, the map gets a page of its own.
const MAP_BESIDE_FROM: f32 = 800.0;
/// With less height than this, the verdict scrolls with the overview.
const HEADLINE_STAYS_FROM: f32 = 360.0;
const PAGES: [(Page, &str); 5] = [
    (Page::Overview, "Overview"),
    (Page::Units, "Units"),
    (Page::Games, "Watch a game"),
    (Page::Suggest, "Suggest"),
    (Page::Map, "Map"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Overview,
    Units,
    Games,
    Suggest,
    Map,
}

/// What the designer asks of the editor from here.
pub(crate) enum Wish {
    ShowFault(Place),
    /// A suggestion, in words and as the draft that it makes.
    Apply(String, Box<Draft>),
}

type Playable = Result<Arc<Scenario>, Vec<Problem>>;

#[derive(Default)]
pub(crate) struct Balance {
    is_open: bool,
    /// A revision of the draft, and what it made.
    checked: Option<(u64, Playable)>,
    /// The Escape that has just left a field does not close the page.
    was_typing: bool,
    has_just_opened: bool,
    choices: Choices,
    runs: Runs,
    page: Page,
    units: Units,
    games: Games,
    suggest: Suggest,
    heat: Heat,
}

impl Balance {
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn open(&mut self, shell: &Shell) {
        if self.checked.is_none() {
            self.choices = Choices::remembered(shell);
        }
        (self.is_open, self.has_just_opened) = (true, true);
    }

    /// The games played so far stay for when it is opened again.
    pub(crate) fn close(&mut self) {
        self.runs.cancel();
        self.games.cancel();
        self.suggest.cancel();
        self.is_open = false;
    }

    pub(crate) fn map_view(&mut self) -> &mut MapView {
        &mut self.heat.view
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, draft: &Draft, revision: u64, shell: &mut Shell) -> Option<Wish> {
        let checked = self.checked.take().filter(|(known, _)| *known == revision);
        let (_, playable) = checked.unwrap_or_else(|| (revision, self.runs.scenario_of(draft)));
        let is_free = shell.keys_are_free(ui.ctx()) && !self.was_typing;
        if is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            self.close();
        }
        self.runs.keep_up(ui.ctx(), shell);
        self.suggest.keep_up(shell);
        self.games.keep_up(shell);
        Panel::top("balance controls").resizable(false).frame(theme::panel()).show(ui, |ui| {
            self.controls(ui, playable.as_ref().ok(), shell);
        });
        let wish = match &playable {
            Ok(scenario) => self.report(ui, scenario),
            Err(faults) => page(ui, |ui| list_faults(ui, faults)).map(Wish::ShowFault),
        };
        self.checked = Some((revision, playable));
        self.was_typing = ui.ctx().text_edit_focused();
        wish
    }

    fn report(&mut self, ui: &mut Ui, scenario: &Arc<Scenario>) -> Option<Wish> {
        let comparison = self.runs.comparison();
        let is_wide = ui.available_width() >= MAP_BESIDE_FROM;
        if is_wide {
            self.page = if self.page == Page::Map { Page::Overview } else { self.page };
            let map =
                Panel::right("balance map").resizable(false).exact_size((ui.available_width() * MAP_SHARE).round());
            map.frame(Frame::NONE.fill(colour::TABLE)).show(ui, |ui| {
                part(ui);
                self.heat.ui(ui, scenario, comparison, self.units.pointed.take());
            });
        }
        let mut wish = None;
        page(ui, |ui| {
            let Some(comparison) = comparison else { return scrolled(ui, introduction) };
            let is_tall = ui.available_height() >= HEADLINE_STAYS_FROM;
            let headline = |ui: &mut Ui| headline(ui, comparison, !Arc::ptr_eq(comparison.now.scenario(), scenario));
            if is_tall {
                headline(ui);
            }
            theme::segmented(ui, &mut self.page, &PAGES[..PAGES.len() - usize::from(is_wide)]);
            ui.add_space(2.0);
            match self.page {
                Page::Overview => scrolled(ui, |ui| {
                    if !is_tall {
                        headline(ui);
                    }
                    overview(ui, comparison);
                }),
                Page::Units => self.units.ui(ui, comparison),
                Page::Games => self.games.ui(ui, comparison.now),
                Page::Suggest => wish = self.suggest.ui(ui, scenario, self.choices.trial()),
                Page::Map => self.heat.ui(ui, scenario, Some(comparison), None),
            }
        });
        wish
    }
}

fn page<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    CentralPanel::default()
        .frame(theme::panel().inner_margin(16))
        .show(ui, |ui| {
            part(ui);
            contents(ui)
        })
        .inner
}

fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        contents(ui);
        follow_page_keys(ui);
    });
}

fn headline(ui: &mut Ui, comparison: Comparison<'_>, is_stale: bool) {
    if is_stale {
        theme::notice(colour::WARNING_FILL).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(format!("{} You have edited the scenario. Run the games again to see what that did.", icon::INFO));
        });
    }
    ui.label(theme::serif(words::verdict(comparison.now)).size(size::HEADING + 3.0));
    ui.label(theme::small(words::provenance(comparison)));
    ui.add_space(4.0);
}

fn overview(ui: &mut Ui, comparison: Comparison<'_>) {
    ui.spacing_mut().item_spacing.y = size::GAP;
    card(ui, "Who wins", |ui| wins::ui(ui, comparison));
    card(ui, "What decides games", |ui| terms::deciders(ui, comparison));
    if !comparison.now.report.events.is_empty() {
        card(ui, "How often each event happens", |ui| terms::events(ui, comparison));
    }
    card(ui, "How and when games end", |ui| endings::ui(ui, comparison));
    card(ui, "Who holds the objectives, turn by turn", |ui| objectives::ui(ui, comparison));
}

fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    theme::card().inner_margin(size::PAD).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        theme::heading(ui, title);
        contents(ui);
    });
}

fn introduction(ui: &mut Ui) {
    ui.add_space(size::PAD);
    ui.label(theme::serif("Is it a fair fight?").size(size::TITLE));
    ui.label("Click Run, and the computer plays both sides of your scenario over and over. The report shows:");
    ui.add_space(size::GAP);
    for (glyph, line) in [
        (icon::SCALES, "who wins, and how sure that is"),
        (icon::CLOCK, "what decides the games, when they end, and how often each event happens"),
        (icon::FLAG, "who holds each objective, turn by turn"),
        (icon::SWORD, "which units do the damage, and which run"),
        (icon::FIRE, "where on the table the fighting is"),
        (icon::PLAY, "any of the games, to watch from its start"),
        (icon::INFO, "which changes would bring the sides nearer to even"),
    ] {
        ui.horizontal(|ui| {
            ui.label(RichText::new(glyph).size(size::HEADING).color(colour::ACCENT));
            ui.label(line);
        });
    }
    ui.add_space(size::GAP);
    ui.label(theme::muted("Then edit the scenario and run it again: the last report is set beside the new one."));
}

fn list_faults(ui: &mut Ui, faults: &[Problem]) -> Option<Place> {
    ui.label(theme::serif("This scenario cannot be played yet").size(size::TITLE));
    ui.label("Mend these first. Click one to go to it.");
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for fault in faults.iter().take(MOST_FAULTS_LISTED) {
            let line = Button::new(format!("{}  {fault}", icon::ERROR)).fill(colour::DANGER_FILL).wrap();
            if ui.add(line).accessible_name(&fault.message).clicked() {
                chosen = Some(fault.place);
            }
        }
        if faults.len() > MOST_FAULTS_LISTED {
            ui.label(theme::muted(format!("and {} more.", faults.len() - MOST_FAULTS_LISTED)));
        }
    });
    chosen
}
