//! The map of a scenario as it starts, with its compass, its scale and the size of the table.

use super::flow::Flow;
use super::page::{GREY, Page, Type, corners};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::draw::{Inks, Scene};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use rules::Draft;

/// The height of the strip under the map.
pub(super) const SCALE_HEIGHT: f32 = 30.0;
/// In map units: as much of the margin as has the sides' names.
const RIM: f32 = 0.72;

/// At most so tall, and as wide as the page.
pub(super) fn set(flow: &mut Flow, draft: &Draft, inks: Inks, height: f32) {
    let mut scene = Scene::of_set_up(draft);
    scene.show.spheres = false;
    // Commanders who are symbols start off the table.
    if draft.options.commanders_as_symbols && draft.rules.description().has_spheres {
        scene.counters.retain(|counter| !counter.is_commander());
    }
    let area = scene.table().expand(RIM);
    let scale = (vec2(flow.width(), height) / area.size()).min_elem();
    let frame = Rect::from_center_size(flow.take(area.height() * scale).center(), area.size() * scale);
    flow.page.set(scene.printed(area, scale, inks), area.center(), scale, frame);
    flow.page.outline(frame, 0.6, INK);
    let strip = flow.take(SCALE_HEIGHT);
    compass(&mut flow.page, strip.left_center() + vec2(10.0, 4.0));
    let used = scale_bar(&mut flow.page, strip.left_center() + vec2(34.0, 0.0), scale, draft.board.hex_inches.0);
    let (board, room) = (scene.board(), strip.width() - used - 70.0);
    // A table without hexes is then of another size, which its plan gives.
    let is_to_scale = draft.scale().0 == draft.board.hex_inches;
    let size =
        format!("{}: {}", if is_to_scale { "Table" } else { "Hex mat" }, table_size(&scene, draft.board.hex_inches.0));
    let hexes =
        format!("{} by {} hexes, each {} across the flats", board.columns(), board.rows(), draft.board.hex_inches);
    let stands_for = (!is_to_scale).then(|| format!(" and standing for {}", draft.scale().0));
    let hexes = hexes + &stands_for.unwrap_or_default();
    flow.page.write_to(strip.right_center() - vec2(0.0, 4.0), &size, Type(8.0, Face::Bold, INK).fitting(&size, room));
    flow.page.write_to(
        strip.right_center() + vec2(0.0, 6.0),
        &hexes,
        Type(7.2, Face::Sans, GREY).fitting(&hexes, room),
    );
}

/// "2′ by 1′ 11″ (59 by 58 cm)", with hexes of so many inches.
pub(super) fn table_size(scene: &Scene, inches: f64) -> String {
    let sides = [scene.table().width(), scene.table().height()].map(|side| f64::from(side) * inches);
    // A table that is short by less than this will serve.
    let [wide, deep] = sides.map(|side| feet((side - 0.15).ceil() as u32));
    format!("{wide} wide by {deep} deep ({:.0} by {:.0} cm)", sides[0] * 2.54, sides[1] * 2.54)
}

pub(super) fn feet(inches: u32) -> String {
    match (inches / 12, inches % 12) {
        (0, inches) => format!("{inches}″"),
        (feet, 0) => format!("{feet}′"),
        (feet, inches) => format!("{feet}′ {inches}″"),
    }
}

fn compass(page: &mut Page, middle: Pos2) {
    for (ahead, length) in [(Vec2::X, 6.5), (-Vec2::X, 6.5), (Vec2::Y, 6.5), (-Vec2::Y, 9.0)] {
        let (tip, aside) = (middle + ahead * length, ahead.rot90() * 2.0);
        page.ink.fill([middle, middle + aside + ahead * 2.0, tip], INK);
        page.ink.stroke([middle + ahead * 2.0 - aside, tip, middle], 0.35, INK);
    }
    page.write_about(middle + vec2(6.0, -9.0), "N", Type(7.0, Face::Bold, INK));
}

/// Marked in hexes above and in inches below. Returns its length.
fn scale_bar(page: &mut Page, start: Pos2, scale: f32, hex_inches: f64) -> f32 {
    let step = [1_u16, 2, 5, 10, 20].into_iter().find(|&step| f32::from(step) * scale >= 18.0).unwrap_or(50);
    let (pitch, style) = (f32::from(step) * scale, Type(6.2, Face::Sans, INK));
    let count = ((130.0 / pitch) as u16).max(1);
    for index in 0..=count {
        let at = start + vec2(pitch * f32::from(index), 2.0);
        let inches = (f64::from(index * step) * hex_inches * 10.0).round() / 10.0;
        page.write_about(at - vec2(0.0, 6.0), &(index * step).to_string(), style);
        page.write_about(at + vec2(0.0, 6.5), &format!("{inches}″"), style);
        if index < count {
            let block = Rect::from_min_max(pos2(at.x, at.y - 1.5), pos2(at.x + pitch, at.y + 1.5));
            page.ink.fill(corners(block), if index % 2 == 0 { INK } else { Color32::WHITE });
            page.outline(block, 0.4, INK);
        }
    }
    let length = pitch * f32::from(count);
    page.write(start + vec2(length + 6.5, -4.0), "hexes", style);
    length
}
