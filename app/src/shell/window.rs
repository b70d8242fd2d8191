//! The real window: opening it, remembering its size, and saying plainly why it will not open.

use super::App;
use super::icon::icon;
use super::picker::Picker;
use super::settings::Settings;
use directories::ProjectDirs;
use egui::{Context, Ui, Vec2, ViewportBuilder, vec2};
use serde::{Deserialize, Serialize};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

const GEOMETRY_SECTION: &str = "window";
const SMALLEST: Vec2 = vec2(800.0, 560.0);
const LARGEST: Vec2 = vec2(7680.0, 4320.0);

/// Until this is set, a panic is the window system's way of saying that a library is missing.
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "Linstock cannot open its window, because there is no display.\n\
         Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY. To run it without a screen, install xvfb.\n\
         {OTHER_COMMANDS}\nThe system said: {0}"
    )]
    Display(String),
    #[error(
        "Linstock cannot open its window, because it needs OpenGL 2.0 or later.\n\
         Install or update your graphics driver. On Debian or Ubuntu:\n    \
         sudo apt-get install libgl1 libglx-mesa0 libgl1-mesa-dri libegl1\n\
         {OTHER_COMMANDS}\nThe system said: {0}"
    )]
    Graphics(String),
    #[error(
        "Linstock cannot open its window, because a system library is missing.\n\
         On Debian or Ubuntu:\n    \
         sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1\n\
         {OTHER_COMMANDS}\nThe system said: {0}"
    )]
    Library(String),
}

const OTHER_COMMANDS: &str = "The other commands need no window: see `linstock --help`.";

impl WindowError {
    fn of(error: &eframe::Error) -> Self {
        let said = error.to_string();
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                // winit starts its message with the place in its own source.
                let cause = said.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
                let cause = cause.map_or(said.as_str(), |(_, cause)| cause).to_owned();
                if cause.contains("librar") { Self::Library(cause) } else { Self::Display(cause) }
            }
            eframe::Error::NoGlutinConfigs(_, cause) => Self::Graphics(cause.to_string()),
            _ => Self::Graphics(said),
        }
    }

    fn of_panic(said: &str) -> Self {
        let cause = said.lines().next().unwrap_or_default().to_owned();
        if cause.to_lowercase().contains("librar") { Self::Library(cause) } else { Self::Graphics(cause) }
    }
}

/// The window's size in the desktop's points, whatever the interface scale.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Geometry {
    width: f32,
    height: f32,
    maximised: bool,
}

impl Default for Geometry {
    fn default() -> Self {
        Self { width: 1440.0, height: 900.0, maximised: false }
    }
}

struct Window {
    app: App,
    geometry: Geometry,
}

impl eframe::App for Window {
    /// This runs while the window is minimised too, when it can still be closed from the task bar.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.app.guard_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.app.ui(ui);
        self.geometry.maximised = ui.input(|input| input.viewport().maximized.unwrap_or(false));
        if !self.geometry.maximised {
            let size = (ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor()).round();
            (self.geometry.width, self.geometry.height) = (size.x, size.y);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.app.shell.settings.set(GEOMETRY_SECTION, &self.geometry);
    }
}

/// Opens the window, on a scenario, a saved game or a built-in if one is named, and returns when it closes.
pub(crate) fn open_window(file: Option<PathBuf>) -> Result<(), WindowError> {
    let (settings_folder, data_folder) = match ProjectDirs::from("", "", "Linstock") {
        Some(folders) => (folders.config_dir().to_owned(), folders.data_local_dir().to_owned()),
        None => (std::env::temp_dir().join("linstock"), std::env::temp_dir().join("linstock")),
    };
    let settings = Settings::load(&settings_folder);
    let geometry: Geometry = settings.get(GEOMETRY_SECTION);
    let viewport = ViewportBuilder::default()
        .with_title("Linstock")
        .with_app_id("linstock")
        .with_icon(icon())
        .with_inner_size(vec2(geometry.width, geometry.height).clamp(SMALLEST, LARGEST))
        .with_min_inner_size(SMALLEST)
        .with_maximized(geometry.maximised)
        .with_drag_and_drop(true);
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        let mut app = App::new(&context.egui_ctx, settings, &data_folder, Picker::of_desktop());
        file.iter().for_each(|file| app.open(file));
        Ok(Box::new(Window { app, geometry }))
    });
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    catching_failure_to_open(|| eframe::run_native("Linstock", options, create))
}

fn catching_failure_to_open(run: impl FnOnce() -> eframe::Result) -> Result<(), WindowError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => result.map_err(|error| WindowError::of(&error)),
        Err(payload) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => {
            let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
            Err(WindowError::of_panic(said.unwrap_or_default()))
        }
    }
}
