//! How to play Black Powder well: the judgement behind `quick`, and so behind `strong`.

mod assault;
mod generals;
mod manoeuvre;
mod orders;
mod prospect;
mod volley;
mod worth;

use super::breaks::Fate;
use super::event::Event;
use super::{BlackPowder, Field};
use crate::computer::{Brief, Job, Reason, Shortlist, Tactics, Task, Toll};
use crate::{Answer, Formation, Mark, Phase, Piece, Question, QuestionKind, Side, UnitIx};
use hexmap::Arm;

/// The moves that an order gives on average, with its failures.
const MOVES_A_TURN: f32 = 1.2;

impl Tactics for BlackPowder {
    const DAMAGE_UNIT: &'static str = "casualties";

    /// Initiative must come first. A failed order ends a commander's turn, so those nearest the enemy get theirs
    /// next, and guns after them; commanders rally and ride last.
    fn agenda(field: Field<'_>, _: Brief<'_>) -> Vec<Task> {
        let side = field.table.active.unwrap_or(Side::First);
        let urgency = |unit: UnitIx| {
            let to_enemy = field.at(unit).and_then(|at| Some(field.nearest_unit(at, side.enemy())?.1.distance(at)));
            (
                (field.arm(unit) == Arm::Artillery) == (field.table.phase == Phase::Command),
                to_enemy.unwrap_or(i32::MAX),
                unit,
            )
        };
        let mut units: Vec<_> =
            field.scenario.units_of(side).filter(|&unit| field.place_of(unit).is_some()).map(urgency).collect();
        units.sort_unstable();
        let units = || units.iter().map(|&(.., unit)| unit);
        let act = |piece: Piece| Task { piece, job: Job::Act };
        if field.table.phase == Phase::Shooting {
            return units().filter(|&unit| field.check_may_shoot(unit).is_ok()).map(|unit| act(unit.into())).collect();
        }
        let first = units().filter(|&unit| field.check_has_initiative(unit).is_ok());
        (first.map(|unit| Task { piece: unit.into(), job: Job::Initiative }))
            .chain(units().filter(|&unit| field.check_awaits_order(unit).is_ok()).map(|unit| act(unit.into())))
            .chain(field.commanders_on_table(side).map(|(commander, _)| act(commander.into())))
            .collect()
    }

    fn judge(field: Field<'_>, brief: Brief<'_>, task: Task, choices: &mut Shortlist) {
        match (task.piece, task.job) {
            (Piece::Unit(unit), _) if field.table.phase == Phase::Shooting => volley::judge(field, unit, choices),
            (Piece::Unit(unit), Job::Initiative) => orders::judge_initiative(field, brief, unit, choices),
            (Piece::Unit(unit), _) => orders::judge_order(field, brief, unit, choices),
            (Piece::Commander(commander), _) => generals::judge(field, commander, choices),
        }
    }

    /// As the side would on `auto`, which is how the simulation plays.
    fn answer(field: Field<'_>, question: Question) -> (Answer, Reason) {
        let (unit, enemy) = (question.unit, question.about.and_then(|enemy| Some((enemy, field.at(enemy)?))));
        let may_fall_back = question.choices.contains(&Answer::FallBack);
        match (question.kind, enemy) {
            (QuestionKind::StepIn, _) => (Answer::Yes, Reason::TakesCover),
            (QuestionKind::RideBack, _) => (Answer::Yes, Reason::Withdraws),
            (QuestionKind::SweepingCharge, Some((target, _))) if field.would_sweep_into(unit, target) => {
                (Answer::Yes, Reason::Charges(target))
            }
            (QuestionKind::SweepingAdvance, _) if may_fall_back && field.has(unit, Mark::Shaken) => {
                (Answer::FallBack, Reason::Withdraws)
            }
            (QuestionKind::Countercharge, Some((charger, _))) => (Answer::Yes, Reason::Countercharges(charger)),
            (QuestionKind::Evade, _) => (Answer::Yes, Reason::Withdraws),
            (QuestionKind::ClosingFire, Some(charger)) => match field.response(unit, charger) {
                Some((_, Answer::Evade)) => (Answer::Evade, Reason::Withdraws),
                _ => (Answer::Yes, Reason::FreeShot),
            },
            _ => (Answer::No, Reason::StandsFirm),
        }
    }

    fn strength(field: Field<'_>, unit: UnitIx) -> f32 {
        worth::strength(field, unit)
    }

    fn pace(field: Field<'_>, unit: UnitIx) -> f32 {
        field.pace(unit, Formation::Limbered) as f32 * MOVES_A_TURN
    }

    /// A break test that drives a unit back or removes it counts as a rout.
    fn toll(event: &Event) -> Option<Toll> {
        match *event {
            Event::Hurt { unit, casualties, by } => Some(Toll::Damage { unit, by, amount: casualties.into() }),
            Event::Tested { unit, fate, ignored: false, .. } if fate != Fate::Holds => Some(Toll::Rout(unit)),
            _ => None,
        }
    }
}
