//! The dialog in which a player writes his notes and adds his photographs. Each change goes to the game at once.

use crate::draw::colour;
use crate::platform::files::ReadPicture;
use crate::platform::job::Running;
use crate::play::session::Session;
use crate::ui::theme::{self, icon, size};
use crate::ui::{Command, Dialog, PlayRequest, Request, Shell, Stay, button_row, map};
use egui::{ComboBox, ScrollArea, Sense, TextEdit, Ui, vec2};
use rules::{Chapter, Journal, JournalNote, MAX_PHOTOGRAPHS, Side, Viewer};
use scenarios::{Embedded, FileError, PictureRoom};
use std::path::PathBuf;
use std::task::Poll;

const THUMBNAIL: egui::Vec2 = vec2(120.0, 90.0);
/// The height of all in the dialog but the notes.
const SURROUNDINGS: f32 = 260.0;

struct JournalDialog {
    /// As the game has it.
    journal: Journal,
    /// Those that may be read here, with any that are still blank.
    notes: Vec<JournalNote>,
    /// Those of the other side, which are kept as they are.
    others: Vec<JournalNote>,
    /// What a new note starts as.
    blank: JournalNote,
    last_turn: u32,
    is_played_apart: bool,
    /// The note that is to be scrolled to and given the keyboard.
    sought: Option<usize>,
    /// The next is the last.
    unread: Vec<PathBuf>,
    reading: Option<Running<Result<Embedded, FileError>>>,
    /// The last note that was removed, with its place.
    removed: Option<(usize, JournalNote)>,
    refusal: Option<String>,
}

/// The photographs are added to the turn that is on the screen.
pub fn open(mut photographs: Vec<PathBuf>, session: &Session, shell: &mut Shell) {
    if session.is_curtain_down() {
        return shell.notify("Take the screen first: each side's notes are its own.");
    } else if session.guide().is_some() {
        return shell.notify("A guided game is not saved, so it keeps no notes.");
    }
    let (journal, view) = (session.game().journal().clone(), &session.shown().view);
    let (mut notes, others): (Vec<_>, _) =
        journal.notes().iter().cloned().partition(|note| session.seen().may_read(note));
    let chapter = match view.turn {
        _ if view.outcome.is_some() => Chapter::After,
        0 => Chapter::Before,
        turn => Chapter::Turn(turn),
    };
    let side: Option<Side> = if let Viewer::Side(side) = session.viewer() { Some(side) } else { None };
    let blank = JournalNote { chapter, side, text: String::new(), photograph: None };
    let is_for_now = |note: &JournalNote| note.chapter == chapter && note.photograph.is_none();
    if photographs.is_empty() && !notes.iter().any(is_for_now) {
        notes.push(blank.clone());
    }
    notes.sort_by_key(|note| note.chapter);
    photographs.reverse();
    shell.open_dialog(JournalDialog {
        sought: notes.iter().rposition(is_for_now).filter(|_| photographs.is_empty()),
        last_turn: session.snapshot().view.turn,
        is_played_apart: session.game().is_played_apart(),
        unread: photographs,
        reading: None,
        removed: None,
        refusal: None,
        journal,
        notes,
        others,
        blank,
    });
}

impl JournalDialog {
    /// A change that would pass a limit is refused whole.
    fn change(&mut self, shell: &mut Shell, change: impl FnOnce(&mut Vec<JournalNote>)) -> bool {
        let mut notes = self.notes.clone();
        change(&mut notes);
        let written = notes.iter().filter(|note| note.photograph.is_some() || !note.text.trim().is_empty());
        let all: Vec<JournalNote> = self.others.iter().chain(written).cloned().collect();
        self.refusal = None;
        if all != self.journal.notes() {
            match self.journal.rewritten(all) {
                Ok(journal) => self.journal = journal,
                Err(refusal) => {
                    self.refusal = Some(refusal.to_string());
                    return false;
                }
            }
            shell.request(PlayRequest::SetJournal(self.journal.clone()));
        }
        self.notes = notes;
        shell.repaint();
        true
    }

    fn add(&mut self, note: JournalNote, shell: &mut Shell) {
        if self.change(shell, |notes| notes.push(note)) {
            self.sought = Some(self.notes.len() - 1);
        }
    }

