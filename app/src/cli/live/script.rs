//! Written orders in a live game. Each line waits until it is this player's move.

use crate::cli::play::Orders;
use rules::{Act, Favour, Game, Input, Side, Stance};
use scenarios::FileError;
use std::collections::VecDeque;

pub(super) struct Script<'a> {
    orders: &'a Orders,
    lines: VecDeque<(usize, &'a str)>,
    /// The one that was given last.
    given: (usize, &'a str),
}

pub(super) enum Step {
    Acts(Vec<Act>),
    Say(String),
    Wait,
    /// It is his move, and he has no order left.
    RunOut,
}

impl<'a> Script<'a> {
    pub fn new(orders: &'a Orders) -> Self {
        Self { orders, lines: orders.numbered().collect(), given: (0, "") }
    }

    /// How he will react in the side that he is about to take. It must hold before the other side's first order.
    pub fn first_stance(&self, game: &Game, side: Side) -> Stance {
        match self.lines.front().map(|(_, line)| game.input_of(line)) {
            Some(Ok(Some(Input::Reactions(named, stance)))) if named == side => stance,
            _ => Stance::Auto,
        }
    }

    pub fn fault(&self, cause: impl Into<String>) -> FileError {
        self.orders.fault(self.given, cause)
    }

    /// For a game that has ended before them.
    pub fn left_over(&self) -> Option<FileError> {
        let cause = "The game is over, so the orders from here on were not given.";
        self.lines.front().map(|&line| self.orders.fault(line, cause))
    }

    pub fn next_step(&mut self, game: &Game) -> Result<Step, FileError> {
        let Some((live, own)) = game.live().and_then(|live| Some((live, live.own_side()?))) else {
            return Ok(Step::Wait);
        };
        let line = self.lines.front().map_or("", |(_, line)| line.trim());
        let command = line.split('#').next().unwrap_or_default().to_lowercase();
        let words: Vec<&str> = command.split_whitespace().collect();
        let step = match (live.asked().map(|(asker, _)| live.seating().side_of(asker)), &words[..]) {
            (Some(side), _) if side == Some(own) => return Ok(Step::Wait),
            (Some(_), [word @ ("agree" | "refuse")]) => Some(Step::Acts(vec![Act::Consent(*word == "agree")])),
            (Some(_), _) => return Ok(Step::Acts(vec![Act::Consent(false)])),
            (_, ["say", ..]) => Some(Step::Say(line.split_once(char::is_whitespace).unwrap_or_default().1.to_owned())),
            (_, ["reactions" | "note", ..]) => None,
            (_, ["agree" | "refuse"]) if game.is_holders_move() => {
                self.given = self.lines.pop_front().unwrap_or_default();
                return Err(self.fault("The other side has asked for nothing."));
            }
            _ if !game.is_holders_move() => return Ok(Step::Wait),
            (_, []) => return Ok(Step::RunOut),
            (_, ["ask", "undo"]) => Some(Step::Acts(vec![Act::Ask(Favour::TakeBack)])),
            _ => None,
        };
        self.given = self.lines.pop_front().unwrap_or_default();
        let acts = || game.input_of(line)?.map_or(Ok(Vec::new()), |input| game.acts_for(&input));
        step.map_or_else(|| acts().map(Step::Acts).map_err(|refusal| self.fault(refusal.to_string())), Ok)
    }
}
