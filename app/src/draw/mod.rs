//! One picture, many outputs: pure functions that draw a [`Scene`] into a display list in map units.
//!
//! Neighbouring hexes are 1 apart. The screen, PNG, SVG and PDF all read the same [`Picture`].

mod arrival;
mod backdrop;
mod badges;
mod buildings;
mod channels;
pub(crate) mod colour;
mod compose;
mod counter;
mod crops;
mod die;
pub(crate) mod direction;
mod flags;
pub(crate) mod font;
pub(crate) mod font_file;
mod geometry;
mod ground;
mod hexsides;
mod labels;
mod lanes;
mod layers;
mod legend;
mod list;
mod overlay;
mod palette;
mod pieces;
mod place_marks;
mod places;
mod plants;
mod plate;
mod portrait;
mod print;
mod relief;
mod room;
mod scene;
pub(crate) mod shaping;
mod spheres;
mod swatch;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod troops;
mod ways;
mod words;

pub(crate) use arrival::Arrival;
pub(crate) use backdrop::{BackdropView, MapPicture};
pub(crate) use counter::{Counter, PieceKey};
pub(crate) use die::DieFace;
pub(crate) use geometry::{Block, point, pos};
pub(crate) use ground::Ground;
pub(crate) use layers::Layer;

pub(crate) use list::{CAP_HEIGHT, Detail, Image, Item, Picture, Text};
pub(crate) use overlay::{Line, Overlay};
pub(crate) use pieces::Style;
pub(crate) use places::hexes_named_by;
pub(crate) use print::Inks;
pub(crate) use scene::Scene;
pub(crate) use swatch::Swatch;
