//! Points and true angles on the map.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// A point or a vector in map units: neighbouring centres are 1 apart, x grows eastward and y southward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector so many degrees clockwise from north.
    pub fn heading(degrees: f64) -> Self {
        Self::new(0.0, -1.0).turned(degrees)
    }

    /// Turned clockwise as seen on the map.
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The unit vector from here to `other`; north if they are the same point.
    pub fn toward(self, other: Self) -> Self {
        let length = (other - self).length();
        if length > 0.0 { (other - self) * length.recip() } else { Self::heading(0.0) }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` points to the right of this vector.
    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
