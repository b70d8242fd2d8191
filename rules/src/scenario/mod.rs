//! Scenarios: the draft that a designer edits, the problems in it, and the playable form.

mod art;
mod backdrop;
mod checking;
mod comments;
mod draft;
mod faults;
mod fields;
mod forces;
mod house_rules;
mod log_names;
mod names;
mod numbers;
mod options;
mod own_ground;
mod picture_file;
mod pieces;
mod playable;
mod playable_terms;
mod problem;
mod profile;
mod profile_faults;
mod reach_warnings;
mod references;
mod secrets;
mod short_name;
mod term_faults;
mod term_references;
mod term_warnings;
mod terms;
mod troops;
mod uniform;
mod unit_profiles;
mod warnings;

pub use art::{MAX_PICTURE_SIDE, MAX_PICTURES_BYTES};
pub use backdrop::Backdrop;
pub use comments::{Aside, Comments, Origin, Subject};
pub use draft::{Draft, FORMAT, ObjectiveDraft};
pub use faults::{
    MAX_GROUND_INCHES, MAX_HEX_INCHES, MAX_HITS_TO_ROUT, MAX_PIECES, MAX_TURNS, MAX_UNIT_MOVE, MAX_UNIT_RANGE,
    MIN_HEX_INCHES,
};
pub use forces::{CommanderDraft, SideDraft, UnitDraft};
pub use names::{Colour, EventName, GroupName, Id, PictureName, PlaceName, SideName};
pub use numbers::{NumberSpec, Numbers};
pub use options::{Era, Options, Posture, RocketKind, RuleSetName};
pub use picture_file::PictureFile;
pub use pieces::{Commander, Force, Unit};
pub use playable::{Objective, Scenario};
pub use problem::{Place, Problem, Severity};
pub use profile::{NamedProfile, Profile, ProfileDraft, Profiles, Special};
pub use secrets::Audience;
pub use short_name::COUNTER_LETTERS;
pub use term_faults::{MAX_EVENT_PARTS, MAX_EVENTS, MAX_MARGINS, MAX_PLACES, MAX_WHEN_DEPTH, MAX_WORTH};
pub use term_references::{GroupKind, Members, Reference};
pub use terms::{Effect, EventDraft, ExitDraft, MarginDraft, When};
pub use troops::{Bands, Formation, Kind, Rank, Trait, Weapon};
pub use uniform::{Flag, FlagPattern};

pub(crate) use numbers::{BlackPowderNumbers, HcgNumbers};

pub(crate) use playable_terms::{AreaIx, Condition, Consequence, GameEvent, Group};
