//! Every map of a report as SVG inside its page, in no more than so many bytes.
//!
//! The ground is one picture that all the maps share, and each look that a piece has is written once. If that is still
//! too much, the troops are drawn more plainly in every map.

use super::maps::Maps;
use crate::draw::{Counter, Image, Overlay, Picture, Scene, Style, pos};
use crate::export::raster::Framed;
use crate::export::{Progress, svg};
use hexmap::{Board, Point};
use rules::{MAX_PICTURE_SIDE, Side};
use scenarios::PictureRoom;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::io;
use std::sync::Arc;

/// The ground is drawn this much finer than the rest is meant to be seen, since it cannot be drawn anew at a zoom.
const GROUND_SHARPNESS: f32 = 1.4;
/// The ground has one part in so many of the room, and so have the arrows.
const PARTS_OF_ROOM: usize = 5;

#[derive(Default)]
pub(super) struct InlineMaps {
    /// What the maps refer to.
    pub shared: String,
    /// The elements of each.
    pub maps: Vec<String>,
    /// The number of each piece of SVG that is in `shared`.
    numbers: HashMap<String, usize>,
    embedded: svg::Embedded,
    pub has_dots: bool,
}

impl InlineMaps {
    pub fn new(maps: &Maps<'_>, room: usize, progress: &Progress) -> io::Result<Self> {
        let side_room = room / PARTS_OF_ROOM;
        let troops_room = room - 2 * side_room;
        let styles = [Style::Figures, Style::Symbols].into_iter().filter(|style| style.suits(maps.scale()));
        let mut fitting = styles.map(|style| Self::with_counters(maps, style, troops_room, progress));
        let mut inline = match fitting.find_map(Result::transpose) {
            Some(inline) => inline?,
            None => Self::with_dots(maps, troops_room),
        };
        let grounds = inline.add_grounds(maps, side_room, progress)?;
        for (map, ground) in grounds.into_iter().enumerate() {
            let [under, over] = arrows(maps, map, side_room / maps.count())?;
            let (markings, troops) = inline.maps[map].split_once('\n').unwrap_or_default();
            inline.maps[map] = format!(r##"<use href="#ground-{ground}"/>{markings}{under}{troops}{over}"##);
        }
        Ok(inline)
    }

    pub fn bytes(&self) -> usize {
        self.shared.len() + self.maps.iter().map(String::len).sum::<usize>()
    }

    /// None if they need more room. Each map so far has its markings on one line, and its troops on the next.
    fn with_counters(maps: &Maps<'_>, style: Style, room: usize, progress: &Progress) -> io::Result<Option<Self>> {
        let mut inline = Self::default();
        for map in 0..maps.count() {
            progress.advance(map, maps.count())?;
            let mut scene = maps.scene(map);
            let mut elements = inline.shown(maps, Point::default(), |picture| maps.draw_markings(&scene, picture))?;
            elements.push('\n');
            let mut counters = scene.take_counters();
            counters.sort_by_key(Counter::is_commander);
            for counter in counters {
                let (place, counter) = (counter.at, Counter { at: Point::default(), ..counter });
                elements += &inline.shown(maps, place, |picture| counter.draw_on_footing(style, picture))?;
                elements += &inline.shown(maps, place, |picture| counter.draw_badges(picture))?;
            }
            let overlay = Overlay::new(maps.scale());
            let stakes = |picture: &mut Picture| scene.draw_pieces(maps.area, &overlay, usize::MAX, picture);
            elements += &inline.shown(maps, Point::default(), stakes)?;
            inline.maps.push(elements);
            if inline.bytes() > room {
                return Ok(None);
            }
        }
        Ok(Some(inline))
    }

    /// The element that shows a drawing at a place. The drawing itself is kept only if it is new.
    fn shown(&mut self, maps: &Maps<'_>, place: Point, draw: impl FnOnce(&mut Picture)) -> io::Result<String> {
        let mut picture = maps.blank();
        draw(&mut picture);
        let elements = svg::elements(&picture, &mut self.embedded)?;
        if elements.is_empty() {
            return Ok(elements);
        }
        let next = self.numbers.len();
        let number = *self.numbers.entry(elements).or_insert_with_key(|elements| {
            self.shared += &format!(r#"<g id="p{next}">{elements}</g>"#);
            next
        });
        Ok(format!(r##"<use href="#p{number}" x="{}" y="{}"/>"##, svg::units(pos(place).x), svg::units(pos(place).y)))
    }

    fn with_dots(maps: &Maps<'_>, room: usize) -> Self {
        let fitting = |map: usize| {
            let scene = maps.scene(map);
            let mut coarser = (0..10).map(|doublings| dots(&scene, 0.5 * (1 << doublings) as f32));
            format!("\n{}", coarser.find(|dots| dots.len() < room / maps.count()).unwrap_or_default())
        };
        Self { maps: (0..maps.count()).map(fitting).collect(), has_dots: true, ..Self::default() }
    }

    /// Returns the number of each map's ground, which changes only when an event has changed the board.
    fn add_grounds(&mut self, maps: &Maps<'_>, room: usize, progress: &Progress) -> io::Result<Vec<usize>> {
        let (mut firsts, mut numbers) = (Vec::new(), Vec::new());
        let mut last: Option<Arc<Board>> = None;
        for map in 0..maps.count() {
            let board = maps.scene(map).shared_board().clone();
            if last.replace(board.clone()) != Some(board) {
                firsts.push(map);
            }
            numbers.push(firsts.len());
        }
        // Base64 makes four bytes of three, and the elements around it need a little.
        let room = PictureRoom::new(MAX_PICTURE_SIDE, room / firsts.len() * 7 / 10);
        for (index, &map) in firsts.iter().enumerate() {
            let scene = maps.scene(map);
            let mut picture = scene.blank(maps.scale() * GROUND_SHARPNESS);
            scene.draw_ground(maps.area, &mut picture);
            if self.has_dots {
                maps.draw_markings(&scene, &mut picture);
            }
            let png = Framed { frame: maps.area, picture }.png(progress)?;
            let (file, area) = (room.fit(png).map_err(io::Error::other)?.file, maps.area);
            let mut ground = maps.blank();
            ground
                .image(Image::new(&file, [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()]));
            let elements = svg::elements(&ground, &mut self.embedded)?;
            self.shared += &format!(r#"<g id="ground-{}">{elements}</g>"#, index + 1);
        }
        Ok(numbers)
    }
}

/// Those under the troops and those over them. If there is no room for all, it has those that matter most.
fn arrows(maps: &Maps<'_>, map: usize, mut room: usize) -> io::Result<[String; 2]> {
    let mut layers = [Vec::new(), Vec::new()];
    for arrow in maps.arrows(map) {
        let mut picture = maps.blank();
        arrow.draw(&mut picture);
        let elements = svg::elements(&picture, &mut svg::Embedded::default())?;
        let Some(left) = room.checked_sub(elements.len()) else { break };
        room = left;
        layers[usize::from(!arrow.is_under_troops())].push(elements);
    }
    Ok(layers.map(|layer| layer.into_iter().rev().collect()))
}

/// A dot for each square of a grid, `step` hexes wide, in which a side has a unit. The second side's are square.
fn dots(scene: &Scene, step: f32) -> String {
    let mut elements = String::new();
    for (side, cap) in Side::BOTH.into_iter().zip(["round", "square"]) {
        let units = scene.counters.iter().filter(|counter| counter.side == side.index() && !counter.is_commander());
        let square = |unit: &Counter| [pos(unit.at).x, pos(unit.at).y].map(|length| (length / step).round() as i32);
        let (mut steps, mut last) = (String::new(), [0, 0]);
        for next in units.map(square).collect::<BTreeSet<_>>() {
            _ = write!(steps, "m{} {}h0", next[0] - last[0], next[1] - last[1]);
            last = next;
        }
        let (index, scale, width) = (side.index(), svg::units(step), (0.75 / step).max(0.4));
        elements += &format!(
            r#"<path class="dots side{index}" stroke-linecap="{cap}" stroke-width="{width}" transform="scale({scale})" d="M0 0{steps}"/>"#
        );
    }
    elements
}
