//! What a player is told before he commits: the same plans that the rules then carry out, in words.

use crate::base::{Cnc, CommanderIx, Piece, Rule, UnitIx};
use crate::engine::Question;
use crate::order::Order;
use hexmap::Hex;

/// A legal order, explained.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// With its way found, as the record will hold it.
    pub order: Order,
    /// "Fire at 28th Foot".
    pub title: String,
    pub rule: Rule,
    /// The hexes that the piece will enter.
    pub path: Vec<Hex>,
    /// The band, each modifier, and so on.
    #[doc(hidden)]
    pub terms: Vec<Term>,
    /// "It needs a blue face, for a full hit". May be empty.
    pub summary: String,
    /// The face that `summary` speaks of.
    #[doc(hidden)]
    pub face: Option<Cnc>,
    /// The chance to hit, where one roll decides.
    pub chance: Option<f64>,
    /// Each enemy that could fire on the way, with the hex at which it would do so on `auto`.
    pub threats: Vec<(UnitIx, Hex)>,
    /// Its range is the player's guess, so its flight and odds may not be shown before it is given (R3, C1).
    pub unmeasured: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// "Guns at a column".
    pub label: String,
    /// "1 better".
    pub effect: String,
    /// The face that `effect` speaks of.
    pub face: Option<Cnc>,
}

impl Term {
    pub(crate) fn new(label: impl ToString, effect: impl ToString) -> Self {
        Self { label: label.to_string(), effect: effect.to_string(), face: None }
    }
}

impl Preview {
    pub(crate) fn new(order: Order, rule: Rule, title: String) -> Self {
        let path = Vec::new();
        let terms = Vec::new();
        let threats = Vec::new();
        Self {
            order,
            title,
            rule,
            path,
            terms,
            summary: String::new(),
            face: None,
            chance: None,
            threats,
            unmeasured: false,
        }
    }

    /// What [`Self::chance`] is the chance of.
    pub fn chance_label(&self) -> &'static str {
        let is_command_roll = matches!(self.rule, Rule::K2 | Rule::K5) && !matches!(self.order, Order::Fire { .. });
        if is_command_roll { "Carried out" } else { "To hit" }
    }

    pub(crate) fn term(&mut self, label: impl ToString, effect: impl ToString) {
        self.terms.push(Term::new(label, effect));
    }

    /// A term that ends in what a shot needs.
    pub(crate) fn term_needing(&mut self, label: impl ToString, face: Option<Cnc>) {
        self.terms.push(Term { face, ..Term::new(label, if face.is_some() { "needs" } else { "no roll" }) });
    }
}

/// An open question, in words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    pub question: Question,
    /// "Does 28th Foot fire at Hussars in G5?"
    pub text: String,
    pub rule: Rule,
    /// The shot on offer, or the way of a recall.
    #[doc(hidden)]
    pub preview: Option<Preview>,
}

/// A hex in a unit's front and within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FireZone {
    pub hex: Hex,
    /// Counted from 0, the nearest. Under HCG it indexes `Band::ALL`.
    pub band: usize,
    pub seen: bool,
}

/// A unit that is one Red hit from routing, routed or off the table (H9).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoutWarning {
    pub unit: UnitIx,
    /// On the table, or just beyond it.
    pub place: Hex,
    /// "28th Foot is one full hit from routing."
    pub text: String,
    /// "Kempt can reach it in one move."
    pub advice: String,
    /// A commander whose sphere can reach it in one move.
    pub rescuer: Option<CommanderIx>,
    /// It has run, and a sphere over its place would rally it when these orders end.
    pub can_rally_now: bool,
    /// Where the rescuer would come from.
    pub rescuer_at: Option<Hex>,
    /// The piece that must be given the order that saves the unit.
    pub to_order: Piece,
    /// That of the rescuer, or else of the nearest commander.
    pub reach: Option<CommanderReach>,
}

/// How far a commander can carry his sphere in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommanderReach {
    pub from: Hex,
    pub hexes: u32,
}
