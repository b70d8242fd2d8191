//! New, Open, and files dropped on the window.

use super::{Kind, Loaded, OnDisk, Open, our_files};
use crate::battle::Battle;
use crate::editor::Editor;
use crate::play::Play;
use crate::shell::picker::has_ending;
use crate::shell::{App, Document, FileRequest};
use crate::theme::{colour, font, size};
use egui::{Align2, Context, Id, LayerId, Order};
use rules::Draft;
use scenarios::FileError;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

impl App {
    pub(in crate::shell) fn new_scenario(&mut self) {
        self.before_losing(&Kind::BOTH, |app| app.take_over(Loaded::of_draft(Draft::default())));
    }

    pub(in crate::shell) fn choose_and_open(&mut self) {
        self.shell.choose_file(our_files(FileRequest::open("Open a scenario or a game")), |app, path| app.open(&path));
    }

    /// Opens a scenario, a saved game or a built-in by name, or imports a map or a roster. A bad file changes nothing.
    pub fn open(&mut self, file: &Path) {
        if !crate::exchange::import_by_ending(self, file) {
            self.open_and(file, |_| ());
        }
    }

    pub(in crate::shell) fn open_and(&mut self, file: &Path, then: impl FnOnce(&mut Self) + 'static) {
        let file = file.to_owned();
        // Read once to refuse a bad file before any question, and again after, since the answer may be to save it.
        let Some(first) = self.read(&file) else { return };
        let was_unsaved = Kind::BOTH.into_iter().any(|kind| self.is_unsaved(kind));
        self.before_losing(&Kind::BOTH, move |app| {
            if let Some(loaded) = if was_unsaved { app.read(&file) } else { Some(first) } {
                app.take_over(loaded);
                then(app);
            }
        });
    }

    /// Reads a file while the window is being made, and gives what opens it there.
    pub(in crate::shell) fn read_ahead(file: PathBuf) -> impl FnOnce(&mut Self) {
        let path = file.clone();
        let reading = (!crate::exchange::is_import(&file)).then(|| thread::spawn(move || Loaded::read(&path)));
        move |app| match reading.map(JoinHandle::join) {
            Some(Ok(read)) => app.accept(read).into_iter().for_each(|loaded| app.take_over(loaded)),
            _ => app.open(&file),
        }
    }

    fn read(&mut self, file: &Path) -> Option<Loaded> {
        self.accept(Loaded::read(file))
    }

    fn accept(&mut self, read: Result<Loaded, FileError>) -> Option<Loaded> {
        read.map_err(|error| self.shell.error("Could not open the file", error)).ok()
    }

    /// Opens a draft that is in no file, such as an import.
    pub(crate) fn open_draft(&mut self, draft: Draft) {
        self.before_losing(&Kind::BOTH, |app| {
            app.take_over(Loaded::of_draft(draft));
            app.design.iter_mut().for_each(|design| design.tab.mark_unsaved());
        });
    }

    /// A window holds one battle, so its draft and its game go together.
    fn take_over(&mut self, loaded: Loaded) {
        if let Some(file) = &loaded.file {
            self.shell.settings.remember(&file.path);
        }
        if !loaded.warnings.is_empty() {
            let warnings: Vec<_> = loaded.warnings.iter().map(ToString::to_string).collect();
            self.shell.error("The file says some things twice", warnings.join("\n"));
        }
        self.close_documents();
        self.put_in_tab(loaded);
    }

    /// That tab comes to the front.
    pub(super) fn put_in_tab(&mut self, loaded: Loaded) {
        match loaded.battle {
            Battle::Scenario(draft) => self.set_draft(*draft, loaded.file),
            Battle::Game(game) => self.set_game(Play::new(*game), loaded.file),
        }
    }

    pub(in crate::shell) fn set_game(&mut self, play: Play, file: Option<OnDisk>) {
        self.play = Some(Open::new(play, file));
        self.front = Some(Kind::Game);
    }

    pub(in crate::shell) fn set_draft(&mut self, draft: Draft, file: Option<OnDisk>) {
        self.shell.draft_path = file.as_ref().map(|file| file.path.clone());
        self.design = Some(Open::new(Editor::new(draft), file));
        self.front = Some(Kind::Scenario);
    }

    pub(in crate::shell) fn close_documents(&mut self) {
        (self.design, self.play, self.front, self.shell.draft_path) = (None, None, None, None);
    }

    pub(in crate::shell) fn take_dropped_file(&mut self, ctx: &Context) {
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("drop a file")));
            let window = ctx.content_rect();
            painter.rect_filled(window, 0.0, colour::TABLE.gamma_multiply(0.85));
            painter.text(
                window.center(),
                Align2::CENTER_CENTER,
                "Drop to open",
                font::serif(size::TITLE),
                colour::TEXT,
            );
        }
        let Some(path) = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) else { return };
        if self.shell.is_asking() {
            self.shell.notify("Answer the open question first, then drop the file again.");
        } else if has_ending(&path, &["png", "jpg", "jpeg"]) {
            self.show_design();
            self.design.iter_mut().for_each(|design| design.tab.trace(path.clone()));
        } else {
            self.open(&path);
        }
        ctx.request_repaint();
    }
}
