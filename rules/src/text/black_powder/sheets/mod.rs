//! Black Powder's own parts of the printed sheets.

mod command;
mod fighting;
mod shooting;

use super::details::formation_words;
use crate::base::{clipped, counted, shortened};
use crate::black_powder::BlackPowder;
use crate::scenario::{CommanderDraft, Formation, Kind, Profile, Profiles, SideDraft, Special, Trait, UnitDraft};
use crate::text::description::SheetWording;
use crate::text::sheet::{DASH, RosterCard, SheetWriter, Track, ground, only_if};
use hexmap::{Going, TerrainRow};
use std::collections::{BTreeMap, BTreeSet};

impl SheetWording for BlackPowder {
    fn reference(&self, sheet: &mut SheetWriter<'_>) {
        command::sequence(sheet);
        command::orders(sheet);
        command::moving(sheet);
        self.terrain(sheet);
        shooting::shooting(sheet);
        fighting::charge(sheet);
        fighting::hand_to_hand(sheet);
        fighting::break_tests(sheet);
    }

    fn terrain(&self, sheet: &mut SheetWriter<'_>) {
        let entering = |row: TerrainRow| {
            let going = match row.going {
                Going::Slow => "costs [bp_slow_going hex] unless skirmishing",
                Going::Lane => "costs [bp_slow_going hex] unless skirmishing or along it",
                Going::Dense => "costs [bp_slow_going hex]; skirmishers only",
                Going::Open | Going::Water => "",
            };
            let parts = [going, only_if(row.has_shelter(), "[bp_obstacle_inches as hexes] more")];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
        };
        ground::table(sheet, entering, "[bp_obstacle_inches as hexes] more");
    }

    fn formation_words(&self, kind: Kind, formation: Formation) -> String {
        formation_words(kind, formation)
    }

    fn starting_hits(&self, unit: &UnitDraft) -> String {
        counted(unit.red, "casualty")
    }

    fn commander_card(&self, sheet: &SheetWriter<'_>, commander: &CommanderDraft) -> RosterCard {
        let figures =
            vec![("Rating", commander.rating.to_string()), ("Move", sheet.fill("[bp_commander_inches as both]"))];
        RosterCard { figures, ..RosterCard::default() }
    }

    fn unit_card(&self, sheet: &SheetWriter<'_>, unit: &UnitDraft) -> RosterCard {
        let profiles = sheet.draft.profiles_of(unit, sheet.numbers);
        let Profiles { formed, skirmish } = profiles;
        let inches = sheet.numbers.black_powder.range_inches(unit.kind, formed.weapon);
        let range = if inches == 0 { DASH.to_owned() } else { sheet.draft.scale().hexes(inches.into()).to_string() };
        let figures = vec![
            ("Fights", formed.hand_to_hand.to_string()),
            ("Shoots", if formed.shooting == [0; 3] { DASH.to_owned() } else { formed.shooting_text() }),
            ("Range", range),
            ("Save", format!("{}+", formed.save)),
            ("Stamina", formed.stamina.to_string()),
        ];
        let mut notes = Vec::from_iter((!formed.special.is_empty()).then(|| format!("{}.", formed.special)));
        if may_skirmish(unit, &formed) {
            let rules = (skirmish.special != formed.special).then(|| format!("; only {}", skirmish.special));
            let (fights, shoots) = (skirmish.hand_to_hand, skirmish.shooting_text());
            notes.push(format!("In skirmish: fights {fights}, shoots {shoots}{}.", rules.unwrap_or_default()));
        }
        let mut tracks = vec![Track { crossed: unit.red as usize, ..Track::new("Casualties", formed.stamina) }];
        tracks.extend(specials_of(unit, profiles).contains(&Special::FirstFire).then(|| Track::new("Has fired", 1)));
        let about: Vec<&str> =
            unit.profile.as_deref().into_iter().chain(unit.has(Trait::Rockets).then_some("rockets")).collect();
        RosterCard { about: clipped(&about.join(", ")), figures, notes, tracks, ..RosterCard::default() }
    }

    fn roster_notes(&self, sheet: &mut SheetWriter<'_>, side: &SideDraft) {
        sheet.words(
            "Reading a card.",
            "Fights and Shoots are dice: for guns, at close, medium and long range. Range is in hexes. With every \
             casualty box crossed off, a unit is shaken.",
        );
        special_rules(sheet, &side.units);
    }

    fn appendix(&self, sheet: &mut SheetWriter<'_>) {
        sheet.heading("The troops' special rules");
        special_rules(sheet, sheet.units());
    }

    /// A unit that departs from its profile has a row under its own name.
    fn profiles(&self, sheet: &mut SheetWriter<'_>, side: &SideDraft) {
        let mut rows = BTreeSet::new();
        for unit in &side.units {
            let (name, profiles) = (profile_name(sheet, unit), sheet.draft.profiles_of(unit, sheet.numbers));
            if may_skirmish(unit, &profiles.formed) {
                rows.insert(profile_row(format!("{name}, in skirmish"), profiles.skirmish));
            }
            rows.insert(profile_row(name, profiles.formed));
        }
        let columns = [
            ("Profile", 5.6),
            ("Fights", 1.25),
            ("Shoots", 1.35),
            ("Save", 1.05),
            ("Stamina", 1.55),
            ("Special rules", 10.4),
        ];
        sheet.table(&columns, rows.into_iter().collect());
    }
}

/// Those that the units have, each with its effect.
fn special_rules<'a>(sheet: &mut SheetWriter<'_>, units: impl IntoIterator<Item = &'a UnitDraft>) {
    let specials = units.into_iter().flat_map(|unit| specials_of(unit, sheet.draft.profiles_of(unit, sheet.numbers)));
    for (name, special) in BTreeMap::from_iter(specials.map(|special| (special.to_string(), special))) {
        sheet.rule(&format!("{name}."), special.template());
    }
}

fn may_skirmish(unit: &UnitDraft, formed: &Profile) -> bool {
    unit.kind.formations().contains(&Formation::Skirmish) || formed.has(Special::CanFormSkirmish)
}

fn specials_of(unit: &UnitDraft, Profiles { formed, skirmish }: Profiles) -> Vec<Special> {
    formed.special.iter().chain(skirmish.special.iter().filter(|_| may_skirmish(unit, &formed))).collect()
}

fn profile_row(name: String, profile: Profile) -> Vec<String> {
    vec![
        name,
        profile.hand_to_hand.to_string(),
        profile.shooting_text(),
        format!("{}+", profile.save),
        profile.stamina.to_string(),
        profile.special.to_string(),
    ]
}

fn profile_name(sheet: &SheetWriter<'_>, unit: &UnitDraft) -> String {
    let mut plain = UnitDraft::new(unit.id.clone(), unit.kind, unit.at);
    plain.profile.clone_from(&unit.profile);
    let figures = |unit: &UnitDraft| {
        let profile = sheet.draft.profiles_of(unit, sheet.numbers).formed;
        (profile.hand_to_hand, profile.shooting, profile.save, profile.stamina, profile.special)
    };
    let name = unit.profile.clone().unwrap_or_else(|| unit.kind.to_string());
    let name = if figures(unit) == figures(&plain) { name } else { format!("{name}, as {}", unit.name()) };
    shortened(&name, hexmap::MAX_NAME_LETTERS)
}
