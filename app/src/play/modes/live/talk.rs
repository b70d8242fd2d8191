//! Chat, and pointing at the map. Neither is saved with the game.

use crate::draw::{Line, colour};
use crate::live::{self, Command};
use crate::play::session::Session;
use crate::play::widgets::{MapUi, strip};
use crate::ui::theme::{self, icon};
use crate::ui::{Shell, part};
use egui::{Button, Color32, Key, Label, Panel, RichText, ScrollArea, TextEdit, Ui};
use hexmap::{Hex, Point};
use rules::PlayerIx;
use std::collections::{BTreeMap, VecDeque};

pub const KEYS: &[(&str, &str)] = &[("I", "In a live game: point out to the others the hex under the pointer")];

const MOST_REMARKS: usize = 300;
const LONGEST_REMARK: usize = 500;
const SECONDS_POINTED: f64 = 8.0;
const REMARKS_HEIGHT: f32 = 78.0;

#[derive(Default)]
pub struct Talk {
    is_open: bool,
    takes_focus: bool,
    remarks: VecDeque<(String, Color32)>,
    unread: usize,
    draft: String,
    /// The next click on the map points. The mouse is not followed all the time, since it would tell of hidden troops.
    is_pointing: bool,
    /// Each player's last, with the time at which it was first drawn.
    pointers: BTreeMap<PlayerIx, (Hex, Option<f64>)>,
}

fn name_and_ink(player: PlayerIx, session: &Session) -> (String, Color32) {
    let Some(live) = session.game().live() else { return (String::new(), colour::TEXT) };
    (
        live::names(live, &[player]),
        live.seating().side_of(player).map_or(colour::TEXT, |side| session.snapshot().ink(side)),
    )
}

impl Talk {
    fn add(&mut self, words: String, ink: Color32) {
        if self.remarks.len() == MOST_REMARKS {
            self.remarks.pop_front();
        }
        self.remarks.push_back((words, ink));
    }

    pub fn note(&mut self, words: &str) {
        self.add(words.to_owned(), colour::MUTED);
    }

    pub fn hear(&mut self, player: PlayerIx, text: String, session: &Session, shell: &mut Shell) {
        let (name, ink) = name_and_ink(player, session);
        if !self.is_open {
            self.unread += 1;
            shell.notify(format!("{name}: {}", rules::shortened(&text, 120)));
        }
        self.add(format!("{name}: {text}"), ink);
    }

    pub fn see(&mut self, player: PlayerIx, hex: Hex, session: &Session) {
        self.pointers.insert(player, (hex, None));
        self.note(&format!("{} points at {}.", name_and_ink(player, session).0, session.snapshot().board().name(hex)));
    }

    /// From right to left.
    pub fn buttons(&mut self, ui: &mut Ui) {
        let label = if self.unread > 0 { format!("Chat ({})", self.unread) } else { "Chat".to_owned() };
        if ui.add(Button::new(label).selected(self.is_open)).clicked() {
            (self.is_open, self.takes_focus, self.unread) = (!self.is_open, true, 0);
        }
        let point = ui.add(Button::new(format!("{} Point", icon::POINTER)).selected(self.is_pointing));
        self.is_pointing ^= point.on_hover_text("Then click a hex, to show it to everybody (I)").clicked();
    }

    pub fn panel(&mut self, ui: &mut Ui, session: &Session) {
        let Some(connection) = session.connection.as_ref().filter(|_| self.is_open) else { return };
        Panel::bottom("chat").resizable(false).frame(strip()).show(ui, |ui| {
            part(ui);
            let remarks = ScrollArea::vertical().max_height(REMARKS_HEIGHT).min_scrolled_height(REMARKS_HEIGHT);
            remarks.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if self.remarks.is_empty() {
                    ui.label(theme::small("Everybody in the game reads this, on both sides."));
                }
                for (words, ink) in &self.remarks {
                    ui.add(Label::new(RichText::new(words).color(*ink)).wrap());
                }
            });
            let field = TextEdit::singleline(&mut self.draft)
                .char_limit(LONGEST_REMARK)
                .hint_text("Say something, and press Enter");
            let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name("Say something");
            let is_sent =
                field.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
            if is_sent && !self.draft.trim().is_empty() {
                connection.line.command(Command::Chat(std::mem::take(&mut self.draft)));
            }
            if std::mem::take(&mut self.takes_focus) || is_sent {
                field.request_focus();
            }
        });
    }

    /// Returns whether pointing has the map.
    pub fn on_map(&mut self, session: &Session, frame: &mut MapUi<'_>) -> bool {
        let Some(connection) = &session.connection else { return false };
        let now = frame.ui.ctx().time();
        self.pointers.retain(|_, (_, since)| now < *since.get_or_insert(now) + SECONDS_POINTED);
        for (&player, &(hex, since)) in &self.pointers {
            frame.overlay.over.circle(hex.centre(), 0.55, Line::solid(4.0, colour::SELECTION).cased());
            frame.overlay.over.tag(
                hex.centre() - Point::new(0.0, 0.7),
                name_and_ink(player, session).0,
                colour::SELECTION,
            );
            frame.ui.ctx().request_repaint_after_secs((since.unwrap_or(now) + SECONDS_POINTED - now) as f32);
        }
        let was_pointing = self.is_pointing;
        self.is_pointing &= !(was_pointing && frame.pressed(Key::Escape));
        if let Some(hex) = frame.map.hex {
            if was_pointing && frame.map.clicked || frame.pressed(Key::I) {
                connection.line.command(Command::Point(hex));
                self.is_pointing = false;
            } else if was_pointing {
                frame.overlay.over.reticle(hex, colour::SELECTION);
            }
        }
        was_pointing
    }
}
