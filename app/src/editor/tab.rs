//! The editor as a tab of the window.

use super::{EditCommand, Editor, commands};
use crate::map::MapView;
use crate::shell::{App, Command, Document, Menu, Shell, Tab};
use crate::theme::{self, icon};
use egui::{Button, Ui, vec2};
use rules::Draft;
use scenarios::Contents;

impl Tab for Editor {
    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.balance.is_open() {
            if let Some(place) = self.balance.ui(ui, self.doc.draft(), self.doc.revision(), shell) {
                self.show_problems();
                self.show_place(place, ui.ctx());
            }
            return;
        }
        self.tools.tracer.keep_up(ui.ctx(), self.doc.board(), shell);
        self.show(ui, shell.keys_are_free(ui.ctx()));
        self.notes.drain(..).for_each(|note| shell.notify(note));
    }

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let play = theme::primary_button(ui, "Play this scenario");
        if play.clicked() {
            shell.later(App::put_away_watched_game);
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
        for (command, glyph) in [(Command::Save, icon::SAVE), (Command::Redo, icon::REDO), (Command::Undo, icon::UNDO)]
        {
            let enabled = command == Command::Save || self.can(command);
            let label = self.label(command).unwrap_or(command.label().to_owned());
            let button = ui.add_enabled_ui(enabled, |ui| theme::icon_button(ui, glyph, &label));
            if button.inner.accessible_name(command.label()).clicked() {
                shell.queue(command);
            }
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _shell: &mut Shell) {
        if menu == Menu::Edit && !self.balance.is_open() {
            ui.separator();
            self.menu_of(ui, &EditCommand::MENU);
        }
    }

    fn map_view(&mut self) -> &mut MapView {
        if self.balance.is_open() { self.balance.map_view() } else { &mut self.view }
    }

    fn can(&self, command: Command) -> bool {
        self.step_name(command).is_some()
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        // In the middle of a stroke, undo takes back just that stroke.
        let was_in_stroke = self.tools.is_in_stroke();
        self.tools.cancel(&mut self.doc);
        let shift_of = |editor: &Self| editor.shifts.get(&editor.doc.state()).copied().unwrap_or_default();
        match command {
            Command::Undo if !was_in_stroke && self.can(command) => {
                self.tools.tracer.shift(shift_of(self) * -1.0);
                self.doc.undo();
            }
            Command::Redo if self.can(command) => {
                self.doc.redo();
                self.tools.tracer.shift(shift_of(self));
            }
            Command::Balance => self.balance.open(shell),
            _ => {}
        }
    }

    fn label(&self, command: Command) -> Option<String> {
        self.step_name(command).map(|step| format!("{} {step}", command.label()))
    }

    fn keys(&self) -> Vec<(String, String)> {
        commands::keys()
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
