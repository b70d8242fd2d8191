//! Outcomes summed up piece by piece.

use super::Possibility;
use crate::{CommanderIx, CommanderStatus, CommanderView, Damage, Mark, Marks, Status, UnitIx, UnitView};
use std::collections::BTreeMap;

/// What may become of one unit. The first five sum to 1, each outcome counting for its worst.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnitChances {
    pub unit: UnitIx,
    pub unhurt: f64,
    /// IH that make no new Red hit.
    pub light: f64,
    /// A Red hit or more, or under Black Powder a casualty or more.
    pub heavy: f64,
    /// Even if it rallies at once.
    pub routed: f64,
    pub removed: f64,
    /// The marks that it may gain, other than being in a melee.
    pub marks: Vec<(Mark, f64)>,
}

pub(super) fn harms(outcomes: &[Possibility], before: &[UnitView]) -> Vec<UnitChances> {
    let severity = |damage: Damage| match damage {
        Damage::Hits { red, incremental } => (red, incremental),
        Damage::Casualties { casualties, .. } => (casualties, 0),
    };
    let mut by_unit: BTreeMap<UnitIx, ([f64; 4], BTreeMap<Mark, f64>)> = BTreeMap::new();
    for outcome in outcomes {
        for (unit, now) in &outcome.units {
            let was = before[unit.index()];
            let gains = |marks: Marks, mark: Mark| marks.has(mark) && !was.marks.has(mark);
            let has_run = was.status == Status::Ready && matches!(now.status, Status::Routed | Status::OffTable);
            let (old, new) = (severity(was.damage), severity(now.damage));
            let harm = [
                now.status == Status::Removed,
                has_run || gains(now.marks, Mark::JustRallied),
                new.0 > old.0,
                new > old,
            ];
            if let Some(worst) = harm.iter().position(|&befalls| befalls) {
                by_unit.entry(*unit).or_default().0[worst] += outcome.chance;
            }
            for mark in now
                .marks
                .iter()
                .filter(|&mark| gains(now.marks, mark) && !matches!(mark, Mark::InMelee | Mark::JustRallied))
            {
                *by_unit.entry(*unit).or_default().1.entry(mark).or_default() += outcome.chance;
            }
        }
    }
    let chances = |(unit, ([removed, routed, heavy, light], marks)): (UnitIx, ([f64; 4], BTreeMap<Mark, f64>))| {
        let unhurt = Some(1.0 - removed - routed - heavy - light).filter(|rest| *rest > 1e-12).unwrap_or(0.0);
        UnitChances { unit, unhurt, light, heavy, routed, removed, marks: marks.into_iter().collect() }
    };
    by_unit.into_iter().map(chances).collect()
}

pub(super) fn commanders_hit(outcomes: &[Possibility], before: &[CommanderView]) -> Vec<(CommanderIx, f64)> {
    let mut hit: BTreeMap<CommanderIx, f64> = BTreeMap::new();
    for outcome in outcomes {
        for (commander, now) in &outcome.commanders {
            if now.status != before[commander.index()].status && now.status != CommanderStatus::Well {
                *hit.entry(*commander).or_default() += outcome.chance;
            }
        }
    }
    hit.into_iter().collect()
}
