//! Dice that two players make together, so that neither can choose them or foresee the other's.
//!
//! Each player has a [`Secret`], which gives him a [`Share`] for each stretch of play. He shows its [`Pledge`] first,
//! and the share itself only when that stretch is settled. The dice come from one share of each player. Nothing here
//! knows how long a stretch is: by file it is all that a player does with one file, and live it is one decision.

use crate::base::Die;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use std::fmt;

/// A SHA-256 value, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(pub(super) [u8; 32]);

impl Digest {
    /// `purpose` keeps a value made for one use from passing for another.
    pub fn of(purpose: &str, parts: &[&[u8]]) -> Self {
        let mut hash = Sha256::new_with_prefix(purpose);
        for part in parts {
            hash.update(part);
        }
        Self(hash.finalize().into())
    }

    pub fn bytes(self) -> [u8; 32] {
        self.0
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| "This must be 64 hexadecimal digits")
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        hex::encode(digest.0)
    }
}

/// A player's own randomness. It never goes into a game's file.
#[derive(Clone, Copy)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn new(random_bytes: [u8; 32]) -> Self {
        Self(random_bytes)
    }

    pub(super) fn share(&self, game: u64, stretch: u64) -> Share {
        Share(Digest::of("linstock share", &[&self.0, &game.to_le_bytes(), &stretch.to_le_bytes()]))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// One player's half of the dice of one stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Share(Digest);

impl Share {
    pub(crate) fn pledge(self) -> Pledge {
        Pledge(Digest::of("linstock pledge", &[&self.0.0]))
    }
}

/// Binds a player to a share, and tells nothing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pledge(Digest);

/// The faces of one stretch. They depend on no order, or a player could try idle orders until a die suited him.
#[derive(Clone, Debug)]
pub(super) struct FairDice {
    key: Digest,
    rolled: usize,
}

impl FairDice {
    /// The dice that these shares give, once so many have been `rolled`.
    pub fn new(shares: [Share; 2], rolled: usize) -> Self {
        Self { key: Digest::of("linstock dice", &[&shares[0].0.0, &shares[1].0.0]), rolled }
    }

    pub fn rolled(&self) -> usize {
        self.rolled
    }

    pub fn face(&mut self, die: Die) -> u8 {
        let Digest(bytes) = Digest::of("linstock face", &[&self.key.0, &(self.rolled as u64).to_le_bytes()]);
        self.rolled += 1;
        // The remainder of so large a number favours no face measurably.
        let faces = die.faces().len().max(1);
        let remainder = bytes.iter().fold(0, |remainder, &byte| (remainder * 256 + usize::from(byte)) % faces);
        die.faces().start() + remainder as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(secrets: [u8; 2], rolled: usize) -> FairDice {
        FairDice::new([Secret([secrets[0]; 32]).share(77, 0), Secret([secrets[1]; 32]).share(77, 1)], rolled)
    }

    fn d20s(mut dice: FairDice, count: usize) -> Vec<u8> {
        (0..count).map(|_| dice.face(Die::D20)).collect()
    }

    /// Both players' programs must agree in every version. The faces were worked out with another SHA-256.
    #[test]
    fn two_secrets_fix_the_faces() {
        assert_eq!(d20s(dice([1, 2], 0), 6), FACES);
        assert_eq!(d20s(dice([1, 2], 4), 2), FACES[4..]);
        assert_ne!(d20s(dice([1, 3], 0), 6), FACES);
        assert_ne!(d20s(dice([3, 2], 0), 6), FACES);
    }

    const FACES: [u8; 6] = [1, 20, 6, 5, 18, 16];

    #[test]
    fn every_face_is_as_likely_as_any_other() {
        let mut dice = dice([1, 2], 0);
        let mut counts = [0; 10];
        for _ in 0..10_000 {
            counts[usize::from(dice.face(Die::Ten))] += 1;
        }
        // Four standard deviations are 120.
        assert!(counts.iter().all(|count| (880..=1120).contains(count)), "{counts:?}");
    }
}
