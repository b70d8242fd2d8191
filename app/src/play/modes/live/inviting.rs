//! The host's choices, before any socket is opened.

use super::preferences::{self, Preferences, explain};
use crate::live::{Admission, Line, Reach, State, Status};
use crate::play::modes::computer::Computers;
use crate::play::session::Session;
use crate::ui::{DialogFrame, Shell, Stay, button_row, default_button, theme};
use egui::{Context, TextEdit, Ui};
use rules::{Game, Side, Stage, Viewer};
use std::rc::Rc;

pub struct InviteForm {
    preferences: Preferences,
    relay: String,
    /// None to watch.
    own: Option<Side>,
    fault: Option<String>,
}

impl InviteForm {
    pub fn new(game: &Game, shell: &Shell) -> Self {
        let own = match game.viewer_here() {
            Viewer::Side(side) => Some(side),
            Viewer::Umpire => Some(Side::First),
            Viewer::Watcher => None,
        };
        let preferences = Preferences::of(shell);
        let relay = if let Reach::Relay(address) = &preferences.reach { address.clone() } else { String::new() };
        Self { preferences, relay, own, fault: None }
    }

    /// Returns itself while it stays open.
    pub fn show(
        mut self,
        ctx: &Context,
        session: &mut Session,
        computers: &mut Computers,
        shell: &mut Shell,
    ) -> Option<Self> {
        let stay = DialogFrame::new("Invite a friend", 520.0).show(ctx, |ui| {
            self.preferences.name_field(ui);
            self.sides(ui, session.game());
            self.reaches(ui);
            self.preferences.address_field(ui);
            preferences::show_fault(ui, self.fault.as_deref());
            button_row(ui, |ui| {
                if default_button(ui, "Make the invitation", true).clicked() {
                    self.fault = self.host(session, computers, shell).err();
                    return Stay::unless(self.fault.is_none());
                }
                Stay::unless(ui.button("Cancel").clicked())
            })
        });
        (stay == Stay::Open).then_some(self)
    }

    fn sides(&mut self, ui: &mut Ui, game: &Game) {
        theme::section(ui, "Your side");
        let words = |own: Option<Side>| {
            own.map_or("I only watch".to_owned(), |side| format!("I play {}", game.scenario()[side].name))
        };
        if !game.is_played_apart() {
            ui.horizontal_wrapped(|ui| {
                for own in [Some(Side::First), Some(Side::Second), None] {
                    ui.radio_value(&mut self.own, own, words(own));
                }
            });
            return;
        }
        ui.label(format!("{}, as before.", words(self.own)));
        if game.stage() == Some(Stage::Sent) {
            ui.label(theme::small(
                "You have sent the file. If your friend has played on in it, he should invite you instead.",
            ));
        }
    }

    fn reaches(&mut self, ui: &mut Ui) {
        theme::section(ui, "How far it reaches");
        let reach = &mut self.preferences.reach;
        ui.radio_value(reach, Reach::ThisNetwork, "This network only");
        explain(ui, preferences::DIRECT);
        ui.radio_value(reach, Reach::PublicRelays, "Anywhere, through the public relays");
        explain(ui, preferences::PUBLIC);
        ui.radio_value(reach, Reach::Relay(self.relay.clone()), "Anywhere, through a club's relay");
        explain(ui, preferences::CLUB);
        if let Reach::Relay(address) = reach {
            let field = TextEdit::singleline(address).hint_text("https://relay.example.org");
            ui.add(field.desired_width(f32::INFINITY)).accessible_name("The relay's address");
            self.relay.clone_from(address);
        }
    }

    fn host(&self, session: &mut Session, computers: &mut Computers, shell: &mut Shell) -> Result<(), String> {
        let options = self.preferences.confirm("Host", shell)?;
        if session.may_change_players() {
            computers.set_levels([None; 2], session, shell);
        }
        let hosted = Line::host(session.game().clone(), self.own, Admission::Ask, &options, preferences::waker(shell));
        let (line, game) = hosted.map_err(|error| error.to_string())?;
        session.connect(Rc::new(line), Status { state: State::Held, ..Status::default() }, Some(game));
        session.set_saved(false);
        Ok(())
    }
}
