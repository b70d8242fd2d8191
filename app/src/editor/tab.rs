//! The editor as a tab of the window.

use super::{EditCommand, Editor, PictureUse, keys};
use crate::ui::map::MapView;

use crate::ui::{Command, Document, Menu, Shell, Tab};

use egui::Ui;
use rules::Draft;
use scenarios::Contents;

impl Tab for Editor {
    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.tools.backdrop.is_reading = self.pictures.is_reading();
        self.show(ui, shell);
        if std::mem::take(&mut self.tools.backdrop.wants_picture) {
            self.pictures.ask(PictureUse::Map);
        }
        if !self.tools.is_in_stroke() {
            self.pictures.keep_up(&mut self.doc, shell);
        }
        for note in self.notes.drain(..) {
            shell.notify(note);
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _shell: &mut Shell) {
        if menu == Menu::Edit {
            ui.separator();
            self.menu_of(ui, &EditCommand::MENU);
        }
    }

    fn map_view(&mut self) -> &mut MapView {
        &mut self.view
    }

    fn can(&self, command: Command) -> bool {
        self.step_name(command).is_some()
    }

    fn run(&mut self, command: Command, _shell: &mut Shell) {
        // In the middle of a stroke, undo takes back just that stroke.
        let was_in_stroke = self.tools.is_in_stroke();
        self.tools.cancel(&mut self.doc);
        match command {
            Command::Undo if !was_in_stroke && self.can(command) => {
                self.tools.cut.clear();
                self.doc.undo();
            }
            Command::Redo if self.can(command) => self.doc.redo(),

            _ => {}
        }
    }

    fn label(&self, command: Command) -> Option<String> {
        self.step_name(command).map(|step| format!("{} {step}", command.label()))
    }

    fn keys(&self) -> Vec<(String, String)> {
        keys::listed()
    }
}

impl Editor {
    fn step_name(&self, command: Command) -> Option<&str> {
        match command {
            Command::Undo => self.doc.undo_name(),
            Command::Redo => self.doc.redo_name(),
            _ => None,
        }
    }
}

impl Document for Editor {
    fn draft(&self) -> &Draft {
        self.doc.draft()
    }

    fn contents(&self) -> Contents {
        Contents::Scenario(Box::new(self.doc.settled_draft().clone()))
    }

    fn revision(&self) -> u64 {
        self.doc.revision()
    }

    fn is_modified(&self) -> bool {
        self.doc.is_modified()
    }

    fn mark_saved(&mut self) {
        self.tools.finish();
        self.doc.set_saved(true);
    }

    fn mark_unsaved(&mut self) {
        self.doc.set_saved(false);
    }
}
