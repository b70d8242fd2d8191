//! The rules that both rule sets play by: set-up, the umpire, paths, arrivals, ordnance and a scenario's terms.

mod arrivals;
mod events;
mod hex_table;
mod march_distances;
pub(crate) mod moments;
mod moving;
mod orders;
pub(crate) mod ordnance;
mod riding;
mod routes;
mod rules;
mod score;
pub(crate) mod sighting;
mod step;
mod table_orders;
mod view;
mod watch;

pub(crate) use arrivals::arrivals;
pub(crate) use march_distances::{Footing, MarchDistances};
pub(crate) use moments::{capture_objectives, finish_on_score};
pub(crate) use moving::{displace_commanders, exit, place, ride, wake, walk};
pub(crate) use orders::Plan;
pub(crate) use routes::{Route, Routes, Travel};
pub(crate) use rules::{Exposure, OrderRules, TurnRules, UnitRules};
pub(crate) use step::{CommonStep, OrdnanceStep};
pub(crate) use view::ViewRules;
