//! The second half of an event's sentence: what it does.

use super::blanks::{self, Blanks, line, small_button};
use super::likely::Likely;
use crate::draw::Arrival;
use crate::editor::panels::form;
use crate::editor::panels::objectives::MOST_POINTS;
use crate::editor::{Document, PieceRef, pieces};
use crate::ui::theme::icon;
use crate::words::counted;
use egui::{DragValue, TextEdit, Ui};

use rules::{Effect, EventDraft, GroupKind};
use std::mem::discriminant;

const FARTHEST_SIGHT: u32 = 20;

/// Shows `effects`, a copy of the event's, and changes them.
pub(super) fn ui(ui: &mut Ui, blanks: &mut Blanks<'_>, event: &EventDraft, effects: &mut Vec<Effect>) {
    let (mut removed, mut raised) = (None, None);
    for (index, effect) in effects.iter_mut().enumerate() {
        let name = format!("effect {}", index + 1);
        blanks.part.clone_from(&name);
        let changed = line(ui, |ui| {
            let changed = words(ui, blanks, event, effect);
            if index > 0 && small_button(ui, icon::UP, &format!("Do {name} sooner")) {
                raised = Some(index);
            }
            if event.then.len() > 1 && small_button(ui, icon::CLOSE, &format!("Remove {name}")) {
                removed = Some(index);
            }
            changed
        });
        if let Effect::Say(text) = effect {
            let field = TextEdit::multiline(text).hint_text("Guns to the east!").desired_rows(1);
            ui.add(field.desired_width(f32::INFINITY)).accessible_name(blanks.name("Words"));
        }
        if let Some(changed) = changed.filter(|changed| discriminant(changed) != discriminant(effect)) {
            *effect = changed;
        }
    }
    if let Some(index) = raised {
        effects.swap(index - 1, index);
    } else if let Some(index) = removed {
        effects.remove(index);
    }
    if let Some(new) = blanks::adder(ui, "and…", "Add an effect", || Likely::new(blanks.doc, Some(event)).effects()) {
        // Nothing happens after the game has ended, so that effect stays last.
        let ending = effects.iter().position(|effect| matches!(effect, Effect::Win(_) | Effect::End));
        effects.insert(ending.unwrap_or(effects.len()), new);
    }
}

/// Returns the kind of effect that it is to become.
fn words(ui: &mut Ui, blanks: &mut Blanks<'_>, event: &EventDraft, effect: &mut Effect) -> Option<Effect> {
    let verb = |ui: &mut Ui, blanks: &Blanks<'_>, words: &str| {
        blanks.list(ui, "Kind", words, || Likely::new(blanks.doc, Some(event)).effects())
    };
    let changed;
    match effect {
        Effect::Say(_) => changed = verb(ui, blanks, "the players are told"),
        Effect::Arrive { who, at } => {
            blanks.group(ui, who);
            changed = verb(ui, blanks, "arrives at");
            blanks.place(ui, at, Some("its own hexes"), "Entry");
        }
        Effect::Wake(who) => {
            changed = verb(ui, blanks, "the alarm wakes");
            blanks.group(ui, who);
        }
        Effect::Score { side, points } => {
            let most = form::whole(MOST_POINTS);
            let field = DragValue::new(points).range(-most..=most).clamp_existing_to_range(false).speed(0.05);
            ui.add(field).accessible_name(blanks.name("Points")).on_hover_text("Type a minus for points that are lost");
            ui.label(if points.unsigned_abs() == 1 { "point" } else { "points" });
            changed = verb(ui, blanks, if points.unsigned_abs() == 1 { "goes to" } else { "go to" });
            blanks.side(ui, side);
        }
        Effect::Win(side) => {
            changed = verb(ui, blanks, "victory goes to");
            blanks.side(ui, side);
        }
        Effect::Demolish(at) => {
            ui.label("the crossing at");
            blanks.crossing(ui, at);
            changed = verb(ui, blanks, "is destroyed");
        }
        Effect::Terrain { at, kind } => {
            blanks.some_place(ui, at);
            changed = verb(ui, blanks, "becomes");
            let kinds =
                || blanks.doc.board().kinds().terrain.iter().map(|row| (row.kind, row.kind.to_string())).collect();
            *kind = blanks.list(ui, "Terrain", &kind.to_string(), kinds).unwrap_or(*kind);
        }
        Effect::Sight(hexes) => {
            changed = verb(ui, blanks, "troops can see");
            let reach =
                |hexes| if hexes == 0 { "as by day".to_owned() } else { format!("only {}", counted(hexes, "hex")) };
            blanks.number(ui, "Sight", hexes, 0..=FARTHEST_SIGHT, reach);
        }
        _ => changed = verb(ui, blanks, "the game ends"),
    }
    changed
}

/// Calling troops who are all there, or waking troops who are all awake, does nothing. One click makes them wait for it.
pub(super) fn offer_to_prepare(ui: &mut Ui, doc: &mut Document, effect: &Effect) {
    let (Effect::Arrive { who, .. } | Effect::Wake(who)) = effect else { return };
    let (draft, is_call) = (doc.draft(), matches!(effect, Effect::Arrive { .. }));
    let group = PieceRef::of_group(draft, who);
    let waits = |piece: &PieceRef| {
        if is_call {
            piece.arrival(draft) != Some(Arrival::AT_START)
        } else {
            piece.unit(draft).is_some_and(|unit| unit.asleep)
        }
    };
    if group.is_empty() || group.iter().any(waits) {
        return;
    }
    let (state, deed) = if is_call { ("on call", "Put them on call") } else { ("asleep", "Put them to sleep") };
    form::note(ui, format!("Nobody of {} is {state} yet.", draft.group_words(who)));
    let is_whole_side = draft.group(who).is_some_and(|members| members.kind == GroupKind::Side);
    if !(is_call && is_whole_side) && ui.button(deed).clicked() {
        doc.edit(deed, |draft| {
            for piece in group {
                if is_call {
                    pieces::set_on_call(draft, piece, true);
                } else if let Some(unit) = piece.unit_mut(draft) {
                    unit.asleep = true;
                }
            }
        });
    }
}
