//! The shape that people give a list: headings between the units, a name written once for the rows below it, totals,
//! and one row for several units.

use super::cells::{folded, number};
use super::row::Row;
use super::sheet::Spreadsheet;
use super::typed_lines;
use super::vocabulary::{Phrase, Troops};
use rules::{MAX_PIECES, is_same_name};

const HEADING_FORMATIONS: &str =
    "brigade, bde, division, div, corps, wing, brigada, brigata, brygada, бригада, дивизия";
const NATIONS: &str = "french, france, british, britain, anglo, allied, allies, prussia*, austria*, russia*, spanish, \
                       spain, portuguese, polish, bavaria*, saxon*, swedish, ottoman, american, union, federal, \
                       confedera*, csa, mexican, blue, red";

/// The rows that stand for pieces, and those that lack too much to, such as remarks and totals.
pub(super) fn pieces(sheet: &Spreadsheet) -> (Vec<Row>, Vec<Row>) {
    if sheet.is_ours {
        let is_piece = |row: &Row| !row.lacks("at") || (!row.lacks("kind") && !row.name().is_empty());
        return sheet.rows.iter().cloned().partition(is_piece);
    }
    // A list that repeats its brigades' names leaves the cell empty for a unit that has none.
    let repeats =
        |pair: &[Row]| !pair[0].lacks("brigade") && is_same_name(pair[0].get("brigade"), pair[1].get("brigade"));
    let rows = typed_lines::unpacked(&sheet.rows);
    let names_brigades_once = !rows.windows(2).any(repeats);
    let (mut pieces, mut skipped) = (Vec::new(), Vec::new());
    let mut above = Above::default();
    if sheet.rows.iter().all(|row| row.lacks("side")) {
        above.side = sheet.titles.iter().rev().find_map(|title| nation(title)).unwrap_or_default();
    }
    if rows.iter().any(|row| row.alone.as_deref().is_some_and(is_formation)) {
        above.brigade = sheet.titles.last().filter(|title| is_formation(title)).cloned().unwrap_or_default();
    }
    // A brigade with figures of its own and no units below it may have been meant as a unit.
    let mut unfilled: Option<&Row> = None;
    for row in &rows {
        if is_total(row) {
            skipped.push(row.clone());
            continue;
        }
        if above.take_heading(row) {
            let is_doubtful = row.alone.is_none() && row.lacks("commander") && is_formation(row.get("name"));
            skipped.extend(std::mem::replace(&mut unfilled, is_doubtful.then_some(row)).cloned());
            continue;
        }
        if !is_piece(row) || number(row.get("count")) == Ok(0) {
            skipped.push(row.clone());
            continue;
        }
        unfilled = None;
        let mut row = row.clone();
        row.set("side", above.side.clone());
        if !row.lacks("brigade") {
            above.start_brigade(if names_brigades_once { row.get("brigade") } else { "" }, "");
        } else if !above.brigade.is_empty() {
            row.set("brigade", above.brigade.clone());
            if !above.commander.is_empty() {
                row.set("commander", above.commander.clone());
            }
        }
        pieces.extend(copies(row));
        if pieces.len() > MAX_PIECES {
            break;
        }
    }
    skipped.extend(unfilled.cloned());
    (pieces, skipped)
}

/// What earlier rows have said for those below them.
#[derive(Default)]
struct Above {
    side: String,
    brigade: String,
    commander: String,
}

impl Above {
    /// Whether the row is a heading and no more.
    fn take_heading(&mut self, row: &Row) -> bool {
        let alone = row.alone.as_deref().unwrap_or_default();
        if is_formation(alone) {
            self.start_brigade(alone, "");
            return true;
        }
        let is_remark = row.alone.is_some() && alone.split_whitespace().count() > 3;
        let side = match nation(alone).filter(|_| !row.has("side") && !is_troops(alone) && is_army(alone)) {
            Some(nation) => nation,
            None if is_remark => return false,
            None => row.get("side").to_owned(),
        };
        if !side.is_empty() && !is_same_name(&side, &self.side) {
            *self = Self { side: bounded(&side), ..Self::default() };
        }
        if row.lacks("kind") && is_formation(row.get("name")) {
            self.start_brigade(row.get("name"), row.get("commander"));
        } else if row.lacks("kind") && row.name().is_empty() && !row.lacks("brigade") {
            self.start_brigade(row.get("brigade"), row.get("commander"));
        } else {
            return row.alone.is_some() && !side.is_empty();
        }
        true
    }

