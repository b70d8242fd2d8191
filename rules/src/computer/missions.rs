//! Giving each brigade its mission, and each goal a unit to stand on it.

use super::contender::{Contender, middle};
use super::contests::Contest;
use super::distance_cache::Goal;
use super::draft_plan::DraftPlan;
use super::plan::{Duty, Mission, Temper};
use crate::scenario::Posture;
use hexmap::{Arm, Hex, Point};
use std::sync::atomic::{AtomicBool, Ordering};

/// How much an objective draws the first brigade, and how much once it has all that it wants.
const FIRST_CALL: f32 = 1.3;
const SURPLUS: f32 = 0.14;
/// How much an objective that the side holds draws, beside one that it must take.
const HELD_CALL: f32 = 0.59;
/// How many times better another mission must be for a brigade to give up the one that it has.
const RESOLVE: f32 = 1.15;
/// The turns added to every march, so that a rich objective outweighs a near one.
const MARCH_BASE: f32 = 2.5;
/// The turns before the end by which an assault should be under way.
const ASSAULT_TURNS: f32 = 1.4;
/// What a side that is behind gains by charging the holder of its objective, if that has so many points and so few
/// turns are left. For a poorer one, or before that, it gains less.
const STORM: f32 = 1.0;
const STORM_POINTS: f32 = 8.0;
const STORM_TURNS: f32 = 7.0;
/// What a turn's march toward the goal is worth: always, with no time to spare, and more for the unit that leads.
const PULL: f32 = 0.018;
const PULL_HURRIED: f32 = 0.16;
const PULL_LEADING: f32 = 0.014;
const PULL_LAST_DASH: f32 = 0.057;
/// The least that it is ever worth, or troops would drift from their places for any small gain.
const LEAST_PULL: f32 = 0.08;
/// How much less a march is worth toward what the side holds already, and toward the enemy for a side that leads.
const PULL_HELD: f32 = 0.49;
const PULL_AHEAD: f32 = 0.72;
/// What a turn's march is worth when falling back, and under a designer's orders.
const PULL_ORDERED: f32 = 0.2;
/// The turns of marching that a unit is held to lose by leaving its brigade, and horse by having to hold cover.
const DETACHING: f32 = 0.51;
const HORSE_IN_COVER: f32 = 0.84;
/// No unit is sent alone against more than so many times its strength, until the last turns.
const ODDS_ALONE: f32 = 2.8;
/// A brigade falls back with less than this share of its strength, when the enemy about it has so many times as much.
const BEATEN: f32 = 0.55;
const OUTNUMBERED: f32 = 2.5;
/// In hexes: how near the enemy is when he is about a brigade, and how far it then falls back.
const ABOUT: i32 = 3;
const BOUND: u8 = 3;

/// None if cancelled.
pub(super) fn assign(draft: &mut DraftPlan<'_>, contests: &mut [Contest], cancel: &AtomicBool) -> Option<()> {
    let count = draft.plan.brigades.len();
    draft.plan.missions = vec![None; count];
    // The nearest choose first.
    let mut marches = Vec::with_capacity(count * contests.len());
    let mut order = Vec::with_capacity(count);
    for brigade in 0..count {
        for contest in contests.iter() {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            marches.push(turns_to(draft, brigade, contest.goal));
        }
        order.push((marches[brigade * contests.len()..].iter().copied().fold(f32::MAX, f32::min), brigade));
    }
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, brigade) in order {
        let marches = &marches[brigade * contests.len()..][..contests.len()];
        give_mission(draft, brigade, marches, contests);
    }
    contests.sort_by(|a, b| b.stake.total_cmp(&a.stake));
    for contest in
        contests.iter().filter(|contest| contest.stake > 0.0 && (contest.errand.is_none() || contest.sent > 0.0))
    {
        choose_leader(draft, contest);
    }
    Some(())
}

/// The mean of its units' marches.
fn turns_to(draft: &DraftPlan<'_>, brigade: usize, goal: Goal) -> f32 {
    let each = draft.members(brigade).map(|unit| unit.turns_to(draft.distances, goal));
    let (sum, count) = each.fold((0.0, 0.0_f32), |(sum, count), turns| (sum + turns, count + 1.0));
    sum / count.max(1.0)
}

