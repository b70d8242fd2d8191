//! The real program beside Tiled, each opening 200 by 200 hexes, and beside an empty window as the limit.
//! It needs an X display, Tiled and Linux's `/proc`.

use rules::Draft;
use scenarios::{BattleRecipe, FieldRecipe};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

type Outcome<T> = Result<T, Box<dyn Error>>;

const RUNS: usize = 7;
const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(30);
const MILLISECONDS_A_TICK: f64 = 10.0;
const HEADINGS: [&str; 5] =
    ["To a window, ms", "To the map in it, ms", "Memory, MiB", "Peak memory, MiB", "Processor when idle, ms"];

/// With this argument the benchmark is itself the empty window.
const EMPTY: &str = "--empty-window";

fn main() -> Outcome<()> {
    if std::env::args().any(|argument| argument == EMPTY) {
        return empty_window();
    }
    let folder = tempfile::tempdir()?;
    let largest = BattleRecipe::new(FieldRecipe::new(1, 200, 200), usize::MAX).draft();
    // One connection throughout, since a display resets when its last one closes.
    let display = Display::connect()?;
    for (name, draft) in [("2,000 pieces", &largest), ("Plain map", &ground_of(&largest))] {
        let [ron, tmx] = ["board.ron", "board.tmx"].map(|name| folder.path().join(name));
        scenarios::save_scenario(&ron, draft)?;
        scenarios::export_tiled(&tmx, draft)?;
        if draft.sides[0].units.is_empty() {
            keep_first_layer(&tmx)?;
        }
        let programs = [
            (env!("CARGO_BIN_EXE_linstock").into(), ron),
            ("tiled".into(), tmx),
            (std::env::current_exe()?, EMPTY.into()),
        ];
        compare(name, &programs, &display, folder.path())?;
    }
    Ok(())
}

/// The terrain alone, which is what one layer of tiles can hold.
fn ground_of(draft: &Draft) -> Draft {
    let mut plain = Draft::default();
    (plain.board.columns, plain.board.rows) = (draft.board.columns, draft.board.rows);
    plain.board.terrain.clone_from(&draft.board.terrain);
    plain
}

fn keep_first_layer(tmx: &Path) -> Outcome<()> {
    let text = std::fs::read_to_string(tmx)?;
    let (first, _) = text.split_once("</layer>").ok_or("the map has no layer")?;
    Ok(std::fs::write(tmx, format!("{first}</layer></map>"))?)
}

fn empty_window() -> Outcome<()> {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1440.0, 900.0]);
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    Ok(eframe::run_ui_native("Empty", options, |_, _| ())?)
}

/// Each program comes with its argument: ours, Tiled and the empty window.
fn compare(name: &str, programs: &[(PathBuf, PathBuf); 3], display: &Display, home: &Path) -> Outcome<()> {
    let mut runs = [const { Vec::new() }; 3];
    // The first run of each fills its caches, and is left out.
    for _ in 0..=RUNS {
        for (runs, (program, file)) in runs.iter_mut().zip(programs) {
            runs.push(measure(display, program, file, home)?);
        }
    }
    println!("{name:24} {:>9} {:>9} {:>9} {:>9}", "Linstock", "Tiled", "Ratio", "Empty");
    for (index, heading) in HEADINGS.iter().enumerate() {
        let [ours, tiled, empty] = runs.each_ref().map(|runs| median(runs[1..].iter().map(|run| run[index]).collect()));
        let ratio = if tiled > 0.0 { format!("{:.2}", ours / tiled) } else { String::new() };
        println!("{heading:24} {ours:9.0} {tiled:9.0} {ratio:>9} {empty:9.0}");
    }
    Ok(())
}

struct Display(RustConnection);

impl Display {
    fn connect() -> Outcome<Self> {
        let (display, screen) = x11rb::connect(None)?;
        let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        display.change_window_attributes(display.setup().roots[screen].root, &listening)?.check()?;
        Ok(Self(display))
    }

    fn new_window(&self) -> Outcome<Option<Window>> {
        while let Some(event) = self.0.poll_for_event()? {
            if let Event::MapNotify(mapped) = event {
                return Ok(Some(mapped.window));
            }
        }
        Ok(None)
    }

    /// Watches the middle of a window while it settles, and gives the time of its last change.
    fn last_change(&self, window: Window) -> Outcome<Instant> {
        let (size, start) = (self.0.get_geometry(window)?.reply()?, Instant::now());
        let (x, y) = (size.width as i16 / 2, size.height as i16 / 2);
        let (mut seen, mut changed) = (Vec::new(), start);
        while start.elapsed() < SETTLING {
            let pixels = self.0.get_image(ImageFormat::Z_PIXMAP, window, x, y, 8, 8, u32::MAX)?.reply()?.data;
            if pixels != seen {
                (seen, changed) = (pixels, Instant::now());
            }
            sleep(Duration::from_millis(4));
        }
        Ok(changed)
    }
}

/// The figures under [`HEADINGS`].
fn measure(display: &Display, program: &Path, file: &Path, home: &Path) -> Outcome<[f64; 5]> {
    while display.new_window()?.is_some() {}
    let mut command = Command::new(program);
    command.arg(file).envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, home)));
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let window = loop {
        if let Some(window) = display.new_window()? {
            break window;
        }
        if child.try_wait()?.is_some() || start.elapsed() > PATIENCE {
            child.kill()?;
            return Err(format!("{} opened no window", program.display()).into());
        }
        sleep(Duration::from_millis(1));
    };
    let [to_window, to_map] = [start.elapsed(), display.last_change(window)? - start].map(|it| it.as_secs_f64() * 1e3);

    let busy_before = processor_time(child.id())?;
    sleep(IDLING);
    let idle = processor_time(child.id())? - busy_before;
    let figures = [to_window, to_map, memory(child.id(), "VmRSS:")?, memory(child.id(), "VmHWM:")?, idle];
    child.kill()?;
    child.wait()?;
    Ok(figures)
}

/// In milliseconds, over all its threads.
fn processor_time(process: u32) -> Outcome<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let user_and_system = after_name.split_whitespace().skip(11).take(2).map(str::parse::<f64>);
    Ok(user_and_system.sum::<Result<f64, _>>()? * MILLISECONDS_A_TICK)
}

/// In MiB.
fn memory(process: u32, label: &str) -> Outcome<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(label)).ok_or(label)?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
