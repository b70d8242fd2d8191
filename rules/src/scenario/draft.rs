//! A scenario as its designer has it and as a file holds it. It may be nonsense.

use super::short_name::shortened;
use super::troops::labelled;
use crate::{Bands, Colour, Formation, Id, Kind, Numbers, ProfileDraft, Rank, SideName, Trait, Weapon};
use hexmap::{BoardDraft, Direction, Edge, Hex};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The newest scenario format.
pub const FORMAT: u32 = 1;

const SIDE_COLOURS: [[u8; 3]; 2] = [[0x2f, 0x5d, 0x9e], [0xb2, 0x3a, 0x32]];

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
    /// Changes to the rules' numbers, by [`crate::NumberSpec::key`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: BTreeMap<String, i32>,
    #[serde(default = "number::<12>")]
    pub turns: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub first: Option<SideName>,
    #[serde(default)]
    pub board: BoardDraft,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objectives: Vec<ObjectiveDraft>,
    /// Its own Black Powder profiles, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub profiles: BTreeMap<String, ProfileDraft>,
    /// Exactly two, in a scenario that can be played.
    pub sides: Vec<SideDraft>,
}

labelled! {
    #[derive(Default)]
    RuleSetName {
        #[default]
        Hcg "Hex Command Gunpowder",
        BlackPowder "Black Powder",
    }
}

labelled! {
    #[derive(Default)]
    Era {
        #[default]
        Napoleonic "Napoleonic",
        CivilWar "American Civil War",
    }
}

labelled! {
    #[derive(Default)]
    RocketKind {
        #[default]
        Chart "Chart",
        Walking "Walking",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    #[serde(skip_serializing_if = "is_default")]
    pub panic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub commanders_as_symbols: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rockets: RocketKind,
    #[serde(skip_serializing_if = "is_default")]
    pub case_shot: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub no_measuring: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub second_rout_removes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Objective", deny_unknown_fields)]
#[non_exhaustive]
pub struct ObjectiveDraft {
    pub at: Hex,
    #[serde(default = "number::<1>")]
    pub points: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_by: Option<SideName>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Side", deny_unknown_fields)]
#[non_exhaustive]
pub struct SideDraft {
    pub name: SideName,
    pub edges: Vec<Edge>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub break_at: Option<u32>,
    /// Before turn 1, the side's player may rearrange the pieces that start in these hexes, within them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub setup_zone: BTreeSet<Hex>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub commanders: Vec<CommanderDraft>,
    #[serde(default)]
    pub units: Vec<UnitDraft>,
}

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
}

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
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn number<const N: u32>() -> u32 {
    N
}

fn is<const N: u32>(value: &u32) -> bool {
    *value == N
}

/// A user's figure as the rules count: large enough for any board, and too small to overflow.
pub(crate) fn figure(value: u32) -> i32 {
    value.min(100_000) as i32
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
            objectives: Vec::new(),
            profiles: BTreeMap::new(),
            sides: vec![SideDraft::new("Blue", Edge::North), SideDraft::new("Red", Edge::South)],
        }
    }
}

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

    pub fn piece_count(&self) -> usize {
        self.sides.iter().map(|side| side.units.len() + side.commanders.len()).sum()
    }
}

impl ObjectiveDraft {
    pub fn new(at: Hex) -> Self {
        Self { at, points: 1, held_by: None }
    }
}

impl SideDraft {
    pub fn new(name: &str, edge: Edge) -> Self {
        Self {
            name: SideName::new(name),
            edges: vec![edge],
            colour: None,
            break_at: None,
            setup_zone: BTreeSet::new(),
            commanders: Vec::new(),
            units: Vec::new(),
        }
    }

    /// How its units face unless they say otherwise: away from its first edge.
    pub fn default_facing(&self) -> Direction {
        self.edges.first().map_or(Direction::N, |edge| edge.inward())
    }

    /// The number of its units removed that breaks it under HCG (H10).
    pub fn break_at(&self, numbers: &Numbers) -> i32 {
        self.break_at.map_or(self.usual_break_at(numbers), |own| figure(own).max(1))
    }

    /// What breaks it unless it has its own figure.
    pub fn usual_break_at(&self, numbers: &Numbers) -> i32 {
        figure((self.units.len() as u32 * numbers.hcg.break_percent.unsigned_abs()).div_ceil(100)).max(1)
    }
}

impl CommanderDraft {
    pub fn new(id: Id, at: Hex) -> Self {
        Self { id, name: None, at, rank: Rank::default(), sphere: None, rating: 8, arrives: 1 }
    }

    pub fn name(&self) -> &str {
        given(&self.name).unwrap_or(self.id.as_str())
    }

    /// At most what spans the largest board.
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
            commander: None,
            moves: None,
            bands: None,
            hits_to_rout: None,
            profile: None,
            own: Box::default(),
        }
    }

    pub fn name(&self) -> &str {
        given(&self.name).unwrap_or(self.id.as_str())
    }

    /// What its counter says.
    pub fn short_name(&self) -> String {
        given(&self.short).map_or_else(|| shortened(self.name()), str::to_owned)
    }

    pub fn weapon(&self) -> Weapon {
        self.weapon.unwrap_or(self.kind.default_weapon())
    }

    pub fn has(&self, unit_trait: Trait) -> bool {
        self.traits.contains(&unit_trait)
    }

    /// Its HCG move in Line, off a road.
    pub fn moves(&self, numbers: &Numbers) -> i32 {
        self.moves.map_or(self.usual_moves(numbers), figure)
    }

    pub fn usual_moves(&self, numbers: &Numbers) -> i32 {
        numbers.hcg.move_of(self.kind)
    }

    pub fn bands(&self, numbers: &Numbers) -> Bands {
        self.bands.unwrap_or(self.usual_bands(numbers))
    }

    pub fn usual_bands(&self, numbers: &Numbers) -> Bands {
        numbers.hcg.bands_of(self.kind, self.weapon())
    }

    pub fn hits_to_rout(&self, numbers: &Numbers) -> i32 {
        self.hits_to_rout.map_or(self.usual_hits_to_rout(numbers), figure)
    }

    pub fn usual_hits_to_rout(&self, numbers: &Numbers) -> i32 {
        if self.has(Trait::Raw) { numbers.hcg.raw_hits_to_rout } else { numbers.hcg.hits_to_rout }
    }

    pub fn case_rounds(&self, numbers: &Numbers) -> i32 {
        self.case_rounds.map_or(numbers.ordnance.case_rounds, figure)
    }

    /// Its hits at the start, all in IH.
    pub(crate) fn starting_ih(&self, numbers: &Numbers) -> i32 {
        figure(self.red) * numbers.hcg.ih_per_red + figure(self.incremental)
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}
