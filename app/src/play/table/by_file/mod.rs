//! Play by file: each player orders one side, and sends the game on when the other must act.

mod arrival;
mod dialogs;
mod receipt;

use super::strip;
use crate::play::{Input, Play, fresh_seed};
use crate::shell::{Command, Document, Shell, file_name, part};
use crate::theme::{self, colour, icon};
use arrival::Arrival;
use dialogs::{Send, Start};
use egui::{Align, Button, Label, Layout, Panel, Ui};
use receipt::Receipt;
use rules::{ByFile, Game, Order, Side, Stance, Waiting};
use scenarios::FileError;
use std::path::Path;

#[derive(Default)]
pub(super) struct Post {
    is_received: bool,
    /// What the friend's file brought, until the answer is sent.
    arrival: Option<Arrival>,
    /// The standing order last left.
    standing_order: Stance,
    is_sent: bool,
}

impl Play {
    fn begin_by_file(&mut self, own: Side) {
        self.set_players([None; 2]);
        Side::BOTH.into_iter().for_each(|side| self.game.set_real_dice(side, false));
        self.excuse(own.enemy());
        let id = self.game.by_file().map_or_else(fresh_seed, |by_file| by_file.id);
        self.game.set_by_file(Some(ByFile::new(id, own, self.game.entry_count())));
        self.table.post = Post { is_received: true, ..Post::default() };
        self.table.is_umpiring = false;
        self.select(None);
    }

    /// A side whose player is away cannot be asked.
    fn excuse(&mut self, side: Side) {
        if self.game.stance(side) == Stance::Ask {
            self.game.set_stance(side, Stance::Auto);
        }
    }

    /// Whether the next move is the friend's, or there is none.
    fn is_file_due(&self) -> bool {
        self.game.by_file().is_some_and(|by_file| self.game.waiting().acting() != Some(by_file.holder))
    }

    pub(super) fn is_file_away(&self) -> bool {
        self.is_file_due() && self.table.post.is_sent
    }

    fn friend(&self) -> Option<String> {
        Some(self.facts().side_name(self.game.by_file()?.holder.enemy()).to_owned())
    }

    /// The game changes only if the file is written.
    fn send(&mut self, path: &Path, note: &str, standing_order: Stance, shell: &mut Shell) -> Result<(), FileError> {
        let Some(ByFile { id, holder, .. }) = self.game.by_file() else { return Ok(()) };
        let seal = |game: &mut Game, keeper: Side| {
            game.set_stance(holder, standing_order);
            game.note(Some(holder), note);
            game.set_by_file(Some(ByFile::new(id, keeper, game.entry_count())));
        };
        let mut copy = self.game.clone();
        seal(&mut copy, holder.enemy());
        scenarios::save_game(path, &copy.to_saved())?;
        seal(&mut self.game, holder);
        Receipt::of(&self.game, holder).store(shell, id, holder);
        self.table.post = Post { is_received: true, arrival: None, standing_order, is_sent: true };
        self.mark_saved();
        shell.settings.remember(path);
        shell.notify(format!("Saved {}. Now send it to your friend, by mail or any other way.", file_name(path)));
        Ok(())
    }

    pub(super) fn post_allows(&mut self, input: &Input, shell: &mut Shell) -> bool {
        let Some(ByFile { holder, .. }) = self.game.by_file() else { return true };
        let refusal = match input {
            Input::Undo | Input::Redo | Input::Face(_) => return true,
            Input::Order(Order::Umpire(_)) => "A game by file has no umpire.",
            Input::Order(Order::Concede(side)) if *side != holder => "Only your friend can concede for that side.",
            _ if self.is_file_due() => "It is your friend's move.",
            _ => return true,
        };
        shell.notify(refusal);
        false
    }

    pub(super) fn post_advice(&self) -> Option<String> {
        let friend = self.friend().filter(|_| self.is_file_due())?;
        match (self.game.waiting(), self.table.post.is_sent) {
            (Waiting::Over(_), true) => None,
            (Waiting::Over(_), false) => Some(format!("The game is over. Send the file, so that {friend} sees how.")),
            (_, true) => Some(format!("Waiting for {friend}. Open the file that comes back.")),
            (_, false) => Some(format!("{friend} must move now: send the file.")),
        }
    }

    pub(super) fn post_banner(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(ByFile { holder, .. }) = self.game.by_file() else { return };
        Panel::top("by file").resizable(false).exact_size(42.0).frame(strip()).show(ui, |ui| {
            part(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if self.is_file_away() {
                    shell.command_widget(ui.button("Open the reply…"), Command::Open);
                }
                if self.is_file_due() {
                    let is_sent = self.table.post.is_sent;
                    let button =
                        if is_sent { Button::new("Send again…") } else { theme::primary("Send the file…") };
                    if ui.add(button).clicked() {
                        shell.open_dialog(Send::new(self));
                    }
                }
                self.arrival_buttons(ui, shell);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let facts = self.facts();
                    let own = theme::bold(format!("{} By file: you play {}", icon::SEND, facts.side_name(holder)));
                    ui.add(Label::new(own.color(colour::readable(facts.colour(holder)))).truncate());
                    if let Some(note) = self.table.post.arrival.as_ref().and_then(|arrival| arrival.notes.last()) {
                        ui.add(Label::new(theme::italic(note.replace('\n', " "))).truncate());
                    }
                });
            });
        });
    }

    pub(super) fn post_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (Some(ByFile { holder, .. }), Some(friend)) = (self.game.by_file(), self.friend()) else {
            if ui.add_enabled(self.is_open_table(), Button::new("Play by file…")).clicked() {
                shell.open_dialog(Start { own: self.game.waiting().acting().unwrap_or(Side::First) });
            }
            return;
        };
        let send = ui.add_enabled(self.is_file_due(), Button::new("Send the file…"));
        if send.on_disabled_hover_text("End your orders first").clicked() {
            shell.open_dialog(Send::new(self));
        }
        if ui.button(format!("Play as {friend} instead…")).clicked() {
            let text = format!("You will give the orders of {friend}. This is for two players who share a computer.");
            shell.confirm("Change sides?", &text, "Change sides", move |app| {
                app.play_mut().into_iter().for_each(|play| play.begin_by_file(holder.enemy()));
            });
        }
        if ui.button("Stop playing by file…").clicked() {
            let text = "Both sides will be played at this screen. The files already sent stay as they are.";
            shell.confirm("Stop playing by file?", text, "Stop", |app| {
                app.play_mut().into_iter().for_each(|play| play.game.set_by_file(None));
            });
        }
    }
}
