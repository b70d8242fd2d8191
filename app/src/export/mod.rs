//! Pictures, printed sheets and battle reports, all from the same drawing as the screen.

mod glyphs;

mod parts;
mod pdf;
mod pixmaps;
mod progress;
mod raster;
mod report;
mod svg;
mod trace;
mod words;

pub(crate) use parts::{Part, Parts};
pub(crate) use pdf::Pack;
pub(crate) use progress::Progress;
pub(crate) use raster::{LEAST_WIDTH, MOST_SIDE, Size, image};

use crate::battle::{Battle, viewer_of};
use crate::draw::Inks;
use crate::file_names::file_stem;
use crate::platform::files;
use crate::words::capitalised;
use rules::Audience;

use scenarios::FileError;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Svg,
    Pdf,
    Html,
    /// The battle report's text and pictures, for a forum.
    Zip,
}

impl Format {
    const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Pdf, Self::Html, Self::Zip];

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Zip => "zip",
        }
    }

    /// By the ending of a file's name, in any letter case.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|format| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format.ending())))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Of a PNG or an SVG, in pixels. None suits the size of the board.
    pub width: Option<u32>,
    /// Of a PDF, as are the next two.
    pub parts: Parts,
    pub paper: Paper,
    pub inks: Inks,
    /// It counts only in a battle with secrets.
    pub audience: Audience,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: None,
            parts: Parts::default(),
            paper: Paper::default(),
            inks: Inks::default(),
            audience: Audience::BothSides,
        }
    }
}

/// An export that the user has asked for, before it has a file.
#[derive(Clone)]
pub(crate) struct Export {
    pub battle: Battle,
    pub format: Format,
    pub settings: Settings,
    pub opens_when_written: bool,
}

impl Export {
    pub(crate) fn suggested_name(&self) -> String {
        let suffix = match (self.format, &Vec::from_iter(self.settings.parts.iter())[..]) {
            (Format::Html | Format::Zip, _) => "-report",
            (Format::Pdf, [only]) => only.suffix(),
            _ => "",
        };
        let reader = match self.settings.audience {
            Audience::BothSides => String::new(),
            _ if !self.battle.has_secrets() => String::new(),
            audience => format!("-for-{}", file_stem(self.battle.audience_name(audience))),
        };
        format!("{}{suffix}{reader}.{}", file_stem(&self.battle.draft().title), self.format.ending())
    }
}

/// Writes the file whole, or leaves any old one as it was.
pub(crate) fn write(
    battle: &Battle,
    format: Format,
    path: &Path,
    settings: Settings,
    progress: &Progress,
) -> Result<(), FileError> {
    let refused = |cause: String| FileError::new(format!("{}.", capitalised(&cause))).in_file(path);
    scenarios::check_pictures(battle.draft()).map_err(|error| error.in_file(path))?;
    let scene = battle.scene(settings.audience);
    let save = |fill: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        files::write_file_with(path, |out| fill(out).and_then(|()| progress.advance(1, 1)))
    };
    let written = match format {
        Format::Png => {
            let size = raster::Size::of(&scene, settings.width).map_err(refused)?;
            save(&|out| raster::write_png(&scene, size, out, progress))
        }
        Format::Svg => {
            let size = raster::Size::of(&scene, settings.width).map_err(refused)?;
            save(&|out| svg::write(&scene, &battle.draft().title, size, out, progress))
        }
        Format::Pdf => {
            let pack = Pack::new(battle, settings).map_err(refused)?;
            save(&|out| pack.write(out, progress))
        }
        Format::Html | Format::Zip => match (battle, viewer_of(battle.onlooker(settings.audience))) {
            (Battle::Game(game), Some(viewer)) => {
                let report = report::Report::new(game, viewer).map_err(|error| error.in_file(path))?;
                let write = if format == Format::Html { report::write_page } else { report::write_for_forum };
                save(&|out| write(&report, out, progress))
            }
            (Battle::Game(_), None) => Err(refused(
                "until a game with secrets is over, a battle report is for one side or for the umpire".to_owned(),
            )),
            (Battle::Scenario(_), _) => Err(refused("a battle report needs a saved game, not a scenario".to_owned())),
        },
    };
    written.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancelled_export_leaves_the_old_file_and_nothing_else() {
        let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
        let (path, battle) = (folder.path().join("old"), Battle::Scenario(Box::default()));
        std::fs::write(&path, "old").unwrap();
        progress.cancel();
        for format in [Format::Png, Format::Svg, Format::Pdf] {
            assert!(write(&battle, format, &path, Settings::default(), &progress).is_err());
            assert_eq!(std::fs::read(&path).unwrap(), b"old");
            assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
