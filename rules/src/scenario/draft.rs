//! A scenario as its designer has it and as a file holds it. It may be nonsense.

use super::backdrop::Backdrop;
use super::comments::{Aside, Comments, Origin, Subject};
use super::fields::number;
use super::forces::{SideDraft, UnitDraft};
use super::names::{PictureName, PlaceName, SideName, for_the_log};
use super::numbers::Numbers;
use super::options::{Era, Options, RuleSetName};
use super::picture_file::PictureFile;
use super::profile::ProfileDraft;
use super::terms::{EventDraft, MarginDraft};
use super::troops::Kind;
use crate::base::is_default;
use hexmap::{BoardDraft, Edge, Hex};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The newest scenario format.
pub const FORMAT: u32 = 2;

const SIDE_COLOURS: [[u8; 3]; 2] = [[0x2f, 0x5d, 0x9e], [0xb2, 0x3a, 0x32]];

/// A scenario as its file has it, field for field. It may be nonsense: [`crate::Scenario::new`] checks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    pub format: u32,
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub author: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub briefing: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: RuleSetName,
    #[serde(default, skip_serializing_if = "is_default")]
    pub era: Era,
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Options,
    /// Changes to the rules' numbers, by the keys that a file has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: BTreeMap<String, i32>,
    #[serde(default = "number::<12>")]
    pub turns: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub first: Option<SideName>,
    #[serde(default)]
    pub board: BoardDraft,
    /// The designer's own picture of the battlefield.
    #[serde(default, skip_serializing_if = "is_default")]
    pub backdrop: Option<Backdrop>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objectives: Vec<ObjectiveDraft>,
    /// Lists of hexes that exits and events can name (T1).
    #[serde(default, skip_serializing_if = "is_default")]
    pub places: BTreeMap<PlaceName, Vec<Hex>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Vec<EventDraft>,
    /// Names for a victory, by the winner's lead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub margins: Vec<MarginDraft>,
    /// Its own Black Powder profiles, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub profiles: BTreeMap<String, ProfileDraft>,
    /// Exactly two, in a scenario that can be played.
    pub sides: Vec<SideDraft>,
    /// They come last in a file, where they are in no reader's way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pictures: BTreeMap<PictureName, PictureFile>,
    /// The comments of the file that it was read from. They go
    /// back into a scenario's file, and into no saved game.
    #[doc(hidden)]
    #[serde(skip)]
    pub comments: Aside<Arc<Comments>>,
}

/// A hex that is worth points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Objective", deny_unknown_fields)]
#[non_exhaustive]
pub struct ObjectiveDraft {
    pub at: Hex,
    #[serde(default = "number::<1>")]
    pub points: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_by: Option<SideName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The one side that it scores for. The other may still take it, to deny it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Option<SideName>,
    /// Its holder banks its points at the end of each turn, and it is not counted as it stands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub each_turn: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub origin: Origin,
}

/// A blank 2x2 table with two empty sides.
impl Default for Draft {
    fn default() -> Self {
        Self {
            format: FORMAT,
            title: "Untitled battle".to_owned(),
            author: String::new(),
            briefing: String::new(),
            rules: RuleSetName::default(),
            era: Era::default(),
            options: Options::default(),
            house_rules: BTreeMap::new(),
            turns: 12,
            first: None,
            board: BoardDraft::default(),
            backdrop: None,
            objectives: Vec::new(),
            places: BTreeMap::new(),
            events: Vec::new(),
            margins: Vec::new(),
            profiles: BTreeMap::new(),
            sides: vec![SideDraft::new("Blue", Edge::North), SideDraft::new("Red", Edge::South)],
            pictures: BTreeMap::new(),
            comments: Aside::default(),
        }
    }
}

#[doc(hidden)]
impl Draft {
    /// The numbers in force: the defaults and this scenario's house rules.
    pub fn numbers(&self) -> Numbers {
        Numbers::with(&self.house_rules)
    }

    /// The place in `sides` of the side that a reference means.
    pub fn side_named(&self, name: &SideName) -> Option<usize> {
        self.sides.iter().position(|side| side.name.matches(name.as_str()))
    }

    /// The colour of the side at this place in `sides`: its own, or else the default.
    pub fn colour_of(&self, side: usize) -> [u8; 3] {
        let chosen = |side: usize| self.sides.get(side)?.colour.as_ref()?.rgb();
        let [usual, other] = [side % 2, 1 - side % 2];
        let likeness = |a: [u8; 3], b: [u8; 3]| (0..3).all(|channel| a[channel].abs_diff(b[channel]) < 64);
        let usual_is_taken = chosen(other).is_some_and(|colour| likeness(colour, SIDE_COLOURS[usual]));
        chosen(side).unwrap_or(SIDE_COLOURS[if usual_is_taken { other } else { usual }])
    }

