//! Hex Command Gunpowder (H1 to H11).

mod band;
mod charge;
mod damage;
mod event;
mod event_parts;
mod fire;
mod march;
pub(crate) mod melee;
mod movement;
mod orders;
mod rally;
mod rout;
mod run_step;
mod shot;
mod state;
pub(crate) mod turn;
mod view;

use hexmap::Hex;

pub(crate) use charge::Nerve;
pub(crate) use event::{HcgEvent, Rally, RoutCause};
pub(crate) use event_parts::{Blow, FireModifier, Hit, MeleeModifier, MeleeModifiers, Occasion, Shot, Volley};
pub(crate) use fire::{FormedUnit, offered_shot};
pub(crate) use march::{Contact, March};
pub(crate) use melee::{Fighter, Melee, dealt, taken};
pub(crate) use orders::HcgPlan;
pub(crate) use shot::chance_of;

use crate::base::{Die, Ending, Mark, Piece, Rule, Side, Topic, UnitIx, Verdict};
use crate::common;
use crate::common::{CommonStep, Exposure, Footing, OrderRules, OrdnanceStep, TurnRules, UnitRules};
use crate::engine::{Context, Event, Flow, PositionRef, RuleSet, StepRules};
use crate::order::Order;
use crate::scenario::{Formation, Scenario};
use crate::state::TableState;
use march::WatchedMarch;
use state::{HcgState, HcgUnitState};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hcg;

impl Hcg {
    pub const FORMATIONS: &[Formation] = &[Formation::Line, Formation::Column, Formation::Square, Formation::Skirmish];
}

pub(crate) type HcgPosition<'a> = PositionRef<'a, Hcg>;
type HcgContext<'a> = Context<'a, Hcg>;

