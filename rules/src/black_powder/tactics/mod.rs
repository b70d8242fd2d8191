//! How to play Black Powder well: the judgement behind `quick`, and so behind `strong`.

mod volley;
mod worth;

use super::event::Event;
use super::{BlackPowder, Field};
use crate::computer::{Brief, Job, Reason, Shortlist, Tactics, Task, Toll};
use crate::{Answer, Phase, Piece, Question, Side, UnitIx};

impl Tactics for BlackPowder {
    const DAMAGE_UNIT: &'static str = "casualties";

    fn agenda(field: Field<'_>, _: Brief<'_>) -> Vec<Task> {
        let units = field.units_on_table(field.table.active.unwrap_or(Side::First));
        units.map(|(unit, _)| Task { piece: unit.into(), job: Job::Act }).collect()
    }

    fn judge(field: Field<'_>, _: Brief<'_>, task: Task, choices: &mut Shortlist) {
        if let (Piece::Unit(unit), Phase::Shooting) = (task.piece, field.table.phase) {
            volley::judge(field, unit, choices);
        }
    }

    fn answer(_: Field<'_>, question: Question) -> (Answer, Reason) {
        (question.choices[0], Reason::FreeShot)
    }

    fn strength(field: Field<'_>, unit: UnitIx) -> f32 {
        worth::strength(field, unit)
    }

    /// An order gives about a move and a half.
    fn pace(field: Field<'_>, unit: UnitIx) -> f32 {
        field.pace(unit, field.stand(unit).formation) as f32 * 1.2
    }

    fn toll(event: &Event) -> Option<Toll> {
        match *event {
            Event::Hurt { unit, casualties, by } => Some(Toll::Damage { unit, by, amount: casualties.into() }),
            Event::Tested { unit, fate, ignored: false, .. } if fate != super::breaks::Fate::Holds => {
                Some(Toll::Rout(unit))
            }
            _ => None,
        }
    }
}
