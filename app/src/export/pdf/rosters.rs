//! Roster cards: one for each piece, with its figures and boxes to cross off.

use super::flow::USUAL_SIZE;
use super::galley::{Galley, wrap};
use super::map_key::set_counter;
use super::page::{GREY, Page, RULE, TINT, Type, corners};
use super::source::{LEFT_OUT, OwnSheets, Source};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::draw::{Counter, PieceKey, Scene};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use hexmap::Hex;
use rules::{RosterCard, Track};
use std::collections::HashMap;
use std::rc::Rc;

const ACROSS: usize = 3;
const GAP: f32 = 4.0;
const PADDING: f32 = 4.0;
const PORTRAIT: f32 = 31.0;
const FIGURES: f32 = 20.0;
const BOX: f32 = 9.3;
const NAME: Type = Type(8.6, Face::Bold, INK);
const SMALL: Type = Type(6.5, Face::Sans, INK);
const LABEL: Type = Type(5.8, Face::Sans, GREY);

pub(super) fn pages(source: &Source) -> Vec<Page> {
    // A side that starts wholly unseen has no card to show in a pack that both read.
    let has_pieces = |own: &&OwnSheets| !own.force().units.is_empty() || !own.force().commanders.is_empty();
    source.sides.iter().filter(has_pieces).flat_map(|own| roster(source, own)).collect()
}

fn roster(source: &Source, own: &OwnSheets) -> Vec<Page> {
    let mut flow = source.own_flow(own, "Roster cards");
    let counters = Scene::of_draft(&own.sheets.draft).counters.into_iter().map(|counter| (counter.key, counter));
    let mut counters: HashMap<PieceKey, Counter> = counters.collect();
    let (side, mut leaders, mut cards) = (own.side, 0.., Vec::new());
    let width = (flow.width() + GAP) / ACROSS as f32 - GAP;
    for (unit, card) in own.sheets.roster(own.force()) {
        let key = match unit {
            Some(index) => PieceKey::Unit { side, index },
            None => PieceKey::Commander { side, index: leaders.next().unwrap_or_default() },
        };
        let counter = counters.remove(&key).map(|counter| counter.moved_to(Hex::new(0, 0)).for_cutting_out());
        cards.push(Rc::new(Card::new(card, counter, width)));
    }

    let [large, small] = [ACROSS - 1, ACROSS].map(|across| {
        let mut galley = flow.galley(1, USUAL_SIZE);
        cards.chunks(across).for_each(|cards| row(&mut galley, cards.to_vec(), width, across));
        galley
    });
    let notes = [(2, USUAL_SIZE), (3, 7.4), (3, 6.6)].map(|(columns, size)| {
        let mut notes = flow.galley(columns, size);
        notes.parts(own.sheets.roster_notes(own.force()));
        notes
    });
    // A small force has larger cards.
    flow.pour(if flow.holds(&large, notes[0].height() / 2.0 + 40.0) { &large } else { &small });
    flow.skip(4.0);
    if own.is_partial() {
        flow.small_print(LEFT_OUT);
    }
    flow.pour(notes.iter().find(|notes| flow.holds(notes, 0.0)).unwrap_or(&notes[0]));
    flow.finish(source.title(), &format!("Roster: {}", own.name()))
}

/// The cards are laid out so wide, and are enlarged to fill the row.
fn row(galley: &mut Galley, cards: Vec<Rc<Card>>, width: f32, across: usize) {
    let (size, accent) = (vec2(width, cards.iter().map(|card| card.height()).fold(0.0, f32::max)), galley.accent);
    let pitch = (galley.width + GAP) / across as f32;
    let scale = (pitch - GAP) / width;
    galley.add(size.y * scale, move |page, rect| {
        for (index, card) in cards.iter().enumerate() {
            let mut face = Page::new(size);
            card.draw(&mut face, Rect::from_min_size(Pos2::ZERO, size), accent);
            page.set_page(face, rect.min + vec2(pitch * index as f32, 0.0), scale);
        }
    });
    galley.skip(GAP);
}

