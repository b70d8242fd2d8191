//! Break tests, and falling back (K6).

use super::event::Event;
use super::factor::{Changes, Factor};
use super::{BlackPowder, Context, Field, Step, Units, attack};
use crate::engine::{self, Flow, Reading, RuleSet};
use crate::table::{self, Cause, Flight, Gait, Post, TableEvent};
use crate::{CommanderStatus, Die, Formation, Mark, UnitIx};
use hexmap::Arm;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Test {
    pub unit: UnitIx,
    pub rows: Rows,
    pub by_guns: bool,
    /// Infantry that cavalry have caught in the open.
    pub is_caught: bool,
    /// A square that fights only cavalry.
    pub stands_firm: bool,
    /// They test in their turn if it is removed.
    pub supporters: Units,
    pub if_it_holds: Option<engine::Step<BlackPowder>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Rows {
    Shooting,
    HandToHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Removed,
    FallsBackDisordered,
    FallsBack,
    Holds,
}

impl Test {
    pub fn new(unit: UnitIx, rows: Rows) -> Self {
        let supporters = Units::new();
        Self { unit, rows, by_guns: false, is_caught: false, stands_firm: false, supporters, if_it_holds: None }
    }
}

/// The column of the table for one unit, with its changes.
#[derive(Clone, Copy, Hash)]
pub(super) struct Chart {
    arm: Arm,
    rows: Rows,
    change: i32,
    /// The highest score of each of the first three rows.
    scores: [i32; 3],
}

impl Chart {
    pub fn fate(self, roll: u8) -> Fate {
        let row = self.scores.iter().position(|&highest| i32::from(roll) + self.change <= highest);
        match (row, self.rows, self.arm) {
            (Some(0), ..) | (Some(_), _, Arm::Artillery) | (None, Rows::HandToHand, Arm::Artillery) => Fate::Removed,
            (Some(1), ..) | (Some(_), Rows::HandToHand, _) => Fate::FallsBackDisordered,
            (None, Rows::HandToHand, Arm::Cavalry) => Fate::FallsBack,
            _ => Fate::Holds,
        }
    }
}

impl Reading for Chart {
    fn read(&self, faces: &[u8]) -> i32 {
        self.fate(faces[0] + faces[1]) as i32
    }
}

impl Field<'_> {
    pub(super) fn chart(self, unit: UnitIx, rows: Rows, change: i32) -> Chart {
        let numbers = self.numbers();
        let scores = [numbers.bp_test_removed, numbers.bp_test_falls_back, numbers.bp_test_wavers];
        Chart { arm: self.arm(unit), rows, change, scores }
    }

    /// The way back in so many moves, if it leaves the table or ends clear of the enemy.
    fn way_clear(self, unit: UnitIx, moves: i32) -> Option<Flight> {
        let flight = self.flight(unit, moves * self.pace(unit, self.stand(unit).formation))?;
        let is_clear = flight.path.last().is_some_and(|&end| !self.is_beside_enemy(unit, end));
        (is_clear || flight.over.is_some()).then_some(flight)
    }
}

pub(super) fn after_shooting(cx: &mut Context<'_>, unit: UnitIx) {
    if cx.field().excess(unit) > 0 {
        let by_guns = cx.field().troops(unit).hit_by_guns;
        cx.then(Step::Test(Box::new(Test { by_guns, ..Test::new(unit, Rows::Shooting) })));
    }
}

/// Rockets and case make a unit test at once, as guns would.
pub(super) fn after_ordnance(cx: &mut Context<'_>, unit: UnitIx, if_it_holds: Option<engine::Step<BlackPowder>>) {
    if cx.field().excess(unit) > 0 {
        cx.then(Step::Test(Box::new(Test { by_guns: true, if_it_holds, ..Test::new(unit, Rows::Shooting) })));
    } else if let Some(step) = if_it_holds {
        cx.then(step);
    }
}

pub(super) fn take(cx: &mut Context<'_>, test: &Test) -> Flow {
    let (field, unit, rows) = (cx.field(), test.unit, test.rows);
    if field.at(unit).is_none() {
        return Ok(());
    }
    let (numbers, mut changes) = (field.numbers(), Changes::default());
    changes.add(Factor::Excess, -i32::from(field.excess(unit)) * numbers.bp_excess_test);
    changes.add_if(field.has(unit, Mark::Disordered), Factor::Disordered, -numbers.bp_disorder_test);
    changes.add_if(test.by_guns, Factor::Guns, -numbers.bp_guns_test);
    changes.add_if(test.is_caught, Factor::CaughtByCavalry, -numbers.bp_caught_test);
    let (chart, stands_firm) = (field.chart(unit, rows, changes.sum()), test.stands_firm || field.is_garrison(unit));
    let (dice, _) = cx.handful(unit, (2, Die::D6), "for the break test", chart)?;
    let fate = chart.fate(dice[0] + dice[1]);
    let ignored = stands_firm && matches!(fate, Fate::FallsBack | Fate::FallsBackDisordered);
    cx.emit(Event::Tested { unit, rows, dice: [dice[0], dice[1]], changes, fate, ignored });
    match if ignored { Fate::Holds } else { fate } {
        Fate::Removed => remove(cx, unit, Cause::BreakTest),
        Fate::FallsBackDisordered => {
            attack::disorder(cx, unit);
            fall_back(cx, unit);
        }
        Fate::FallsBack => fall_back(cx, unit),
        Fate::Holds => test.if_it_holds.iter().for_each(|step| cx.then(step.clone())),
    }
    drop_excess(cx, unit);
    if cx.field().at(unit).is_none() {
        test.supporters.iter().for_each(|&friend| cx.then(Step::Test(Box::new(Test::new(friend, rows)))));
    }
    Ok(())
}

pub(super) fn drop_excess(cx: &mut Context<'_>, unit: UnitIx) {
    if cx.field().excess(unit) > 0 {
        cx.emit(Event::DroppedExcess(unit));
    }
}

/// A move back that the unit must make.
pub(super) fn fall_back(cx: &mut Context<'_>, unit: UnitIx) {
    let (field, stand) = (cx.field(), *cx.field().stand(unit));
    if field.at(unit).is_none() {
        return;
    } else if stand.formation == Formation::Square {
        return attack::disorder(cx, unit);
    }
    match [1, 2].into_iter().find_map(|moves| Some((moves, field.way_clear(unit, moves)?))) {
        None => remove(cx, unit, Cause::CannotGetClear),
        Some((_, Flight { over: Some(_), .. })) => remove(cx, unit, Cause::OffTheTable),
        Some((moves, Flight { path, .. })) => {
            BlackPowder::disengage(cx, unit);
            if stand.marks.has(Mark::Prone) {
                cx.emit(TableEvent::Marked(unit, Mark::Prone, false));
            }
            table::walk(cx, unit, &path, stand.facing, Gait::FallBack);
            if moves > 1 {
                attack::disorder(cx, unit);
            }
        }
    }
}

pub(super) fn remove(cx: &mut Context<'_>, unit: UnitIx, cause: Cause) {
    cx.remove(unit, cause);
    lose_joined_commanders(cx);
}

/// A commander goes down with the unit that he joined (K2).
pub(super) fn lose_joined_commanders(cx: &mut Context<'_>) {
    for commander in cx.scenario.commanders() {
        let field = cx.field();
        if field.state.generals[commander].joined.is_some_and(|unit| field.stand(unit).post == Post::Removed) {
            cx.emit(TableEvent::Fared(commander, CommanderStatus::Lost));
        }
    }
}
