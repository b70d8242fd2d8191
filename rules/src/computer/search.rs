//! `strong`: each of `quick`'s best few orders is played out, through the enemy's reply, with dice of its own.

use super::outlook::outlook;
use super::{Atlas, Choice, Job, Level, Luck, Mind, Tactics, Task};
use crate::dice::Faces;
use crate::engine::{Flow, Position, Request, Run, Source};
use crate::{Order, Piece, Scenario, Side};
use hexmap::Hex;
use std::sync::atomic::{AtomicBool, Ordering};

/// The tasks that may be judged in one activation's playouts. Counting work, not time, lets a seed repeat.
const BUDGET: u32 = 120_000;
/// The orders tried for a task, beside passing it by.
const BREADTH: usize = 5;
/// An order that `quick` thinks this much worse than its best is not tried.
const HOPELESS: f32 = 0.6;
/// The activations played out after this one.
const HORIZON: u32 = 3;
/// How much `quick`'s opinion counts beside the playouts'.
const PRIOR: f32 = 0.025;
/// An order replaces `quick`'s only if it leads by this many standard errors, so that luck seldom makes it do something
/// odd.
const DOUBT: f32 = 0.3;
/// The playouts of a batch share their dice out evenly: each d6 shows each face once.
const BATCH: u32 = 6;
/// In a great battle only about this many units, the nearest, take part in a playout.
const NEIGHBOURHOOD: usize = 24;

pub(super) struct Search<'a, R: Tactics> {
    pub scenario: &'a Scenario,
    pub position: &'a Position<R>,
    pub atlas: &'a Atlas,
    pub cancel: &'a AtomicBool,
}

struct Candidate {
    /// None passes the task by.
    choice: Option<Choice>,
    /// The sums, over its playouts, of its lead on `quick`'s choice and of the square of that.
    lead: f32,
    squares: f32,
}

/// Dice that fall alike for the same piece in the same turn, whichever order is being tried, so that two orders are
/// compared on their merits and not on their luck.
struct SharedDice {
    batch: Luck,
    place_in_batch: u32,
    stream: Luck,
}

impl Candidate {
    fn gain(&self) -> f32 {
        self.choice.as_ref().map_or(0.0, |choice| choice.gain)
    }

    /// Its mean lead, less so many standard errors.
    fn merit(&self, playouts: u32, doubt: f32) -> f32 {
        let (mean, playouts) = (self.lead / playouts as f32, playouts as f32);
        mean + PRIOR * self.gain() - doubt * ((self.squares / playouts - mean * mean).max(0.0) / playouts).sqrt()
    }
}

