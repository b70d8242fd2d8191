//! What a player is told before he commits: the same plans that the rules then carry out, in words.

use crate::{Cnc, CommanderIx, Order, Question, Rule, UnitIx};
use hexmap::Hex;
use serde::{Deserialize, Serialize};
use std::fmt;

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
    pub terms: Vec<Term>,
    /// "Needs Blue: a Red hit". May be empty.
    pub summary: String,
    /// The chance to hit, where one roll decides.
    pub chance: Option<f64>,
    /// Each enemy that could fire on the way, with the hex at which it would do so on `auto`.
    pub threats: Vec<(UnitIx, Hex)>,
    /// The option `no_measuring` forbids showing this order's range, flight or odds before it is given (R3).
    pub unmeasured: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// "Guns at a column".
    pub label: String,
    /// "1 better".
    pub effect: String,
}

impl Preview {
    pub(crate) fn new(order: Order, rule: Rule, title: String) -> Self {
        let (path, terms, threats) = (Vec::new(), Vec::new(), Vec::new());
        Self { order, title, rule, path, terms, summary: String::new(), chance: None, threats, unmeasured: false }
    }

    pub(crate) fn term(&mut self, label: impl ToString, effect: impl ToString) {
        self.terms.push(Term { label: label.to_string(), effect: effect.to_string() });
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

/// An HCG range band (H5), and also what a shot needs: each band needs its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Band {
    Auto,
    Color,
    Code,
    CnC,
}

impl Band {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Color, Self::Code, Self::CnC];

    /// None is no roll.
    pub fn needs(self) -> Option<Cnc> {
        [None, Some(Cnc::Blue), Some(Cnc::Red), Some(Cnc::Star)][self as usize]
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A hex in a unit's front and within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FireZone {
    pub hex: Hex,
    /// Counted from 0, the nearest. Under HCG it indexes [`Band::ALL`].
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
    /// "28th Foot is one Red hit from routing."
    pub text: String,
    /// "Kempt can reach it in one move."
    pub advice: String,
    /// A commander whose sphere can reach it in one move.
    pub rescuer: Option<CommanderIx>,
}
