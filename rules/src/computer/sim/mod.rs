//! Many games of computer against computer, for the balance report and its suggestions.

mod adjustment;
mod decider;
mod report;
mod share;
mod simulation;
mod suggestions;

pub use decider::Decider;
pub use report::{GameResult, Report, WinCount};
pub use share::Share;
pub use simulation::{Simulation, Trial};
pub use suggestions::{Suggester, Suggestion, Suggestions};
