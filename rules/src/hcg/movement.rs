//! Where a unit may go (H4).

use super::Field;
use crate::refusal::{Denial, Verdict};
use crate::table::{Routes, Travel};
use crate::{Formation, Mark, Path, Rule, UnitIx};
use hexmap::{Direction, Hex, RoadId};

/// A unit on the move, across country or keeping to one road.
#[derive(Clone, Copy)]
struct Marcher<'a> {
    field: Field<'a>,
    unit: UnitIx,
    road: Option<RoadId>,
}

/// What is left of a move that something has ended, so that a refusal can say what.
const ENDED_BY_GROUND: i32 = -1;
const ENDED_BY_ENEMY: i32 = -2;

impl Travel for Marcher<'_> {
    fn step(&self, from: Hex, direction: Direction, left: i32) -> Verdict<i32> {
        let (Self { field, unit, road }, to) = (*self, from.neighbour(direction));
        let (board, troops) = (field.board(), &field.scenario[unit]);
        match left {
            ENDED_BY_GROUND => return Err(Rule::B3.denies("The ground ends the move of <piece> at <hex>.").hex(from)),
            ENDED_BY_ENEMY => return Err(Rule::H4.denies("<piece> must stop at <hex>, beside the enemy.").hex(from)),
            _ if road.is_some_and(|road| !board.follows(road, from, direction)) => {
                return Err(Rule::H4.denies("<piece> leaves the road at <hex>.").hex(from));
            }
            _ => {}
        }
        let step = board.step(troops.arm, from, direction).map_err(|barrier| Denial::barred(to, barrier))?;
        if field.enemy_at(to, troops.side).is_some() {
            Err(Rule::B4.denies("An enemy holds <hex>.").hex(to))
        } else if left == 0 {
            Err(Rule::H4.denies("<hex> is beyond the move of <piece>.").hex(to))
        } else if step.onto_crossing {
            Ok(left)
        } else if left > 1 && step.ends_move() {
            Ok(ENDED_BY_GROUND)
        } else if left > 1 && field.is_beside_enemy(unit, to) {
            Ok(ENDED_BY_ENEMY)
        } else {
            Ok(left - 1)
        }
    }

    fn stop(&self, at: Hex) -> Verdict<()> {
        self.field.check_stop(self.unit, at)
    }
}

impl<'a> Field<'a> {
    /// Beside an enemy unit that is not routed.
    pub fn is_beside_enemy(self, unit: UnitIx, hex: Hex) -> bool {
        let side = self.side(unit);
        hex.neighbours().any(|(_, next)| self.enemy_at(next, side).is_some_and(|enemy| !self.is_routed(enemy)))
    }

    /// Its move in its present formation, off a road.
    pub fn move_allowance(self, unit: UnitIx) -> i32 {
        self.move_in(unit, self.stand(unit).formation)
    }

    pub fn move_in(self, unit: UnitIx, formation: Formation) -> i32 {
        let extra = match formation {
            Formation::Column => self.numbers().column_move,
            Formation::Skirmish => self.numbers().skirmish_move,
            _ => 0,
        };
        self.scenario[unit].moves + extra
    }

    /// That it still has its move, for any of the four ways of using it.
    pub fn check_has_move(self, unit: UnitIx) -> Verdict<()> {
        let troops = self.troops(unit);
        Rule::H4.forbids(troops.moved, unit, "<piece> has used its move in this activation.")?;
        Rule::C5.forbids(self.has(unit, Mark::Prone), unit, "<piece> is prone, and has no move.")?;
        Rule::H5.forbids(troops.shots_before > 1, unit, "<piece> has stood and fired twice, and so cannot move.")?;
        let fired_rockets = self.stand(unit).rockets_fired > 0;
        Rule::R1.forbids(fired_rockets, unit, "<piece> has fired rockets in this turn, and so cannot move.")?;
        let symbol_is_down = self.scenario.options().commanders_as_symbols
            && self.scenario.commanders_of(self.side(unit)).any(|commander| self.table.commanders[commander].moved);
        Rule::H2.forbids(symbol_is_down, unit, "A commander has been placed, so <piece> can no longer move.")
    }

    /// Each way of travelling from a hex, with what it has to spend: across country, and along each road.
    fn marchers(self, unit: UnitIx, from: Hex) -> impl Iterator<Item = (Marcher<'a>, i32)> {
        let roads = self.board().roads_through(from).map(Some);
        [None].into_iter().chain(roads).map(move |road| {
            let bonus = if road.is_some() { self.numbers().road_move } else { 0 };
            (Marcher { field: self, unit, road }, self.move_allowance(unit) + bonus)
        })
    }

    /// Everywhere that it could go from its hex, if it has its move.
    pub fn routes(self, unit: UnitIx) -> Routes {
        let mut routes = Routes::default();
        if let Some(from) = self.at(unit).filter(|_| self.stand(unit).formation != Formation::Square) {
            self.marchers(unit, from).for_each(|(marcher, allowance)| routes.search(&marcher, from, allowance));
        }
        routes
    }

    /// The checked path of a move or a charge.
    pub fn plan_path(self, unit: UnitIx, ordered: &[Hex]) -> Verdict<Path> {
        let (from, piece) = (self.on_table(unit)?, unit.into());
        let is_square = self.stand(unit).formation == Formation::Square;
        Rule::H2.forbids(is_square, unit, "<piece> is in Square, and does not leave its hex.")?;
        let across_country = Marcher { field: self, unit, road: None };
        let path = Routes::resolve(&across_country, (piece, from), ordered, || self.routes(unit))?;
        let mut verdicts =
            self.marchers(unit, from).map(|(marcher, allowance)| marcher.follow(piece, from, &path, allowance));
        // The first is across country, and its denial is the one that a player will understand.
        let first = verdicts.next().unwrap_or(Ok(()));
        first.or_else(|denial| verdicts.find(Result::is_ok).unwrap_or(Err(denial))).map(|()| path.clone())
    }
}
