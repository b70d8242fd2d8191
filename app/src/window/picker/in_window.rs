//! A file picker inside the window.

use crate::platform::files;
use crate::platform::listing::{self, Entry};

use crate::draw::colour;
use crate::file_names::file_name;
use crate::ui::theme::{self, icon, size};
use crate::ui::{Dialog, Shell, Stay, button_row};
use crate::window::file_request::FileRequest;
use crate::window::reply::Reply;
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Key, Layout, Modifiers, ScrollArea, TextEdit, Ui};

use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::Sender;

pub(super) struct FolderList {
    request: FileRequest,
    replies: Sender<Reply>,
    places: Vec<(&'static str, PathBuf)>,
    entries: Vec<Entry>,
    name: String,
    shows_all: bool,
    trouble: Option<String>,
    /// Put the keyboard in the name field, with the name selected.
    wants_focus: bool,
}

impl FolderList {
    pub(super) fn new(request: FileRequest, replies: Sender<Reply>) -> Self {
        let mut browser = Self {
            name: request.save_as.clone().unwrap_or_default(),
            request,
            replies,
            places: listing::places(),
            entries: Vec::new(),
            shows_all: false,
            trouble: None,
            wants_focus: true,
        };
        browser.enter(browser.request.folder.clone());
        browser
    }

    fn enter(&mut self, folder: PathBuf) {
        match listing::list(&folder, |path| self.shows_all || self.request.wants(path)) {
            Ok(entries) => (self.entries, self.request.folder, self.trouble) = (entries, folder, None),
            Err(error) => self.trouble = Some(format!("{}: {error}", folder.display())),
        }
        self.wants_focus = true;
    }

