//! The short steps that Black Powder's orders and turns are made of.

use super::attack::{self, Attack, Occasion};
use super::blunder::{self, Blunder};
use super::breaks::{self, Test};
use super::charge::{self, Onset};
use super::command::{self, Directive};
use super::leg::Leg;
use super::{Context, Units, fight, march, shooting, square, turn, victors};
use crate::engine::Flow;
use crate::{Side, UnitIx};
use hexmap::Hex;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Turn(u16),
    RollForFirst,
    Activation(Side),
    ShedDisorder(UnitIx),
    EndOfTurn(Side),

    CommandRoll(Box<Directive>),
    /// With the moves that it has.
    March(Box<Leg>, u8),
    Blunder(Units),
    Stray(UnitIx, Blunder),

    /// Freshly Raised troops meet the enemy for the first time.
    Blood(UnitIx),
    Shoot(UnitIx, UnitIx, Occasion),
    Strike(Box<Attack>),
    /// With the hits to be saved.
    Saves(Box<Attack>, u8),
    TestIfShot(UnitIx),
    Test(Box<Test>),
    /// Cavalry after a draw.
    Retire(UnitIx),

    Respond(Onset),
    /// With the charger's casualties before it.
    AfterClosingFire(Onset, u8),
    Halt(Onset),
    Engage(Onset),

    HandToHand(Side),
    /// The fight of each of these units that has not fought in this turn.
    Fights(Units),
    Round(UnitIx),
    Result(UnitIx),
    DropExcess(Units),
    /// Into the hex of this garrison, if it is gone, by one of those that fought it.
    Occupy(UnitIx, Hex, Units),
    Victor(UnitIx),
}

pub(super) fn run(cx: &mut Context<'_>, step: &Step) -> Flow {
    match *step {
        Step::Turn(turn) => turn::begin(cx, turn),
        Step::RollForFirst => turn::roll_for_first(cx)?,
        Step::Activation(side) => turn::activate(cx, side),
        Step::ShedDisorder(unit) => turn::shed_disorder(cx, unit)?,
        Step::EndOfTurn(side) => turn::close(cx, side),
        Step::CommandRoll(ref directive) => command::roll(cx, directive)?,
        Step::March(ref leg, moves) => march::go(cx, leg, moves),
        Step::Blunder(ref units) => blunder::roll(cx, units)?,
        Step::Stray(unit, blunder) => blunder::stray(cx, unit, blunder),
        Step::Blood(unit) => attack::blood(cx, unit)?,
        Step::Shoot(unit, target, occasion) => shooting::shoot(cx, unit, target, occasion),
        Step::Strike(ref attack) => attack::strike(cx, attack)?,
        Step::Saves(ref attack, hits) => attack::save(cx, attack, hits)?,
        Step::TestIfShot(unit) => breaks::after_shooting(cx, unit),
        Step::Test(ref test) => breaks::take(cx, test)?,
        Step::Retire(unit) => breaks::fall_back(cx, unit),
        Step::Respond(onset) if square::must_try(cx.field(), onset) => square::try_to_form(cx, onset)?,
        Step::Respond(onset) => charge::respond(cx, onset)?,
        Step::AfterClosingFire(onset, before) => charge::after_closing_fire(cx, onset, before),
        Step::Halt(onset) => square::halt(cx, onset)?,
        Step::Engage(onset) => charge::engage(cx, onset),
        Step::HandToHand(side) => fight::open_phase(cx, side),
        Step::Fights(ref units) => fight::next(cx, units),
        Step::Round(unit) => fight::round(cx, unit),
        Step::Result(unit) => fight::settle(cx, unit)?,
        Step::DropExcess(ref units) => units.iter().for_each(|&unit| breaks::drop_excess(cx, unit)),
        Step::Occupy(garrison, at, ref stormers) => victors::step_in(cx, garrison, at, stormers)?,
        Step::Victor(unit) => victors::ride_on(cx, unit)?,
    }
    Ok(())
}
