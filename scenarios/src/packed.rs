//! A game too long for a file is packed with gzip, which shrinks its record about eightfold.

use crate::FileError;
use crate::limits::MIB;
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use std::io::{ErrorKind, Read};

const MAX_UNPACKED_BYTES: u64 = 64 * MIB;

pub(crate) fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

pub(crate) fn pack(text: &str) -> Result<Vec<u8>, FileError> {
    check_length(text.len())?;
    let mut bytes = Vec::new();
    let packing = GzEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes);
    packing.map(|_| bytes).map_err(|error| FileError::from_io("packed", &error))
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut text = Vec::new();
    match GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES + 1).read_to_end(&mut text) {
        Ok(length) => check_length(length).map(|()| text),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(FileError::cut_off()),
        Err(error) => Err(FileError::from_io("unpacked", &error)),
    }
}

fn check_length(length: usize) -> Result<(), FileError> {
    if length as u64 <= MAX_UNPACKED_BYTES {
        return Ok(());
    }
    Err(FileError::new(format!("The game is too long: the limit is {} MiB unpacked.", MAX_UNPACKED_BYTES / MIB)))
}
