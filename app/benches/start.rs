//! The real program beside Tiled, each opening 200 by 200 hexes. It needs an X display, Tiled and Linux's `/proc`.

use scenarios::{BattleRecipe, FieldRecipe};
use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

type Outcome<T> = Result<T, Box<dyn Error>>;

const RUNS: usize = 7;
const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(30);
const MILLISECONDS_A_TICK: f64 = 10.0;
const HEADINGS: [&str; 4] = ["To a window, ms", "Memory, MiB", "Peak memory, MiB", "Processor when idle, ms"];

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let [ron, tmx] = ["board.ron", "board.tmx"].map(|name| folder.path().join(name));
    let largest = BattleRecipe::new(FieldRecipe::new(1, 200, 200), usize::MAX).draft();
    scenarios::save_scenario(&ron, &largest)?;
    scenarios::export_tiled(&tmx, &largest)?;

    let (mut ours, mut tiled) = (Vec::new(), Vec::new());
    // The first run of each fills its caches, and is left out.
    for _ in 0..=RUNS {
        ours.push(measure(env!("CARGO_BIN_EXE_linstock"), &ron, folder.path())?);
        tiled.push(measure("tiled", &tmx, folder.path())?);
    }
    println!("{:24} {:>9} {:>9} {:>9}", format!("Medians of {RUNS}"), "Linstock", "Tiled", "Ratio");
    for (index, heading) in HEADINGS.iter().enumerate() {
        let [ours, tiled] = [&ours, &tiled].map(|runs| median(runs[1..].iter().map(|run| run[index]).collect()));
        let ratio = if tiled > 0.0 { format!("{:.2}", ours / tiled) } else { String::new() };
        println!("{heading:24} {ours:9.0} {tiled:9.0} {ratio:>9}");
    }
    Ok(())
}

/// The figures under [`HEADINGS`].
fn measure(program: &str, file: &Path, home: &Path) -> Outcome<[f64; 4]> {
    let (display, screen) = x11rb::connect(None)?;
    let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    display.change_window_attributes(display.setup().roots[screen].root, &listening)?.check()?;

    let mut command = Command::new(program);
    command.arg(file).envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, home)));
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while !matches!(display.poll_for_event()?, Some(Event::MapNotify(_))) {
        if child.try_wait()?.is_some() || start.elapsed() > PATIENCE {
            child.kill()?;
            return Err(format!("{program} opened no window").into());
        }
        sleep(Duration::from_millis(1));
    }
    let to_window = start.elapsed();

    sleep(SETTLING);
    let busy_before = processor_time(child.id())?;
    sleep(IDLING);
    let idle = processor_time(child.id())? - busy_before;
    let figures = [to_window.as_secs_f64() * 1e3, memory(child.id(), "VmRSS:")?, memory(child.id(), "VmHWM:")?, idle];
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
