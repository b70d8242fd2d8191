//! New, Open, and files dropped on the window.

use super::App;
use crate::battle::Battle;
use crate::draw::{colour, font};
use crate::exchange::{self, MAP_ENDINGS};
use crate::file_names::has_ending;
use crate::play::Play;
use crate::ui::theme::size;
use crate::ui::{Document, PlayRequest};
use crate::window::design_tab::DesignTab;
use crate::window::documents::{DocumentKind, OnDisk, Open};
use crate::window::file_request::{PICTURE_ENDINGS, Reading};
use crate::window::intent::Intent;
use crate::window::loaded::Loaded;
use crate::window::new_scenario::NewScenario;
use crate::window::picker;
use egui::{Align2, Context, Id, LayerId, Order, ViewportCommand};
use rules::Draft;
use scenarios::FileError;
use std::path::{Path, PathBuf};

impl App {
    /// Once nothing unsaved stands in its way.
    pub(super) fn act_on(&mut self, intent: Intent) {
        match intent {
            Intent::NewScenario => {
                let dialog = NewScenario::blank();
                self.take_over(Loaded::of_draft(dialog.draft().clone()));
                self.shell.open_dialog(dialog);
            }
            Intent::OpenFile(path, tab) => self.show_read_file(Loaded::read(&path), tab),
            Intent::OpenDraft(draft) => {
                self.take_over(Loaded::of_draft(*draft));
                self.show_design().mark_unsaved();
            }
            Intent::OpenGame(new) => {
                let play = Play::of_new_game(new, self.play.as_ref().map(|last| &last.tab));
                self.set_game(play, None);
            }
            Intent::Recover(orphan, copies) => self.recover(orphan, copies),
            Intent::Quit => {
                self.close_documents();
                self.is_closing = true;
                self.shell.context().send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Opens a scenario, a saved game or a built-in by name, or imports a map or a roster. A bad file changes nothing.
    pub fn open(&mut self, file: &Path) {
        if !exchange::is_import(file) {
            self.open_document(file, None);
        } else if has_ending(file, MAP_ENDINGS) {
            self.read_for(Reading::Map, file.to_owned());
        } else {
            self.read_for(Reading::Roster, file.to_owned());
        }
    }

    pub(super) fn open_document(&mut self, file: &Path, tab: Option<DocumentKind>) {
        // A bad file is refused before any question. A good one is read again after it, since the answer may save it.
        let read = Loaded::read(file);
        if read.is_ok() && self.has_unsaved_work() {
            self.once_work_is_safe(Intent::OpenFile(file.to_owned(), tab));
        } else {
            self.show_read_file(read, tab);
        }
    }

    /// `tab` comes to the front, or else the file's own.
    pub(in crate::window) fn show_read_file(&mut self, read: Result<Loaded, FileError>, tab: Option<DocumentKind>) {
        // A built-in or a page's battle is not the user's own work, so whoever opens it may want to be surprised.
        let is_ambush = read.as_ref().is_ok_and(|loaded| loaded.file.is_none() && loaded.battle.draft().hides_pieces());
        match read {
            Ok(loaded) => self.take_over(loaded),
            Err(error) => return self.shell.error("Could not open the file", error),
        }
        match tab.or(is_ambush.then_some(DocumentKind::Game)) {
            Some(DocumentKind::Scenario) => _ = self.show_design(),
            Some(DocumentKind::Game) => self.show_play(),
            None => {}
        }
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

    pub(super) fn set_game(&mut self, play: Play, file: Option<OnDisk>) {
        self.play = Some(Open::new(play, file));
        self.front = Some(DocumentKind::Game);
    }

    pub(super) fn set_draft(&mut self, draft: Draft, file: Option<OnDisk>) {
        self.design = Some(Open::new(DesignTab::new(draft), file));
        self.front = Some(DocumentKind::Scenario);
    }

    pub(super) fn close_documents(&mut self) {
        self.design = None;
        self.play = None;
        self.front = None;
    }

    pub(super) fn take_dropped_file(&mut self, ctx: &Context) {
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
        picker::take_dropped(ctx, &self.reply_sender);
    }

    /// Of several files, a map is the one that is meant: the others are its tiles.
    pub(super) fn open_dropped(&mut self, all: Vec<PathBuf>) {
        let Some(path) = all.iter().find(|path| has_ending(path, MAP_ENDINGS)).or(all.first()).cloned() else { return };
        if self.front == Some(DocumentKind::Game) && has_ending(&path, PICTURE_ENDINGS) {
            self.shell.request(PlayRequest::OpenJournal(all));
        } else if self.shell.is_asking() {
            self.shell.notify("Answer the open question first, then drop the file again.");
        } else if has_ending(&path, PICTURE_ENDINGS) {
            self.show_design().take_map_picture(path);
        } else {
            self.open(&path);
        }
    }
}
