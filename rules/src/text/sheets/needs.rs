//! What a club must bring: the figures, and the pieces of terrain with the hexes that they go on.

use super::Sheets;
use crate::base::{clipped, counted};
use crate::scenario::{Kind, SideDraft};
use crate::text::sheet::{DASH, SheetPart, only_if};
use hexmap::{Board, Hex, Obstacle, Terrain};
use std::collections::{BTreeMap, BTreeSet};

/// A longer list of places is left to the map.
const MOST_LISTED: usize = 60;

impl Sheets {
    pub fn figures_needed(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            let sides = || self.draft.sides.iter().take(2);
            let mut rows = Vec::new();
            for &kind in Kind::ALL.iter().filter(|&&kind| sheet.units().any(|unit| unit.kind == kind)) {
                rows.push([kind.to_string()].into_iter().chain(sides().map(|side| self.count(side, kind))).collect());
            }
            if sides().any(|side| !side.commanders.is_empty()) {
                let counts = sides().map(|side| side.commanders.len().to_string());
                rows.push(["Commanders".to_owned()].into_iter().chain(counts).collect());
            }
            let names: Vec<String> = sides().map(|side| clipped(side.name.as_str())).collect();
            let columns: Vec<(&str, f32)> =
                [("", 1.0)].into_iter().chain(names.iter().map(|name| (name.as_str(), 1.1))).collect();
            sheet.heading("Figures needed");
            sheet.table(&columns, rows);
            let unseen = only_if(self.has_unlisted_troops, "Troops that start unseen are not counted here. ");
            let basing = "Any basing that fits a hex will do. With the stands listed, a unit can show its losses.";
            sheet.words("", format!("{unseen}{basing}"));
        })
    }

    fn count(&self, side: &SideDraft, kind: Kind) -> String {
        let units = || side.units.iter().filter(|unit| unit.kind == kind);
        let stands: u64 = units().map(|unit| u64::from(self.draft.endurance_of(unit, &self.numbers))).sum();
        match units().count() {
            0 => DASH.to_owned(),
            count => format!("{}, {}", counted(count, "unit"), counted(stands, "stand")),
        }
    }

    pub fn terrain_needed(&self) -> Vec<SheetPart> {
        let (board, mut rows) = (Board::new(&self.draft.board), Vec::new());
        let mut terrain: BTreeMap<Terrain, BTreeSet<Hex>> = BTreeMap::new();
        for hex in board.hexes().filter(|&hex| board.cell(hex).terrain != Terrain::Open) {
            terrain.entry(board.cell(hex).terrain.kind).or_default().insert(hex);
        }
        let such =
            |is_such: &dyn Fn(&hexmap::Cell) -> bool| board.hexes().filter(|&hex| is_such(board.cell(hex))).collect();
        let mut areas: Vec<(String, BTreeSet<Hex>)> =
            terrain.into_iter().map(|(kind, hexes)| (kind.to_string(), hexes)).collect();
        for height in 1..=hexmap::MAX_HEIGHT {
            areas.push((format!("Hill, height {height}"), such(&|cell| cell.height == height)));
        }
        areas.push(("Bridge".to_owned(), such(&|cell| cell.river && cell.road)));
        areas.push(("Ford".to_owned(), such(&|cell| cell.is_crossing() && !cell.road)));
        for (name, hexes) in areas.into_iter().filter(|(_, hexes)| !hexes.is_empty()) {
            let amount = match (patches(&hexes), hexes.len()) {
                (patches, count) if patches == count => counted(count, "piece"),
                (patches, count) => {
                    format!("{}, {}", counted(patches, "piece"), counted(count, "hex").replace(' ', "\u{a0}"))
                }
            };
            rows.push(vec![name, amount, listed(runs(&board, &hexes))]);
        }
        for (name, ways) in [("Road", &self.draft.board.roads), ("River", &self.draft.board.rivers)] {
            let count = ways.iter().flatten().collect::<BTreeSet<_>>().len();
            let ends = |way: &Vec<Hex>| Some(format!("{} to {}", board.name(*way.first()?), board.name(*way.last()?)));
            if count > 0 {
                rows.push(vec![name.to_owned(), counted(count, "hex"), listed(ways.iter().filter_map(ends).collect())]);
            }
        }
        let mut hexsides: BTreeMap<Obstacle, Vec<String>> = BTreeMap::new();
        for (hexside, &kind) in &self.draft.board.hexsides {
            let (one, other) = hexside.hexes();
            hexsides.entry(kind).or_default().push(format!("{}/{}", board.name(one), board.name(other)));
        }
        for (kind, places) in hexsides {
            rows.push(vec![kind.to_string(), counted(places.len(), "hexside"), listed(places)]);
        }
        self.written(|sheet| {
            sheet.heading("Terrain needed");
            sheet.table(&[("Terrain", 2.3), ("Amount", 1.75), ("Where", 5.2)], rows);
        })
    }
}

/// How many groups of touching hexes they make.
fn patches(hexes: &BTreeSet<Hex>) -> usize {
    let (mut left, mut count) = (hexes.clone(), 0);
    while let Some(first) = left.pop_first() {
        let mut rim = vec![first];
        while let Some(hex) = rim.pop() {
            rim.extend(hex.neighbours().map(|(_, next)| next).filter(|next| left.remove(next)));
        }
        count += 1;
    }
    count
}

/// "A1–A3" for hexes that follow each other down a column.
fn runs(board: &Board, hexes: &BTreeSet<Hex>) -> Vec<String> {
    let mut hexes: Vec<Hex> = hexes.iter().copied().collect();
    hexes.sort_by_key(|hex| (hex.column(), hex.row()));
    let runs = hexes.chunk_by(|a, b| a.column() == b.column() && a.row() + 1 == b.row());
    let words = |run: &[Hex]| match *run {
        [first, .., last] => format!("{}–{}", board.name(first), board.name(last)),
        _ => board.name(run[0]).to_string(),
    };
    runs.map(words).collect()
}

fn listed(places: Vec<String>) -> String {
    if places.len() > MOST_LISTED { "As the plan shows".to_owned() } else { places.join(", ") }
}
