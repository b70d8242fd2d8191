//! What Black Powder tells a player of one unit: its field of fire, its danger and what it has left to do.

use super::log::brigade_name;
use crate::base::{Mark, UnitIx, capitalised};
use crate::black_powder::PowderPosition;
use crate::scenario::Trait;
use crate::state::Location;
use crate::text::preview::{FireZone, RoutWarning};
use hexmap::Hex;

pub(super) fn fire_zones(position: PowderPosition<'_>, unit: UnitIx) -> Vec<FireZone> {
    let is_armed = position.has_firearms(unit) || position.scenario[unit].has(Trait::Rockets);
    let Some(from) = position.at(unit).filter(|_| is_armed) else { return Vec::new() };
    let hexes = from.within(position.range(unit).unsigned_abs());
    let zone = |hex| FireZone {
        hex,
        band: position.band(unit, from.distance(hex)) as usize,
        seen: position.sight(from, hex, &[]).is_some(),
    };
    hexes.filter(|&hex| position.board().contains(hex) && position.fronts(unit, hex)).map(zone).collect()
}

/// The hexes beside any that it could reach in one move, as on initiative.
pub(super) fn charge_reach(position: PowderPosition<'_>, unit: UnitIx) -> Vec<Hex> {
    let formation = position.unit_state(unit).formation;
    let can_charge = !position.is_engaged(unit) && position.check_can_charge(unit, formation).is_ok();
    let Some(from) = position.at(unit).filter(|_| can_charge) else { return Vec::new() };
    position.steps_from(unit, position.travel(unit, formation, &[]).routes(from, 1).ends().chain([from]))
}

pub(super) fn warning(position: PowderPosition<'_>, unit: UnitIx) -> Option<RoutWarning> {
    let scenario = position.scenario;
    let place = position.place_of(unit)?;
    let name = position.scenario.name_of(unit);
    if matches!(position.unit_state(unit).location, Location::Off(..)) {
        let text = format!("{name} is off the table.");
        let advice = "A successful order brings it back.".to_owned();
        return Some(RoutWarning {
            can_rally_now: false,
            unit,
            place,
            text,
            advice,
            rescuer: None,
            rescuer_at: None,
            to_order: unit.into(),
            reach: None,
        });
    } else if !position.has(unit, Mark::Shaken) {
        return None;
    }
    let near = position.commanders_in_rally_reach(position.side(unit), place);
    let can_shed = position.powder_state(unit).casualties > 1;
    let own: Vec<_> = near.filter(|&commander| can_shed && position.commands(commander, unit)).collect();
    let rescuer = own.iter().copied().find(|&commander| !position.is_wounded(commander));
    let advice = match rescuer {
        Some(commander) => format!("{} is near enough to rally it.", scenario.name_of(commander)),
        None if !own.is_empty() => format!("{} is wounded, and cannot rally it.", scenario.name_of(own[0])),
        None if can_shed => "No commander of its own is near enough to rally it.".to_owned(),
        None => "It cannot shed its last casualty.".to_owned(),
    };
    let text =
        format!("{name} of {} is shaken.", brigade_name(position, position.side(unit), scenario[unit].commander));
    let rescuer_at = rescuer.and_then(|commander| position.place_of(commander));
    Some(RoutWarning {
        can_rally_now: false,
        unit,
        place,
        text,
        advice,
        rescuer,
        rescuer_at,
        to_order: unit.into(),
        reach: None,
    })
}

pub(super) fn allowance(position: PowderPosition<'_>, unit: UnitIx) -> String {
    if position.is_engaged(unit) {
        return "Engaged: it neither moves nor shoots".to_owned();
    } else if position.table.active != Some(position.side(unit)) {
        let may_fire = position.at(unit).is_some()
            && position.has_firearms(unit)
            && !position.powder_state(unit).gave_closing_fire;
        return if may_fire { "Has its closing fire" } else { "No closing fire" }.to_owned();
    }
    let moves = match position.most_moves(unit, false) {
        0 => None,
        _ if position.check_has_initiative(unit).is_ok() => Some("initiative or an order"),
        _ => Some("an order"),
    };
    let shot = (position.has_firearms(unit) && position.check_may_shoot(unit).is_ok()).then_some("a shot");
    let has: Vec<&str> = moves.into_iter().chain(shot).collect();
    if has.is_empty() { "Nothing left in this turn".to_owned() } else { capitalised(&has.join(", ")) }
}