    fn read_photographs(&mut self, shell: &mut Shell) {
        let Some(path) = self.unread.last().cloned() else { return };
        let reading = self.reading.get_or_insert_with(|| {
            Running::start(ReadPicture { path: path.clone(), room: PictureRoom::PHOTOGRAPH }, shell.context())
        });
        let Poll::Ready(read) = reading.poll() else { return };
        self.reading = None;
        self.unread.pop();
        match read.unwrap_or_else(|| Err(FileError::new("The picture is damaged.").in_file(&path))) {
            Ok(picture) => self.add(JournalNote { photograph: Some(picture.file), ..self.blank.clone() }, shell),
            Err(error) => shell.error("The photograph cannot be used", error),
        }
        shell.repaint();
    }

    fn card(&mut self, ui: &mut Ui, index: usize, shell: &mut Shell) {
        let (mut note, number) = (self.notes[index].clone(), index + 1);
        ui.set_width(ui.available_width());
        let row = ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("chapter").selected_text(note.chapter.to_string()).width(150.0);
            let list = list.show_ui(ui, |ui| {
                let turns = (1..=self.last_turn).map(Chapter::Turn);
                for chapter in [Chapter::Before].into_iter().chain(turns).chain([Chapter::After]) {
                    ui.selectable_value(&mut note.chapter, chapter, chapter.to_string());
                }
            });
            list.response.accessible_name(format!("Place of note {number}"));
            theme::icon_button(ui, icon::DELETE, &format!("Remove note {number}")).clicked()
        });
        ui.horizontal_top(|ui| {
            if let Some(file) = &note.photograph {
                let (rect, _) = ui.allocate_exact_size(THUMBNAIL, Sense::hover());
                if ui.is_rect_visible(rect) {
                    map::paint_picture(ui.painter(), rect, file);
                }
            }
            let hint = if note.photograph.is_some() { "A caption" } else { "What you planned, feared or regret" };
            let field =
                TextEdit::multiline(&mut note.text).hint_text(hint).desired_rows(3).desired_width(f32::INFINITY);
            let field = ui.add(field).accessible_name(format!("Note {number}"));
            if !ui.is_sizing_pass() && self.sought.take_if(|sought| *sought == index).is_some() {
                field.request_focus();
                field.scroll_to_me(Some(egui::Align::Center));
            }
        });
        if row.inner {
            self.change(shell, |notes| _ = notes.remove(index));
            self.removed = Some((index, note));
        } else if note != self.notes[index] {
            self.change(shell, |notes| notes[index] = note);
        }
    }

    fn adding_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.button(format!("{} Add a note", icon::ADD)).clicked() {
            self.add(self.blank.clone(), shell);
        }
        if ui.button(format!("{} Add a photograph…", icon::IMAGE)).clicked() {
            shell.request(Request::ChoosePhotograph);
        }
        if self.removed.is_some()
            && ui.button(format!("{} Put it back", icon::UNDO)).clicked()
            && let Some((index, note)) = self.removed.take()
        {
            self.change(shell, |notes| notes.insert(index.min(notes.len()), note));
        }
        let photographs = self.journal.notes().iter().filter(|note| note.photograph.is_some()).count();
        if !self.unread.is_empty() {
            ui.label(theme::muted("Reading the photograph…"));
        } else if photographs > 0 {
            ui.label(theme::small(format!("{photographs} of {MAX_PHOTOGRAPHS} photographs")));
        }
    }
}

impl Dialog for JournalDialog {
    fn title(&self) -> String {
        "Notes and photographs".to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        self.read_photographs(shell);
        ui.label(theme::muted(if self.is_played_apart {
            "They go in your battle report and your own saved game, and are never sent to the other players."
        } else {
            "They go in your battle report and in the saved game, so whoever has that file can read them."
        }));
        let height = (ui.ctx().content_rect().height() - SURROUNDINGS).clamp(120.0, 480.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let mut index = 0;
            while index < self.notes.len() {
                ui.push_id(index, |ui| theme::card().show(ui, |ui| self.card(ui, index, shell)));
                index += 1;
            }
        });
        ui.add_space(size::GAP);
        ui.horizontal_wrapped(|ui| self.adding_buttons(ui, shell));
        if let Some(refusal) = &self.refusal {
            theme::notice(colour::DANGER_FILL).show(ui, |ui| ui.label(format!("{} {refusal}", icon::WARNING)));
        }
        button_row(ui, |ui| {
            ui.add_enabled_ui(self.unread.is_empty(), |ui| {
                let is_done = theme::primary_button(ui, "Done").clicked();
                let exports = ui.button("Export battle report…").clicked();
                if exports {
                    shell.queue(Command::Report);
                }
                Stay::unless(is_done || exports)
            })
            .inner
        })
    }
}
