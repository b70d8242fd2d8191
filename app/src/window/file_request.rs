//! What a file is wanted for, and how the user is asked for it.

use super::documents::{DocumentKind, OnDisk};
use super::intent::Pending;
use crate::battle::Battle;
use crate::exchange::{MAP_ENDINGS, ROSTER_ENDINGS};
use crate::export::Export;
use crate::file_names::{file_name, file_stem, has_ending};
use crate::ui::TurnToSend;
use rules::Draft;
use scenarios::{Contents, FileKind, Kept, Reason, Target};
use std::path::{Path, PathBuf};

pub(super) const PICTURE_ENDINGS: &[&str] = &["png", "jpg", "jpeg"];
const OUR_FILES: &str = "Scenarios and saved games";

#[derive(Clone, Copy)]
pub(super) enum Reading {
    Document,
    Map,
    Roster,
    Picture,
    Photograph,
}

#[derive(Clone)]
pub(super) enum Writing {
    /// `own_file` is the file of which this is the next version.
    Document {
        kind: DocumentKind,
        title: String,
        own_file: Option<OnDisk>,
        then: Option<Pending>,
    },
    Export(Box<Export>),
    TiledMap(Box<Draft>),
    Roster(Battle),
    Page(Contents),
    Turn(TurnToSend),
}

#[derive(Clone)]
pub(super) enum Purpose {
    Read(Reading),
    Write(Writing),
}

#[derive(Clone)]
pub(super) struct FileRequest {
    pub purpose: Purpose,
    pub title: String,
    /// The name to suggest. None when opening.
    pub save_as: Option<String>,
    /// What the wanted files are called, and how their names end.
    pub filter_name: String,
    pub endings: Vec<&'static str>,
    pub folder: PathBuf,
}

impl FileRequest {
    pub(super) fn to_read(reading: Reading) -> Self {
        let (title, filter_name, endings) = match reading {
            Reading::Document => ("Open a scenario or a game", OUR_FILES, &["ron", "html", "htm"][..]),
            Reading::Map => ("Import a map", "Hex maps", MAP_ENDINGS),
            Reading::Roster => ("Import a roster", "Rosters", ROSTER_ENDINGS),
            Reading::Photograph => ("Add a photograph", "Pictures", PICTURE_ENDINGS),
            Reading::Picture => ("Choose a picture", "Pictures", PICTURE_ENDINGS),
        };
        Self {
            purpose: Purpose::Read(reading),
            title: title.to_owned(),
            save_as: None,
            filter_name: filter_name.to_owned(),
            endings: endings.to_vec(),
            folder: PathBuf::new(),
        }
    }

