//! Counters and markers to cut out, in squares that share their cuts.

use super::flow::{Flow, wrap};
use super::{GREY, INCH, Page, RULE, corners};
use crate::draw::Style;
use crate::draw::colour::{self, INK};
use crate::draw::font::Face;
use crate::draw::{Counter, Detail, Picture, Scene, Text};
use crate::export::Paper;
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use hexmap::Hex;
use rules::{Draft, Marker};

/// The largest square that lies inside a hex, as a share of it, less a little.
const SHARE_OF_HEX: f32 = 0.7;
const MARKER: f32 = 0.55 * INCH;

pub(super) fn pages(draft: &Draft, paper: Paper) -> Vec<Page> {
    let fitting = draft.board.hex_inches.0 as f32 * SHARE_OF_HEX;
    let inches = if fitting.is_finite() { fitting.clamp(0.6, 1.4) } else { 1.0 };
    let subtitle = format!(
        "Counters of {inches:.1} inches. Glue the sheet to card and cut along the lines. The top of a counter is its front."
    );
    let mut flow = Flow::new(paper, &draft.title, &subtitle);
    let pieces = Scene::of_draft(draft).counters;
    for (index, side) in draft.sides.iter().enumerate() {
        flow.heading(side.name.as_str(), colour::side(draft.colour_of(index)));
        let own: Vec<&Counter> = pieces.iter().filter(|counter| counter.side == index).collect();
        grid(&mut flow, &own, inches * INCH, |page, frame, piece| counter(page, frame, piece));
    }
    flow.heading("Markers", INK);
    grid(&mut flow, &markers(draft), MARKER, marker);
    flow.finish(&draft.title, "Counters")
}

fn grid<T>(flow: &mut Flow, things: &[T], side: f32, draw: impl Fn(&mut Page, Rect, &T)) {
    flow.skip(2.0);
    flow.page.is_true_size = true;
    for row in things.chunks((flow.width() / side) as usize) {
        let strip = flow.take(side);
        for (index, thing) in row.iter().enumerate() {
            let frame = Rect::from_min_size(strip.min + vec2(side * index as f32, 0.0), Vec2::splat(side));
            draw(&mut flow.page, frame, thing);
            flow.page.outline(frame, 0.4, RULE);
        }
    }
}

fn counter(page: &mut Page, frame: Rect, piece: &Counter) {
    let piece = piece.clone().moved_to(Hex::new(0, 0)).for_cutting_out();
    let mut picture = Picture::new(200.0, Detail::Close);
    picture.fill(
        corners(Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0))),
        piece.colour.lerp_to_gamma(Color32::WHITE, 0.86),
    );
    piece.draw_body(Style::Figures, &mut picture);
    piece.draw_badges(&mut picture);
    page.set(picture, Pos2::new(0.0, 0.1), frame.width() / 1.1, frame);
    if piece.name != piece.short {
        let size = (frame.width() * 0.062).max(4.0);
        let name = wrap(&piece.name, Face::Sans, size, frame.width() - 4.0).swap_remove(0);
        page.ink.text(Text::new(name.trim_end(), frame.center_bottom() - vec2(0.0, size * 1.2), size, Face::Sans, INK));
    }
}

fn markers(draft: &Draft) -> Vec<Marker> {
    let counts = draft.rules.description().markers;
    counts.iter().flat_map(|&(marker, count)| std::iter::repeat_n(marker, count)).collect()
}

fn marker(page: &mut Page, frame: Rect, marker: &Marker) {
    let mut picture = Picture::new(400.0, Detail::Close);
    picture.marker(*marker);
    page.set(picture, Pos2::new(0.0, 0.035), frame.width() * 2.5, frame);
    page.ink.text(Text::new(marker.words(), frame.center_bottom() - vec2(0.0, 6.0), 5.5, Face::Sans, GREY));
}
