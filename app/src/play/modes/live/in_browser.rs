//! Inviting and joining in a browser, where both say what to do instead.

use crate::live::Invitation;
use crate::play::modes::computer::Computers;
use crate::play::session::Session;
use crate::ui::{Dialog, Shell, Stay, button_row, default_button};
use egui::{Context, Ui};
use rules::Game;

pub struct JoinDialog;

impl JoinDialog {
    pub fn new(_: Option<Invitation>, _: &Shell) -> Self {
        Self
    }
}

impl Dialog for JoinDialog {
    fn title(&self) -> String {
        "Live play needs the desktop program".to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Shell) -> Stay {
        ui.label("A page contacts nobody. To play a distant friend from here, choose Game > Play by file.");
        Stay::unless(button_row(ui, |ui| default_button(ui, "OK", true).clicked()))
    }
}

pub struct InviteForm;

impl InviteForm {
    pub fn new(_: &Game, _: &Shell) -> Self {
        Self
    }

    pub fn show(self, _: &Context, _: &mut Session, _: &mut Computers, shell: &mut Shell) -> Option<Self> {
        shell.open_dialog(JoinDialog);
        None
    }
}
