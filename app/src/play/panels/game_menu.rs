//! The tab's entries in the Game menu.

use crate::play::modes::{Modes, by_file, commanding, entering_dice};
use crate::play::session::{Mode, Session};
use crate::ui::PlayRequest;
use crate::ui::Shell;
use egui::{Button, Ui};
use rules::{Order, Side, Viewer, Waiting};

pub fn show(ui: &mut Ui, session: &mut Session, modes: &mut Modes, shell: &mut Shell) {
    ui.separator();
    if session.is_curtain_down() {
        return by_file::menu(ui, session, shell);
    }
    let end = Button::new(session.end_label()).shortcut_text("Ctrl+Enter");
    if ui.add_enabled(session.commanding().is_some(), end).clicked() {
        modes.commanding.ask_to_end_phase(session, shell);
    }
    commanding::warning_switch(ui, shell);
    endings(ui, session, shell);
    if ui.add_enabled(session.snapshot().view.outcome.is_some(), Button::new("Show the result")).clicked() {
        modes.result.open(session);
    }
    ui.separator();
    modes.replay.menu(ui, session, shell);
    if ui.button("Notes and photographs…").on_hover_text("Your own, for the battle report").clicked() {
        shell.request(PlayRequest::OpenJournal(Vec::new()));
    }
    ui.separator();
    if session.game().live().is_some() {
        return modes.live.menu(ui, session, shell);
    }
    by_file::menu(ui, session, shell);
    ui.separator();
    ui.add_enabled_ui(session.may_change_players(), |ui| {
        entering_dice::menu(ui, session, shell);
        let mut is_umpiring = session.is_umpiring;
        ui.checkbox(&mut is_umpiring, "Umpire").on_hover_text("Move any piece, or set its hits and marks");
        if is_umpiring && !session.is_umpiring && session.viewer() != Viewer::Umpire {
            let text = "The umpire sees the secrets of both sides, and all their hidden troops.";
            shell.confirm("Show every secret?", text, "Show them", PlayRequest::Umpire);
        } else {
            session.is_umpiring = is_umpiring;
        }
    });
}

fn endings(ui: &mut Ui, session: &Session, shell: &mut Shell) {
    let snapshot = session.snapshot();
    let is_open =
        matches!(snapshot.waiting, Waiting::Order(_)) && !matches!(session.mode(), Mode::Replaying | Mode::HandingOver);
    for side in Side::BOTH {
        let loser = snapshot.side_name(side);
        let concede = Button::new(format!("Concede for {loser}…"));
        if ui.add_enabled(is_open && session.game().is_played_here(side), concede).clicked() {
            let text = format!("The game ends at once, with victory for {}.", snapshot.side_name(side.enemy()));
            shell.confirm(&format!("Concede for {loser}?"), &text, "Concede", PlayRequest::Give(Order::Concede(side)));
        }
    }
    if ui.add_enabled(is_open, Button::new("Call the game…")).clicked() {
        let [first, second] =
            Side::BOTH.map(|side| format!("{} {}", snapshot.side_name(side), snapshot.view.score[side]));
        let caveat = snapshot.situation.vocabulary().calling_caveat;
        let when = if session.game().live().is_some() { "If the other side agrees it ends" } else { "It ends now" };
        let text = format!("{when}, and is scored as it stands: {first}, {second}.{caveat}");
        shell.confirm("Call the game?", &text, "Call it", PlayRequest::Give(Order::Call));
    }
}
