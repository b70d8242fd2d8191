//! Who may charge whom, and how a target answers (K5).

use super::attack::{self, Occasion};
use super::breaks::{self, Rows, Test};
use super::event::Event;
use super::{Context, Field, Step, Units, shooting};
use crate::engine::Flow;
use crate::refusal::Verdict;
use crate::table::{self, Cause, Gait, TableEvent};
use crate::{Answer, Formation, Mark, Path, Question, QuestionKind, Rule, Special, UnitIx};
use hexmap::{Arm, Hex};

/// A charge that has reached its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Onset {
    pub charger: UnitIx,
    pub target: UnitIx,
    /// 1 if it began more than one move away, and 2 if more than two.
    pub warning: u8,
    /// The moves that it did not need.
    pub spare: u8,
    pub countercharge: bool,
}

impl Onset {
    /// Before the charger has moved.
    pub fn new(field: Field<'_>, charger: UnitIx, target: UnitIx, spare: u8) -> Self {
        let gap = field.at(charger).zip(field.at(target)).map_or(0, |(from, to)| from.distance(to) - 1);
        let warning = ((gap - 1) / field.pace(charger, field.stand(charger).formation)).clamp(0, 2) as u8;
        Self { charger, target, warning, spare, countercharge: false }
    }
}

impl Field<'_> {
    pub fn check_can_charge(self, unit: UnitIx, formation: Formation) -> Verdict<()> {
        Rule::K5.forbids(self.arm(unit) == Arm::Artillery, unit, "<piece> is a battery, and guns cannot charge.")?;
        Rule::K5.forbids(formation == Formation::MarchColumn, unit, "<piece> cannot charge in march column.")?;
        Rule::K3.forbids(formation == Formation::Square, unit, "<piece> is in square, and stays in its hex.")?;
        Rule::K5.forbids(self.has(unit, Mark::Shaken), unit, "<piece> is shaken, and cannot charge.")?;
        Rule::R2.forbids(self.has(unit, Mark::Blown), unit, "<piece> is blown, and cannot charge in this turn.")?;
        Rule::K6.forbids(self.troops(unit).broken, unit, "The brigade of <piece> is broken, and never charges.")
    }

    pub fn check_is_fair_game(self, unit: UnitIx, target: UnitIx) -> Verdict<()> {
        Rule::K5.forbids(self.side(unit) == self.side(target), target, "<piece> is not an enemy.")?;
        self.on_table(target)?;
        let is_cavalry = self.arm(unit) == Arm::Cavalry;
        Rule::K5.forbids(
            is_cavalry && self.is_garrison(target),
            target,
            "Cavalry cannot charge a garrison, as <piece> is.",
        )?;
        let is_proof = is_cavalry && self.formation(target) == Formation::Square && !self.is_upset(target);
        Rule::K5.forbids(is_proof, target, "Cavalry cannot charge <piece>, a square neither shaken nor disordered.")
    }

    /// The way by which skirmishers would evade: none if they may not, or have no room.
    pub fn evasion(self, unit: UnitIx) -> Path {
        let may = self.is_skirmishing(unit) && !self.has(unit, Mark::Disordered);
        if may { self.withdrawal(unit, self.pace(unit, Formation::Skirmish)) } else { Path::new() }
    }

    /// The target's choice, with its answer on `auto`, if the charger were at `from`.
    pub fn response(self, target: UnitIx, (charger, from): (UnitIx, Hex)) -> Option<(Question, Answer)> {
        use Answer::{Evade, FireAndCharge, No, Yes};
        let formation = self.formation(target);
        let is_fit =
            self.fronts(target, from) && !self.is_upset(target) && self.check_can_charge(target, formation).is_ok();
        let may_fire = self.closing_shot(target, (charger, from), Occasion::ClosingFire).is_some();
        let is_steady_line =
            formation == Formation::Line && self.is(target, Special::SteadyLine) && !self.is_garrison(target);
        let may_evade = !self.evasion(target).is_empty();
        let (kind, choices, on_auto): (_, &'static [Answer], _) = match self.arm(target) {
            _ if self.is_engaged(target) => return None,
            Arm::Cavalry if is_fit => (QuestionKind::Countercharge, &[Yes, No], Yes),
            _ if may_fire && may_evade => {
                (QuestionKind::ClosingFire, &[Yes, Evade, No], if self.is_skirmishing(charger) { Yes } else { Evade })
            }
            _ if may_fire && is_fit && is_steady_line => (QuestionKind::ClosingFire, &[Yes, FireAndCharge, No], Yes),
            _ if may_fire => (QuestionKind::ClosingFire, &[Yes, No], Yes),
            _ if may_evade => (QuestionKind::Evade, &[Yes, No], Yes),
            _ => return None,
        };
        Some((Question { kind, side: self.side(target), unit: target, about: Some(charger), choices }, on_auto))
    }
}

