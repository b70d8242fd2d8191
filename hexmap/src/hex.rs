//! A hex and its neighbours, in axial coordinates (B1).

use crate::{Direction, Point};
use hexx::{HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// The distance between the centres of neighbouring columns, in hexes.
pub(crate) const COLUMN_PITCH: f64 = 0.866_025_403_784_438_6;

/// A hex, on a board or off it. Hexes sort by column, then by row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hex {
    x: i16,
    y: i16,
}

impl Hex {
    /// The hex of a column and a row, both counted from 0: A1 is `(0, 0)`.
    pub fn new(column: i32, row: i32) -> Self {
        Self::from_axial(hexx::Hex::from_offset_coordinates([column, row], OffsetHexMode::Odd, HexOrientation::Flat))
    }

    #[inline]
    pub(crate) fn from_axial(axial: hexx::Hex) -> Self {
        let narrow = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { x: narrow(axial.x), y: narrow(axial.y) }
    }

    #[inline]
    pub(crate) fn axial(self) -> hexx::Hex {
        hexx::Hex::new(self.x.into(), self.y.into())
    }

    /// Counted from 0 in the west.
    #[inline]
    pub fn column(self) -> i32 {
        self.x.into()
    }

    /// Counted from 0 in the north.
    #[inline]
    pub fn row(self) -> i32 {
        self.axial().to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Flat)[1]
    }

    #[inline]
    pub fn neighbour(self, direction: Direction) -> Self {
        let offset = direction.offset();
        Self { x: self.x.saturating_add(offset.x as i16), y: self.y.saturating_add(offset.y as i16) }
    }

    /// The six neighbours, in direction order.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().map(move |direction| (direction, self.neighbour(direction)))
    }

    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        self.axial().distance_to(other.axial())
    }

    /// The direction of `other`, if it is a neighbour.
    #[inline]
    #[doc(hidden)]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use Direction::{N, NE, NW, S, SE, SW};
        const BY_OFFSET: [[Option<Direction>; 3]; 3] =
            [[None, Some(NW), Some(SW)], [Some(N), None, Some(S)], [Some(NE), Some(SE), None]];
        let offset = other.axial() - self.axial();
        *BY_OFFSET.get((offset.x + 1) as usize)?.get((offset.y + 1) as usize)?
    }

    /// The direction closest in angle to `other`, the first in direction order on a tie.
    #[inline]
    pub fn direction_toward(self, other: Self) -> Direction {
        let offset = other.axial() - self.axial();
        let mut best = (i32::MIN, Direction::N);
        for direction in Direction::ALL {
            let unit = direction.offset();
            let alignment = unit.x * offset.x + unit.y * offset.y + unit.z() * offset.z();
            if alignment > best.0 {
                best = (alignment, direction);
            }
        }
        best.1
    }

    /// Whether `other` lies in the 120-degree wedge about `facing`, borders included (B4).
    #[inline]
    #[doc(hidden)]
    pub fn has_in_wedge(self, facing: Direction, other: Self) -> bool {
        let offset = other.axial() - self.axial();
        cross(facing.turned(-1).offset(), offset) >= 0 && cross(offset, facing.turned(1).offset()) >= 0
    }

    /// [`Self::has_in_wedge`] for each facing, in direction order.
    #[inline]
    #[doc(hidden)]
    pub fn wedges_holding(self, other: Self) -> [bool; 6] {
        let offset = other.axial() - self.axial();
        let [north, north_east, south_east] = [0, 1, 2].map(|way| cross(Direction::ALL[way].offset(), offset));
        [
            south_east <= 0 && north_east <= 0,
            north >= 0 && south_east <= 0,
            north_east >= 0 && north >= 0,
            south_east >= 0 && north_east >= 0,
            north <= 0 && south_east >= 0,
            north_east <= 0 && north <= 0,
        ]
    }

    /// Every hex within `radius`, this one included.
    pub fn within(self, radius: u32) -> impl Iterator<Item = Self> {
        self.axial().range(radius).map(Self::from_axial)
    }

    /// A chain of neighbours to `other`, ends included. It settles ties silently: for drawing, not for rules.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        self.axial().line_to(other.axial()).map(Self::from_axial)
    }

    /// Moved by the shift that takes `from` to `to`. Hexes that touched still touch.
    #[doc(hidden)]
    pub fn shifted(self, from: Self, to: Self) -> Self {
        Self::from_axial(self.axial() + to.axial() - from.axial())
    }

    /// Turned clockwise about `centre` by `sixths` of a circle.
    #[doc(hidden)]
    pub fn turned_about(self, centre: Self, sixths: i32) -> Self {
        Self::from_axial(self.axial().rotate_cw_around(centre.axial(), sixths.rem_euclid(6) as u32))
    }

    /// Mirrored east to west, about the column of `centre`.
    #[doc(hidden)]
    pub fn mirrored_about(self, centre: Self) -> Self {
        let offset = self.axial() - centre.axial();
        Self::from_axial(centre.axial() + hexx::Hex::new(-offset.x, offset.y + offset.x))
    }

    /// The centre in map units: A1 is the origin, neighbours are 1 apart, and y grows southward.
    #[doc(hidden)]
    #[inline]
    pub fn centre(self) -> Point {
        let x = f64::from(self.x);
        let y = f64::from(self.y);
        Point::new(x * COLUMN_PITCH, y + x / 2.0)
    }

    /// The hex that holds a point in map units. It settles ties silently; flights use [`crate::Scale::hex_at`].
    #[doc(hidden)]
    pub fn containing(point: Point) -> Self {
        let x = point.x / COLUMN_PITCH;
        let near = |value: f64| value.clamp(-30_000.0, 30_000.0) as f32;
        Self::from_axial(hexx::Hex::round([near(x), near(point.y - x / 2.0)]))
    }

    /// The two ends of a hexside in map units, clockwise.
    #[doc(hidden)]
    pub fn side_ends(self, direction: Direction) -> [Point; 2] {
        let radius = 0.5 / COLUMN_PITCH;
        [-30.0, 30.0].map(|turn| self.centre() + Point::heading(direction.degrees() + turn) * radius)
    }

    /// The six corners in map units, clockwise from the north-west.
    #[doc(hidden)]
    pub fn corners(self) -> [Point; 6] {
        Direction::ALL.map(|direction| self.side_ends(direction)[0])
    }
}

/// Positive when `b` points to the right of `a` as seen on the map.
#[inline]
pub(crate) fn cross(a: hexx::Hex, b: hexx::Hex) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

impl Ord for Hex {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.x, self.y).cmp(&(other.x, other.y))
    }
}

impl PartialOrd for Hex {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The side between two hexes, the same from either of them. In a draft the two need not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Hex, Hex)", into = "(Hex, Hex)")]
pub struct Hexside(Hex, Hex);

impl Hexside {
    pub fn between(a: Hex, b: Hex) -> Self {
        Self(a.min(b), a.max(b))
    }

    pub fn hexes(self) -> (Hex, Hex) {
        (self.0, self.1)
    }
}

impl From<(Hex, Hex)> for Hexside {
    fn from((a, b): (Hex, Hex)) -> Self {
        Self::between(a, b)
    }
}

impl From<Hexside> for (Hex, Hex) {
    fn from(side: Hexside) -> Self {
        side.hexes()
    }
}