impl<R: Tactics> Search<'_, R> {
    /// The task's best order, or none to pass it by. The outer none is for a cancelled search.
    pub fn choose(&self, mind: &mut Mind, task: Task) -> Option<Option<Choice>> {
        let mut candidates = self.candidates(mind, task);
        let (luck, focus) = (Luck::new(mind.luck.word()), self.focus(task.piece));
        // A task mostly takes two decisions, and the last on the agenda are seldom more than a glance.
        let share = BUDGET.saturating_sub(mind.work) / (mind.agenda.len() as u32 / 2 + 2);
        let (mut spent, mut playouts) = (0, 0);
        while candidates.len() > 1 && spent < share {
            for _ in 0..BATCH {
                let mut standard = None;
                for candidate in &mut candidates {
                    let dice = SharedDice::new(luck.branch((playouts / BATCH).into()), playouts % BATCH);
                    let (outlook, work) = self.play_out(mind, candidate.choice.clone(), focus, dice)?;
                    let lead = outlook - *standard.get_or_insert(outlook);
                    candidate.lead += lead;
                    candidate.squares += lead * lead;
                    spent += work;
                }
                playouts += 1;
            }
            // The field narrows as the work is used up, and at once for orders that are plainly worse.
            candidates[1..].sort_by(|a, b| b.merit(playouts, 0.0).total_cmp(&a.merit(playouts, 0.0)));
            candidates.truncate((2.0 + BREADTH as f32 * (1.0 - 1.3 * spent as f32 / share as f32).max(0.0)) as usize);
            let standard = candidates[0].merit(playouts, 0.0);
            candidates.retain(|candidate| candidate.merit(playouts, -2.0) >= standard);
        }
        mind.work += spent;
        let merit = |candidate: &Candidate| candidate.merit(playouts.max(1), DOUBT);
        Some(candidates.into_iter().reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })?.choice)
    }

    /// Best first, by `quick`'s lights.
    fn candidates(&self, mind: &mut Mind, task: Task) -> Vec<Candidate> {
        mind.judge(self.position.field(self.scenario), self.atlas, task, BREADTH);
        let choices = [None].into_iter().chain(mind.choices.best.drain(..).map(Some));
        let mut candidates: Vec<Candidate> =
            choices.map(|choice| Candidate { choice, lead: 0.0, squares: 0.0 }).collect();
        candidates.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        let best = candidates[0].gain();
        // A shot may be put off until the others have acted, but is not thrown away.
        let is_shot = |choice: &Choice| matches!(choice.order, Order::Fire { .. });
        let must_act = task.job != Job::Act && candidates[0].choice.as_ref().is_some_and(is_shot);
        candidates.retain(|candidate| candidate.gain() >= best - HOPELESS && !(must_act && candidate.choice.is_none()));
        candidates
    }

    fn focus(&self, piece: Piece) -> Option<(Hex, i32)> {
        let field = self.position.field(self.scenario);
        let centre = field.place_of(piece)?;
        let places = self.scenario.units().filter_map(|unit| field.at(unit));
        let mut distances: Vec<i32> = places.map(|at| at.distance(centre)).collect();
        (distances.len() > NEIGHBOURHOOD).then(|| (centre, *distances.select_nth_unstable(NEIGHBOURHOOD).1))
    }

    /// The outlook after the choice and what `quick` would then do for both sides, and the work that this took. None if
    /// cancelled.
    fn play_out(
        &self,
        mind: &Mind,
        choice: Option<Choice>,
        focus: Option<(Hex, i32)>,
        mut dice: SharedDice,
    ) -> Option<(f32, u32)> {
        let (scenario, mut run, mut player) = (self.scenario, Run::at(self.position.clone()), mind.clone());
        let side = self.position.table.active.unwrap_or(Side::First);
        (player.level, player.focus, player.work) = (Level::Quick, focus, 0);
        player.luck = dice.batch.branch(dice.place_in_batch.into());
        let mut next = player.settle(self.position.field(scenario), choice);
        player.narrow(self.position.field(scenario));
        let (mut activations, mut work) = (0, 1);
        while run.position.table.outcome.is_none() && activations <= HORIZON {
            if self.cancel.load(Ordering::Relaxed) {
                return None;
            }
            let choice = next.take().or_else(|| player.order(scenario, &run.position, self.atlas, self.cancel))?;
            let before = (run.position.table.turn, run.position.table.active);
            dice.turn_to(before, &choice.order);
            let is_played = run.play(scenario, &choice.order, &mut dice, |_| ());
            // Planning an activation takes longer the more units there are, in focus or not.
            work += std::mem::take(&mut player.work);
            if choice.order == Order::End {
                work += run.position.table.units.len() as u32 / 8;
                let after = (run.position.table.turn, run.position.table.active);
                activations += u32::from(after != before || !is_played);
            }
        }
        Some((outlook(run.position.field(scenario), self.atlas, side), work))
    }
}

impl SharedDice {
    fn new(batch: Luck, place_in_batch: u32) -> Self {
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
            (1..sixths.len()).for_each(|index| sixths.swap(index, self.stream.below(index + 1)));
            let share = sixths[self.place_in_batch as usize] * faces.len() + self.stream.below(faces.len());
            faces.start() + (share / sixths.len()) as u8
        };
        Ok((0..request.call.count).map(|_| roll()).collect())
    }
}
