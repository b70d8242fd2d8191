//! Black Powder's unit profiles (K1): those built in, a scenario's own, and what a unit ends up with.

mod built_in;
mod draft;
mod special;

pub use built_in::NamedProfile;
pub use draft::ProfileDraft;
pub use special::{Special, Specials};

pub(crate) use built_in::Skirmishing;

use super::troops::Weapon;
use crate::base::capitalised;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Profile {
    pub weapon: Weapon,
    pub hand_to_hand: i32,
    /// Its dice at close, medium and long range. They are all alike for small arms.
    pub shooting: [i32; 3],
    /// The least die that saves a hit.
    pub save: i32,
    pub stamina: i32,
    pub special: Specials,
}

/// A unit's profiles. Its save and stamina are the same in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profiles {
    pub formed: Profile,
    pub skirmish: Profile,
}

impl Profile {
    pub fn has(&self, special: Special) -> bool {
        self.special.has(special)
    }

    /// "3", "3-2-1" or "none".
    pub(crate) fn shooting_text(&self) -> String {
        match self.shooting {
            [0, 0, 0] => "none".to_owned(),
            [close, medium, long] if self.weapon.is_guns() => format!("{close}-{medium}-{long}"),
            [dice, ..] => dice.to_string(),
        }
    }

    pub(crate) fn is_in_range(&self) -> bool {
        let fits = |value: i32, range: RangeInclusive<u32>| value.try_into().is_ok_and(|value| range.contains(&value));
        fits(self.hand_to_hand, ProfileDraft::HAND_TO_HAND)
            && self.shooting.iter().all(|&dice| fits(dice, ProfileDraft::SHOOTING))
            && fits(self.save, ProfileDraft::SAVE)
            && fits(self.stamina, ProfileDraft::STAMINA)
    }
}

/// "Muskets; hand-to-hand 6, shooting 3, save 4+, stamina 3; Crack".
impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { weapon, hand_to_hand, save, stamina, special, .. } = self;
        let weapon = capitalised(&weapon.to_string());
        let shooting = self.shooting_text();
        write!(f, "{weapon}; hand-to-hand {hand_to_hand}, shooting {shooting}, save {save}+, stamina {stamina}")?;
        if special.is_empty() { Ok(()) } else { write!(f, "; {special}") }
    }
}
