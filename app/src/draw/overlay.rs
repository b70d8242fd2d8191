//! What a screen adds to a scene: poses, ghosts and marks. Widths and text sizes here are in screen points.

use super::geometry::{Axes, RADIUS, centre, circle, heading, hexagon, pos, side_ends, star};
use super::palette::{GOLD, INK, PAPER};
use super::{BackdropView, Counter, Detail, DieFace, Picture, PieceKey, Text};
use crate::draw::colour;
use crate::draw::font::Face;
use egui::{Color32, Pos2, vec2};
use hexmap::{Direction, Hex, Hexside, Point};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub(crate) struct Overlay {
    /// Under the counters.
    pub under: Picture,
    pub over: Picture,
    pub selected: BTreeSet<PieceKey>,
    pub poses: BTreeMap<PieceKey, Pose>,
    pub ghosts: Vec<Counter>,
    pub backdrop: BackdropView,
    /// Dice that lie on the map, over everything.
    pub dice: Vec<(Point, DieFace)>,
    /// Commanders' spheres, where the scene leaves them out.
    pub spheres: bool,
    /// Map symbols in place of figures, however near the view.
    pub symbols: bool,
    /// What the marks on each hex mean, for a screen reader.
    pub notes: Vec<(Hex, Cow<'static, str>)>,
}

impl Overlay {
    pub(crate) fn new(scale: f32) -> Self {
        let blank = Picture::new(scale, Detail::Close);
        let (selected, poses, ghosts) = Default::default();
        Self {
            under: blank.clone(),
            over: blank,
            selected,
            poses,
            ghosts,
            backdrop: BackdropView::default(),
            dice: Vec::new(),
            spheres: false,
            symbols: false,
            notes: Vec::new(),
        }
    }

    pub(crate) fn note(&mut self, hex: Hex, words: impl Into<Cow<'static, str>>) {
        self.notes.push((hex, words.into()));
    }
}

/// Changes to how a counter is drawn, for animation. Opacity 0 hides it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub at: Option<Point>,
    pub angle: Option<f32>,
    pub opacity: Option<f32>,
}

impl Pose {
    pub(super) fn apply(&self, counter: &mut Counter) {
        counter.at = self.at.unwrap_or(counter.at);
        counter.angle = self.angle.unwrap_or(counter.angle);
        counter.opacity = self.opacity.unwrap_or(counter.opacity);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    width: f32,
    colour: Color32,
    /// On and off, in widths.
    dash: Option<[f32; 2]>,
    cased: bool,
}

impl Line {
    pub(crate) fn solid(width: f32, colour: Color32) -> Self {
        Self { width, colour, dash: None, cased: false }
    }

    pub(crate) fn dashed(width: f32, colour: Color32) -> Self {
        Self { dash: Some([3.5, 2.2]), ..Self::solid(width, colour) }
    }

    pub(crate) fn dotted(width: f32, colour: Color32) -> Self {
        Self { dash: Some([1.0, 1.5]), ..Self::solid(width, colour) }
    }

    /// With a pale casing, so that it shows on any ground.
    pub(crate) fn cased(self) -> Self {
        Self { cased: true, ..self }
    }

    fn casing(self) -> Color32 {
        PAPER.gamma_multiply(0.8 * f32::from(self.colour.a()) / 255.0)
    }
}

impl Picture {
    fn line(&mut self, points: &[Pos2], line: Line) {
        let width = self.px(line.width);
        if line.cased {
            self.stroke(points.iter().copied(), width + self.px(2.5), line.casing());
        }
        match line.dash {
            Some(dash) => self.dashes(points, &dash.map(|length| length * width.max(self.px(1.5))), width, line.colour),
            None => self.stroke(points.iter().copied(), width, line.colour),
        }
    }

    pub(crate) fn tint(&mut self, hex: Hex, colour: Color32) {
        self.tile(hexagon(centre(hex), 1.0), colour);
    }

    pub(crate) fn tint_all(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Color32) {
        hexes.into_iter().for_each(|hex| self.tint(hex, colour));
    }

    pub(crate) fn hatch(&mut self, hex: Hex, colour: Color32) {
        self.hatch_at(hex, -60.0, colour);
    }

