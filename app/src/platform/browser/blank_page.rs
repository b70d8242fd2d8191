//! A page makes new ones from itself.

use scenarios::FileError;

pub(crate) fn blank_page() -> Result<String, FileError> {
    Ok(super::page::source())
}
