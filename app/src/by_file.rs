//! What this computer keeps for play by file, for the window and the command line alike: the player's secret, and
//! each game as it stood at its last die or handover.

use crate::kept_journal::KeptJournal;
use crate::platform::files;
use crate::platform::randomness::{fill_secretly, fresh_seed};
use rules::{Finding, Game, Goals, Journal, Secret, Side, Stage, Stance};
use scenarios::{Contents, FileError, Fingerprint};

use std::path::{Path, PathBuf};

/// Beside the settings.
pub(crate) const FOLDER: &str = "by-file";
const SECRET_BYTES: usize = 32;

/// This computer's own copy of one side of one game, with the secret that makes that side's dice.
pub(crate) struct KeptCopy {
    secret: Secret,
    settings: PathBuf,
    kept_path: PathBuf,
    /// The kept copy as this program last saw it. Any other has been written by a second window or run.
    kept: Option<Fingerprint>,
    /// How many of this turn's dice the kept copy has.
    dice_kept: usize,
    pub journal: KeptJournal,
}

/// A game by file that has just been opened.
pub(crate) struct Arrival {
    /// The file, or the kept copy if that has gone further.
    pub game: Game,
    /// The file, if it was passed over for the kept copy and its turn could be played again.
    pub passed_over: Option<Game>,
    /// Why `game` is not what the file holds.
    pub notice: Option<String>,
    /// What should not be in it.
    pub findings: Vec<Finding>,
    /// What the other player's program admits to.
    pub remarks: Vec<String>,
    /// Whether its past was compared with what was sent from this computer.
    pub is_compared: bool,
}

/// What becomes of dice that this computer has rolled since the file was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reopening {
    GoOn,
    StartOver,
}

fn kept_path(settings: &Path, id: u64, side: Side) -> PathBuf {
    settings.join(FOLDER).join(format!("{id:016x}-side-{}.ron", side.index() + 1))
}

/// A copy that cannot be read is as good as none, and the player is told that nothing was compared.
fn read_kept(path: &Path) -> Option<Game> {
    let Contents::Game(saved) = files::open(path).ok()?.contents else { return None };
    Game::from_saved(*saved).ok()
}

/// A friend may have sent his own saved game by mistake, and its journal is not this side's to read.
fn journal_of(file: &Game, side: Side) -> Journal {
    if file.by_file().is_some_and(|by_file| by_file.holder == side) {
        file.journal().clone()
    } else {
        Journal::default()
    }
}

/// Makes one on first use.
fn read_secret(settings: &Path) -> Result<Secret, FileError> {
    let folder = settings.join(FOLDER);
    let path = folder.join("secret");
    let unmade =
        |cause: String| FileError::new(format!("The secret for your dice cannot be made: {cause}.")).in_file(&path);
    if !files::exists(&path) {
        files::make_private_folder(&folder).map_err(|error| unmade(error.to_string()))?;
        let mut bytes = [0; SECRET_BYTES];
        fill_secretly(&mut bytes).map_err(|error| unmade(error.to_string()))?;
        files::write_file(&path, &bytes)?;
    }
    let bytes = files::read_file(&path, scenarios::MAX_FILE_BYTES)?.try_into();
    let damaged = "The secret for your dice is damaged. Put back a copy of it, or delete it to have a new one.";
    bytes.map(Secret::new).map_err(|_| FileError::new(damaged).in_file(&path))
}

impl KeptCopy {
    fn at(settings: &Path, id: u64, side: Side) -> Result<Self, FileError> {
        let kept_path = kept_path(settings, id, side);
        let (kept, journal) = (files::fingerprint(&kept_path), KeptJournal::beside(&kept_path));
        Ok(Self {
            secret: read_secret(settings)?,
            settings: settings.to_owned(),
            kept,
            kept_path,
            dice_kept: 0,
            journal,
        })
    }

    /// The game changes only if this succeeds.
    pub(crate) fn begin(settings: &Path, game: &mut Game, side: Side) -> Result<Self, FileError> {
        let id = fresh_seed();
        let mut begun = game.clone();
        let mut copy = Self::at(settings, id, side)?;
        begun.begin_by_file(id, side);
        begun.use_secret(copy.secret);
        copy.keep(&mut begun)?;
        *game = begun;
        Ok(copy)
    }

    /// The side that this computer plays: the file's holder, unless it has only ever played the other.
    pub(crate) fn side_played(settings: &Path, file: &Game) -> Option<Side> {
        let (id, holder) = file.by_file().map(|by_file| (by_file.id, by_file.holder))?;
        let has_played = |side| files::exists(&kept_path(settings, id, side));
        Some(if !has_played(holder) && has_played(holder.enemy()) { holder.enemy() } else { holder })
    }

    /// Gives a game by file the journal of the side that this computer plays.
    pub(crate) fn restore_journal(settings: &Path, file: &mut Game) {
        if let Some((by_file, side)) = file.by_file().zip(Self::side_played(settings, file)) {
            let journal = KeptJournal::beside(&kept_path(settings, by_file.id, side)).latest(journal_of(file, side));
            file.set_journal(journal);
        }
    }

