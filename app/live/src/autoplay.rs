//! The computer as a player of a live game: on a side that the host has given it, or in this player's own seat.

use crate::own_part::length_of;
use rules::{Act, Action, Computer, Decision, Favour, Game, Level, Order, Side, Waiting};
use std::sync::atomic::AtomicBool;

pub(crate) struct Autoplay {
    own_level: Option<Level>,
    seed: u64,
    players: [Option<Computer>; 2],
}

pub(crate) enum Task {
    Do(Act),
    Think(Box<Thought>),
}

/// One decision, which is made on a thread of its own so that the line is not kept waiting.
pub(crate) struct Thought {
    computer: Computer,
    decision: Decision,
    /// The length of the chain when it began.
    pub seen: usize,
    action: Option<Action>,
}

impl Thought {
    pub fn think(&mut self, cancel: &AtomicBool) {
        self.action = self.computer.decide(&self.decision, cancel).map(|advice| advice.action);
    }
}

impl Autoplay {
    pub fn new(own_level: Option<Level>, seed: u64) -> Self {
        Self { own_level, seed, players: [None, None] }
    }

    /// The level at which this end plays the side, if it does.
    fn level(&self, game: &Game, side: Side) -> Option<Level> {
        let live = game.live()?;
        match live.seating().computer(side) {
            Some(name) => (live.holder == Some(live.seating().host)).then(|| name.parse().unwrap_or_default()),
            None => self.own_level.filter(|_| live.own_side() == Some(side)),
        }
    }

    pub fn next_task(&mut self, game: &Game) -> Option<Task> {
        let live = game.live().filter(|live| live.seating().is_full())?;
        if let Some((asker, favour)) = live.asked()
            && let Some(side) = live.seating().side_of(asker).map(Side::enemy)
            && self.level(game, side).is_some()
        {
            // People may call a game against the computer, as they may at one screen.
            return Some(Task::Do(Act::Consent(favour == Favour::Call && live.seating().computer(side).is_some())));
        }
        let decision =
            game.waiting().acting().filter(|&side| self.level(game, side).is_some()).and_then(|_| game.decision())?;
        let side = decision.side();
        let level = self.level(game, side).filter(|_| live.own_side() != Some(side) || game.is_holders_move())?;
        let known = self.players[side].take().filter(|computer| computer.level() == level);
        let computer = known.unwrap_or(Computer::new(level, self.seed.wrapping_add(side.index() as u64)));
        Some(Task::Think(Box::new(Thought { computer, decision, seen: length_of(game), action: None })))
    }

    /// None if the game has moved on since the thought began.
    pub fn act_on(&mut self, thought: Thought, game: &Game) -> Option<Act> {
        let live = game.live()?;
        self.players[thought.decision.side()] = Some(thought.computer);
        let is_setting =
            |act: &Act| matches!(act, Act::Note(_) | Act::Reactions(_) | Act::Admit(..) | Act::Pledge { .. });
        if !live.acts().get(thought.seen..)?.iter().all(|act| is_setting(&act.signed.act)) {
            return None;
        }
        let act = match thought.action? {
            Action::Answer(answer) => Act::Answer(answer),
            action => Act::Order(action.to_line(game.scenario())),
        };
        // It plans for a whole side. Where that is shared, it is done once it would order another's troops.
        let is_others = matches!(game.waiting(), Waiting::Order(_)) && game.judge(live.holder?, &act).is_err();
        Some(if is_others { Act::Order(Order::End.to_line(game.scenario())) } else { act })
    }
}
