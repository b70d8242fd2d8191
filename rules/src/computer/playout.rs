//! Playing a position out, through the enemy's reply, without searching and with dice of its own.

use super::chooser::Chooser;
use super::distance_cache::DistanceCache;
use super::level::Level;
use super::outlook::outlook;
use super::random_stream::RandomStream;
use super::tactics::{Choice, Tactics};
use crate::base::{Faces, Piece, Side};
use crate::engine::{Flow, Position, Request, Run, Source};
use crate::order::Order;
use crate::scenario::Scenario;
use std::sync::atomic::{AtomicBool, Ordering};

/// The playouts of a batch share their dice out evenly: each d6 shows each face once.
pub(super) const BATCH: u32 = 6;

pub(super) struct Search<'a, R: Tactics> {
    pub scenario: &'a Scenario,
    pub position: &'a Position<R>,
    pub distances: &'a DistanceCache,
    pub cancel: &'a AtomicBool,
}

/// Dice that fall alike for the same piece in the same turn, whichever order is being tried, so that two orders are
/// compared on their merits and not on their dice.
struct SharedDice {
    batch: RandomStream,
    place_in_batch: u32,
    stream: RandomStream,
}

impl<R: Tactics> Search<'_, R> {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    /// A copy of the chooser that does not search, for the playout of this number. It plays the enemy as `quick` would.
    pub fn stand_in(&self, chooser: &Chooser, random: RandomStream, number: u32) -> Chooser {
        let mut player = chooser.clone();
        (player.level, player.schooled) = (Level::Quick, self.position.table.active);
        player.random = random.branch(u64::from(number) << 32);
        player
    }

    /// The outlook after `first`, the rest of this activation and `horizon` more. The player's work is added to
    /// `work`. None if that passes the budget, or if cancelled.
    pub fn play_out(
        &self,
        mut player: Chooser,
        mut first: Option<Choice>,
        horizon: u32,
        (random, number): (RandomStream, u32),
        work: &mut u32,
    ) -> Option<f32> {
        let scenario = self.scenario;
        let side = self.position.table.active.unwrap_or(Side::First);
        let mut dice = SharedDice::new(random.branch((number / BATCH).into()), number % BATCH);
        let mut run = Run::at(self.position.clone());
        let mut activations = 0;
        *work +=
            20 + (run.position.with(scenario).board().hex_count() + run.position.table.units.len().pow(2)) as u32 / 256;
        player.work = *work;
        while run.position.table.outcome.is_none() && activations <= horizon {
            let choice = first.take().or_else(|| player.order(scenario, &run.position, self.distances, self.cancel))?;
            *work = player.work;
            if *work > R::BUDGET || self.is_cancelled() {
                return None;
            }
            let before = (run.position.table.turn, run.position.table.active);
            dice.turn_to(before, &choice.order);
            let is_played = run.play(scenario, &choice.order, &mut dice, self.cancel, |_| ());
            player.work += 2 + run.position.table.objectives.len() as u32 / 32;
            if choice.order == Order::End {
                let after = (run.position.table.turn, run.position.table.active);
                activations += u32::from(after != before || !is_played);
            }
        }
        let contested = &player.plans[side].contested;
        (!self.is_cancelled()).then(|| outlook(run.position.with(scenario), self.distances, contested, side))
    }
}

impl SharedDice {
    fn new(batch: RandomStream, place_in_batch: u32) -> Self {
        Self { batch, place_in_batch, stream: batch }
    }

    fn turn_to(&mut self, (turn, side): (u16, Option<Side>), order: &Order) {
        let piece = match order.piece() {
            Some(Piece::Unit(unit)) => 2 + 2 * unit.index(),
            Some(Piece::Commander(commander)) => 3 + 2 * commander.index(),
            None => side.map_or(0, Side::index),
        };
        self.stream =
            self.batch.branch(u64::from(turn) << 32 | (piece as u64) << 1 | u64::from(order.target().is_some()));
    }
}

impl Source for SharedDice {
    fn roll(&mut self, request: &Request<'_>) -> Flow<Faces> {
        let faces = request.call.die.faces();
        let mut roll = || {
            // Each die goes through its sixths in an order of its own, so that no two dice move together.
            let mut sixths = [0, 1, 2, 3, 4, 5];
            for index in 1..sixths.len() {
                sixths.swap(index, self.stream.below(index + 1));
            }
            let share = sixths[self.place_in_batch as usize] * faces.len() + self.stream.below(faces.len());
            faces.start() + (share / sixths.len()) as u8
        };
        Ok((0..request.call.count).map(|_| roll()).collect())
    }
}
