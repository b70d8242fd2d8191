//! An event as a sentence. The words are made from the terms, so they cannot disagree with them.

use crate::base::{clipped, counted, listed, shortened};
use crate::scenario::{Draft, Effect, EventDraft, GroupKind, GroupName, PlaceName, SideName, When};

/// A place of more hexes than this is given by its name alone.
const MOST_HEXES_LISTED: usize = 4;

#[doc(hidden)]
impl Draft {
    /// "When The bridge (G5) is held by Blue at the end of turn 6, victory goes to Blue."
    ///
    /// A side may be "Blue" or "Austrians", so no verb has to agree with its name.
    pub fn event_words(&self, event: &EventDraft) -> String {
        let when = match event.when {
            When::Turn(0 | 1) if event.by.is_some() => "At any time".to_owned(),
            When::Turn(0 | 1) => "At the start".to_owned(),
            When::Turn(turn) if event.by.is_some() => format!("From turn {turn}"),
            When::Turn(turn) => format!("In turn {turn}"),
            When::EndOfTurn(turn) => format!("At the end of turn {turn}"),
            When::After { turns: 0, .. } => format!("Once {}", self.condition_words(&event.when, true)),
            ref when => {
                format!("{} {}", if event.by.is_some() { "While" } else { "When" }, self.condition_words(when, true))
            }
        };
        let then = self.effects_words(&event.then);
        match &event.by {
            Some(side) => format!("{when}, {} may give the order, and then {then}.", self.side_words(side)),
            None => format!("{when}, {then}."),
        }
    }

    /// What an event says is kept for when it happens.
    pub fn effects_words(&self, effects: &[Effect]) -> String {
        let told: Vec<String> = effects.iter().filter_map(|effect| self.effect_words(effect)).collect();
        if told.is_empty() { "there is news".to_owned() } else { listed(&told, "and") }
    }

    /// "Far bank (A1, A2)", or one hex by its name.
    pub fn place_words(&self, name: &PlaceName) -> String {
        if let Some(hex) = self.single_hex(name) {
            return self.hex_name(hex);
        }
        match self.places.iter().find(|(own, _)| own.matches(name.as_str())) {
            Some((own, hexes)) if (1..=MOST_HEXES_LISTED).contains(&hexes.len()) => {
                let hexes: Vec<String> = hexes.iter().map(|&hex| self.board.name(hex).to_string()).collect();
                format!("{} ({})", clipped(own.as_str()), hexes.join(", "))
            }
            Some((own, _)) => clipped(own.as_str()),
            None => clipped(name.as_str()),
        }
    }

    /// "Blue", "Kempt's command" or "28th Foot".
    pub fn group_words(&self, name: &GroupName) -> String {
        let Some(members) = self.group(name) else { return clipped(name.as_str()) };
        let side = &self.sides[members.side];
        match members.kind {
            GroupKind::Side => clipped(side.name.as_str()),
            GroupKind::Brigade => format!("{}'s command", clipped(side.commanders[members.commanders[0]].name())),
            GroupKind::Unit => clipped(side.units[members.units[0]].name()),
        }
    }

    fn side_words(&self, name: &SideName) -> String {
        clipped(self.side_named(name).map_or(name, |side| &self.sides[side].name).as_str())
    }

    /// That so many of a group are something, or with `holds` false that they are not. `verb` is for one and for several.
    fn count_words(&self, who: &GroupName, at_least: u32, holds: bool, verb: [&str; 2], state: &str) -> String {
        let group = self.group_words(who);
        let is_one_unit = self.group(who).is_some_and(|members| members.kind == GroupKind::Unit);
        let [one, several] = verb;
        match (at_least, holds) {
            (1, true) if is_one_unit => format!("{group} {one} {state}"),
            (1, false) if is_one_unit => format!("{group} {one} not {state}"),
            (1, true) => format!("a unit of {group} {one} {state}"),
            (1, false) => format!("no unit of {group} {one} {state}"),
            (_, true) => format!("{at_least} units of {group} {several} {state}"),
            (_, false) => format!("fewer than {at_least} units of {group} {several} {state}"),
        }
    }

