//! What is odd in a draft but does not stop play.

use super::draft::{Draft, MAX_POINTS};
use super::faults::MAX_PIECES;
use super::forces::{CommanderDraft, SideDraft, UnitDraft};
use super::options::RuleSetName;
use super::problem::{Place, Problem, Problems, Severity};
use super::{art, profile_faults, reach_warnings, term_faults, term_warnings, uniform};
use hexmap::{Arm, Board, Hex, WayHome};
use std::collections::BTreeSet;

const ARMS: [Arm; 3] = [Arm::Infantry, Arm::Cavalry, Arm::Artillery];

pub(super) fn find(draft: &Draft) -> Vec<Problem> {
    let mut warnings = Problems::new(Severity::Warning);
    if draft.piece_count() > MAX_PIECES {
        return warnings.found;
    }
    let board = Board::new(&draft.board);
    for (index, side) in draft.sides.iter().enumerate().take(2) {
        if side.commanders.is_empty() && !side.units.is_empty() {
            let message = format!("The side {} has no commander to rally its units.", side.name.quoted());
            warnings.add(Place::Muster(index), message);
        }
        for oddity in side_oddities(side, draft).into_iter().chain(wet_goal(side.goal, &board)) {
            warnings.add(Place::Side(index), format!("The side {} {oddity}", side.name.quoted()));
        }
        let enemies: BTreeSet<Hex> = draft.sides.get(1 - index).into_iter().flat_map(starting_hexes).collect();
        check_units(draft, &board, index, &mut warnings);
        for (commander, leader) in side.commanders.iter().enumerate() {
            for oddity in commander_oddities(leader, draft, &board, &enemies) {
                let message =
                    format!("The commander {} at {} {oddity}", leader.id.quoted(), draft.board.name(leader.at));
                warnings.add(Place::Commander { side: index, commander }, message);
            }
        }
    }
    check_objectives(draft, &mut warnings);
    art::check_backdrop(draft, &mut warnings);
    if term_faults::are_within_limits(draft) {
        reach_warnings::find(draft, &board, &mut warnings);
        term_warnings::find(draft, &board, &mut warnings);
    }
    warnings.found
}

fn starting_hexes(side: &SideDraft) -> impl Iterator<Item = Hex> {
    side.units.iter().filter(|unit| unit.starts_on_table()).map(|unit| unit.at)
}

fn side_oddities(side: &SideDraft, draft: &Draft) -> Vec<String> {
    let mut odd = uniform::oddities(side.coat.as_ref(), side.flag.as_deref());
    odd.extend(art::oddities(draft, side.flag.as_deref(), None));
    if let Some(colour) = side.colour.as_ref().filter(|colour| colour.rgb().is_none()) {
        odd.push(format!("has the colour {}, not one such as \"#2f5d9e\", and gets the default.", colour.quoted()));
    }
    if side.name.matches("draw") {
        odd.push("has a name that reads as a drawn game in results.".to_owned());
    }
    if side.units.is_empty() {
        return odd;
    }
    if starting_hexes(side).next().is_none() {
        odd.push("has nobody on the table at the start.".to_owned());
    } else if !side.setup_zone.is_empty() && !starting_hexes(side).any(|hex| side.setup_zone.contains(&hex)) {
        odd.push("has a setup_zone in which none of its units starts.".to_owned());
    }
    match side.break_at {
        Some(0) => odd.push("has a break_at of 0, which counts as 1.".to_owned()),
        Some(count) if count as usize > side.units.len() => {
            odd.push(format!("has a break_at of {count} and only {} units, so it never breaks.", side.units.len()));
        }
        _ => {}
    }
    odd
}

fn late(arrives: u32, draft: &Draft) -> Option<String> {
    (arrives > draft.turns).then(|| format!("arrives in turn {arrives}, after the last turn ({}).", draft.turns))
}

