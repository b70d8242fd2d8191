//! What every rule set keeps of a game: where the pieces stand, the events that change that, and views of it.

mod flight_point;
mod impact;
mod knowledge;
mod occupancy;
mod ordnance_event;
mod path_home;
mod table_event;
mod table_ref;
mod table_state;
mod terms_state;
mod vicinity;
mod view;

pub use impact::Impact;
pub use ordnance_event::Landing;
pub use view::{CommanderView, Damage, Halt, ScoreParts, Status, UnitView, View, Viewer};

pub(crate) use flight_point::ExactPoint;
pub(crate) use ordnance_event::{Harm, OrdnanceEvent, Reaction, Shell};
pub(crate) use path_home::ForcedPath;
pub(crate) use table_event::{Cause, Gait, Ride, TableEvent};
pub(crate) use table_ref::TableRef;
pub(crate) use table_state::{Location, OFFICER_LOST, TableState};

pub(crate) use knowledge::Visibility;
pub(crate) use terms_state::TermsEvent;
