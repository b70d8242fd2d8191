//! The turn (H3) and victory (H10).

use super::event::HcgEvent;
use super::{Context, Field, HcgStep};
use crate::engine::{Flow, Step};
use crate::table::{self, Cause, Post, Ride, TableEvent};
use crate::{CommanderIx, CommanderStatus, Die, Ending, Mark, Outcome, Path, Phase, Side};

pub(super) fn begin(cx: &mut Context<'_>, turn: u16) {
    cx.emit(TableEvent::TurnBegan(turn));
    cx.then(cx.scenario.first.map_or(HcgStep::Initiative, HcgStep::Activation));
}

/// The side with the higher roll after its penalty, unless they tie.
pub(super) fn initiative_winner(d6: [u8; 2], less: [u8; 2]) -> Option<Side> {
    Side::ahead(Side::BOTH.map(|side| i32::from(d6[side]) - i32::from(less[side])))
}

pub(super) fn initiative(cx: &mut Context<'_>) -> Flow {
    let field = cx.field();
    let less = Side::BOTH.map(|side| {
        let is_hurt = |commander: CommanderIx| field.table.commanders[commander].status != CommanderStatus::Well;
        u8::from(field.scenario.commanders_of(side).any(is_hurt)) * field.numbers().initiative_penalty as u8
    });
    let d6 = [cx.roll(Side::First, Die::D6, "for initiative")?, cx.roll(Side::Second, Die::D6, "for initiative")?];
    cx.emit(HcgEvent::Initiative { d6, less });
    cx.then(initiative_winner(d6, less).map_or(HcgStep::Initiative, HcgStep::Activation));
    Ok(())
}

/// Steps 1 and 2. With no step left, the game then waits for orders.
pub(super) fn activate(cx: &mut Context<'_>, side: Side) {
    cx.emit(TableEvent::Activated(side, Phase::Orders));
    table::arrivals(cx, side, !cx.scenario.options().commanders_as_symbols);
    for step in [HcgStep::Routers(side), HcgStep::Rise(side), HcgStep::CheckBreak] {
        cx.then(step);
    }
}

/// Steps 4 and 5.
pub(super) fn end_orders(cx: &mut Context<'_>, side: Side) {
    cx.then(Step::AfterOrder);
    for step in [HcgStep::Melees, HcgStep::CheckBreak, HcgStep::Rally(side), HcgStep::AfterActivation(side)] {
        cx.then(step);
    }
}

pub(super) fn after_activation(cx: &mut Context<'_>, side: Side) {
    table::capture_objectives(cx);
    if cx.field().state.leading == Some(side) {
        return cx.then(HcgStep::Activation(side.enemy()));
    }
    end_turn(cx);
    check_break(cx);
    let table = cx.field().table;
    match table.outcome {
        Some(_) => {}
        None if u32::from(table.turn) >= cx.scenario.draft().turns => table::finish(cx, Ending::LastTurn),
        None => cx.then(HcgStep::Turn(table.turn + 1)),
    }
}

fn end_turn(cx: &mut Context<'_>) {
    for unit in cx.scenario.units() {
        let field = cx.field();
        let halted_for = i32::from(field.table.turn) - i32::from(field.troops(unit).left_in);
        if matches!(field.stand(unit).post, Post::Off(..)) && halted_for >= field.numbers().halt_turns {
            cx.remove(unit, Cause::NotRallied);
        } else if field.has(unit, Mark::JustRallied) {
            cx.emit(TableEvent::Marked(unit, Mark::JustRallied, false));
        }
    }
    for commander in cx.scenario.commanders() {
        if cx.scenario.options().commanders_as_symbols && cx.field().place_of(commander).is_some() {
            cx.emit(TableEvent::Rode { commander, path: Path::new(), ride: Ride::PickedUp });
        }
    }
}

pub(super) fn check_break(cx: &mut Context<'_>) {
    let field = cx.field();
    let winner = match Side::BOTH.map(|side| field.removed(side) >= field.scenario[side].break_at) {
        [false, false] => return,
        [true, true] => None,
        [false, true] => Some(Side::First),
        [true, false] => Some(Side::Second),
    };
    cx.emit(TableEvent::Ended(Outcome { winner, ending: Ending::Break }));
}

pub(super) fn score(field: Field<'_>, side: Side) -> i32 {
    let routed = field.scenario.units_of(side.enemy()).filter(|&unit| field.is_routed(unit)).count() as i32;
    field.objective_points(side).saturating_add((routed + field.removed(side.enemy())) * field.numbers().unit_points)
}

impl Field<'_> {
    pub fn removed(self, side: Side) -> i32 {
        self.scenario.units_of(side).filter(|&unit| self.stand(unit).post == Post::Removed).count() as i32
    }
}
