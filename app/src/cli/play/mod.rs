//! `linstock play`

mod by_file;
mod computers;
mod faces;
mod orders;

use super::force::Force;
use super::{Console, Failure, Outcome, audience, fault_in, json, open_source, playable, resumed, tables};
use crate::battle::viewer_of;
use crate::by_file::Reopening;
use crate::platform::files;
use crate::platform::randomness::fresh_seed;
use computers::Computers;
use faces::Faces;
use rules::{Dice, Game, Side, Viewer, Waiting};
use scenarios::{Contents, FileKind, Opened, Target};
use std::path::{Path, PathBuf};

pub(super) use orders::Orders;

#[derive(clap::Args)]
pub(super) struct Play {
    /// A scenario, a saved game or the name of a built-in scenario
    file: PathBuf,
    /// Orders, one a line; - reads them from standard input
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// The faces that will fall, such as 4,blue,17. When they run out, the game waits for dice
    #[arg(long, value_name = "LIST", value_parser = Faces::parse)]
    dice: Option<Faces>,
    /// Seed the dice, also in place of a saved game's own [default for a new game: a fresh seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the computer play a side, at the level random, easy, quick (the default) or strong
    #[arg(long, value_name = "SIDE[=LEVEL]")]
    computer: Vec<String>,
    /// Save the game as it stands at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// In a game by file, take back what has been played since the file was made. Your friend is told
    #[arg(long)]
    start_over: bool,
    /// Show only what this side knows [default: everything, or in a game by file or a live one your own view]
    #[arg(long = "as", value_name = "SIDE")]
    viewer: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Play {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let source = open_source(&self.file, console)?;
        let target = self.save.as_deref().map(|path| self.target(path, &source)).transpose()?;
        let is_new = matches!(source.contents, Contents::Scenario(_));
        let mut game = self.game(source.contents)?;
        let orders = self.orders.as_deref().map(|path| Orders::read(path, console)).transpose()?.unwrap_or_default();
        let mut computers = Computers::new(&self.computer, game.scenario(), self.seed.unwrap_or(0))?;
        let viewer = self.viewer(&game)?;
        if game.live().is_some() && !game.is_over() {
            self.check_options_apart("a live game")?;
            if self.orders.is_some() || self.save.is_some() || !self.computer.is_empty() {
                by_file::go_on_from_live(&self.file, &mut game, console)?;
            }
        }
        let mut kept = None;
        if game.by_file().is_some() {
            self.check_options_apart("a game by file")?;
            let reopening = if self.start_over { Reopening::StartOver } else { Reopening::GoOn };
            kept = Some(by_file::receive(&self.file, &mut game, &computers, reopening, console)?);
        }
        computers.take_seats(&mut game);
        let real_dice = self.choose_dice(&mut game, is_new);
        let mut faces = self.dice.clone().unwrap_or_default();
        let played = self.play(&mut game, &mut computers, &orders, &mut faces, console);
        if let Some(kept) = &mut kept {
            kept.keep_new_dice(&mut game)?;
        }
        if matches!(played, Err(Failure::Input(_) | Failure::Reported)) {
            self.say_log(&game, viewer, console);
        }
        played?;
        // `--dice` holds for this run alone, except that a game left waiting for dice must go on waiting.
        if self.dice.is_some() && !matches!(game.waiting(), Waiting::Dice(_)) {
            for side in Side::BOTH {
                game.set_real_dice(side, real_dice[side]);
            }
        }
        // A game that could not be saved did not happen, so its log is not shown.
        match (target, &mut kept) {
            (Some(target), Some(kept)) => by_file::save(kept, &mut game, &target, console)?,
            (Some(target), None) => save(&game, &target)?,
            (None, _) => {}
        }
        self.say_log(&game, viewer, console);
        if self.json {
            console.say_json(&json::game(&game, viewer, faces.left()));
        } else {
            console.say(tables::position(&game, viewer));
        }
        Ok(())
    }

