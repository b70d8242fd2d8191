//! Carrying out the Edit menu's commands.

use super::ground::{self, Fragment, Layer, Motion};
use super::tools::Tool;

use super::{EditCommand, Editor, PieceRef, Selection, TableDialog, pieces};

use crate::words::counted;
use egui::{Button, Context, Ui};
use rules::MAX_PIECES;

impl Editor {
    fn applies(&self, command: EditCommand) -> bool {
        command.applies(&self.doc, self.tools.is_pasting())
    }

    pub(super) fn menu_of(&mut self, ui: &mut Ui, groups: &[&[EditCommand]]) {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in *group {
                let label = command.label();
                let button = Button::new(label).shortcut_text(ui.ctx().format_shortcut(&command.shortcut()));
                if ui.add_enabled(self.applies(command), button).accessible_name(label).clicked() {
                    self.perform(command, ui.ctx());
                }
            }
        }
    }

    pub(super) fn perform(&mut self, command: EditCommand, ctx: &Context) {
        ctx.request_repaint();
        if self.tools.is_in_stroke() && self.tools.cancel(&mut self.doc) || !self.applies(command) {
            return;
        }
        self.doc.is_on_map = true;
        match command {
            EditCommand::Cut if self.copy(ctx) => {
                self.tools.cut.clone_from(&self.doc.selection().hexes);
                self.delete("Cut");
            }
            EditCommand::Cut => {}
            EditCommand::Copy => _ = self.copy(ctx),
            EditCommand::Paste => self.ask_for_paste(ctx),
            EditCommand::Duplicate => self.duplicate(),
            EditCommand::Delete if self.tools.active() == Tool::Objective => self.delete_objectives(),
            EditCommand::Delete => self.delete("Delete"),
            EditCommand::SelectAll => {
                let hexes = self.doc.board().hexes().collect();
                let pieces = PieceRef::all(self.doc.draft()).collect();
                self.doc.select(Selection { hexes, pieces });
            }
            EditCommand::Deselect => self.doc.select(Selection::default()),
            EditCommand::TurnLeft => self.carry("Turn", |motion| motion.then_turned(-1)),
            EditCommand::TurnRight => self.carry("Turn", |motion| motion.then_turned(1)),
            EditCommand::Mirror => self.carry("Mirror", Motion::then_mirrored),
            EditCommand::Flip => self.carry("Flip", |motion| motion.then_mirrored().then_turned(3)),
            EditCommand::Table => self.table = Some(TableDialog::new(self.doc.draft())),
        }
        self.doc.is_on_map = false;
    }

    fn carry(&mut self, verb: &str, change: impl FnOnce(Motion) -> Motion) {
        self.notes.extend(self.tools.carry(&mut self.doc, verb, None, change));
    }

    fn delete(&mut self, verb: &str) {
        let selection = self.doc.selection().clone();
        self.doc.edit(format!("{verb} {}", selection.describe(self.doc.draft())), |draft| {
            ground::erase(draft, &Layer::ALL, &selection.hexes);
            pieces::remove(draft, &selection.pieces);
        });
        self.doc.select(Selection::default());
    }

    /// With the objective tool in hand, the selected hex stands for its objective and not for its ground.
    fn delete_objectives(&mut self) {
        let hexes = self.doc.selection().hexes.clone();
        if hexes.is_empty() {
            return self.delete("Delete");
        }
        self.doc.edit("Remove objective", |draft| ground::erase(draft, &[Layer::Objectives], &hexes));
        self.doc.select(Selection::default());
    }

    /// Pieces are copied beside themselves. A copy of ground has to be given a place.
    fn duplicate(&mut self) {
        let selection = self.doc.selection().clone();
        if !selection.hexes.is_empty() {
            self.paste(Some(Fragment::copy(self.doc.draft(), &selection)));
        } else if self.doc.draft().piece_count() + selection.pieces.len() > MAX_PIECES {
            self.notes.push(format!("A scenario holds at most {}.", counted(MAX_PIECES, "piece")));
        } else {
            let name = format!("Duplicate {}", selection.describe(self.doc.draft()));
            let copies = self.doc.edit(name, |draft| pieces::duplicate(draft, &selection.pieces));
            self.doc.select(Selection::of_pieces(copies));
        }
    }
}
