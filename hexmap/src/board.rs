//! The board in the dense form that rules and pictures read.

use crate::name::HexName;
use crate::{BoardDraft, Direction, Edge, Hex, Kinds, Obstacle, ObstacleRow, Terrain, TerrainRow};
use std::num::NonZeroU8;
use std::sync::Arc;

/// The most columns, and the most rows, of a board.
pub const MAX_SIZE: u32 = 200;
pub const MAX_HEIGHT: u8 = 3;

/// One of the draft's roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoadId(u32);

/// Everything in one hex and on its sides. Off the board it is empty Open ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The whole row, so that no rule has to look it up.
    pub terrain: TerrainRow,
    pub height: u8,
    pub road: bool,
    pub river: bool,
    pub ford: bool,
    road_links: u8,
    river_links: u8,
    /// Places among the board's kinds of hexside, counted from 1.
    obstacles: [Option<NonZeroU8>; 6],
}

impl Cell {
    /// A bridge or a ford (B3).
    pub fn is_crossing(&self) -> bool {
        self.river && (self.road || self.ford)
    }

    pub fn road_leads(&self, direction: Direction) -> bool {
        self.road_links & direction.bit() != 0
    }

    pub fn river_leads(&self, direction: Direction) -> bool {
        self.river_links & direction.bit() != 0
    }
}

/// A board as it is played on. Off it, every hex is flat Open ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    columns: i32,
    rows: i32,
    is_numbered: bool,
    cells: Vec<Cell>,
    beyond: Cell,
    /// Every step along a road, sorted so that the steps out of one hex can be found quickly.
    road_steps: Vec<(Hex, RoadId, Direction)>,
    kinds: Arc<Kinds>,
    /// Whether any hexside blocks sight. On most boards none does, and no trace need look.
    pub(crate) has_screens: bool,
}

impl Board {
    /// Leaves out whatever in the draft makes no sense, so that an unfinished board can still be drawn.
    pub fn new(draft: &BoardDraft) -> Self {
        let [columns, rows] = [draft.columns, draft.rows].map(|size| size.clamp(1, MAX_SIZE) as i32);
        let cells = vec![Cell::default(); (columns * rows) as usize];
        let kinds = Arc::new(Kinds::of(draft));
        let mut board = Self {
            columns,
            rows,
            is_numbered: draft.numbered,
            cells,
            beyond: Cell::default(),
            road_steps: Vec::new(),
            kinds,
            has_screens: false,
        };
        for (&hex, &terrain) in &draft.terrain {
            board.set_terrain(hex, terrain);
        }
        for (&hex, &height) in &draft.heights {
            board.change(hex, |cell| cell.height = height.min(MAX_HEIGHT));
        }
        for (road, chain) in (0..).map(RoadId).zip(&draft.roads) {
            for &hex in chain.iter() {
                board.change(hex, |cell| cell.road = true);
            }
            for (hex, direction) in chain.windows(2).flat_map(|pair| both_ways(pair[0], pair[1])) {
                board.change(hex, |cell| cell.road_links |= direction.bit());
                board.road_steps.push((hex, road, direction));
            }
        }
        board.road_steps.sort_unstable();
        for chain in &draft.rivers {
            for &hex in chain.iter() {
                board.change(hex, |cell| cell.river = true);
            }
            for (hex, direction) in chain.windows(2).flat_map(|pair| both_ways(pair[0], pair[1])) {
                board.change(hex, |cell| cell.river_links |= direction.bit());
            }
        }
        for &hex in &draft.fords {
            board.change(hex, |cell| cell.ford = true);
        }
        for (side, &obstacle) in &draft.hexsides {
            let Some(place) = board.kinds.hexside_place(obstacle) else { continue };
            board.has_screens |= board.kinds.hexsides[place].blocks_sight;
            let (a, b) = side.hexes();
            for (hex, direction) in both_ways(a, b) {
                board.change(hex, |cell| cell.obstacles[direction as usize] = NonZeroU8::new(place as u8 + 1));
            }
        }
        board
    }

    fn change(&mut self, hex: Hex, change: impl FnOnce(&mut Cell)) {
        if let Some(index) = self.index(hex) {
            change(&mut self.cells[index]);
        }
    }

    #[doc(hidden)]
    pub fn set_terrain(&mut self, hex: Hex, terrain: Terrain) {
        let row = self.kinds.terrain_row(terrain).unwrap_or_default();
        self.change(hex, |cell| cell.terrain = row);
    }

    /// Takes the bridge or the ford out of a river hex, and leaves any other hex as it is.
    #[doc(hidden)]
    pub fn demolish(&mut self, hex: Hex) {
        if !self.cell(hex).river {
            return;
        }
        self.change(hex, |cell| *cell = Cell { road: false, ford: false, road_links: 0, ..*cell });
        for (direction, bank) in hex.neighbours() {
            self.change(bank, |cell| cell.road_links &= !direction.opposite().bit());
        }
        self.road_steps.retain(|&(from, _, direction)| from != hex && from.neighbour(direction) != hex);
    }

