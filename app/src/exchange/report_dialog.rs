//! The choices that come before a battle report is exported.

use super::audience::choose_audience;
use crate::battle::{Battle, viewer_of};
use crate::export::{Export, Format, Settings};
use crate::ui::theme::{self, size};
use crate::ui::{Dialog, PlayRequest, Request, Shell, Stay, button_row, default_button};
use crate::words::counted;
use egui::Ui;
use rules::{Audience, Journal};

const FORMS: [(Format, &str, &str); 2] = [
    (Format::Html, "A web page", "One file with the whole story, to mail or to put on a site."),
    (Format::Zip, "For a forum", "A ZIP file of every picture, with the text to paste, plain and in BBCode."),
];

/// A report has a log, and until the game is over both sides have none in common.
pub(crate) fn export_report(battle: Battle, shell: &mut Shell) {
    let mut audiences = battle.audiences();
    audiences.retain(|&audience| battle.onlooker(audience) != Audience::BothSides);
    let Some(&audience) = audiences.first() else {
        return shell.notify("A watcher of a game with secrets can have its report once it is over.");
    };
    shell.open_dialog(ReportDialog { battle, audience, audiences, format: Format::Html, has_notes: true });
}

struct ReportDialog {
    battle: Battle,
    audiences: Vec<Audience>,
    audience: Audience,
    format: Format,
    has_notes: bool,
}

impl ReportDialog {
    /// How many notes and how many photographs the audience may be shown.
    fn journal_size(&self) -> [usize; 2] {
        let (Battle::Game(game), Some(viewer)) = (&self.battle, viewer_of(self.battle.onlooker(self.audience))) else {
            return [0; 2];
        };
        let notes = || game.journal().notes().iter().filter(|note| game.seen_by(viewer).may_read(note));
        [false, true].map(|is_photograph| notes().filter(|note| note.photograph.is_some() == is_photograph).count())
    }

    fn export(&self) -> Export {
        let mut battle = self.battle.clone();
        if let (Battle::Game(game), false) = (&mut battle, self.has_notes) {
            game.set_journal(Journal::default());
        }
        let settings = Settings { audience: self.audience, ..Settings::default() };
        Export { battle, format: self.format, settings, opens_when_written: false }
    }
}

impl Dialog for ReportDialog {
    fn title(&self) -> String {
        "Export a battle report".to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        for (format, name, about) in FORMS {
            ui.radio_value(&mut self.format, format, name);
            ui.indent(name, |ui| ui.label(theme::small(about)));
        }
        ui.add_space(size::GAP);
        choose_audience(ui, &self.battle, &self.audiences, &mut self.audience);
        let [notes, photographs] = self.journal_size();
        if notes + photographs > 0 {
            let mine = format!("With my {} and {}", counted(notes, "note"), counted(photographs, "photograph"));
            ui.checkbox(&mut self.has_notes, mine);
        }
        button_row(ui, |ui| {
            if default_button(ui, "Export…", true).clicked() {
                shell.request(Request::Export(Box::new(self.export())));
            } else if !ui.button("Cancel").clicked() {
                if !ui.button("Notes and photographs…").clicked() {
                    return Stay::Open;
                }
                shell.request(PlayRequest::OpenJournal(Vec::new()));
            }
            Stay::Close
        })
    }
}
