//! Brings a roster's pieces into a scenario.

use super::COMMANDER;
use super::cells::folded;
use super::columns::{COMMANDER_COLUMNS, Column, REQUIRED, UNIT_COLUMNS};
use super::sheet::{self, Row};
use crate::error::{advice, clipped};
use crate::limits::check_draft;
use crate::{FileError, read_text};
use hexmap::{Edge, Hex};
use rules::{CommanderDraft, Draft, Id, Kind, SideDraft, SideName, UnitDraft, name_key};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::path::{Path, PathBuf};

const MOST_FAULTS: usize = 50;

/// A CSV file of units and commanders.
#[derive(Clone, Debug)]
pub struct Roster {
    path: PathBuf,
    rows: Vec<Row>,
    warnings: Vec<FileError>,
}

/// What becomes of a scenario's pieces that the roster does not list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlisted {
    Keep,
    Remove,
}

/// A scenario that has taken a roster in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mustered {
    pub draft: Draft,
    pub added: usize,
    /// Pieces whose ids the scenario had already.
    pub updated: usize,
    /// Pieces of the scenario that the roster does not list.
    pub unlisted: usize,
    pub warnings: Vec<FileError>,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut warnings = Vec::new();
        let rows = sheet::rows(&read_text(path)?, &mut warnings).map_err(|error| error.in_file(path))?;
        Ok(Self { path: path.to_owned(), rows, warnings })
    }

    /// A piece with a known id takes the roster's columns and keeps its other fields; the rest are added.
    ///
    /// The error lists every bad row.
    pub fn join(&self, scenario: &Draft, unlisted: Unlisted) -> Result<Mustered, FileError> {
        let (mut draft, mut warnings) = (scenario.clone(), self.warnings.clone());
        let listed: BTreeSet<String> = self.rows.iter().map(|row| name_key(row.get("id"))).collect();
        let keeps = |id: &Id| unlisted == Unlisted::Keep || listed.contains(&name_key(id.as_str()));
        for side in &mut draft.sides {
            side.units.retain(|unit| keeps(&unit.id));
            side.commanders.retain(|commander| keeps(&commander.id));
        }
        let (mut homes, mut lines) = (homes(&draft), BTreeSet::new());
        let (mut faults, mut updated) = (Vec::new(), 0);
        // Finding a side reads the whole of every side's name, however long, so it is done once for each.
        let mut sides = BTreeMap::new();
        for row in &self.rows {
            let id = name_key(row.get("id"));
            let home = homes.remove(&id);
            updated += usize::from(home.is_some());
            let enlisted = check_row(row, lines.insert(id))
                .and_then(|()| match sides.entry(name_key(row.get("side"))) {
                    Entry::Occupied(side) => Ok(*side.get()),
                    Entry::Vacant(side) => Ok(*side.insert(self.side_of(row, &mut draft, &mut warnings)?)),
                })
                .and_then(|side| enlist(row, &mut draft, side, home));
            faults.extend(enlisted.err().map(|cause| row.fault(cause).in_file(&self.path)));
            if faults.len() == MOST_FAULTS {
                break;
            }
        }
        if !faults.is_empty() {
            return Err(FileError::all(&faults));
        }
        check_draft(&draft).map_err(|error| error.in_file(&self.path))?;
        let warnings = warnings.into_iter().map(|warning| warning.in_file(&self.path)).collect();
        let unlisted = scenario.piece_count() - updated;
        Ok(Mustered { draft, added: self.rows.len() - updated, updated, unlisted, warnings })
    }

    /// A name that the scenario lacks goes to a side that has no pieces and that the roster does not name.
    fn side_of(&self, row: &Row, draft: &mut Draft, warnings: &mut Vec<FileError>) -> Result<usize, String> {
        let name = SideName::new(row.get("side"));
        if let Some(side) = draft.side_named(&name) {
            return Ok(side);
        }
        if draft.sides.len() < 2 {
            let is_free = |edge: &Edge| draft.sides.iter().all(|side| !side.edges.contains(edge));
            draft.sides.push(SideDraft::new(name.as_str(), Edge::ALL.into_iter().find(is_free).unwrap_or(Edge::South)));
            return Ok(draft.sides.len() - 1);
        }
        let named: BTreeSet<String> = self.rows.iter().map(|row| name_key(row.get("side"))).collect();
        let is_spare = |side: &SideDraft| {
            side.units.is_empty() && side.commanders.is_empty() && !named.contains(&name_key(side.name.as_str()))
        };
        let Some(side) = draft.sides.iter().take(2).position(is_spare) else {
            let names: Vec<String> = draft.sides.iter().take(2).map(|side| clipped(side.name.as_str())).collect();
            let advice = advice(name.as_str(), &names.iter().map(String::as_str).collect::<Vec<_>>());
            return Err(format!("The scenario has no side \"{}\". {advice}", clipped(name.as_str())));
        };
        let old = std::mem::replace(&mut draft.sides[side].name, name.clone());
        let old_key = name_key(old.as_str());
        let references = draft.objectives.iter_mut().map(|objective| &mut objective.held_by).chain([&mut draft.first]);
        references.flatten().filter(|side| name_key(side.as_str()) == old_key).for_each(|side| *side = name.clone());
        let (old, new) = (clipped(old.as_str()), clipped(name.as_str()));
        warnings.push(FileError::new(format!("The side \"{old}\" had no pieces, and is now \"{new}\".")));
        Ok(side)
    }
}

