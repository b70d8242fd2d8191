//! What stops a draft from being played.

use super::draft::Draft;
use super::forces::{SideDraft, UnitDraft};
use super::names::{Id, SideName};
use super::numbers::Numbers;
use super::options::RuleSetName;
use super::own_ground;
use super::problem::{Place, Problem, Problems, Severity};
use super::term_faults::{MAX_WORTH, unknown_side};
use super::troops::{Kind, Trait, Weapon};
use super::{profile_faults, term_faults};
use crate::base::{clipped, name_key, suggestion};
use hexmap::{Board, BoardDraft, Edge, Hex, Inches, MAX_HEIGHT, MAX_SIZE};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_PIECES: usize = 2_000;
pub const MAX_TURNS: u32 = 500;
pub const MIN_HEX_INCHES: Inches = Inches(0.25);
pub const MAX_HEX_INCHES: Inches = Inches(12.0);
pub const MAX_GROUND_INCHES: Inches = Inches(48.0);
pub const MAX_UNIT_MOVE: u32 = 20;
pub const MAX_UNIT_RANGE: i32 = 100;
pub const MAX_HITS_TO_ROUT: u32 = 9;

impl Draft {
    /// The limits that it is past. These are among its faults too.
    #[doc(hidden)]
    pub fn limits_passed(&self) -> Vec<Problem> {
        let mut faults = Problems::new(Severity::Fault);
        let board = &self.board;
        for (field, size) in [("columns", board.columns), ("rows", board.rows)] {
            if size > MAX_SIZE {
                let limit = format!("the limit is {MAX_SIZE} by {MAX_SIZE} hexes");
                faults.add(Place::Table, format!("The board has {size} {field}, and {limit}."));
            }
        }
        let scales = [
            ("hex_inches", board.hex_inches, MAX_HEX_INCHES),
            ("ground_inches", board.ground_inches, MAX_GROUND_INCHES),
        ];
        for (field, inches, most) in scales {
            if !(MIN_HEX_INCHES..=most).contains(&inches) {
                let limit = format!("the limit is {} to {}", MIN_HEX_INCHES.0, most.0);
                faults.add(Place::Table, format!("{field} is {:?}, and {limit}.", inches.0));
            }
        }
        if self.turns > MAX_TURNS {
            faults.add(Place::Scenario, format!("turns is {}, and the limit is {MAX_TURNS} turns.", self.turns));
        }
        own_ground::check_limits(board, &mut faults);
        let pieces = self.piece_count();
        if pieces > MAX_PIECES {
            faults.add(Place::Scenario, format!("There are {pieces} pieces, and the limit is {MAX_PIECES} pieces."));
        }
        if let Some(limit) = self.picture_limit_passed() {
            faults.add(Place::Scenario, limit);
        }
        term_faults::check_limits(self, &mut faults);
        faults.found
    }
}

pub(super) fn find(draft: &Draft, numbers: &Numbers) -> Vec<Problem> {
    let mut faults = Problems::new(Severity::Fault);
    faults.found = draft.limits_passed();
    if draft.piece_count() > MAX_PIECES {
        return faults.found;
    }
    check_turns_and_objectives(draft, &mut faults);
    check_house_rules(draft, &mut faults);
    check_board(&draft.board, &mut faults);
    own_ground::find_faults(&draft.board, &mut faults);
    check_sides(draft, &mut faults);
    check_pieces(draft, numbers, &mut faults);
    profile_faults::find_faults(draft, &mut faults);
    if draft.sides.len() == 2 {
        term_faults::find(draft, &mut faults);
    }
    faults.found
}

fn check_turns_and_objectives(draft: &Draft, faults: &mut Problems) {
    if draft.turns == 0 {
        faults.add(Place::Scenario, format!("turns is 0, and a game lasts 1 to {MAX_TURNS} turns."));
    }
    let unknown = |name: &Option<SideName>| unknown_side(draft, name.as_ref()?);
    if let Some(fault) = unknown(&draft.first) {
        faults.add(Place::Scenario, format!("first is {fault}"));
    }
    for (index, objective) in draft.objectives.iter().enumerate() {
        if let Some(fault) = off_board(&draft.board, objective.at) {
            faults.add(Place::Objective(index), format!("An objective is at {fault}"));
        }
        if let Some(fault) = unknown(&objective.only) {
            faults.add(
                Place::Objective(index),
                format!("The objective at {} is only for {fault}", draft.board.name(objective.at)),
            );
        }
        if let Some(fault) = unknown(&objective.held_by) {
            faults.add(
                Place::Objective(index),
                format!("The objective at {} is held_by {fault}", draft.board.name(objective.at)),
            );
        }
    }
}

