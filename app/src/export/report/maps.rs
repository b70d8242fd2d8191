//! The report's maps: the part of the table that they show, and what is on it in each chapter.

use super::Report;
use super::arrows::{self, Arrow};
use crate::draw::{Overlay, Picture, Scene, pos};
use crate::export::raster::Framed;
use egui::Rect;
use std::ops::Range;

/// In pixels, the longer side at which a map is meant to be seen.
const LONGER_SIDE: f32 = 1_200.0;
const LARGEST_HEX: f32 = 140.0;
/// In hexes. Of a longer table, the maps leave out the ground that nobody came near.
const LONGEST_SHOWN_WHOLE: f32 = 30.0;
const GROUND_AROUND_TROOPS: f32 = 4.0;

pub(super) struct Maps<'a> {
    report: &'a Report<'a>,
    /// The others are made from it.
    first: Scene,
    /// The lines of the log that each map follows.
    stretches: Vec<Range<usize>>,
    pub area: Rect,
}

impl<'a> Maps<'a> {
    pub fn new(report: &'a Report<'a>) -> Self {
        let first = Scene::of_game(report.scenario, &report.seen.view_after(0), report.audience);
        let mut maps = Self { report, area: first.bounds(), first, stretches: report.stretches() };
        if maps.area.size().max_elem() > LONGEST_SHOWN_WHOLE {
            let troops = (0..maps.count()).flat_map(|map| maps.scene(map).counters).map(|counter| pos(counter.at));
            let goals = report.scenario.objectives().iter().map(|objective| pos(objective.at.centre()));
            let trodden = troops.chain(goals).fold(Rect::NOTHING, |area, place| area.union(Rect::from_pos(place)));
            if trodden.is_finite() {
                maps.area = trodden.expand(GROUND_AROUND_TROOPS).intersect(maps.area);
            }
        }
        maps
    }

    pub fn count(&self) -> usize {
        self.stretches.len()
    }

    /// Pixels to a hex.
    pub fn scale(&self) -> f32 {
        (LONGER_SIDE / self.area.size().max_elem()).min(LARGEST_HEX)
    }

    pub fn blank(&self) -> Picture {
        self.first.blank(self.scale())
    }

    pub fn scene(&self, map: usize) -> Scene {
        let view = self.report.seen.view_after(self.stretches[map].end);
        let mut scene = self.first.with_position(self.report.scenario, &view);
        // The story names hexes, and one map with their names is enough to find them by.
        scene.show.hex_names = map == 0;
        scene.counters.iter_mut().for_each(|counter| counter.acted = false);
        scene
    }

    /// The first map has none, since setting up is no part of the story.
    pub fn arrows(&self, map: usize) -> Vec<Arrow> {
        let lines = if map == 0 { 0..0 } else { self.stretches[map].clone() };
        arrows::of(self.report.seen, self.report.scenario, &self.first, lines)
    }

    /// What lies between the ground and the troops.
    pub fn draw_markings(&self, scene: &Scene, picture: &mut Picture) {
        let overlay = Overlay::new(picture.scale);
        scene.draw_table(self.area, &overlay, picture);
        scene.draw_names(self.area, &overlay, picture);
    }

    pub fn whole(&self, map: usize) -> Framed {
        let (scene, arrows, mut picture) = (self.scene(map), self.arrows(map), self.blank());
        scene.draw_ground(self.area, &mut picture);
        self.draw_markings(&scene, &mut picture);
        arrows.iter().rev().filter(|arrow| arrow.is_under_troops()).for_each(|arrow| arrow.draw(&mut picture));
        scene.draw_pieces(self.area, &Overlay::new(self.scale()), usize::MAX, &mut picture);
        arrows.iter().rev().filter(|arrow| !arrow.is_under_troops()).for_each(|arrow| arrow.draw(&mut picture));
        Framed { frame: self.area, picture }
    }
}
