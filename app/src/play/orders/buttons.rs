//! The buttons on the card of a piece that can be given orders.

use super::Mode;
use crate::play::Play;
use crate::theme::{self, colour, font, size};
use egui::text::LayoutJob;
use egui::{Button, Key, Response, TextFormat, Ui, vec2};

/// A button that shows its key.
fn keyed(ui: &mut Ui, (label, key): (&str, Key), width: f32, is_on: bool, is_enabled: bool) -> Response {
    let (ink, faint) = if is_on { (colour::ON_ACCENT, colour::ON_ACCENT) } else { (colour::TEXT, colour::MUTED) };
    let mut text = LayoutJob::default();
    text.append(label, 0.0, TextFormat::simple(font::sans(size::BODY - 1.0), ink));
    text.append(
        key.name(),
        4.0,
        TextFormat { valign: egui::Align::Center, ..TextFormat::simple(font::sans(size::SMALL - 2.0), faint) },
    );
    let button =
        Button::new((egui::Atom::grow(), text, egui::Atom::grow())).gap(0.0).min_size(vec2(width, size::CONTROL - 2.0));
    let button = if is_on { button.fill(colour::ACCENT) } else { button };
    ui.add_enabled(is_enabled, button.wrap_mode(egui::TextWrapMode::Extend)).accessible_name(label)
}

impl Play {
    pub(in crate::play) fn order_buttons(&mut self, ui: &mut Ui) {
        let Some(choices) = self.own_choices() else { return };
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let width = ((ui.available_width() - 12.0) / 4.0).floor();
        ui.horizontal_wrapped(|ui| {
            for (mode, hindrance) in &choices.modes {
                let button =
                    keyed(ui, (&mode.label(), mode.key()), width, self.orders.mode == *mode, hindrance.is_none());
                if button.on_disabled_hover_text(hindrance.as_deref().unwrap_or_default()).clicked() {
                    self.orders.toggle(*mode);
                }
            }
            let next = keyed(ui, ("Next", Key::N), width, false, !self.facts().able().is_empty());
            if next.accessible_name("Next unit").on_hover_text("Select the next piece that can act").clicked() {
                self.select_next();
            }
        });
        if self.is_aiming_rocket(&choices) && self.is_walking() {
            self.legs_row(ui);
        }
    }

    fn legs_row(&mut self, ui: &mut Ui) {
        let (is_unmeasured, inches) = (self.is_unmeasured(), self.facts().number("leg_inches"));
        let legs = self.orders.legs.or(is_unmeasured.then_some(super::ordnance::FIRST_GUESS));
        ui.spacing_mut().interact_size.y = size::CONTROL;
        ui.horizontal(|ui| {
            ui.label("Legs");
            for (glyph, name, step) in [(theme::icon::REMOVE, "Fewer legs", -1), (theme::icon::ADD, "More legs", 1)] {
                if theme::icon_button(ui, glyph, name).clicked() {
                    self.change_legs(legs, step);
                }
            }
            ui.label(theme::bold(
                legs.map_or("to reach the aim".to_owned(), |legs| format!("{legs} of {inches} inches")),
            ));
            if legs.is_some() && !is_unmeasured && ui.small_button("Fit to aim").clicked() {
                self.orders.legs = None;
            }
        });
    }
}
