//! The real window: opening it, and remembering its size.

use super::App;
use super::failure::{self, WindowError};
use super::icon::icon;
use super::picker::Picker;
use super::read_ahead::ReadAhead;
use crate::draw::colour;
use crate::platform::clock::Stopwatch;
use crate::platform::folders::Folders;
use crate::platform::settings::Settings;
use crate::platform::system_fonts::WindowFonts;
use crate::words::no_font_has;
use egui::{Context, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

const GEOMETRY_SECTION: &str = "window";
const SMALLEST: Vec2 = vec2(800.0, 560.0);
const LARGEST: Vec2 = vec2(7680.0, 4320.0);
/// The height that a title bar and a task bar take from the screen.
const DESKTOP_BARS: f32 = 80.0;
/// A window that hangs must not keep Ctrl+C from ending it.
const PATIENCE_AT_THE_END: Duration = Duration::from_secs(10);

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

struct Window<'a> {
    app: App,
    fonts: Arc<WindowFonts>,
    geometry: Geometry,
    is_showing: bool,
    knows_screen: bool,
    opening: Option<ReadAhead>,
    /// When the last frame was drawn, by egui's clock and by the system's.
    last_frame: (f64, Stopwatch),
    /// Each is an interruption, which waits until this is dropped.
    interruptions: Receiver<Sender<()>>,
    /// A panic waits here until the window has closed, since not every system lets it unwind through its own code.
    panic: &'a mut Option<Box<dyn Any + Send>>,
}

impl Window<'_> {
    fn catching_panics(&mut self, ctx: &Context, work: impl FnOnce(&mut App)) {
        *self.panic = panic::catch_unwind(AssertUnwindSafe(|| work(&mut self.app))).err();
        if self.panic.is_some() {
            self.app.rescue();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for Window<'_> {
    /// This runs while the window is minimised too, when it can still be closed from the task bar.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if let Ok(_waiting) = self.interruptions.try_recv() {
            self.app.prepare_to_end();
        }
        if self.panic.is_none() {
            let now = self.last_frame.0 + self.last_frame.1.elapsed().as_secs_f64();
            self.catching_panics(ctx, |app| app.between_frames(ctx, now));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        if self.panic.is_some() {
            return;
        }
        // Wayland says which screen the window is on only once it shows.
        if let Some(screen) = ui.input(|input| input.viewport().monitor_size)
            && !std::mem::replace(&mut self.knows_screen, true)
            && screen.y < self.geometry.height + DESKTOP_BARS
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        // eframe hides the window until it has drawn a frame, so the first is empty and waits for no file.
        if !std::mem::replace(&mut self.is_showing, true) {
            return ui.ctx().request_repaint();
        }
        let (ctx, opening) = (ui.ctx().clone(), self.opening.take());
        self.last_frame = (ctx.time(), Stopwatch::start());
        self.catching_panics(&ctx, |app| {
            if let Some(ahead) = opening {
                ahead.open_in(app);
            }
            app.ui(ui);
        });
        if let Some(warning) = no_font_has(&self.fonts.take_missing()) {
            self.app.shell.notify(warning);
        }
        self.geometry.maximised = ui.input(|input| input.viewport().maximized.unwrap_or(false));
        if !self.geometry.maximised {
            let size = (ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor()).round();
            (self.geometry.width, self.geometry.height) = (size.x, size.y);
        }
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        colour::PANEL.to_normalized_gamma_f32()
    }

    /// Quitting from the Dock or logging out of macOS comes straight here, and the process ends right after.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.app.shell.settings.set(GEOMETRY_SECTION, &self.geometry);
        self.app.prepare_to_end();
    }
}

/// Has Ctrl+C, or the system's order to stop, wake the window and wait while it copies its work aside.
fn hear_of_interruptions(ctx: &Context) -> Receiver<Sender<()>> {
    let (ctx, (sender, interruptions)) = (ctx.clone(), mpsc::channel());
    crate::platform::interrupt::before_ending(move || {
        let (waiting, done) = mpsc::channel();
        sender.send(waiting).ok();
        ctx.request_repaint();
        done.recv_timeout(PATIENCE_AT_THE_END).ok();
    });
    interruptions
}

/// winit's own menu takes Cmd+Q and ends the program, with no event that could be refused. Without that menu the
/// keys reach the window, which asks.
#[cfg(target_os = "macos")]
fn leaving_quit_to_the_window(options: eframe::NativeOptions) -> eframe::NativeOptions {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    let hook: eframe::EventLoopBuilderHook = Box::new(|builder| _ = builder.with_default_menu(false));
    eframe::NativeOptions { event_loop_builder: Some(hook), ..options }
}

/// Opens the window, on a scenario, a saved game or a built-in if one is named, and returns when it closes.
pub(crate) fn open_window(file: Option<PathBuf>) -> Result<(), WindowError> {
    let opening = file.map(ReadAhead::start);
    let folders = Folders::of_user();
    let settings = Settings::load(&folders.settings);
    let geometry: Geometry = settings.get(GEOMETRY_SECTION);
    let viewport = ViewportBuilder::default()
        .with_title("Linstock")
        .with_app_id("linstock")
        .with_icon(icon())
        .with_inner_size(vec2(geometry.width, geometry.height).clamp(SMALLEST, LARGEST))
        .with_min_inner_size(SMALLEST)
        .with_maximized(geometry.maximised)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    #[cfg(target_os = "macos")]
    let options = leaving_quit_to_the_window(options);
    failure::explaining(|| {
        let mut panic = None;
        let create: eframe::AppCreator<'_> = Box::new(|context| {
            let fonts = Arc::new(WindowFonts::default());
            context.egui_ctx.add_font_provider(fonts.clone());
            let app = App::new(&context.egui_ctx, settings, &folders.data, Picker::of_desktop());
            failure::note_opened(app.panics.log());
            app.watch_for_panics();
            let (last_frame, interruptions) = ((0.0, Stopwatch::start()), hear_of_interruptions(&context.egui_ctx));
            Ok(Box::new(Window {
                app,
                fonts,
                geometry,
                is_showing: false,
                knows_screen: false,
                opening,
                last_frame,
                interruptions,
                panic: &mut panic,
            }))
        });
        let closed = eframe::run_native("Linstock", options, create);
        panic.map_or(closed, |payload| panic::resume_unwind(payload))
    })
}
