//! One turn's happenings, told as a paragraph: who came on, what befell whom, and how that left the score.

use super::seen::Seen;
use super::story::{Happening, Weight};
use crate::base::{Piece, Side, counted, listed};
use crate::state::Impact;
use crate::text::Cue;
use std::collections::BTreeSet;
use std::ops::Range;

const MOST_DEEDS: usize = 5;
/// In a turn with fewer deeds than this, marches and mere hits are worth telling.
const BUSY_FROM: usize = 2;
/// So many routs of one side are told in one sentence.
const COLLAPSE_FROM: usize = 3;
const MOST_NAMED: usize = 4;

impl Seen<'_> {
    /// `happenings` are those of the `lines`, the weightiest first. `scores` are those before and after them.
    pub(super) fn paragraph(self, lines: Range<usize>, happenings: &[Happening], scores: [[i32; 2]; 2]) -> String {
        let of_weight = |weight: Weight| happenings.iter().filter(move |happening| happening.weight == weight);
        let deeds = deeds(happenings);
        let is_quiet = deeds.iter().filter(|deed| deed.weight != Weight::News).count() < BUSY_FROM;
        let (news, mut deeds): (Vec<&Happening>, Vec<_>) =
            deeds.into_iter().partition(|deed| deed.weight == Weight::News);

        let mut sentences: Vec<String> = news.iter().map(|event| event.text.clone()).collect();
        sentences.extend(in_pairs(&Vec::from_iter(of_weight(Weight::Arrivals))));
        sentences.extend(in_pairs(&Vec::from_iter(of_weight(Weight::Moves).filter(|_| is_quiet))));
        let is_rout_for =
            |happening: &Happening, side: Side| happening.weight == Weight::Rout && happening.favours == side;
        let routed = Side::BOTH.map(|side| pieces(happenings.iter().filter(|own| is_rout_for(own, side))));
        let collapses = Side::BOTH.into_iter().filter(|&side| routed[side].len() >= COLLAPSE_FROM);
        deeds.retain(|deed| !collapses.clone().any(|side| is_rout_for(deed, side)));
        sentences.extend(in_pairs(&deeds));
        sentences.extend(collapses.filter_map(|side| self.all_of(&routed[side], self.vocabulary().routed)));
        let worst_hit = happenings.iter().find(|happening| is_quiet && matches!(happening.weight, Weight::Damage(_)));
        sentences.extend(worst_hit.map(|hit| hit.text.clone()));
        sentences.extend(self.all_of(&pieces(of_weight(Weight::Rally)), "rallied"));
        sentences.extend(self.damage_in_all(lines));
        if sentences.is_empty() {
            sentences.push("Both sides held their ground.".to_owned());
        }
        sentences.extend(self.change_of_score(scores));
        sentences.join(" ")
    }

    /// "A, B and C rallied."
    fn all_of(self, pieces: &[Piece], verb: &str) -> Option<String> {
        let mut names: Vec<String> = pieces.iter().take(MOST_NAMED).map(|&piece| self.name(piece)).collect();
        names.extend((pieces.len() > MOST_NAMED).then(|| counted(pieces.len() - MOST_NAMED, "other")));
        (!names.is_empty()).then(|| format!("{} {verb}.", listed(&names, "and")))
    }

    /// None if it would only repeat what has been told of one unit.
    fn damage_in_all(self, lines: Range<usize>) -> Option<String> {
        let events = self.events(lines);
        let (mut taken, mut hurt) = ([0; 2], BTreeSet::new());
        for event in events {
            if let Some(Impact::Damage { unit, amount: amount @ 1.., .. }) = event.impact {
                taken[self.scenario()[unit].side] += amount;
                hurt.insert(unit);
            }
        }
        let was_fire = events.iter().any(|event| matches!(event.cue, Some(Cue::Volley { .. } | Cue::Flight { .. })));
        if hurt.is_empty() && was_fire {
            return Some("What firing there was did no harm.".to_owned());
        }
        let costs = Side::BOTH.into_iter().filter(|&side| taken[side] > 0);
        let costs = costs.map(|side| format!("{} {}", self.side_name(side), self.damage_words(taken[side])));
        (hurt.len() > 1).then(|| format!("The turn cost {}.", costs.collect::<Vec<_>>().join(", and ")))
    }

    fn change_of_score(self, [before, after]: [[i32; 2]; 2]) -> Option<String> {
        if before == after {
            return None;
        }
        let Some(side) = leader(after) else { return Some(format!("The score stood level, at {} each.", after[0])) };
        let verb = if leader(before) == Some(side) { "now led by" } else { "took the lead," };
        Some(format!("{} {verb} {} to {}.", self.side_name(side), after[side], after[side.enemy()]))
    }
}

pub(super) fn leader(score: [i32; 2]) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| score[side] > score[side.enemy()])
}

fn pieces<'a>(happenings: impl Iterator<Item = &'a Happening>) -> Vec<Piece> {
    happenings.filter_map(|happening| happening.piece).collect()
}

/// The weightiest from a charge upward, in the order in which they happened. A charge is left to its outcome to tell.
fn deeds(happenings: &[Happening]) -> Vec<&Happening> {
    let has_outcome = |charge: &Happening| {
        let mut weightier = happenings.iter().take(MOST_DEEDS).filter(|other| other.weight > Weight::Charge);
        charge.weight == Weight::Charge && weightier.any(|other| other.foe.map(Piece::from) == charge.piece)
    };
    let weighty = happenings.iter().filter(|happening| happening.weight >= Weight::Charge && !has_outcome(happening));
    let mut deeds: Vec<&Happening> = weighty.take(MOST_DEEDS).collect();
    deeds.sort_by_key(|deed| deed.line);
    deeds
}

/// A sentence for each, but for two in a row that are about pieces and favour different sides, which share one.
fn in_pairs(mut happenings: &[&Happening]) -> Vec<String> {
    let is_plain = |happening: &Happening| happening.piece.is_some() && !happening.text.contains(", but ");
    let mut sentences = Vec::new();
    while let [first, rest @ ..] = happenings {
        let second =
            rest.first().filter(|second| is_plain(first) && is_plain(second) && first.favours != second.favours);
        let joint = if first.weight >= Weight::Charge { "but" } else { "while" };
        sentences.push(match second {
            Some(second) => format!("{}, {joint} {}", first.text.strip_suffix('.').unwrap_or_default(), second.text),
            None => first.text.clone(),
        });
        happenings = &rest[usize::from(second.is_some())..];
    }
    sentences
}
