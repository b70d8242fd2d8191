//! Writes a scenario as a Tiled map. What Tiled can show becomes layers, and the rest rides in a property.

mod element;
mod object;
pub(super) mod sheet;
mod text;
mod tilesets;

pub(super) use object::LATTICE;
pub(super) use text::as_shown;

use super::own_kinds::{OwnKinds, class_of};
use super::{EXPORTED_PROPERTY, SCENARIO_PROPERTY, packing};
use crate::maps::meaning::{Meaning, Way};
use crate::{FileError, scenario_to_string, write_file, write_file_with};
use element::Element;
use hexmap::{BoardDraft, Hex, MAX_HEIGHT, MAX_SIZE, Obstacle, Terrain};
use object::{Object, boxed, centre, ends, polyline, property};
use rules::{Colour, Draft};
use sheet::{HEIGHT, SHEET_FILE, SIDE, WIDTH};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use text::can_hold;
use tilesets::{extra_tiles, extra_tileset, sheet_tileset};

pub(super) const OBJECTIVES_LAYER: &str = "Objectives";

/// Writes a `.tmx` map with its tileset, and beside it the tileset's image, `linstock-tiles.png`.
pub fn export_tiled(path: &Path, draft: &Draft) -> Result<(), FileError> {
    let map = Writer::new(draft).finish(draft).map_err(|error| error.in_file(path))?;
    let sheet = sheet::png()?;
    // The image is written before the map is swapped in, so that if either fails the old map stays.
    let both = |out: &mut dyn io::Write| {
        map.write_document(out)?;
        write_file(&path.with_file_name(SHEET_FILE), &sheet).map(drop).map_err(io::Error::other)
    };
    write_file_with(path, both).map(drop)
}

/// All of a scenario that its map's layers do not hold. Pieces and objectives are in both.
pub(super) fn unshown(draft: &Draft) -> Draft {
    Writer::new(draft).rest
}

/// What stands in a hex, and is shown in Tiled by an object that can be moved.
pub(super) enum Marked<'a> {
    Objective,
    Piece { side: usize, name: &'a str, is_unit: bool },
}

