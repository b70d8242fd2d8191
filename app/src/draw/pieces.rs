//! A whole counter: its troops or its symbol, and then its plate and marks.

use super::badges::Badge;
use super::colour::SELECTION;
use super::counter::{Counter, Figure, Troops};
use super::font::Face;
use super::geometry::{hexagon, pos};
use super::list::{Detail, Picture, Text};
use super::palette::{INK, PAPER, darker};
use super::plate;
use super::room::{self, MARK_RADIUS};
use egui::vec2;

/// In points to a hex, the least at which a name can be read.
const NAMES_FROM: f32 = 30.0;
/// The same for a figure.
const FIGURES_FROM: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Figures,
    Symbols,
}

impl Style {
    /// Whether it can be made out at so many points to a hex.
    pub(crate) fn suits(self, scale: f32) -> bool {
        self == Self::Symbols || scale >= FIGURES_FROM
    }
}

impl Counter {
    /// All of it but its plate and its marks.
    pub(crate) fn draw_on_footing(&self, style: Style, picture: &mut Picture) {
        if picture.detail >= Detail::Near {
            self.draw_footing(picture);
        }
        self.draw_body(style, picture);
    }

    pub(crate) fn draw_body(&self, style: Style, picture: &mut Picture) {
        picture.opacity = self.opacity * if self.arrives.is_some() { 0.6 } else { 1.0 };
        match (self.figure, style) {
            (Figure::Unit(troops), Style::Figures) => self.draw_troops(&troops, picture),
            (Figure::Unit(troops), Style::Symbols) => self.draw_unit_symbol(&troops, picture),
            (Figure::Commander(leader), Style::Figures) => self.draw_general(leader, picture),
            (Figure::Commander(leader), Style::Symbols) => self.draw_commander_symbol(leader, picture),
        }
        picture.opacity = 1.0;
    }

    /// A wash of its side's colour binds a unit's troops, plate and marks together in a crowd.
    pub(super) fn draw_footing(&self, picture: &mut Picture) {
        // The margin is narrower than a hex.
        if matches!(self.figure, Figure::Unit(troops) if troops.halt.is_none()) && self.arrives.is_none() {
            let footing = hexagon(pos(self.at), 0.955);
            let wash = self.colour.lerp_to_gamma(PAPER, if self.is_second() { 0.35 } else { 0.55 });
            picture.fill(footing, wash.gamma_multiply(0.34 * self.opacity));
            if self.is_hidden {
                self.draw_broken_ring(0.92, picture);
            } else {
                picture.stroke_loop(footing, picture.px(1.0), self.colour.gamma_multiply(0.55 * self.opacity));
            }
        }
    }

    fn draw_broken_ring(&self, size: f32, picture: &mut Picture) {
        let [a, b, c, d, e, f] = hexagon(pos(self.at), size);
        picture.stroke_loop([a, b, c, d, e, f], picture.px(3.5), PAPER.gamma_multiply(0.8 * self.opacity));
        picture.dashes(
            &[a, b, c, d, e, f, a],
            &[0.08, 0.053],
            picture.px(2.0),
            darker(self.colour, 0.3).gamma_multiply(self.opacity),
        );
    }

    /// All that its enemy has of a piece that he has lost from sight.
    pub(super) fn draw_last_seen(&self, picture: &mut Picture) {
        picture.opacity = 0.75;
        picture.fill(hexagon(pos(self.at), 0.8), self.colour.lerp_to_gamma(PAPER, 0.6).gamma_multiply(0.55));
        if picture.detail >= Detail::Middle {
            self.draw_broken_ring(0.8, picture);
        }
        if picture.detail >= Detail::Near && picture.scale >= NAMES_FROM {
            picture.text(Text::new("?", pos(self.at) + room::BODY, 0.42, Face::Bold, darker(self.colour, 0.3)));
            self.draw_name(Face::Italic, picture);
        }
        picture.opacity = 1.0;
    }

    /// It lights the whole hex, or only the seat of a commander who shares one.
    pub(super) fn draw_selection(&self, picture: &mut Picture) {
        if self.is_seated() {
            picture.spot(self.focus(), self.reach() + 0.06, INK);
            return picture.spot(self.focus(), self.reach() + 0.045, SELECTION);
        }
        let ring = hexagon(pos(self.at), 0.97);
        picture.fill(ring, SELECTION.gamma_multiply(0.5));
        picture.stroke_loop(ring, picture.px(4.5), darker(SELECTION, 0.6));
        picture.stroke_loop(ring, picture.px(2.5), SELECTION);
    }

    pub(crate) fn draw_badges(&self, picture: &mut Picture) {
        if picture.detail <= Detail::Far {
            return;
        }
        picture.opacity = self.opacity;
        let is_legible = picture.detail >= Detail::Near && picture.scale >= NAMES_FROM;
        match self.figure {
            Figure::Unit(troops) => {
                if is_legible {
                    self.draw_name(Face::Bold, picture);
                }
                self.draw_unit_marks(&troops, picture);
            }
            Figure::Commander(leader) => {
                if is_legible && !self.is_seated() {
                    self.draw_name(Face::Italic, picture);
                }
                let radius = self.reach() * 0.36;
                let badges = [
                    (leader.wounded, Badge::Wounded, -0.7),
                    (self.is_hidden, Badge::Hidden, 0.0),
                    (self.acted, Badge::Acted, 0.7),
                ];
                for (holds, badge, down) in badges {
                    if holds {
                        badge.draw(self.focus() + vec2(-0.5, down) * self.reach(), radius, picture);
                    }
                }
            }
        }
        if let Some(arrival) = self.arrives.filter(|_| is_legible && !self.is_seated()) {
            // It sits on the top of the hex, clear of the troops and of their name.
            picture.pill(pos(self.at) - vec2(0.0, 0.42), &arrival.to_string(), 0.135_f32.max(picture.px(8.0)), INK);
        }
        picture.opacity = 1.0;
    }

    fn draw_unit_marks(&self, troops: &Troops, picture: &mut Picture) {
        if let Some(damage) = troops.damage {
            plate::hits(damage, pos(self.at) + vec2(0.0, 0.432), picture);
        }
        let mut badges = Vec::new();
        if troops.halt.is_some_and(|halt| halt.lost_after.is_some()) {
            badges.push(Badge::Doomed);
        }
        badges.extend(troops.marks.iter().map(Badge::Mark));
        let states = [
            (self.is_hidden, Badge::Hidden),
            (troops.has_routed, Badge::HasRouted),
            (self.acted, Badge::Acted),
            (troops.elite, Badge::Elite),
            (troops.raw, Badge::Raw),
        ];
        badges.extend(states.into_iter().filter(|&(holds, _)| holds).map(|(_, badge)| badge));
        for (badge, place) in badges.into_iter().zip(room::mark_places(self, troops.formation)) {
            badge.draw(place, MARK_RADIUS, picture);
        }
    }
}
