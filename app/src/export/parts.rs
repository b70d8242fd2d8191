//! The parts of a game pack, and a choice of them.

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Scenario,
    Sides,
    Rosters,
    Reference,
    Counters,
    Map,
}

impl Part {
    pub(crate) const ALL: [Self; 6] =
        [Self::Scenario, Self::Sides, Self::Rosters, Self::Reference, Self::Counters, Self::Map];

    /// For the name of a file that holds nothing else.
    pub(super) fn suffix(self) -> &'static str {
        ["", "-sides", "-rosters", "-reference", "-counters", "-map"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts([bool; Part::ALL.len()]);

/// All but the map at true scale, which takes many pages.
impl Default for Parts {
    fn default() -> Self {
        Self(Part::ALL.map(|part| part != Part::Map))
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let mut chosen = Self([false; Part::ALL.len()]);
        parts.into_iter().for_each(|part| *chosen.switch(part) = true);
        chosen
    }
}

impl Parts {
    pub(crate) fn iter(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.has(part))
    }

    pub(crate) fn has(self, part: Part) -> bool {
        self.0[part as usize]
    }

    pub(crate) fn switch(&mut self, part: Part) -> &mut bool {
        &mut self.0[part as usize]
    }
}
