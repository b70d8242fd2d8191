//! The choice of whom an export is for, in a battle with secrets.

use crate::battle::Battle;
use crate::ui::theme;
use egui::Ui;
use rules::{Audience, shortened};

const LONGEST_NAME: usize = 12;

/// Returns whether the choice has changed.
pub(super) fn choose_audience(ui: &mut Ui, battle: &Battle, audiences: &[Audience], chosen: &mut Audience) -> bool {
    if !battle.has_secrets() {
        return false;
    }
    let names: Vec<String> =
        audiences.iter().map(|&audience| shortened(battle.audience_name(audience), LONGEST_NAME)).collect();
    let choices: Vec<(Audience, &str)> = audiences.iter().copied().zip(names.iter().map(String::as_str)).collect();
    let row = ui.horizontal(|ui| {
        ui.label("For");
        theme::segmented(ui, chosen, &choices).changed()
    });
    ui.label(theme::small(match *chosen {
        Audience::BothSides if battle.is_open() => {
            "The game is over, so its map and log are whole. Sheets leave out the secrets.".to_owned()
        }
        Audience::BothSides => "It leaves out the secrets of both sides, unseen troops among them.".to_owned(),
        Audience::Umpire => "It shows every secret. Keep it from the players.".to_owned(),
        side => format!("It shows only what is known to {}. Keep it from the other side.", battle.audience_name(side)),
    }));
    row.inner
}
