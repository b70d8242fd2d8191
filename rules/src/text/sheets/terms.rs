//! A scenario's terms in plain words: how it is won, what may happen, and its special rules.

use super::Sheets;
use crate::base::{clipped, counted};
use crate::scenario::{Kind, RuleSetName};
use crate::text::sheet::{SheetPart, SheetWriter};

impl Sheets {
    pub fn victory(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            let draft = &self.draft;
            let first = draft.first.as_ref().map(|side| format!(" First in each turn: {}.", clipped(side.as_str())));
            let (turns, ending) = (counted(draft.turns, "turn"), self.words.ending.join(" "));
            sheet.heading("Victory");
            sheet.words("", format!("The game lasts {turns}.{} {ending}", first.unwrap_or_default()));
            match &self.words.aims {
                [aims, others] if aims == others && !aims.is_empty() => sheet.words("Each side.", aims.join(" ")),
                both => {
                    for (side, aims) in draft.sides.iter().zip(both) {
                        sheet.words(format!("{}.", clipped(side.name.as_str())), aims.join(" "));
                    }
                }
            }
            objectives(sheet);
        })
    }

    /// How one side wins and scores.
    pub fn aims(&self, side: usize) -> Vec<SheetPart> {
        self.written(|sheet| {
            sheet.heading("How you win");
            sheet.words("", self.words.ending.join(" "));
            for aim in self.words.aims.get(side).into_iter().flatten() {
                sheet.words("•", aim);
            }
        })
    }

    pub fn events(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            if !self.event_names.is_empty() {
                sheet.heading("What may happen");
                sheet.words("", "Each happens at most once. Look for them as a turn begins, and after every order.");
            }
            for (name, (_, words)) in self.event_names.iter().zip(&self.words.events) {
                sheet.words(format!("{}.", clipped(name)), words);
            }
        })
    }

    /// The rules for set-up, exits, wagons, sleepers and hidden troops, where the scenario has them.
    pub fn special_rules(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            sheet.heading("Special rules");
            special_rules(sheet, self.has_unlisted_troops || self.draft.hides_pieces());
        })
    }

    pub fn house_rules(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            let (options, mut rows) = (self.draft.options_on_sheet(), Vec::new());
            for (spec, value) in self.numbers.values() {
                if value != spec.default && spec.is_read_by(self.draft.rules) {
                    rows.push(vec![spec.reading(value), spec.reading(spec.default), spec.label.to_owned()]);
                }
            }
            if !options.is_empty() || !rows.is_empty() {
                sheet.heading("Options and house rules");
                sheet.words("", format!("{} The quick reference allows for these.", options.join(" ")).trim_start());
            }
            sheet.table(&[("Here", 1.0), ("Usually", 1.3), ("House rule", 5.5)], rows);
        })
    }
}

fn objectives(sheet: &mut SheetWriter<'_>) {
    let mut rows = Vec::new();
    for objective in &sheet.draft.objectives {
        let time = if objective.each_turn { " a turn" } else { "" };
        let only = objective.only.as_ref().map(|side| format!(", to {} alone", clipped(side.as_str())));
        let holder = objective.held_by.as_ref().map_or("Nobody".to_owned(), |side| clipped(side.as_str()));
        let points = format!("{}{time}{}", objective.points, only.unwrap_or_default());
        rows.push(vec![sheet.draft.hex_name(objective.at), points, holder]);
    }
    if !rows.is_empty() {
        sheet.table(&[("Objective", 4.6), ("Points", 2.8), ("Held at first by", 3.0)], rows);
        sheet.words("", "An objective belongs to the side whose unit, not routed, last stood on it as an order ended.");
    }
}

fn special_rules(sheet: &mut SheetWriter<'_>, hides_pieces: bool) {
    let (draft, is_hcg) = (sheet.draft, sheet.draft.rules == RuleSetName::Hcg);
    if draft.sides.iter().any(|side| !side.setup_zone.is_empty()) {
        sheet.words("Set-up.", "Before turn 1 a side may rearrange the pieces in its outlined zone, within it.");
    }
    if draft.sides.iter().any(|side| side.exit.is_some()) {
        let how = if is_hcg { "that still has its move" } else { "with one move of a successful order" };
        let rule =
            format!("A unit {how} may leave by its side's exit, unless in square. Nobody fires at it as it goes.");
        sheet.words("Exits.", rule);
    }
    if sheet.units().any(|unit| unit.kind == Kind::Wagon) {
        let rule = if is_hcg {
            "move [wagon_move hex] where guns could go, and count as batteries. A charge that reaches one takes it."
        } else {
            "move as limbered foot guns, have no dice and give no support. One is removed when it is shaken or a \
             charge reaches it. They do not count when a brigade or an army is tested for breaking."
        };
        sheet.rule("Wagons", rule);
    }
    if sheet.units().any(|unit| unit.asleep) {
        sheet.words(
            "Sleeping units",
            "take no orders, never fire, give no support and do not answer a charge. One wakes by an event, or once it \
             has been fired at or a charge has reached it.",
        );
    }
    if hides_pieces {
        let known = if draft.options.fog_of_war {
            "In the fog of war a piece is on the table only while the enemy sees it or it is in a melee."
        } else {
            "Keep a hidden piece off the table until the enemy sees it, or it fires, charges, takes an objective or \
             exits."
        };
        sheet.words(
            "Unseen troops.",
            format!(
                "{known} Sight is in any direction, but routed and sleeping units see only the next hexes. A piece in \
                 terrain that gives cover or blocks sight is seen only from the next hex, unless it has fired in this \
                 turn or the last. A move that comes beside an unknown enemy ends there."
            ),
        );
    }
}
