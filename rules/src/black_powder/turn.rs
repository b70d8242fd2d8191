//! The turn (K1), and how a game ends (K6).

use super::event::PowderEvent;
use super::{PowderContext, PowderStep};
use crate::base::{Die, Ending, Mark, Outcome, Phase, Purpose, Side, UnitIx};
use crate::common;
use crate::common::{CommonStep, OrdnanceStep};
use crate::engine::Flow;
use crate::state::{Location, OFFICER_LOST, OrdnanceEvent, TableEvent};

const FIRST: Purpose = Purpose::note("to go first", "The higher die goes first.");
const STEADY: Purpose = Purpose::each("to shed disorder", &[(0, "still disordered"), (1, "in order again")]);

pub(super) fn roll_for_first(cx: &mut PowderContext<'_>) -> Flow {
    let d6 = [cx.roll(Side::First, Die::D6, FIRST)?, cx.roll(Side::Second, Die::D6, FIRST)?];
    cx.emit(PowderEvent::RolledForFirst(d6));
    cx.then(Side::ahead(d6).map_or(PowderStep::RollForFirst, PowderStep::Activation));
    Ok(())
}

/// The start of Command. With no step left, the game then waits for orders.
pub(super) fn activate(cx: &mut PowderContext<'_>, side: Side) {
    cx.emit(TableEvent::Activated(side, Phase::Command));
    if army_breaks(cx, side) {
        return cx.emit(TableEvent::Ended(Outcome { winner: Some(side.enemy()), ending: Ending::Break }));
    }
    common::arrivals(cx, side, true);
    for unit in cx.scenario.units_of(side) {
        let position = cx.position();
        let is_pinned = position.has(unit, Mark::Prone) && !position.powder_state(unit).lying;
        let may_rise = is_pinned && position.unit_state(unit).officer_wounds < OFFICER_LOST;
        if position.has(unit, Mark::Disordered) && position.profile(unit).special.elite().is_some() {
            cx.then(PowderStep::ShedDisorder(unit));
        }
        if may_rise {
            cx.then(OrdnanceStep::Rise(unit));
        }
    }
    cx.then(CommonStep::Checkpoint);
}

/// Breaks each brigade of the side that has lost enough, and says whether that loses it the game.
fn army_breaks(cx: &mut PowderContext<'_>, side: Side) -> bool {
    for brigade in cx.position().brigades(side) {
        if !brigade.broken && brigade.lost >= brigade.breaks_at {
            cx.emit(PowderEvent::BrigadeBroke(side, brigade.commander));
        }
    }
    let (broken, loses_at) = cx.position().army(side);
    broken >= loses_at
}

/// Both armies are looked at once more, and if just one breaks it loses, whatever the score.
pub(super) fn finish(cx: &mut PowderContext<'_>, ending: Ending) {
    let stands = Side::BOTH.map(|side| !army_breaks(cx, side));
    match Side::ahead(stands) {
        Some(winner) => cx.emit(TableEvent::Ended(Outcome { winner: Some(winner), ending: Ending::Break })),
        None => common::finish_on_score(cx, ending),
    }
}

pub(super) fn shed_disorder(cx: &mut PowderContext<'_>, unit: UnitIx) -> Flow {
    let Some(needs) = cx.position().profile(unit).special.elite() else { return Ok(()) };
    let (d6, _) = cx.roll_for(unit, Die::D6, STEADY, |face| face >= needs)?;
    cx.emit(PowderEvent::Steadied { unit, d6, needs });
    Ok(())
}

pub(super) fn open_shooting(cx: &mut PowderContext<'_>) {
    if cx.position().phase == Phase::Command
        && let Some(side) = cx.position().active
    {
        cx.emit(TableEvent::Activated(side, Phase::Shooting));
    }
}

/// All that follows the side's last shot.
pub(super) fn end(cx: &mut PowderContext<'_>, side: Side) {
    for unit in cx.scenario.units() {
        if cx.position().excess(unit) > 0 {
            cx.then(PowderStep::TestIfShot(unit));
        }
    }
    cx.then(CommonStep::TakeStock);
    cx.then(PowderStep::HandToHand(side));
    cx.then(CommonStep::Checkpoint);
    cx.then(PowderStep::EndOfTurn(side));
}

pub(super) fn close(cx: &mut PowderContext<'_>, side: Side) {
    for unit in cx.scenario.units_of(side) {
        recover(cx, unit);
    }
    let position = cx.position();
    if position.own.leading == Some(side) {
        cx.then(PowderStep::Activation(side.enemy()));
    } else {
        cx.then(CommonStep::TurnEnds);
    }
}

fn recover(cx: &mut PowderContext<'_>, unit: UnitIx) {
    let position = cx.position();
    if position.unit_state(unit).location == Location::Exited {
        return;
    }
    let is_near_commander = || {
        position.at(unit).is_some_and(|at| position.commanders_in_rally_reach(position.side(unit), at).next().is_some())
    };
    let gets_officer = position.unit_state(unit).officer_wounds >= OFFICER_LOST && is_near_commander();
    let reforms = position.has(unit, Mark::Disordered) && !position.is_engaged(unit);
    let recovers = position.powder_state(unit).recovering;
    if gets_officer {
        cx.emit(OrdnanceEvent::NewOfficer(unit));
    }
    if reforms {
        cx.emit(PowderEvent::Reformed(unit));
    }
    if recovers {
        cx.emit(TableEvent::Marked(unit, Mark::Blown, false));
    }
}
