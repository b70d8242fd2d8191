//! Hex Command Gunpowder (H1 to H10).

mod advice;
mod charge;
mod damage;
mod event;
mod fire;
mod march;
mod melee;
mod movement;
mod orders;
mod rally;
mod rout;
mod state;
mod tactics;
mod tell;
mod turn;

use crate::engine::{self, Exposure, Flow, Position, RuleSet};
use crate::refusal::Verdict;
use crate::table::Table;
use crate::{
    Damage, Die, FireZone, Formation, LogLine, Mark, Order, Piece, Preview, Prompt, Question, RoutWarning, Rule,
    Scenario, Side, Status, UnitIx, UnitView,
};
use event::HcgEvent;
use orders::HcgPlan;
use state::HcgState;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hcg;

type Field<'a> = engine::Field<'a, Hcg>;
type Context<'a> = engine::Context<'a, Hcg>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HcgStep {
    Turn(u16),
    Initiative,
    Activation(Side),
    Routers(Side),
    Rise(Side),
    /// A step of H3 is over.
    CheckBreak,
    Melees,
    Rally(Side),
    AfterActivation(Side),
    /// The march has reached this index of its path, where this unit and those after it in file order may fire.
    Offers(Arc<march::Watched>, u8, u16),
    Contact(charge::Contact),
    ClosingFire(charge::Contact),
    PartingShot(charge::Contact),
    StepBack(charge::Contact),
    Engage(charge::Contact),
    Shoot(fire::Shot, fire::Occasion),
    /// A round of the melee that this unit is in.
    Round(UnitIx),
    CommanderRolls(UnitIx),
    RoutIfItMust(UnitIx),
    Flee {
        unit: UnitIx,
        steps: i8,
        sphere_tried: bool,
    },
    SphereRoll {
        unit: UnitIx,
        steps: i8,
    },
}

impl From<HcgStep> for engine::Step<Hcg> {
    fn from(step: HcgStep) -> Self {
        Self::Own(step)
    }
}

impl From<HcgEvent> for engine::Event<Hcg> {
    fn from(event: HcgEvent) -> Self {
        Self::Own(event)
    }
}

fn cnc_die(scenario: &Scenario) -> Die {
    let numbers = &scenario.numbers.hcg;
    Die::Cnc { blue: numbers.blue_faces as u8, red: numbers.red_faces as u8, star: numbers.star_faces as u8 }
}

impl RuleSet for Hcg {
    type State = HcgState;
    type Plan = HcgPlan;
    type Step = HcgStep;
    type Event = HcgEvent;

    fn start(scenario: &Scenario, table: &mut Table) -> HcgState {
        HcgState::new(scenario, table)
    }

    fn open(cx: &mut Context<'_>) {
        cx.then(HcgStep::Turn(1));
    }

    fn plan(field: Field<'_>, order: &Order) -> Verdict<HcgPlan> {
        orders::plan(field, order)
    }

    fn resolved(order: &Order, plan: &HcgPlan) -> Order {
        orders::resolved(order, plan)
    }

    fn execute(cx: &mut Context<'_>, plan: HcgPlan) {
        orders::execute(cx, plan);
    }

    fn run(cx: &mut Context<'_>, step: &HcgStep) -> Flow {
        match *step {
            HcgStep::Turn(turn) => turn::begin(cx, turn),
            HcgStep::Initiative => turn::initiative(cx)?,
            HcgStep::Activation(side) => turn::activate(cx, side),
            HcgStep::Routers(side) => rout::run_on(cx, side),
            HcgStep::Rise(side) => crate::ordnance::rise(cx, side),
            HcgStep::CheckBreak => turn::check_break(cx),
            HcgStep::Melees => melee::fight_all(cx),
            HcgStep::Rally(side) => rally::rally_step(cx, side),
            HcgStep::AfterActivation(side) => turn::after_activation(cx, side),
            HcgStep::Offers(ref march, reached, next) => march::go_on(cx, march, reached.into(), next)?,
            HcgStep::Contact(contact) => charge::contact(cx, contact)?,
            HcgStep::ClosingFire(contact) => charge::closing_fire(cx, contact, fire::Occasion::Closing)?,
            HcgStep::PartingShot(contact) => charge::closing_fire(cx, contact, fire::Occasion::Parting)?,
            HcgStep::StepBack(contact) => charge::step_back(cx, contact),
            HcgStep::Engage(contact) => charge::engage(cx, contact),
            HcgStep::Shoot(ref shot, occasion) => fire::shoot(cx, shot, occasion)?,
            HcgStep::Round(unit) => melee::round(cx, unit)?,
            HcgStep::CommanderRolls(unit) => damage::roll_for_commanders(cx, unit)?,
            HcgStep::RoutIfItMust(unit) => Self::break_if_it_must(cx, unit, None),
            HcgStep::Flee { unit, steps, sphere_tried } => rout::flee(cx, unit, steps.into(), sphere_tried),
            HcgStep::SphereRoll { unit, steps } => rout::sphere_roll(cx, unit, steps)?,
        }
        Ok(())
    }

    fn after_order(cx: &mut Context<'_>) {
        crate::table::capture_objectives(cx);
        turn::check_break(cx);
    }

