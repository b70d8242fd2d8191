//! Finds the table in a file as a spreadsheet saves it: its separator, its header and its rows.

use super::cells::{folded, unguarded};
use super::columns::{self, REQUIRED};
use crate::FileError;
use crate::error::clipped;
use csv::StringRecord;
use rules::MAX_PIECES;

const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_TITLE_ROWS: usize = 100;
const MOST_COLUMNS: usize = 200;
const MOST_WARNINGS: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Row {
    line: usize,
    quotation: String,
    /// Each known column, with its text.
    pub cells: Vec<(&'static str, String)>,
    /// It has text to the right of the header's last column.
    pub overflows: bool,
}

impl Row {
    pub fn get(&self, name: &str) -> &str {
        self.cells.iter().find(|(column, _)| *column == name).map_or("", |(_, text)| text)
    }

    pub fn fault(&self, cause: impl Into<String>) -> FileError {
        FileError::new(cause).on_line(self.line, &self.quotation)
    }
}

struct Record<'a> {
    line: usize,
    text: &'a str,
    cells: StringRecord,
}

impl Record<'_> {
    fn fault(&self, cause: impl Into<String>) -> FileError {
        FileError::new(cause).on_line(self.line, self.text.lines().next().unwrap_or_default())
    }

    fn required_columns(&self) -> Vec<&'static str> {
        let names: Vec<String> = self.cells.iter().take(MOST_COLUMNS).map(folded).collect();
        REQUIRED.into_iter().filter(|required| names.iter().any(|name| name == required)).collect()
    }
}

/// Those with anything in them.
fn records(text: &str, separator: u8) -> impl Iterator<Item = Record<'_>> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut cells, mut line, mut done) = (StringRecord::new(), 1, 0);
    std::iter::from_fn(move || {
        while reader.read_record(&mut cells).ok()? {
            let whole = text.get(done..reader.position().byte() as usize)?;
            let text = whole.trim_start_matches('\n');
            let start = line + whole.len() - text.len();
            (line, done) = (start + text.matches('\n').count(), done + whole.len());
            if !cells.as_slice().trim().is_empty() {
                // A clone would copy the whole buffer, which is as large as the longest row so far.
                return Some(Record { line: start, text, cells: cells.iter().collect() });
            }
        }
        None
    })
}

/// The rows that stand for pieces.
pub(super) fn rows(text: &str, warnings: &mut Vec<FileError>) -> Result<Vec<Row>, FileError> {
    let (separator, header) = find_header(text)?;
    let columns = known_columns(&header, warnings)?;
    let mut rows = Vec::new();
    for (count, record) in records(text, separator).skip_while(|record| record.line <= header.line).enumerate() {
        if record.text.trim_end().contains('\n') && record.text.matches('"').count() % 2 == 1 {
            return Err(record.fault("A quote opens in this row and is never closed."));
        }
        let cell = |index: usize| unguarded(record.cells.get(index).unwrap_or_default()).to_owned();
        let row = Row {
            line: record.line,
            quotation: record.text.lines().next().unwrap_or_default().chars().take(200).collect(),
            cells: columns.iter().map(|&(index, name)| (name, cell(index))).collect(),
            overflows: record.cells.iter().skip(header.cells.len()).any(|cell| !cell.trim().is_empty()),
        };
        let is_remark = row.get("at").is_empty() && (row.get("id").is_empty() || row.get("kind").is_empty());
        if is_remark && warnings.len() < MOST_WARNINGS {
            warnings.push(row.fault("This row is left out, as it names no piece with a kind and a hex."));
        } else if !is_remark && !REQUIRED.iter().all(|name| folded(row.get(name)) == *name) {
            rows.push(row);
        }
        if rows.len() > MAX_PIECES || count > 10 * MAX_PIECES {
            return Err(record.fault(format!("The roster has too many rows: the limit is {MAX_PIECES} pieces.")));
        }
    }
    if rows.is_empty() { Err(header.fault("There are no units under this header.")) } else { Ok(rows) }
}

fn find_header(text: &str) -> Result<(u8, Record<'_>), FileError> {
    let top = &text[..text.floor_char_boundary(1 << 20)];
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        records(top, separator).take(MOST_TITLE_ROWS).map(move |record| (record.required_columns(), separator, record))
    });
    let needs = "A roster needs a header row with the columns side, id, kind and at.";
    match candidates.min_by_key(|(found, _, record)| (REQUIRED.len() - found.len(), record.line)) {
        Some((found, separator, header)) if found.len() == REQUIRED.len() => Ok((separator, header)),
        Some((found, _, header)) if !found.is_empty() => {
            let missing: Vec<_> = REQUIRED.into_iter().filter(|name| !found.contains(name)).collect();
            Err(header.fault(format!("The header has no column \"{}\". {needs}", missing.join("\" or \""))))
        }
        _ => Err(FileError::new(needs)),
    }
}

/// Each with its place in a row.
fn known_columns(header: &Record<'_>, warnings: &mut Vec<FileError>) -> Result<Vec<(usize, &'static str)>, FileError> {
    let names = columns::names();
    let mut columns: Vec<(usize, &'static str)> = Vec::new();
    for (count, (index, title)) in
        header.cells.iter().enumerate().filter(|(_, title)| !title.trim().is_empty()).enumerate()
    {
        if count == MOST_COLUMNS {
            return Err(header.fault(format!("The roster has too many columns: the limit is {MOST_COLUMNS}.")));
        }
        match names.iter().find(|name| folded(name) == folded(title)) {
            Some(name) if columns.iter().any(|(_, known)| known == name) => {
                return Err(header.fault(format!("The header has the column \"{name}\" twice.")));
            }
            Some(name) => columns.push((index, name)),
            None if warnings.len() < MOST_WARNINGS => {
                let absent =
                    names.iter().copied().filter(|name| strsim::osa_distance(&folded(name), &folded(title)) < 3);
                let advice =
                    rules::nearest(title, absent).map(|name| format!(" Did you mean {name}?")).unwrap_or_default();
                warnings.push(FileError::new(format!("The column \"{}\" is left out.{advice}", clipped(title))));
            }
            None => {}
        }
    }
    Ok(columns)
}
