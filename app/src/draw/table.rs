//! What is marked on the map: margins and owned edges, zones, place names, objectives and fights.

use super::geometry::{Axes, Block, CORNERS, centre, circle, hexagon, point, pos};
use super::palette::{BLOOD, GOLD, INK, MARGIN, PAPER, SEPIA, dark_plate, darker};
use super::scene::{Army, Goal};
use super::{Detail, Ground, Line, Overlay, Picture, Scene, Text};
use crate::draw::colour;
use crate::draw::font::Face;
use egui::{Color32, Pos2, Rect, vec2};
use hexmap::{Edge, Hex, TerrainDrawing};
use unicode_segmentation::UnicodeSegmentation;

/// With more objectives than this in sight, and too far off to read, each is a tint in place of a ring.
const MOST_RINGED: usize = 2_000;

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
        if let Some(own) = self.board_picture() {
            own.draw_changes(self.ground(), area, picture);
        }
        self.draw_margins(picture);
        self.draw_places(area, picture);
        for (side, army) in self.sides.iter().enumerate().filter(|(_, army)| self.show.zones && !army.zone.is_empty()) {
            zone(army, side, &Block::touching(area.expand(1.0), &self.board), picture);
        }
        if (self.show.spheres || overlay.spheres) && picture.detail > Detail::Speck {
            self.draw_spheres(area, overlay, picture);
        }
        for edge in Edge::ALL {
            if let Some(side) = self.owner_of(edge).filter(|_| picture.scale >= 22.0) {
                self.draw_owner(edge, side, picture);
            }
        }
        let goals = self.goals_within(area.expand(1.0));
        for goal in &goals {
            if goals.len() > MOST_RINGED && picture.scale < 22.0 {
                picture.tint(goal.at, GOLD.gamma_multiply(0.55));
                continue;
            }
            // The ring goes outside a stronghold's wall.
            let walled = self.board.cell(goal.at).terrain.drawing == TerrainDrawing::WalledFarm;
            let ring = hexagon(centre(goal.at), if walled { 1.06 } else { 1.0 });
            picture.stroke_loop(ring, 0.056_f32.max(picture.px(2.5)), GOLD.gamma_multiply(0.55));
            picture.stroke_loop(ring, 0.022_f32.max(picture.px(1.0)), darker(GOLD, 0.55));
        }
    }

    /// Of several objectives in one hex only the last shows, since it would hide the others.
    fn goals_within(&self, area: Rect) -> Vec<&Goal> {
        let last_of_each = self.objectives.chunk_by(|a, b| a.at == b.at).filter_map(<[Goal]>::last);
        last_of_each.filter(|goal| area.contains(centre(goal.at))).collect()
    }

    pub(super) fn owner_of(&self, edge: Edge) -> Option<usize> {
        self.sides.iter().position(|army| army.edges.contains(&edge))
    }

    fn draw_margins(&self, picture: &mut Picture) {
        let owner = |edge| self.owner_of(edge).map(|side| (side, &self.sides[side]));
        for edge in Edge::ALL {
            picture.tile(self.margin(edge, 0.0, Ground::MARGIN), MARGIN);
        }
        // A band turns the corner only where the next edge has an owner too.
        let owned = Edge::ALL.into_iter().filter(|&edge| owner(edge).is_some()).fold(self.table(), |owned, edge| {
            let [a, b, ..] = self.margin(edge, 0.0, Ground::MARGIN);
            owned.union(Rect::from_pos(a.lerp(b, 0.5)))
        });
        for (edge, (side, army)) in Edge::ALL.into_iter().filter_map(|edge| Some((edge, owner(edge)?))) {
            let band = 0.11_f32.max(picture.px(3.0)).min(Ground::MARGIN - 0.07);
            let (trim, trim_colour) = if side % 2 == 1 { (band, INK) } else { (band + 0.03, army.colour) };
            for (inner, outer, colour) in [(0.0, band, army.colour), (trim, band + 0.05, trim_colour)] {
                picture.fill(self.margin(edge, inner, outer).map(|corner| owned.clamp(corner)), colour);
            }
        }
        let frame = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        picture.stroke_loop(frame(self.table()), 0.018_f32.max(picture.px(1.0)), darker(SEPIA, 0.4));
        picture.stroke_loop(frame(self.bounds().shrink(0.05)), 0.01, SEPIA.gamma_multiply(0.6));
    }

    /// The name is on a plate like those of the side's counters, which also keeps spheres off it.
    fn draw_owner(&self, edge: Edge, side: usize, picture: &mut Picture) {
        let (army, is_second) = (&self.sides[side], side % 2 == 1);
        let [a, b, ..] = self.margin(edge, 0.0, Ground::MARGIN / 2.0 + 0.06);
        let degrees = [0.0, 0.0, -90.0, 90.0][edge as usize];
        let spaced = spaced_capitals(&army.name);
        let own = colour::readable_on(MARGIN, darker(army.colour, 0.2));
        let (plate, ink) = if is_second { (dark_plate(army.colour), PAPER) } else { (PAPER, own) };
        let mut name = Text { degrees, ..Text::new(spaced.trim_end(), a.lerp(b, 0.5), 0.26, Face::Serif, ink) };
        name.size *= ((a.distance(b) - 1.0) / name.width()).min(1.0);
        name.centre = self.clear_of_routers(edge, [a, b], name.width());
        let (axes, half) = (Axes::new(name.centre, degrees, 1.0), name.width() / 2.0 + 0.2);
        let outline = || axes.rounded(half, 0.19, 0.09, usize::from(is_second));
        picture.fill(outline(), plate);
        picture.stroke_loop(outline(), 0.018, own);
        picture.text(name);
    }

    /// The place nearest the middle of a margin where a name of this width lies under no counter, or else the middle.
    fn clear_of_routers(&self, edge: Edge, [a, b]: [Pos2; 2], width: f32) -> Pos2 {
        const STEP: f32 = 0.25;
        let (margin, middle, along) = (self.margin_rect(edge), a.lerp(b, 0.5), (b - a).normalized());
        let in_margin = self.counters.iter().map(|counter| pos(counter.at)).filter(|&place| margin.contains(place));
        let taken: Vec<f32> = in_margin.map(|place| (place - middle).dot(along)).collect();
        let steps = ((a.distance(b) - width - 1.0) / 2.0 / STEP) as i32;
        let mut shifts = (0..=steps).flat_map(|step| [step, -step]).map(|step| step as f32 * STEP);
        let clear = shifts.find(|shift| taken.iter().all(|place| (place - shift).abs() > width / 2.0 + 0.75));
        middle + along * clear.unwrap_or(0.0)
    }

    /// What must show above the counters: each objective's points and holder, and each fight.
    pub(super) fn draw_stakes(&self, area: Rect, picture: &mut Picture) {
        if picture.detail <= Detail::Far {
            return;
        }
        let goals = self.goals_within(area);
        if goals.len() <= MOST_RINGED || picture.scale >= 22.0 {
            goals.into_iter().for_each(|goal| self.draw_worth(goal, picture));
        }
        for [a, b] in self.fights.iter().filter(|[a, _]| area.contains(centre(*a))) {
            // Toward one end of the hexside, where it hides no plate.
            let [a, b] = [centre(*a.min(b)), centre(*a.max(b))];
            let aside = if (a.x - b.x).abs() < 0.1 { vec2(-0.27, 0.0) } else { vec2(0.0, 0.0) };
            picture.burst(point(a.lerp(b, 0.5) + aside), 0.1, BLOOD);
        }
    }

    /// It stands on a corner, which is as far as can be from the troops in all three hexes. The first side's is
    /// round, the second's a diamond, and nobody's a white square.
    fn draw_worth(&self, goal: &Goal, picture: &mut Picture) {
        let holder = goal.holder.and_then(|side| self.sides.get(side));
        let fill = holder.map_or(PAPER, |army| army.colour);
        let middle = centre(goal.at) + CORNERS[1];
        let points = format!("{}{}", if goal.each_turn { "+" } else { "" }, goal.points);
        let number = Text::new(&points, middle, 0.15_f32.max(picture.px(8.5)), Face::Bold, colour::on(fill));
        let radius = number.width().max(number.size) * 0.5 + 0.025;
        for (grow, colour) in [(0.03, darker(GOLD, 0.55)), (0.02, GOLD), (0.0, fill)] {
            let radius = radius + grow;
            match goal.holder.map(|side| side % 2) {
                Some(0) => picture.spot(middle, radius, colour),
                Some(_) => picture.fill(circle(middle, radius * 1.25, 4), colour),
                None => picture.fill(Axes::new(middle, 0.0, 0.88).rect(radius, radius), colour),
            }
        }
        if picture.scale >= 22.0 {
            picture.text(number);
        }
    }
}

