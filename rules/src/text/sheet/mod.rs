//! What the text of a printed sheet is made of, and the parts of it that both rule sets share. It has no layout.

mod card;
pub(super) mod ground;
mod template;
mod writer;

pub use card::{RosterCard, Track};
pub use writer::{SheetColumn, SheetPart};

pub(super) use template::{DASH, fill, span};
pub(super) use writer::{SheetWriter, only_if};
