//! What stops a draft's terms from being played, and their limits.

use super::draft::{Draft, MAX_POINTS};
use super::names::SideName;
use super::own_ground::unknown_terrain;
use super::problem::{Place, Problems};
use super::term_references::Reference;
use super::terms::{Effect, EventDraft};
use crate::base::{name_key, suggestion};
use hexmap::Kinds;
use std::collections::BTreeSet;

pub const MAX_EVENTS: usize = 100;
pub const MAX_PLACES: usize = 100;
pub const MAX_MARGINS: usize = 10;
/// The conditions and effects of all events together. They are looked at after every order.
pub const MAX_EVENT_PARTS: usize = 600;
/// Conditions within conditions.
pub const MAX_WHEN_DEPTH: usize = 8;
pub const MAX_WORTH: u32 = 100;
/// Where pieces can be unseen, each looks for every enemy after each step that anybody takes.
pub const MAX_PIECES_WITH_SIGHTING: usize = 400;

pub(super) fn check_limits(draft: &Draft, faults: &mut Problems) {
    let parts: usize = draft.events.iter().map(|event| event.when.count() + event.then.len()).sum();
    let sighting = if draft.hides_pieces() { draft.piece_count() } else { 0 };
    for (count, what, most) in [
        (draft.events.len(), "events", MAX_EVENTS),
        (draft.places.len(), "places", MAX_PLACES),
        (draft.margins.len(), "margins", MAX_MARGINS),
        (parts, "conditions and effects in the events", MAX_EVENT_PARTS),
        (sighting, "pieces in a scenario with hidden troops or fog_of_war", MAX_PIECES_WITH_SIGHTING),
    ] {
        if count > most {
            faults.add(Place::Scenario, format!("There are {count} {what}, and the limit is {most}."));
        }
    }
    for (index, event) in draft.events.iter().enumerate().take(MAX_EVENTS) {
        let depth = event.when.depth();
        if depth > MAX_WHEN_DEPTH {
            let fault = format!("has conditions {depth} deep, and the limit is {MAX_WHEN_DEPTH}");
            faults.add(Place::Event(index), format!("{} {fault}.", event.title(index)));
        }
    }
}

/// Whether the terms are few enough to be gone through.
pub(super) fn are_within_limits(draft: &Draft) -> bool {
    let mut passed = Problems::new(super::problem::Severity::Fault);
    check_limits(draft, &mut passed);
    passed.found.is_empty()
}

impl EventDraft {
    /// The start of a sentence about it.
    pub(super) fn title(&self, index: usize) -> String {
        format!("Event {}, {},", index + 1, self.name.quoted())
    }
}

pub(super) fn find(draft: &Draft, faults: &mut Problems) {
    if !are_within_limits(draft) {
        return;
    }
    check_places(draft, faults);
    for (index, event) in draft.events.iter().enumerate() {
        for fault in event_faults(draft, index) {
            faults.add(Place::Event(index), format!("{} {fault}", event.title(index)));
        }
    }
    for (index, side) in draft.sides.iter().enumerate() {
        if let Some(mut exit) = side.exit.clone()
            && let Some(fault) = unknown(draft, Reference::Place(&mut exit.at))
        {
            faults.add(Place::Exit(index), format!("The exit of {} {fault}", side.name.quoted()));
        }
    }
}

fn check_places(draft: &Draft, faults: &mut Problems) {
    let mut names = BTreeSet::new();
    for (index, (name, hexes)) in draft.places.iter().enumerate() {
        let mut add = |fault: &str| faults.add(Place::Named(index), format!("The place {} {fault}", name.quoted()));
        if !names.insert(name_key(name.as_str())) {
            add("has the same name as another.");
        }
        for hex in hexes.iter().filter(|&&hex| !draft.board.contains(hex)) {
            add(&format!(
                "names {}, off the board of {} columns and {} rows.",
                draft.board.name(*hex),
                draft.board.columns,
                draft.board.rows
            ));
        }
    }
}

/// Each is the end of a sentence about the event.
fn event_faults(draft: &Draft, index: usize) -> Vec<String> {
    let mut event = draft.events[index].clone();
    let mut faults = Vec::new();
    if event.name.in_an_order().trim().is_empty() {
        faults.push("needs a name.".to_owned());
    } else if draft.event_named(&event.name) != Some(index) {
        faults.push("has the same name as an earlier one.".to_owned());
    }
    for effect in &event.then {
        if let Effect::Score { points, .. } = effect
            && points.unsigned_abs() > MAX_POINTS
        {
            faults.push(format!("scores {points} points, and the limit is {MAX_POINTS} either way."));
        }
        if let Effect::Terrain { kind, .. } = *effect
            && let Some(fault) = unknown_terrain(&draft.board, &Kinds::of(&draft.board), kind)
        {
            faults.push(format!("names the terrain {fault}"));
        }
    }
    faults.extend(event.references().into_iter().filter_map(|reference| unknown(draft, reference)));
    faults
}

/// "\"Bleu\", which is no side. Did you mean \"Blue\"?", unless it is one.
pub(super) fn unknown_side(draft: &Draft, name: &SideName) -> Option<String> {
    let sides = || draft.sides.iter().take(2).map(|side| side.name.as_str());
    let is_known = sides().any(|side| name.matches(side));
    (!is_known).then(|| format!("{}, which is no side.{}", name.quoted(), suggestion(name.as_str(), sides())))
}

/// The end of a sentence, unless the draft has what the reference names.
fn unknown(draft: &Draft, reference: Reference<'_>) -> Option<String> {
    let fault = match reference {
        Reference::Side(name) => unknown_side(draft, name)?,
        Reference::Group(name) if draft.group(name).is_none() => {
            let known = draft.sides.iter().flat_map(|side| {
                let pieces =
                    side.commanders.iter().map(|commander| &commander.id).chain(side.units.iter().map(|unit| &unit.id));
                pieces.map(|id| id.as_str()).chain([side.name.as_str()])
            });
            format!("{}, which is no side, commander or unit.{}", name.quoted(), suggestion(name.as_str(), known))
        }
        Reference::Place(name) if draft.place(name).is_none() => {
            let hint = suggestion(name.as_str(), draft.places.keys().map(|own| own.as_str()));
            format!("{}, which is no place and no hex of the board.{hint}", name.quoted())
        }
        Reference::Event(name) if draft.event_named(name).is_none() => {
            let hint = suggestion(name.as_str(), draft.events.iter().map(|event| event.name.as_str()));
            format!("{}, which is no event.{hint}", name.quoted())
        }
        Reference::Objective(&mut at) if draft.objectives.iter().all(|objective| objective.at != at) => {
            let nearest = draft.objectives.iter().map(|objective| objective.at).min_by_key(|other| other.distance(at));
            let hint = nearest.map(|hex| format!(" The nearest is at {}.", draft.board.name(hex))).unwrap_or_default();
            format!("an objective at {}, where there is none.{hint}", draft.board.name(at))
        }
        Reference::Crossing(&mut at) if !draft.board.contains(at) => {
            format!("{}, which is off the board.", draft.board.name(at))
        }
        _ => return None,
    };
    Some(format!("names {fault}"))
}
