//! One type for each [`Mode`], and the choice of which has the map, the line of advice and the side panel's card.

pub mod answering;
pub mod by_file;
pub mod commanding;
pub mod computer;
pub mod curtain;
pub mod entering_dice;
pub mod live;
pub mod messages;
pub mod opening;
pub mod over;
pub mod replay;
pub mod umpire;

use super::session::{Mode, Session};
use super::widgets::{MapUi, look};
use crate::draw::colour;
use crate::ui::{Shell, theme};
use egui::{Context, Key, Ui};

/// What each mode keeps, also while another is on. Umpiring keeps nothing.
#[derive(Default)]
pub struct Modes {
    pub commanding: commanding::Commanding,
    pub answering: answering::Answering,
    pub opening: opening::Opening,
    pub curtain: curtain::Curtain,
    pub messages: messages::Messages,
    pub dice: entering_dice::DiceEntry,
    pub computers: computer::Computers,
    pub hint: computer::Hint,
    pub by_file: by_file::ByFilePlay,
    pub live: live::LivePlay,
    pub replay: replay::Replay,
    pub result: over::ResultCard,
}

impl Modes {
    /// Lets all that happens by itself happen, before anything is drawn.
    pub fn update(&mut self, ctx: &Context, session: &mut Session, shell: &mut Shell) {
        self.by_file.receive_once(session, shell);
        replay::leave_past_at_its_end(session);
        session.turn_guide_page();
        self.computers.remember_levels(session, shell);
        session.follow_viewer();
        self.hint.keep_current(ctx, session);
        session.carry_on(shell);
        self.commanding.follow_teammates(session);
        self.commanding.go_on_ending(session, shell);
        if !self.opening.is_open() {
            self.computers.play(ctx, session, shell);
        }
        self.result.reset_unless_over(session);
        session.follow_viewer();
    }

    /// Pointing in a live game comes first, then the keys of a replay, the umpire, a hint, the animation, and at last the mode.
    pub fn on_map(&mut self, session: &mut Session, frame: &mut MapUi<'_>) {
        self.result.dismiss(session, frame);
        if !self.opening.is_open() {
            self.messages.dismiss(session, frame);
        }
        self.opening.dismiss(session, frame);
        if self.live.talk.on_map(session, frame) || self.replay.on_map(session, frame) {
            return;
        }
        if session.mode() != Mode::Umpiring && self.hint.on_map(session, &mut self.commanding, frame) {
            return;
        }
        match session.mode() {
            Mode::Umpiring => umpire::on_map(session, frame),
            _ if session.playback.is_moving() => during_animation(session, frame),
            Mode::Commanding(_) => self.commanding.on_map(session, frame),
            Mode::Answering => self.answering.on_map(session, frame),
            _ => {
                look::look(session, frame);
                // The keyboard's cursor stays where the last order left it, and its card would hide the log.
                let hides_moves = frame.map.by_keyboard && session.computer_to_act().is_some();
                if !hides_moves && !self.result.is_shown(session) && !self.opening.is_open() {
                    look::describe(session, frame);
                }
            }
        }
    }

    /// Above the card of the selected piece.
    pub fn card(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        match session.mode() {
            Mode::EnteringDice(call) if session.playback.is_caught_up() => self.dice.card(ui, call, session, shell),
            _ if session.is_umpiring => umpire::card(ui, session, shell),
            _ if !self.opening.is_open() && self.computers.are_to_choose(session) => {
                theme::card().stroke((1.0, colour::ACCENT)).show(ui, |ui| self.computers.offer(ui, session, shell));
            }
            _ => {}
        }
    }

    /// What to do next, in a line.
    pub fn advice(&mut self, session: &Session) -> String {
        if !session.playback.is_caught_up() {
            return line_being_shown(session);
        }
        if let Some(lesson) = session.lesson() {
            return lesson.task.to_owned();
        }
        let mode = session.mode();
        if let Some(advice) = self.hint.status().filter(|_| mode != Mode::Umpiring) {
            return advice.to_owned();
        }
        match mode {
            Mode::Replaying => "Close the timeline to go on with the game.".to_owned(),
            Mode::Umpiring => umpire::advice(session).to_owned(),
            Mode::Commanding(_) => self.commanding.advice(session),
            Mode::CarryingOut => "Carrying out the order…".to_owned(),
            Mode::Answering => "Your choice: answer beside the map.".to_owned(),
            Mode::EnteringDice(call) => entering_dice::advice(session, call),
            Mode::HandingOver => curtain::advice(session),
            Mode::WaitingForComputer => self.computers.advice(session),
            Mode::WaitingForFile => by_file::advice(session).unwrap_or_default(),
            Mode::WaitingForFriends => live::advice(session),
            Mode::Over => by_file::advice(session).unwrap_or_else(|| over::advice(session)),
        }
    }
}

/// A click or a key skips it. What was clicked is not yet where it will be, so the click may select but never order.
fn during_animation(session: &mut Session, frame: &MapUi<'_>) {
    if frame.map.clicked || frame.pressed(Key::Space) || frame.pressed(Key::Escape) {
        session.playback.skip();
        frame.shell.repaint();
    }
    if let Some(piece) = frame.piece_under().filter(|&piece| frame.map.clicked && session.commands(piece)) {
        session.select(Some(piece));
    } else if session.commanding().is_some() && frame.pressed(Key::N) {
        session.playback.skip();
        session.select_next();
    }
}

/// Empty until the order that is playing has had an effect.
fn line_being_shown(session: &Session) -> String {
    let Some(line) = session.playback.shown_lines().checked_sub(1).and_then(|line| session.log().get(line)) else {
        return String::new();
    };
    if session.beat().is_none_or(|beat| beat.line.entry == line.entry) { line.text.clone() } else { String::new() }
}
