//! The small words that everything else uses: pieces, dice, rules, refusals and spelling.

mod defaults;
mod dice;
mod labelled;
mod piece;
mod purpose;
mod refusal;
mod rule;
mod spelling;
mod status;

pub use dice::{Cnc, DiceCall, Die, Roll};
pub use piece::{CommanderIx, EventIx, Piece, Side, UnitIx};
pub use refusal::Refusal;
pub use rule::Rule;
pub use spelling::{capitalised, clipped, counted, is_control, is_same_name, listed, name_key, nearest, shortened};
pub use status::{CommanderStatus, Ending, Mark, Marks, Outcome, Phase};

pub(crate) use defaults::is_default;
pub(crate) use dice::{Faces, Roller};
pub(crate) use labelled::labelled;
pub(crate) use refusal::{Denial, UNKNOWN_EVENT, UNKNOWN_PIECE, Verdict};
pub(crate) use rule::Topic;
pub(crate) use spelling::suggestion;

pub use purpose::Needs;
pub(crate) use purpose::{Legend, Purpose};
