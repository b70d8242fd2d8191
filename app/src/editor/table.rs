//! The dialog that sizes the table, and lists what a smaller one would lose.

use super::ground::{Losses, Resize, hexes_on_table, table_size};
use super::{Document, Selection};
use crate::draw::colour;
use crate::ui::theme::{self, size};
use crate::ui::{DialogFrame, Stay, button_row, default_button, follow_page_keys};
use crate::words::counted;
use egui::{Context, DragValue, Grid, ScrollArea, Ui};
use hexmap::{Inches, MAX_SIZE};
use rules::{Draft, MAX_GROUND_INCHES, MAX_HEX_INCHES, MIN_HEX_INCHES};

const USUAL_FEET: [[u8; 2]; 4] = [[2, 2], [4, 4], [6, 4], [8, 6]];
const INCHES_IN_A_FOOT: f64 = 12.0;

pub(super) enum Outcome {
    Open,
    Cancelled,
    Applied,
}

pub(super) struct TableDialog {
    asked: Resize,
    /// Width and depth.
    feet: [f64; 2],
    /// Whether the designer has named a real size, which a change of hex size then keeps.
    keeps_feet: bool,
    hex: Inches,
    ground: Inches,
    /// The resizing that was asked for, the one that will be made, and what it would lose.
    plan: Option<(Resize, Resize, Losses)>,
}

impl TableDialog {
    pub(super) fn new(draft: &Draft) -> Self {
        let sound = |inches: Inches, most: Inches, usual: f64| {
            Inches(if inches.0.is_finite() { inches.0.clamp(MIN_HEX_INCHES.0, most.0) } else { usual })
        };
        let hex = sound(draft.board.hex_inches, MAX_HEX_INCHES, 2.0);
        let ground = sound(draft.board.ground_inches, MAX_GROUND_INCHES, 6.0);
        let mut dialog = Self { asked: Resize::default(), feet: [0.0; 2], keeps_feet: false, hex, ground, plan: None };
        dialog.measure_feet(draft);
        dialog
    }

    fn measure_feet(&mut self, draft: &Draft) {
        let size = self.asked.size(draft);
        let covered = table_size(size, self.hex).map(|inches| inches.0 / INCHES_IN_A_FOOT);
        // Nobody owns a table of 1.9 feet: say the round size, if it holds the same hexes.
        let round = covered.map(|feet| (feet * 2.0).ceil() / 2.0);
        let held = hexes_on_table(round.map(|feet| Inches(feet * INCHES_IN_A_FOOT)), self.hex);
        self.feet = [0, 1].map(|axis| if held[axis] == size[axis] { round[axis] } else { covered[axis] });
        self.keeps_feet = false;
    }

    /// Makes up the size at the east and the south, so that hexes keep their names.
    fn fit_feet(&mut self, draft: &Draft) {
        let [columns, rows] = hexes_on_table(self.feet.map(|feet| Inches(feet * INCHES_IN_A_FOOT)), self.hex);
        let now = self.asked.size(draft);
        self.asked.east += columns - now[0];
        self.asked.south += rows - now[1];
        self.keeps_feet = true;
    }

    pub(super) fn show(&mut self, ctx: &Context, doc: &mut Document) -> Outcome {
        let top = ((ctx.content_rect().height() - 640.0) / 2.0).max(6.0);
        let mut outcome = Outcome::Cancelled;
        let stay = DialogFrame::new("The table", 440.0).hung_from(top).show(ctx, |ui| {
            self.real_size(ui, doc.draft());
            self.edges(ui, doc.draft());
            let change = self.consequences(ui, doc.draft());
            outcome = button_row(ui, |ui| self.buttons(ui, doc, change));
            Stay::unless(!matches!(outcome, Outcome::Open))
        });
        if stay == Stay::Close && matches!(outcome, Outcome::Open) { Outcome::Cancelled } else { outcome }
    }

    fn real_size(&mut self, ui: &mut Ui, draft: &Draft) {
        theme::section(ui, "Real size");
        ui.horizontal(|ui| {
            for feet in USUAL_FEET {
                let fits = hexes_on_table(feet.map(|feet| Inches(f64::from(feet) * INCHES_IN_A_FOOT)), self.hex);
                let button = egui::Button::new(format!("{} × {} feet", feet[0], feet[1]));
                if ui.add(button.selected(fits == self.asked.size(draft))).clicked() {
                    self.feet = feet.map(f64::from);
                    self.fit_feet(draft);
                }
            }
        });
        Grid::new("real size").num_columns(4).show(ui, |ui| {
            for (index, name) in ["Width", "Depth"].into_iter().enumerate() {
                let feet = DragValue::new(&mut self.feet[index]).range(0.1..=200.0).clamp_existing_to_range(false);
                if field(ui, name, feet.speed(0.05).max_decimals(1).suffix(" feet")) {
                    self.fit_feet(draft);
                }
            }
            ui.end_row();
            if field(ui, "Hex size", inches(&mut self.hex, MAX_HEX_INCHES)) {
                if self.keeps_feet { self.fit_feet(draft) } else { self.measure_feet(draft) }
            }
            if draft.rules.description().ground_scale_note.is_some() {
                field(ui, "A hex counts as", inches(&mut self.ground, MAX_GROUND_INCHES));
            }
            ui.end_row();
        });
        let meaning = match draft.rules.description().ground_scale_note {
            Some(_) => ground_scale_words(self.hex, self.ground),
            None => {
                "It settles how many fit the table, and the size of the printed mat and counters. It also turns the \
                     inches of rockets and case shot into hexes."
                    .to_owned()
            }
        };
        ui.label(theme::small(format!("Hex size is that of your real hexes, from flat side to flat side. {meaning}")));
    }

