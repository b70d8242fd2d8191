//! Type set to the width of a column, as strips that have yet to be given a place on a page.

use super::page::{Page, Type};
use crate::draw::CAP_HEIGHT;
use crate::draw::colour::INK;
use crate::draw::direction::runs_right_to_left;
use crate::draw::font::Face;
use egui::{Color32, Rect, vec2};
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

pub(super) const LEADING: f32 = 1.26;

/// Draws in the place that it is given.
type Drawing = dyn Fn(&mut Page, Rect);

/// What cannot be parted between two columns: a line, a row or a picture.
#[derive(Clone)]
pub(super) struct Strip {
    pub height: f32,
    /// Left above it, except at the top of a column.
    pub gap: f32,
    /// It must not be the last in a column.
    pub leads_on: bool,
    /// What goes above it if it is the first in a column: the titles of its table.
    pub titles: Option<Rc<Strip>>,
    pub draw: Rc<Drawing>,
}

pub(super) struct Galley {
    pub strips: Vec<Strip>,
    pub width: f32,
    /// Of tables and notes.
    pub size: f32,
    /// Of headings.
    pub accent: Color32,
    /// A table of no more rows than this is kept in one column.
    pub most_kept_rows: usize,
    gap: f32,
}

/// Breaks at spaces, and inside a word that is too long for a line. There is always at least one line.
pub(super) fn wrap(text: &str, style: Type, room: f32) -> Vec<String> {
    wrap_round(text, style, room, |_| 0.0)
}

/// The same, where each line has an indent.
fn wrap_round(text: &str, style: Type, room: f32, indent: impl Fn(usize) -> f32) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), indent(0));
    for word in text.replace(char::is_control, " ").split_inclusive(' ') {
        let parts = if style.width(word.trim_end()) > room { word.graphemes(true).collect() } else { vec![word] };
        for part in parts {
            let is_full = used + style.width(part.trim_end()) > room && !part.trim_end().is_empty();
            if is_full && (!line.is_empty() || used > indent(lines.len() + 1)) {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = indent(lines.len());
            }
            line.push_str(part);
            used += style.width(part);
        }
    }
    lines.push(line.trim_end().to_owned());
    lines
}

impl Galley {
    pub fn new(width: f32, size: f32, accent: Color32) -> Self {
        Self { strips: Vec::new(), width, size, accent, most_kept_rows: 6, gap: 0.0 }
    }

    pub fn height(&self) -> f32 {
        self.strips.iter().map(|strip| strip.gap + strip.height).sum()
    }

    /// At least so much space comes before the next strip.
    pub fn skip(&mut self, gap: f32) {
        self.gap = self.gap.max(gap);
    }

    pub fn add(&mut self, height: f32, draw: impl Fn(&mut Page, Rect) + 'static) -> &mut Strip {
        let (gap, last) = (std::mem::take(&mut self.gap), self.strips.len());
        self.strips.push(Strip { height, gap, leads_on: false, titles: None, draw: Rc::new(draw) });
        &mut self.strips[last]
    }

    /// What was set last stays with what comes next.
    pub fn lead_on(&mut self) {
        self.strips.last_mut().into_iter().for_each(|strip| strip.leads_on = true);
    }

    pub fn heading(&mut self, text: &str) {
        let (text, accent, size) = (text.to_owned(), self.accent, self.size);
        let style = Type(size * 1.45, Face::Serif, accent).fitting(&text, self.width);
        self.skip(size * 0.95);
        self.add(size * 2.0, move |page, rect| {
            page.write(rect.left_top() + vec2(0.0, size * 0.7), &text, style);
            let rule = rect.translate(vec2(0.0, -size * 0.3));
            page.ink.stroke([rule.left_bottom(), rule.right_bottom()], 0.7, accent);
        });
        self.lead_on();
    }

    /// The lines of a paragraph. Neither its first nor its last is left alone in a column.
    fn lines(&mut self, text: &str, style: Type, leading: f32, indent: impl Fn(usize) -> f32) {
        let (lines, is_flush_right) = (wrap_round(text, style, self.width, &indent), runs_right_to_left(text));
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            let start = if is_flush_right { self.width - style.width(&line) } else { indent(index) };
            let draw =
                move |page: &mut Page, rect: Rect| page.write(rect.left_center() + vec2(start, 0.0), &line, style);
            self.add(style.0 * leading, draw).leads_on = count > 1 && (index == 0 || index + 2 == count);
        }
    }

    /// Draws something more on a strip that has been set.
    fn add_to(&mut self, strip: usize, more: impl Fn(&mut Page, Rect) + 'static) {
        let first = self.strips[strip].draw.clone();
        self.strips[strip].draw = Rc::new(move |page, rect| {
            more(page, rect);
            first(page, rect);
        });
    }

    /// A paragraph that opens with `lead` in bold, and may hang from a number.
    pub fn note(&mut self, number: Option<usize>, lead: &str, text: &str) {
        let (plain, bold) = (Type(self.size, Face::Sans, INK), Type(self.size, Face::Bold, INK));
        let (lead, first, accent) = (lead.to_owned(), self.strips.len(), self.accent);
        let bold = bold.fitting(&lead, self.width * 0.9);
        let hang = if number.is_some() { self.size * 1.3 } else { 0.0 };
        let opening = if lead.is_empty() { 0.0 } else { bold.width(&lead) + self.size * 0.28 };
        let is_bullet = lead == "•";
        self.lines(text, plain, LEADING, |line| hang + if line == 0 || is_bullet { opening } else { 0.0 });
        self.add_to(first, move |page, rect| {
            if let Some(number) = number {
                page.write(rect.left_center(), &number.to_string(), Type(plain.0, Face::Bold, accent));
            }
            page.write(rect.left_center() + vec2(hang, 0.0), &lead, bold);
        });
        self.skip(self.size * if number.is_some() { 0.2 } else { 0.32 });
    }

    /// Running text, in the serif. A long one opens with a large capital.
    pub fn story(&mut self, text: &str) {
        const STORY_LEADING: f32 = 1.36;
        let style = Type(self.size * 1.13, Face::Serif, INK);
        for (index, paragraph) in text.lines().map(str::trim).filter(|line| !line.is_empty()).enumerate() {
            let is_long = index == 0 && wrap(paragraph, style, self.width).len() > 3;
            let opens_plainly = paragraph.chars().take(2).all(|letter| letter.is_ascii_alphabetic());
            let (capital, rest) = paragraph.split_at(usize::from(is_long && opens_plainly));
            let (capital, first) = (capital.to_owned(), self.strips.len());
            // Its top is level with the first line's capitals, and it stands on the third line.
            let large = Type(style.0 * (1.0 + 2.0 * STORY_LEADING / CAP_HEIGHT), Face::Serif, self.accent);
            let indent = if capital.is_empty() { 0.0 } else { large.width(&capital) + 2.5 };
            self.lines(rest, style, STORY_LEADING, |line| if line < 3 { indent } else { 0.0 });
            if !capital.is_empty() {
                self.strips[first..].iter_mut().take(2).for_each(|strip| strip.leads_on = true);
                self.add_to(first, move |page, rect| {
                    page.write(rect.left_center() + vec2(0.0, rect.height()), &capital, large)
                });
            }
            self.skip(style.0 * 0.5);
        }
    }
}
