//! The card on which a new game opens: its briefing, its aims, who is still to come, and who plays.

use super::computer::Computers;
use crate::draw::colour;
use crate::play::session::Session;
use crate::play::widgets::{MapUi, story_card, terms};
use crate::ui::Shell;

use crate::ui::theme::{self, size};
use egui::{Key, Rect, Ui, vec2};
use rules::{Side, Viewer};

/// The height of the choice of players, and of the one button that stands in its place.
const FOOT_HEIGHTS: [f32; 2] = [170.0, 40.0];

#[derive(Default)]
pub struct Opening {
    is_open: bool,
    has_focused: bool,
}

impl Opening {
    pub fn open() -> Self {
        Self { is_open: true, has_focused: false }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// Whoever begins to play has read enough. The Briefing pane has it all.
    pub fn dismiss(&mut self, session: &Session, frame: &MapUi<'_>) {
        let has_begun =
            session.selected().is_some() || session.game().entry_count() > 1 || session.game().by_file().is_some();
        let is_on_map = frame.map.clicked || frame.is_dragged() || frame.map.by_keyboard;
        if self.is_open && (has_begun || is_on_map || frame.pressed(Key::Escape)) {
            self.is_open = false;
            frame.shell.repaint();
        }
    }

    pub fn show(&mut self, ui: &Ui, screen: Rect, session: &mut Session, computers: &mut Computers, shell: &mut Shell) {
        // The card would cover the offer of a seat, and whose briefing it has depends on the seat.
        let is_offered_seat =
            session.game().live().is_some_and(|live| live.own_side().is_none() && !live.seating().is_full());
        if !self.is_open || is_offered_seat {
            return;
        }
        let snapshot = session.snapshot();
        let draft = snapshot.scenario.draft();
        let is_to_choose = computers.are_to_choose(session);
        story_card::show(ui, screen, "opening", colour::ACCENT, |ui| {
            story_card::body(ui, "The opening briefing", FOOT_HEIGHTS[usize::from(!is_to_choose)], |ui| {
                ui.label(theme::serif(&draft.title).size(size::TITLE).color(colour::ACCENT));
                terms::briefing(ui, session);
            });
            ui.separator();
            if is_to_choose {
                // Whoever has chosen a side in a game with secrets is now told his own.
                let is_chosen = computers.offer(ui, session, shell);
                self.is_open = !is_chosen || draft.has_secrets() && session.game().viewer_here() != Viewer::Umpire;
            } else {
                let own: Vec<Side> =
                    Side::BOTH.into_iter().filter(|&side| session.game().is_played_here(side)).collect();
                let label = if let [side] = own[..] {
                    format!("Begin, as {}", snapshot.side_name(side))
                } else {
                    "Begin".to_owned()
                };
                let begin = ui.add_sized(vec2(ui.available_width(), size::CONTROL), theme::primary(label));
                theme::focus_once(ui, &begin, &mut self.has_focused);
                self.is_open = !begin.clicked();
            }
        });
    }
}
