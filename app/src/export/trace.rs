//! A picture as the paths and paints that SVG and PDF share.

use crate::draw::{Image, Item, Picture, Text};
use egui::{Color32, Pos2};

pub(super) enum Outline<'a> {
    Line { points: &'a [Pos2], closed: bool },
    Circle { centre: Pos2, radius: f32 },
}

pub(super) enum Shape<'a> {
    /// Filled, or stroked if it has a width.
    Path {
        outlines: Vec<Outline<'a>>,
        colour: Color32,
        width: Option<f32>,
    },
    Text(&'a Text),
    Image(&'a Image),
}

/// Neighbouring tiles of one colour become one path, since viewers show a seam between two. So do like strokes.
pub(super) fn shapes(picture: &Picture) -> impl Iterator<Item = Shape<'_>> {
    let alike = |a: &Item, b: &Item| match (a, b) {
        (Item::Tile { colour: a, .. }, Item::Tile { colour: b, .. }) => a == b,
        (Item::Stroke { colour, width, .. }, Item::Stroke { colour: next, width: next_width, .. }) => {
            (colour, width) == (next, next_width)
        }
        _ => false,
    };
    picture.items().chunk_by(alike).map(|items| {
        let outlines = items.iter().filter_map(|item| outline(picture, item)).collect();
        match items[0] {
            Item::Fill { colour, .. } | Item::Tile { colour, .. } | Item::Disc { colour, .. } => {
                Shape::Path { outlines, colour, width: None }
            }
            Item::Stroke { colour, width, .. } => Shape::Path { outlines, colour, width: Some(width) },
            Item::Text(ref text) => Shape::Text(text),
            Item::Image(ref image) => Shape::Image(image),
        }
    })
}

pub(super) fn outline<'a>(picture: &'a Picture, item: &Item) -> Option<Outline<'a>> {
    match *item {
        Item::Fill { ref points, .. } | Item::Tile { ref points, .. } => {
            Some(Outline::Line { points: picture.points(points), closed: true })
        }
        Item::Stroke { ref points, closed, .. } => Some(Outline::Line { points: picture.points(points), closed }),
        Item::Disc { centre, radius, .. } => Some(Outline::Circle { centre, radius }),
        Item::Text(_) | Item::Image(_) => None,
    }
}
