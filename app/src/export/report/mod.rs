//! The battle report: a game's story in chapters, as a web page or as text and pictures for a forum.

mod arrows;
mod chart;
mod forum;
mod inline_maps;
mod losses;
mod maps;
mod page;
mod page_parts;

pub(super) use forum::write as write_for_forum;
pub(super) use page::write as write_page;

use crate::battle::audience_of;
use rules::{
    Audience, Chapter, Chronicle, Game, JournalNote, LineKind, LogLine, ResultWords, Scenario, Seen, Side, Viewer,
    clipped,
};
use scenarios::{Bitmap, FileError};
use std::ops::Range;

/// A scenario's briefing is cut at so many letters, and so is its list of house rules.
const LONGEST_BRIEFING: usize = 20_000;

/// What both forms of the report are made from.
pub(super) struct Report<'a> {
    seen: Seen<'a>,
    scenario: &'a Scenario,
    audience: Audience,
    chronicle: Chronicle,
    /// Those that the viewer may read.
    notes: Vec<&'a JournalNote>,
}

impl<'a> Report<'a> {
    /// Refuses a game with a photograph that is damaged.
    pub(super) fn new(game: &'a Game, viewer: Viewer) -> Result<Self, FileError> {
        let seen = game.seen_by(viewer);
        let notes: Vec<_> = game.journal().notes().iter().filter(|note| seen.may_read(note)).collect();
        for note in &notes {
            if let Some(Err(error)) = note.photograph.as_ref().map(|file| Bitmap::from_bytes(file.bytes(), u32::MAX)) {
                let (chapter, cause) = (note.chapter, error.cause());
                return Err(FileError::new(format!("A photograph under “{chapter}” cannot be shown. {cause}")));
            }
        }
        Ok(Self { seen, scenario: game.scenario(), audience: audience_of(viewer), chronicle: seen.chronicle(), notes })
    }

    /// The lines of the log that each map follows: those before the battle, and then those of each turn.
    fn stretches(&self) -> Vec<Range<usize>> {
        let turns = &self.chronicle.turns;
        let before = 0..turns.first().map_or(self.seen.log().len(), |first| first.lines.start);
        std::iter::once(before).chain(turns.iter().map(|turn| turn.lines.clone())).collect()
    }

    /// A note on a turn that has not been played, or has been taken back, goes at the end.
    fn notes_of(&self, chapter: Chapter) -> impl Iterator<Item = &'a JournalNote> {
        let place = |note: &JournalNote| match note.chapter {
            Chapter::Turn(turn) if self.chronicle.turns.iter().all(|told| told.turn != turn) => Chapter::After,
            own => own,
        };
        self.notes.iter().copied().filter(move |note| place(note) == chapter)
    }

    /// What the scenario's events said, and what the players said to each other.
    fn remarks(&self, lines: Range<usize>) -> impl Iterator<Item = &'a LogLine> {
        self.seen.log()[lines].iter().filter(|line| matches!(line.kind, LineKind::Saying | LineKind::Note))
    }

    fn briefing(&self) -> Vec<String> {
        let briefing = &self.scenario.draft().briefing;
        let mut kept: String = briefing.chars().take(LONGEST_BRIEFING).collect();
        kept.extend((kept.len() < briefing.len()).then_some('…'));
        kept.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }

    fn house_rules(&self) -> Option<String> {
        let rules = self.scenario.draft().house_rule_lines_for(self.audience);
        (!rules.is_empty()).then(|| format!("House rules. {}", rules::shortened(&rules.join(" "), LONGEST_BRIEFING)))
    }

    fn result(&self) -> ResultWords {
        let turn = self.chronicle.turns.last().map_or(1, |last| last.turn);
        let verdict = format!("The battle is unfinished, in turn {turn}.");
        self.seen.situation().result().unwrap_or(ResultWords { verdict, reason: String::new() })
    }

    fn last_heading(&self) -> String {
        if self.seen.view().outcome.is_some() { Chapter::After.to_string() } else { "As things stand".to_owned() }
    }

    fn side_name(&self, side: Side) -> String {
        clipped(self.scenario[side].name.as_str())
    }

    fn credit(&self) -> String {
        format!("Played in Linstock, under {}.", self.scenario.draft().rules)
    }
}
