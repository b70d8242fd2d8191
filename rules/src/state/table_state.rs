//! The shared part of a position, and how events change it.

use super::knowledge::{Knowledge, Visibility};
use super::occupancy::Occupancy;
use super::table_event::{Gait, Ride, TableEvent};
use super::terms_state::TermsState;
use crate::base::{CommanderIx, CommanderStatus, Mark, Marks, Outcome, Phase, Piece, Side, UnitIx};
use crate::scenario::{Formation, Scenario};
use hexmap::Shelter;
use hexmap::{Board, Direction, Edge, Hex};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The wounds that lose an officer (C4).
pub(crate) const OFFICER_LOST: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TableState {
    pub turn: u16,
    pub active: Option<Side>,
    pub phase: Phase,
    pub outcome: Option<Outcome>,
    pub units: Vec<UnitState>,
    pub commanders: Vec<CommanderState>,
    pub objectives: Vec<Option<Side>>,
    pub terms: TermsState,
    pub knowledge: Knowledge,
    /// The sides to whose knowledge this copy is narrowed, in a scenario with secrets.
    pub copied_for: &'static [Side],
    /// The least shelter in which infantry face all round.
    pub all_round_shelter: Shelter,
    board: Derived<Arc<Board>>,
    occupancy: Derived<Occupancy>,
}

/// A unit as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnitState {
    pub location: Location,
    pub facing: Direction,
    pub formation: Formation,
    pub marks: Marks,
    pub men_lost: u16,
    pub officer_wounds: u8,
    pub case_fired: u16,
    /// The last turn in which it fired guns; 0 for never.
    pub guns_fired_in: u16,
    /// The rockets that it has fired in this turn.
    pub rockets_fired: u8,
}

/// Odds hash every unit on every branch, and a few packed machine words hash far faster than nine fields.
impl Hash for UnitState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            location,
            facing,
            formation,
            marks,
            men_lost,
            officer_wounds,
            case_fired,
            guns_fired_in,
            rockets_fired,
        } = *self;
        let (kind, hex) = match location {
            Location::Due => (0, None),
            Location::Removed => (1, None),
            Location::Exited => (2, None),
            Location::Unknown => (3, None),
            Location::At(hex) => (4, Some(hex)),
            Location::Off(hex, edge) => (5 + edge as u8, Some(hex)),
        };
        let bytes = u64::from_le_bytes([
            kind,
            facing as u8,
            formation as u8,
            marks.bits(),
            officer_wounds,
            rockets_fired,
            0,
            0,
        ]);
        let counts =
            [men_lost, case_fired, guns_fired_in].into_iter().fold(0, |word, count| word << 16 | u64::from(count));
        (bytes, counts).hash(hasher);
        if let Some(hex) = hex {
            hex.hash(hasher);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Due,
    At(Hex),
    /// Halted beyond the edge, by the hex that it left.
    Off(Hex, Edge),
    Removed,
    Exited,
    /// Only in the copy of a side that does not know of it.
    Unknown,
}

impl Location {
    /// None unless it is on the table.
    #[inline]
    pub fn hex(self) -> Option<Hex> {
        if let Self::At(hex) = self { Some(hex) } else { None }
    }
}

/// A commander as he stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CommanderState {
    pub at: Option<Hex>,
    pub status: CommanderStatus,
    /// He has moved in his side's latest activation.
    pub moved: bool,
}

/// A field that follows from the rest of the position, and so takes no part in comparing or hashing positions.
#[derive(Clone, Debug)]
struct Derived<T>(T);

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}

impl<T> Hash for Derived<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl UnitState {
    fn fresh(scenario: &Scenario, unit: UnitIx) -> Self {
        let mut marks = Marks::default();
        marks.set(Mark::Asleep, scenario.draft_of(unit).asleep);
        Self {
            location: Location::Due,
            facing: scenario[unit].facing,
            formation: scenario[unit].formation,
            marks,
            men_lost: 0,
            officer_wounds: 0,
            case_fired: 0,
            guns_fired_in: 0,
            rockets_fired: 0,
        }
    }
}

impl CommanderState {
    const AWAY: Self = Self { at: None, status: CommanderStatus::Well, moved: false };
}

impl TableState {
    pub fn new(scenario: &Scenario) -> Self {
        let commander_state = |commander: CommanderIx| CommanderState {
            at: scenario.draft_of_commander(commander).starts_on_table().then_some(scenario[commander].at),
            ..CommanderState::AWAY
        };
        let mut table = Self {
            turn: 1,
            active: None,
            phase: Phase::SetUp,
            outcome: None,
            units: scenario.units().map(|unit| UnitState::fresh(scenario, unit)).collect(),
            commanders: scenario.commanders().map(commander_state).collect(),
            objectives: scenario.objectives.iter().map(|objective| objective.held_by).collect(),
            terms: TermsState::default(),
            knowledge: Knowledge::new(scenario),
            copied_for: &[],
            all_round_shelter: Shelter::Buildings,
            board: Derived(scenario.board.clone()),
            occupancy: Derived(Occupancy::empty(scenario)),
        };
        for unit in scenario.units().filter(|&unit| scenario.draft_of(unit).starts_on_table()) {
            table.set_location(unit, Location::At(scenario[unit].at));
        }
        table
    }

