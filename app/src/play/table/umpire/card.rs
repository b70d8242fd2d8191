//! The umpire's card: all that he can do to the selected piece, and the pieces that he can bring back.

use crate::play::Play;
use crate::shell::Shell;
use crate::theme::{self, colour, icon, size};
use egui::{Align, Button, Layout, ScrollArea, Stroke, Ui, vec2};
use rules::{CommanderIx, CommanderStatus, Damage, Edit, Formation, Mark, Order, Piece, Status, UnitIx, UnitView};

const STATES: [(CommanderStatus, &str); 3] =
    [(CommanderStatus::Well, "Well"), (CommanderStatus::Wounded, "Wounded"), (CommanderStatus::Lost, "Lost")];
/// The other marks follow from a unit's place and its hits.
const MARKS: [(Mark, &str); 4] = [
    (Mark::Disordered, "Disordered"),
    (Mark::Blown, "Blown"),
    (Mark::Prone, "Prone"),
    (Mark::JustRallied, "Just rallied"),
];

/// A count between a minus and a plus. Returns it if it was changed.
fn stepper(ui: &mut Ui, name: &str, count: u8) -> Option<u8> {
    ui.label(name);
    let fewer = ui.add_enabled_ui(count > 0, |ui| theme::icon_button(ui, icon::REMOVE, &format!("Fewer {name}"))).inner;
    ui.label(theme::bold(count.to_string()));
    let more = theme::icon_button(ui, icon::ADD, &format!("More {name}"));
    ui.add_space(size::GAP);
    fewer.clicked().then(|| count.saturating_sub(1)).or(more.clicked().then(|| count.saturating_add(1)))
}

fn hits(ui: &mut Ui, unit: UnitIx, damage: Damage) -> Option<Edit> {
    let small = |count: u32| u8::try_from(count).unwrap_or(u8::MAX);
    let (red, incremental) = match damage {
        Damage::Hits { red, incremental } => {
            let (red, incremental) = (small(red), small(incremental));
            let reds = stepper(ui, "Red hits", red).map(|red| (red, incremental));
            reds.or(stepper(ui, "IH", incremental).map(|incremental| (red, incremental)))?
        }
        Damage::Casualties { casualties, .. } => (stepper(ui, "Casualties", small(casualties))?, 0),
        _ => return None,
    };
    Some(Edit::Hits { unit, red, incremental })
}

fn marks(ui: &mut Ui, unit: UnitIx, state: &UnitView) -> Option<Edit> {
    let is_in_rules = |mark| mark != Mark::JustRallied || matches!(state.damage, Damage::Hits { .. });
    MARKS.into_iter().filter(|&(mark, _)| is_in_rules(mark)).fold(None, |edit, (mark, name)| {
        let mut on = state.marks.has(mark);
        edit.or(ui.checkbox(&mut on, name).changed().then_some(Edit::Mark { unit, mark, on }))
    })
}

impl Play {
    pub(in crate::play::table) fn umpire_card(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        if !self.table.is_umpiring {
            return false;
        }
        theme::card().stroke(Stroke::new(1.5, colour::WARNING)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
            ui.horizontal(|ui| {
                ui.label(theme::bold(format!("{} Umpire", icon::SCALES)).color(colour::WARNING));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.table.is_umpiring &= !ui.button("Done").on_hover_text("Back to the players' orders").clicked();
                    self.absentees(ui);
                });
            });
            let edit = ui.add_enabled_ui(self.umpire_may_act(), |ui| match self.selected? {
                Piece::Unit(unit) => self.unit_edits(ui, unit, shell),
                Piece::Commander(commander) => self.commander_edits(ui, commander),
            });
            if let Some(edit) = edit.inner {
                self.rule(edit, shell);
            }
        });
        true
    }

    fn absentees(&mut self, ui: &mut Ui) {
        let facts = self.facts();
        let absent: Vec<Piece> = facts.pieces().filter(|&piece| facts.place_of(piece).is_none()).collect();
        ui.add_enabled_ui(!absent.is_empty(), |ui| {
            ui.menu_button("Bring on…", |ui| {
                ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
                    for piece in absent {
                        let side = facts.side_name(facts.scenario.side_of(piece));
                        if ui.button(format!("{} ({side})", facts.scenario.name_of(piece))).clicked() {
                            self.take_up(piece);
                        }
                    }
                });
            });
        });
    }

    fn unit_edits(&mut self, ui: &mut Ui, unit: UnitIx, shell: &mut Shell) -> Option<Edit> {
        let (state, mut edit) = (self.facts().view.units[unit], None);
        if state.at.is_some() {
            edit = ui.horizontal(|ui| hits(ui, unit, state.damage)).inner;
            edit = edit.or(ui.horizontal_wrapped(|ui| marks(ui, unit, &state)).inner);
        }
        ui.horizontal(|ui| {
            for (glyph, name, sixths) in [(icon::ROTATE_LEFT, "Turn left", -1), (icon::ROTATE_RIGHT, "Turn right", 1)] {
                if state.at.is_some() && theme::icon_button(ui, glyph, name).clicked() {
                    self.turn_by_hand(sixths, shell);
                }
            }
            if state.at.is_some() {
                edit = edit.take().or(self.formation_list(ui, unit));
            }
            if state.status == Status::Routed && ui.button("Rally it").clicked() {
                edit = Some(Edit::Hits { unit, red: 0, incremental: 0 });
            }
            if ui.add_enabled(state.status != Status::Removed, Button::new("Remove it")).clicked() {
                edit = Some(Edit::Remove(unit));
            }
        });
        edit
    }

    /// Those that the rules let him give it.
    fn formation_list(&self, ui: &mut Ui, unit: UnitIx) -> Option<Edit> {
        let facts = self.facts();
        let is_allowed =
            |&formation: &Formation| facts.situation.check(&Order::Umpire(Edit::Form(unit, formation))).is_ok();
        let mut chosen = None;
        ui.menu_button("Form…", |ui| {
            let held = facts.view.units[unit].formation;
            for formation in Formation::ALL.iter().copied().filter(|&formation| formation != held).filter(is_allowed) {
                if ui.button(self.formation_name(unit, formation)).clicked() {
                    chosen = Some(Edit::Form(unit, formation));
                }
            }
        });
        chosen
    }

    fn commander_edits(&self, ui: &mut Ui, commander: CommanderIx) -> Option<Edit> {
        let mut status = self.facts().view.commanders[commander].status;
        theme::segmented(ui, &mut status, &STATES).changed().then_some(Edit::Commander(commander, status))
    }
}
