//! What is marked on the map: margins and owned edges, zones, spheres, place names, objectives and fights.

use super::counter::{Figure, clipped};
use super::geometry::{Axes, CORNERS, Curve, centre, circle, hexagon, point, pos, toward};
use super::palette::{BLOOD, GOLD, INK, MARGIN, PAPER, SEPIA, SHADOW, darker};
use super::scene::{Army, Goal};
use super::{Counter, Detail, Ground, Line, Overlay, Picture, Scene, Text};
use crate::theme::colour;
use crate::theme::font::Face;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use hexmap::{Board, Direction, Edge, Hex, Terrain};
use rules::Draft;
use std::collections::HashSet;

const LABEL_SIZE: f32 = 0.235;

/// Each name goes in its hex or beside it, wherever it is clearest of the starting pieces. It stays there all game.
pub(super) fn place_labels(draft: &Draft, board: &Board) -> Vec<(Pos2, String)> {
    if draft.board.labels.is_empty() {
        return Vec::new();
    }
    let pieces = draft.sides.iter().flat_map(|side| {
        side.units.iter().map(|unit| unit.at).chain(side.commanders.iter().map(|commander| commander.at))
    });
    let taken: HashSet<Hex> = pieces.chain(draft.objectives.iter().map(|goal| goal.at)).collect();
    let table = Ground { board, hex_names: false }.table();
    let clutter = |place: Pos2| {
        let hex = Hex::containing(point(place));
        let cell = board.cell(hex);
        let built = matches!(cell.terrain, Terrain::Village | Terrain::Stronghold | Terrain::Works);
        6 * u32::from(taken.contains(&hex))
            + 3 * u32::from(built)
            + u32::from(cell.is_crossing() || cell.terrain == Terrain::Orchard)
    };
    let place = |(&hex, name): (&Hex, &String)| {
        let name = clipped(name, 48);
        let half = (Face::Italic.width(&name) * LABEL_SIZE / 2.0).min(table.width() / 2.0 - 0.1);
        let cell = board.cell(hex);
        let within = if cell.road || cell.river { 0.26 } else { 0.0 };
        let offsets = [
            (0.0, within),
            (0.0, 0.66),
            (-0.6 - half, 0.08),
            (0.6 + half, 0.08),
            (0.0, -0.66),
            (0.45 + half, -0.32),
            (-0.45 - half, -0.32),
        ];
        let room = table.shrink2(vec2(half + 0.08, 0.16));
        let places = offsets.map(|(x, y)| room.clamp(centre(hex) + vec2(x, y)));
        let cost =
            |middle: &Pos2| (-2..=2).map(|step| clutter(*middle + vec2(half * step as f32 / 2.0, 0.0))).sum::<u32>();
        (places.into_iter().min_by_key(cost).unwrap_or(centre(hex)), name)
    };
    draft.board.labels.iter().filter(|(hex, _)| board.contains(**hex)).map(place).collect()
}

impl Scene {
    /// The margin beyond an edge, mitred at the corners, between two distances from the table.
    pub(super) fn margin(&self, edge: Edge, inner: f32, outer: f32) -> [Pos2; 4] {
        let ends = |rect: Rect| match edge {
            Edge::North => [rect.left_top(), rect.right_top()],
            Edge::East => [rect.right_top(), rect.right_bottom()],
            Edge::South => [rect.right_bottom(), rect.left_bottom()],
            Edge::West => [rect.left_bottom(), rect.left_top()],
        };
        let ([a, b], [d, c]) = (ends(self.table().expand(outer)), ends(self.table().expand(inner)));
        [a, b, c, d]
    }

    /// The whole margin beyond an edge.
    pub(crate) fn margin_rect(&self, edge: Edge) -> Rect {
        Rect::from_points(&self.margin(edge, 0.0, Ground::MARGIN))
    }

    /// Everything between the ground and the counters.
    pub(crate) fn draw_table(&self, area: Rect, overlay: &Overlay, picture: &mut Picture) {
        self.draw_margins(picture);
        for (side, army) in self.sides.iter().enumerate().filter(|_| self.show.zones) {
            zone(army, side, area, picture);
        }
        if self.show.spheres && picture.detail > Detail::Speck {
            self.posed(overlay).for_each(|counter| self.draw_sphere(&counter, area, picture));
        }
        for goal in self.objectives.iter().filter(|goal| area.expand(1.0).contains(centre(goal.at))) {
            // The ring goes outside a stronghold's wall.
            let walled = self.board.cell(goal.at).terrain == Terrain::Stronghold;
            let ring = hexagon(centre(goal.at), if walled { 1.06 } else { 1.0 });
            picture.stroke_loop(ring, 0.048_f32.max(picture.px(2.5)), darker(GOLD, 0.35));
            picture.stroke_loop(ring, 0.03_f32.max(picture.px(1.3)), GOLD);
        }
        let size = LABEL_SIZE.max(picture.px(9.5));
        let in_sight = |(middle, _): &&(Pos2, String)| area.expand2(vec2(24.0, 1.0) * size).contains(*middle);
        if picture.scale >= 22.0 {
            for (middle, name) in self.labels.iter().filter(in_sight) {
                picture.text(Text::new(name, *middle, size, Face::Italic, INK).haloed(PAPER.gamma_multiply(0.8)));
            }
        }
    }

