//! Telling one version of a file from another.

use crate::storage::open_regular;
use flate2::{Crc, CrcReader};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::Path;

/// Tells whether a file's contents have changed. Its date does not count, since sync clients touch that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u32,
    checksum: u32,
}

#[doc(hidden)]
impl Fingerprint {
    /// None if the file is gone, or cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let mut file = CrcReader::new(open_regular(path).ok()?);
        io::copy(&mut file, &mut io::sink()).ok()?;
        Some(Self::from_crc(file.crc()))
    }

    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        let mut crc = Crc::new();
        crc.update(bytes);
        Self::from_crc(&crc)
    }

    pub(crate) fn from_crc(crc: &Crc) -> Self {
        Self { length: crc.amount(), checksum: crc.sum() }
    }
}
