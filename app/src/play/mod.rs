//! The Play tab.

use crate::map::{Controls, MapView};
use crate::picture::Scene;
use crate::shell::{Command, Document, Shell, Tab};
use egui::Ui;
use rules::{Draft, Scenario};
use scenarios::Contents;

pub(crate) struct Play {
    scenario: Scenario,
    view: MapView,
}

impl Play {
    pub(crate) fn start(scenario: Scenario) -> Self {
        Self { scenario, view: MapView::default() }
    }
}

impl Tab for Play {
    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) {
        let scene = Scene::of_draft(self.scenario.draft());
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

impl Document for Play {
    fn draft(&self) -> &Draft {
        self.scenario.draft()
    }

    fn contents(&self) -> Contents {
        Contents::Scenario(Box::new(self.draft().clone()))
    }

    fn revision(&self) -> u64 {
        0
    }

    fn is_modified(&self) -> bool {
        false
    }

    fn mark_saved(&mut self) {}

    fn mark_unsaved(&mut self) {}
}
