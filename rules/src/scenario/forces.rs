//! The sides of a draft, with their commanders and units.

use super::comments::Origin;
use super::fields::{figure, is, number};
use super::names::{Colour, Id, PictureName, SideName};
use super::numbers::Numbers;
use super::options::Posture;
use super::profile::ProfileDraft;

use super::terms::ExitDraft;
use super::troops::{Bands, Formation, Kind, Rank, Trait, Weapon};
use super::uniform::Flag;
use crate::base::is_default;
use hexmap::{Direction, Edge, Hex};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A side, with its pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Side", deny_unknown_fields)]
#[non_exhaustive]
pub struct SideDraft {
    pub name: SideName,
    pub edges: Vec<Edge>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Option<Colour>,
    /// What its troops wear, where that is not its `colour`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coat: Option<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flag: Option<Box<Flag>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub break_at: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exit: Option<ExitDraft>,
    /// What only its own player is told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub briefing: String,
    /// How the computer fights for it, and where. No rule reads them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub posture: Option<Posture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Hex>,

    /// Before turn 1, the side's player may rearrange the pieces that start in these hexes, within them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub setup_zone: BTreeSet<Hex>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub commanders: Vec<CommanderDraft>,
    #[serde(default)]
    pub units: Vec<UnitDraft>,
    #[doc(hidden)]
    #[serde(skip)]
    pub origin: Origin,
}

/// A commander as a file has him.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Commander", deny_unknown_fields)]
#[non_exhaustive]
pub struct CommanderDraft {
    pub id: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub at: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rank: Rank,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sphere: Option<u32>,
    #[serde(default = "number::<8>", skip_serializing_if = "is::<8>")]
    pub rating: u32,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub arrives: u32,
    /// He arrives only when an event calls him (T4).
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_call: bool,
    /// The enemy does not know of him until he is seen (T6).
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Those of his brigade, in place of his side's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub posture: Option<Posture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Hex>,
    #[doc(hidden)]
    #[serde(skip)]
    pub origin: Origin,
}

/// A unit as a file has it. What is `None` takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Unit", deny_unknown_fields)]
#[non_exhaustive]
pub struct UnitDraft {
    pub id: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub short: Option<String>,
    pub kind: Kind,
    pub at: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Direction>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub formation: Formation,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<Weapon>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: BTreeSet<Trait>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub red: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub incremental: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub case_rounds: Option<u32>,
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub arrives: u32,
    /// It arrives only when an event calls it (T4).
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_call: bool,
    /// It takes no orders and never fires until it is woken (T5).
    #[serde(default, skip_serializing_if = "is_default")]
    pub asleep: bool,
    /// The enemy does not know of it until it is seen or gives itself away (T6).
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// It multiplies the points for its loss, and for its exit (T2).
    #[serde(default = "number::<1>", skip_serializing_if = "is::<1>")]
    pub worth: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub commander: Option<Id>,
    /// Its own HCG move, in place of its kind's.
    #[serde(rename = "move", default, skip_serializing_if = "is_default")]
    pub moves: Option<u32>,
    /// Its own HCG range bands, in place of its weapon's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bands: Option<Bands>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hits_to_rout: Option<u32>,
    /// The name of its Black Powder profile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub profile: Option<String>,
    /// Its own Black Powder values, in place of its profile's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own: Box<ProfileDraft>,
    /// Its own coat and flag, in place of its side's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coat: Option<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flag: Option<Box<Flag>>,
    /// It stands on the map in place of the unit's figures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<PictureName>,
    #[doc(hidden)]
    #[serde(skip)]
    pub origin: Origin,
}

impl SideDraft {
    pub fn new(name: &str, edge: Edge) -> Self {
        Self {
            name: SideName::new(name),
            edges: vec![edge],
            colour: None,
            coat: None,
            flag: None,
            break_at: None,
            exit: None,
            briefing: String::new(),
            posture: None,
            goal: None,
            setup_zone: BTreeSet::new(),
            commanders: Vec::new(),
            units: Vec::new(),
            origin: Origin::default(),
        }
    }

    /// How its units face unless they say otherwise: away from its first edge.
    #[doc(hidden)]
    pub fn default_facing(&self) -> Direction {
        self.edges.first().map_or(Direction::N, |edge| edge.inward())
    }

