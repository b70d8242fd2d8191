//! Stepping through a game, watching it, and playing on from any point of it.

use super::{strip, timeline};
use crate::map::MapResponse;
use crate::play::field::pressed;
use crate::play::{Play, fresh_seed};
use crate::shell::{Document, Shell, Speed, part};
use crate::theme::{self, icon};
use egui::{Align, Button, Key, Label, Layout, Panel, Ui};
use rules::{LineKind, Waiting};

pub(super) const KEYS: &[(&str, &str)] = &[
    ("Comma, Full stop", "Replay: a step back, or on"),
    ("Page Up, Page Down", "Replay: a turn back, or on"),
    ("Space", "Replay: watch, or pause"),
    ("End", "Replay: back to the present"),
];
const WHEREABOUTS_WIDTH: f32 = 130.0;
const PLAY_ON: &str = "Play on from here";
const PLAY_ON_HELP: &str = "Start a new game, with new dice, from the end of the order that is shown";

#[derive(Clone, Copy)]
enum Jump {
    Start,
    TurnBack,
    StepBack,
    WatchOrPause,
    StepOn,
    TurnOn,
    Present,
}

impl Play {
    fn is_replaying(&self) -> bool {
        self.table.is_timeline_open || self.playback.is_past()
    }

    fn is_watching(&self) -> bool {
        self.playback.is_past() && self.playback.is_moving()
    }

    pub(super) fn leave_past_at_its_end(&mut self) {
        if self.playback.is_past() && !self.playback.is_moving() {
            self.go_to(self.playback.shown_lines());
        }
    }

    pub(super) fn go_to(&mut self, lines: usize) {
        if lines < self.game.log().len() { self.playback.hold_at(lines) } else { self.playback.show_present() }
    }

    /// Plays from this line to the present, taking no orders meanwhile.
    pub(super) fn watch_since(&mut self, line: usize) {
        self.playback.watch(line..self.game.log().len());
    }

    pub(in crate::play) fn replay_from_start(&mut self) {
        self.table.is_timeline_open = true;
        self.watch_since(0);
    }

    fn jump(&mut self, jump: Jump, shell: &Shell) {
        let (log, shown) = (self.game.log(), self.playback.shown_lines());
        let mut turns = (1..=log.len()).filter(|&lines| log[lines - 1].kind == LineKind::Turn);
        let (end, is_instant) = (log.len(), shell.settings.animation == Speed::Instant);
        let lines = match jump {
            Jump::Start => 0,
            Jump::TurnBack => turns.rfind(|&lines| lines < shown).unwrap_or(0),
            Jump::StepBack => shown.saturating_sub(1),
            Jump::WatchOrPause if self.is_watching() => shown,
            Jump::WatchOrPause => return self.watch_since(if shown < end { shown } else { 0 }),
            Jump::StepOn if shown < end && !is_instant && !self.playback.is_moving() => {
                return self.playback.watch(shown..shown + 1);
            }
            Jump::StepOn => shown + 1,
            Jump::TurnOn => turns.find(|&lines| lines > shown).unwrap_or(end),
            Jump::Present => end,
        };
        self.go_to(lines);
    }

    fn toggle_timeline(&mut self) {
        self.table.is_timeline_open = !self.is_replaying();
        if self.playback.is_past() {
            self.playback.show_present();
        }
    }

    /// At the end of the line of advice.
    pub(in crate::play) fn replay_button(&mut self, ui: &mut Ui) {
        if theme::icon_toggle(ui, icon::CLOCK, "Show the timeline", self.is_replaying()).clicked() {
            self.toggle_timeline();
        }
    }

