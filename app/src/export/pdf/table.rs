//! Sets the parts of a sheet, and its tables above all, into a galley.

use super::galley::{Galley, LEADING, wrap};
use super::page::{GREY, RULE, TINT, Type, corners};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use egui::{pos2, vec2};
use rules::{SheetColumn, SheetPart};
use std::rc::Rc;

const PADDING: f32 = 2.2;
/// Against that of the cells.
const TITLE_SIZE: f32 = 0.88;
/// A taller row is set as several, so that it can run on into the next column.
const MOST_ROW_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Titles,
    /// It leads a group.
    Head,
    Plain {
        is_keyed: bool,
    },
}

impl Galley {
    pub fn parts(&mut self, parts: Vec<SheetPart>) {
        let mut parts = parts.into_iter().peekable();
        while let Some(part) = parts.next() {
            let brings_table =
                matches!(part, SheetPart::Step { .. }) && matches!(parts.peek(), Some(SheetPart::Table { .. }));
            match part {
                SheetPart::Heading(text) => self.heading(&text),
                SheetPart::Note { lead, text } => self.note(None, &lead, &text),
                SheetPart::Step { number, lead, text } => self.note(Some(number), &lead, &text),
                SheetPart::Table { columns, rows, heads } => self.table(&columns, &rows, &heads),
            }
            if brings_table {
                self.lead_on();
            }
        }
    }

    fn table(&mut self, columns: &[SheetColumn], rows: &[Vec<String>], heads: &[usize]) {
        let widths = self.widths(columns, rows);
        let titles: Vec<String> = columns.iter().map(|column| column.0.clone()).collect();
        let titles = titles.iter().any(|title| !title.is_empty()).then(|| {
            self.row(&titles, &widths, Row::Titles, false);
            self.lead_on();
            Rc::new(self.strips[self.strips.len() - 1].clone())
        });
        let first = self.strips.len();
        for (index, cells) in rows.iter().enumerate() {
            let is_head = heads.binary_search(&index).is_ok();
            let kind = if is_head { Row::Head } else { Row::Plain { is_keyed: heads.is_empty() } };
            self.row(cells, &widths, kind, if heads.is_empty() { index % 2 == 0 } else { is_head });
            if index + 1 < rows.len()
                && (is_head || index < 2 || index + 3 >= rows.len() || rows.len() <= self.most_kept_rows)
            {
                self.lead_on();
            }
        }
        self.strips[first..].iter_mut().for_each(|strip| strip.titles.clone_from(&titles));
        self.skip(self.size * 0.55);
    }

    /// The columns have their shares. If any must then wrap, those that are narrow give it all that they can spare.
    fn widths(&self, columns: &[SheetColumn], rows: &[Vec<String>]) -> Vec<f32> {
        let whole: f32 = columns.iter().map(|column| column.1).sum();
        let shares: Vec<f32> = columns.iter().map(|column| column.1 / whole * self.width).collect();
        let natural = |(index, column): (usize, &SheetColumn)| {
            let style = Type(self.size, if index == 0 { Face::Bold } else { Face::Sans }, INK);
            let cells = rows.iter().filter_map(|row| row.get(index)).map(|cell| style.width(cell));
            cells.fold(Type(self.size * TITLE_SIZE, Face::Bold, INK).width(&column.0), f32::max) + 3.0 * PADDING
        };
        let naturals: Vec<f32> = columns.iter().enumerate().map(natural).collect();
        let pairs = || naturals.iter().copied().zip(shares.iter().copied());
        if pairs().all(|(natural, share)| natural <= share) {
            return shares;
        }
        let total: f32 = naturals.iter().sum();
        if total <= self.width {
            return pairs().map(|(natural, share)| natural + share * (1.0 - total / self.width)).collect();
        }
        let widest = shares.iter().copied().fold(0.0, f32::max);
        let wraps = |(natural, share): (f32, f32)| natural > share * if share < widest { 1.25 } else { 1.0 };
        let fixed: f32 = pairs().filter(|&pair| !wraps(pair)).map(|pair| pair.0).sum();
        let stretch = (self.width - fixed) / pairs().filter(|&pair| wraps(pair)).map(|pair| pair.1).sum::<f32>();
        if !(0.7..f32::INFINITY).contains(&stretch) {
            return shares;
        }
        pairs().map(|pair| if wraps(pair) { pair.1 * stretch } else { pair.0 }).collect()
    }

    fn row(&mut self, cells: &[String], widths: &[f32], kind: Row, is_tinted: bool) {
        let (size, accent) = (self.size, self.accent);
        let mut columns: Vec<(f32, Type, Vec<String>)> = Vec::new();
        let mut left = PADDING;
        for (index, (text, width)) in cells.iter().zip(widths).enumerate() {
            let style = match kind {
                Row::Titles => Type(size * TITLE_SIZE, Face::Bold, GREY).fitting(text, width - 2.0 * PADDING - 0.01),
                Row::Head | Row::Plain { is_keyed: true } if index == 0 => Type(size, Face::Bold, INK),
                Row::Head | Row::Plain { .. } => Type(size, Face::Sans, INK),
            };
            let lines = if kind == Row::Titles { vec![text.clone()] } else { wrap(text, style, width - 2.0 * PADDING) };
            columns.push((left, style, lines));
            left += width;
        }
        let count = columns.iter().map(|column| column.2.len()).max().unwrap_or(1);
        for start in (0..count).step_by(MOST_ROW_LINES) {
            let part = |lines: &[String]| lines.iter().skip(start).take(MOST_ROW_LINES).cloned().collect::<Vec<_>>();
            let columns: Vec<_> = columns.iter().map(|(left, style, lines)| (*left, *style, part(lines))).collect();
            let (lines, is_last) = ((count - start).min(MOST_ROW_LINES), start + MOST_ROW_LINES >= count);
            let pitch = size * (LEADING - 0.06);
            self.add(lines as f32 * pitch + size * 0.24, move |page, rect| {
                if is_tinted {
                    page.ink.fill(corners(rect), TINT);
                }
                if is_last {
                    let (width, colour) = if kind == Row::Titles { (0.5, accent) } else { (0.25, RULE) };
                    let rule = rect.translate(vec2(0.0, -width / 2.0));
                    page.ink.stroke([rule.left_bottom(), rule.right_bottom()], width, colour);
                }
                for (left, style, lines) in &columns {
                    for (index, line) in lines.iter().enumerate() {
                        let y = rect.top() + size * 0.1 + pitch * (index as f32 + 0.5);
                        page.write(pos2(rect.left() + left, y), line, *style);
                    }
                }
            });
        }
    }
}