fn commander_oddities(leader: &CommanderDraft, draft: &Draft, board: &Board, enemies: &BTreeSet<Hex>) -> Vec<String> {
    let mut odd = Vec::from_iter(late(leader.arrives, draft).filter(|_| !leader.on_call));
    odd.extend(wet_goal(leader.goal, board));
    let cell = board.cell(leader.at);
    if draft.rules == RuleSetName::Hcg && draft.options.commanders_as_symbols {
        return odd;
    }
    if cell.river || cell.terrain.is_water() {
        odd.push("starts in the water.".to_owned());
    }
    if leader.starts_on_table() && enemies.contains(&leader.at) {
        odd.push("starts in the hex of an enemy unit.".to_owned());
    }
    odd
}

fn check_units(draft: &Draft, board: &Board, side: usize, warnings: &mut Problems) {
    let force = &draft.sides[side];
    let mut ways_home = ARMS.map(|_| None);
    let numbers = draft.numbers();
    for (index, unit) in force.units.iter().enumerate() {
        let arm = unit.kind.arm();
        let mut odd = unit_oddities(unit, draft);
        if draft.rules == RuleSetName::BlackPowder && unit.red > 0 {
            let stamina = draft.profiles_of(unit, &numbers).formed.stamina.unsigned_abs();
            if unit.red > stamina {
                odd.push(format!("starts with red: {}, which counts as its stamina of {stamina} (K1).", unit.red));
            }
        }
        let way =
            ways_home[arm as usize].get_or_insert_with(|| WayHome::new(board, arm, &force.edges, None, |_| false));
        if !force.edges.is_empty() && board.contains(unit.at) && way.distance(unit.at).is_none() {
            odd.push("has no way home to its own edges, so a rout removes it (B7).".to_owned());
        }
        for oddity in odd {
            let message = format!("The unit {} at {} {oddity}", unit.id.quoted(), draft.board.name(unit.at));
            warnings.add(Place::Unit { side, unit: index }, message);
        }
    }
}

fn unit_oddities(unit: &UnitDraft, draft: &Draft) -> Vec<String> {
    let mut odd = Vec::from_iter(late(unit.arrives, draft).filter(|_| !unit.on_call));
    odd.extend(profile_faults::oddity(draft, unit));
    odd.extend(uniform::oddities(unit.coat.as_ref(), unit.flag.as_deref()));
    odd.extend(art::oddities(draft, unit.flag.as_deref(), unit.picture.as_ref()));
    let weapon = unit.weapon();
    match unit.kind.arm() {
        Arm::Cavalry if weapon.fires() && !weapon.is_guns() => odd.push(format!("is cavalry with {weapon}.")),
        Arm::Infantry if !weapon.fires() => odd.push("is infantry with no firearms.".to_owned()),
        _ => {}
    }
    if unit.bands.is_some_and(|bands| !bands.ends().is_sorted()) {
        odd.push("has bands that end out of order, so one of them is empty.".to_owned());
    }
    odd
}

fn check_objectives(draft: &Draft, warnings: &mut Problems) {
    let mut seen = BTreeSet::new();
    for (index, objective) in draft.objectives.iter().enumerate() {
        let (at, name) = (objective.at, draft.board.name(objective.at));
        if objective.points > MAX_POINTS {
            let warning = format!("The objective at {name} counts for {MAX_POINTS} points, the most that any can.");
            warnings.add(Place::Objective(index), warning);
        }
        // Two objectives may share a hex, to give it a different worth for each side or for each turn.
        if !seen.insert((at, objective.only.as_ref().and_then(|name| draft.side_named(name)), objective.each_turn)) {
            warnings.add(Place::Objective(index), format!("There is more than one objective at {name}."));
        }
    }
}

/// The end of a sentence, if no unit could stand on the goal.
fn wet_goal(goal: Option<Hex>, board: &Board) -> Option<String> {
    let goal = goal.filter(|&goal| board.cell(goal).river || board.cell(goal).terrain.is_water())?;
    Some(format!("has a goal at {}, in the water, so troops only gather near it.", board.name(goal)))
}