pub(crate) fn cnc_die(scenario: &Scenario) -> Die {
    let numbers = &scenario.numbers.hcg;
    Die::Cnc { blue: numbers.blue_faces as u8, red: numbers.red_faces as u8, star: numbers.star_faces as u8 }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HcgStep {
    Common(CommonStep),
    Ordnance(OrdnanceStep),
    Initiative,
    Activation(Side),
    Routers(Side),
    Rise(Side),

    Melees,
    Rally(Side),
    AfterActivation(Side),
    /// At the hex that the march has `reached`, the enemies from `next_firer` on, in file order, may still fire.
    OfferReaction {
        march: Arc<WatchedMarch>,
        reached: u8,
        next_firer: u16,
    },
    Contact(Contact),
    ClosingFire(Contact),
    PartingShot(Contact),
    StepBack(Contact),
    Engage(Contact),
    Shoot(Shot, Occasion),
    /// A round of the melee that this unit is in.
    Round(UnitIx),
    CommanderRolls(UnitIx),
    RoutIfItMust(UnitIx),
    /// The same after a round of melee, where a rout may be final (H11).
    RoutFromMelee(UnitIx),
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

impl From<CommonStep> for HcgStep {
    fn from(step: CommonStep) -> Self {
        Self::Common(step)
    }
}

impl From<OrdnanceStep> for HcgStep {
    fn from(step: OrdnanceStep) -> Self {
        Self::Ordnance(step)
    }
}

impl From<HcgEvent> for Event<Hcg> {
    fn from(event: HcgEvent) -> Self {
        Self::Own(event)
    }
}

impl RuleSet for Hcg {
    type State = HcgState;
    type Step = HcgStep;
    type Event = HcgEvent;

    fn start(scenario: &Scenario, table: &mut TableState) -> HcgState {
        HcgState::new(scenario, table)
    }

    fn apply(scenario: &Scenario, own: &mut HcgState, table: &mut TableState, event: &Event<Self>) {
        own.apply(scenario, table, event);
    }

    fn forget(own: &mut HcgState, unit: UnitIx) {
        own.units[unit] = HcgUnitState::default();
    }

    fn pieces(event: &HcgEvent) -> Vec<Piece> {
        event.pieces()
    }

    fn cite(topic: Topic) -> Rule {
        match topic {
            Topic::Pieces | Topic::SpecialRules => Rule::H2,
            Topic::Turn => Rule::H3,
            Topic::Movement => Rule::H4,
            Topic::Fire => Rule::H5,
            Topic::Reactions => Rule::H6,
            Topic::Charges => Rule::H7,
            Topic::Rout => Rule::H8,
            Topic::Rally => Rule::H9,
            Topic::Victory => Rule::H10,
        }
    }
}

impl StepRules for Hcg {
    fn run(cx: &mut HcgContext<'_>, step: &HcgStep) -> Flow {
        run_step::run(cx, step)
    }
}

impl UnitRules for Hcg {
    fn exposure(position: HcgPosition<'_>, unit: UnitIx) -> Exposure {
        match (position.is_routed(unit), position.has(unit, Mark::JustRallied)) {
            (true, _) => Exposure::Routed,
            (false, true) => Exposure::JustRallied,
            (false, false) => Exposure::Formed,
        }
    }

    fn footing(scenario: &Scenario, unit: UnitIx, _: Formation) -> Footing {
        Footing { arm: scenario[unit].arm, enters_woods: true }
    }

    fn recall_steps(position: HcgPosition<'_>, unit: UnitIx) -> i32 {
        position.move_allowance(unit)
    }

    fn kill(cx: &mut HcgContext<'_>, unit: UnitIx, by: UnitIx) {
        damage::hurt(cx, unit, cx.scenario.numbers.hcg.ih_per_red, by);
    }

    fn case_hits(cx: &mut HcgContext<'_>, unit: UnitIx, hits: i32, by: UnitIx) {
        damage::hurt(cx, unit, cx.scenario.numbers.ordnance.case_ih(hits), by);
    }

    fn break_if_it_must(cx: &mut HcgContext<'_>, unit: UnitIx, if_it_stands: Option<HcgStep>) {
        if cx.position().must_rout(unit) {
            rout::rout(cx, unit, RoutCause::Hits);
        } else if let Some(step) = if_it_stands {
            cx.then(step);
        }
    }

    fn disengage(cx: &mut HcgContext<'_>, unit: UnitIx) {
        melee::leave(cx, unit);
    }

    fn part_across(cx: &mut HcgContext<'_>, crossing: Hex) {
        melee::part_across(cx, crossing);
    }

    fn unit_points(scenario: &Scenario) -> i32 {
        scenario.numbers.hcg.unit_points
    }

    fn set_hits(cx: &mut HcgContext<'_>, unit: UnitIx, red: u8, incremental: u8) {
        let ih = u16::from(red) * cx.scenario.numbers.hcg.ih_per_red as u16 + u16::from(incremental);
        cx.emit(HcgEvent::HitsSet { unit, ih });
        cx.then(HcgStep::RoutIfItMust(unit));
    }
}

impl TurnRules for Hcg {
    fn begin_turn(cx: &mut HcgContext<'_>) {
        cx.then(cx.scenario.first.map_or(HcgStep::Initiative, HcgStep::Activation));
    }

    fn checkpoint(cx: &mut HcgContext<'_>) {
        common::capture_objectives(cx);
    }

    fn check_break(cx: &mut HcgContext<'_>) {
        turn::check_break(cx);
    }

    fn end_turn(cx: &mut HcgContext<'_>) {
        turn::end_turn(cx);
    }

    fn finish(cx: &mut HcgContext<'_>, ending: Ending) {
        turn::check_break(cx);
        if cx.position().outcome.is_none() {
            common::finish_on_score(cx, ending);
        }
    }
}

impl OrderRules for Hcg {
    type Plan = HcgPlan;

    fn plan(position: HcgPosition<'_>, order: &Order) -> Verdict<HcgPlan> {
        orders::plan(position, order)
    }

    fn resolved(order: &Order, plan: &HcgPlan) -> Order {
        orders::resolved(order, plan)
    }

    fn execute(cx: &mut HcgContext<'_>, plan: HcgPlan) {
        orders::execute(cx, plan);
    }

    fn orders(position: HcgPosition<'_>, piece: Piece, list: &mut Vec<Order>) {
        orders::list(position, piece, list);
    }

    fn can_form(scenario: &Scenario, unit: UnitIx, formation: Formation) -> bool {
        Self::FORMATIONS.contains(&formation) && scenario[unit].kind.formations().contains(&formation)
    }
}
