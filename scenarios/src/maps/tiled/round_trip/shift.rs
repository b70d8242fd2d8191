//! Resizing a map at its west or north edge renames every hex. No file says so, but it shows in what has moved.

use hexmap::{BoardDraft, Hex, Hexside, MAX_SIZE};
use rules::Draft;
use std::collections::{BTreeMap, HashSet};
use std::mem::take;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shift {
    columns: i32,
    rows: i32,
    /// Tiled adds to a tile's column and row, and slides objects by pixels. Linstock slides everything.
    by_tiled: bool,
}

impl Shift {
    /// `moves` has where each piece and objective was, and where it is.
    pub fn in_tiled(old: &BoardDraft, new: &BoardDraft, moves: &[(Hex, Hex)]) -> Self {
        Self::likeliest(old, new, moves, true)
    }

    pub fn in_linstock(old: &BoardDraft, new: &BoardDraft, moves: &[(Hex, Hex)]) -> Self {
        Self::likeliest(old, new, moves, false)
    }

    fn likeliest(old: &BoardDraft, new: &BoardDraft, moves: &[(Hex, Hex)], by_tiled: bool) -> Self {
        let growth = |old: u32, new: u32| new.min(MAX_SIZE) as i32 - old.clamp(1, MAX_SIZE) as i32;
        let (wider, deeper) = (growth(old.columns, new.columns), growth(old.rows, new.rows));
        let (mut best, mut best_score) = (Self::default(), None);
        for shift in Self::guesses(old, new, moves, [wider, deeper], by_tiled) {
            let pieces = moves.iter().filter(|(from, to)| shift.object(*from) == *to).count();
            let (kept, features) = features_kept(old, new, shift);
            let is_within = |offset: i32, growth: i32| (growth.min(0)..=growth.max(0)).contains(&offset);
            let fits_new_size = is_within(shift.columns, wider) && is_within(shift.rows, deeper);
            // Without a resizing to explain it, nearly everything must have moved as one.
            let moved_as_one = kept * 4 > features * 3 && pieces * 4 > moves.len() * 3;
            if (fits_new_size || moved_as_one) && Some(kept + pieces) > best_score {
                (best, best_score) = (shift, Some(kept + pieces));
            }
        }
        best
    }

    /// No shift comes first, so that it wins a tie.
    fn guesses(
        old: &BoardDraft,
        new: &BoardDraft,
        moves: &[(Hex, Hex)],
        growth: [i32; 2],
        by_tiled: bool,
    ) -> Vec<Self> {
        let sliding = |from: Hex, to: Hex| {
            let corner = Hex::new(0, 0).shifted(from, to);
            [corner.column(), corner.row() + i32::from(by_tiled && corner.column() % 2 != 0)]
        };
        let mut votes: BTreeMap<[i32; 2], usize> = BTreeMap::new();
        let labels: BTreeMap<&String, Hex> = new.labels.iter().map(|(&hex, label)| (label, hex)).collect();
        let labels = old.labels.iter().filter_map(|(&hex, label)| Some((hex, *labels.get(label)?)));
        let chains = old.roads.iter().zip(&new.roads).chain(old.rivers.iter().zip(&new.rivers));
        let chains = chains.filter_map(|(old, new)| Some((*old.first()?, *new.first()?)));
        for (from, to) in moves.iter().copied().chain(labels).chain(chains) {
            *votes.entry(sliding(from, to)).or_default() += 1;
        }
        let mut voted: Vec<[i32; 2]> = votes.keys().copied().collect();
        voted.sort_by_key(|offset| std::cmp::Reverse(votes[offset]));
        voted.truncate(4);
        let (olds, news) = (old.terrain.keys(), new.terrain.keys());
        for (&from, &to) in olds.clone().zip(news.clone()).take(1).chain(olds.rev().zip(news.rev()).take(1)) {
            voted.push(if by_tiled { [to.column() - from.column(), to.row() - from.row()] } else { sliding(from, to) });
        }
        let [columns, rows] = growth.map(|growth| [0, growth, growth / 2]);
        let corners = columns.into_iter().flat_map(|columns| rows.map(|rows| [columns, rows]));
        let mut guesses = Vec::new();
        for [columns, rows] in corners.chain(voted) {
            let shift = Self { columns, rows, by_tiled };
            if !guesses.contains(&shift) {
                guesses.push(shift);
            }
        }
        guesses
    }

    pub fn parts_tiles_from_objects(self) -> bool {
        self.by_tiled && self.columns % 2 != 0
    }

    /// Where terrain, a height or a ford goes.
    pub fn tile(self, hex: Hex) -> Hex {
        if self.by_tiled { Hex::new(hex.column() + self.columns, hex.row() + self.rows) } else { self.object(hex) }
    }

    /// Where anything else goes.
    pub fn object(self, hex: Hex) -> Hex {
        hex.shifted(Hex::new(0, 0), Hex::new(self.columns, self.rows - i32::from(self.parts_tiles_from_objects())))
    }

