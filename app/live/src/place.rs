//! What this computer keeps for one player of one live game: his secret, and the game up to its last act.
//!
//! The game is an ordinary saved game, and the acts since it was written are lines that are added to a second file.
//! So an act costs one short write, however large the game is.

use crate::invitation::Invitation;
use crate::own_part::length_of;
use rules::{ChainedAct, Game, Live, PlayerIx, PlayerKey, Signer};
use scenarios::{Contents, FileError};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

const SECRET: &str = "secret";
const GAME: &str = "game.ron";
const ACTS: &str = "acts";
const LOCK: &str = "lock";
const CONTACT: &str = "contact.json";

/// How the line was last made.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Contact {
    /// A host listens on it again if he can, so that his guests find him by their old invitations.
    pub port: Option<u16>,
    pub invitation: Option<String>,
}

pub(crate) struct Place {
    pub folder: PathBuf,
    pub signer: Signer,
    /// Both are open while this program plays from the place. On Windows a locked file cannot be read by another.
    lock: Option<File>,
    acts: Option<File>,
    /// No line has been made from it yet. It is removed if none is.
    pub is_unused: bool,
}

impl Drop for Place {
    fn drop(&mut self) {
        if self.is_unused {
            (self.lock, self.acts) = (None, None);
            fs::remove_dir_all(&self.folder).ok();
        }
    }
}

pub(crate) fn random_bytes<const N: usize>() -> Result<[u8; N], FileError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| FileError::new(format!("No secret can be made: {error}.")))?;
    Ok(bytes)
}

fn unwritten(path: &Path, error: &io::Error) -> FileError {
    FileError::new(format!("It cannot be written: {error}.")).in_file(path)
}