    fn apply(scenario: &Scenario, position: &mut Position<Self>, event: &engine::Event<Self>) {
        position.state.apply(scenario, &mut position.table, event);
    }

    fn orders(field: Field<'_>, piece: Piece, list: &mut Vec<Order>) {
        orders::list(field, piece, list);
    }

    fn odds_sequel(order: &Order, _: crate::Detail) -> Option<HcgStep> {
        if let Order::Charge { unit, .. } = *order { Some(HcgStep::Round(unit)) } else { None }
    }

    fn offered_shot(field: Field<'_>, question: Question) -> Vec<HcgStep> {
        Vec::from_iter(advice::offered_shot(field, question).map(|(shot, occasion)| HcgStep::Shoot(shot, occasion)))
    }

    fn is_beyond_odds(step: &HcgStep) -> bool {
        matches!(step, HcgStep::Turn(_) | HcgStep::Activation(_))
    }

    fn score(field: Field<'_>, side: Side) -> i32 {
        turn::score(field, side)
    }

    fn complete_view(field: Field<'_>, unit: UnitIx, view: &mut UnitView) {
        let (troops, numbers) = (field.troops(unit), field.numbers());
        let (ih, per_red) = (u32::from(troops.ih), numbers.ih_per_red.unsigned_abs());
        view.damage = Damage::Hits { red: ih / per_red, incremental: ih % per_red };
        if view.status == Status::Ready && field.is_routed(unit) {
            view.status = Status::Routed;
        }
        if let Some(halt) = &mut view.halt {
            halt.lost_after = Some(u32::from(troops.left_in) + numbers.halt_turns.unsigned_abs());
            halt.can_be_saved = troops.can_be_saved;
        }
        if field.table.active == Some(field.side(unit)) && view.status == Status::Ready {
            view.moved = troops.moved;
            view.fired = troops.shots() > 0 || field.stand(unit).rockets_fired > 0;
        }
    }

    fn fights(field: Field<'_>) -> Vec<(UnitIx, UnitIx)> {
        field.state.melees.iter().flat_map(|melee| melee.pairs(field.ground.scenario)).collect()
    }

    fn tell(field: Field<'_>, event: &HcgEvent) -> Option<LogLine> {
        tell::tell(field, event)
    }

    fn preview(field: Field<'_>, order: Order, plan: &HcgPlan) -> Preview {
        advice::preview(field, order, plan)
    }

    fn prompt(field: Field<'_>, question: Question) -> Prompt {
        advice::prompt(field, question)
    }

    fn fire_zones(field: Field<'_>, unit: UnitIx) -> Vec<FireZone> {
        advice::fire_zones(field, unit)
    }

    fn warnings(field: Field<'_>, side: Side) -> Vec<RoutWarning> {
        field.scenario.units_of(side).filter_map(|unit| advice::warning(field, unit)).collect()
    }

    fn allowance(field: Field<'_>, unit: UnitIx) -> String {
        advice::allowance(field, unit)
    }

    fn cite(rule: Rule) -> Rule {
        rule
    }

    fn pieces(event: &HcgEvent) -> Vec<Piece> {
        event.pieces()
    }

    fn exposure(field: Field<'_>, unit: UnitIx) -> Exposure {
        match (field.is_routed(unit), field.has(unit, Mark::JustRallied)) {
            (true, _) => Exposure::Routed,
            (false, true) => Exposure::JustRallied,
            (false, false) => Exposure::Formed,
        }
    }

    fn recall_steps(field: Field<'_>, unit: UnitIx) -> i32 {
        field.move_allowance(unit)
    }

    fn kill(cx: &mut Context<'_>, unit: UnitIx, by: UnitIx) {
        damage::hurt(cx, unit, cx.scenario.numbers.hcg.ih_per_red, by);
    }

    fn case_hits(cx: &mut Context<'_>, unit: UnitIx, hits: i32, by: UnitIx) {
        damage::hurt(cx, unit, cx.scenario.numbers.ordnance.case_ih(hits), by);
    }

    fn break_if_it_must(cx: &mut Context<'_>, unit: UnitIx, if_it_stands: Option<engine::Step<Self>>) {
        if cx.field().must_rout(unit) {
            rout::rout(cx, unit, event::RoutCause::Hits);
        } else if let Some(step) = if_it_stands {
            cx.then(step);
        }
    }

    fn disengage(cx: &mut Context<'_>, unit: UnitIx) {
        melee::leave(cx, unit);
    }

    fn set_hits(cx: &mut Context<'_>, unit: UnitIx, red: u8, incremental: u8) {
        let ih = u16::from(red) * cx.scenario.numbers.hcg.ih_per_red as u16 + u16::from(incremental);
        cx.emit(HcgEvent::HitsSet { unit, ih });
        cx.then(HcgStep::RoutIfItMust(unit));
    }

    fn can_form(scenario: &Scenario, unit: UnitIx, formation: Formation) -> bool {
        let is_ours = !matches!(formation, Formation::MarchColumn | Formation::Limbered);
        is_ours && scenario[unit].kind.formations().contains(&formation)
    }
}