/// The side of each piece, and its id as the scenario spells it.
fn homes(draft: &Draft) -> BTreeMap<String, (usize, Id)> {
    let pieces = draft.sides.iter().enumerate().flat_map(|(index, side)| {
        let ids = side.units.iter().map(|unit| &unit.id).chain(side.commanders.iter().map(|commander| &commander.id));
        ids.map(move |id| (name_key(id.as_str()), (index, id.clone())))
    });
    pieces.collect()
}

fn check_row(row: &Row, id_is_new: bool) -> Result<(), String> {
    if let Some(name) = REQUIRED.iter().find(|name| row.get(name).is_empty()) {
        return Err(format!("The column \"{name}\" is empty."));
    }
    if row.overflows {
        return Err("This row has more cells than the header. A name with the separator in it needs quotes.".to_owned());
    }
    if id_is_new { Ok(()) } else { Err(format!("The id \"{}\" is in an earlier row too.", clipped(row.get("id")))) }
}

fn enlist(row: &Row, draft: &mut Draft, side: usize, home: Option<(usize, Id)>) -> Result<(), String> {
    let (mut old_unit, mut old_commander) = (None, None);
    if let Some((home, id)) = &home {
        let SideDraft { units, commanders, .. } = &mut draft.sides[*home];
        old_unit = take(units, *home == side, |unit| unit.id == *id);
        old_commander = take(commanders, *home == side, |commander| commander.id == *id);
    }
    let (id, nowhere, side) = (Id::new(""), Hex::new(0, 0), &mut draft.sides[side]);
    if folded(row.get("kind")) == folded(COMMANDER) {
        put(row, COMMANDER_COLUMNS, CommanderDraft::new(id, nowhere), old_commander, &mut side.commanders)
    } else {
        put(row, UNIT_COLUMNS, UnitDraft::new(id, Kind::Infantry, nowhere), old_unit, &mut side.units)
    }
}

/// A piece, with the place to put it back in if it stays on its side. File order settles ties in play.
fn take<P>(pieces: &mut Vec<P>, stays: bool, is_it: impl Fn(&P) -> bool) -> Option<(P, Option<usize>)> {
    pieces.iter().position(is_it).map(|place| (pieces.remove(place), stays.then_some(place)))
}

fn put<P: Clone>(
    row: &Row,
    columns: &[Column<P>],
    usual: P,
    old: Option<(P, Option<usize>)>,
    pieces: &mut Vec<P>,
) -> Result<(), String> {
    let (mut piece, place) = old.unwrap_or_else(|| (usual.clone(), None));
    let read = |(name, text): &(&str, String)| {
        let column = columns.iter().find(|column| column.name == *name)?;
        (column.read)(&mut piece, &usual, text).err().map(|cause| format!("In the column \"{name}\", {cause}"))
    };
    let faults: Vec<String> = row.cells.iter().filter_map(read).collect();
    pieces.insert(place.unwrap_or(pieces.len()), piece);
    if faults.is_empty() { Ok(()) } else { Err(faults.join(" ")) }
}
