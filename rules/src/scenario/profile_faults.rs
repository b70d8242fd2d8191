//! What can be wrong with a profile. A fault holds under both rule sets, so that switching never breaks a scenario.

use super::draft::Draft;
use super::forces::UnitDraft;
use super::problem::{Place, Problems};
use super::profile::{NamedProfile, ProfileDraft};
use crate::base::{clipped, name_key, suggestion};
use std::collections::BTreeSet;

/// More than this many is no file that was typed by hand, and suggestions are slow.
const MOST_SUGGESTED: usize = 200;

pub(crate) fn find_faults(draft: &Draft, faults: &mut Problems) {
    let mut names = BTreeSet::new();
    for (index, (name, profile)) in draft.profiles.iter().enumerate() {
        let mut found = figures_out_of_range(profile);
        if !names.insert(name_key(name)) {
            found.push("has the same name as another.".to_owned());
        }
        if let Some(like) = profile.like.as_deref().filter(|like| NamedProfile::named(like).is_none()) {
            let hint =
                suggestion(like, NamedProfile::ALL.iter().map(|known| known.name).filter(|_| index < MOST_SUGGESTED));
            found.push(format!("is like \"{}\", which is no built-in profile.{hint}", clipped(like)));
        }
        for fault in found {
            faults.add(Place::Profile(index), format!("The profile \"{}\" {fault}", clipped(name)));
        }
    }
    for (side, force) in draft.sides.iter().enumerate() {
        for (index, unit) in force.units.iter().enumerate() {
            let mut found = figures_out_of_range(&unit.own);
            let is_unknown = |name: &&str| !names.contains(&name_key(name)) && NamedProfile::named(name).is_none();
            if let Some(name) = unit.profile.as_deref().filter(is_unknown) {
                let own = draft.profiles.keys().take(MOST_SUGGESTED).map(String::as_str);
                let hint = suggestion(name, own.chain(NamedProfile::ALL.iter().map(|known| known.name)));
                found.push(format!("names the profile \"{}\", and there is no such profile.{hint}", clipped(name)));
            }
            if unit.own.like.is_some() || unit.own.weapon.is_some() {
                found.push("has like or weapon in own, where they belong in its fields profile and weapon.".to_owned());
            }
            for fault in found {
                let message = format!("The unit {} at {} {fault}", unit.id.quoted(), draft.board.name(unit.at));
                faults.add(Place::Unit { side, unit: index }, message);
            }
        }
    }
}

/// Each is the end of a sentence.
fn figures_out_of_range(profile: &ProfileDraft) -> Vec<String> {
    let figures = [
        ("hand_to_hand", profile.hand_to_hand, ProfileDraft::HAND_TO_HAND),
        ("shooting", profile.shooting, ProfileDraft::SHOOTING),
        ("gun_dice", profile.gun_dice.and_then(|dice| dice.into_iter().max()), ProfileDraft::SHOOTING),
        ("save", profile.save, ProfileDraft::SAVE),
        ("stamina", profile.stamina, ProfileDraft::STAMINA),
        ("skirmish_hand_to_hand", profile.skirmish_hand_to_hand, ProfileDraft::HAND_TO_HAND),
        ("skirmish_shooting", profile.skirmish_shooting, ProfileDraft::SHOOTING),
    ];
    let faults = figures.into_iter().filter_map(|(field, value, range)| {
        let value = value.filter(|value| !range.contains(value))?;
        Some(format!("has {field} of {value}, which must be {} to {} (K1).", range.start(), range.end()))
    });
    faults.collect()
}

/// The end of a sentence, if the unit has a profile that was written for another arm.
pub(crate) fn oddity(draft: &Draft, unit: &UnitDraft) -> Option<String> {
    let arm = draft.profile_arm(unit).filter(|&arm| arm != unit.kind.arm())?;
    Some(format!("is {}, and has a profile for {arm}.", unit.kind.arm()))
}
