//! The map as screen readers and tests see it: a node for each hex, edge and piece in sight.

use super::MapResponse;
use crate::draw::{Counter, Overlay, Scene, point};
use egui::accesskit::{self, Action, Role};
use egui::{Event, Id, Rect, Ui, Vec2};
use hexmap::{Edge, Hex, Point};
use std::collections::HashMap;

/// On a big board, only so many of each are described: those nearest the middle of the screen.
const MOST_NODES: usize = 600;

pub(super) fn describe(ui: &Ui, map: &MapResponse, scene: &Scene, overlay: &Overlay) {
    let (id, screen) = (map.response.id, map.response.rect);
    if !ui.ctx().has_accesskit_node(id) {
        return;
    }
    let node = |id: Id, rect: Rect, label: String, description: String| {
        ui.ctx().accesskit_node_builder(id, |node| {
            let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
            node.set_role(Role::GraphicsSymbol);
            node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
            node.set_label(label);
            node.set_description(description);
            node.add_action(Action::Click);
        });
    };
    let mut notes = HashMap::<Hex, String>::new();
    for (hex, note) in &overlay.notes {
        notes.entry(*hex).or_default().extend(["; ", note]);
    }
    let notes_on = |hex: Hex| notes.get(&hex).map_or("", String::as_str);
    let counter_words = |counter: &Counter| {
        let selected = if overlay.selected.contains(&counter.key) { ", selected" } else { "" };
        scene.counter_words(counter) + selected
    };
    let hexes = map.visible_hexes(scene.board()).map(|hex| (map.hex_rect(hex), hex));
    for (rect, hex) in central(hexes, screen) {
        node(id.with(hex), rect, format!("Hex {}", scene.board().name(hex)), scene.hex_words(hex) + notes_on(hex));
    }
    let pieces = scene.counters.iter().map(|counter| {
        (map.transform * Rect::from_center_size(counter.focus(), Vec2::splat(2.0 * counter.reach())), counter)
    });
    for (rect, counter) in central(pieces, screen) {
        let place = if scene.board().contains(counter.hex) {
            format!("at {}", scene.board().name(counter.hex))
        } else {
            "off the table".to_owned()
        };
        node(id.with(counter.key), rect, format!("{} {place}", counter.name), counter_words(counter));
    }
    for edge in Edge::ALL {
        let rect = (map.transform * scene.margin_rect(edge)).intersect(screen);
        if rect.is_positive() {
            node(id.with(("edge", edge)), rect, format!("{edge} edge"), scene.edge_words(edge));
        }
    }
    if let Some(hex) = map.hex.filter(|_| map.by_keyboard) {
        let pieces = scene.counters.iter().filter(|counter| counter.hex == hex);
        let words: String = pieces.map(|counter| format!("; {}, {}", counter.name, counter_words(counter))).collect();
        crate::ui::theme::announce(
            ui,
            "cursor",
            &format!("Cursor on {}: {}{words}{}", scene.board().name(hex), scene.hex_words(hex), notes_on(hex)),
        );
    }
}

fn central<T>(all: impl Iterator<Item = (Rect, T)>, screen: Rect) -> Vec<(Rect, T)> {
    let mut shown: Vec<_> = all.filter(|(rect, _)| screen.contains(rect.center())).collect();
    if shown.len() > MOST_NODES {
        shown.select_nth_unstable_by_key(MOST_NODES, |(rect, _)| rect.center().distance_sq(screen.center()) as u32);
        shown.truncate(MOST_NODES);
    }
    shown
}

/// Where a screen reader has asked for a click.
pub(super) fn requested_click(ui: &Ui, map: Id, scene: &Scene) -> Option<Point> {
    let target = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::AccessKitActionRequest(request) if request.action == Action::Click => Some(request.target_node),
            _ => None,
        })
    })?;
    let pieces = scene.counters.iter().map(|counter| (map.with(counter.key), point(counter.focus())));
    let edges = Edge::ALL.map(|edge| (map.with(("edge", edge)), point(scene.margin_rect(edge).center())));
    let hexes = scene.board().hexes().map(|hex| (map.with(hex), hex.centre()));
    pieces.chain(edges).chain(hexes).find(|(id, _)| id.accesskit_id() == target).map(|(_, place)| place)
}
