//! What each side has lost, and which of its units did most.

use super::Report;
use crate::words::{capitalised, counted};
use rules::{CommanderStatus, Damage, Side, Status, UnitIx, UnitView, View, clipped};
use std::cmp::Reverse;

const MOST_ROWS: usize = 100;
const MOST_HONOURED: usize = 3;

pub(super) struct Toll {
    pub heading: String,
    pub honours: Option<String>,
    /// The name, the kind and the fate of each piece that has come to harm. Those that are lost come first.
    pub rows: Vec<[String; 3]>,
}

pub(super) fn of(report: &Report<'_>, view: &View, side: Side) -> Toll {
    let scenario = report.scenario;
    let mut units: Vec<UnitIx> =
        scenario.units_of(side).filter(|&unit| view.units[unit].status != Status::Unknown).collect();
    let is_lost = |unit: &UnitIx| view.units[*unit].status == Status::Removed;
    let (lost, all) = (units.iter().copied().filter(is_lost).count(), counted(units.len(), "unit"));
    units.sort_by_key(|unit| !is_lost(unit));
    let of_units = units.iter().filter_map(|&unit| {
        Some([clipped(scenario.name_of(unit)), scenario[unit].kind.to_string(), fate(&view.units[unit])?])
    });
    let of_commanders = scenario.commanders_of(side).filter_map(|commander| {
        let (status, rank) = (view.commanders[commander].status, scenario[commander].rank);
        let row = [clipped(scenario.name_of(commander)), format!("{rank} commander"), capitalised(status.name())];
        (status != CommanderStatus::Well).then_some(row)
    });
    let mut rows: Vec<[String; 3]> = of_commanders.chain(of_units).collect();
    if rows.len() > MOST_ROWS {
        let rest = rows.split_off(MOST_ROWS).len();
        rows.push([counted(rest, "other"), String::new(), "Hurt or lost".to_owned()]);
    }
    Toll { heading: format!("{}: {lost} of {all} lost", report.side_name(side)), honours: honours(report, units), rows }
}

fn honours(report: &Report<'_>, mut units: Vec<UnitIx>) -> Option<String> {
    let dealt = |unit: UnitIx| report.chronicle.records[unit.index()].dealt;
    units.retain(|&unit| dealt(unit) > 0);
    units.sort_by_key(|&unit| Reverse(dealt(unit)));
    let best = units.iter().take(MOST_HONOURED);
    let best: Vec<String> =
        best.map(|&unit| format!("{} ({})", clipped(report.scenario.name_of(unit)), dealt(unit))).collect();
    let measure = report.seen.situation().vocabulary().damage_unit;
    (!best.is_empty()).then(|| format!("Most damage dealt, in {measure}: {}.", best.join(", ")))
}

/// None for a unit that has come to no harm.
fn fate(unit: &UnitView) -> Option<String> {
    let status = match unit.status {
        Status::Removed => "lost",
        Status::Routed => "routed",
        Status::Exited => "left by the exit",
        Status::Unknown => return None,
        Status::OffTable => "fled the table",
        _ => "",
    };
    let some = |count: u32, words: String| if count > 0 { words } else { String::new() };
    let [worst, least] = match unit.damage {
        Damage::Hits { red, incremental } => {
            [some(red, counted(red, "full hit")), some(incremental, counted(incremental, "light hit"))]
        }
        Damage::Casualties { casualties, stamina } => {
            [some(casualties, format!("casualties {casualties}, stamina {stamina}")), String::new()]
        }
        _ => Default::default(),
    };
    let men = some(unit.men_lost, format!("{} men lost", unit.men_lost));
    let officer = unit.officer_words().unwrap_or_default();
    let parts: Vec<&str> =
        [status, &worst, &least, &men, officer].into_iter().filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| capitalised(&parts.join(", ")))
}
