//! The rules of Linstock. No files, no clock and no window: the same inputs always give the same game.
//!
//! A [`Draft`] becomes a [`Scenario`], and a [`Game`] plays it. A [`Situation`] answers questions about the
//! position: what is legal, and the [`Odds`] of an order. A [`Computer`] plays a side, and a [`Simulation`] many
//! whole games. Files are read and written by the crate `linstock-scenarios`.
//!
//! ```
//! use linstock_rules::{Damage, Dice, Draft, Game, Id, Kind, Scenario, SideName, UnitDraft, Waiting};
//!
//! let mut draft = Draft::default();
//! draft.first = Some(SideName::new("Blue"));
//! draft.sides[0].units.push(UnitDraft::new(Id::new("28th"), Kind::Infantry, "G5".parse()?));
//! draft.sides[1].units.push(UnitDraft::new(Id::new("54th"), Kind::Infantry, "G7".parse()?));
//! let mut game = Game::new(Scenario::new(draft).expect("it has no faults"), Dice::real());
//!
//! game.command("fire 28th 54th")?;
//! assert!(matches!(game.waiting(), Waiting::Dice(_)));
//! game.give_face("blue")?;
//! assert_eq!(game.view().units[1].damage, Damage::Hits { red: 1, incremental: 0 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! That crate also has two whole programs among its examples: `bot` plays a side, and `generate` makes a scenario
//! and tries its balance.
//!
//! # What is promised
//!
//! Whatever these pages show keeps working in every later version, and may be added to. Items that are hidden from
//! them serve the Linstock program alone, and may change in any version. So may the wording of logs and
//! messages, a computer's choices, and what serde makes of any type but [`Draft`] and [`SavedGame`].

mod base;
mod black_powder;
mod common;
mod computer;
mod engine;
mod game;
mod hcg;
mod odds;
mod order;
mod scenario;
mod state;
mod text;

pub use base::{
    CommanderIx, CommanderStatus, DiceCall, Die, Ending, EventIx, Mark, Marks, Outcome, Phase, Piece, Refusal, Rule,
    Side, UnitIx,
};
pub use computer::{Action, Advice, Computer, Decision, Level, Report, Simulation, Trial, UnknownLevel};
pub use engine::{Question, QuestionKind};
pub use game::{BadGame, Dice, GAME_FORMAT, Game, SavedGame, Situation, Waiting};
pub use odds::{Detail, Odds, Possibility};
pub use order::{Answer, Change, Issuer, Order, Path, Stance, Task};
pub use scenario::{
    Backdrop, Bands, Colour, CommanderDraft, Draft, Effect, Era, EventDraft, EventName, ExitDraft, FORMAT, Flag,
    FlagPattern, Formation, GroupName, Id, Kind, MarginDraft, ObjectiveDraft, Options, PictureFile, PictureName,
    PlaceName, Posture, Problem, ProfileDraft, Rank, RocketKind, RuleSetName, Scenario, Severity, SideDraft, SideName,
    Special, Trait, UnitDraft, Weapon, When,
};
pub use state::{CommanderView, Damage, Landing, Status, UnitView, View};
pub use text::{LogLine, Preview, Prompt};

#[doc(hidden)]
pub use {
    base::{
        Cnc, Needs, Roll, capitalised, clipped, counted, is_control, is_same_name, listed, name_key, nearest, shortened,
    },
    black_powder::Brigade,
    computer::{BrigadePlan, Decider, Duty, GameResult, Share, Suggester, Suggestion, Suggestions, WinCount},
    game::{
        Act, ChainedAct, Digest, Favour, Live, MOST_PLAYERS, Player, PlayerIx, PlayerKey, Seating, SignedAct, Signer,
        plain_name, plain_text,
    },
    game::{
        Advance, BestShot, ByFile, Chapter, Choices, Chronicle, Finding, Front, Goals, Happening, Input, Journal,
        JournalNote, MAX_PHOTOGRAPH_BYTES, MAX_PHOTOGRAPH_SIDE, MAX_PHOTOGRAPHS, MOST_IN_GROUP, MoveCosts, MoveGoal,
        MovePlanner, MoveSketch, PlannedMove, ReactionShot, Reactions, ResultWords, Seat, Secret, Seen, Stage, Station,
        Threats, TurnStory, UnitOptions,
    },
    odds::UnitChances,
    order::Edit,
    scenario::{
        Aside, Audience, COUNTER_LETTERS, Commander, Comments, Force, GroupKind, MAX_EVENT_PARTS, MAX_EVENTS,
        MAX_GROUND_INCHES, MAX_HEX_INCHES, MAX_HITS_TO_ROUT, MAX_MARGINS, MAX_PICTURE_SIDE, MAX_PICTURES_BYTES,
        MAX_PIECES, MAX_PLACES, MAX_TURNS, MAX_UNIT_MOVE, MAX_UNIT_RANGE, MAX_WHEN_DEPTH, MAX_WORTH, MIN_HEX_INCHES,
        Members, NamedProfile, NumberSpec, Numbers, Objective, Origin, Place, Profile, Profiles, Reference, Subject,
        Unit,
    },
    state::{Halt, Impact, Viewer},
    text::{
        BandDescription, CommanderReach, Cue, FireZone, FlightEnd, Forecast, LineKind, Marker, NamedRules,
        OptionControl, OptionSpec, OrderKind, RosterCard, RoutWarning, SheetColumn, SheetPart, Sheets, Stop,
        TaskForecast, Term, TermsWords, Track, UnitDetails, UnitFigures,
    },
};

#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use computer::SentAdvice;