    /// Whether it has anything that format 1 cannot hold.
    pub fn needs_format_2(&self) -> bool {
        let is_new = |side: &SideDraft| {
            side.coat.is_some()
                || side.flag.is_some()
                || side.posture.is_some()
                || side.goal.is_some()
                || side.commanders.iter().any(|commander| commander.posture.is_some() || commander.goal.is_some())
                || side.units.iter().any(|unit| unit.coat.is_some() || unit.flag.is_some() || unit.picture.is_some())
        };
        let has_art = self.backdrop.is_some() || !self.pictures.is_empty() || self.board.numbered;
        self.options.need_format_2()
            || self.board.needs_format_2()
            || has_art
            || self.sides.iter().any(is_new)
            || self.has_terms()
    }

    /// Whether it uses anything of T1 to T6.
    fn has_terms(&self) -> bool {
        let is_special = |unit: &UnitDraft| {
            unit.kind == Kind::Wagon || unit.worth != 1 || unit.on_call || unit.asleep || unit.hidden
        };
        let has_own = |side: &SideDraft| {
            side.exit.is_some()
                || !side.briefing.is_empty()
                || side.units.iter().any(is_special)
                || side.commanders.iter().any(|commander| commander.on_call || commander.hidden)
        };
        !self.places.is_empty()
            || !self.events.is_empty()
            || !self.margins.is_empty()
            || self.options.fog_of_war
            || self
                .objectives
                .iter()
                .any(|objective| objective.name.is_some() || objective.only.is_some() || objective.each_turn)
            || self.sides.iter().any(has_own)
    }

    /// "The mill (G6)", by the name of an objective there, or else by a label. Without either it is "G6".
    pub fn hex_name(&self, hex: Hex) -> String {
        let named = self
            .objectives
            .iter()
            .filter(|objective| objective.at == hex)
            .find_map(|objective| objective.name.as_deref());
        match named.filter(|name| !name.trim().is_empty()) {
            Some(name) => format!("{} ({})", for_the_log(name), self.board.name(hex)),
            None => self.board.place_name(hex).unwrap_or_else(|| self.board.name(hex).to_string()),
        }
    }

    /// The name of a victory by this lead. With none, which is a victory outright, it is the name of the widest.
    pub(crate) fn margin_name(&self, lead: Option<u32>) -> Option<&str> {
        let reached = self.margins.iter().filter(|margin| lead.is_none_or(|lead| margin.lead <= lead));
        reached.max_by_key(|margin| margin.lead).map(|margin| margin.name.trim()).filter(|name| !name.is_empty())
    }

    /// The goal of each side and of each commander.
    pub fn goals_mut(&mut self) -> impl Iterator<Item = &mut Option<Hex>> {
        self.sides
            .iter_mut()
            .flat_map(|side| side.commanders.iter_mut().map(|commander| &mut commander.goal).chain([&mut side.goal]))
    }

    pub fn piece_count(&self) -> usize {
        self.sides.iter().map(|side| side.units.len() + side.commanders.len()).sum()
    }
}

/// The most that an objective counts for, so that no sum of them overflows.
pub(super) const MAX_POINTS: u32 = 10_000;

impl ObjectiveDraft {
    pub fn new(at: Hex) -> Self {
        Self { at, points: 1, held_by: None, name: None, only: None, each_turn: false, origin: Origin::default() }
    }
}

#[doc(hidden)]
impl Draft {
    /// Comments on hexes, hexsides, roads and rivers follow the ground when it moves.
    pub fn move_comments(&mut self, moved: impl Fn(Hex) -> Hex) {
        if !self.comments.0.is_empty() {
            Arc::make_mut(&mut self.comments.0).move_hexes(&moved);
        }
    }

    /// The comments on an entry of `profiles` or `places` follow its new name.
    pub(crate) fn move_entry_comments(&mut self, field: &str, old: &str, new: &str) {
        let all = Arc::make_mut(&mut self.comments.0);
        if let Some(entries) = all.parts.get_mut(&Subject::Word(field.to_owned()))
            && let Some(comments) = entries.parts.remove(&Subject::Text(old.to_owned()))
        {
            entries.add_part(Subject::Text(new.to_owned()), comments);
        }
    }
}
