//! The choices that come before a picture is exported.

use super::audience::choose_audience;
use crate::battle::Battle;
use crate::draw::{Scene, colour};
use crate::export::{Export, Format, LEAST_WIDTH, MOST_SIDE, Settings, Size};
use crate::ui::map::Thumbnail;
use crate::ui::theme::{self, size};
use crate::ui::{Dialog, Request, Shell, Stay, button_row, default_button};
use crate::words::capitalised;
use egui::{DragValue, Sense, Ui, vec2};
use rules::Audience;

pub(crate) fn export_picture(battle: Battle, shell: &mut Shell) {
    let audience = battle.audiences()[0];
    let scene = battle.scene(audience);
    let width = Size::of(&scene, None).map_or(LEAST_WIDTH, |size| size.width);
    shell.open_dialog(PictureDialog {
        thumbnail: Thumbnail::new(&scene),
        scene,
        battle,
        format: Format::Png,
        width,
        audience,
    });
}

pub(super) fn request_export(export: Export, shell: &mut Shell) {
    shell.request(Request::Export(Box::new(export)));
}

/// Shows why the export cannot go ahead, if it cannot. Gives whether the user chose to go on, once he has chosen.
pub(super) fn buttons(ui: &mut Ui, go: &str, refusal: Option<&String>) -> Option<bool> {
    if let Some(refusal) = refusal {
        theme::notice(colour::DANGER_FILL)
            .show(ui, |ui| ui.label(format!("{} {}.", theme::icon::WARNING, capitalised(refusal))));
    }
    button_row(ui, |ui| {
        let go = default_button(ui, go, refusal.is_none()).clicked();
        (ui.button("Cancel").clicked() || go).then_some(go)
    })
}

struct PictureDialog {
    battle: Battle,
    scene: Scene,
    thumbnail: Thumbnail,
    format: Format,
    width: u32,
    audience: Audience,
}

impl Dialog for PictureDialog {
    fn title(&self) -> String {
        "Export a picture".to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) -> Stay {
        let height = (ui.ctx().content_rect().height() - if self.battle.has_secrets() { 390.0 } else { 330.0 })
            .clamp(40.0, 260.0);
        let (preview, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(preview, size::RADIUS, colour::SUNKEN);
        self.thumbnail.paint(ui, preview.shrink(size::GAP));
        ui.add_space(size::GAP);
        if choose_audience(ui, &self.battle, &self.battle.audiences(), &mut self.audience) {
            self.scene = self.battle.scene(self.audience);
            self.thumbnail = Thumbnail::new(&self.scene);
        }
        let size = Size::of(&self.scene, Some(self.width));
        ui.horizontal(|ui| {
            theme::segmented(ui, &mut self.format, &[(Format::Png, "PNG"), (Format::Svg, "SVG")]);
            ui.add_space(size::GAP);
            let label = ui.label("Width");
            ui.add(DragValue::new(&mut self.width).range(LEAST_WIDTH..=MOST_SIDE).speed(10)).labelled_by(label.id);
            ui.label(theme::muted(
                size.as_ref().map_or("pixels".to_owned(), |size| format!("by {} pixels", size.height)),
            ));
        });
        ui.label(theme::muted(match self.format {
            Format::Png => "For a forum, a blog or a message.",
            _ => "Sharp at any size, and open to change in a drawing program.",
        }));
        let Some(go) = buttons(ui, "Export…", size.as_ref().err()) else { return Stay::Open };
        if go {
            let settings = Settings { width: Some(self.width), audience: self.audience, ..Settings::default() };
            request_export(
                Export { battle: self.battle.clone(), format: self.format, settings, opens_when_written: false },
                shell,
            );
        }
        Stay::Close
    }
}
