//! What the ground makes of one step (B3).

use crate::{Arm, Board, Direction, Going, Hex, Obstacle, Terrain, TerrainRow};
use std::fmt;

/// A step that the ground allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HexStep {
    pub to: Hex,
    /// It is on to a bridge or a ford, which costs nothing and is never the end of a move.
    pub onto_crossing: bool,
    pub by_road: bool,
    /// The terrain entered: Open where a road, a lane or a crossing lets the mover ignore it.
    pub terrain: TerrainRow,
    /// Whether it crosses a hexside that slows it, which no road or crossing lets it ignore.
    pub over_obstacle: bool,
}

impl HexStep {
    #[inline]
    pub fn ends_move(&self) -> bool {
        self.terrain.ends_move() || self.over_obstacle
    }
}

/// Why the ground forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Barrier {
    TableEdge,
    Closed(Terrain, Arm),
    Hexside(Obstacle, Arm),
    River,
    CrossingToCrossing,
}

impl fmt::Display for Barrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TableEdge => f.write_str("it is off the table"),
            Self::Closed(terrain, arm) => write!(f, "{terrain} terrain is closed to {arm}"),
            Self::Hexside(Obstacle::Own(name), arm) => write!(f, "{arm} cannot cross the {name}"),
            Self::Hexside(obstacle, arm) => write!(f, "{arm} cannot cross a {}", obstacle.to_string().to_lowercase()),
            Self::River => f.write_str("a river can be crossed only at a bridge or a ford"),
            Self::CrossingToCrossing => f.write_str("no step leads from one crossing to another"),
        }
    }
}

#[doc(hidden)]
impl Board {
    #[inline]
    pub fn step(&self, arm: Arm, from: Hex, direction: Direction) -> Result<HexStep, Barrier> {
        let to = from.neighbour(direction);
        if !self.contains(to) {
            return Err(Barrier::TableEdge);
        }
        let left = self.cell(from);
        let entered = self.cell(to);
        let onto_crossing = entered.is_crossing();
        if entered.river && !onto_crossing {
            return Err(Barrier::River);
        }
        if onto_crossing && left.is_crossing() {
            return Err(Barrier::CrossingToCrossing);
        }
        let by_road = left.road_leads(direction);
        let terrain = entered.terrain;
        let obstacle = self.obstacle_of(left, direction);
        if !by_road && terrain.is_closed_to(arm) {
            return Err(Barrier::Closed(terrain.kind, arm));
        }
        if !by_road
            && let Some(obstacle) = obstacle
            && obstacle.closed_to.contains(arm)
        {
            return Err(Barrier::Hexside(obstacle.kind, arm));
        }
        let is_free = by_road || onto_crossing;
        let along_lane = terrain.going == Going::Lane && left.terrain.kind == terrain.kind;
        let terrain = if is_free || along_lane { TerrainRow::OPEN } else { terrain };
        let over_obstacle = !is_free && obstacle.is_some_and(|obstacle| obstacle.slows);
        Ok(HexStep { to, onto_crossing, by_road, terrain, over_obstacle })
    }

    /// Whether a unit that arrives or returns may be set down here: neither closed to it nor a river hex.
    pub fn admits(&self, arm: Arm, hex: Hex) -> bool {
        let cell = self.cell(hex);
        self.contains(hex) && !cell.river && !cell.terrain.is_closed_to(arm)
    }
}
