//! Computer players. They see a position and never the game's dice, and their orders pass the same check as a person's.
//!
//! All that is here serves any rule set. What a rule set knows of good play is its [`tactics::Tactics`].
//!
//! A plan is made from the top down. A `Contender` is a unit as the plan weighs it, and a `Contest` is ground worth
//! sending troops to. Each brigade gets a `Mission`: a `Duty`, with a goal and a time. Each unit then gets an `Aim`,
//! which may carry an `Errand` that the scenario's terms give it.
//!
//! `strong` adds a `Doctrine` to that judgement, and then plays out its best few orders and compares their `outlook`.

mod any_tactics;
mod assaults;
mod battle;
mod black_powder;
mod brigade_plan;
mod brigades;
mod chooser;
mod contender;
mod contests;
mod deployment;
mod distance_cache;
mod doctrine;
mod draft_plan;
mod errands;
mod fronts;
mod gunnery;
mod hcg;
mod lesson;
mod level;
mod missions;
mod next_order;
mod omen;
mod outlook;
mod plan;
mod plan_search;
mod planning;
mod player;
mod playout;
mod posts;
mod random_stream;
mod reading_terms;
mod reason;
mod scouting;
mod search;
#[cfg(target_family = "wasm")]
mod sent_advice;
mod sim;
mod tactics;
mod term_contests;
mod term_orders;

pub use brigade_plan::BrigadePlan;
pub use level::{Level, UnknownLevel};
pub use plan::Duty;
pub use player::{Action, Advice, Computer, Decision};
#[cfg(target_family = "wasm")]
pub use sent_advice::SentAdvice;
pub use sim::{Decider, GameResult, Report, Share, Simulation, Suggester, Suggestion, Suggestions, Trial, WinCount};
