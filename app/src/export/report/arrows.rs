//! What a turn's map shows of how it came about: arrows for moves, attacks and routs, and crosses for losses.

use crate::draw::{Line, Picture, Scene, colour};
use egui::Color32;
use hexmap::{Hex, Point};
use rules::{Cue, Impact, Piece, Scenario, Seen, Side};
use std::collections::BTreeSet;
use std::ops::Range;

/// What matters most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Deed {
    Loss,
    Rout,
    Charge,
    Hit,
    Miss,
    Move,
}

impl Deed {
    pub const KEY: [(Self, &str); 6] = [
        (Self::Move, "Move"),
        (Self::Charge, "Charge"),
        (Self::Hit, "Fire that hit"),
        (Self::Miss, "Other fire"),
        (Self::Rout, "Rout or retreat"),
        (Self::Loss, "Unit lost"),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arrow {
    pub deed: Deed,
    pub colour: Color32,
    pub points: Vec<Point>,
}

/// A side's colour, dark enough to show on paper.
pub(super) fn ink(scenario: &Scenario, side: Side) -> Color32 {
    colour::readable_on(colour::PAPER, colour::side(scenario[side].colour))
}

/// Those of some lines of the log, in the order of their deeds.
pub(super) fn of(seen: Seen<'_>, scenario: &Scenario, scene: &Scene, lines: Range<usize>) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    let (mut charging, mut beaten) = (BTreeSet::new(), BTreeSet::new());
    let places = |hexes: &[Hex]| hexes.iter().map(|&hex| scene.standing_place(hex)).collect::<Vec<_>>();
    for event in seen.events(lines) {
        let line = &seen.log()[event.line];
        let mut add = |deed, side: Option<Side>, points| {
            arrows.push(Arrow { deed, colour: side.map_or(colour::INK, |side| ink(scenario, side)), points })
        };
        match event.impact {
            Some(Impact::Charge { unit, .. }) => {
                charging.insert(unit);
                add(Deed::Charge, Some(scenario[unit].side), places(&line.places));
            }
            Some(Impact::Rout(unit)) => _ = (charging.remove(&unit), beaten.insert(unit)),
            Some(Impact::Removal(unit)) => add(Deed::Loss, Some(scenario[unit].side), places(&line.places)),
            _ => {}
        }
        match event.cue {
            Some(Cue::Slide { piece: Piece::Unit(unit), ref path, running }) if !charging.contains(&unit) => {
                let deed = if beaten.remove(&unit) || running { Deed::Rout } else { Deed::Move };
                add(deed, Some(scenario[unit].side), places(path));
            }
            Some(Cue::Volley { from, to, hit, .. }) => {
                add(if hit { Deed::Hit } else { Deed::Miss }, line.side, places(&[from, to]))
            }
            Some(Cue::Flight { from, to, .. }) => add(Deed::Miss, line.side, vec![from, to]),
            _ => {}
        }
    }
    arrows.sort_by_key(|arrow| arrow.deed);
    arrows.dedup();
    arrows
}

impl Arrow {
    /// Moves and fire are many, and would hide the names of the troops.
    pub fn is_under_troops(&self) -> bool {
        self.deed >= Deed::Hit
    }

    pub fn draw(&self, picture: &mut Picture) {
        let (width, colour) = ((picture.scale * 0.04).max(1.2), self.colour);
        match self.deed {
            Deed::Move => picture.arrow(&self.trimmed(0.0, 0.45), Line::solid(width * 1.2, colour.gamma_multiply(0.6))),
            Deed::Charge => picture.arrow(&self.trimmed(0.25, 0.3), Line::solid(width * 2.4, colour).cased()),
            Deed::Rout => picture.arrow(&self.trimmed(0.0, 0.4), Line::dotted(width * 1.7, colour).cased()),
            Deed::Miss => picture.arrow(&self.aside(), Line::dashed(width * 0.5, colour)),
            Deed::Hit => {
                let points = self.aside();
                if let Some(&end) = points.last() {
                    picture.burst(end, 0.14, colour::TARGET);
                }
                picture.arrow(&points, Line::solid(width * 0.7, colour).cased());
            }
            Deed::Loss => {
                let Some(&middle) = self.points.first() else { return };
                for lean in [-0.2, 0.2] {
                    let reach = Point::new(lean, 0.2);
                    picture.path(&[middle - reach, middle + reach], Line::solid(width * 2.0, colour).cased());
                }
            }
        }
    }

    /// With so much, in hexes, taken off its tail and its head, so that it hides less of the troops.
    fn trimmed(&self, tail: f64, head: f64) -> Vec<Point> {
        let toward = |end: Point, next: Point, by: f64| end + (next - end) * (by / (next - end).length()).min(0.45);
        let mut points = self.points.clone();
        points.dedup();
        let last = points.len().saturating_sub(1);
        if last > 0 {
            (points[0], points[last]) =
                (toward(points[0], points[1], tail), toward(points[last], points[last - 1], head));
        }
        points
    }

    /// A little to its own right, so that two units that fire at each other have an arrow each.
    fn aside(&self) -> Vec<Point> {
        let points = self.trimmed(0.25, 0.48);
        let [from, .., to] = points[..] else { return points };
        let right = (to - from).turned(90.0) * (0.12 / (to - from).length());
        vec![from + right, to + right]
    }
}
