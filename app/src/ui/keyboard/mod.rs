//! What every control needs to be worked by keys: a focus that shows and stays in sight, and lists that close.

mod digits;
mod parts;
mod type_ahead;

pub(crate) use digits::Digits;
pub(crate) use parts::part;
pub(crate) use type_ahead::TypeAhead;

use crate::draw::colour;
use crate::ui::theme::size;
use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::containers::menu::{MenuState, SubMenu};
use egui::style::ScrollAnimation;
use egui::{Context, Event, Id, Key, Modifiers, Order, Popup, Stroke, StrokeKind, Ui, WidgetRect, vec2};

#[derive(Default)]
pub(crate) struct Keyboard {
    /// None if the mouse has been clicked since.
    last_key: Option<Key>,
    /// Enter or Space was pressed in this frame, while a menu or a list was open.
    is_choosing: bool,
    had_popup: bool,
    focused: Option<Id>,
    /// What had the focus when the open menu or list was opened.
    opener: Option<Id>,
    out_of_sight: Option<Id>,
    pub(crate) menu_bar: Vec<Id>,
}

impl Keyboard {
    pub(crate) fn begin_frame(&mut self, ctx: &Context) {
        self.had_popup = Popup::is_any_open(ctx);
        let is_typing = ctx.text_edit_focused();
        ctx.input_mut(|input| {
            // A held Enter must not answer the question that its first press raised.
            input
                .events
                .retain(|event| is_typing || !matches!(event, Event::Key { key: Key::Enter, repeat: true, .. }));
            for event in &input.events {
                match event {
                    Event::Key { key, pressed: true, .. } => self.last_key = Some(*key),
                    Event::PointerButton { .. } => self.last_key = None,
                    _ => {}
                }
            }
            self.is_choosing = self.had_popup && (input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
            // Asked as a screen reader would ask, this reaches a control in any scroll area.
            input.events.extend(self.out_of_sight.take().map(|id| {
                let (action, target_node) = (Action::ScrollIntoView, id.accesskit_id());
                Event::AccessKitActionRequest(ActionRequest {
                    action,
                    target_node,
                    target_tree: TreeId::ROOT,
                    data: None,
                })
            }));
        });
    }

    pub(crate) fn end_frame(&mut self, ctx: &Context) {
        parts::step(ctx);
        self.close_finished_popups(ctx);
        let focused = focused(ctx);
        let has_moved =
            std::mem::replace(&mut self.focused, focused.as_ref().map(|control| control.id)) != self.focused;
        if !Popup::is_any_open(ctx) || self.focused.is_some_and(|id| self.menu_bar.contains(&id)) {
            self.opener = self.focused;
        }
        let (Some(control), Some(key)) = (focused, self.last_key) else { return };
        if has_moved {
            let is_cut_off = !control.interact_rect.expand(1.0).contains_rect(control.rect);
            let moves_focus =
                matches!(key, Key::Tab | Key::F6 | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
            self.out_of_sight = (is_cut_off && moves_focus).then_some(control.id);
            ctx.request_repaint();
        }
        if !ctx.text_edit_focused() && control.interact_rect.is_positive() {
            let painter = ctx.layer_painter(control.layer_id).with_clip_rect(control.interact_rect.expand(2.0));
            // Dark within and light without, so that it shows on a pale button too.
            painter.rect_stroke(control.rect, size::RADIUS, Stroke::new(1.0, colour::SUNKEN), StrokeKind::Inside);
            painter.rect_stroke(control.rect, size::RADIUS, Stroke::new(2.0, colour::TEXT), StrokeKind::Outside);
        }
    }

    /// egui closes a menu or a list only for the mouse, and then leaves the focus nowhere.
    fn close_finished_popups(&self, ctx: &Context) {
        if !self.had_popup || self.last_key.is_none() {
            return;
        }
        if let Some(control) = focused(ctx).filter(|control| Some(control.id) != self.opener) {
            let layer = control.layer_id;
            if layer.order != Order::Foreground || ctx.memory(|memory| memory.top_modal_layer()) == Some(layer) {
                if self.last_key == Some(Key::Tab) {
                    Popup::close_all(ctx);
                }
                return;
            }
            let submenu = MenuState::from_id(ctx, layer.id, |menu| menu.open_item);
            if self.is_choosing && !ctx.text_edit_focused() && submenu != Some(SubMenu::id_from_widget_id(control.id)) {
                Popup::close_all(ctx);
            }
        }
        if !Popup::is_any_open(ctx) {
            ctx.memory_mut(|memory| match self.opener.filter(|opener| !self.menu_bar.contains(opener)) {
                Some(opener) => memory.request_focus(opener),
                None => memory.stop_text_input(),
            });
            ctx.request_repaint();
        }
    }
}

/// Not its `Response`, the reading of which takes the focus away again if the mouse has just been clicked elsewhere.
pub(crate) fn focused(ctx: &Context) -> Option<WidgetRect> {
    let id = ctx.memory(|memory| memory.focused())?;
    ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
}

/// Call it last in a scroll area, and PageUp and PageDown scroll that.
pub(crate) fn follow_page_keys(ui: &Ui) {
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
        let pages = presses(Key::PageUp) - presses(Key::PageDown);
        if pages != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, 0.9 * pages * ui.clip_rect().height()), ScrollAnimation::none());
        }
    }
}
