//! How to play HCG well: the judgement behind `quick`, and so behind `strong`.

mod assault;
mod charges;
mod command;
mod danger;
mod foes;
mod ground;
mod lessons;
mod manoeuvre;
mod prospect;
mod salvos;
mod scout;
mod weights;
mod worth;

use super::lesson::LessonRow;
use super::omen::{ArmyOmen, ArmyOmenRow, ArmyOmens, OmenRow};
use super::plan::PlanRef;
use super::reason::Reason;
use super::tactics::{AgendaItem, Pass, Shortlist, Tactics};
use crate::base::{Piece, Side, UnitIx};
use crate::common::{Footing, UnitRules};
use crate::engine::{Question, QuestionKind};
use crate::hcg::{Hcg, HcgPosition};
use crate::order::Answer;
use crate::scenario::Formation;
use hexmap::Arm;

impl Tactics for Hcg {
    const DAMAGE_UNIT: &'static str = "IH";
    const DOCTRINE: &'static [LessonRow] = weights::DOCTRINE;
    const OMENS: &'static [OmenRow] = weights::OMENS;
    const ARMY_OMENS: &'static [ArmyOmenRow] = weights::ARMY_OMENS;
    const BUDGET: u32 = 1_400_000;

    /// First the shots that would be taken in any case, before friends mask them. Then guns, and the rest from the front,
    /// so that each makes room for the next; then whoever can profit by what has happened; and commanders last, who as
    /// symbols end all moving.
    fn agenda(position: HcgPosition<'_>, plan: PlanRef<'_>) -> Vec<AgendaItem> {
        let side = position.table.active.unwrap_or(Side::First);
        let can_act = |piece: &Piece| position.check_takes_orders(*piece).is_ok();
        let mut units = Vec::with_capacity(position.scenario.units_of(side).len());
        for (unit, at) in position.units_on_table(side).filter(|&(unit, _)| can_act(&unit.into())) {
            let to_enemy = position.nearest_unit(at, side.enemy()).map_or(0, |(_, enemy)| enemy.distance(at));
            // The unit that is to take a goal waits to see whether the others clear it.
            let waits = plan.aim(unit).leads;
            units.push((position.scenario[unit].arm != Arm::Artillery, waits, to_enemy, Piece::Unit(unit)));
        }
        units.sort_unstable();
        let items = |pass: Pass| units.iter().map(move |&(.., piece)| AgendaItem { piece, pass });
        if plan.is_beginner() {
            // He takes no second look, and forgets his generals.
            return items(Pass::Act).collect();
        }
        let commanders = position.scenario.commanders_of(side).map(Piece::from).filter(can_act);
        items(Pass::Volley)
            .chain(items(Pass::Act))
            .chain(items(Pass::FollowUp))
            .chain(commanders.map(|piece| AgendaItem { piece, pass: Pass::Act }))
            .collect()
    }

    fn judge(position: HcgPosition<'_>, plan: PlanRef<'_>, item: AgendaItem, choices: &mut Shortlist) {
        match item.piece {
            piece if position.check_takes_orders(piece).is_err() => {}
            Piece::Unit(unit) => manoeuvre::judge(position, plan, unit, item.pass, choices),
            Piece::Commander(commander) => command::judge(position, plan, commander, choices),
        }
    }

    fn answer(position: HcgPosition<'_>, question: Question) -> (Answer, Reason) {
        match question.kind {
            QuestionKind::Recall if is_in_danger(position, question.unit) => (Answer::Yes, Reason::Recalls),
            QuestionKind::Recall => (Answer::No, Reason::StandsFirm),
            _ => (Answer::Yes, Reason::FreeShot),
        }
    }

    fn strength(position: HcgPosition<'_>, unit: UnitIx) -> f32 {
        worth::strength(position, unit)
    }

    fn freshness(position: HcgPosition<'_>, unit: UnitIx) -> f32 {
        worth::strength(position, unit) / worth::fresh_worth(position, unit)
    }

    fn stakes(position: HcgPosition<'_>) -> Vec<f32> {
        worth::stakes(position)
    }

    fn army_omens(position: HcgPosition<'_>, side: Side, _: bool) -> ArmyOmens {
        let mut omens = ArmyOmens::default();
        omens[ArmyOmen::Peril] = worth::peril(position, side);
        omens
    }

    fn acts_first(position: HcgPosition<'_>, side: Side) -> bool {
        position.own.leading == Some(side)
    }

    fn best_footing(position: HcgPosition<'_>, unit: UnitIx) -> Footing {
        Self::footing(position.scenario, unit, Formation::Line)
    }

    fn pace(position: HcgPosition<'_>, unit: UnitIx) -> f32 {
        let formation = position.unit_state(unit).formation;
        position.move_in(unit, if formation == Formation::Square { Formation::Line } else { formation }) as f32
    }
}

fn is_in_danger(position: HcgPosition<'_>, unit: UnitIx) -> bool {
    let mut enemies = position.units_on_table(position.side(unit).enemy());
    position
        .at(unit)
        .is_some_and(|at| enemies.any(|(enemy, from)| from.distance(at) <= position.move_allowance(enemy) + 2))
}
