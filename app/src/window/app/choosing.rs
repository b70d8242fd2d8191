//! Choosing a file, the questions about what it would replace, and what is then done with it.

use super::App;
use crate::exchange;
use crate::file_names::file_name;
use crate::platform::files;
use crate::ui::{ByFileRequest, PlayRequest, Question};
use crate::window::file_request::{FileRequest, Purpose, Reading, Writing};
use crate::window::reply::Reply;
use scenarios::{Kept, Reason, Target};
use std::path::{Path, PathBuf};

const FOLDER_SECTION: &str = "folder";

impl App {
    pub(super) fn choose_file_to_read(&mut self, reading: Reading) {
        self.choose_file(FileRequest { folder: self.likeliest_folder(), ..FileRequest::to_read(reading) });
    }

    pub(super) fn choose_file_to_write(&mut self, writing: Writing) {
        self.choose_file(FileRequest { folder: self.likeliest_folder(), ..FileRequest::to_write(writing) });
    }

    pub(super) fn choose_file(&mut self, request: FileRequest) {
        self.picker.open(request, self.reply_sender.clone(), &mut self.shell);
    }

    /// That of the document in front, or else the last one used.
    fn likeliest_folder(&self) -> PathBuf {
        if let Some(document) = self.front_document()
            && let Some(file) = &document.file
            && let Some(folder) = file.path.parent()
            && files::is_folder(folder)
        {
            return folder.to_owned();
        }
        match self.shell.settings.get::<Option<PathBuf>>(FOLDER_SECTION) {
            Some(folder) if files::is_folder(&folder) => folder,
            _ => self.picker.first_folder.clone(),
        }
    }

    pub(super) fn take_chosen_file(&mut self, request: FileRequest, path: PathBuf, agreed: Option<&Path>) {
        self.shell.settings.set(FOLDER_SECTION, &path.parent());
        match request.purpose.clone() {
            Purpose::Read(reading) => self.read_for(reading, path),
            Purpose::Write(writing) => {
                let target = request.target(&path, agreed);
                self.ask_before_replacing(request, writing, target);
            }
        }
    }

    pub(super) fn read_for(&mut self, reading: Reading, path: PathBuf) {
        match reading {
            Reading::Document => self.open(&path),
            Reading::Map => exchange::import_map(&path, self.draft().cloned(), &mut self.shell),
            Reading::Roster => {
                let scenario = self.draft().or(self.front_draft()).cloned();
                exchange::import_roster(&path, scenario, &mut self.shell);
            }
            Reading::Photograph => self.shell.request(PlayRequest::OpenJournal(vec![path])),
            Reading::Picture => {
                if let Some(design) = &mut self.design {
                    design.tab.editor.take_chosen_picture(path);
                }
            }
        }
    }

    /// Asks about each file that is in the way, and writes once there is none.
    pub(super) fn ask_before_replacing(&mut self, request: FileRequest, writing: Writing, target: Target) {
        let Some(Kept { path, reason }) = request.in_the_way(&target) else { return self.write_for(writing, target) };
        let text = format!("“{}” {reason}. Replacing it loses what is in it.", file_name(&path));
        let folder = target.path().parent().map(PathBuf::from).unwrap_or_default();
        let again = FileRequest { save_as: Some(file_name(target.path())), folder, ..request.clone() };
        let another = if reason == Reason::OtherTiles { "Choose another folder" } else { "Choose another name" };
        let question = Question::new("Replace the file?", text)
            .choice("Replace", Reply::Replace { request, writing, target, given_up: path })
            .choice(another, Reply::ChooseFile(again));
        self.ask(question.cautiously());
    }

    fn write_for(&mut self, writing: Writing, target: Target) {
        match writing {
            Writing::Document { kind, then, .. } => self.write(kind, target, then),
            Writing::Export(export) => exchange::write_export(*export, target, &mut self.shell),
            Writing::TiledMap(draft) => exchange::export_map(&draft, &target, &mut self.shell),
            Writing::Roster(battle) => exchange::export_roster(&battle, &target, &mut self.shell),
            Writing::Page(contents) => match files::send(&contents, &target) {
                Ok(()) => self.shell.notify(format!("Saved {}. It opens in a web browser.", file_name(target.path()))),
                Err(error) => self.shell.error("Could not save the page", error),
            },
            Writing::Turn(turn) => {
                if let Some(play) = &mut self.play {
                    play.tab.carry_out(PlayRequest::ByFile(ByFileRequest::Send(turn, target)), &mut self.shell);
                }
            }
        }
    }
}
