//! A choice that a side must make in the middle of an order.

use crate::{Answer, Side, UnitIx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    pub kind: QuestionKind,
    /// Who must answer.
    pub side: Side,
    /// The unit that would act.
    pub unit: UnitIx,
    /// The enemy concerned.
    pub about: Option<UnitIx>,
    pub choices: &'static [Answer],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuestionKind {
    ReactionShot,
    ClosingFire,
    /// An Elite unit's closing fire before it steps back (H7).
    PartingShot,
    Recall,
}