    /// The lines of neighbouring hexes join up.
    pub(super) fn hatch_at(&mut self, hex: Hex, degrees: f32, colour: Color32) {
        if self.scale < 20.0 {
            return self.tint(hex, colour.gamma_multiply(0.4));
        }
        let (axes, count) = (Axes::new(centre(hex), degrees, 1.0), if self.scale < 40.0 { 4 } else { 6 });
        for index in 0..count {
            let y = (index as f32 + 0.5) / count as f32 - 0.5;
            let x = RADIUS * (1.0 - y.abs());
            self.stroke(axes.all([(-x, y), (x, y)]), self.px(1.3), colour);
        }
    }

    /// "It may go here in so many moves", as pips.
    pub(crate) fn pips(&mut self, hex: Hex, count: u8, colour: Color32) {
        if count < 2 {
            return self.dot(hex, colour);
        }
        for index in 0..count {
            let place = centre(hex) + vec2((f32::from(index) - f32::from(count - 1) / 2.0) * 0.16, 0.0);
            self.spot(place, 0.078, Line::solid(0.0, colour).casing());
            self.spot(place, 0.056, colour);
        }
    }

    /// "It may go here."
    pub(crate) fn dot(&mut self, hex: Hex, colour: Color32) {
        self.spot(centre(hex), 0.125, Line::solid(0.0, colour).casing());
        self.spot(centre(hex), 0.095, colour);
    }

    pub(crate) fn ring(&mut self, hex: Hex, colour: Color32) {
        let ring = hexagon(centre(hex), 0.93);
        self.stroke_loop(ring, self.px(4.5).min(0.2), Line::solid(0.0, colour).casing());
        self.stroke_loop(ring, self.px(2.5).min(0.14), colour);
    }

    /// The keyboard's cursor: white between dark, so that it shows on any ground and is like no other ring.
    pub(crate) fn cursor(&mut self, hex: Hex) {
        let ring = hexagon(centre(hex), 1.04);
        for (width, colour) in [(8.0, INK), (4.0, Color32::WHITE)] {
            self.stroke_loop(ring, self.px(width).min(width * 0.04), colour);
        }
    }

    /// Brackets at a hex's corners: "it may be attacked".
    pub(crate) fn reticle(&mut self, hex: Hex, colour: Color32) {
        let corners = hexagon(centre(hex), 0.93);
        for index in 0..6 {
            let [before, here, after] = [5, 0, 1].map(|step| corners[(index + step) % 6]);
            self.line(&[here.lerp(before, 0.3), here, here.lerp(after, 0.3)], Line::solid(2.5, colour).cased());
        }
    }

    /// The border of a region.
    pub(crate) fn outline(&mut self, hexes: impl IntoIterator<Item = Hex>, line: Line) {
        let hexes: Vec<Hex> = hexes.into_iter().collect();
        let region: HashSet<Hex> = hexes.iter().copied().collect();
        self.border(hexes, |hex| region.contains(&hex), line);
    }

    /// The part of a region's border that runs along these hexes of it.
    pub(super) fn border(&mut self, hexes: Vec<Hex>, inside: impl Fn(Hex) -> bool, line: Line) {
        let outer = |&(hex, side): &(Hex, Direction)| !inside(hex.neighbour(side));
        let sides = hexes.into_iter().flat_map(|hex| Direction::ALL.map(|side| (hex, side))).filter(outer);
        let sides: Vec<[Pos2; 2]> = sides.map(|(hex, side)| side_ends(hex, side)).collect();
        if line.cased {
            sides.iter().for_each(|ends| self.line(ends, Line::solid(line.width + 2.5, line.casing())));
        }
        for [start, end] in sides {
            let mitre = (end - start).normalized() * self.px(line.width) * 0.25;
            self.line(&[start - mitre, end + mitre], Line { cased: false, ..line });
        }
    }

    pub(crate) fn hexside(&mut self, hexside: Hexside, line: Line) {
        let (a, b) = hexside.hexes();
        if let Some(side) = a.direction_to(b) {
            self.line(&side_ends(a, side), line);
        }
    }

