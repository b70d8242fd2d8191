//! `linstock host` and `linstock join`

mod saving;
mod script;
mod sitting;

use super::force::Force;
use super::play::Orders;
use super::{Console, Failure, Outcome, audience, fault_in, open_source, playable, resumed};
use crate::by_file::{KeptCopy, Reopening};
use crate::live::{self, Admission, Invitation, Line, Options, Reach, read_bind_address};
use crate::platform::folders::Folders;
use rules::{Audience, Dice, Game, Level, Side};
use saving::Saver;
use scenarios::Contents;
use sitting::Sitting;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

const SECONDS_FOR_AN_ANSWER: u64 = 15;

#[derive(clap::Args)]
pub(super) struct Host {
    /// A scenario, a saved game or the name of a built-in scenario
    file: PathBuf,
    /// The side that you play
    #[arg(long = "as", value_name = "SIDE")]
    side: String,
    #[command(flatten)]
    live: LiveArguments,
}

#[derive(clap::Args)]
pub(super) struct Join {
    /// The line that the host has sent you
    invitation: String,
    #[command(flatten)]
    live: LiveArguments,
}

#[derive(clap::Args)]
struct LiveArguments {
    /// Your orders, one a line; - reads them from standard input
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Let the computer play your side, at the level random, easy, quick or strong
    #[arg(long, value_name = "LEVEL", conflicts_with = "orders")]
    computer: Option<Level>,
    /// Save the game as it goes on, and when play stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Print JSON when play stops
    #[arg(long)]
    json: bool,
    /// Use only this IP address of your computer, with or without a port [default: all of them]
    #[arg(long, value_name = "ADDRESS", value_parser = read_bind_address)]
    bind: Option<SocketAddr>,
    /// Go through this relay where there is no direct way, or through iroh's public ones [default: no relay]
    #[arg(long, value_name = "URL|public")]
    relay: Option<Reach>,
    /// What the others call you [default: Host or Guest]
    #[arg(long)]
    name: Option<String>,
    /// Stop if another player is missing for so long [default: 120, but a host waits for the first without end]
    #[arg(long, value_name = "SECONDS")]
    wait: Option<u32>,
}

impl LiveArguments {
    fn options(&self, default_name: &str) -> Options {
        Options {
            folder: live::folder(&Folders::of_user().settings),
            name: self.name.clone().unwrap_or(default_name.to_owned()),
            reach: self.relay.clone().unwrap_or_default(),
            bind: self.bind,
            is_relay_only: false,
            computer: self.computer,
        }
    }

    fn orders(&self, console: &mut Console<'_>) -> Outcome<Orders> {
        Ok(self.orders.as_deref().map(|path| Orders::read(path, console)).transpose()?.unwrap_or_default())
    }

    fn patience(&self) -> Option<Duration> {
        self.wait.map(|seconds| Duration::from_secs(seconds.into()))
    }

    fn sitting(&self, line: Line, saver: Option<Saver>) -> Sitting {
        Sitting::new(line, saver, self.patience(), self.computer.is_some(), self.json)
    }
}

impl Host {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let source = open_source(&self.file, console)?;
        let mut game = match source.contents.clone() {
            Contents::Game(saved) => resumed(&self.file, *saved)?,
            scenario => Game::new(playable(&self.file, scenario.into_draft())?, Dice::real()),
        };
        let Audience::Side(side) = audience::named(&self.side, game.scenario().draft())? else {
            return Err(Failure::Usage("--as: The host plays one of the sides.".to_owned()));
        };
        audience::check(Audience::Side(side), &game, &self.file)?;
        if game.by_file().is_some() {
            game = at_last_die(&self.file, game, side, console)?;
        }
        let id = game.live().map(|live| live.id);
        let saver = self.live.save.as_deref().map(|path| Saver::new(path, id, Some(&source), &self.live.force));
        let saver = saver.transpose()?;
        // Whoever writes the orders to a pipe may want the invitation first.
        let is_piped = self.live.orders.as_deref().is_some_and(|path| path == "-");
        let early_orders = if is_piped { None } else { Some(self.live.orders(console)?) };
        let (line, game) =
            Line::host(game, Some(side), Admission::AtOnce, &self.live.options("Host"), Box::new(|| {}))?;
        line.invite()?;
        let mut sitting = self.live.sitting(line, saver);
        sitting.print_invitation(game, console)?;
        let orders = early_orders.map_or_else(|| self.live.orders(console), Ok)?;
        sitting.play(&orders, console)
    }
}

/// A game by file goes on from the last die that this computer rolled in it.
fn at_last_die(path: &Path, file: Game, side: Side, console: &mut Console<'_>) -> Outcome<Game> {
    let settings = Folders::of_user().settings;
    if let Some(own) = KeptCopy::side_played(&settings, &file).filter(|&own| own != side) {
        return Err(fault_in(path, format!("You play {} in this game by file.", file.scenario()[own].name)));
    }
    let (_, arrival) = KeptCopy::open(&settings, file, side, None, Reopening::GoOn)?;
    for words in arrival.notice.into_iter().chain(arrival.findings.into_iter().map(|finding| finding.words)) {
        console.complain(format_args!("warning: {}: {words}", path.display()));
    }
    Ok(arrival.game)
}

impl Join {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let invitation = self.invitation.parse::<Invitation>().map_err(|fault| Failure::Input(fault.to_string()))?;
        let saver =
            self.live.save.as_deref().map(|path| Saver::new(path, Some(invitation.game), None, &self.live.force));
        let (saver, orders) = (saver.transpose()?, self.live.orders(console)?);
        let patience = self.live.patience().unwrap_or(Duration::from_secs(SECONDS_FOR_AN_ANSWER));
        let line = Line::join(invitation, Some(patience), &self.live.options("Guest"), Box::new(|| {}))?;
        self.live.sitting(line, saver).play(&orders, console)
    }
}
