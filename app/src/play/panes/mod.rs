//! The log, the forces, the briefing and the rules, one at a time under the card.

mod briefing;
mod forces;
mod log;

use super::Play;
use crate::shell::{ManualView, Shell};
use crate::theme;
use egui::{ComboBox, Ui};
use rules::{Rule, RuleSetName};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Log,
    Forces,
    Briefing,
    Rules,
}

pub(super) const KEYS: &[(&str, &str)] = &[
    ("Tab", "Go through the buttons and lists beside the map"),
    ("Up, Down, Enter", "In the log: go from line to line, and read its rule"),
];

const PANES: [(Pane, &str); 4] =
    [(Pane::Log, "Log"), (Pane::Forces, "Forces"), (Pane::Briefing, "Briefing"), (Pane::Rules, "Rules")];

#[derive(Default)]
pub(super) struct Panes {
    open: Pane,
    is_newly_open: bool,
    log: log::Rows,
    /// The line of the log that the keyboard is on.
    line: Option<usize>,
    rules: Option<ManualView>,
}

impl Panes {
    /// Lines have been taken back, and others may take their places.
    pub fn forget_log(&mut self) {
        self.log = log::Rows::default();
    }
}

impl Play {
    pub(super) fn pane_tabs(&mut self, ui: &mut Ui) {
        self.panes.is_newly_open = theme::segmented(ui, &mut self.panes.open, &PANES).changed();
    }

    pub(super) fn pane(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let room = ui.max_rect();
        ui.push_id(self.panes.open as usize, |ui| self.open_pane(ui, shell));
        if self.panes.is_newly_open {
            ui.scroll_to_rect(room, None);
        }
    }

    fn open_pane(&mut self, ui: &mut Ui, shell: &mut Shell) {
        match self.panes.open {
            Pane::Log => self.log_pane(ui, shell),
            Pane::Forces => self.forces_pane(ui),
            Pane::Briefing => self.briefing_pane(ui),
            Pane::Rules => {
                let is_powder = self.game.scenario().draft().rules == RuleSetName::BlackPowder;
                let open = || {
                    let mut manual = ManualView::default();
                    manual.go_to_page(if is_powder { "rules-black-powder" } else { "rules-hcg" });
                    manual
                };
                let manual = self.panes.rules.get_or_insert_with(open);
                ComboBox::from_id_salt("rule")
                    .selected_text("Go to a rule")
                    .width(ui.available_width())
                    .height(420.0)
                    .show_ui(ui, |ui| {
                        let others = if is_powder { 'H' } else { 'K' };
                        for rule in Rule::ALL.iter().filter(|rule| !rule.to_string().starts_with(others)) {
                            if ui.selectable_label(false, format!("{rule}: {}", rule.title())).clicked() {
                                manual.go_to_rule(rule);
                            }
                        }
                    })
                    .response
                    .accessible_name("Go to a rule");
                manual.ui(ui);
            }
        }
    }
}
