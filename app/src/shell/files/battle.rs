//! A file, read and checked as far as the window needs before it lets go of anything.

use super::OnDisk;
use rules::{Draft, Game};
use scenarios::{Contents, FileError};
use std::path::{self, Path};

pub(in crate::shell) enum Battle {
    Scenario(Box<Draft>),
    Game(Box<Game>),
}

impl Battle {
    pub(in crate::shell) fn draft(&self) -> &Draft {
        match self {
            Self::Scenario(draft) => draft,
            Self::Game(game) => game.scenario().draft(),
        }
    }
}

pub(in crate::shell) struct Loaded {
    pub(in crate::shell) battle: Battle,
    /// None for what is in no file, such as a built-in.
    pub(super) file: Option<OnDisk>,
    pub(super) warnings: Vec<FileError>,
}

impl Loaded {
    pub(super) fn of_draft(draft: Draft) -> Self {
        Self { battle: Battle::Scenario(Box::new(draft)), file: None, warnings: Vec::new() }
    }

    pub(in crate::shell) fn read(file: &Path) -> Result<Self, FileError> {
        let opened = scenarios::open(file)?;
        let battle = match opened.contents {
            Contents::Game(saved) => {
                let game = Game::from_saved(*saved).map_err(|fault| FileError::new(fault.to_string()).in_file(file))?;
                Battle::Game(Box::new(game))
            }
            scenario => Battle::Scenario(Box::new(scenario.into_draft())),
        };
        let path = opened.path.map(|path| path::absolute(&path).unwrap_or(path));
        let file = path.zip(opened.fingerprint).map(|(path, fingerprint)| OnDisk { path, fingerprint });
        Ok(Self { battle, file, warnings: opened.warnings })
    }
}
