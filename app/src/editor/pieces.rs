//! Adding, copying and removing units and commanders, with ids and references kept sound.

use super::PieceRef;
use crate::words;
use hexmap::{Board, Hex};
use rules::{CommanderDraft, Draft, GroupKind, GroupName, Id, Origin, UnitDraft};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// A piece that is yet to be placed. Its `at` is ignored, and its `id` is the stem of a fresh one.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[expect(clippy::large_enum_variant, reason = "most are units, so a box would save nothing")]
pub(crate) enum NewPiece {
    Unit { side: usize, unit: UnitDraft },
    Commander { side: usize, commander: CommanderDraft },
}

impl NewPiece {
    pub(crate) fn copy_of(piece: PieceRef, draft: &Draft) -> Option<Self> {
        let side = piece.side();
        let unit = piece.unit(draft).map(|unit| Self::Unit { side, unit: unit.clone() });
        unit.or_else(|| Some(Self::Commander { side, commander: piece.commander(draft)?.clone() }))
    }

    pub(crate) fn side_mut(&mut self) -> &mut usize {
        let (Self::Unit { side, .. } | Self::Commander { side, .. }) = self;
        side
    }

    pub(crate) fn at_mut(&mut self) -> &mut Hex {
        match self {
            Self::Unit { unit, .. } => &mut unit.at,
            Self::Commander { commander, .. } => &mut commander.at,
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Unit { unit, .. } => unit.name(),
            Self::Commander { commander, .. } => commander.name(),
        }
    }
}

/// The ids or names in use, ignoring letter case. It makes unused ones by adding a number.
#[derive(Default)]
struct UsedNames {
    words: HashSet<String>,
    /// The last number tried for each stem, so that a thousand copies do not each count from 2.
    tried: HashMap<String, u32>,
}

impl UsedNames {
    fn key(word: &str) -> String {
        word.split_whitespace().collect::<String>().to_lowercase()
    }

    fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        Self { words: words.map(Self::key).collect(), tried: HashMap::new() }
    }

    fn ids(draft: &Draft) -> Self {
        Self::of(draft.sides.iter().flat_map(|side| {
            let units = side.units.iter().map(|unit| unit.id.as_str());
            // In an event, a side's name would hide an id that was the same (T1).
            units.chain(side.commanders.iter().map(|commander| commander.id.as_str())).chain([side.name.as_str()])
        }))
    }

    /// `wanted` if it is free, and otherwise with the next free number after `separator`.
    fn claim(&mut self, wanted: &str, separator: char) -> String {
        let numbered =
            wanted.rsplit_once(separator).filter(|(stem, end)| !stem.is_empty() && end.parse::<u8>().is_ok());
        let stem = numbered.map_or(wanted, |(stem, _)| stem);
        let number = self.tried.entry(stem.to_owned()).or_insert(1);
        let mut word = wanted.to_owned();
        while !self.words.insert(Self::key(&word)) {
            *number += 1;
            word = format!("{stem}{separator}{number}");
        }
        word
    }

    fn claim_id(&mut self, stem: &str) -> Id {
        let stem = if Id::new(stem).is_well_formed() { stem.to_owned() } else { slug(stem) };
        Id::new(self.claim(&stem, '-'))
    }
}

fn slug(name: &str) -> String {
    words::slug(name).unwrap_or("unit".to_owned())
}

/// Names a piece. An id or a short name that the designer never chose follows the name.
pub(crate) fn rename(draft: &mut Draft, piece: PieceRef, name: Option<String>) {
    let (old_id, old_name) = match NewPiece::copy_of(piece, draft) {
        Some(NewPiece::Unit { unit, .. }) => (unit.id, unit.name),
        Some(NewPiece::Commander { commander, .. }) => (commander.id, commander.name),
        None => return,
    };
    let stem = |id: &str| id.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-').to_owned();
    let own = stem(old_id.as_str());
    let follows = ["unit", "general"].contains(&own.as_str()) || old_name.is_some_and(|old| stem(&slug(&old)) == own);
    let mut ids = UsedNames::ids(draft);
    ids.words.remove(&UsedNames::key(old_id.as_str()));
    let id = if follows { ids.claim_id(&slug(name.as_deref().unwrap_or_default())) } else { old_id };
    match piece {
        PieceRef::Unit { side, index } => {
            let unit = &mut draft.sides[side].units[index];
            let is_stock =
                unit.short.as_ref().is_some_and(|short| scenarios::ReadyUnit::gave_names(unit.name(), short));
            unit.short.take_if(|_| is_stock);
            unit.name = name;
        }
        PieceRef::Commander { side, index } => draft.sides[side].commanders[index].name = name,
    }
    change_id(draft, piece, id);
}

/// The events that name the piece follow the new id, and so do a commander's units.
pub(crate) fn change_id(draft: &mut Draft, piece: PieceRef, id: Id) {
    let Some(old) = piece.id(draft).map(|old| GroupName::new(old.as_str())) else { return };
    // The old id may have meant a side, or an earlier piece that has it too.
    let means_a_side = draft.group(&old).is_some_and(|members| members.kind == GroupKind::Side);
    if !means_a_side && PieceRef::of_group(draft, &old).last() == Some(&piece) {
        draft.redirect_group(old.as_str(), id.as_str());
    }
    match piece {
        PieceRef::Unit { side, index } => draft.sides[side].units[index].id = id,
        PieceRef::Commander { side, index } => draft.sides[side].change_commander_id(index, id),
    }
}