    /// Takes out every piece that one of the sides does not know of.
    pub fn narrow_to(&mut self, scenario: &Scenario, sides: &'static [Side]) {
        if self.copied_for.is_empty() {
            self.copied_for = sides;
        }
        self.knowledge.narrow_to(scenario, sides);
        for piece in sides.iter().flat_map(|side| scenario.pieces_of(side.enemy())) {
            match piece {
                _ if !self.is_absent(piece) => {}
                Piece::Unit(unit) => {
                    self.set_location(unit, Location::Unknown);
                    let (facing, formation, marks) = (Direction::N, Formation::Line, Marks::default());
                    self.units[unit] = UnitState {
                        location: Location::Unknown,
                        facing,
                        formation,
                        marks,
                        ..UnitState::fresh(scenario, unit)
                    };
                }
                Piece::Commander(commander) => self.commanders[commander] = CommanderState::AWAY,
            }
        }
    }

    /// Whether the piece has been taken out of this copy.
    pub fn is_absent(&self, piece: impl Into<Piece>) -> bool {
        self.knowledge.of(piece).visibility == Visibility::Absent
    }

    /// Whether its enemy knows of the piece.
    #[inline]
    pub fn is_known(&self, piece: impl Into<Piece>) -> bool {
        self.knowledge.of(piece).visibility.is_known()
    }

    pub fn shared_board(&self) -> &Arc<Board> {
        &self.board.0
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy.0
    }

    fn set_location(&mut self, unit: UnitIx, location: Location) {
        let cell = |location: Location| self.board.0.index(location.hex()?);
        // When two units change places, the first has already taken the second's hex.
        if let Some(left) = cell(self.units[unit].location).filter(|&left| self.occupancy.0.get(left) == Some(unit)) {
            self.occupancy.0.set(left, None);
        }
        if let Some(entered) = cell(location) {
            self.occupancy.0.set(entered, Some(unit));
        }
        self.units[unit].location = location;
    }

    pub fn apply(&mut self, scenario: &Scenario, event: &TableEvent) {
        match *event {
            TableEvent::TurnBegan(turn) => {
                self.turn = turn;
                self.active = None;
                self.phase = if self.phase == Phase::SetUp { Phase::Orders } else { self.phase };
                for unit_state in self.units.iter_mut() {
                    unit_state.rockets_fired = 0;
                }
            }
            TableEvent::Activated(side, phase) => {
                self.active = Some(side);
                self.phase = phase;
                if matches!(phase, Phase::Orders | Phase::Command) {
                    self.terms.begin_activation(scenario, side);
                }
                for commander in scenario.commanders_of(side) {
                    self.commanders[commander].moved = false;
                }
            }
            TableEvent::Moved { unit, ref path, facing, gait } => {
                if let Some(&to) = path.last() {
                    self.set_location(unit, Location::At(to));
                }
                let unit_state = &mut self.units[unit];
                unit_state.facing = facing;
                if matches!(gait, Gait::Withdrawal | Gait::Retreat) {
                    unit_state.marks.set(Mark::Prone, false);
                }
            }
            TableEvent::LeftTable { unit, from, edge, facing, .. } => {
                self.set_location(unit, Location::Off(from, edge));
                self.units[unit].facing = facing;
            }
            TableEvent::Faced(unit, facing) => self.units[unit].facing = facing,
            TableEvent::Formed(unit, formation) | TableEvent::FormationSet(unit, formation) => {
                self.units[unit].formation = formation
            }
            TableEvent::Marked(unit, mark, on) => self.units[unit].marks.set(mark, on),
            TableEvent::Removed { unit, .. } => {
                self.set_location(unit, Location::Removed);
                self.units[unit].marks = Marks::default();
            }
            TableEvent::Rode { commander, ref path, ride } => {
                let commander_state = &mut self.commanders[commander];
                commander_state.at = path.last().copied();
                commander_state.moved |= matches!(ride, Ride::Move | Ride::Symbol | Ride::Join);
            }
            TableEvent::Fared(commander, status) => {
                let commander_state = &mut self.commanders[commander];
                commander_state.status = status;
                commander_state.at = commander_state.at.filter(|_| status != CommanderStatus::Lost);
            }
            TableEvent::Captured { objective, side } => {
                if let Some(holder) = self.objectives.get_mut(objective as usize) {
                    *holder = Some(side);
                }
            }
            TableEvent::Ended(outcome) => self.outcome = Some(outcome),
            TableEvent::Exited(unit) => self.set_location(unit, Location::Exited),
            TableEvent::Terms(ref event) => self.terms.apply(scenario, event, self.turn, &mut self.board.0),
            TableEvent::Sighting(piece, visibility) => {
                let at = match piece {
                    Piece::Unit(unit) => self.units[unit].location.hex(),
                    Piece::Commander(commander) => self.commanders[commander].at,
                };
                let last_seen = at.filter(|_| !visibility.is_known());
                self.knowledge.change(piece, |trace| (trace.visibility, trace.last_seen) = (visibility, last_seen));
            }
            TableEvent::ShowedFire(unit) => self.knowledge.change(unit.into(), |trace| trace.fired_in = self.turn),
            TableEvent::HeldUp(_) | TableEvent::Blocked { .. } | TableEvent::Umpired(_) | TableEvent::Surprised(_) => {}
        }
    }
}
