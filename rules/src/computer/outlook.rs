//! How a game stands for one side, as a search sees it where it stops.

use super::contender::{Contender, contenders};
use super::distance_cache::{DistanceCache, Goal};
use super::omen::{ArmyOmen, ArmyOmens, unit_share};
use super::reading_terms::{objective_stakes, turns_left};
use super::tactics::Tactics;
use super::term_contests::nearest_exit;
use crate::base::{Mark, Side};
use crate::engine::PositionRef;

/// The points of an exit that is still to be reached keep this share for each turn of the way.
const ON_THE_WAY: f32 = 0.85;
/// How much of the margin still counts at the end, so that a side that cannot lose, or win, goes on playing well.
const MARGIN: f32 = 0.05;

/// From -1, a game lost, to 1, a game won.
pub(super) fn outlook<R: Tactics>(
    position: PositionRef<'_, R>,
    distances: &DistanceCache,
    contested: &[(usize, Goal)],
    side: Side,
) -> f32 {
    let mover = position.table.active.unwrap_or(side);
    let (omens, [own, enemys]) = omens(position, distances, contested, mover);
    let lateness = lateness(position, mover);
    let weight = |[always, late]: [i16; 2]| (f32::from(always) + f32::from(late) * lateness) / 1000.0;
    let of_game = R::OMENS.iter().map(|&(omen, row)| omens[omen as usize] * weight(row));
    let of_armies = (R::ARMY_OMENS.iter())
        .map(|&(omen, own_row, enemys_row)| own[omen] * weight(own_row) + enemys[omen] * weight(enemys_row));
    let lead: f32 = of_game.chain(of_armies).sum();
    let hope = lead / lead.hypot(1.0) * if mover == side { 1.0 } else { -1.0 };
    match position.table.outcome.map(|outcome| outcome.winner) {
        None => hope,
        Some(None) => MARGIN * hope,
        Some(Some(winner)) => MARGIN * hope + (1.0 - MARGIN) * if winner == side { 1.0 } else { -1.0 },
    }
}

/// 1 in the game's last activation.
fn lateness<R: Tactics>(position: PositionRef<'_, R>, mover: Side) -> f32 {
    (turns_left(position.table) + if R::acts_first(position, mover) { 0.5 } else { 0.0 }).recip()
}

/// In the order of `Omen`; and those of the army that is about to act, and of its enemy.
fn omens<R: Tactics>(
    position: PositionRef<'_, R>,
    distances: &DistanceCache,
    contested: &[(usize, Goal)],
    side: Side,
) -> ([f32; 8], [ArmyOmens; 2]) {
    let sides = [side, side.enemy()];
    let armies: [Vec<Contender>; 2] = sides.map(|side| contenders(position, side).collect());
    let [own, enemy] = [0, 1].map(|index| Condition::of(position, sides[index], index == 0, &armies[index]));
    let takings = takings(position, sides[0], &armies[0]) - takings(position, sides[1], &armies[1]);
    let [possession, nearness] = objectives(position, distances, contested, side, &armies);
    let lead = takings + possession;
    // A rich objective is no surer a sign than one that is just enough to win.
    let capped = |points: f32| points / (3.0 + points.abs() / 4.0);
    let omens = [
        1.0,
        f32::from(R::acts_first(position, side)),
        own.strength - enemy.strength,
        own.pressure - enemy.pressure,
        capped(takings),
        capped(possession),
        capped(nearness),
        lead / (lead.abs() + 1.5),
    ];
    (omens, [own.omens, enemy.omens])
}

/// An army's part of the omens of these names, and those that are its own.
struct Condition {
    strength: f32,
    pressure: f32,
    omens: ArmyOmens,
}

impl Condition {
    fn of<R: Tactics>(position: PositionRef<'_, R>, side: Side, is_to_act: bool, army: &[Contender]) -> Self {
        let scale = unit_share(position.table.units.len());
        let strength: f32 = position.scenario.units_of(side).map(|unit| R::strength(position, unit)).sum();
        let mut condition =
            Self { strength: scale * strength, pressure: 0.0, omens: R::army_omens(position, side, is_to_act) };
        for unit in army.iter().filter(|unit| unit.delay == 0.0) {
            let Some((_, enemy)) = position.nearest_unit(unit.at, side.enemy()) else { break };
            let nearness = scale * 2.0 / enemy.distance(unit.at).max(2) as f32;
            condition.omens[ArmyOmen::Disorder] += scale * f32::from(position.has(unit.unit, Mark::Disordered));
            condition.omens[ArmyOmen::Exposure] += nearness * (1.0 - R::freshness(position, unit.unit));
            condition.pressure += nearness * unit.strength;
        }
        condition
    }
}

/// The side's lead in the points of the objectives: by who holds them, and by who has the troops near them.
fn objectives<R: Tactics>(
    position: PositionRef<'_, R>,
    distances: &DistanceCache,
    contested: &[(usize, Goal)],
    side: Side,
    armies: &[Vec<Contender>; 2],
) -> [f32; 2] {
    let left = turns_left(position.table);
    let mut sway = vec![[0.0_f32; 2]; position.scenario.objectives.len()];
    for (owner, army) in armies.iter().enumerate() {
        for (contender, &(index, goal)) in army.iter().flat_map(|unit| contested.iter().map(move |goal| (unit, goal))) {
            let turns = contender.turns_to(distances, goal);
            let in_time = (left + 1.0 - turns).clamp(0.0, 1.0);
            let fitness = if contender.can_take(position.table, goal.at) { 1.0 } else { 0.4 };
            sway[index][owner] += contender.strength * in_time * fitness / (0.5 + turns);
        }
    }
    let stakes = objective_stakes(position.table, side).into_iter().zip(&position.table.objectives).zip(sway);
    stakes.fold([0.0; 2], |[possession, nearness], ((stake, holder), [own, enemys])| {
        let held = holder.map_or(0.0, |holder| if holder == side { 1.0 } else { -1.0 });
        // With nobody near, it stays as it is.
        [possession + stake * held, nearness + stake * (own - enemys + 0.3 * held) / (own + enemys + 0.3)]
    })
}

/// The points that the side has from all but objectives, and those that it can expect at its exit.
fn takings<R: Tactics>(position: PositionRef<'_, R>, side: Side, army: &[Contender]) -> f32 {
    let parts = position.score_parts(side);
    let mut points: f32 = [parts.held, parts.events, parts.exits, parts.losses].map(|part| part as f32).iter().sum();
    let Some(exit) = position.scenario.terms.exits[side] else { return points };
    for unit in army {
        let hexes = nearest_exit(position.table, side, unit.at).map_or(0, |exit| exit.distance(unit.at));
        let turns = unit.delay + hexes as f32 / unit.pace + 1.0;
        if turns <= turns_left(position.table) {
            points += (exit.points * position.scenario[unit.unit].worth) as f32 * ON_THE_WAY.powf(turns);
        }
    }
    points
}
