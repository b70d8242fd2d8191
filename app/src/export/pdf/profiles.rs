//! What Black Powder's units fight with, for the scenario sheet.

use super::flow::Flow;
use crate::theme::colour::INK;
use rules::{Draft, Formation, Numbers, Profile, SideDraft, Special, UnitDraft};
use std::collections::BTreeSet;

/// A unit that departs from its profile has a row under its own name.
fn profile_name(unit: &UnitDraft, numbers: &Numbers, draft: &Draft) -> String {
    let mut plain = UnitDraft::new(unit.id.clone(), unit.kind, unit.at);
    plain.profile.clone_from(&unit.profile);
    let figures = |unit: &UnitDraft| {
        let profile = draft.profiles_of(unit, numbers).formed;
        (profile.hand_to_hand, profile.shooting, profile.save, profile.stamina, profile.special)
    };
    let name = unit.profile.clone().unwrap_or_else(|| unit.kind.to_string());
    if figures(unit) == figures(&plain) { name } else { format!("{name}, as {}", unit.name()) }
}

pub(super) fn table(flow: &mut Flow, draft: &Draft, side: &SideDraft, numbers: &Numbers) {
    let row = |name: String, profile: Profile| {
        let (blows, save) = (profile.hand_to_hand.to_string(), format!("{}+", profile.save));
        vec![name, blows, profile.shooting_text(), save, profile.stamina.to_string(), profile.special.to_string()]
    };
    let mut rows = BTreeSet::new();
    for unit in &side.units {
        let (name, profiles) = (profile_name(unit, numbers, draft), draft.profiles_of(unit, numbers));
        if unit.kind.formations().contains(&Formation::Skirmish) {
            rows.insert(row(format!("{name}, in skirmish"), profiles.skirmish));
        }
        rows.insert(row(name, profiles.formed));
    }
    let columns = [
        ("Profile", 5.0),
        ("Hand-to-hand", 2.6),
        ("Shooting", 1.8),
        ("Save", 1.2),
        ("Stamina", 1.7),
        ("Special rules", 6.5),
    ];
    flow.table(&columns, rows);
}

/// Those that some unit has, each with its effect.
pub(super) fn special_rules(flow: &mut Flow, draft: &Draft, numbers: &Numbers) {
    let units = draft.sides.iter().flat_map(|side| &side.units);
    let mut in_play: Vec<Special> = Vec::new();
    for special in units.flat_map(|unit| draft.profiles_of(unit, numbers).formed.special.iter()) {
        if !in_play.contains(&special) {
            in_play.push(special);
        }
    }
    in_play.sort_by_key(ToString::to_string);
    if !in_play.is_empty() {
        flow.heading("Special rules", INK);
        let rows = in_play.into_iter().map(|special| vec![special.to_string(), special.effect().to_owned()]);
        flow.table(&[("Rule", 5.0), ("What it does, before any house rule", 13.8)], rows);
    }
}
