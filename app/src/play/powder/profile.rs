//! A unit's profile and special rules, on its card.

use super::sketch::Goal;
use crate::play::Play;
use crate::theme::{self, colour, size};
use egui::{Label, Ui};
use rules::{Formation, UnitIx};

/// In a window lower than these, the profile makes way for the chances of an order.
const HEIGHT_FOR_A_MOVE: f32 = 800.0;
const HEIGHT_FOR_A_CHARGE: f32 = 1100.0;

impl Play {
    /// As the players of the rule set know it.
    pub(in crate::play) fn formation_name(&self, unit: UnitIx, formation: Formation) -> String {
        match formation {
            Formation::Column if self.is_powder() => "Attack column".to_owned(),
            Formation::Line if self.is_powder() && self.game.scenario()[unit].kind.is_battery() => {
                "Deployed".to_owned()
            }
            other => other.to_string(),
        }
    }

    pub(in crate::play) fn profile_rows(&self, ui: &mut Ui, unit: UnitIx) {
        let facts = self.facts();
        let Some(staff) = facts.situation.staff() else { return };
        let needs = match self.desk.as_ref().and_then(|desk| desk.sketch.wish().goal) {
            Some(Goal::Ground(_)) => HEIGHT_FOR_A_MOVE,
            Some(Goal::Enemy(_)) => HEIGHT_FOR_A_CHARGE,
            None => 0.0,
        };
        if ui.ctx().content_rect().height() < needs {
            return;
        }
        let profile = staff.profile(unit);
        let figures = [
            (format!("Hand-to-hand {}", profile.hand_to_hand), "Its dice in a fight (K5)"),
            (
                format!("Shooting {}", profile.shooting_text()),
                "Its dice; for guns at close, medium and long range (K4)",
            ),
            (format!("Save {}+", profile.save), "What it needs to save a hit (K4)"),
            (format!("Stamina {}", profile.stamina), "With this many casualties it is shaken (K1)"),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(8.0, 1.0);
            for (figure, meaning) in figures {
                ui.add(Label::new(theme::bold(figure).size(size::SMALL)).extend()).on_hover_text(meaning);
            }
        });
        let garrison = staff.is_garrison(unit).then(|| {
            (
                "Garrison".to_owned(),
                "It faces all round, adds to its combat result, and is only ever driven out by breaking.",
            )
        });
        let rules = profile.special.iter().map(|special| (special.to_string(), special.effect()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(8.0, 0.0);
            for (name, effect) in garrison.into_iter().chain(rules) {
                ui.add(Label::new(theme::small(name).color(colour::ACCENT)).extend()).on_hover_text(effect);
            }
        });
    }
}
