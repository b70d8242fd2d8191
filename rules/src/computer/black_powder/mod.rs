//! How to play Black Powder well: the judgement behind `quick`, and so behind `strong`.

mod assault;
mod charges;
mod close_look;
mod course;
mod foes;
mod generals;
mod hazard;
mod lessons;
mod manoeuvre;
mod omens;
mod orders;
mod poisson;
mod prospect;
mod volley;
mod weights;
mod worth;

use super::lesson::LessonRow;
use super::omen::{ArmyOmenRow, ArmyOmens, OmenRow};
use super::plan::PlanRef;
use super::reason::Reason;
use super::tactics::{AgendaItem, Pass, Shortlist, Tactics};
use crate::base::{Mark, Phase, Piece, Side, UnitIx};
use crate::black_powder::{BlackPowder, PowderPosition};
use crate::common::{Footing, UnitRules};
use crate::engine::{Question, QuestionKind};
use crate::order::Answer;
use crate::scenario::{Formation, Kind};
use hexmap::{Arm, Hex};

/// The moves that an order gives on average, with its failures.
const MOVES_A_TURN: f32 = 0.99;
/// A unit is ordered as if it were so many hexes nearer the enemy for each neighbour who could share its order.
const MATE: i32 = 3;
/// The share of his units to which a beginner gives orders in a turn.
const BEGINNERS_SHARE: f32 = 0.25;

impl Tactics for BlackPowder {
    const DAMAGE_UNIT: &'static str = "casualties";
    const DOCTRINE: &'static [LessonRow] = weights::DOCTRINE;
    const OMENS: &'static [OmenRow] = weights::OMENS;
    const ARMY_OMENS: &'static [ArmyOmenRow] = weights::ARMY_OMENS;
    const BUDGET: u32 = 1_800_000;

    /// Initiative must come first. A failed order ends a commander's turn, so whole bodies of troops and those
    /// nearest the enemy get theirs next, and guns after them; commanders rally and ride last.
    fn agenda(position: PowderPosition<'_>, plan: PlanRef<'_>) -> Vec<AgendaItem> {
        let side = position.table.active.unwrap_or(Side::First);
        let is_shooting = position.table.phase == Phase::Shooting;
        let urgency = |unit: UnitIx| {
            let to_enemy =
                position.at(unit).and_then(|at| Some(position.nearest_unit(at, side.enemy())?.1.distance(at)));
            let mates = position.at(unit).filter(|_| !is_shooting).map_or(0, |at| mates_about(position, unit, at));
            let rank = to_enemy.map_or(i32::MAX, |hexes| hexes - MATE * mates);
            ((position.arm(unit) == Arm::Artillery) != is_shooting, rank, unit)
        };
        let may_act = |&unit: &UnitIx| {
            if is_shooting { position.check_may_shoot(unit).is_ok() } else { position.check_awaits_order(unit).is_ok() }
        };
        let mut units: Vec<_> = position.scenario.units_of(side).filter(may_act).map(urgency).collect();
        units.sort_unstable();
        let units = || units.iter().map(|&(.., unit)| unit);
        let act = |piece: Piece| AgendaItem { piece, pass: Pass::Act };
        let to_order = units().map(|unit| act(unit.into()));
        if is_shooting {
            return to_order.collect();
        }
        if plan.is_beginner() {
            // He feeds his troops in a few at a time, and forgets their initiative and his generals.
            let present = position.scenario.units_of(side).filter(|&unit| position.place_of(unit).is_some()).count();
            return to_order.take((BEGINNERS_SHARE * present as f32).ceil() as usize).collect();
        }
        let commanders = |pass: Pass| {
            position.commanders_on_table(side).map(move |(commander, _)| AgendaItem { piece: commander.into(), pass })
        };
        let first = units().filter(|&unit| position.check_has_initiative(unit).is_ok());

        (first.map(|unit| AgendaItem { piece: unit.into(), pass: Pass::Initiative }))
            .chain(commanders(Pass::Volley))
            .chain(to_order)
            .chain(commanders(Pass::Act))
            .collect()
    }

