//! A piece's roster card.

/// A nonsensical draft could ask for any number.
const MOST_BOXES: i32 = 99;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterCard {
    pub name: String,
    /// What sort of piece it is.
    pub about: String,
    /// Each with its title.
    pub figures: Vec<(&'static str, String)>,
    pub notes: Vec<String>,
    pub tracks: Vec<Track>,
}

/// Boxes to cross off in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    pub label: &'static str,
    pub boxes: usize,
    /// So many boxes are joined as one.
    pub group: usize,
    /// Those that are crossed off at the start.
    pub crossed: usize,
}

impl Track {
    pub(in crate::text) fn new(label: &'static str, boxes: i32) -> Self {
        Self { label, boxes: boxes.clamp(0, MOST_BOXES) as usize, group: 1, crossed: 0 }
    }
}
