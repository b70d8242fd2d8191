//! The Play tab.

use crate::map::{Controls, MapView};
use crate::picture::Scene;
use crate::shell::{Command, Document, Shell, Tab};
use egui::Ui;
use rules::{Dice, Draft, Game, Scenario};
use scenarios::Contents;

pub(crate) struct Play {
    game: Game,
    view: MapView,
}

impl Play {
    pub(crate) fn start(scenario: Scenario) -> Self {
        Self::new(Game::new(scenario, Dice::seeded(0)))
    }

    pub(crate) fn new(game: Game) -> Self {
        Self { game, view: MapView::default() }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }
}

impl Tab for Play {
    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) {
        let scene = Scene::of_draft(self.game.scenario().draft());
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
        self.game.scenario().draft()
    }

    fn contents(&self) -> Contents {
        Contents::Game(Box::new(self.game.to_saved()))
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
