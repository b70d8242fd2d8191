//! What a rule set says to its players. No rule waits for these words, and a simulation never makes them.

use super::details::{ArmyLosses, UnitDetails};
use super::log_line::LogLine;
use super::preview::{FireZone, Preview, Prompt, RoutWarning};
use super::table_log;
use super::vocabulary::Vocabulary;
use crate::base::{CommanderIx, Rule, Side, Topic, UnitIx, Verdict, capitalised, clipped};
use crate::common::{OrderRules, Plan};
use crate::engine::{Event, PositionRef, Question};
use crate::order::Order;
use crate::scenario::{Formation, Scenario};
use crate::state::View;
use hexmap::Hex;

pub(crate) trait Wording: OrderRules {
    fn vocabulary() -> &'static Vocabulary;
    /// `position` is as it was before the event. An event that only keeps books has no line.
    fn log_line(position: PositionRef<'_, Self>, event: &Self::Event) -> Option<LogLine>;
    fn preview(position: PositionRef<'_, Self>, order: Order, plan: &Self::Plan) -> Preview;
    fn prompt(position: PositionRef<'_, Self>, question: Question) -> Prompt;
    fn fire_zones(position: PositionRef<'_, Self>, unit: UnitIx) -> Vec<FireZone>;
    /// The hexes that the unit could charge into with one move, if they held an enemy. Some come more than once.
    fn charge_reach(position: PositionRef<'_, Self>, unit: UnitIx) -> Vec<Hex>;

    /// An enemy within so many hexes is near enough to halt a march.
    fn near_hexes(position: PositionRef<'_, Self>) -> i32;

    /// "2 casualties".
    fn damage_words(scenario: &Scenario, amount: u32) -> String;

    fn warning(position: PositionRef<'_, Self>, unit: UnitIx) -> Option<RoutWarning>;
    /// What a unit has left to do, in a few words.
    fn allowance(position: PositionRef<'_, Self>, unit: UnitIx) -> String;
    fn unit_details(position: PositionRef<'_, Self>, unit: UnitIx) -> UnitDetails;
    fn commander_details(position: PositionRef<'_, Self>, commander: CommanderIx, shown: &View) -> Vec<String>;
    fn army_losses(position: PositionRef<'_, Self>, side: Side, shown: &View) -> ArmyLosses;
    fn formation_name(position: PositionRef<'_, Self>, unit: UnitIx, formation: Formation) -> String;
}

impl<R: Wording> PositionRef<'_, R> {
    pub fn log_line(self, event: &Event<R>) -> Option<LogLine> {
        match event {
            Event::Table(event) => table_log::log_line(self, event),
            Event::Ordnance(event) => event.log_line(self.table),
            Event::Own(event) => R::log_line(self, event),
        }
    }

    pub fn preview(self, order: &Order) -> Verdict<Preview> {
        Ok(match self.plan(order)? {
            Plan::Table => table_preview::<R>(self.scenario, order.clone()),
            Plan::Own(plan) => R::preview(self, R::resolved(order, &plan), &plan),
        })
    }
}

fn table_preview<R: Wording>(scenario: &Scenario, order: Order) -> Preview {
    let (rule, title) = match order {
        Order::Place { at, .. } => (R::cite(Topic::Turn), format!("Set up at {}", scenario.board().name(at))),
        Order::Face { facing, .. } => (R::cite(Topic::Turn), format!("Face {facing}")),
        Order::Form { formation, .. } => (R::cite(Topic::Turn), format!("Start in {formation}")),
        Order::Concede(_) => (R::cite(Topic::Victory), "Concede the game".to_owned()),
        Order::Call => (R::cite(Topic::Victory), "Call the game, and score it as it stands".to_owned()),
        Order::Do(event) => {
            let summary = capitalised(&scenario.draft().effects_words(&scenario.draft().events[event].then));
            return Preview { summary, ..Preview::new(order, Rule::T4, clipped(scenario.event_name(event))) };
        }
        Order::Umpire(_) => (Rule::B4, "An umpire's edit".to_owned()),
        _ => (R::cite(Topic::Turn), "Finish setting up".to_owned()),
    };
    Preview::new(order, rule, title)
}
