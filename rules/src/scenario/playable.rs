//! A scenario that can be played: checked, with every default filled in and every reference a number.

use super::draft::{Draft, MAX_POINTS};
use super::faults;
use super::fields::figure;
use super::forces::{CommanderDraft, UnitDraft};
use super::log_names::LogNames;
use super::names::{Id, SideName, for_the_log};
use super::numbers::Numbers;
use super::options::{Options, RuleSetName};
use super::pieces::{Commander, Force, Unit};
use super::playable_terms::Terms;
use super::problem::Problem;
use crate::base::{CommanderIx, EventIx, Piece, Side, UnitIx, name_key};
use hexmap::{Board, Hex, Scale};
use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

/// A draft that has been checked and can be played. Games and threads share it.
#[derive(Debug)]
pub struct Scenario {
    draft: Draft,
    /// As it is before play. A game reads the board through its position.
    pub(crate) board: Arc<Board>,
    pub(crate) numbers: Numbers,
    pub(crate) first: Option<Side>,
    pub(crate) objectives: Vec<Objective>,
    pub(crate) terms: Terms,
    forces: [Force; 2],
    units: Vec<Unit>,
    commanders: Vec<Commander>,
    by_id: BTreeMap<String, Piece>,
    log_names: LogNames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Objective {
    pub at: Hex,
    pub points: i32,
    pub held_by: Option<Side>,
    /// The one side that it scores for.
    pub only: Option<Side>,
    /// Its points are banked at the end of each turn.
    pub each_turn: bool,
}

impl Objective {
    /// What the side scores by holding it.
    pub fn points_for(&self, side: Side) -> i32 {
        if self.only.is_none_or(|only| only == side) { self.points } else { 0 }
    }
}

impl Scenario {
    /// The playable form of a draft, or every fault in it.
    pub fn new(draft: Draft) -> Result<Self, Vec<Problem>> {
        let numbers = draft.numbers();
        Self::with_numbers(draft, numbers)
    }

    /// A saved game keeps the numbers under which it began, whatever the defaults have since become.
    pub(crate) fn with_numbers(draft: Draft, numbers: Numbers) -> Result<Self, Vec<Problem>> {
        let faults = faults::find(&draft, &numbers);
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut units = Vec::new();
        let mut commanders = Vec::new();
        let mut by_id = BTreeMap::new();
        let forces = Side::BOTH.map(|side| {
            let force = &draft.sides[side.index()];
            let first_unit = units.len() as u16;
            let first_commander = commanders.len() as u16;
            for commander in &force.commanders {
                by_id.insert(name_key(commander.id.as_str()), Piece::Commander(CommanderIx(commanders.len() as u16)));
                commanders.push(Commander::new(commander, side, &numbers));
            }
            for (unit, short) in force.units.iter().zip(force.short_names()) {
                let commander = match unit.commander.as_ref().and_then(|id| by_id.get(&name_key(id.as_str()))) {
                    Some(&Piece::Commander(commander)) => Some(commander),
                    _ => None,
                };
                by_id.insert(name_key(unit.id.as_str()), Piece::Unit(UnitIx(units.len() as u16)));
                units.push(Unit::new(unit, short, side, commander, &draft, &numbers));
            }
            Force {
                name: SideName::new(for_the_log(force.name.as_str())),
                edges: force.edges.clone(),
                colour: draft.colour_of(side.index()),
                break_at: force.break_at(&numbers),
                setup_zone: force.setup_zone.clone(),
                units: first_unit..units.len() as u16,
                commanders: first_commander..commanders.len() as u16,
            }
        });
        let log_names = LogNames::new(&forces, &units, &commanders);
        let side = |name: &Option<SideName>| Some(Side::BOTH[draft.side_named(name.as_ref()?)?]);
        let objectives = (draft.objectives.iter())
            .map(|goal| Objective {
                at: goal.at,
                points: figure(goal.points.min(MAX_POINTS)),
                held_by: side(&goal.held_by),
                only: side(&goal.only),
                each_turn: goal.each_turn,
            })
            .collect();
        let board = Arc::new(Board::new(&draft.board));
        let first = side(&draft.first);
        let terms = Terms::new(&draft).expect("a name that stands for nothing is a fault");
        Ok(Self { draft, board, numbers, first, objectives, terms, forces, units, commanders, by_id, log_names })
    }

    /// The draft that it was made from.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The board before play. That of a game is in its [`crate::View`].
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[doc(hidden)]
    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    #[doc(hidden)]
    pub fn options(&self) -> &Options {
        &self.draft.options
    }

    #[doc(hidden)]
    pub fn objectives(&self) -> &[Objective] {
        &self.objectives
    }

    /// What a hex stands for under the scenario's rule set.
    #[doc(hidden)]
    pub fn scale(&self) -> Scale {
        self.draft.scale()
    }

    /// Every unit, in file order.
    pub fn units(&self) -> impl ExactSizeIterator<Item = UnitIx> + DoubleEndedIterator + Clone + use<> {
        (0..self.units.len() as u16).map(UnitIx)
    }

