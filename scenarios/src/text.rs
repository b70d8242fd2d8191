//! From a path to text, as people really save it and within the limit.

use crate::FileError;
use crate::limits::{MAX_FILE_BYTES, check_size};
use crate::storage::open_regular;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::io::Read;
use std::path::Path;

/// Reads a regular file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = open_regular(path)?;
        check_size(file.limit(), limit)?;
        read_within(file, limit)
    };
    read().map_err(|error| error.in_file(path))
}

/// Reads a stream to its end, or refuses it once it passes `limit` bytes.
pub fn read_within(source: impl Read, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(|error| FileError::from_io("read", &error))?;
    check_size(bytes.len() as u64, limit).map(|()| bytes)
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    decode(&read_file(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path))
}

/// The text has no byte-order mark, and its lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    // Nobody is shown this guess, and without the hint "Château" passes for Baltic.
    decode_as(bytes, guess_encoding(bytes, Some(b"uk"))).map(|(text, _)| text)
}

/// `country` is the ending of its web addresses.
pub(crate) fn guess_encoding(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    // The detector would say the same, but takes seconds over a long game.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country, Utf8Detection::Allow)
}

/// The text, and the encoding that it was read in: a byte-order mark outranks the one given.
pub(crate) fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<(String, &'static Encoding), FileError> {
    let (text, encoding, _) = encoding.decode(bytes);
    // Old editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(FileError::new(if bytes.starts_with(b"PK") {
            "This is a zip archive, a workbook or a word processor's document, not a plain text file."
        } else {
            "This is not a plain text file. If it is meant to be one, save it as UTF-8."
        }));
    }
    Ok((if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }, encoding))
}
