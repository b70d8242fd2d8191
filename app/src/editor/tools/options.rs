//! The settings of the active tool, under the tool bar.

use super::own_kind::KindDialog;
use super::select::SelectionFilter;
use super::tiles::{ROW, choice, tile, tile_width};
use super::{LARGEST_BRUSH, Tool, Tools, place, shared_hex};
use crate::draw::colour;
use crate::editor::ground::{Layer, Paint};
use crate::editor::{Document, EditCommand, NewPiece};
use crate::ui::map::{self, Swatch};
use crate::ui::theme::{self, icon, size};
use crate::words::counted;
use egui::{Align2, Painter, Rect, Ui, vec2};
use hexmap::{MAX_HEIGHT, MAX_OWN_KINDS, Obstacle, Terrain};
use rules::{Draft, Kind};

impl Tools {
    pub(super) fn options(&mut self, ui: &mut Ui, doc: &mut Document) -> Option<EditCommand> {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        if self.active.has_side() {
            self.side_options(ui, doc.draft());
        }
        if self.active.has_size() {
            self.size_options(ui);
        }
        match self.active {
            Tool::Select | Tool::Lasso | Tool::Wand => return self.selection_options(ui, doc),
            Tool::Brush | Tool::Line | Tool::Fill | Tool::Eyedropper => self.paint_options(ui, doc),
            Tool::Eraser => {
                theme::section(ui, "Erase");
                ui.radio_value(&mut self.erases, None, "Everything");
                for layer in Layer::ALL {
                    ui.radio_value(&mut self.erases, Some(layer), layer.name());
                }
            }
            Tool::Hexside => self.hexside_options(ui, doc),
            Tool::Place => place_options(ui, doc),
            Tool::Unit => self.unit_options(ui, doc.draft()),
            Tool::Sight => _ = ui.checkbox(&mut self.measuring.ignores_units, "Ignore units"),
            Tool::Backdrop => self.backdrop.options(ui, doc),
            _ => {}
        }
        if let Some(reading) = &self.measuring.reading {
            ui.add_space(size::GAP);
            ui.label(reading);
        }
        None
    }

    fn side_options(&mut self, ui: &mut Ui, draft: &Draft) {
        theme::section(ui, "For");
        for (index, side) in draft.sides.iter().enumerate().take(9) {
            let fill = colour::side(draft.colour_of(index));
            let dot = |painter: &Painter, rect: Rect| _ = painter.circle_filled(rect.center(), 7.0, fill);
            let row = choice(ui, side.name.as_str(), Some(index), self.side == index, dot);
            if row.accessible_name(format!("For {}", side.name)).clicked() {
                self.side = index;
            }
        }
    }

    fn size_options(&mut self, ui: &mut Ui) {
        theme::section(ui, "Size");
        ui.horizontal(|ui| {
            let width = tile_width(ui, LARGEST_BRUSH as f32);
            for brush in 1..=LARGEST_BRUSH {
                let (response, rect) = tile(ui, &format!("Brush size {brush}"), width, self.size == brush);
                ui.painter().circle_filled(rect.center(), 1.0 + 1.6 * brush as f32, colour::TEXT);
                let across = counted(2 * brush as usize - 1, "hex");
                if response.on_hover_text(format!("{across} across")).clicked() {
                    self.size = brush;
                }
            }
        });
    }

    fn hexside_options(&mut self, ui: &mut Ui, doc: &Document) {
        let board = &doc.draft().board;
        if new_kind_button(ui, "New hexside…", board.own_hexsides.len()) {
            self.kind_dialog = Some(KindDialog::for_hexside(board, None));
        }
        for (index, row) in doc.board().kinds().hexsides.iter().enumerate() {
            let swatch = Swatch::Obstacle(row.drawing);
            match (
                kind_choice(ui, &row.kind.to_string(), index, self.obstacle == row.kind, swatch, row.own_effects()),
                row.kind,
            ) {
                (Some(Click::Edit), Obstacle::Own(name)) => {
                    self.kind_dialog = Some(KindDialog::for_hexside(board, Some(name)))
                }
                (Some(_), kind) => self.obstacle = kind,
                (None, _) => {}
            }
        }
    }

    fn paint_options(&mut self, ui: &mut Ui, doc: &Document) {
        let before = self.paint;
        theme::section(ui, "Height");
        ui.horizontal(|ui| {
            let width = tile_width(ui, f32::from(MAX_HEIGHT + 1));
            for height in 0..=MAX_HEIGHT {
                let (response, rect) =
                    tile(ui, &format!("Height {height}"), width, self.paint == Paint::Height(height));
                map::paint_swatch(ui.painter(), rect.shrink(2.0), Swatch::Height(height));
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    height,
                    crate::draw::font::bold(12.0),
                    colour::INK,
                );
                if response.clicked() {
                    self.paint = Paint::Height(height);
                }
            }
        });
        theme::section(ui, "Terrain");
        let board = &doc.draft().board;
        if new_kind_button(ui, "New terrain…", board.own_terrain.len()) {
            self.kind_dialog = Some(KindDialog::for_terrain(board, None));
        }
        for (index, row) in doc.board().kinds().terrain.iter().enumerate() {
            let (paint, swatch) = (Paint::Terrain(row.kind), Swatch::Terrain(row.drawing));
            match (kind_choice(ui, &row.to_string(), index, self.paint == paint, swatch, row.own_effects()), row.kind) {
                (Some(Click::Edit), Terrain::Own(name)) => {
                    self.kind_dialog = Some(KindDialog::for_terrain(board, Some(name)))
                }
                (Some(_), _) => self.paint = paint,
                (None, _) => {}
            }
        }

