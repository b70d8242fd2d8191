//! A unit that has a picture of its own. The picture stands upright on a card, so its facing and formation are marked.

use super::counter::Troops;
use super::geometry::{Axes, heading, point};
use super::palette::{INK, PAPER, SHADOW, darker};
use super::{Counter, Image, Picture};
use egui::{Vec2, vec2};
use rules::{Formation, PictureFile};

/// Half the width and half the height of the largest picture.
const LARGEST: Vec2 = vec2(0.27, 0.195);
const RIM: f32 = 0.028;

impl Counter {
    pub(super) fn draw_portrait(&self, file: &PictureFile, troops: &Troops, picture: &mut Picture) {
        let shape = vec2(1.0, file.tallness() as f32);
        let half = shape * (LARGEST / shape).min_elem();
        let (card, axes) = (half.max(Vec2::splat(0.13)) + Vec2::splat(RIM), Axes::new(self.focus(), 0.0, 1.0));
        let ahead = heading(self.angle);
        let nose = Axes::new(self.focus() + ahead * (card / ahead.abs()).min_elem(), self.angle, 1.0);
        let arrowhead = nose.all([(-0.16, 0.09), (0.0, -0.11), (0.16, 0.09)]);
        picture.stroke_loop(arrowhead, 0.024, PAPER);
        picture.fill(arrowhead, darker(self.colour, 0.45));
        // The second side's corners are cut off, so that colour is never the only sign.
        let outline = || axes.rounded(card.x, card.y, 1.6 * RIM, usize::from(self.is_second()));
        picture.fill(outline().map(|corner| corner + vec2(0.014, 0.022)), SHADOW);
        picture.fill(outline(), self.colour);
        picture.fill(axes.rect(card.x - RIM, card.y - RIM), PAPER);
        picture.image(Image::new(file, axes.rect(half.x, half.y)));
        if troops.smoke {
            picture.smoke(point(nose.at(0.15, 0.0)), 0.1, 0.95);
        }
        if troops.formation != Formation::Line {
            let size = 0.09_f32.max(picture.px(7.0)).min(0.13);
            picture.pill(axes.at(0.0, card.y - size * 0.7), &troops.formation.to_string(), size, INK);
        }
    }
}