    /// Checks a game by file, and takes this side's seat in it. With a `stance`, a new turn begins under that.
    pub(crate) fn open(
        settings: &Path,
        mut file: Game,
        side: Side,
        stance: Option<Stance>,
        reopening: Reopening,
    ) -> Result<(Self, Arrival), FileError> {
        let Some((id, holder)) = file.by_file().map(|by_file| (by_file.id, by_file.holder)) else {
            return Err(FileError::new("This game is not played by file."));
        };
        let mut copy = Self::at(settings, id, side)?;
        let kept = read_kept(&copy.kept_path);
        let journal = copy.journal.latest(journal_of(&file, side));
        file.set_journal(journal.clone());
        file.set_holder(side);
        let mut arrival = match kept {
            Some(kept) if reopening == Reopening::GoOn && kept.is_ahead_of(&file) => {
                Arrival::at_kept_copy(kept, file, holder)
            }
            kept => Arrival::at_file(file, kept.as_ref()),
        };
        arrival.findings.extend(crate::live::findings_in(settings, &arrival.game));
        let game = &mut arrival.game;
        game.set_journal(journal);
        if let Some(stance) = stance.filter(|_| game.is_as_handed_over() && game.stage() != Some(Stage::Finished)) {
            game.set_stance(side, stance);
        }
        game.use_secret(copy.secret);
        // A file that is not in order must not take the place of the copy that shows it, until it is played on.
        if arrival.findings.is_empty() { copy.keep(game) } else { copy.keep_new_dice(game) }?;
        Ok((copy, arrival))
    }

    /// Call this before a die is shown, so that no die that has been seen can be taken back.
    pub(crate) fn keep_new_dice(&mut self, game: &mut Game) -> Result<(), FileError> {
        if game.dice_since_received() > self.dice_kept { self.keep(game) } else { Ok(()) }
    }

    fn keep(&mut self, game: &mut Game) -> Result<(), FileError> {
        self.count_others_play(game);
        self.dice_kept = game.dice_since_received();
        self.kept = Some(files::save_game(&self.kept_path, &game.to_saved().without_journal())?);
        crate::live::keep_sequel(&self.settings, game)?;
        self.journal.keep(game)
    }

    /// Playing a turn in two windows at once is starting it over too.
    fn count_others_play(&mut self, game: &mut Game) {
        let now = files::fingerprint(&self.kept_path);
        if std::mem::replace(&mut self.kept, now) != now
            && let Some(kept) = read_kept(&self.kept_path)
        {
            game.count_restarts(&kept);
        }
    }

    /// Gives `deliver` the other player's copy. The game changes only if that succeeds.
    pub(crate) fn send<T, E: From<FileError>>(
        &mut self,
        game: &mut Game,
        standing_order: Stance,
        note: &str,
        deliver: impl FnOnce(Game) -> Result<T, E>,
    ) -> Result<T, E> {
        self.count_others_play(game);
        let mut own = game.clone();
        own.note(game.by_file().map(|by_file| by_file.holder), note);
        let theirs =
            own.hand_over(standing_order).ok_or(FileError::new("End your orders before you send the game."))?;
        let delivered = deliver(theirs)?;
        *game = own;
        self.keep(game)?;
        Ok(delivered)
    }
}

impl Arrival {
    fn at_file(mut game: Game, kept: Option<&Game>) -> Self {
        let mut findings = Vec::new();
        if let Some(kept) = kept {
            // An older file that he starts over from lacks what he sent since, as he knows.
            if !kept.is_ahead_of(&game) {
                findings = kept.changes_in(&game);
            }
            game.count_restarts(kept);
            // The file that comes back has none of the goals that were set here.
            if game.goals() == Goals::default() {
                game.set_goals(kept.goals());
            }
        }
        findings.extend(game.audit());
        let is_compared = kept.and_then(Game::by_file).is_some_and(|kept| kept.has_been_sent_by(kept.holder));
        Self { remarks: game.remarks(), game, passed_over: None, notice: None, findings, is_compared }
    }

    /// `saver` is the side whose copy the file was.
    fn at_kept_copy(kept: Game, file: Game, saver: Side) -> Self {
        let is_others = file.by_file().is_some_and(|by_file| by_file.holder != saver);
        let notice = if is_others && file.stage() == Some(Stage::Sent) && !file.is_as_handed_over() {
            let friend = &file.scenario()[saver].name;
            format!("{friend} saved this file, but has not sent it. Ask for the one that “Send the file” writes.")
        } else if kept.stage() == Some(Stage::Sent) {
            "You have played on and sent the game since this file was made, so it opens as you last sent it.".to_owned()
        } else {
            "You have played on since this file was made, so the game goes on from the last die rolled.".to_owned()
        };
        let passed_over = Some(file).filter(|file| file.stage() != Some(Stage::Sent));

        Self {
            game: kept,
            passed_over,
            notice: Some(notice),
            findings: Vec::new(),
            remarks: Vec::new(),
            is_compared: true,
        }
    }
}
