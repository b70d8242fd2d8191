//! A board as its designer has it and as a file holds it. It may be nonsense.

use crate::name::{BadHexName, HexName};
use crate::{Hex, Hexside, Inches, KindName, Obstacle, OwnObstacle, OwnTerrain, Terrain};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The most of a name or a label that a game repeats in its log.
pub const MAX_NAME_LETTERS: usize = 200;

/// A board as a scenario's file has it. Open terrain and height 0 need no entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardDraft {
    pub columns: u32,
    pub rows: u32,
    /// The printed distance between neighbouring centres.
    pub hex_inches: Inches,
    /// What a hex stands for under Black Powder.
    pub ground_inches: Inches,
    /// Its hexes are shown as 0305, and not as C5. Files still name them by letter.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub numbered: bool,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub own_terrain: BTreeMap<KindName, OwnTerrain>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub own_hexsides: BTreeMap<KindName, OwnObstacle>,
    #[serde(with = "grouped")]
    pub terrain: BTreeMap<Hex, Terrain>,
    #[serde(with = "grouped")]
    pub heights: BTreeMap<Hex, u8>,
    pub roads: Vec<Vec<Hex>>,
    pub rivers: Vec<Vec<Hex>>,
    pub fords: BTreeSet<Hex>,
    #[serde(with = "grouped")]
    pub hexsides: BTreeMap<Hexside, Obstacle>,
    pub labels: BTreeMap<Hex, String>,
}

/// The 2x2 foot table.
impl Default for BoardDraft {
    fn default() -> Self {
        Self {
            columns: 13,
            rows: 11,
            hex_inches: Inches(2.0),
            ground_inches: Inches(6.0),
            numbered: false,
            own_terrain: BTreeMap::new(),
            own_hexsides: BTreeMap::new(),
            terrain: BTreeMap::new(),
            heights: BTreeMap::new(),
            roads: Vec::new(),
            rivers: Vec::new(),
            fords: BTreeSet::new(),
            hexsides: BTreeMap::new(),
            labels: BTreeMap::new(),
        }
    }
}

impl BoardDraft {
    /// What people are to call the hex.
    #[doc(hidden)]
    pub fn name(&self, hex: Hex) -> HexName {
        HexName::new(hex, self.numbered.then_some([self.columns.into(), self.rows.into()]))
    }

    /// Reads a hex's name, or its number if the board is numbered.
    #[doc(hidden)]
    pub fn hex_named(&self, text: &str) -> Result<Hex, BadHexName> {
        HexName::read_number(text).filter(|_| self.numbered).map_or_else(|| text.parse(), Ok)
    }

    pub fn contains(&self, hex: Hex) -> bool {
        u32::try_from(hex.column()).is_ok_and(|column| column < self.columns)
            && u32::try_from(hex.row()).is_ok_and(|row| row < self.rows)
    }

    /// Whether it has ground that format 1 cannot hold.
    #[doc(hidden)]
    pub fn needs_format_2(&self) -> bool {
        !self.own_terrain.is_empty()
            || !self.own_hexsides.is_empty()
            || self.terrain.values().any(|kind| kind.needs_format_2())
            || self.hexsides.values().any(|kind| kind.needs_format_2())
    }

    /// Takes over the own kinds of a board that it replaces, since the scenario may name them off the map too.
    #[doc(hidden)]
    pub fn keep_kinds_of(&mut self, old: &Self) {
        self.own_terrain = old.own_terrain.iter().chain(&self.own_terrain).map(|(&name, &own)| (name, own)).collect();
        self.own_hexsides =
            old.own_hexsides.iter().chain(&self.own_hexsides).map(|(&name, &own)| (name, own)).collect();
    }

    /// "Paunsdorf (H5)", by the label on the hex or else beside it: a village of several hexes has only one.
    #[doc(hidden)]
    pub fn place_name(&self, hex: Hex) -> Option<String> {
        let beside = || hex.neighbours().find_map(|(_, next)| self.labels.get(&next));
        self.labels
            .get(&hex)
            .or_else(beside)
            .map(|label| format!("{label:.MAX_NAME_LETTERS$} ({})", self.name(hex)).replace('\n', " "))
    }
}

/// Files list places by what is there, `{Woods: ["B2", "B3"]}`; the program looks them up by place.
mod grouped {
    use serde::de::{MapAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::{collections::BTreeMap, fmt, marker::PhantomData};

    pub fn serialize<P, V, S>(by_place: &BTreeMap<P, V>, serializer: S) -> Result<S::Ok, S::Error>
    where
        P: Serialize,
        V: Ord + Serialize,
        S: Serializer,
    {
        let mut groups: BTreeMap<&V, Vec<&P>> = BTreeMap::new();
        for (place, value) in by_place {
            groups.entry(value).or_default().push(place);
        }
        groups.serialize(serializer)
    }

    /// A key given twice adds to its first list, where serde's own map would drop that list.
    pub fn deserialize<'de, P, V, D>(deserializer: D) -> Result<BTreeMap<P, V>, D::Error>
    where
        P: Ord + Deserialize<'de>,
        V: Copy + Deserialize<'de>,
        D: Deserializer<'de>,
    {
        struct Groups<P, V>(PhantomData<(P, V)>);
        impl<'de, P: Ord + Deserialize<'de>, V: Copy + Deserialize<'de>> Visitor<'de> for Groups<P, V> {
            type Value = BTreeMap<P, V>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("lists of hexes in braces, such as {Woods: [\"B2\"]}")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut groups: A) -> Result<Self::Value, A::Error> {
                let mut entries = Vec::new();
                while let Some((value, places)) = groups.next_entry::<V, Vec<P>>()? {
                    entries.extend(places.into_iter().map(|place| (place, value)));
                }
                Ok(entries.into_iter().collect())
            }
        }
        deserializer.deserialize_map(Groups(PhantomData))
    }
}
