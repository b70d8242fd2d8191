//! The small parts of the report's page, and the means to keep them within their room.

use super::arrows::{Arrow, Deed};
use crate::draw::{Detail, Picture, colour};
use crate::export::raster::Framed;
use crate::export::svg;
use crate::words::counted;
use base64::prelude::{BASE64_STANDARD, Engine};
use egui::{Rect, pos2};
use hexmap::Point;
use maud::{Markup, PreEscaped, html};
use rules::{JournalNote, LineKind, LogLine};
use std::io;

/// As many of the parts as fit in so many bytes, and their count.
pub(super) fn within(parts: impl Iterator<Item = Markup>, room: usize) -> (Markup, usize) {
    let (mut kept, mut count) = (String::new(), 0);
    for part in parts {
        if kept.len() + part.0.len() > room {
            break;
        }
        kept += &part.0;
        count += 1;
    }
    (PreEscaped(kept), count)
}

/// The text, cut short if as HTML it would need more bytes than this.
pub(super) fn cut_to(text: &str, room: usize) -> Markup {
    let (kept, count) = within(text.split_inclusive(' ').map(|word| html! { (word) }), room);
    html! { (kept) @if count < text.split_inclusive(' ').count() { "…" } }
}

/// The log, folded away. Where there is no room for it all, the moves are the first to go.
pub(super) fn dice(lines: &[LogLine], room: usize) -> Markup {
    let told = |has_moves: bool| {
        lines.iter().filter(move |line| line.kind != LineKind::Turn && (has_moves || line.kind != LineKind::Manoeuvre))
    };
    let all = told(true).count();
    let (mut items, mut count) = within(told(true).map(log_line), room);
    if count < all {
        (items, count) = within(told(false).map(log_line), room);
    }
    html! {
        @if count > 0 {
            details {
                summary { "Every move and die" }
                ul { (items) @if count < all { li { "The saved game has " (counted(all - count, "more line")) "." } } }
            }
        }
    }
}

fn log_line(line: &LogLine) -> Markup {
    html! {
        @match (line.kind, line.side) {
            (LineKind::Activation, Some(side)) => { li class={ "acts side" (side.index()) } { (line.text) } }
            _ => { li { (line.text) @if !line.detail.is_empty() { " " small { (line.detail) } } } }
        }
    }
}

pub(super) fn note(note: &JournalNote) -> Markup {
    let Some(file) = &note.photograph else { return html! { aside dir="auto" { (note.text) } } };
    let (kind, [width, height]) = (if file.is_jpeg() { "jpeg" } else { "png" }, file.size());
    let data = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&**file.bytes()));
    html! {
        figure.photograph {
            img src=(data) width=(width) height=(height) alt="A photograph of the game";
            @if !note.text.is_empty() { figcaption dir="auto" { (note.text) } }
        }
    }
}

pub(super) fn drawing(framed: &Framed, label: &str) -> io::Result<Markup> {
    let elements = svg::elements(&framed.picture, &mut svg::Embedded::default())?;
    Ok(html! { svg viewBox=(svg::box_of(framed.frame)) role="img" aria-label=(label) { (PreEscaped(elements)) } })
}

/// What the arrows mean.
pub(super) fn key(has_dots: bool) -> io::Result<Markup> {
    let mut samples = Vec::new();
    for (deed, meaning) in Deed::KEY {
        let mut picture = Picture::new(80.0, Detail::Close);
        let start = Point::new(if deed == Deed::Loss { 0.6 } else { 0.0 }, 0.0);
        Arrow { deed, colour: colour::INK, points: vec![start, Point::new(1.5, 0.0)] }.draw(&mut picture);
        let frame = Rect::from_min_max(pos2(0.0, -0.3), pos2(1.4, 0.3));
        samples.push((drawing(&Framed { frame, picture }, meaning)?, meaning));
    }
    Ok(html! {
        @if has_dots { " The game is so large that its units are shown as dots, and neighbours may share one." }
        ul.key { @for (sample, meaning) in samples { li { (sample) (meaning) } } }
    })
}
