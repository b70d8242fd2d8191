//! Pointer and keyboard on the map.

use super::{Controls, MapResponse, MapView, access};
use crate::draw::{Scene, point, pos};
use egui::accesskit::Role;
use egui::{
    CursorIcon, Event, EventFilter, InputState, Key, Modifiers, MouseWheelUnit, PointerButton, Response, Sense, Ui,
    Vec2, WidgetInfo,
};
use hexmap::{Edge, Hex, Hexside, Point};

const KEY_PAN: f32 = 80.0;
const KEY_ZOOM: f32 = 1.25;
/// Zoom for each point of wheel travel.
const WHEEL_ZOOM: f32 = 0.004;
const ARROWS: [(Key, i32, i32); 4] =
    [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, -1), (Key::ArrowDown, 0, 1)];

impl MapView {
    /// Takes all the room that is left in `ui`.
    pub(crate) fn interact(&mut self, ui: &mut Ui, scene: &Scene, controls: Controls) -> MapResponse {
        let (_, rect) = ui.allocate_space(ui.available_size().max(Vec2::splat(32.0)));
        let response = ui.interact(rect, ui.make_persistent_id("map"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, ui.is_enabled(), "Map"));
        self.camera.frame(rect, scene.bounds());
        let panning = self.follow_pointer(ui, &response, controls);
        self.reclaim_keys(ui, &response);
        let entered = self.follow_keys(ui, &response, scene, controls);

        let transform = self.camera.transform();
        let to_map = |place| point(transform.inverse() * place);
        let held = response.is_pointer_button_down_on() || response.drag_stopped() || response.clicked();
        let on_screen = ui.input(|input| input.pointer.interact_pos()).filter(|_| held || response.contains_pointer());
        let pressed_at = ui.input(|input| input.events.iter().rev().find_map(primary_press));
        if let Some(place) = pressed_at.filter(|_| held) {
            self.press_origin = Some(to_map(place));
        }
        let press_origin = self.press_origin;
        self.press_origin.take_if(|_| !ui.input(|input| input.pointer.primary_down()));

        let requested = access::requested_click(ui, response.id, scene);
        let cursor = self.cursor.filter(|_| self.by_keyboard).map(Hex::centre);
        let pointer = requested.or(cursor).or(on_screen.map(to_map));
        let any_hex = pointer.map(Hex::containing);
        let hex = any_hex.filter(|&hex| scene.board().contains(hex));
        let clicked = entered || requested.is_some() || response.clicked_by(PointerButton::Primary);
        if clicked && hex.is_some() {
            self.cursor = hex;
        }
        MapResponse {
            hexside: pointer.and_then(|pointer| nearest_hexside(pointer, scene)),
            edge: pointer.filter(|_| hex.is_none()).and_then(|pointer| edge_at(pointer, scene)),
            piece: pointer.and_then(|pointer| scene.piece_at(pointer)),
            by_keyboard: cursor.is_some(),
            response,
            pointer,
            hex,
            any_hex,
            clicked,
            press_origin,
            panning,
            transform,
        }
    }

    /// Returns whether the user is dragging the map.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response, controls: Controls) -> bool {
        let moves = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
        self.by_keyboard &= !ui.input(|input| input.events.iter().any(moves));
        let fingers = ui.input(InputState::multi_touch);
        let panning = response.dragged() && (controls.primary_pans || !response.dragged_by(PointerButton::Primary));
        if panning && fingers.is_none() {
            self.camera.pan_by(response.drag_delta());
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        if response.contains_pointer() {
            let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            self.scroll_pans = ui.input(|input| input.events.iter().rev().find_map(is_pan)).unwrap_or(self.scroll_pans);
            let (pan, wheel) = if self.scroll_pans { (scroll, 0.0) } else { (Vec2::X * scroll.x, scroll.y) };
            let between_fingers = fingers.map(|fingers| fingers.center_pos);
            let about = between_fingers.or(ui.input(|input| input.pointer.hover_pos()));
            self.camera.zoom_about(about, pinch * (wheel * WHEEL_ZOOM).exp());
            self.camera.pan_by(pan + fingers.map_or(Vec2::ZERO, |fingers| fingers.translation_delta));
        }
        panning || fingers.is_some()
    }

