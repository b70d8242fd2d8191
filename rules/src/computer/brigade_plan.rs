//! A brigade's mission as a player is shown it.

use super::brigades::Brigade;
use super::plan::{Duty, Errand, Mission, SidePlan};
use crate::base::UnitIx;
use crate::scenario::{Posture, Scenario};
use hexmap::Point;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct BrigadePlan {
    pub units: Vec<UnitIx>,
    pub duty: Duty,
    /// The middle of the brigade, and the two ends of the front that it is to reach or hold.
    pub from: Point,
    pub front: [Point; 2],
    /// What it is to do, by when and why, in a sentence.
    pub words: String,
}

impl SidePlan {
    pub fn for_showing(&self, scenario: &Scenario) -> Vec<BrigadePlan> {
        let shown = |(brigade, mission): (&Brigade, &Option<Mission>)| {
            let mission = mission.filter(|mission| mission.has_arrived)?;
            let words = format!("{} {}.", name(scenario, brigade), self.deed(scenario, brigade, mission));
            Some(BrigadePlan {
                units: brigade.units.clone(),
                duty: mission.duty,
                from: mission.from,
                front: mission.front,
                words,
            })
        };
        self.brigades.iter().zip(&self.missions).filter_map(shown).collect()
    }

    fn deed(&self, scenario: &Scenario, brigade: &Brigade, mission: Mission) -> String {
        let at = mission.goal.map(|goal| goal.at);
        let place = at.map_or("the enemy".to_owned(), |at| scenario.draft().hex_name(at));
        match mission.errand {
            Some(Errand::Leave) => return format!("makes for the exit at {place}"),
            Some(Errand::Occupy) => return format!("stands at {place}, as the terms require"),
            Some(Errand::Escort) => return "guards the wagons".to_owned(),
            Some(Errand::Raid) => return format!("goes for the wagons at {place}"),
            Some(Errand::Bar) => return format!("bars the enemy's way at {place}"),
            Some(Errand::Search) => return format!("searches about {place} for the enemy"),
            Some(Errand::Ambush) => return "lies in wait".to_owned(),
            None => {}
        }
        let objective = scenario.objectives.iter().find(|objective| Some(objective.at) == at);
        let why = match objective {
            _ if brigade.goal.is_some() && brigade.goal == at => ", as the scenario orders".to_owned(),
            Some(objective) => format!(", worth {}", objective.points),
            None if brigade.posture.is_some() => ", as the scenario orders".to_owned(),
            None => ", since no objective needs it".to_owned(),
        };
        let time = if mission.by_turn > self.turn.into() {
            format!(", to be there by turn {}", mission.by_turn)
        } else {
            String::new()
        };
        match mission.duty {
            Duty::Attack => format!("attacks {place}{why}{time}"),
            Duty::Hold => format!("holds the ground at {place}{why}{time}"),
            Duty::Screen => format!("screens the infantry who fight for {place}"),
            Duty::Reserve => format!("stays in reserve behind the attack on {place}, until it can decide it"),
            Duty::FallBack if brigade.posture == Some(Posture::Delay) => {
                format!("falls back to {place}, giving ground for time")
            }
            Duty::FallBack => format!("falls back to {place}, being worn and outnumbered"),
        }
    }
}

fn name(scenario: &Scenario, brigade: &Brigade) -> String {
    let is_guns = brigade.units.iter().all(|&unit| scenario[unit].kind.is_battery());
    let arm = if brigade.is_wagons {
        "wagons"
    } else if is_guns {
        "guns"
    } else if brigade.is_horse {
        "horse"
    } else {
        "foot"
    };
    match (brigade.commander, &brigade.units[..]) {
        (_, &[unit]) => scenario.name_of(unit).to_owned(),
        (Some(commander), _) => format!("{} ({arm})", scenario.name_of(commander)),
        (None, units) => format!("The {arm} with {}", scenario.name_of(units[0])),
    }
}
