//! What mattered in a stretch of a game, in a few sentences. They are made from typed events, not from the log's words.

use super::seen::Seen;
use crate::base::{EventIx, Piece, Side, UnitIx, clipped, counted};
use crate::scenario::Consequence;
use crate::state::Impact;
use crate::text::{Cue, LineKind};
use hexmap::Hex;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Happening {
    pub text: String,
    /// Where it happened.
    pub place: Option<Hex>,
    /// The piece that it is about, which may have gone elsewhere since.
    pub piece: Option<Piece>,
    pub favours: Side,
    /// The line of the log at which it happened.
    pub line: usize,
    weight: Weight,
}

/// The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Moves,
    Damage(u32),
    Rally,
    Arrivals,
    Charge,
    Rout,
    CommanderHit,
    Exit,
    Removal,
    Capture,
    Event,
}

impl Seen<'_> {
    /// The lines of the enemy's activation that came just before this side's present one, and of the routs and
    /// arrivals with which that began.
    pub fn enemy_activation(self, side: Side) -> Range<usize> {
        let log = self.log();
        let turn = log.last().map_or(0, |line| line.turn);
        let mut lines = log.len()..log.len();
        for (index, line) in log.iter().enumerate().rev().filter(|(_, line)| line.kind == LineKind::Activation) {
            if line.side != Some(side) {
                lines.start = index;
            } else if lines.is_empty() && line.turn == turn {
                lines = index..index;
            } else {
                break;
            }
        }
        if let Some(heading) = log.get(lines.end) {
            lines.end += log[lines.end..].iter().take_while(|line| line.entry == heading.entry).count();
        }
        lines
    }

    /// The weightiest first. Each unit is named once, for the most that befell it.
    pub fn happenings(self, lines: Range<usize>) -> Vec<Happening> {
        let scenario = self.scenario();
        let mut of_units: BTreeMap<UnitIx, Happening> = BTreeMap::new();
        let mut others = Vec::new();
        let mut damage: BTreeMap<UnitIx, u32> = BTreeMap::new();
        let mut arrivals: [Vec<(UnitIx, usize)>; 2] = Default::default();
        let mut movers: [BTreeMap<UnitIx, usize>; 2] = Default::default();
        for event in self.events(lines) {
            let line = event.line;
            if let Some(Cue::Slide { piece: Piece::Unit(unit), running: false, .. }) = event.cue {
                movers[scenario[unit].side].insert(unit, line);
            }
            let (unit, weight, words) = match event.impact {
                Some(Impact::Damage { unit, amount, .. }) => {
                    let total = damage.entry(unit).or_default();
                    *total += amount;
                    (unit, Weight::Damage(*total), format!("took {}", self.damage_words(*total)))
                }
                Some(Impact::Charge { unit, target }) => {
                    (unit, Weight::Charge, format!("charged {}", scenario.name_of(target)))
                }
                Some(Impact::Rout(unit)) => (unit, Weight::Rout, self.vocabulary().routed.to_owned()),
                Some(Impact::Rally(unit)) => match of_units.get(&unit) {
                    Some(before) if before.weight == Weight::Rout => {
                        (unit, Weight::Rout, format!("{}, but rallied", self.vocabulary().routed))
                    }
                    _ => (unit, Weight::Rally, "rallied".to_owned()),
                },
                Some(Impact::Removal(unit)) => (unit, Weight::Removal, "was lost".to_owned()),
                Some(Impact::Exit(unit)) => (unit, Weight::Exit, "got away".to_owned()),
                Some(Impact::Event(event)) => {
                    others.push(self.event(event, line));
                    continue;
                }
                Some(Impact::Arrival(unit)) => {
                    arrivals[scenario[unit].side].push((unit, line));
                    continue;
                }
                Some(Impact::CommanderHit(commander)) => {
                    others.push(self.about(commander.into(), Weight::CommanderHit, "was hit", line));
                    continue;
                }
                Some(Impact::Capture { objective, side }) => {
                    others.extend(self.capture(objective, side, line));
                    continue;
                }
                None => continue,
            };
            if of_units.get(&unit).is_none_or(|before| before.weight <= weight) {
                of_units.insert(unit, self.about(unit.into(), weight, &words, line));
            }
        }
        for side in Side::BOTH {
            others.extend(self.together(&arrivals[side], Weight::Arrivals, "arrived"));
            others.extend(self.together(&Vec::from_iter(movers[side].clone()), Weight::Moves, "moved"));
        }
        others.extend(of_units.into_values());
        others.sort_by_key(|happening| (Reverse(happening.weight), happening.line));
        others
    }

    fn about(self, piece: Piece, weight: Weight, words: &str, line: usize) -> Happening {
        let side = self.scenario().side_of(piece);
        let is_good =
            matches!(weight, Weight::Moves | Weight::Rally | Weight::Arrivals | Weight::Charge | Weight::Exit);
        Happening {
            text: format!("{} {words}.", self.scenario().name_of(piece)),
            place: self.log().get(line).and_then(|line| line.places.first().copied()),
            piece: Some(piece),
            favours: if is_good { side } else { side.enemy() },
            line,
            weight,
        }
    }

    fn together(self, units: &[(UnitIx, usize)], weight: Weight, verb: &str) -> Option<Happening> {
        let (&(first, line), rest) = units.split_first()?;
        let words = match rest.len() {
            0 => verb.to_owned(),
            more => format!("and {} {verb}", counted(more, "other")),
        };
        Some(self.about(first.into(), weight, &words, line))
    }

    fn event(self, event: EventIx, line: usize) -> Happening {
        let scenario = self.scenario();
        let gainer = |consequence: &Consequence| match *consequence {
            Consequence::Arrive { ref who, .. } | Consequence::Wake(ref who) => Some(who.side),
            Consequence::Score { side, points } => Some(if points < 0 { side.enemy() } else { side }),
            Consequence::Win(side) => Some(side),
            _ => None,
        };
        let own = scenario.terms.events.get(event.index());
        let favours = own.and_then(|own| own.then.iter().find_map(gainer).or(own.by)).unwrap_or(Side::First);
        let text = format!("{}.", clipped(scenario.event_name(event)).trim_end_matches('.'));
        Happening { text, place: None, piece: None, favours, line, weight: Weight::Event }
    }

    fn capture(self, objective: usize, side: Side, line: usize) -> Option<Happening> {
        let scenario = self.scenario();
        let at = scenario.objectives().get(objective)?.at;
        let bare = scenario.board().name(at).to_string();
        let place = Some(scenario.draft().hex_name(at)).filter(|name| *name != bare);
        let place = place.unwrap_or_else(|| format!("The objective at {bare}"));
        let text = format!("{place} fell to {}.", scenario[side].name);
        Some(Happening { text, place: Some(at), piece: None, favours: side, line, weight: Weight::Capture })
    }
}
