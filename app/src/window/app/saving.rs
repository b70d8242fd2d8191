//! Save, Save As, and the question before work is lost. Each goes on to `then` only if the work is safe.

use super::App;
use crate::file_names::file_name;
use crate::platform::files;
use crate::ui::Question;
use crate::window::documents::{DocumentKind, OnDisk};
use crate::window::file_request::Writing;
use crate::window::intent::Pending;
use crate::window::reply::Reply;
use scenarios::{Target, Unwritten};

impl App {
    pub(super) fn is_unsaved(&self, kind: DocumentKind) -> bool {
        self.document(kind).is_some_and(|document| document.tab.is_modified())
    }

    pub(in crate::window) fn has_unsaved_work(&self) -> bool {
        DocumentKind::BOTH.into_iter().any(|kind| self.is_unsaved(kind))
    }

    /// Asks about each unsaved document that the intent would close, and then acts on it.
    pub(super) fn once_work_is_safe(&mut self, pending: impl Into<Pending>) {
        let Pending { intent, to_ask_about } = pending.into();
        let Some((&kind, rest)) = to_ask_about.split_first() else { return self.act_on(intent) };
        let then = Pending { intent, to_ask_about: rest };
        let Some(document) = self.document(kind).filter(|document| document.tab.is_modified()) else {
            return self.once_work_is_safe(then);
        };
        let text = match kind {
            DocumentKind::Scenario => {
                format!("Your changes to “{}” will be lost unless you save them.", document.title())
            }
            DocumentKind::Game => format!("Your game of “{}” will be lost unless you save it.", document.title()),
        };
        let question = Question::new(format!("Save the {}?", kind.noun()), text)
            .choice("Save", Reply::Save(kind, then.clone()))
            .choice("Don't save", Reply::GoOn(then));
        self.ask(question);
    }

    pub(super) fn save(&mut self, kind: DocumentKind, then: Option<Pending>) {
        let Some(file) = self.document(kind).and_then(|document| document.file.clone()) else {
            return self.save_as(kind, then);
        };
        self.write(kind, Target::new(&file.path, kind.of_file()).following(&file.path, file.fingerprint), then);
    }

    fn ask_about_changed_file(&mut self, kind: DocumentKind, target: Target, then: Option<Pending>) {
        let theirs = target.path().to_owned();
        let text = format!(
            "Something else has changed “{}” since you opened or saved it. Overwriting it loses those changes.",
            file_name(&theirs)
        );
        let question = Question::new("The file has changed on disk", text)
            .choice("Save As…", Reply::SaveAs(kind, then.clone()))
            .choice("Overwrite", Reply::Overwrite(kind, target, then))
            .choice("Open the changed file", Reply::Open(theirs, None));
        self.ask(question);
    }

    pub(super) fn save_as(&mut self, kind: DocumentKind, then: Option<Pending>) {
        let Some(document) = self.document(kind) else { return };
        self.choose_file_to_write(Writing::Document {
            kind,
            title: document.title(),
            own_file: document.file.clone(),
            then,
        });
    }

    /// A build that cannot make one says so before it asks for a name.
    pub(super) fn save_page(&mut self) {
        match (files::blank_page(), self.front_tab().map(|tab| tab.contents())) {
            (Ok(_), Some(contents)) => self.choose_file_to_write(Writing::Page(contents)),
            (Ok(_), None) => {}
            (Err(error), _) => self.shell.error("Could not make the page", error),
        }
    }

    pub(super) fn write(&mut self, kind: DocumentKind, target: Target, then: Option<Pending>) {
        let (Some(document), shell) = self.document_and_shell(Some(kind)) else { return };
        match target.write(|path| files::save(path, &document.tab.contents())) {
            Ok(fingerprint) => {
                let path = target.path().to_owned();
                document.tab.mark_saved();
                shell.notify(format!("Saved {}", file_name(&path)));
                shell.settings.remember(&path);
                document.file = Some(OnDisk { path, fingerprint });
                if let Some(pending) = then {
                    self.once_work_is_safe(pending);
                }
            }
            Err(Unwritten::Kept(_)) => self.ask_about_changed_file(kind, target, then),
            Err(Unwritten::Failed(error)) => {
                let text = "Your work is still open here, and any earlier file is as it was.";
                let question = Question::new(format!("Could not save the {}", kind.noun()), text).quoting(error);
                self.ask(question.choice("Save As…", Reply::SaveAs(kind, then)));
            }
        }
    }
}
