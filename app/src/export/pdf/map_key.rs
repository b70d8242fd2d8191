//! Keys: to the signs on a map, and to those on a counter.

use super::galley::Galley;
use super::page::{Page, Type};
use crate::draw::colour::INK;
use crate::draw::font::Face;
use crate::draw::{Counter, Detail, Inks, Picture, Style, Swatch, pos};
use egui::{Pos2, Rect, Vec2, vec2};
use rules::{Draft, shortened};
use std::collections::BTreeSet;

const SIGN: f32 = 17.0;
const NAME: Type = Type(6.8, Face::Sans, INK);

/// The terrain that the board has, and then the other signs on it.
pub(super) fn terrain_signs(draft: &Draft) -> Vec<(String, Swatch)> {
    let (board, mut signs) = (&draft.board, Swatch::key(&draft.board));
    let heights: BTreeSet<u8> = board.heights.values().map(|&height| height.min(hexmap::MAX_HEIGHT)).collect();
    signs.extend(heights.range(1..).map(|&height| (format!("Height {height}"), Swatch::Height(height))));
    let others = [
        (!board.roads.is_empty(), "Road", Swatch::Road),
        (!board.rivers.is_empty(), "River", Swatch::River),
        (!board.fords.is_empty(), "Ford", Swatch::Ford),
    ];
    signs.extend(others.into_iter().filter(|sign| sign.0).map(|(_, name, swatch)| (name.to_owned(), swatch)));
    signs
}

/// The designer's own map has none of our signs for terrain.
pub(super) fn map_signs(draft: &Draft) -> Vec<(String, Swatch)> {
    let mut signs = if has_own_map(draft) { Vec::new() } else { terrain_signs(draft) };
    signs.extend((!draft.objectives.is_empty()).then(|| ("Objective".to_owned(), Swatch::Objective)));
    signs
}

pub(super) fn has_own_map(draft: &Draft) -> bool {
    draft.backdrop_picture().is_some_and(|(backdrop, _)| !backdrop.tracing)
}

impl Galley {
    /// Each sign with its name beside it, in as many rows as they take.
    pub fn key(&mut self, signs: Vec<(String, Swatch)>, inks: Inks) {
        let mut rows: Vec<Vec<(f32, String, Swatch)>> = Vec::new();
        let mut used = f32::INFINITY;
        for (name, swatch) in signs {
            let name = shortened(&name, 30);
            let width = SIGN + 3.0 + NAME.width(&name);
            if used + width > self.width {
                rows.push(Vec::new());
                used = 0.0;
            }
            rows.last_mut().into_iter().for_each(|row| row.push((used, name.clone(), swatch)));
            used += width + 9.0;
        }
        for row in rows {
            self.add(SIGN + 1.0, move |page, rect| {
                for (left, name, swatch) in &row {
                    let frame = Rect::from_min_size(rect.min + vec2(*left, 0.0), Vec2::splat(SIGN));
                    let mut picture = Picture::new(60.0, Detail::Close);
                    let middle = swatch.draw(&mut picture);
                    if *swatch != Swatch::Objective {
                        picture.bleach(inks);
                    }
                    page.set(picture, middle, SIGN / 1.2, frame);
                    page.write(frame.right_center() + vec2(3.0, 0.0), name, NAME);
                }
            });
        }
    }

    pub fn counter_key(&mut self, draft: &Draft) {
        let across = (self.width / 42.0) as usize;
        let cell = self.width / across as f32;
        for row in Counter::legend(draft).chunks(across).map(<[_]>::to_vec) {
            self.add(cell + 4.0, move |page, rect| {
                for (index, (meaning, counter)) in row.iter().enumerate() {
                    let frame = Rect::from_min_size(rect.min + vec2(cell * index as f32, 0.0), Vec2::splat(cell));
                    set_counter(page, counter, pos(counter.at) + vec2(0.0, 0.12), cell * 0.8, frame);
                    let style = Type(5.8, Face::Sans, INK).fitting(meaning, cell - 1.0);
                    page.write_about(frame.center_bottom() - vec2(0.0, 3.0), meaning, style);
                }
            });
        }
    }
}

pub(super) fn set_counter(page: &mut Page, counter: &Counter, middle: Pos2, scale: f32, frame: Rect) {
    let mut picture = Picture::new(160.0, Detail::Close);
    counter.draw_body(Style::Figures, &mut picture);
    counter.draw_badges(&mut picture);
    page.set(picture, middle, scale, frame);
}
