//! The state of the game in the top bar, and the line that says what to do next.

use super::Play;
use crate::shell::{Command, Shell, Tab};
use crate::theme::{self, colour, icon, size};
use egui::{Align, Button, Key, Layout, Modifiers, RichText, Ui};
use rules::{Phase, Side, Waiting};

/// For the turn, the figures and some of the title. The sides' names are cut short if they leave less.
const ROOM_FOR_THE_REST: f32 = 230.0;
const LONGEST_NAME: usize = 14;

/// Three letters, or the initials where the enemy's name begins with the same three.
fn abbreviation(name: &str, enemy: &str) -> String {
    if name.chars().take(3).eq(enemy.chars().take(3)) {
        name.split_whitespace().filter_map(|word| word.chars().next()).take(3).collect()
    } else {
        name.chars().take(3).collect()
    }
}

impl Play {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (facts, shown) = (self.facts(), self.shown());
        if shown.view.outcome.is_some() {
            if theme::primary_button(ui, "Result").clicked() {
                match self.result.is_hidden || self.playback.is_past() {
                    true => self.show_result(),
                    false => self.result.is_hidden = true,
                }
            }
        } else {
            // While the last order plays out, a second click must not end the other side's orders too.
            let is_ready = self.commanding().is_some_and(|side| shown.view.active == Some(side))
                && shown.view.phase == facts.view.phase;
            // Taken before any button is drawn, since the one with the keyboard would answer to its Enter.
            let is_keyed = shell.keys_are_free(ui.ctx())
                && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
            let fill = shown.view.active.map_or(colour::RAISED, |side| facts.colour(side));
            let end = ui.add_enabled(is_ready, theme::filled(self.end_label(), fill).stroke((1.0, colour::TEXT)));
            self.point_at_end(ui, end.rect);
            let title = facts.situation.check(&self.end_order()).map(|preview| preview.title).unwrap_or_default();
            if end.on_hover_text(format!("{title} (Ctrl+Enter)")).clicked() || is_ready && is_keyed {
                self.map.take_keys();
                self.give(self.end_order(), shell);
            }
        }
        for (command, glyph) in [(Command::Redo, icon::REDO), (Command::Undo, icon::UNDO)] {
            let text = if command == Command::Undo { format!("{glyph} Undo") } else { glyph.to_owned() };
            let button = Button::new(text).min_size(egui::Vec2::splat(size::CONTROL));
            let response = ui.add_enabled(self.can(command), button).accessible_name(command.label());
            let why =
                if command == Command::Undo { "Undo goes back as far as the last die" } else { "Nothing to redo" };
            shell.command_widget(response.on_disabled_hover_text(why), command);
        }
        ui.add_space(size::GAP);
        let letters: usize = Side::BOTH.map(|side| facts.side_name(side).chars().count()).iter().sum();
        let has_room = ui.available_width() > ROOM_FOR_THE_REST + 8.0 * letters as f32;
        for side in [Side::Second, Side::First] {
            let (name, score) = (facts.side_name(side), shown.view.score[side]);
            let short = if has_room { name } else { &abbreviation(name, facts.side_name(side.enemy())) };
            let text = theme::bold(format!("{short} {score}")).color(colour::readable(facts.colour(side)));
            ui.label(text)
                .on_hover_text(format!("The score of {name}: objectives held, and enemy units out of the fight"));
        }
        ui.add_space(size::GAP);
        ui.label(match shown.view.phase {
            Phase::SetUp => "Set-up".to_owned(),
            _ => format!("Turn {} of {}", shown.view.turn.max(1), facts.scenario.draft().turns),
        });
    }

    pub(super) fn advice_line(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (facts, shown) = (self.facts(), self.shown());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.panel_switch(ui);
            self.advice_controls(ui, shell);
            if self.playback.is_moving() && ui.button("Skip").on_hover_text("Space, or click the map").clicked() {
                self.playback.skip();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let acting = facts.waiting.acting().filter(|_| self.playback.is_caught_up()).or(shown.view.active);
                if let Some(side) = acting.filter(|_| shown.view.outcome.is_none()) {
                    theme::chip(ui, rules::shortened(facts.side_name(side), LONGEST_NAME), facts.colour(side));
                }
                let advice = self.advice();
                theme::announce(ui, "advice", &format!("Next: {advice}"));
                theme::fitted_label(ui, RichText::new(advice).color(colour::ACCENT));
            });
        });
    }

    fn advice(&self) -> String {
        if let Some(advice) = self.advice_extra() {
            return advice;
        }
        let (facts, log) = (self.facts(), self.game.log());
        if !self.playback.is_caught_up() {
            let last = self.playback.shown_lines().checked_sub(1).and_then(|line| log.get(line));
            let entry = self.playback.beat(log).map(|beat| beat.line.entry);
            let last = last.filter(|line| entry.is_none_or(|entry| entry == line.entry));
            return last.map(|line| line.text.clone()).unwrap_or_default();
        }
        match facts.waiting {
            Waiting::Order(side) if self.is_person(side) => self.command_advice(),
            Waiting::Answer(question) if self.is_person(question.side) => "Your choice: answer on the map.".to_owned(),
            Waiting::Order(side) => format!("Waiting for the orders of {}.", facts.side_name(side)),
            Waiting::Answer(question) => format!("Waiting for the answer of {}.", facts.side_name(question.side)),
            Waiting::Dice(call) => format!("Roll a {} {}.", call.die, call.purpose),
            _ => self.result_line().map(|line| format!("{} {}", line.text, line.detail)).unwrap_or_default(),
        }
    }
}
