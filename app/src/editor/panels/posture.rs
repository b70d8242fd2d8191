//! How the computer is to fight for a side or a brigade. Each field returns its new value, where `Some(None)` is the default.

use super::form;
use crate::editor::picking::{self, Picked, Wanted};
use egui::{Button, Ui};
use hexmap::Hex;
use rules::{Draft, Posture};

/// `usual` names what holds without one.
pub(super) fn posture(ui: &mut Ui, value: Option<Option<Posture>>, usual: &str) -> Option<Option<Posture>> {
    let postures = form::printed(Posture::ALL).map(|(posture, name)| (Some(posture), name));
    form::choice(ui, "Computer will", value, [(None, usual.to_owned())].into_iter().chain(postures))
}

pub(super) fn goal(ui: &mut Ui, draft: &Draft, goal: Option<Hex>) -> Option<Option<Hex>> {
    const FIELD: &str = "Its goal hex";
    let shown = goal.map(|hex| draft.board.name(hex).to_string()).unwrap_or_default();
    let typed = form::checked_text(ui, FIELD, &shown, |text| {
        if text.trim().is_empty() { Ok(None) } else { form::read_hex(draft, text).map(Some) }
    });
    let pick = Button::new("Pick it on the map").selected(picking::is_for(ui, FIELD));
    if form::row(ui, "", |ui| ui.add(pick).accessible_name("Pick the goal on the map")).clicked() {
        picking::begin(ui, FIELD, Wanted::Hex);
    }
    if let Some(Picked::Hex(hex)) = picking::take(ui, FIELD) { Some(Some(hex)) } else { typed }
}
