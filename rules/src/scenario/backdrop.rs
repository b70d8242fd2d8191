//! The designer's own picture of the battlefield. No rule reads it.

use super::names::PictureName;
use super::picture_file::PictureFile;
use crate::base::is_default;
use hexmap::Point;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A picture of the battlefield, and how it lies on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Backdrop {
    pub picture: PictureName,
    /// In hexes east and south of the centre of A1.
    pub centre: (f64, f64),
    /// In hexes.
    pub width: f64,
    /// Clockwise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub degrees: f64,
    /// It is only the designer's guide, and is not seen in play or in print.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tracing: bool,
    /// It has hexes of its own, so none are drawn over it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_grid: bool,
    /// The same for the names of its hexes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_numbers: bool,
}

#[doc(hidden)]
impl Backdrop {
    pub const WIDTHS: RangeInclusive<f64> = 0.5..=2_000.0;

    pub fn new(picture: PictureName) -> Self {
        Self {
            picture,
            centre: (0.0, 0.0),
            width: 1.0,
            degrees: 0.0,
            tracing: false,
            own_grid: false,
            own_numbers: false,
        }
    }

    pub fn middle(&self) -> Point {
        Point::new(self.centre.0, self.centre.1)
    }

    /// It keeps four decimals, which is finer than a pixel and short in a file.
    pub fn lay(&mut self, middle: Point, width: f64, degrees: f64) {
        let short = |number: f64| (number * 1e4).round() / 1e4;
        self.centre = (short(middle.x), short(middle.y));
        self.width = short(width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end()));
        self.degrees = short((degrees + 180.0).rem_euclid(360.0) - 180.0);
    }

    /// `across` and `down` run from -1 to 1 over the picture.
    pub fn point(&self, across: f64, down: f64, file: &PictureFile) -> Point {
        self.middle() + (Point::new(across, down * file.tallness()) * (self.width / 2.0)).turned(self.degrees)
    }

    /// Clockwise from the picture's top left.
    pub fn corners(&self, file: &PictureFile) -> [Point; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(across, down)| self.point(across, down, file))
    }

    pub(super) fn is_sound(&self) -> bool {
        let numbers = [self.centre.0, self.centre.1, self.degrees];
        numbers.iter().all(|number| number.abs() < 1e5) && Self::WIDTHS.contains(&self.width)
    }
}
