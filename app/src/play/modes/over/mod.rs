//! The game is over: who won, and why.

mod chronicle;

use crate::draw::colour;
use crate::play::session::{Mode, Session, Snapshot};
use crate::play::widgets::{MapUi, score, story_card};

use crate::ui::theme::{self, icon, size};
use crate::ui::{Command, NewGame, Request, Shell};
use egui::{Color32, Key, Rect, Ui};
use rules::Outcome;

/// The height of the card's buttons.
const FOOT: f32 = 44.0;

#[derive(Default)]
pub struct ResultCard {
    is_hidden: bool,
    has_focused: bool,
    shows_units: bool,
    chronicle: chronicle::Pages,
}

pub fn advice(session: &Session) -> String {
    let result = session.snapshot().situation.result();
    result.map(|result| format!("{} {}", result.verdict, result.reason)).unwrap_or_default()
}

impl ResultCard {
    pub fn is_shown(&self, session: &Session) -> bool {
        !self.is_hidden
            && session.mode() == Mode::Over
            && session.playback.is_caught_up()
            && session.sayings().is_empty()
    }

    pub fn open(&mut self, session: &mut Session) {
        session.playback.show_present();
        *self = Self::default();
    }

    pub fn toggle(&mut self, session: &mut Session) {
        if self.is_hidden || session.playback.is_past() {
            self.open(session);
        } else {
            self.is_hidden = true;
        }
    }

    /// An undo may take the end back, and the next end must be shown afresh.
    pub fn reset_unless_over(&mut self, session: &Session) {
        if session.snapshot().view.outcome.is_none() {
            *self = Self::default();
        }
    }

    /// Before the map has its turn at the keys.
    pub fn dismiss(&mut self, session: &Session, frame: &MapUi<'_>) {
        self.is_hidden |= self.is_shown(session) && (frame.map.clicked || frame.pressed(Key::Escape));
    }

    pub fn show(&mut self, ui: &Ui, screen: Rect, session: &mut Session, shell: &mut Shell) {
        let snapshot = session.snapshot();
        let Some(outcome) = snapshot.view.outcome.filter(|_| self.is_shown(session)) else { return };

        let ink = outcome.winner.map_or(colour::ACCENT, |side| snapshot.ink(side));
        story_card::show(ui, screen, "result", ink, |ui| {
            story_card::body(ui, "The result", FOOT, |ui| {
                ui.vertical_centered(|ui| verdict(ui, &snapshot, outcome, ink));
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().interact_size.y = size::CONTROL;
                    theme::segmented(ui, &mut self.shows_units, &[(false, "The battle"), (true, "The units")]);
                    shell.command_widget(ui.button("Battle report…"), Command::Report);
                });
                if self.shows_units {
                    self.chronicle.records(ui, session);
                } else {
                    self.chronicle.course(ui, session);
                    ui.scope(|ui| score::table(ui, session));
                }
            });
            ui.add_space(size::GAP);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = size::CONTROL;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                let close = ui.button("See the field");
                theme::focus_once(ui, &close, &mut self.has_focused);
                self.is_hidden |= close.clicked();
                shell.command_widget(ui.button("Save the game"), Command::Save);
                shell.command_widget(ui.button("Play again"), Command::Restart);
                if theme::primary_button(ui, "Rematch, sides changed").clicked() {
                    shell.request(Request::OpenGame(NewGame::Rematch(snapshot.scenario.clone())));
                }
            });
        });
    }
}

fn verdict(ui: &mut Ui, snapshot: &Snapshot, outcome: Outcome, ink: Color32) {
    let Some(result) = snapshot.situation.result() else { return };
    let glyph = if outcome.winner.is_some() { icon::TROPHY } else { icon::SCALES };
    let draft = snapshot.scenario.draft();

    ui.label(theme::serif(format!("{glyph} {}", result.verdict.trim_end_matches('.'))).size(size::TITLE).color(ink));
    ui.label(result.reason);
    ui.label(theme::small(format!("{}, turn {} of {}", draft.title, snapshot.view.turn.max(1), draft.turns)));
}