    fn judge(position: PowderPosition<'_>, plan: PlanRef<'_>, item: AgendaItem, choices: &mut Shortlist) {
        match (item.piece, item.pass) {
            (Piece::Unit(unit), _) if position.table.phase == Phase::Shooting => {
                volley::judge(position, plan, unit, choices)
            }
            (Piece::Unit(unit), Pass::Initiative) => orders::judge_initiative(position, plan, unit, choices),
            (Piece::Unit(unit), _) => orders::judge_order(position, plan, unit, choices),

            (Piece::Commander(commander), Pass::Volley) => {
                generals::judge_urgent_rally(position, plan, commander, choices)
            }
            (Piece::Commander(commander), _) => generals::judge(position, plan, commander, choices),
        }
    }

    /// As the side would on `auto`, which is how the simulation plays.
    fn answer(position: PowderPosition<'_>, question: Question) -> (Answer, Reason) {
        let unit = question.unit;
        let enemy = question.about.and_then(|enemy| Some((enemy, position.at(enemy)?)));
        let may_fall_back = question.choices.contains(&Answer::FallBack);
        match (question.kind, enemy) {
            (QuestionKind::StepIn, _) => (Answer::Yes, Reason::TakesCover),
            (QuestionKind::RideBack, _) => (Answer::Yes, Reason::Withdraws),
            (QuestionKind::SweepingCharge, Some((target, _))) if position.would_sweep_into(unit, target) => {
                (Answer::Yes, Reason::Charges(target))
            }
            (QuestionKind::SweepingAdvance, _) if may_fall_back && position.has(unit, Mark::Shaken) => {
                (Answer::FallBack, Reason::Withdraws)
            }
            (QuestionKind::Countercharge, Some((charger, _))) => (Answer::Yes, Reason::Countercharges(charger)),
            (QuestionKind::Evade, _) => (Answer::Yes, Reason::Withdraws),
            (QuestionKind::ClosingFire, Some(charger)) => match position.response(unit, charger) {
                Some((_, Answer::Evade)) => (Answer::Evade, Reason::Withdraws),
                _ => (Answer::Yes, Reason::FreeShot),
            },
            _ => (Answer::No, Reason::StandsFirm),
        }
    }

    fn strength(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
        worth::strength(position, unit)
    }

    fn freshness(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
        if position.powder_state(unit).broken {
            0.0
        } else {
            worth::strength(position, unit) / worth::fresh(position, unit)
        }
    }

    fn stakes(position: PowderPosition<'_>) -> Vec<f32> {
        worth::stakes(position)
    }

    fn army_omens(position: PowderPosition<'_>, side: Side, is_to_act: bool) -> ArmyOmens {
        omens::army_omens(position, side, is_to_act)
    }

    fn acts_first(position: PowderPosition<'_>, side: Side) -> bool {
        position.own.leading == Some(side)
    }

    fn best_footing(position: PowderPosition<'_>, unit: UnitIx) -> Footing {
        let is_light = position.scenario[unit].kind == Kind::LightInfantry;
        Self::footing(
            position.scenario,
            unit,
            if is_light { Formation::Skirmish } else { position.unit_state(unit).formation },
        )
    }

    fn pace(position: PowderPosition<'_>, unit: UnitIx) -> f32 {
        position.pace(unit, Formation::Limbered) as f32 * MOVES_A_TURN
    }
}

/// Those of its brigade beside it that could share its order.
fn mates_about(position: PowderPosition<'_>, unit: UnitIx, at: Hex) -> i32 {
    let is_mate = |&other: &UnitIx| {
        position.scenario[other].commander == position.scenario[unit].commander
            && position.check_awaits_order(other).is_ok()
    };
    at.neighbours().filter_map(|(_, hex)| position.unit_at(hex)).filter(is_mate).count().min(3) as i32
}
