//! The program's state, and one frame of it.

mod autosave;
mod bar;
mod choosing;
mod commands;
mod faults;
mod menus;
mod opening;
mod requests;
mod saving;
mod switching;

use super::design_tab::DesignTab;
use super::documents::{DocumentKind, Open};
use super::gallery::Gallery;
use super::picker::Picker;
use super::recovery::Recovery;
use super::reply::Reply;
use crate::help::Help;
use crate::platform::panics::Panics;
use crate::platform::settings::Settings;
use crate::play::Play;
use crate::ui::keyboard::{Digits, Keyboard, TypeAhead};
use crate::ui::{Command, Document, Shell, theme};
use egui::{Context, Ui, ViewportCommand};
use rules::{Draft, Game};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

/// The whole window.
#[doc(hidden)]
pub struct App {
    pub(super) shell: Shell,
    design: Option<Open<DesignTab>>,
    play: Option<Open<Play>>,
    /// The tab in front, whose document is open. None on the gallery.
    front: Option<DocumentKind>,
    gallery: Gallery,
    help: Help,
    picker: Picker,
    reply_sender: Sender<Reply>,
    replies: Receiver<Reply>,
    recovery: Recovery,
    pub(super) panics: Panics,
    keyboard: Keyboard,
    has_panicked: bool,
    /// The user has settled what becomes of his work, and the window may close.
    is_closing: bool,
    title: String,
}

impl App {
    /// A window that keeps its settings in `folder` and asks for files with its own picker, starting there.
    #[cfg(not(browser))]
    pub fn in_folder(ctx: &Context, folder: &Path) -> Self {
        Self::new(ctx, Settings::load(&folder.join("settings")), &folder.join("settings"), Picker::in_window(folder))
    }

    pub(super) fn new(ctx: &Context, settings: Settings, data_folder: &Path, picker: Picker) -> Self {
        keep_memory_between_frames();
        theme::install(ctx);
        ctx.add_plugin(Digits);
        ctx.add_plugin(TypeAhead::default());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let (reply_sender, replies) = mpsc::channel();
        let mut app = Self {
            shell: Shell::new(ctx, settings),
            design: None,
            play: None,
            front: None,
            gallery: Gallery::default(),
            help: Help::default(),
            picker,
            reply_sender,
            replies,
            recovery: Recovery::new(ctx, data_folder.join("recovery")),
            panics: Panics::new(data_folder),
            keyboard: Keyboard::default(),
            has_panicked: false,
            is_closing: false,
            title: String::new(),
        };
        app.offer_recovery();
        app
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.guard_closing(&ctx);
        self.report_background_panics();
        self.listen_to_friends();
        self.keyboard.begin_frame(&ctx);
        if !self.shell.is_asking() {
            for command in Command::pressed(&ctx) {
                self.shell.queue(command);
            }
        }
        self.top_bar(ui);
        self.help.show(&ctx, &self.shell);
        match self.front_and_shell() {
            (Some(tab), shell) => tab.ui(ui, shell),
            (None, _) => self.gallery.show(ui, &self.reply_sender, &mut self.shell),
        }
        self.shell.show_dialog(&ctx);
        self.keyboard.end_frame(&ctx);
        self.take_dropped_file(&ctx);
        self.carry_out_requests();
        self.shell.show_notices(&ctx);
        self.keep_up(&ctx);
    }

    /// Brings the title bar, the scale and the files on disk into step with this frame's changes.
    fn keep_up(&mut self, ctx: &Context) {
        let title = self.window_title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if ctx.zoom_factor() != self.shell.settings.scale {
            ctx.set_zoom_factor(self.shell.settings.scale);
        }
        self.shell.settings.store_changes();
        if let Some(trouble) = self.shell.settings.new_trouble() {
            self.shell.notify(trouble);
        }
        self.autosave(ctx, ctx.time());
    }

    /// What goes on while the window is minimised or covered, and draws no frame. egui's clock stands still then,
    /// so `now` is what it would read.
    pub fn between_frames(&mut self, ctx: &Context, now: f64) {
        self.guard_closing(ctx);
        self.listen_to_friends();
        self.autosave(ctx, now);
    }

    fn listen_to_friends(&mut self) {
        if let Some(play) = &mut self.play {
            play.tab.listen(&mut self.shell);
        }
    }

    pub fn window_title(&self) -> String {
        let Some(document) = self.front_document() else { return "Linstock".to_owned() };
        let mark = if document.tab.is_modified() { "*" } else { "" };
        let is_wanted = self.play.as_ref().is_some_and(|play| play.tab.calls_for_attention());
        let call = if is_wanted { "Your move: " } else { "" };
        format!("{call}{mark}{} – Linstock", document.title())
    }

    fn document(&self, kind: DocumentKind) -> Option<&Open<dyn Document>> {
        match kind {
            DocumentKind::Scenario => self.design.as_ref().map(|open| open as _),
            DocumentKind::Game => self.play.as_ref().map(|open| open as _),
        }
    }

    fn document_and_shell(&mut self, kind: Option<DocumentKind>) -> (Option<&mut Open<dyn Document>>, &mut Shell) {
        let document = kind.and_then(|kind| match kind {
            DocumentKind::Scenario => self.design.as_mut().map(|open| open as _),
            DocumentKind::Game => self.play.as_mut().map(|open| open as _),
        });
        (document, &mut self.shell)
    }

    fn front_and_shell(&mut self) -> (Option<&mut dyn Document>, &mut Shell) {
        let (document, shell) = self.document_and_shell(self.front);
        (document.map(|open| &mut open.tab as _), shell)
    }

    fn document_mut(&mut self, kind: DocumentKind) -> Option<&mut Open<dyn Document>> {
        self.document_and_shell(Some(kind)).0
    }

    fn front_document(&self) -> Option<&Open<dyn Document>> {
        self.document(self.front?)
    }

    fn front_tab(&self) -> Option<&dyn Document> {
        Some(&self.front_document()?.tab)
    }

    /// The scenario of the tab in front.
    fn front_draft(&self) -> Option<&Draft> {
        Some(self.front_tab()?.draft())
    }

    /// The scenario in the Design tab.
    pub fn draft(&self) -> Option<&Draft> {
        Some(self.design.as_ref()?.tab.draft())
    }

    /// The game in the Play tab.
    pub fn game(&self) -> Option<&Game> {
        Some(self.play.as_ref()?.tab.game())
    }

    /// Gives an order or an answer as a click in the Play tab would. Returns whether the game took it.
    pub fn act(&mut self, action: rules::Action) -> bool {
        self.play.as_mut().is_some_and(|play| play.tab.act(action, &mut self.shell))
    }

    /// Returns when what was being read or written in the background is done.
    pub fn wait_for_disk(&self) {
        self.gallery.wait_until_read();
        self.wait_until_written();
    }

    fn wait_until_written(&self) {
        self.shell.settings.wait_until_written();
        self.recovery.wait_until_written();
    }

    /// For an end about which nobody can be asked. The last two seconds of work have no copy yet.
    pub(super) fn prepare_to_end(&mut self) {
        if std::thread::panicking() {
            self.rescue();
        } else if !self.has_panicked {
            self.autosave_now();
        }
        self.wait_until_written();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.prepare_to_end();
    }
}

/// glibc keeps as much freed memory as twice the largest block that it has seen freed. Below a frame's worth of
/// meshes it would give them back to the system after every frame, which makes a busy frame three times as slow.
fn keep_memory_between_frames() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(6 << 20)));
}
