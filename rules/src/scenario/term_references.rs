//! What the names in a draft's terms stand for (T1), and keeping them true when things are renamed or moved.

use super::draft::Draft;
use super::names::{EventName, GroupName, PlaceName, SideName};
use super::terms::{Effect, EventDraft, When};
use crate::base::is_same_name;
use hexmap::Hex;
use std::collections::BTreeSet;

/// Something that an event names.
#[derive(Debug)]
pub enum Reference<'a> {
    Side(&'a mut SideName),
    Group(&'a mut GroupName),
    Place(&'a mut PlaceName),
    Event(&'a mut EventName),
    Objective(&'a mut Hex),
    Crossing(&'a mut Hex),
}

/// The pieces of a group, by their places in their side's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Members {
    pub side: usize,
    pub kind: GroupKind,
    pub units: Vec<usize>,
    /// Those who come when the group is called: the one named, or all the side's.
    pub commanders: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Side,
    Brigade,
    Unit,
}

impl When {
    fn add_references<'a>(&'a mut self, found: &mut Vec<Reference<'a>>) {
        match self {
            Self::Turn(_) | Self::EndOfTurn(_) | Self::Roll { .. } => {}
            Self::In { who, at, .. } => found.extend([Reference::Group(who), Reference::Place(at)]),
            Self::Near { who, .. } | Self::Lost { who, .. } | Self::Exited { who, .. } => {
                found.push(Reference::Group(who))
            }
            Self::Holds { side, at } => found.extend([Reference::Side(side), Reference::Objective(at)]),
            Self::After { event, .. } => found.push(Reference::Event(event)),
            Self::All(parts) | Self::Any(parts) => parts.iter_mut().for_each(|part| part.add_references(found)),
            Self::Not(part) => part.add_references(found),
        }
    }
}

#[doc(hidden)]
impl EventDraft {
    pub fn references(&mut self) -> Vec<Reference<'_>> {
        let mut found: Vec<_> = self.by.iter_mut().chain(&mut self.known_to).map(Reference::Side).collect();
        self.when.add_references(&mut found);
        for effect in &mut self.then {
            match effect {
                Effect::Say(_) | Effect::End | Effect::Sight(_) => {}
                Effect::Arrive { who, at } => {
                    found.push(Reference::Group(who));
                    found.extend(at.as_mut().map(Reference::Place));
                }
                Effect::Wake(who) => found.push(Reference::Group(who)),
                Effect::Score { side, .. } | Effect::Win(side) => found.push(Reference::Side(side)),
                Effect::Demolish(at) => found.push(Reference::Crossing(at)),
                Effect::Terrain { at, .. } => found.push(Reference::Place(at)),
            }
        }
        found
    }
}

#[doc(hidden)]
impl Draft {
    /// The hexes of a place, or the one hex of the board that has this name.
    pub fn place(&self, name: &PlaceName) -> Option<Vec<Hex>> {
        match self.places.iter().find(|(own, _)| own.matches(name.as_str())) {
            Some((_, hexes)) => Some(hexes.clone()),
            None => self.single_hex(name).map(|hex| vec![hex]),
        }
    }

    /// None if the name is a place's, or no hex's.
    pub fn single_hex(&self, name: &PlaceName) -> Option<Hex> {
        let hex = name.as_str().parse().ok().filter(|&hex| self.board.contains(hex))?;
        self.places.keys().all(|own| !own.matches(name.as_str())).then_some(hex)
    }

    pub fn group(&self, name: &GroupName) -> Option<Members> {
        let name = name.as_str();
        let sides = || self.sides.iter().enumerate();
        if let Some((side, force)) = sides().find(|(_, force)| force.name.matches(name)) {
            let (units, commanders) = ((0..force.units.len()).collect(), (0..force.commanders.len()).collect());
            return Some(Members { side, kind: GroupKind::Side, units, commanders });
        }
        for (side, force) in sides() {
            if let Some(commander) = force.commanders.iter().position(|commander| commander.id.matches(name)) {
                let is_his = |&unit: &usize| force.units[unit].commander.as_ref().is_some_and(|id| id.matches(name));
                let units = (0..force.units.len()).filter(is_his).collect();
                return Some(Members { side, kind: GroupKind::Brigade, units, commanders: vec![commander] });
            }
            if let Some(unit) = force.units.iter().position(|unit| unit.id.matches(name)) {
                return Some(Members { side, kind: GroupKind::Unit, units: vec![unit], commanders: Vec::new() });
            }
        }
        None
    }

    /// Its place in `events`.
    pub fn event_named(&self, name: &EventName) -> Option<usize> {
        let name = name.in_an_order();
        self.events.iter().position(|event| is_same_name(&event.name.in_an_order(), &name))
    }

    /// The hexes that an event names, and those of the pieces that it names.
    pub fn hexes_touched_by(&self, event: &EventDraft) -> BTreeSet<Hex> {
        let mut hexes = BTreeSet::new();
        for reference in event.clone().references() {
            match reference {
                Reference::Place(name) => hexes.extend(self.place(name).unwrap_or_default()),
                Reference::Objective(hex) | Reference::Crossing(hex) => hexes.extend([*hex]),
                Reference::Group(name) => {
                    let Some(members) = self.group(name) else { continue };
                    let side = &self.sides[members.side];
                    hexes.extend(members.units.iter().map(|&unit| side.units[unit].at));
                    hexes.extend(members.commanders.iter().map(|&commander| side.commanders[commander].at));
                }
                Reference::Side(_) | Reference::Event(_) => {}
            }
        }
        hexes
    }

    /// All that the events and the exits name.
    pub(crate) fn term_references(&mut self) -> Vec<Reference<'_>> {
        let exits = self.sides.iter_mut().filter_map(|side| Some(Reference::Place(&mut side.exit.as_mut()?.at)));
        self.events.iter_mut().flat_map(EventDraft::references).chain(exits).collect()
    }

    /// The events that named a group by its old name or id now name it by the new.
    pub fn redirect_group(&mut self, old: &str, new: &str) {
        for reference in self.term_references() {
            if let Reference::Group(name) = reference
                && name.matches(old)
            {
                *name = GroupName::new(new);
            }
        }
    }

    /// Events and exits follow the new name. It does nothing if that is taken.
    pub fn rename_place(&mut self, old: &PlaceName, new: &PlaceName) {
        if self.places.keys().any(|name| name != old && name.matches(new.as_str())) {
            return;
        }
        let Some(hexes) = self.places.remove(old) else { return };
        self.places.insert(new.clone(), hexes);
        self.move_entry_comments("places", old.as_str(), new.as_str());
        for reference in self.term_references() {
            if let Reference::Place(name) = reference
                && name.matches(old.as_str())
            {
                name.clone_from(new);
            }
        }
    }

    /// The events that come after it follow the new name. It does nothing if that is taken.
    pub fn rename_event(&mut self, event: usize, new: &EventName) {
        if self.event_named(new).is_some_and(|other| other != event) {
            return;
        }
        let Some(event) = self.events.get_mut(event) else { return };
        let old = std::mem::replace(&mut event.name, new.clone());
        for reference in self.term_references() {
            if let Reference::Event(name) = reference
                && name.matches(old.as_str())
            {
                name.clone_from(new);
            }
        }
    }

    /// The events that ask who holds an objective follow it to its new hex.
    pub fn redirect_objectives(&mut self, moved: impl Fn(Hex) -> Hex) {
        for reference in self.term_references() {
            if let Reference::Objective(at) = reference {
                *at = moved(*at);
            }
        }
    }

    /// Places, and every hex that the terms name, follow the ground when it moves.
    pub fn move_terms(&mut self, moved: impl Fn(Hex) -> Hex) {
        let named: Vec<PlaceName> = self.places.keys().cloned().collect();
        for hex in self.places.values_mut().flatten() {
            *hex = moved(*hex);
        }
        for reference in self.term_references() {
            match reference {
                Reference::Objective(at) | Reference::Crossing(at) => *at = moved(*at),
                Reference::Place(name) if named.iter().all(|own| !own.matches(name.as_str())) => {
                    if let Ok(hex) = name.as_str().parse() {
                        *name = PlaceName::new(moved(hex).to_string());
                    }
                }
                _ => {}
            }
        }
    }
}
