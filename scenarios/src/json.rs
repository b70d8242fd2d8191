//! JSON within limits, for Tiled's files and the user's settings.

use crate::error::shortened;
use crate::limits::{check_elements, check_nesting};
use crate::{FileError, read_text};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::path::Path;

/// Two bytes of a file can make a value of seventy.
const MAX_SETTINGS_VALUES: usize = 1_000_000;

/// The sections of a settings file, by name.
pub fn read_settings(path: &Path) -> Result<Map<String, Value>, FileError> {
    let text = read_text(path)?;
    let sections = match text.matches(',').count() {
        ..MAX_SETTINGS_VALUES => from_json(&text, "the JSON of settings"),
        _ => Err(FileError::new(format!("The file has too many values: the limit is {MAX_SETTINGS_VALUES}."))),
    };
    sections.map_err(|error| error.in_file(path))
}

/// `what` finishes "This is not".
pub(crate) fn from_json<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, FileError> {
    check_limits(text)?;
    serde_json::from_str(text).map_err(|error| {
        let said = error.to_string();
        let fault = match said.split(" at line ").next() {
            Some(cause) if !error.is_eof() => FileError::new(format!("This is not {what}: {}.", shortened(cause, 160))),
            _ => FileError::cut_off(),
        };
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        fault.at_offset(text, line_start + error.column().saturating_sub(1))
    })
}

fn check_limits(text: &str) -> Result<(), FileError> {
    let (mut depth, mut elements, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => {
                (depth, elements) = (depth + 1, elements + 1);
                check_nesting(depth, text, offset)?;
            }
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    check_elements(elements)
}
