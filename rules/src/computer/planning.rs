//! Making a side's plan from its last one: what the objectives are worth, then the missions and errands, then the fronts.

use super::brigades;
use super::contender::{Contender, contenders};
use super::distance_cache::DistanceCache;
use super::draft_plan::DraftPlan;
use super::plan::{Aim, SidePlan, Standstill, Temper};
use super::random_stream::RandomStream;
use super::reading_terms::{arrival_of, turns_left};
use super::tactics::Tactics;
use super::term_contests;
use super::{assaults, contests, errands, fronts, missions, scouting};
use crate::base::{Mark, Phase, Side};
use crate::engine::PositionRef;
use crate::state::{Location, TableRef};
use hexmap::Hex;
use std::sync::atomic::AtomicBool;

/// The share of any danger that a steady side heeds, and what each temper makes of that.
const CAUTION: f32 = 0.7;
const BOLD: f32 = 0.6;
const WARY: f32 = 1.4;
const HEEDLESS: f32 = 0.1;
/// The turns left at which a side that is behind begins to take risks, and the share of its fear that it then sheds.
const DESPERATE_AT: f32 = 4.5;
const DESPERATION: f32 = 0.68;
/// The share of its fear that is left after each turn of a standstill.
const PATIENCE: f32 = 0.55;

impl SidePlan {
    /// The plan for the active side, which keeps to this one where it can. None if cancelled.
    pub fn next<R: Tactics>(
        &self,
        position: PositionRef<'_, R>,
        distances: &DistanceCache,
        temper: Temper,
        random: RandomStream,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let table = position.table;
        let side = table.active.unwrap_or(Side::First);
        let turn = if table.phase == Phase::SetUp { 0 } else { table.turn };
        let lead = R::score(position, side).saturating_sub(R::score(position, side.enemy()));
        let enemies: Vec<Contender> = contenders(position, side.enemy()).collect();
        let mut own = vec![None; table.units.len()];
        let mut aims = vec![Aim::default(); table.units.len()];
        for unit in table.scenario.units_of(side) {
            own[unit] = Contender::of(position, unit)
                .filter(|_| !table.has(unit, Mark::Asleep))
                .map(|contender| (contender, R::freshness(position, unit)));
            let formation = table.unit_state(unit).formation;
            let just_left = self.aims.get(unit.index()).and_then(|last| match self.turn == turn {
                true => last.just_left,
                false => Some(last.formation).filter(|&last| last != formation),
            });
            aims[unit] = Aim { footing: Some(R::best_footing(position, unit)), formation, just_left, ..Aim::default() };
        }
        let brigades =
            if self.brigades.is_empty() { brigades::of(table.scenario, side).into() } else { self.brigades.clone() };
        let must_move = lead <= 0 && brigades.iter().any(|brigade| !brigade.stays_back());
        let standstill = match must_move && turn > 0 {
            true if self.turn == turn => self.standstill,
            true => self.standstill.after(&own, &enemies),
            false => Standstill::default(),
        };
        let plan = Self {
            turn,
            turns_left: turns_left(table),
            lead,
            temper,
            brigades,
            aims,
            standstill,
            random,
            stakes: R::stakes(position),
            entries: entries(table, side),
            caution: caution(table, lead, temper, standstill),
            ..Self::default()
        };
        let mut draft =
            DraftPlan { table, distances, side, lead, left: turns_left(table), own, enemies, last: self, plan };
        let mut contests = contests::weigh(&mut draft, cancel)?;
        term_contests::add(&draft, &mut contests);
        missions::assign(&mut draft, &mut contests, cancel)?;
        assaults::launch(&mut draft);
        errands::assign(&mut draft, &contests);
        scouting::assign(&mut draft);
        fronts::draw_up(&mut draft);
        errands::show_in_missions(&mut draft);
        Some(draft.plan)
    }
}

fn caution(table: TableRef<'_>, lead: i32, temper: Temper, standstill: Standstill) -> f32 {
    let lateness = (1.0 - (turns_left(table) - 1.0) / DESPERATE_AT).max(0.0);
    let hope = if lead < 0 { 1.0 - DESPERATION * lateness.sqrt() } else { 1.0 };
    let spirit = match temper {
        Temper::Steady | Temper::Against(_) => 1.0,
        Temper::Bold => BOLD,
        Temper::Wary => WARY,
        Temper::Beginner => HEEDLESS,
    };
    CAUTION * hope * spirit * PATIENCE.powi(standstill.turns.saturating_sub(1).into())
}

fn entries(table: TableRef<'_>, side: Side) -> Vec<Hex> {
    let due = table.scenario.units_of(side).filter(|&unit| table.unit_state(unit).location == Location::Due);
    let soon =
        due.filter_map(|unit| arrival_of(table, unit)).filter(|&(_, turns)| turns <= 1.0 && turns_left(table) > 1.0);
    let mut entries: Vec<Hex> = soon.map(|(at, _)| at).collect();
    entries.sort_unstable();
    entries
}

impl Standstill {
    fn after(self, own: &[Option<(Contender, f32)>], enemies: &[Contender]) -> Self {
        let own = || own.iter().flatten().map(|(unit, _)| unit);
        let strength = own().chain(enemies).map(|unit| unit.strength).sum();
        if strength != self.strength {
            return Self { strength, gap: i32::MAX, turns: 0 };
        }
        let gap = own().flat_map(|unit| enemies.iter().map(|enemy| enemy.at.distance(unit.at))).min().unwrap_or(0);
        let turns = if gap < self.gap { self.turns } else { self.turns.saturating_add(1) };
        Self { strength, gap: gap.min(self.gap), turns }
    }
}
