//! Reads Tiled's objects: lines become roads, rivers and hexsides, and texts and named points become labels.

use super::document::{Layer, Object, Pixel};
use super::grid::Grid;
use super::{Way, guess};
use crate::FileError;
use hexmap::{BoardDraft, Hex, Hexside, Obstacle};
use rules::Draft;
use std::collections::HashMap;

/// Two points can make a line of 200 hexes, so the size of the file does not bound the work.
const MAX_LINE_HEXES: usize = 500_000;

/// Adds a map's objects to a draft that has its board's size. Returns how many meant nothing.
pub(super) fn add(layers: &[Layer], grid: Grid, draft: &mut Draft) -> Result<usize, FileError> {
    let mut places = Vec::new();
    for_each_place(draft, |_, at| places.push(*at));
    let mut reader = Reader { lines: HashMap::new(), grid, board: &mut draft.board, places, spent: 0 };
    let mut unused = 0;
    for layer in layers {
        for object in &layer.objects {
            unused += usize::from(reader.add(layer, object).is_none());
            if reader.spent > MAX_LINE_HEXES {
                return Err(FileError::new(format!(
                    "The map's lines are too long: the limit is {MAX_LINE_HEXES} hexes."
                )));
            }
        }
    }
    let mut places = reader.places.into_iter();
    for_each_place(draft, |_, at| *at = places.next().unwrap_or(*at));
    Ok(unused)
}

/// What stands in a hex, and is shown in Tiled by an object that can be moved.
pub(super) enum Marker<'a> {
    Objective,
    Piece { side: usize, name: &'a str, is_unit: bool },
}

/// In the order of the markers' `index` property.
pub(super) fn for_each_place(draft: &mut Draft, mut visit: impl FnMut(Marker<'_>, &mut Hex)) {
    draft.objectives.iter_mut().for_each(|objective| visit(Marker::Objective, &mut objective.at));
    for (side, force) in draft.sides.iter_mut().enumerate() {
        for unit in &mut force.units {
            let name = unit.name().to_owned();
            visit(Marker::Piece { side, name: &name, is_unit: true }, &mut unit.at);
        }
        for commander in &mut force.commanders {
            let name = commander.name().to_owned();
            visit(Marker::Piece { side, name: &name, is_unit: false }, &mut commander.at);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Road,
    River,
    Along(Obstacle),
}

impl Line {
    fn named(name: &str) -> Option<Self> {
        let words = guess::words(name);
        let is_named =
            |obstacle: &Obstacle| words.iter().any(|word| word.starts_with(&obstacle.to_string().to_lowercase()));
        let way = || Some(if guess::from_name(name)?.way? == Way::River { Self::River } else { Self::Road });
        Obstacle::ALL.iter().copied().find(is_named).map(Self::Along).or_else(way)
    }
}

struct Reader<'a> {
    /// What each name has been found to mean.
    lines: HashMap<&'a str, Option<Line>>,
    grid: Grid,
    board: &'a mut BoardDraft,
    places: Vec<Hex>,
    spent: usize,
}

impl<'a> Reader<'a> {
    fn add(&mut self, layer: &'a Layer, object: &'a Object) -> Option<()> {
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let on_map = |Pixel { x, y }| Pixel {
            x: layer.offsetx + object.x + x * cosine - y * sine,
            y: layer.offsety + object.y + x * sine + y * cosine,
        };
        if !object.polyline.is_empty() {
            self.spent += object.polyline.len();
            let points: Vec<Pixel> = object.polyline.iter().copied().map(on_map).collect();
            return [&object.class, &object.name, &layer.name]
                .into_iter()
                .find_map(|name| self.add_line(name, object, &points));
        }
        let [hex, _] = self.grid.nearest(on_map(Pixel { x: object.width / 2.0, y: object.height / 2.0 }))?;
        let hex = Some(hex).filter(|hex| self.board.contains(*hex))?;
        if let Some(index) = object.properties.get("index").filter(|_| object.class == "Marker") {
            *self.places.get_mut(index.parse::<usize>().ok()?)? = hex;
        } else {
            let name = (object.point && !object.name.is_empty()).then_some(&object.name);
            self.board.labels.insert(hex, object.text.as_ref().map(|text| &text.text).or(name)?.clone());
        }
        Some(())
    }

    /// None if `name` is no kind of line.
    fn add_line(&mut self, name: &'a str, object: &Object, points: &[Pixel]) -> Option<()> {
        // A layer's name is looked up for each of its objects, however long it is.
        let name = &name[..name.floor_char_boundary(200)];
        let line = (*self.lines.entry(name).or_insert_with(|| Line::named(name)))?;
        if let Line::Along(obstacle) = line {
            points.windows(2).for_each(|ends| self.add_hexsides(ends[0], ends[1], obstacle));
            return Some(());
        }
        let chains = match object.properties.get("hexes") {
            Some(names) => {
                self.spent += names.split(' ').count();
                vec![names.split(' ').take(MAX_LINE_HEXES).filter_map(|name| name.parse().ok()).collect()]
            }
            None => self.chains(points),
        };
        if line == Line::River { &mut self.board.rivers } else { &mut self.board.roads }.extend(chains);
        Some(())
    }

    /// The stretches of a line that lie on the board.
    fn chains(&mut self, points: &[Pixel]) -> Vec<Vec<Hex>> {
        let mut chain: Vec<Hex> = Vec::new();
        for point in points {
            if self.spent + chain.len() > MAX_LINE_HEXES {
                break;
            }
            let Some([hex, _]) = self.grid.nearest(*point) else { continue };
            match chain.last() {
                Some(&last) => chain.extend(last.line_to(hex).skip(1)),
                None => chain.push(hex),
            }
        }
        self.spent += chain.len();
        chain.split(|hex| !self.board.contains(*hex)).filter(|part| !part.is_empty()).map(<[Hex]>::to_vec).collect()
    }

    fn add_hexsides(&mut self, from: Pixel, to: Pixel, obstacle: Obstacle) {
        let side = self.grid.lattice.tile[1] / 3_f64.sqrt();
        let steps = ((to.x - from.x).hypot(to.y - from.y) / side).round().clamp(1.0, 1000.0) as usize;
        self.spent += steps.max(1);
        for step in (0..steps).take_while(|_| self.spent <= MAX_LINE_HEXES) {
            let along = (step as f64 + 0.5) / steps as f64;
            let middle = Pixel { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
            let fits = |[a, b]: &[Hex; 2]| a.distance(*b) == 1 && self.board.contains(*a) && self.board.contains(*b);
            if let Some([a, b]) = self.grid.nearest(middle).filter(fits) {
                self.board.hexsides.insert(Hexside::between(a, b), obstacle);
            }
        }
    }
}
