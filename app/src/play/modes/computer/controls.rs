//! Choosing the players, and the buttons and words that go with the computer.

use super::hint::Hint;
use super::{Computers, Levels, Pace};
use crate::draw::colour;
use crate::platform::settings::Speed;
use crate::play::session::{Session, Snapshot};
use crate::play::widgets::pressed;
use crate::ui::Shell;
use crate::ui::theme::{self, icon, size};
use crate::words::level_name;
use egui::{Button, ComboBox, Key, Spinner, Ui, vec2};
use rules::{Level, Side};

const LEVEL_SECTION: &str = "opponent";

pub const KEYS: &[(&str, &str)] = &[("H", "Ask for a hint"), ("P", "Pause the computer, or let it go on")];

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

impl Computers {
    pub fn picker(&mut self, ui: &mut Ui, side: Side, session: &mut Session, shell: &mut Shell) {
        let level = self.levels()[side];
        let text =
            if level.is_some() { format!("{}  {}", icon::COMPUTER, player_name(level)) } else { player_name(level) };
        let list = ComboBox::from_id_salt(("player", side)).width(0.0).selected_text(text);
        let shown = list.show_ui(ui, |ui| self.choices(ui, side, session, shell));
        let name = format!("Player of {}", session.snapshot().side_name(side));
        shown.response.accessible_name(name).on_hover_text("Who plays this side. You can change it at any time.");
    }

    fn choices(&mut self, ui: &mut Ui, side: Side, session: &mut Session, shell: &mut Shell) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let mut levels = self.levels();
        for level in [None].into_iter().chain(Level::ALL.iter().copied().map(Some)) {
            let choice = ui.selectable_value(&mut levels[side], level, player_name(level));
            if choice.on_hover_text(level.map_or("Somebody at this screen.", Level::summary)).clicked() {
                self.set_levels(levels, session, shell);
            }
        }
    }

    /// At the start of a game, until they are chosen or play begins.
    pub fn are_to_choose(&self, session: &Session) -> bool {
        let game = session.game();
        let is_new = game.entry_count() == 1 && Side::BOTH.into_iter().all(|side| game.is_played_here(side));
        is_new && !self.are_chosen && session.may_change_players() && session.selected().is_none()
    }

    /// Returns whether they have just been chosen.
    pub fn offer(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) -> bool {
        ui.set_width(ui.available_width());
        let mut level: Level = shell.settings.get(LEVEL_SECTION);
        theme::heading(ui, "Play against the computer?");
        let names: Vec<_> = Level::ALL.iter().map(|&level| (level, level_name(level))).collect();
        let choices: Vec<_> = names.iter().map(|(level, name)| (*level, name.as_str())).collect();
        if theme::segmented(ui, &mut level, &choices).changed() {
            shell.settings.set(LEVEL_SECTION, &level);
        }
        ui.label(theme::small(level.summary()));
        let chosen = offers(ui, &session.snapshot(), level);
        ui.label(theme::small("To play a distant friend, see the Game menu."));
        let Some(levels) = chosen else { return false };
        self.set_levels(levels, session, shell);
        shell.repaint();
        true
    }

    /// From right to left.
    pub fn buttons(&mut self, ui: &mut Ui, hint: &mut Hint, session: &mut Session, shell: &mut Shell) {
        if session.snapshot().view.outcome.is_some() {
            return;
        }
        let levels = self.levels();
        if levels != [None; 2] {
            self.pause_buttons(ui, session, shell);
        }
        if levels.contains(&None) {
            hint.button(ui, session, shell);
        } else {
            speed_picker(ui, &mut shell.settings.animation);
        }
        if self.is_holding_up(session) || hint.is_thinking() {
            ui.add(Spinner::new().color(colour::ACCENT));
        }
    }

    fn pause_buttons(&mut self, ui: &mut Ui, session: &mut Session, shell: &Shell) {
        let before = self.pace;
        let (glyph, verb, next) = match before {
            Pace::Running => (icon::PAUSE, "Pause", Pace::Paused),
            Pace::Paused | Pace::Stepping => (icon::PLAY, "Resume", Pace::Running),
        };
        let button = Button::new(format!("{glyph} {verb}")).selected(before != Pace::Running).min_size(vec2(88.0, 0.0));
        if ui.add(button).on_hover_text(format!("{verb} the computer (P)")).clicked() || pressed(ui, shell, Key::P) {
            self.pace = next;
        }
        if before != Pace::Running {
            let step = ui.add_enabled(session.computer_to_act().is_some(), Button::new("One order"));
            if step.on_hover_text("Let the computer give one order, and pause again").clicked() {
                session.playback.skip();
                self.pace = Pace::Stepping;
            }
        }
        if self.pace != before {
            shell.repaint();
        }
    }
}

/// Returns the players that were chosen.
fn offers(ui: &mut Ui, snapshot: &Snapshot, level: Level) -> Option<Levels> {
    let mut chosen = None;
    let against = Side::BOTH.map(|side| {
        let button = theme::filled(format!("I play {}", snapshot.side_name(side)), snapshot.colour(side));
        (button, Side::BOTH.map(|other| (other != side).then_some(level)))
    });
    let others = [(Button::new("Two people"), [None; 2]), (Button::new("Just watch"), [Some(level); 2])];
    for row in [against, others] {
        ui.columns(2, |columns| {
            for (ui, (button, levels)) in columns.iter_mut().zip(row) {
                let room = vec2(ui.available_width(), size::CONTROL);
                if ui.add_sized(room, button.wrap()).clicked() {
                    chosen = Some(levels);
                }
            }
        });
    }
    chosen
}
