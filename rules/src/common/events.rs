//! A scenario's events (T4): when they happen, and what they do.

use super::moving::wake;
use super::rules::{Exposure, TurnRules, UnitRules};
use crate::base::{
    CommanderStatus, Die, Ending, EventIx, Outcome, Phase, Piece, Purpose, Rule, Side, UNKNOWN_EVENT, UnitIx, Verdict,
};
use crate::engine::{Context, Flow, PositionRef};
use crate::scenario::{Condition, Consequence, Group};
use crate::state::{Location, TableEvent, TableRef, TermsEvent};

const FOR_EVENT: Purpose = Purpose::each("for an event", &[(0, "not yet"), (1, "it comes up")]);

/// When events are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Time {
    InTurn,
    EndOfTurn,
}

impl<R: UnitRules> PositionRef<'_, R> {
    pub fn holds(self, condition: &Condition, time: Time) -> bool {
        let turn = u32::from(self.table.turn);
        let standing = |unit: UnitIx| self.at(unit).filter(|_| R::exposure(self, unit) != Exposure::Routed);
        let count_at = |who: &Group, location: Location| {
            who.units.iter().filter(|&&unit| self.unit_state(unit).location == location).count()
        };
        match *condition {
            Condition::Turn(first) => turn >= first,
            Condition::EndOfTurn(last) => turn == last && time == Time::EndOfTurn,
            Condition::Rolled(roll) => self.terms.rolls_made.contains(&roll),
            Condition::In { ref who, at, at_least } => {
                let hexes = who.units.iter().filter_map(|&unit| standing(unit));
                hexes.filter(|&hex| self.scenario.terms.is_in(at, hex)).count() >= at_least
            }
            Condition::Near { ref who, hexes } => {
                let mut enemies = self.scenario.units_of(who.side.enemy()).filter_map(standing);
                enemies.any(|enemy| {
                    who.units.iter().filter_map(|&unit| self.at(unit)).any(|at| at.distance(enemy) <= hexes)
                })
            }
            Condition::Holds { side, objective } => self.objectives[objective] == Some(side),
            Condition::Lost { ref who, at_least } => count_at(who, Location::Removed) >= at_least,
            Condition::Exited { ref who, at_least } => count_at(who, Location::Exited) >= at_least,
            Condition::After { event, turns } => {
                self.terms.turn_of(event).is_some_and(|then| turn.saturating_sub(then.into()) >= turns)
            }
            Condition::All(ref parts) => parts.iter().all(|part| self.holds(part, time)),
            Condition::Any(ref parts) => parts.iter().any(|part| self.holds(part, time)),
            Condition::Not(ref part) => !self.holds(part, time),
        }
    }

    /// Checks that the active side may set the event off now.
    pub fn check_may_do(self, event: EventIx) -> Verdict<()> {
        let own = self.scenario.terms.events.get(event.index()).filter(|own| own.by.is_some() && own.by == self.active);
        let reason = match own {
            None => UNKNOWN_EVENT,
            Some(_) if self.phase == Phase::SetUp => "No event is set off before turn 1.",
            Some(_) if self.terms.turn_of(event).is_some() => "That event has happened, and happens only once.",
            Some(own) if !self.holds(&own.when, Time::InTurn) => "What that event waits for does not hold now.",
            Some(_) => return Ok(()),
        };
        Err(Rule::T4.denies(reason))
    }
}

impl TableRef<'_> {
    /// Whether the event is still to come. One that a side does not know of never comes in that side's copy.
    pub fn awaits(self, event: EventIx) -> bool {
        self.terms.turn_of(event).is_none()
            && self.copied_for.iter().all(|&side| self.scenario.terms.is_foretold_to(event, side))
    }

    /// Whether that one of the scenario's rolls is to be made in this turn.
    pub(super) fn is_roll_due(self, roll: u16) -> bool {
        let own = self.scenario.terms.rolls[usize::from(roll)];
        own.from <= self.turn.into() && !self.terms.rolls_made.contains(&roll) && self.awaits(own.event)
    }
}

pub(super) fn roll<R: UnitRules>(cx: &mut Context<'_, R>, roll: u16) -> Flow {
    let own = cx.scenario.terms.rolls[usize::from(roll)];
    let event = &cx.scenario.terms.events[own.event];
    let side = event.by.or(event.known_to).unwrap_or(Side::First);
    let (d6, comes_up) = cx.roll_for(side, Die::D6, FOR_EVENT, |face| u32::from(face) >= own.needs)?;
    cx.emit(TableEvent::Terms(TermsEvent::Rolled { roll, d6, comes_up }));
    Ok(())
}

/// Each event whose condition holds happens, in file order, and the list is gone through until none does.
pub(super) fn look<R: TurnRules>(cx: &mut Context<'_, R>, time: Time) {
    loop {
        let before = cx.position().terms.happened.len();
        for (index, event) in cx.scenario.terms.numbered_events().filter(|(_, event)| event.by.is_none()) {
            let position = cx.position();
            if position.outcome.is_none() && position.awaits(index) && position.holds(&event.when, time) {
                happen(cx, index);
            }
        }
        if cx.position().terms.happened.len() == before {
            return;
        }
    }
}

pub(super) fn happen<R: TurnRules>(cx: &mut Context<'_, R>, event: EventIx) {
    cx.emit(TableEvent::Terms(TermsEvent::Happened(event)));
    for consequence in &cx.scenario.terms.events[event].then {
        if cx.position().outcome.is_none() {
            carry_out(cx, event, consequence);
        }
    }
}

fn carry_out<R: TurnRules>(cx: &mut Context<'_, R>, event: EventIx, consequence: &Consequence) {
    let change = match *consequence {
        Consequence::Say(ref text) => TermsEvent::Said(event, text.clone()),
        Consequence::Score { side, points } => TermsEvent::Banked { side, points, objective: None },
        Consequence::Terrain { at, kind } => TermsEvent::TerrainChanged(at, kind),
        Consequence::Sight(hexes) => TermsEvent::SightLimited(hexes),
        Consequence::Demolish(at) if !cx.position().board().cell(at).is_crossing() => return,
        Consequence::Demolish(at) => {
            R::part_across(cx, at);
            TermsEvent::Demolished(at)
        }
        Consequence::Arrive { ref who, at } => {
            let pieces =
                who.commanders.iter().copied().map(Piece::from).chain(who.units.iter().copied().map(Piece::from));
            for piece in pieces {
                if is_still_to_arrive(cx.position().table, piece) {
                    cx.emit(TableEvent::Terms(TermsEvent::Called(piece, at)));
                }
            }
            return;
        }
        Consequence::Wake(ref who) => return who.units.iter().for_each(|&unit| wake(cx, unit)),
        Consequence::Win(side) => {
            return cx.emit(TableEvent::Ended(Outcome { winner: Some(side), ending: Ending::WonByEvent }));
        }
        Consequence::End => return R::finish(cx, Ending::EndedByEvent),
    };
    cx.emit(TableEvent::Terms(change));
}

fn is_still_to_arrive(table: TableRef<'_>, piece: Piece) -> bool {
    match piece {
        Piece::Unit(unit) => table.unit_state(unit).location == Location::Due,
        Piece::Commander(commander) => {
            let state = table.commanders[commander];
            // A commander who is a symbol is off the table between turns, though he has arrived.
            let is_picked_up = table.scenario.options().commanders_as_symbols && table.is_due(piece);
            state.at.is_none() && state.status != CommanderStatus::Lost && !is_picked_up && !table.is_absent(piece)
        }
    }
}
