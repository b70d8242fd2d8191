//! What the pages of a pack are made from, and who may see what.

use super::flow::{Flow, Masthead};
use super::page::ACCENT;
use crate::battle::Battle;
use crate::draw::Inks;
use crate::draw::colour;
use crate::export::{Paper, Settings};
use egui::Color32;
use rules::{Audience, Sheets, Side, SideDraft};

pub(super) struct Source {
    pub paper: Paper,
    pub inks: Inks,
    /// Whoever the pack is for, what lies on the table between the players has no secret.
    pub common: Sheets,
    /// Those for whom the pack has pages of their own.
    pub sides: Vec<OwnSheets>,
    /// In an umpire's pack for a battle with secrets.
    pub umpire: Option<Sheets>,
}

/// What one side's own pages are made from.
pub(super) struct OwnSheets {
    /// Its place in the draft's list.
    pub side: usize,
    pub sheets: Sheets,
    pub has_secrets: bool,
}

impl Source {
    pub fn new(battle: &Battle, settings: Settings) -> Self {
        let sheets = |audience| Sheets::new(battle.draft(), battle.numbers(), audience);
        let audience = if battle.has_secrets() { settings.audience } else { Audience::BothSides };
        let own = |side: Side| {
            let has_secrets = audience.shares_secrets_of(side.index());
            let told = if has_secrets { Audience::Side(side) } else { Audience::BothSides };
            (has_secrets || audience == told).then(|| OwnSheets {
                side: side.index(),
                sheets: sheets(told),
                has_secrets,
            })
        };
        Self {
            paper: settings.paper,
            inks: settings.inks,
            common: sheets(Audience::BothSides),
            sides: Side::BOTH.into_iter().take(battle.draft().sides.len()).filter_map(own).collect(),
            umpire: (audience == Audience::Umpire).then(|| sheets(audience)),
        }
    }

    pub fn title(&self) -> &str {
        &self.common.draft.title
    }

    /// A side's colour, dark enough for type.
    pub fn accent_of(&self, side: usize) -> Color32 {
        colour::readable_on(Color32::WHITE, colour::side(self.common.draft.colour_of(side)))
    }

    /// Starts a sheet that has no secret.
    pub fn common_flow(&self, kicker: &str, title: &str, title_size: f32) -> Flow {
        Flow::new(self.paper, &Masthead { kicker, title, title_size, accent: ACCENT, only_for: None })
    }

    /// Starts a sheet under a side's name.
    pub fn own_flow(&self, own: &OwnSheets, sheet: &str) -> Flow {
        let (kicker, title) = (format!("{}  ·  {sheet}", self.title()), own.name());
        let only_for = own.has_secrets.then_some(title);
        Flow::new(
            self.paper,
            &Masthead { kicker: &kicker, title, title_size: 22.0, accent: self.accent_of(own.side), only_for },
        )
    }
}

impl OwnSheets {
    pub fn force(&self) -> &SideDraft {
        &self.sheets.draft.sides[self.side]
    }

    pub fn name(&self) -> &str {
        self.force().name.as_str()
    }

    /// Whether some of the side's own troops may be missing.
    pub fn is_partial(&self) -> bool {
        self.sheets.has_unlisted_troops && !self.has_secrets
    }
}

pub(super) const LEFT_OUT: &str =
    "Any troops that start unseen are left out. They are in the pack for their own side, or for the umpire.";
