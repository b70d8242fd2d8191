//! Questions about where things stand (B1, B4, B5), which need no rule set.

use super::knowledge::Visibility;
use super::table_state::{Location, TableState, UnitState};
use super::view::{CommanderView, Damage, Halt, Status, UnitView};
use crate::base::{CommanderIx, Denial, Mark, Piece, Rule, Side, Topic, UnitIx, Verdict};
use crate::scenario::{Formation, Scenario};
use hexmap::{Arm, Board, Direction, Edge, Hex, Sight};
use std::ops::Deref;

/// The table together with its scenario.
#[derive(Clone, Copy)]
pub(crate) struct TableRef<'a> {
    pub scenario: &'a Scenario,
    pub state: &'a TableState,
}

impl<'a> TableRef<'a> {
    pub fn board(self) -> &'a Board {
        self.state.shared_board()
    }

    pub fn unit_state(self, unit: UnitIx) -> &'a UnitState {
        &self.state.units[unit]
    }

    /// None unless it is on the table.
    pub fn at(self, unit: UnitIx) -> Option<Hex> {
        self.unit_state(unit).location.hex()
    }

    pub fn place_of(self, piece: impl Into<Piece>) -> Option<Hex> {
        match piece.into() {
            Piece::Commander(commander) => self.state.commanders[commander].at,
            Piece::Unit(unit) => match self.unit_state(unit).location {
                Location::At(hex) => Some(hex),
                Location::Off(left, edge) => Some(self.board().beyond(left, edge)),
                Location::Due | Location::Removed | Location::Exited | Location::Unknown => None,
            },
        }
    }

    /// Its hex, or a denial that says where it is instead.
    pub fn on_table(self, unit: UnitIx) -> Verdict<Hex> {
        let denial = match self.unit_state(unit).location {
            Location::At(hex) => return Ok(hex),
            Location::Due => Topic::Turn.denies("<piece> has not arrived."),
            Location::Off(..) => Topic::Rally.denies("<piece> is off the table."),
            Location::Removed => Topic::Turn.denies("<piece> has been removed."),
            Location::Exited => Rule::T3.denies("<piece> has left by the exit."),
            Location::Unknown => return Err(Denial::unknown_piece()),
        };
        Err(denial.piece(unit))
    }

    pub fn has(self, unit: UnitIx, mark: Mark) -> bool {
        self.unit_state(unit).marks.has(mark)
    }

    pub fn side(self, unit: UnitIx) -> Side {
        self.scenario[unit].side
    }

    pub fn unit_at(self, hex: Hex) -> Option<UnitIx> {
        self.state.occupancy().get(self.board().index(hex)?)
    }

    /// The unit in the hex, if it is an enemy of `side`.
    pub fn enemy_at(self, hex: Hex, side: Side) -> Option<UnitIx> {
        self.unit_at(hex).filter(|&unit| self.side(unit) != side)
    }

    /// A side's units that are on the table, in file order.
    pub fn units_on_table(self, side: Side) -> impl Iterator<Item = (UnitIx, Hex)> + use<'a> {
        self.scenario.units_of(side).filter_map(move |unit| Some((unit, self.at(unit)?)))
    }

    pub fn commanders_on_table(self, side: Side) -> impl Iterator<Item = (CommanderIx, Hex)> + use<'a> {
        self.scenario.commanders_of(side).filter_map(move |commander| Some((commander, self.commanders[commander].at?)))
    }

    pub fn commanders_at(self, hex: Hex, side: Side) -> impl Iterator<Item = CommanderIx> + use<'a> {
        self.commanders_on_table(side).filter(move |(_, at)| *at == hex).map(|(commander, _)| commander)
    }

    /// The first of the side's commanders whose sphere takes in the hex.
    pub fn sphere_at(self, hex: Hex, side: Side) -> Option<CommanderIx> {
        let reaches = |(commander, at): &(CommanderIx, Hex)| at.distance(hex) <= self.scenario[*commander].sphere;
        self.commanders_on_table(side).find(reaches).map(|(commander, _)| commander)
    }

    /// The hexes that the unit could step into from any of these.
    pub fn steps_from(self, unit: UnitIx, hexes: impl Iterator<Item = Hex>) -> Vec<Hex> {
        let step = |from: Hex, way: Direction| Some(self.board().step(self.scenario[unit].arm, from, way).ok()?.to);
        hexes.flat_map(|from| Direction::ALL.into_iter().filter_map(move |way| step(from, way))).collect()
    }

    /// Whether the unit could end a move here, as far as other units and rivers go.
    pub fn can_stop(self, unit: UnitIx, hex: Hex) -> bool {
        self.unit_at(hex).is_none_or(|other| other == unit) && !self.board().cell(hex).river
    }

    /// A square has no flank, and nor have infantry in shelter (B4).
    pub fn is_all_round(self, unit: UnitIx, at: Hex) -> bool {
        self.unit_state(unit).formation == Formation::Square || self.is_sheltered_all_round(unit, at)
    }

    pub fn is_sheltered_all_round(self, unit: UnitIx, at: Hex) -> bool {
        self.scenario[unit].arm == Arm::Infantry && self.board().cell(at).terrain.shelter >= self.all_round_shelter
    }

    /// Whether `hex` would be in the unit's front if it stood at `at` with this facing.
    pub fn would_front(self, unit: UnitIx, at: Hex, facing: Direction, hex: Hex) -> bool {
        hex != at && (at.has_in_wedge(facing, hex) || self.is_all_round(unit, at))
    }

    pub fn fronts(self, unit: UnitIx, hex: Hex) -> bool {
        self.at(unit).is_some_and(|at| self.would_front(unit, at, self.unit_state(unit).facing, hex))
    }

    /// Sight as things stand, with the units in `gone` counted as having left their hexes.
    #[inline]
    pub fn sight(self, from: Hex, to: Hex, gone: &[UnitIx]) -> Option<Sight> {
        self.sight_past(from, to, |unit| !gone.contains(&unit))
    }

    /// The same for one side, whose sight no unit blocks that it does not know of (T6).
    pub fn sight_for(self, side: Side, from: Hex, to: Hex, gone: &[UnitIx]) -> Option<Sight> {
        self.sight_past(from, to, |unit| !gone.contains(&unit) && self.is_known_to(unit, side))
    }

    /// Sight where only these units block it.
    #[inline]
    pub fn sight_past(self, from: Hex, to: Hex, blocks: impl Fn(UnitIx) -> bool) -> Option<Sight> {
        if self.terms.sight_limit.is_some_and(|limit| from.distance(to) > limit.into()) {
            return None;
        }
        self.board().sight(from, to, |hex| self.unit_at(hex).is_some_and(&blocks))
    }

    #[inline]
    pub fn is_known_to(self, piece: impl Into<Piece> + Copy, side: Side) -> bool {
        self.is_known(piece) || self.scenario.side_of(piece) == side
    }

    /// Whether the piece's time to arrive has come, by its turn or by an event's call (H3, T4).
    pub fn is_due(self, piece: impl Into<Piece>) -> bool {
        let piece = piece.into();
        let (on_call, arrives) = match piece {
            Piece::Unit(unit) => (self.scenario[unit].on_call, self.scenario[unit].arrives),
            Piece::Commander(commander) => (self.scenario[commander].on_call, self.scenario[commander].arrives),
        };
        let is_called = self.terms.calls.get(&piece).is_some_and(|call| call.is_due);
        (is_called || !on_call && arrives <= self.turn.into()) && !self.is_absent(piece)
    }

    pub fn check_is_awake(self, unit: UnitIx) -> Verdict<()> {
        Rule::T5.forbids(self.has(unit, Mark::Asleep), unit, "<piece> is asleep, and neither takes orders nor fires.")
    }

    /// Checks that the unit could leave the table from this hex, in this formation (T3).
    pub fn check_exit(self, unit: UnitIx, at: Hex, formation: Formation) -> Verdict<()> {
        let exit = self.scenario.terms.exits[self.side(unit)];
        let exit = exit.ok_or(Rule::T3.denies("The side of <piece> has no exit.").piece(unit))?;
        let wording = "<piece> can leave the table only at its side's exit, and <hex> is no part of that.";
        Rule::T3.forbids(!self.scenario.terms.is_in(exit.at, at), unit, wording).map_err(|denial| denial.hex(at))?;
        Rule::T3.forbids(formation == Formation::Square, unit, "<piece> is in square, and does not leave its hex.")
    }

    /// Checks that a hex is in the unit's front and in its sight, as every aimed shot needs.
    pub fn check_aim(self, unit: UnitIx, hex: Hex) -> Verdict<Sight> {
        let from = self.on_table(unit)?;
        self.check_front(unit, hex)?;
        self.sight_for(self.side(unit), from, hex, &[])
            .ok_or(Rule::B5.denies("<piece> cannot see <hex>.").piece(unit).hex(hex))
    }

    pub fn check_front(self, unit: UnitIx, hex: Hex) -> Verdict<()> {
        Rule::B4
            .forbids(!self.fronts(unit, hex), unit, "<hex> is not in the front of <piece>.")
            .map_err(|denial| denial.hex(hex))
    }

    /// The crossing over which a charge from `from` meets its target, or none if it is beside it and could step in.
    pub fn contact_way(self, charger: UnitIx, from: Hex, target: UnitIx) -> Verdict<Option<Hex>> {
        let at = self.on_table(target)?;
        let arm = self.scenario[charger].arm;
        let board = self.board();
        if let Some(direction) = from.direction_to(at) {
            return board.step(arm, from, direction).map(|_| None).map_err(|barrier| Denial::barred(at, barrier));
        }
        let leads_in = |(onto, crossing): &(Direction, Hex)| {
            let steps_off = crossing.direction_to(at).is_some_and(|off| board.step(arm, *crossing, off).is_ok());
            steps_off && board.step(arm, from, *onto).is_ok_and(|step| step.onto_crossing)
        };
        let short = Topic::Charges.denies("A charge ends beside its target, and <hex> is not beside <piece>.");
        if from.distance(at) == 2
            && let Some((_, crossing)) = from.neighbours().find(leads_in)
        {
            return Ok(Some(crossing));
        }
        Err(short.hex(from).piece(target))
    }

    /// Where a unit comes back on the table: the hex that it left, or else the nearest of that edge that will take it.
    pub fn way_back(self, unit: UnitIx, left: Hex, edge: Edge) -> Option<Hex> {
        let is_free = |hex: &Hex| self.unit_at(*hex).is_none() && self.board().admits(self.scenario[unit].arm, *hex);
        if self.can_stop(unit, left) {
            return Some(left);
        }
        self.board().edge_hexes(edge).filter(is_free).min_by_key(|hex| hex.distance(left))
    }

    /// [`Self::can_stop`] on the table, with the reason if not.
    pub fn check_stop(self, unit: UnitIx, at: Hex) -> Verdict<()> {
        let denial = match self.unit_at(at) {
            _ if !self.board().contains(at) => Rule::B1.denies("<hex> is off the table."),
            _ if self.can_stop(unit, at) => return Ok(()),
            Some(_) => Rule::B4.denies("A hex holds one unit, and <hex> is taken."),
            None => Rule::B3.denies("Nobody stops on a river or a crossing, as at <hex>."),
        };
        Err(denial.hex(at))
    }

    #[inline]
    pub fn terrain_cover(self, hex: Hex) -> i32 {
        self.scenario.numbers.cover(self.board().cell(hex).terrain.cover)
    }

    /// Whether a piece in the hex is seen only from beside it (T6).
    pub fn conceals(self, hex: Hex) -> bool {
        self.board().cell(hex).terrain.blocks_sight || self.terrain_cover(hex) > 0
    }

    /// The better of the terrain's cover and the hexside's, against what comes in through that side (B3).
    #[inline]
    pub fn cover(self, hex: Hex, through: Direction) -> i32 {
        let obstacle = self.board().obstacle(hex, through);
        let hexside = obstacle.map_or(0, |obstacle| self.scenario.numbers.cover(obstacle.cover));
        hexside.max(self.terrain_cover(hex))
    }

    /// Of two clear traces a shot takes the one that gives less cover (B5).
    #[inline]
    pub fn cover_from_fire(self, hex: Hex, sight: Sight) -> i32 {
        sight.entries().map(|through| self.cover(hex, through)).min().unwrap_or(0)
    }

    pub fn objective_points(self, side: Side) -> i32 {
        let held = self.scenario.objectives.iter().zip(&self.state.objectives);
        let counted = held.filter(|(goal, holder)| **holder == Some(side) && !goal.each_turn);
        counted.fold(0, |sum, (goal, _)| goal.points_for(side).saturating_add(sum))
    }

    /// Whether its own smoke hangs before it: it fired its guns in this turn or the last (C1).
    pub fn in_smoke(self, unit: UnitIx) -> bool {
        let fired_in = self.unit_state(unit).guns_fired_in;
        fired_in > 0 && fired_in >= self.state.turn.saturating_sub(1)
    }

    /// Whether no distance may be shown for the unit, because its player may have to guess one (R3, C1).
    pub fn hides_range(self, unit: UnitIx) -> bool {
        self.scenario.judges_by_eye(unit) || self.in_smoke(unit) && self.case_rounds_left(unit) > 0
    }

    pub fn case_rounds_left(self, unit: UnitIx) -> i32 {
        (self.scenario[unit].case_rounds - i32::from(self.unit_state(unit).case_fired)).max(0)
    }

    /// The shared part of a unit's view. The rule set fills in its damage and what it has done.
    pub fn unit_view(self, unit: UnitIx) -> UnitView {
        let unit_state = self.unit_state(unit);
        let status = match unit_state.location {
            Location::Due => Status::NotArrived,
            Location::At(_) => Status::Ready,
            Location::Off(..) => Status::OffTable,
            Location::Removed => Status::Removed,
            Location::Exited => Status::Exited,
            Location::Unknown => Status::Unknown,
        };
        let halted = self.place_of(unit).filter(|_| status == Status::OffTable);
        UnitView {
            status,
            at: self.at(unit),
            halt: halted.map(|place| Halt { place, lost_after: None, can_be_saved: true }),
            facing: unit_state.facing,
            formation: unit_state.formation,
            damage: Damage::Hits { red: 0, incremental: 0 },
            marks: unit_state.marks,
            men_lost: unit_state.men_lost.into(),
            officer_wounds: unit_state.officer_wounds,
            case_rounds: self.case_rounds_left(unit).unsigned_abs(),
            last_seen: self.last_seen(unit.into()),
            is_concealed: self.is_concealed(unit.into()),
            has_routed: false,
            smoke: self.in_smoke(unit),
            moved: false,
            fired: false,
        }
    }

    pub fn commander_view(self, commander: CommanderIx) -> CommanderView {
        let commander_state = self.state.commanders[commander];
        let is_active = self.state.active == Some(self.scenario[commander].side);
        CommanderView {
            status: commander_state.status,
            at: commander_state.at,
            is_unknown: self.is_absent(commander),
            last_seen: self.last_seen(commander.into()),
            is_concealed: self.is_concealed(commander.into()),
            moved: commander_state.moved && is_active,
        }
    }

    pub fn last_seen(self, piece: Piece) -> Option<Hex> {
        self.knowledge.of(piece).last_seen.filter(|_| self.is_absent(piece))
    }

    /// In fog every piece comes and goes, and none is marked.
    fn is_concealed(self, piece: Piece) -> bool {
        self.knowledge.of(piece).visibility == Visibility::Unseen && !self.scenario.options().fog_of_war
    }
}

impl Deref for TableRef<'_> {
    type Target = TableState;
    fn deref(&self) -> &TableState {
        self.state
    }
}
