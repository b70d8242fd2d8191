//! A whole game looked back on: the story and the score by turn, the turning points and each unit's record.

use super::retelling::leader;
use super::seen::Seen;
use super::story::{Happening, Weight};
use crate::base::Side;
use crate::state::Impact;
use crate::text::LineKind;
use std::cmp::Reverse;
use std::ops::Range;

const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    /// At the start, and then at the end of each turn.
    pub scores: Vec<[i32; 2]>,
    pub turns: Vec<TurnStory>,
    /// The turns that did most to settle the game, in order, each with its chief happening.
    pub turning_points: Vec<(u32, Happening)>,
    /// Indexed by [`crate::UnitIx`].
    pub records: Vec<ServiceRecord>,
}

#[derive(Clone, Debug)]
pub struct TurnStory {
    pub turn: u32,
    /// Its lines of the log.
    pub lines: Range<usize>,
    /// What mattered in it.
    pub paragraph: String,
}

/// Damage is in the rule set's own measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServiceRecord {
    /// To the enemy only.
    pub dealt: u32,
    pub taken: u32,
    pub charges: u32,
    pub routs: u32,
}

impl Seen<'_> {
    /// It replays the whole game, so a long one needs a thread of its own.
    pub fn chronicle(self) -> Chronicle {
        let log = self.log();
        let mut bounds: Vec<usize> = (0..log.len()).filter(|&line| log[line].kind == LineKind::Turn).collect();
        bounds.push(log.len());
        let scores: Vec<[i32; 2]> = bounds.iter().map(|&lines| self.view_after(lines).score).collect();

        let outcome = self.view().outcome.filter(|outcome| !outcome.ending.is_scored());
        let (mut turns, mut candidates) = (Vec::new(), Vec::new());
        for (bounds, scores) in bounds.windows(2).zip(scores.windows(2)) {
            let (lines, turn, scores) = (bounds[0]..bounds[1], log[bounds[0]].turn, [scores[0], scores[1]]);
            let happenings = self.happenings(lines.clone());
            turns.push(TurnStory { turn, paragraph: self.paragraph(lines.clone(), &happenings, scores), lines });
            let winner = outcome.and_then(|outcome| outcome.winner).filter(|_| bounds[1] == log.len());
            candidates.extend(turning_point(happenings, scores, winner).map(|(claim, chief)| (claim, turn, chief)));
        }
        candidates.sort_by_key(|&(claim, ..)| Reverse(claim));
        candidates.truncate(MOST_TURNING_POINTS);
        candidates.sort_by_key(|&(_, turn, _)| turn);
        let turning_points = candidates.into_iter().map(|(_, turn, chief)| (turn, chief)).collect();
        Chronicle { scores, turns, turning_points, records: self.service_records() }
    }

    fn service_records(self) -> Vec<ServiceRecord> {
        let scenario = self.scenario();
        let mut records = vec![ServiceRecord::default(); scenario.units().len()];
        for impact in self.events(0..self.log().len()).iter().filter_map(|event| event.impact) {
            match impact {
                Impact::Damage { unit, by, amount } => {
                    records[unit.index()].taken += amount;
                    if scenario[by].side != scenario[unit].side {
                        records[by.index()].dealt += amount;
                    }
                }
                Impact::Charge { unit, .. } => records[unit.index()].charges += 1,
                Impact::Rout(unit) => records[unit.index()].routs += 1,
                _ => {}
            }
        }
        records
    }
}

/// How far a turn settled the game. The fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// It won the game outright, whatever the score.
    is_decisive: bool,
    /// The lead passed from one side to the other.
    is_reversal: bool,
    swing: u64,
    weight: Weight,
}

/// The weightiest happening that favoured the `winner`, in a turn that he won outright, or else whoever gained on the
/// score. Nothing less than a rout will do.
fn turning_point(
    happenings: Vec<Happening>,
    [before, after]: [[i32; 2]; 2],
    winner: Option<Side>,
) -> Option<(Claim, Happening)> {
    let lead = |score: [i32; 2]| i64::from(score[0]) - i64::from(score[1]);
    let swing = lead(after) - lead(before);
    let gainer = winner.or((swing != 0).then_some(if swing > 0 { Side::First } else { Side::Second }));
    let chief = happenings.into_iter().find(|happening| gainer.is_none_or(|side| happening.favours == side))?;
    let is_reversal = leader(before).is_some_and(|side| leader(after) == Some(side.enemy()));
    (chief.weight >= Weight::Rout).then_some((
        Claim { is_decisive: winner.is_some(), is_reversal, swing: swing.unsigned_abs(), weight: chief.weight },
        chief,
    ))
}
