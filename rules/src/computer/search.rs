//! `strong`'s choice of an order: each of the best few by its doctrine is played out.

use super::chooser::Chooser;
use super::playout::{BATCH, Search};
use super::random_stream::RandomStream;
use super::tactics::{AgendaItem, Choice, Pass, Tactics};
use crate::base::{Phase, Piece};
use crate::order::Order;
use hexmap::{Arm, Hex};

/// The orders tried for an item, beside passing it by.
const BREADTH: usize = 5;
/// An order that gains this much less than the best is not tried.
const HOPELESS: f32 = 0.5;
/// The activations played out after this one.
const HORIZON: u32 = 1;
/// The outlook that a battalion's worth of gain promises, and by how much such a promise is usually out.
const PROMISE: f32 = 0.15;
const DOUBT: f32 = 0.04;
/// A few playouts that happen to agree are taken to differ by this much in all.
const LEAST_SCATTER: f32 = 0.1;
/// In a great battle only about this many units, the nearest, take part in a playout.
const NEIGHBOURHOOD: usize = 24;

struct Candidate {
    /// None passes the item by.
    choice: Option<Choice>,
    /// The lead in outlook on the first candidate that its gain promises.
    promise: f32,
    /// The sums, over its playouts, of its lead on the first candidate and of the square of that.
    lead: f32,
    squares: f32,
}

fn gain(choice: &Option<Choice>) -> f32 {
    choice.as_ref().map_or(0.0, |choice| choice.gain)
}

impl Candidate {
    /// Its likely lead, plus so many standard errors. The more its playouts differ, the less they move it from its
    /// promise, so that chance seldom makes `strong` do something odd.
    fn merit(&self, playouts: u32, errors: f32) -> f32 {
        let playouts = playouts as f32;
        let variance = (self.squares - self.lead * self.lead / playouts + LEAST_SCATTER.powi(2)) / playouts;
        let trust = variance / DOUBT.powi(2);
        (self.lead + trust * self.promise) / (playouts + trust) + errors * (variance / (playouts + trust)).sqrt()
    }
}

impl<R: Tactics> Search<'_, R> {
    /// The item's best order, or none to pass it by. The outer none is for a cancelled search.
    pub fn choose(&self, chooser: &mut Chooser, item: AgendaItem) -> Option<Option<Choice>> {
        let mut candidates = self.candidates(chooser, item);
        let random = RandomStream::new(chooser.random.word());
        let focus = self.focus(item.piece);
        let began = chooser.work;
        let share = self.share(chooser);
        let mut work = began;
        let mut playouts = 0;
        'search: while candidates.len() > 1 && work - began < share {
            for _ in 0..BATCH {
                let try_candidate = |candidate: &Candidate| {
                    let position = self.position.with(self.scenario);
                    let mut player = self.stand_in(chooser, random, playouts);
                    player.focus = focus;
                    let first = player.settle(position, candidate.choice.clone());
                    player.narrow(position);
                    self.play_out(player, first, HORIZON, (random, playouts), &mut work)
                };
                let Some(outlooks) = candidates.iter().map(try_candidate).collect::<Option<Vec<f32>>>() else {
                    break 'search;
                };
                for (candidate, outlook) in candidates.iter_mut().zip(&outlooks) {
                    let lead = outlook - outlooks[0];
                    candidate.lead += lead;
                    candidate.squares += lead * lead;
                }
                playouts += 1;
            }
            // Fewer orders are tried as the work is used up, and at once for orders that are plainly worse.
            let unspent = (1.0 - 1.3 * (work - began) as f32 / share as f32).max(0.0);
            candidates[1..].sort_by(|a, b| b.merit(playouts, 1.0).total_cmp(&a.merit(playouts, 1.0)));
            candidates.truncate(2 + (BREADTH as f32 * unspent) as usize);
            let best = candidates.iter().map(|candidate| candidate.merit(playouts, 0.0)).fold(0.0, f32::max);
            let kept = 1 + candidates[1..].partition_point(|candidate| candidate.merit(playouts, 1.0) >= best);
            candidates.truncate(kept);
        }
        chooser.work = work;
        if self.is_cancelled() {
            return None;
        }
        if playouts < BATCH {
            candidates.truncate(1);
        }
        let merit = |candidate: &Candidate| candidate.merit(playouts.max(1), 0.0);
        Some(candidates.into_iter().reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })?.choice)
    }

    /// The work that the next item may take. Many of those after it will need none.
    fn share(&self, chooser: &Chooser) -> u32 {
        let is_weighty = |item: &&AgendaItem| matches!((item.piece, item.pass), (Piece::Unit(_), Pass::Act));
        R::BUDGET.saturating_sub(chooser.work) / (chooser.agenda.iter().filter(is_weighty).count() as u32 / 2 + 2)
    }

    /// Best first.
    fn candidates(&self, chooser: &mut Chooser, item: AgendaItem) -> Vec<Candidate> {
        chooser.judge(self.position.with(self.scenario), self.distances, item, BREADTH);
        let mut choices: Vec<_> = [None].into_iter().chain(chooser.choices.best.drain(..).map(Some)).collect();
        choices.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
        let best = gain(&choices[0]);
        // A shot may be put off until the others have acted, but is not thrown away.
        let is_last_look = item.pass != Pass::Act || self.position.table.phase == Phase::Shooting;
        let must_act = is_last_look && choices[0].as_ref().is_some_and(|best| matches!(best.order, Order::Fire { .. }));
        choices.retain(|choice| gain(choice) >= best - HOPELESS && !(must_act && choice.is_none()));
        // A battery is slow to bring back, so a few lucky playouts may not send it where it gains nothing.
        if let Piece::Unit(unit) = item.piece
            && self.position.table.phase == Phase::Command
            && self.scenario[unit].arm == Arm::Artillery
        {
            choices.retain(|choice| gain(choice) >= 0.0);
        }
        // Where a commander rides shows too little in a playout.
        if let Piece::Commander(_) = item.piece {
            choices.truncate(1);
        }
        let candidate =
            |choice| Candidate { promise: PROMISE * (gain(&choice) - best), choice, lead: 0.0, squares: 0.0 };
        choices.into_iter().map(candidate).collect()
    }

    fn focus(&self, piece: Piece) -> Option<(Hex, i32)> {
        let position = self.position.with(self.scenario);
        let centre = position.place_of(piece)?;
        let places = self.scenario.units().filter_map(|unit| position.at(unit));
        let mut distances: Vec<i32> = places.map(|at| at.distance(centre)).collect();
        (distances.len() > NEIGHBOURHOOD).then(|| (centre, *distances.select_nth_unstable(NEIGHBOURHOOD).1))
    }
}
