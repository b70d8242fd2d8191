//! The rules of the board (B3 to B7) on a quick reference, for the ground that the scenario has.

use super::template::DASH;
use super::writer::{SheetWriter, only_if};
use crate::base::capitalised;
use crate::scenario::{Draft, Effect};
use hexmap::{Arm, Arms, Cover, Kinds, ObstacleRow, Shelter, Terrain, TerrainRow};
use std::collections::BTreeSet;

/// On the board, or put there by an event.
pub(in crate::text) fn terrain_in_use(draft: &Draft) -> Vec<TerrainRow> {
    let effects = draft.events.iter().flat_map(|event| &event.then);
    let made = effects.filter_map(|effect| if let Effect::Terrain { kind, .. } = effect { Some(kind) } else { None });
    let used: BTreeSet<Terrain> = draft.board.terrain.values().chain(made).copied().collect();
    let kinds = Kinds::of(&draft.board);
    used.into_iter().filter(|&kind| kind != Terrain::Open).filter_map(|kind| kinds.terrain_row(kind)).collect()
}

pub(in crate::text) fn has_shelter(draft: &Draft, least: Shelter) -> bool {
    terrain_in_use(draft).iter().any(|row| row.shelter >= least)
}

pub(in crate::text) fn has_hills(draft: &Draft) -> bool {
    draft.board.heights.values().any(|&height| height > 0)
}

/// A rule set says what it costs to enter each terrain and to cross a hexside that slows, as templates.
pub(in crate::text) fn table(sheet: &mut SheetWriter<'_>, entering: impl Fn(TerrainRow) -> String, crossing: &str) {
    let (board, mut rows) = (&sheet.draft.board, Vec::new());
    for row in terrain_in_use(sheet.draft) {
        let shelter = match row.shelter {
            Shelter::None => "",
            Shelter::Works => "works",
            Shelter::Buildings => "buildings",
        };
        let effects = effects(&[shelter, &sheet.fill(&entering(row))], row.closed_to, row.blocks_sight);
        rows.push(vec![row.to_string(), cover(sheet, row.cover), effects]);
    }
    let kinds = Kinds::of(board);
    let places: BTreeSet<usize> = board.hexsides.values().filter_map(|&kind| kinds.hexside_place(kind)).collect();
    for ObstacleRow { kind, slows, closed_to, blocks_sight, cover: given, .. } in
        places.iter().map(|&place| kinds.hexsides[place])
    {
        let effects = effects(&["hexside", only_if(slows, &sheet.fill(crossing))], closed_to, blocks_sight);
        rows.push(vec![kind.to_string(), cover(sheet, given), effects]);
    }
    let notes = [
        only_if(rows.len() > 1, "Cover never adds up: take the best."),
        only_if(!places.is_empty(), "A hexside of the target's own hex gives cover from an attack through it."),
        only_if(!board.roads.is_empty(), "A step along a road ignores terrain and hexsides."),
        only_if(
            !board.rivers.is_empty(),
            "A river is crossed only at a bridge or ford. The step onto it is free, and nobody stops there.",
        ),
    ];
    let notes: Vec<&str> = notes.into_iter().filter(|note| !note.is_empty()).collect();
    if !rows.is_empty() || !notes.is_empty() {
        sheet.heading("Terrain");
    }
    sheet.table(&[("Ground", 2.5), ("Cover", 1.35), ("Effect", 4.9)], rows);
    if !notes.is_empty() {
        sheet.words("", notes.join(" "));
    }
}

fn effects(first: &[&str], closed_to: Arms, blocks_sight: bool) -> String {
    let word = |arm: Arm| match arm {
        Arm::Infantry => "foot",
        Arm::Cavalry => "horse",
        Arm::Artillery => "guns",
    };
    let arms: Vec<&str> = closed_to.iter().map(word).collect();
    let closed =
        if arms.len() == Arm::ALL.len() { "closed to all".to_owned() } else { format!("no {}", arms.join(" or ")) };
    let last = [only_if(closed_to != Arms::default(), &closed), only_if(blocks_sight, "blocks sight")];
    let all: Vec<&str> = first.iter().copied().chain(last).filter(|effect| !effect.is_empty()).collect();
    if all.is_empty() { "As open ground".to_owned() } else { capitalised(&all.join("; ")) }
}

fn cover(sheet: &SheetWriter<'_>, cover: Cover) -> String {
    let amount = match cover {
        Cover::Fixed(amount) => amount.to_string(),
        Cover::Number(place) => sheet.fill(&format!("[{}]", Cover::KEYS[usize::from(place)])),
    };
    if amount == "0" { DASH.to_owned() } else { amount }
}

/// `rest` is what the rule set adds about flanks.
pub(in crate::text) fn front(sheet: &mut SheetWriter<'_>, rest: &str) {
    let front = "is the 120° wedge ahead of the hexside faced, borders included: three of the six neighbours.";
    sheet.words("Front", format!("{front} {rest}"));
}

pub(in crate::text) fn sight(sheet: &mut SheetWriter<'_>) {
    let rule = if has_hills(sheet.draft) {
        "A hex between is as tall as its height, +1 if it holds a unit or blocks sight. It blocks if it is taller than \
         the ground at both ends or, if they differ, as tall as the higher and next to the lower."
    } else {
        "A hex between blocks it if it holds a unit or terrain that blocks sight."
    };
    sheet.words("Sight", format!("runs centre to centre. {rule} Along a hexside, either hex may be clear."));
}

pub(in crate::text) fn way_home(sheet: &mut SheetWriter<'_>) {
    sheet.words(
        "The way home",
        "is the fewest steps to its own table edge over ground open to it, round enemies and through friends. Of equal \
         hexes take the one nearest that edge, then the farthest from the enemy, then the first clockwise from north. \
         If it would end on a friend or a crossing, it goes on.",
    );
}