/// A piece that is put on call keeps its turn, for the way back.
pub(crate) fn set_on_call(draft: &mut Draft, piece: PieceRef, on_call: bool) {
    if let Some(unit) = piece.unit_mut(draft) {
        unit.on_call = on_call;
    }
    if let Some(commander) = piece.commander_mut(draft) {
        commander.on_call = on_call;
    }
}

/// None if the draft lacks the new piece's side.
pub(crate) fn enlist(draft: &mut Draft, new_piece: &NewPiece, at: Hex) -> Option<PieceRef> {
    let mut new_piece = new_piece.clone();
    *new_piece.at_mut() = at;
    enlist_all(draft, vec![new_piece]).pop_first()
}

/// Adds pieces at their own `at`. A unit follows its commander if he comes too or is there already.
///
/// The comments on a piece that is copied stay with the original.
pub(crate) fn enlist_all(draft: &mut Draft, mut recruits: Vec<NewPiece>) -> BTreeSet<PieceRef> {
    let mut ids = UsedNames::ids(draft);
    let mut names = UsedNames::of(PieceRef::all(draft).filter_map(|piece| piece.name(draft)));
    let mut leaders = BTreeMap::new();
    for (side, force) in draft.sides.iter().enumerate() {
        leaders.extend(
            force
                .commanders
                .iter()
                .map(|commander| ((side, UsedNames::key(commander.id.as_str())), commander.id.clone())),
        );
    }
    recruits.sort_by_key(|new_piece| matches!(new_piece, NewPiece::Unit { .. }));
    let mut added = BTreeSet::new();
    for new_piece in recruits {
        match new_piece {
            NewPiece::Commander { side, mut commander } => {
                let Some(force) = draft.sides.get_mut(side) else { continue };
                let id = ids.claim_id(commander.id.as_str());
                leaders.insert((side, UsedNames::key(commander.id.as_str())), id.clone());
                (commander.id, commander.name) = (id, commander.name.map(|name| names.claim(&name, ' ')));
                commander.origin = Origin::default();
                added.insert(PieceRef::Commander { side, index: force.commanders.len() });
                force.commanders.push(commander);
            }
            NewPiece::Unit { side, mut unit } => {
                let Some(force) = draft.sides.get_mut(side) else { continue };
                unit.id = ids.claim_id(unit.id.as_str());
                let name = unit.name.as_ref().map(|name| names.claim(name, ' '));
                if let (Some(short), Some(name)) = (&mut unit.short, name.as_ref().filter(|_| name != unit.name)) {
                    let stem = short.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
                    *short = format!("{stem} {}", name.rsplit(' ').next().unwrap_or_default());
                }
                (unit.name, unit.origin) = (name, Origin::default());
                unit.commander =
                    unit.commander.and_then(|id| leaders.get(&(side, UsedNames::key(id.as_str()))).cloned());
                added.insert(PieceRef::Unit { side, index: force.units.len() });
                force.units.push(unit);
            }
        }
    }
    added
}

/// Removes pieces. The units of a removed commander stay, with no commander.
pub(crate) fn remove(draft: &mut Draft, pieces: &BTreeSet<PieceRef>) {
    for (side, force) in draft.sides.iter_mut().enumerate() {
        let mut indices = 0..;
        force.units.retain(|_| indices.next().is_some_and(|index| !pieces.contains(&PieceRef::Unit { side, index })));
        let mut indices = 0..;
        let goes =
            |_: &mut _| indices.next().is_some_and(|index| pieces.contains(&PieceRef::Commander { side, index }));
        let gone: Vec<CommanderDraft> = force.commanders.extract_if(.., goes).collect();
        let gone = UsedNames::of(gone.iter().map(|commander| commander.id.as_str()));
        for unit in &mut force.units {
            unit.commander.take_if(|id| gone.words.contains(&UsedNames::key(id.as_str())));
        }
    }
}

/// Copies each piece to the nearest dry hex that no piece holds, or to its own hex if there is none.
pub(crate) fn duplicate(draft: &mut Draft, pieces: &BTreeSet<PieceRef>) -> BTreeSet<PieceRef> {
    let board = Board::new(&draft.board);
    let held: HashSet<Hex> = PieceRef::all(draft).filter_map(|piece| piece.at(draft)).collect();
    let is_dry = |hex: Hex| !board.cell(hex).river && !board.cell(hex).terrain.is_water();
    let mut free: Vec<Hex> = board.hexes().filter(|&hex| is_dry(hex) && !held.contains(&hex)).collect();
    let mut copies: Vec<NewPiece> = pieces.iter().filter_map(|&piece| NewPiece::copy_of(piece, draft)).collect();
    for at in copies.iter_mut().map(NewPiece::at_mut) {
        // A hex in the same row is preferred, so that repeated copies form a line.
        let remoteness = |hex: Hex| (at.distance(hex), hex.row().abs_diff(at.row()), -hex.column());
        if let Some(nearest) = (0..free.len()).min_by_key(|&index| remoteness(free[index])) {
            *at = free.swap_remove(nearest);
        }
    }
    enlist_all(draft, copies)
}
