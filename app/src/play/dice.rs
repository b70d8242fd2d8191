//! Dice as they fall on the table.

use super::Play;
use crate::map::{self, MapResponse};
use crate::picture::DieFace;
use crate::theme::colour;
use egui::{Painter, Rect, StrokeKind, Ui, Vec2, vec2};
use rules::{Cnc, Roll};

const SIZE: f32 = 34.0;
const GAP: f32 = 4.0;
const IN_A_ROW: usize = 8;
/// Faces that a die shows as it tumbles.
const TUMBLES: f32 = 6.0;

pub(super) fn face(roll: Roll) -> DieFace {
    match roll.die.colour(roll.face) {
        Some(Cnc::Blue) => DieFace::Blue,
        Some(Cnc::Red) => DieFace::Red,
        Some(Cnc::Star) => DieFace::Star,
        None => DieFace::Number { sides: roll.die.faces().count() as u32, value: roll.face.into() },
    }
}

/// Where each die of a handful is read by itself, those that succeed are framed and the others fade.
pub(super) fn paint(painter: &Painter, rect: Rect, roll: Roll, needs: Option<u8>) {
    let (mut painter, succeeds) = (painter.clone(), needs.map(|needs| roll.face >= needs));
    if succeeds == Some(false) {
        painter.multiply_opacity(0.45);
    }
    map::paint_die(&painter, rect, face(roll));
    if succeeds == Some(true) {
        painter.rect_stroke(rect, rect.width() * 0.2, (rect.width() / 10.0, colour::GOOD), StrokeKind::Inside);
    }
}

/// Some other face of the same die.
fn tumbled(roll: Roll, turns: usize) -> Roll {
    let faces = roll.die.faces();
    let face = faces.clone().nth((usize::from(roll.face - faces.start()) + 7 * turns) % faces.count().max(1));
    Roll { face: face.unwrap_or(roll.face), ..roll }
}

impl Play {
    /// The dice of the line that is playing, beside whoever rolls them and away from what he aims at.
    pub(super) fn paint_rolling_dice(&self, ui: &Ui, map: &MapResponse) {
        let Some(beat) = self.playback.beat(self.game.log()).filter(|beat| !beat.line.dice.is_empty()) else { return };
        let (dice, screen) = (&beat.line.dice, map.response.rect);
        let cells = vec2(dice.len().min(IN_A_ROW) as f32, dice.len().div_ceil(IN_A_ROW) as f32);
        let size = cells * (SIZE + GAP) + Vec2::splat(GAP);
        let middle = beat.line.places.first().map_or(screen.center(), |&actor| {
            let aims_north = beat.line.places.last().is_some_and(|other| other.centre().y < actor.centre().y);
            let away = 0.55 * map.scale() + size.y / 2.0;
            map.to_screen(actor.centre()) + vec2(0.0, if aims_north { away } else { -away })
        });
        let tray = Rect::from_center_size(
            screen.shrink2(size / 2.0).intersect(screen).max.min(middle).max(screen.min + size / 2.0),
            size,
        );
        let painter = ui.painter_at(screen);
        painter.rect_filled(tray, 8, colour::PANEL.gamma_multiply(0.85));
        let left = 1.0 - beat.action.min(1.0);
        for (index, &roll) in dice.iter().enumerate() {
            let cell = vec2((index % IN_A_ROW) as f32, (index / IN_A_ROW) as f32);
            let hop = (left * 14.0 + index as f32).sin().abs() * left * 9.0;
            let corner = tray.min + cell * (SIZE + GAP) + vec2(GAP, GAP - hop);
            let (roll, needs) =
                (tumbled(roll, (left * TUMBLES).ceil() as usize), beat.line.needs.filter(|_| left <= 0.0));
            paint(&painter, Rect::from_min_size(corner, Vec2::splat(SIZE)), roll, needs);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Die;

    #[test]
    fn a_die_comes_to_rest_on_the_face_that_was_rolled() {
        for die in [Die::D6, Die::D20, Die::Ten] {
            die.faces().for_each(|face| assert_eq!(tumbled(Roll { die, face }, 0).face, face));
        }
    }
}
