//! The command line. The manual's page `command-line.md` is its contract.

mod audience;
mod check;
mod console;
mod describe;
mod export;
mod force;
mod import;
mod json;
mod live;
mod odds;
mod play;
mod roster;
mod sim;
mod tables;

pub use console::Console;

use crate::platform::files;
use clap::{CommandFactory, Parser, Subcommand};
use rules::{Draft, Game, Problem, SavedGame, Scenario, Severity};
use scenarios::{Contents, FileError, Opened};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Design, play and share hex wargames of the horse-and-musket era
///
/// Linstock plays Hex Command Gunpowder and Black Powder on a map that you draw, against a friend or the computer.
/// With no command, it opens the window. No other command needs a display.
#[derive(Parser)]
#[command(name = "linstock", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scenario, a saved game or the name of a built-in scenario, to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in scenarios
    List,
    /// Report every fault in scenarios, and replay saved games
    Check(check::Check),
    /// Play orders, and print the log and the position
    Play(play::Play),
    /// Give the chance of every result of one order
    Odds(odds::Odds),
    /// Play computer against computer, and report on the balance
    Sim(sim::Sim),
    /// Write a scenario or a game in another form
    Export(export::Export),
    /// Make a scenario from a hex map, or add a CSV roster to one
    Import(import::Import),
    /// Print an invitation, and play one side live against whoever joins by it
    Host(live::Host),
    /// Join a live game by its invitation, and play the free side
    Join(live::Join),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the page for `man`
    Man,
}

enum Failure {
    /// A bad file or a refused order.
    Input(String),
    /// The same, where the messages have been printed already.
    Reported,
    Usage(String),
}

type Outcome<T = ()> = Result<T, Failure>;

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}

pub fn main() -> ExitCode {
    crate::platform::interrupt::watch();
    let mut console = Console::new(io::stdin(), io::BufWriter::new(io::stdout()), io::stderr());
    run(std::env::args_os(), &mut console).into()
}

/// Runs one command, whose first word is the program's name, and gives the exit status.
pub fn run(words: impl IntoIterator<Item = impl Into<OsString> + Clone>, console: &mut Console<'_>) -> u8 {
    let outcome = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments.run(console),
        Err(error) if error.use_stderr() => Err(Failure::Usage(error.to_string())),
        Err(help) => {
            console.say(help.to_string().trim_end());
            Ok(())
        }
    };
    let (status, message) = match outcome.and(console.finish()) {
        Ok(()) => return 0,
        Err(Failure::Reported) => return 1,
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    console.complain(message.trim_end());
    status
}

impl Arguments {
    fn run(self, console: &mut Console<'_>) -> Outcome {
        match self.command {
            None => open_window(self.file, console)?,
            Some(Command::List) => list(console),
            Some(Command::Check(check)) => check.run(console)?,
            Some(Command::Play(play)) => play.run(console)?,
            Some(Command::Odds(odds)) => odds.run(console)?,
            Some(Command::Sim(sim)) => sim.run(console)?,
            Some(Command::Export(export)) => export.run(console)?,
            Some(Command::Import(import)) => import.run(console)?,
            Some(Command::Host(host)) => host.run(console)?,
            Some(Command::Join(join)) => join.run(console)?,
            Some(Command::Completions { shell }) => describe::completions(shell, console),
            Some(Command::Man) => describe::man(console),
        }
        Ok(())
    }
}

fn open_window(file: Option<PathBuf>, console: &mut Console<'_>) -> Outcome {
    // A name that is nothing at all was mistyped at a terminal, and may have been meant for a command.
    if let Some(name) = file.as_deref().filter(|file| !files::exists(file)) {
        files::open(name).map_err(|error| mistyped_command(name).unwrap_or(error.into()))?;
    }
    crate::window::open_window(file.clone()).map_err(|error| {
        let unseen = file.filter(|file| !crate::exchange::is_import(file)).and_then(|file| files::open(&file).err());
        unseen.into_iter().for_each(|fault| console.complain(fault));
        Failure::Input(error.to_string())
    })
}

fn mistyped_command(word: &Path) -> Option<Failure> {
    let (word, program) = (word.to_str().filter(|word| !word.contains(['.', '/', '\\']))?, Arguments::command());
    let commands = program.get_subcommands().map(clap::Command::get_name);
    let nearest = rules::nearest(word, commands.chain(scenarios::built_ins().iter().map(|scenario| scenario.name)))?;
    program.find_subcommand(nearest)?;
    Some(Failure::Usage(format!(
        "{word}: There is no such command, file or built-in scenario. Did you mean {nearest}?"
    )))
}

fn list(console: &mut Console<'_>) {
    let width = scenarios::built_ins().iter().map(|scenario| scenario.name.len()).max().unwrap_or(0);
    for scenario in scenarios::built_ins() {
        let (length, difficulty) = (scenarios::Length::of(&scenario.draft()).name(), scenario.difficulty.name());
        console.say(format_args!("{:width$}  {length:6}  {difficulty:8}  {}", scenario.name, scenario.summary));
    }
}

/// Opens a FILE argument.
fn open(file: &Path, console: &mut Console<'_>) -> Outcome<Contents> {
    Ok(open_source(file, console)?.contents)
}

/// The same, for a command that may write the file's next version.
fn open_source(file: &Path, console: &mut Console<'_>) -> Outcome<Opened> {
    let opened = files::open(file)?;
    console.warn_of(&opened.warnings);
    Ok(opened)
}

/// The playable form of a scenario, or a failure that lists its faults.
fn playable(file: &Path, draft: Draft) -> Outcome<Scenario> {
    Scenario::new(draft).map_err(|faults| {
        Failure::Input(faults.iter().map(|fault| located(file, fault)).collect::<Vec<_>>().join("\n"))
    })
}

fn resumed(file: &Path, saved: SavedGame) -> Outcome<Game> {
    crate::battle::resume(saved).map_err(|fault| fault_in(file, fault.to_string()))
}

fn fault_in(file: &Path, cause: impl Into<String>) -> Failure {
    FileError::new(cause).in_file(file).into()
}

fn located(file: &Path, problem: &Problem) -> String {
    let kind = if problem.severity == Severity::Warning { "warning: " } else { "" };
    format!("{kind}{}: {problem}", file.display())
}

/// In lower case, and empty if there is none.
fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
