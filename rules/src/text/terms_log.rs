//! What a scenario's terms bring about, in words.

use super::event_words::score_words;
use super::log_line::{LineKind, LogLine};
use crate::base::{Die, Piece, Rule, clipped, counted};
use crate::state::{TableRef, TermsEvent, Visibility};

pub(super) fn log_line(table: TableRef<'_>, event: &TermsEvent) -> Option<LogLine> {
    let scenario = table.scenario;
    let draft = scenario.draft();
    let line = |text: String| LogLine::new(LineKind::Event, Rule::T4, text);
    Some(match *event {
        TermsEvent::Rolled { roll, d6, comes_up } => {
            let own = scenario.terms.rolls.get(usize::from(roll))?;
            let result = if comes_up { "comes up" } else { "does not come up" };
            let text = format!("The roll for “{}” {result}.", clipped(scenario.event_name(own.event)));
            let line = LogLine::new(LineKind::Action, Rule::T4, text)
                .because(format!("It needed {} or more, and was {d6}.", own.needs));
            line.rolling(Die::D6, [d6]).needing(own.needs.min(7) as u8)
        }
        TermsEvent::Happened(event) => {
            let side = scenario.terms.events.get(event.index())?.by;
            LogLine { side, ..line(format!("Event: {}.", clipped(scenario.event_name(event)).trim_end_matches('.'))) }
        }
        TermsEvent::Said(_, ref text) => LogLine::new(LineKind::Saying, None, text.to_string()),
        TermsEvent::Called(piece, _) => table.says(LineKind::Manoeuvre, Rule::T4, piece, "is on the way."),
        TermsEvent::Banked { side, points, objective } => {
            let at = objective.and_then(|index| scenario.objectives.get(index as usize)).map(|objective| objective.at);
            let cause = at.map(|at| format!(" for holding {}", draft.hex_name(at))).unwrap_or_default();
            let text = format!("{}{cause}.", score_words(scenario[side].name.as_str(), points));
            LogLine::new(LineKind::Action, if at.is_some() { Rule::T2 } else { Rule::T4 }, text).of(side).at(at)
        }
        TermsEvent::Demolished(at) => {
            line(format!("The crossing at {} is destroyed.", draft.hex_name(at))).at([at]).flashing()
        }
        TermsEvent::TerrainChanged(area, kind) => {
            let area = scenario.terms.area(area)?;
            line(format!("{} becomes {kind}.", draft.place_words(&area.name)))
                .at(area.hexes.first().copied())
                .flashing()
        }
        TermsEvent::SightLimited(0) => line("Sight is clear again.".to_owned()),
        TermsEvent::SightLimited(hexes) => line(format!("Nobody now sees beyond {}.", counted(hexes, "hex"))),
    })
}

/// None where the enemy's knowledge stays as it was.
pub(super) fn sighting_line(table: TableRef<'_>, piece: Piece, visibility: Visibility) -> Option<LogLine> {
    let at = table.place_of(piece)?;
    match (table.is_known(piece), visibility.is_known()) {
        (false, true) => Some(
            table
                .says(LineKind::Action, Rule::T6, piece, format!("is sighted at {}.", table.board().name(at)))
                .flashing(),
        ),
        (true, false) => Some(table.says(
            LineKind::Manoeuvre,
            Rule::T6,
            piece,
            format!("is lost from sight at {}.", table.board().name(at)),
        )),
        _ => None,
    }
}
