//! The choice of a game pack's pages, paper and ink, beside a preview.

use super::audience::choose_audience;
use super::export_dialogs::{buttons, request_export};
use super::pack_preview::PackPreview;
use crate::battle::Battle;
use crate::draw::Inks;
use crate::export::{Export, Format, Pack, Paper, Part, Settings};
use crate::ui::theme::{self, size};
use crate::ui::{Dialog, Shell, Stay};
use crate::words::counted;
use egui::{Align, Layout, Ui, vec2};
use rules::Audience;

const PAPER_SETTING: &str = "paper";
const INKS_SETTING: &str = "inks";
const OPENS_SETTING: &str = "open_pdf";
const CHOICES_WIDTH: f32 = 380.0;
/// In a narrower window the preview goes under the choices.
const NARROWEST_PREVIEW: f32 = 200.0;
/// In a shorter window, a part is described only under the pointer.
const DESCRIBED_FROM: f32 = 690.0;

fn words(part: Part) -> (&'static str, &'static str) {
    match part {
        Part::Scenario => ("Scenario sheet", "Map, story, terms, forces and what to bring."),
        Part::Sides => ("Each side's sheet", "Its briefing, its aims and its troops."),
        Part::Rosters => ("Roster cards", "Each piece's figures, with boxes for its hits."),
        Part::Reference => ("Quick reference", "The rules in force, to play from."),
        Part::Counters => ("Counters", "Every piece, and markers, to cut out."),
        Part::Map => ("Map at true scale", "The bare table at full size, on pages to join."),
    }
}

pub(crate) fn print(battle: Battle, shell: &mut Shell) {
    let (paper, inks) = (shell.settings.get(PAPER_SETTING), shell.settings.get(INKS_SETTING));
    let settings = Settings { paper, inks, ..Settings::default() };
    let opens = shell.settings.get::<Option<bool>>(OPENS_SETTING).unwrap_or(true);
    let preview = PackPreview::new(&battle, settings, shell.context());
    shell.open_dialog(PrintDialog { battle, settings, opens, refusal: None, preview });
}

struct PrintDialog {
    battle: Battle,
    settings: Settings,
    opens: bool,
    refusal: Option<String>,
    preview: PackPreview,
}

impl Dialog for PrintDialog {
    fn title(&self) -> String {
        "Print the game pack".to_owned()
    }

    fn width(&self) -> f32 {
        870.0
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        let before = self.settings;
        let height = (ui.ctx().content_rect().height() - 215.0).clamp(160.0, 640.0);
        if ui.available_width() >= CHOICES_WIDTH + NARROWEST_PREVIEW {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(vec2(CHOICES_WIDTH, height), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(CHOICES_WIDTH);
                    self.choices(ui, shell);
                });
                ui.vertical(|ui| self.preview.ui(ui, height));
            });
        } else {
            self.choices(ui, shell);
            self.preview.ui(ui, height);
        }
        if self.settings != before {
            self.refusal = Pack::check(&self.battle, self.settings).err();
            let added = self.settings.parts.iter().find(|&part| !before.parts.has(part));
            self.preview.lay_out(&self.battle, self.settings, added, ui.ctx());
            shell.settings.set(PAPER_SETTING, &self.settings.paper);
            shell.settings.set(INKS_SETTING, &self.settings.inks);
        }
        let Some(go) = buttons(ui, "Save PDF…", self.refusal.as_ref()) else { return Stay::Open };
        if go {
            let (battle, settings) = (self.battle.clone(), self.settings);
            request_export(Export { battle, format: Format::Pdf, settings, opens_when_written: self.opens }, shell);
        }
        Stay::Close
    }
}

impl PrintDialog {
    fn choices(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_described = ui.ctx().content_rect().height() >= DESCRIBED_FROM;
        for part in Part::ALL {
            let (name, about) = words(part);
            ui.horizontal(|ui| {
                ui.checkbox(self.settings.parts.switch(part), name).on_hover_text(about);
                if let count @ 1.. = self.preview.pages_of(part) {
                    ui.label(theme::small(counted(count, "page")));
                }
            });
            if is_described {
                ui.add_space(-size::GAP);
                ui.horizontal(|ui| {
                    ui.add_space(ui.spacing().icon_width + ui.spacing().icon_spacing);
                    ui.label(theme::small(about));
                });
            }
        }
        ui.add_space(size::GAP);
        ui.horizontal_wrapped(|ui| {
            theme::segmented(ui, &mut self.settings.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
            theme::segmented(ui, &mut self.settings.inks, &[(Inks::Colour, "Colour"), (Inks::Saving, "Ink-saving")]);
        });
        choose_audience(ui, &self.battle, &self.battle.audiences(), &mut self.settings.audience);
        if self.battle.has_secrets() && self.settings.audience == Audience::Umpire {
            ui.label(theme::small("Secrets are only on pages stamped with a name, to hand out. Print single-sided."));
        }
        if !cfg!(browser) && ui.checkbox(&mut self.opens, "Open it when it is ready").changed() {
            shell.settings.set(OPENS_SETTING, &self.opens);
        }
    }
}
