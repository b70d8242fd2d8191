//! The Edit menu's commands and the editor's keys.

use super::ground::{self, Fragment, Layer, Motion};
use super::tools::Tool;
use super::view::give_keys_to_map;
use super::{Document, Editor, PieceRef, Selection, TableDialog, pieces};
use crate::theme::icon;
use crate::words::counted;
use egui::{Button, Context, Event, Key, KeyboardShortcut, Modifiers, Ui};
use rules::MAX_PIECES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditCommand {
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    TurnLeft,
    TurnRight,
    Mirror,
    Flip,
    Table,
}

impl EditCommand {
    pub(super) const MENU: [&[Self]; 4] = [
        &[Self::Cut, Self::Copy, Self::Paste, Self::Duplicate, Self::Delete],
        &[Self::SelectAll, Self::Deselect],
        &[Self::TurnLeft, Self::TurnRight, Self::Mirror, Self::Flip],
        &[Self::Table],
    ];

    pub(super) const ON_SELECTION: [(Self, &str); 8] = [
        (Self::TurnLeft, icon::ROTATE_LEFT),
        (Self::TurnRight, icon::ROTATE_RIGHT),
        (Self::Mirror, icon::MIRROR),
        (Self::Flip, icon::FLIP),
        (Self::Cut, icon::CUT),
        (Self::Copy, icon::COPY),
        (Self::Paste, icon::PASTE),
        (Self::Delete, icon::DELETE),
    ];

    fn spec(self) -> (&'static str, Modifiers, Key) {
        match self {
            Self::Cut => ("Cut", Modifiers::COMMAND, Key::X),
            Self::Copy => ("Copy", Modifiers::COMMAND, Key::C),
            Self::Paste => ("Paste", Modifiers::COMMAND, Key::V),
            Self::Duplicate => ("Duplicate", Modifiers::COMMAND, Key::D),
            Self::Delete => ("Delete", Modifiers::NONE, Key::Delete),
            Self::SelectAll => ("Select all", Modifiers::COMMAND, Key::A),
            Self::Deselect => ("Select nothing", Modifiers::NONE, Key::Escape),
            Self::TurnLeft => ("Turn left", Modifiers::NONE, Key::Comma),
            Self::TurnRight => ("Turn right", Modifiers::NONE, Key::Period),
            Self::Mirror => ("Mirror east to west", Modifiers::SHIFT, Key::M),
            Self::Flip => ("Flip north to south", Modifiers::SHIFT, Key::F),
            Self::Table => ("Table size…", Modifiers::COMMAND, Key::T),
        }
    }

    pub(super) fn label(self) -> &'static str {
        self.spec().0
    }

    fn shortcut(self) -> KeyboardShortcut {
        KeyboardShortcut::new(self.spec().1, self.spec().2)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::MENU.into_iter().flatten().copied()
    }

    pub(super) fn applies(self, doc: &Document, is_pasting: bool) -> bool {
        match self {
            Self::Paste | Self::SelectAll | Self::Table => true,
            Self::TurnLeft | Self::TurnRight | Self::Mirror | Self::Flip if is_pasting => true,
            _ => !doc.selection().is_empty(),
        }
    }
}

/// The keys that the editor reads itself, and what each does.
pub(super) fn keys() -> Vec<(String, String)> {
    let is_mac = cfg!(target_os = "macos");
    let commands = EditCommand::all()
        .map(|command| (command.shortcut().format(&egui::ModifierNames::NAMES, is_mac), command.label()));
    let tools = Tool::ALL.map(|tool| (tool.key().name().to_owned(), tool.name()));
    let others = [
        ("[ and ]", "Smaller and larger brush"),
        ("1 to 0", "Choose the tool's terrain, hexside or side"),
        ("Shift+drag, right click", "Take away what the tool would put down"),
        ("Alt+click", "Pick up terrain while painting"),
        ("Space+drag", "Pan the map"),
    ];
    let all = tools.into_iter().chain(others.map(|(key, what)| (key.to_owned(), what))).chain(commands);
    all.map(|(key, what)| (key, what.to_owned())).collect()
}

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
        match command {
            EditCommand::Cut if self.copy(ctx) => self.delete("Cut"),
            EditCommand::Cut => {}
            EditCommand::Copy => _ = self.copy(ctx),
            EditCommand::Paste => self.ask_for_paste(ctx),
            EditCommand::Duplicate => self.duplicate(),
            EditCommand::Delete if self.tools.active() == Tool::Objective => self.delete_objectives(),
            EditCommand::Delete => self.delete("Delete"),
            EditCommand::SelectAll => {
                let (hexes, pieces) = (self.doc.board().hexes().collect(), PieceRef::all(self.doc.draft()).collect());
                self.doc.select(Selection { hexes, pieces });
            }
            EditCommand::Deselect => self.doc.select(Selection::default()),
            EditCommand::TurnLeft => self.carry("Turn", |motion| motion.then_turned(-1)),
            EditCommand::TurnRight => self.carry("Turn", |motion| motion.then_turned(1)),
            EditCommand::Mirror => self.carry("Mirror", Motion::then_mirrored),
            EditCommand::Flip => self.carry("Flip", |motion| motion.then_mirrored().then_turned(3)),
            EditCommand::Table => self.table = Some(TableDialog::new(self.doc.draft())),
        }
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

    pub(super) fn read_keys(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Cut => self.perform(EditCommand::Cut, ctx),
                Event::Copy => self.perform(EditCommand::Copy, ctx),
                Event::Paste(text) => self.paste(Fragment::from_text(&text)),
                Event::PasteImage(_) => self.paste(None),
                Event::Key { key: Key::V, pressed: false, modifiers, .. } => self.release_v(modifiers.command),
                Event::Key { key, pressed: true, modifiers, .. } => self.press(key, modifiers, ctx),
                _ => {}
            }
        }
    }

    fn press(&mut self, key: Key, modifiers: Modifiers, ctx: &Context) {
        let key = if key == Key::Backspace { Key::Delete } else { key };
        let bound =
            EditCommand::all().find(|command| command.spec().2 == key && modifiers.matches_exact(command.spec().1));
        match bound {
            // These come as events of their own.
            Some(EditCommand::Cut | EditCommand::Copy | EditCommand::Paste) => {}
            // That Escape has only come back to the map.
            Some(EditCommand::Deselect) if self.is_away_from_map => {}
            Some(EditCommand::Deselect) => self.back_out(),
            Some(command) => self.perform(command, ctx),
            // Some keyboards need Shift or AltGr for digits and brackets.
            None if modifiers.is_none() || !modifiers.command && !key.name().chars().all(char::is_uppercase) => {
                self.tools.press(key, &mut self.doc);
                if Tool::ALL.iter().any(|tool| tool.key() == key) {
                    give_keys_to_map(ctx);
                    self.is_away_from_map = false;
                }
            }
            None => {}
        }
    }

    /// Escape leaves one thing at a time: what is half done, then the tool, then the selection.
    fn back_out(&mut self) {
        if self.tools.cancel(&mut self.doc) {
            return;
        }
        if self.tools.active().selects() {
            self.doc.select(Selection::default());
        } else {
            self.tools.choose(Tool::Select, &mut self.doc);
        }
    }
}