/// A card with its lines broken and its boxes placed.
struct Card {
    counter: Option<Counter>,
    /// Beside the counter.
    head: Vec<(String, Type)>,
    figures: Vec<(&'static str, String)>,
    notes: Vec<String>,
    /// From the top left of the tracks: the left end of each label, and the corner of each box.
    labels: Vec<(Vec2, &'static str)>,
    boxes: Vec<(Vec2, bool)>,
}

impl Card {
    fn new(card: RosterCard, counter: Option<Counter>, width: f32) -> Self {
        let (room, beside) = (width - 2.0 * PADDING, width - 2.0 * PADDING - PORTRAIT);
        let name = Type(NAME.fitting(&card.name, beside - 0.1).0.max(7.4), Face::Bold, INK);
        let lines = |text: &str, style: Type| wrap(text, style, beside).into_iter().map(move |line| (line, style));
        let mut laid_out = Self {
            counter,
            head: lines(&card.name, name).chain(lines(&card.about, SMALL)).collect(),
            figures: card.figures,
            notes: card.notes.iter().flat_map(|note| wrap(note, SMALL, room)).collect(),
            labels: Vec::new(),
            boxes: Vec::new(),
        };
        let mut pen = Vec2::ZERO;
        card.tracks.iter().filter(|track| track.boxes > 0).for_each(|track| laid_out.place(track, &mut pen, room));
        laid_out
    }

    fn place(&mut self, track: &Track, pen: &mut Vec2, room: f32) {
        let (label, group) = (LABEL.width(track.label) + 2.5, track.group.max(1));
        let pitch = BOX * group as f32 + if group > 1 { 3.0 } else { 1.2 };
        if pen.x > 0.0 && pen.x + label + pitch * track.boxes.div_ceil(group) as f32 - 3.0 > room {
            *pen = vec2(0.0, pen.y + BOX + 2.5);
        }
        self.labels.push((*pen + vec2(0.0, BOX / 2.0), track.label));
        pen.x += label;
        for first in (0..track.boxes).step_by(group) {
            if pen.x + BOX * group as f32 > room + 2.0 {
                *pen = vec2(label, pen.y + BOX + 2.5);
            }
            let boxes = first..(first + group).min(track.boxes);
            self.boxes
                .extend(boxes.map(|index| (*pen + vec2(BOX * (index - first) as f32, 0.0), index < track.crossed)));
            pen.x += pitch;
        }
        pen.x += 3.0;
    }

    fn head_height(&self) -> f32 {
        self.head.iter().map(|(_, style)| style.0 * 1.2).sum::<f32>().max(PORTRAIT - 7.0) + 2.0
    }

    fn tracks_height(&self) -> f32 {
        self.boxes.last().map_or(0.0, |(corner, _)| corner.y + BOX)
    }

    fn height(&self) -> f32 {
        2.0 * PADDING
            + self.head_height()
            + FIGURES
            + self.notes.len() as f32 * SMALL.0 * 1.2
            + 4.0
            + self.tracks_height()
    }

    fn draw(&self, page: &mut Page, frame: Rect, accent: Color32) {
        let inner = frame.shrink(PADDING);
        page.outline(frame, 0.5, RULE);
        page.ink.stroke([frame.left_top(), frame.right_top()], 1.6, accent);
        if let Some(counter) = &self.counter {
            let portrait = Rect::from_min_size(frame.min + vec2(2.5, 1.5), vec2(PORTRAIT, PORTRAIT - 2.0));
            let bare = Counter { short: String::new(), ..counter.clone() };
            set_counter(page, &bare, Pos2::new(0.0, -0.1), PORTRAIT * 1.08, portrait);
        }
        let mut y = inner.top();
        for (line, style) in &self.head {
            page.write(pos2(inner.left() + PORTRAIT, y + style.0 * 0.6), line, *style);
            y += style.0 * 1.2;
        }
        y = inner.top() + self.head_height();
        page.ink.fill(corners(Rect::from_x_y_ranges(inner.x_range(), y..=y + FIGURES)), TINT);
        for (index, (title, figure)) in self.figures.iter().enumerate() {
            let pitch = inner.width() / self.figures.len().max(3) as f32;
            let x = inner.left() + pitch * (index as f32 + 0.5);
            page.write_about(pos2(x, y + 4.8), title, LABEL);
            page.write_about(pos2(x, y + 13.4), figure, Type(9.0, Face::Bold, INK).fitting(figure, pitch - 2.0));
        }
        for (index, line) in self.notes.iter().enumerate() {
            page.write(pos2(inner.left(), y + FIGURES + 2.0 + SMALL.0 * 1.2 * (index as f32 + 0.5)), line, SMALL);
        }
        let tracks = inner.left_bottom() - vec2(0.0, self.tracks_height());
        self.labels.iter().for_each(|&(place, label)| page.write(tracks + place, label, LABEL));
        for &(corner, is_crossed) in &self.boxes {
            let square = Rect::from_min_size(tracks + corner, Vec2::splat(BOX));
            page.outline(square, 0.55, INK);
            if is_crossed {
                page.ink.stroke([square.left_top(), square.right_bottom()], 0.7, INK);
                page.ink.stroke([square.right_top(), square.left_bottom()], 0.7, INK);
            }
        }
    }
}
