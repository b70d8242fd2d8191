//! Terms that will not do what their designer meant: events that cannot happen, and troops that cannot come.

use super::draft::Draft;
use super::names::GroupName;
use super::problem::{Place, Problems};
use super::terms::{Effect, EventDraft, When};
use crate::base::counted;
use hexmap::{Board, Hex};
use std::collections::{BTreeMap, BTreeSet};

/// The turns in which a condition could hold.
#[derive(Clone, Copy, PartialEq)]
struct Turns {
    first: u32,
    last: u32,
    /// It holds only at the end of one.
    is_at_end: bool,
}

pub(super) fn find(draft: &Draft, board: &Board, warnings: &mut Problems) {
    let earliest = draft.earliest_turns();
    for (index, event) in draft.events.iter().enumerate() {
        let mut odd = effect_oddities(draft, board, event, earliest[index]);
        if earliest[index].is_none() {
            let turns = counted(draft.turns, "turn");
            odd.insert(0, format!("can never happen: what it waits for cannot come about, or not within {turns}."));
        }
        for oddity in odd {
            warnings.add(Place::Event(index), format!("{} {oddity}", event.title(index)));
        }
    }
    for (index, (name, _)) in draft.places.iter().enumerate().filter(|(_, (_, hexes))| hexes.is_empty()) {
        warnings.add(Place::Named(index), format!("The place {} has no hexes.", name.quoted()));
    }
    for side in 0..draft.sides.len().min(2) {
        check_calls(draft, side, warnings);
        check_entries(draft, side, warnings);
    }
}

#[doc(hidden)]
impl Draft {
    /// For each event, the first turn in which it could happen. None if it never can.
    pub(crate) fn earliest_turns(&self) -> Vec<Option<u32>> {
        let mut earliest = vec![None; self.events.len()];
        // An event may wait for a later one in the list.
        loop {
            let before = earliest.clone();
            for (index, event) in self.events.iter().enumerate() {
                let turns =
                    self.turns_of(&event.when, &earliest).filter(|turns| event.by.is_none() || !turns.is_at_end);
                earliest[index] = turns.map(|turns| turns.first);
            }
            if earliest == before {
                return earliest;
            }
        }
    }

    fn turns_of(&self, when: &When, earliest: &[Option<u32>]) -> Option<Turns> {
        let from = |first: u32| Turns { first: first.max(1), last: self.turns, is_at_end: false };
        // A name that is not known is a fault, which needs no warning beside it.
        let size = |who: &GroupName| self.group(who).map_or(usize::MAX, |members| members.units.len());
        let turns = match when {
            &When::Turn(first) => from(first),
            &When::EndOfTurn(turn) => Turns { first: turn.max(1), last: turn.min(self.turns), is_at_end: true },
            &When::Roll { from: first, needs } if needs <= 6 => from(first),
            When::In { who, at, at_least }
                if *at_least as usize <= size(who).min(self.place(at).map_or(usize::MAX, |hexes| hexes.len())) =>
            {
                from(1)
            }
            When::Near { who, hexes: 1.. } if size(who) > 0 => from(1),
            When::Holds { .. } => from(1),
            When::Lost { who, at_least } if *at_least as usize <= size(who) => from(1),
            When::Exited { who, at_least } if *at_least as usize <= size(who) => {
                let has_exit = self.group(who).is_none_or(|members| self.sides[members.side].exit.is_some());
                has_exit.then(|| from(1))?
            }
            When::After { event, turns } => {
                from(self.event_named(event).map_or(Some(1), |event| earliest[event])?.saturating_add(*turns))
            }
            When::All(parts) => {
                let mut all = from(1);
                for part in parts {
                    let own = self.turns_of(part, earliest)?;
                    all = Turns {
                        first: all.first.max(own.first),
                        last: all.last.min(own.last),
                        is_at_end: all.is_at_end || own.is_at_end,
                    };
                }
                all
            }
            When::Any(parts) => parts.iter().filter_map(|part| self.turns_of(part, earliest)).reduce(|a, b| Turns {
                first: a.first.min(b.first),
                last: a.last.max(b.last),
                is_at_end: a.is_at_end && b.is_at_end,
            })?,
            When::Not(part) => match **part {
                When::Turn(turn) => Turns { last: turn.saturating_sub(1).min(self.turns), ..from(1) },
                _ => from(1),
            },
            _ => return None,
        };
        (turns.first <= turns.last).then_some(turns)
    }
}

