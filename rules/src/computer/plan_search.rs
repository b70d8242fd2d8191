//! `strong`'s choice of a plan: each temper is played out for some turns, with the same dice.

use super::chooser::Chooser;
use super::plan::Temper;
use super::playout::{BATCH, Search};
use super::random_stream::RandomStream;
use super::tactics::Tactics;
use crate::base::Side;
use std::cmp::Reverse;

/// The share of an activation's thinking that goes into its plan.
const PLAN_SHARE: f32 = 0.15;
/// The activations played out after this one.
const PLAN_HORIZON: u32 = 3;
/// The lead in outlook that another plan must have, so that it keeps to one until there is cause to change.
const CAUSE_TO_CHANGE: f32 = 0.06;
/// The objectives against which a main attack is tried.
const MOST_EFFORTS: usize = 3;
/// With more units than this, one playout of the whole battle would take all the thinking that there is.
const MOST_UNITS: usize = 80;

impl<R: Tactics> Search<'_, R> {
    /// None if cancelled.
    pub fn choose_temper(&self, chooser: &mut Chooser) -> Option<Temper> {
        let position = self.position.with(self.scenario);
        let present = chooser.plans[position.table.active.unwrap_or(Side::First)].temper;
        let mut objectives = self.scenario.objectives.clone();
        objectives.sort_by_key(|objective| Reverse(objective.points));
        objectives.truncate(if objectives.len() > 1 { MOST_EFFORTS } else { 0 });
        let efforts = objectives.iter().map(|objective| Temper::Against(objective.at));
        let others =
            [Temper::Steady, Temper::Bold, Temper::Wary].into_iter().chain(efforts).filter(|&temper| temper != present);
        // Each has the sum of its outlooks.
        let mut tempers: Vec<(Temper, f32)> = [present].into_iter().chain(others).map(|temper| (temper, 0.0)).collect();
        let random = RandomStream::new(chooser.random.word());
        let share = (PLAN_SHARE * R::BUDGET as f32) as u32;
        let mut work = 0;
        let mut playouts = 0;
        while position.table.units.len() <= MOST_UNITS && work < share {
            let try_temper = |&(temper, _): &(Temper, f32)| {
                let mut player = self.stand_in(chooser, random, playouts);
                player.plan(position, self.distances, Some(temper), self.cancel)?;
                self.play_out(player, None, PLAN_HORIZON, (random, playouts), &mut work)
            };
            let Some(outlooks) = tempers.iter().map(try_temper).collect::<Option<Vec<f32>>>() else { break };
            for ((_, sum), outlook) in tempers.iter_mut().zip(outlooks) {
                *sum += outlook;
            }
            playouts += 1;
            if playouts % (2 * BATCH) == 0 && tempers.len() > 2 {
                tempers[1..].sort_by(|a, b| b.1.total_cmp(&a.1));
                tempers.pop();
            }
        }
        chooser.work += work;
        tempers[0].1 += CAUSE_TO_CHANGE * playouts as f32;
        let best = tempers.into_iter().filter(|_| playouts >= BATCH).max_by(|a, b| a.1.total_cmp(&b.1));
        (!self.is_cancelled()).then(|| best.map_or(present, |(temper, _)| temper))
    }
}
