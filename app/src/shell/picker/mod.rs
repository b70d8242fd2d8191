//! Asking for a file: with the desktop's dialog where there is one, and with our own where not.

mod browser;
mod desktop;
mod listing;

use super::App;
use super::files::file_name;
use super::question::Question;
use browser::Browser;
use desktop::DesktopDialog;
use std::path::{Path, PathBuf};

const FOLDER_SECTION: &str = "folder";

type Then = Box<dyn FnOnce(&mut App, PathBuf)>;

#[derive(Clone, Debug)]
pub(crate) struct FileRequest {
    title: String,
    /// The name to suggest. None when opening.
    save_as: Option<String>,
    filters: Vec<(String, Vec<String>)>,
    folder: PathBuf,
}

impl FileRequest {
    pub(crate) fn open(title: &str) -> Self {
        Self { title: title.to_owned(), save_as: None, filters: Vec::new(), folder: PathBuf::new() }
    }

    pub(crate) fn save(title: &str, name: &str) -> Self {
        Self { save_as: Some(name.to_owned()), ..Self::open(title) }
    }

    pub(crate) fn filter(mut self, name: &str, endings: &[&str]) -> Self {
        self.filters.push((name.to_owned(), endings.iter().map(|&ending| ending.to_owned()).collect()));
        self
    }

    fn wants(&self, path: &Path) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|(_, endings)| has_ending(path, endings))
    }

    /// A name typed without one of the filters' endings gets the first.
    fn with_ending(&self, path: PathBuf) -> PathBuf {
        match self.filters.first().and_then(|(_, endings)| endings.first()) {
            Some(ending) if self.save_as.is_some() && !self.wants(&path) => path.with_added_extension(ending),
            _ => path,
        }
    }
}

pub(crate) fn has_ending(path: &Path, endings: &[impl AsRef<str>]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending.as_ref())))
}

pub(super) struct Picker {
    desktop_has_dialogs: bool,
    /// Where to start until the user has chosen a file somewhere.
    first_folder: PathBuf,
}

impl Picker {
    pub(super) fn of_desktop() -> Self {
        desktop::listen_for_failure();
        let first_folder = listing::places().into_iter().next().map(|(_, folder)| folder).unwrap_or_default();
        Self { desktop_has_dialogs: true, first_folder }
    }

    pub(super) fn in_window(folder: &Path) -> Self {
        Self { desktop_has_dialogs: false, first_folder: folder.to_owned() }
    }
}

impl App {
    pub(super) fn choose_file(&mut self, mut request: FileRequest, then: Then) {
        let file = self.front.and_then(|kind| self.document(kind)?.file.as_ref());
        let beside_document = file.and_then(|file| file.path.parent()).map(Path::to_owned);
        let mut folders = [beside_document, self.shell.settings.get(FOLDER_SECTION)].into_iter().flatten();
        request.folder = folders.find(|folder| folder.is_dir()).unwrap_or(self.shell.picker.first_folder.clone());
        if self.shell.picker.desktop_has_dialogs {
            self.shell.open_dialog(DesktopDialog::open(&self.shell.ctx, request, then));
        } else {
            self.shell.open_dialog(Browser::new(request, then));
        }
    }

    fn take_chosen(&mut self, path: PathBuf, then: Then) {
        self.shell.settings.set(FOLDER_SECTION, &path.parent());
        self.shell.later(|app| then(app, path));
    }
}

fn ask_to_replace(path: &Path, then: impl FnOnce(&mut App) + 'static) -> Question {
    let text = format!("There is already a file called “{}” in this folder.", file_name(path));
    Question::new("Replace the file?", text).choice("Replace", then).cautiously()
}