pub(super) fn respond(cx: &mut Context<'_>, onset: Onset) -> Flow {
    let (field, Onset { charger, target, .. }) = (cx.field(), onset);
    let Some(from) = field.at(charger) else { return Ok(()) };
    if field.troops(target).lying {
        let walls = field.at(target).filter(|_| field.is_garrison(target));
        breaks::remove(cx, target, Cause::CaughtLying);
        walls.into_iter().for_each(|at| cx.then(Step::Occupy(target, at, Units::from_slice(&[charger]))));
    } else if field.has(target, Mark::Prone) {
        cx.emit(TableEvent::Marked(target, Mark::Prone, false));
        attack::disorder(cx, target);
        cx.then(Step::Respond(onset));
    } else if let Some((question, on_auto)) =
        field.response(target, (charger, from)).filter(|_| field.check_is_fair_game(charger, target).is_ok())
    {
        let answer = cx.choose(question, on_auto, Answer::No)?;
        act_on(cx, onset, question.kind, answer);
    } else {
        cx.then(Step::Engage(onset));
    }
    Ok(())
}

fn act_on(cx: &mut Context<'_>, onset: Onset, kind: QuestionKind, answer: Answer) {
    let (field, Onset { charger, target, .. }) = (cx.field(), onset);
    let countered = Onset { countercharge: true, ..onset };
    let (onset, occasion) = match (kind, answer) {
        (_, Answer::Evade) | (QuestionKind::Evade, Answer::Yes) => {
            let (path, facing) = (field.evasion(target), field.stand(target).facing);
            return table::walk(cx, target, &path, facing, Gait::Evasion);
        }
        (QuestionKind::Countercharge, Answer::Yes) => return cx.then(Step::Engage(countered)),
        (_, Answer::FireAndCharge) => (countered, Occasion::SteadyVolley),
        (_, Answer::Yes) => (onset, Occasion::ClosingFire),
        _ => return cx.then(Step::Engage(onset)),
    };
    let before = field.troops(charger).casualties;
    shooting::open_fire(cx, target, charger, occasion);
    cx.then(Step::AfterClosingFire(onset, before));
}

pub(super) fn after_closing_fire(cx: &mut Context<'_>, onset: Onset, before: u8) {
    let (field, charger) = (cx.field(), onset.charger);
    let by_guns = field.arm(onset.target) == Arm::Artillery && field.troops(charger).casualties > before;
    if by_guns || field.has(charger, Mark::Shaken) {
        let test =
            Test { by_guns, if_it_holds: Some(Step::Engage(onset).into()), ..Test::new(charger, Rows::HandToHand) };
        cx.then(Step::Test(Box::new(test)));
    } else {
        cx.then(Step::Engage(onset));
    }
}

pub(super) fn engage(cx: &mut Context<'_>, onset: Onset) {
    let Onset { charger, target, countercharge, .. } = onset;
    if cx.field().check_is_fair_game(charger, target).is_ok() {
        cx.emit(Event::Engaged { charger, target, countercharge });
        // A sweeping advance is fought at once.
        if cx.field().troops(charger).swept {
            cx.then(Step::Round(charger));
        }
    } else {
        cx.then(Step::Halt(onset));
    }
}
