//! The layers of the map that the designer has hidden or locked. They are how he works, and no part of the scenario.

use super::PieceRef;
use super::ground::Layer;
use crate::draw::{Arrival, Scene};
use rules::{Draft, Reference};
use std::borrow::Cow;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MapLayer {
    Ground(Layer),
    /// Those that start on the table.
    Pieces,
    Arrivals,
}

impl MapLayer {
    pub fn all() -> impl Iterator<Item = Self> {
        Layer::ALL.into_iter().map(Self::Ground).chain([Self::Pieces, Self::Arrivals])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ground(layer) => layer.name(),
            Self::Pieces => "Pieces",
            Self::Arrivals => "Arrivals",
        }
    }

    fn of_piece(is_late: bool) -> Self {
        if is_late { Self::Arrivals } else { Self::Pieces }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layers {
    pub hidden: BTreeSet<MapLayer>,
    pub locked: BTreeSet<MapLayer>,
}

impl Layers {
    /// What cannot be seen must not be changed either.
    pub fn guards(&self, layer: MapLayer) -> bool {
        self.hidden.contains(&layer) || self.locked.contains(&layer)
    }

    pub fn guards_piece(&self, draft: &Draft, piece: PieceRef) -> bool {
        self.guards(MapLayer::of_piece(piece.arrival(draft).and_then(Arrival::if_late).is_some()))
    }

    pub fn scene_of(&self, draft: &Draft) -> Scene {
        let mut shown = Cow::Borrowed(draft);
        for &layer in &self.hidden {
            if let MapLayer::Ground(layer) = layer {
                copy_layer(layer, &bare(draft), shown.to_mut());
            }
        }
        if self.hidden.contains(&MapLayer::Ground(Layer::Places)) {
            // The map marks the hexes that these name as it does places.
            shown.to_mut().events.clear();
            shown.to_mut().sides.iter_mut().for_each(|side| side.exit = None);
        }
        let mut scene = Scene::of_draft(&shown);
        scene.counters.retain(|counter| !self.hidden.contains(&MapLayer::of_piece(counter.arrives.is_some())));
        scene.spread_shared_hexes();
        scene
    }

    /// Takes back what a change has done to guarded layers, and names one that it touched.
    pub fn protect(&self, before: &Draft, after: &mut Draft) -> Option<MapLayer> {
        let mut touched = None;
        for layer in MapLayer::all().filter(|&layer| self.guards(layer)) {
            if let MapLayer::Ground(ground) = layer {
                keep_references(ground, before, after);
                touched = touched.or(copy_layer(ground, before, after).then_some(layer));
            } else if !have_same_pieces(layer == MapLayer::Arrivals, before, after) {
                // Pieces are known by their places in a list, so a change to them is taken back whole.
                after.clone_from(before);
                return Some(layer);
            }
        }
        touched
    }
}

/// A draft with the same number of sides, and nothing on its map.
fn bare(draft: &Draft) -> Draft {
    let mut bare = Draft::default();
    bare.sides =
        draft.sides.iter().map(|side| rules::SideDraft::new(side.name.as_str(), hexmap::Edge::North)).collect();
    bare
}

/// Says whether the two differed.
fn copy_layer(layer: Layer, from: &Draft, to: &mut Draft) -> bool {
    fn copy<T: Clone + PartialEq>(from: &T, to: &mut T) -> bool {
        let differs = from != to;
        if differs {
            to.clone_from(from);
        }
        differs
    }
    let (old, new) = (&from.board, &mut to.board);
    match layer {
        Layer::Terrain => copy(&old.terrain, &mut new.terrain),
        Layer::Heights => copy(&old.heights, &mut new.heights),
        Layer::Roads => copy(&old.roads, &mut new.roads),
        Layer::Rivers => copy(&old.rivers, &mut new.rivers) | copy(&old.fords, &mut new.fords),
        Layer::Hexsides => copy(&old.hexsides, &mut new.hexsides),
        Layer::Labels => copy(&old.labels, &mut new.labels),
        Layer::Objectives => copy(&from.objectives, &mut to.objectives),
        Layer::Places => copy(&from.places, &mut to.places),
        Layer::Zones => {
            let sides = from.sides.iter().zip(&mut to.sides);
            sides.fold(false, |differs, (old, new)| differs | copy(&old.setup_zone, &mut new.setup_zone))
        }
    }
}

/// Events and exits follow ground that is moved, and so must stay with what stays.
fn keep_references(layer: Layer, before: &Draft, after: &mut Draft) {
    if !matches!(layer, Layer::Objectives | Layer::Rivers | Layer::Places) {
        return;
    }
    for (old, new) in before.events.iter().zip(&mut after.events).filter(|(old, new)| **old != **new) {
        for (old, new) in old.clone().references().into_iter().zip(new.references()) {
            match (layer, old, new) {
                (Layer::Objectives, Reference::Objective(old), Reference::Objective(new))
                | (Layer::Rivers, Reference::Crossing(old), Reference::Crossing(new)) => *new = *old,
                (Layer::Places, Reference::Place(old), Reference::Place(new)) => new.clone_from(old),
                _ => {}
            }
        }
    }
    for (old, new) in before.sides.iter().zip(&mut after.sides).filter(|_| layer == Layer::Places) {
        new.exit.clone_from(&old.exit);
    }
}

/// Where they stand and face is all that the map changes of them. A unit may still lose its commander.
fn have_same_pieces(are_late: bool, before: &Draft, after: &Draft) -> bool {
    let [before, after] = [before, after].map(|draft| {
        let own =
            PieceRef::all(draft).filter(|piece| piece.arrival(draft).and_then(Arrival::if_late).is_some() == are_late);
        own.map(|piece| (piece.name(draft), piece.at(draft), piece.unit(draft).map(|unit| unit.facing)))
            .collect::<Vec<_>>()
    });
    before == after
}
