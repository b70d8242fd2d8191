//! Routs (H8), as far as the halt beyond the table's edge (H9).

use super::event::{HcgEvent, Rally, RoutCause};
use super::{Context, Field, HcgStep, cnc_die, melee, rally};
use crate::engine::Flow;
use crate::table::{self, Cause, Flight, Gait, TableEvent};
use crate::{Cnc, CommanderIx, Side, Trait, UnitIx};
use hexmap::Hex;

pub(super) fn rout(cx: &mut Context<'_>, unit: UnitIx, cause: RoutCause) {
    if cx.scenario.options().second_rout_removes && cx.field().troops(unit).routs > 0 {
        return cx.remove(unit, Cause::SecondRout);
    }
    cx.emit(HcgEvent::Routed { unit, cause });
    melee::leave(cx, unit);
    rout_move(cx, unit);
}

fn rout_move(cx: &mut Context<'_>, unit: UnitIx) {
    cx.then(HcgStep::Flee { unit, steps: cx.field().numbers().rout_move as i8, sphere_tried: false });
}

/// The side's routers of earlier turns run again (H3).
pub(super) fn run_on(cx: &mut Context<'_>, side: Side) {
    for unit in cx.scenario.units_of(side) {
        if cx.field().routed_earlier(unit) && cx.field().at(unit).is_some() {
            rout_move(cx, unit);
        }
    }
}

pub(super) fn flee(cx: &mut Context<'_>, unit: UnitIx, steps: i32, sphere_tried: bool) {
    let (field, side) = (cx.field(), cx.scenario[unit].side);
    let (Some(start), Some(Flight { mut path, over })) = (field.at(unit), field.flight(unit, steps)) else {
        return cx.remove(unit, Cause::NoWayHome);
    };
    let may_stop = |&hex: &Hex| !sphere_tried && field.can_stop(unit, hex) && field.sphere_at(hex, side).is_some();
    let sphere = path.iter().position(may_stop);
    path.truncate(sphere.map_or(path.len(), |index| index + 1));
    let facing = field.facing_along(unit, &path);
    match over.filter(|_| sphere.is_none()) {
        None => table::walk(cx, unit, &path, facing, Gait::Rout),
        Some(edge) => {
            let from = path.last().copied().unwrap_or(start);
            cx.emit(TableEvent::LeftTable { unit, path: path.clone(), from, edge, facing });
            table::displace_commanders(cx, side.enemy(), &path);
            let as_symbols = cx.scenario.options().commanders_as_symbols;
            let can_be_saved =
                as_symbols || cx.field().within_one_move(cx.scenario.board.beyond(from, edge), side).is_some();
            cx.emit(HcgEvent::Halted { unit, can_be_saved });
        }
    }
    if sphere.is_some() {
        cx.then(HcgStep::SphereRoll { unit, steps: (steps - path.len() as i32).max(0) as i8 });
    }
}

/// `steps` are what is left of its rout move.
pub(super) fn sphere_roll(cx: &mut Context<'_>, unit: UnitIx, steps: i8) -> Flow {
    let (field, side, die) = (cx.field(), cx.scenario[unit].side, cnc_die(cx.scenario));
    let Some(commander) = field.at(unit).and_then(|at| field.sphere_at(at, side)) else { return Ok(()) };
    let ih = field.numbers().sphere_stop_ih;
    if cx.scenario[unit].has(Trait::Elite) {
        rally::rally(cx, unit, commander, Rally::Elite, ih);
        return Ok(());
    }
    match cx.roll_for(unit, die, "to stop in the commander's sphere", |face| die.colour(face) == Some(Cnc::Red))? {
        (face, true) => rally::rally(cx, unit, commander, Rally::Rolled(face), ih),
        (face, false) => {
            cx.emit(HcgEvent::RanOn { unit, commander, face });
            if steps > 0 {
                cx.then(HcgStep::Flee { unit, steps, sphere_tried: true });
            }
        }
    }
    Ok(())
}

impl Field<'_> {
    pub fn routed_earlier(self, unit: UnitIx) -> bool {
        self.is_routed(unit) && self.troops(unit).routed_in < self.table.turn
    }

    /// The nearest commander who is no more hexes from a place than his move and his sphere together (H9).
    pub fn within_one_move(self, place: Hex, side: Side) -> Option<CommanderIx> {
        let short_by =
            |(commander, at): (CommanderIx, Hex)| (at.distance(place) - self.scenario[commander].sphere, commander);
        let nearest = self.commanders_on_table(side).map(short_by).min();
        nearest.filter(|(hexes, _)| *hexes <= self.numbers().commander_move).map(|(_, commander)| commander)
    }
}
