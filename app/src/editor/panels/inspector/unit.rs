//! The fields of units that every rule set reads.

use super::group::Group;
use super::{hits, profile};
use crate::editor::panels::form::{self, SMALL_ARMS, common};
use crate::editor::panels::profiles::ProfileDialog;
use crate::editor::panels::uniform::{self, Picked};
use crate::editor::{PictureUse, Request};
use egui::Ui;
use hexmap::{Arm, Direction};
use rules::{Colour, Formation, Kind, MAX_WORTH, Trait, UnitDraft, UnitFigures, Weapon};

const HEAVIEST_GUNS: u32 = 300;
const MOST_CASE_ROUNDS: u32 = 99;
const COMPASS: [&str; 6] = ["North", "North-east", "South-east", "South", "South-west", "North-west"];

pub(super) fn fields(ui: &mut Ui, units: &mut Group<UnitDraft>, is_single: bool) {
    if is_single {
        names(ui, units);
    }
    units.choice(ui, "Kind", form::printed(Kind::ALL), |unit| unit.kind, change_kind);
    let has_profiles = units.doc.draft().rules.description().unit_figures == UnitFigures::Profile;
    if has_profiles {
        profile::choice(ui, units);
    }
    if let Some(mut troops) = units.only(|unit| unit.kind.arm() != Arm::Artillery || has_wrong_arms(unit)) {
        if has_profiles {
            profile::weapon(ui, &mut troops);
        } else {
            let weapons = SMALL_ARMS.map(|(weapon, name)| (weapon, name.to_owned()));
            troops.choice(ui, "Weapon", weapons, UnitDraft::weapon, arm);
        }
    }
    if let Some(mut batteries) = units.only(|unit| unit.kind.is_battery()) {
        battery(ui, &mut batteries);
    }
    traits(ui, units);
    formation(ui, units);
    facing(ui, units);
    brigade(ui, units);
    units.number(ui, "Worth", 0..=MAX_WORTH, |unit| unit.worth, |unit, worth| unit.worth = worth);
    if units.members().any(|unit| unit.worth != 1) {
        form::note(ui, "Its loss, or its leaving by an exit, scores so many times the usual points.");
    }
}

/// Only a file can arm a wagon, and the weapon must then be removable.
fn has_wrong_arms(unit: &UnitDraft) -> bool {
    unit.kind == Kind::Wagon && unit.weapon() != Weapon::Unarmed
}

/// Each rule set's own figures for a unit.
pub(super) fn rule_set_fields(ui: &mut Ui, units: &mut Group<UnitDraft>, profiles: &mut ProfileDialog) {
    match units.doc.draft().rules.description().unit_figures {
        UnitFigures::Hits => hits::fields(ui, units),
        UnitFigures::Profile => profile::fields(ui, units, profiles),
    }
}

/// It shows the first unit's, and changes them all.
pub(super) fn uniform_fields(ui: &mut Ui, units: &mut Group<UnitDraft>, requests: &mut Vec<Request>) {
    let Some(first) = units.members().next().cloned() else { return };
    let draft = units.doc.draft();
    let side = units.pieces[0].side();
    let usual = draft.sides[side].coat.as_ref().and_then(Colour::rgb).unwrap_or(draft.colour_of(side));
    let coat = uniform::coat(ui, "the unit", first.coat.as_ref(), usual);
    units.set(ui, "coats", coat, |unit, coat| unit.coat = coat);
    match uniform::flag(ui, units.doc.draft(), first.flag.as_deref(), "Its side's") {
        Some(Picked::Known(flag)) => units.set(ui, "flag", Some(flag), |unit, flag| unit.flag = flag.map(Box::new)),
        Some(Picked::FromFile) => requests.push(Request::ChoosePicture(PictureUse::UnitFlags(units.pieces.clone()))),
        None => {}
    }
    match uniform::picture(ui, units.doc.draft(), first.picture) {
        Some(Picked::Known(name)) => units.set(ui, "picture", Some(name), |unit, name| unit.picture = name),
        Some(Picked::FromFile) => requests.push(Request::ChoosePicture(PictureUse::Units(units.pieces.clone()))),
        None => {}
    }
}

fn names(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let Some(mut unit) = units.members().next().cloned() else { return };
    let name = form::optional_text(ui, "Name", &unit.name, unit.id.as_str());
    let short = unit.short.take();
    units.rename(ui, name);
    let short = form::optional_text(ui, "On its counter", &short, &unit.short_name());
    units.set(ui, "short name", short, |unit, short| unit.short = short);
}

/// Drops what the new kind cannot have, so that a change of kind never makes a fault.
fn change_kind(unit: &mut UnitDraft, kind: Kind) {
    if kind.arm() != unit.kind.arm() || kind.is_battery() != unit.kind.is_battery() {
        (unit.weapon, unit.case_rounds, unit.bands, unit.profile) = (None, None, None, None);
        unit.traits.remove(&Trait::Rockets);
    }
    if !kind.formations().contains(&unit.formation) {
        unit.formation = Formation::Line;
    }
    unit.kind = kind;
}

fn arm(unit: &mut UnitDraft, weapon: Weapon) {
    unit.weapon = Some(weapon).filter(|weapon| *weapon != unit.kind.default_weapon());
}

