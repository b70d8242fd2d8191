//! Frames of the whole window, and a huge PNG beside Tiled's `tmxrasterizer`.

use divan::Bencher;
use egui::{Event, Key, PointerButton, pos2};
use linstock_tests::{Frames, art, linstock};
use rules::Draft;
use scenarios::{BattleRecipe, FieldRecipe};
use std::ffi::OsStr;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// Presses of the + key from the whole table, which is about 4 points a hex. Each is a quarter closer.
const ZOOMS: [usize; 11] = [0, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18];
const PNG_WIDTH: u32 = 7_212;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        // The export runs in a process of its own, so that its memory can be measured.
        Some("export") => return linstock::cli::main(),
        Some("png") => png_beside_tiled(),
        _ => divan::main(),
    }
    ExitCode::SUCCESS
}

/// Generated country of 200 by 200 hexes, with 2,000 pieces.
fn largest() -> Draft {
    BattleRecipe::new(FieldRecipe::new(1, 200, 200), usize::MAX).draft()
}

fn la_haye_sainte(tab: &str) -> Frames {
    let mut window = Frames::default();
    window.app.open("la-haye-sainte".as_ref());
    window.frame([]);
    settled_in(window, tab)
}

fn settled_in(mut window: Frames, tab: &str) -> Frames {
    if tab == "play" {
        window.press(Key::F5);
    }
    (0..300).for_each(|_| window.frame([]));
    window
}

/// The pieces stand shoulder to shoulder in the middle of the screen, where they cost most.
fn crowded(zoom: usize) -> Frames {
    let (mut window, mut draft) = (Frames::default(), largest());
    for (unit, index) in draft.sides.iter_mut().flat_map(|side| &mut side.units).zip(0..) {
        unit.at = hexmap::Hex::new(75 + index % 50, 80 + index / 50);
    }
    for (commander, index) in draft.sides.iter_mut().flat_map(|side| &mut side.commanders).zip(0..) {
        commander.at = hexmap::Hex::new(75 + index % 17 * 3, 80 + index / 17 * 2);
    }
    let path = window.folder().join("largest.ron");
    scenarios::save_scenario(&path, &draft).unwrap();
    window.app.open(&path);
    window.frame([]);
    (0..zoom).for_each(|_| window.press(Key::Plus));
    (0..100).for_each(|_| window.frame([]));
    window
}

/// Every frame moves the map, so none can reuse the last one's mesh.
fn drag(bencher: Bencher, mut window: Frames) {
    window.button(pos2(640.0, 450.0), PointerButton::Middle, true);
    let mut path = (0..).map(|step| pos2(640.0, 450.0) + egui::Vec2::angled(step as f32 * 0.2) * 60.0);
    bencher.bench_local(|| window.frame(path.next().map(Event::PointerMoved)));
}

#[divan::bench(args = ["design", "play"], sample_count = 200, sample_size = 1)]
fn la_haye_sainte_while_panning(bencher: Bencher, tab: &str) {
    drag(bencher, la_haye_sainte(tab));
}

#[divan::bench(args = ZOOMS, sample_count = 60, sample_size = 1)]
fn largest_while_panning(bencher: Bencher, zoom: usize) {
    drag(bencher, crowded(zoom));
}

/// From the whole table to the closest view and back, as a wheel or a pinch does it.
#[divan::bench(sample_count = 200, sample_size = 1)]
fn largest_while_zooming(bencher: Bencher) {
    let mut window = crowded(0);
    window.frame([Event::PointerMoved(pos2(640.0, 450.0))]);
    let mut steps = (0..).map(|step| Event::Zoom(if step % 200 < 100 { 1.045 } else { 1.0 / 1.045 }));
    bencher.bench_local(|| window.frame(steps.next()));
}

/// La Haye Sainte on a scan of 4,000 pixels each way, whose grain makes a JPEG of some megabytes.
fn scanned_map(folder: &Path) -> PathBuf {
    let grain = |x: u32, y: u32| (BuildHasherDefault::<DefaultHasher>::default().hash_one((x, y)) % 24) as u8;
    let scan = art::encoded(image::ImageFormat::Jpeg, [4_000; 2], |x, y| {
        [(x / 20) as u8, (y / 20) as u8, 150].map(|tone| tone + grain(x, y))
    });
    let mut draft = scenarios::built_in("la-haye-sainte").unwrap().draft();
    let far = hexmap::Hex::new(draft.board.columns as i32, draft.board.rows as i32).centre();
    art::lay_map(&mut draft, scan, far * 0.5, far.x.max(far.y) + 2.0);
    let path = folder.join("scanned.ron");
    scenarios::save_scenario(&path, &draft).unwrap();
    path
}

/// Returns once the picture is on the screen.
fn open_scanned(mut window: Frames, path: &Path) -> Frames {
    window.app.open(path);
    while window.largest_texture() < 4_000 {
        window.frame([]);
        std::thread::sleep(std::time::Duration::from_millis(4));
    }
    window
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn own_map_opening(bencher: Bencher) {
    let folder = tempfile::tempdir().unwrap();
    let path = scanned_map(folder.path());
    bencher.with_inputs(Frames::default).bench_local_values(|window| open_scanned(window, &path));
}

#[divan::bench(args = ["design", "play"], sample_count = 200, sample_size = 1)]
fn own_map_while_panning(bencher: Bencher, tab: &str) {
    let window = Frames::default();
    let path = scanned_map(window.folder());
    drag(bencher, settled_in(open_scanned(window, &path), tab));
}

/// Needs GNU `time` and `tmxrasterizer`.
fn png_beside_tiled() {
    let folder = tempfile::tempdir().unwrap();
    let [ron, tmx, png] = ["board.ron", "board.tmx", "board.png"].map(|name| folder.path().join(name));
    scenarios::save_scenario(&ron, &largest()).unwrap();
    linstock!("export", ron, tmx).succeeds();
    let text = std::fs::read_to_string(&tmx).unwrap();
    let map = roxmltree::Document::parse(&text).unwrap();
    let [tile, side] =
        ["tilewidth", "hexsidelength"].map(|name| map.root_element().attribute(name).unwrap().parse::<f64>().unwrap());
    let scale = format!("--scale={}", f64::from(PNG_WIDTH) / (200.0 * (tile + side) / 2.0 + (tile - side) / 2.0));
    let (ours, width) = (std::env::current_exe().unwrap(), format!("--width={PNG_WIDTH}"));
    let commands: [(&str, Vec<&OsStr>); 2] = [
        ("linstock", vec![ours.as_ref(), "export".as_ref(), ron.as_ref(), png.as_ref(), width.as_ref()]),
        ("tmxrasterizer", vec!["tmxrasterizer".as_ref(), scale.as_ref(), tmx.as_ref(), png.as_ref()]),
    ];
    for (name, words) in commands.iter().cycle().take(6) {
        let mut timed = Command::new("time");
        let ran = timed
            .args(["-f", "%e s (%U s of processor), %M KiB"])
            .args(words)
            .env("QT_QPA_PLATFORM", "offscreen")
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success(), "{report}");
        let reader =
            png::Decoder::new(std::io::BufReader::new(std::fs::File::open(&png).unwrap())).read_info().unwrap();
        println!("{name:14} {:?} pixels: {}", reader.info().size(), report.lines().last().unwrap_or_default());
    }
}
