//! What a click would do, wherever the pointer is.

use super::{Choices, Mode};
use crate::map::MapResponse;
use crate::play::Play;
use crate::play::field::{piece_chosen, piece_under};
use hexmap::{Direction, Hex, Point};
use rules::{Order, Path, Phase, Piece, Preview, Refusal, UnitIx};

/// How far from the middle of a hex its six facing handles stand, and how near the pointer must come to one.
pub(super) const HANDLE_OUT: f64 = 0.41;
const HANDLE_REACH: f64 = 0.125;
/// Nearer the middle of a hex than this, the pointer leans to no side.
const MIDDLE: f64 = 0.24;

pub(super) enum Intent {
    Give(Preview),
    /// Case shot through smoke, which needs a range first.
    Estimate(UnitIx),
    /// The way to the hex from which to charge.
    Via(Path),
    Select(Option<Piece>),
    Refused(Vec<Refusal>),
    Nothing,
}

/// The side of `hex` to which the pointer leans, unless it is in the middle.
pub(in crate::play) fn leaning(map: &MapResponse, hex: Hex) -> Option<Direction> {
    let offset = Some(map.pointer? - hex.centre()).filter(|offset| offset.length() > MIDDLE)?;
    let along = |direction: &Direction| Point::heading(direction.degrees()).dot(offset);
    Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)))
}

pub(in crate::play) fn handle(map: &MapResponse, hex: Hex) -> Option<Direction> {
    let (side, pointer) = (leaning(map, hex)?, map.pointer?);
    ((hex.centre() + Point::heading(side.degrees()) * HANDLE_OUT - pointer).length() < HANDLE_REACH).then_some(side)
}

impl Play {
    pub(super) fn attempt(&self, order: &Order) -> Intent {
        self.facts().situation.check(order).map_or_else(|refusal| Intent::Refused(vec![refusal]), Intent::Give)
    }

    /// Sixths of a turn asked for by key, since the pointer came to this hex.
    fn turns(&self, map: &MapResponse) -> i32 {
        if self.orders.turned.0 == map.any_hex { self.orders.turned.1 } else { 0 }
    }

    pub(super) fn intent(&self, map: &MapResponse, choices: &Choices, is_carrying: bool) -> Intent {
        let (facts, mode, under) = (self.facts(), self.orders.mode, piece_under(map));
        if let (Mode::Face | Mode::Form(_), Some(unit)) = (mode, choices.unit()) {
            return self.turning(map, unit);
        }
        let Some(hex) = map.hex else {
            return if map.pointer.is_some() { Intent::Select(under) } else { Intent::Nothing };
        };
        let side = facts.scenario.side_of(choices.piece);
        let enemy = facts.unit_at(hex).filter(|&unit| facts.scenario.side_of(unit) != side);
        let friend = under.filter(|&piece| facts.scenario.side_of(piece) == side);
        if facts.place_of(choices.piece) == Some(hex) {
            return Intent::Select(piece_chosen(map, &facts, Some(choices.piece)));
        }
        match (mode, choices.unit(), enemy) {
            (Mode::Any, Some(unit), Some(target)) => self.attack(map, choices, unit, target),
            (Mode::Fire, Some(unit), Some(target)) => self.attempt(&Order::Fire { unit, target }),
            (Mode::Charge, Some(unit), Some(target)) => self.charge(map, choices, unit, target),
            (Mode::Case, Some(unit), Some(target)) => self.case(unit, target),
            (Mode::Rocket, Some(unit), _) if friend.is_none() => self.attempt(&self.rocket(unit, hex)),
            (Mode::Charge, ..) if choices.moves.contains_key(&hex) => Intent::Via(choices.moves[&hex].clone()),
            (Mode::Any, ..)
                if !is_carrying
                    && friend.is_some_and(|friend| {
                        facts.view.phase == Phase::Command || selects(map, choices, hex, friend)
                    }) =>
            {
                Intent::Select(friend)
            }
            (Mode::Any, ..) if facts.view.phase == Phase::Shooting => Intent::Select(under),
            (Mode::Any | Mode::Move, ..) => self.attempt(&self.march(map, choices, hex)),
            _ if friend.is_some() => Intent::Select(friend),
            _ => Intent::Nothing,
        }
    }

    fn turning(&self, map: &MapResponse, unit: UnitIx) -> Intent {
        let state = self.facts().view.units[unit];
        let pointed = state.at.and_then(|at| leaning(map, at));
        let facing = pointed.unwrap_or(state.facing).turned(self.turns(map));
        self.attempt(&match self.orders.mode {
            Mode::Form(formation) => Order::Form { unit, formation, face: (facing != state.facing).then_some(facing) },
            _ => Order::Face { unit, facing },
        })
    }

