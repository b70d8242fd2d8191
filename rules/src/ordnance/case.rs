//! Where a round of spherical case bursts, and whom it catches (C1 to C3).

use super::event::Shell;
use super::{OrdnanceEvent, OrdnanceStep, rocket};
use crate::engine::{Context, Flow, Keep, RuleSet};
use crate::{Die, Landing, UnitIx};
use hexmap::{Hex, Inches};
use smallvec::SmallVec;

/// -1 up to `low`, 1 from `high`, and 0 between.
pub(super) fn sign(face: u8, low: i32, high: i32) -> i8 {
    i8::from(i32::from(face) >= high) - i8::from(i32::from(face) <= low)
}

/// The inches by which a round errs, if its sign says that it does.
fn error<R: RuleSet>(
    cx: &mut Context<'_, R>,
    battery: UnitIx,
    sign: i8,
    sides: i32,
    purpose: &'static str,
) -> Flow<i8> {
    Ok(if sign == 0 { 0 } else { sign * cx.roll(battery, Die::Sided(sides as u8), purpose)? as i8 })
}

pub(super) fn fire<R: RuleSet>(cx: &mut Context<'_, R>, battery: UnitIx, aim: Hex, estimate: Option<u32>) -> Flow {
    let scenario = cx.scenario;
    let (numbers, scale) = (&scenario.numbers.ordnance, scenario.scale());
    let Some(from) = cx.field().at(battery) else { return Ok(()) };
    let (die, short, long, range) = match estimate {
        Some(inches) => (Die::D6, numbers.smoke_short, numbers.smoke_long, Inches(inches.into())),
        None => (Die::D20, numbers.clear_short, numbers.clear_long, scale.between(from, aim)),
    };
    let (range_roll, lengthways) = cx.roll_for(battery, die, "for short or long", |face| sign(face, short, long))?;
    let long_by = error(cx, battery, lengthways, numbers.range_error_die, "for inches short or long")?;
    let (fuse, is_dud) = cx.roll_for(battery, Die::D12, "for the fuse", |face| i32::from(face) <= numbers.dud)?;
    let drift = |face| sign(face, numbers.drift_faces, 7 - numbers.drift_faces);
    let line = (!is_dud).then(|| cx.roll_for(battery, Die::D6, "for left or right", drift)).transpose()?;
    let right_by = error(cx, battery, line.map_or(0, |(_, sign)| sign), numbers.drift_die, "for inches left or right")?;

    let forward = from.centre().toward(aim.centre());
    let along = scale.span(Inches((range.0 + f64::from(long_by)).max(0.0)));
    let burst = from.centre() + forward * along + forward.turned(90.0) * scale.span(Inches(right_by.into()));
    let blast_to = burst + forward * scale.span(numbers.blast_inches.into());
    let lands = if is_dud { Landing::Nowhere } else { rocket::landing(scenario, burst, from) };
    cx.emit(OrdnanceEvent::Case(Shell {
        battery,
        aim,
        estimate,
        range_roll,
        long_by,
        fuse,
        line_roll: line.map(|(face, _)| face),
        right_by,
        burst: burst.into(),
        blast_to: blast_to.into(),
        lands,
    }));
    cx.then(OrdnanceStep::Down(lands));
    if is_dud || cx.keep == Keep::Flight {
        return Ok(());
    }
    let burst_hex = scale.hex_at(burst, from);
    let swept =
        [burst_hex].into_iter().chain(scale.crossed(burst, blast_to).into_iter().filter(|&hex| hex != burst_hex));
    let caught: SmallVec<[UnitIx; 4]> = swept.filter_map(|hex| cx.field().unit_at(hex)).collect();
    for unit in caught.into_iter().filter(|&unit| unit != battery) {
        cx.then(OrdnanceStep::Catch { battery, unit });
    }
    Ok(())
}
