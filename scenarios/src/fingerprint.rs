//! Telling one version of a file from another.

use flate2::Crc;
use serde::{Deserialize, Serialize};

/// Tells whether a file's contents have changed. Its date does not count, since sync clients touch that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u32,
    checksum: u32,
}

impl Fingerprint {
    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        let mut crc = Crc::new();
        crc.update(bytes);
        Self::from_crc(&crc)
    }

    pub(crate) fn from_crc(crc: &Crc) -> Self {
        Self { length: crc.amount(), checksum: crc.sum() }
    }
}
