//! The chances of an order, found by running the rules themselves over every fall of their dice.

mod branches;
mod readings;
mod tree;

use crate::engine::{Keep, Position, RuleSet, Run, Step};
use crate::ordnance::OrdnanceStep;
use crate::refusal::Verdict;
use crate::{
    CommanderIx, CommanderStatus, CommanderView, Damage, Mark, Marks, Order, Scenario, Status, UnitIx, UnitView,
};
use hexmap::Hex;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use tree::Tree;

/// Past this many outcomes they are sampled.
const MOST_OUTCOMES: usize = 20_000;

/// How finely outcomes are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// By every field of every piece.
    Full,
    /// Not by men lost or an officer's wounds, which makes case shot far quicker. For a window.
    Results,
}

/// Where a rocket lands, or a round of case bursts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Landing {
    At(Hex),
    Off,
    /// A burst in the sky, or a dud.
    Nowhere,
}

/// The chances of every result of an order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// False if there were too many outcomes, and these are a sample of them. `lands` is exact even so.
    pub exact: bool,
    /// Likeliest first. Their chances sum to 1.
    pub outcomes: Vec<Possibility>,
    /// Empty but for rockets and case.
    pub lands: BTreeMap<Landing, f64>,
    /// Each unit that the order may harm, in file order.
    #[doc(hidden)]
    pub harms: Vec<UnitChances>,
    /// Each commander that it may wound or lose, with that chance.
    #[doc(hidden)]
    pub commanders_hit: Vec<(CommanderIx, f64)>,
}

/// One way in which an order may end, with the pieces that it changes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Possibility {
    pub chance: f64,
    pub units: Vec<(UnitIx, UnitView)>,
    pub commanders: Vec<(CommanderIx, CommanderView)>,
}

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

impl Landing {
    pub fn hex(self) -> Option<Hex> {
        if let Self::At(hex) = self { Some(hex) } else { None }
    }
}

/// As JSON writes it.
impl fmt::Display for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(hex) => hex.fmt(f),
            Self::Off => f.write_str("off"),
            Self::Nowhere => f.write_str("none"),
        }
    }
}

type Changes = (Vec<(UnitIx, UnitView)>, Vec<(CommanderIx, CommanderView)>);

pub(crate) fn odds<R: RuleSet>(
    scenario: &Scenario,
    position: &Position<R>,
    order: &Order,
    detail: Detail,
) -> Verdict<Odds> {
    let mut run = Run::at(position.clone());
    run.begin(scenario, order)?;
    if let Some(sequel) = R::odds_sequel(order, detail) {
        run.steps.insert(0, Step::Own(sequel));
    }
    let lands = if matches!(order, Order::Rocket { .. } | Order::Case { .. }) {
        landings(scenario, &run)
    } else {
        BTreeMap::new()
    };

    run.keep = if detail == Detail::Full { Keep::Everything } else { Keep::Results };
    let is_end = |step: &Step<R>| matches!(step, Step::Own(step) if R::is_beyond_odds(step));
    let (before, mut tree) = (position.field(scenario).view(), Tree::new(scenario, &run, &is_end));
    let mut merged: IndexMap<Changes, f64> = IndexMap::new();
    let tally = |merged: &mut IndexMap<Changes, f64>, run: &Run<R>, chance: f64| {
        *merged.entry(changes(scenario, &run.position, &before)).or_default() += chance;
        merged.len() <= MOST_OUTCOMES
    };
    let exact = tree.explore(&mut |run, chance| tally(&mut merged, run, chance));
    if !exact {
        merged = IndexMap::new();
        tree.sample(MOST_OUTCOMES, &mut |run, chance| tally(&mut merged, run, chance));
    }
    let mut outcomes: Vec<Possibility> =
        merged.into_iter().map(|((units, commanders), chance)| Possibility { chance, units, commanders }).collect();
    outcomes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    Ok(Odds {
        exact,
        lands,
        harms: harms(&outcomes, &before.units),
        commanders_hit: commanders_hit(&outcomes, &before.commanders),
        outcomes,
    })
}

fn landings<R: RuleSet>(scenario: &Scenario, run: &Run<R>) -> BTreeMap<Landing, f64> {
    let flight = Run { keep: Keep::Flight, ..run.clone() };
    let landing =
        |step: &Step<R>| if let Step::Ordnance(OrdnanceStep::Down(lands)) = step { Some(*lands) } else { None };
    let mut lands = BTreeMap::new();
    Tree::new(scenario, &flight, &|step| landing(step).is_some()).explore(&mut |run, chance| {
        *lands.entry(run.steps.last().and_then(landing).unwrap_or(Landing::Nowhere)).or_default() += chance;
        true
    });
    lands
}

/// The pieces that look different. What a unit has spent is not a result, and does not count.
fn changes<R: RuleSet>(scenario: &Scenario, position: &Position<R>, before: &crate::View) -> Changes {
    let field = position.field(scenario);
    let unit = |unit: UnitIx| {
        let was = before.units[unit];
        let UnitView { halt, case_rounds, smoke, moved, fired, .. } = was;
        let now = UnitView { halt, case_rounds, smoke, moved, fired, ..field.unit_view(unit) };
        (now != was).then_some((unit, now))
    };
    let commander = |commander: CommanderIx| {
        let was = before.commanders[commander];
        let now = CommanderView { moved: was.moved, ..field.commander_view(commander) };
        (now != was).then_some((commander, now))
    };
    let mut units: Vec<_> = scenario.units().filter_map(unit).collect();
    units.shrink_to_fit();
    (units, scenario.commanders().filter_map(commander).collect())
}

fn harms(outcomes: &[Possibility], before: &[UnitView]) -> Vec<UnitChances> {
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

fn commanders_hit(outcomes: &[Possibility], before: &[CommanderView]) -> Vec<(CommanderIx, f64)> {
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
