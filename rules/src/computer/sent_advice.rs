//! Advice as plain data, in which a browser's worker sends it to the page.

use super::brigade_plan::BrigadePlan;
use super::player::{Action, Advice};
use super::reason::Reason;
use crate::order::{Answer, Order};
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SentAdvice {
    action: SentAction,
    reason: Reason,
    plans: Vec<BrigadePlan>,
}

#[derive(Serialize, Deserialize)]
enum SentAction {
    Order(String),
    Answer(Answer),
}

impl SentAdvice {
    pub fn of(advice: Advice, scenario: &Scenario) -> Self {
        let action = match advice.action {
            Action::Order(order) => SentAction::Order(order.to_line(scenario)),
            Action::Answer(answer) => SentAction::Answer(answer),
        };
        Self { action, reason: advice.reason, plans: advice.plans.to_vec() }
    }

    /// None if it is about another scenario.
    pub fn into_advice(self, scenario: &Scenario) -> Option<Advice> {
        let action = match self.action {
            SentAction::Order(line) => Action::Order(Order::parse(&line, scenario).ok()?),
            SentAction::Answer(answer) => Action::Answer(answer),
        };
        Some(Advice { action, reason: self.reason, plans: self.plans.into() })
    }
}
