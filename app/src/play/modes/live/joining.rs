//! Pasting an invitation, and waiting for the game.

use super::preferences::{self, Preferences, explain};
use crate::live::{Happening, Invitation, Joined, Line, Options, Reach, State, Status};
use crate::ui::{Dialog, LiveRequest, PlayRequest, Request, Shell, Stay, button_row, default_button, theme};
use egui::{Key, TextEdit, Ui};
use std::rc::Rc;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(25);

pub struct JoinDialog {
    text: String,
    /// One who has been in the game waits for the host as long as he likes.
    is_return: bool,
    preferences: Preferences,
    /// Where the invitation names a relay that he has not chosen before, he must choose.
    chosen: Option<Reach>,
    to_call: Option<(Invitation, Options)>,
    call: Option<(Rc<Line>, Status)>,
    fault: Option<String>,
    has_focused: bool,
}

impl JoinDialog {
    /// `last` is the invitation by which he came before.
    pub fn new(last: Option<Invitation>, shell: &Shell) -> Self {
        Self {
            is_return: last.is_some(),
            text: last.map(|invitation| invitation.to_string()).unwrap_or_default(),
            preferences: Preferences::of(shell),
            chosen: None,
            to_call: None,
            call: None,
            fault: None,
            has_focused: false,
        }
    }

    /// Says whom it will contact. Returns the reach, once that is settled.
    fn reaches(&mut self, ui: &mut Ui, invitation: &Invitation) -> Option<Reach> {
        theme::section(ui, "How far it reaches");
        let sockets: Vec<String> = invitation.host.sockets.iter().map(|socket| socket.ip().to_string()).collect();
        let direct =
            format!("Contacts only the host's computer, at {}. You must be on its network.", sockets.join(" or "));
        let Some(relay) = &invitation.host.relay else {
            ui.label(theme::small(direct));
            return Some(Reach::ThisNetwork);
        };
        let named = Reach::of_relay(relay);
        let is_offered = |reach: &Reach| *reach == named || *reach == Reach::ThisNetwork;
        self.chosen =
            self.chosen.take().filter(is_offered).or((self.preferences.reach == named).then(|| named.clone()));
        let (label, words) = match named {
            Reach::PublicRelays => ("Through the public relays, as the host does".to_owned(), preferences::PUBLIC),
            _ => (format!("Through the host's relay, {}", rules::clipped(relay)), preferences::CLUB),
        };
        ui.radio_value(&mut self.chosen, Some(named), label);
        explain(ui, words);
        if !sockets.is_empty() {
            ui.radio_value(&mut self.chosen, Some(Reach::ThisNetwork), "This network only");
            explain(ui, &direct);
        }
        self.chosen.clone()
    }

    fn form(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        theme::section(ui, "The invitation");
        let field =
            TextEdit::multiline(&mut self.text).desired_rows(3).hint_text("Paste the line that your friend sent");
        let field =
            ui.add(field.return_key(None).char_limit(4000).desired_width(f32::INFINITY)).accessible_name("Invitation");
        theme::focus_once(ui, &field, &mut self.has_focused);
        let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if field.changed() {
            self.fault = None;
        }
        let invitation = self.text.parse::<Invitation>();
        let typing_fault = invitation.as_ref().err().filter(|_| !self.text.trim().is_empty()).map(ToString::to_string);
        self.preferences.name_field(ui);
        let ready = invitation.ok().and_then(|invitation| Some((self.reaches(ui, &invitation)?, invitation)));
        self.preferences.address_field(ui);
        preferences::show_fault(ui, typing_fault.as_deref().or(self.fault.as_deref()));
        button_row(ui, |ui| {
            if (default_button(ui, "Join", ready.is_some()).clicked() || is_entered)
                && let Some((reach, invitation)) = ready
            {
                self.fault = self.prepare(invitation, reach, shell).err();
            }
            Stay::unless(ui.button("Cancel").clicked())
        })
    }

    /// A line that this window still has to the same game holds the player's seat, so it is closed first.
    fn prepare(&mut self, invitation: Invitation, reach: Reach, shell: &mut Shell) -> Result<(), String> {
        self.preferences.reach = reach;
        let options = self.preferences.confirm("Guest", shell)?;
        shell.request(PlayRequest::Live(LiveRequest::LeaveGame(invitation.game)));
        self.to_call = Some((invitation, options));
        Ok(())
    }

    fn call(&mut self, shell: &Shell) {
        let Some((invitation, options)) = self.to_call.take() else { return };
        match Line::join(invitation, (!self.is_return).then_some(PATIENCE), &options, preferences::waker(shell)) {
            Ok(line) => self.call = Some((Rc::new(line), Status::default())),
            Err(error) => self.fault = Some(error.to_string()),
        }
    }

    /// Returns whether the game has come.
    fn listen(&mut self, shell: &mut Shell) -> bool {
        while let Some((line, status)) = &mut self.call
            && let Some(happening) = line.next(Duration::ZERO)
        {
            match happening {
                Happening::Game(game) => {
                    shell.request(Request::Joined(Joined { game, line: line.clone(), status: status.clone() }));
                    return true;
                }
                Happening::Status(new) => *status = new,
                Happening::Stopped(words) => (self.call, self.fault) = (None, Some(words)),
                _ => {}
            }
        }
        false
    }
}

impl Dialog for JoinDialog {
    fn title(&self) -> String {
        "Join a friend".to_owned()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        self.call(shell);
        if self.listen(shell) {
            return Stay::Close;
        }
        let Some((_, status)) = &self.call else { return self.form(ui, shell) };
        ui.label(match status.state {
            State::AtDoor => "The host has been told that you are here. The game comes when he lets you in.",
            _ => "Calling the host…",
        });
        button_row(ui, |ui| Stay::unless(ui.button("Cancel").clicked()))
    }
}