    /// Through the waypoints and then straight on, or else by the way that the rules find.
    pub(super) fn way_to(&self, choices: &Choices, hex: Hex) -> Path {
        let waypoints = &self.orders.waypoints;
        match waypoints.last() {
            Some(last) => waypoints.iter().copied().chain(last.line_to(hex).skip(1)).collect(),
            None => choices.moves.get(&hex).cloned().unwrap_or_else(|| Path::from_slice(&[hex])),
        }
    }

    pub(super) fn move_order(&self, choices: &Choices, hex: Hex, face: Option<Direction>) -> Order {
        match self.facts().view.phase {
            Phase::SetUp => Order::Place { piece: choices.piece, at: hex, face },
            _ => Order::Move { piece: choices.piece, path: self.way_to(choices, hex), face },
        }
    }

    /// The facing that a move leaves, if none is ordered.
    pub(super) fn facing_after(&self, order: &Order) -> Option<Direction> {
        let Some(Piece::Unit(unit)) = order.piece() else { return None };
        let state = self.facts().view.units[unit];
        let Order::Move { path, .. } = order else { return Some(state.facing) };
        let before = path.len().checked_sub(2).map(|index| path[index]).or(state.at)?;
        Some(before.direction_toward(*path.last()?))
    }

    fn march(&self, map: &MapResponse, choices: &Choices, hex: Hex) -> Order {
        let usual = self.facing_after(&self.move_order(choices, hex, None));
        let face = usual.map(|usual| handle(map, hex).unwrap_or(usual).turned(self.turns(map)));
        self.move_order(choices, hex, face.filter(|_| face != usual))
    }

    pub(super) fn add_waypoint(&mut self, hex: Hex) {
        let (facts, Some(choices)) = (self.facts(), self.own_choices()) else { return };
        let is_moving = matches!(self.orders.mode, Mode::Any | Mode::Move | Mode::Charge) && !choices.moves.is_empty();
        let Some(from) = facts.place_of(choices.piece).filter(|_| is_moving && facts.view.phase != Phase::SetUp) else {
            return;
        };
        self.orders.waypoints = match choices.moves.contains_key(&hex) || !self.orders.waypoints.is_empty() {
            true => self.way_to(&choices, hex),
            false => from.line_to(hex).skip(1).collect(),
        };
    }

    fn attack(&self, map: &MapResponse, choices: &Choices, unit: UnitIx, target: UnitIx) -> Intent {
        let has = |wanted: Mode| choices.modes.iter().any(|&(mode, _)| mode == wanted);
        if let Some(aim) = map.hex.filter(|_| has(Mode::Rocket) && !has(Mode::Fire)) {
            return self.attempt(&self.rocket(unit, aim));
        }
        let mut refusals: Vec<Refusal> = Vec::new();
        let fire =
            (has(Mode::Fire) && self.orders.waypoints.is_empty()).then(|| self.attempt(&Order::Fire { unit, target }));
        for intent in fire.into_iter().chain(has(Mode::Charge).then(|| self.charge(map, choices, unit, target))) {
            let Intent::Refused(refused) = intent else { return intent };
            refusals.extend(refused);
        }
        refusals.dedup();
        Intent::Refused(refusals)
    }

    /// From the waypoints' end, or from the side of the target to which the pointer leans.
    fn charge(&self, map: &MapResponse, choices: &Choices, unit: UnitIx, target: UnitIx) -> Intent {
        let usual = self.attempt(&Order::Charge { unit, target, via: self.orders.waypoints.clone() });
        let (Intent::Give(preview), Some(at)) = (&usual, self.facts().place_of(target)) else { return usual };
        let mut ways: Vec<_> = choices.charges_at(target).collect();
        if !self.orders.waypoints.is_empty() || ways.is_empty() {
            return usual;
        }
        ways.sort_by_key(|way| at.direction_toward(way.from) as usize);
        let wanted = leaning(map, at).map(|side| at.neighbour(side)).or(preview.path.last().copied());
        let wanted = wanted.or(self.facts().place_of(unit)).unwrap_or(at);
        let nearest = (0..ways.len()).min_by_key(|&index| ways[index].from.distance(wanted)).unwrap_or(0);
        self.attempt(&ways[(nearest as i32 + self.turns(map)).rem_euclid(ways.len() as i32) as usize].order)
    }
}

/// Whether a click on a friend selects it. A commander joins a unit instead, and a unit the ground around a commander.
fn selects(map: &MapResponse, choices: &Choices, hex: Hex, friend: Piece) -> bool {
    match (choices.piece, friend) {
        _ if !choices.moves.contains_key(&hex) => true,
        (Piece::Commander(_), Piece::Unit(_)) => false,
        (Piece::Unit(_), Piece::Commander(_)) => leaning(map, hex).is_none(),
        _ => true,
    }
}
