//! Where each unit of a group is to stand, once a player has said where its front should be.

use super::situation::Situation;
use crate::base::{Phase, UnitIx};
use hexmap::{Direction, Hex, Point};
use serde::{Deserialize, Serialize};

/// The most units that can be ordered as one group.
pub const MOST_IN_GROUP: usize = 60;
/// How far a station may lie from the place that was meant for it.
const MOST_ASIDE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// The group keeps its shape and its facings, and moves as one hex would to the other.
    Shifted { from: Hex, to: Hex },
    /// It stands between two hexes and faces the enemy, in as many ranks as that takes.
    Line(Hex, Hex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub unit: UnitIx,
    pub at: Hex,
    pub facing: Direction,
}

/// None of no hexes.
pub(super) fn middle(hexes: impl Iterator<Item = Hex>) -> Option<Point> {
    let (sum, count) = hexes.fold((Point::new(0.0, 0.0), 0), |(sum, count), hex| (sum + hex.centre(), count + 1));
    (count > 0).then(|| sum * (1.0 / f64::from(count)))
}

#[doc(hidden)]
impl Situation {
    /// Whether this is a phase in which units can be sent to a front.
    pub fn moves_groups(&self) -> bool {
        matches!(self.table().state.phase, Phase::Orders | Phase::Command)
    }

    /// Whether the unit is picked when its whole brigade is. Guns that are in action stay so.
    pub fn goes_with_its_brigade(&self, unit: UnitIx) -> bool {
        let is_in_action = self.scenario()[unit].kind.is_battery() && self.can_shoot_now(unit.into());
        !is_in_action && self.can_manoeuvre(unit.into())
    }

    /// Where and how the unit stands now, if it is on the table.
    pub(crate) fn station_of(&self, unit: UnitIx) -> Option<Station> {
        Some(Station { unit, at: self.table().at(unit)?, facing: self.table().unit_state(unit).facing })
    }

    /// The front for one hex that is pointed at: the group keeps its shape, and the middle of its front goes there.
    pub fn front_at(&self, units: &[UnitIx], to: Hex) -> Option<Front> {
        let hexes = || units.iter().filter_map(|&unit| self.table().at(unit));
        let middle = middle(hexes())?;
        let ahead = if middle == to.centre() { Point::new(0.0, 0.0) } else { middle.toward(to.centre()) };
        let lag =
            |hex: &Hex| (hex.centre() - middle).dot(ahead.turned(90.0)).abs() - (hex.centre() - middle).dot(ahead);
        Some(Front::Shifted { from: hexes().min_by(|a, b| lag(a).total_cmp(&lag(b)))?, to })
    }

    /// A hex of its own for each unit that is on the table, in which it could stand.
    pub fn stations(&self, units: &[UnitIx], front: Front) -> Vec<Station> {
        let present: Vec<Station> = units.iter().filter_map(|&unit| self.station_of(unit)).collect();
        let mut stations = match front {
            Front::Shifted { from, to } => {
                present.into_iter().map(|station| Station { at: station.at.shifted(from, to), ..station }).collect()
            }
            Front::Line(start, end) => self.in_ranks(present, start, end),
        };
        for index in 0..stations.len() {
            stations[index].at = self.room_for(stations[index], &stations, index, units);
        }
        stations
    }

    /// The foremost make the first rank, and each rank keeps its order from left to right.
    fn in_ranks(&self, mut stations: Vec<Station>, start: Hex, end: Hex) -> Vec<Station> {
        let Some(&first) = stations.first() else { return stations };
        let line: Vec<Hex> = start.line_to(end).collect();
        let along = if start == end { Point::new(1.0, 0.0) } else { start.centre().toward(end.centre()) };
        let facing = self.facing_across(along, line[line.len() / 2], first);
        let ahead = Point::heading(facing.degrees());
        stations.sort_by(|a, b| b.at.centre().dot(ahead).total_cmp(&a.at.centre().dot(ahead)));
        for (depth, rank) in stations.chunks_mut(line.len()).enumerate() {
            rank.sort_by(|a, b| a.at.centre().dot(along).total_cmp(&b.at.centre().dot(along)));
            let count = rank.len();
            for (file, station) in rank.iter_mut().enumerate() {
                let before = line[(2 * file + 1) * line.len() / (2 * count)];
                station.at = (0..depth).fold(before, |hex, _| hex.neighbour(facing.opposite()));
                station.facing = facing;
            }
        }
        stations
    }

    /// As nearly square to a line as a unit can face, and toward the enemy.
    fn facing_across(&self, along: Point, at: Hex, first: Station) -> Direction {
        let table = self.table();
        let enemy = middle(table.units_on_table(table.side(first.unit).enemy()).map(|(_, hex)| hex));
        let enemy = enemy.filter(|&enemy| enemy != at.centre());
        let toward = enemy.map_or(Point::heading(first.facing.degrees()), |enemy| at.centre().toward(enemy));
        let fitness = |facing: &Direction| {
            let ahead = Point::heading(facing.degrees());
            ahead.dot(toward) / 10.0 - ahead.dot(along).abs()
        };
        Direction::ALL.into_iter().max_by(|a, b| fitness(a).total_cmp(&fitness(b))).unwrap_or(first.facing)
    }

    /// The nearest hex that will do. The first `settled` of `all` have theirs, and the rest are left theirs if possible.
    fn room_for(&self, wanted: Station, all: &[Station], settled: usize, group: &[UnitIx]) -> Hex {
        let table = self.table();
        let board = table.board();
        let from = table.at(wanted.unit).unwrap_or(wanted.at);
        let arm = self.scenario()[wanted.unit].arm;
        let will_do = |&hex: &Hex| {
            let is_firm =
                board.contains(hex) && !board.cell(hex).river && (board.admits(arm, hex) || board.cell(hex).road);
            let is_free = table.unit_at(hex).is_none_or(|other| group.contains(&other));
            is_firm && is_free && all[..settled].iter().all(|station| station.at != hex)
        };
        let is_meant_for_another = |hex: Hex| all[settled + 1..].iter().any(|station| station.at == hex);
        let near = wanted.at.within(MOST_ASIDE).filter(will_do);
        // A hex beyond the front may be behind the enemy.
        let is_beyond = |hex: Hex| hex.distance(from) > wanted.at.distance(from);
        near.min_by_key(|&hex| (is_beyond(hex), is_meant_for_another(hex), hex.distance(wanted.at), hex.distance(from)))
            .unwrap_or(from)
    }
}
