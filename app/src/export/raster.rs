//! PNG and the clipboard. The picture is drawn in strips, so a huge one never sits in memory whole.

use super::pixmaps::Pixmaps;
use super::trace::{self, Outline};
use super::{Progress, glyphs};
use crate::draw::colour::PAPER;
use crate::draw::shaping::ShapedLine;
use crate::draw::{Item, Picture, Scene, Text};
use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Pos2, Rect, Vec2, vec2};
use rayon::prelude::*;
use std::borrow::Cow;
use std::io::{self, Write};
use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

pub(crate) const LEAST_WIDTH: u32 = 16;
/// Few viewers open a picture that is longer, or that has more pixels.
pub(crate) const MOST_SIDE: u32 = 32_000;
const MOST_PIXELS: u64 = 500_000_000;
const USUAL_PIXELS_PER_HEX: f32 = 140.0;
const USUAL_MOST_SIDE: f32 = 8_400.0;
const STRIP_PIXELS: u32 = 2_400_000;
/// Bounds memory on a machine with many cores.
const MOST_STRIPS_AT_ONCE: usize = 8;

/// Whatever can be drawn a strip at a time.
pub(super) trait Drawing: Sync {
    fn frame(&self) -> Rect;

    /// At least all that shows in `area`, at `scale` pixels to a unit.
    fn part(&self, area: Rect, scale: f32) -> Cow<'_, Picture>;
}

impl Drawing for Scene {
    fn frame(&self) -> Rect {
        self.bounds()
    }

    fn part(&self, area: Rect, scale: f32) -> Cow<'_, Picture> {
        Cow::Owned(self.picture(area, scale))
    }
}

/// A picture that has been drawn whole, and the part of it that shows.
pub(super) struct Framed {
    pub frame: Rect,
    pub picture: Picture,
}

impl Framed {
    /// At the picture's own scale.
    pub fn png(&self, progress: &Progress) -> io::Result<Vec<u8>> {
        let pixels = (self.frame.size() * self.picture.scale).round().max(Vec2::splat(1.0));
        let mut bytes = Vec::new();
        write_png(self, Size { width: pixels.x as u32, height: pixels.y as u32 }, &mut bytes, &progress.of_part())?;
        Ok(bytes)
    }
}

impl Drawing for Framed {
    fn frame(&self) -> Rect {
        self.frame
    }

    fn part(&self, _area: Rect, _scale: f32) -> Cow<'_, Picture> {
        Cow::Borrowed(&self.picture)
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// The width at which the longer side is at most `longest`, and a hex no larger than is usual.
    pub fn fitting_width(scene: &Scene, longest: f32) -> u32 {
        let extent = scene.bounds().size();
        ((extent.x * USUAL_PIXELS_PER_HEX.min(longest / extent.max_elem())) as u32).max(LEAST_WIDTH)
    }

    /// The size at this width, or why there can be no such picture.
    pub fn of(scene: &Scene, width: Option<u32>) -> Result<Self, String> {
        let width = width.unwrap_or_else(|| Self::fitting_width(scene, USUAL_MOST_SIDE));
        let tallness = f64::from(scene.bounds().height() / scene.bounds().width());
        let widest = (f64::from(MOST_SIDE) / tallness.max(1.0)).min((MOST_PIXELS as f64 / tallness).sqrt()) as u32;
        let height = (f64::from(width) * tallness).round().max(1.0);
        match width {
            ..LEAST_WIDTH => {
                Err(format!("a width of {width} pixels is too small to show a map: the least is {LEAST_WIDTH}"))
            }
            _ if width > widest => Err(format!(
                "a picture of {width} by {height} pixels is too large to make: this board can be at most {widest} pixels wide"
            )),
            _ => Ok(Self { width, height: height as u32 }),
        }
    }

    pub fn scale(self, scene: &Scene) -> f32 {
        self.width as f32 / scene.bounds().width()
    }
}

pub(super) fn write_png(scene: &dyn Drawing, size: Size, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(png::ColorType::Rgb);
    // Careful compression of a huge picture would take longer than drawing it.
    let huge = u64::from(size.width) * u64::from(size.height) > 16_000_000;
    encoder.set_compression(if huge { png::Compression::Fast } else { png::Compression::Balanced });
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    strips(scene, size, progress, |rgb| stream.write_all(rgb))?;
    stream.finish()?;
    Ok(writer.finish()?)
}

pub(crate) fn image(scene: &Scene, size: Size, progress: &Progress) -> io::Result<ColorImage> {
    let mut pixels = Vec::new();
    strips(scene, size, progress, |rgb| pixels.write_all(rgb))?;
    Ok(ColorImage::from_rgb([size.width as usize, size.height as usize], &pixels))
}

/// Hands over the red, green and blue of each strip, from the top.
fn strips(
    scene: &dyn Drawing,
    size: Size,
    progress: &Progress,
    mut take: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let height = (STRIP_PIXELS / size.width).clamp(1, 512);
    let tops: Vec<u32> = (0..size.height).step_by(height as usize).collect();
    let pixmaps = Pixmaps::default();
    for batch in tops.chunks(rayon::current_num_threads().min(MOST_STRIPS_AT_ONCE)) {
        progress.advance(batch[0] as usize, size.height as usize)?;
        let drawn: Vec<_> = batch
            .par_iter()
            .map(|&top| strip(scene, size, top, height.min(size.height - top), &pixmaps, progress))
            .collect();
        for rgb in drawn {
            take(&rgb.ok_or(io::ErrorKind::OutOfMemory)?)?;
        }
    }
    Ok(())
}

