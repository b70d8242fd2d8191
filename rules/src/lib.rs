//! The rules of Linstock. No files, no clock and no window: the same inputs always give the same game.
//!
//! A [`Draft`] becomes a [`Scenario`], and a [`Game`] plays it. A [`Situation`] answers questions about the
//! position: what is legal, what an order needs, and its [`Odds`].

mod black_powder;
mod computer;
mod dice;
mod engine;
mod game;
mod hcg;
mod log;
mod numbers;
mod odds;
mod order;
mod ordnance;
mod piece;
mod preview;
mod profile;
mod refusal;
mod rule;
mod scenario;
mod sim;
mod spelling;
mod table;
mod view;

pub use black_powder::{Brigade, Forecast, Staff, Stop, TaskForecast};
pub use computer::{Action, Advice, Computer, Decision, Level, UnknownLevel};
pub use dice::{Cnc, DiceCall, Die, Roll};
pub use engine::{Question, QuestionKind};
pub use game::{BadGame, ByFile, Dice, GAME_FORMAT, Game, SavedGame, Situation, Waiting};
pub use log::{Cue, FlightEnd, LineKind, LogLine};
pub use numbers::{NumberSpec, Numbers};
pub use odds::{Detail, Landing, Odds, Possibility, UnitChances};
pub use order::{Answer, Change, Edit, Issuer, Order, Path, Stance, Task};
pub use piece::{CommanderIx, Piece, Side, UnitIx};
pub use preview::{Band, FireZone, Preview, Prompt, RoutWarning, Term};
pub use profile::{NamedProfile, Profile, ProfileDraft, Profiles, Special, Specials};
pub use refusal::Refusal;
pub use rule::Rule;
pub use scenario::{
    Bands, Colour, Commander, CommanderDraft, Draft, Era, FORMAT, Force, Formation, Id, Kind, MAX_GROUND_INCHES,
    MAX_HEX_INCHES, MAX_HITS_TO_ROUT, MAX_PIECES, MAX_TURNS, MAX_UNIT_MOVE, MAX_UNIT_RANGE, MIN_HEX_INCHES, Objective,
    ObjectiveDraft, Options, Place, Problem, Rank, RocketKind, RuleSetName, Scenario, Severity, SideDraft, SideName,
    Trait, Unit, UnitDraft, Weapon,
};
pub use sim::{GameResult, Report, Share, Simulation, Trial, TurnEndings, UnitRecord};
pub use spelling::nearest;
pub use view::{
    CommanderStatus, CommanderView, Damage, Ending, Halt, Mark, Marks, Outcome, Phase, Status, UnitView, View,
};
