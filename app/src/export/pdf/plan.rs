//! The plan for a table without hexes, on a grid of feet.

use super::flow::{Flow, USUAL_SIZE};
use super::map::{feet, table_size};
use super::map_key::{has_own_map, terrain_signs};
use super::page::Type;
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::draw::{Inks, Scene};
use egui::{Rect, Vec2, pos2, vec2};
use rules::Draft;

/// Room for the figures along the top and the left.
const LABELS: Vec2 = vec2(24.0, 10.0);
/// With less room than the first of these, it starts a page.
const HEIGHTS: [f32; 2] = [230.0, 520.0];
/// In points.
const LEAST_PITCH: f32 = 40.0;

pub(super) fn set(flow: &mut Flow, draft: &Draft, inks: Inks) {
    let (scene, inches) = (Scene::of_draft(draft), draft.scale().0);
    if !(inches.0.is_finite() && inches.0 > 0.0) {
        return;
    }
    let mut galley = flow.galley(1, USUAL_SIZE);
    galley.heading("On a table without hexes");
    galley.note(
        None,
        "",
        &format!(
            "Read each hex of a move or a range as {inches}, on a table {}. The orders of battle give each piece's \
             place in inches, east and south of the north-west corner.",
            table_size(&scene, inches.0)
        ),
    );
    let mut key = flow.galley(1, USUAL_SIZE);
    key.key(if has_own_map(draft) { terrain_signs(draft) } else { Vec::new() }, inks);
    let besides = galley.height() + key.height() + LABELS.y + 14.0;
    if flow.room() - besides < HEIGHTS[0] {
        flow.turn_page();
    }
    let (table, room) = (scene.table(), vec2(galley.width - 2.0 * LABELS.x, (flow.room() - besides).min(HEIGHTS[1])));
    let scale = (room / table.size()).min_elem();
    let inch = scale / inches.0 as f32;
    let steps = [6, 12, 24, 60, 120, 240, 600, 1_200, 6_000];
    let step = steps.into_iter().find(|&step| step as f32 * inch >= LEAST_PITCH).unwrap_or(u32::MAX);
    galley.add(table.height() * scale + LABELS.y + 3.0, move |page, rect| {
        let frame = Rect::from_center_size(rect.center() + vec2(0.0, LABELS.y / 2.0), table.size() * scale);
        let style = Type(6.2, Face::Sans, INK);
        page.set(scene.printed_plan(scale, inks), table.center(), scale, frame);
        let lines = |length: f32| {
            let marks = (0..=u32::MAX).step_by(step as usize).map(move |inches| (inches, inches as f32 * inch));
            marks.take_while(move |&(_, along)| along <= length)
        };
        let ink = |inches: u32| INK.gamma_multiply(if inches.is_multiple_of(12) { 0.65 } else { 0.25 });
        for (inches, along) in lines(frame.width()) {
            let x = frame.left() + along;
            page.ink.stroke([pos2(x, frame.top() - 2.0), pos2(x, frame.bottom())], 0.5, ink(inches));
            page.write_about(pos2(x, frame.top() - 6.0), &feet(inches), style);
        }
        for (inches, along) in lines(frame.height()).skip(1) {
            let y = frame.top() + along;
            page.ink.stroke([pos2(frame.left() - 2.0, y), pos2(frame.right(), y)], 0.5, ink(inches));
            page.write_to(pos2(frame.left() - 3.0, y), &feet(inches), style);
        }
        page.outline(frame, 0.7, INK);
    });
    flow.pour(&galley);
    flow.pour(&key);
}
