//! How to play HCG well: the judgement behind `quick`, and so behind `strong`.

mod assault;
mod command;
mod foes;
mod manoeuvre;
mod prospect;
mod worth;

use super::event::HcgEvent;
use super::{Field, Hcg};
use crate::computer::{Brief, Job, Reason, Shortlist, Tactics, Task, Toll};
use crate::{Answer, Formation, Piece, Question, QuestionKind, Side, UnitIx};
use hexmap::Arm;

impl Tactics for Hcg {
    const DAMAGE_UNIT: &'static str = "IH";

    /// Guns first, to soften the enemy before friends mask them; then the rest from the front, so that each makes room
    /// for the next; then whoever can profit by what has happened; and commanders last, who as symbols end all moving.
    fn agenda(field: Field<'_>, _: Brief<'_>) -> Vec<Task> {
        let side = field.table.active.unwrap_or(Side::First);
        let can_act = |piece: &Piece| field.check_takes_orders(*piece).is_ok();
        let mut units = Vec::with_capacity(field.scenario.units_of(side).len());
        for (unit, at) in field.units_on_table(side).filter(|&(unit, _)| can_act(&unit.into())) {
            let to_enemy = field.nearest_unit(at, side.enemy()).map_or(0, |(_, enemy)| enemy.distance(at));
            units.push((field.scenario[unit].arm != Arm::Artillery, to_enemy, Piece::Unit(unit)));
        }
        units.sort_unstable();
        let tasks = |job: Job| units.iter().map(move |&(.., piece)| Task { piece, job });
        let commanders = field.scenario.commanders_of(side).map(Piece::from).filter(can_act);
        tasks(Job::Act)
            .chain(tasks(Job::FollowUp))
            .chain(commanders.map(|piece| Task { piece, job: Job::Act }))
            .collect()
    }

    fn judge(field: Field<'_>, brief: Brief<'_>, task: Task, choices: &mut Shortlist) {
        match task.piece {
            piece if field.check_takes_orders(piece).is_err() => {}
            Piece::Unit(unit) => manoeuvre::judge(field, brief, unit, task.job, choices),
            Piece::Commander(commander) => command::judge(field, brief, commander, choices),
        }
    }

    fn answer(field: Field<'_>, question: Question) -> (Answer, Reason) {
        match question.kind {
            QuestionKind::Recall if is_in_danger(field, question.unit) => (Answer::Yes, Reason::Recalls),
            QuestionKind::Recall => (Answer::No, Reason::StandsFirm),
            _ => (Answer::Yes, Reason::FreeShot),
        }
    }

    fn strength(field: Field<'_>, unit: UnitIx) -> f32 {
        worth::strength(field, unit)
    }

    fn pace(field: Field<'_>, unit: UnitIx) -> f32 {
        let formation = field.stand(unit).formation;
        field.move_in(unit, if formation == Formation::Square { Formation::Line } else { formation }) as f32
    }

    fn toll(event: &HcgEvent) -> Option<Toll> {
        match *event {
            HcgEvent::Hurt { unit, ih, by } => Some(Toll::Damage { unit, by, amount: ih.into() }),
            HcgEvent::Routed { unit, .. } => Some(Toll::Rout(unit)),
            _ => None,
        }
    }
}

fn is_in_danger(field: Field<'_>, unit: UnitIx) -> bool {
    let mut enemies = field.units_on_table(field.side(unit).enemy());
    field.at(unit).is_some_and(|at| enemies.any(|(enemy, from)| from.distance(at) <= field.move_allowance(enemy) + 2))
}
