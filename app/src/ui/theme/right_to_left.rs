//! Puts Arabic and Hebrew in order wherever the window shows them.
//!
//! egui shapes each word rightly, but sets the words from left to right. This moves their glyphs once a frame is drawn,
//! so that no widget needs to know.

use crate::draw::direction::{is_right_to_left_letter, runs_right_to_left, stretches};
use egui::epaint::text::{Glyph, Row};
use egui::{Context, FullOutput, Plugin, Shape};
use std::sync::Arc;
use unicode_bidi::{BidiClass, bidi_class};

/// These face the other way in text that runs leftward.
const MIRRORED: &str = "()[]{}<>«»‹›";

pub(super) struct RightToLeft;

impl Plugin for RightToLeft {
    fn debug_name(&self) -> &'static str {
        "right to left"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder_shape(&mut clipped.shape);
        }
    }
}

fn reorder_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder_shape),
        Shape::Text(text) if !text.galley.is_ascii() && text.galley.chars().any(is_shaped_leftward) => {
            let is_leftward = runs_right_to_left(text.galley.text());
            let galley = Arc::make_mut(&mut text.galley);
            for placed in &mut galley.rows {
                reorder_row(Arc::make_mut(&mut placed.row), is_leftward, galley.pixels_per_point);
            }
        }
        _ => {}
    }
}

/// Arabic digits and punctuation come from the same font as the letters, so egui turns them round too.
fn is_shaped_leftward(character: char) -> bool {
    let is_arabic = matches!(character, '\u{600}'..='\u{6ff}');
    is_right_to_left_letter(character) || is_arabic || bidi_class(character) == BidiClass::AN
}

/// A glyph, and where egui's pen stood for it.
#[derive(Clone, Copy)]
struct Set {
    glyph: Glyph,
    pen: f32,
}

/// The row's glyphs in the order in which their letters were typed.
fn as_typed(row: &Row) -> Vec<Set> {
    let mut pen = 0.0;
    let mut glyphs = Vec::new();
    for &glyph in row.glyphs.iter().filter(|glyph| glyph.advance_width != 0.0 || !glyph.uv_rect.is_nothing()) {
        glyphs.push(Set { glyph, pen });
        pen += glyph.advance_width;
    }
    for word in glyphs.chunk_by_mut(|a, b| is_shaped_leftward(a.glyph.chr) && is_shaped_leftward(b.glyph.chr)) {
        word.reverse();
    }
    glyphs
}

fn reorder_row(row: &mut Row, runs_leftward: bool, pixels_per_point: f32) {
    let glyphs = as_typed(row);
    let text: String = glyphs.iter().map(|set| set.glyph.chr).collect();
    let offsets: Vec<usize> = text.char_indices().map(|(offset, _)| offset).collect();
    let index = |offset: usize| offsets.partition_point(|&earlier| earlier < offset);
    let mut pen = 0.0;
    for (stretch, is_leftward) in stretches(&text, runs_leftward) {
        let mut stretch = glyphs[index(stretch.start)..index(stretch.end)].to_vec();
        if is_leftward {
            stretch.reverse();
        }
        for Set { glyph, pen: was } in stretch {
            let shift = ((pen - was) * pixels_per_point).round() / pixels_per_point;
            pen += glyph.advance_width;
            let corners = row
                .visuals
                .mesh
                .vertices
                .get_mut(glyph.first_vertex as usize..)
                .and_then(|rest| rest.first_chunk_mut());
            let Some([a, b, c, d]) = corners.filter(|_| !glyph.uv_rect.is_nothing()) else { continue };
            if is_leftward && MIRRORED.contains(glyph.chr) {
                (a.uv, b.uv, c.uv, d.uv) = (b.uv, a.uv, d.uv, c.uv);
            }
            for corner in [a, b, c, d] {
                corner.pos.x += shift;
            }
        }
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::system_fonts::SystemFonts;

    fn from_the_left(text: &str) -> String {
        let ctx = Context::default();
        crate::ui::theme::install(&ctx);
        ctx.add_font_provider(Arc::new(SystemFonts));
        let mut output = ctx.run_ui(Default::default(), |ui| _ = ui.label(text));
        output.textures_delta.clear();
        let Some(Shape::Text(shown)) = output.shapes.last().map(|clipped| &clipped.shape) else { panic!("no label") };
        let row = &shown.galley.rows[0];
        let mut glyphs: Vec<&Glyph> = row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()).collect();
        let left = |glyph: &Glyph| row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x;
        glyphs.sort_by(|a, b| left(a).total_cmp(&left(b)));
        glyphs.iter().map(|glyph| glyph.chr).collect()
    }

    /// It needs fonts for Hebrew and Arabic, which `.setup/test` installs.
    #[test]
    fn words_run_leftward_and_numbers_rightward_in_any_label() {
        assert_eq!(from_the_left("אב 12 גד"), "דג12בא");
        assert_eq!(from_the_left("אב גד holds B2"), "דגבאholdsB2");
        assert_eq!(from_the_left("אבגד הוזח is out."), "חזוהדגבאisout.");
        assert_eq!(from_the_left("cost אב 2 hits"), "costבא2hits");
        assert_eq!(from_the_left("سلم ١٢ حد"), "دح١٢ملس");
    }
}
