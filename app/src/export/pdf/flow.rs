//! One sheet of the pack: a masthead, and then galleys poured down columns and across pages.

use super::galley::{Galley, Strip, wrap};
use super::page::{GREY, MARGIN, Page, Type};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::export::Paper;
use egui::{Color32, Rect, pos2, vec2};
use rules::shortened;
use std::ops::Range;

const GUTTER: f32 = 14.0;
/// Of tables and notes, unless a sheet must be made to fit.
pub(super) const USUAL_SIZE: f32 = 8.3;

/// What a sheet opens with.
pub(super) struct Masthead<'a> {
    /// In small capitals above the title.
    pub kicker: &'a str,
    pub title: &'a str,
    pub title_size: f32,
    pub accent: Color32,
    /// Whose secrets it has. That is stamped on its first page, and named in every footer.
    pub only_for: Option<&'a str>,
}

pub(super) struct Flow {
    done: Vec<Page>,
    pub page: Page,
    y: f32,
    accent: Color32,
    warning: Option<String>,
}

impl Flow {
    pub fn new(paper: Paper, masthead: &Masthead<'_>) -> Self {
        let &Masthead { kicker, title, title_size, accent, only_for } = masthead;
        let warning = only_for.map(|reader| format!("For {} only", shortened(reader, 30)));
        let mut flow = Self { done: Vec::new(), page: Page::new(paper.size()), y: MARGIN - 6.0, accent, warning };
        let (strip, kicker) = (flow.take(11.0), shortened(kicker, 200).to_uppercase());
        let stamped = flow.warning.clone().map_or(0.0, |warning| flow.stamp(&warning, strip));
        flow.page.write(
            strip.left_center(),
            &kicker,
            Type(7.2, Face::Bold, accent).fitting(&kicker, strip.width() - stamped),
        );
        let (title, large) = (shortened(title, 200), Type(title_size, Face::Serif, INK));
        let style = Type(large.fitting(&title, strip.width() - 1.0).0.max(title_size * 0.55), Face::Serif, INK);
        for line in wrap(&title, style, strip.width()) {
            let strip = flow.take(style.0 * 1.25);
            flow.page.write(strip.left_center() - vec2(0.0, style.0 * 0.04), &line, style);
        }
        let rules = flow.take(2.4);
        flow.page.ink.stroke([rules.left_top(), rules.right_top()], 1.5, accent);
        flow.page.ink.stroke([rules.left_bottom(), rules.right_bottom()], 0.4, accent);
        flow.skip(7.0);
        flow
    }

    /// Returns the width that it has taken.
    fn stamp(&mut self, words: &str, strip: Rect) -> f32 {
        let (words, style) = (words.to_uppercase(), Type(7.2, Face::Bold, self.accent));
        let frame = Rect::from_x_y_ranges(strip.right() - style.width(&words) - 12.0..=strip.right(), strip.y_range());
        self.page.outline(frame.expand2(vec2(0.0, 1.0)), 0.9, self.accent);
        self.page.write_about(frame.center(), &words, style);
        frame.width() + 10.0
    }

    pub fn width(&self) -> f32 {
        self.page.size.x - 2.0 * MARGIN
    }

    /// The height left on this page.
    pub fn room(&self) -> f32 {
        self.page.size.y - MARGIN - self.y
    }

    pub fn skip(&mut self, height: f32) {
        self.y += height;
    }

    pub fn turn_page(&mut self) {
        let next = Page::new(self.page.size);
        self.done.push(std::mem::replace(&mut self.page, next));
        self.y = MARGIN;
    }

    pub fn is_on_first_page(&self) -> bool {
        self.done.is_empty()
    }

    /// The next strip across the page.
    pub fn take(&mut self, height: f32) -> Rect {
        if height > self.room() {
            self.turn_page();
        }
        self.y += height;
        Rect::from_min_size(pos2(MARGIN, self.y - height), vec2(self.width(), height))
    }

    /// An empty one, as wide as each of so many columns.
    pub fn galley(&self, columns: usize, size: f32) -> Galley {
        Galley::new((self.width() + GUTTER) / columns as f32 - GUTTER, size, self.accent)
    }

    /// A line or two of small print across the page.
    pub fn small_print(&mut self, text: &str) {
        let style = Type(7.4, Face::Italic, GREY);
        for line in wrap(text, style, self.width()) {
            let strip = self.take(9.6);
            self.page.write(strip.left_center(), &line, style);
        }
        self.skip(4.0);
    }

