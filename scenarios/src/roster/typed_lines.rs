//! Lists that are typed as lines and not as columns, as orders of battle are in books and on the web.

use super::row::Row;
use super::vocabulary::Troops;
use rules::MAX_PIECES;

const BULLETS: [char; 6] = ['•', '·', '◦', '▪', '–', '-'];
const BREAKS: [char; 4] = [':', ',', ';', '('];

/// A row for each heading, commander and unit that the lines name. Rows of several cells stay as they are.
pub(super) fn unpacked(rows: &[Row]) -> Vec<Row> {
    let mut unpacked = Vec::new();
    let mut is_under_a_unit = false;
    for row in rows {
        // A list that is past the limit is refused, so the rest of it needs no care.
        let is_wanted = unpacked.len() <= 2 * MAX_PIECES;
        let column = if row.has("name") { "name" } else { "kind" };
        let line =
            row.alone.as_deref().filter(|line| is_wanted && !is_too_long_for_a_list(line) && *line == row.get(column));
        let Some(line) = line.map(without_marks) else {
            unpacked.push(row.clone());
            continue;
        };
        // "8th Illinois:" is followed by its own officers, who lead no brigade.
        if is_under_a_unit && Troops::is_officer(&line) {
            continue;
        }
        is_under_a_unit = line.ends_with(':') && Troops::is_unit(&line);
        for name in names(&line) {
            let mut part = Row { alone: Some(name.clone()), ..row.clone() };
            part.set(column, name);
            unpacked.push(part);
        }
    }
    unpacked
}

fn is_too_long_for_a_list(line: &str) -> bool {
    line.len() > 300 || line.matches(BREAKS).count() > 16
}

/// Without its bullet and its footnotes.
fn without_marks(line: &str) -> String {
    let mut plain = String::new();
    let mut rest = line.trim_start_matches(BULLETS);
    while let Some((before, after)) = rest.split_once('[')
        && let Some((note, after)) = after.split_once(']')
        && note.parse::<u32>().is_ok()
    {
        plain += before;
        rest = after;
    }
    (plain + rest).trim().to_owned()
}

fn names(line: &str) -> Vec<String> {
    let parts: Vec<&str> = line.split_inclusive([':', ',', ';']).collect();
    if parts.first().is_some_and(|first| Troops::is_officer(first)) {
        return brigade_on_a_line(&parts).unwrap_or_else(|| vec![line.to_owned()]);
    }
    let mut breaks = line.match_indices(BREAKS).map(|(place, _)| place);
    let first_part = |place: usize| line[place + 1..].split([':', ',', ';', '(', ')']).next().unwrap_or_default();
    let Some(place) = breaks.find(|&place| Troops::is_officer(first_part(place))) else { return vec![bare(line)] };
    let name = bare(&line[..place]);
    if Troops::is_unit(&name) {
        vec![name]
    } else {
        vec![name, bare(first_part(place).trim_end().trim_end_matches(" commanding"))]
    }
}

/// "Brig. Gen. Griffin: 9th Mass., 4th Mich." or "Brigade Commander, 4 Ligne, 1 Foot Artillery".
fn brigade_on_a_line(parts: &[&str]) -> Option<Vec<String>> {
    let (officer, rest) = parts.split_first()?;
    let units: Vec<String> =
        rest.iter().filter(|part| !part.ends_with(':') && !Troops::is_officer(part)).map(|part| bare(part)).collect();
    // "Col. Hare, 11th Iowa" only says which regiment he came from.
    let is_list = units.len() > 1 || officer.ends_with(':') || units.iter().any(|unit| counted(unit).is_some());
    let named = units.iter().map(|unit| counted(unit).unwrap_or_else(|| unit.clone()));
    (is_list && units.iter().any(|unit| Troops::is_unit(unit)))
        .then(|| [bare(officer)].into_iter().chain(named).collect())
}

/// "4 Ligne" as "4 x Ligne". A larger figure is a regiment's number.
fn counted(text: &str) -> Option<String> {
    let (figure, rest) = text.split_once(' ')?;
    let count = figure.parse::<u32>().ok().filter(|count| (1..=9).contains(count))?;
    (!rest.starts_with("x ")).then(|| format!("{count} x {rest}"))
}

fn bare(text: &str) -> String {
    text.trim().trim_end_matches([':', ',', ';']).trim_end().to_owned()
}