    fn edges(&mut self, ui: &mut Ui, draft: &Draft) {
        theme::section(ui, "Add at an edge, or take away");
        let before = self.asked;
        let Resize { north, south, west, east } = &mut self.asked;
        let rows = [[("North rows", north), ("South rows", south)], [("West columns", west), ("East columns", east)]];
        Grid::new("edges").num_columns(4).show(ui, |ui| {
            for row in rows {
                for (name, count) in row {
                    let label = ui.label(name);
                    ui.horizontal(|ui| {
                        ui.spacing_mut().item_spacing.x = 2.0;
                        let step = |ui: &mut Ui, sign, more| ui.button(sign).accessible_name(format!("{name}: {more}"));
                        *count -= i32::from(step(ui, "−", "one fewer").clicked());
                        let most = MAX_SIZE as i32;
                        let number = DragValue::new(count).range(-most..=most).clamp_existing_to_range(false);
                        ui.add(number.speed(0.1)).labelled_by(label.id);
                        *count += i32::from(step(ui, "+", "one more").clicked());
                    });
                }
                ui.end_row();
            }
        });
        if self.asked != before {
            self.measure_feet(draft);
        }
    }

    /// Shows the new size and its losses, and returns the resizing if it is within the limits.
    fn consequences(&mut self, ui: &mut Ui, draft: &Draft) -> Option<(Resize, usize)> {
        ui.add_space(size::GAP);
        let asked = self.asked;
        if !asked.is_within_limits(draft) {
            let [columns, rows] = asked.size(draft);
            let limit = format!("That is {columns} by {rows} hexes. A board has 1 to {MAX_SIZE} each way.");
            theme::notice(colour::DANGER_FILL).show(ui, |ui| ui.label(limit));
            return None;
        }
        self.plan.take_if(|(planned, ..)| *planned != asked);
        let (_, resize, losses) = self.plan.get_or_insert_with(|| {
            let resize = asked.with_row_for_slippage(draft);
            (asked, resize, resize.apply(&mut draft.clone()))
        });
        let [columns, rows] = resize.size(draft).map(|count| count as usize);
        ui.label(theme::bold(format!("{} by {}", counted(columns, "column"), counted(rows, "row"))));
        if resize.staggers() {
            let extra = if *resize == asked { "" } else { " One more row is added in the south, so that it is kept." };
            ui.label(theme::muted(format!(
                "An odd change in the west keeps which hexes touch, so every other column slips one row south and \
                 gets an open hex at the north edge.{extra}"
            )));
        }
        if losses.count > 0 {
            theme::notice(colour::WARNING_FILL).show(ui, |ui| {
                ui.set_width(ui.available_width());
                let entries = counted(losses.lines.len(), "entry");

                ui.label(theme::bold(format!("This would go ({entries}; Undo brings it back):")));
                let row = ui.text_style_height(&egui::TextStyle::Body);
                ScrollArea::vertical().auto_shrink([false, true]).max_height(150.0).show_rows(
                    ui,
                    row,
                    losses.lines.len(),
                    |ui, shown| {
                        for line in losses.lines[shown].iter() {
                            ui.add(egui::Label::new(line).truncate());
                        }
                        follow_page_keys(ui);
                    },
                );
            });
        }
        Some((*resize, losses.count))
    }

    fn buttons(&self, ui: &mut Ui, doc: &mut Document, change: Option<(Resize, usize)>) -> Outcome {
        let label = if change.is_some_and(|(_, lost)| lost > 0) { "Resize and remove these" } else { "Apply" };
        let applied = default_button(ui, label, change.is_some()).clicked();
        if ui.button("Cancel").clicked() {
            return Outcome::Cancelled;
        }
        let Some((resize, _)) = change.filter(|_| applied) else { return Outcome::Open };
        doc.edit("Resize the table", |draft| {
            resize.apply(draft);
            (draft.board.hex_inches, draft.board.ground_inches) = (self.hex, self.ground);
        });
        doc.select(Selection::default());
        Outcome::Applied
    }
}

/// For a rule set that measures in inches.
pub(super) fn ground_scale_words(hex: Inches, ground: Inches) -> String {
    format!(
        "The rules count a hex as {} inches, so that a move or a range of {} is 2 hexes. The hex size, {} inches, only \
         settles how many fit your table, and the size of the printed mat and counters.",
        tenths(ground.0),
        tenths(2.0 * ground.0),
        tenths(hex.0)
    )
}

fn tenths(inches: f64) -> f64 {
    (inches * 10.0).round() / 10.0
}

fn inches(value: &mut Inches, most: Inches) -> DragValue<'_> {
    DragValue::new(&mut value.0).range(MIN_HEX_INCHES.0..=most.0).speed(0.05).suffix(" in")
}

/// Says whether it changed.
fn field(ui: &mut Ui, name: &str, value: DragValue<'_>) -> bool {
    let label = ui.label(name);
    ui.add(value).labelled_by(label.id).changed()
}
