//! What Black Powder says of a unit, a commander and an army.

use crate::base::{CommanderIx, Phase, Side, UnitIx};
use crate::black_powder::PowderPosition;
use crate::scenario::{Formation, Kind, Trait};
use crate::state::View;
use crate::text::details::{ArmyLosses, Explained, UnitDetails};
use crate::text::sheet::fill;

const GARRISON: &str = "It faces all round, adds to its combat result, and is only ever driven out by breaking.";

pub(super) fn unit_details(position: PowderPosition<'_>, unit: UnitIx) -> UnitDetails {
    let profile = position.profile(unit);
    let explained = |text, meaning: &str| Explained { text, meaning: meaning.to_owned() };
    let mut details = UnitDetails {
        figures: vec![
            explained(format!("Hand-to-hand {}", profile.hand_to_hand), "Its dice in a fight (K5)"),
            explained(
                format!("Shooting {}", profile.shooting_text()),
                "Its dice; for guns at close, medium and long range (K4)",
            ),
            explained(format!("Save {}+", profile.save), "What it needs to save a hit (K4)"),
            explained(format!("Stamina {}", profile.stamina), "With this many casualties it is shaken (K1)"),
        ],
        ..UnitDetails::default()
    };
    // The profile already says what the other traits come to.
    if position.scenario[unit].has(Trait::Rockets) {
        details.traits.push(Trait::Rockets.to_string());
    }
    if position.is_garrison(unit) {
        details.special_rules.push(explained("Garrison".to_owned(), GARRISON));
    }
    for special in profile.special.iter() {
        let effect = fill(special.template(), position.scenario.numbers(), position.scenario.scale());
        details.special_rules.push(explained(special.to_string(), &effect));
    }
    details
}

pub(super) fn formation_name(position: PowderPosition<'_>, unit: UnitIx, formation: Formation) -> String {
    formation_words(position.scenario[unit].kind, formation)
}

pub(super) fn formation_words(kind: Kind, formation: Formation) -> String {
    match formation {
        Formation::Column => "Attack column".to_owned(),
        Formation::Line if kind.is_battery() => "Deployed".to_owned(),
        other => other.to_string(),
    }
}

pub(super) fn commander_details(position: PowderPosition<'_>, commander: CommanderIx, shown: &View) -> Vec<String> {
    let side = position.scenario[commander].side;
    let is_own_command = position.table.active == Some(side) && position.table.phase == Phase::Command;
    let has_troops = position.scenario.units_of(side).any(|unit| position.commands(commander, unit));
    let gives_orders = is_own_command && has_troops && position.gives_orders(Some(commander));
    let mut details = vec![format!("Staff rating {}", position.scenario[commander].rating)];
    if shown.active == Some(side) && !gives_orders {
        details.push("no more orders".to_owned());
    }
    details
}

pub(super) fn army_losses(position: PowderPosition<'_>, side: Side) -> ArmyLosses {
    let (broken, limit) = position.army(side);
    ArmyLosses {
        summary: format!("{broken} in broken brigades; loses at {limit}"),
        heading: "Own units in broken brigades",
        tally: format!("{broken} (loses at {limit})"),
    }
}
