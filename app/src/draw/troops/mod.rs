//! Troops as stands of figures seen from above. Formation is the shape of the stands, facing is their heavy front
//! edge, and a loss is a missing stand.

mod figures;
mod stands;

use super::colour::rgb;
use super::counter::{Counter, Leader, Troops};
use super::flags::Ensign;
use super::geometry::{Axes, Scatter, circle, heading, point, pos, star};
use super::list::Picture;
use super::palette::{GOLD, INK, PAPER, SHADOW, darker};
use super::room::{self, BODY};
use egui::{Color32, Vec2, vec2};
use figures::Figures;
use hexmap::Arm;
use rules::{Formation, Kind, Mark, Rank};
use stands::Stand;

/// What the figures stand on. It is pale so that any coat shows against it.
const BASE: Color32 = rgb(0xf3ead0);
const TRODDEN: Color32 = rgb(0x8d7c58);
/// How far the arrowhead of facing reaches beyond the front.
const NOSE: f32 = 0.085;

impl Counter {
    pub(super) fn draw_troops(&self, troops: &Troops, picture: &mut Picture) {
        if troops.routed {
            return self.draw_crowd(troops, picture);
        }
        if troops.marks.has(Mark::Asleep) {
            return self.draw_bivouac(troops, picture);
        }
        if let Some(portrait) = &self.pictures.portrait {
            return self.draw_portrait(portrait, troops, picture);
        }
        let stands = stands::of(troops);
        let extent = stands::extent(&stands);
        let axes = room::fitted(self, extent, NOSE);
        let is_second = self.is_second();
        for (index, stand) in stands.iter().enumerate() {
            let place = axes.moved(stand.middle.x, stand.middle.y).turned(stand.degrees);
            if stand.is_lost {
                self.draw_gap(place, stand.half, picture);
                continue;
            }
            draw_base(place, stand.half, self.colour, is_second, picture);
            man_stand(troops, stand, index, Figures { coat: troops.coat, picture: &mut *picture }, place);
        }
        let nose = axes.moved(0.0, -extent.y);
        picture.fill(nose.all([(-0.1, 0.008), (0.0, -NOSE / axes.size()), (0.1, 0.008)]), darker(self.colour, 0.45));
        if troops.smoke {
            for x in [-0.6, 0.0, 0.6] {
                picture.smoke(point(nose.at(x * extent.x, -0.01)), 0.085, 0.95);
            }
        }
        if troops.kind.arm() != Arm::Artillery && troops.formation != Formation::Skirmish {
            let top = room::flag_place(self, axes, extent);
            troops.flag.draw(top, picture);
            if let Some(file) = &self.pictures.flag {
                Ensign::cover(top, file, picture);
            }
        }
    }

    fn draw_gap(&self, place: Axes, half: Vec2, picture: &mut Picture) {
        let [a, b, c, d] = place.rect(half.x - 0.01, half.y - 0.01);
        picture.dashes(&[a, b, c, d, a], &[0.04, 0.028], picture.px(1.1).max(0.012), darker(self.colour, 0.3));
    }

    /// Sleepers have left their stands for tents round a fire, and their guns, horses or wagons stand by.
    fn draw_bivouac(&self, troops: &Troops, picture: &mut Picture) {
        let camp = Axes::new(pos(self.at) + BODY + vec2(0.0, -0.01), 0.0, 1.0);
        picture.fill(camp.rounded(0.37, 0.27, 0.2, 4), self.colour);
        picture.fill(camp.rounded(0.35, 0.25, 0.18, 4), TRODDEN);
        let mut figures = Figures { coat: troops.coat, picture: &mut *picture };
        for (x, y) in [(-0.09, -0.13), (0.11, -0.13), (-0.22, 0.06)] {
            figures.tent(camp.moved(x, y));
        }
        figures.fire(camp.moved(0.0, 0.11));
        let lines = camp.moved(0.215, 0.07);
        match troops.kind.arm() {
            Arm::Infantry => figures.tent(lines),
            Arm::Cavalry => figures.picket(lines.scaled(0.85)),
            Arm::Artillery if troops.kind == Kind::Wagon => figures.cart(lines.scaled(0.85)),
            Arm::Artillery => figures.gun(lines),
        }
    }

