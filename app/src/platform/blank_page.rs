//! Finding the program's build for a browser, which comes beside it as a playable page with no battle.

use scenarios::{FileError, MAX_PAGE_BYTES, read_file};
use std::env;

const NAME: &str = "linstock-page.html";
/// From the program's folder: as in a download, the `.deb`, the macOS app and Cargo's build folder.
const FOLDERS: [&str; 4] = [".", "../share/linstock", "../Resources", ".."];

pub(crate) fn blank_page() -> Result<String, FileError> {
    let program = env::current_exe().unwrap_or_default();
    let mut places = FOLDERS.into_iter().map(|folder| program.with_file_name(folder).join(NAME));
    let Some(path) = places.find(|path| path.is_file()) else {
        return Err(FileError::new(format!(
            "This copy of Linstock was built without its playable page. In its source folder, `bash .web/build` \
             makes {NAME}, which belongs beside the program. Every download has it."
        )));
    };
    Ok(String::from_utf8_lossy(&read_file(&path, MAX_PAGE_BYTES)?).into_owned())
}
