//! `--save` in a live game, which writes one version after another.

use crate::cli::Outcome;
use crate::cli::force::Force;
use crate::platform::clock::Stopwatch;
use crate::platform::files;
use rules::{Game, Live};
use scenarios::{Contents, FileKind, Opened, Target};
use std::path::Path;
use std::time::Duration;

const BETWEEN_SAVES: Duration = Duration::from_secs(1);

pub(super) struct Saver {
    target: Target,
    /// The chain in the file, if that was an earlier save of this game.
    earlier: Option<Live>,
    /// The revision that was saved last, and how long ago.
    last: Option<(u64, Stopwatch)>,
}

impl Saver {
    /// It may replace the game that the command read, or an earlier save of the live game with this id.
    pub fn new(path: &Path, id: Option<u64>, source: Option<&Opened>, force: &Force) -> Outcome<Self> {
        let old = (id.is_some() && files::exists(path)).then(|| files::open(path).ok()).flatten();
        let earlier = old.as_ref().and_then(|old| {
            let Contents::Game(saved) = old.contents.clone() else { return None };
            Game::from_saved(*saved).ok()?.live().filter(|live| Some(live.id) == id).cloned()
        });
        let target = force.target(path, FileKind::Game, old.as_ref().filter(|_| earlier.is_some()).or(source));
        target.check(|| false)?;
        Ok(Self { target, earlier: earlier.filter(|_| !force.is_given()), last: None })
    }

    pub fn save_if_due(&mut self, game: &Game) -> Outcome {
        if self.last.as_ref().is_none_or(|(_, since)| since.elapsed() > BETWEEN_SAVES) {
            self.save(game)
        } else {
            Ok(())
        }
    }

    /// A file that has more of the game than this copy is left as it is.
    pub fn save(&mut self, game: &Game) -> Outcome {
        let is_behind = self.earlier.as_ref().zip(game.live()).is_some_and(|(file, own)| !own.follows_from(file));
        if is_behind || self.last.as_ref().is_some_and(|(revision, _)| *revision == game.revision()) {
            return Ok(());
        }
        let fingerprint = self.target.write(|path| files::save_game(path, &game.to_saved()))?;
        let path = self.target.path().to_owned();
        self.target = Target::new(&path, FileKind::Game).following(&path, fingerprint);
        self.last = Some((game.revision(), Stopwatch::start()));
        Ok(())
    }

    /// The file, if it has been left as it was.
    pub fn passed_over(&self) -> Option<&Path> {
        (self.last.is_none() && self.earlier.is_some()).then(|| self.target.path())
    }
}
