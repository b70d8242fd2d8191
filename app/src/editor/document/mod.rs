//! The draft being edited, with its selection and its history. Every change goes through here.

mod patch;
mod problems;
#[cfg(test)]
mod tests;

use super::Selection;
use super::layers::{Layers, MapLayer};
use hexmap::Board;
use patch::Patch;
use problems::ProblemWatch;
use rules::{Draft, PlaceName, Problem};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

const MOST_STEPS: usize = 1_000;

/// One named step of the history. Its patch undoes it on the undo stack, and redoes it on the redo stack.
struct UndoStep {
    name: String,
    patch: Patch,
    selection: Arc<Selection>,
    state: u64,
}

pub(crate) struct Document {
    draft: Draft,
    /// A copy of the draft as of the last edit, against which the next is compared.
    shadow: Draft,
    board: Board,
    selection: Arc<Selection>,
    /// The place that the panel shows and the tool paints.
    place: Option<PlaceName>,
    pub(super) layers: Layers,
    /// While it is set, edits and selections come from the map, and so leave the guarded layers alone.
    pub(super) is_on_map: bool,
    /// A guarded layer that has made an edit come to nothing, until the designer has been told.
    pub(super) in_the_way: Option<MapLayer>,
    problems: ProblemWatch,
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
    /// Further edits with this key merge into the latest undo step.
    merge_key: Option<egui::Id>,
    /// The redo stack from before the merging step began, restored if that step ends up changing nothing.
    displaced: Vec<UndoStep>,
    revision: u64,
    view_revision: u64,
    state: u64,
    saved: Option<u64>,
}

