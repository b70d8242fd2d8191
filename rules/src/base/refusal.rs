//! Why something may not be done.

use super::piece::Piece;
use super::rule::{Citation, Rule, Topic};
use hexmap::{Barrier, Board, Hex};
use std::fmt;

/// A name that is secret and one that is made up get the same words, so that a guess is never confirmed (T6).
pub(crate) const UNKNOWN_PIECE: &str = "The order names a piece that your side does not know of.";
pub(crate) const UNKNOWN_EVENT: &str = "The active side has no such event to set off.";

/// A refused order, answer or face. It has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Refusal {
    /// None where no rule is at stake, as for a misspelt order.
    pub rule: Option<Rule>,
    /// One or more whole sentences.
    pub reason: String,
}

impl Refusal {
    pub(crate) fn plain(reason: impl Into<String>) -> Self {
        Self { rule: None, reason: reason.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)?;
        self.rule.map_or(Ok(()), |rule| write!(f, " ({rule}: {})", rule.title()))
    }
}

/// A refusal before it is put into words. Searches make millions of these, so it allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Denial {
    citation: Citation,
    /// May hold the blanks `<piece>`, `<hex>`, its `<terrain>`, `<barrier>`, `<a>` and `<b>`.
    wording: &'static str,
    piece: Option<Piece>,
    hex: Option<Hex>,
    barrier: Option<Barrier>,
    figures: [i32; 2],
}

pub(crate) type Verdict<T> = Result<T, Denial>;

impl Rule {
    pub(crate) fn denies(self, wording: &'static str) -> Denial {
        Denial::new(Citation::Rule(self), wording)
    }

    /// Denies with this wording about the piece if `broken`, and otherwise passes.
    pub(crate) fn forbids(self, broken: bool, piece: impl Into<Piece>, wording: &'static str) -> Verdict<()> {
        if broken { Err(self.denies(wording).piece(piece)) } else { Ok(()) }
    }
}

impl Topic {
    pub(crate) fn denies(self, wording: &'static str) -> Denial {
        Denial::new(Citation::Topic(self), wording)
    }

    /// Denies with this wording about the piece if `broken`, and otherwise passes.
    pub(crate) fn forbids(self, broken: bool, piece: impl Into<Piece>, wording: &'static str) -> Verdict<()> {
        if broken { Err(self.denies(wording).piece(piece)) } else { Ok(()) }
    }
}

impl Denial {
    fn new(citation: Citation, wording: &'static str) -> Self {
        Self { citation, wording, piece: None, hex: None, barrier: None, figures: [0; 2] }
    }

    /// It names no piece, since even a name would tell of one.
    pub fn unknown_piece() -> Self {
        Rule::T6.denies(UNKNOWN_PIECE)
    }

    pub fn barred(hex: Hex, barrier: Barrier) -> Self {
        Self { barrier: Some(barrier), ..Rule::B3.denies("There is no way into <hex>: <barrier>.").hex(hex) }
    }

    pub fn piece(self, piece: impl Into<Piece>) -> Self {
        Self { piece: Some(piece.into()), ..self }
    }

    pub fn hex(self, hex: Hex) -> Self {
        Self { hex: Some(hex), ..self }
    }

    pub fn figures(self, a: i32, b: i32) -> Self {
        Self { figures: [a, b], ..self }
    }

    /// `name_of` names a piece if it is of this scenario, and `cite` gives the rule set's rule on a topic.
    pub fn in_words<'a>(
        self,
        board: &Board,
        name_of: impl Fn(Piece) -> Option<&'a str>,
        cite: fn(Topic) -> Rule,
    ) -> Refusal {
        let reason = (self.wording)
            .replace("<a>", &self.figures[0].to_string())
            .replace("<b>", &self.figures[1].to_string())
            .replace("<hex>", &self.hex.map(|hex| board.name(hex).to_string()).unwrap_or_default())
            .replace("<terrain>", &self.hex.map(|hex| board.cell(hex).terrain.to_string()).unwrap_or_default())
            .replace("<barrier>", &self.barrier.map(|barrier| barrier.to_string()).unwrap_or_default())
            // The name goes in last, since a user's name may itself hold a blank such as "<a>".
            .replace("<piece>", self.piece.and_then(name_of).unwrap_or("It"));
        let rule = match self.citation {
            Citation::Rule(rule) => rule,
            Citation::Topic(topic) => cite(topic),
        };
        Refusal { rule: Some(rule), reason }
    }
}
