//! The map at true scale, across pages that overlap, after a page that shows how they join.

use super::flow::USUAL_SIZE;
use super::page::{GREY, INCH, Page, Type};
use super::source::Source;
use crate::draw::colour::{INK, PAPER};
use crate::draw::font::Face;
use crate::draw::{Inks, Scene, Text};
use crate::export::Paper;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use hexmap::Hex;
use rules::{Draft, MAX_HEX_INCHES, MIN_HEX_INCHES};

/// Left blank, since printers cannot reach the edge.
const BORDER: f32 = 0.5 * INCH;
const OVERLAP: f32 = 0.5 * INCH;
/// Map units printed beyond the hexes: enough for the coloured table edges.
const RIM: f32 = 0.1;
const MOST_PAGES: usize = 500;

pub(super) struct Tiling {
    scene: Scene,
    inks: Inks,
    /// Upright or on its side, whichever takes fewer pages.
    page: Vec2,
    /// Points to a hex.
    scale: f32,
    across: usize,
    down: usize,
}

/// Sheets are named as hexes are: a letter for the column and a number for the row.
fn name(column: usize, row: usize) -> String {
    Hex::new(column as i32, row as i32).to_string()
}

impl Tiling {
    pub fn new(draft: &Draft, paper: Paper, inks: Inks) -> Result<Self, String> {
        let inches = draft.board.hex_inches.0;
        if !(MIN_HEX_INCHES..=MAX_HEX_INCHES).contains(&draft.board.hex_inches) {
            return Err(format!(
                "a map cannot be printed with hex_inches {inches}: it must be from {} to {}",
                MIN_HEX_INCHES.0, MAX_HEX_INCHES.0
            ));
        }
        // The table is left bare for the miniatures.
        let (mut scene, scale) = (Scene::of_draft(draft), inches as f32 * INCH);
        scene.counters.clear();
        let extent = scene.table().expand(RIM).size() * scale;
        let counts = |page: Vec2| {
            ((extent - Vec2::splat(OVERLAP)) / (page - Vec2::splat(2.0 * BORDER + OVERLAP)))
                .ceil()
                .max(Vec2::splat(1.0))
        };
        let total = |page: Vec2| counts(page).x * counts(page).y;
        let page = if total(paper.size().yx()) < total(paper.size()) { paper.size().yx() } else { paper.size() };
        let tiling = Self { scene, inks, page, scale, across: counts(page).x as usize, down: counts(page).y as usize };
        match tiling.sheet_count() + 1 {
            count if count > MOST_PAGES => Err(format!(
                "this map is too large to print at true scale: {inches}-inch hexes take {count} pages, and the most is {MOST_PAGES}"
            )),
            _ => Ok(tiling),
        }
    }

    pub fn sheet_count(&self) -> usize {
        self.across * self.down
    }

