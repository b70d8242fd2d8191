//! What the tab says and offers above the map in a live game.

#[cfg(browser)]
use super::in_browser::JoinDialog;
#[cfg(not(browser))]
use super::joining::JoinDialog;
use super::seats::{door, row};
use super::{LivePlay, asked_of_player};
use crate::draw::colour;
use crate::live::{self, State};
use crate::play::session::Session;
use crate::play::widgets::strip;
use crate::ui::theme::{self, icon};
use crate::ui::{Command, Shell, part};
use egui::{Panel, RichText, Ui};
use rules::{Act, Favour, Game, Live, Side, Stance, Waiting, shortened};

const LONGEST_SIDE: usize = 16;

/// While there is nothing for this player to do.
pub fn advice(session: &Session) -> String {
    let game = session.game();
    let (Some(live), Some(connection)) = (game.live(), &session.connection) else {
        return "Host this live game or join it again, to go on.".to_owned();
    };
    let free = Side::BOTH.into_iter().find(|&side| live.seating().is_free(side));
    let mut awaited = game.awaited_players();
    awaited.retain(|&player| live.holder != Some(player));
    awaited.dedup();
    match (connection.status.state, free, game.waiting()) {
        (State::Calling | State::AtDoor, ..) => "Calling the host. The game goes on when he answers.".to_owned(),
        (State::Stopped, ..) => "Play has stopped, since the copies of the game differ.".to_owned(),
        (State::Held, ..) => {
            format!("Waiting for {} to come back.", live::names(live, &live::absent(live, &connection.status)))
        }
        (_, Some(side), _) => format!("Waiting for somebody to play {}.", game.scenario()[side].name),
        _ if awaited.is_empty() => session.log().last().map(|line| line.text.clone()).unwrap_or_default(),
        (.., Waiting::Dice(_)) => format!("The dice wait for {}.", live::names(live, &awaited)),
        (.., Waiting::Answer(_)) => format!("Waiting for {} to answer.", live::names(live, &awaited)),
        _ => format!("Waiting for orders from {}.", live::names(live, &awaited)),
    }
}

/// For the side panel. None unless the game is live.
pub fn players_of(side: Side, game: &Game) -> Option<String> {
    let live = game.live()?;
    let people: Vec<_> = live.seating().people_of(side).collect();
    Some(match live.seating().computer(side) {
        Some(_) => "The computer".to_owned(),
        None if people.is_empty() => "Nobody yet".to_owned(),
        None => shortened(&live::names(live, &people), 2 * LONGEST_SIDE),
    })
}

/// Who he is in the game, and what is out of the ordinary.
fn summary(live: &Live, session: &Session) -> RichText {
    let snapshot = session.snapshot();
    let own = live.own_side().map_or("you watch".to_owned(), |side| format!("you play {}", snapshot.side_name(side)));
    let absent =
        session.connection.as_ref().map(|connection| live::absent(live, &connection.status)).unwrap_or_default();
    let remark = match session.connection.as_ref().map(|connection| connection.status.state) {
        _ if session.game().is_over() => String::new(),
        None => ". Not connected".to_owned(),
        Some(State::Calling | State::AtDoor) => ". The line is down".to_owned(),
        _ if !absent.is_empty() => format!(". Not connected: {}", live::names(live, &absent)),
        _ if live.holder.is_some_and(|holder| live.is_done(holder)) => {
            format!(". Still giving orders: {}", live::names(live, &session.game().awaited_players()))
        }
        _ if live.asked().is_some_and(|(asker, _)| live.holder == Some(asker)) => {
            ". You have asked for consent".to_owned()
        }
        _ => String::new(),
    };
    theme::bold(format!("{} Live: {own}{remark}", icon::PEOPLE))
        .color(live.own_side().map_or(colour::TEXT, |side| snapshot.ink(side)))
}

impl LivePlay {
    pub fn strip(&mut self, ui: &mut Ui, session: &Session, shell: &mut Shell) {
        let Some(live) = session.game().live() else { return };
        Panel::top("live").resizable(false).frame(strip()).show(ui, |ui| {
            part(ui);
            row(ui, summary(live, session), |ui| self.buttons(ui, live, session, shell));
            if !self.seats.is_open {
                door(ui, session);
            }
            free_seats(ui, live, session);
            consent(ui, live, session);
        });
        self.talk.panel(ui, session);
    }

    fn buttons(&mut self, ui: &mut Ui, live: &Live, session: &Session, shell: &mut Shell) {
        if session.connection.as_ref().is_some_and(|connection| connection.status.state != State::Calling) {
            self.seats.is_open |= ui.button("Players…").on_hover_text("Invitations, seats and brigades").clicked();
            self.talk.buttons(ui);
        } else if !session.game().is_over() {
            let was_host = live.holder == Some(live.seating().host);
            let button = |label: &str, is_usual: bool| {
                if is_usual { theme::primary(label) } else { egui::Button::new(label.to_owned()) }
            };
            shell.command_widget(
                ui.add(button("Host again…", was_host && session.connection.is_none())),
                Command::Invite,
            );
            if ui.add(button("Join again…", !was_host && session.connection.is_none())).clicked() {
                shell.open_dialog(JoinDialog::new(
                    live::last_invitation(shell.settings.folder(), session.game()),
                    shell,
                ));
            }
        }
        if let Some(trouble) = &self.trouble
            && ui.button(RichText::new(format!("{} Stopped", icon::WARNING)).color(colour::DANGER)).clicked()
        {
            shell.error("Live play has stopped", trouble);
        }
    }
}

fn free_seats(ui: &mut Ui, live: &Live, session: &Session) {
    let is_in = session.connection.as_ref().is_some_and(|own| matches!(own.status.state, State::Held | State::Playing));
    let sit = |side: Side| Act::Sit(side, Stance::Ask);
    let may_sit = |side: Side| is_in && live.holder.is_some_and(|own| session.game().judge(own, &sit(side)).is_ok());
    if !Side::BOTH.into_iter().any(may_sit) {
        return;
    }
    let snapshot = session.snapshot();
    row(ui, theme::bold("Take a seat, or stay and watch").color(colour::ACCENT), |ui| {
        for side in Side::BOTH.into_iter().rev().filter(|&side| may_sit(side)) {
            let label = format!("Play {}", shortened(snapshot.side_name(side), LONGEST_SIDE));
            if ui.add(theme::filled(label, snapshot.colour(side))).clicked() {
                session.act(sit(side));
            }
        }
    });
}

fn consent(ui: &mut Ui, live: &Live, session: &Session) {
    let Some((asker, favour)) = asked_of_player(session.game()).filter(|_| session.is_line_open()) else { return };
    let what = match favour {
        Favour::TakeBack => "to take back his last order, and all since",
        Favour::Call => "to end the game now, scored as it stands",
    };
    row(ui, theme::bold(format!("{} asks {what}", live.seating().name(asker))).color(colour::ACCENT), |ui| {
        let (refuses, agrees) = (ui.button("Refuse").clicked(), theme::primary_button(ui, "Agree").clicked());
        if agrees || refuses {
            session.act(Act::Consent(agrees));
        }
    });
}