    /// What people are to call the hex.
    pub fn name(&self, hex: Hex) -> HexName {
        HexName::new(hex, self.is_numbered.then_some([self.columns.into(), self.rows.into()]))
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    #[doc(hidden)]
    pub fn hex_count(&self) -> usize {
        self.cells.len()
    }

    /// The hex's place in [`Self::hexes`], for tables with an entry for each hex.
    #[inline]
    #[doc(hidden)]
    pub fn index(&self, hex: Hex) -> Option<usize> {
        let column = hex.column();
        let row = hex.row();
        // Unsigned, a negative place is past the end too, which halves the tests in the hottest of all paths.
        let is_within = |place: i32, size: i32| place.cast_unsigned() < size.cast_unsigned();
        (is_within(column, self.columns) & is_within(row, self.rows)).then(|| (column * self.rows + row) as usize)
    }

    #[inline]
    pub fn contains(&self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    /// Every hex, by column and then by row.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let rows = self.rows;
        (0..self.columns).flat_map(move |column| (0..rows).map(move |row| Hex::new(column, row)))
    }

    #[inline]
    #[doc(hidden)]
    pub fn cell(&self, hex: Hex) -> &Cell {
        self.index(hex).map_or(&self.beyond, |index| &self.cells[index])
    }

    #[doc(hidden)]
    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// What lies on one side of a hex.
    #[inline]
    #[doc(hidden)]
    pub fn obstacle(&self, hex: Hex, side: Direction) -> Option<&ObstacleRow> {
        self.obstacle_of(self.cell(hex), side)
    }

    #[inline]
    pub(crate) fn obstacle_of(&self, cell: &Cell, side: Direction) -> Option<&ObstacleRow> {
        self.kinds.hexsides.get(usize::from(cell.obstacles[side as usize]?.get() - 1))
    }

    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.cell(hex).terrain.kind
    }

    /// From 0 to 3.
    pub fn height(&self, hex: Hex) -> u8 {
        self.cell(hex).height
    }

    pub fn has_road(&self, hex: Hex) -> bool {
        self.cell(hex).road
    }

    pub fn has_river(&self, hex: Hex) -> bool {
        self.cell(hex).river
    }

    /// Whether the hex has a bridge or a ford.
    pub fn has_crossing(&self, hex: Hex) -> bool {
        self.cell(hex).is_crossing()
    }

    /// What lies on one side of a hex, such as a wall.
    pub fn hexside(&self, hex: Hex, side: Direction) -> Option<Obstacle> {
        self.obstacle(hex, side).map(|row| row.kind)
    }

    pub fn is_on_edge(&self, hex: Hex, edge: Edge) -> bool {
        match edge {
            Edge::North => hex.row() == 0,
            Edge::South => hex.row() == self.rows - 1,
            Edge::West => hex.column() == 0,
            Edge::East => hex.column() == self.columns - 1,
        }
    }

    /// The hexes of an edge, from its lowest column or row.
    pub fn edge_hexes(&self, edge: Edge) -> impl Iterator<Item = Hex> + use<> {
        let columns = self.columns;
        let rows = self.rows;
        let length = if matches!(edge, Edge::North | Edge::South) { columns } else { rows };
        (0..length).map(move |along| match edge {
            Edge::North => Hex::new(along, 0),
            Edge::South => Hex::new(along, rows - 1),
            Edge::West => Hex::new(0, along),
            Edge::East => Hex::new(columns - 1, along),
        })
    }

    /// The place just beyond `edge` in the column or row of `hex`, where a unit that has left the table halts.
    #[doc(hidden)]
    pub fn beyond(&self, hex: Hex, edge: Edge) -> Hex {
        match edge {
            Edge::North => Hex::new(hex.column(), -1),
            Edge::South => Hex::new(hex.column(), self.rows),
            Edge::West => Hex::new(-1, hex.row()),
            Edge::East => Hex::new(self.columns, hex.row()),
        }
    }

    /// The roads that lead out of a hex, each once.
    #[doc(hidden)]
    pub fn roads_through(&self, hex: Hex) -> impl Iterator<Item = RoadId> {
        let first = self.road_steps.partition_point(|step| step.0 < hex);
        let steps = self.road_steps[first..].chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
        steps.take_while(move |same_road| same_road[0].0 == hex).map(|same_road| same_road[0].1)
    }

    /// Whether the step keeps to this very road.
    #[doc(hidden)]
    pub fn follows(&self, road: RoadId, from: Hex, direction: Direction) -> bool {
        self.cell(from).road_leads(direction) && self.road_steps.binary_search(&(from, road, direction)).is_ok()
    }
}

/// The step from each of two neighbours to the other; nothing if they do not touch.
fn both_ways(a: Hex, b: Hex) -> impl Iterator<Item = (Hex, Direction)> {
    a.direction_to(b).into_iter().flat_map(move |direction| [(a, direction), (b, direction.opposite())])
}