/// Each is the end of a sentence about the event.
fn effect_oddities(draft: &Draft, board: &Board, event: &EventDraft, earliest: Option<u32>) -> Vec<String> {
    let mut odd = Vec::new();
    let ending = event.then.iter().position(|effect| matches!(effect, Effect::Win(_) | Effect::End));
    if ending.is_some_and(|ending| ending + 1 < event.then.len()) {
        odd.push("ends the game before its later effects, which are lost. Put the end last.".to_owned());
    }
    for effect in &event.then {
        match effect {
            &Effect::Demolish(at) if board.contains(at) && !board.cell(at).is_crossing() => {
                odd.push(format!("demolishes {}, which is no bridge and no ford.", board.name(at)));
            }
            Effect::Arrive { who, at: Some(at) } => {
                let (Some(members), Some(hexes), Some(turn)) = (draft.group(who), draft.place(at), earliest) else {
                    continue;
                };
                let units = members.units.iter().map(|&unit| &draft.sides[members.side].units[unit]);
                let mut waiting = units.filter(|unit| unit.on_call || unit.arrives > turn);
                let room = |arm| hexes.iter().filter(|&&hex| board.admits(arm, hex)).count();
                let turns = (draft.turns - turn + 1) as usize;
                if waiting.clone().count() > hexes.len().saturating_mul(turns)
                    || waiting.any(|unit| room(unit.kind.arm()) == 0)
                {
                    odd.push(format!("calls units to {} that cannot all enter there by the last turn.", at.quoted()));
                }
            }
            _ => {}
        }
    }
    odd
}

fn check_calls(draft: &Draft, side: usize, warnings: &mut Problems) {
    let force = &draft.sides[side];
    let (mut units, mut commanders) = (BTreeSet::new(), BTreeSet::new());
    for effect in draft.events.iter().flat_map(|event| &event.then) {
        if let Effect::Arrive { who, .. } = effect
            && let Some(members) = draft.group(who).filter(|members| members.side == side)
        {
            units.extend(members.units);
            commanders.extend(members.commanders);
        }
    }
    let never = "is on_call, and no event calls for";
    for (unit, troops) in
        force.units.iter().enumerate().filter(|(unit, troops)| troops.on_call && !units.contains(unit))
    {
        warnings.add(
            Place::Unit { side, unit },
            format!("The unit {} at {} {never} it.", troops.id.quoted(), draft.board.name(troops.at)),
        );
    }
    for (commander, leader) in force.commanders.iter().enumerate() {
        if leader.on_call && !commanders.contains(&commander) {
            let message =
                format!("The commander {} at {} {never} him.", leader.id.quoted(), draft.board.name(leader.at));
            warnings.add(Place::Commander { side, commander }, message);
        }
    }
}

/// A hex lets in one unit a turn, since a friend in it holds up the next (H3).
fn check_entries(draft: &Draft, side: usize, warnings: &mut Problems) {
    let mut due: BTreeMap<Hex, Vec<u32>> = BTreeMap::new();
    for unit in draft.sides[side].units.iter().filter(|unit| !unit.on_call && (2..=draft.turns).contains(&unit.arrives))
    {
        due.entry(unit.at).or_default().push(unit.arrives);
    }
    for (at, mut turns) in due {
        turns.sort_unstable();
        let last = turns.iter().fold(0, |before: u32, &turn| turn.max(before.saturating_add(1)));
        if last > draft.turns {
            let cause = format!("one enters in a turn, so the last would need turn {last} of {}", draft.turns);
            warnings.add(
                Place::Hex(at),
                format!("Not all the {} units due at {} can enter: {cause}.", turns.len(), draft.board.name(at)),
            );
        }
    }
}
