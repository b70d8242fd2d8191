//! Cards at the top of the map with what an event says, and with a side's secret briefing when it first has the screen.

use crate::draw::colour;
use crate::play::session::Session;
use crate::play::widgets::{MapUi, story_card};
use crate::ui::theme::{self, size};
use egui::{Key, Ui};
use rules::{Side, Viewer, clipped};

/// How long what an event says stays by itself. The log keeps it.
const SECONDS: f64 = 8.0;
const SECONDS_A_LETTER: f64 = 0.07;

#[derive(Default)]
pub struct Messages {
    has_been_briefed: [bool; 2],
    /// The words on the card, and since when they have been there with nothing to keep them.
    shown: Option<(String, f64)>,
}

impl Messages {
    /// A game that is taken up later has it in the Briefing pane.
    fn side_to_brief(&self, session: &Session) -> Option<Side> {
        let Viewer::Side(side) = session.viewer() else { return None };
        let snapshot = session.snapshot();
        let has_briefing = !snapshot.scenario.draft().sides[side.index()].briefing.trim().is_empty();
        let is_due = snapshot.view.turn <= 1 && !self.has_been_briefed[side] && !session.playback.is_past();
        (has_briefing && is_due).then_some(side)
    }

    /// The opening card has the viewer's briefing on it.
    pub fn note_briefed(&mut self, session: &Session) {
        if let Viewer::Side(side) = session.viewer() {
            self.has_been_briefed[side] = true;
        }
    }

    fn close(&mut self, session: &mut Session) {
        self.note_briefed(session);
        session.set_lines_read(session.playback.shown_lines());
    }

    /// Before the map has its turn at the keys.
    pub fn dismiss(&mut self, session: &mut Session, frame: &MapUi<'_>) {
        let is_open = self.side_to_brief(session).is_some() || !session.sayings().is_empty();
        if is_open && session.playback.is_caught_up() && (frame.map.clicked || frame.pressed(Key::Escape)) {
            self.close(session);
            frame.shell.repaint();
        }
    }

    fn has_had_its_time(&mut self, ui: &Ui, words: String, is_kept: bool) -> bool {
        self.shown.take_if(|(shown, _)| is_kept || *shown != words);
        if is_kept {
            return false;
        }
        let (now, stay) = (ui.ctx().time(), SECONDS + SECONDS_A_LETTER * words.chars().count() as f64);
        let left = self.shown.get_or_insert((words, now)).1 + stay - now;
        ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
        left <= 0.0
    }

    pub fn show(&mut self, ui: &Ui, screen: egui::Rect, session: &mut Session) {
        let (briefed, sayings, snapshot) = (self.side_to_brief(session), session.sayings(), session.snapshot());
        if briefed.is_none() && sayings.is_empty() {
            self.shown = None;
            return;
        }
        let words: String = sayings.iter().map(|saying| saying.words).collect();
        // A player who has the pointer on it, or has turned to another window, has not done reading.
        let mut is_kept = briefed.is_some() || session.playback.is_past() || !ui.input(|input| input.focused);
        let heading =
            |ui: &mut Ui, words: String| ui.label(theme::serif(words).size(size::HEADING).color(colour::ACCENT));
        let mut is_closed = false;
        story_card::banner(ui, screen, "messages", |ui| {
            story_card::body(ui, "Messages", screen.height() * 0.4, |ui| {
                if let Some(side) = briefed {
                    heading(ui, format!("For {} only", snapshot.side_name(side)));
                    ui.label(snapshot.scenario.draft().sides[side.index()].briefing.trim());
                }
                for (index, saying) in sayings.iter().enumerate() {
                    if let Some(event) = saying.event.filter(|_| index == 0 || sayings[index - 1].event != saying.event)
                    {
                        heading(ui, clipped(snapshot.scenario.event_name(event)));
                    }
                    let words = ui.label(theme::italic(saying.words).size(size::BODY + 2.0));
                    ui.ctx().accesskit_node_builder(words.id, |node| node.set_live(egui::accesskit::Live::Polite));
                }
            });
            if !session.playback.is_past() {
                is_closed = theme::primary_button(ui, "Close")
                    .on_hover_text("Escape, or click the map")
                    .accessible_name("Close the message")
                    .clicked();
            }
            is_kept |= ui.ui_contains_pointer();
        });
        if self.has_had_its_time(ui, words, is_kept) || is_closed {
            self.close(session);
            ui.ctx().request_repaint();
        }
    }
}
