//! The troops on paper: orders of battle, arrivals and roster cards.

use super::Sheets;
use crate::base::{clipped, shortened};
use crate::scenario::{CommanderDraft, SideDraft, UnitDraft};
use crate::state::OFFICER_LOST;
use crate::text::sheet::{DASH, RosterCard, SheetPart, SheetWriter, Track, only_if};
use hexmap::{Hex, MAX_NAME_LETTERS};
use std::collections::BTreeMap;

const COLUMNS: [(&str, f32); 7] = [
    ("Name", 5.6),
    ("Troops", 7.2),
    ("Hex", 1.3),
    ("Faces", 1.15),
    ("Formation", 2.3),
    ("Inches E, S", 2.1),
    ("Arrives", 1.6),
];

/// A commander, if the brigade has one, and its units. Each is a place in its side's list.
type Brigade = (Option<usize>, Vec<usize>);

fn brigades(side: &SideDraft) -> Vec<Brigade> {
    let mut brigades: Vec<Brigade> = (0..side.commanders.len()).map(|leader| (Some(leader), Vec::new())).collect();
    brigades.push((None, Vec::new()));
    for (unit, leader) in side.leaders().into_iter().enumerate() {
        brigades[leader.unwrap_or(side.commanders.len())].1.push(unit);
    }
    brigades.retain(|(leader, units)| leader.is_some() || !units.is_empty());
    brigades
}

fn name(text: &str) -> String {
    shortened(text, MAX_NAME_LETTERS)
}

fn arrival(turn: u32, on_call: bool) -> String {
    match turn {
        _ if on_call => "On call".to_owned(),
        2.. => format!("Turn {turn}"),
        _ => DASH.to_owned(),
    }
}

impl Sheets {
    /// It has no heading, since that is printed in the side's colour.
    pub fn order_of_battle(&self, side: &SideDraft) -> Vec<SheetPart> {
        self.written(|sheet| {
            let (mut rows, mut heads) = (Vec::new(), Vec::new());
            for (leader, units) in brigades(side) {
                heads.push(rows.len());
                rows.push(leader.map_or(vec!["Under no commander".to_owned()], |leader| {
                    self.commander_row(sheet, &side.commanders[leader])
                }));
                rows.extend(units.into_iter().map(|unit| self.unit_row(sheet, side, &side.units[unit])));
            }
            let edges: Vec<String> = side.edges.iter().map(ToString::to_string).collect();
            if !edges.is_empty() {
                sheet.words("Own table edge:", format!("{}.", edges.join(" and ")));
            }
            sheet.table_in_groups(&COLUMNS, rows, heads);
        })
    }

    fn commander_row(&self, sheet: &SheetWriter<'_>, commander: &CommanderDraft) -> Vec<String> {
        let description = self.draft.rules.description();
        let card = description.sheets.commander_card(sheet, commander);
        let figures = card.figures.iter().take(1).map(|(title, figure)| format!(", {} {figure}", title.to_lowercase()));
        let is_symbol = description.has_spheres && self.draft.options.commanders_as_symbols;
        let [hex, inches] = if is_symbol { [DASH; 2].map(str::to_owned) } else { self.place_words(commander.at) };
        let about = format!("{} commander{}", commander.rank, String::from_iter(figures));
        vec![
            name(commander.name()),
            about + only_if(commander.hidden, ", hidden"),
            hex,
            String::new(),
            String::new(),
            inches,
            arrival(commander.arrives, commander.on_call),
        ]
    }

    fn unit_row(&self, sheet: &SheetWriter<'_>, side: &SideDraft, unit: &UnitDraft) -> Vec<String> {
        let (card, [hex, inches]) = (self.unit_card(sheet, unit), self.place_words(unit.at));
        let hits = card.tracks.first().filter(|track| track.crossed > 0);
        let hits = hits.map(|_| self.draft.rules.description().sheets.starting_hits(unit));
        let states = [only_if(unit.asleep, ", asleep"), only_if(unit.hidden, ", hidden")].concat();
        vec![
            card.name,
            format!("{}{}{states}", card.about, hits.map(|hits| format!(", starts with {hits}")).unwrap_or_default()),
            hex,
            unit.facing.unwrap_or(side.default_facing()).to_string(),
            self.draft.rules.description().sheets.formation_words(unit.kind, unit.formation),
            inches,
            arrival(unit.arrives, unit.on_call),
        ]
    }

