//! Keeps the log in step with the record.

use super::record::Entry;
use crate::engine::{Position, RuleSet};
use crate::{LineKind, LogLine, Scenario};

#[derive(Clone, Debug)]
pub(super) struct Narrator<R: RuleSet> {
    pub lines: Vec<LogLine>,
    /// For each line, how many events of the whole record came before it.
    pub events_before: Vec<usize>,
    /// Where the events told so far lead.
    pub position: Position<R>,
    events_told: usize,
    /// The entry being told, and how many of its events and notes have been.
    entry: usize,
    told: (usize, usize),
}

impl<R: RuleSet> Narrator<R> {
    pub fn new(scenario: &Scenario, record: &[Entry<R>]) -> Self {
        let (lines, events_before, position) = (Vec::new(), Vec::new(), Position::new(scenario));
        let mut narrator = Self { lines, events_before, position, events_told: 0, entry: 0, told: (0, 0) };
        narrator.catch_up(scenario, record);
        narrator
    }

    /// Tells whatever has been added to the record since it last looked.
    pub fn catch_up(&mut self, scenario: &Scenario, record: &[Entry<R>]) {
        for (index, entry) in record.iter().enumerate().skip(self.entry) {
            if index > self.entry {
                (self.entry, self.told) = (index, (0, 0));
            }
            for event in &entry.events[self.told.0..] {
                let line = self.position.field(scenario).tell(event);
                self.position.apply(scenario, event);
                line.into_iter().for_each(|line| self.add(line));
                self.events_told += 1;
            }
            for note in &entry.notes[self.told.1..] {
                let from = note.side.map_or("Note".to_owned(), |side| format!("Note from {}", scenario[side].name));
                self.add(LogLine {
                    side: note.side,
                    ..LogLine::new(LineKind::Note, None, format!("{from}: {}", note.text))
                });
            }
            self.told = (entry.events.len(), entry.notes.len());
        }
    }

    fn add(&mut self, line: LogLine) {
        self.lines.push(LogLine { turn: self.position.table.turn.into(), entry: self.entry, ..line });
        self.events_before.push(self.events_told);
    }
}
