//! The Design tab on the largest board with the most pieces, through the whole window.

use divan::{AllocProfiler, Bencher};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use hexmap::{Hex, MAX_SIZE, Terrain};
use linstock::App;
use rules::{Draft, Id, Kind, MAX_PIECES, UnitDraft};
use tempfile::TempDir;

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

struct Designer {
    ctx: Context,
    app: App,
    frames: u32,
    folder: TempDir,
}

impl Designer {
    fn new() -> Self {
        let (ctx, folder) = (Context::default(), TempDir::new().unwrap());
        scenarios::save_scenario(&folder.path().join("largest.ron"), &largest()).unwrap();
        let mut designer = Self { app: App::in_folder(&ctx, folder.path()), ctx, frames: 0, folder };
        designer.frame([]);
        designer
    }

    fn open(&mut self) {
        self.app.open(&self.folder.path().join("largest.ron"));
        self.frame([]);
    }

    fn with_brush(zoom: usize, size: usize) -> Self {
        let mut designer = Self::new();
        designer.open();
        let keys = [Key::B].into_iter().chain(vec![Key::CloseBracket; size - 1]).chain(vec![Key::Plus; zoom]);
        keys.for_each(|key| designer.press(key));
        (0..200).for_each(|_| designer.frame([]));
        designer
    }

    /// Lays out and tessellates one frame.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0))),
            time: Some(f64::from(self.frames) / 60.0),
            events: events.into_iter().collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui));
        output.textures_delta.clear();
        divan::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    }

    fn press(&mut self, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.frame([event(true), event(false)]);
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.frame([Event::PointerMoved(pos)]);
        self.frame([Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }]);
    }

    fn stroke(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
    }
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn opening_to_the_first_frame(bencher: Bencher) {
    bencher.with_inputs(Designer::new).bench_local_refs(Designer::open);
}

/// Every frame moves the pointer on to fresh ground, and so changes the draft.
#[divan::bench(args = ZOOMS, sample_count = 60, sample_size = 1)]
fn frame_while_painting(bencher: Bencher, zoom: usize) {
    let mut designer = Designer::with_brush(zoom, 2);
    designer.press(Key::Num0);
    let step = (4.0 * 1.25_f32.powi(zoom as i32)).max(10.0);
    let across = (700.0 / step) as usize;
    let mut path = (0..).map(|index: usize| {
        let (row, along) = (index / across, index % across);
        let along = if row % 2 == 0 { along } else { across - along };
        pos2(290.0 + along as f32 * step, 110.0 + (row as f32 * step * 3.0) % 700.0)
    });
    designer.button(path.next().unwrap(), true);
    bencher.bench_local(|| designer.frame(path.next().map(Event::PointerMoved)));
    assert!(designer.app.draft().unwrap().board.terrain.values().any(|&terrain| terrain == Terrain::Water));
}

/// Strokes of the widest brush right across the table. "max alloc" bounds what their history holds.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn hundred_strokes(bencher: Bencher) {
    let mut designer = Designer::with_brush(0, 5);
    bencher.bench_local(|| {
        for stroke in 0..100 {
            designer.press([Key::Num2, Key::Num4, Key::Num0][stroke % 3]);
            let y = 110.0 + (stroke * 37 % 700) as f32;
            designer.stroke(pos2(260.0, y), pos2(1030.0, 920.0 - y));
        }
    });
    assert!(designer.app.window_title().contains('*'));
}
