//! Every order that the selected piece has for one hex, as entries of the right-click menu.

use super::SingleOrder;
use crate::play::modes::commanding::draft::Intent;
use crate::play::widgets::tip;
use egui::{Button, Ui};
use hexmap::{Direction, Hex};
use rules::{Order, OrderKind, Phase, UnitIx};

struct Menu<'a> {
    draft: &'a mut SingleOrder,
    ui: &'a mut Ui,
    chosen: Option<Order>,
}

/// Returns the order that was chosen.
pub fn entries(draft: &mut SingleOrder, ui: &mut Ui, hex: Hex) -> Option<Order> {
    let unit = draft.choices.unit();
    let mut menu = Menu { draft, ui, chosen: None };
    if let Some(unit) = unit {
        menu.attacks(unit, hex);
    }
    menu.moves(hex);
    if let Some(unit) = unit {
        menu.turns(unit, hex);
    }
    menu.chosen
}

impl Menu<'_> {
    /// An order under the title that the rules give it, if it is legal.
    fn entry(&mut self, order: Order, ending: &str) {
        let Intent::Give(preview) = self.draft.attempt(&order) else { return };
        let title = format!("{}{ending}", preview.title);
        let button = Button::new(&title).shortcut_text(preview.chance.map(tip::percent).unwrap_or_default());
        if self.ui.add(button).accessible_name(title).clicked() {
            self.chosen = Some(order);
        }
    }

    fn facings(&mut self, title: &str) -> Option<Direction> {
        let mut chosen = None;
        self.ui.menu_button(title, |ui| {
            for side in Direction::ALL {
                if ui.button(side.name()).clicked() {
                    chosen = Some(side);
                }
            }
        });
        chosen
    }

    fn attacks(&mut self, unit: UnitIx, hex: Hex) {
        let choices = self.draft.choices.clone();
        if let Some(target) = self.draft.snapshot.unit_at(hex) {
            self.entry(Order::Fire { unit, target }, "");
            for charge in choices.charges_at(target) {
                let from = self.draft.snapshot.board().name(charge.from);
                self.entry(charge.order.clone(), &format!(" from {from}"));
            }
            match self.draft.case(unit, target) {
                Intent::Estimate(_)
                    if choices.can(OrderKind::Case) && self.ui.button("Case shot through smoke…").clicked() =>
                {
                    self.draft.begin_guess(&Order::Case { unit, target, range: None });
                }
                Intent::Give(preview) => self.entry(preview.order, ""),
                _ => {}
            }
        }
        if choices.can(OrderKind::Rocket) {
            let rocket = self.draft.rocket(unit, hex);
            let ending = match rocket {
                Order::Rocket { legs: Some(legs), .. } => format!(", legs: {legs}"),
                _ => String::new(),
            };
            self.entry(rocket, &ending);
        }
    }

    fn moves(&mut self, hex: Hex) {
        if !self.draft.choices.moves.contains_key(&hex) {
            return;
        }
        self.entry(self.draft.move_order(hex, None), "");
        if self.draft.choices.unit().is_some()
            && let Some(facing) = self.facings("Go there and face")
        {
            self.chosen = Some(self.draft.move_order(hex, Some(facing)));
        }
        if self.draft.snapshot.view.phase != Phase::SetUp && self.ui.button("Add a waypoint here").clicked() {
            self.draft.add_waypoint(hex);
        }
    }

    fn turns(&mut self, unit: UnitIx, hex: Hex) {
        let Some(at) = self.draft.snapshot.place_of(unit) else { return };
        if at != hex {
            return self.entry(Order::Face { unit, facing: at.direction_toward(hex) }, "");
        }
        self.entry(Order::Exit(unit), "");
        if self.draft.choices.can(OrderKind::Face)
            && let Some(facing) = self.facings("Turn to face")
        {
            self.chosen = Some(Order::Face { unit, facing });
        }
        for formation in self.draft.choices.formations.clone() {
            if formation != self.draft.snapshot.view.units[unit].formation {
                self.entry(Order::Form { unit, formation, face: None }, "");
            }
        }
    }
}
