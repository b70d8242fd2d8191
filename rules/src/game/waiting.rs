//! What a game waits for, and what it says to anything else.

use super::Game;
use crate::base::{DiceCall, Outcome, Refusal, Side, Topic};
use crate::engine::{Pause, Question};
use crate::state::Viewer;
use crate::text::Prompt;

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waiting {
    Order(Side),
    Answer(Question),
    Dice(DiceCall),
    Over(Outcome),
}

impl Waiting {
    /// As JSON writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Order(_) => "order",
            Self::Answer(_) => "answer",
            Self::Dice(_) => "dice",
            Self::Over(_) => "over",
        }
    }

    /// The side that must order or answer.
    pub fn acting(self) -> Option<Side> {
        match self {
            Self::Order(side) | Self::Answer(Question { side, .. }) => Some(side),
            Self::Dice(_) | Self::Over(_) => None,
        }
    }
}

impl Game {
    /// Whether it has an outcome, which [`Game::waiting`] then gives.
    pub fn is_over(&self) -> bool {
        self.run.position().table().outcome.is_some()
    }

    pub fn waiting(&self) -> Waiting {
        let table = self.run.position().table();
        if let Some(outcome) = table.outcome {
            return Waiting::Over(outcome);
        }
        match self.pause {
            Some(Pause::Dice(call)) => Waiting::Dice(call),
            Some(Pause::Question(question)) => Waiting::Answer(question),
            None => Waiting::Order(table.active.unwrap_or(Side::First)),
        }
    }

    /// The open question in words.
    pub fn prompt(&self) -> Option<Prompt> {
        let Some(Pause::Question(question)) = self.pause else { return None };
        Some(self.prompt_for(question))
    }

    fn prompt_for(&self, question: Question) -> Prompt {
        self.run.position().copy_for(&self.scenario, Viewer::Side(question.side)).prompt(&self.scenario, question)
    }

    pub(super) fn refusal(&self, topic: Topic, reason: &str) -> Refusal {
        Refusal { rule: Some(self.run.position().cite(topic)), reason: reason.to_owned() }
    }

    /// Why the game cannot take something other than what it waits for.
    pub(super) fn not_now(&self) -> Refusal {
        match self.waiting() {
            Waiting::Over(_) => self.refusal(Topic::Victory, "The game is over."),
            Waiting::Order(side) => {
                Refusal::plain(format!("The game waits for an order from {}.", self.scenario[side].name))
            }
            Waiting::Dice(_) if self.by_file.is_some() => {
                Refusal::plain("No die can be rolled until the file has been to the other player and back.")
            }
            Waiting::Dice(call) => Refusal::plain(format!("The game waits for a {} {}.", call.die, call.purpose)),
            Waiting::Answer(question) => {
                let Prompt { text, rule, .. } = self.prompt_for(question);
                let choices: Vec<&str> = question.choices.iter().map(|choice| choice.name()).collect();
                let reason = format!("A question is open: {text} Answer {}.", choices.join(" or "));
                Refusal { rule: Some(rule), reason }
            }
        }
    }
}