        if self.paint != before {
            self.active = self.painter;
        }
    }

    fn unit_options(&mut self, ui: &mut Ui, draft: &Draft) {
        theme::section(ui, "Kind");
        for &kind in Kind::ALL {
            let counter = place::counter_of(draft, &NewPiece::Unit { side: self.side, unit: place::plain_unit(kind) });
            let picture = |painter: &Painter, rect| {
                if let Some(counter) = &counter {
                    map::paint_counter(painter, rect, counter);
                }
            };
            let row = choice(ui, &kind.to_string(), None, self.placing.unit.kind == kind, picture);
            if row.accessible_name(format!("Kind: {kind}")).clicked() {
                self.placing.unit = place::plain_unit(kind);
            }
        }
    }

    fn selection_options(&mut self, ui: &mut Ui, doc: &mut Document) -> Option<EditCommand> {
        theme::section(ui, "Take in");
        let takes = [
            (SelectionFilter::Everything, "Everything"),
            (SelectionFilter::Pieces, "Pieces only"),
            (SelectionFilter::Ground, "Ground only"),
        ];
        for (takes, name) in takes {
            ui.radio_value(&mut self.selecting.takes, takes, name);
        }
        if self.active == Tool::Wand && ui.checkbox(&mut self.selecting.everywhere, "All over the map").changed() {
            self.forget_patch();
        }
        theme::section(ui, "Selection");
        let selection = doc.selection();
        let what = if selection.is_empty() { "Nothing".to_owned() } else { selection.describe(doc.draft()) };
        ui.add(egui::Label::new(theme::muted(&what)).truncate());
        let mut clicked = None;
        for row in EditCommand::ON_SELECTION.chunks(4) {
            ui.horizontal(|ui| {
                for &(command, glyph) in row {
                    let enabled = command.applies(doc, self.is_pasting());
                    let name = format!("Selection: {}", command.label());
                    let button = ui.add_enabled_ui(enabled, |ui| theme::icon_button(ui, glyph, command.label()));
                    clicked = clicked.or(button.inner.accessible_name(name).clicked().then_some(command));
                }
            });
        }
        shared_hex::list(ui, doc);
        clicked
    }
}

enum Click {
    Choose,
    Edit,
}

/// A kind of ground in a list. A designer's own has `effects`, and a button that changes it.
fn kind_choice(
    ui: &mut Ui,
    name: &str,
    index: usize,
    chosen: bool,
    swatch: Swatch,
    effects: Option<String>,
) -> Option<Click> {
    let picture = |painter: &Painter, rect| map::paint_swatch(painter, rect, swatch);
    let digit = (index < 10).then_some(index);
    let Some(effects) = effects else {
        return choice(ui, name, digit, chosen, picture).clicked().then_some(Click::Choose);
    };
    let line = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let row =
            ui.allocate_ui(vec2(ui.available_width() - ROW - 2.0, ROW), |ui| choice(ui, name, digit, chosen, picture));
        let row = row.inner.on_hover_text(format!("{name}: {effects}"));
        let change = format!("Change {name}");
        let pencil =
            ui.add_sized([ROW, ROW], egui::Button::new(icon::EDIT)).accessible_name(&change).on_hover_text(change);
        (pencil.clicked() || row.double_clicked()).then_some(Click::Edit).or(row.clicked().then_some(Click::Choose))
    };
    ui.horizontal(line).inner
}

fn new_kind_button(ui: &mut Ui, label: &str, own_kinds: usize) -> bool {
    let button = egui::Button::new(label).min_size(vec2(ui.available_width(), ROW));
    let full = format!("A scenario has at most {MAX_OWN_KINDS} of its own.");
    ui.add_enabled(own_kinds < MAX_OWN_KINDS, button).on_disabled_hover_text(full).clicked()
}

fn place_options(ui: &mut Ui, doc: &mut Document) {
    theme::section(ui, "Paint");
    let known = doc.draft().places.keys().take(rules::MAX_PLACES).cloned().map(Some);
    for place in known.chain([None]).collect::<Vec<_>>() {
        let (sign, name) =
            place.as_ref().map_or((icon::ADD, "A new place"), |name| (Tool::Place.icon(), name.as_str()));
        let picture = |painter: &Painter, rect: Rect| {
            painter.text(rect.center(), Align2::CENTER_CENTER, sign, crate::draw::font::sans(15.0), colour::MUTED);
        };
        if choice(ui, name, None, doc.chosen_place() == place.as_ref(), picture).clicked() {
            doc.choose_place(place);
        }
    }
}