    fn start_brigade(&mut self, name: &str, commander: &str) {
        (self.brigade, self.commander) = (bounded(name), bounded(commander));
    }
}

/// A heading is copied into every row below it, so one of megabytes would fill the memory.
fn bounded(text: &str) -> String {
    text.chars().take(200).collect()
}

fn is_formation(text: &str) -> bool {
    let phrase = Phrase::new(text);
    !is_more_than_a_heading(text)
        && phrase.has(HEADING_FORMATIONS)
        && !phrase.has("du corps, demi brigade, batter*, bty, commander, general")
}

/// A sentence, or a whole brigade on one line.
fn is_more_than_a_heading(text: &str) -> bool {
    text.matches(", ").count() > 1 || text.split_whitespace().count() > 14
}

fn is_troops(text: &str) -> bool {
    Troops::read(text).is_some_and(|troops| troops.kind.is_some())
}

/// "French" or "The French army", but not "Royal Americans".
fn is_army(text: &str) -> bool {
    let phrase = Phrase::new(text);
    text.split_whitespace().count() == 1 + usize::from(phrase.has_at(0, "the"))
        || phrase.has("army, armies, armee, force, side, troop, list, order of battle, oob, orbat")
}

/// "French", of a heading such as "The French army".
fn nation(heading: &str) -> Option<String> {
    let mut nations = heading.split_whitespace().take(8).filter(|word| Phrase::new(word).has(NATIONS));
    let nation = nations.next().filter(|_| nations.next().is_none())?;
    Some(bounded(nation.trim_matches(|letter: char| !letter.is_alphanumeric())))
}

fn is_total(row: &Row) -> bool {
    let start = Phrase::new(&row.quotation);
    let is_sum = |text: &str| Phrase::new(text).has("total, subtotal, sum, summe, razem, итого");
    start.has_at(0, "total, subtotal, grand total") || (row.lacks("kind") && is_sum(row.get("name")))
}

fn is_piece(row: &Row) -> bool {
    match &row.alone {
        Some(text) if is_more_than_a_heading(text) => false,
        // Among rows that have a name and a kind, "Cavalry" by itself is a heading.
        Some(text) if row.has("kind") && row.has("name") => {
            !row.lacks("name") && is_troops(text) && text.contains(|letter: char| letter.is_ascii_digit())
        }
        _ => !row.lacks("kind") || !row.name().is_empty(),
    }
}

/// One row for each unit of "3 x Line infantry", or of a row with a count.
fn copies(mut row: Row) -> Vec<Row> {
    let column = if row.name().is_empty() { "kind" } else { "name" };
    let mut count = number(row.get("count")).ok();
    if let Some((figure, rest)) = row.get(column).split_once(['x', 'X', '×'])
        && let Ok(figure) = figure.trim().parse()
        && rest.starts_with(' ')
        && count.is_none()
        && !counts_guns(rest)
    {
        count = Some(figure);
        row.set(column, rest.trim().to_owned());
    }
    if row.name().is_empty() {
        row.set("name", row.get("kind").to_owned());
    }
    let Some(count @ 2..) = count else { return vec![row] };
    for (_, text) in &mut row.cells {
        *text = bounded(text);
    }
    let numbered = |number: u32| {
        let mut copy = row.clone();
        copy.set("name", format!("{} {number}", row.name()));
        copy.remove("at");
        copy
    };
    (1..=count).take(MAX_PIECES + 1).map(numbered).collect()
}

/// "6 x 9 pdr" is one battery.
fn counts_guns(text: &str) -> bool {
    let has_guns = Troops::read(text).is_some_and(|troops| troops.kind.is_some_and(|kind| kind.is_battery()));
    has_guns && !["batter", "bty", "artillery"].iter().any(|word| folded(text).contains(word))
}
