//! An order as the player has drawn it so far.

use hexmap::{Direction, Hex};
use rules::{Change, Issuer, Path, Task, UnitIx};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Ground(Hex),
    Enemy(UnitIx),
}

/// What is asked of one unit, or of several that keep together.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Wish {
    pub first: Option<Change>,
    /// The first part of an exact way.
    pub via: Path,
    pub goal: Option<Goal>,
    pub then: Option<Change>,
    pub face: Option<Direction>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Sketch {
    /// The selected unit first.
    pub units: Vec<UnitIx>,
    pub shared: Wish,
    /// For those that go their own ways.
    pub own: BTreeMap<UnitIx, Wish>,
    /// The one of several whose own way is being drawn.
    pub singled: Option<UnitIx>,
    /// None is initiative where that is enough, and else the best commander.
    pub by: Option<Issuer>,
    pub is_rally: bool,
}

impl Wish {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn task(&self, unit: UnitIx) -> Task {
        let mut task = Task::new(unit);
        (task.first, task.path, task.then, task.face) = (self.first, self.via.clone(), self.then, self.face);
        match (self.goal, self.via.last()) {
            (Some(Goal::Ground(hex)), Some(last)) => task.path.extend(last.line_to(hex).skip(1)),
            (Some(Goal::Ground(hex)), None) => task.path.push(hex),
            (Some(Goal::Enemy(target)), _) => (task.charge, task.face) = (Some(target), None),
            (None, _) => {}
        }
        task
    }
}

impl Sketch {
    pub fn new(unit: UnitIx, first: Option<Change>) -> Self {
        let shared = Wish { first, ..Wish::default() };
        Self { units: vec![unit], shared, own: BTreeMap::new(), singled: None, by: None, is_rally: false }
    }

    pub fn is_group(&self) -> bool {
        self.units.len() > 1
    }

    pub fn is_blank(&self) -> bool {
        !self.is_rally && self.shared.is_blank() && self.own.values().all(Wish::is_blank)
    }

    /// Those that do as all do.
    pub fn followers(&self) -> Vec<UnitIx> {
        self.units.iter().copied().filter(|unit| !self.own.contains_key(unit)).collect()
    }

    /// The unit whose way the pointer draws.
    pub fn guide(&self) -> UnitIx {
        self.singled.or(self.followers().first().copied()).unwrap_or(self.units[0])
    }

    /// Whether the pointer draws for one unit alone.
    pub fn is_for_one(&self) -> bool {
        self.singled.is_some() || self.followers().len() < 2
    }

    /// The one that is being drawn.
    pub fn wish(&self) -> Wish {
        match self.own.get(&self.guide()) {
            Some(own) => own.clone(),
            None if self.singled.is_some() => Wish { first: self.shared.first, ..Wish::default() },
            None => self.shared.clone(),
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Wish)) {
        let (mut wish, guide) = (self.wish(), self.guide());
        change(&mut wish);
        self.is_rally = false;
        if self.singled.is_some() || self.own.contains_key(&guide) {
            self.own.insert(guide, wish);
        } else {
            self.shared = wish;
        }
    }

    pub fn set_units(&mut self, units: Vec<UnitIx>) {
        self.own.retain(|unit, _| units.len() > 1 && units.contains(unit));
        self.shared.via.clear();
        (self.units, self.singled, self.by, self.is_rally) = (units, None, None, false);
    }

    /// The selected unit always stays in.
    pub fn toggle(&mut self, unit: UnitIx) {
        let mut units = self.units.clone();
        match units.iter().position(|&member| member == unit) {
            Some(0) => return,
            Some(index) => _ = units.remove(index),
            None => units.push(unit),
        }
        self.set_units(units);
    }

    /// Takes back the last step. Returns whether there was one.
    pub fn go_back(&mut self) -> bool {
        let wish = self.wish();
        if self.is_rally {
            self.is_rally = false;
        } else if wish.goal.is_some() {
            self.change(|wish| (wish.goal, wish.face) = (None, None));
        } else if let Some(unit) = self.singled.take() {
            self.own.remove(&unit);
        } else if !self.is_blank() {
            (self.shared, self.own) = Default::default();
        } else {
            return false;
        }
        true
    }
}
