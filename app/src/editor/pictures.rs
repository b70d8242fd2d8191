//! Brings a picture from the designer's disk into the draft, for the map, a unit or a flag.

use super::{Document, PieceRef, backdrop};
use crate::platform::files::ReadPicture;
use crate::platform::job::Running;
use crate::ui::{Request, Shell};
use rules::{Draft, Flag, PictureName};
use scenarios::{Embedded, FileError, PictureRoom};
use std::path::{Path, PathBuf};
use std::task::Poll;

/// What a picture is for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum PictureUse {
    #[default]
    Map,
    Units(Vec<PieceRef>),
    UnitFlags(Vec<PieceRef>),
    SideFlag(usize),
}

impl PictureUse {
    fn give(&self, draft: &mut Draft, name: PictureName) {
        let flag = || Some(Box::new(Flag::of_picture(name.clone())));
        match self {
            Self::Map => backdrop::lay(draft, name),
            Self::Units(pieces) | Self::UnitFlags(pieces) => {
                for piece in pieces {
                    match piece.unit_mut(draft) {
                        Some(unit) if matches!(self, Self::Units(_)) => unit.picture = Some(name.clone()),
                        Some(unit) => unit.flag = flag(),
                        None => {}
                    }
                }
            }
            Self::SideFlag(side) => {
                if let Some(side) = draft.sides.get_mut(*side) {
                    side.flag = flag();
                }
            }
        }
    }
}

#[derive(Default)]
pub(super) struct PictureChooser {
    /// That of the last picture asked for.
    wanted_for: PictureUse,
    wants_picker: bool,
    chosen: Option<(PathBuf, PictureUse)>,
    reading: Option<Running<Result<Embedded, FileError>>>,
}

impl PictureChooser {
    pub fn ask(&mut self, wanted_for: PictureUse) {
        (self.wanted_for, self.wants_picker) = (wanted_for, true);
    }

    /// The answer to [`Self::ask`].
    pub fn take_chosen(&mut self, path: PathBuf) {
        (self.chosen, self.reading) = (Some((path, self.wanted_for.clone())), None);
    }

    pub fn take_map(&mut self, path: PathBuf) {
        self.wanted_for = PictureUse::Map;
        self.take_chosen(path);
    }

    pub fn is_reading(&self) -> bool {
        self.chosen.is_some()
    }

    /// Call once a frame, but not in the middle of a stroke.
    pub fn keep_up(&mut self, doc: &mut Document, shell: &mut Shell) {
        if std::mem::take(&mut self.wants_picker) {
            shell.request(Request::ChoosePicture);
        }
        let Some((path, wanted_for)) = &self.chosen else { return };
        let room = if *wanted_for == PictureUse::Map { PictureRoom::MAP } else { PictureRoom::TROOPS };
        let reading = self
            .reading
            .get_or_insert_with(|| Running::start(ReadPicture { path: path.clone(), room }, shell.context()));
        let Poll::Ready(read) = reading.poll() else { return };
        let read = read.unwrap_or_else(|| Err(FileError::new("The picture is damaged.").in_file(path)));
        match read.and_then(|picture| add(doc, path, &picture, wanted_for).map(|()| picture)) {
            Ok(Embedded { file, is_reduced: true }) if *wanted_for == PictureUse::Map => {
                let ([width, height], size) = (file.size(), file.bytes().len() as f64 / f64::from(1 << 20));
                shell.notify(format!(
                    "The scenario's copy was reduced to {width} by {height} pixels and {size:.1} MiB."
                ));
            }
            Ok(_) => shell.repaint(),
            Err(error) => shell.error("The picture cannot be used", error),
        }
        (self.chosen, self.reading) = (None, None);
    }
}

/// One step of the history, or none if the scenario has no room for it.
fn add(doc: &mut Document, path: &Path, picture: &Embedded, wanted_for: &PictureUse) -> Result<(), FileError> {
    let mut draft = doc.draft().clone();
    let name = draft.add_picture(&path.file_stem().unwrap_or_default().to_string_lossy(), picture.file.clone());
    wanted_for.give(&mut draft, name);
    draft.drop_pictures_given_up(&mut doc.draft().clone());
    if let Some(limit) = draft.picture_limit_passed() {
        return Err(FileError::new(format!("The scenario has no room for it. {limit}")).in_file(path));
    }
    doc.edit("Add picture", |old| *old = draft);
    Ok(())
}
