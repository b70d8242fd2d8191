//! What keyboards and screen readers need on every screen.

use egui::accesskit::{Live, Role};
use egui::{Context, EventFilter, FullOutput, Id, Key, Plugin, Rect, Response, Sense, Ui, Vec2, WidgetInfo};

/// Points that an arrow key scrolls.
const SCROLL_STEP: f32 = 48.0;

/// Gives a widget the keyboard when it first shows.
pub(crate) fn focus_once(ui: &Ui, widget: &Response, has_focused: &mut bool) {
    if !ui.is_sizing_pass() && !std::mem::replace(has_focused, true) {
        widget.request_focus();
        ui.ctx().request_repaint();
    }
}

/// Call inside a scroll area, to make it a stop for Tab. Returns it, and the steps down that the keys ask for.
pub(crate) fn reading_stop(ui: &Ui, name: &str, steps_to_a_page: i32) -> (Response, i32) {
    let sight = ui.clip_rect().intersect(Rect::from_x_y_ranges(ui.max_rect().x_range(), ui.clip_rect().y_range()));
    let response = ui.interact(sight, ui.scope_id().with(name), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::ScrollView, true, name));
    if !response.has_focus() {
        return (response, 0);
    }
    let filter = EventFilter { vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let keys =
        [(Key::ArrowUp, -1), (Key::ArrowDown, 1), (Key::PageUp, -steps_to_a_page), (Key::PageDown, steps_to_a_page)];
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key)) as i32;
    let steps = keys.into_iter().map(|(key, step)| presses(key) * step).sum();
    (response, steps)
}

/// Call inside a scroll area of plain text, so that Tab reaches it and the keys scroll it.
pub(crate) fn scroll_by_keys(ui: &Ui, name: &str) {
    let (_, steps) = reading_stop(ui, name, (ui.clip_rect().height() / SCROLL_STEP).max(1.0) as i32);
    if steps != 0 {
        ui.scroll_with_delta(Vec2::Y * -SCROLL_STEP * steps as f32);
    }
}

/// Has a screen reader say `text` whenever it changes. Call it in every frame in which the text holds.
pub(crate) fn announce(ui: &Ui, name: &str, text: &str) {
    ui.ctx().accesskit_node_builder(Id::unique(("announcement", name)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

/// Names the window, and takes the icons out of every name, since a screen reader would spell out their codes.
pub(super) struct SpokenNames;

impl Plugin for SpokenNames {
    fn debug_name(&self) -> &'static str {
        "spoken names"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for (_, node) in output.platform_output.accesskit_update.iter_mut().flat_map(|update| &mut update.nodes) {
            if let Some(words) = node.label().and_then(without_icons) {
                node.set_label(words);
            }
            match node.role() {
                Role::Window if node.label().is_none() => node.set_label("Linstock"),
                Role::Label => node.value().and_then(without_icons).into_iter().for_each(|words| node.set_value(words)),
                _ => {}
            }
        }
    }
}

/// None if it has no icon. The icon font's letters are all in Unicode's area for private use.
fn without_icons(name: &str) -> Option<String> {
    let is_icon = |letter: char| ('\u{e000}'..='\u{f8ff}').contains(&letter);
    name.contains(is_icon).then(|| name.replace(is_icon, "").trim().to_owned())
}
