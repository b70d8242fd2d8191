//! How each side wins and what may happen, in plain words, for the briefing and the printed sheet.

use crate::base::{clipped, counted, listed};
use crate::scenario::{Audience, Draft, Effect, Numbers, RuleSetName};
use std::collections::BTreeMap;

/// A longer list of objectives or of units is cut short.
const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TermsWords {
    /// For each side, a sentence for each way in which it wins or scores.
    pub aims: [Vec<String>; 2],
    /// When the game ends, and what a victory is called.
    pub ending: Vec<String>,
    /// Each event that the audience is told of, by its place in the draft's list.
    pub events: Vec<(usize, String)>,
}

#[doc(hidden)]
impl Draft {
    pub fn terms_words(&self, numbers: &Numbers, audience: Audience) -> TermsWords {
        let mut words = TermsWords { ending: self.ending_words(), ..TermsWords::default() };
        for (index, event) in self.events.iter().enumerate().filter(|(_, event)| self.foretells(event, audience)) {
            words.events.push((index, self.event_words(event)));
        }
        if self.sides.len() == 2 {
            words.aims = [0, 1].map(|side| self.aim_words(side, numbers, audience, &words.events));
        }
        words
    }

    fn aim_words(&self, side: usize, numbers: &Numbers, audience: Audience, events: &[(usize, String)]) -> Vec<String> {
        let is_own = |name| self.side_named(name) == Some(side);
        let helps = |effect: &Effect| match effect {
            Effect::Win(winner) => self.side_named(winner) == Some(side),
            Effect::Score { side: scorer, points } => (self.side_named(scorer) == Some(side)) == (*points > 0),
            _ => false,
        };
        let helping = events.iter().filter(|(event, _)| self.events[*event].then.iter().any(helps));
        let mut aims: Vec<String> = helping.map(|(_, words)| words.clone()).collect();
        if let Some(exit) = &self.sides[side].exit {
            let points = self.worth_words(side, exit.points, audience);
            aims.push(format!("Leave the table at {}: {points}.", self.place_words(&exit.at)));
        }
        let objectives: Vec<_> = self
            .objectives
            .iter()
            .filter(|objective| objective.points > 0 && objective.only.as_ref().is_none_or(is_own))
            .collect();
        for objective in objectives.iter().take(MOST_LISTED) {
            let time = if objective.each_turn { "at the end of each turn" } else { "at the end" };
            aims.push(format!("Hold {}: {} {time}.", self.hex_name(objective.at), counted(objective.points, "point")));
        }
        if objectives.len() > MOST_LISTED {
            aims.push(format!(
                "Hold {} more, which the map shows.",
                counted(objectives.len() - MOST_LISTED, "objective")
            ));
        }
        let enemy = &self.sides[1 - side];
        let (points, deed, breaking) = match self.rules {
            RuleSetName::Hcg => {
                let limit = enemy.break_at(numbers);
                let breaking = format!("{} removed", counted(limit, "unit"));
                (numbers.hcg.unit_points, "Remove or rout", (limit as usize <= enemy.units.len()).then_some(breaking))
            }
            RuleSetName::BlackPowder => {
                let breaking = format!("{}% of its units in broken brigades", numbers.black_powder.bp_army_percent);
                (numbers.black_powder.bp_unit_points, "Remove or drive off", Some(breaking))
            }
        };
        if points > 0 {
            let worth = self.worth_words(1 - side, points.unsigned_abs(), audience);
            let rallied = if self.rules == RuleSetName::Hcg { " One that has rallied does not count." } else { "" };
            aims.push(format!("{deed} enemy units: {worth}.{rallied}"));
        }
        aims.extend(breaking.map(|breaking| format!("Break the enemy to win at once: {breaking}.")));
        aims
    }

    /// "1 point for each unit, but 3 for Pay chest and Powder wagon".
    fn worth_words(&self, side: usize, points: u32, audience: Audience) -> String {
        let mut by_worth: BTreeMap<u32, Vec<String>> = BTreeMap::new();
        for unit in self.sides[side]
            .units
            .iter()
            .filter(|unit| unit.worth != 1 && (!unit.hidden || audience.shares_secrets_of(side)))
        {
            by_worth.entry(unit.worth).or_default().push(clipped(unit.name()));
        }
        let mut others = Vec::new();
        for (worth, mut names) in by_worth.into_iter().rev() {
            if names.len() > MOST_LISTED {
                let rest = names.split_off(MOST_LISTED);
                names.push(counted(rest.len(), "other"));
            }
            others.push(format!(
                "{} for {}{}",
                points.saturating_mul(worth),
                if names.len() > 1 { "each of " } else { "" },
                listed(&names, "and")
            ));
        }
        let usual = format!("{} for each unit", counted(points, "point"));
        if others.is_empty() { usual } else { format!("{usual}, but {}", others.join("; ")) }
    }

    fn ending_words(&self) -> Vec<String> {
        let mut words =
            vec![format!("The higher score wins after turn {}, unless the game has ended before.", self.turns)];
        if self.sides.iter().any(|side| side.exit.is_some()) {
            words.push("It ends once the last unit of a side has left by its exit or been removed.".to_owned());
        }
        let mut margins: Vec<_> = self.margins.iter().collect();
        margins.sort_by_key(|margin| margin.lead);
        words.extend(
            margins.iter().map(|margin| format!("{}: a lead of {} or more.", clipped(&margin.name), margin.lead)),
        );
        words
    }
}
