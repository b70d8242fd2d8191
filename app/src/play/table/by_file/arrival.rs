//! Opening a game by file: whose it is, what has happened in it, and whether its past is what was sent.

use super::Post;
use super::receipt::{Difference, Receipt, first_line_of, last_order_of};
use crate::play::Play;
use crate::shell::{App, Dialog, Document, Shell, Stay, button_row};
use crate::theme::{self, colour, icon};
use egui::{RichText, ScrollArea, Ui};
use rules::{ByFile, Game, LineKind, Side, Stance};

#[derive(Clone)]
pub(super) struct Arrival {
    title: String,
    greeting: String,
    /// The first line of the log after the player's own last order.
    since: usize,
    pub notes: Vec<String>,
    differences: Vec<Difference>,
    /// How the file was checked, where nothing was found.
    assurance: &'static str,
    has_focused: bool,
}

impl Arrival {
    fn of(game: &Game, by_file: ByFile, receipt: Option<&Receipt>) -> Self {
        let (own, last_order) = (by_file.holder, last_order_of(game, by_file.holder));
        let since = last_order.map_or(0, |entry| first_line_of(game, entry + 1));
        let notes = game.log()[since..].iter().filter(|line| line.kind == LineKind::Note && line.side != Some(own));
        let mut differences = receipt.map(|receipt| receipt.differences(game, by_file)).unwrap_or_default();
        differences.extend(game.verify().err().map(|fault| Difference::plain(fault.to_string())));
        let (name, view) = (|side: Side| game.scenario()[side].name.as_str(), game.view());
        let state = if view.outcome.is_some() { "The game is over" } else { "It is your move" };
        Self {
            title: format!("A file from {}", name(own.enemy())),
            greeting: format!("You play {}. {state}, in turn {}.", name(own), view.turn.max(1)),
            since,
            notes: notes.map(|line| line.text.clone()).collect(),
            differences,
            assurance: match (receipt, last_order) {
                (Some(_), _) => "Its earlier history is just what you sent.",
                (None, Some(_)) => "This computer has no record of what you sent, so its history was not compared.",
                (None, None) => "",
            },
            has_focused: false,
        }
    }

    fn warning(&self, ui: &mut Ui) {
        theme::notice(colour::DANGER_FILL).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(theme::bold(format!("{} This is not the game as you sent it", icon::WARNING)));
            for difference in &self.differences {
                ui.label(&difference.words);
            }
            ui.label(theme::small("It may be a slip. Ask your friend before you play on."));
        });
    }
}

impl Dialog for Arrival {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Stay {
        let Some(play) = app.play_mut() else { return Stay::Close };
        ScrollArea::vertical().max_height(ui.ctx().content_rect().height() * 0.55).show(ui, |ui| {
            ui.label(&self.greeting);
            if !self.differences.is_empty() {
                self.warning(ui);
            } else if !self.assurance.is_empty() {
                ui.label(theme::muted(self.assurance));
            }
            for note in &self.notes {
                theme::card().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.label(theme::italic(note));
                });
            }
        });
        button_row(ui, |ui| {
            let watch = theme::primary_button(ui, "Watch what happened");
            theme::focus_once(ui, &watch, &mut self.has_focused);
            let step = self.differences.iter().find_map(|difference| difference.step);
            if watch.clicked() {
                play.watch_since(self.since);
            } else if ui.button("Skip to the present").clicked() {
                play.playback.show_present();
            } else if let Some(step) = step.filter(|_| ui.button("Show that step").clicked()) {
                play.go_to(first_line_of(&play.game, step + 1));
            } else {
                return Stay::Open;
            }
            Stay::Close
        })
    }
}

impl Play {
    /// Once, on the first frame of a game.
    pub(in crate::play::table) fn receive_file(&mut self, shell: &mut Shell) {
        let is_first_frame = !std::mem::replace(&mut self.table.post.is_received, true);
        let Some(mut by_file) = self.game.by_file().filter(|_| is_first_frame) else { return };
        let was_saved = !self.is_modified();
        let [mut receipt, others] =
            [by_file.holder, by_file.holder.enemy()].map(|side| Receipt::load(shell, by_file.id, side));
        if receipt.is_none() && others.is_some() {
            // It is a file that the player himself sent, or one that his friend only saved.
            self.excuse(by_file.holder);
            (by_file, receipt) = (ByFile::new(by_file.id, by_file.holder.enemy(), self.game.entry_count()), others);
            self.game.set_by_file(Some(by_file));
        }
        let standing_order = receipt.as_ref().map_or(Stance::Auto, |receipt| receipt.standing_order);
        let is_own = receipt.as_ref().is_some_and(|receipt| receipt.covers(&self.game));
        let is_untouched = self.game.entry_count() == by_file.sealed;
        let is_over = self.game.view().outcome.is_some();
        let is_sent = is_own || is_untouched && is_over;
        let arrival = Arrival::of(&self.game, by_file, receipt.as_ref());
        let is_news = is_untouched && !is_own && (is_over || !self.is_file_due());
        if is_news {
            self.go_to(arrival.since);
            // He is here now, and can be asked.
            self.game.set_stance(by_file.holder, Stance::Ask);
        }
        if is_news || !arrival.differences.is_empty() {
            shell.open_dialog(arrival.clone());
        }
        let arrival = Some(arrival).filter(|arrival| is_news || !arrival.differences.is_empty());
        self.table.post = Post { is_received: true, arrival, standing_order, is_sent };
        if was_saved {
            self.mark_saved();
        }
    }

    pub(super) fn arrival_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(arrival) = &self.table.post.arrival else { return };
        let (since, warning) = (arrival.since, format!("{} History differs", icon::WARNING));
        if !arrival.differences.is_empty() && ui.button(RichText::new(warning).color(colour::DANGER)).clicked() {
            shell.open_dialog(arrival.clone());
        }
        if !self.is_file_due() && ui.button("Watch again").clicked() {
            self.watch_since(since);
        }
    }
}
