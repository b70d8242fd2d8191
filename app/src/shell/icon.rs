//! The program's icon: a gunner's linstock, its match alight, on a hex.

use egui::IconData;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// The drawing is made on a square of this side, and scaled.
const SIDE: f32 = 100.0;

pub(super) fn icon(pixels: u32) -> IconData {
    let rgba = draw(pixels).map_or_else(
        || vec![0; (pixels * pixels * 4) as usize],
        |pixmap| {
            let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
            colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect()
        },
    );
    IconData { rgba, width: pixels, height: pixels }
}

fn draw(pixels: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(pixels, pixels)?;
    let scale = Transform::from_scale(pixels as f32 / SIDE, pixels as f32 / SIDE);
    let [slate, brass, cream, fire] = [[0x26, 0x32, 0x45], [0xe0, 0xb0, 0x4c], [0xf3, 0xea, 0xd2], [0xe8, 0x5a, 0x32]];
    let paint = |[red, green, blue]: [u8; 3]| {
        let mut paint = Paint::default();
        paint.set_color(Color::from_rgba8(red, green, blue, 255));
        paint
    };
    let hex = curves((27.0, 10.0), &[], &[(73.0, 10.0), (96.0, 50.0), (73.0, 90.0), (27.0, 90.0), (4.0, 50.0)], true)?;
    let staff = curves((33.0, 79.0), &[], &[(55.0, 50.0)], false)?;
    let slow_match = [[27.0, 62.0, 54.0, 76.0, 48.0, 64.0], [38.0, 48.0, 62.0, 62.0, 58.0, 46.0]];
    let slow_match = curves((29.0, 72.0), &slow_match, &[], false)?;
    let flame = [
        [44.0, 42.0, 50.0, 28.0, 62.0, 17.0],
        [61.0, 28.0, 78.0, 36.0, 67.0, 45.0],
        [65.0, 47.0, 61.0, 48.0, 57.0, 46.0],
    ];
    let core = [[53.0, 42.0, 56.0, 36.0, 60.0, 32.0], [61.0, 37.0, 68.0, 43.0, 59.0, 45.0]];

    pixmap.fill_path(&hex, &paint(slate), FillRule::Winding, scale, None);
    for (path, colour, width) in [(&hex, brass, 6.0), (&staff, brass, 7.0), (&slow_match, cream, 3.2)] {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(path, &paint(colour), &stroke, scale, None);
    }
    pixmap.fill_path(&curves((57.0, 46.0), &flame, &[], true)?, &paint(fire), FillRule::Winding, scale, None);
    pixmap.fill_path(&curves((59.0, 45.0), &core, &[], true)?, &paint(cream), FillRule::Winding, scale, None);
    Some(pixmap)
}

fn curves(start: (f32, f32), cubics: &[[f32; 6]], lines: &[(f32, f32)], is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(start.0, start.1);
    cubics.iter().for_each(|&[x1, y1, x2, y2, x, y]| path.cubic_to(x1, y1, x2, y2, x, y));
    lines.iter().for_each(|&(x, y)| path.line_to(x, y));
    if is_closed {
        path.close();
    }
    path.finish()
}
