//! The display list.

use crate::draw::font::Face;
use egui::emath::TSTransform;
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use rules::PictureFile;
use std::ops::Range;

/// The height of a capital as a share of the text size, in all the bundled faces.
pub(crate) const CAP_HEIGHT: f32 = 0.714;

/// How much is worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Blocks of colour.
    Speck,
    /// Hexes.
    Far,
    /// Contours and simple signs.
    Middle,
    /// Every sign.
    Near,
    /// With flourishes.
    Close,
}

impl Detail {
    /// A small board can afford its detail for longer as it shrinks.
    pub(crate) fn of(scale: f32, hexes: usize) -> Self {
        let allowance = match hexes {
            ..=1_200 => 2.6,
            1_201..=4_000 => 1.6,
            _ => 1.0,
        };
        match scale * allowance {
            ..16.0 => Self::Speck,
            ..26.0 => Self::Far,
            ..40.0 => Self::Middle,
            ..90.0 => Self::Near,
            _ => Self::Close,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    /// A polygon, all of which can be seen from `hub`.
    Fill {
        points: Range<usize>,
        hub: Pos2,
        colour: Color32,
    },
    /// A polygon, all seen from its first point, with hard edges so that it meets its neighbours without a seam.
    Tile {
        points: Range<usize>,
        colour: Color32,
    },
    Stroke {
        points: Range<usize>,
        closed: bool,
        width: f32,
        colour: Color32,
    },
    Disc {
        centre: Pos2,
        radius: f32,
        colour: Color32,
    },
    Text(Box<Text>),
    Image(Box<Image>),
}

/// One of the designer's pictures, stretched over a parallelogram.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Image {
    pub file: PictureFile,
    /// Clockwise from the picture's top left.
    pub corners: [Pos2; 4],
    /// Whatever lies outside it is cut off.
    pub frame: Option<Rect>,
    pub opacity: f32,
}

impl Image {
    pub(crate) fn new(file: &PictureFile, corners: [Pos2; 4]) -> Self {
        Self { file: file.clone(), corners, frame: None, opacity: 1.0 }
    }

    /// The matrix, in the order of SVG and PDF, that lays a picture of this size on its corners.
    pub(crate) fn matrix(&self, [width, height]: [u32; 2]) -> [f32; 6] {
        let [origin, right, _, below] = self.corners;
        let (across, down) = ((right - origin) / width as f32, (below - origin) / height as f32);
        [across.x, across.y, down.x, down.y, origin.x, origin.y]
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub text: String,
    /// The middle of the line, half way up its capitals.
    pub centre: Pos2,
    pub size: f32,
    pub face: Face,
    pub colour: Color32,
    pub halo: Option<Color32>,
    /// Clockwise.
    pub degrees: f32,
}

impl Text {
    pub(crate) fn new(text: &str, centre: Pos2, size: f32, face: Face, colour: Color32) -> Self {
        let text = text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect();
        Self { text, centre, size, face, colour, halo: None, degrees: 0.0 }
    }

    pub(crate) fn haloed(self, halo: Color32) -> Self {
        Self { halo: Some(halo), ..self }
    }

    pub(crate) fn width(&self) -> f32 {
        self.face.width(&self.text) * self.size
    }

    /// How far the halo reaches beyond the letters.
    pub(crate) fn halo_reach(&self) -> f32 {
        self.size * 0.09
    }

    /// From the centre to the start of the baseline, before turning, for a line of this width.
    pub(crate) fn to_baseline(&self, width: f32) -> Vec2 {
        vec2(-width, self.size * CAP_HEIGHT) / 2.0
    }
}

/// Shapes in the order in which they are painted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    /// Points (or pixels) to a map unit, at which it is meant to be seen.
    pub scale: f32,
    pub detail: Detail,
    /// Applies to whatever is added next.
    pub(super) opacity: f32,
    items: Vec<Item>,
    points: Vec<Pos2>,
}

impl Picture {
    pub(crate) fn new(scale: f32, detail: Detail) -> Self {
        Self { scale, detail, opacity: 1.0, items: Vec::new(), points: Vec::new() }
    }

    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn points(&self, range: &Range<usize>) -> &[Pos2] {
        &self.points[range.clone()]
    }

    /// A length on the screen, in map units.
    pub(crate) fn px(&self, points: f32) -> f32 {
        points / self.scale
    }

    fn keep(&mut self, points: impl IntoIterator<Item = Pos2>, least: usize) -> Option<Range<usize>> {
        let start = self.points.len();
        self.points.extend(points.into_iter().filter(|point| point.is_finite()));
        (self.points.len() >= start + least).then_some(start..self.points.len())
    }

    fn faded(&self, colour: Color32) -> Color32 {
        if self.opacity < 1.0 { colour.gamma_multiply(self.opacity.max(0.0)) } else { colour }
    }

    /// A convex polygon.
    pub(crate) fn fill(&mut self, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        if let Some(points) = self.keep(points, 3) {
            self.items.push(Item::Fill { hub: self.points[points.start], points, colour: self.faded(colour) });
        }
    }

