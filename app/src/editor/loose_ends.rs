//! Telling the designer at once when an edit takes away something that an event or an exit names.

use crate::words::counted;
use rules::{Draft, EventDraft, ExitDraft, PlaceName, Reference, clipped};

/// An event or a side's exit, as it was written.
#[derive(PartialEq)]
enum Term {
    Event(EventDraft),
    Exit(usize, ExitDraft),
}

/// Each term of a draft, with the things that it names and the draft lacks.
pub(super) struct LooseEnds {
    revision: u64,
    terms: Vec<(Term, Vec<String>)>,
}

impl LooseEnds {
    pub(super) fn new(draft: &Draft, revision: u64) -> Self {
        let mut terms = Vec::new();
        for event in draft.events.iter().take(rules::MAX_EVENTS) {
            let lacking = event.clone().references().iter().filter_map(|named| lack(draft, named)).collect();
            terms.push((Term::Event(event.clone()), lacking));
        }
        for (side, force) in draft.sides.iter().enumerate() {
            if let Some(exit) = &force.exit {
                terms.push((Term::Exit(side, exit.clone()), Vec::from_iter(lack_of_place(draft, &exit.at))));
            }
        }
        Self { revision, terms }
    }

    /// A message, if a term that is itself unchanged has lost something since the last look.
    pub(super) fn catch_up(&mut self, draft: &Draft, revision: u64) -> Option<String> {
        if self.revision == revision {
            return None;
        }
        let before = std::mem::replace(self, Self::new(draft, revision));
        let mut losses = self.terms.iter().filter_map(|(term, lacking)| {
            let (_, lacked) = before.terms.iter().find(|(old, _)| old == term)?;
            Some((term, lacking.iter().find(|thing| !lacked.contains(thing))?))
        });
        let (term, thing) = losses.next()?;
        let owner = match term {
            Term::Event(event) => format!("The event “{}”", clipped(event.name.as_str())),
            Term::Exit(side, _) => format!("The exit of {}", clipped(draft.sides[*side].name.as_str())),
        };
        let others = match losses.count() {
            0 => String::new(),
            more => format!(" So has something in {}.", counted(more, "other term")),
        };
        Some(format!("{owner} names {thing}, which has gone.{others} Mend it on the Terms page, or undo."))
    }
}

fn lack(draft: &Draft, reference: &Reference<'_>) -> Option<String> {
    let quoted = |name: &str| format!("“{}”", clipped(name));
    match reference {
        Reference::Side(name) => draft.side_named(name).is_none().then(|| quoted(name.as_str())),
        Reference::Group(name) => draft.group(name).is_none().then(|| quoted(name.as_str())),
        Reference::Event(name) => draft.event_named(name).is_none().then(|| quoted(name.as_str())),
        Reference::Place(name) => lack_of_place(draft, name),
        Reference::Objective(at) => draft
            .objectives
            .iter()
            .all(|objective| objective.at != **at)
            .then(|| format!("the objective at {}", draft.board.name(**at))),
        Reference::Crossing(at) => {
            let board = &draft.board;
            let runs_there = |chains: &[Vec<hexmap::Hex>]| chains.iter().any(|chain| chain.contains(at));
            let is_crossing = runs_there(&board.rivers) && (runs_there(&board.roads) || board.fords.contains(at));
            (!is_crossing).then(|| format!("the crossing at {}", draft.board.name(**at)))
        }
    }
}

fn lack_of_place(draft: &Draft, name: &PlaceName) -> Option<String> {
    draft.place(name).is_none_or(|hexes| hexes.is_empty()).then(|| format!("“{}”", clipped(name.as_str())))
}
