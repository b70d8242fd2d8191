//! The text of the scenario sheet: victory terms, house rules and orders of battle.

use super::description::UnitFigures;
use super::sheet::{SheetPart, SheetWriter};
use crate::base::counted;
use crate::scenario::{Audience, Draft, Numbers, SideDraft, UnitDraft};

#[doc(hidden)]
impl Draft {
    /// How the game is won, what may happen, and the options and house rules in force.
    pub fn terms_sheet(&self, numbers: &Numbers, audience: Audience) -> Vec<SheetPart> {
        let mut sheet = SheetWriter::new(numbers);
        victory(&mut sheet, self, audience);
        house_rules(&mut sheet, self);
        sheet.parts
    }

    /// It has no heading, since that is printed in the side's colour.
    pub fn order_of_battle_sheet(&self, side: &SideDraft, numbers: &Numbers) -> Vec<SheetPart> {
        let mut sheet = SheetWriter::new(numbers);
        sheet.note(edges_and_zone(side));
        commanders(&mut sheet, self, side);
        units(&mut sheet, self, side);
        self.rules.description().sheets.after_units(&mut sheet, self, side);
        sheet.parts
    }

    /// Whatever the rule set prints after both orders of battle.
    pub fn appendix_sheet(&self, numbers: &Numbers) -> Vec<SheetPart> {
        let mut sheet = SheetWriter::new(numbers);
        self.rules.description().sheets.appendix(&mut sheet, self);
        sheet.parts
    }
}

fn victory(sheet: &mut SheetWriter<'_>, draft: &Draft, audience: Audience) {
    let first = match &draft.first {
        Some(side) => format!("First in every turn: {side}."),
        None => draft.rules.description().sheets.first_side().to_owned(),
    };
    let words = draft.terms_words(sheet.numbers, audience);
    sheet.heading("Victory");
    sheet.note(format!("The game lasts {}. {first} {}", counted(draft.turns, "turn"), words.ending.join(" ")));
    for (side, aims) in draft.sides.iter().zip(&words.aims) {
        sheet.note(format!("{}: {}", side.name, aims.join(" ")));
    }
    let mut rows = Vec::new();
    for objective in &draft.objectives {
        let time = if objective.each_turn { " a turn" } else { "" };
        let only = objective.only.as_ref().map(|side| format!(", to {side} alone")).unwrap_or_default();
        let holder = objective.held_by.as_ref().map_or("Nobody".to_owned(), ToString::to_string);
        rows.push(vec![draft.hex_name(objective.at), format!("{}{time}{only}", objective.points), holder]);
    }
    sheet.table(&[("Objective", 5.0), ("Points", 2.5), ("Held at the start by", 3.5)], rows);
    if !words.events.is_empty() {
        sheet.heading("What may happen");
    }
    let rows = words.events.into_iter().map(|(event, words)| vec![draft.events[event].name.to_string(), words]);
    sheet.table(&[("Event", 3.0), ("When, and what it does", 9.0)], rows.collect());
}

fn house_rules(sheet: &mut SheetWriter<'_>, draft: &Draft) {
    let options = draft.options_on_sheet();
    let mut rows = Vec::new();
    for (spec, value) in sheet.numbers.values() {
        if value != spec.default {
            rows.push(vec![
                spec.rule.to_string(),
                spec.label.to_owned(),
                spec.reading(value),
                spec.reading(spec.default),
            ]);
        }
    }
    sheet.heading("Options and house rules");
    if !options.is_empty() {
        sheet.note(options.join(" "));
    } else if rows.is_empty() {
        sheet.note("None: the rules are played as they stand.");
    }
    sheet.table(&[("Rule", 1.0), ("House rule", 9.0), ("Here", 1.2), ("Usually", 1.2)], rows);
}

fn edges_and_zone(side: &SideDraft) -> String {
    let edges: Vec<String> = side.edges.iter().map(ToString::to_string).collect();
    let mut note = format!("Table edge: {}.", if edges.is_empty() { "none".to_owned() } else { edges.join(" and ") });
    if !side.setup_zone.is_empty() {
        note += " Pieces in its hatched zone may be rearranged there before turn 1.";
    }
    note
}

fn commanders(sheet: &mut SheetWriter<'_>, draft: &Draft, side: &SideDraft) {
    let wording = draft.rules.description().sheets;
    let mut rows = Vec::new();
    for commander in &side.commanders {
        rows.push(vec![
            commander.name().to_owned(),
            format!("{}{}", commander.rank, if commander.hidden { ", hidden" } else { "" }),
            wording.commander_figure(commander, sheet.numbers),
            draft.board.name(commander.at).to_string(),
            arrival(commander.arrives, commander.on_call),
        ]);
    }
    let columns =
        [("Commander", 5.0), ("Rank", 3.0), (wording.commander_column(), 7.6), ("Hex", 1.6), ("Arrives", 1.6)];
    sheet.table(&columns, rows);
}

fn units(sheet: &mut SheetWriter<'_>, draft: &Draft, side: &SideDraft) {
    let mut rows = Vec::new();
    for unit in &side.units {
        let commander = match &unit.commander {
            Some(id) => side.commanders.iter().find(|commander| commander.id.matches(id.as_str())),
            None => None,
        };
        rows.push(vec![
            unit.name().to_owned(),
            unit.kind.to_string(),
            particulars(unit, draft, sheet.numbers),
            commander.map_or("", |commander| commander.name()).to_owned(),
            format!("{} {}", draft.board.name(unit.at), unit.facing.unwrap_or(side.default_facing())),
            arrival(unit.arrives, unit.on_call),
        ]);
    }
    let columns =
        [("Unit", 5.0), ("Kind", 3.0), ("Particulars", 5.2), ("Brigade", 2.4), ("Hex", 1.6), ("Arrives", 1.6)];
    sheet.table(&columns, rows);
}

fn particulars(unit: &UnitDraft, draft: &Draft, numbers: &Numbers) -> String {
    let description = draft.rules.description();
    let has_profile = description.unit_figures == UnitFigures::Profile;
    let weapon = if has_profile { draft.profiles_of(unit, numbers).formed.weapon } else { unit.weapon() };
    let mut parts = vec![unit.formation.to_string(), weapon.to_string()];
    if has_profile {
        parts.extend(unit.profile.clone());
    }
    parts.extend(unit.traits.iter().map(ToString::to_string));
    if draft.options.case_shot && weapon.is_guns() {
        parts.push(format!("{} of case", counted(unit.case_rounds(numbers), "round")));
    }
    parts.extend(description.sheets.unit_departures(unit));
    parts.extend((unit.worth != 1).then(|| format!("worth {}", unit.worth)));
    parts.extend(unit.asleep.then(|| "asleep".to_owned()));
    parts.extend(unit.hidden.then(|| "hidden".to_owned()));
    parts.join(", ")
}

fn arrival(turn: u32, on_call: bool) -> String {
    match turn {
        _ if on_call => "On call".to_owned(),
        2.. => format!("Turn {turn}"),
        _ => "At start".to_owned(),
    }
}
