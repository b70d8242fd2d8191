//! What a file holds, told by how it starts. Its name may say anything.

use crate::notation::Outline;
use crate::storage::open_regular;
use crate::{Contents, decode, packed, page};
use flate2::read::GzDecoder;
use std::io::Read;
use std::path::Path;

const BYTES_LOOKED_AT: u64 = 1 << 16;
/// A title or a spreadsheet's `sep=` may stand above a roster's headings.
const LINES_LOOKED_AT: usize = 5;

/// The first file in the ZIP of a battle report, by which that is known.
pub const REPORT_TEXT_FILE: &str = "battle-report.txt";
/// Where a ZIP has the name of its first file.
const FIRST_NAME_AT: usize = 30;

/// The kinds of file that Linstock writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Scenario,
    Game,
    PlayablePage,
    Png,
    Svg,
    Pdf,
    Report,
    ForumReport,
    Roster,
    Map,
}

impl FileKind {
    pub fn of(contents: &Contents) -> Self {
        match contents {
            Contents::Scenario(_) => Self::Scenario,
            Contents::Game(_) => Self::Game,
        }
    }

    /// The export that a name's ending asks for, in any letter case.
    pub fn of_export(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            "pdf" => Some(Self::Pdf),
            "html" => Some(Self::Report),
            "zip" => Some(Self::ForumReport),
            "csv" | "xlsx" => Some(Self::Roster),
            "tmx" => Some(Self::Map),
            _ => None,
        }
    }

    /// A playable page is none, since it may be the only copy of its battle.
    pub fn is_export(self) -> bool {
        !matches!(self, Self::Scenario | Self::Game | Self::PlayablePage)
    }

    pub(super) fn described(self) -> &'static str {
        match self {
            Self::Scenario => "a scenario",
            Self::Game => "a saved game",
            Self::Png => "a PNG picture",
            Self::Svg => "an SVG picture",
            Self::Pdf => "a PDF",
            Self::PlayablePage => "a playable page",
            Self::Report => "a web page",
            Self::ForumReport => "a battle report",
            Self::Roster => "a roster",
            Self::Map => "a Tiled map",
        }
    }

    pub(super) fn in_file(path: &Path) -> Option<Self> {
        let mut start = start_of(open_regular(path).ok()?);
        if start.starts_with(b"\x89PNG") {
            return Some(Self::Png);
        }
        if start.starts_with(b"%PDF-") {
            return Some(Self::Pdf);
        }
        if start.starts_with(b"PK") && start.get(FIRST_NAME_AT..)?.starts_with(REPORT_TEXT_FILE.as_bytes()) {
            return Some(Self::ForumReport);
        }
        if crate::roster::is_our_workbook(&start) {
            return Some(Self::Roster);
        }
        if packed::is_packed(&start) {
            start = start_of(GzDecoder::new(start.as_slice()));
            return Self::in_text(&decode(&start).ok()?).filter(|&kind| kind == Self::Game);
        }
        Self::in_text(&decode(&start).ok()?)
    }

    fn in_text(text: &str) -> Option<Self> {
        if let Some(name) = first_tag(text) {
            return match name.to_ascii_lowercase().as_str() {
                "svg" => Some(Self::Svg),
                "html" if page::has_place_for_battle(text) => Some(Self::PlayablePage),
                "html" => Some(Self::Report),
                "map" => Some(Self::Map),
                _ => None,
            };
        }
        let outline = Outline::of(text);
        match (outline.name, outline.format) {
            (Some("Game"), Some(_)) => Some(Self::Game),
            (Some("Scenario" | ""), Some(_)) => Some(Self::Scenario),
            _ => text.lines().take(LINES_LOOKED_AT).any(is_heading_of_roster).then_some(Self::Roster),
        }
    }
}

/// Whatever could be read is enough to go by.
fn start_of(source: impl Read) -> Vec<u8> {
    let mut start = Vec::new();
    source.take(BYTES_LOOKED_AT).read_to_end(&mut start).ok();
    start
}

/// The name of the document type or the outermost element.
fn first_tag(text: &str) -> Option<&str> {
    let mut rest = text.trim_start().strip_prefix('<')?;
    while rest.starts_with('?') || rest.starts_with("!--") {
        let end = if rest.starts_with('?') { "?>" } else { "-->" };
        rest = rest.split_once(end)?.1.trim_start().strip_prefix('<')?;
    }
    let mut words = rest.split(|letter: char| letter.is_whitespace() || letter == '>' || letter == '/');
    words.find(|word| !word.is_empty() && !word.eq_ignore_ascii_case("!doctype"))
}

fn is_heading_of_roster(line: &str) -> bool {
    let has =
        |name: &str| line.split([',', ';', '\t']).any(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(name));
    ["side", "id", "kind", "at"].into_iter().filter(|name| has(name)).count() >= 3
}
