//! The special rules (K7).

use crate::base::labelled;
use serde::{Deserialize, Serialize};
use std::fmt;

labelled! {
    /// A special rule of Black Powder (K7).
    Special {
        CanFormSkirmish "Can Form Skirmish",
        ColumnFire "Column Fire",
        Crack "Crack",
        Elite2 "Elite 2+",
        Elite3 "Elite 3+",
        Elite4 "Elite 4+",
        Elite5 "Elite 5+",
        Elite6 "Elite 6+",
        FerociousCharge "Ferocious Charge",
        FirstFire "First Fire",
        FreshlyRaised "Freshly Raised",
        GallopAtAnything "Gallop at Anything",
        HeavyCavalry1 "Heavy Cavalry +1",
        HeavyCavalryD3 "Heavy Cavalry +d3",
        Lancers "Lancers",
        LieDown "Lie Down",
        Marauder "Marauder",
        MustFormSquare "Must Form Square",
        PasDeCharge "Pas de Charge",
        Reliable "Reliable",
        RifleMixedFormation "Rifle Mixed Formation",
        Sharpshooter "Sharpshooter",
        Shrapnel "Shrapnel",
        SteadyLine "Steady Line",
        ToughFighters "Tough Fighters",
        Unreliable "Unreliable",
    }
}

const ELITE: [Special; 5] = [Special::Elite2, Special::Elite3, Special::Elite4, Special::Elite5, Special::Elite6];

impl Special {
    /// The grades of the same rule, itself among them: a unit has only one.
    pub(crate) fn grades(self) -> Specials {
        let families = [Specials::of(&ELITE), Specials::of(&[Self::HeavyCavalry1, Self::HeavyCavalryD3])];
        families.into_iter().find(|family| family.has(self)).unwrap_or(Specials::of(&[self]))
    }
}

/// A set of special rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Special>", into = "Vec<Special>")]
pub struct Specials(u32);

impl From<Vec<Special>> for Specials {
    fn from(list: Vec<Special>) -> Self {
        Self::of(&list)
    }
}

impl From<Specials> for Vec<Special> {
    fn from(specials: Specials) -> Self {
        specials.iter().collect()
    }
}

impl Specials {
    pub const fn of(mut list: &[Special]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = list {
            bits = bits | 1 << *first as u32;
            list = rest;
        }
        Self(bits)
    }

    pub fn has(self, special: Special) -> bool {
        self.0 & (1 << special as u32) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Special> {
        Special::ALL.iter().copied().filter(move |&special| self.has(special))
    }

    /// In place of any other grade of the same rule.
    pub(crate) fn with(self, special: Special) -> Self {
        Self(self.0 & !special.grades().0 | 1 << special as u32)
    }

    pub(crate) fn without(self, special: Special) -> Self {
        Self(self.0 & !(1 << special as u32))
    }

    /// The d6 on which it sheds disorder.
    pub(crate) fn elite(self) -> Option<u8> {
        (2..).zip(ELITE).find(|&(_, grade)| self.has(grade)).map(|(need, _)| need)
    }
}

impl fmt::Display for Specials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|special| special.to_string()).collect::<Vec<_>>().join(", "))
    }
}
