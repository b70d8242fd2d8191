//! What of a scenario each side may be told before play (T6).

use super::draft::Draft;
use super::term_references::{GroupKind, Reference};
use super::terms::{Effect, EventDraft};
use crate::base::Side;
use std::collections::BTreeSet;

/// Whom a sheet, a map or a briefing is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    /// The designer or the umpire, from whom nothing is kept.
    Umpire,
    Side(Side),
    /// Both players at once, so that it has the secrets of neither.
    BothSides,
}

impl Audience {
    /// Whether it may know the secrets of the side at this place in a draft's list.
    pub fn shares_secrets_of(self, side: usize) -> bool {
        match self {
            Self::Umpire => true,
            Self::Side(own) => own.index() == side,
            Self::BothSides => false,
        }
    }
}

#[doc(hidden)]
impl Draft {
    /// Whether any piece can be unknown to its enemy.
    pub fn hides_pieces(&self) -> bool {
        self.options.fog_of_war
            || self.sides.iter().any(|side| {
                side.units.iter().any(|unit| unit.hidden) || side.commanders.iter().any(|commander| commander.hidden)
            })
    }

    /// Whether one side may know anything that the other does not.
    pub fn has_secrets(&self) -> bool {
        self.hides_pieces()
            || self.sides.iter().any(|side| !side.briefing.is_empty())
            || self.events.iter().any(|event| event.known_to.is_some())
    }

    /// Whether the audience is told of the event beforehand. One that waits for a secret event would give that away.
    pub(crate) fn foretells(&self, event: &EventDraft, audience: Audience) -> bool {
        let doer = event.by.as_ref().and_then(|name| self.side_named(name));
        if doer.is_some_and(|side| audience.shares_secrets_of(side)) {
            return true;
        }
        let (mut chain, mut followed) = (vec![event], BTreeSet::new());
        while let Some(link) = chain.pop() {
            if !self.is_open_to(link, audience) {
                return false;
            }
            for reference in link.clone().references() {
                if let Reference::Event(name) = reference
                    && let Some(earlier) = self.event_named(name).filter(|&earlier| followed.insert(earlier))
                {
                    chain.push(&self.events[earlier]);
                }
            }
        }
        true
    }

    /// Whether the event itself is no secret. One that names a hidden piece would give it away.
    fn is_open_to(&self, event: &EventDraft, audience: Audience) -> bool {
        let keeper = event.known_to.as_ref().and_then(|name| self.side_named(name));
        let gives_away = |name, is_call: bool| {
            let Some(members) = self.group(name).filter(|members| !audience.shares_secrets_of(members.side)) else {
                return false;
            };
            let side = &self.sides[members.side];
            let is_hidden = members
                .units
                .iter()
                .any(|&unit| side.units[unit].hidden && (!is_call || !side.units[unit].starts_on_table()))
                || members
                    .commanders
                    .iter()
                    .any(|&commander| side.commanders[commander].hidden && members.kind == GroupKind::Brigade);
            is_hidden && (is_call || members.kind != GroupKind::Side)
        };
        let mut copy = event.clone();
        let references = copy.references();
        let doer = event.by.as_ref().and_then(|name| self.side_named(name));
        if doer.is_some_and(|side| audience.shares_secrets_of(side)) {
            return true;
        }
        keeper.is_none_or(|side| audience.shares_secrets_of(side))
            && !event.then.iter().any(|effect| matches!(effect, Effect::Arrive { who, .. } if gives_away(who, true)))
            && !references.iter().any(|reference| matches!(reference, Reference::Group(who) if gives_away(who, false)))
    }

    /// The house rules, less the own numbers of units that the audience does not know of.
    pub fn house_rule_lines_for(&self, audience: Audience) -> Vec<String> {
        if self.hides_pieces() { self.shown_to(audience).house_rule_lines() } else { self.house_rule_lines() }
    }

    /// The draft without what the audience may not know, for drawing and for lists of troops. It may not be playable.
    pub fn shown_to(&self, audience: Audience) -> Self {
        let mut shown = self.clone();
        if audience == Audience::Umpire || !self.has_secrets() {
            return shown;
        }
        shown.comments = Default::default();
        shown.events.retain(|event| self.foretells(event, audience));
        let named: Vec<_> = (shown.term_references().into_iter())
            .filter_map(|reference| if let Reference::Place(name) = reference { Some(name.clone()) } else { None })
            .collect();
        shown.places.retain(|name, _| named.iter().any(|used| used.matches(name.as_str())));
        let (numbers, is_foggy) = (self.numbers(), self.options.fog_of_war);
        for (_, side) in shown.sides.iter_mut().enumerate().filter(|(side, _)| !audience.shares_secrets_of(*side)) {
            side.break_at = Some(side.break_at(&numbers).unsigned_abs());
            side.briefing.clear();
            (side.posture, side.goal) = (None, None);
            if is_foggy || side.units.iter().any(|unit| unit.hidden) {
                side.setup_zone.clear();
            }
            side.units.retain(|unit| !is_foggy && !unit.hidden);
            side.commanders.retain(|commander| !is_foggy && !commander.hidden);
            for commander in &mut side.commanders {
                (commander.posture, commander.goal) = (None, None);
            }
            let leaders = side.leaders();
            for (unit, _) in side.units.iter_mut().zip(leaders).filter(|(_, leader)| leader.is_none()) {
                unit.commander = None;
            }
        }
        // A map that was traced may well show where everybody stood.
        shown.backdrop.take_if(|backdrop| backdrop.tracing);
        shown.drop_unused_pictures();
        shown
    }
}
