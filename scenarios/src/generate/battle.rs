//! A whole playable scenario: Red from the west meets Blue from the east.

use super::FieldRecipe;
use super::ground::Stage;
use super::mirror::image;
use crate::ReadyUnit;
use crate::ready::ordinal;
use hexmap::{Arm, Board, Edge, Hex, MAX_SIZE};
use rand::RngExt;
use rules::{Colour, CommanderDraft, Draft, Era, Id, MAX_PIECES, NamedRules, ObjectiveDraft, SideDraft};
use std::collections::BTreeSet;

const BRIGADE: usize = 6;
/// The most units that leave room for two sides and their commanders within the limit on pieces.
const MOST_UNITS: usize = MAX_PIECES / 2 * BRIGADE / (BRIGADE + 1);
/// Columns from the middle to each front line: beyond musket shot, and a few turns' march.
const FRONT: i32 = 4;
pub(super) const SIDES: [(&str, Edge, &str); 2] = [("Red", Edge::West, "#b23a32"), ("Blue", Edge::East, "#2f5d9e")];

/// What a battle is made from. On a mirrored field the forces and objectives are mirrored too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BattleRecipe {
    pub field: FieldRecipe,
    /// For each side. It gets fewer if its half of the table, or the limit on pieces, has no room for them.
    pub units: usize,
    pub era: Era,
}

impl BattleRecipe {
    /// The least columns and rows that a battle needs.
    pub(crate) const LEAST_SIZE: u32 = 5;

    pub fn new(field: FieldRecipe, units: usize) -> Self {
        Self { field, units, era: Era::default() }
    }

    /// A draft without faults. Too small a table is enlarged, and a mirrored one loses its spare column.
    pub fn draft(&self) -> Draft {
        let mut field = self.field;
        [field.columns, field.rows] = [field.columns, field.rows].map(|size| size.clamp(Self::LEAST_SIZE, MAX_SIZE));
        field.columns -= u32::from(field.mirrored && field.columns.is_multiple_of(2));
        let mut draft = Draft::default();
        draft.board = field.board();
        draft.era = self.era;
        NamedRules::ours().apply_to(&mut draft);
        let board = Board::new(&draft.board);
        let middle = Hex::new(board.columns() / 2, board.rows() / 2);
        let open = open_ground(&board);
        draft.objectives = self.objectives(&draft, &board, &open, middle);
        let west = self.places(&open, middle, -1);
        let east = if field.mirrored {
            west.iter().map(|&hex| image(hex, middle.column())).collect()
        } else {
            self.places(&open, middle, 1)
        };
        let count = west.len().min(east.len());
        draft.sides = vec![self.side(0, &west[..count]), self.side(1, &east[..count])];
        if let Some((_, place)) = draft.board.labels.iter().min_by_key(|(hex, _)| hex.distance(middle)) {
            draft.title = format!("The Battle of {place}");
        } else {
            draft.title = "A Meeting in Open Country".to_owned();
        }
        draft.briefing = format!(
            "Red comes from the west and Blue from the east. Take the objectives between them, and hold them at the \
             end of turn {}.",
            draft.turns
        );
        draft
    }

    /// One in the middle, and one toward each flank. Places with names, and then hills, are preferred.
    fn objectives(&self, draft: &Draft, board: &Board, open: &BTreeSet<Hex>, middle: Hex) -> Vec<ObjectiveDraft> {
        let flank = (board.rows() / 3).min(3 + self.units.min(MOST_UNITS) as i32 / 8);
        let slack = i32::from(!self.field.mirrored);
        let mut objectives: Vec<ObjectiveDraft> = Vec::new();
        for (rows_down, points) in [(0, 3), (-flank, 2), (flank, 2)] {
            let ideal = Hex::new(middle.column(), middle.row() + rows_down);
            let is_free = |hex: &Hex| objectives.iter().all(|taken| taken.at.distance(*hex) > 1);
            let sites = open.iter().copied().chain(draft.board.labels.keys().copied()).filter(is_free);
            let fault = |hex: &Hex| {
                let off_centre = ((hex.column() - middle.column()).abs() - slack).max(0);
                let worth = 3 * i32::from(draft.board.labels.contains_key(hex)) + i32::from(board.cell(*hex).height);
                20 * off_centre + 2 * hex.distance(ideal) - worth
            };
            let Some(site) = sites.min_by_key(fault) else { break };
            let twin = Some(image(site, middle.column())).filter(|twin| self.field.mirrored && *twin != site);
            for at in [site].into_iter().chain(twin) {
                let mut objective = ObjectiveDraft::new(at);
                objective.points = points;
                objectives.push(objective);
            }
        }
        objectives
    }

