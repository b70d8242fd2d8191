//! Choosing the players, and the buttons and words that go with the computer.

use super::{Levels, Pace, level_name};
use crate::play::Play;
use crate::play::field::pressed;
use crate::shell::{Shell, Speed};
use crate::theme::{self, colour, icon, size};
use egui::{Button, ComboBox, Key, Spinner, Stroke, Ui, vec2};
use rules::{Level, Side};

const LEVEL_SECTION: &str = "opponent";

pub(in crate::play) const KEYS: &[(&str, &str)] =
    &[("H", "Ask for a hint"), ("P", "Pause the computer, or let it go on")];

fn player_name(level: Option<Level>) -> String {
    level.map_or("Person".to_owned(), |level| format!("Computer: {}", level_name(level)))
}

/// The View menu's setting, close at hand for somebody who only watches.
fn speed_picker(ui: &mut Ui, speed: &mut Speed) {
    let name = Speed::LABELLED.into_iter().find(|(known, _)| known == speed).map_or("", |(_, name)| name);
    let list = ComboBox::from_id_salt("speed").width(0.0).selected_text(format!("{} {name}", icon::FAST));
    let shown = list.show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (choice, name) in Speed::LABELLED {
            ui.selectable_value(speed, choice, name);
        }
    });
    shown.response.accessible_name("Speed").on_hover_text("How fast the game is shown");
}

impl Play {
    pub(in crate::play) fn player_picker(&mut self, ui: &mut Ui, side: Side) {
        let level = self.players.level(side);
        let text =
            if level.is_some() { format!("{}  {}", icon::COMPUTER, player_name(level)) } else { player_name(level) };
        let list = ComboBox::from_id_salt(("player", side)).width(0.0).selected_text(text);
        let shown = list.show_ui(ui, |ui| self.player_choices(ui, side));
        let name = format!("Player of {}", self.facts().side_name(side));
        shown.response.accessible_name(name).on_hover_text("Who plays this side. You can change it at any time.");
    }

    fn player_choices(&mut self, ui: &mut Ui, side: Side) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let mut levels = self.players.levels();
        for level in [None].into_iter().chain(Level::ALL.iter().copied().map(Some)) {
            let choice = ui.selectable_value(&mut levels[side], level, player_name(level));
            if choice.on_hover_text(level.map_or("Somebody at this screen.", Level::summary)).clicked() {
                self.set_players(levels);
            }
        }
    }

    /// At the start of a game, until it is answered or play begins.
    pub(in crate::play) fn offer_players(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_new = self.game.entry_count() == 1 && Side::BOTH.into_iter().all(|side| self.is_person(side));
        if !is_new || self.players.is_chosen || self.selected.is_some() {
            return;
        }
        let mut level: Level = shell.settings.get(LEVEL_SECTION);
        let card = theme::card().stroke(Stroke::new(1.0, colour::ACCENT)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            theme::heading(ui, "Play against the computer?");
            let names: Vec<_> = Level::ALL.iter().map(|&level| (level, level_name(level))).collect();
            let choices: Vec<_> = names.iter().map(|(level, name)| (*level, name.as_str())).collect();
            if theme::segmented(ui, &mut level, &choices).changed() {
                shell.settings.set(LEVEL_SECTION, &level);
            }
            ui.label(theme::small(level.summary()));
            self.offers(ui, level)
        });
        if let Some(levels) = card.inner {
            self.set_players(levels);
            shell.repaint();
        }
    }

    fn offers(&self, ui: &mut Ui, level: Level) -> Option<Levels> {
        let (facts, mut chosen) = (self.facts(), None);
        let against = Side::BOTH.map(|side| {
            let button = theme::filled(format!("I play {}", facts.side_name(side)), facts.colour(side));
            (button, Side::BOTH.map(|other| (other != side).then_some(level)))
        });
        let others = [(Button::new("Two people"), [None; 2]), (Button::new("Just watch"), [Some(level); 2])];
        for row in [against, others] {
            ui.columns(2, |columns| {
                for (ui, (button, levels)) in columns.iter_mut().zip(row) {
                    let room = vec2(ui.available_width(), size::CONTROL);
                    chosen = ui.add_sized(room, button.wrap()).clicked().then_some(levels).or(chosen);
                }
            });
        }
        chosen
    }

    /// From right to left.
    pub(in crate::play) fn computer_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (levels, is_over) = (self.players.levels(), self.facts().view.outcome.is_some());
        if levels != [None; 2] && !is_over {
            self.pause_buttons(ui, shell);
        }
        if levels.contains(&None) && !is_over {
            let button = Button::new(format!("{} Hint", icon::SPARKLE)).selected(self.players.hint.is_asked());
            let button =
                ui.add_enabled(self.can_hint(), button).on_hover_text("What the computer would do, and why (H)");
            if button.clicked() || (self.can_hint() && pressed(ui, shell, Key::H)) {
                self.toggle_hint(ui.ctx());
            }
        }
        if !levels.contains(&None) && !is_over {
            speed_picker(ui, &mut shell.settings.animation);
        }
        if self.is_thinking() {
            ui.add(Spinner::new().color(colour::ACCENT));
        }
    }

    fn pause_buttons(&mut self, ui: &mut Ui, shell: &Shell) {
        let before = self.players.pace;
        let (glyph, verb, next) = match before {
            Pace::Running => (icon::PAUSE, "Pause", Pace::Paused),
            Pace::Paused | Pace::Stepping => (icon::PLAY, "Resume", Pace::Running),
        };
        let button = Button::new(format!("{glyph} {verb}")).selected(before != Pace::Running).min_size(vec2(88.0, 0.0));
        if ui.add(button).on_hover_text(format!("{verb} the computer (P)")).clicked() || pressed(ui, shell, Key::P) {
            self.players.pace = next;
        }
        if before != Pace::Running {
            let step = ui.add_enabled(self.computer_to_act().is_some(), Button::new("One order"));
            if step.on_hover_text("Let the computer give one order, and pause again").clicked() {
                self.playback.skip();
                self.players.pace = Pace::Stepping;
            }
        }
        if self.players.pace != before {
            shell.repaint();
        }
    }

    fn is_thinking(&self) -> bool {
        let players = &self.players;
        let is_held_up =
            !self.playback.is_moving() && players.thought.as_ref().is_some_and(|thought| thought.is_long());
        is_held_up || (players.hint.is_asked() && players.hint.advice().is_none())
    }

    pub(in crate::play) fn computer_advice(&self) -> Option<String> {
        if !self.playback.is_caught_up() {
            return None;
        }
        let words = match (self.players.hint.is_asked(), self.is_thinking()) {
            (true, true) => "Thinking of a hint…",
            (true, false) => "Take the hint, or go your own way.",
            _ if self.computer_to_act().is_none() => return None,
            _ if self.players.pace == Pace::Paused => "The computer is paused.",
            (false, true) => "The computer is thinking…",
            (false, false) => self.game.log().last().map_or("", |line| &line.text),
        };
        Some(words.to_owned())
    }
}