    /// A polygon with dents, all of which can be seen from `hub`.
    pub(crate) fn fill_about(&mut self, hub: Pos2, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        if let Some(points) = self.keep(points, 3) {
            self.items.push(Item::Fill { hub, points, colour: self.faded(colour) });
        }
    }

    pub(crate) fn tile(&mut self, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        if let Some(points) = self.keep(points, 3) {
            self.items.push(Item::Tile { points, colour: self.faded(colour) });
        }
    }

    pub(crate) fn stroke(&mut self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        if let Some(points) = self.keep(points, 2) {
            self.items.push(Item::Stroke { points, closed: false, width, colour: self.faded(colour) });
        }
    }

    pub(crate) fn stroke_loop(&mut self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        if let Some(points) = self.keep(points, 3) {
            self.items.push(Item::Stroke { points, closed: true, width, colour: self.faded(colour) });
        }
    }

    /// Dashes along a line. `pattern` gives lengths on and off in turn.
    pub(crate) fn dashes(&mut self, points: &[Pos2], pattern: &[f32], width: f32, colour: Color32) {
        const MOST_DASHES: f32 = 4_000.0;
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        if !(length / pattern.iter().sum::<f32>()).le(&MOST_DASHES) {
            return self.stroke(points.iter().copied(), width, colour);
        }
        let (mut phase, mut left, mut dash) = (0, pattern[0], Vec::from_iter(points.first().copied()));
        for pair in points.windows(2) {
            let (span, mut done) = (pair[0].distance(pair[1]), 0.0);
            while span - done > left {
                done += left;
                let cut = pair[0].lerp(pair[1], done / span);
                if phase % 2 == 0 {
                    self.stroke(dash.iter().copied().chain([cut]), width, colour);
                }
                dash.clear();
                dash.push(cut);
                phase += 1;
                left = pattern[phase % pattern.len()];
            }
            left -= span - done;
            dash.push(pair[1]);
        }
        if phase % 2 == 0 {
            self.stroke(dash, width, colour);
        }
    }

    pub(crate) fn spot(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        if centre.is_finite() && radius.is_finite() && radius > 0.0 {
            self.items.push(Item::Disc { centre, radius, colour: self.faded(colour) });
        }
    }

    pub(crate) fn text(&mut self, text: Text) {
        if text.centre.is_finite() && !text.text.trim().is_empty() {
            let (colour, halo) = (self.faded(text.colour), text.halo.map(|halo| self.faded(halo)));
            self.items.push(Item::Text(Box::new(Text { colour, halo, ..text })));
        }
    }

    pub(crate) fn image(&mut self, image: Image) {
        self.items.push(Item::Image(Box::new(Image { opacity: image.opacity * self.opacity.max(0.0), ..image })));
    }

    /// Draws as if for a smaller scale, and shrinks what was drawn toward a point.
    pub(super) fn shrunk(&mut self, toward: Pos2, size: f32, draw: impl FnOnce(&mut Self)) {
        if size >= 1.0 {
            return draw(self);
        }
        let (items, points, scale) = (self.items.len(), self.points.len(), self.scale);
        self.scale *= size;
        draw(self);
        self.scale = scale;
        let shrink = TSTransform::new(toward.to_vec2() * (1.0 - size), size);
        self.points[points..].iter_mut().for_each(|point| *point = shrink * *point);
        for item in &mut self.items[items..] {
            match item {
                Item::Fill { hub, .. } => *hub = shrink * *hub,
                Item::Tile { .. } => {}
                Item::Stroke { width, .. } => *width *= size,
                Item::Disc { centre, radius, .. } => (*centre, *radius) = (shrink * *centre, *radius * size),
                Item::Text(text) => (text.centre, text.size) = (shrink * text.centre, text.size * size),
                Item::Image(image) => {
                    image.corners = image.corners.map(|corner| shrink * corner);
                    image.frame = image.frame.map(|frame| shrink * frame);
                }
            }
        }
    }

    /// `change` is given each colour so far, and whether it is a line's. The designer's pictures can only be faded.
    pub(super) fn recolour(&mut self, image_opacity: f32, change: impl Fn(Color32, bool) -> Color32) {
        for item in &mut self.items {
            match item {
                Item::Fill { colour, .. } | Item::Tile { colour, .. } | Item::Disc { colour, .. } => {
                    *colour = change(*colour, false);
                }
                Item::Stroke { colour, .. } => *colour = change(*colour, true),
                Item::Text(text) => {
                    (text.colour, text.halo) = (change(text.colour, true), text.halo.map(|halo| change(halo, false)));
                }
                Item::Image(image) => image.opacity *= image_opacity,
            }
        }
    }

    /// Draws, and then presses whatever strayed outside `limit` back on to its border.
    pub(super) fn confined(&mut self, limit: Rect, draw: impl FnOnce(&mut Self)) {
        let start = self.points.len();
        draw(self);
        self.points[start..].iter_mut().for_each(|point| *point = limit.clamp(*point));
    }
}