    /// Where the units stand to the west (-1) or the east (1), from north to south.
    fn places(&self, open: &BTreeSet<Hex>, middle: Hex, eastward: i32) -> Vec<Hex> {
        let depth = |hex: &Hex| (hex.column() - middle.column()) * eastward;
        let mut places: Vec<Hex> = open.iter().copied().filter(|hex| depth(hex) > 0).collect();
        let width_for_depth = 3.max(middle.row() / 4);
        places.sort_by_key(|hex| {
            let off_line = if depth(hex) < FRONT { 4 * (FRONT - depth(hex)) } else { depth(hex) - FRONT };
            width_for_depth * off_line + (hex.row() - middle.row()).abs()
        });
        places.truncate(self.units.clamp(1, MOST_UNITS));
        places.sort_by_key(|hex| (hex.row(), depth(hex)));
        places
    }

    fn side(&self, index: usize, places: &[Hex]) -> SideDraft {
        let (name, edge, colour) = SIDES[index];
        let mut side = SideDraft::new(name, edge);
        side.colour = Some(Colour::new(colour));
        let mut dice = Stage::Forces.dice(self.field.seed ^ if self.field.mirrored { 0 } else { index as u64 });
        let prefix = name.to_lowercase();
        for (number, brigade) in
            (1..).zip(places.chunks(places.len().div_ceil(places.len().div_ceil(BRIGADE).max(1)).max(1)))
        {
            let id = Id::new(format!("{prefix}-brigade-{number}"));
            let mut commander = CommanderDraft::new(id.clone(), brigade[brigade.len() / 2]);
            commander.name = Some(format!("{} Brigade", ordinal(number)));
            side.commanders.push(commander);
            for &at in brigade {
                let count = side.units.len();
                let choices: Vec<&ReadyUnit> = ReadyUnit::usual(self.era, arm_at(count, places.len())).collect();
                // The first choice is the commonest troops of its arm.
                let pick = if dice.random_bool(0.5) { 0 } else { usize::from(dice.random::<u8>()) % choices.len() };
                let mut unit = choices[pick].unit(Id::new(format!("{prefix}-{}", count + 1)), count + 1, at);
                unit.commander = Some(id.clone());
                side.units.push(unit);
            }
        }
        side
    }
}

/// Cavalry on the wings, and a battery to every six or so battalions.
fn arm_at(place: usize, count: usize) -> Arm {
    let wing = (count + 4) / 10;
    if place < wing || place >= count - wing {
        Arm::Cavalry
    } else if place % 7 == 3 {
        Arm::Artillery
    } else {
        Arm::Infantry
    }
}

/// The dry hexes that guns can reach from the highway and come back from, and so every arm.
pub(super) fn open_ground(board: &Board) -> BTreeSet<Hex> {
    let mut reached = BTreeSet::new();
    let mut open: Vec<Hex> = board.edge_hexes(Edge::West).filter(|&hex| board.cell(hex).road).collect();
    while let Some(hex) = open.pop() {
        if reached.insert(hex) {
            let allows = |from, way| board.step(Arm::Artillery, from, way).is_ok();
            let steps = hex.neighbours().filter(|&(way, next)| allows(hex, way) && allows(next, way.opposite()));
            open.extend(steps.map(|(_, next)| next));
        }
    }
    reached.retain(|&hex| !board.cell(hex).river);
    reached
}
