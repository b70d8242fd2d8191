//! The Design tab: the editor, or the balance report in its place.

use crate::balance::{Balance, Wish};
use crate::editor::Editor;
use crate::ui::map::MapView;
use crate::ui::theme::{self, icon};
use crate::ui::{Command, Document, Menu, Request, Shell, Tab};
use egui::{Button, Ui, vec2};
use rules::Draft;
use scenarios::Contents;
use std::path::PathBuf;

const ICON_BUTTONS: [(Command, &str); 3] =
    [(Command::Save, icon::SAVE), (Command::Redo, icon::REDO), (Command::Undo, icon::UNDO)];

pub(super) struct DesignTab {
    pub editor: Editor,
    /// Whoever is here has had the whole scenario before him, secrets and all.
    pub has_been_shown: bool,
    balance: Balance,
}

impl DesignTab {
    pub(super) fn new(draft: Draft) -> Self {
        Self { editor: Editor::new(draft), has_been_shown: false, balance: Balance::default() }
    }

    pub(super) fn take_map_picture(&mut self, picture: PathBuf) {
        self.balance.close();
        self.editor.take_map_picture(picture);
    }

    pub(super) fn show_problems(&mut self) {
        self.balance.close();
        self.editor.show_problems();
    }
}

impl Tab for DesignTab {
    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.has_been_shown = true;
        if !self.balance.is_open() {
            return self.editor.ui(ui, shell);
        }
        match self.balance.ui(ui, self.editor.draft(), self.editor.revision(), shell) {
            Some(Wish::ShowFault(place)) => {
                self.show_problems();
                self.editor.show_place(place, ui.ctx());
            }
            Some(Wish::Apply(name, draft)) => self.editor.replace(&name, *draft),
            None => {}
        }
    }

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let play = theme::primary_button(ui, "Play this scenario");
        if play.clicked() {
            shell.request(Request::CloseWatchedGame);
        }
        shell.command_widget(play, Command::PlayDraft);
        let is_reporting = self.balance.is_open();
        let balance = Button::new(format!("{} Balance", icon::SCALES)).selected(is_reporting);
        let balance = ui.add(balance.min_size(vec2(0.0, theme::size::CONTROL)));
        if !is_reporting {
            shell.command_widget(balance, Command::Balance);
        } else if balance.clicked() {
            self.balance.close();
        }
        for (command, glyph) in ICON_BUTTONS {
            let enabled = command == Command::Save || self.can(command);
            let label = self.label(command).unwrap_or(command.label().to_owned());
            let button = ui.add_enabled_ui(enabled, |ui| theme::icon_button(ui, glyph, &label));
            if button.inner.accessible_name(command.label()).clicked() {
                shell.queue(command);
            }
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, shell: &mut Shell) {
        if !self.balance.is_open() {
            self.editor.menu(menu, ui, shell);
        }
    }

    fn map_view(&mut self) -> &mut MapView {
        if self.balance.is_open() { self.balance.map_view() } else { self.editor.map_view() }
    }

    fn can(&self, command: Command) -> bool {
        self.editor.can(command)
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        self.editor.run(command, shell);
        if command == Command::Balance {
            self.balance.open(shell);
        }
    }

    fn label(&self, command: Command) -> Option<String> {
        self.editor.label(command)
    }

    fn keys(&self) -> Vec<(String, String)> {
        self.editor.keys()
    }
}

impl Document for DesignTab {
    fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    fn contents(&self) -> Contents {
        self.editor.contents()
    }

    fn revision(&self) -> u64 {
        self.editor.revision()
    }

    fn is_modified(&self) -> bool {
        self.editor.is_modified()
    }

    fn mark_saved(&mut self) {
        self.editor.mark_saved();
    }

    fn mark_unsaved(&mut self) {
        self.editor.mark_unsaved();
    }
}