impl Place {
    /// For a player who is new to the game.
    pub fn create(root: &Path, game: u64) -> Result<Self, FileError> {
        let secret = random_bytes()?;
        let folder = root.join(format!("{game:016x}-{:08x}", u32::from_be_bytes(random_bytes()?)));
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&folder).map_err(|error| unwritten(&folder, &error))?;
        let mut place = Self { folder, signer: Signer::new(secret), lock: None, acts: None, is_unused: true };
        // Another program looks for places by their secrets, and must not find this one free.
        place.take();
        scenarios::write_file(&place.folder.join(SECRET), &secret)?;
        Ok(place)
    }

    /// Those of everybody who has played the game on this computer.
    pub fn all(root: &Path, game: u64) -> Vec<Self> {
        let prefix = format!("{game:016x}-");
        let entries = fs::read_dir(root).into_iter().flatten().flatten();
        let of_game = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
        let mut folders: Vec<PathBuf> = of_game.map(|entry| entry.path()).collect();
        folders.sort();
        let open = |folder: PathBuf| {
            let signer = Signer::new(fs::read(folder.join(SECRET)).ok()?.try_into().ok()?);
            Some(Self { folder, signer, lock: None, acts: None, is_unused: false })
        };
        folders.into_iter().filter_map(open).collect()
    }

    /// Those of its players, with the holder's first.
    pub fn of_players(root: &Path, live: &Live) -> Vec<(PlayerIx, Self)> {
        let places = Self::all(root, live.id).into_iter();
        let mut players: Vec<_> =
            places.filter_map(|place| Some((live.seating().player_with(place.key())?, place))).collect();
        players.sort_by_key(|(player, _)| Some(*player) != live.holder);
        players
    }

    fn of_player_here(root: &Path, game: &Game) -> Option<Self> {
        Self::of_players(root, game.last_live_spell()?).into_iter().next().map(|(_, place)| place)
    }

    pub fn key(&self) -> PlayerKey {
        self.signer.key()
    }

    /// Returns false if another program is playing from it.
    pub fn take(&mut self) -> bool {
        let lock = File::create(self.folder.join(LOCK)).ok();
        self.lock = lock.filter(|lock| !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)));
        self.lock.is_some()
    }

    pub fn has_game(&self) -> bool {
        self.folder.join(GAME).exists()
    }

    /// A last line that a crash has cut short is left out.
    pub fn game(&self) -> Option<Game> {
        let Contents::Game(saved) = scenarios::open(&self.folder.join(GAME)).ok()?.contents else { return None };
        let mut game = Game::from_saved(*saved).ok()?;
        let lines = File::open(self.folder.join(ACTS)).into_iter().flat_map(|acts| BufReader::new(acts).lines());
        let acts = lines.map_while(|line| serde_json::from_str::<(usize, ChainedAct)>(&line.ok()?).ok());
        for (index, act) in acts {
            if index == game.live()?.acts().len() && game.take_act(&act.signed).is_err() {
                break;
            }
        }
        Some(game)
    }

    /// Gives the game all that this place has beyond it. Returns false if the two have gone different ways.
    pub fn bring_up_to_date(&self, game: &mut Game) -> bool {
        let Some(kept) = self.game() else { return true };
        let is_ahead = game.live().zip(kept.live()).is_some_and(|(own, kept)| own.follows_from(kept));
        is_ahead || game.catch_up_with(&kept)
    }

    pub fn keep_game(&mut self, game: &Game) -> Result<(), FileError> {
        scenarios::save_game(&self.folder.join(GAME), &game.to_saved())?;
        let acts = self.folder.join(ACTS);
        self.acts = Some(File::create(&acts).map_err(|error| unwritten(&acts, &error))?);
        Ok(())
    }

    pub fn keep_act(&mut self, index: usize, act: &ChainedAct) -> Result<(), FileError> {
        let line = serde_json::to_string(&(index, act)).unwrap_or_default() + "\n";
        let written = self.acts.as_mut().map_or(Ok(()), |acts| acts.write_all(line.as_bytes()));
        written.map_err(|error| unwritten(&self.folder.join(ACTS), &error))
    }

    /// Not every disk can, and the act is written all the same.
    pub fn sync(&self) {
        if let Some(acts) = &self.acts {
            acts.sync_data().ok();
        }
    }

    /// Under names that no peer has a say in. Returns a sentence that tells where.
    pub fn keep_both(&self, own: &Game, theirs: Option<&Game>) -> Result<String, FileError> {
        let length = length_of(own);
        let keep = |whose: &str, game: &Game| {
            let path = self.folder.join(format!("stopped-at-{length}-{whose}.ron"));
            scenarios::save_game(&path, &game.to_saved()).map(|_| path.display().to_string())
        };
        let own = keep("yours", own)?;
        Ok(match theirs {
            Some(theirs) => format!("Both copies are kept: {own} and {}", keep("theirs", theirs)?),
            None => format!("The other copy did not come. Yours is kept: {own}"),
        })
    }

    pub fn contact(&self) -> Contact {
        let bytes = fs::read(self.folder.join(CONTACT)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn set_contact(&self, contact: &Contact) -> Result<(), FileError> {
        scenarios::write_file(&self.folder.join(CONTACT), &serde_json::to_vec(contact).unwrap_or_default()).map(drop)
    }
}

/// Makes a live game from a file the copy of whoever plays it on this computer, with all that he has played since.
pub fn take_up(root: &Path, game: &mut Game) {
    if let Some(place) = Place::of_player_here(root, game).filter(|_| game.live().is_some()) {
        game.hold_live_as(Some(place.key()));
        place.bring_up_to_date(game);
    }
}

/// That by which this computer last joined the game. None if it has hosted it since.
pub fn last_invitation(root: &Path, game: &Game) -> Option<Invitation> {
    Place::of_player_here(root, game)?.contact().invitation?.parse().ok()
}

/// How many orders, answers and shares of the dice were played live here that a game by file has left out.
pub fn acts_left_out(root: &Path, file: &Game) -> usize {
    let Some((kept, spell)) =
        Place::of_player_here(root, file).and_then(|place| place.game()).zip(file.last_live_spell())
    else {
        return 0;
    };
    let acts = kept.live().map(|live| live.acts()).unwrap_or_default();
    let shared = acts.iter().zip(spell.acts()).take_while(|(kept, sent)| kept == sent).count();
    let is_play = |act: &rules::Act| act.is_order() || matches!(act, rules::Act::Answer(_) | rules::Act::Share { .. });
    acts[shared..].iter().filter(|act| is_play(&act.signed.act)).count()
}
