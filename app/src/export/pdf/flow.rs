//! Sets headings, paragraphs and tables down columns and across pages.

use super::{GREY, INCH, Page, RULE, corners};
use crate::draw::colour::{INK, rgb};
use crate::draw::font::Face;
use crate::draw::shaping::runs_right_to_left;
use crate::export::Paper;
use egui::{Color32, Rect, pos2, vec2};
use rules::SheetPart;
use unicode_segmentation::UnicodeSegmentation;

pub(super) const MARGIN: f32 = 0.6 * INCH;
const GUTTER: f32 = 18.0;
const LEADING: f32 = 1.38;
const CELL_PADDING: f32 = 3.0;
/// A cell is cut off here, so that any row fits on a page.
const MOST_CELL_LINES: usize = 12;

/// Breaks at spaces, and inside a word that is too long for a line. There is always at least one line.
pub(super) fn wrap(text: &str, face: Face, size: f32, room: f32) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    let width = |text: &str| face.width(text) * size;
    for word in text.replace(char::is_control, " ").split_inclusive(char::is_whitespace) {
        let parts = if width(word.trim_end()) > room { word.graphemes(true).collect() } else { vec![word] };
        for part in parts {
            if used + width(part.trim_end()) > room && !part.trim_end().is_empty() && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line.push_str(part);
            used += width(part);
        }
    }
    lines.push(line);
    lines
}

pub(super) struct Flow {
    done: Vec<Page>,
    pub page: Page,
    /// The size of table text.
    size: f32,
    columns: usize,
    column: usize,
    /// Where the columns start on this page.
    top: f32,
    y: f32,
}

impl Flow {
    /// Starts with a title across the page.
    pub fn new(paper: Paper, title: &str, subtitle: &str) -> Self {
        let mut flow = Self {
            done: Vec::new(),
            page: Page::new(paper.size()),
            size: 8.5,
            columns: 1,
            column: 0,
            top: MARGIN,
            y: MARGIN,
        };
        flow.lines(&title.chars().take(200).collect::<String>(), Face::Serif, 22.0, INK);
        flow.lines(subtitle, Face::Sans, 9.0, GREY);
        flow.skip(6.0);
        flow
    }

    /// From here on, in columns of smaller type.
    pub fn in_columns(&mut self, columns: usize, size: f32) {
        (self.columns, self.top, self.size) = (columns, self.y, size);
    }

    pub fn width(&self) -> f32 {
        (self.page.size.x - 2.0 * MARGIN + GUTTER) / self.columns as f32 - GUTTER
    }

    /// The height left in this column.
    pub fn room(&self) -> f32 {
        self.page.size.y - MARGIN - self.y
    }

    pub fn skip(&mut self, height: f32) {
        self.y += height;
    }

    /// Moves on to the next column or page, unless this much is left. Returns whether it moved.
    pub fn need(&mut self, height: f32) -> bool {
        if height <= self.room() {
            return false;
        }
        self.column = (self.column + 1) % self.columns;
        if self.column == 0 {
            let next = Page::new(self.page.size);
            self.done.push(std::mem::replace(&mut self.page, next));
            self.top = MARGIN;
        }
        self.y = self.top;
        true
    }

    /// The next strip of the column.
    pub fn take(&mut self, height: f32) -> Rect {
        self.need(height);
        let left = MARGIN + self.column as f32 * (self.width() + GUTTER);
        self.y += height;
        Rect::from_min_size(pos2(left, self.y - height), vec2(self.width(), height))
    }

    fn lines(&mut self, text: &str, face: Face, size: f32, colour: Color32) {
        let is_flush_right = runs_right_to_left(text);
        for line in wrap(text, face, size, self.width()) {
            let (strip, line) = (self.take(size * LEADING), line.trim_end());
            let indent = if is_flush_right { strip.width() - face.width(line) * size } else { 0.0 };
            self.page.write(strip.left_center() + vec2(indent, 0.0), line, size, face, colour);
        }
    }