    pub(crate) fn path(&mut self, points: &[Point], line: Line) {
        self.line(&points.iter().copied().map(pos).collect::<Vec<_>>(), line);
    }

    pub(crate) fn arrow(&mut self, points: &[Point], line: Line) {
        let mut points: Vec<Pos2> = points.iter().copied().map(pos).collect();
        points.dedup();
        let [.., before, tip] = &mut points[..] else { return };
        let length = self.px(line.width * 2.6 + 6.0);
        let head = Axes::along(*tip, (*tip - *before).normalized() * length);
        *tip = tip.lerp(*before, (length * 0.8 / tip.distance(*before)).min(0.95));
        let barbs = head.all([(0.0, 0.0), (-1.0, 0.5), (-0.78, 0.0), (-1.0, -0.5)]);
        if line.cased {
            self.stroke_loop(barbs, self.px(2.5), line.casing());
        }
        self.line(&points, line);
        self.fill(barbs, line.colour);
    }

    pub(crate) fn disc(&mut self, middle: Point, radius: f32, colour: Color32) {
        self.spot(pos(middle), radius, colour);
    }

    pub(crate) fn circle(&mut self, middle: Point, radius: f32, line: Line) {
        let mut points: Vec<Pos2> = circle(pos(middle), radius, 64).collect();
        points.push(points[0]);
        self.line(&points, line);
    }

    pub(crate) fn convex(&mut self, points: &[Point], colour: Color32) {
        self.fill(points.iter().copied().map(pos), colour);
    }

    /// A flash with a bright heart.
    pub(crate) fn burst(&mut self, middle: Point, radius: f32, colour: Color32) {
        let (middle, opacity) = (pos(middle), f32::from(colour.a()) / 255.0);
        self.fill_about(middle, star(middle, radius, radius * 0.52, 9), colour);
        let heart = GOLD.lerp_to_gamma(PAPER, 0.55).gamma_multiply(opacity);
        self.fill_about(middle, star(middle, radius * 0.56, radius * 0.3, 9), heart);
    }

    pub(crate) fn smoke(&mut self, middle: Point, radius: f32, opacity: f32) {
        let opacity = opacity.clamp(0.0, 1.0);
        for (grow, colour) in
            [(1.14, Color32::from_gray(120).gamma_multiply(0.3)), (1.0, Color32::from_gray(248).gamma_multiply(0.8))]
        {
            for (degrees, out, size) in
                [(265.0, 0.62, 0.38), (95.0, 0.6, 0.4), (330.0, 0.3, 0.46), (50.0, 0.3, 0.42), (180.0, 0.12, 0.44)]
            {
                self.spot(
                    pos(middle) + heading(degrees) * radius * out,
                    radius * size * grow,
                    colour.gamma_multiply(opacity),
                );
            }
        }
    }

    pub(crate) fn label(&mut self, middle: Point, text: impl AsRef<str>, size: f32, colour: Color32) {
        let halo = if colour::is_light(colour.to_opaque()) { INK } else { PAPER };
        let halo = halo.gamma_multiply(0.6 * f32::from(colour.a()) / 255.0);
        self.text(Text::new(text.as_ref(), pos(middle), self.px(size), Face::Bold, colour).haloed(halo));
    }

    /// A few words on a pill, readable on anything.
    pub(crate) fn tag(&mut self, middle: Point, text: impl AsRef<str>, fill: Color32) {
        self.pill(pos(middle), text.as_ref(), self.px(11.5), fill);
    }

    pub(super) fn pill(&mut self, middle: Pos2, text: &str, size: f32, fill: Color32) {
        let ink = colour::on(fill.to_opaque()).gamma_multiply(f32::from(fill.a()) / 255.0);
        let text = Text::new(text, middle, size, Face::Bold, ink);
        let half = vec2(text.width() / 2.0 + size * 0.4, size * 0.68);
        let outline = || Axes::new(middle, 0.0, 1.0).rounded(half.x, half.y, size * 0.35, 3);
        self.fill(outline(), fill);
        self.stroke_loop(outline(), size * 0.07, ink.gamma_multiply(0.7));
        self.text(text);
    }
}
