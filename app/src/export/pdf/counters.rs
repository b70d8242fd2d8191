//! Counters and markers to cut out, in squares that share their cuts.

use super::flow::{Flow, USUAL_SIZE};
use super::galley::{Galley, wrap};
use super::page::{GREY, INCH, Page, RULE, Type, corners};
use super::source::{OwnSheets, Source};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::draw::{Counter, Detail, Picture, Scene, Style};
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use hexmap::Hex;
use rules::{Draft, Marker, capitalised, shortened};

/// The largest square that lies inside a hex, as a share of it, less a little.
const SHARE_OF_HEX: f32 = 0.7;
const MARKER: f32 = 0.47 * INCH;

/// Counters that would give away unseen troops are on pages of their own side.
pub(super) fn pages(source: &Source) -> Vec<Page> {
    let draft = &source.common.draft;
    let fitting = draft.board.hex_inches.0 as f32 * SHARE_OF_HEX;
    let inches = if fitting.is_finite() { fitting.clamp(0.6, 1.4) } else { 1.0 };
    let advice = format!(
        "Counters of {inches:.1} inches. Glue the sheet to card and cut along the lines. The top of a counter is its front."
    );
    let (mut pages, mut flow) = (Vec::new(), source.common_flow(source.title(), "Counters and markers", 22.0));
    flow.small_print(&advice);
    for (side, force) in draft.sides.iter().enumerate() {
        let is_secret = |own: &&OwnSheets| own.side == side && own.sheets.draft.piece_count() > draft.piece_count();
        if let Some(own) = source.sides.iter().find(is_secret) {
            let mut flow = source.own_flow(own, "Counters");
            flow.small_print(&advice);
            let mut galley = flow.galley(1, USUAL_SIZE);
            grid(&mut galley, &pieces(&own.sheets.draft, side), inches * INCH, counter);
            flow.pour(&galley);
            pages.extend(flow.finish(source.title(), "Counters"));
        } else if !force.units.is_empty() || !force.commanders.is_empty() {
            let mut galley = flow.galley(1, USUAL_SIZE);
            galley.accent = source.accent_of(side);
            galley.heading(&shortened(force.name.as_str(), 60));
            grid(&mut galley, &pieces(draft, side), inches * INCH, counter);
            flow.pour(&galley);
        }
    }
    markers(&mut flow, draft);
    flow.finish(source.title(), "Counters").into_iter().chain(pages).collect()
}

fn pieces(draft: &Draft, side: usize) -> Vec<Counter> {
    Scene::of_draft(draft).counters.into_iter().filter(|counter| counter.side == side).collect()
}

fn markers(flow: &mut Flow, draft: &Draft) {
    let counts = draft.rules.description().markers;
    let markers: Vec<Marker> = counts.iter().flat_map(|&(marker, count)| std::iter::repeat_n(marker, count)).collect();
    let mut galley = flow.galley(1, USUAL_SIZE);
    galley.heading("Markers");
    grid(&mut galley, &markers, MARKER, marker);
    galley.heading("Reading a counter");
    galley.counter_key(draft);
    flow.pour_whole(&galley, 400.0);
}

fn grid<T: Clone + 'static>(galley: &mut Galley, things: &[T], side: f32, draw: fn(&mut Page, Rect, &T)) {
    galley.skip(2.0);
    for row in things.chunks((galley.width / side) as usize).map(<[T]>::to_vec) {
        galley.add(side, move |page, strip| {
            page.is_true_size = true;
            for (index, thing) in row.iter().enumerate() {
                let frame = Rect::from_min_size(strip.min + vec2(side * index as f32, 0.0), Vec2::splat(side));
                draw(page, frame, thing);
                page.outline(frame, 0.4, RULE);
            }
        });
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
    page.set(picture, Pos2::new(0.0, 0.05), frame.width() / 1.2, frame);
    if piece.name != piece.short {
        let style = Type((frame.width() * 0.062).max(4.0), Face::Sans, INK);
        for (index, line) in wrap(&piece.name, style, frame.width() - 6.0).iter().take(2).enumerate() {
            page.write_about(frame.center_bottom() - vec2(0.0, style.0 * (2.1 - 1.15 * index as f32)), line, style);
        }
    }
}

fn marker(page: &mut Page, frame: Rect, marker: &Marker) {
    let mut picture = Picture::new(400.0, Detail::Close);
    picture.marker(*marker);
    page.set(picture, Pos2::new(0.0, 0.035), frame.width() * 2.5, frame);
    let words = capitalised(marker.words());
    page.write_about(frame.center_bottom() - vec2(0.0, 5.5), &words, Type(5.5, Face::Sans, GREY));
}