    /// Routers have left their stands, and run with their backs to the enemy.
    fn draw_crowd(&self, troops: &Troops, picture: &mut Picture) {
        let middle = pos(self.at) + BODY;
        let is_mounted = troops.kind.arm() == Arm::Cavalry;
        let count = match troops.kind.arm() {
            Arm::Infantry => 13,
            Arm::Cavalry | Arm::Artillery => 5,
        };
        let mut scatter = Scatter::new(self.hex, 11);
        picture.spot(middle, 0.32, BASE.gamma_multiply(0.6));
        let mut figures = Figures { coat: troops.coat, picture: &mut *picture };
        if troops.kind.arm() == Arm::Artillery {
            // Gunners leave their piece askew behind them.
            let left = Axes::new(middle, self.angle, 1.0).moved(0.0, 0.06).turned(140.0).scaled(1.5);
            if troops.weapon.is_guns() { figures.gun(left) } else { figures.rocket_frame(left) }
        }
        for index in 0..count {
            let out = match troops.kind.arm() {
                Arm::Artillery => heading(self.angle + 45.0 * (index as f32 - 2.0)),
                _ => heading(137.5 * index as f32) * ((index as f32 + 0.3) / count as f32).sqrt(),
            };
            let place = middle + out * if is_mounted { vec2(0.26, 0.16) } else { vec2(0.3, 0.23) };
            let axes = Axes::new(place, self.angle + scatter.between(-40.0, 40.0), 1.0);
            if is_mounted {
                figures.rider(axes.scaled(0.85), troops.kind, index);
            } else {
                figures.man(axes.scaled(1.1));
            }
        }
        Ensign::WHITE.draw(pos(self.at) + vec2(0.06, -0.4), picture);
    }

    /// A mounted general on a base of his own, with a star for each step of rank.
    pub(super) fn draw_general(&self, leader: Leader, picture: &mut Picture) {
        let middle = self.focus();
        let radius = self.reach();
        let corners = if self.is_second() { 8 } else { 24 };
        picture.fill(circle(middle + vec2(0.015, 0.022), radius, corners), SHADOW);
        picture.fill(circle(middle, radius, corners), self.colour);
        picture.fill(circle(middle, radius * 0.82, corners), BASE);
        let axes = Axes::new(middle, self.angle, radius * 5.2);
        Figures { coat: leader.coat, picture: &mut *picture }.general(axes);
        let stars = match leader.rank {
            Rank::Brigade => 1,
            Rank::Division => 2,
            _ => 3,
        };
        for index in 0..stars {
            let place = middle + heading(90.0 + 40.0 * (index as f32 - (stars - 1) as f32 / 2.0)) * radius * 0.74;
            picture.fill_about(place, star(place, radius * 0.42, radius * 0.2, 5), INK);
            picture.fill_about(place, star(place, radius * 0.3, radius * 0.13, 5), GOLD.lerp_to_gamma(PAPER, 0.2));
        }
    }
}

/// The second side's stands have their rear corners cut off, so that colour is never the only sign.
fn draw_base(place: Axes, Vec2 { x, y }: Vec2, colour: Color32, is_second: bool, picture: &mut Picture) {
    let cut = if is_second { 0.04 } else { 0.0 };
    let rim = 0.015_f32.max(picture.px(0.9) / place.size());
    let front = 0.036;
    let outline = |x: f32, front: f32, rear: f32| {
        place.all([(-x, front), (x, front), (x, rear - cut), (x - cut, rear), (cut - x, rear), (-x, rear - cut)])
    };
    picture.fill(place.rect(x, y).map(|corner| corner + vec2(0.014, 0.022)), SHADOW);
    picture.fill(outline(x, -y, y), colour);
    picture.fill(outline(x - rim, front - y, y - rim), BASE);
    picture.fill(place.moved(0.0, front / 2.0 - y).rect(x, front / 2.0), darker(colour, 0.4));
}

fn man_stand(troops: &Troops, stand: &Stand, index: usize, mut figures: Figures, place: Axes) {
    // The heavy front edge takes a little of the stand's depth.
    let place = place.moved(0.0, 0.012);
    let files = |pitch: f32| {
        let count = (2.0 * stand.half.x / pitch) as usize;
        (0..count).map(move |file| (file as f32 - (count - 1) as f32 / 2.0) * pitch)
    };
    match troops.kind.arm() {
        Arm::Infantry if stand.is_loose => {
            figures.foot(place.moved(-0.04, 0.0).turned(-12.0).scaled(1.15));
            figures.foot(place.moved(0.042, 0.022).turned(10.0).scaled(1.15));
        }
        Arm::Infantry => {
            let ranks: &[f32] =
                if stand.half.y < 0.085 { &[0.008] } else { &[-0.3, 0.42].map(|share| share * stand.half.y) };
            for (rank, &y) in ranks.iter().enumerate() {
                // Light infantry keep their front rank in open order.
                let is_open = troops.kind == Kind::LightInfantry && rank == 0;
                for x in files(if is_open { 0.125 } else { 0.09 }) {
                    figures.foot(place.moved(x, y).scaled(1.12));
                }
            }
        }
        Arm::Cavalry => {
            for (file, x) in files(0.118).enumerate() {
                figures.rider(place.moved(x, 0.0).scaled(stand.half.y / 0.17), troops.kind, index + file);
            }
        }
        Arm::Artillery if troops.kind == Kind::Wagon => figures.wagon(place, index),
        Arm::Artillery if troops.formation != Formation::Line => figures.team(place, index),
        Arm::Artillery => {
            if troops.rockets && (!troops.weapon.is_guns() || index == 0) {
                figures.rocket_frame(place.moved(0.0, -0.02));
            } else {
                figures.gun(place.moved(0.0, -0.03));
            }
            figures.crew(place, stand.half, troops.kind == Kind::HorseArtillery);
        }
    }
}
