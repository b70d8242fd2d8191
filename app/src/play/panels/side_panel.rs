//! The column beside the map: the sides, the mode's card, the selected piece, warnings and the panes.

use super::digest::Digest;
use super::layers::Layers;
use super::panes::Panes;
use super::{brigades, card, warnings};
use crate::draw::{colour, font};
use crate::play::modes::{self, Modes, commanding};
use crate::play::session::Session;
use crate::ui::theme::{self, icon, size};
use crate::ui::{Shell, part};
use egui::style::ScrollStyle;
use egui::{Align, Align2, Button, Layout, Panel, ScrollArea, Ui, UiBuilder, vec2};
use rules::{Input, Piece, Side, Stance};

const STANCES: [(Stance, &str); 3] = [(Stance::Ask, "Ask"), (Stance::Auto, "Auto"), (Stance::Hold, "Hold")];
/// The panel grows with the window, up to this.
const WIDEST: f32 = 400.0;
const SWITCH_WIDTH: f32 = 130.0;
const LEAST_PANE: f32 = 110.0;

#[derive(Default)]
pub struct SidePanel {
    panes: Panes,
    digest: Digest,
    /// Only a narrow window offers to hide it.
    pub is_hidden: bool,
}

impl SidePanel {
    pub fn hide_button(&mut self, ui: &mut Ui) {
        let (glyph, name) =
            if self.is_hidden { (icon::LEFT, "Show the side panel") } else { (icon::RIGHT, "Hide the side panel") };
        self.is_hidden ^= theme::icon_button(ui, glyph, name).clicked();
    }

    /// The panes' tabs are at the foot, where no card can push them about. All else scrolls if it must.
    pub fn show(&mut self, ui: &mut Ui, layers: &Layers, session: &mut Session, modes: &mut Modes, shell: &mut Shell) {
        let width = (ui.available_width() * 0.28).clamp(size::SIDE_PANEL, WIDEST).round();
        Panel::right("play panel").resizable(false).exact_size(width).frame(theme::panel()).show(ui, |ui| {
            let whole = ui.available_rect_before_wrap();
            let (body, foot) = whole.split_top_bottom_at_y(whole.bottom() - size::CONTROL);
            let has_tabs = !modes.commanding.has_drawn_order(session);
            let body = if has_tabs { body.with_max_y(body.bottom() - size::GAP) } else { whole };
            ui.scope_builder(UiBuilder::new().max_rect(body), |ui| {
                part(ui);
                ui.spacing_mut().scroll = ScrollStyle { floating_allocated_width: 0.0, ..ScrollStyle::thin() };
                ScrollArea::vertical().id_salt("side").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                    self.contents(ui, ui.cursor().top() + body.height(), layers, session, modes, shell);
                });
            });
            if has_tabs {
                ui.scope_builder(UiBuilder::new().id_salt("tabs").max_rect(foot), |ui| {
                    part(ui);
                    self.panes.tabs(ui);
                });
            }
        });
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        layers: &Layers,
        session: &mut Session,
        modes: &mut Modes,
        shell: &mut Shell,
    ) {
        if session.selected().is_none() {
            sides(ui, session, modes, shell);
        }
        modes.card(ui, session, shell);
        match session.selected() {
            Some(_) if modes.commanding.has_group(session) => {
                theme::card().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    modes.commanding.buttons(ui, session, shell);
                });
            }
            Some(piece) => card::show(ui, piece, session, &mut modes.commanding, shell),
            None => {}
        }
        let room = ui.available_rect_before_wrap();
        session.room_for_cards = Some(room.with_min_y(room.top().min(bottom)).with_max_y(bottom));
        if modes.commanding.has_drawn_order(session) {
            return modes.commanding.drawn_card(ui, session, shell);
        }
        commanding::event_buttons(ui, session, shell);
        if session.selected().is_none() {
            army_buttons(ui, session, modes);
            brigades::buttons(ui, session, &mut modes.commanding, shell);
            brigades::marches(ui, session, shell);
            self.digest.show(ui, session);
            layers.plans_in_words(ui, session);
        }
        commanders_to_place(ui, session);
        warnings::list(ui, session);
        ui.add_space(2.0);
        let height = (bottom - ui.cursor().top()).floor().max(LEAST_PANE);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| self.panes.show(ui, session, shell));
    }
}