    fn viewer(&self, game: &Game) -> Outcome<Viewer> {
        let Some(name) = &self.viewer else { return Ok(audience::own_viewer(game).unwrap_or(Viewer::Umpire)) };
        let named = audience::named(name, game.scenario().draft())?;
        audience::check(named, game, &self.file)?;
        viewer_of(named).ok_or(Failure::Usage("--as: A game is seen by one side, or by the umpire.".to_owned()))
    }

    /// Where the game will be saved, once that is known to be possible.
    fn target(&self, path: &Path, source: &Opened) -> Outcome<Target> {
        let target = self.force.target(path, FileKind::Game, Some(source));
        let has_known_dice = self.seed.is_some() || matches!(source.contents, Contents::Game(_));
        let is_same_battle = |old: Opened| old.contents.draft() == source.contents.draft();
        target.check(|| has_known_dice && files::open(path).is_ok_and(is_same_battle))?;
        Ok(target)
    }

    fn say_log(&self, game: &Game, viewer: Viewer, console: &mut Console<'_>) {
        if !self.json {
            for line in game.seen_by(viewer).log() {
                console.say(line);
            }
        }
    }

    fn game(&self, contents: Contents) -> Outcome<Game> {
        if let Contents::Game(saved) = contents {
            return resumed(&self.file, *saved);
        }
        // Even with `--dice` it needs a seed, to go on from once it is saved.
        let mut dice = Dice::seeded(self.seed.unwrap_or_else(fresh_seed));
        dice.real = [self.dice.is_some(); 2];
        Ok(Game::new(playable(&self.file, contents.into_draft())?, dice))
    }

    fn check_options_apart(&self, kind: &str) -> Outcome {
        let option = match (self.seed, &self.dice) {
            (Some(_), _) => "--seed",
            (_, Some(_)) => "--dice",
            _ => return Ok(()),
        };
        Err(fault_in(&self.file, format!("Both players make the dice of {kind}, so it takes no {option}.")))
    }

    /// Applies `--seed` and `--dice` to a saved game. Returns which sides would roll real dice without `--dice`.
    fn choose_dice(&self, game: &mut Game, is_new: bool) -> [bool; 2] {
        if is_new {
            return [false; 2];
        }
        let mut real_dice = Side::BOTH.map(|side| game.has_real_dice(side));
        if let Some(seed) = self.seed {
            game.reseed(seed);
            real_dice = [false; 2];
        }
        for side in Side::BOTH {
            game.set_real_dice(side, self.dice.is_some() || real_dice[side]);
        }
        real_dice
    }

    fn play(
        &self,
        game: &mut Game,
        computers: &mut Computers,
        orders: &Orders,
        faces: &mut Faces,
        console: &mut Console<'_>,
    ) -> Outcome {
        let mut lines = orders.numbered().peekable();
        loop {
            faces.fall(game)?;
            // A setting for reactions is meant for the computer's moves, so it must not wait until they are over.
            let verb = lines.peek().and_then(|(_, line)| line.split_whitespace().next());
            if !verb.is_some_and(|verb| verb.eq_ignore_ascii_case("reactions")) && computers.act(game)? {
                continue;
            }
            let Some(line) = lines.next() else { return Ok(()) };
            let cause = match game.waiting() {
                Waiting::Over(_) => "The game is over",
                Waiting::Dice(_) if self.dice.is_some() => "The dice ran out",
                Waiting::Dice(_) if game.by_file().is_some() => {
                    "The file must go to your friend before a die is rolled"
                }
                _ => {
                    game.command(line.1).map_err(|refusal| orders.fault(line, refusal.to_string()))?;
                    continue;
                }
            };
            console.warn_of(&[orders.fault(line, format!("{cause}, so the orders from here on were not given."))]);
            return Ok(());
        }
    }
}

fn save(game: &Game, target: &Target) -> Outcome {
    target.write(|path| files::save_game(path, &game.to_saved()))?;
    Ok(())
}
