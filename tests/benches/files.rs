//! Opening and saving the largest scenario, and one a tenth of its size.

use divan::Bencher;
use hexmap::{Direction, Hex, Hexside, Obstacle, Terrain};
use rules::{Draft, Id, Kind, Scenario, UnitDraft};
use scenarios::{Roster, TiledMap, Unlisted};
use std::path::PathBuf;
use tempfile::TempDir;

/// Hexes along each edge. 200 has 2,000 pieces, and 63 has a tenth of the hexes and pieces.
const SIZES: [i32; 2] = [63, 200];

fn main() {
    divan::main();
}

/// Denser than any real map: every hex has terrain and a height.
fn crowded(size: i32) -> Draft {
    let mut draft = Draft::default();
    let board = &mut draft.board;
    (board.columns, board.rows) = (size.unsigned_abs(), size.unsigned_abs());
    for (index, hex) in (0..size * size).map(|index| Hex::new(index % size, index / size)).enumerate() {
        board.terrain.insert(hex, [Terrain::Field, Terrain::Orchard, Terrain::Rough][index * index % 7 % 3]);
        board.heights.insert(hex, 1 + (index % 3) as u8);
        if index % 11 == 0 && hex.row() > 0 {
            board.hexsides.insert(Hexside::between(hex, hex.neighbour(Direction::N)), Obstacle::Hedge);
        }
    }
    board.roads = (0..size).step_by(10).map(|column| (0..size).map(|row| Hex::new(column, row)).collect()).collect();
    for index in 0..size * size / 20 {
        let (side, place) = (index % 2, index / 2);
        let at = Hex::new(place % size, [place / size, size - 1 - place / size][side as usize]);
        let mut unit = UnitDraft::new(Id::new(format!("u{index}")), Kind::Infantry, at);
        unit.name = Some(format!("{index}th Regiment of Foot"));
        draft.sides[side as usize].units.push(unit);
    }
    draft
}

fn scratch(name: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    (folder, path)
}

/// From the file on disk to a scenario that has been checked and can be played.
#[divan::bench(args = SIZES, sample_count = 20)]
fn open(bencher: Bencher, size: i32) {
    let (_folder, path) = scratch("battle.ron");
    scenarios::save_scenario(&path, &crowded(size)).unwrap();
    bencher.bench(|| {
        let draft = scenarios::open(&path).unwrap().contents.draft().clone();
        (draft.problems(), Scenario::new(draft).unwrap())
    });
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn save(bencher: Bencher, size: i32) {
    let ((_folder, path), draft) = (scratch("battle.ron"), crowded(size));
    bencher.bench(|| scenarios::save_scenario(&path, &draft).unwrap());
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn import_map(bencher: Bencher, size: i32) {
    let (_folder, path) = scratch("battle.tmx");
    scenarios::export_tiled(&path, &crowded(size)).unwrap();
    bencher.bench(|| TiledMap::read(&path).unwrap().draft());
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn import_roster(bencher: Bencher, size: i32) {
    let ((_folder, path), draft) = (scratch("battle.csv"), crowded(size));
    scenarios::export_roster(&path, &draft).unwrap();
    bencher.bench(|| Roster::read(&path).unwrap().join(&draft, Unlisted::Keep).unwrap());
}

/// The slowest refusal of a scenario: a file just within 16 MiB, with half a million pieces.
#[divan::bench(sample_count = 5)]
fn refuse_too_many_pieces(bencher: Bencher) {
    let units = r#"(id:"a",kind:Infantry,at:"A1"),"#.repeat(540_000);
    let text = format!(r#"Scenario(format:1,title:"",sides:[(name:"a",edges:[],units:[{units}])])"#);
    bencher.bench(|| assert!(scenarios::from_bytes(text.as_bytes()).unwrap_err().cause().contains("2000 pieces")));
}
