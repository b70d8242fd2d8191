//! What the tab says and offers in a game by file.

use super::dialogs::{SendDialog, StartDialog};
use super::{ByFilePlay, friend, holder};
use crate::battle::keeps_secrets;
use crate::draw::colour;
use crate::play::session::Session;
use crate::play::widgets::strip;
use crate::ui::theme::{self, icon};
use crate::ui::{ByFileRequest, PlayRequest};
use crate::ui::{Command, Shell, part};
use egui::{Align, Button, Label, Layout, Panel, RichText, Ui};
use rules::{Stage, Waiting};

pub fn advice(session: &Session) -> Option<String> {
    let friend = friend(session.game())?;
    match (session.game().stage()?, session.game().waiting()) {
        (Stage::Playing, _) | (Stage::Sent | Stage::Finished, Waiting::Over(_)) => None,
        (Stage::Sent | Stage::Finished, _) => Some(format!("Waiting for {friend}. Open the file that comes back.")),
        (_, Waiting::Over(_)) => Some(format!("The game is over. Send the file, to show {friend} how.")),
        (_, Waiting::Dice(_)) => Some(format!("Dice need both players, this once: send the file to {friend}.")),
        _ => Some(format!("{friend} must move now: send the file.")),
    }
}

impl ByFilePlay {
    pub fn banner(&self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        let (Some(holder), Some(stage)) = (holder(session.game()), session.game().stage()) else { return };
        Panel::top("by file").resizable(false).exact_size(42.0).frame(strip()).show(ui, |ui| {
            part(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if stage == Stage::Sent && !session.game().is_over() {
                    shell.command_widget(ui.button("Open the reply…"), Command::Open);
                }
                let button = match stage {
                    Stage::Sent => Button::new("Send again…"),
                    Stage::ToSend => theme::primary("Send the file…"),
                    _ => Button::new("Send the file…"),
                };
                if session.game().can_hand_over() && ui.add(button).clicked() {
                    shell.open_dialog(SendDialog::new(session));
                }
                self.news_buttons(ui, session, shell);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let snapshot = session.snapshot();
                    let own = theme::bold(format!("{} By file: you play {}", icon::SEND, snapshot.side_name(holder)));
                    ui.add(Label::new(own.color(snapshot.ink(holder))).truncate());
                    if let Some(note) = self.news.as_ref().and_then(|news| news.notes.last()) {
                        ui.add(Label::new(theme::italic(note.replace('\n', " "))).truncate());
                    }
                });
            });
        });
    }

    fn news_buttons(&self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        let Some(news) = &self.news else { return };
        let warning = RichText::new(format!("{} Something is amiss", icon::WARNING)).color(colour::DANGER);
        if news.is_amiss() && ui.button(warning).clicked() {
            shell.open_dialog(news.clone());
        }
        if session.game().stage() == Some(Stage::Playing) && ui.button("Watch again").clicked() {
            session.playback.watch_since(news.since);
        }
    }
}

pub fn menu(ui: &mut Ui, session: &Session, shell: &mut Shell) {
    let Some(friend) = friend(session.game()) else {
        if ui.add_enabled(session.may_change_players(), Button::new("Play by file…")).clicked() {
            shell.open_dialog(StartDialog::new(session.game()));
        }
        return;
    };
    let send = ui.add_enabled(session.game().can_hand_over(), Button::new("Send the file…"));
    if send.on_disabled_hover_text("End your orders first").clicked() {
        shell.open_dialog(SendDialog::new(session));
    }
    let secrets =
        if keeps_secrets(session.game()) { format!(" You will see the secrets of {friend}.") } else { String::new() };
    let change = ui.add_enabled(session.game().can_hand_over(), Button::new(format!("Play as {friend} instead…")));
    if change.on_disabled_hover_text("End your orders first").clicked() {
        let text =
            format!("You will give the orders of {friend}. This is for two players who share a computer.{secrets}");
        shell.confirm("Change sides?", &text, "Change sides", PlayRequest::ByFile(ByFileRequest::ChangeSides));
    }
    if ui.button("Stop playing by file…").clicked() {
        let text =
            format!("Both sides will be played at this screen. The files already sent stay as they are.{secrets}");
        shell.confirm("Stop playing by file?", &text, "Stop", PlayRequest::ByFile(ByFileRequest::Stop));
    }
}
