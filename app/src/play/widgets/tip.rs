//! What cards about the map say: what an order needs, or why it is refused.

use super::dice;
use crate::draw::{colour, font};
use crate::ui::theme::{self, size};
use egui::{Align, Align2, Color32, Id, Label, Layout, Rect, RichText, Sense, Ui, vec2};
use hexmap::{Board, Hex};
use rules::{Cnc, Order, Preview, Refusal, Rule, Scenario, UnitIx, listed};

pub fn ground(board: &Board, hex: Hex) -> String {
    let cell = board.cell(hex);
    let height = if cell.height > 0 { format!(", height {}", cell.height) } else { String::new() };
    format!("{}: {}{height}", board.name(hex), cell.terrain)
}

pub fn is_attack(order: &Order) -> bool {
    order.target().is_some() || matches!(order, Order::Rocket { .. })
}

/// With its sign, since H4 is also the name of a hex.
pub fn citation(rule: Rule) -> String {
    format!("§{rule}")
}

/// Never 0% or 100% for what may go either way.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..1e-7 => "0%".to_owned(),
        ..0.5 => "<1%".to_owned(),
        99.999_999_9.. => "100%".to_owned(),
        99.5.. => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// Words on the left, which wrap, and a figure on the right.
pub fn row(ui: &mut Ui, words: RichText, figure: RichText) {
    row_of(ui, words, figure);
}

/// Returns the id of the words.
fn row_of(ui: &mut Ui, words: RichText, figure: RichText) -> Id {
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
        ui.label(figure);
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(words).wrap())).inner.id
    });
    row.inner
}

/// A row that ends in the face of a die, if there is one.
pub fn row_with_die(ui: &mut Ui, words: RichText, figure: &str, face: Option<Cnc>) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if let Some(face) = face {
            dice::inline(ui, dice::coloured(face), face.words());
        }
        if !figure.is_empty() {
            ui.label(theme::small(figure).color(colour::TEXT));
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(words).wrap()));
    });
}

/// "28th, 32nd and 79th". Past `most` they are only counted.
pub fn names(scenario: &Scenario, units: &[UnitIx], most: usize) -> String {
    let mut names: Vec<String> = units.iter().take(most).map(|&unit| scenario.name_of(unit).to_owned()).collect();
    if units.len() > most {
        names.push(format!("{} more", units.len() - most));
    }
    listed(&names, "and")
}

pub fn preview(ui: &mut Ui, preview: &Preview) {
    row(ui, theme::bold(&preview.title), theme::small(citation(preview.rule)));
    for term in &preview.terms {
        row_with_die(ui, theme::small(&term.label), &term.effect, term.face);
    }
    if !preview.summary.is_empty() {
        row_with_die(ui, RichText::new(&preview.summary).size(size::SMALL + 1.0), "", preview.face);
    }
    if let Some(chance) = preview.chance {
        bar(ui, preview.chance_label(), chance, colour::ACCENT);
    }
}

pub fn refusal(ui: &mut Ui, refusal: &Refusal) {
    let rule = refusal.rule.map(citation).unwrap_or_default();
    let id =
        row_of(ui, RichText::new(&refusal.reason).size(size::SMALL + 1.0).color(colour::DANGER), theme::small(rule));
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub fn bar(ui: &mut Ui, label: &str, chance: f64, fill: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let figure = percent(chance);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{label}: {figure}")));
    let painter = ui.painter();
    let words = painter.text(rect.left_center(), Align2::LEFT_CENTER, label, font::sans(size::SMALL), colour::TEXT);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &figure, font::bold(size::SMALL), colour::TEXT);
    let across = (rect.left() + 76.0).max(words.right() + size::GAP)..=rect.right() - 40.0;
    let track = Rect::from_x_y_ranges(across, rect.y_range().shrink(3.5));
    painter.rect_filled(track, 3, colour::SUNKEN);
    if chance > 0.0 {
        painter.rect_filled(track.with_max_x(track.left() + (track.width() * chance as f32).max(2.0)), 3, fill);
    }
}

/// Keys, and what each would do here.
pub fn keys(ui: &mut Ui, keys: &[(&str, &str)]) {
    if !keys.is_empty() {
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &(key, does) in keys {
                theme::key_hint(ui, key);
                ui.add(Label::new(theme::small(does)).extend());
            }
        });
    }
}
