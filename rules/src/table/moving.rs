//! Changes to the table that every rule set makes in the same way.

use super::{Gait, Post, Ride, TableEvent};
use crate::engine::{Context, Exposure, RuleSet};
use crate::{CommanderStatus, Ending, Outcome, Path, Side, UnitIx};
use hexmap::{Direction, Hex};

/// Takes the unit along a path on which it can stop.
pub(crate) fn walk<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx, path: &[Hex], facing: Direction, gait: Gait) {
    cx.emit(TableEvent::Moved { unit, path: Path::from_slice(path), facing, gait });
    displace_commanders(cx, cx.scenario[unit].side.enemy(), path);
}

/// Sets the unit down on a hex, facing as it did.
pub(crate) fn place<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx, at: Hex, gait: Gait) {
    let facing = cx.field().stand(unit).facing;
    walk(cx, unit, &[at], facing, gait);
}

/// Each of the side's commanders in a hex that an enemy has entered goes to his nearest unit, or is lost (H4).
pub(crate) fn displace_commanders<R: RuleSet>(cx: &mut Context<'_, R>, side: Side, entered: &[Hex]) {
    for &hex in entered {
        for commander in cx.scenario.commanders_of(side) {
            let field = cx.field();
            if field.table.commanders[commander].at == Some(hex) {
                let event = match field.nearest_unit(hex, side) {
                    Some((_, to)) => TableEvent::Rode { commander, path: Path::from_slice(&[to]), ride: Ride::Overrun },
                    None => TableEvent::Fared(commander, CommanderStatus::Lost),
                };
                cx.emit(event);
            }
        }
    }
}

/// The side's commanders, if they come by the table's edge, and then its units that are due (H3).
pub(crate) fn arrivals<R: RuleSet>(cx: &mut Context<'_, R>, side: Side, with_commanders: bool) {
    let (scenario, turn) = (cx.scenario, u32::from(cx.field().table.turn));
    for commander in
        scenario.commanders_of(side).filter(|&commander| with_commanders && scenario[commander].arrives <= turn)
    {
        let (leader, at) = (cx.field().table.commanders[commander], scenario[commander].at);
        if leader.at.is_none() && leader.status != CommanderStatus::Lost {
            let event = match cx.field().enemy_at(at, side) {
                Some(_) => TableEvent::HeldUp(commander.into()),
                None => TableEvent::Rode { commander, path: Path::from_slice(&[at]), ride: Ride::Arrival },
            };
            cx.emit(event);
        }
    }
    for unit in scenario.units_of(side).filter(|&unit| scenario[unit].arrives <= turn) {
        let (ground, due_at) = (cx.field().ground, scenario[unit].at);
        if ground.stand(unit).post != Post::Due {
            continue;
        }
        let is_free = |hex: &Hex| ground.unit_at(*hex).is_none() && scenario.board.admits(scenario[unit].arm, *hex);
        let entry = match ground.unit_at(due_at) {
            None => Some(due_at),
            Some(friend) if ground.side(friend) == side => None,
            Some(_) => scenario.board.hexes().filter(is_free).min_by_key(|hex| hex.distance(due_at)),
        };
        match entry {
            Some(at) => place(cx, unit, at, Gait::Arrival),
            None => cx.emit(TableEvent::HeldUp(unit.into())),
        }
    }
}

/// Gives each objective to the side whose unit, not routed, stands on it (H10).
pub(crate) fn capture_objectives<R: RuleSet>(cx: &mut Context<'_, R>) {
    for (index, objective) in cx.scenario.objectives.iter().enumerate() {
        let field = cx.field();
        let holder = field.unit_at(objective.at).filter(|&unit| R::exposure(field, unit) != Exposure::Routed);
        if let Some(side) =
            holder.map(|unit| field.side(unit)).filter(|&side| field.table.objectives[index] != Some(side))
        {
            cx.emit(TableEvent::Captured { objective: index as u32, side });
        }
    }
}

/// Ends the game on the score.
pub(crate) fn finish<R: RuleSet>(cx: &mut Context<'_, R>, ending: Ending) {
    let winner = Side::ahead(Side::BOTH.map(|side| R::score(cx.field(), side)));
    cx.emit(TableEvent::Ended(Outcome { winner, ending }));
}
