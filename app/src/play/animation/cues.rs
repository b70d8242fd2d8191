//! What each cue of the log looks like.

use super::{Beat, flights};
use crate::picture::{Line, Overlay, PieceKey, Scene};
use crate::play::Play;
use crate::play::facts::Shown;
use crate::theme::colour::{self, INK, PAPER};
use egui::Color32;
use hexmap::{Hex, Point};
use rules::{Cue, LineKind, Piece};
use std::f32::consts::PI;

pub(super) const FLAME: Color32 = colour::rgb(0xf0701c);

pub(super) fn between(from: Point, to: Point, part: f32) -> Point {
    from + (to - from) * f64::from(part)
}

impl Play {
    pub(in crate::play) fn animate(&self, shown: &Shown, overlay: &mut Overlay) {
        let (log, beat) = (self.game.log(), self.playback.beat(self.game.log()));
        flights::traces(overlay, &log[..self.playback.shown_lines().min(log.len())]);
        let Some(beat) = beat else { return };
        for line in beat.together.iter().filter(|_| beat.aftermath.is_none()) {
            if let Some(Cue::Slide { piece, path, running }) = &line.cue {
                slide(overlay, &shown.scene, *piece, path, (*running, beat.action));
            }
        }
        match (&beat.line.cue, beat.aftermath) {
            (&Some(Cue::Volley { from, to, guns, hit }), _) => volley(overlay, [from, to], (guns, hit), beat),
            (&Some(Cue::Clash(a, b)), _) => clash(overlay, &shown.scene, [a, b], beat),
            (&Some(Cue::Flight { from, to, rocket, end }), _) => flights::fly(overlay, [from, to], (rocket, end), beat),
            (&Some(Cue::Flash(hex)), Some(part)) => {
                let line = Line::solid(4.0, colour::SELECTION.gamma_multiply(1.0 - part)).cased();
                overlay.over.circle(shown.scene.standing_place(hex), 0.35 + 0.4 * part, line);
            }
            (None, Some(part)) if beat.line.kind == LineKind::Turn => {
                let (middle, opacity) = (crate::picture::point(shown.scene.table().center()), (PI * part).sin().sqrt());
                let opacity = if opacity.is_nan() { 0.0 } else { opacity };
                overlay.over.label(middle, format!("Turn {}", beat.line.turn), 44.0, INK.gamma_multiply(opacity));
            }
            _ => {}
        }
        for (change, part) in shown.changes.iter().filter_map(|change| Some((change, beat.aftermath?))) {
            overlay.over.tag(floating(change.at, part), &change.words, change.fill);
        }
    }
}

fn floating(hex: Hex, part: f32) -> Point {
    hex.centre() + Point::new(0.0, -0.2 - 0.25 * f64::from(part.sqrt()))
}

fn slide(overlay: &mut Overlay, scene: &Scene, piece: Piece, path: &[Hex], (running, part): (bool, f32)) {
    let Some(steps) = path.len().checked_sub(1).filter(|&steps| steps > 0) else { return };
    let step = ((part * steps as f32) as usize).min(steps - 1);
    let [from, to] = [path[step], path[step + 1]].map(|hex| scene.standing_place(hex));
    let at = between(from, to, part * steps as f32 - step as f32);
    let pose = overlay.poses.entry(piece.into()).or_default();
    pose.at = Some(at);
    if running {
        pose.angle = Some(path[step].direction_toward(path[step + 1]).degrees() as f32 + 7.0 * (part * 25.0).sin());
        for (behind, opacity) in [(0.35, 0.6), (0.6, 0.35)] {
            overlay.under.smoke(at - from.toward(to) * behind, 0.16, opacity);
        }
    }
}

fn volley(overlay: &mut Overlay, [firer, target]: [Hex; 2], (guns, hit): (bool, bool), beat: Beat<'_>) {
    let (from, to) = (firer.centre(), target.centre());
    let (ahead, age) = (from.toward(to), (beat.action + 2.0 * beat.aftermath.unwrap_or(0.0)) / 3.0);
    let muzzles: &[f64] = if guns { &[0.0] } else { &[-0.22, 0.0, 0.22] };
    let size = if guns { 0.3 } else { 0.15 };
    for &offset in muzzles {
        let aside = ahead.turned(90.0) * offset;
        let muzzle = from + ahead * 0.36 + aside;
        overlay.over.smoke(muzzle + ahead * f64::from(0.2 * age), size * (0.7 + age), 1.0 - age * age);
        if beat.aftermath.is_none() {
            overlay.over.burst(muzzle, size * (1.0 - beat.action), FLAME);
            let [tail, head] =
                [(beat.action - 0.25).max(0.0), beat.action].map(|part| between(muzzle, to + aside, part));
            overlay.over.path(&[tail, head], Line::solid(if guns { 3.0 } else { 1.5 }, INK).cased());
        }
    }
    match beat.aftermath {
        Some(part) if hit => {
            overlay.over.burst(to, 0.25 + 0.2 * part, FLAME.gamma_multiply((1.0 - 1.6 * part).max(0.0)))
        }
        Some(part) => {
            overlay.over.smoke(to + ahead * 0.4 + ahead.turned(90.0) * 0.25, 0.15, 1.0 - part);
            overlay.over.tag(floating(target, part), "Miss", PAPER);
        }
        None => {}
    }
}

fn clash(overlay: &mut Overlay, scene: &Scene, hexes: [Hex; 2], beat: Beat<'_>) {
    let (middle, lunge) = (between(hexes[0].centre(), hexes[1].centre(), 0.5), (2.0 * PI * beat.action).sin().abs());
    for hex in hexes {
        for key in scene.pieces_at(hex).filter(|key| matches!(key, PieceKey::Game(Piece::Unit(_)))) {
            overlay.poses.entry(key).or_default().at = Some(between(hex.centre(), middle, 0.45 * lunge));
        }
    }
    overlay.over.burst(middle, 0.32 * lunge * lunge, FLAME);
    if let Some(part) = beat.aftermath {
        overlay.over.smoke(middle, 0.25 + 0.15 * part, 0.8 * (1.0 - part));
    }
}
