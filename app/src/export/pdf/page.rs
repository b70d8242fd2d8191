//! One page, and the colours and measures that all pages share.

use crate::draw::colour::{INK, rgb};
use crate::draw::font::Face;
use crate::draw::{Detail, Picture, Text};
use crate::export::Paper;
use egui::emath::TSTransform;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use rules::shortened;

/// In points.
pub(super) const INCH: f32 = 72.0;
pub(super) const MARGIN: f32 = 0.55 * INCH;

pub(super) const GREY: Color32 = rgb(0x5e584c);
pub(super) const RULE: Color32 = rgb(0xb9b09a);
pub(super) const TINT: Color32 = rgb(0xf4efe1);
/// Of headings, on a page that is no side's.
pub(super) const ACCENT: Color32 = rgb(0x7a2a1c);

impl Paper {
    /// Upright, in points.
    pub(super) fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(210.0, 297.0) / 25.4 * INCH,
            Self::Letter => vec2(8.5, 11.0) * INCH,
        }
    }
}

/// A picture in map units, set on a page and cut to a frame.
#[derive(Clone)]
pub(super) struct Inset {
    pub picture: Picture,
    pub transform: TSTransform,
    pub frame: Rect,
}

#[derive(Clone)]
pub(super) struct Page {
    pub size: Vec2,
    pub insets: Vec<Inset>,
    /// Drawn over the insets.
    pub ink: Picture,
    /// It is of no use unless it is printed at 100%.
    pub is_true_size: bool,
    /// What its footer calls it.
    pub caption: String,
}

/// The size, face and colour of some text.
#[derive(Clone, Copy)]
pub(super) struct Type(pub f32, pub Face, pub Color32);

impl Type {
    pub fn width(self, text: &str) -> f32 {
        self.1.width(text) * self.0
    }

    /// Made smaller, if that is what it takes to fit.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self(self.0 * (room / self.width(text)).min(1.0), self.1, self.2)
    }

    pub fn at(self, middle: Pos2, text: &str) -> Text {
        Text::new(text, middle, self.0, self.1, self.2)
    }
}

impl Page {
    pub fn new(size: Vec2) -> Self {
        let ink = Picture::new(1.0, Detail::Close);
        Self { size, insets: Vec::new(), ink, is_true_size: false, caption: String::new() }
    }

    /// Sets a picture so that its point `middle` is in the centre of `frame`, at `scale` points to a hex.
    pub fn set(&mut self, picture: Picture, middle: Pos2, scale: f32, frame: Rect) -> TSTransform {
        let transform = TSTransform::new(frame.center().to_vec2() - middle.to_vec2() * scale, scale);
        self.insets.push(Inset { picture, transform, frame });
        transform
    }

    /// Sets all that is on another page, which must lie within its `size`, with its corner at `corner`.
    pub fn set_page(&mut self, other: Self, corner: Pos2, scale: f32) {
        let transform = TSTransform::new(corner.to_vec2(), scale);
        let frame = Rect::from_min_size(Pos2::ZERO, other.size).expand(1.0);
        for inset in
            other.insets.into_iter().chain([Inset { picture: other.ink, transform: TSTransform::IDENTITY, frame }])
        {
            self.insets.push(Inset { transform: transform * inset.transform, frame: transform * inset.frame, ..inset });
        }
    }

    /// `start` is the left end of the line, half way up its capitals.
    pub fn write(&mut self, start: Pos2, text: &str, style: Type) {
        let mut text = style.at(start, text);
        text.centre.x += text.width() / 2.0;
        self.ink.text(text);
    }

    pub fn write_to(&mut self, end: Pos2, text: &str, style: Type) {
        self.write(end - vec2(style.width(text), 0.0), text, style);
    }

    pub fn write_about(&mut self, middle: Pos2, text: &str, style: Type) {
        self.ink.text(style.at(middle, text));
    }

    pub fn outline(&mut self, rect: Rect, width: f32, colour: Color32) {
        self.ink.stroke_loop(corners(rect), width, colour);
    }

    pub fn footer(&mut self, title: &str, caption: String) {
        let (y, half, title) = (self.size.y - 0.35 * INCH, self.size.x / 2.0 - MARGIN, shortened(title, 60));
        self.write(pos2(MARGIN, y), &title, Type(8.0, Face::Italic, INK).fitting(&title, half - 10.0));
        self.write_to(pos2(self.size.x - MARGIN, y), &caption, Type(7.0, Face::Sans, GREY).fitting(&caption, half));
        self.caption = caption;
    }

    pub fn make_grey(&mut self) {
        self.insets.iter_mut().map(|inset| &mut inset.picture).chain([&mut self.ink]).for_each(Picture::make_grey);
    }
}

pub(super) fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}
