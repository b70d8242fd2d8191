//! What each side learns of an event (T6). A side's log, animations and reports have nothing that has not come through here.

use super::any_rules::{AnyEvent, AnyPosition};
use crate::base::{Piece, Side};
use crate::scenario::Scenario;
use crate::state::{TableEvent, TableRef, TermsEvent, Viewer, Visibility};
use crate::text::LogLine;

/// `table` is the whole position, just before the event.
pub(super) fn is_shown(table: TableRef<'_>, event: &AnyEvent, viewer: Viewer) -> bool {
    viewer.limited_to().iter().all(|&side| is_shown_to(table, event, side))
}

fn is_shown_to(table: TableRef<'_>, event: &AnyEvent, side: Side) -> bool {
    let terms = &table.scenario.terms;
    match event.shared() {
        Some(&TableEvent::Sighting(piece, visibility)) if table.scenario.side_of(piece) == side => {
            visibility == Visibility::Seen && !table.scenario.options().fog_of_war
        }
        Some(TableEvent::Sighting(..)) => true,
        Some(&TableEvent::Terms(TermsEvent::Happened(event) | TermsEvent::Said(event, _))) => {
            !terms.is_kept_from(event, side)
        }
        Some(&TableEvent::Terms(TermsEvent::Rolled { roll, .. })) => {
            terms.rolls.get(usize::from(roll)).is_some_and(|roll| terms.is_foretold_to(roll.event, side))
        }
        Some(&TableEvent::Terms(TermsEvent::Called(piece, _))) if table.scenario.side_of(piece) != side => {
            table.is_known(piece)
                && table.terms.happened.last().is_some_and(|&(event, _)| terms.is_foretold_to(event, side))
        }
        // What befalls known troops is told even if a commander who is unknown has a part in it.
        _ => {
            let mut pieces = event.pieces().into_iter().enumerate();
            pieces.all(|(place, piece)| {
                table.is_known_to(piece, side) || place > 0 && matches!(piece, Piece::Commander(_))
            })
        }
    }
}

/// The line for an event that the viewer is shown, worded from his own copy of the position.
pub(super) fn line_for(
    position: &dyn AnyPosition,
    scenario: &Scenario,
    event: &AnyEvent,
    viewer: Viewer,
) -> Option<LogLine> {
    // His copy does not yet have a piece that he is about to see.
    let is_others = |piece: Piece| viewer != Viewer::Side(scenario.side_of(piece));
    if viewer == Viewer::Umpire || matches!(event.shared(), Some(&TableEvent::Sighting(piece, _)) if is_others(piece)) {
        return position.log_line(scenario, event);
    }
    let copy = position.copy_for(scenario, viewer);
    let mut line = copy.log_line(scenario, event)?;
    for unknown in event.pieces().into_iter().filter(|&piece| copy.table().is_absent(piece)) {
        for words in [&mut line.text, &mut line.detail] {
            *words = words.replace(scenario.name_of(unknown), "An unseen commander");
        }
    }
    Some(line)
}

/// Whether the event bars undoing the side's order. That a piece is watched in secret does not, or undo would tell of it.
pub(super) fn shows_something_new(scenario: &Scenario, event: &AnyEvent, side: Side) -> bool {
    match event.shared() {
        Some(&TableEvent::Sighting(piece, Visibility::Watched)) => scenario.side_of(piece) != side,
        Some(TableEvent::Sighting(_, Visibility::Seen) | TableEvent::Surprised(_)) => true,
        Some(&TableEvent::Terms(TermsEvent::Happened(event))) => {
            !scenario.terms.is_foretold_to(event, side) && !scenario.terms.is_kept_from(event, side)
        }
        _ => false,
    }
}