    /// Whether this cuts away more of `edited` than it does of `base`, which `since` takes to the same hexes.
    pub fn cuts_new(self, edited: &Draft, base: &Draft, since: Self) -> bool {
        let count = |draft: &Draft| features_kept(&draft.board, &draft.board, Self::default()).1;
        let cut = |draft: Draft| count(&draft) - count(&self.of(draft));
        (self.columns < 0 || self.rows < 0) && cut(edited.clone()) > cut(since.of(base.clone()))
    }

    /// Ground that goes off the west or north edge is cut away, and pieces stop there. The board's size stays.
    pub fn of(self, mut draft: Draft) -> Draft {
        if (self.columns, self.rows) == (0, 0) {
            return draft;
        }
        let stays = |hex: &Hex| hex.has_name() && hex.row() >= 0;
        let tile = |hex: Hex| Some(self.tile(hex)).filter(stays);
        let object = |hex: Hex| Some(self.object(hex)).filter(stays);
        let board = &mut draft.board;
        move_keys(&mut board.terrain, tile);
        move_keys(&mut board.heights, tile);
        move_keys(&mut board.labels, object);
        move_keys(&mut board.hexsides, |side| Some(Hexside::between(object(side.hexes().0)?, object(side.hexes().1)?)));
        board.fords = take(&mut board.fords).into_iter().filter_map(tile).collect();
        for chains in [&mut board.roads, &mut board.rivers] {
            let stretches = chains.iter().flat_map(|chain| chain.split(|&hex| object(hex).is_none()));
            let stretches = stretches.filter(|stretch| !stretch.is_empty());
            *chains = stretches.map(|stretch| stretch.iter().map(|&hex| self.object(hex)).collect()).collect();
        }
        for goal in draft.goals_mut() {
            *goal = goal.and_then(object);
        }
        let mut places: Vec<&mut Hex> = draft.objectives.iter_mut().map(|objective| &mut objective.at).collect();
        for side in &mut draft.sides {
            side.setup_zone = take(&mut side.setup_zone).into_iter().filter_map(object).collect();
            places.extend(side.units.iter_mut().map(|unit| &mut unit.at));
            places.extend(side.commanders.iter_mut().map(|commander| &mut commander.at));
        }
        let stopped = |hex: Hex| {
            let moved = self.object(hex);
            Hex::new(moved.column().clamp(0, 9_998), moved.row().clamp(0, 9_998))
        };
        for at in places {
            *at = stopped(*at);
        }
        for hexes in draft.places.values_mut() {
            hexes.retain(|&hex| object(hex).is_some());
        }
        draft.move_terms(stopped);
        if let Some(backdrop) = &mut draft.backdrop {
            backdrop.lay(backdrop.middle() + self.object(Hex::new(0, 0)).centre(), backdrop.width, backdrop.degrees);
        }
        draft.move_comments(|hex| self.tile(hex));
        draft
    }
}

/// How many of the features of `old` are in `new` once they are shifted, and how many there are.
pub(super) fn features_kept(old: &BoardDraft, new: &BoardDraft, shift: Shift) -> (usize, usize) {
    let mut found = Vec::new();
    found.extend(old.terrain.iter().map(|(&hex, terrain)| new.terrain.get(&shift.tile(hex)) == Some(terrain)));
    found.extend(old.heights.iter().map(|(&hex, height)| new.heights.get(&shift.tile(hex)) == Some(height)));
    found.extend(old.labels.iter().map(|(&hex, label)| new.labels.get(&shift.object(hex)) == Some(label)));
    for (old, new) in [(&old.roads, &new.roads), (&old.rivers, &new.rivers)] {
        let hexes: HashSet<&Hex> = new.iter().flatten().collect();
        found.extend(old.iter().flatten().map(|&hex| hexes.contains(&shift.object(hex))));
    }
    (found.iter().filter(|is_found| **is_found).count(), found.len())
}

fn move_keys<K: Ord, V>(map: &mut BTreeMap<K, V>, moved: impl Fn(K) -> Option<K>) {
    *map = take(map).into_iter().filter_map(|(key, value)| Some((moved(key)?, value))).collect();
}

/// Columns and rows once both ends have resized `base`. Where both changed the east or south edge, the larger counts.
pub(super) fn size_after_both(base: &Draft, ours: (&Draft, Shift), theirs: (&Draft, Shift)) -> [u32; 2] {
    let size = |draft: &Draft| [draft.board.columns, draft.board.rows].map(i64::from);
    [0, 1].map(|axis| {
        let [(our_start, our_end), (their_start, their_end)] = [ours, theirs].map(|(draft, shift)| {
            let start = i64::from([shift.columns, shift.rows][axis]);
            (start, size(draft)[axis] - size(base)[axis] - start)
        });
        let end = if our_end == 0 || their_end == 0 { our_end + their_end } else { our_end.max(their_end) };
        (size(base)[axis] + our_start + their_start + end).clamp(0, u32::MAX.into()) as u32
    })
}
