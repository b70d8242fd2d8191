//! The buttons that the lists under the tool bar are made of.

use crate::draw::colour;
use crate::ui::theme::size;
use egui::{Align2, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

pub(super) const ROW: f32 = 24.0;

pub(super) fn tile_width(ui: &Ui, count: f32) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count - gap).floor()
}

/// A blank button that shows whether it is chosen, for the caller to paint on.
pub(super) fn tile(ui: &mut Ui, name: &str, width: f32, chosen: bool) -> (Response, Rect) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, name));
    if chosen || response.hovered() || response.has_focus() {
        let rim = if response.has_focus() { colour::TEXT } else { colour::ACCENT };
        let stroke = if chosen || response.has_focus() { Stroke::new(1.0, rim) } else { Stroke::NONE };
        ui.painter().rect(rect, 4, colour::RAISED, stroke, StrokeKind::Inside);
    }
    (response, rect)
}

/// One of a list, with a picture, a name and perhaps the digit that chooses it.
pub(super) fn choice(
    ui: &mut Ui,
    name: &str,
    index: Option<usize>,
    chosen: bool,
    picture: impl FnOnce(&Painter, Rect),
) -> Response {
    let (response, rect) = tile(ui, name, ui.available_width(), chosen);
    picture(ui.painter(), Rect::from_min_size(rect.min + vec2(3.0, 1.0), vec2(ROW + 2.0, ROW - 2.0)));
    let room = rect.with_max_x(rect.right() - if index.is_some() { 16.0 } else { 2.0 });
    let at = rect.left_center() + vec2(ROW + 10.0, 0.0);
    let font = crate::draw::font::sans(size::SMALL + 1.0);
    ui.painter().with_clip_rect(room).text(at, Align2::LEFT_CENTER, name, font, colour::TEXT);
    if let Some(digit) = index.map(|index| (index + 1) % 10) {
        let at = rect.right_center() - vec2(6.0, 0.0);
        ui.painter().text(at, Align2::RIGHT_CENTER, digit, crate::draw::font::sans(size::SMALL), colour::MUTED);
    }
    response
}
