//! Turns a picture into triangles. It spends far fewer vertices on small shapes than egui's tessellator does.

use super::textures::{self, Sharpness};
use crate::draw::{CAP_HEIGHT, Item, Picture, Text};
use egui::emath::{Rot2, TSTransform};
use egui::epaint::{TextShape, Vertex};
use egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};
use std::f32::consts::TAU;
use std::sync::Arc;

/// Of large text, whose letters take most room in the glyph atlas.
const SIZES_PER_OCTAVE: f32 = 4.0;
const CLEAR: Color32 = Color32::TRANSPARENT;
/// A halo is eight more copies of its text, so a picture with more letters than this goes without.
const MOST_HALOED_LETTERS: usize = 8_000;

/// A mesh of more vertices than this is handed on by itself, since egui would copy it again with each that is added.
const LARGE_MESH: usize = 1_000;

/// A picture's meshes on the screen, kept for as long as it and the view stay the same.
#[derive(Default)]
pub(super) struct Painted {
    made_from: Option<(Picture, TSTransform, f32)>,
    /// Text and images keep their places in the order: each mesh comes before the item of this index.
    meshes: Vec<(usize, Arc<Mesh>)>,
    /// Its memory is used again.
    scratch: Mesh,
}

impl Painted {
    pub fn paint(&mut self, painter: &Painter, picture: &Picture, transform: TSTransform) {
        let density = painter.pixels_per_point();
        if self.made_from.as_ref().is_none_or(|old| (old.1, old.2) != (transform, density) || old.0 != *picture) {
            self.build(picture, transform, density);
            self.made_from = Some((picture.clone(), transform, density));
        }
        self.show(painter, picture, transform);
    }

    fn show(&self, painter: &Painter, picture: &Picture, transform: TSTransform) {
        let letters = |item: &Item| if let Item::Text(text) = item { text.text.len() } else { 0 };
        let is_crowded = picture.items().iter().map(letters).sum::<usize>() > MOST_HALOED_LETTERS;
        let apart = painter.with_clip_rect(painter.clip_rect().shrink(0.02));
        let mut meshes = self.meshes.iter().peekable();
        for index in 0..=picture.items().len() {
            while let Some((_, mesh)) = meshes.next_if(|(before, _)| *before == index) {
                if mesh.vertices.len() > LARGE_MESH { &apart } else { painter }.add(mesh.clone());
            }
            match picture.items().get(index) {
                Some(Item::Text(text)) if is_crowded => {
                    paint_text(painter, &Text { halo: None, ..Text::clone(text) }, transform)
                }
                Some(Item::Text(text)) => paint_text(painter, text, transform),
                Some(Item::Image(image)) => textures::paint(painter, image, Sharpness::Small, transform),
                _ => {}
            }
        }
    }

    fn build(&mut self, picture: &Picture, transform: TSTransform, density: f32) {
        let mut builder =
            Builder { mesh: std::mem::take(&mut self.scratch), ..Builder::new(transform.scaling * density) };
        self.meshes.clear();
        for index in 0..=picture.items().len() {
            match picture.items().get(index) {
                Some(Item::Text(_) | Item::Image(_)) | None if builder.mesh.is_empty() => {}
                Some(Item::Text(_) | Item::Image(_)) | None => {
                    builder.mesh.transform(transform);
                    self.meshes.push((index, Arc::new(builder.take_mesh())));
                }
                Some(item) => builder.add(picture, item),
            }
        }
        self.scratch = builder.mesh;
    }
}

/// Paints a picture afresh.
pub(super) fn paint(painter: &Painter, picture: &Picture, transform: TSTransform) {
    let mut painted = Painted::default();
    painted.build(picture, transform, painter.pixels_per_point());
    painted.show(painter, picture, transform);
}

/// The whole picture but its text and images, in meshes that end with a shape past `size` vertices, or at an image.
pub(super) fn triangles(picture: &Picture, pixels_per_hex: f32, size: usize) -> Vec<Mesh> {
    let (mut builder, mut meshes) = (Builder::new(pixels_per_hex), Vec::new());
    for item in picture.items() {
        builder.add(picture, item);
        if builder.mesh.vertices.len() >= size || matches!(item, Item::Image(_)) {
            meshes.push(builder.take_mesh());
        }
    }
    meshes.extend((!builder.mesh.is_empty()).then_some(builder.mesh));
    meshes
}

pub(super) fn paint_text(painter: &Painter, text: &Text, transform: TSTransform) {
    // Few distinct sizes keep the glyph atlas small through a zoom.
    let exact = text.size * transform.scaling;
    let size = if exact < 16.0 {
        (exact * 2.0).round() / 2.0
    } else {
        ((exact.log2() * SIZES_PER_OCTAVE).floor() / SIZES_PER_OCTAVE).exp2().round()
    };
    if !(3.0..400.0).contains(&size) {
        return;
    }
    let galley = painter.layout_no_wrap(text.text.clone(), text.face.at(size), Color32::PLACEHOLDER);
    let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(size, |glyph| glyph.pos.y);
    let angle = text.degrees.to_radians();
    let corner = transform * text.centre
        + Rot2::from_angle(angle) * vec2(-galley.size().x / 2.0, size * CAP_HEIGHT / 2.0 - baseline);
    if let Some(halo) = text.halo {
        let reach = (text.halo_reach() * transform.scaling).round().max(1.0);
        for (x, y) in
            [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7)]
        {
            let shape = TextShape::new(corner + vec2(x, y) * reach, galley.clone(), halo.gamma_multiply(0.55));
            painter.add(shape.with_angle(angle));
        }
    }
    painter.add(TextShape::new(corner, galley, text.colour).with_angle(angle));
}