fn check_house_rules(draft: &Draft, faults: &mut Problems) {
    for (index, (key, value)) in draft.house_rules.iter().enumerate() {
        match Numbers::specs().find(|spec| spec.key == key) {
            Some(spec) if spec.range.contains(value) => {}
            Some(spec) => {
                let least = spec.range.start();
                let most = spec.range.end();
                faults
                    .add(Place::HouseRules, format!("The house rule {key} is {value}, and must be {least} to {most}."));
            }
            None => {
                // Suggestions are slow, and a file with hundreds of unknown keys was not typed by hand.
                let hint = suggestion(key, Numbers::specs().map(|spec| spec.key).filter(|_| index < 300));
                faults.add(Place::HouseRules, format!("There is no house rule \"{}\".{hint}", clipped(key)));
            }
        }
    }
}

/// The end of a sentence, if the hex is off the board.
fn off_board(board: &BoardDraft, hex: Hex) -> Option<String> {
    (!board.contains(hex))
        .then(|| format!("{}, off the board of {} columns and {} rows.", board.name(hex), board.columns, board.rows))
}

fn check_board(board: &BoardDraft, faults: &mut Problems) {
    if board.columns == 0 || board.rows == 0 {
        return faults.add(Place::Table, "The board needs at least 1 in both columns and rows.");
    }
    let mut on_board = |field: &str, hexes: &mut dyn Iterator<Item = Hex>| {
        for (hex, fault) in hexes.filter_map(|hex| Some((hex, off_board(board, hex)?))) {
            faults.add(Place::Hex(hex), format!("The board's {field} name {fault}"));
        }
    };
    on_board("terrain lists", &mut board.terrain.keys().copied());
    on_board("heights", &mut board.heights.keys().copied());
    on_board("roads", &mut board.roads.iter().flatten().copied());
    on_board("rivers", &mut board.rivers.iter().flatten().copied());
    on_board("fords", &mut board.fords.iter().copied());
    on_board("hexsides", &mut board.hexsides.keys().flat_map(|side| <[Hex; 2]>::from(side.hexes())));
    on_board("labels", &mut board.labels.keys().copied());
    for (hex, height) in board.heights.iter().filter(|(_, height)| **height > MAX_HEIGHT) {
        faults.add(
            Place::Hex(*hex),
            format!("{} has a height of {height}, and heights are 0 to {MAX_HEIGHT} (B3).", board.name(*hex)),
        );
    }
    for (what, chains) in [("road", &board.roads), ("river", &board.rivers)] {
        for step in chains.iter().flat_map(|chain| chain.windows(2)).filter(|step| step[0].distance(step[1]) != 1) {
            let message = format!(
                "A {what} jumps from {} to {}, which are not neighbours.",
                board.name(step[0]),
                board.name(step[1])
            );
            faults.add(Place::Hex(step[0]), message);
        }
    }
    let rivers: BTreeSet<Hex> = board.rivers.iter().flatten().copied().collect();
    for ford in board.fords.difference(&rivers) {
        faults.add(Place::Hex(*ford), format!("The ford at {} is on no river.", board.name(*ford)));
    }
    for (side, obstacle) in &board.hexsides {
        let (a, b) = side.hexes();
        if a.distance(b) != 1 {
            faults.add(
                Place::Hex(a),
                format!("A {obstacle} lies between {} and {}, which share no hexside.", board.name(a), board.name(b)),
            );
        }
    }
}

fn check_sides(draft: &Draft, faults: &mut Problems) {
    if draft.sides.len() != 2 {
        faults.add(Place::Scenario, format!("sides must list exactly two, and lists {}.", draft.sides.len()));
    }
    for (index, side) in draft.sides.iter().enumerate() {
        let name = side.name.quoted();
        if side.name.matches("") {
            faults.add(Place::Side(index), format!("Side {} has an empty name.", index + 1));
        }
        if side.edges.is_empty() {
            faults.add(Place::Side(index), format!("The side {name} has no table edges, and needs one (B2)."));
        }
        if side.units.is_empty() {
            faults.add(Place::Muster(index), format!("The side {name} has no units."));
        }
        if let Some(fault) = side.goal.and_then(|goal| off_board(&draft.board, goal)) {
            faults.add(Place::Side(index), format!("The goal of {name} is {fault}"));
        }
        for fault in side.setup_zone.iter().filter_map(|&hex| off_board(&draft.board, hex)) {
            faults.add(Place::Side(index), format!("The setup_zone of {name} names {fault}"));
        }
    }
    if let [first, second, ..] = &draft.sides[..] {
        let names = format!("{} and {}", first.name.quoted(), second.name.quoted());
        if first.name.matches(second.name.as_str()) {
            faults.add(Place::Side(1), format!("The sides {names} have the same name."));
        }
        for edge in Edge::ALL.iter().filter(|edge| first.edges.contains(edge) && second.edges.contains(edge)) {
            faults.add(Place::Side(1), format!("The {edge} edge is in the edges of both {names} (B2)."));
        }
    }
}

