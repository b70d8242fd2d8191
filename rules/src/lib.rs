//! The rules of Linstock. No files, no clock and no window: the same inputs always give the same game.

mod numbers;
mod piece;
mod rule;
mod scenario;
mod spelling;
mod view;

pub use numbers::{NumberSpec, Numbers};
pub use piece::{CommanderIx, Piece, Side, UnitIx};
pub use rule::Rule;
pub use scenario::{
    Bands, Colour, Commander, CommanderDraft, Draft, Era, FORMAT, Force, Formation, Id, Kind, MAX_GROUND_INCHES,
    MAX_HEX_INCHES, MAX_HITS_TO_ROUT, MAX_PIECES, MAX_TURNS, MAX_UNIT_MOVE, MAX_UNIT_RANGE, MIN_HEX_INCHES, Objective,
    ObjectiveDraft, Options, Place, Problem, Rank, RocketKind, RuleSetName, Scenario, Severity, SideDraft, SideName,
    Trait, Unit, UnitDraft, Weapon,
};
pub use spelling::nearest;
pub use view::{
    CommanderStatus, CommanderView, Damage, Ending, Halt, Mark, Marks, Outcome, Phase, Status, UnitView, View,
};
