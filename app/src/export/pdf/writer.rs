//! Pages to PDF.

use super::page::{Page, corners};
use crate::draw::shaping::{Glyph, ShapedLine};
use crate::draw::{Image, Picture, Text};
use crate::export::Progress;
use crate::export::trace::{self, Outline, Shape};
use egui::{Color32, Pos2, Vec2};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

/// How far a Bezier handle reaches to make a quarter of a unit circle.
const HANDLE: f32 = 0.552_284_8;

/// What a document holds once, however many of its pages use it.
struct Resources<'a> {
    fonts: HashMap<String, Option<Font>>,
    /// By their digests.
    images: HashMap<u64, Result<krilla::image::Image, String>>,
    progress: &'a Progress,
}

pub(super) fn write<'a>(
    title: &str,
    count: usize,
    pages: impl Iterator<Item = Cow<'a, Page>>,
    out: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let mut document = Document::new();
    let mut resources = Resources { fonts: HashMap::new(), images: HashMap::new(), progress };
    let mut is_true_size = false;
    document.set_metadata(Metadata::new().title(title.chars().take(200).collect()).creator("Linstock".to_owned()));
    for (done, page) in pages.enumerate() {
        progress.advance(done, count)?;
        is_true_size |= page.is_true_size;
        let mut leaf = document.start_page_with(PageSettings::from_wh(page.size.x, page.size.y).unwrap_or_default());
        let mut surface = leaf.surface();
        for inset in &page.insets {
            let Some(frame) = path(&[Outline::Line { points: &corners(inset.frame), closed: true }]) else { continue };
            let (scale, shift) = (inset.transform.scaling, inset.transform.translation);
            surface.push_clip_path(&frame, &FillRule::NonZero);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, shift.x, shift.y));
            draw(&inset.picture, &mut surface, &mut resources);
            surface.pop();
            surface.pop();
        }
        draw(&page.ink, &mut surface, &mut resources);
    }
    if let Some(cause) = resources.images.values().find_map(|image| image.as_ref().err()) {
        return Err(io::Error::other(format!("a picture could not be put in the PDF: {cause}")));
    }
    let mut pdf =
        document.finish().map_err(|error| io::Error::other(format!("the PDF could not be made: {error:?}")))?;
    if is_true_size {
        forbid_scaling(&mut pdf).ok_or_else(|| io::Error::other("the PDF could not be marked to print at 100%"))?;
    }
    out.write_all(&pdf)
}

/// Asks viewers to print at 100%, for which krilla has no setting. It writes the catalogue last, so all that an entry
/// there moves is the table of offsets.
fn forbid_scaling(pdf: &mut Vec<u8>) -> Option<()> {
    const ENTRY: &[u8] = b"/ViewerPreferences<</PrintScaling/None>>";
    let after_last = |word: &[u8]| Some(pdf.windows(word.len()).rposition(|part| part == word)? + word.len());
    let (catalogue, pointer) = (after_last(b"/Catalog")?, after_last(b"startxref")?);
    let table: usize = str::from_utf8(&pdf[pointer..]).ok()?.split_whitespace().next()?.parse().ok()?;
    pdf.splice(pointer.., format!("\n{}\n%%EOF", table + ENTRY.len()).into_bytes());
    pdf.splice(catalogue..catalogue, ENTRY.iter().copied());
    Some(())
}

/// Fills, or strokes if given a width.
fn set_paint(surface: &mut Surface, colour: Color32, width: Option<f32>, line_join: LineJoin) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let paint = || rgb::Color::new(red, green, blue).into();
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    surface.set_fill(width.is_none().then(|| Fill { paint: paint(), opacity, rule: FillRule::NonZero }));
    surface.set_stroke(width.map(|width| Stroke { paint: paint(), width, opacity, line_join, ..Stroke::default() }));
}

