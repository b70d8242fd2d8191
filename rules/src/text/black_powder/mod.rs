//! Black Powder in words.

mod description;
mod details;
mod forecast;
mod log;
mod preview;
mod sheets;
mod specials;
mod unit;
mod vocabulary;

pub use forecast::{Forecast, Stop, TaskForecast};

pub(super) use description::DESCRIPTION;

use super::details::{ArmyLosses, UnitDetails};
use super::log_line::LogLine;
use super::preview::{FireZone, Preview, Prompt, RoutWarning};
use super::vocabulary::Vocabulary;
use super::wording::Wording;
use crate::base::{CommanderIx, Side, UnitIx, counted};
use crate::black_powder::{BlackPowder, PowderEvent, PowderPlan, PowderPosition};
use crate::engine::Question;
use crate::order::Order;
use crate::scenario::{Formation, Scenario};
use crate::state::View;
use hexmap::Hex;

impl Wording for BlackPowder {
    fn vocabulary() -> &'static Vocabulary {
        &vocabulary::VOCABULARY
    }

    fn log_line(position: PowderPosition<'_>, event: &PowderEvent) -> Option<LogLine> {
        log::log_line(position, event)
    }

    fn preview(position: PowderPosition<'_>, order: Order, plan: &PowderPlan) -> Preview {
        preview::preview(position, order, plan)
    }

    fn prompt(position: PowderPosition<'_>, question: Question) -> Prompt {
        preview::prompt(position, question)
    }

    fn fire_zones(position: PowderPosition<'_>, unit: UnitIx) -> Vec<FireZone> {
        unit::fire_zones(position, unit)
    }

    fn charge_reach(position: PowderPosition<'_>, unit: UnitIx) -> Vec<Hex> {
        unit::charge_reach(position, unit)
    }

    fn near_hexes(position: PowderPosition<'_>) -> i32 {
        position.hexes(position.numbers().bp_enemy_near_inches)
    }

    fn damage_words(_: &Scenario, amount: u32) -> String {
        counted(amount, "casualty")
    }

    fn warning(position: PowderPosition<'_>, unit: UnitIx) -> Option<RoutWarning> {
        unit::warning(position, unit)
    }

    fn allowance(position: PowderPosition<'_>, unit: UnitIx) -> String {
        unit::allowance(position, unit)
    }

    fn unit_details(position: PowderPosition<'_>, unit: UnitIx) -> UnitDetails {
        details::unit_details(position, unit)
    }

    fn commander_details(position: PowderPosition<'_>, commander: CommanderIx, shown: &View) -> Vec<String> {
        details::commander_details(position, commander, shown)
    }

    fn army_losses(position: PowderPosition<'_>, side: Side, _: &View) -> ArmyLosses {
        details::army_losses(position, side)
    }

    fn formation_name(position: PowderPosition<'_>, unit: UnitIx, formation: Formation) -> String {
        details::formation_name(position, unit, formation)
    }
}
