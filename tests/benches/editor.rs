//! The Design tab on the largest board with the most pieces, through the whole window.

use divan::{AllocProfiler, Bencher};
use egui::{Event, Key, PointerButton, pos2};
use hexmap::{Hex, MAX_SIZE, Terrain};
use linstock::History;
use linstock_tests::Frames;
use rules::{Draft, Id, Kind, MAX_PIECES, UnitDraft};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// Presses of the + key from the whole table, which is about 4 points a hex. Each is a quarter closer.
const ZOOMS: [usize; 5] = [0, 4, 7, 10, 14];

fn main() {
    divan::main();
}

/// Nearly every hex has terrain, and three in four a height.
fn largest() -> Draft {
    let mut draft = Draft::default();
    let (board, size) = (&mut draft.board, MAX_SIZE as i32);
    (board.columns, board.rows) = (MAX_SIZE, MAX_SIZE);
    for (column, row) in (0..size).flat_map(|column| (0..size).map(move |row| (column, row))) {
        let terrain = Terrain::ALL[(column / 3 * 7 + row / 3 * 5) as usize % 9];
        board.terrain.extend((terrain != Terrain::Open).then_some((Hex::new(column, row), terrain)));
        let height = ((column / 9 + row / 7) % 4) as u8;
        board.heights.extend((height > 0).then_some((Hex::new(column, row), height)));
    }
    board.roads = (5..size).step_by(10).map(|column| (0..size).map(|row| Hex::new(column, row)).collect()).collect();
    for index in 0..MAX_PIECES {
        let at = Hex::new(index as i32 % 50 * 4, index as i32 / 50 * 5);
        draft.sides[index % 2].units.push(UnitDraft::new(Id::new(format!("unit-{index}")), Kind::Infantry, at));
    }
    draft
}

fn with_largest_saved() -> Frames {
    let window = Frames::default();
    scenarios::save_scenario(&window.folder().join("largest.ron"), &largest()).unwrap();
    window
}

fn open(window: &mut Frames) {
    window.app.open(&window.folder().join("largest.ron"));
    window.frame([]);
}

fn with_brush(zoom: usize) -> Frames {
    let mut window = with_largest_saved();
    open(&mut window);
    let keys = [Key::B, Key::CloseBracket, Key::Num0].into_iter().chain(vec![Key::Plus; zoom]);
    keys.for_each(|key| window.press(key));
    (0..200).for_each(|_| window.frame([]));
    window
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn opening_to_the_first_frame(bencher: Bencher) {
    bencher.with_inputs(with_largest_saved).bench_local_refs(open);
}

/// Each frame moves the pointer on by about a hex or more, so nearly every one changes the draft.
#[divan::bench(args = ZOOMS, sample_count = 60, sample_size = 1)]
fn frame_while_painting(bencher: Bencher, zoom: usize) {
    let mut designer = with_brush(zoom);
    let step = (4.0 * 1.25_f32.powi(zoom as i32)).max(10.0);
    let across = (700.0 / step) as usize;
    let mut path = (0..).map(|index: usize| {
        let (row, along) = (index / across, index % across);
        let along = if row % 2 == 0 { along } else { across - along };
        pos2(290.0 + along as f32 * step, 110.0 + (row as f32 * step * 3.0) % 700.0)
    });
    designer.button(path.next().unwrap(), PointerButton::Primary, true);
    bencher.bench_local(|| designer.frame(path.next().map(Event::PointerMoved)));
    assert!(designer.app.draft().unwrap().board.terrain.values().any(|&terrain| terrain == Terrain::Water));
}

/// "max alloc" bounds what the history holds. A stroke covers so many columns from north to south: 9 is the widest
/// brush, and 200 a fill of the whole board.
#[divan::bench(args = [9, 200], sample_count = 1, sample_size = 1)]
fn history_of_100_strokes(bencher: Bencher, width: i32) {
    let (mut history, size) = (History::new(largest()), MAX_SIZE as i32);
    bencher.bench_local(|| {
        for stroke in 0..100 {
            let terrain = [Terrain::Field, Terrain::Marsh, Terrain::Water][stroke as usize % 3];
            let columns = (0..width).map(|column| (stroke * 37 + column) % size);
            let hexes = columns.flat_map(|column| (0..size).map(move |row| Hex::new(column, row)));
            history.edit(|draft| draft.board.terrain.extend(hexes.map(|hex| (hex, terrain))));
        }
    });
}
