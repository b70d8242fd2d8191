//! `linstock export`

use super::force::Force;
use super::{Console, Failure, Outcome, audience, ending, fault_in, open_source};
use crate::battle::{Battle, audience_of};
use crate::by_file::KeptCopy;
use crate::draw::Inks;
use crate::export::{self, Format, Paper, Part, Parts, Progress, Settings};
use crate::platform::files;
use crate::platform::folders::Folders;
use indicatif::{ProgressBar, ProgressStyle};
use rules::{Audience, Journal};
use scenarios::{FileError, FileKind, Target};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Sheet {
    /// All of those below but the map
    Pack,
    /// The map, story, terms and orders of battle, with any secrets that --as allows on pages of their own
    Scenario,
    /// Each side's own sheet
    Sides,
    /// A card with hit boxes for each piece
    Rosters,
    /// The rules in force, to play from
    Reference,
    /// Counters and markers to cut out
    Counters,
    /// The map at true scale, across pages
    Map,
}

impl Sheet {
    fn parts(self, has_secrets: bool) -> Vec<Part> {
        match self {
            Self::Pack => Parts::default().iter().collect(),
            Self::Scenario if has_secrets => vec![Part::Scenario, Part::Sides],
            Self::Scenario => vec![Part::Scenario],
            Self::Sides => vec![Part::Sides],
            Self::Rosters => vec![Part::Rosters],
            Self::Reference => vec![Part::Reference],
            Self::Counters => vec![Part::Counters],
            Self::Map => vec![Part::Map],
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Export {
    /// A scenario, a saved game or the name of a built-in scenario
    file: PathBuf,
    /// The file to write. Its ending chooses the form: .ron, .png, .svg, .pdf, .html, .zip, .tmx, .csv or .xlsx
    out: PathBuf,
    /// The width of a .png or an .svg
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    /// Which sheets a .pdf holds, with commas between [default: scenario]
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    sheet: Vec<Sheet>,
    /// The paper of a .pdf [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// Print a .pdf in greys, with the open ground white
    #[arg(long)]
    ink_saving: bool,
    /// Whose secrets it may show: a side's, the umpire's, or none with "both" [default: both, but the umpire's for a
    /// pack, .tmx and .csv]
    #[arg(long = "as", value_name = "SIDE")]
    audience: Option<String>,
    /// Leave your notes and photographs out of a battle report
    #[arg(long)]
    no_notes: bool,
    /// Make the .html a page that holds the battle and the whole program, and plays in a web browser
    #[arg(long, conflicts_with_all = ["audience", "no_notes"])]
    playable: bool,
    #[command(flatten)]
    force: Force,
}

impl Export {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let format = Format::of(&self.out);
        self.check_options(format)?;
        let export = if self.playable { Some(FileKind::PlayablePage) } else { FileKind::of_export(&self.out) };
        if export.is_none() && ending(&self.out) != "ron" {
            let endings = ".ron, .png, .svg, .pdf, .html, .zip, .tmx, .csv or .xlsx";
            return Err(Failure::Usage(format!("{}: The name must end in {endings}.", self.out.display())));
        }
        let source = open_source(&self.file, console)?;
        let target = self.force.target(&self.out, export.unwrap_or(FileKind::of(&source.contents)), Some(&source));
        target.check(|| true)?;
        let contents = source.contents;
        let Some(kind) = export.filter(|kind| kind.is_export()) else { return Ok(files::send(&contents, &target)?) };
        let mut battle = Battle::of(contents).map_err(|fault| fault_in(&self.file, fault.to_string()))?;
        if let Battle::Game(game) = &mut battle {
            match self.no_notes {
                true => game.set_journal(Journal::default()),
                false => KeptCopy::restore_journal(&Folders::of_user().settings, game),
            }
        }
        let audience = self.audience(&battle, format, console)?;
        if let Some(format) = format {
            return self.draw(&battle, format, audience, &target, console);
        }
        if kind == FileKind::Roster {
            return Ok(files::export_roster(&battle.roster(audience), &target)?);
        }
        let draft = battle.draft().shown_to(audience);
        Ok(target.write(|path| match kind {
            FileKind::Map => files::export_tiled(path, &draft),
            kind => unreachable!("{kind:?} has no `Format`"),
        })?)
    }

    /// Unless it is told otherwise, what is made for players has no secrets, and what is made for a designer has all.
    fn audience(&self, battle: &Battle, format: Option<Format>, console: &mut Console<'_>) -> Outcome<Audience> {
        let game = if let Battle::Game(game) = battle { Some(game) } else { None };
        if let Some(name) = &self.audience {
            let named = audience::named(name, battle.draft())?;
            return game.map_or(Ok(()), |game| audience::check(named, game, &self.file)).map(|()| named);
        }
        match (game.and_then(|game| audience::own_viewer(game)).map(audience_of), format) {
            _ if !battle.has_secrets() || battle.is_open() && format != Some(Format::Pdf) => Ok(Audience::Umpire),
            (Some(own), None | Some(Format::Html | Format::Zip)) => Ok(own),
            (None, None) => Ok(Audience::Umpire),
            // A pack keeps each side's secrets on pages of their own, and cannot be played without them.
            (own, _) if self.sheet.contains(&Sheet::Pack) => Ok(own.unwrap_or(Audience::Umpire)),
            (None, Some(Format::Html | Format::Zip)) if game.is_some() => Err(Failure::Usage(format!(
                "{}: The game has secrets and is not over. Say whom the report is for, with --as SIDE or --as umpire.",
                self.out.display()
            ))),
            (_, Some(_)) => {
                console.complain(format_args!(
                    "{}: It is for both sides, so their secrets are left out. See --as.",
                    self.out.display()
                ));
                Ok(Audience::BothSides)
            }
        }
    }

    fn check_options(&self, format: Option<Format>) -> Outcome {
        let misuse = if self.width.is_some() && !matches!(format, Some(Format::Png | Format::Svg)) {
            "--width is only for .png and .svg"
        } else if (!self.sheet.is_empty() || self.paper.is_some() || self.ink_saving) && format != Some(Format::Pdf) {
            "--sheet, --paper and --ink-saving are only for .pdf"
        } else if self.no_notes && !matches!(format, Some(Format::Html | Format::Zip)) {
            "--no-notes is only for .html and .zip"
        } else if self.playable && format != Some(Format::Html) {
            "--playable is only for .html"
        } else if self.audience.is_some() && FileKind::of_export(&self.out).is_none() {
            "a .ron is always whole, so it takes no --as"
        } else {
            return Ok(());
        };
        Err(Failure::Usage(format!("{}: {misuse}.", self.out.display())))
    }

    /// The bar shows only on a terminal.
    fn draw(
        &self,
        battle: &Battle,
        format: Format,
        audience: Audience,
        target: &Target,
        console: &mut Console<'_>,
    ) -> Outcome {
        let sheets = if self.sheet.is_empty() { &[Sheet::Scenario] } else { &self.sheet[..] };
        let has_secrets = battle.has_secrets() && audience != Audience::BothSides;
        let parts = sheets.iter().flat_map(|sheet| sheet.parts(has_secrets)).collect();
        let inks = if self.ink_saving { Inks::Saving } else { Inks::Colour };
        let style = ProgressStyle::with_template("{wide_bar} {percent}%").unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(100).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
        let progress = Progress::watched(move |share| bar.set_position((share * 100.0) as u64));
        let settings = Settings { width: self.width, parts, paper: self.paper.unwrap_or_default(), inks, audience };
        target.write(|path| export::write(battle, format, path, settings, &progress))?;
        let warning = progress.warning().map(|warning| FileError::new(warning).in_file(&self.out));
        // This clears the bar away.
        drop(progress);
        console.warn_of(warning.as_slice());
        Ok(())
    }
}
