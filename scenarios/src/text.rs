//! From a path to text, as people really save it and within the limit.

use crate::FileError;
use crate::limits::{MAX_FILE_BYTES, check_size};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// Reads a regular file of at most `limit` bytes. A pipe or a device could keep us waiting for ever.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error| FileError::from_io("read", &error);
    let read = || {
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(not_regular(&metadata));
        }
        check_size(metadata.len(), limit)?;
        // Some of a system's own files pass for regular ones, claim to be empty and never end.
        read_within(File::open(path).map_err(unreadable)?.take(metadata.len()), limit)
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

pub(crate) fn not_regular(metadata: &fs::Metadata) -> FileError {
    FileError::new(if metadata.is_dir() { "This is a folder, not a file." } else { "This is not a regular file." })
}

/// Understands UTF-8, UTF-16 and Windows-1252. The text has no byte-order mark, and its lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let text = decode_keeping_line_ends(bytes)?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn decode_keeping_line_ends(bytes: &[u8]) -> Result<String, FileError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    let text = if encoding == UTF_8 { eight_bit(bytes) } else { encoding.decode_without_bom_handling(bytes).0 };
    // Old editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(FileError::new(if bytes.starts_with(b"PK") {
            "This is a zip archive, a workbook or a word processor's document, not a plain text file."
        } else {
            "This is not a plain text file."
        }));
    }
    Ok(text.to_owned())
}

/// Every format that we read starts in ASCII, which in UTF-16 has a zero in every other byte.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// A UTF-8 file with a few bytes pasted in from Windows-1252 keeps both kinds of letter.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    if good < bad {
        return western(bytes);
    }
    bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), western(chunk.invalid())]).collect::<String>().into()
}
