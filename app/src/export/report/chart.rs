//! The score by turn, as a drawing.

use super::Report;
use super::arrows::ink;
use crate::draw::font::Face;
use crate::draw::{Detail, Line, Picture, Text, colour, pos};
use crate::export::raster::Framed;
use egui::{Color32, Pos2, Rect, pos2, vec2};
use hexmap::Point;
use rules::{Side, shortened};

const FRAME: Rect = Rect::from_min_max(Pos2::ZERO, pos2(6.0, 3.2));
const PLOT: Rect = Rect::from_min_max(pos2(0.75, 0.95), pos2(5.75, 2.7));
/// Pixels to one unit of the frame.
const SCALE: f32 = 160.0;
/// Large enough to read on a telephone.
const TYPE_SIZE: f32 = 0.19;
const MOST_TURNS_NUMBERED: usize = 12;

/// The first side's line is whole and the second's broken. The turning points are numbered along the top.
pub(super) fn of(report: &Report<'_>) -> Framed {
    let (scores, mut picture) = (&report.chronicle.scores, Picture::new(SCALE, Detail::Close));
    let highest = scores.iter().flatten().copied().max().unwrap_or(0).max(1);
    let lowest = scores.iter().flatten().copied().min().unwrap_or(0).min(0);
    let turns = scores.len().saturating_sub(1).max(1);
    let place = |turn: usize, score: i32| {
        let down = (highest as f32 - score as f32) / (highest as f32 - lowest as f32);
        PLOT.lerp_inside(vec2(turn as f32 / turns as f32, down))
    };
    let faint = colour::INK.gamma_multiply(0.2);
    let mut levels = vec![lowest, lowest.midpoint(highest), highest];
    levels.dedup();
    for score in levels {
        picture.stroke([place(0, score), place(turns, score)], 0.008, faint);
        let number = words(&score.to_string(), place(0, score), Face::Sans, colour::INK);
        picture.text(Text { centre: number.centre - vec2(0.1 + number.width() / 2.0, 0.0), ..number });
    }
    let step = [1, 2, 5, 10, 20].into_iter().find(|step| turns <= step * MOST_TURNS_NUMBERED).unwrap_or(50);
    let under = |turn: usize| place(turn, lowest) + vec2(0.0, 0.25);
    picture.text(words("Turn", under(0) - vec2(0.3, 0.0), Face::Sans, colour::INK));
    for turn in (step..=turns).step_by(step) {
        picture.text(words(&turn.to_string(), under(turn), Face::Sans, colour::INK));
    }
    for (index, (turn, _)) in report.chronicle.turning_points.iter().enumerate() {
        let top = place(*turn as usize, highest) - vec2(0.0, 0.25);
        picture.stroke([top, place(*turn as usize, lowest)], 0.012, faint);
        picture.spot(top, 0.13, colour::INK);
        picture.text(Text { size: 0.17, ..words(&(index + 1).to_string(), top, Face::Bold, colour::PAPER) });
    }
    for side in Side::BOTH {
        let colour = ink(report.scenario, side);
        let line = if side == Side::First { Line::solid(5.0, colour) } else { Line::dashed(5.0, colour) };
        let course: Vec<Point> =
            scores.iter().enumerate().map(|(turn, score)| crate::draw::point(place(turn, score[side]))).collect();
        picture.path(&course, line);
        let start = Point::new(0.25 + 2.85 * side.index() as f64, 0.25);
        picture.path(&[start, start + Point::new(0.45, 0.0)], line);
        let name = words(&shortened(&report.side_name(side), 18), pos(start), Face::Bold, colour);
        picture.text(Text { centre: name.centre + vec2(0.55 + name.width() / 2.0, 0.0), ..name });
    }
    Framed { frame: FRAME, picture }
}

fn words(text: &str, centre: Pos2, face: Face, colour: Color32) -> Text {
    Text::new(text, centre, TYPE_SIZE, face, colour)
}