fn draw(picture: &Picture, surface: &mut Surface, resources: &mut Resources) {
    for shape in trace::shapes(picture) {
        match shape {
            Shape::Text(text) => draw_text(text, surface, resources),
            Shape::Image(image) => draw_image(image, surface, resources),
            Shape::Path { outlines, colour, width } => {
                set_paint(surface, colour, width, LineJoin::Miter);
                path(&outlines).iter().for_each(|path| surface.draw_path(path));
            }
        }
    }
}

fn path(outlines: &[Outline]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for outline in outlines {
        match *outline {
            Outline::Line { points, closed } => {
                path.move_to(points[0].x, points[0].y);
                points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
                if closed {
                    path.close();
                }
            }
            Outline::Circle { centre, radius } => {
                path.move_to(centre.x + radius, centre.y);
                for from in [Vec2::X, -Vec2::Y, -Vec2::X, Vec2::Y].map(|out| out * radius) {
                    let to = from.rot90();
                    let [a, b, end]: [Pos2; 3] = [from + to * HANDLE, to + from * HANDLE, to].map(|out| centre + out);
                    path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
                }
                path.close();
            }
        }
    }
    path.finish()
}

fn draw_image(image: &Image, surface: &mut Surface, resources: &mut Resources) {
    let load = if image.file.is_jpeg() { krilla::image::Image::from_jpeg } else { krilla::image::Image::from_png };
    let loaded =
        resources.images.entry(image.file.digest()).or_insert_with(|| load(image.file.bytes().clone().into(), true));
    let (Ok(loaded), Some(unit)) = (loaded, Size::from_wh(1.0, 1.0)) else { return };
    let frame = corners(image.frame.unwrap_or(egui::Rect::from_points(&image.corners)));
    let Some(frame) = path(&[Outline::Line { points: &frame, closed: true }]) else { return };
    let [a, b, c, d, x, y] = image.matrix([1, 1]);
    surface.push_clip_path(&frame, &FillRule::NonZero);
    surface.push_opacity(NormalizedF32::new(image.opacity).unwrap_or(NormalizedF32::ONE));
    surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
    surface.draw_image(loaded.clone(), unit);
    (0..3).for_each(|_| surface.pop());
}

fn draw_text(text: &Text, surface: &mut Surface, resources: &mut Resources) {
    // Set at one size and scaled, since some viewers refuse the tiny sizes of map units.
    const SIZE: f32 = 10.0;
    let ((sin, cos), scale) = (text.degrees.to_radians().sin_cos(), text.size / SIZE);
    surface.push_transform(&Transform::from_row(
        cos * scale,
        sin * scale,
        -sin * scale,
        cos * scale,
        text.centre.x,
        text.centre.y,
    ));
    let line = ShapedLine::of(&text.text, text.face);
    resources.progress.note_missing(&line.missing);
    let baseline = text.to_baseline(line.width * text.size) / scale;
    let halo = text.halo.map(|halo| (halo, Some(2.0 * text.halo_reach() / scale)));
    for (colour, width) in halo.into_iter().chain([(text.colour, None)]) {
        set_paint(surface, colour, width, LineJoin::Round);
        // A halo is drawn as outlines, so that a search finds the name once.
        let is_halo = width.is_some();
        for run in line.runs.iter().filter(|run| !(is_halo && run.font.is_coloured)) {
            let load = || Font::new(run.font.bytes.clone().into(), run.font.index);
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(glyph).collect();
            match resources.fonts.entry(run.font.name.clone()).or_insert_with(load) {
                Some(font) => {
                    let start = Point::from_xy(baseline.x + run.start * SIZE, baseline.y);
                    surface.draw_glyphs(start, &glyphs, font.clone(), &text.text, SIZE, is_halo);
                }
                None => {
                    let letters = run.glyphs.iter().flat_map(|glyph| text.text[glyph.letters.clone()].chars());
                    resources.progress.note_missing(&Vec::from_iter(letters));
                }
            }
        }
    }
    surface.pop();
}

fn glyph(glyph: &Glyph) -> KrillaGlyph {
    KrillaGlyph::new(
        GlyphId::new(glyph.id),
        glyph.advance,
        glyph.offset.x,
        glyph.offset.y,
        0.0,
        glyph.letters.clone(),
        None,
    )
}