    fn draw_margins(&self, picture: &mut Picture) {
        let owner = |edge| self.sides.iter().find(|army| army.edges.contains(&edge));
        for edge in Edge::ALL {
            picture.tile(self.margin(edge, 0.0, Ground::MARGIN), MARGIN);
        }
        // A band turns the corner only where the next edge has an owner too.
        let owned = Edge::ALL.into_iter().filter(|&edge| owner(edge).is_some()).fold(self.table(), |owned, edge| {
            let [a, b, ..] = self.margin(edge, 0.0, Ground::MARGIN);
            owned.union(Rect::from_pos(a.lerp(b, 0.5)))
        });
        for (edge, army) in Edge::ALL.into_iter().filter_map(|edge| Some((edge, owner(edge)?))) {
            let band = 0.11_f32.max(picture.px(3.0)).min(Ground::MARGIN - 0.07);
            for (inner, outer) in [(0.0, band), (band + 0.03, band + 0.05)] {
                picture.fill(self.margin(edge, inner, outer).map(|corner| owned.clamp(corner)), army.colour);
            }
            if picture.scale >= 22.0 {
                self.draw_owner(edge, army, picture);
            }
        }
        let frame = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        picture.stroke_loop(frame(self.table()), 0.018_f32.max(picture.px(1.0)), darker(SEPIA, 0.4));
        picture.stroke_loop(frame(self.bounds().shrink(0.05)), 0.01, SEPIA.gamma_multiply(0.6));
    }

    fn draw_owner(&self, edge: Edge, army: &Army, picture: &mut Picture) {
        let [a, b, ..] = self.margin(edge, 0.0, Ground::MARGIN / 2.0 + 0.06);
        let degrees = [0.0, 0.0, -90.0, 90.0][edge as usize];
        let spaced: String = army.name.to_uppercase().chars().flat_map(|letter| [letter, '\u{2009}']).collect();
        let ink = darker(army.colour, if colour::on(army.colour) == INK { 0.6 } else { 0.2 });
        let mut name = Text { degrees, ..Text::new(spaced.trim_end(), a.lerp(b, 0.5), 0.29, Face::Serif, ink) };
        name.size *= ((a.distance(b) - 1.0) / name.width()).min(1.0);
        let (axes, start) = (Axes::new(name.centre, degrees, 1.0), name.width() / 2.0 + 0.25);
        for side in [-1.0, 1.0].into_iter().filter(|_| start + 2.0 < a.distance(b) / 2.0) {
            picture.fill(axes.all([(start * side, -0.014), ((start + 1.5) * side, 0.0), (start * side, 0.014)]), ink);
            picture.fill(circle(axes.at(start * side, 0.0), 0.05, 4), ink);
        }
        picture.text(name);
    }

    /// Where a sphere passes the table's edge it takes in the whole depth of the margin, as it does for a router.
    fn draw_sphere(&self, counter: &Counter, area: Rect, picture: &mut Picture) {
        let Figure::Commander(leader) = counter.figure else { return };
        let (middle, reach) = (pos(counter.at), leader.sphere.clamp(0, 400));
        if counter.arrives.is_some() && !counter.selected || !area.expand(reach as f32 + 1.5).contains(middle) {
            return;
        }
        let (table, limit) = (self.table().expand(0.2), self.bounds().shrink(0.09));
        let push = |value: f32, inner: egui::Rangef, outer: egui::Rangef| match value {
            _ if value < inner.min => outer.min,
            _ if value > inner.max => outer.max,
            _ => value,
        };
        let inset = if counter.is_second() { 0.075 } else { 0.04 };
        let corners: Vec<Pos2> = sphere_corners(reach)
            .map(|out| middle + out - out.normalized() * inset)
            .map(|at| pos2(push(at.x, table.x_range(), limit.x_range()), push(at.y, table.y_range(), limit.y_range())))
            .collect();
        let steps = if picture.detail == Detail::Near { 3 } else { 1 };
        let mut line: Vec<Pos2> = (0..corners.len())
            .flat_map(|index| {
                let [before, here, after] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
                Curve(here.lerp(before, 0.25), here, here.lerp(after, 0.25)).points(steps)
            })
            .collect();
        line.dedup_by(|a, b| a.distance(*b) < 0.004);
        line.push(line[0]);
        picture.opacity = counter.opacity;
        let width = (if counter.selected { 0.05 } else { 0.03_f32 }).max(picture.px(1.2));
        if picture.detail == Detail::Near {
            picture.stroke(line.iter().copied(), width + 0.04, PAPER.gamma_multiply(0.55));
            let pattern: &[f32] = if counter.is_second() { &[0.2, 0.055, 0.04, 0.055] } else { &[0.15, 0.075] };
            picture.dashes(&line, pattern, width, darker(counter.colour, 0.1));
        } else {
            picture.stroke(line, width, counter.colour.gamma_multiply(0.7));
        }
        picture.opacity = 1.0;
    }

