//! Pictures, printed sheets and battle reports.

mod art;
mod journal;
mod pack;
mod pictures;
mod print;
mod reference;
mod report;
mod scripts;
mod window;

use linstock_tests::linstock;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const HOSTILE: &str = "=1+1 <b>&";
/// The colour of open water on the map.
const WATER: [u8; 3] = [0x9c, 0xc4, 0xd2];

/// Two ponds of one hex, three rows apart, and names that are hard to export.
const PONDS: &str = r#"Scenario(
    format: 1, title: "Бородино </title><script>", briefing: "Großgörschen \"]]>\" \u{1}", first: "<i>Blue",
    house_rules: {"guns_cnc": 17},
    board: (columns: 3, rows: 4, terrain: {Water: ["A1", "A4"]}, labels: {"C2": "a<b"}),
    sides: [
        (name: "<i>Blue", edges: [North], units: [(id: "a", name: "=1+1 <b>&", kind: Infantry, at: "C1")]),
        (name: "Русские", edges: [South], units: [(id: "b", name: "Егеря", kind: Infantry, at: "C4")]),
    ],
)"#;

/// A scenario in a folder whose name is not ASCII.
struct Folder {
    _root: TempDir,
    scenario: PathBuf,
}

impl Folder {
    fn with(text: &str) -> Self {
        let root = tempfile::tempdir().unwrap();
        let scenario = root.path().join("用户名/Großgörschen Île/scenario.ron");
        std::fs::create_dir_all(scenario.parent().unwrap()).unwrap();
        std::fs::write(&scenario, text).unwrap();
        Self { _root: root, scenario }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.scenario.with_file_name(name)
    }

    fn export(&self, name: &str, option: &str) -> PathBuf {
        linstock!("export", self.scenario, self.file(name), option).succeeds();
        self.file(name)
    }
}

struct Image {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl Image {
    fn read(path: &Path) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgb).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self { width: frame.width as usize, height: frame.height as usize, rgb }
    }

    /// The first and last row of each pond, from the top.
    fn ponds(&self) -> Vec<(usize, usize)> {
        let is_wet = |pixel: &[u8]| pixel.iter().zip(WATER).all(|(&found, water)| found.abs_diff(water) < 6);
        let rows = self.rgb.chunks(3 * self.width).enumerate();
        let wet: Vec<usize> =
            rows.filter(|(_, row)| row.chunks(3).filter(|pixel| is_wet(pixel)).count() > 15).map(|(y, _)| y).collect();
        let ponds = wet.chunk_by(|a, b| b - a < 30).map(|pond| (pond[0], pond[pond.len() - 1]));
        ponds.filter(|(first, last)| last - first > 30).collect()
    }
}