impl Picture {
    /// Fills the margin beyond an edge.
    pub(crate) fn table_edge(&mut self, scene: &Scene, edge: Edge, colour: Color32) {
        self.fill(scene.margin(edge, 0.0, Ground::MARGIN), colour);
    }
}

/// Other scripts stay as they are, since spaces would part letters that join.
fn spaced_capitals(name: &str) -> String {
    if !name.chars().all(|letter| Face::Serif.has(letter)) {
        return name.to_owned();
    }
    name.to_uppercase().graphemes(true).flat_map(|letter| [letter, "\u{2009}"]).collect()
}

fn zone(army: &Army, side: usize, in_sight: &Block, picture: &mut Picture) {
    let shown: Vec<Hex> = in_sight.hexes().filter(|hex| army.zone.contains(hex)).collect();
    for &hex in &shown {
        picture.tint(hex, army.colour.gamma_multiply(0.12));
        if picture.detail >= Detail::Near {
            picture.hatch_at(hex, if side % 2 == 1 { 60.0 } else { -60.0 }, army.colour.gamma_multiply(0.25));
        }
    }
    if picture.detail > Detail::Speck {
        picture.border(shown, |hex| army.zone.contains(&hex), Line::solid(2.0, army.colour.gamma_multiply(0.8)));
    }
}
