//! A scenario's own kinds of terrain and hexside: their faults, and renaming or removing one.

use super::comments::Subject;
use super::draft::Draft;
use super::problem::{Place, Problems};
use super::terms::Effect;
use crate::base::{clipped, suggestion};
use hexmap::{BoardDraft, KindName, Kinds, MAX_COVER, MAX_OWN_KINDS, Obstacle, Terrain};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) fn check_limits(board: &BoardDraft, faults: &mut Problems) {
    for (field, count) in [("own_terrain", board.own_terrain.len()), ("own_hexsides", board.own_hexsides.len())] {
        if count > MAX_OWN_KINDS {
            faults.add(Place::Scenario, format!("{field} has {count} kinds, and the limit is {MAX_OWN_KINDS}."));
        }
    }
}

pub(super) fn find_faults(board: &BoardDraft, faults: &mut Problems) {
    if board.own_terrain.len().max(board.own_hexsides.len()) > MAX_OWN_KINDS {
        return;
    }
    let terrain = board.own_terrain.iter().map(|(&name, own)| (name, own.cover));
    let hexsides = board.own_hexsides.iter().map(|(&name, own)| (name, own.cover));
    check_described("own_terrain", &terrain.collect::<Vec<_>>(), faults);
    check_described("own_hexsides", &hexsides.collect::<Vec<_>>(), faults);

    let kinds = Kinds::of(board);
    for (kind, hex) in first_places(board.terrain.iter().map(|(&hex, &kind)| (kind, hex))) {
        if let Some(fault) = unknown_terrain(board, &kinds, kind) {
            faults.add(Place::Hex(hex), format!("The terrain at {} is {fault}", board.name(hex)));
        }
    }
    for (kind, side) in first_places(board.hexsides.iter().map(|(&side, &kind)| (kind, side))) {
        if let (Obstacle::Own(name), None) = (kind, kinds.hexside_place(kind)) {
            let (a, b) = side.hexes();
            let fault = unknown(name, "own_hexsides", &board.own_hexsides);
            faults
                .add(Place::Hex(a), format!("The hexside between {} and {} is {fault}", board.name(a), board.name(b)));
        }
    }
}

/// The end of a sentence, if it is an own kind that the board does not describe.
pub(super) fn unknown_terrain(board: &BoardDraft, kinds: &Kinds, kind: Terrain) -> Option<String> {
    match kind {
        Terrain::Own(name) if kinds.terrain_row(kind).is_none() => {
            Some(unknown(name, "own_terrain", &board.own_terrain))
        }
        _ => None,
    }
}

fn unknown<T>(name: KindName, field: &str, known: &BTreeMap<KindName, T>) -> String {
    let hint = suggestion(name.as_str(), known.keys().take(MAX_OWN_KINDS).map(|known| known.as_str()));
    format!("\"{}\", which is not in {field}.{hint}", clipped(name.as_str()))
}

/// One slip in a name is one fault, however many hexes are listed under it.
fn first_places<K: Ord, P>(places: impl Iterator<Item = (K, P)>) -> BTreeMap<K, P> {
    let mut first = BTreeMap::new();
    for (kind, place) in places {
        first.entry(kind).or_insert(place);
    }
    first
}

fn check_described(field: &str, covers: &[(KindName, u8)], faults: &mut Problems) {
    for (place, &(name, cover)) in covers.iter().enumerate() {
        let quoted = clipped(name.as_str());
        if cover > MAX_COVER {
            faults.add(
                Place::Scenario,
                format!("\"{quoted}\" in {field} has a cover of {cover}, and cover is 0 to {MAX_COVER} (B3)."),
            );
        }
        if let Some((twin, _)) = covers[..place].iter().find(|(other, _)| other.matches(name.as_str())) {
            let twin = clipped(twin.as_str());
            faults.add(Place::Scenario, format!("\"{twin}\" and \"{quoted}\" in {field} have the same name."));
        }
    }
}

#[doc(hidden)]
impl Draft {
    /// Its hexes and events follow the new name. With none the kind goes: its hexes become open ground, and an event
    /// that names it shows as a fault.
    pub fn rename_terrain(&mut self, old: KindName, new: Option<KindName>) {
        let board = &mut self.board;
        let kinds = Kinds::of(board);
        let is_old = |kind: Terrain| kinds.terrain_row(kind).is_some_and(|row| row.kind == Terrain::Own(old));
        replace(&mut board.terrain, is_old, new.map(Terrain::Own));
        for effect in self.events.iter_mut().flat_map(|event| &mut event.then) {
            if let (Effect::Terrain { kind, .. }, Some(new)) = (effect, new)
                && is_old(*kind)
            {
                *kind = Terrain::Own(new);
            }
        }
        let described = board.own_terrain.remove(&old);
        board.own_terrain.extend(new.zip(described));
        self.move_kind_comments(["own_terrain", "terrain"], old, new);
    }

    /// Its hexsides follow the new name. With none, the kind goes and they become bare.
    pub fn rename_hexside(&mut self, old: KindName, new: Option<KindName>) {
        let board = &mut self.board;
        let kinds = Kinds::of(board);
        let is_old =
            |kind| kinds.hexside_place(kind).is_some_and(|place| kinds.hexsides[place].kind == Obstacle::Own(old));
        replace(&mut board.hexsides, is_old, new.map(Obstacle::Own));
        let described = board.own_hexsides.remove(&old);
        board.own_hexsides.extend(new.zip(described));
        self.move_kind_comments(["own_hexsides", "hexsides"], old, new);
    }

    fn move_kind_comments(&mut self, [described_in, listed_in]: [&str; 2], old: KindName, new: Option<KindName>) {
        let Some(new) = new else { return };
        let word = |word: &str| Subject::Word(word.to_owned());
        let Some(board) = Arc::make_mut(&mut self.comments.0).parts.get_mut(&word("board")) else { return };
        let mut follow = |field: &str, [old, new]: [Subject; 2]| {
            let Some(list) = board.parts.get_mut(&word(field)) else { return };
            if let Some(comments) = list.parts.remove(&old) {
                list.add_part(new, comments);
            }
        };
        follow(described_in, [old, new].map(|name| Subject::Text(name.into())));
        follow(listed_in, [old, new].map(|name| word(&format!("Own({name:?})"))));
    }
}

fn replace<P: Ord, K: Copy>(by_place: &mut BTreeMap<P, K>, is_old: impl Fn(K) -> bool, new: Option<K>) {
    by_place.retain(|_, kind| match new {
        _ if !is_old(*kind) => true,
        Some(new) => {
            *kind = new;
            true
        }
        None => false,
    });
}
