//! The Design tab: a draft, the tools that change it on the map, and the panels beside it.

mod document;
mod panels;
mod pieces;
mod selection;
mod tab;
mod tracing;

use document::Document;
use panels::Panels;
use pieces::Recruit;
use rules::{Draft, Place};
use selection::{PieceRef, Selection};
use std::path::PathBuf;
pub(crate) use tracing::Tracing;

/// What a panel asks of the map.
#[derive(Clone, Debug, PartialEq)]
enum Request {
    /// Select it and bring it into view.
    Show(Place),
    /// Each click on the map now places one of these.
    Arm(Recruit),
    FitMap,
    /// Take up the brush for this side's set-up zone.
    PaintZone(usize),
}

pub(crate) struct Editor {
    doc: Document,
    panels: Panels,
    view: crate::map::MapView,
}

impl Editor {
    pub(crate) fn new(draft: Draft) -> Self {
        Self { doc: Document::new(draft), panels: Panels::default(), view: Default::default() }
    }

    pub(crate) fn ui(&mut self, ui: &mut egui::Ui, _tracing: &mut Option<Tracing>) {
        let mut requests = Vec::new();
        let panel = egui::Panel::right("design panel").default_size(320.0).min_size(280.0);
        panel.show(ui, |ui| self.panels.ui(ui, &mut self.doc, &mut requests));
    }

    pub(crate) fn edit_menu(&mut self, _ui: &mut egui::Ui) {}

    pub(crate) fn take_picture_request(&mut self) -> bool {
        false
    }

    pub(crate) fn trace(&mut self, _path: PathBuf) {}

    pub(crate) fn draft(&self) -> &Draft {
        self.doc.draft()
    }

    /// Changes with every edit, undo and redo.
    pub(crate) fn revision(&self) -> u64 {
        self.doc.revision()
    }

    pub(crate) fn is_modified(&self) -> bool {
        self.doc.is_modified()
    }

    pub(crate) fn mark_saved(&mut self) {
        self.doc.set_saved(true);
    }

    /// For a draft that no file holds, such as a recovered one.
    pub(crate) fn mark_unsaved(&mut self) {
        self.doc.set_saved(false);
    }

    /// Puts another draft in place of this one, as one step that can be undone.
    pub(crate) fn replace(&mut self, name: &str, draft: Draft) {
        self.doc.edit(name, |old| *old = draft);
        self.doc.select(Selection::default());
    }

    pub(crate) fn show_problems(&mut self) {
        self.panels.show_problems();
    }
}