fn give_mission(draft: &mut DraftPlan<'_>, index: usize, marches: &[f32], contests: &mut [Contest]) {
    let brigade = &draft.plan.brigades[index];
    let Some(from) = middle(draft.members(index)).filter(|_| !brigade.is_wagons) else { return };
    let strength: f32 = draft.members(index).map(|unit| unit.strength).sum();
    let last = draft.last.missions.get(index).copied().flatten().filter(|last| last.errand.is_none());
    let ground = |at: Hex| Some(draft.distances.goal(at));
    let (duty, goal, pull) = if let Some(refuge) = refuge(draft, index, from, strength, last) {
        (Duty::FallBack, ground(refuge), PULL_ORDERED)
    } else if let Some(last) = last.filter(|last| brigade.posture == Some(Posture::Delay) && last.duty != Duty::Attack)
    {
        (Duty::Hold, last.goal, PULL_ORDERED)
    } else if let Some(at) = brigade.goal {
        let is_there = draft.table.unit_at(at).is_some_and(|unit| draft.table.side(unit) == draft.side);
        let holds =
            is_there || brigade.stays_back() || contests.iter().any(|contest| contest.goal.at == at && contest.is_held);
        (if holds { Duty::Hold } else { Duty::Attack }, ground(at), PULL_ORDERED)
    } else if let Some(best) = most_needed(draft, index, last, marches, contests) {
        let contest = &contests[best];
        (
            if contest.is_held { Duty::Hold } else { Duty::Attack },
            Some(contest.goal),
            pull(draft, contest, marches[best], false),
        )
    } else if brigade.stays_back() {
        (Duty::Hold, last.and_then(|last| last.goal).or(ground(Hex::containing(from))), PULL_ORDERED)
    } else {
        let is_content = draft.lead > 0 && brigade.posture.is_none() && draft.plan.temper != Temper::Beginner;
        let urgency = if brigade.posture.is_some() {
            PULL_ORDERED
        } else {
            PULL * (1.0 + f32::from(draft.plan.standstill.turns))
        };
        (Duty::Attack, None, if is_content { PULL_AHEAD * PULL } else { urgency })
    };
    let contest = contests.iter_mut().find(|contest| Some(contest.goal) == goal);
    let errand = contest.as_ref().and_then(|contest| contest.errand);
    let stake = contest.as_ref().map_or(0.0, |contest| contest.stake);
    let is_objective = contest.map(|contest| contest.sent += strength).is_some();
    let march = goal.map_or(0.0, |goal| turns_to(draft, index, goal));
    let has_arrived = draft.members(index).any(|unit| draft.table.at(unit.unit).is_some());
    let kept = last.filter(|last| last.goal == goal);
    let turn = u32::from(draft.table.turn);
    // An attack is allowed the time to deploy and to fight its way in.
    let turns = if duty == Duty::Attack { march + ASSAULT_TURNS } else { march };
    let by_turn = kept.map(|last| last.by_turn).filter(|&by_turn| by_turn >= turn);
    let by_turn = by_turn.unwrap_or(turn + turns.round().min(draft.left - 1.0) as u32);
    let ahead = kept.map_or(Point::default(), |last| last.ahead);
    draft.plan.missions[index] =
        Some(Mission { duty, goal, errand, by_turn, has_arrived, from, front: [from; 2], ahead });
    let nearest = goal.filter(|goal| !is_objective && brigade.goal == Some(goal.at)).and_then(|goal| {
        let takers = draft.members(index).filter(|unit| unit.can_take(draft.table, goal.at));
        takers.min_by_key(|unit| (unit.footing.arm == Arm::Artillery, unit.at.distance(goal.at))).map(|unit| unit.unit)
    });
    let urgency = (stake / STORM_POINTS).min(1.0) * (STORM_TURNS / draft.left).min(1.0);
    let storm = if duty == Duty::Attack && draft.lead < 0 { STORM * urgency * urgency } else { 0.0 };
    for &unit in &brigade.units {
        let aim = &mut draft.plan.aims[unit];
        (aim.goal, aim.pull, aim.storm, aim.leads) = (goal, pull, storm, nearest == Some(unit));
        aim.is_tied = brigade.goal.is_some() || brigade.stays_back();
    }
}

/// The contest that needs the brigade most, of those that it can get near in time.
fn most_needed(
    draft: &DraftPlan<'_>,
    index: usize,
    last: Option<Mission>,
    marches: &[f32],
    contests: &[Contest],
) -> Option<usize> {
    let brigade = &draft.plan.brigades[index];
    let must_attack = brigade.posture == Some(Posture::Attack) || draft.plan.standstill.turns > 1;
    let mut best = None;
    let mut loudest = 0.0;
    for (number, (contest, &turns)) in contests.iter().zip(marches).enumerate() {
        let is_allowed = if brigade.stays_back() { contest.is_held } else { !(must_attack && contest.is_held) };
        let mut call = contest.stake / (MARCH_BASE + turns);
        call *= match contest.sent {
            0.0 => FIRST_CALL,
            sent if sent < contest.wanted() => 1.0,
            sent => SURPLUS * contest.wanted() / (sent + 1.0),
        };
        if contest.is_held {
            call *= HELD_CALL;
        }
        if last.is_some_and(|last| last.goal == Some(contest.goal)) {
            call *= RESOLVE;
        }
        if is_allowed && turns <= draft.left + 3.0 && call > loudest {
            (best, loudest) = (Some(number), call);
        }
    }
    best
}

