//! Taking hits (H1), and the risk to a commander who shares them (H5).

use super::Context;
use super::event::HcgEvent;
use crate::engine::Flow;
use crate::table::{Cause, TableEvent};
use crate::{CommanderStatus, Die, UnitIx};
use smallvec::SmallVec;

/// Whether the unit took damage and is still there. The caller sees to its rout.
pub(super) fn hurt(cx: &mut Context<'_>, unit: UnitIx, ih: i32, by: UnitIx) -> bool {
    if ih <= 0 {
        return false;
    }
    let is_routed = cx.field().is_routed(unit);
    cx.emit(HcgEvent::Hurt { unit, ih: u8::try_from(ih).unwrap_or(u8::MAX), by });
    if is_routed {
        cx.remove(unit, Cause::HitWhileRouted);
    }
    !is_routed
}

pub(super) fn roll_for_commanders(cx: &mut Context<'_>, unit: UnitIx) -> Flow {
    let (field, side) = (cx.field(), cx.scenario[unit].side);
    let Some(at) = field.at(unit) else { return Ok(()) };
    let (at_risk, worst): (SmallVec<[_; 2]>, i32) =
        (field.commanders_at(at, side).collect(), field.numbers().commander_hit);
    let mut rolls = SmallVec::<[_; 2]>::new();
    for commander in at_risk {
        rolls.push((commander, cx.roll_for(commander, Die::D6, "for the commander", |face| i32::from(face) <= worst)?));
    }
    for (commander, (d6, hit)) in rolls {
        cx.emit(HcgEvent::CommanderRoll { commander, d6, hit });
        if hit {
            let was_well = cx.field().table.commanders[commander].status == CommanderStatus::Well;
            cx.emit(TableEvent::Fared(
                commander,
                if was_well { CommanderStatus::Wounded } else { CommanderStatus::Lost },
            ));
        }
    }
    Ok(())
}
