//! The record of a game. Undo, replay and turn files are all this one mechanism.

use crate::engine::{Event, Position, RuleSet};
use crate::scenario::is_default;
use crate::{Answer, Scenario, Side, Stance};
use serde::{Deserialize, Serialize};

/// An order, or the start of the game, with all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct Entry<R: RuleSet> {
    /// As a line of text, with its way found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<String>,
    /// As they were when it was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reactions: [Stance; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub inputs: Vec<Input>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event<R>>,
    /// What the players said after it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Input {
    Die(u8),
    Answer(Answer),
    Reactions(Side, Stance),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Note {
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    pub text: String,
    /// If it was made in the middle of the order, how many of the entry's events came before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Option<usize>,
}

impl<R: RuleSet> Entry<R> {
    pub fn new(order: Option<String>, reactions: [Stance; 2]) -> Self {
        Self { order, reactions, inputs: Vec::new(), events: Vec::new(), notes: Vec::new() }
    }

    pub fn has_dice(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, Input::Die(_)))
    }

    /// Players keep these from one version to the next, so it is FNV-1a, and of words that cannot change.
    pub fn digest(&self) -> u64 {
        let inputs = self.inputs.iter().flat_map(|input| {
            let (lead, word) = match *input {
                Input::Die(face) => ([0, face], ""),
                Input::Answer(answer) => ([1, 0], answer.name()),
                Input::Reactions(side, stance) => ([2, side as u8], stance.name()),
            };
            lead.into_iter().chain(word.bytes())
        });
        let bytes = self.order.iter().flat_map(|order| order.bytes()).chain(inputs);
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
    }
}

/// Where the first so many events of these entries lead.
pub(super) fn replayed<R: RuleSet>(
    scenario: &Scenario,
    mut position: Position<R>,
    entries: &[Entry<R>],
    events: usize,
) -> Position<R> {
    entries.iter().flat_map(|entry| &entry.events).take(events).for_each(|event| position.apply(scenario, event));
    position
}
