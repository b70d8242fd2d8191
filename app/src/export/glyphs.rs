//! Text in pixels.

use crate::draw::font_file::FontFile;
use crate::draw::shaping::ShapedLine;
use egui::{Color32, Pos2, pos2};
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{FilterQuality, IntSize, Path, PathBuilder, Pixmap, PixmapPaint, Transform};
use vello_cpu::peniko::{Blob, FontData};

/// In pixels. A larger emoji is drawn at this size, and stretched.
const LARGEST_EMOJI: f32 = 512.0;

/// Each glyph with its place, from the start of the baseline.
fn placed(line: &ShapedLine, size: f32) -> impl Iterator<Item = (&FontFile, u32, Pos2)> {
    line.runs.iter().flat_map(move |run| {
        run.glyphs.iter().scan(run.start, move |pen, glyph| {
            let place = pos2(*pen + glyph.offset.x, -glyph.offset.y) * size;
            *pen += glyph.advance;
            Some((&*run.font, glyph.id, place))
        })
    })
}

/// All but the emoji. None if that leaves nothing.
pub(super) fn outline(line: &ShapedLine, size: f32) -> Option<Path> {
    let mut pen = GlyphPen { path: PathBuilder::new(), origin: Pos2::ZERO };
    for (font, id, place) in placed(line, size).filter(|(font, ..)| !font.is_coloured) {
        if let Some(glyph) = font.parsed().and_then(|font| font.outline_glyphs().get(GlyphId::new(id))) {
            pen.origin = place;
            glyph.draw(Size::new(size), &mut pen).ok();
        }
    }
    pen.path.finish()
}

/// `baseline` takes the start of the line to its place among the pixels.
pub(super) fn draw_emoji(line: &ShapedLine, size: f32, colour: Color32, baseline: Transform, pixels: &mut Pixmap) {
    let paint =
        PixmapPaint { opacity: f32::from(colour.a()) / 255.0, quality: FilterQuality::Bilinear, ..Default::default() };
    let drawn_size = (2.0 * size).clamp(1.0, LARGEST_EMOJI);
    for (font, id, place) in placed(line, size).filter(|(font, ..)| font.is_coloured) {
        if let Some(emoji) = emoji(font, id, drawn_size) {
            let corner = baseline.pre_translate(place.x - size, place.y - 2.0 * size);
            pixels.draw_pixmap(
                0,
                0,
                emoji.as_ref(),
                &paint,
                corner.pre_scale(size / drawn_size, size / drawn_size),
                None,
            );
        }
    }
}

/// In the middle of a square of three times its size, since it may reach beyond its own.
fn emoji(font: &FontFile, id: u32, size: f32) -> Option<Pixmap> {
    let side = (3.0 * size).ceil() as u16;
    let (mut context, mut resources) = (vello_cpu::RenderContext::new(side, side), vello_cpu::Resources::new());
    let font = FontData::new(Blob::new(font.bytes.clone()), font.index);
    let glyph = vello_cpu::Glyph { id, x: size, y: 2.0 * size };
    context.glyph_run(&mut resources, &font).font_size(size).fill_glyphs([glyph].into_iter()).ok()?;
    context.flush();
    let mut pixels = vello_cpu::Pixmap::new(side, side);
    context.render(&mut pixels, &mut resources);
    Pixmap::from_vec(pixels.data_as_u8_slice().to_vec(), IntSize::from_wh(side.into(), side.into())?)
}

/// Gathers outlines, which a font draws with y upward.
struct GlyphPen {
    path: PathBuilder,
    origin: Pos2,
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.x + x, self.origin.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.x + x, self.origin.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Pos2 { x: left, y: base } = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Pos2 { x: left, y: base } = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
