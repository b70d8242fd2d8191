//! Cutting a draft down to some of its hexes, and saying what went.

use super::{chains, places};
use crate::editor::{PieceRef, pieces};
use crate::words::counted;
use hexmap::{BoardDraft, Hex};
use rules::Draft;
use std::collections::{BTreeMap, BTreeSet};

const HEXES_NAMED: usize = 6;

/// What was cut away, in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::editor) struct Losses {
    /// Pieces, objectives and labels one by one, and then the ground by kind.
    pub(in crate::editor) lines: Vec<String>,
    /// How many things were lost, counting each hex of ground as one.
    pub(in crate::editor) count: usize,
}

/// Gathers losses, under the names that the board gives their hexes.
struct Tally {
    losses: Losses,
    naming: BoardDraft,
}

impl Tally {
    fn add(&mut self, what: &str, hexes: impl IntoIterator<Item = Hex>) {
        let hexes: BTreeSet<Hex> = hexes.into_iter().collect();
        let names: Vec<String> = hexes.iter().take(HEXES_NAMED).map(|&hex| self.naming.name(hex).to_string()).collect();
        let mut line = format!("{what} at {}", names.join(", "));
        if hexes.len() > HEXES_NAMED {
            line += &format!(" and {}", counted(hexes.len() - HEXES_NAMED, "more hex"));
        }
        self.losses.lines.extend((!hexes.is_empty()).then_some(line));
        self.losses.count += hexes.len();
    }

    fn add_by_kind(&mut self, things: impl Iterator<Item = (Hex, impl Ord + ToString)>, before: &str) {
        let mut kinds = BTreeMap::<_, Vec<Hex>>::new();
        for (hex, kind) in things {
            kinds.entry(kind).or_default().push(hex);
        }
        for (kind, hexes) in kinds {
            self.add(&format!("{before}{}", kind.to_string()), hexes);
        }
    }
}

/// Takes out all that lies outside the hexes that stay. A hexside needs both of its hexes.
pub(super) fn clip(draft: &mut Draft, stays: impl Fn(Hex) -> bool) -> Losses {
    let goes = |hex: &Hex| !stays(*hex);
    let mut naming = BoardDraft::default();
    (naming.columns, naming.rows, naming.numbered) = (draft.board.columns, draft.board.rows, draft.board.numbered);
    let mut tally = Tally { losses: Losses::default(), naming };
    let mut gone = BTreeSet::new();
    for piece in PieceRef::all(draft).filter(|piece| piece.at(draft).as_ref().is_some_and(goes)) {
        tally.add(piece.name(draft).unwrap_or_default(), piece.at(draft));
        gone.insert(piece);
    }
    pieces::remove(draft, &gone);
    for objective in draft.objectives.extract_if(.., |objective| goes(&objective.at)) {
        tally.add("The objective", [objective.at]);
    }
    let board = &mut draft.board;
    for (hex, label) in board.labels.extract_if(.., |hex, _| goes(hex)) {
        tally.add(&format!("The label “{label}”"), [hex]);
    }
    tally.add_by_kind(board.terrain.extract_if(.., |hex, _| goes(hex)), "");
    tally.add_by_kind(board.heights.extract_if(.., |hex, _| goes(hex)), "Height ");
    for (what, chains) in [("Road", &mut board.roads), ("River", &mut board.rivers)] {
        tally.add(what, chains.iter().flatten().copied().filter(goes));
        chains::keep(chains, &stays);
    }
    tally.add("Ford", board.fords.extract_if(.., goes));
    let sides = board.hexsides.extract_if(.., |side, _| goes(&side.hexes().0) || goes(&side.hexes().1));
    let outer = |(a, b): (Hex, Hex)| if goes(&a) { a } else { b };
    tally.add_by_kind(sides.map(|(side, obstacle)| (outer(side.hexes()), obstacle)), "");
    tally.add("The computer's goal", draft.goals_mut().filter_map(|goal| goal.take_if(|hex| goes(hex))));
    for (what, hexes) in places::hexes_named(draft) {
        tally.add(&what, hexes.into_iter().filter(goes));
    }
    for (name, hexes) in &mut draft.places {
        tally.add(&format!("The place “{name}”"), hexes.extract_if(.., |hex| goes(hex)));
    }
    for side in &mut draft.sides {
        tally.add(&format!("The set-up zone of {}", side.name), side.setup_zone.extract_if(.., goes));
    }
    tally.losses
}