/// Unique across documents, so that a cache keyed by revision cannot mistake one for another.
fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    pub(crate) fn new(draft: Draft) -> Self {
        let board = Board::new(&draft.board);
        let revision = next_revision();
        let mut problems = ProblemWatch::default();
        problems.check_if_small(&draft, board.hex_count(), revision);
        Self {
            shadow: draft.clone(),
            draft,
            board,
            selection: Arc::default(),
            place: None,
            layers: Layers::default(),
            is_on_map: false,
            in_the_way: None,
            problems,
            undo: VecDeque::new(),
            redo: Vec::new(),
            merge_key: None,
            displaced: Vec::new(),
            revision,
            view_revision: revision,
            state: revision,
            saved: Some(revision),
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The draft as the last whole edit left it, even if a panic has cut the next one short.
    pub(super) fn settled_draft(&self) -> &Draft {
        &self.shadow
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Changes with every edit, undo and redo.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Names the present contents. Unlike the revision, it comes back with undo.
    pub(super) fn state(&self) -> u64 {
        self.state
    }

    /// Changes with the revision, and with the selection too.
    pub(super) fn view_revision(&self) -> u64 {
        self.view_revision
    }

    /// Faults, then warnings. For a large draft they may be a moment old.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems.found
    }

    /// Brings a large draft's problems up to date on another thread.
    pub(super) fn catch_up_problems(&mut self, ctx: &egui::Context) {
        self.problems.catch_up(ctx, &self.draft, self.revision);
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.selection
    }

    pub(crate) fn select(&mut self, mut selection: Selection) {
        if self.is_on_map {
            let draft = &self.draft;
            selection.pieces.retain(|&piece| piece.at(draft).is_some() && !self.layers.guards_piece(draft, piece));
        }
        if selection != *self.selection {
            self.selection = Arc::new(selection);
            self.view_revision = next_revision();
        }
    }

    pub(crate) fn chosen_place(&self) -> Option<&PlaceName> {
        self.place.as_ref().filter(|name| self.draft.places.contains_key(name))
    }

    pub(crate) fn choose_place(&mut self, place: Option<PlaceName>) {
        self.place = place;
        self.view_revision = next_revision();
    }

    /// One step of the history, or none if nothing changes.
    pub(crate) fn edit<R>(&mut self, name: impl Into<String>, change: impl FnOnce(&mut Draft) -> R) -> R {
        self.end_step();
        let result = change(&mut self.draft);
        self.record(name.into(), None);
        self.end_step();
        result
    }

    /// For typing, dragging and strokes: edits in a row with the same key make one step.
    pub(crate) fn edit_merging<R>(
        &mut self,
        name: impl Into<String>,
        key: egui::Id,
        change: impl FnOnce(&mut Draft) -> R,
    ) -> R {
        if self.merge_key != Some(key) {
            self.end_step();
        }
        let result = change(&mut self.draft);
        self.record(name.into(), Some(key));
        result
    }

    /// Like [`Self::edit_merging`], but the change starts afresh from the draft as it was before the step.
    pub(super) fn revise<R>(
        &mut self,
        name: impl Into<String>,
        key: egui::Id,
        change: impl FnOnce(&mut Draft) -> R,
    ) -> R {
        self.cancel_step(key);
        self.edit_merging(name, key, change)
    }

    /// Takes back the step being gathered under this key, as if it had never begun.
    pub(super) fn cancel_step(&mut self, key: egui::Id) {
        if self.merge_key == Some(key)
            && let Some(mut step) = self.undo.pop_back()
        {
            self.cross(&mut step);
            self.stop_merging();
        }
    }

    /// The next edit starts a step of its own, whatever its key.
    pub(super) fn end_step(&mut self) {
        self.merge_key = None;
        self.displaced.clear();
    }

    fn stop_merging(&mut self) {
        self.merge_key = None;
        self.redo = std::mem::take(&mut self.displaced);
    }

    fn record(&mut self, name: String, key: Option<egui::Id>) {
        self.draft.drop_pictures_given_up(&mut self.shadow);
        let guarded = if self.is_on_map { self.layers.protect(&self.shadow, &mut self.draft) } else { None };
        let Some(mut patch) = Patch::between(&mut self.shadow, &mut self.draft) else {
            self.in_the_way = self.in_the_way.or(guarded);
            return;
        };
        let touches_board = patch.touches_board();
        let mut selection = self.selection.clone();
        let mut state = self.state;
        if self.merge_key.is_none() {
            self.displaced = std::mem::take(&mut self.redo);
        } else if let Some(mut earlier) = self.undo.pop_back() {
            earlier.patch.exchange(&mut self.shadow);
            (selection, state) = (earlier.selection, earlier.state);
            let Some(whole) = Patch::between(&mut self.shadow, &mut self.draft) else {
                self.state = state;
                self.stop_merging();
                return self.refresh(touches_board);
            };
            patch = whole;
        }
        patch.exchange(&mut self.shadow);
        if self.undo.len() == MOST_STEPS {
            self.undo.pop_front();
        }
        self.undo.push_back(UndoStep { name, patch, selection, state });
        self.merge_key = key;
        self.refresh(touches_board);
        self.state = self.revision;
    }

    fn refresh(&mut self, board_too: bool) {
        self.revision = next_revision();
        self.view_revision = self.revision;
        if board_too {
            self.board = Board::new(&self.draft.board);
        }
        if !self.selection.fits(&self.draft, &self.board) {
            Arc::make_mut(&mut self.selection).prune(&self.draft, &self.board);
        }
        self.problems.check_if_small(&self.draft, self.board.hex_count(), self.revision);
    }

    /// Undoes or redoes a step, and leaves the step holding its own inverse.
    fn cross(&mut self, step: &mut UndoStep) {
        step.patch.exchange(&mut self.draft);
        if let Some(mut same) = Patch::between(&mut self.shadow, &mut self.draft) {
            same.exchange(&mut self.shadow);
        }
        std::mem::swap(&mut self.selection, &mut step.selection);
        std::mem::swap(&mut self.state, &mut step.state);
        self.refresh(step.patch.touches_board());
    }

    pub(super) fn undo(&mut self) {
        self.end_step();
        if let Some(mut step) = self.undo.pop_back() {
            self.cross(&mut step);
            self.redo.push(step);
        }
    }

    pub(super) fn redo(&mut self) {
        self.end_step();
        if let Some(mut step) = self.redo.pop() {
            self.cross(&mut step);
            self.undo.push_back(step);
        }
    }

    pub(super) fn undo_name(&self) -> Option<&str> {
        self.undo.back().map(|step| step.name.as_str())
    }

    pub(super) fn redo_name(&self) -> Option<&str> {
        self.redo.last().map(|step| step.name.as_str())
    }

    pub(super) fn is_modified(&self) -> bool {
        self.saved != Some(self.state)
    }

    pub(super) fn set_saved(&mut self, saved: bool) {
        self.end_step();
        self.saved = saved.then_some(self.state);
    }
}