    /// The usual places, and the way down to this folder with a button for each step.
    fn navigation(&mut self, ui: &mut Ui) {
        let here = self.request.folder.clone();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for (name, folder) in &self.places {
                if ui.selectable_label(*folder == here, *name).on_hover_text(folder.display().to_string()).clicked() {
                    chosen = Some(folder.clone());
                }
            }
        });
        ui.horizontal(|ui| {
            if theme::icon_button(ui, icon::UP, "Up one folder").clicked() {
                chosen = here.parent().map(Path::to_owned);
            }
            ScrollArea::horizontal().stick_to_right(true).show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for step in here.ancestors().collect::<Vec<_>>().into_iter().rev() {
                    if ui.button(file_name(step)).clicked() {
                        chosen = Some(step.to_owned());
                    }
                }
            });
        });
        if let Some(folder) = chosen {
            self.enter(folder);
        }
    }

    /// Whether a file was double-clicked.
    fn list(&mut self, ui: &mut Ui, stepped_to: Option<usize>) -> bool {
        let height = (ui.ctx().content_rect().height() - 330.0).clamp(56.0, 320.0);
        let mut clicked = None;
        theme::notice(colour::SUNKEN).inner_margin(4).show(ui, |ui| {
            ui.set_min_size(egui::vec2(ui.available_width(), height));
            ui.spacing_mut().item_spacing.y = 0.0;
            if self.entries.is_empty() {
                ui.label(theme::muted("  No folders or files of this kind here."));
                return;
            }
            let mut scroll = ScrollArea::vertical().id_salt(&self.request.folder).max_height(height).auto_shrink(false);
            if let Some(row) = stepped_to {
                scroll = scroll.vertical_scroll_offset((row as f32 * size::CONTROL - height / 2.0).max(0.0));
            }
            scroll.show_rows(ui, size::CONTROL, self.entries.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                    for entry in &self.entries[rows] {
                        let glyph = if entry.is_folder { icon::FOLDER } else { icon::FILE };
                        let button = Button::selectable(entry.name == self.name, format!("{glyph}  {}", entry.name));
                        let row = ui.add(button.truncate().min_size(egui::vec2(0.0, size::CONTROL)));
                        let row = row.accessible_name(entry.name.as_str());
                        // A folder opens on one click, so a second click of habit must not hit what it holds.
                        let is_stray = row.double_clicked() && entry.name != self.name;
                        if row.clicked() && !is_stray {
                            clicked = Some((entry.path.clone(), entry.is_folder, row.double_clicked()));
                        }
                    }
                });
            });
        });
        match clicked {
            Some((folder, true, _)) => self.enter(folder),
            Some((file, false, twice)) => {
                (self.name, self.wants_focus) = (file_name(&file), true);
                return twice;
            }
            None => {}
        }
        false
    }

    /// The arrow keys step through the list while the keyboard stays in the name field.
    fn step(&mut self, ui: &Ui) -> Option<usize> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let now = self.entries.iter().position(|entry| entry.name == self.name);
        let next = match (pressed(Key::ArrowUp), pressed(Key::ArrowDown)) {
            (true, _) => now.unwrap_or(0).saturating_sub(1),
            (_, true) => now.map_or(0, |row| row + 1),
            _ => return None,
        };
        (self.name, self.wants_focus) = (self.entries.get(next)?.name.clone(), true);
        Some(next)
    }

    /// Whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let label = ui.label("File name");
        let mut field = TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY).show(ui);
        let response = Clone::clone(&*field.response).labelled_by(label.id);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            let stem = self.name.rsplit_once('.').map_or(self.name.as_str(), |(stem, _)| stem).chars().count();
            let end = if self.request.is_saving() { stem } else { self.name.chars().count() };
            field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(end))));
            field.state.store(ui.ctx(), response.id);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn typed_path(&self) -> PathBuf {
        listing::resolve(&self.request.folder, &self.name)
    }

    fn enter_typed_folder(&mut self, folder: PathBuf) {
        self.name = self.request.save_as.clone().unwrap_or_default();
        let climbs = folder.components().any(|part| part == Component::ParentDir);
        self.enter(if climbs { files::canonical(folder) } else { folder });
    }

    fn make_folder(&mut self) {
        let folder = self.typed_path();
        if self.name.trim().is_empty() || self.request.wants(&folder) {
            self.trouble = Some("Type the new folder's name as the file name, then click New folder.".to_owned());
            (self.name, self.wants_focus) = (String::new(), true);
        } else if let Err(error) = files::make_folder(&folder) {
            self.trouble = Some(format!("{}: {error}", folder.display()));
        } else {
            self.enter_typed_folder(folder);
        }
    }

    fn accept(&mut self) -> Stay {
        let typed = self.typed_path();
        let path = self.request.with_ending(typed.clone());
        let is_saving = self.request.is_saving();
        self.wants_focus = true;
        if self.name.trim().is_empty() {
            self.trouble = Some("Choose a file, or type its name.".to_owned());
        } else if files::is_folder(&typed) {
            self.enter_typed_folder(typed);
        } else if !is_saving && !files::exists(&path) {
            self.trouble = Some(format!("There is no file called “{}”.", path.display()));
        } else {
            self.replies.send(Reply::FileChosen { request: self.request.clone(), path, agreed: None }).ok();
            return Stay::Close;
        }
        Stay::Open
    }
}

impl Dialog for FolderList {
    fn title(&self) -> String {
        self.request.title.clone()
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) -> Stay {
        let is_saving = self.request.is_saving();
        let stepped_to = self.step(ui);
        self.navigation(ui);
        let mut is_accepted = self.list(ui, stepped_to);
        is_accepted |= ui.horizontal(|ui| self.name_field(ui)).inner;
        if let Some(trouble) = &self.trouble {
            ui.colored_label(colour::WARNING, format!("{} {trouble}", icon::WARNING));
        }
        let is_cancelled = button_row(ui, |ui| {
            is_accepted |= theme::primary_button(ui, if is_saving { "Save" } else { "Open" }).clicked();
            let is_cancelled = ui.button("Cancel").clicked();
            if is_saving && ui.button("New folder").clicked() {
                self.make_folder();
            }
            if !is_saving && ui.checkbox(&mut self.shows_all, "Show all files").changed() {
                self.enter(self.request.folder.clone());
            }
            is_cancelled
        });
        match (is_cancelled, is_accepted) {
            (true, _) => Stay::Close,
            (_, true) => self.accept(),
            _ => Stay::Open,
        }
    }
}
