//! Keeps the log in step with the record.

use super::record::{Entry, Note, replayed};
use crate::engine::{Event, Position, RuleSet};
use crate::table::TableEvent;
use crate::{LineKind, LogLine, Piece, Scenario};

const ENTRIES_BETWEEN_LANDMARKS: usize = 128;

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
    /// The piece whose next line is the umpire's doing.
    umpired: Option<Piece>,
    /// Where so many entries lead, so that undo need not go back to the start of a long game.
    landmark: Option<(usize, Position<R>)>,
}

impl<R: RuleSet> Narrator<R> {
    pub fn new(scenario: &Scenario, record: &[Entry<R>]) -> Self {
        let (lines, events_before, position) = (Vec::new(), Vec::new(), Position::new(scenario));
        let mut narrator = Self {
            lines,
            events_before,
            position,
            events_told: 0,
            entry: 0,
            told: (0, 0),
            umpired: None,
            landmark: None,
        };
        narrator.catch_up(scenario, record);
        narrator
    }

    /// Tells whatever has been added to the record since it last looked.
    pub fn catch_up(&mut self, scenario: &Scenario, record: &[Entry<R>]) {
        for (index, entry) in record.iter().enumerate().skip(self.entry) {
            if index > self.entry {
                (self.entry, self.told, self.umpired) = (index, (0, 0), None);
            }
            loop {
                let (events, notes) = self.told;
                let event = entry.events.get(events);
                let is_due = |note: &&Note| event.is_none() || note.after.is_some_and(|after| after <= events);
                match (entry.notes.get(notes).filter(is_due), event) {
                    (Some(note), _) => self.tell_note(scenario, note),
                    (None, Some(event)) => self.tell_event(scenario, event),
                    (None, None) => break,
                }
            }
        }
    }

    /// Forgets the last entry that it told, which `record` has just lost.
    pub fn rewind(&mut self, scenario: &Scenario, record: &[Entry<R>]) {
        let lines = self.lines.partition_point(|line| line.entry < record.len());
        self.lines.truncate(lines);
        self.events_before.truncate(lines);
        self.events_told -= self.told.0;
        self.entry = record.len().saturating_sub(1);
        self.told = record.last().map_or((0, 0), |entry| (entry.events.len(), entry.notes.len()));

        let near = record.len() - record.len() % ENTRIES_BETWEEN_LANDMARKS;
        let known = self.landmark.take().filter(|(entries, _)| *entries <= near);
        let (entries, start) = known.unwrap_or_else(|| (0, Position::new(scenario)));
        let landmark = replayed(scenario, start, &record[entries..near], usize::MAX);
        self.position = replayed(scenario, landmark.clone(), &record[near..], usize::MAX);
        self.landmark = Some((near, landmark));
    }

    fn tell_event(&mut self, scenario: &Scenario, event: &Event<R>) {
        let line = self.position.field(scenario).tell(event);
        self.position.apply(scenario, event);
        if let Event::Table(TableEvent::Umpired(piece)) = *event {
            self.umpired = Some(piece);
        }
        if let Some(mut line) = line {
            let is_ruling = self.umpired.take_if(|piece| event.pieces().contains(piece)).is_some();
            if is_ruling && line.kind != LineKind::Umpire {
                line.text = format!("{}, by the umpire's ruling.", line.text.trim_end_matches('.'));
                (line.kind, line.rule) = (LineKind::Umpire, None);
            }
            self.add(line);
        }
        self.told.0 += 1;
        self.events_told += 1;
    }

    fn tell_note(&mut self, scenario: &Scenario, note: &Note) {
        let from = note.side.map_or("Note".to_owned(), |side| format!("Note from {}", scenario[side].name));
        self.add(LogLine { side: note.side, ..LogLine::new(LineKind::Note, None, format!("{from}: {}", note.text)) });
        self.told.1 += 1;
    }

    fn add(&mut self, line: LogLine) {
        self.lines.push(LogLine { turn: self.position.table.turn.into(), entry: self.entry, ..line });
        self.events_before.push(self.events_told);
    }
}
