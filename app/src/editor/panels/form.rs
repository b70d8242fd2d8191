//! Labelled fields. Each is given the present value and returns the new one, if the user changed it.
//!
//! A value of `None` means that the things being edited together differ in it.

use crate::draw::colour;
use crate::editor::{Document, select_all};
use crate::ui::theme::{self, icon, size};
use egui::{Align2, Button, Checkbox, ComboBox, DragValue, Label, Response, Sense, TextEdit, Ui, vec2};
use hexmap::Hex;
use rules::Weapon;
use rules::{Draft, SideName};
use std::fmt::Display;
use std::ops::RangeInclusive;

pub(super) const SMALL_ARMS: [(Weapon, &str); 5] = [
    (Weapon::Musket, "Muskets"),
    (Weapon::Rifle, "Rifles"),
    (Weapon::Repeater, "Repeaters"),
    (Weapon::Sabre, "Sabres"),
    (Weapon::Unarmed, "Unarmed"),
];

const LABEL_WIDTH: f32 = 88.0;
const LINE_HEIGHT: f32 = 24.0;
const MIXED: &str = "varies";

/// The value that all share, if they do.
pub(super) fn common<V: PartialEq>(mut values: impl Iterator<Item = V>) -> Option<V> {
    values.next().filter(|first| values.all(|value| value == *first))
}

/// Changes the draft. Typing or dragging on in one field makes one step of the history.
pub(super) fn apply(ui: &Ui, doc: &mut Document, step: &str, change: impl FnOnce(&mut Draft)) {
    doc.edit_merging(step, ui.scope_id().with(step), change);
}

/// A line with a label on its left. The label is only painted, because the field carries the same name.
pub(super) fn row<R>(ui: &mut Ui, label: &str, field: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (rect, _) = ui.allocate_exact_size(vec2(LABEL_WIDTH, LINE_HEIGHT), Sense::hover());
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            label,
            crate::draw::font::sans(size::SMALL),
            colour::MUTED,
        );
        field(ui)
    };
    ui.push_id(label, |ui| ui.horizontal(line).inner).inner
}

pub(super) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(theme::small(text).color(colour::MUTED)).wrap());
}

pub(super) fn text(ui: &mut Ui, label: &str, value: &str, hint: &str) -> Option<String> {
    let mut value = value.to_owned();
    let field = TextEdit::singleline(&mut value).hint_text(hint.to_owned()).desired_width(f32::INFINITY);
    let response = row(ui, label, |ui| ui.add(field).accessible_name(label));
    select_if_stock(&response, &value);
    response.changed().then_some(value)
}

/// A click selects all of a name that a new scenario came with, so that typing replaces it.
fn select_if_stock(field: &Response, text: &str) {
    if field.clicked() {
        let new = Draft::default();
        if new.title == text || new.sides.iter().any(|side| side.name.as_str() == text) {
            select_all(&field.ctx, field.id, text);
        }
    }
}

/// Text that may be left empty, and then is `usual`.
pub(super) fn optional_text(ui: &mut Ui, label: &str, value: &Option<String>, usual: &str) -> Option<Option<String>> {
    text(ui, label, value.as_deref().unwrap_or_default(), usual).map(|text| Some(text).filter(|text| !text.is_empty()))
}

/// Text that counts only while `read` accepts it. Until then the field keeps what is typed and says what is wrong.
pub(super) fn checked_text<T>(
    ui: &mut Ui,
    label: &str,
    value: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Option<T> {
    let id = ui.scope_id().with((label, "typed"));
    let kept = ui.data_mut(|data| data.remove_temp::<(String, String)>(id));
    let (mut typed, mut fault) =
        kept.filter(|_| ui.memory(|memory| memory.has_focus(id))).unwrap_or((value.into(), String::new()));
    let field = TextEdit::singleline(&mut typed).id(id).desired_width(f32::INFINITY);
    let response = row(ui, label, |ui| ui.add(field).accessible_name(label));
    select_if_stock(&response, &typed);
    let reading = response.changed().then(|| read(&typed));
    if let Some(reading) = &reading {
        fault = reading.as_ref().err().cloned().unwrap_or_default();
    }
    if !fault.is_empty() {
        ui.add(Label::new(theme::small(format!("{} {fault}", icon::WARNING)).color(colour::WARNING)).wrap());
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, (typed, fault)));
    }
    reading?.ok()
}

pub(super) fn hex(ui: &mut Ui, draft: &Draft, at: Hex) -> Option<Hex> {
    checked_text(ui, "Hex", &draft.board.name(at).to_string(), |text| read_hex(draft, text))
}

pub(super) fn read_hex(draft: &Draft, text: &str) -> Result<Hex, String> {
    match draft.board.hex_named(text) {
        Ok(hex) if draft.board.contains(hex) => Ok(hex),
        Ok(hex) => Err(format!("{} is off the table.", draft.board.name(hex))),
        Err(_) if draft.board.numbered => Err("Write the column and then the row, such as 0705.".to_owned()),
        Err(_) => Err("Write a column letter and a row number, such as G5.".to_owned()),
    }
}