    pub fn heading(&mut self, text: &str, colour: Color32) {
        self.skip(self.size);
        self.need(self.size * 8.0);
        self.lines(text, Face::Serif, self.size * 1.45, INK);
        let strip = self.take(4.0);
        self.page.ink.stroke([strip.left_top(), strip.right_top()], if colour == INK { 0.6 } else { 2.2 }, colour);
    }

    /// Running text, in the serif.
    pub fn prose(&mut self, text: &str) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            self.lines(paragraph, Face::Serif, self.size + 1.5, INK);
            self.skip(4.0);
        }
    }

    pub fn note(&mut self, text: &str) {
        self.skip(2.0);
        self.lines(text, Face::Sans, self.size, INK);
        self.skip(2.0);
    }

    pub fn parts(&mut self, parts: Vec<SheetPart>) {
        for part in parts {
            match part {
                SheetPart::Heading(text) => self.heading(&text, INK),
                SheetPart::Note(text) => self.note(&text),
                SheetPart::Table { columns, rows } => self.table(&columns, rows),
            }
        }
    }

    /// Each column has a title and a share of the width. The titles repeat after a break.
    pub fn table(&mut self, columns: &[(&str, f32)], rows: impl IntoIterator<Item = Vec<String>>) {
        let whole: f32 = columns.iter().map(|column| column.1).sum();
        let widths: Vec<f32> = columns.iter().map(|column| column.1 / whole * self.width()).collect();
        let titles: Vec<String> = columns.iter().map(|column| column.0.to_owned()).collect();
        let titles = titles.iter().any(|title| !title.is_empty()).then(|| self.cells(&titles, &widths, Face::Bold));
        for (index, row) in rows.into_iter().enumerate() {
            let cells = self.cells(&row, &widths, Face::Sans);
            let head = titles.as_ref().filter(|_| index == 0).map_or(0.0, |titles| self.row_height(titles));
            let moved = self.need(head + self.row_height(&cells));
            if let Some(titles) = titles.as_ref().filter(|_| moved || index == 0) {
                self.row(titles, &widths, Face::Bold);
            }
            self.row(&cells, &widths, Face::Sans);
        }
        self.skip(3.0);
    }

    fn cells(&self, row: &[String], widths: &[f32], face: Face) -> Vec<Vec<String>> {
        let cell = |(text, width): (&String, &f32)| {
            wrap(text, face, self.size, width - 2.0 * CELL_PADDING).into_iter().take(MOST_CELL_LINES).collect()
        };
        row.iter().zip(widths).map(cell).collect()
    }

    fn row_height(&self, cells: &[Vec<String>]) -> f32 {
        cells.iter().map(Vec::len).max().unwrap_or(1) as f32 * self.size * LEADING + self.size * 0.3
    }

    fn row(&mut self, cells: &[Vec<String>], widths: &[f32], face: Face) {
        let strip = self.take(self.row_height(cells));
        if face == Face::Bold {
            self.page.ink.fill(corners(strip), rgb(0xefe9d8));
        }
        self.page.ink.stroke([strip.left_bottom(), strip.right_bottom()], 0.25, RULE);
        let mut left = strip.left() + CELL_PADDING;
        for (lines, width) in cells.iter().zip(widths) {
            for (index, line) in lines.iter().enumerate() {
                let y = strip.top() + self.size * (0.15 + LEADING * (index as f32 + 0.5));
                self.page.write(pos2(left, y), line, self.size, face, INK);
            }
            left += width;
        }
    }

    /// The pages, each with its footer.
    pub fn finish(mut self, title: &str, sheet: &str) -> Vec<Page> {
        self.done.push(self.page);
        let count = self.done.len();
        for (page, number) in self.done.iter_mut().zip(1..) {
            page.footer(title, &format!("{sheet}, page {number} of {count}"));
        }
        self.done
    }
}