fn pull(draft: &DraftPlan<'_>, contest: &Contest, turns: f32, leads: bool) -> f32 {
    let hurry = ((turns + ASSAULT_TURNS) / draft.left).min(1.0);
    let pull =
        PULL + PULL_HURRIED * hurry * hurry + if leads { PULL_LEADING + PULL_LAST_DASH * hurry.powi(4) } else { 0.0 };
    let zeal = match draft.plan.temper {
        Temper::Bold => 1.5,
        Temper::Wary => 0.6,
        _ => 1.0,
    };
    let pull = pull * zeal * (contest.stake / 3.0).sqrt().min(2.0) * if contest.is_held { PULL_HELD } else { 1.0 };
    pull.max(LEAST_PULL).max(contest.least_pull)
}

/// Where the brigade falls back to, if it is beaten, or if it is to delay and the enemy has come up.
fn refuge(draft: &DraftPlan<'_>, index: usize, from: Point, strength: f32, last: Option<Mission>) -> Option<Hex> {
    let members = draft.members(index);
    let delays = draft.plan.brigades[index].posture == Some(Posture::Delay);
    let freshness = members.clone().map(|unit| draft.freshness(unit)).sum::<f32>() / members.clone().count() as f32;
    let is_beaten = freshness < BEATEN && draft.left > ASSAULT_TURNS && draft.plan.temper != Temper::Beginner;
    if !delays && !is_beaten {
        return None;
    }
    let here = Hex::containing(from);
    if let Some(goal) = last.filter(|last| last.duty == Duty::FallBack).and_then(|last| last.goal)
        && goal.at.distance(here) > 1
    {
        return Some(goal.at);
    }
    let is_about =
        |enemy: &&Contender| enemy.delay == 0.0 && members.clone().any(|unit| unit.at.distance(enemy.at) <= ABOUT);
    let pressure: f32 = draft.enemies.iter().filter(is_about).map(|enemy| enemy.strength).sum();
    if pressure <= if delays { 0.0 } else { OUTNUMBERED * strength } {
        return None;
    }
    let board = draft.table.board();
    let home = draft.table.scenario[draft.side]
        .edges
        .iter()
        .map(|&edge| board.beyond(here, edge))
        .min_by_key(|exit| exit.distance(here))?;
    let back = here.centre().toward(home.centre());
    (1..=BOUND)
        .rev()
        .map(|hexes| Hex::containing(from + back * f64::from(hexes)))
        .find(|&refuge| board.contains(refuge))
}

/// The unit that can be there soonest, if need be from another brigade.
fn choose_leader(draft: &mut DraftPlan<'_>, contest: &Contest) {
    let goal = contest.goal;
    let has_cover = draft.table.terrain_cover(goal.at) > 0;
    let mut best: Option<(f32, f32, Contender)> = None;
    for (index, brigade) in draft.plan.brigades.iter().enumerate() {
        let Some(mission) = draft.plan.missions[index].filter(|mission| mission.duty != Duty::FallBack) else {
            continue;
        };
        let is_its_own = mission.goal == Some(goal);
        let is_tied = brigade.goal.is_some() || brigade.stays_back() && !contest.is_held;
        for unit in draft.members(index).filter(|unit| (is_its_own || !is_tied) && !draft.plan.aims[unit.unit].leads) {
            let turns = unit.turns_to(draft.distances, goal);
            let mut cost = if is_its_own || turns <= 0.0 { turns } else { turns + DETACHING };
            if has_cover && unit.footing.arm == Arm::Cavalry {
                cost += HORSE_IN_COVER;
            }
            let is_urgent = turns <= 0.0 || draft.left <= 2.0;
            // Guns are not sent ahead to hold ground, but at the last.
            let is_fit = is_urgent
                || unit.footing.arm != Arm::Artillery
                    && (contest.sent > 0.0 || contest.opposed <= ODDS_ALONE * unit.strength);
            if best.is_none_or(|(least, ..)| cost < least)
                && is_fit
                && turns <= draft.left + 0.5
                && unit.can_take(draft.table, goal.at)
            {
                best = Some((cost, turns, *unit));
            }
        }
    }
    if let Some((_, turns, unit)) = best {
        let pull = pull(draft, contest, turns, true);
        let aim = &mut draft.plan.aims[unit.unit];
        (aim.goal, aim.leads, aim.pull) = (Some(goal), true, pull);
    }
}