    fn sheets(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.down).flat_map(|row| (0..self.across).map(move |column| (column, row)))
    }

    /// The part of the map on one sheet.
    fn area(&self, column: usize, row: usize) -> Rect {
        let (whole, window) = (self.scene.table().expand(RIM), self.page - Vec2::splat(2.0 * BORDER));
        let corner = whole.min + (window - Vec2::splat(OVERLAP)) * vec2(column as f32, row as f32) / self.scale;
        Rect::from_min_size(corner, window / self.scale).intersect(whole)
    }

    pub fn guide(&self, source: &Source) -> Vec<Page> {
        let (whole, inches) = (self.scene.table().expand(RIM), self.scale / INCH);
        let size = whole.size() * inches;
        let mut flow = source.common_flow(source.title(), "The map at true scale", 22.0);
        flow.small_print(&format!(
            "With {inches}-inch hexes it is {:.1} by {:.1} inches, on {} by {} sheets.",
            size.x, size.y, self.across, self.down
        ));
        let mut steps = flow.galley(1, USUAL_SIZE);
        steps.note(
            Some(1),
            "Print at 100%",
            "or \"actual size\", not \"fit to page\". Check this bar with a ruler: it is 4 inches (101.6 mm) long.",
        );
        steps.add(24.0, |page, strip| ruler(page, strip.left_center() + vec2(12.0, 0.0), 4));
        steps.note(
            Some(2),
            "Start with sheet A1.",
            "Cut each of the others along the dashed lines at its top and left.",
        );
        steps.note(
            Some(3),
            "Lay it over its neighbours",
            "so that the halves of the round marks meet, and glue or tape it.",
        );
        flow.pour(&steps);
        flow.skip(8.0);
        let scale = (vec2(flow.width(), flow.room() - 1.0) / whole.size()).min_elem();
        let frame = Rect::from_center_size(flow.take(whole.height() * scale).center(), whole.size() * scale);
        let to_page = flow.page.set(self.scene.printed(whole, scale, self.inks), whole.center(), scale, frame);
        for (column, row) in self.sheets() {
            let mut sheet = to_page * self.area(column, row);
            let trimmed = vec2(column.min(1) as f32, row.min(1) as f32);
            sheet.min += trimmed * OVERLAP * scale / self.scale;
            flow.page.outline(sheet, 0.8, INK);
            let size = (sheet.size().min_elem() * 0.4).clamp(4.0, 20.0);
            flow.page.ink.text(Text::new(&name(column, row), sheet.center(), size, Face::Bold, INK).haloed(PAPER));
        }
        flow.finish(source.title(), "Key to the sheets")
    }

    /// They are counted along each row, from the top.
    pub fn sheet(&self, title: &str, index: usize) -> Page {
        let (column, row) = (index % self.across, index / self.across);
        let (mut page, area) = (Page::new(self.page), self.area(column, row));
        page.is_true_size = true;
        let frame = Rect::from_min_size(pos2(BORDER, BORDER), area.size() * self.scale);
        page.set(self.scene.printed(area, self.scale, self.inks), area.center(), self.scale, frame);
        // Each join runs down the middle of an overlap, so both sheets print the same marks on the same ground.
        let join = frame.shrink(OVERLAP / 2.0);
        let joins = [
            (column > 0, [pos2(join.left(), frame.top()), pos2(join.left(), frame.bottom())], true),
            (row > 0, [pos2(frame.left(), join.top()), pos2(frame.right(), join.top())], true),
            (column + 1 < self.across, [pos2(join.right(), frame.top()), pos2(join.right(), frame.bottom())], false),
            (row + 1 < self.down, [pos2(frame.left(), join.bottom()), pos2(frame.right(), join.bottom())], false),
        ];
        for (_, [start, end], cut) in joins.into_iter().filter(|join| join.0) {
            let beyond = (end - start).normalized() * 9.0;
            if cut {
                page.ink.dashes(&[start - beyond, end + beyond], &[4.0, 3.0], 0.4, INK);
            }
            [0.15, 0.5, 0.85].into_iter().for_each(|share| join_mark(&mut page, start.lerp(end, share)));
        }
        let neighbours =
            [(column + 1 < self.across, "east", (column + 1, row)), (row + 1 < self.down, "south", (column, row + 1))];
        let neighbours = neighbours
            .into_iter()
            .filter(|next| next.0)
            .map(|(_, way, next)| format!("; {} joins to the {way}", name(next.0, next.1)));
        page.footer(title, format!("Sheet {}{}", name(column, row), neighbours.collect::<String>()));
        page
    }
}

fn join_mark(page: &mut Page, middle: Pos2) {
    page.ink.spot(middle, 5.0, INK);
    page.ink.spot(middle, 4.5, PAPER);
    [Vec2::X, Vec2::Y].into_iter().for_each(|arm| page.ink.stroke([middle - arm * 8.0, middle + arm * 8.0], 0.4, INK));
}

fn ruler(page: &mut Page, start: Pos2, inches: u8) {
    let at = |inch: u8| start + vec2(f32::from(inch) * INCH, 0.0);
    page.ink.stroke([at(0), at(inches)], 0.8, INK);
    for inch in 0..=inches {
        page.ink.stroke([at(inch) - vec2(0.0, 6.0), at(inch)], 0.5, INK);
        page.write_about(at(inch) + vec2(0.0, 6.0), &inch.to_string(), Type(6.5, Face::Sans, GREY));
    }
}