    fn columns_of(&self, galley: &Galley) -> usize {
        ((self.width() + GUTTER) / (galley.width + GUTTER)).round() as usize
    }

    fn gap_above(&self, galley: &Galley) -> f32 {
        galley.strips.first().filter(|_| self.y > MARGIN).map_or(0.0, |strip| strip.gap)
    }

    /// Starts a page for it, if it would run over and so little of this one is left.
    pub fn pour_whole(&mut self, galley: &Galley, most_left_blank: f32) {
        if !self.holds(galley, 0.0) && self.room() < most_left_blank {
            self.turn_page();
        }
        self.pour(galley);
    }

    /// Whether all of it would go on this page, and leave so much room.
    pub fn holds(&self, galley: &Galley, spare: f32) -> bool {
        filled(&galley.strips, self.columns_of(galley), self.room() - self.gap_above(galley) - spare, false).1
            == galley.strips.len()
    }

    /// The columns of its last page end as nearly level as they can.
    pub fn pour(&mut self, galley: &Galley) {
        let (mut strips, count) = (&galley.strips[..], self.columns_of(galley));
        self.skip(self.gap_above(galley));
        while !strips.is_empty() {
            let (mut low, mut high, is_fresh) = (0.0, self.room(), self.y <= MARGIN);
            let is_last_page = filled(strips, count, high, false).1 == strips.len();
            while is_last_page && high - low > 0.5 {
                let middle = (low + high) / 2.0;
                *(if filled(strips, count, middle, false).1 == strips.len() { &mut high } else { &mut low }) = middle;
            }
            let (columns, end) = filled(strips, count, high, is_fresh && !is_last_page);
            let mut bottom = self.y;
            for (index, column) in columns.into_iter().enumerate() {
                let (left, mut y) = (MARGIN + index as f32 * (galley.width + GUTTER), self.y);
                for (gap, strip) in stacked(&strips[column]) {
                    (strip.draw)(
                        &mut self.page,
                        Rect::from_min_size(pos2(left, y + gap), vec2(galley.width, strip.height)),
                    );
                    y += gap + strip.height;
                }
                bottom = bottom.max(y);
            }
            (self.y, strips) = (bottom + 4.0, &strips[end..]);
            if !strips.is_empty() {
                self.turn_page();
            }
        }
    }

    /// The pages, each with its footer.
    pub fn finish(mut self, title: &str, sheet: &str) -> Vec<Page> {
        self.done.push(self.page);
        let (count, warning) =
            (self.done.len(), self.warning.map(|warning| format!(". {warning}")).unwrap_or_default());
        for (page, number) in self.done.iter_mut().zip(1..) {
            let place = if count > 1 { format!(", {number} of {count}") } else { String::new() };
            page.footer(title, format!("{}{place}{warning}", shortened(sheet, 50)));
        }
        self.done
    }
}

/// The strips of one column, each with the space above it. A table that runs on has its titles again.
fn stacked(strips: &[Strip]) -> impl Iterator<Item = (f32, &Strip)> {
    let titles = strips.first().and_then(|strip| strip.titles.as_deref());
    titles.into_iter().chain(strips).enumerate().map(|(index, strip)| (if index == 0 { 0.0 } else { strip.gap }, strip))
}

/// The strips that go in each of `count` columns of this height, and how many those are. With `must_fill`, a column
/// takes strips that cannot be kept together, since no other has more room.
fn filled(strips: &[Strip], count: usize, height: f32, must_fill: bool) -> (Vec<Range<usize>>, usize) {
    let (mut columns, mut start) = (Vec::new(), 0);
    for _ in 0..count {
        let (rest, mut used) = (&strips[start..], 0.0);
        let titles = usize::from(rest.first().is_some_and(|strip| strip.titles.is_some()));
        let fitting = stacked(rest).take_while(|(gap, strip)| {
            used += gap + strip.height;
            used <= height
        });
        let fitting = fitting.count().saturating_sub(titles);
        let kept = (1..=fitting).rev().find(|&end| end == rest.len() || !rest[end - 1].leads_on);
        let taken = kept.unwrap_or(if must_fill { fitting.max(1).min(rest.len()) } else { 0 });
        columns.push(start..start + taken);
        start += taken;
    }
    (columns, start)
}
