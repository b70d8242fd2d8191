//! The chosen parts of a pack as one run of pages.

use super::page::Page;
use super::source::Source;
use super::true_scale::Tiling;
use super::{counters, preview, reference, rosters, scenario, sides, writer};
use crate::battle::Battle;
use crate::draw::Inks;
use crate::export::{Part, Progress, Settings};
use egui::ColorImage;
use rules::Audience;
use std::borrow::Cow;
use std::io::{self, Write};

pub(crate) struct Pack {
    title: String,
    inks: Inks,
    pages: Vec<(Part, Page)>,
    /// Its sheets follow the other pages. They are many, so each is drawn only when it is wanted.
    mat: Option<Tiling>,
}

impl Pack {
    /// Why there can be no such pack, if there cannot. It is quick, since it lays nothing out.
    pub(crate) fn check(battle: &Battle, settings: Settings) -> Result<(), String> {
        if settings.parts.iter().next().is_none() {
            return Err("no pages are chosen".to_owned());
        }
        Self::mat(battle, settings).map(drop)
    }

    /// It lies between the players, so it has no secret.
    fn mat(battle: &Battle, settings: Settings) -> Result<Option<Tiling>, String> {
        let tiling = || Tiling::new(&battle.draft().shown_to(Audience::BothSides), settings.paper, settings.inks);
        settings.parts.has(Part::Map).then(tiling).transpose()
    }

    pub(crate) fn new(battle: &Battle, settings: Settings) -> Result<Self, String> {
        let (source, mat) = (Source::new(battle, settings), Self::mat(battle, settings)?);
        let mut pages = Vec::new();
        for part in settings.parts.iter() {
            let made = match part {
                Part::Scenario => scenario::pages(&source),
                Part::Sides => sides::pages(&source),
                Part::Rosters => rosters::pages(&source),
                Part::Reference => reference::pages(&source),
                Part::Counters => counters::pages(&source),
                Part::Map => mat.iter().flat_map(|mat| mat.guide(&source)).collect(),
            };
            pages.extend(made.into_iter().map(|page| (part, page)));
        }
        let pack = Self { title: source.title().to_owned(), inks: settings.inks, pages, mat };
        let empty =
            "these pages would be empty. Troops that start unseen are printed only for their side or the umpire";
        if pack.page_count() == 0 { Err(empty.to_owned()) } else { Ok(pack) }
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pages.len() + self.mat.as_ref().map_or(0, Tiling::sheet_count)
    }

    /// The part that a page belongs to.
    pub(crate) fn part_of(&self, page: usize) -> Part {
        self.pages.get(page).map_or(Part::Map, |(part, _)| *part)
    }

    fn page(&self, index: usize) -> Cow<'_, Page> {
        let mut page = match (&self.mat, index.checked_sub(self.pages.len())) {
            (Some(mat), Some(sheet)) => Cow::Owned(mat.sheet(&self.title, sheet)),
            _ => Cow::Borrowed(&self.pages[index].1),
        };
        if self.inks == Inks::Saving {
            page.to_mut().make_grey();
        }
        page
    }

    /// A page in so many pixels along its longer side, with what its footer calls it.
    pub(crate) fn preview(&self, index: usize, pixels: f32) -> Option<(ColorImage, String)> {
        let page = self.page(index);
        Some((preview::draw(&page, pixels)?, page.caption.clone()))
    }

    pub(in crate::export) fn write(&self, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let pages = (0..self.page_count()).map(|index| self.page(index));
        writer::write(&self.title, self.page_count(), pages, out, progress)
    }
}