    pub(super) fn to_write(writing: Writing) -> Self {
        let (title, ending) = match &writing {
            Writing::Document { kind: DocumentKind::Scenario, .. } => ("Save the scenario as", "ron"),
            Writing::Document { kind: DocumentKind::Game, .. } => ("Save the game as", "ron"),
            Writing::Export(export) => ("Export to", export.format.ending()),
            Writing::TiledMap(_) => ("Export the Tiled map", "tmx"),
            Writing::Roster(_) => ("Export the roster as .csv or .xlsx", "csv"),
            Writing::Page(_) => ("Save the playable page", "html"),
            Writing::Turn(turn) if turn.is_page => ("Save the page to send", "html"),
            Writing::Turn(_) => ("Save the file to send", "ron"),
        };
        let name = match &writing {
            Writing::Document { own_file: Some(file), .. } => file_name(&file.path),
            Writing::Document { kind: DocumentKind::Scenario, title, .. } => format!("{}.ron", file_stem(title)),
            Writing::Document { kind: DocumentKind::Game, title, .. } => format!("{}-game.ron", file_stem(title)),
            Writing::Export(export) => export.suggested_name(),
            Writing::TiledMap(draft) => format!("{}.{ending}", file_stem(&draft.title)),
            Writing::Roster(Battle::Scenario(draft)) => format!("{}.{ending}", file_stem(&draft.title)),
            Writing::Roster(game) => format!("{}-losses.{ending}", file_stem(&game.draft().title)),
            Writing::Page(contents) => format!("{}.{ending}", file_stem(&contents.draft().title)),
            Writing::Turn(turn) => format!("{}.{ending}", turn.file_stem),
        };
        let filter_name = match &writing {
            Writing::Document { .. } => OUR_FILES.to_owned(),
            Writing::Turn(turn) if !turn.is_page => "Saved games".to_owned(),
            Writing::Page(_) | Writing::Turn(_) => "Web pages".to_owned(),
            Writing::Export(_) | Writing::TiledMap(_) => ending.to_uppercase(),
            Writing::Roster(_) => "CSV and Excel".to_owned(),
        };
        let endings = if matches!(writing, Writing::Roster(_)) { vec![ending, "xlsx"] } else { vec![ending] };
        Self {
            purpose: Purpose::Write(writing),
            title: title.to_owned(),
            save_as: Some(name),
            filter_name,
            endings,
            folder: PathBuf::new(),
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.save_as.is_some()
    }

    pub(super) fn wants(&self, path: &Path) -> bool {
        has_ending(path, &self.endings)
    }

    /// A name that was typed for saving gets the ending if it lacks it.
    pub(super) fn with_ending(&self, path: PathBuf) -> PathBuf {
        if self.is_saving() && !self.wants(&path) { path.with_added_extension(self.endings[0]) } else { path }
    }

    /// What will be written: the document, a page, the export that the name's ending stands for, or else a saved game.
    fn kind(&self) -> FileKind {
        match &self.purpose {
            Purpose::Write(Writing::Document { kind, .. }) => return kind.of_file(),
            Purpose::Write(Writing::Page(_) | Writing::Turn(TurnToSend { is_page: true, .. })) => {
                return FileKind::PlayablePage;
            }
            _ => {}
        }
        let name = self.save_as.as_deref().unwrap_or_default();
        FileKind::of_export(name.as_ref()).unwrap_or(FileKind::Game)
    }

    /// `agreed` is the name about which the desktop's dialog has asked. It knows nothing of an ending that we add,
    /// of a picture beside a map, or that our own file has changed.
    pub(super) fn target(&self, path: &Path, agreed: Option<&Path>) -> Target {
        let mut target = Target::new(path, self.kind());
        if let Purpose::Write(Writing::Document { own_file: Some(own), .. }) = &self.purpose {
            target = target.following(&own.path, own.fingerprint);
        }
        let has_changed = target.in_the_way().is_some_and(|kept| kept.reason == Reason::Changed);
        if agreed == Some(path) && !has_changed {
            target.give_up(path);
        }
        target
    }

    /// `Target` lets an export replace one of its kind unasked, but file dialogs ask about that, so ours does.
    pub(super) fn in_the_way(&self, target: &Target) -> Option<Kept> {
        let earlier_export = Kept { path: target.path().to_owned(), reason: Reason::Holds(Some(self.kind())) };
        match target.in_the_way() {
            Some(kept) if kept.path == target.path() => Some(kept),
            _ if self.kind().is_export() && target.is_at_stake(target.path()) => Some(earlier_export),
            beside => beside,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_desktops_question_covers_only_the_name_that_was_typed() {
        let folder = tempfile::tempdir().unwrap();
        let [typed, map, tiles] = ["map", "map.tmx", "linstock-tiles.png"].map(|name| folder.path().join(name));
        for file in [&typed, &map, &tiles] {
            fs::write(file, "mine").unwrap();
        }
        let request = FileRequest::to_write(Writing::TiledMap(Box::default()));
        let asked_about = |agreed: &Path| request.in_the_way(&request.target(&map, Some(agreed))).unwrap().path;
        assert_eq!([asked_about(&typed), asked_about(&map)], [map.clone(), tiles]);
    }
}
