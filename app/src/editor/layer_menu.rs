//! The list of layers at the foot of the Design tab, each of which can be hidden and locked.

use super::layers::{Layers, MapLayer};
use crate::draw::colour;
use crate::ui::theme;
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Checkbox, Grid, PopupCloseBehavior, RichText, ScrollArea, Ui};
use std::collections::BTreeSet;

pub(super) fn show(ui: &mut Ui, layers: &mut Layers) {
    let counts = [(layers.hidden.len(), "hidden"), (layers.locked.difference(&layers.hidden).count(), "locked")];
    let states: Vec<String> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, state)| format!("{count} {state}")).collect();
    let label = match states.is_empty() {
        true => RichText::new("Layers"),
        false => RichText::new(format!("Layers: {}", states.join(", "))).color(colour::ACCENT),
    };
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(Button::new(label).small()).config(config).ui(ui, |ui| {
        let room = ui.ctx().content_rect().height() - 70.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| list(ui, layers));
    });
}

fn list(ui: &mut Ui, layers: &mut Layers) {
    Grid::new("layers").min_col_width(44.0).show(ui, |ui| {
        for heading in ["", "Hide", "Lock"] {
            ui.label(theme::small(heading));
        }
        ui.end_row();
        for layer in MapLayer::all() {
            ui.label(layer.name());
            tick(ui, "Hide", layer, &mut layers.hidden);
            tick(ui, "Lock", layer, &mut layers.locked);
            ui.end_row();
        }
    });
    ui.label(theme::small("The map's tools leave them alone."));
    if ui.add_enabled(*layers != Layers::default(), Button::new("Show and unlock all")).clicked() {
        *layers = Layers::default();
    }
}

fn tick(ui: &mut Ui, verb: &str, layer: MapLayer, set: &mut BTreeSet<MapLayer>) {
    let mut is_in = set.contains(&layer);
    let name = format!("{verb} {}", layer.name().to_lowercase());
    if ui.add(Checkbox::without_text(&mut is_in)).accessible_name(name).changed() && !set.remove(&layer) {
        set.insert(layer);
    }
}
