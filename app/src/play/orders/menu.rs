//! The right-click menu: every order that the selected piece has for one hex.

use super::intent::Intent;
use super::ordnance::Estimate;
use super::{Choices, Mode};
use crate::map::MapResponse;
use crate::play::field::piece_under;
use crate::play::{Play, tip};
use crate::shell::Shell;
use crate::theme;
use egui::{Button, Ui};
use hexmap::{Direction, Hex};
use rules::{Order, Phase};

impl Play {
    /// Returns whether it is open.
    pub(super) fn context_menu(&mut self, map: &MapResponse, shell: &mut Shell) -> bool {
        if map.response.secondary_clicked() {
            self.orders.menu_at = map.hex;
            let is_for_selected =
                self.own_choices().zip(map.hex).is_some_and(|(choices, hex)| choices.moves.contains_key(&hex));
            if let Some(piece) = piece_under(map).filter(|&piece| self.commands(piece) && !is_for_selected) {
                self.select(Some(piece));
            }
        }
        let Some(hex) = self.orders.menu_at else { return false };
        let mut chosen = None;
        let menu = map.response.context_menu(|ui| {
            ui.set_min_width(200.0);
            ui.label(theme::small(tip::ground(self.game.scenario().board(), hex)));
            if let Some(choices) = self.own_choices() {
                self.attacks_menu(ui, &choices, hex, &mut chosen);
                self.moves_menu(ui, &choices, hex, &mut chosen);
            }
            self.common_menu(ui, hex, &mut chosen);
        });
        if let Some(order) = chosen {
            self.give(order, shell);
        }
        menu.is_some()
    }

    /// An order under the title that the rules give it, if it is legal.
    fn entry(&self, ui: &mut Ui, order: Order, ending: &str, chosen: &mut Option<Order>) {
        if let Intent::Give(preview) = self.attempt(&order) {
            let title = format!("{}{ending}", preview.title);
            let button = Button::new(&title).shortcut_text(preview.chance.map(tip::percent).unwrap_or_default());
            if ui.add(button).accessible_name(title).clicked() {
                *chosen = Some(order);
            }
        }
    }

    fn moves_menu(&mut self, ui: &mut Ui, choices: &Choices, hex: Hex, chosen: &mut Option<Order>) {
        let facts = self.facts();
        if choices.moves.contains_key(&hex) {
            self.entry(ui, self.move_order(choices, hex, None), "", chosen);
            if choices.unit().is_some() {
                facings(ui, "Go there and face", chosen, |side| self.move_order(choices, hex, Some(side)));
            }
            if facts.view.phase != Phase::SetUp && ui.button("Add a waypoint here").clicked() {
                self.add_waypoint(hex);
            }
        }
        let (Some(unit), Some(at)) = (choices.unit(), facts.place_of(choices.piece)) else { return };
        if at != hex {
            return self.entry(ui, Order::Face { unit, facing: at.direction_toward(hex) }, "", chosen);
        }
        if choices.can(Mode::Face) {
            facings(ui, "Turn to face", chosen, |facing| Order::Face { unit, facing });
        }
        for &formation in choices.formations.iter().filter(|&&formation| formation != facts.view.units[unit].formation)
        {
            self.entry(ui, Order::Form { unit, formation, face: None }, "", chosen);
        }
    }

    fn attacks_menu(&mut self, ui: &mut Ui, choices: &Choices, hex: Hex, chosen: &mut Option<Order>) {
        let Some(unit) = choices.unit() else { return };
        if let Some(target) = self.facts().unit_at(hex) {
            self.entry(ui, Order::Fire { unit, target }, "", chosen);
            for charge in choices.charges_at(target) {
                self.entry(ui, charge.order.clone(), &format!(" from {}", charge.from), chosen);
            }
            match self.case(unit, target) {
                Intent::Estimate(_) if choices.can(Mode::Case) && ui.button("Case shot through smoke…").clicked() => {
                    (self.orders.mode, self.orders.estimate) = (Mode::Case, Some(Estimate::at(target)));
                }
                Intent::Give(preview) => self.entry(ui, preview.order, "", chosen),
                _ => {}
            }
        }
        if choices.can(Mode::Rocket) {
            let legs = self.legs(unit, hex).map(|legs| format!(", legs: {legs}")).unwrap_or_default();
            self.entry(ui, self.rocket(unit, hex), &legs, chosen);
        }
    }

    fn common_menu(&mut self, ui: &mut Ui, hex: Hex, chosen: &mut Option<Order>) {
        let facts = self.facts();
        ui.separator();
        for piece in facts.pieces().filter(|&piece| facts.place_of(piece) == Some(hex)) {
            if self.selected != Some(piece) && ui.button(format!("Select {}", facts.scenario.name_of(piece))).clicked()
            {
                self.select(Some(piece));
            }
        }
        if ui.add(Button::new("Next unit").shortcut_text("N")).accessible_name("Next unit").clicked() {
            self.select_next();
        }
        if ui.add(Button::new(self.end_label()).shortcut_text("Ctrl+Enter")).clicked() {
            *chosen = Some(self.end_order());
        }
    }
}

fn facings(ui: &mut Ui, title: &str, chosen: &mut Option<Order>, order: impl Fn(Direction) -> Order) {
    ui.menu_button(title, |ui| {
        for side in Direction::ALL.into_iter().filter(|side| ui.button(side.name()).clicked()) {
            *chosen = Some(order(side));
        }
    });
}
