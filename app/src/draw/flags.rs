//! Flags, which fly upright whichever way their unit faces.

use super::colour;
use super::geometry::Axes;
use super::list::{Image, Picture};
use super::palette::{GOLD, INK};
use egui::{Color32, Pos2, Vec2, vec2};
use rules::{Flag, FlagPattern, PictureFile};

/// A designer's flag with its colours resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ensign {
    pattern: FlagPattern,
    colours: [Color32; 3],
}

impl Ensign {
    pub(super) const SIZE: Vec2 = vec2(0.19, 0.13);
    pub(super) const WHITE: Self = Self { pattern: FlagPattern::Plain, colours: [Color32::WHITE; 3] };

    /// Without a flag, or with one that has no colour, troops carry their side's colour.
    pub(crate) fn new(flag: Option<&Flag>, side: Color32) -> Self {
        let given = flag.into_iter().flat_map(|flag| &flag.colours).filter_map(|colour| colour.rgb());
        let mut given = given.map(colour::side).cycle();
        match (flag, given.next()) {
            (Some(flag), Some(field)) => {
                let charge = given.next().unwrap_or(field);
                Self { pattern: flag.pattern, colours: [field, charge, given.next().unwrap_or(field)] }
            }
            _ => Self { pattern: FlagPattern::Roundel, colours: [side, GOLD, side] },
        }
    }

    /// Lays the designer's picture over the cloth of a flag that has been drawn.
    pub(super) fn cover(top: Pos2, file: &PictureFile, picture: &mut Picture) {
        let half = Self::SIZE / 2.0;
        let cloth = Axes::new(top + half, 0.0, 1.0).rect(half.x, half.y);
        picture.fill(cloth, Color32::WHITE);
        picture.image(Image::new(file, cloth));
    }

    /// `top` is the head of its staff.
    pub(crate) fn draw(self, top: Pos2, picture: &mut Picture) {
        let Vec2 { x, y } = Self::SIZE / 2.0;
        let cloth = Axes::new(top + vec2(x, y), 0.0, 1.0);
        let [field, charge, third] = self.colours;
        picture.stroke([top, top + vec2(0.0, 0.24)], 0.016, INK);
        picture.fill(cloth.rect(x + 0.009, y + 0.009), INK);
        picture.fill(cloth.rect(x, y), field);
        let cross = |width: f32, colour: Color32, picture: &mut Picture| {
            picture.fill(cloth.rect(x, width), colour);
            picture.fill(cloth.rect(width, y), colour);
        };
        let saltire = |width: f32, colour: Color32, picture: &mut Picture| {
            for x in [x - 0.008, 0.008 - x] {
                picture.stroke(cloth.all([(-x, 0.008 - y), (x, y - 0.008)]), width, colour);
            }
        };
        match self.pattern {
            FlagPattern::Upright => {
                picture.fill(cloth.rect(x / 3.0, y), charge);
                picture.fill(cloth.moved(x / 1.5, 0.0).rect(x / 3.0, y), third);
            }
            FlagPattern::Level => {
                picture.fill(cloth.rect(x, y / 3.0), charge);
                picture.fill(cloth.moved(0.0, y / 1.5).rect(x, y / 3.0), third);
            }
            FlagPattern::Cross => cross(0.018, charge, picture),
            FlagPattern::Saltire => {
                if third != field {
                    saltire(0.046, third, picture);
                }
                saltire(0.028, charge, picture);
            }
            FlagPattern::Union => {
                saltire(0.02, charge, picture);
                cross(0.026, charge, picture);
                cross(0.015, third, picture);
            }
            FlagPattern::Canton => {
                for stripe in [-0.4, 0.4] {
                    picture.fill(cloth.moved(0.0, y * stripe).rect(x, y / 5.0), charge);
                }
                picture.fill(cloth.moved(-x * 0.55, -y * 0.4).rect(x * 0.45, y * 0.6), third);
            }
            FlagPattern::Roundel => picture.spot(cloth.origin, y * 0.55, charge),
            _ => {}
        }
    }
}
