//! The first half of an event's sentence: what it waits for.

use super::blanks::{self, Blanks, line, small_button};
use super::likely::Likely;
use crate::ui::theme::icon;
use crate::words::counted;
use egui::Ui;
use rules::{EventDraft, GroupKind, GroupName, When};
use std::mem::discriminant;

const FARTHEST_ENEMY: u32 = 20;

/// Shows `when`, a copy of the event's condition, and changes it.
pub(super) fn ui(ui: &mut Ui, blanks: &mut Blanks<'_>, event: &EventDraft, when: &mut When) {
    Conditions { blanks, event }.whole(ui, when);
}

struct Conditions<'a, 'b> {
    blanks: &'a mut Blanks<'b>,
    event: &'a EventDraft,
}

impl Conditions<'_, '_> {
    fn kinds(&self) -> Vec<(When, String)> {
        Likely::new(self.blanks.doc, Some(self.event)).conditions()
    }

    fn whole(&mut self, ui: &mut Ui, when: &mut When) {
        self.condition(ui, when, &[]);
        line(ui, |ui| {
            if let Some(new) = blanks::adder(ui, "and…", "Add a condition that must hold too", || self.kinds()) {
                match when {
                    When::All(parts) => parts.push(new),
                    _ => *when = When::All(vec![when.clone(), new]),
                }
            }
            if let Some(new) = blanks::adder(ui, "or…", "Add a condition that will do instead", || self.kinds()) {
                match when {
                    When::Any(parts) => parts.push(new),
                    _ => *when = When::Any(vec![when.clone(), new]),
                }
            }
        });
    }

    /// `path` numbers it within its outer conditions. Returns whether it is to be removed.
    fn condition(&mut self, ui: &mut Ui, when: &mut When, path: &[usize]) -> bool {
        let numbers: Vec<String> = path.iter().map(ToString::to_string).collect();
        let name =
            if path.is_empty() { "the condition".to_owned() } else { format!("condition {}", numbers.join(".")) };
        self.blanks.part.clone_from(&name);
        let (changed, is_removed) = line(ui, |ui| {
            let changed = self.words(ui, when);
            (changed, !path.is_empty() && small_button(ui, icon::CLOSE, &format!("Remove {name}")))
        });
        if let Some(changed) = changed {
            *when = changed;
        } else if matches!(when, When::All(_) | When::Any(_) | When::Not(_)) && path.len() < rules::MAX_WHEN_DEPTH {
            return ui.indent(&name, |ui| self.parts(ui, when, path, &name)).inner || is_removed;
        }
        is_removed
    }

    /// Returns whether nothing is left of it.
    fn parts(&mut self, ui: &mut Ui, when: &mut When, path: &[usize], name: &str) -> bool {
        let inner = |index: usize| [path, &[index + 1]].concat();
        match when {
            When::Not(part) => return self.condition(ui, part, &inner(0)),
            When::All(parts) | When::Any(parts) => {
                let before = parts.len();
                let mut indices = 0..;
                parts.retain_mut(|part| !self.condition(ui, part, &inner(indices.next().unwrap_or_default())));
                if !path.is_empty() {
                    parts.extend(blanks::adder(ui, "another…", &format!("Add to {name}"), || self.kinds()));
                }
                match &parts[..] {
                    [only] if before > 1 => *when = only.clone(),
                    [] => return before > 0,
                    _ => {}
                }
            }
            _ => {}
        }
        false
    }

    /// Its verb, which lists the other kinds of condition. Returns what it is to become.
    fn verb(&self, ui: &mut Ui, words: &str, when: &When) -> Option<When> {
        let entries = || {
            let mut kinds = self.kinds();
            for (kind, _) in kinds.iter_mut().filter(|(kind, _)| discriminant(kind) == discriminant(when)) {
                kind.clone_from(when);
            }
            let parts = if let When::All(parts) | When::Any(parts) = when { parts.clone() } else { vec![when.clone()] };
            kinds.push((When::All(parts.clone()), "All of several things".to_owned()));
            kinds.push((When::Any(parts), "Any of several things".to_owned()));
            kinds.push(match when {
                When::Not(part) => (When::clone(part), "This is so after all".to_owned()),
                _ => (When::Not(Box::new(when.clone())), "This is not so".to_owned()),
            });
            kinds
        };
        self.blanks.list(ui, "Kind", words, entries)
    }

    /// "2 units of Kempt's command", or only the name of a single unit. Returns whether it is one.
    fn some_of(&self, ui: &mut Ui, who: &mut GroupName, at_least: &mut u32) -> bool {
        let members = self.blanks.draft().group(who);
        if *at_least != 1 || members.as_ref().is_none_or(|members| members.kind != GroupKind::Unit) {
            let size = members.map_or(1, |members| members.units.len().max(1) as u32);
            self.blanks.number(ui, "Count", at_least, 1..=size, |count| counted(count, "unit"));
            ui.label("of");
        }
        let before = who.clone();
        self.blanks.group(ui, who);
        if let Some(members) = self.blanks.draft().group(who).filter(|_| *who != before) {
            *at_least = (*at_least).min(members.units.len().max(1) as u32);
        }
        *at_least == 1
    }

    fn words(&mut self, ui: &mut Ui, when: &mut When) -> Option<When> {
        let old = &when.clone();
        let changed;
        match when {
            When::Turn(turn) => {
                self.blanks.turn(ui, turn);
                changed = self.verb(ui, "has begun", old);
            }
            When::EndOfTurn(turn) => {
                changed = self.verb(ui, "it is the end of", old);
                self.blanks.turn(ui, turn);
            }
            When::Roll { from, needs } => {
                changed = self.verb(ui, "a die shows", old);
                let face = |face| if face == 6 { "a 6".to_owned() } else { format!("{face} or more") };
                self.blanks.number(ui, "Roll", needs, 2..=6, face);
                ui.label("rolled each turn from");
                self.blanks.turn(ui, from);
            }
            When::In { who, at, at_least } => {
                let is_one = self.some_of(ui, who, at_least);
                changed = self.verb(ui, if is_one { "is at" } else { "are at" }, old);
                self.blanks.some_place(ui, at);
            }
            When::Near { who, hexes } => {
                changed = self.verb(ui, "an enemy is within", old);
                self.blanks.number(ui, "Distance", hexes, 1..=FARTHEST_ENEMY, |hexes| counted(hexes, "hex"));
                ui.label("of");
                self.blanks.group(ui, who);
            }
            When::Holds { side, at } => {
                self.blanks.objective(ui, at);
                changed = self.verb(ui, "is held by", old);
                self.blanks.side(ui, side);
            }
            When::Lost { who, at_least } => {
                let is_one = self.some_of(ui, who, at_least);
                changed = self.verb(ui, if is_one { "is lost" } else { "are lost" }, old);
            }
            When::Exited { who, at_least } => {
                let is_one = self.some_of(ui, who, at_least);
                changed = self.verb(ui, if is_one { "has left by the exit" } else { "have left by the exit" }, old);
            }
            When::After { event, turns } => {
                self.blanks.event(ui, event, &self.event.name);
                changed = self.verb(ui, "has happened", old);
                let ago =
                    |turns| if turns == 0 { "by now".to_owned() } else { format!("{} ago", counted(turns, "turn")) };
                self.blanks.number(ui, "Delay", turns, 0..=self.blanks.draft().turns.min(rules::MAX_TURNS), ago);
            }
            When::All(_) => changed = self.verb(ui, "all of these are so", old),
            When::Any(_) => changed = self.verb(ui, "any of these is so", old),
            _ => changed = self.verb(ui, "this is not so", old),
        }
        changed
    }
}
