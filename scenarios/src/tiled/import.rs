//! A Tiled map that has been read, and whose tiles can still be given other meanings.

use super::cells::{self, Cell};
use super::document::{self, Layer, Map, TileNotes, Tileset};
use super::grid::{self, Grid, Lattice};
use super::tileset::{self, Shelved};
use super::{Meaning, SCENARIO_PROPERTY, TilePicture, Way, guess, objects, pictures, ways, xml};
use crate::error::clipped;
use crate::{FileError, read_text, scenario_from_str};
use hexmap::{BoardDraft, Hex, Terrain};
use rules::Draft;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const MAX_TILES: usize = 50_000;

#[derive(Clone, Debug)]
pub struct TiledMap {
    /// Everything but what the tiles make.
    base: Draft,
    is_our_export: bool,
    tiles: Vec<Tile>,
    /// A hex and its tile's place in `tiles`, bottom layer first.
    cells: Vec<(Hex, usize)>,
    warnings: Vec<FileError>,
}

/// A tile that the map uses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tile {
    pub name: String,
    pub picture: Option<TilePicture>,
    /// How many cells have it.
    pub count: usize,
    /// A guess, until somebody changes it.
    pub meaning: Meaning,
    /// False if neither its name nor its picture gave anything to go on.
    pub recognised: bool,
}

impl TiledMap {
    /// Reads a `.tmx` or JSON map, with the tilesets and images that it names.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path)?;
        let map = if tileset::is_json(&text) { document::from_json(&text) } else { xml::read_map(&text) };
        map.and_then(|map| Self::new(map, path)).map_err(|error| error.in_file(path))
    }

    fn new(mut map: Map, path: &Path) -> Result<Self, FileError> {
        let lattice = Lattice::of(&map)?;
        if !map.infinite {
            grid::check_size(map.width.into(), map.height.into())?;
        }
        let exported = map.properties.get(SCENARIO_PROPERTY).map(scenario_from_str).transpose().map_err(|error| {
            FileError::new(format!("Its property \"{SCENARIO_PROPERTY}\" is damaged; mend or remove it. {error}"))
        })?;
        let is_our_export = exported.is_some();
        let mut layers = cells::ungrouped(std::mem::take(&mut map.layers));
        let hidden = layers.extract_if(.., |layer| layer.visible == Some(false) && !is_our_export);
        let mut notes: Vec<String> =
            hidden.map(|layer| format!("The hidden layer \"{}\" is left out.", clipped(&layer.name))).collect();
        notes.truncate(8);
        let cells = cells::unpack(&mut layers, map.infinite)?;
        let grid = Grid::fitting(lattice, &map, &cells)?;
        let shelves = tileset::load(map.tilesets, path)?;

        let mut base = exported.unwrap_or_else(|| titled(path));
        // Tiled cannot show a board of no columns, so such a draft went out with one.
        for (size, found) in [(&mut base.board.columns, grid.columns), (&mut base.board.rows, grid.rows)] {
            *size = if (*size, found) == (0, 1) { 0 } else { found };
        }
        let unused = objects::add(&layers, grid, &mut base)?;
        notes.extend(grid.turn().map(|way| format!("Its hexes are pointy, so the map is turned a quarter {way}.")));
        notes.extend(
            (unused > 0).then(|| format!("Objects that are no road, river, hexside or label are left out: {unused}.")),
        );
        let mut warnings: Vec<_> = notes.into_iter().map(|note| FileError::new(note).in_file(path)).collect();

        let (numbers, tiles) = tiles_in_use(&cells, &layers, &shelves, &mut warnings)?;
        let placed = |cell: &Cell| Some((grid.hex(cell.at)?, numbers.binary_search(&cell.number).ok()?));
        let cells = cells.iter().filter_map(placed).filter(|(hex, _)| base.board.contains(*hex)).collect();
        Ok(Self { base, is_our_export, tiles, cells, warnings })
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    /// Each hex that has a tile, with the tile's place in [`Self::tiles`], bottom layer first.
    pub fn cells(&self) -> &[(Hex, usize)] {
        &self.cells
    }

    /// What was left out or changed, and images that could not be read.
    pub fn warnings(&self) -> &[FileError] {
        &self.warnings
    }

    /// A new scenario on this map, or the whole of the one that it was exported from.
    pub fn draft(&self) -> Draft {
        let mut draft = self.base.clone();
        self.paint(&mut draft.board);
        draft
    }

    /// Another scenario, with this map in place of its own. Its scale stays.
    pub fn under(&self, scenario: &Draft) -> Draft {
        let mut draft = scenario.clone();
        draft.board = self.draft().board;
        (draft.board.hex_inches, draft.board.ground_inches) = (scenario.board.hex_inches, scenario.board.ground_inches);
        draft
    }

    fn paint(&self, board: &mut BoardDraft) {
        let (mut terrain, mut heights) = (BTreeMap::new(), BTreeMap::new());
        let (mut roads, mut rivers) = (BTreeSet::new(), BTreeSet::new());
        for &(hex, tile) in &self.cells {
            let meaning = self.tiles[tile].meaning;
            terrain.extend(meaning.terrain.map(|kind| (hex, kind)));
            heights.extend(meaning.height.map(|height| (hex, height)));
            let Some(way) = meaning.way else { continue };
            board.fords.extend((way == Way::Ford).then_some(hex));
            roads.extend(matches!(way, Way::Road | Way::Bridge).then_some(hex));
            // In our own export the river under a ford is a line.
            rivers.extend((way != Way::Road && !(way == Way::Ford && self.is_our_export)).then_some(hex));
        }
        board.terrain.extend(terrain.into_iter().filter(|(_, kind)| *kind != Terrain::Open));
        board.heights.extend(heights.into_iter().filter(|(_, height)| *height > 0));
        board.roads.extend(ways::chains(&roads));
        board.rivers.extend(ways::chains(&rivers));
    }
}

