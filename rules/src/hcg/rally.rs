//! Step 5 of an activation: rallies (H9), new officers (C5) and recovery (H3).

use super::Context;
use super::event::{HcgEvent, Rally};
use crate::ordnance::OrdnanceEvent;
use crate::table::{self, Gait, OFFICER_LOST, Post, TableEvent};
use crate::{CommanderIx, Side, UnitIx};
use hexmap::Hex;

/// It keeps `ih`, or as much of that as will not rout it again, and faces its nearest enemy (H8).
pub(super) fn rally(cx: &mut Context<'_>, unit: UnitIx, commander: CommanderIx, how: Rally, ih: i32) {
    let field = cx.field();
    let toward_enemy = |at: Hex| Some(at.direction_toward(field.nearest_unit(at, field.side(unit).enemy())?.1));
    let facing = field.at(unit).and_then(toward_enemy).unwrap_or(field.stand(unit).facing);
    let (per_red, limit) = (field.numbers().ih_per_red, field.scenario[unit].hits_to_rout);
    let ih = if ih / per_red < limit { ih } else { (limit - 1) * per_red };
    cx.emit(HcgEvent::Rallied { unit, commander, how, ih: ih as u8, facing });
}

pub(super) fn rally_step(cx: &mut Context<'_>, side: Side) {
    for unit in cx.scenario.units_of(side) {
        let field = cx.field();
        let place = field.place_of(unit).filter(|_| field.routed_earlier(unit));
        let Some(commander) = place.and_then(|place| field.sphere_at(place, side)) else { continue };
        let ih = field.numbers().rally_reds * field.numbers().ih_per_red;
        if let Post::Off(left, edge) = field.stand(unit).post {
            let may_return = field.troops(unit).can_be_saved && field.troops(unit).left_in < field.table.turn;
            let Some(entry) = field.way_back(unit, left, edge).filter(|_| may_return) else { continue };
            table::place(cx, unit, entry, Gait::Return);
        }
        rally(cx, unit, commander, Rally::InSphere, ih);
    }
    for unit in cx.scenario.units_of(side) {
        let field = cx.field();
        let needs_officer = field.stand(unit).officer_wounds >= OFFICER_LOST;
        let fading = field.troops(unit).fading;
        if needs_officer && field.at(unit).is_some_and(|at| field.sphere_at(at, side).is_some()) {
            cx.emit(OrdnanceEvent::NewOfficer(unit));
        }
        fading.iter().for_each(|mark| cx.emit(TableEvent::Marked(unit, mark, false)));
    }
}
