//! The log, the forces, the briefing and the rules, one at a time under the card.

mod briefing;
mod forces;
mod log;

use super::Play;
use crate::shell::{ManualView, Shell};
use crate::theme;
use egui::Ui;
use rules::RuleSetName;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Log,
    Forces,
    Briefing,
    Rules,
}

const PANES: [(Pane, &str); 4] =
    [(Pane::Log, "Log"), (Pane::Forces, "Forces"), (Pane::Briefing, "Briefing"), (Pane::Rules, "Rules")];

#[derive(Default)]
pub(super) struct Panes {
    open: Pane,
    log: log::Rows,
    rules: Option<ManualView>,
}

impl Panes {
    /// Lines have been taken back, and others may take their places.
    pub fn forget_log(&mut self) {
        self.log = log::Rows::default();
    }
}

impl Play {
    pub(super) fn panes(&mut self, ui: &mut Ui, shell: &mut Shell) {
        theme::segmented(ui, &mut self.panes.open, &PANES);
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
                self.panes.rules.get_or_insert_with(open).ui(ui);
            }
        }
    }
}
