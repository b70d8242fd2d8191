//! What mattered in a stretch of a game, in a few sentences. They are made from typed events, not from the log's words.
//!
//! Any name may be singular or plural, so a name is the subject only of verbs that are the same for both.

use super::seen::Seen;
use crate::base::{EventIx, Piece, Side, UnitIx, clipped, counted};
use crate::scenario::Consequence;
use crate::state::Impact;
use crate::text::{Cue, LineKind};
use hexmap::Hex;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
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
    pub(super) weight: Weight,
    /// The unit that brought it about, if it is a rout or a loss.
    pub(super) foe: Option<UnitIx>,
}

/// The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Moves,
    Damage(u32),
    Rally,
    Arrivals,
    Charge,
    /// An event that neither scores nor wins.
    News,
    Rout,
    CommanderHit,
    Exit,
    Removal,
    Capture,
    Event,
}

/// The last attack on a unit, and who made it.
#[derive(Clone, Copy, PartialEq)]
enum Attack {
    Fire(UnitIx),
    Charge(UnitIx),
    Fight(UnitIx),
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
        let mut happenings = self.fates_of_units(lines.clone());
        let mut arrivals: [Vec<(UnitIx, usize)>; 2] = Default::default();
        for event in self.events(lines.clone()) {
            let line = event.line;
            match event.impact {
                Some(Impact::Event(event)) => happenings.push(self.event(event, line)),
                Some(Impact::Arrival(unit)) => arrivals[self.scenario()[unit].side].push((unit, line)),
                Some(Impact::CommanderHit(commander)) => {
                    happenings.push(self.about(commander.into(), Weight::CommanderHit, "was hit", line))
                }
                Some(Impact::Capture { objective, side }) => happenings.extend(self.capture(objective, side, line)),
                _ => {}
            }
        }
        for side in Side::BOTH {
            happenings.extend(self.arrivals(&arrivals[side]));
            happenings.extend(self.march(side, lines.clone()));
        }
        happenings.sort_by_key(|happening| (Reverse(happening.weight), happening.line));
        happenings
    }

    fn fates_of_units(self, lines: Range<usize>) -> Vec<Happening> {
        let mut fates: BTreeMap<UnitIx, Happening> = BTreeMap::new();
        let mut damage: BTreeMap<UnitIx, (u32, BTreeSet<UnitIx>)> = BTreeMap::new();
        let mut attacks: BTreeMap<UnitIx, Attack> = BTreeMap::new();
        let mut is_hand_to_hand = false;
        for event in self.events(lines) {
            match event.cue {
                Some(Cue::Volley { .. } | Cue::Flight { .. }) => is_hand_to_hand = false,
                Some(Cue::Clash(..) | Cue::Contact { .. }) => is_hand_to_hand = true,
                _ => {}
            }
            let (routed, line) = (self.vocabulary().routed, event.line);
            let fate = |unit: UnitIx, weight, words: &str| (unit, self.about(unit.into(), weight, words, line));
            let (unit, happening) = match event.impact {
                Some(Impact::Damage { unit, by, amount: amount @ 1.. }) => {
                    if !is_hand_to_hand || attacks.get(&unit) != Some(&Attack::Charge(by)) {
                        attacks.insert(unit, if is_hand_to_hand { Attack::Fight(by) } else { Attack::Fire(by) });
                    }
                    let (total, attackers) = damage.entry(unit).or_default();
                    *total += amount;
                    attackers.insert(by);
                    let others = if attackers.len() > 1 { " and others" } else { "" };
                    let words = format!("took {} from {}{others}", self.damage_words(*total), self.name(by));
                    fate(unit, Weight::Damage(*total), &words)
                }
                Some(Impact::Charge { unit, target }) => {
                    attacks.insert(target, Attack::Charge(unit));
                    fate(unit, Weight::Charge, &format!("charged {}", self.name(target)))
                }
                Some(Impact::Rout(unit)) => {
                    fate(unit, Weight::Rout, &format!("{routed}{}", self.cause_words(attacks.get(&unit))))
                }
                Some(Impact::Rally(unit)) if fates.get(&unit).is_some_and(|fate| fate.weight == Weight::Rout) => {
                    fate(unit, Weight::Rout, &format!("{routed}{}, but rallied", self.cause_words(attacks.get(&unit))))
                }
                Some(Impact::Rally(unit)) => fate(unit, Weight::Rally, "rallied"),
                Some(Impact::Exit(unit)) => fate(unit, Weight::Exit, "got away"),
                Some(Impact::Removal(unit)) => {
                    let side = self.side_name(self.scenario()[unit].side);
                    let name = self.name(unit);
                    let name = name.strip_prefix(&format!("{side} ")).unwrap_or(&name);
                    let text = format!("{side} lost {name}{}.", self.cause_words(attacks.get(&unit)));
                    (unit, Happening { text, ..self.about(unit.into(), Weight::Removal, "", line) })
                }
                _ => continue,
            };
            if fates.get(&unit).is_none_or(|before| before.weight <= happening.weight) {
                let foe = attacks.get(&unit).map(|&(Attack::Fire(by) | Attack::Charge(by) | Attack::Fight(by))| by);
                fates.insert(unit, Happening { foe, ..happening });
            }
        }
        fates.into_values().collect()
    }

    pub(super) fn side_name(self, side: Side) -> String {
        clipped(self.scenario()[side].name.as_str())
    }

    pub(super) fn name(self, piece: impl Into<Piece>) -> String {
        clipped(self.scenario().name_of(piece))
    }

    fn cause_words(self, attack: Option<&Attack>) -> String {
        match attack {
            Some(&Attack::Fire(by)) => format!(" under fire from {}", self.name(by)),
            Some(&Attack::Charge(by)) => format!(" under a charge by {}", self.name(by)),
            Some(&Attack::Fight(by)) => format!(" in a fight with {}", self.name(by)),
            None => String::new(),
        }
    }

    pub(super) fn about(self, piece: Piece, weight: Weight, words: &str, line: usize) -> Happening {
        let side = self.scenario().side_of(piece);
        let is_good =
            matches!(weight, Weight::Moves | Weight::Rally | Weight::Arrivals | Weight::Charge | Weight::Exit);
        Happening {
            text: format!("{} {words}.", self.name(piece)),
            place: self.log().get(line).and_then(|line| line.places.first().copied()),
            piece: Some(piece),
            favours: if is_good { side } else { side.enemy() },
            line,
            weight,
            foe: None,
        }
    }

    fn arrivals(self, units: &[(UnitIx, usize)]) -> Option<Happening> {
        let (&(first, line), rest) = units.split_first()?;
        let words = match rest {
            [] => "arrived".to_owned(),
            [(second, _)] => format!("and {} arrived", self.name(*second)),
            _ => format!("and {} arrived", counted(rest.len(), "other")),
        };
        Some(self.about(first.into(), Weight::Arrivals, &words, line))
    }

    fn event(self, event: EventIx, line: usize) -> Happening {
        let scenario = self.scenario();
        let scorer = |consequence: &Consequence| match *consequence {
            Consequence::Score { side, points } => Some(if points < 0 { side.enemy() } else { side }),
            Consequence::Win(side) => Some(side),
            _ => None,
        };
        let helped = |consequence: &Consequence| match consequence {
            Consequence::Arrive { who, .. } | Consequence::Wake(who) => Some(who.side),
            _ => None,
        };
        let own = scenario.terms.events.get(event.index());
        let scorer = own.and_then(|own| own.then.iter().find_map(scorer));
        let favours = scorer.or(own.and_then(|own| own.then.iter().find_map(helped).or(own.by))).unwrap_or(Side::First);
        let text = format!("{}.", clipped(scenario.event_name(event)).trim_end_matches('.'));
        let weight = if scorer.is_some() { Weight::Event } else { Weight::News };
        Happening { text, place: None, piece: None, favours, line, weight, foe: None }
    }

    fn capture(self, objective: usize, side: Side, line: usize) -> Option<Happening> {
        let at = self.scenario().objectives().get(objective)?.at;
        let text = format!("{} fell to {}.", self.objective_name(at, "The"), self.side_name(side));
        Some(Happening { text, place: Some(at), piece: None, favours: side, line, weight: Weight::Capture, foe: None })
    }

    /// The `article` begins the words for one that has no name.
    pub(super) fn objective_name(self, at: Hex, article: &str) -> String {
        let (name, bare) = (self.scenario().draft().hex_name(at), self.scenario().board().name(at).to_string());
        if name == bare { format!("{article} objective at {bare}") } else { name }
    }
}
