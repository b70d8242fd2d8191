//! The settings of the picture of the map, under the tool bar.

use super::{BackdropTool, LiningUp, placing};
use crate::editor::Document;
use crate::ui::theme::{self, size};
use egui::{DragValue, Grid, Label, TextEdit, Ui};
use hexmap::Hex;
use rules::{Backdrop, Draft};

impl BackdropTool {
    pub fn options(&mut self, ui: &mut Ui, doc: &mut Document) {
        ui.spacing_mut().item_spacing.y = size::GAP / 2.0;
        self.wants_picture |= ui.button("Choose picture…").clicked();
        if self.is_reading {
            ui.label(theme::muted("Reading the picture…"));
        }
        let Some((backdrop, file)) = doc.draft().backdrop_picture() else {
            self.lining_up = None;
            ui.label(theme::small(
                "A PNG or JPEG of a map can be the board itself, or a guide to trace. It is saved in the scenario.",
            ));
            return;
        };
        ui.add(Label::new(theme::muted(backdrop.picture.as_str())).truncate());
        let mut changed = backdrop.clone();
        self.lining_up_fields(ui, doc.draft());
        if ui.button("Fit to the table").clicked() {
            placing::fit(&mut changed, file, &doc.draft().board);
        }
        let is_removed = ui.button("Remove picture").clicked();
        self.use_fields(ui, &mut changed);
        place_fields(ui, &mut changed);
        if is_removed {
            doc.edit("Remove picture", |draft| draft.backdrop = None);
        } else if changed != *backdrop {
            doc.edit_merging("Change picture", ui.scope_id().with("picture"), |draft| draft.backdrop = Some(changed));
        }
    }

    fn lining_up_fields(&mut self, ui: &mut Ui, draft: &Draft) {
        let button = ui.add(egui::Button::new("Line up by two clicks").selected(self.lining_up.is_some()));
        if button.on_hover_text("Show where two hexes lie on the picture").clicked() && !self.cancel() {
            let corners = [Hex::new(0, 0), Hex::new(draft.board.columns as i32 - 1, draft.board.rows as i32 - 1)];
            self.lining_up =
                Some(LiningUp { names: corners.map(|hex| draft.board.name(hex).to_string()), first: None });
        }
        let Some(lining_up) = &mut self.lining_up else { return };
        Grid::new("lining up").num_columns(2).min_col_width(0.0).spacing([6.0, 4.0]).show(ui, |ui| {
            for (label, name) in ["First hex", "Second hex"].into_iter().zip(&mut lining_up.names) {
                ui.label(theme::small(label));
                ui.add(TextEdit::singleline(name).desired_width(56.0)).accessible_name(label);
                ui.end_row();
            }
        });
        ui.label(theme::small("Click where each lies on the picture. Two that are far apart fit best."));
    }

    fn use_fields(&mut self, ui: &mut Ui, backdrop: &mut Backdrop) {
        theme::section(ui, "Use it");
        ui.radio_value(&mut backdrop.tracing, false, "As the board")
            .on_hover_text("It hides the terrain, in play and in print");
        ui.radio_value(&mut backdrop.tracing, true, "Only to trace")
            .on_hover_text("It shows only here in Design, but is still saved in the scenario");
        theme::section(ui, "Draw over it");
        for (name, is_its_own) in [("Hex grid", &mut backdrop.own_grid), ("Hex names", &mut backdrop.own_numbers)] {
            let mut is_drawn = !*is_its_own;
            ui.checkbox(&mut is_drawn, name).on_hover_text("Turn this off for a map that has its own");
            *is_its_own = !is_drawn;
        }
        if !backdrop.tracing {
            ui.checkbox(&mut self.always_shows_terrain, "Terrain, in Design")
                .on_hover_text("It always shows while you paint");
        }
        ui.horizontal(|ui| {
            ui.label(theme::small("Terrain strength "));
            ui.add(DragValue::new(&mut self.terrain).range(5..=100).suffix("%")).accessible_name("Terrain strength");
        });
    }
}

fn place_fields(ui: &mut Ui, backdrop: &mut Backdrop) {
    theme::section(ui, "Place");
    let (mut middle, mut width, mut degrees) = (backdrop.middle(), backdrop.width, backdrop.degrees);
    let fields = [
        ("Width", DragValue::new(&mut width).range(Backdrop::WIDTHS).speed(0.02).max_decimals(2).suffix(" hexes")),
        ("Angle", DragValue::new(&mut degrees).speed(0.1).max_decimals(2).suffix("°")),
        ("East", DragValue::new(&mut middle.x).range(-9_999..=9_999).speed(0.01).max_decimals(2)),
        ("South", DragValue::new(&mut middle.y).range(-9_999..=9_999).speed(0.01).max_decimals(2)),
    ];
    let mut is_changed = false;
    Grid::new("place").num_columns(2).min_col_width(0.0).spacing([6.0, 4.0]).show(ui, |ui| {
        for (name, field) in fields {
            ui.label(theme::small(name));
            is_changed |= ui.add(field).accessible_name(format!("Picture {}", name.to_lowercase())).changed();
            ui.end_row();
        }
    });
    if is_changed && degrees.is_finite() {
        backdrop.lay(middle, width, degrees);
    }
}
