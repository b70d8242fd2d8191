//! Opening and saving Linstock's own files.

use crate::error::clipped;
use crate::notation::{self, Outline};
use crate::text::check_size;
use crate::{FileError, Fingerprint, MAX_FILE_BYTES, built_in, built_ins, decode, read_file, write_file};
use rules::{Draft, FORMAT, GAME_FORMAT, MAX_PIECES, SavedGame, Severity};
use std::path::{Path, PathBuf};

/// What one of our files holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contents {
    Scenario(Box<Draft>),
    /// [`rules::Game::from_saved`] checks it and takes it up.
    Game(Box<SavedGame>),
}

impl Contents {
    /// The scenario, or the one that the game is played on.
    pub fn draft(&self) -> &Draft {
        match self {
            Self::Scenario(draft) => draft,
            Self::Game(game) => game.scenario(),
        }
    }

    /// As [`Self::draft`], but owned.
    pub fn into_draft(self) -> Draft {
        match self {
            Self::Scenario(draft) => *draft,
            Self::Game(game) => game.scenario().clone(),
        }
    }

    /// Writes it in its normal form, atomically.
    pub fn save(&self, path: &Path) -> Result<Fingerprint, FileError> {
        match self {
            Self::Scenario(draft) => save_scenario(path, draft),
            Self::Game(game) => save_game(path, game),
        }
    }
}

/// What [`open`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    pub contents: Contents,
    /// None for a built-in scenario.
    pub path: Option<PathBuf>,
    #[doc(hidden)]
    pub fingerprint: Option<Fingerprint>,
    /// What the file says twice in different ways. Only the last is kept, so saving would drop the others.
    pub warnings: Vec<FileError>,
}

/// Opens a scenario or a saved game, or, if there is no such file, the built-in scenario of that name.
///
/// A file past a limit is refused. One with other faults opens, and [`Draft::problems`] lists them.
pub fn open(file: &Path) -> Result<Opened, FileError> {
    let name = file.to_str().filter(|_| !file.is_file());
    if let Some(scenario) = name.and_then(built_in) {
        let contents = Contents::Scenario(Box::new(scenario.draft()));
        return Ok(Opened { contents, path: None, fingerprint: None, warnings: Vec::new() });
    }
    if let Some(name) = name.filter(|name| !name.contains(['/', '\\', '.']) && !file.exists()) {
        let advice = crate::error::advice(name, &built_ins().iter().map(|known| known.name).collect::<Vec<_>>());
        return Err(FileError::new(format!("There is no such file or built-in scenario. {advice}")).in_file(file));
    }
    let bytes = read_file(file, MAX_FILE_BYTES)?;
    let text = decode(&bytes).map_err(|error| error.in_file(file))?;
    Ok(Opened {
        contents: from_text(&text).map_err(|error| error.in_file(file))?,
        path: Some(file.to_owned()),
        fingerprint: Some(Fingerprint::of_bytes(&bytes)),
        warnings: notation::contradictions(&text).into_iter().map(|warning| warning.in_file(file)).collect(),
    })
}

/// Reads a scenario or a saved game, in any encoding that [`open`] takes.
pub fn from_bytes(bytes: &[u8]) -> Result<Contents, FileError> {
    check_size(bytes.len() as u64, MAX_FILE_BYTES)?;
    from_text(&decode(bytes)?)
}

/// Reads the text of a scenario.
pub fn scenario_from_str(text: &str) -> Result<Draft, FileError> {
    match from_bytes(text.as_bytes())? {
        Contents::Scenario(draft) => Ok(*draft),
        Contents::Game(_) => Err(FileError::new("This is a saved game, and a scenario is needed.")),
    }
}

fn from_text(text: &str) -> Result<Contents, FileError> {
    let text = notation::with_plain_spaces(text);
    let outline = Outline::of(&text);
    let contents = match outline.name {
        Some("Scenario" | "") => {
            check_format(&outline, "scenario", FORMAT)?;
            Contents::Scenario(outline.read()?)
        }
        Some("Game") => {
            check_format(&outline, "saved game", GAME_FORMAT)?;
            Contents::Game(outline.read()?)
        }
        _ => return Err(not_ours(&outline)),
    };
    check_limits(contents.draft()).map(|()| contents)
}

fn not_ours(outline: &Outline<'_>) -> FileError {
    let Some(start) = outline.start else { return FileError::new("The file is empty.") };
    let guess = outline.name.and_then(|name| rules::nearest(name, ["Scenario", "Game"]));
    let advice = guess.map(|name| format!(" Did you mean {name}?")).unwrap_or_default();
    let cause = "This is not a Linstock file: a scenario starts with Scenario( and a saved game with Game(.";
    FileError::new(format!("{cause}{advice}")).at_offset(outline.text, start)
}

/// This comes before the strict reading, to which a newer file's fields would be mere mistakes.
fn check_format(outline: &Outline<'_>, what: &str, newest: u32) -> Result<(), FileError> {
    let Some(token) = outline.format else { return Ok(()) };
    let cause = match token.text.parse::<u128>() {
        Ok(0) => format!("There is no format 0. This version of Linstock reads format {newest}."),
        Ok(format) if format > newest.into() => format!(
            "This {what} is in format {}, and this version of Linstock reads up to format {newest}. \
             Open it with a newer version.",
            clipped(token.text)
        ),
        _ => return Ok(()),
    };
    Err(FileError::new(cause).at_offset(outline.text, token.offset))
}

/// The refusal lists the draft's other faults too, so that they can all be mended at once.
pub(crate) fn check_limits(draft: &Draft) -> Result<(), FileError> {
    const MOST_LISTED: usize = 200;
    let limits = draft.limits_passed();
    if limits.is_empty() {
        return Ok(());
    }
    // A refusal must be quick, and a long search for faults would not be.
    let chains = draft.board.roads.iter().chain(&draft.board.rivers);
    let bulk = draft.piece_count() + draft.sides.len() + draft.objectives.len() + chains.map(Vec::len).sum::<usize>();
    let problems = if bulk > MAX_PIECES { limits } else { draft.problems() };
    let faults = problems.into_iter().filter(|problem| problem.severity == Severity::Fault).take(MOST_LISTED);
    Err(FileError::new(faults.map(|fault| fault.message).collect::<Vec<_>>().join("\n")))
}

/// The normal form: the same draft always gives the same text.
pub fn scenario_to_string(draft: &Draft) -> Result<String, FileError> {
    notation::to_named_ron("Scenario", draft)
}

/// Refuses a draft past a limit, which could never be opened again.
pub fn save_scenario(path: &Path, draft: &Draft) -> Result<Fingerprint, FileError> {
    save(path, check_limits(draft).and_then(|()| scenario_to_string(draft)))
}

/// The text that [`save_game`] writes.
pub fn game_to_string(game: &SavedGame) -> Result<String, FileError> {
    notation::to_named_ron("Game", game)
}

/// A save that fails leaves the old file whole.
pub fn save_game(path: &Path, game: &SavedGame) -> Result<Fingerprint, FileError> {
    save(path, game_to_string(game))
}

fn save(path: &Path, text: Result<String, FileError>) -> Result<Fingerprint, FileError> {
    let within_limit = |text: String| check_size(text.len() as u64, MAX_FILE_BYTES).map(|()| text);
    write_file(path, text.and_then(within_limit).map_err(|error| error.in_file(path))?.as_bytes())
}