fn check_pieces(draft: &Draft, numbers: &Numbers, faults: &mut Problems) {
    let board = Board::new(&draft.board);
    let mut ids: BTreeMap<String, Hex> = BTreeMap::new();
    let mut check_piece = |faults: &mut Problems, place: Place, what: &str, id: &Id, at: Hex| {
        let quoted = id.quoted();
        if !id.is_well_formed() {
            faults.add(
                place,
                format!("The id {quoted} at {} must be made of letters, digits, - and _.", draft.board.name(at)),
            );
        } else if let Some(other) = ids.insert(name_key(id.as_str()), at) {
            faults.add(
                place,
                format!(
                    "The id {quoted} is used twice, at {} and at {}.",
                    draft.board.name(other),
                    draft.board.name(at)
                ),
            );
        }
        if let Some(fault) = off_board(&draft.board, at) {
            faults.add(place, format!("The {what} {quoted} is at {fault}"));
        }
    };
    let mut standing: BTreeMap<Hex, &Id> = BTreeMap::new();
    for (side, force) in draft.sides.iter().enumerate() {
        for (commander, leader) in force.commanders.iter().enumerate() {
            check_piece(faults, Place::Commander { side, commander }, "commander", &leader.id, leader.at);
            if let Some(fault) = leader.goal.and_then(|goal| off_board(&draft.board, goal)) {
                faults.add(
                    Place::Commander { side, commander },
                    format!("The goal of {} is {fault}", leader.id.quoted()),
                );
            }
        }
        let commanders: BTreeSet<String> = force.commanders.iter().map(|leader| name_key(leader.id.as_str())).collect();
        for (index, unit) in force.units.iter().enumerate() {
            let place = Place::Unit { side, unit: index };
            check_piece(faults, place, "unit", &unit.id, unit.at);
            if unit.starts_on_table()
                && let Some(other) = standing.insert(unit.at, &unit.id)
            {
                let units = format!("{} and {}", other.quoted(), unit.id.quoted());
                faults.add(
                    place,
                    format!("The units {units} both start at {}, and a hex holds one (B4).", draft.board.name(unit.at)),
                );
            }
            let leader = unit.commander.as_ref().filter(|id| !commanders.contains(&name_key(id.as_str())));
            let unknown_leader = leader.map(|id| unknown_commander(force, id));
            for fault in unit_faults(unit, &board, draft.rules, numbers).into_iter().chain(unknown_leader) {
                faults.add(place, format!("The unit {} at {} {fault}", unit.id.quoted(), draft.board.name(unit.at)));
            }
        }
    }
}

fn unknown_commander(side: &SideDraft, id: &Id) -> String {
    let hint = suggestion(id.as_str(), side.commanders.iter().take(100).map(|commander| commander.id.as_str()));
    format!("names the commander {}, and the side {} has no such commander.{hint}", id.quoted(), side.name.quoted())
}

/// Each is the end of a sentence about the unit.
fn unit_faults(unit: &UnitDraft, board: &Board, rules: RuleSetName, numbers: &Numbers) -> Vec<String> {
    let mut faults = Vec::new();
    let kind = unit.kind.name();
    let cell = board.cell(unit.at);
    if cell.river || cell.terrain.is_water() {
        faults.push(format!("cannot start on {} (B3).", if cell.river { "a river hex" } else { "Water" }));
    }
    if !unit.kind.formations().contains(&unit.formation) {
        faults.push(format!("is {kind}, which cannot take the formation {} (H2).", unit.formation.name()));
    }
    let guns = unit.weapon().is_guns();
    let rockets = unit.has(Trait::Rockets);
    if unit.kind.is_battery() && !guns && !rockets {
        faults.push("is a battery with neither the weapon Guns nor the trait Rockets.".to_owned());
    }
    for (has, what) in [(guns, "the weapon Guns"), (rockets, "the trait Rockets")] {
        if has && !unit.kind.is_battery() {
            faults.push(format!("is {kind}, and only a battery can have {what}."));
        }
    }
    if unit.kind == Kind::Wagon && !guns && unit.weapon() != Weapon::Unarmed {
        faults.push(format!("is a Wagon with {}, and a wagon is Unarmed (T2).", unit.weapon()));
    }
    if unit.worth > MAX_WORTH {
        faults.push(format!("has a worth of {}, and the limit is {MAX_WORTH}.", unit.worth));
    }
    if let Some(moves) = unit.moves.filter(|moves| *moves > MAX_UNIT_MOVE) {
        faults.push(format!("has a move of {moves}, and the limit is {MAX_UNIT_MOVE}."));
    }
    if unit.bands.is_some_and(|bands| bands.ends().iter().any(|end| !(0..=MAX_UNIT_RANGE).contains(end))) {
        faults.push(format!("has bands that do not all end at 0 to {MAX_UNIT_RANGE} hexes."));
    }
    if let Some(hits) = unit.hits_to_rout.filter(|hits| !(1..=MAX_HITS_TO_ROUT).contains(hits)) {
        faults.push(format!("has hits_to_rout of {hits}, which must be 1 to {MAX_HITS_TO_ROUT}."));
    } else if rules == RuleSetName::Hcg
        && unit.starting_ih(numbers) >= unit.hits_to_rout(numbers) * numbers.hcg.ih_per_red
    {
        faults
            .push(format!("starts with red: {} and incremental: {}, which rout it (H1).", unit.red, unit.incremental));
    }
    faults
}
