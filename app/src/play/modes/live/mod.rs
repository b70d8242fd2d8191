//! Live play in the window: inviting and joining, the seats, and what the players say to each other.

#[cfg(browser)]
mod in_browser;
#[cfg(not(browser))]
mod inviting;
#[cfg(not(browser))]
mod joining;
#[cfg(not(browser))]
mod preferences;
mod seats;
mod strip;
mod talk;

#[cfg(browser)]
pub use in_browser::{InviteForm, JoinDialog};
#[cfg(not(browser))]
pub use joining::JoinDialog;
pub use strip::{advice, players_of};
pub use talk::KEYS;

use super::computer::Computers;
use crate::live::{self, Happening, Status};
use crate::play::session::Session;
use crate::ui::{ByFileRequest, LiveRequest, PlayRequest, Shell};
use egui::{Button, Context, Ui, UserAttentionType, ViewportCommand};
#[cfg(not(browser))]
use inviting::InviteForm;
use rules::{Act, Favour, Game};
use seats::SeatsDialog;
use std::time::Duration;

#[derive(Default)]
pub struct LivePlay {
    /// Whether the game has been compared with what this computer kept of it.
    is_taken_up: bool,
    inviting: Option<InviteForm>,
    seats: SeatsDialog,
    pub talk: talk::Talk,
    /// Why play has stopped.
    trouble: Option<String>,
    was_wanted: bool,
}

impl LivePlay {
    /// Takes all that has come down the line. It is called whichever tab is in front, and with no frame drawn.
    pub fn listen(&mut self, session: &mut Session, shell: &mut Shell) {
        if !std::mem::replace(&mut self.is_taken_up, true)
            && session.game().live().is_some()
            && session.connection.is_none()
        {
            take_up(session, shell);
        }
        while let Some(happening) =
            session.connection.as_ref().and_then(|connection| connection.line.next(Duration::ZERO))
        {
            self.take(happening, session, shell);
        }
        let is_wanted = is_wanted(session);
        let is_elsewhere = shell.context().input(|input| input.viewport().focused != Some(true));
        if !std::mem::replace(&mut self.was_wanted, is_wanted) && is_wanted && is_elsewhere {
            shell.context().send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
        }
    }

    fn take(&mut self, happening: Happening, session: &mut Session, shell: &mut Shell) {
        let name = |player| session.game().live().map(|live| live::names(live, &[player])).unwrap_or_default();
        match happening {
            Happening::Invitation(invitation) => self.seats.show_invitation(invitation),
            Happening::Game(game) => {
                if !session.catch_up_with(&game) {
                    session.replace_game(*game, None);
                }
            }
            Happening::Act(act) => {
                let live = session.game().live();
                if act.signed.act == Act::Consent(false) && live.is_some_and(|live| live.holder != Some(act.signed.by))
                {
                    shell.notify(format!("{} does not agree.", name(act.signed.by)));
                }
                session.take_act(&act, shell);
            }
            Happening::Answered(ticket, verdict) => session.take_answer(ticket, verdict, shell),
            Happening::Status(status) => self.take_status(status, session),
            Happening::Chat(player, text) => self.talk.hear(player, text, session, shell),
            Happening::Point(player, hex) => self.talk.see(player, hex, session),
            Happening::Left(player) => shell.notify(format!("{} has left.", name(player))),
            Happening::Notice(words) => {
                self.talk.note(&words);
                shell.notify(words);
            }
            Happening::Stopped(words) => {
                shell.error("Live play has stopped", &words);
                self.trouble = Some(words);
                if session.connection.as_ref().is_some_and(|connection| !connection.line.is_host()) {
                    session.hang_up(shell);
                }
            }
        }
    }

    fn take_status(&mut self, status: Status, session: &mut Session) {
        if status.state != live::State::Stopped {
            self.trouble = None;
        }
        if let Some(connection) = &mut session.connection {
            connection.status = status;
        }
    }

    /// Whether the window should say that this player is waited for.
    pub fn calls_for_attention(&self) -> bool {
        self.was_wanted
    }

