//! The ground's part of a merge: hex by hex, and step by step along roads and rivers.

use crate::maps::listing::listed;
use hexmap::{BoardDraft, Hex, Hexside};
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub(in crate::maps) fn with_scale_of(mut ground: BoardDraft, other: &BoardDraft) -> BoardDraft {
    (ground.hex_inches, ground.ground_inches) = (other.hex_inches, other.ground_inches);
    ground.keep_kinds_of(other);
    ground.numbered = other.numbered;
    ground
}

/// Makes in `ours` the changes that lead from `base` to `theirs`.
pub(super) fn merge(base: &BoardDraft, ours: &mut BoardDraft, theirs: &BoardDraft, notes: &mut Vec<String>) {
    let hexsides = merge_map(&base.hexsides, &mut ours.hexsides, &theirs.hexsides);
    for (what, hexes) in [
        ("terrain", merge_map(&base.terrain, &mut ours.terrain, &theirs.terrain)),
        ("height", merge_map(&base.heights, &mut ours.heights, &theirs.heights)),
        ("label", merge_map(&base.labels, &mut ours.labels, &theirs.labels)),
        ("hexside", hexsides.into_iter().map(|side| side.hexes().0).collect()),
    ] {
        if !hexes.is_empty() {
            notes.push(format!("Both ends changed the {what} at {}. The map's counts.", listed(hexes)));
        }
    }
    merge_map(&base.own_terrain, &mut ours.own_terrain, &theirs.own_terrain);
    merge_map(&base.own_hexsides, &mut ours.own_hexsides, &theirs.own_hexsides);
    merge_set(&base.fords, &mut ours.fords, &theirs.fords);
    merge_chains(&base.roads, &mut ours.roads, &theirs.roads);
    merge_chains(&base.rivers, &mut ours.rivers, &theirs.rivers);
    if theirs.hex_inches != base.hex_inches {
        ours.hex_inches = theirs.hex_inches;
    }
    if theirs.ground_inches != base.ground_inches {
        ours.ground_inches = theirs.ground_inches;
    }
}

pub(super) fn merge_set(base: &BTreeSet<Hex>, ours: &mut BTreeSet<Hex>, theirs: &BTreeSet<Hex>) {
    ours.retain(|hex| theirs.contains(hex) || !base.contains(hex));
    ours.extend(theirs.difference(base));
}

/// Returns the keys that the two changed in different ways.
fn merge_map<K: Ord + Copy, V: PartialEq + Clone>(
    base: &BTreeMap<K, V>,
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) -> Vec<K> {
    let changed = base.keys().chain(theirs.keys()).filter(|key| base.get(key) != theirs.get(key));
    let mut clashes = Vec::new();
    for &key in changed.collect::<BTreeSet<_>>() {
        let own = match theirs.get(&key) {
            Some(value) => ours.insert(key, value.clone()),
            None => ours.remove(&key),
        };
        if own.as_ref() != base.get(&key) && own.as_ref() != theirs.get(&key) {
            clashes.push(key);
        }
    }
    clashes
}

fn merge_chains(base: &[Vec<Hex>], ours: &mut Vec<Vec<Hex>>, theirs: &[Vec<Hex>]) {
    if ours == base {
        return theirs.clone_into(ours);
    }
    let [in_base, in_theirs] = [base, theirs].map(|chains| chains.iter().collect::<HashSet<_>>());
    let base_steps = steps(base);
    let [our_cuts, their_cuts] = [&ours[..], theirs].map(|chains| &base_steps - &steps(chains));
    ours.retain(|chain| in_theirs.contains(chain) || !in_base.contains(chain));
    *ours = ours.iter().flat_map(|chain| without(chain, &their_cuts)).collect();
    // Of a chain that both ends redrew, ours is there already and takes only their new steps.
    let redrawn: Vec<Vec<Hex>> = ours.iter().filter(|chain| !in_base.contains(chain)).cloned().collect();
    let unwanted = &our_cuts | &steps(&redrawn);
    for chain in theirs.iter().filter(|chain| !in_base.contains(chain) && !redrawn.contains(chain)) {
        for stretch in without(chain, &unwanted) {
            if stretch == *chain { ours.push(stretch) } else { join(ours, stretch) }
        }
    }
}

fn steps(chains: &[Vec<Hex>]) -> HashSet<Hexside> {
    chains.iter().flat_map(|chain| chain.windows(2)).map(|step| Hexside::between(step[0], step[1])).collect()
}

/// The stretches that are left of a chain once these steps are taken out.
fn without(chain: &[Hex], gone: &HashSet<Hexside>) -> Vec<Vec<Hex>> {
    if chain.len() < 2 {
        return vec![chain.to_vec()];
    }
    let stretches = chain.chunk_by(|&a, &b| !gone.contains(&Hexside::between(a, b)));
    stretches.filter(|stretch| stretch.len() > 1).map(<[Hex]>::to_vec).collect()
}

/// A stretch becomes one with the chains that it carries on, since the rules reward keeping to one road.
fn join(chains: &mut Vec<Vec<Hex>>, mut stretch: Vec<Hex>) {
    if let Some(before) = chains.iter().position(|chain| chain.last() == stretch.first()) {
        stretch.splice(..1, chains.remove(before));
    }
    if let Some(after) = chains.iter().position(|chain| chain.first() == stretch.last()) {
        stretch.extend(&chains.remove(after)[1..]);
    }
    chains.push(stretch);
}