fn strip(
    scene: &dyn Drawing,
    size: Size,
    top: u32,
    height: u32,
    pixmaps: &Pixmaps,
    progress: &Progress,
) -> Option<Vec<u8>> {
    let scale = size.width as f32 / scene.frame().width();
    let to_pixels = TSTransform::new(-scene.frame().min.to_vec2() * scale - vec2(0.0, top as f32), scale);
    let area = to_pixels.inverse() * Rect::from_min_size(Pos2::ZERO, vec2(size.width as f32, height as f32));
    let mut pixels = Pixmap::new(size.width, height)?;
    pixels.fill(paint(PAPER).1);
    let mut bytes = painted(pixels, &scene.part(area, scale), to_pixels, pixmaps, progress).take();
    let count = bytes.len() / 4;
    (0..count).for_each(|pixel| bytes.copy_within(pixel * 4..pixel * 4 + 3, pixel * 3));
    bytes.truncate(count * 3);
    Some(bytes)
}

/// The pixels with the picture drawn over them.
pub(super) fn painted(
    pixels: Pixmap,
    picture: &Picture,
    to_pixels: TSTransform,
    pixmaps: &Pixmaps,
    progress: &Progress,
) -> Pixmap {
    let area =
        to_pixels.inverse() * Rect::from_min_size(Pos2::ZERO, vec2(pixels.width() as f32, pixels.height() as f32));
    let mut canvas = Canvas { pixels, to_pixels, area, pixmaps, progress };
    for item in picture.items() {
        canvas.draw(picture, item);
    }
    canvas.pixels
}

fn paint(colour: Color32) -> (Paint<'static>, tiny_skia::Color) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let (mut paint, colour) = (Paint::default(), tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    paint.set_color(colour);
    (paint, colour)
}

struct Canvas<'a> {
    pixels: Pixmap,
    to_pixels: TSTransform,
    area: Rect,
    pixmaps: &'a Pixmaps,
    progress: &'a Progress,
}

impl Canvas<'_> {
    /// None if the item leaves no mark here.
    fn draw(&mut self, picture: &Picture, item: &Item) -> Option<()> {
        let (colour, width) = match *item {
            Item::Text(ref text) => return self.text(text),
            Item::Image(ref image) => return self.pixmaps.draw(image, self.to_pixels, &mut self.pixels),
            Item::Stroke { colour, width, .. } => (colour, width),
            Item::Fill { colour, .. } | Item::Tile { colour, .. } | Item::Disc { colour, .. } => (colour, 0.0),
        };
        let path = self.path(trace::outline(picture, item)?, width)?;
        let paint = Paint { anti_alias: !matches!(item, Item::Tile { .. }), ..paint(colour).0 };
        if width > 0.0 {
            let stroke = Stroke { width: width * self.to_pixels.scaling, ..Stroke::default() };
            self.pixels.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        } else {
            self.pixels.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
        Some(())
    }

    fn path(&self, outline: Outline, width: f32) -> Option<tiny_skia::Path> {
        let reach = self.area.expand(2.0 * width + 1.0 / self.to_pixels.scaling);
        match outline {
            Outline::Circle { centre, radius } => {
                let middle = reach.expand(radius).contains(centre).then(|| self.to_pixels * centre)?;
                PathBuilder::from_circle(middle.x, middle.y, radius * self.to_pixels.scaling)
            }
            Outline::Line { points, closed } => {
                let mut path = reach
                    .intersects(Rect::from_points(points))
                    .then(|| PathBuilder::with_capacity(points.len() + 1, points.len()))?;
                for (index, Pos2 { x, y }) in points.iter().map(|&point| self.to_pixels * point).enumerate() {
                    if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
                }
                if closed {
                    path.close();
                }
                path.finish()
            }
        }
    }

    fn text(&mut self, text: &Text) -> Option<()> {
        let reach = text.size + if text.degrees == 0.0 { 0.0 } else { text.width() };
        self.area.y_range().expand(reach).contains(text.centre.y).then_some(())?;
        let (scale, middle) = (self.to_pixels.scaling, self.to_pixels * text.centre);
        let line = ShapedLine::of(&text.text, text.face);
        self.progress.note_missing(&line.missing);
        let start = text.to_baseline(line.width * text.size) * scale;
        let place =
            Transform::from_translate(middle.x, middle.y).pre_rotate(text.degrees).pre_translate(start.x, start.y);
        glyphs::draw_emoji(&line, text.size * scale, text.colour, place, &mut self.pixels);
        let path = glyphs::outline(&line, text.size * scale)?;
        if let Some(halo) = text.halo {
            let stroke =
                Stroke { width: 2.0 * text.halo_reach() * scale, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixels.stroke_path(&path, &paint(halo).0, &stroke, place, None);
        }
        self.pixels.fill_path(&path, &paint(text.colour).0, FillRule::Winding, place, None);
        Some(())
    }
}
