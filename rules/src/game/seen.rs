//! A game as one viewer knows it. All that a window shows of a game, and all that a computer player reads, comes from here.

use super::Game;
use super::narrator::{Narrator, SeenEvent};
use super::seat::Seat;
use super::situation::Situation;
use crate::base::Side;
use crate::scenario::Scenario;
use crate::state::{View, Viewer};
use crate::text::{Cue, LogLine, Vocabulary};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub(super) game: &'a Game,
    pub(super) viewer: Viewer,
}

impl Game {
    #[doc(hidden)]
    pub fn seen_by(&self, viewer: Viewer) -> Seen<'_> {
        Seen { game: self, viewer }
    }

    /// Whose eyes the people at this screen have: their side's, a watcher's if they have no seat in a live game, or the
    /// umpire's if they play both sides or neither.
    #[doc(hidden)]
    pub fn viewer_here(&self) -> Viewer {
        match Side::BOTH.map(|side| self.seat(side)) {
            [Seat::Distant, Seat::Distant] => Viewer::Watcher,
            [Seat::Person, Seat::Computer] | [_, Seat::Distant] => Viewer::Side(Side::First),
            [Seat::Computer, Seat::Person] | [Seat::Distant, _] => Viewer::Side(Side::Second),
            _ => Viewer::Umpire,
        }
    }
}

impl<'a> Seen<'a> {
    pub fn situation(self) -> Situation {
        Situation::new(self.game.scenario.clone(), self.game.run.position().copy_for(&self.game.scenario, self.viewer))
    }

    pub fn view(self) -> View {
        self.situation().view()
    }

    /// The position when the first `lines` of the log had happened. It applies stored events, and runs no rule.
    pub fn view_after(self, lines: usize) -> View {
        let Game { scenario, record, .. } = self.game;
        match self.narrator().position_before_line(scenario, record, lines) {
            Some(position) => position.copy_for(scenario, self.viewer).view(scenario),
            None => self.view(),
        }
    }

    pub fn log(self) -> &'a [LogLine] {
        &self.narrator().lines
    }

    /// What happened in these lines of the log, as typed facts.
    pub fn events(self, lines: Range<usize>) -> &'a [SeenEvent] {
        let events = &self.narrator().events;
        let [first, end] = [lines.start, lines.end].map(|line| events.partition_point(|event| event.line < line));
        &events[first..end.max(first)]
    }

    /// What to animate for one line of the log.
    pub fn cue(self, line: usize) -> Option<&'a Cue> {
        self.events(line..line + 1).first()?.cue.as_ref()
    }

    /// Whether the entry's order was given together with the one before it.
    pub fn is_joined(self, entry: usize) -> bool {
        self.game.record.get(entry).is_some_and(|entry| entry.joins_previous)
    }

    pub(super) fn scenario(self) -> &'a Scenario {
        &self.game.scenario
    }

    pub(super) fn vocabulary(self) -> &'static Vocabulary {
        self.game.run.position().vocabulary()
    }

    pub(super) fn damage_words(self, amount: u32) -> String {
        self.game.run.position().damage_words(self.scenario(), amount)
    }

    fn narrator(self) -> &'a Narrator {
        let own = self.game.side_narrators.iter().find(|narrator| narrator.viewer == self.viewer);
        own.unwrap_or(&self.game.narrator)
    }
}
