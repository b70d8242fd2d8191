//! The bodies of troops that get a mission each. They are fixed for a game.

use crate::base::{CommanderIx, Side, UnitIx};
use crate::scenario::{Kind, Posture, Scenario};
use hexmap::{Arm, Hex};

/// A larger command fights as several brigades.
const MOST_UNITS: usize = 6;
/// Units with no commander make one brigade if they start within so many hexes of its first.
const TOGETHER: i32 = 5;

#[derive(Clone, Debug)]
pub(super) struct Brigade {
    pub units: Vec<UnitIx>,
    pub commander: Option<CommanderIx>,
    /// Guns go with the foot.
    pub is_horse: bool,
    /// Wagons keep to themselves.
    pub is_wagons: bool,
    pub posture: Option<Posture>,
    pub goal: Option<Hex>,
}

/// Each commander's foot, and his horse. Units with none are grouped by arm and place.
pub(super) fn of(scenario: &Scenario, side: Side) -> Vec<Brigade> {
    let force = &scenario.draft().sides[side.index()];
    let mut brigades: Vec<Brigade> = Vec::new();
    for unit in scenario.units_of(side) {
        let troops = &scenario[unit];
        let is_horse = troops.arm == Arm::Cavalry;
        let is_wagons = troops.kind == Kind::Wagon;
        let has_room = |brigade: &&mut Brigade| {
            let first = &scenario[brigade.units[0]];
            let is_near = first.at.distance(troops.at) <= TOGETHER
                && (first.arrives, first.on_call) == (troops.arrives, troops.on_call);
            let belongs = brigade.commander == troops.commander && (troops.commander.is_some() || is_near);
            belongs
                && (brigade.is_horse, brigade.is_wagons) == (is_horse, is_wagons)
                && (brigade.units.len() < MOST_UNITS || troops.arm == Arm::Artillery && troops.commander.is_some())
        };
        if let Some(brigade) = brigades.iter_mut().rev().find(has_room) {
            brigade.units.push(unit);
            continue;
        }
        let own = troops.commander.map(|commander| scenario.draft_of_commander(commander));
        let posture = own.and_then(|own| own.posture).or(force.posture);
        let goal = own.and_then(|own| own.goal).or(force.goal);
        brigades.push(Brigade { units: vec![unit], commander: troops.commander, is_horse, is_wagons, posture, goal });
    }
    brigades
}

impl Brigade {
    /// Whether its designer has told it not to attack.
    pub(crate) fn stays_back(&self) -> bool {
        matches!(self.posture, Some(Posture::Defend | Posture::Delay))
    }
}