/// In the order of the markers' `index` property.
pub(super) fn for_each_place(draft: &Draft, mut visit: impl FnMut(Marked<'_>, Hex)) {
    for objective in &draft.objectives {
        visit(Marked::Objective, objective.at);
    }
    for (side, force) in draft.sides.iter().enumerate() {
        for unit in &force.units {
            visit(Marked::Piece { side, name: unit.name(), is_unit: true }, unit.at);
        }
        for commander in &force.commanders {
            visit(Marked::Piece { side, name: commander.name(), is_unit: false }, commander.at);
        }
    }
}

struct Writer {
    /// Whatever is written as a layer is taken out of this.
    rest: Draft,
    /// An empty board of the map's size.
    frame: BoardDraft,
    /// Those of the sheet, and then any that bring their own pictures.
    tiles: Vec<Meaning>,
    layers: Vec<Element>,
    next_id: usize,
}

impl Writer {
    fn new(draft: &Draft) -> Self {
        let mut frame = BoardDraft::default();
        (frame.columns, frame.rows) = (draft.board.columns.min(MAX_SIZE), draft.board.rows.min(MAX_SIZE));
        let mut writer = Self {
            rest: draft.clone(),
            frame,
            tiles: [sheet::tiles(), extra_tiles(&draft.board)].concat(),
            layers: Vec::new(),
            next_id: 1,
        };
        writer.write_tiles();
        writer.write_lines();
        writer.write_markers();
        writer
    }

    fn id(&mut self) -> usize {
        self.next_id += 1;
        self.next_id - 1
    }

    fn sized(&self, element: Element) -> Element {
        element.with("width", self.frame.columns.max(1)).with("height", self.frame.rows.max(1))
    }

    fn write_tiles(&mut self) {
        let (board, on_board) = (&mut self.rest.board, |hex: &Hex| self.frame.contains(*hex));
        let has_tile =
            |terrain: Terrain| terrain != Terrain::Open && self.tiles.contains(&Meaning::of_terrain(terrain));
        let terrain = board.terrain.extract_if(.., |hex, terrain| on_board(hex) && has_tile(*terrain));
        let terrain = terrain.map(|(hex, terrain)| (hex, Meaning::of_terrain(terrain))).collect();
        let heights = board.heights.extract_if(.., |hex, height| on_board(hex) && (1..=MAX_HEIGHT).contains(height));
        let heights = heights.map(|(hex, height)| (hex, Meaning::of_height(height))).collect();
        let fords = board.fords.extract_if(.., on_board).map(|hex| (hex, Meaning::of_way(Way::Ford))).collect();
        self.tile_layer("Terrain", &terrain, Meaning::of_terrain(Terrain::Open));
        self.tile_layer("Heights", &heights, Meaning::NOTHING);
        self.tile_layer("Fords", &fords, Meaning::NOTHING);
    }

    fn tile_layer(&mut self, name: &str, cells: &BTreeMap<Hex, Meaning>, elsewhere: Meaning) {
        let tiles = &self.tiles;
        let number = |hex: Hex| {
            let meaning = cells.get(&hex).unwrap_or(&elsewhere);
            tiles.iter().position(|tile| tile == meaning).map_or(0, |index| index + 1).to_string()
        };
        let (columns, rows) = (0..self.frame.columns.max(1) as i32, 0..self.frame.rows.max(1) as i32);
        let line = |row| columns.clone().map(|column| number(Hex::new(column, row))).collect::<Vec<_>>().join(",");
        let csv = rows.map(line).collect::<Vec<_>>().join(",\n");
        let data = Element::new("data").with("encoding", "csv").text(&format!("\n{csv}\n"));
        let layer = Element::new("layer").with("id", self.id()).with("name", name);
        self.layers.push(self.sized(layer).lines(vec![data]));
    }

    fn object_layer(&mut self, name: &str, colour: &str, objects: Vec<Object>) {
        let layer = Element::new("objectgroup").with("id", self.id()).with("name", name).with("color", colour);
        let mut elements = Vec::new();
        for object in objects {
            elements.push(object.into_element(self.id()));
        }
        self.layers.push(layer.lines(elements));
    }

    fn write_lines(&mut self) {
        let (board, on_board) = (&mut self.rest.board, |hex: Hex| self.frame.contains(hex));
        let is_step = |a: Hex, b: Hex| a.distance(b) == 1 && on_board(a) && on_board(b);
        let chain = |class: &str, hexes: Vec<Hex>| {
            // Reading a line would mend a road that jumps, so such a one names its hexes.
            let is_sound = hexes.len() > 1 && hexes.windows(2).all(|step| is_step(step[0], step[1]));
            let names = hexes.iter().map(Hex::to_string).collect::<Vec<_>>().join(" ");
            let exact = if is_sound { None } else { Some(property("hexes", &names)) };
            polyline(class, exact, hexes.into_iter().map(centre).collect())
        };
        let rivers = board.rivers.drain(..).map(|hexes| chain("River", hexes)).collect();
        let roads = board.roads.drain(..).map(|hexes| chain("Road", hexes)).collect();
        let own = OwnKinds::of(board).hexsides;
        let class = |obstacle: Obstacle| match obstacle {
            Obstacle::Own(name) => own.contains(&name).then(|| class_of(name)),
            _ => Some(obstacle.to_string()),
        };
        let hexsides = board
            .hexsides
            .extract_if(.., |side, kind| is_step(side.hexes().0, side.hexes().1) && class(*kind).is_some());
        let hexsides = hexsides
            .filter_map(|(side, obstacle)| Some(polyline(&class(obstacle)?, None, ends(side.hexes()))))
            .collect();
        self.object_layer("Rivers", "#2a6fc9", rivers);
        self.object_layer("Roads", "#8a5a2b", roads);
        self.object_layer("Hexsides", "#1f4d1a", hexsides);
    }

    fn write_markers(&mut self) {
        let mut objectives = Vec::new();
        let mut sides: Vec<Vec<Object>> = self.rest.sides.iter().map(|_| Vec::new()).collect();
        let mut index = 0;
        for_each_place(&self.rest, |marked, at| {
            let (layer, name, size, is_round) = match marked {
                Marked::Objective => (&mut objectives, "Objective", [34.0; 2], true),
                Marked::Piece { side, name, is_unit: true } => (&mut sides[side], name, [28.0, 18.0], false),
                Marked::Piece { side, name, .. } => (&mut sides[side], name, [12.0; 2], true),
            };
            if self.frame.contains(at) {
                let mut parts = vec![property("index", &index.to_string())];
                if is_round {
                    parts.push(Element::new("ellipse"));
                }
                layer.push(Object { name: Some(name.to_owned()), ..boxed("Marker", at, size, parts) });
            }
            index += 1;
        });
        self.object_layer(OBJECTIVES_LAYER, "#d9a514", objectives);
        for (side, pieces) in sides.into_iter().enumerate() {
            let (name, colour) = (self.rest.sides[side].name.to_string(), Colour::from_rgb(self.rest.colour_of(side)));
            self.object_layer(&name, colour.as_str(), pieces);
        }
        let can_be_shown = |text: &str| !text.trim().is_empty() && text.chars().all(can_hold);
        let labels = self.rest.board.labels.extract_if(.., |hex, text| self.frame.contains(*hex) && can_be_shown(text));
        let label = |(hex, text): (Hex, String)| {
            let words = Element::new("text").with("pixelsize", 11).with("halign", "center").with("valign", "bottom");
            boxed("Label", hex, [144.0, 42.0], vec![words.text(&text)])
        };
        let labels = labels.map(label).collect();
        self.object_layer("Labels", "#222222", labels);
    }

    fn finish(mut self, whole: &Draft) -> Result<Element, FileError> {
        // The comments go with the whole, where all that they are about is.
        let (format, whole) =
            (if whole.needs_format_2() { whole.format.max(2) } else { whole.format }, packing::packed(whole)?);
        self.rest.comments = rules::Aside::default();
        // Both are written in one format, or its number would seem to have been edited.
        self.rest.format = format;
        // They ride in the packed copy alone, since this one is for people to edit.
        self.rest.pictures.clear();
        // These two can stand only within the scenario's strings, where it has escapes for them.
        let rest = scenario_to_string(&self.rest)?.replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
        let properties = Element::new("properties").lines(vec![
            Element::new("property").with("name", SCENARIO_PROPERTY).text(&rest),
            Element::new("property").with("name", EXPORTED_PROPERTY).with("value", whole),
        ]);
        let map = Element::new("map")
            .with("version", "1.8")
            .with("orientation", "hexagonal")
            .with("renderorder", "right-down");
        let map = self
            .sized(map)
            .with("tilewidth", WIDTH)
            .with("tileheight", HEIGHT)
            .with("infinite", 0)
            .with("hexsidelength", SIDE)
            .with("staggeraxis", "x")
            .with("staggerindex", "odd")
            .with("nextlayerid", self.next_id)
            .with("nextobjectid", self.next_id);
        let mut parts = vec![properties, sheet_tileset()];
        parts.extend(extra_tileset(&self.tiles[sheet::tiles().len()..], &self.rest.board)?);
        parts.extend(self.layers);
        Ok(map.lines(parts))
    }
}
