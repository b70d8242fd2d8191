//! Orders that a player gives with one gesture. They reach the game one by one, wait for any question or die that
//! comes between them, and undo as one.

use super::Session;
use crate::ui::Shell;
use hexmap::Hex;
use rules::{
    Answer, BestShot, CommanderIx, Goals, Input, Order, Piece, QuestionKind, Seat, Side, Station, UnitIx, Waiting,
};
use std::collections::VecDeque;

/// All but the first become orders only when their turn comes, since the dice may have changed the position by then.
pub enum Pending {
    Order(Order),
    Advance(Vec<Station>),
    /// One of the orders that an advance was planned as.
    Step(Order),
    Shot(BestShot),
    Follow(CommanderIx),
}

pub(super) struct Batch {
    side: Side,
    items: VecDeque<Pending>,
    has_given: bool,
    /// The last advance, with the length of the record when it was planned. It is planned again if the dice spoil one
    /// of its orders.
    advance: Option<(usize, Vec<Station>)>,
    /// They are set after the first order, so that they are undone with it.
    goals: Option<Goals>,
}

/// One answer for all the reaction fire on a move.
pub(super) struct MoveAnswer {
    /// The length of the record while that move lasts.
    entries: usize,
    /// Each unit that fires, with the hex at which it does.
    shots: Vec<(UnitIx, Hex)>,
}

impl Session {
    pub fn give_together(&mut self, items: Vec<Pending>, goals: Option<Goals>, shell: &mut Shell) {
        let Some(side) = self.commanding() else { return };
        if self.guide.is_some() {
            return self.offer_batch_to_guide(&items, shell);
        }
        self.select(None);
        self.batch = Some(Batch { side, items: items.into(), has_given: false, advance: None, goals });
        self.carry_on(shell);
    }

    pub fn is_giving_together(&self) -> bool {
        self.batch.is_some() || self.is_carrying_out()
    }

    pub fn answer_for_move(&mut self, shots: Vec<(UnitIx, Hex)>, shell: &mut Shell) {
        self.move_answer = Some(MoveAnswer { entries: self.game.entry_count(), shots });
        self.carry_on(shell);
    }

    /// Gives the game all that it can take now. A large game takes one input in a frame.
    pub fn carry_on(&mut self, shell: &mut Shell) {
        if self.game.live().is_some() && !self.is_line_open() {
            return;
        }
        while !self.is_carrying_out() && (self.give_next_answer(shell) || self.give_next_of_batch(shell)) {
            if self.snapshot.background.is_needed() {
                return shell.repaint();
            }
        }
    }

    fn give_next_answer(&mut self, shell: &mut Shell) -> bool {
        self.move_answer.take_if(|answer| answer.entries != self.game.entry_count());
        let (Some(answer), Waiting::Answer(question)) = (&self.move_answer, self.game.waiting()) else { return false };
        let mover = question.about.filter(|_| question.kind == QuestionKind::ReactionShot);
        let Some(at) = mover.and_then(|mover| self.snapshot.place_of(mover)) else { return false };
        let answer = if answer.shots.contains(&(question.unit, at)) { Answer::Yes } else { Answer::No };
        self.game.is_played_here(question.side) && !self.waits_for_friends() && self.give(answer, shell)
    }

    /// Returns whether there may be more to give at once.
    fn give_next_of_batch(&mut self, shell: &mut Shell) -> bool {
        let is_own_view = self.batch.as_ref().is_some_and(|batch| self.is_seen_by(batch.side));
        let Some(batch) = &mut self.batch else { return false };
        let is_done = batch.items.is_empty();
        if let Some(goals) = batch.goals.take_if(|_| batch.has_given || is_done) {
            return self.give(Input::Goals(goals), shell);
        }
        match self.game.waiting() {
            Waiting::Answer(_) | Waiting::Dice(_) => return false,
            // Its orders are planned on the view on the screen.
            Waiting::Order(side) if side == batch.side && !is_own_view => return false,
            Waiting::Order(side) if side == batch.side && !is_done && self.game.is_played_here(side) => {}
            _ => {
                self.batch = None;
                shell.repaint();
                return false;
            }
        }
        let situation = self.snapshot.situation.clone();
        let order = match batch.items.pop_front() {
            Some(Pending::Advance(stations)) => {
                let Some(advance) = self.snapshot.advance(&stations) else {
                    batch.items.push_front(Pending::Advance(stations));
                    return false;
                };
                for order in advance.orders.iter().rev() {
                    batch.items.push_front(Pending::Step(order.clone()));
                }
                batch.advance = Some((self.game.entry_count(), stations));
                None
            }
            Some(Pending::Step(order)) if situation.check(&order).is_err() => {
                let stale = batch.advance.clone().filter(|(planned_at, _)| *planned_at != self.game.entry_count());
                if let Some((_, stations)) = stale {
                    batch.items.retain(|item| !matches!(item, Pending::Step(_)));
                    batch.items.push_front(Pending::Advance(stations));
                }
                None
            }
            Some(Pending::Order(order) | Pending::Step(order)) => Some(order),
            Some(Pending::Shot(shot)) if situation.check(&shot.order()).is_ok() => Some(shot.order()),
            Some(Pending::Shot(shot)) => situation.best_shot(shot.unit).map(BestShot::order),
            Some(Pending::Follow(general)) => situation.ride_after_brigade(general),
            None => None,
        };
        let Some(order) = order else { return true };
        let input = if batch.has_given { Input::JoinedOrder(order) } else { Input::Order(order) };
        if self.give_as(Seat::Person, input, shell)
            && let Some(batch) = &mut self.batch
        {
            batch.has_given = true;
        }
        true
    }

    /// A piece that is moved by an order of its own no longer marches with its group, or follows its brigade.
    pub(super) fn release_from_goals(&mut self, order: &Order) {
        let mut goals = self.game.goals();
        match (order, order.piece()) {
            (Order::Fire { .. } | Order::Rocket { .. } | Order::Case { .. }, _) | (_, None) => {}
            (Order::Command { tasks, .. }, _) => goals.release(&tasks.iter().map(|task| task.unit).collect::<Vec<_>>()),
            (_, Some(Piece::Unit(unit))) => goals.release(&[unit]),
            (_, Some(Piece::Commander(general))) => goals.followers.retain(|&follower| follower != general),
        }
        self.game.submit(Seat::Person, Input::Goals(goals)).ok();
    }
}