    pub(super) fn replay_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.checkbox(&mut self.is_replaying(), "Replay").on_hover_text("Step, scrub and watch").clicked() {
            self.toggle_timeline();
        }
        self.play_on_button(ui, shell);
    }

    fn play_on_button(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let button = ui.add_enabled(self.playback.is_past(), Button::new(PLAY_ON)).on_hover_text(PLAY_ON_HELP);
        if button.on_disabled_hover_text("First go back to some point of the replay").clicked() {
            self.play_on(shell);
        }
    }

    pub(super) fn replay_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !self.is_replaying() {
            return;
        }
        Panel::bottom("timeline").resizable(false).exact_size(84.0).frame(strip()).show(ui, |ui| {
            part(ui);
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
            if let Some(lines) = timeline::track(ui, &self.facts(), self.game.log(), self.playback.shown_lines()) {
                // The timeline must stay under the pointer when a drag reaches the present.
                self.table.is_timeline_open = true;
                self.go_to(lines);
            }
            ui.horizontal(|ui| {
                self.transport(ui, shell);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if theme::icon_button(ui, icon::CLOSE, "Close the timeline").clicked() {
                        self.toggle_timeline();
                    }
                    self.play_on_button(ui, shell);
                    if ui.available_width() >= WHEREABOUTS_WIDTH {
                        ui.centered_and_justified(|ui| ui.add(Label::new(theme::muted(self.whereabouts())).truncate()));
                    }
                });
            });
        });
    }

    fn whereabouts(&self) -> String {
        if self.playback.is_past() {
            format!("Event {} of {}", self.playback.shown_lines(), self.game.log().len())
        } else {
            "The present".to_owned()
        }
    }

    fn transport(&mut self, ui: &mut Ui, shell: &Shell) {
        let (glyph, name) = if self.is_watching() { (icon::PAUSE, "Pause the replay") } else { (icon::PLAY, "Watch") };
        let buttons = [
            (Jump::Start, icon::FIRST, "To the start"),
            (Jump::TurnBack, "«", "A turn back"),
            (Jump::StepBack, icon::LEFT, "A step back"),
            (Jump::WatchOrPause, glyph, name),
            (Jump::StepOn, icon::RIGHT, "A step on"),
            (Jump::TurnOn, "»", "A turn on"),
            (Jump::Present, icon::LAST, "To the present"),
        ];
        for (jump, glyph, name) in buttons {
            if theme::icon_toggle(ui, glyph, name, matches!(jump, Jump::WatchOrPause)).clicked() {
                self.table.is_timeline_open = true;
                self.jump(jump, shell);
                shell.repaint();
            }
        }
    }

    /// Returns whether a click has paused the replay.
    pub(super) fn replay_on_map(&mut self, ui: &Ui, map: &MapResponse, shell: &Shell) -> bool {
        let is_on_map = ui.memory(|memory| memory.focused().is_none_or(|id| id == map.response.id));
        let takes_space = is_on_map && (self.playback.is_past() || self.is_replaying() && !self.playback.is_moving());
        let keys = [
            (Key::Comma, Jump::StepBack, true),
            (Key::Period, Jump::StepOn, self.is_replaying()),
            (Key::PageUp, Jump::TurnBack, self.is_replaying()),
            (Key::PageDown, Jump::TurnOn, self.is_replaying()),
            (Key::End, Jump::Present, self.is_replaying()),
            (Key::Space, Jump::WatchOrPause, takes_space),
        ];
        let pauses = map.clicked && self.is_watching();
        let key = keys.into_iter().find(|&(key, _, applies)| applies && pressed(ui, shell, key));
        if let Some(jump) = key.map(|(_, jump, _)| jump).or(pauses.then_some(Jump::WatchOrPause)) {
            self.table.is_timeline_open = true;
            self.jump(jump, shell);
            shell.repaint();
        }
        pauses
    }

    /// The new game is in no file, and the shell offers to save this one first.
    fn play_on(&mut self, shell: &mut Shell) {
        let shown = self.playback.shown_lines();
        let entries = self.game.log()[..shown].last().map_or(0, |line| line.entry + 1);
        let mut game = self.game.play_on_from(entries, fresh_seed());
        if matches!(game.waiting(), Waiting::Over(_)) {
            game = self.game.play_on_from(entries.saturating_sub(1), fresh_seed());
        }
        let mut play = Self::new(game);
        play.keep_players_of(self);
        play.mark_unsaved();
        self.go_to(shown);
        if self.game.by_file().is_some() {
            let text = "This starts a separate game at this screen. To answer your friend, close the timeline instead.";
            shell.confirm("Leave the game by file?", text, "Start a separate game", |app| app.open_game(play));
        } else {
            shell.later(|app| app.open_game(play));
        }
    }
}
