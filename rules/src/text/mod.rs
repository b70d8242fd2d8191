//! The game in words: the log, previews, questions, warnings and reference tables.

mod black_powder;
mod cue;
mod description;
mod descriptions;
mod details;
mod event_words;
mod hcg;
mod log_line;
mod named_rules;
mod obstruction;
mod options;
mod ordnance_log;
mod ordnance_preview;
mod preview;
mod sheet;
mod sheets;
mod table_log;
mod terms_log;
mod terms_words;
mod vocabulary;
mod wording;

pub use black_powder::{Forecast, Stop, TaskForecast};
pub use cue::{Cue, FlightEnd};
pub use description::{Marker, UnitFigures};

pub use named_rules::NamedRules;
pub use options::{OptionControl, OptionSpec};

pub use details::{ArmyLosses, UnitDetails};
pub use log_line::{LineKind, LogLine};
pub use preview::{CommanderReach, FireZone, Preview, Prompt, RoutWarning, Term};
pub use sheet::{RosterCard, SheetColumn, SheetPart, Track};
pub use sheets::Sheets;
pub use terms_words::TermsWords;
pub use vocabulary::{BandDescription, OrderKind, PhaseDescription, Vocabulary};

pub(crate) use wording::Wording;