    pub fn carry_out(&mut self, request: LiveRequest, session: &mut Session, shell: &mut Shell) {
        match request {
            LiveRequest::Invite => match &session.connection {
                Some(connection) if connection.line.is_host() => self.seats.invite(session, shell),
                Some(connection) if connection.status.state == live::State::Calling => {
                    session.hang_up(shell);
                    self.inviting = Some(InviteForm::new(session.game(), shell));
                }
                Some(_) => shell.notify("Only the host can invite."),
                None if session.guide().is_some() => shell.notify("A guided game cannot be played live."),
                None => self.inviting = Some(InviteForm::new(session.game(), shell)),
            },
            LiveRequest::LeaveGame(id) => {
                if session.game().live().is_some_and(|live| live.id == id) {
                    session.hang_up(shell);
                }
            }
            LiveRequest::GoOnByFile => {
                session.hang_up(shell);
                if let Some(own) = session.game().live().and_then(|live| live.own_side()) {
                    shell.request(PlayRequest::ByFile(ByFileRequest::Begin(own)));
                }
            }
            LiveRequest::Stop => {
                session.hang_up(shell);
                session.stop_playing_apart();
            }
        }
    }

    /// They are the tab's own, since they follow the game while they are open.
    pub fn dialogs(&mut self, ctx: &Context, session: &mut Session, computers: &mut Computers, shell: &mut Shell) {
        if let Some(form) = self.inviting.take() {
            self.inviting = form.show(ctx, session, computers, shell);
            if self.inviting.is_none() && session.connection.is_some() {
                self.seats.invite(session, shell);
            }
        } else {
            self.seats.show(ctx, session, shell);
        }
    }

    /// Its entries in the Game menu.
    pub fn menu(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        let Some(live) = session.game().live() else { return };
        let ask = Act::Ask(Favour::TakeBack);
        let may_ask = session.is_line_open() && live.holder.is_some_and(|own| session.game().judge(own, &ask).is_ok());
        let own_side = live.own_side();
        if ui.add_enabled(may_ask, Button::new("Ask to take back my last order")).clicked() {
            session.act(ask);
        }
        if ui.add_enabled(session.connection.is_some(), Button::new("Hang up")).clicked() {
            session.hang_up(shell);
        }
        if ui.add_enabled(own_side.is_some() && !session.game().is_over(), Button::new("Go on by file…")).clicked() {
            let text = "The line closes, and you send the game to the other side as a file, with one player a side. \
                        A roll that is not yet settled is made afresh, and the log says so.";
            shell.confirm("Go on by file?", text, "Go on by file", PlayRequest::Live(LiveRequest::GoOnByFile));
        }
        // It would show a watcher both sides' secrets, and he has no game of his own to rescue.
        let has_secrets = crate::battle::keeps_secrets(session.game());
        if ui.add_enabled(own_side.is_some() || !has_secrets, Button::new("Stop playing live…")).clicked() {
            let secrets = if has_secrets { " You will see the other side's secrets." } else { "" };
            let text = format!("Both sides will be played at this screen. The others keep their own copies.{secrets}");
            shell.confirm("Stop playing live?", &text, "Stop", PlayRequest::Live(LiveRequest::Stop));
        }
    }
}

/// A die that has fallen stays fallen, whichever save of the game is opened.
fn take_up(session: &mut Session, shell: &mut Shell) {
    let length = |game: &Game| game.live().map_or(0, |live| live.acts().len());
    let (mut game, was_saved) = (session.game().clone(), !session.is_modified());
    live::take_up(shell.settings.folder(), &mut game);
    let has_gone_on = length(&game) > length(session.game());
    session.replace_game(game, None);
    session.set_saved(was_saved && !has_gone_on);
    if has_gone_on {
        shell.notify("You have played on since this file was saved, so the game is as you left it.");
    }
}

/// What the other side has asked this player's consent to, and who has.
fn asked_of_player(game: &Game) -> Option<(rules::PlayerIx, Favour)> {
    let live = game.live()?;
    live.asked()
        .filter(|&(asker, _)| live.own_side().is_some_and(|own| live.seating().side_of(asker) == Some(own.enemy())))
}

/// His own dice come by themselves, so he is not called anew after each of his orders.
fn is_wanted(session: &Session) -> bool {
    let (game, has_caller) =
        (session.game(), session.connection.as_ref().is_some_and(|own| !own.status.at_door.is_empty()));
    let is_own_roll = matches!(game.waiting(), rules::Waiting::Dice(_))
        && session.snapshot().view.active.is_some_and(|side| game.is_played_here(side));
    has_caller || session.is_line_open() && (game.is_holders_move() || is_own_roll || asked_of_player(game).is_some())
}
