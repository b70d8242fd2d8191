//! The dice of a live game. A *roll* is all the dice from one decision to the next.
//!
//! One player of each side has pledged his share of the next roll, and shows it only once the decision is in the chain.
//! So neither knows the dice before then, and neither can change them after.

use super::act::Act;
use super::keys::Signer;
use super::seating::PlayerIx;
use crate::base::Side;
use crate::game::fair_dice::{FairDice, Pledge, Share};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rolls {
    /// That of the next roll.
    number: u32,
    makers: Option<[PlayerIx; 2]>,
    pledges: [Option<Pledge>; 2],
    /// Those that have been shown, each with the pledge for the roll after.
    shown: [Option<(Share, Pledge)>; 2],
}

impl Rolls {
    pub fn is_pledged(&self) -> bool {
        !self.pledges.contains(&None)
    }

    /// Whoever pledged after seeing the other's share could choose the dice, so new makers begin a new roll.
    /// Returns whether they are new.
    pub fn set_makers(&mut self, makers: Option<[PlayerIx; 2]>) -> bool {
        let are_new = makers != self.makers;
        if are_new {
            *self = Self { number: self.number.wrapping_add(1), makers, ..Self::default() };
        }
        are_new
    }

    fn is_awaited(&self, half: Side) -> bool {
        self.pledges[half].is_none() || self.is_pledged() && self.shown[half].is_none()
    }

    /// While the game waits for dice.
    pub fn awaited(&self) -> Vec<PlayerIx> {
        let halves = Side::BOTH.into_iter().filter(|&half| self.is_awaited(half));
        halves.filter_map(|half| Some(self.makers?[half])).collect()
    }

    /// What the player must send now, if anything.
    pub fn due(&self, game: u64, player: PlayerIx, signer: &Signer, needs_dice: bool) -> Option<Act> {
        let (roll, makers) = (self.number, self.makers?);
        let share = |roll: u32, half: Side| signer.secret.share(game, u64::from(roll) * 2 + half.index() as u64);
        Side::BOTH.into_iter().filter(|&half| makers[half] == player && self.is_awaited(half)).find_map(|half| {
            if self.pledges[half].is_none() {
                return Some(Act::Pledge { roll, half, pledge: share(roll, half).pledge() });
            }
            let next = share(roll.wrapping_add(1), half).pledge();
            needs_dice.then(|| Act::Share { roll, half, share: share(roll, half), next })
        })
    }

    pub fn judge(&self, by: PlayerIx, act: &Act, needs_dice: bool) -> Result<(), &'static str> {
        let is_turn = |roll: u32, half: Side| {
            roll == self.number && self.makers.is_some_and(|makers| makers[half] == by) && self.is_awaited(half)
        };
        match *act {
            Act::Pledge { roll, half, .. } if is_turn(roll, half) && self.pledges[half].is_none() => Ok(()),
            Act::Share { roll, half, share, .. } if is_turn(roll, half) && needs_dice && self.is_pledged() => {
                let is_kept = self.pledges[half] == Some(share.pledge());
                if is_kept { Ok(()) } else { Err("That share of the dice is not the one that was pledged.") }
            }
            _ => Err("No such part of the dice is awaited from that player."),
        }
    }

    /// Returns the roll's dice once it has both shares.
    pub fn take(&mut self, act: &Act) -> Option<FairDice> {
        match *act {
            Act::Pledge { half, pledge, .. } => self.pledges[half] = Some(pledge),
            Act::Share { half, share, next, .. } => self.shown[half] = Some((share, next)),
            _ => {}
        }
        let [Some(first), Some(second)] = self.shown else { return None };
        self.number = self.number.wrapping_add(1);
        (self.pledges, self.shown) = ([Some(first.1), Some(second.1)], [None; 2]);
        Some(FairDice::new([first.0, second.0], 0))
    }
}