fn sides(ui: &mut Ui, session: &mut Session, modes: &mut Modes, shell: &mut Shell) {
    let first_with_switch = Side::BOTH.into_iter().find(|&side| session.may_set_stance(side));
    for side in Side::BOTH {
        if first_with_switch == Some(side) {
            stance_caption(ui, session);
        }
        side_row(ui, side, session, modes, shell);
    }
}

fn stance_caption(ui: &mut Ui, session: &Session) {
    let above = ui.cursor().min + vec2(ui.available_width() - SWITCH_WIDTH / 2.0, -3.0);
    let caption = session.snapshot().situation.vocabulary().stance_caption;
    ui.painter().text(above, Align2::CENTER_TOP, caption, font::sans(size::SMALL - 1.0), colour::MUTED);
    ui.add_space(13.0);
}

fn side_row(ui: &mut Ui, side: Side, session: &mut Session, modes: &mut Modes, shell: &mut Shell) {
    let snapshot = session.snapshot();
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size::CONTROL), Layout::right_to_left(Align::Center), |ui| {
        if session.may_set_stance(side) {
            stance_switch(ui, side, session, shell);
        }
        if session.may_change_players() {
            modes.computers.picker(ui, side, session, shell);
        } else if !session.may_set_stance(side) {
            ui.label(theme::small(
                modes::live::players_of(side, session.game())
                    .unwrap_or(format!("Standing order: {:?}", session.game().stance(side))),
            ));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            theme::fitted_label(ui, theme::bold(snapshot.side_name(side)).color(snapshot.ink(side)));
        });
    });
}

fn stance_switch(ui: &mut Ui, side: Side, session: &mut Session, shell: &mut Shell) {
    let mut stance = session.game().stance(side);
    let switch =
        ui.allocate_ui(vec2(SWITCH_WIDTH, size::CONTROL), |ui| theme::segmented(ui, &mut stance, &STANCES)).inner;
    if switch.changed() {
        session.give(Input::Reactions(side, stance), shell);
    }
    if ui.rect_contains_pointer(switch.rect) {
        switch.show_tooltip_text(session.snapshot().situation.vocabulary().stance_help);
    }
}

fn army_buttons(ui: &mut Ui, session: &mut Session, modes: &mut Modes) {
    let snapshot = session.snapshot();
    if session.commanding().is_none() || snapshot.able().is_empty() {
        return;
    }
    let half = vec2((ui.available_width() - size::GAP) / 2.0 - 1.0, size::CONTROL);
    ui.horizontal(|ui| {
        if ui.add(Button::new("Next unit").shortcut_text("N").min_size(half)).accessible_name("Next unit").clicked() {
            session.select_next();
        }
        let has_shots = snapshot.able().iter().any(|able| able.has_target);
        let all_fire = ui
            .add_enabled(has_shots, Button::new("All fire").shortcut_text("A").min_size(half))
            .accessible_name("All fire");
        if all_fire
            .on_hover_text("See each unit's best shot, and take them all")
            .on_disabled_hover_text("Nobody has a shot now")
            .clicked()
        {
            modes.commanding.preview_all_fire(session);
        }
    });
}

/// Commanders who are played as symbols are not on the map to be clicked.
fn commanders_to_place(ui: &mut Ui, session: &mut Session) {
    let snapshot = session.snapshot();
    if session.commanding().is_none() || !snapshot.situation.are_commanders_symbols() {
        return;
    }
    let able = snapshot.able().iter().map(|able| able.piece);
    let unplaced: Vec<Piece> = able.filter(|&piece| snapshot.place_of(piece).is_none()).collect();
    if unplaced.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for piece in unplaced {
            let name = format!("Place {}", snapshot.scenario.name_of(piece));
            let button = Button::new(format!("★ {name}")).selected(session.selected() == Some(piece));
            if ui.add(button).accessible_name(name).clicked() {
                session.select_and_show(piece);
            }
        }
    });
}
