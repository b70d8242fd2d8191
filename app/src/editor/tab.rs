//! The editor as a tab of the window.

use super::Editor;
use crate::map::{Controls, MapView};
use crate::picture::Scene;
use crate::shell::{Command, Document, Shell, Tab};
use egui::Ui;
use rules::Draft;
use scenarios::Contents;

impl Tab for Editor {
    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) {
        Editor::ui(self, ui, &mut None);
        let scene = Scene::of_draft(self.draft());
        let map = self.view.interact(ui, &scene, Controls::default());
        self.view.paint(ui, &map, &scene, &map.overlay());
    }

    fn map_view(&mut self) -> &mut MapView {
        &mut self.view
    }

    fn can(&self, _command: Command) -> bool {
        false
    }

    fn run(&mut self, _command: Command, _shell: &mut Shell) {}
}

impl Document for Editor {
    fn draft(&self) -> &Draft {
        Editor::draft(self)
    }

    fn contents(&self) -> Contents {
        Contents::Scenario(Box::new(self.draft().clone()))
    }

    fn revision(&self) -> u64 {
        Editor::revision(self)
    }

    fn is_modified(&self) -> bool {
        Editor::is_modified(self)
    }

    fn mark_saved(&mut self) {
        Editor::mark_saved(self);
    }

    fn mark_unsaved(&mut self) {
        Editor::mark_unsaved(self);
    }
}