fn titled(path: &Path) -> Draft {
    let mut draft = Draft::default();
    draft.title = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    draft
}

/// Their numbers in order, and the tiles.
fn tiles_in_use(
    cells: &[Cell],
    layers: &[Layer],
    shelves: &[Shelved],
    warnings: &mut Vec<FileError>,
) -> Result<(Vec<u32>, Vec<Tile>), FileError> {
    let mut uses: BTreeMap<u32, (Cell, usize)> = BTreeMap::new();
    for cell in cells {
        uses.entry(cell.number).or_insert((*cell, 0)).1 += 1;
        if uses.len() > MAX_TILES {
            return Err(FileError::new(format!("The map uses too many different tiles: the limit is {MAX_TILES}.")));
        }
    }
    let locate = |(Cell { at: [x, y], number, layer }, _): &(Cell, usize)| {
        let shelf = shelves.partition_point(|shelved| shelved.tileset.firstgid <= *number).checked_sub(1);
        shelf.map(|shelf| (shelf, number - shelves[shelf].tileset.firstgid)).ok_or_else(|| {
            let layer = clipped(&layers[*layer].name);
            FileError::new(format!("The tile {number} at {x}, {y} of the layer \"{layer}\" is in no tileset."))
        })
    };
    let places = uses.values().map(locate).collect::<Result<Vec<_>, _>>()?;
    let pictures = pictures::of_tiles(shelves, &places, warnings);
    let tiles = uses.values().zip(places).zip(pictures).map(|(((first, count), (shelf, id)), picture)| {
        let tileset = &shelves[shelf].tileset;
        let guess = guessed(tileset, id, &layers[first.layer], picture.as_ref());
        Tile {
            name: name(tileset, id),
            picture,
            count: *count,
            meaning: guess.unwrap_or_default(),
            recognised: guess.is_some(),
        }
    });
    Ok((uses.keys().copied().collect(), tiles.collect()))
}

/// What a tile is called, in each of the places where people write that.
fn names(notes: &TileNotes) -> impl Iterator<Item = String> {
    let properties = notes.properties.0.iter().take(12).filter_map(|(key, value)| match value.trim() {
        "true" => Some(clipped(key)),
        number if number.parse::<f64>().is_ok() => {
            (["height", "elevation"].iter().any(|name| key.eq_ignore_ascii_case(name)))
                .then(|| format!("{key} {number}"))
        }
        "false" => None,
        text => Some(clipped(text)),
    });
    let stem = notes.image.as_deref().and_then(|image| image.rsplit(['/', '\\']).next()?.split('.').next());
    let names = [clipped(&notes.class)].into_iter().chain(properties).chain(stem.map(clipped));
    names.filter(|name| !name.is_empty())
}

fn name(tileset: &Tileset, id: u32) -> String {
    let own = tileset.notes(id).and_then(|notes| names(notes).next());
    own.unwrap_or_else(|| format!("{} {id}", clipped(&tileset.name)))
}

/// The surest sign first: the tile's own names, its layer's, its colour, its tileset's.
fn guessed(tileset: &Tileset, id: u32, layer: &Layer, picture: Option<&TilePicture>) -> Option<Meaning> {
    let own = tileset.notes(id).and_then(|notes| guess::from_name(&names(notes).collect::<Vec<_>>().join(" ")));
    let of_tileset = || guess::from_name(&tileset.name);
    // A layer called "Grass" is the ground, and has all sorts in it.
    own.or_else(|| guess::from_name(&layer.name).filter(|meaning| meaning.terrain != Some(Terrain::Open)))
        .or_else(|| of_tileset().filter(|_| tileset.tilecount == 1))
        .or_else(|| picture?.colour().map(guess::from_colour))
        .or_else(|| of_tileset().filter(|_| tileset.tilecount == 0))
}