    /// The hex's name, and how far its centre is from the north-west corner of a table without hexes.
    fn place_words(&self, hex: Hex) -> [String; 2] {
        let (corners, inches) = (Hex::new(0, 0).corners(), self.draft.scale().0.0);
        let east = hex.centre().x - corners.iter().map(|corner| corner.x).fold(0.0, f64::min);
        let south = hex.centre().y - corners.iter().map(|corner| corner.y).fold(0.0, f64::min);
        [self.draft.board.name(hex).to_string(), format!("{:.0}″, {:.0}″", east * inches, south * inches)]
    }

    pub fn arrivals(&self) -> Vec<SheetPart> {
        let mut due: BTreeMap<(bool, u32, usize), Vec<String>> = BTreeMap::new();
        for (index, side) in self.draft.sides.iter().enumerate() {
            let commanders = side.commanders.iter().map(|one| (one.on_call, one.arrives, one.name(), one.at));
            let units = side.units.iter().map(|one| (one.on_call, one.arrives, one.name(), one.at));
            for (on_call, turn, who, at) in commanders.chain(units).filter(|piece| piece.0 || piece.1 > 1) {
                let words = format!("{} at {}", name(who), self.draft.board.name(at));
                due.entry((on_call, if on_call { 0 } else { turn }, index)).or_default().push(words);
            }
        }
        self.written(|sheet| {
            if due.is_empty() {
                return;
            }
            let has_calls = due.keys().any(|&(on_call, ..)| on_call);
            let rows = due.into_iter().map(|((on_call, turn, side), pieces)| {
                vec![arrival(turn, on_call), clipped(self.draft.sides[side].name.as_str()), pieces.join("; ")]
            });
            sheet.heading("Arrivals");
            sheet.table(&[("When", 1.35), ("Side", 1.9), ("Who, and where", 5.5)], rows.collect());
            let rule = "They enter as their side's part of the turn begins, and may act at once. A unit waits a turn \
                        if a friend is on its hex, and takes the nearest free hex if an enemy is.";
            sheet.words(
                "",
                format!(
                    "{rule}{}",
                    only_if(has_calls, " Those on call come once an event calls them, and where it says.")
                ),
            );
        })
    }

    /// Brigade by brigade. Each card comes with its piece's place among the side's units, or none for a commander.
    pub fn roster(&self, side: &SideDraft) -> Vec<(Option<usize>, RosterCard)> {
        let (sheet, mut cards) = (SheetWriter::new(&self.draft, &self.numbers, false), Vec::new());
        for (leader, units) in brigades(side) {
            let leader = leader.map(|leader| &side.commanders[leader]);
            cards.extend(leader.map(|leader| {
                let card = self.draft.rules.description().sheets.commander_card(&sheet, leader);
                let (about, tracks) = (format!("{} commander", leader.rank), vec![Track::new("Wounded", 1)]);
                (None, RosterCard { name: name(leader.name()), about, tracks, ..card })
            }));
            for unit in units {
                let mut card = self.unit_card(&sheet, &side.units[unit]);
                card.about.extend(leader.map(|leader| format!(" · {}", clipped(leader.name()))));
                cards.push((Some(unit), card));
            }
        }
        cards
    }

    fn unit_card(&self, sheet: &SheetWriter<'_>, unit: &UnitDraft) -> RosterCard {
        let (mut card, weapon) = (self.draft.rules.description().sheets.unit_card(sheet, unit), sheet.weapon_of(unit));
        let arms = weapon.fires().then(|| weapon.to_string());
        let worth = (unit.worth != 1).then(|| format!("worth {}", unit.worth));
        let about = [Some(unit.kind.to_string()), arms, Some(card.about), worth];
        card.about = about.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        card.name = name(unit.name());
        if self.draft.options.case_shot {
            card.tracks.extend(weapon.is_guns().then(|| Track::new("Case", unit.case_rounds(&self.numbers))));
            card.tracks.push(Track::new("Officer", OFFICER_LOST.into()));
        }
        card
    }

    /// What goes with a side's roster cards.
    pub fn roster_notes(&self, side: &SideDraft) -> Vec<SheetPart> {
        self.written(|sheet| self.draft.rules.description().sheets.roster_notes(sheet, side))
    }

    /// What the rule set says after both orders of battle.
    pub fn appendix(&self) -> Vec<SheetPart> {
        self.written(|sheet| self.draft.rules.description().sheets.appendix(sheet))
    }

    /// What the rule set lists of a side besides its order of battle.
    pub fn profiles(&self, side: &SideDraft) -> Vec<SheetPart> {
        self.written(|sheet| self.draft.rules.description().sheets.profiles(sheet, side))
    }
}
