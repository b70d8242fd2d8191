//! The figures and special rules of a Black Powder profile, for a scenario's own and for units that depart from theirs.

use super::super::form::{self, Figure, common, whole};
use crate::theme;
use egui::Ui;
use rules::{ProfileDraft, Profiles, Special};
use std::ops::RangeInclusive;

const GUN_DICE: [&str; 3] = ["Close dice", "Medium dice", "Long dice"];

/// Some changes, what they start from and what they come to.
pub(in crate::editor::panels) struct Sheet {
    pub own: ProfileDraft,
    pub inherited: Profiles,
    pub in_force: Profiles,
    pub may_skirmish: bool,
}

struct Line {
    label: &'static str,
    range: RangeInclusive<u32>,
    own: fn(&mut ProfileDraft) -> &mut Option<u32>,
    read: fn(&Profiles) -> i32,
    applies: fn(&Sheet) -> bool,
}

const LINES: [Line; 6] = [
    Line {
        label: "Hand-to-hand",
        range: ProfileDraft::HAND_TO_HAND,
        own: |own| &mut own.hand_to_hand,
        read: |profiles| profiles.formed.hand_to_hand,
        applies: |_| true,
    },
    Line {
        label: "Shooting",
        range: ProfileDraft::SHOOTING,
        own: |own| &mut own.shooting,
        read: |profiles| profiles.formed.shooting[0],
        applies: |sheet| sheet.in_force.formed.weapon.fires() && !sheet.in_force.formed.weapon.is_guns(),
    },
    Line {
        label: "Saves on",
        range: ProfileDraft::SAVE,
        own: |own| &mut own.save,
        read: |profiles| profiles.formed.save,
        applies: |_| true,
    },
    Line {
        label: "Stamina",
        range: ProfileDraft::STAMINA,
        own: |own| &mut own.stamina,
        read: |profiles| profiles.formed.stamina,
        applies: |_| true,
    },
    Line {
        label: "Skirmish blows",
        range: ProfileDraft::HAND_TO_HAND,
        own: |own| &mut own.skirmish_hand_to_hand,
        read: |profiles| profiles.skirmish.hand_to_hand,
        applies: |sheet| sheet.may_skirmish,
    },
    Line {
        label: "Skirmish shots",
        range: ProfileDraft::SHOOTING,
        own: |own| &mut own.skirmish_shooting,
        read: |profiles| profiles.skirmish.shooting[0],
        applies: |sheet| sheet.may_skirmish,
    },
];

/// Changes the sheets as one. Returns the name of the field that was changed.
pub(in crate::editor::panels) fn fields(ui: &mut Ui, sheets: &mut [Sheet]) -> Option<&'static str> {
    let mut changed = None;
    for line in &LINES {
        changed = figure(ui, sheets, line).or(changed);
    }
    for band in 0..GUN_DICE.len() {
        changed = gun_dice(ui, sheets, band).or(changed);
    }
    theme::section(ui, "Special rules");
    let halves = Special::ALL.chunks(Special::ALL.len().div_ceil(2));
    ui.columns(2, |columns| {
        for (ui, half) in columns.iter_mut().zip(halves) {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
            ui.style_mut().override_font_id = Some(theme::font::sans(theme::size::SMALL));
            half.iter().for_each(|&special| changed = tick(ui, sheets, special).or(changed));
        }
    });
    changed
}

fn ask(ui: &mut Ui, label: &str, figures: &[(Option<u32>, i32)], range: RangeInclusive<u32>) -> Option<Option<u32>> {
    if figures.is_empty() { None } else { form::figure(ui, label, Figure::of_all(figures), range) }
}

/// A figure that a file gives is shown even where it does nothing, so that it can be mended.
fn figure(ui: &mut Ui, sheets: &mut [Sheet], line: &Line) -> Option<&'static str> {
    let (mut owns, mut figures) = (Vec::new(), Vec::new());
    for sheet in sheets {
        let (applies, usual) = ((line.applies)(sheet), (line.read)(&sheet.inherited));
        let own = (line.own)(&mut sheet.own);
        if applies || own.is_some() {
            figures.push((*own, usual));
            owns.push(own);
        }
    }
    let typed = ask(ui, line.label, &figures, line.range.clone())?;
    owns.into_iter().for_each(|own| *own = typed);
    Some(line.label)
}

fn gun_dice(ui: &mut Ui, sheets: &mut [Sheet], band: usize) -> Option<&'static str> {
    let has_guns = |sheet: &&mut Sheet| sheet.in_force.formed.weapon.is_guns() || sheet.own.gun_dice.is_some();
    let batteries: Vec<&mut Sheet> = sheets.iter_mut().filter(has_guns).collect();
    let usual = |sheet: &Sheet| {
        sheet.own.shooting.map_or(sheet.inherited.formed.shooting.map(i32::unsigned_abs), |dice| [dice; 3])
    };
    let figures = Vec::from_iter(batteries.iter().map(|sheet| {
        let usual = usual(sheet)[band];
        (sheet.own.gun_dice.map(|dice| dice[band]).filter(|&own| own != usual), whole(usual))
    }));
    let typed = ask(ui, GUN_DICE[band], &figures, ProfileDraft::SHOOTING)?;
    for sheet in batteries {
        let usual = usual(sheet);
        let mut dice = sheet.own.gun_dice.unwrap_or(usual);
        dice[band] = typed.unwrap_or(usual[band]);
        sheet.own.gun_dice = Some(dice).filter(|&dice| dice != usual);
    }
    Some(GUN_DICE[band])
}

fn tick(ui: &mut Ui, sheets: &mut [Sheet], special: Special) -> Option<&'static str> {
    let has = common(sheets.iter().map(|sheet| sheet.in_force.formed.has(special)));
    let note = match (has, common(sheets.iter().map(|sheet| sheet.inherited.formed.has(special)))) {
        (Some(true), Some(true)) => "\nInherited.",
        (Some(true), Some(false)) => "\nAdded here.",
        (Some(false), Some(true)) => "\nInherited, but taken away here.",
        _ => "",
    };
    let on = form::switch(ui, &special.to_string(), has, &format!("{}{note}", special.effect()))?;
    sheets.iter_mut().for_each(|sheet| sheet.own.tick(special, on, sheet.inherited.formed.special));
    Some("special rules")
}