    /// With `holds` false, the words deny it.
    fn condition_words(&self, when: &When, holds: bool) -> String {
        let either = |yes: &'static str, no: &'static str| if holds { yes } else { no };
        match *when {
            When::Turn(turn) => format!("turn {turn} {} begun", either("has", "has not")),
            When::EndOfTurn(turn) => format!("it {} the end of turn {turn}", either("is", "is not")),
            When::Roll { from, needs } => {
                let face = if needs == 6 { "a 6".to_owned() } else { format!("{needs} or more") };
                format!("a die, rolled each turn from turn {}, {} shown {face}", from.max(1), either("has", "has not"))
            }
            When::In { ref who, ref at, at_least } => {
                self.count_words(who, at_least, holds, ["is", "are"], &format!("at {}", self.place_words(at)))
            }
            When::Near { ref who, hexes } => {
                format!("{} enemy is within {} of {}", either("an", "no"), counted(hexes, "hex"), self.group_words(who))
            }
            When::Holds { ref side, at } => {
                format!("{} {} held by {}", self.hex_name(at), either("is", "is not"), self.side_words(side))
            }
            When::Lost { ref who, at_least } => self.count_words(who, at_least, holds, ["is", "are"], "lost"),
            When::Exited { ref who, at_least } => {
                self.count_words(who, at_least, holds, ["has", "have"], "left by the exit")
            }
            When::After { ref event, turns: 0 } => {
                format!("“{}” {} happened", clipped(event.as_str()), either("has", "has not"))
            }
            When::After { ref event, turns } => format!(
                "it {} {} after “{}”",
                either("is", "is not yet"),
                counted(turns, "turn"),
                clipped(event.as_str())
            ),
            When::Not(ref part) => self.condition_words(part, !holds),
            When::All(ref parts) => self.joined_words(parts, holds, holds),
            When::Any(ref parts) => self.joined_words(parts, holds, !holds),
        }
    }

    fn joined_words(&self, parts: &[When], holds: bool, needs_all: bool) -> String {
        let mut words = Vec::new();
        let mut time = String::new();
        for part in parts {
            match part {
                When::EndOfTurn(turn) if holds && needs_all && parts.len() > 1 && time.is_empty() => {
                    time = format!(" at the end of turn {turn}")
                }
                // Brackets keep an inner "or" from being read as part of an outer "and".
                _ if part.depth() > 1 && part.count() > part.depth() && parts.len() > 1 => {
                    words.push(format!("({})", self.condition_words(part, holds)))
                }
                _ => words.push(self.condition_words(part, holds)),
            }
        }
        match (words.is_empty(), needs_all) {
            (true, true) => "play begins".to_owned(),
            (true, false) => "nothing can bring it about".to_owned(),
            (false, _) => listed(&words, if needs_all { "and" } else { "or" }) + &time,
        }
    }

    fn effect_words(&self, effect: &Effect) -> Option<String> {
        Some(match *effect {
            Effect::Say(_) => return None,
            Effect::Arrive { ref who, ref at } => {
                let is_side = self.group(who).is_some_and(|members| members.kind == GroupKind::Side);
                let place = at.as_ref().map(|at| format!(" at {}", self.place_words(at))).unwrap_or_default();
                format!("{}{} arrives{place}", if is_side { "the rest of " } else { "" }, self.group_words(who))
            }
            Effect::Wake(ref who) => format!("the alarm wakes {}", self.group_words(who)),
            Effect::Score { ref side, points } => score_words(&self.side_words(side), points),
            Effect::Win(ref side) => format!("victory goes to {}", self.side_words(side)),
            Effect::End => "the game ends and is scored".to_owned(),
            Effect::Demolish(at) => format!("the crossing at {} is destroyed", self.hex_name(at)),
            Effect::Terrain { ref at, kind } => {
                format!("{} becomes {}", self.place_words(at), shortened(&kind.to_string(), 60))
            }
            Effect::Sight(0) => "sight is clear again".to_owned(),
            Effect::Sight(hexes) => format!("nobody sees beyond {}", counted(hexes, "hex")),
        })
    }
}

/// "3 points go to Blue", or "1 point is taken from Blue".
pub(super) fn score_words(side: &str, points: i32) -> String {
    let verb = match points {
        1 => "goes to",
        0.. => "go to",
        -1 => "is taken from",
        _ => "are taken from",
    };
    format!("{} {verb} {side}", counted(points.unsigned_abs(), "point"))
}
