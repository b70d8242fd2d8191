//! A position: all that the rules may look at, and all that an event may change.

use super::rule_set::{Event, RuleSet};
use crate::base::{Denial, Refusal};
use crate::scenario::Scenario;
use crate::state::{TableRef, TableState, Viewer};
use std::borrow::Cow;
use std::ops::Deref;

/// It is small, indexed by number, and has no strings, so that odds and searches can copy it freely.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<R: RuleSet> {
    pub table: TableState,
    /// The rule set's own part.
    pub own: R::State,
}

/// A position together with its scenario. Rules are written as its methods.
pub(crate) struct PositionRef<'a, R: RuleSet> {
    pub table: TableRef<'a>,
    pub own: &'a R::State,
}

// These two are not derived, because that would require the rule set's state itself to be `Copy`.
impl<R: RuleSet> Copy for PositionRef<'_, R> {}

impl<R: RuleSet> Clone for PositionRef<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: RuleSet> Position<R> {
    pub fn new(scenario: &Scenario) -> Self {
        let mut table = TableState::new(scenario);
        Self { own: R::start(scenario, &mut table), table }
    }

    pub fn with<'a>(&'a self, scenario: &'a Scenario) -> PositionRef<'a, R> {
        PositionRef { table: TableRef { scenario, state: &self.table }, own: &self.own }
    }

    pub fn apply(&mut self, scenario: &Scenario, event: &Event<R>) {
        match event {
            Event::Table(event) => self.table.apply(scenario, event),
            Event::Ordnance(event) => event.apply(&mut self.table),
            Event::Own(_) => {}
        }
        R::apply(scenario, &mut self.own, &mut self.table, event);
    }

    /// The viewer's own copy. All that he is shown, and all that a computer player reads, is worked out from it.
    pub fn seen_by(&self, scenario: &Scenario, viewer: Viewer) -> Cow<'_, Self> {
        if viewer == Viewer::Umpire || !scenario.terms.has_secrets {
            return Cow::Borrowed(self);
        }
        let mut copy = self.clone();
        copy.table.narrow_to(scenario, viewer.limited_to());
        let enemies = viewer.limited_to().iter().flat_map(|side| scenario.units_of(side.enemy()));
        for unit in enemies.filter(|&unit| copy.table.is_absent(unit)) {
            R::forget(&mut copy.own, unit);
        }
        Cow::Owned(copy)
    }

    /// As the side that gives orders knows it.
    pub fn seen_by_active(&self, scenario: &Scenario) -> Cow<'_, Self> {
        self.seen_by(scenario, self.table.active.map_or(Viewer::Umpire, Viewer::Side))
    }
}

impl<R: RuleSet> PositionRef<'_, R> {
    pub fn explain(self, denial: Denial) -> Refusal {
        let scenario = self.scenario;
        denial.in_words(self.board(), |piece| scenario.has(piece).then(|| scenario.name_of(piece)), R::cite)
    }
}

impl<'a, R: RuleSet> Deref for PositionRef<'a, R> {
    type Target = TableRef<'a>;
    fn deref(&self) -> &TableRef<'a> {
        &self.table
    }
}