    /// The number of its units removed that breaks it under HCG (H10).
    #[doc(hidden)]
    pub fn break_at(&self, numbers: &Numbers) -> i32 {
        self.break_at.map_or(self.usual_break_at(numbers), |own| figure(own).max(1))
    }

    /// What breaks it unless it has its own figure.
    #[doc(hidden)]
    pub fn usual_break_at(&self, numbers: &Numbers) -> i32 {
        figure((self.units.len() as u32 * numbers.hcg.break_percent.unsigned_abs()).div_ceil(100)).max(1)
    }
}

impl CommanderDraft {
    pub fn new(id: Id, at: Hex) -> Self {
        Self {
            id,
            name: None,
            at,
            rank: Rank::default(),
            sphere: None,
            rating: 8,
            arrives: 1,
            on_call: false,
            hidden: false,
            posture: None,
            goal: None,
            origin: Origin::default(),
        }
    }

    pub fn name(&self) -> &str {
        given(&self.name).unwrap_or(self.id.as_str())
    }

    #[doc(hidden)]
    pub fn starts_on_table(&self) -> bool {
        self.arrives <= 1 && !self.on_call
    }

    /// His sphere in hexes, cut down to what spans the largest board.
    #[doc(hidden)]
    pub fn sphere(&self, numbers: &Numbers) -> i32 {
        self.sphere.map_or(numbers.hcg.sphere, |sphere| figure(sphere.min(2 * hexmap::MAX_SIZE)))
    }
}

impl UnitDraft {
    pub fn new(id: Id, kind: Kind, at: Hex) -> Self {
        Self {
            id,
            name: None,
            short: None,
            kind,
            at,
            facing: None,
            formation: Formation::default(),
            weapon: None,
            traits: BTreeSet::new(),
            red: 0,
            incremental: 0,
            case_rounds: None,
            arrives: 1,
            on_call: false,
            asleep: false,
            hidden: false,
            worth: 1,
            commander: None,
            moves: None,
            bands: None,
            hits_to_rout: None,
            profile: None,
            own: Box::default(),
            coat: None,
            flag: None,
            picture: None,
            origin: Origin::default(),
        }
    }

    pub fn name(&self) -> &str {
        given(&self.name).unwrap_or(self.id.as_str())
    }

    #[doc(hidden)]
    pub fn starts_on_table(&self) -> bool {
        self.arrives <= 1 && !self.on_call
    }

    #[doc(hidden)]
    pub fn weapon(&self) -> Weapon {
        self.weapon.unwrap_or(self.kind.default_weapon())
    }

    #[doc(hidden)]
    pub fn has(&self, unit_trait: Trait) -> bool {
        self.traits.contains(&unit_trait)
    }

    /// Its HCG move in Line, off a road.
    #[doc(hidden)]
    pub fn moves(&self, numbers: &Numbers) -> i32 {
        self.moves.map_or(self.usual_moves(numbers), figure)
    }

    #[doc(hidden)]
    pub fn usual_moves(&self, numbers: &Numbers) -> i32 {
        numbers.hcg.move_of(self.kind)
    }

    #[doc(hidden)]
    pub fn bands(&self, numbers: &Numbers) -> Bands {
        self.bands.unwrap_or(self.usual_bands(numbers))
    }

    #[doc(hidden)]
    pub fn usual_bands(&self, numbers: &Numbers) -> Bands {
        numbers.hcg.bands_of(self.kind, self.weapon())
    }

    #[doc(hidden)]
    pub fn hits_to_rout(&self, numbers: &Numbers) -> i32 {
        self.hits_to_rout.map_or(self.usual_hits_to_rout(numbers), figure)
    }

    #[doc(hidden)]
    pub fn usual_hits_to_rout(&self, numbers: &Numbers) -> i32 {
        if self.has(Trait::Raw) { numbers.hcg.raw_hits_to_rout } else { numbers.hcg.hits_to_rout }
    }

    #[doc(hidden)]
    pub fn case_rounds(&self, numbers: &Numbers) -> i32 {
        self.case_rounds.map_or(numbers.ordnance.case_rounds, figure)
    }

    /// Its hits at the start, all in IH.
    pub(crate) fn starting_ih(&self, numbers: &Numbers) -> i32 {
        figure(self.red) * numbers.hcg.ih_per_red + figure(self.incremental)
    }
}

pub(super) fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}
