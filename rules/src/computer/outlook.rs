//! How a game stands for one side, as a search sees it where it stops.

use super::campaign::{marchers, turns_left};
use super::{Atlas, Tactics};
use crate::Side;
use crate::engine::Field;

/// What a point of an objective is worth beside a battalion.
const POINT_WORTH: f32 = 0.25;
/// How much holding an objective counts for, beside having the troops near it: always, and more toward the end.
const POSSESSION: f32 = 0.2;
const LATE_POSSESSION: f32 = 0.7;
/// A lead this great is half way to a sure win.
const CLEAR_LEAD: f32 = 4.0;

/// From -1, a game lost, to 1, a game won.
pub(super) fn outlook<R: Tactics>(field: Field<'_, R>, atlas: &Atlas, side: Side) -> f32 {
    let strength = |side: Side| field.scenario.units_of(side).map(|unit| R::strength(field, unit)).sum::<f32>();
    let lead = strength(side) - strength(side.enemy()) + POINT_WORTH * objectives(field, atlas, side);
    let hope = lead / (lead.abs() + CLEAR_LEAD);
    // A little of the margin still counts at the end, so that a side that cannot lose, or win, goes on playing well.
    match field.table.outcome.map(|outcome| outcome.winner) {
        None => hope,
        Some(None) => 0.1 * hope,
        Some(Some(winner)) => 0.1 * hope + if winner == side { 0.9 } else { -0.9 },
    }
}

/// The points that the side can expect to hold at the end, less the enemy's.
fn objectives<R: Tactics>(field: Field<'_, R>, atlas: &Atlas, side: Side) -> f32 {
    let left = turns_left(field.ground);
    let mut sway = vec![[0.0_f32; 2]; field.scenario.objectives.len()];
    for (owner, marcher) in Side::BOTH.into_iter().flat_map(|side| marchers(field, side).map(move |unit| (side, unit)))
    {
        for (index, sway) in sway.iter_mut().enumerate() {
            let turns = marcher.turns_to(field.ground, atlas, index);
            let in_time = (left + 1.0 - turns).clamp(0.0, 1.0);
            let fitness = if marcher.can_take(field.ground, index) { 1.0 } else { 0.4 };
            sway[owner] += marcher.strength * in_time * fitness / (1.0 + turns);
        }
    }
    let possession = POSSESSION + LATE_POSSESSION / left;
    let hopes =
        field.scenario.objectives.iter().zip(&field.table.objectives).zip(sway).map(|((goal, holder), sway)| {
            let held = holder.map_or(0.0, |holder| if holder == side { 1.0 } else { -1.0 });
            let (own, enemys) = (sway[side], sway[side.enemy()]);
            // With nobody near, it stays as it is.
            let nearness = (own - enemys + 0.3 * held) / (own + enemys + 0.3);
            goal.points as f32 * (possession * held + (1.0 - possession) * nearness)
        });
    hopes.sum()
}
