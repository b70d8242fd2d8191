//! What a line of the log did to units, in a word or two to float over each.

use crate::theme::colour::{PAPER, SELECTION, TARGET, rgb};
use egui::Color32;
use hexmap::Hex;
use rules::{Damage, Mark, Scenario, Status, UnitView, View};

pub(in crate::play) struct Change {
    pub at: Hex,
    pub words: String,
    pub fill: Color32,
}

pub(in crate::play) fn changes(scenario: &Scenario, before: &View, after: &View) -> Vec<Change> {
    let per_red = scenario.numbers().ih_per_red();
    let change = |(was, now): (&UnitView, &UnitView)| {
        let (words, fill) = change(was, now, per_red)?;
        Some(Change { at: now.at.or(was.at)?, words, fill })
    };
    before.units.iter().zip(&after.units).filter(|(was, now)| was != now).filter_map(change).collect()
}

fn change(was: &UnitView, now: &UnitView, per_red: u32) -> Option<(String, Color32)> {
    let total = |damage| match damage {
        Damage::Hits { red, incremental } => red * per_red + incremental,
        Damage::Casualties { casualties, .. } => casualties,
        _ => 0,
    };
    let taken = total(now.damage).saturating_sub(total(was.damage));
    let mark = now.marks.iter().find(|&mark| !was.marks.has(mark) && mark != Mark::InMelee);
    Some(match (was.status, now.status, now.damage) {
        (Status::Ready | Status::Routed, Status::Removed, _) => ("Removed".to_owned(), rgb(0x1c1814)),
        (Status::Ready, Status::Routed, _) => ("Routs!".to_owned(), SELECTION),
        (Status::Routed | Status::OffTable, Status::Ready, _) => ("Rallies".to_owned(), rgb(0x2f7d3a)),
        _ if taken == 0 => (mark?.words().to_owned(), PAPER),
        (.., Damage::Hits { .. }) => match (taken / per_red, taken % per_red) {
            (0, light) => (format!("+{light} IH"), PAPER),
            (red, 0) => (format!("+{red} Red"), TARGET),
            (red, light) => (format!("+{red} Red +{light} IH"), TARGET),
        },
        _ => (format!("+{taken}"), TARGET),
    })
}
