//! What a blast of case does to a unit, and how its men take it (C4, C5).

use super::event::Reaction;
use super::{OrdnanceEvent, OrdnanceStep};
use crate::engine::{Context, Exposure, Flow, Keep, Reading, RuleSet};
use crate::table::{self, Cause, Gait, OFFICER_LOST, TableEvent};
use crate::{Die, Formation, Mark, Side, UnitIx};
use hexmap::Arm;

/// The dice left when every 0 and every die showing the highest number are set aside.
#[derive(Hash)]
struct Hits;

impl Reading for Hits {
    fn read(&self, faces: &[u8]) -> i32 {
        let highest = faces.iter().max();
        faces.iter().filter(|&face| *face != 0 && Some(face) != highest).count() as i32
    }
}

/// The men's d10 and then the officer's: 1 if he wins.
#[derive(Hash)]
struct Contest;

impl Reading for Contest {
    fn read(&self, faces: &[u8]) -> i32 {
        officer_wins([faces[0], faces[1]]).into()
    }
}

pub(super) fn officer_wins([men, officer]: [u8; 2]) -> bool {
    officer > men
}

fn contest<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx) -> Flow<[u8; 2]> {
    let (faces, _) = cx.handful(unit, (2, Die::Ten), "for the men and then their officer", Contest)?;
    Ok([faces[0], faces[1]])
}

pub(super) fn catch<R: RuleSet>(cx: &mut Context<'_, R>, battery: UnitIx, unit: UnitIx) -> Flow {
    let (field, numbers) = (cx.field(), &cx.scenario.numbers.ordnance);
    let Some(at) = field.at(unit) else { return Ok(()) };
    if R::exposure(field, unit) == Exposure::JustRallied {
        cx.remove(unit, Cause::AttackedWhileRallying);
        return Ok(());
    }
    let cover = field.terrain_cover(at).max(if field.has(unit, Mark::Prone) { numbers.prone_cover } else { 0 });
    let dice = (numbers.case_dice - cover * numbers.case_dice_per_cover).max(0) as usize;
    let (faces, hits) = cx.handful(battery, (dice, Die::Ten), "for hits", Hits)?;
    cx.emit(OrdnanceEvent::Caught { unit, d10s: faces[..].into(), cover: cover as u8, hits: hits as u8 });
    if hits > 0 {
        if cx.keep == Keep::Everything {
            cx.emit(OrdnanceEvent::MenLost(unit, (hits * numbers.men_per_hit) as u16));
        }
        R::case_hits(cx, unit, hits, battery);
        if cx.field().at(unit).is_some() {
            cx.then(OrdnanceStep::Officer(unit));
        }
    }
    Ok(())
}

pub(super) fn officer<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx) -> Flow {
    let (numbers, had) = (&cx.scenario.numbers.ordnance, cx.field().stand(unit).officer_wounds);
    let mut has_officer = had < OFFICER_LOST;
    if has_officer {
        let wounds_after = |face: u8| match i32::from(face) {
            score if score >= numbers.officer_lost => OFFICER_LOST,
            score if score >= numbers.officer_two_wounds => (had + 2).min(OFFICER_LOST),
            score => had + u8::from(score >= numbers.officer_one_wound),
        };
        let is_kept = cx.keep == Keep::Everything;
        let reading =
            |face| Some(wounds_after(face)).filter(|&wounds| is_kept || wounds == OFFICER_LOST).unwrap_or(had);
        let (d20, wounds) = cx.roll_for(unit, Die::D20, "for the officer", reading)?;
        if is_kept {
            cx.emit(OrdnanceEvent::Officer { unit, d20, wounds });
        }
        has_officer = wounds < OFFICER_LOST;
    }
    R::break_if_it_must(cx, unit, Some(OrdnanceStep::React { unit, has_officer }.into()));
    Ok(())
}

pub(super) fn react<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx, has_officer: bool) -> Flow {
    if cx.field().has(unit, Mark::InMelee) {
        return Ok(());
    }
    let troops = &cx.scenario[unit];
    let (d6, reaction) = cx.roll_for(unit, Die::D6, "for the men's reaction", |face| match face {
        1 if troops.arm == Arm::Infantry => Reaction::Prone,
        ..=2 => Reaction::Steady,
        3 | 4 => Reaction::Retreat,
        _ => Reaction::Withdraw,
    })?;
    let contest = (reaction != Reaction::Steady && has_officer).then(|| contest(cx, unit)).transpose()?;
    cx.emit(OrdnanceEvent::Reacted { unit, d6, reaction, contest });
    match reaction {
        _ if contest.is_some_and(officer_wins) => {}
        Reaction::Steady => {}
        Reaction::Prone => cx.emit(TableEvent::Marked(unit, Mark::Prone, true)),
        Reaction::Retreat => give_ground(cx, unit, Gait::Retreat),
        Reaction::Withdraw => give_ground(cx, unit, Gait::Withdrawal),
    }
    Ok(())
}

fn give_ground<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx, gait: Gait) {
    let (field, numbers, retreats) = (cx.field(), &cx.scenario.numbers.ordnance, gait == Gait::Retreat);
    let inches = if retreats { numbers.retreat_inches } else { numbers.withdraw_inches };
    let path = field.withdrawal(unit, cx.scenario.scale().hexes(inches.into()));
    let facing = if retreats { field.facing_along(unit, &path) } else { field.stand(unit).facing };
    if field.stand(unit).formation == Formation::Square {
        cx.emit(TableEvent::Formed(unit, Formation::Line));
    }
    table::walk(cx, unit, &path, facing, gait);
    if retreats {
        cx.emit(TableEvent::Marked(unit, Mark::Disordered, true));
    }
}

/// Queues the officer's try for each prone unit of the side that has one, in file order.
pub(crate) fn rise<R: RuleSet>(cx: &mut Context<'_, R>, side: Side) {
    for unit in cx.scenario.units_of(side) {
        if cx.field().has(unit, Mark::Prone) && cx.field().stand(unit).officer_wounds < OFFICER_LOST {
            cx.then(OrdnanceStep::Rise(unit));
        }
    }
}

pub(super) fn try_to_rise<R: RuleSet>(cx: &mut Context<'_, R>, unit: UnitIx) -> Flow {
    let contest = contest(cx, unit)?;
    cx.emit(OrdnanceEvent::Roused { unit, contest });
    if officer_wins(contest) {
        cx.emit(TableEvent::Marked(unit, Mark::Prone, false));
    }
    Ok(())
}