    pub fn units_of(&self, side: Side) -> impl ExactSizeIterator<Item = UnitIx> + DoubleEndedIterator + Clone + use<> {
        self.forces[side].units.clone().map(UnitIx)
    }

    /// Every commander, in file order.
    pub fn commanders(&self) -> impl ExactSizeIterator<Item = CommanderIx> + Clone + use<> {
        (0..self.commanders.len() as u16).map(CommanderIx)
    }

    pub fn commanders_of(&self, side: Side) -> impl ExactSizeIterator<Item = CommanderIx> + Clone + use<> {
        self.forces[side].commanders.clone().map(CommanderIx)
    }

    /// Units first, and then commanders.
    pub(crate) fn pieces_of(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + use<> {
        self.units_of(side).map(Piece::from).chain(self.commanders_of(side).map(Piece::from))
    }

    /// Whether one side may know anything that the other does not.
    #[doc(hidden)]
    pub fn has_secrets(&self) -> bool {
        self.terms.has_secrets
    }

    /// Whether the piece starts unknown to its enemy (T6).
    #[doc(hidden)]
    pub fn starts_unknown(&self, piece: Piece) -> bool {
        self.options().fog_of_war
            || match piece {
                Piece::Unit(unit) => self.draft_of(unit).hidden,
                Piece::Commander(commander) => self.draft_of_commander(commander).hidden,
            }
    }

    /// The hexes from which the side's units may leave the table (T3).
    #[doc(hidden)]
    pub fn exit_hexes(&self, side: Side) -> &[Hex] {
        self.terms.exits[side].map_or(&[], |exit| self.terms.hexes(exit.at))
    }

    /// Every event, in file order.
    pub fn events(&self) -> impl ExactSizeIterator<Item = EventIx> + Clone + use<> {
        (0..self.terms.events.len() as u16).map(EventIx)
    }

    pub fn event_name(&self, event: EventIx) -> &str {
        self.draft.events.get(event.index()).map_or("", |event| event.name.as_str())
    }

    /// The piece with this id, in any letter case.
    pub fn piece(&self, id: &str) -> Option<Piece> {
        self.by_id.get(&name_key(id)).copied()
    }

    /// The side with this name, in any letter case.
    pub fn side(&self, name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.draft.sides[side.index()].name.matches(name))
    }

    /// Whether a number from outside, such as a saved game's, is one of this scenario's pieces.
    #[doc(hidden)]
    pub fn has(&self, piece: Piece) -> bool {
        match piece {
            Piece::Unit(unit) => unit.index() < self.units.len(),
            Piece::Commander(commander) => commander.index() < self.commanders.len(),
        }
    }

    pub fn id_of(&self, piece: impl Into<Piece>) -> &Id {
        match piece.into() {
            Piece::Unit(unit) => &self[unit].id,
            Piece::Commander(commander) => &self[commander].id,
        }
    }

    /// What the log calls it: its name, after its side's if another piece has the same, and before its id if that
    /// piece is of its own side.
    pub fn name_of(&self, piece: impl Into<Piece>) -> &str {
        self.log_names.of(piece.into())
    }

    /// What its counter says, or what the log calls it if another counter says the same.
    #[doc(hidden)]
    pub fn short_name_of(&self, unit: UnitIx) -> &str {
        if self.log_names.shares_short_name(unit) { self.name_of(unit) } else { &self[unit].short }
    }

    /// A side's name.
    pub fn side_name(&self, side: Side) -> &SideName {
        &self[side].name
    }

    pub fn side_of(&self, piece: impl Into<Piece>) -> Side {
        match piece.into() {
            Piece::Unit(unit) => self[unit].side,
            Piece::Commander(commander) => self[commander].side,
        }
    }

    pub(crate) fn draft_of_commander(&self, commander: CommanderIx) -> &CommanderDraft {
        let side = self[commander].side;
        &self.draft.sides[side.index()].commanders[usize::from(commander.0 - self[side].commanders.start)]
    }

    /// The unit as its designer wrote it.
    pub fn draft_of(&self, unit: UnitIx) -> &UnitDraft {
        let side = self[unit].side;
        &self.draft.sides[side.index()].units[usize::from(unit.0 - self[side].units.start)]
    }
}

impl Draft {
    /// What a hex stands for under the chosen rule set.
    #[doc(hidden)]
    pub fn scale(&self) -> Scale {
        Scale(if self.rules == RuleSetName::BlackPowder { self.board.ground_inches } else { self.board.hex_inches })
    }
}

#[doc(hidden)]
impl Index<Side> for Scenario {
    type Output = Force;
    fn index(&self, side: Side) -> &Force {
        &self.forces[side]
    }
}

#[doc(hidden)]
impl Index<UnitIx> for Scenario {
    type Output = Unit;
    fn index(&self, unit: UnitIx) -> &Unit {
        &self.units[unit]
    }
}

#[doc(hidden)]
impl Index<CommanderIx> for Scenario {
    type Output = Commander;
    fn index(&self, commander: CommanderIx) -> &Commander {
        &self.commanders[commander]
    }
}