/// Makes a mesh in map units, with edges softened over one pixel.
struct Builder {
    mesh: Mesh,
    pixel: f32,
}

impl Builder {
    /// `scale` is in physical pixels to a map unit.
    fn new(scale: f32) -> Self {
        Self { mesh: Mesh::default(), pixel: 1.0 / scale }
    }

    /// A copy of what has been built, so that the builder keeps its memory for the next mesh.
    fn take_mesh(&mut self) -> Mesh {
        let mesh = self.mesh.clone();
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        mesh
    }

    /// Text and images are painted apart.
    fn add(&mut self, picture: &Picture, item: &Item) {
        match item {
            Item::Fill { points, hub, colour } => self.fill(picture.points(points), *hub, *colour),
            Item::Tile { points, colour } => self.tile(picture.points(points), *colour),
            Item::Stroke { points, closed, width, colour } => {
                self.stroke(picture.points(points), *closed, *width, *colour)
            }
            Item::Disc { centre, radius, colour } => self.disc(*centre, *radius, *colour),
            Item::Text(_) | Item::Image(_) => {}
        }
    }

    fn next_index(&self) -> u32 {
        self.mesh.vertices.len() as u32
    }

    fn vertex(&mut self, place: Pos2, colour: Color32) {
        self.mesh.vertices.push(Vertex::untextured(place, colour));
    }

    /// Joins the pair of vertices at `a` to the pair at `b`.
    fn quad(&mut self, a: u32, b: u32) {
        self.mesh.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
    }

    fn tile(&mut self, points: &[Pos2], colour: Color32) {
        let first = self.next_index();
        points.iter().for_each(|&point| self.vertex(point, colour));
        (2..points.len() as u32).for_each(|index| self.mesh.indices.extend([first, first + index - 1, first + index]));
    }

    /// Closes a ring of inner and outer vertex pairs that starts at `first`, and fills it from the vertex `hub`.
    fn close_ring(&mut self, first: u32, count: u32, hub: u32) {
        for index in 0..count {
            let (here, next) = (first + 2 * index, first + 2 * ((index + 1) % count));
            self.quad(here, next);
            if hub != here && hub != next {
                self.mesh.indices.extend([hub, here, next]);
            }
        }
    }

    fn fill(&mut self, points: &[Pos2], hub: Pos2, colour: Color32) {
        let area: f32 = points.windows(2).map(|pair| (pair[0] - hub).rot90().dot(pair[1] - hub)).sum();
        let outward = self.pixel * if area < 0.0 { 0.5 } else { -0.5 };
        let hub_index = self.next_index();
        if hub != points[0] {
            self.vertex(hub, colour);
        }
        let first = self.next_index();
        for (&point, normal) in points.iter().zip(normals(points, true)) {
            self.vertex(point - normal * outward, colour);
            self.vertex(point + normal * outward, CLEAR);
        }
        self.close_ring(first, points.len() as u32, hub_index);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let count = ((radius / self.pixel).sqrt() * 3.6).clamp(6.0, 64.0) as u32;
        let (first, turn, mut out) = (self.next_index(), Rot2::from_angle(TAU / count as f32), Vec2::X);
        for _ in 0..count {
            self.vertex(centre + out * (radius - self.pixel * 0.4).max(0.0), colour);
            self.vertex(centre + out * (radius + self.pixel * 0.6), CLEAR);
            out = turn * out;
        }
        self.close_ring(first, count, first);
    }

    /// A line thinner than a pixel is drawn a pixel wide, and fainter.
    fn stroke(&mut self, points: &[Pos2], closed: bool, width: f32, colour: Color32) {
        let (inner, outer) = ((width - self.pixel) / 2.0, (width + self.pixel) / 2.0);
        let thin = [
            (-self.pixel, CLEAR),
            (0.0, colour.gamma_multiply((width / self.pixel).clamp(0.0, 1.0))),
            (self.pixel, CLEAR),
        ];
        let thick = [(-outer, CLEAR), (-inner, colour), (inner, colour), (outer, CLEAR)];
        let section: &[(f32, Color32)] = if width <= self.pixel * 1.1 { &thin } else { &thick };
        let (first, across, count) = (self.next_index(), section.len() as u32, points.len() as u32);
        for (&point, normal) in points.iter().zip(normals(points, closed)) {
            section.iter().for_each(|&(offset, colour)| self.vertex(point + normal * offset, colour));
        }
        for index in 0..count - u32::from(!closed) {
            let (here, next) = (first + index * across, first + (index + 1) % count * across);
            (0..across - 1).for_each(|lane| self.quad(here + lane, next + lane));
        }
    }
}

/// At each point, the mitre to the left of travel that is one unit from both segments, shortened at sharp corners.
fn normals(points: &[Pos2], closed: bool) -> impl Iterator<Item = Vec2> {
    let left = |from: Pos2, to: Pos2| {
        let along = to - from;
        if along == Vec2::ZERO { along } else { along.rot90() / along.length_sq().sqrt() }
    };
    let wrap = if closed { left(points[points.len() - 1], points[0]) } else { Vec2::ZERO };
    let mut before = wrap;
    (0..points.len()).map(move |index| {
        let after = points.get(index + 1).map_or(wrap, |&next| left(points[index], next));
        let ends_here = before == Vec2::ZERO || after == Vec2::ZERO;
        let sum = std::mem::replace(&mut before, after) + after;
        if ends_here { sum } else { sum * 2.0 / sum.length_sq().max(1.0) }
    })
}
