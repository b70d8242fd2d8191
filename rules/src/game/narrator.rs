//! Keeps the log in step with the record.

use super::record::{Entry, Note};
use crate::engine::{Event, Position, RuleSet};
use crate::table::TableEvent;
use crate::{LineKind, LogLine, Piece, Scenario};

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
}

impl<R: RuleSet> Narrator<R> {
    pub fn new(scenario: &Scenario, record: &[Entry<R>]) -> Self {
        let (lines, events_before, position) = (Vec::new(), Vec::new(), Position::new(scenario));
        let mut narrator = Self { lines, events_before, position, events_told: 0, entry: 0, told: (0, 0), umpired: None };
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
