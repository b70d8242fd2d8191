//! Replaying: stepping through a game, watching it, and playing on from any point of it.

mod timeline;

use crate::platform::randomness::fresh_seed;
use crate::platform::settings::Speed;
use crate::play::session::Session;
use crate::play::widgets::{MapUi, strip};
use crate::ui::theme::{self, icon};
use crate::ui::{NewGame, Request};
use crate::ui::{Shell, part};
use egui::{Align, Button, ComboBox, Key, Label, Layout, Panel, Ui};
use rules::{LineKind, Viewer};

pub const KEYS: &[(&str, &str)] = &[
    ("Comma, Full stop", "Replay: a step back, or on"),
    ("Page Up, Page Down", "Replay: a turn back, or on"),
    ("Space", "Replay: watch, or pause"),
    ("End", "Replay: back to the present"),
];
const WHEREABOUTS_WIDTH: f32 = 130.0;
const PLAY_ON: &str = "Play on from here";
const PLAY_ON_HELP: &str = "Start a new game, with new dice, from the end of the order that is shown";

#[derive(Clone, Copy)]
enum Jump {
    Start,
    TurnBack,
    StepBack,
    WatchOrPause,
    StepOn,
    TurnOn,
    Present,
}

#[derive(Default)]
pub struct Replay {
    /// The timeline also shows whenever the screen is in the past.
    is_timeline_open: bool,
}

fn is_watching(session: &Session) -> bool {
    session.playback.is_past() && session.playback.is_moving()
}

pub fn leave_past_at_its_end(session: &mut Session) {
    let playback = &mut session.playback;
    if playback.is_past() && !playback.is_moving() {
        playback.go_to(playback.shown_lines());
    }
}

impl Replay {
    fn is_open(&self, session: &Session) -> bool {
        self.is_timeline_open || session.playback.is_past()
    }

    pub fn watch_from_start(&mut self, session: &mut Session) {
        self.is_timeline_open = true;
        session.playback.watch_since(0);
    }

    fn jump(&mut self, jump: Jump, session: &mut Session, shell: &Shell) {
        self.is_timeline_open = true;
        shell.repaint();
        let log = session.log();
        let shown = session.playback.shown_lines();
        let mut turns = (1..=log.len()).filter(|&lines| log[lines - 1].kind == LineKind::Turn);
        let end = log.len();
        let is_instant = shell.settings.animation == Speed::Instant;
        let lines = match jump {
            Jump::Start => 0,
            Jump::TurnBack => turns.rfind(|&lines| lines < shown).unwrap_or(0),
            Jump::StepBack => shown.saturating_sub(1),
            Jump::WatchOrPause if is_watching(session) => shown,
            Jump::WatchOrPause => return session.playback.watch_since(if shown < end { shown } else { 0 }),
            Jump::StepOn if shown < end && !is_instant && !session.playback.is_moving() => {
                return session.playback.watch(shown..shown + 1);
            }
            Jump::StepOn => shown + 1,
            Jump::TurnOn => turns.find(|&lines| lines > shown).unwrap_or(end),
            Jump::Present => end,
        };
        session.playback.go_to(lines);
    }

    fn toggle(&mut self, session: &mut Session) {
        self.is_timeline_open = !self.is_open(session);
        session.choose_viewer(None);
        if session.playback.is_past() {
            session.playback.show_present();
        }
    }

    /// At the end of the line of advice.
    pub fn button(&mut self, ui: &mut Ui, session: &mut Session) {
        if theme::icon_toggle(ui, icon::CLOCK, "Show the timeline", self.is_open(session)).clicked() {
            self.toggle(session);
        }
    }

    pub fn menu(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        if ui.checkbox(&mut self.is_open(session), "Replay").on_hover_text("Step, scrub and watch").clicked() {
            self.toggle(session);
        }
        play_on_button(ui, session, shell);
    }

