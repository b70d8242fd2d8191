//! A picture of a real map, laid under the grid to trace.

use hexmap::Point;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Where a tracing picture is and how it lies. It belongs to one user's settings, never to a scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tracing {
    path: PathBuf,
    /// In map units.
    centre: Point,
    /// In map units.
    width: f64,
    /// Clockwise.
    degrees: f64,
    opacity: f32,
}
