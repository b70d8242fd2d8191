//! Headings, notes, steps and tables, and the writer that collects them.

use super::template::fill;
use crate::scenario::{Draft, Kind, Numbers, RuleSetName, Trait, UnitDraft, Weapon};
use hexmap::Arm;

/// A column's title, and its width against the others'.
pub type SheetColumn = (String, f32);

#[derive(Clone, Debug, PartialEq)]
pub enum SheetPart {
    Heading(String),
    /// A paragraph, whose `lead` stands out.
    Note {
        lead: String,
        text: String,
    },
    Step {
        number: usize,
        lead: String,
        text: String,
    },
    /// Each of the rows at `heads` leads a group.
    Table {
        columns: Vec<SheetColumn>,
        rows: Vec<Vec<String>>,
        heads: Vec<usize>,
    },
}

/// The words, for a scenario to which they apply.
pub(in crate::text) fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}

/// A `template` goes through [`fill`], so a designer's words must come in by [`Self::words`] or a table.
pub(in crate::text) struct SheetWriter<'a> {
    pub draft: &'a Draft,
    pub numbers: &'a Numbers,
    pub parts: Vec<SheetPart>,
    /// There may be troops that the draft does not list, so no kind can be left out.
    has_unlisted_troops: bool,
    steps: usize,
}

impl<'a> SheetWriter<'a> {
    pub fn new(draft: &'a Draft, numbers: &'a Numbers, has_unlisted_troops: bool) -> Self {
        Self { draft, numbers, parts: Vec::new(), has_unlisted_troops, steps: 0 }
    }

    pub fn units(&self) -> impl Iterator<Item = &'a UnitDraft> + use<'a> {
        self.draft.sides.iter().flat_map(|side| &side.units)
    }

    /// Whether the battle has such a unit, or may have one unseen.
    pub fn may_have(&self, is_such: impl Fn(&UnitDraft) -> bool) -> bool {
        self.has_unlisted_troops || self.units().any(is_such)
    }

    pub fn may_have_arm(&self, arm: Arm) -> bool {
        self.may_have(|unit| unit.kind.arm() == arm && unit.kind != Kind::Wagon)
    }

    pub fn may_have_kind(&self, kind: Kind) -> bool {
        self.may_have(|unit| unit.kind == kind)
    }

    pub fn may_have_trait(&self, unit_trait: Trait) -> bool {
        self.may_have(|unit| unit.has(unit_trait))
    }

    pub fn may_have_weapon(&self, is_such: impl Fn(Weapon) -> bool) -> bool {
        self.may_have(|unit| is_such(self.weapon_of(unit)))
    }

    pub fn weapon_of(&self, unit: &UnitDraft) -> Weapon {
        match self.draft.rules {
            RuleSetName::Hcg => unit.weapon(),
            RuleSetName::BlackPowder => self.draft.profiles_of(unit, self.numbers).formed.weapon,
        }
    }

    pub fn fill(&self, template: &str) -> String {
        fill(template, self.numbers, self.draft.scale())
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.parts.push(SheetPart::Heading(text.into()));
        self.steps = 0;
    }

    /// A paragraph, just as it is given.
    pub fn words(&mut self, lead: impl Into<String>, text: impl Into<String>) {
        self.parts.push(SheetPart::Note { lead: lead.into(), text: text.into() });
    }

    pub fn rule(&mut self, lead: &str, template: &str) {
        self.words(lead, self.fill(template));
    }

    /// Steps are numbered from the last heading.
    pub fn step(&mut self, lead: &str, template: &str) {
        self.steps += 1;
        self.parts.push(SheetPart::Step { number: self.steps, lead: lead.to_owned(), text: self.fill(template) });
    }

    pub fn table(&mut self, columns: &[(&str, f32)], rows: Vec<Vec<String>>) {
        self.table_in_groups(columns, rows, Vec::new());
    }

    pub fn table_in_groups(&mut self, columns: &[(&str, f32)], rows: Vec<Vec<String>>, heads: Vec<usize>) {
        if !rows.is_empty() {
            let columns = columns.iter().map(|&(title, width)| (title.to_owned(), width)).collect();
            self.parts.push(SheetPart::Table { columns, rows, heads });
        }
    }

    /// A table of templates. A row is left out unless it applies to this scenario.
    pub fn chart<const N: usize>(&mut self, columns: [(&str, f32); N], rows: &[(bool, [&str; N])]) {
        let rows = rows.iter().filter(|row| row.0).map(|row| row.1.map(|cell| self.fill(cell)).to_vec()).collect();
        self.table(&columns, rows);
    }

    /// A chart of amounts, each with when it counts.
    pub fn modifiers(&mut self, rows: &[(bool, [&str; 2])]) {
        self.chart([("", 1.0), ("", 4.6)], rows);
    }
}
