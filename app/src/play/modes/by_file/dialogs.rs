//! Beginning a game by file, and sending it on.

use super::friend;
use crate::file_names::file_stem;
use crate::play::session::Session;
use crate::ui::{ByFileRequest, PlayRequest};
use crate::ui::{Dialog, Request, Shell, Stay, TurnToSend, button_row, default_button, theme};
use egui::{ScrollArea, TextEdit, Ui};
use rules::{Game, Side, Stance};

const LONGEST_NOTE: usize = 2000;

pub struct StartDialog {
    names: [String; 2],
    own: Side,
}

impl StartDialog {
    pub fn new(game: &Game) -> Self {
        let names = Side::BOTH.map(|side| game.scenario()[side].name.to_string());
        // An open question is for the other side, which is not the one that he has been playing.
        Self { names, own: game.view().active.or(game.waiting().acting()).unwrap_or(Side::First) }
    }
}

impl Dialog for StartDialog {
    fn title(&self) -> String {
        "Play by file".to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        ui.label(
            "You give one side's orders and send the game to a friend, as one file. \
             Your friend opens it, watches your moves, plays and sends it back.",
        );
        theme::section(ui, "Your side");
        for side in Side::BOTH {
            ui.radio_value(&mut self.own, side, format!("I play {}", self.names[side]));
        }
        ui.label(theme::small(
            "You make the dice together, so that neither can choose them. \
             For that, the file goes to your friend and back once before your first die is rolled.",
        ));
        button_row(ui, |ui| {
            if default_button(ui, "Begin", true).clicked() {
                shell.request(PlayRequest::ByFile(ByFileRequest::Begin(self.own)));
            } else if !ui.button("Cancel").clicked() {
                return Stay::Open;
            }
            Stay::Close
        })
    }
}

/// It stays open under the file picker, so that a cancel or a failure there does not lose the note.
pub struct SendDialog {
    friend: String,
    file_stem: String,
    is_over: bool,
    note: String,
    standing_order: Stance,
}

impl SendDialog {
    pub fn title_for(friend: &str) -> String {
        format!("Send the game to {friend}")
    }

    pub fn new(session: &Session) -> Self {
        let game = session.game();
        let view = &session.snapshot().view;
        let standing_order = game.by_file().and_then(|by_file| match game.stance(by_file.holder) {
            Stance::Ask => by_file.standing_order(by_file.holder),
            stance => Some(stance),
        });
        let friend = friend(game).unwrap_or_default();
        let title = &game.scenario().draft().title;
        Self {
            friend: friend.to_owned(),
            file_stem: format!("{}-turn-{}-for-{}", file_stem(title), view.turn.max(1), file_stem(friend)),
            is_over: view.outcome.is_some(),
            note: String::new(),
            standing_order: standing_order.unwrap_or_default(),
        }
    }
}

impl Dialog for SendDialog {
    fn title(&self) -> String {
        Self::title_for(&self.friend)
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        if !self.is_over {
            theme::section(ui, "Your standing order");
            ui.label("How your units meet moves and charges while you are away:");
            ui.radio_value(&mut self.standing_order, Stance::Auto, "Auto: they fire or react as seems best");
            ui.radio_value(&mut self.standing_order, Stance::Hold, "Hold: they stand, and hold their fire");
        }
        theme::section(ui, "A note, if you like");
        ScrollArea::vertical().max_height(140.0).show(ui, |ui| {
            let note = TextEdit::multiline(&mut self.note).char_limit(LONGEST_NOTE).desired_rows(3);
            let note = ui.add(note.desired_width(f32::INFINITY)).accessible_name("Note");
            if !ui.is_sizing_pass() && ui.memory(|memory| memory.focused().is_none()) {
                note.request_focus();
            }
        });
        button_row(ui, |ui| {
            let file = theme::primary_button(ui, "Save the file…");
            let page = ui.button("Save as a page…").on_hover_text("It plays in a web browser, with nothing to install");
            if file.clicked() || page.clicked() {
                shell.request(Request::SendTurn(TurnToSend {
                    file_stem: self.file_stem.clone(),
                    is_page: page.clicked(),
                    note: self.note.clone(),
                    standing_order: self.standing_order,
                }));
            }
            Stay::unless(ui.button("Cancel").clicked())
        })
    }
}
