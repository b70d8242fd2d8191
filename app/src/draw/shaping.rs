//! A line of text as glyphs: kerned, joined, and in the order in which they stand from left to right.

use super::direction::{runs_right_to_left, stretches};
use super::font::Face;
use super::font_file::FontFile;
use egui::{Vec2, vec2};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// For each face. The names on a map are measured again in every frame.
const MOST_REMEMBERED: usize = 8_192;

/// All lengths are for text of size 1.
pub(crate) struct ShapedLine {
    pub runs: Vec<GlyphRun>,
    pub width: f32,
    /// The letters that no font has.
    pub missing: Vec<char>,
}

/// Glyphs of one font.
pub(crate) struct GlyphRun {
    pub font: Arc<FontFile>,
    /// From the left end of the line.
    pub start: f32,
    pub glyphs: Vec<Glyph>,
}

pub(crate) struct Glyph {
    pub id: u32,
    pub advance: f32,
    /// Rightward and upward from the pen.
    pub offset: Vec2,
    /// The bytes of the line that it stands for.
    pub letters: Range<usize>,
}

impl Face {
    /// Whether the bundled font has it.
    pub(crate) fn has(self, character: char) -> bool {
        FontFile::of_face(self).has(character)
    }

    /// The width of a line at size 1.
    pub(crate) fn width(self, text: &str) -> f32 {
        ShapedLine::of(text, self).width
    }
}

impl ShapedLine {
    pub(crate) fn of(text: &str, face: Face) -> Rc<Self> {
        thread_local! {
            static SHAPED: RefCell<[HashMap<String, Rc<ShapedLine>>; 4]> = RefCell::default();
        }
        SHAPED.with_borrow_mut(|faces| {
            let lines = &mut faces[face as usize];
            if let Some(line) = lines.get(text) {
                return line.clone();
            }
            if lines.len() == MOST_REMEMBERED {
                lines.clear();
            }
            lines.entry(text.to_owned()).or_insert(Rc::new(Self::new(text, face))).clone()
        })
    }

    fn new(text: &str, face: Face) -> Self {
        let mut line = Self { runs: Vec::new(), width: 0.0, missing: Vec::new() };
        for (stretch, is_leftward) in stretches(text, runs_right_to_left(text)) {
            let mut parts: Vec<(Arc<FontFile>, Range<usize>)> = Vec::new();
            for (offset, letter) in text[stretch.clone()].grapheme_indices(true) {
                let (font, start) = (FontFile::for_letter(letter, face), stretch.start + offset);
                match parts.last_mut() {
                    Some((last, part)) if Arc::ptr_eq(last, &font) => part.end += letter.len(),
                    _ => parts.push((font, start..start + letter.len())),
                }
            }
            if is_leftward {
                parts.reverse();
            }
            for (font, part) in parts {
                line.add_run(font, text, part, is_leftward);
            }
        }
        line
    }

    fn add_run(&mut self, font: Arc<FontFile>, text: &str, part: Range<usize>, is_leftward: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&font.shaper), &mut buffer, ShapeOptions::new()).is_err() {
            return self.missing.extend(text[part].chars());
        }
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| part.start + info.cluster as usize).collect();
        starts.sort_unstable();
        let (start, mut glyphs) = (self.width, Vec::new());
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let first = part.start + info.cluster as usize;
            let letters =
                first..starts.get(starts.partition_point(|&other| other <= first)).map_or(part.end, |&next| next);
            if info.glyph_id == 0 {
                self.missing.extend(text[letters.clone()].chars().filter(|&character| !font.has(character)).take(1));
            }
            let offset = vec2(place.x_offset as f32, place.y_offset as f32) / font.units_per_em;
            let advance = place.x_advance as f32 / font.units_per_em;
            glyphs.push(Glyph { id: info.glyph_id, advance, offset, letters });
            self.width += advance;
        }
        self.runs.push(GlyphRun { font, start, glyphs });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_the_left(text: &str) -> String {
        let line = ShapedLine::of(text, Face::Sans);
        line.runs.iter().flat_map(|run| &run.glyphs).map(|glyph| &text[glyph.letters.clone()]).collect()
    }

    #[test]
    fn hebrew_runs_leftward_and_its_numbers_rightward() {
        assert_eq!(from_the_left("אב 12 גד"), "דג 12 בא");
        assert_eq!(from_the_left("אב גד fires at B2."), "דג בא fires at B2.");
    }

    /// It needs a font for Arabic, which `.setup/test` installs.
    #[test]
    fn an_arabic_letter_has_a_form_for_each_place_in_a_word() {
        let forms = |text: &str| -> Vec<u32> {
            ShapedLine::of(text, Face::Sans).runs.iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect()
        };
        let all: std::collections::BTreeSet<u32> = [forms("ههه"), forms("ه")].concat().into_iter().collect();
        assert!(all.len() == 4 && !all.contains(&0), "{all:?}");
    }
}
