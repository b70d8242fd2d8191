//! The printed sheets. Each is laid out as pictures on pages, in points, and then written with krilla.

mod counters;
mod flow;

mod reference;
mod scenario;
mod true_scale;
mod writer;

use super::{Paper, Progress, Settings, Sheet};
use crate::battle::Battle;
use crate::draw::colour::{INK, rgb};
use crate::draw::font::Face;
use crate::draw::{Detail, Picture, Text};
use egui::emath::TSTransform;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use std::io::{self, Write};

/// In points.
const INCH: f32 = 72.0;
/// Print is finer than a screen, so a map gets the detail of one this much larger.
const PRINT_SHARPNESS: f32 = 1.8;
const GREY: Color32 = rgb(0x6a6356);
const RULE: Color32 = rgb(0xb9b09a);

impl Paper {
    /// Upright, in points.
    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(210.0, 297.0) / 25.4 * INCH,
            Self::Letter => vec2(8.5, 11.0) * INCH,
        }
    }
}

/// A picture in map units, set on a page and cut to a frame.
struct Inset {
    picture: Picture,
    transform: TSTransform,
    frame: Rect,
}

struct Page {
    size: Vec2,
    insets: Vec<Inset>,
    /// Drawn over the insets.
    ink: Picture,
    /// It is measured on the table, so its document asks to be printed at 100%.
    is_true_size: bool,
}

impl Page {
    fn new(size: Vec2) -> Self {
        Self { size, insets: Vec::new(), ink: Picture::new(1.0, Detail::Close), is_true_size: false }
    }

    /// Sets a picture so that its point `middle` is in the centre of `frame`, at `scale` points to a hex.
    fn set(&mut self, picture: Picture, middle: Pos2, scale: f32, frame: Rect) -> TSTransform {
        let transform = TSTransform::new(frame.center().to_vec2() - middle.to_vec2() * scale, scale);
        self.insets.push(Inset { picture, transform, frame });
        transform
    }

    /// `start` is the left end of the line, half way up its capitals.
    fn write(&mut self, start: Pos2, text: &str, size: f32, face: Face, colour: Color32) {
        let mut text = Text::new(text.trim_end(), start, size, face, colour);
        text.centre.x += text.width() / 2.0;
        self.ink.text(text);
    }

    fn outline(&mut self, rect: Rect, width: f32, colour: Color32) {
        self.ink.stroke_loop(corners(rect), width, colour);
    }

    fn footer(&mut self, title: &str, place: &str) {
        let y = self.size.y - 0.36 * INCH;
        self.write(
            pos2(flow::MARGIN, y),
            &flow::wrap(title, Face::Italic, 8.0, 220.0).swap_remove(0),
            8.0,
            Face::Italic,
            INK,
        );
        self.write(pos2(self.size.x - flow::MARGIN - Face::Sans.width(place) * 7.5, y), place, 7.5, Face::Sans, GREY);
    }
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

/// How many pages the true-scale map takes, or why it cannot be printed. The other sheets always can.
pub(crate) fn page_count(battle: &Battle, settings: Settings) -> Result<Option<usize>, String> {
    let tiling = (settings.sheet == Sheet::Map).then(|| true_scale::Tiling::new(battle.draft(), settings.paper));
    Ok(tiling.transpose()?.map(|tiling| tiling.page_count()))
}

pub(super) fn write(battle: &Battle, settings: Settings, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let (draft, paper) = (&battle.draft().shown_to(settings.audience), settings.paper);
    let pages = match settings.sheet {
        Sheet::Scenario => scenario::pages(battle, settings.audience, paper),
        Sheet::Reference => reference::pages(draft, &battle.numbers(), paper),
        Sheet::Counters => counters::pages(draft, paper),
        Sheet::Map => {
            let tiling = true_scale::Tiling::new(draft, paper).map_err(io::Error::other)?;
            return writer::write(&draft.title, tiling.page_count(), tiling.pages(draft), out, progress);
        }
    };
    writer::write(&draft.title, pages.len(), pages.into_iter(), out, progress)
}
