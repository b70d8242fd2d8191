//! The game pack. Its pages are laid out as pictures, in points, which both the PDF and the preview are drawn from.

mod counters;
mod flow;
mod galley;
mod map;
mod map_key;
mod pack;
mod page;
mod plan;
mod preview;
mod reference;
mod rosters;
mod scenario;
mod sides;
mod source;
mod table;
mod true_scale;
mod writer;

pub(crate) use pack::Pack;