    /// What must show above the counters: each objective's points and holder, and each fight.
    pub(super) fn draw_stakes(&self, area: Rect, picture: &mut Picture) {
        if picture.detail <= Detail::Far {
            return;
        }
        for goal in self.objectives.iter().filter(|goal| area.contains(centre(goal.at))) {
            self.draw_flag(goal, picture);
        }
        for [a, b] in self.fights.iter().filter(|[a, _]| area.contains(centre(*a))) {
            picture.burst(point(centre(*a).lerp(centre(*b), 0.5)), 0.15, BLOOD);
        }
    }

    /// The first side's flag is square, the second's has a swallow tail, and nobody's is a white pennant.
    fn draw_flag(&self, goal: &Goal, picture: &mut Picture) {
        let holder = goal.holder.and_then(|side| self.sides.get(side));
        let fill = holder.map_or(PAPER, |army| army.colour);
        // A corner is as far as can be from the counters in all three hexes.
        let axes = Axes::new(centre(goal.at) + CORNERS[1] + vec2(-0.02, 0.01), 0.0, 1.0);
        let points = goal.points.to_string();
        let mut number = Text::new(&points, axes.origin, 0.175_f32.max(picture.px(8.0)), Face::Bold, colour::on(fill));
        let (hoist, fly) = (0.105, number.width() + 0.11);
        let tail: f32 = goal.holder.map_or(0.08, |side| if side % 2 == 1 { -0.06 } else { 0.0 });
        let end = fly - tail.min(0.0);
        let cloth = axes.all([(0.0, -hoist), (end, -hoist), (end + tail, 0.0), (end, hoist), (0.0, hoist)]);
        number.centre = axes.at(fly / 2.0, 0.0);
        picture.fill_about(number.centre, cloth.map(|corner| corner + vec2(0.02, 0.03)), SHADOW);
        picture.fill_about(number.centre, cloth, fill);
        picture.stroke_loop(cloth, 0.022, if holder.is_some() { GOLD } else { INK });
        picture.stroke(axes.all([(0.0, -hoist - 0.03), (0.0, 0.25)]), 0.026, INK);
        picture.spot(axes.at(0.0, -hoist - 0.04), 0.032, darker(GOLD, 0.15));
        if picture.scale >= 22.0 {
            picture.text(number);
        }
    }
}

/// From the centre of a hex to each corner on the border of the hexes within `reach` of it, clockwise.
fn sphere_corners(reach: i32) -> impl Iterator<Item = Vec2> {
    Direction::ALL.into_iter().flat_map(move |side| {
        let (out, along) = (toward(side), toward(side.turned(2)));
        (0..=2 * reach as usize).map(move |step| {
            out * reach as f32 + along * step.div_ceil(2) as f32 + CORNERS[(side as usize + 1 - step % 2) % 6]
        })
    })
}

fn zone(army: &Army, side: usize, area: Rect, picture: &mut Picture) {
    let area = area.expand(1.0);
    let shown: Vec<Hex> = army.zone.iter().copied().filter(|&hex| area.contains(centre(hex))).collect();
    for &hex in &shown {
        picture.tint(hex, army.colour.gamma_multiply(0.12));
        if picture.detail == Detail::Near {
            picture.hatch_at(hex, if side % 2 == 1 { 60.0 } else { -60.0 }, army.colour.gamma_multiply(0.25));
        }
    }
    if picture.detail > Detail::Speck {
        picture.border(shown, |hex| army.zone.contains(&hex), Line::solid(2.0, army.colour.gamma_multiply(0.8)));
    }
}
