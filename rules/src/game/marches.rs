//! A side's moves in a stretch of a game, as one happening that says where they tended.

use super::seen::Seen;
use super::story::{Happening, Weight};
use crate::base::{Piece, Side, UnitIx, counted};
use crate::text::Cue;
use hexmap::Hex;
use std::collections::BTreeMap;
use std::ops::Range;

/// Of a scenario with more objectives, only the first are named as where troops were going.
const MOST_DESTINATIONS: usize = 30;

/// A unit's moves, taken together.
struct Journey {
    from: Hex,
    to: Hex,
    line: usize,
}

impl Seen<'_> {
    pub(super) fn march(self, side: Side, lines: Range<usize>) -> Option<Happening> {
        let mut journeys: BTreeMap<UnitIx, Journey> = BTreeMap::new();
        for event in self.events(lines) {
            if let Some(Cue::Slide { piece: Piece::Unit(unit), running: false, ref path }) = event.cue
                && let [from, .., to] = path[..]
                && self.scenario()[unit].side == side
            {
                journeys.entry(unit).or_insert(Journey { from, to, line: event.line }).to = to;
            }
        }
        let (&first, journey) = journeys.first_key_value()?;
        let toward = self.destination(&journeys).map(|at| format!(" toward {}", self.objective_name(at, "the")));
        let toward = toward.unwrap_or_default();
        let mut happening = self.about(first.into(), Weight::Moves, &format!("moved{toward}"), journey.line);
        if journeys.len() > 1 {
            happening.text = format!("{} moved {}{toward}.", self.side_name(side), counted(journeys.len(), "unit"));
        }
        Some(happening)
    }

    /// The nearest of the objectives that they have closed on, by half a hex each or more.
    fn destination(self, journeys: &BTreeMap<UnitIx, Journey>) -> Option<Hex> {
        let objectives = self.scenario().objectives().iter().take(MOST_DESTINATIONS).map(|objective| objective.at);
        let before = |at: Hex| journeys.values().map(|journey| journey.from.distance(at)).sum::<i32>();
        let after = |at: Hex| journeys.values().map(|journey| journey.to.distance(at)).sum::<i32>();
        objectives.filter(|&at| 2 * (before(at) - after(at)) >= journeys.len() as i32).min_by_key(|&at| after(at))
    }
}
