//! The column beside the map: the sides, the selected piece, warnings and the panes.

use super::Play;
use crate::shell::{Shell, part};
use crate::theme::{self, colour, font, size};
use egui::style::ScrollStyle;
use egui::{Align, Align2, Button, Layout, ScrollArea, Ui, UiBuilder, vec2};
use rules::{Piece, Side, Stance};

const STANCES: [(Stance, &str); 3] = [(Stance::Ask, "Ask"), (Stance::Auto, "Auto"), (Stance::Hold, "Hold")];
const STANCE_HELP: &str = "Reaction fire, closing fire and recalls.\nAsk: the game stops and asks each time.\n\
    Auto: each unit fires at its best chance.\nHold: nobody fires.";
const POWDER_STANCE_HELP: &str = "What units do when they are charged, and when they have won.\n\
    Ask: the game stops and asks each time.\nAuto: each unit chooses for itself.\nHold: they stand, and do not fire.";
const SWITCH_WIDTH: f32 = 130.0;
const LEAST_PANE: f32 = 110.0;

impl Play {
    /// The panes' tabs are at the foot, where no card can push them about. All else scrolls if it must.
    pub(super) fn side_column(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let whole = ui.available_rect_before_wrap();
        let (body, foot) = whole.split_top_bottom_at_y(whole.bottom() - size::CONTROL);
        let has_tabs = !self.has_drawn_order();
        let body = if has_tabs { body.with_max_y(body.bottom() - size::GAP) } else { whole };
        ui.scope_builder(UiBuilder::new().max_rect(body), |ui| {
            part(ui);
            ui.spacing_mut().scroll = ScrollStyle { floating_allocated_width: 0.0, ..ScrollStyle::thin() };
            ScrollArea::vertical().id_salt("side").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                self.side_contents(ui, ui.cursor().top() + body.height(), shell);
            });
        });
        if has_tabs {
            ui.scope_builder(UiBuilder::new().id_salt("tabs").max_rect(foot), |ui| {
                part(ui);
                self.pane_tabs(ui);
            });
        }
    }

    fn side_contents(&mut self, ui: &mut Ui, bottom: f32, shell: &mut Shell) {
        let captioned = Side::BOTH.into_iter().find(|&side| self.has_stance_switch(side));
        for side in Side::BOTH {
            if captioned == Some(side) {
                let above = ui.cursor().min + vec2(ui.available_width() - SWITCH_WIDTH / 2.0, -3.0);
                ui.painter().text(
                    above,
                    Align2::CENTER_TOP,
                    if self.is_powder() { "When charged" } else { "Reaction fire" },
                    font::sans(size::SMALL - 1.0),
                    colour::MUTED,
                );
                ui.add_space(13.0);
            }
            self.side_row(ui, side);
        }
        self.occasional_card(ui, shell);
        ui.add_space(2.0);
        match self.selected {
            Some(piece) => self.card(ui, piece, shell),
            None => self.starters(ui),
        }
        if self.order_sheet(ui, shell) {
            return;
        }
        self.brigade_buttons(ui);
        self.symbols(ui);
        self.warning_list(ui);
        ui.add_space(2.0);
        let height = (bottom - ui.cursor().top()).floor().max(LEAST_PANE);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| self.pane(ui, shell));
    }

    fn side_row(&mut self, ui: &mut Ui, side: Side) {
        let facts = self.facts();
        let row = vec2(ui.available_width(), size::CONTROL);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            if self.has_stance_switch(side) {
                self.stance_switch(ui, side);
            }
            self.side_controls(ui, side);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                theme::fitted_label(ui, theme::bold(facts.side_name(side)).color(colour::readable(facts.colour(side))));
            });
        });
    }

    fn has_stance_switch(&self, side: Side) -> bool {
        self.players.level(side).is_none() && self.may_set_stance(side)
    }

    fn stance_switch(&mut self, ui: &mut Ui, side: Side) {
        let mut stance = self.game.stance(side);
        let switch = vec2(SWITCH_WIDTH, size::CONTROL);
        let switch = ui.allocate_ui(switch, |ui| theme::segmented(ui, &mut stance, &STANCES)).inner;
        if switch.changed() {
            self.game.set_stance(side, stance);
        }
        if ui.rect_contains_pointer(switch.rect) {
            switch.show_tooltip_text(if self.is_powder() { POWDER_STANCE_HELP } else { STANCE_HELP });
        }
    }

    /// In place of the card, while nothing is selected.
    fn starters(&mut self, ui: &mut Ui) {
        if self.commanding().is_some() && !self.facts().able().is_empty() {
            let button =
                Button::new("Next unit").shortcut_text("N").min_size(vec2(ui.available_width(), size::CONTROL));
            if ui.add(button).accessible_name("Next unit").clicked() {
                self.select_next();
            }
        }
    }

    /// Commanders who are not on the map to be clicked.
    fn symbols(&mut self, ui: &mut Ui) {
        let facts = self.facts();
        if self.commanding().is_none() || self.is_powder() || !facts.scenario.options().commanders_as_symbols {
            return;
        }
        let pieces = facts.able().iter().map(|able| able.piece);
        let waiting: Vec<Piece> = pieces.filter(|&piece| facts.place_of(piece).is_none()).collect();
        if !waiting.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for piece in waiting {
                    let text = format!("★ Place {}", facts.scenario.name_of(piece));
                    let button = Button::new(&text).selected(self.selected == Some(piece));
                    if ui.add(button).accessible_name(text.trim_start_matches("★ ")).clicked() {
                        self.take_up(piece);
                    }
                }
            });
        }
    }
}
