//! What decided a game.

use crate::base::{Ending, EventIx};
use crate::computer::battle::Battle;
use crate::scenario::Scenario;
use crate::state::ScoreParts;

/// What decided a game. One that is won on points goes to the part of the score in which the winner led by most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Decider {
    Break,
    /// That event gave a side the game.
    Event(EventIx),
    Objectives,
    Exits,
    EventPoints,
    Losses,
    LevelScore,
}

impl Decider {
    pub(super) fn of(battle: &Battle) -> Self {
        match (battle.outcome.ending, battle.outcome.winner, battle.happened.last()) {
            (Ending::Break, ..) => Self::Break,
            (Ending::WonByEvent, _, Some(&(event, _))) => Self::Event(event),
            (_, Some(winner), _) => Self::widest_lead(battle.score[winner], battle.score[winner.enemy()]),
            (_, None, _) => Self::LevelScore,
        }
    }

    fn widest_lead(winner: ScoreParts, loser: ScoreParts) -> Self {
        let lead = |part: fn(ScoreParts) -> i32| part(winner).saturating_sub(part(loser));
        let leads = [
            (Self::Losses, lead(|score| score.losses)),
            (Self::EventPoints, lead(|score| score.events)),
            (Self::Exits, lead(|score| score.exits)),
            (Self::Objectives, lead(ScoreParts::for_objectives)),
        ];
        leads.into_iter().max_by_key(|&(_, lead)| lead).map_or(Self::Losses, |(decider, _)| decider)
    }

    pub fn words(self, scenario: &Scenario) -> String {
        match self {
            Self::Break => "An army broke".to_owned(),
            Self::Event(event) => format!("The event “{}”", scenario.event_name(event)),
            Self::Objectives => "Points for objectives".to_owned(),
            Self::Exits => "Points for exits".to_owned(),
            Self::EventPoints => "Points from events".to_owned(),
            Self::Losses => "Points for losses".to_owned(),
            Self::LevelScore => "A level score".to_owned(),
        }
    }
}
