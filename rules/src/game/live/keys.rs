//! The key by which a player is known, and with which he signs his acts.

use crate::game::fair_dice::{Digest, Secret};
use ed25519_dalek::{Signer as _, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// The public half of a player's Ed25519 key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerKey(Digest);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Signature([u8; 64]);

/// All that one player of one game keeps to himself.
#[derive(Clone)]
pub struct Signer {
    pub(super) secret: Secret,
    key: SigningKey,
}

impl PlayerKey {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(Digest(bytes))
    }

    pub fn bytes(self) -> [u8; 32] {
        self.0.0
    }

    pub(super) fn has_signed(self, words: Digest, signature: Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        VerifyingKey::from_bytes(&self.bytes()).is_ok_and(|key| key.verify_strict(&words.0, &signature).is_ok())
    }
}

impl Signer {
    pub fn new(random_bytes: [u8; 32]) -> Self {
        let key = SigningKey::from_bytes(&Digest::of("linstock key", &[&random_bytes]).0);
        Self { secret: Secret::new(random_bytes), key }
    }

    pub fn key(&self) -> PlayerKey {
        PlayerKey::new(self.key.verifying_key().to_bytes())
    }

    /// For a connection, so that it proves the same key. They tell nothing of his dice.
    pub fn private_bytes(&self) -> [u8; 32] {
        self.key.to_bytes()
    }

    pub(super) fn sign(&self, words: Digest) -> Signature {
        Signature(self.key.sign(&words.0).to_bytes())
    }
}

impl TryFrom<String> for Signature {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| "This must be 128 hexadecimal digits")
    }
}

impl From<Signature> for String {
    fn from(signature: Signature) -> Self {
        hex::encode(signature.0)
    }
}