fn set_trait(unit: &mut UnitDraft, unit_trait: Trait, has: bool) {
    unit.traits.remove(&unit_trait);
    unit.traits.extend(has.then_some(unit_trait));
}

fn battery(ui: &mut Ui, batteries: &mut Group<UnitDraft>) {
    let loads = [((true, false), "Guns"), ((true, true), "Guns and rockets"), ((false, true), "Rockets only")];
    let carried = |unit: &UnitDraft| (unit.weapon().is_guns(), unit.has(Trait::Rockets));
    batteries.choice(
        ui,
        "Ordnance",
        loads.map(|(load, name)| (load, name.to_owned())),
        carried,
        |unit, (guns, rockets)| {
            if !(guns && unit.weapon().is_guns()) {
                unit.weapon = (!guns).then_some(Weapon::Unarmed);
            }
            set_trait(unit, Trait::Rockets, rockets);
        },
    );
    if let Some(mut batteries) = batteries.only(|unit| unit.weapon().is_guns()) {
        guns(ui, &mut batteries);
    }
}

#[derive(Default)]
struct Guns {
    pounds: u32,
    rifled: bool,
    mixed: bool,
}

impl Guns {
    fn of(unit: &UnitDraft) -> Self {
        let Weapon::Guns { pounds, rifled, mixed } = unit.weapon() else { return Self::default() };
        Self { pounds, rifled, mixed }
    }

    fn fit(self, unit: &mut UnitDraft) {
        arm(unit, Weapon::Guns { pounds: self.pounds, rifled: self.rifled, mixed: self.mixed });
    }
}

fn guns(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let weigh = |unit: &mut UnitDraft, pounds| Guns { pounds, ..Guns::of(unit) }.fit(unit);
    units.number(ui, "Pounds", 1..=HEAVIEST_GUNS, |unit| Guns::of(unit).pounds, weigh);
    ui.horizontal_wrapped(|ui| {
        let words = ("Rifled", "Rifled guns reach further and fire more often.");
        units.switch(
            ui,
            words,
            |unit| Guns::of(unit).rifled,
            |unit, rifled| Guns { rifled, ..Guns::of(unit) }.fit(unit),
        );
        let words = ("Mixed", "It has howitzers beside its guns, which may add to each hit.");
        units.switch(ui, words, |unit| Guns::of(unit).mixed, |unit, mixed| Guns { mixed, ..Guns::of(unit) }.fit(unit));
    });
    let usual = units.doc.draft().numbers().case_rounds();
    let stock = |unit: &mut UnitDraft, rounds| unit.case_rounds = rounds;
    units.figure(ui, "Case rounds", 0..=MOST_CASE_ROUNDS, |unit| (unit.case_rounds, usual), stock);
    if !units.doc.draft().options.case_shot {
        form::note(ui, "Used only with the option Case shot.");
    }
}

fn traits(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let rule_set = units.doc.draft().rules.description();
    let mut offered = Vec::new();
    // Traits count for nothing once a unit names a profile.
    if rule_set.unit_figures != UnitFigures::Profile || units.members().any(|unit| unit.profile.is_none()) {
        offered.extend_from_slice(rule_set.traits);
    }
    // Only a file can give rockets to what is no battery, and they must then be removable.
    if units.members().any(|unit| unit.has(Trait::Rockets) && !unit.kind.is_battery()) {
        offered.push((Trait::Rockets, "Only a battery can have rockets."));
    }
    if offered.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for (which, meaning) in offered {
            let words = (&*which.to_string(), meaning);
            units.switch(ui, words, |unit| unit.has(which), |unit, has| set_trait(unit, which, has));
        }
    });
}

/// Offers each formation that any selected unit can take, and gives it only to the units that can.
fn formation(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let in_rules = units.doc.draft().rules.description().formations;
    let mut offered = Formation::ALL.to_vec();
    offered.retain(|formation| {
        let can_take = |unit: &UnitDraft| in_rules.contains(formation) && unit.kind.formations().contains(formation);
        units.members().any(|unit| unit.formation == *formation || can_take(unit))
    });
    let form_up = |unit: &mut UnitDraft, formation| {
        if unit.kind.formations().contains(&formation) {
            unit.formation = formation;
        }
    };
    units.choice(ui, "Formation", form::printed(&offered), |unit| unit.formation, form_up);
}

fn facing(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let ways = Direction::ALL.map(|way| (Some(way), COMPASS[way as usize].to_owned()));
    let options = [(None, "Away from its edge".to_owned())].into_iter().chain(ways);
    units.choice(ui, "Facing", options, |unit| unit.facing, |unit, facing| unit.facing = facing);
}

fn brigade(ui: &mut Ui, units: &mut Group<UnitDraft>) {
    let Some(side) = units.side().and_then(|side| units.doc.draft().sides.get(side)) else { return };
    let written = common(units.members().map(|unit| &unit.commander));
    let as_listed = |id: &rules::Id| {
        side.commanders.iter().map(|commander| &commander.id).find(|own| own.matches(id.as_str())).unwrap_or(id).clone()
    };
    let commanders = side.commanders.iter().map(|commander| (Some(commander.id.clone()), commander.name().to_owned()));
    let options = [(None, "None".to_owned())].into_iter().chain(commanders);
    let chosen = form::choice(ui, "Commander", written.map(|id| id.as_ref().map(as_listed)), options);
    units.set(ui, "commander", chosen, |unit, id| unit.commander = id);
}