    fn reclaim_keys(&mut self, ui: &Ui, response: &Response) {
        let is_due = std::mem::take(&mut self.wants_keys) || response.is_pointer_button_down_on() || response.clicked();
        if let Some(other) = ui.memory(|memory| memory.focused()).filter(|&id| is_due && id != response.id) {
            ui.memory_mut(|memory| memory.surrender_focus(other));
            // The Enter that pressed a button must not click the map as well.
            presses(ui, Key::Enter, |_| true);
        }
    }

    /// Returns whether Enter was pressed on the cursor.
    fn follow_keys(&mut self, ui: &Ui, response: &Response, scene: &Scene, controls: Controls) -> bool {
        let free = ui.memory(|memory| {
            memory.focused().is_none_or(|id| id == response.id) && memory.allows_interaction(ui.layer_id())
        });
        if !free || !ui.is_enabled() || egui::Popup::is_any_open(ui.ctx()) {
            return false;
        }
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        if controls.arrows && response.gained_focus() {
            self.step_cursor(scene, 0, 0);
        }
        let plain = |key| presses(ui, key, |modifiers| modifiers.is_none());
        for (key, across, down) in ARROWS {
            if controls.keys {
                let count = presses(ui, key, |modifiers| modifiers.shift_only()) as f32;
                self.camera.pan_by(Vec2::new(across as f32, down as f32) * -KEY_PAN * count);
            }
            if controls.arrows {
                (0..plain(key)).for_each(|_| self.step_cursor(scene, across, down));
            }
        }
        if controls.keys {
            // On many keyboards a plus needs Shift.
            let typed = |key| presses(ui, key, |modifiers| modifiers.is_none() || modifiers.shift_only());
            self.zoom_by(KEY_ZOOM.powi(typed(Key::Plus) + typed(Key::Equals) - typed(Key::Minus)));
            if plain(Key::Home) > 0 {
                self.fit();
            }
        }
        controls.arrows && self.by_keyboard && self.cursor.is_some() && plain(Key::Enter) > 0
    }

    fn step_cursor(&mut self, scene: &Scene, across: i32, down: i32) {
        let moved = self.cursor.map(|hex| Hex::new(hex.column() + across, hex.row() + down));
        let wanted = moved.unwrap_or(Hex::containing(point(self.camera.centre())));
        let board = scene.board();
        let hex = Hex::new(wanted.column().clamp(0, board.columns() - 1), wanted.row().clamp(0, board.rows() - 1));
        self.point_at(hex);
    }
}

/// Takes this frame's presses of a key, so that nothing else acts on them.
fn presses(ui: &Ui, wanted: Key, held: impl Fn(Modifiers) -> bool) -> i32 {
    let count = ui.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| !matches!(*event, Event::Key { key, pressed: true, modifiers, .. } if key == wanted && held(modifiers)));
        (before - input.events.len()) as i32
    });
    if count > 0 {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    count
}

/// A trackpad scrolls by points and pans, and a wheel by lines and zooms. A browser reports both in points, and X11
/// and Windows both in lines, so there Alt makes it pan.
fn is_pan(event: &Event) -> Option<bool> {
    let Event::MouseWheel { unit, modifiers, .. } = event else { return None };
    Some(modifiers.alt || *unit == MouseWheelUnit::Point && !cfg!(browser))
}

fn primary_press(event: &Event) -> Option<egui::Pos2> {
    match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => Some(pos),
        _ => None,
    }
}

/// Only a side between two hexes of the board counts.
fn nearest_hexside(pointer: Point, scene: &Scene) -> Option<Hexside> {
    let hex = Some(Hex::containing(pointer)).filter(|&hex| scene.board().contains(hex))?;
    let distance = |other: &Hex| (other.centre() - pointer).length();
    let others = hex.neighbours().map(|(_, other)| other).filter(|&other| scene.board().contains(other));
    others.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|other| Hexside::between(hex, other))
}

fn edge_at(pointer: Point, scene: &Scene) -> Option<Edge> {
    let (place, table) = (pos(pointer), scene.table());
    let beyond = [table.top() - place.y, place.y - table.bottom(), table.left() - place.x, place.x - table.right()];
    let furthest = Edge::ALL.into_iter().zip(beyond).max_by(|a, b| a.1.total_cmp(&b.1));
    furthest.map(|(edge, _)| edge).filter(|_| scene.bounds().expand(0.2).contains(place))
}
