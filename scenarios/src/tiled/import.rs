//! A Tiled map that has been read, and whose tiles can still be given other meanings.

use super::cells::{self, Cell};
use super::document::{self, Map};
use super::grid::{Grid, Lattice};
use super::tiles::{self, Tile};
use super::tileset::{self, Files};
use super::{SCENARIO_PROPERTY, Way, objects, ways, xml};
use crate::error::clipped;
use crate::{FileError, MAX_FILE_BYTES, read_file, scenario_from_str};
use hexmap::{BoardDraft, Hex, MAX_SIZE, Terrain};
use rules::Draft;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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

impl TiledMap {
    /// Reads a `.tmx` or JSON map, with the tilesets and images that it names.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_among(path, &read_file)
    }

    /// As [`Self::read`], with every file coming from `files`.
    pub fn read_among(path: &Path, files: Files<'_>) -> Result<Self, FileError> {
        let map = document::read(&files(path, MAX_FILE_BYTES)?, xml::read_map);
        map.and_then(|map| Self::new(map, path, files)).map_err(|error| error.in_file(path))
    }

    fn new(mut map: Map, path: &Path, files: Files<'_>) -> Result<Self, FileError> {
        let lattice = Lattice::of(&map)?;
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
        let shelves = tileset::load(map.tilesets, path, files)?;

        let mut base = exported.unwrap_or_else(|| titled(path));
        // Tiled cannot show a board of no columns, so such a draft went out with one.
        for (size, found) in [(&mut base.board.columns, grid.columns), (&mut base.board.rows, grid.rows)] {
            *size = if (*size, found) == (0, 1) { 0 } else { found };
        }
        let unused = objects::add(&layers, grid, &mut base)?;
        notes.extend(grid.turn().map(|way| format!("Its hexes are pointy, so the map is turned a quarter {way}.")));
        notes.extend((grid.cut_off > 0).then(|| {
            format!(
                "Staggered as it is, the map passes the limit of {MAX_SIZE} by {MAX_SIZE} hexes by half a hex. \
                 Cells left out at its edge: {}.",
                grid.cut_off
            )
        }));
        notes.extend(
            (unused > 0).then(|| format!("Objects that are no road, river, hexside or label are left out: {unused}.")),
        );
        let mut warnings: Vec<_> = notes.into_iter().map(|note| FileError::new(note).in_file(path)).collect();

        let (numbers, tiles) = tiles::in_use(&cells, &layers, &shelves, files, &mut warnings)?;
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
