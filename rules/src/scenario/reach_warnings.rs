//! Ground that keeps a side from the enemy, from an objective or from its exit.

use super::draft::Draft;
use super::forces::{SideDraft, UnitDraft};
use super::numbers::Numbers;
use super::options::RuleSetName;
use super::problem::{Place, Problems};
use super::profile::Special;
use super::terms::Effect;
use super::troops::Kind;
use hexmap::{Arm, Board, Direction, Hex};
use std::collections::BTreeSet;

/// For each hex of the board, whether any unit of one side could walk there, given time.
struct Reach<'a> {
    board: &'a Board,
    reached: Vec<bool>,
}

pub(super) fn find(draft: &Draft, board: &Board, warnings: &mut Problems) {
    check_bridges(board, warnings);
    let changes_ground =
        draft.events.iter().flat_map(|event| &event.then).any(|effect| matches!(effect, Effect::Terrain { .. }));
    let sides: Vec<_> = draft.sides.iter().take(2).enumerate().filter(|(_, side)| !side.units.is_empty()).collect();
    if changes_ground || sides.is_empty() {
        return;
    }
    let reaches: Vec<Reach<'_>> = sides.iter().map(|&(side, _)| Reach::of(draft, board, side)).collect();
    let mut contested = Vec::new();
    for (index, objective) in draft.objectives.iter().enumerate().filter(|(_, objective)| board.contains(objective.at))
    {
        let (at, name) = (objective.at, board.name(objective.at));
        if board.cell(at).river {
            warnings
                .add(Place::Objective(index), format!("The objective at {name} is on a river, where nobody stops."));
        } else if reaches.iter().any(|reach| reach.has(at)) {
            contested.push(objective);
        } else {
            warnings.add(
                Place::Objective(index),
                format!("No unit can reach the objective at {name} and enter it under these rules."),
            );
        }
    }
    for (&(index, side), reach) in sides.iter().zip(&reaches) {
        let mut beyond = Vec::new();
        let enemy = draft.sides.get(1 - index).filter(|enemy| !enemy.units.is_empty());
        if enemy.is_some_and(|enemy| !reach.meets(enemy)) {
            beyond.push("the enemy".to_owned());
        }
        let is_its_own = |name: &Option<_>| name.as_ref().is_some_and(|name| draft.side_named(name) == Some(index));
        let wanted = contested.iter().filter(|objective| !is_its_own(&objective.held_by) && !reach.has(objective.at));
        beyond.extend(wanted.take(3).map(|objective| format!("the objective at {}", draft.board.name(objective.at))));
        if let Some(exit) = &side.exit
            && draft
                .place(&exit.at)
                .is_some_and(|hexes| !hexes.iter().any(|&hex| reach.has(hex) && !board.cell(hex).river))
        {
            beyond.push(format!("its exit at {}", exit.at.quoted()));
        }
        if !beyond.is_empty() {
            warnings.add(
                Place::Side(index),
                format!("The side {} cannot reach {}.", side.name.quoted(), beyond.join(", nor ")),
            );
        }
    }
}

/// No step leads from one crossing to another (B3).
fn check_bridges(board: &Board, warnings: &mut Problems) {
    for hex in board.hexes().filter(|&hex| board.cell(hex).river) {
        for (way, next) in hex.neighbours() {
            if hex < next && board.cell(next).river && board.cell(hex).road_leads(way) {
                let message = format!(
                    "The bridge at {} and {} cannot be crossed: a bridge is one hex long (B3).",
                    board.name(hex),
                    board.name(next)
                );
                warnings.add(Place::Hex(hex), message);
            }
        }
    }
}

/// Under Black Powder only skirmishers enter Woods (K3).
fn enters_woods(draft: &Draft, unit: &UnitDraft, numbers: &Numbers) -> bool {
    draft.rules == RuleSetName::Hcg
        || unit.kind == Kind::LightInfantry
        || unit.kind.arm() == Arm::Infantry && draft.profiles_of(unit, numbers).formed.has(Special::CanFormSkirmish)
}

impl<'a> Reach<'a> {
    fn of(draft: &Draft, board: &'a Board, side: usize) -> Self {
        let (force, numbers) = (&draft.sides[side], draft.numbers());
        let mut entries = force.setup_zone.clone();
        for effect in draft.events.iter().flat_map(|event| &event.then) {
            if let Effect::Arrive { who, at: Some(at) } = effect
                && draft.group(who).is_some_and(|members| members.side == side)
            {
                entries.extend(draft.place(at).unwrap_or_default());
            }
        }
        let footings: Vec<(Arm, bool)> =
            force.units.iter().map(|unit| (unit.kind.arm(), enters_woods(draft, unit, &numbers))).collect();
        let mut reach = Self { board, reached: vec![false; board.hex_count()] };
        let mut done = BTreeSet::new();
        for &(arm, woods) in footings.iter().filter(|&&(arm, woods)| done.insert((arm as u8, woods))) {
            let alike = force.units.iter().zip(&footings).filter(|(_, footing)| **footing == (arm, woods));
            let entries = entries.iter().copied().filter(|&hex| board.admits(arm, hex));
            reach.spread(arm, woods, alike.map(|(unit, _)| unit.at).chain(entries).collect());
        }
        reach
    }

    fn spread(&mut self, arm: Arm, enters_woods: bool, mut open: Vec<Hex>) {
        let mut seen = vec![false; self.reached.len()];
        while let Some(hex) = open.pop() {
            if let Some(index) = self.board.index(hex).filter(|&index| !seen[index]) {
                seen[index] = true;
                self.reached[index] = true;
                let steps = Direction::ALL.into_iter().filter_map(|way| self.board.step(arm, hex, way).ok());
                open.extend(steps.filter(|step| enters_woods || !step.terrain.is_dense()).map(|step| step.to));
            }
        }
    }

    fn has(&self, hex: Hex) -> bool {
        self.board.index(hex).is_some_and(|index| self.reached[index])
    }

    /// Whether it can come beside any unit of the enemy, where that starts.
    fn meets(&self, enemy: &SideDraft) -> bool {
        enemy.units.iter().any(|unit| !self.board.contains(unit.at) || unit.at.within(1).any(|hex| self.has(hex)))
    }
}
