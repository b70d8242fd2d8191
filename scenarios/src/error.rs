//! The one error of every reader and writer: which file, where in it, and why.

pub(crate) use rules::{clipped, shortened};
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// With its two ellipses, a quotation stays well under the 200 characters that the manual promises.
const QUOTED_CHARACTERS: usize = 160;

/// Its `Display` is the whole message. A quoted line has a caret under it, so it wants a fixed-width font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: Option<PathBuf>,
    location: Option<Box<Location>>,
    cause: String,
    /// The several faults that it stands for.
    parts: Box<[Self]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Location {
    line: usize,
    column: Option<usize>,
    quotation: String,
    caret: usize,
}

impl FileError {
    #[doc(hidden)]
    pub fn new(cause: impl Into<String>) -> Self {
        Self { file: None, location: None, cause: cause.into(), parts: Box::default() }
    }

    /// Names the file, unless one is named already: a fault in a map's tileset is the tileset's.
    #[must_use]
    #[doc(hidden)]
    pub fn in_file(mut self, file: &Path) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Quotes a whole line, which is counted from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn on_line(self, number: usize, line: &str) -> Self {
        self.quoting(number, None, line)
    }

    /// Points into `text`. Lines and columns are counted from 1, in characters.
    pub(crate) fn at(self, text: &str, line: usize, column: usize) -> Self {
        self.quoting(line, Some(column), text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default())
    }

    pub(crate) fn at_offset(self, text: &str, offset: usize) -> Self {
        let (line, column) = line_and_column(text, offset);
        self.at(text, line, column)
    }

    fn quoting(mut self, line: usize, column: Option<usize>, whole: &str) -> Self {
        let before = column.unwrap_or(1).saturating_sub(1);
        let skipped = if before < QUOTED_CHARACTERS { 0 } else { before - QUOTED_CHARACTERS / 2 };
        let lead = if skipped > 0 { "…" } else { "" };
        let rest = whole.char_indices().nth(skipped).map_or("", |(start, _)| &whole[start..]);
        let quotation = format!("{lead}{}", shortened(rest, QUOTED_CHARACTERS));
        self.location =
            Some(Box::new(Location { line, column, quotation, caret: before - skipped + lead.chars().count() }));
        self
    }

    /// Several faults as one error, a fault to a paragraph.
    pub(crate) fn all(faults: &[Self]) -> Self {
        Self { parts: faults.into(), ..Self::new(faults.iter().map(Self::to_string).collect::<Vec<_>>().join("\n")) }
    }

    /// Each of its faults by itself.
    #[doc(hidden)]
    pub fn parts(&self) -> &[Self] {
        if self.parts.is_empty() { std::slice::from_ref(self) } else { &self.parts }
    }

    /// `cause` says what the file is not.
    pub(crate) fn of_other_kind(cause: &str) -> Self {
        Self::new(cause).with_kinds_read()
    }

    pub(crate) fn with_kinds_read(mut self) -> Self {
        self.cause += " Linstock opens its own scenarios and games (.ron) and playable pages (.html). It imports hex maps from Tiled (.tmx, .tmj, \
                       .json), Worldographer (.wxx) and Wesnoth (.map), and army lists (.csv, .tsv, .txt, .xlsx, .ods), \
                       from the File menu or with `linstock import`.";
        self
    }

    pub(crate) fn cut_off() -> Self {
        Self::new("The file ends too soon. It was cut off.")
    }

    /// `doing` finishes "The file cannot be".
    pub(crate) fn from_io(doing: &str, error: &io::Error) -> Self {
        let said = error.to_string();
        let reason = said.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
        Self::new(format!("The file cannot be {doing}: {reason}."))
    }

    /// The message without the file and the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_ref().map(|file| file.display().to_string());
        let location = self.location.as_deref();
        let place = match (file, location.map(|location| (location.line, location.column))) {
            (Some(file), Some((line, Some(column)))) => format!("{file}:{line}:{column}: "),
            (Some(file), Some((line, None))) => format!("{file}: line {line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, Some((line, Some(column)))) => format!("Line {line}, column {column}: "),
            (None, Some((line, None))) => format!("Line {line}: "),
            (None, None) => String::new(),
        };
        write!(f, "{place}{}", self.cause)?;
        if let Some(location) = location.filter(|location| !location.quotation.trim().is_empty()) {
            write!(f, "\n  | {}", location.quotation)?;
            if location.column.is_some() {
                write!(f, "\n  | {}^", " ".repeat(location.caret))?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for FileError {}

pub(crate) fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    (1 + before.matches('\n').count(), 1 + before.chars().rev().take_while(|&character| character != '\n').count())
}

/// A sentence that offers the nearest known word, or else all of them.
pub(crate) fn advice(typed: &str, known: &[&str]) -> String {
    match rules::nearest(typed, known.iter().copied()) {
        Some(word) => format!("Did you mean {word}?"),
        None if known.is_empty() => "Nothing belongs here.".to_owned(),
        None => format!("The choices are {}.", known.join(", ")),
    }
}
