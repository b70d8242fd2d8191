//! `linstock check`

use super::{Console, Failure, Outcome, fault_in, located, open, resumed};
use rules::{Draft, SavedGame, Severity};
use scenarios::Contents;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Check {
    /// Scenarios, saved games or names of built-in scenarios
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let mut outcome = Ok(());
        for file in &self.files {
            let checked = open(file, console).and_then(|contents| match contents {
                Contents::Game(saved) => check_game(file, *saved, console),
                scenario => check_scenario(file, scenario.draft(), console),
            });
            if let Err(Failure::Input(message)) = &checked {
                console.complain(message);
            }
            outcome = outcome.and(checked.map_err(|_| Failure::Reported));
        }
        outcome
    }
}

fn check_scenario(file: &Path, draft: &Draft, console: &mut Console<'_>) -> Outcome {
    let problems = draft.problems();
    problems.iter().for_each(|problem| console.complain(located(file, problem)));
    if problems.iter().any(|problem| problem.severity == Severity::Fault) {
        return Err(Failure::Reported);
    }
    scenarios::check_pictures(draft).map_err(|error| error.in_file(file))?;
    console.say(format_args!("{}: ok, ready to play.", file.display()));
    Ok(())
}

fn check_game(file: &Path, saved: SavedGame, console: &mut Console<'_>) -> Outcome {
    resumed(file, saved)?.verify().map_err(|fault| fault_in(file, fault.to_string()))?;
    console.say(format_args!("{}: ok, it replays as it was played.", file.display()));
    Ok(())
}