/// A number to type or drag, between buttons that step it.
pub(super) fn stepper(ui: &mut Ui, name: &str, value: Option<i64>, range: RangeInclusive<i64>) -> Option<i64> {
    let (least, most) = (*range.start(), *range.end());
    let before = value.unwrap_or(least - 1);
    let mut after = before;
    let step = |ui: &mut Ui, sign: &str, verb: &str, enabled: bool| {
        let button = Button::new(sign).min_size(vec2(22.0, 0.0));
        ui.add_enabled(enabled, button).accessible_name(format!("{verb} {name}")).clicked()
    };
    ui.spacing_mut().button_padding.x = 4.0;
    let lower = step(ui, "−", "Lower", value.is_none() || before > least);
    let mut field = DragValue::new(&mut after).range(range).clamp_existing_to_range(false).speed(0.05);
    if value.is_none() {
        field = field.custom_formatter(move |n, _| if n < least as f64 { MIXED.to_owned() } else { n.to_string() });
    }
    ui.add(field).accessible_name(name);
    let raise = step(ui, "+", "Raise", before < most);
    after += i64::from(raise) - i64::from(lower);
    (after != before).then(|| after.clamp(least, most))
}

pub(super) fn number(ui: &mut Ui, label: &str, value: Option<u32>, range: RangeInclusive<u32>) -> Option<u32> {
    row(ui, label, |ui| count(ui, label, value.map(i64::from), range))
}

fn count(ui: &mut Ui, name: &str, value: Option<i64>, range: RangeInclusive<u32>) -> Option<u32> {
    stepper(ui, name, value, i64::from(*range.start())..=i64::from(*range.end())).map(|count| count as u32)
}

/// A number that the rules supply unless the designer gives one.
pub(super) struct Figure {
    pub in_force: Option<i32>,
    pub usual: Option<i32>,
    pub is_own: bool,
}

impl Figure {
    /// The figure to show for several things edited together. Each comes with its own figure, if it has one, and its usual one.
    pub(super) fn of_all(figures: &[(Option<u32>, i32)]) -> Self {
        Self {
            in_force: common(figures.iter().map(|&(own, usual)| own.map_or(usual, whole))),
            usual: common(figures.iter().map(|&(_, usual)| usual)),
            is_own: figures.iter().any(|(own, _)| own.is_some()),
        }
    }
}

pub(super) fn whole(figure: u32) -> i32 {
    figure.try_into().unwrap_or(i32::MAX)
}

/// `Some(None)` asks for the usual figure again.
pub(super) fn figure(ui: &mut Ui, label: &str, figure: Figure, range: RangeInclusive<u32>) -> Option<Option<u32>> {
    row(ui, label, |ui| {
        let typed = count(ui, label, figure.in_force.map(i64::from), range);
        let usual = figure.usual.map_or("default".to_owned(), |usual| format!("default {usual}"));
        if figure.is_own {
            if reset_button(ui, label, &usual).clicked() {
                return Some(None);
            }
        } else {
            ui.label(theme::small(" default").color(colour::MUTED));
        }
        typed.map(|typed| Some(typed).filter(|&typed| Some(typed as i32) != figure.usual))
    })
}

/// A button that shows the default, and restores it when clicked.
pub(super) fn reset_button(ui: &mut Ui, name: &str, usual: &str) -> Response {
    let text = theme::small(format!("{} {}", icon::UNDO, usual.trim_start_matches("default "))).color(colour::ACCENT);
    ui.button(text).accessible_name(format!("Reset {name}")).on_hover_text(format!("Back to the {usual}"))
}

pub(super) fn choice<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: Option<T>,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut options: Vec<(T, String)> = options.into_iter().collect();
    let present = options.iter().position(|(option, _)| Some(option) == value.as_ref());
    let shown = present.map_or(if value.is_some() { "Choose…" } else { MIXED }, |index| &options[index].1);
    let mut picked = None;
    row(ui, label, |ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.spacing_mut().icon_spacing = 0.0;
        ui.spacing_mut().icon_width = 12.0;
        let list = ComboBox::from_id_salt(label).selected_text(shown).width(ui.available_width()).height(320.0);
        let shown = list.truncate().show_ui(ui, |ui| {
            for (index, (_, text)) in options.iter().enumerate() {
                if ui.selectable_label(present == Some(index), text).clicked() {
                    picked = Some(index);
                }
            }
        });
        shown.response.accessible_name(label);
    });
    picked.map(|index| options.swap_remove(index).0)
}

/// Pairs each value with its `Display` text, as the options of a choice.
pub(super) fn printed<T: Copy + Display>(values: &[T]) -> impl Iterator<Item = (T, String)> {
    values.iter().map(|&value| (value, value.to_string()))
}

/// A reference to a side, or to none.
pub(super) fn side_choice(
    ui: &mut Ui,
    label: &str,
    draft: &Draft,
    value: Option<&SideName>,
    none: &str,
) -> Option<Option<SideName>> {
    let known = |name: &SideName| draft.side_named(name).map_or(name.clone(), |side| draft.sides[side].name.clone());
    let sides = draft.sides.iter().map(|side| (Some(side.name.clone()), side.name.to_string()));
    choice(ui, label, Some(value.map(known)), [(None, none.to_owned())].into_iter().chain(sides))
}

pub(super) fn tick(ui: &mut Ui, label: &str, value: Option<bool>) -> (Response, Option<bool>) {
    let mut ticked = value.unwrap_or(false);
    let response = ui.add(Checkbox::new(&mut ticked, label).indeterminate(value.is_none()));
    let changed = response.changed().then_some(ticked);
    (response, changed)
}

/// A tick box that explains itself when pointed at.
pub(super) fn switch(ui: &mut Ui, label: &str, value: Option<bool>, meaning: &str) -> Option<bool> {
    let (response, changed) = tick(ui, label, value);
    response.on_hover_text(meaning);
    changed
}