    pub fn panel(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        if !self.is_open(session) {
            return;
        }
        Panel::bottom("timeline").resizable(false).exact_size(84.0).frame(strip()).show(ui, |ui| {
            part(ui);
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
            if let Some(lines) = timeline::track(ui, &session.snapshot(), session.log(), session.playback.shown_lines())
            {
                // The timeline must stay under the pointer when a drag reaches the present.
                self.is_timeline_open = true;
                session.playback.go_to(lines);
            }
            ui.horizontal(|ui| {
                self.transport(ui, session, shell);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if theme::icon_button(ui, icon::CLOSE, "Close the timeline").clicked() {
                        self.toggle(session);
                    }
                    play_on_button(ui, session, shell);
                    self.viewer_list(ui, session, shell);
                    if ui.available_width() >= WHEREABOUTS_WIDTH {
                        ui.centered_and_justified(|ui| {
                            ui.add(Label::new(theme::muted(whereabouts(session))).truncate())
                        });
                    }
                });
            });
        });
    }

    fn viewer_list(&mut self, ui: &mut Ui, session: &mut Session, shell: &Shell) {
        let (viewers, snapshot) = (session.viewers_on_offer(), session.snapshot());
        if viewers.len() < 2 {
            return;
        }
        let name = |viewer: Viewer| match viewer {
            Viewer::Side(side) => format!("As {}", rules::shortened(snapshot.side_name(side), 14)),
            Viewer::Umpire => "Whole".to_owned(),
            Viewer::Watcher => "As a watcher".to_owned(),
        };
        let list = ComboBox::from_id_salt("seen as").width(0.0).selected_text(format!(
            "{} {}",
            icon::EYE,
            name(session.viewer())
        ));
        let shown = list.show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for viewer in viewers {
                if ui.selectable_label(viewer == session.viewer(), name(viewer)).clicked() {
                    self.is_timeline_open = true;
                    session.choose_viewer(Some(viewer));
                    shell.repaint();
                }
            }
        });
        shown.response.accessible_name("Seen as").on_hover_text("Whose view of the game the replay shows");
    }

    fn transport(&mut self, ui: &mut Ui, session: &mut Session, shell: &Shell) {
        let (glyph, name) =
            if is_watching(session) { (icon::PAUSE, "Pause the replay") } else { (icon::PLAY, "Watch") };
        let buttons = [
            (Jump::Start, icon::FIRST, "To the start"),
            (Jump::TurnBack, "«", "A turn back"),
            (Jump::StepBack, icon::LEFT, "A step back"),
            (Jump::WatchOrPause, glyph, name),
            (Jump::StepOn, icon::RIGHT, "A step on"),
            (Jump::TurnOn, "»", "A turn on"),
            (Jump::Present, icon::LAST, "To the present"),
        ];
        for (jump, glyph, name) in buttons {
            if theme::icon_toggle(ui, glyph, name, matches!(jump, Jump::WatchOrPause)).clicked() {
                self.jump(jump, session, shell);
            }
        }
    }

    /// Returns whether a click has paused the replay.
    pub fn on_map(&mut self, session: &mut Session, frame: &MapUi<'_>) -> bool {
        let MapUi { ui, map, .. } = *frame;
        let is_on_map = ui.memory(|memory| memory.focused().is_none_or(|id| id == map.response.id));
        let takes_space =
            is_on_map && (session.playback.is_past() || self.is_open(session) && !session.playback.is_moving());
        let keys = [
            (Key::Comma, Jump::StepBack, true),
            (Key::Period, Jump::StepOn, self.is_open(session)),
            (Key::PageUp, Jump::TurnBack, self.is_open(session)),
            (Key::PageDown, Jump::TurnOn, self.is_open(session)),
            (Key::End, Jump::Present, self.is_open(session)),
            (Key::Space, Jump::WatchOrPause, takes_space),
        ];
        let pauses = map.clicked && is_watching(session);
        let key = keys.into_iter().find(|&(key, _, applies)| applies && frame.pressed(key));
        if let Some(jump) = key.map(|(_, jump, _)| jump).or(pauses.then_some(Jump::WatchOrPause)) {
            self.jump(jump, session, frame.shell);
        }
        pauses
    }
}

fn play_on_button(ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
    let why_not = match crate::battle::keeps_secrets(session.game()) {
        true => Some("It would show your friend's secrets, so it must wait until the game is over"),
        false => (!session.playback.is_past()).then_some("First go back to some point of the replay"),
    };
    let button = ui.add_enabled(why_not.is_none(), Button::new(PLAY_ON)).on_hover_text(PLAY_ON_HELP);
    if button.on_disabled_hover_text(why_not.unwrap_or_default()).clicked() {
        play_on(session, shell);
    }
}

fn whereabouts(session: &Session) -> String {
    if session.playback.is_past() {
        format!("Event {} of {}", session.playback.shown_lines(), session.log().len())
    } else {
        "The present".to_owned()
    }
}

/// The new game is in no file, and the window offers to save this one first.
fn play_on(session: &mut Session, shell: &mut Shell) {
    let shown = session.playback.shown_lines();
    let entries = session.log()[..shown].last().map_or(0, |line| line.entry + 1);
    let mut game = session.game().play_on_from(entries, fresh_seed());
    if game.is_over() {
        game = session.game().play_on_from(entries.saturating_sub(1), fresh_seed());
    }
    session.playback.go_to(shown);
    let play_on = Request::OpenGame(NewGame::PlayOn(Box::new(game)));
    if session.game().by_file().is_some() {
        let text = "This starts a separate game at this screen. To answer your friend, close the timeline instead.";
        shell.confirm("Leave the game by file?", text, "Start a separate game", play_on);
    } else if session.connection.is_some() {
        let text = "This hangs up, and starts a separate game at this screen.";
        shell.confirm("Leave the live game?", text, "Start a separate game", play_on);
    } else {
        shell.request(play_on);
    }
}
