//! A playable page: one HTML file that holds a battle, and the whole program built for a browser.
//!
//! The battle is its own file's bytes in base64, so nothing that a designer types can end the element that holds it.
//! Reading a page takes those bytes and looks at nothing else.

use crate::limits::{MIB, check_size};
use crate::saving::{game_to_bytes, scenario_within_limits};
use crate::{Contents, FileError, from_bytes, write_file};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::ops::Range;
use std::path::Path;

pub const MAX_PAGE_BYTES: u64 = 128 * MIB;

const TITLE: [&str; 2] = ["<title>", "</title>"];
const BATTLE: [&str; 2] = [r#"<script id="battle" type="text/plain">"#, "</script>"];

/// Where the text between an opening and a closing tag is.
fn inside([opening, closing]: [&str; 2], page: &str) -> Option<Range<usize>> {
    let start = page.find(opening)? + opening.len();
    Some(start..start + page[start..].find(closing)?)
}

pub(crate) fn is_named_as_page(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm"))
}

pub(crate) fn has_place_for_battle(page: &str) -> bool {
    page.contains(BATTLE[0])
}

/// Writes `blank`, which is any playable page, with this battle in place of its own. A page is for sending, so
/// a player's private notes stay out of it.
pub fn save_page(path: &Path, blank: &str, contents: &Contents) -> Result<(), FileError> {
    let page = filled(blank, contents).map_err(|error| error.in_file(path))?;
    write_file(path, page.as_bytes()).map(drop)
}

fn filled(blank: &str, contents: &Contents) -> Result<String, FileError> {
    let battle = BASE64_STANDARD.encode(match contents {
        Contents::Scenario(draft) => scenario_within_limits(draft)?.into_bytes(),
        Contents::Game(game) => game_to_bytes(&game.clone().without_journal())?,
    });
    let title = contents.draft().title.replace(char::is_control, " ");
    let mut page = blank.to_owned();
    for (tags, text) in [(BATTLE, battle.as_str()), (TITLE, &quick_xml::escape::escape(title))] {
        let place = inside(tags, &page).ok_or_else(|| FileError::new("Linstock's own blank page is damaged."))?;
        page.replace_range(place, text);
    }
    check_size(page.len() as u64, MAX_PAGE_BYTES).map(|()| page)
}

/// The battle that a page holds.
pub fn read_page(page: &[u8]) -> Result<Contents, FileError> {
    let page = String::from_utf8_lossy(page);
    let Some(place) = inside(BATTLE, &page) else {
        return Err(match has_place_for_battle(&page) {
            true => FileError::cut_off(),
            false => FileError::new("This page holds no battle. Only one saved as a playable page can be opened."),
        });
    };
    // Mail programs break long lines.
    let letters: String = page[place].split_whitespace().collect();
    if letters.is_empty() {
        return Err(FileError::new("This page holds the program, and no battle."));
    }
    let damaged = |cause: &str| FileError::new(format!("The battle in this page cannot be read. {cause}"));
    let bytes = BASE64_STANDARD.decode(letters).map_err(|_| damaged("It is damaged: ask for the page again."))?;
    from_bytes(&bytes).map_err(|error| damaged(error.cause()))
}
