//! A side's plan for one activation: what each objective is worth now, and which units go for which.

use super::atlas::Marches;
use super::{Atlas, Luck, Tactics, can_enter};
use crate::engine::{Exposure, Field};
use crate::table::{Ground, Post};
use crate::{Side, UnitIx};
use hexmap::{Arm, Hex};
use std::cell::OnceCell;

/// What taking a point from the enemy is worth for good, and how much of that counts with many turns to go.
const POINT: f32 = 1.0;
const EARLY_HOLD: f32 = 0.02;
const LATE_HOLD: f32 = 0.25;
/// How much more it counts for each point of cover, which makes it harder to take back.
const COVERED_HOLD: f32 = 0.8;
/// The turns left at which a side that is behind begins to take risks, and the share of its fear that it then sheds.
const DESPERATE_AT: f32 = 9.0;
const DESPERATION: f32 = 0.6;
/// The share of a prize that is left when no enemy is near enough to step in.
const SAFE_HOLD: f32 = 0.15;
/// The strength sent to an objective for each enemy about it, and how much it still draws once it has that.
const ODDS_WANTED: f32 = 1.3;
const SURPLUS: f32 = 0.5;
/// The turns added to every march, so that a rich objective outweighs a near one.
const MARCH_BASE: f32 = 3.0;
/// What a turn's march toward the goal is worth: always, with no time to spare, and more for the unit that leads.
const PULL: f32 = 0.05;
const PULL_HURRIED: f32 = 0.15;
const PULL_LEADING: f32 = 0.03;
/// How much less a march is worth toward what the side holds already.
const PULL_HELD: f32 = 0.7;

#[derive(Clone, Debug, Default)]
pub(super) struct Campaign {
    /// For each objective, what it is worth to have a unit on it when this activation ends.
    prizes: Vec<f32>,
    /// For each unit.
    aims: Vec<Aim>,
    /// For each arm, the way to the nearest enemy.
    hunts: [OnceCell<Marches>; 3],
    caution: f32,
    luck: Luck,
}

/// Where one unit is going.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    /// With none it seeks out the enemy.
    pub objective: Option<usize>,
    /// It is the one to stand on the objective; the others only gather about it.
    pub leads: bool,
    /// What a turn's march toward it is worth.
    pub pull: f32,
}

/// The plan, as a rule set's judgement reads it.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'a> {
    pub(super) ground: Ground<'a>,
    pub(super) atlas: &'a Atlas,
    pub(super) campaign: &'a Campaign,
}

/// A unit that can still fight for objectives.
#[derive(Clone, Copy)]
pub(super) struct Marcher {
    pub unit: UnitIx,
    pub strength: f32,
    at: Hex,
    arm: Arm,
    pace: f32,
    /// The turns until it arrives.
    delay: f32,
}

/// How one objective stands.
struct Contest {
    /// The points that hang on going there.
    stake: f32,
    wanted: f32,
    sent: f32,
    has_leader: bool,
}

/// This turn included.
pub(super) fn turns_left(ground: Ground<'_>) -> f32 {
    (ground.scenario.draft().turns as f32 - f32::from(ground.table.turn) + 1.0).max(1.0)
}

pub(super) fn marchers<R: Tactics>(field: Field<'_, R>, side: Side) -> impl Iterator<Item = Marcher> {
    field.scenario.units_of(side).filter_map(move |unit| {
        let troops = &field.scenario[unit];
        let (at, delay) = match field.stand(unit).post {
            Post::At(at) if R::exposure(field, unit) != Exposure::Routed => (at, 0),
            Post::Due => (troops.at, troops.arrives.saturating_sub(field.table.turn.into())),
            _ => return None,
        };
        let (strength, pace) = (R::strength(field, unit), R::pace(field, unit).max(0.05));
        Some(Marcher { unit, strength, at, arm: troops.arm, pace, delay: delay as f32 })
    })
}

impl Marcher {
    pub fn turns_to(&self, ground: Ground<'_>, atlas: &Atlas, objective: usize) -> f32 {
        self.delay + atlas.distance(ground.scenario, objective, self.arm, self.at) / self.pace
    }

    pub fn can_take(&self, ground: Ground<'_>, objective: usize) -> bool {
        let at = ground.scenario.objectives[objective].at;
        at == self.at || can_enter(ground.board(), self.arm, at)
    }
}

impl Campaign {
    pub fn new<R: Tactics>(field: Field<'_, R>, atlas: &Atlas, side: Side, luck: Luck) -> Self {
        let lead = R::score(field, side).saturating_sub(R::score(field, side.enemy()));
        // A side that leads has little reason to go looking for a fight.
        let hunt = Aim { pull: if lead > 0 { 0.2 * PULL } else { PULL }, ..Aim::default() };
        let aims = vec![hunt; field.table.units.len()];
        let lateness = (1.0 - (turns_left(field.ground) - 1.0) / DESPERATE_AT).max(0.0);
        let caution = if lead < 0 { 1.0 - DESPERATION * lateness.sqrt() } else { 1.0 };
        let mut campaign = Self { aims, caution, luck, ..Self::default() };
        let enemies: Vec<Marcher> = marchers(field, side.enemy()).collect();
        let mut contests = campaign.weigh_objectives(field.ground, atlas, side, &enemies);
        let nearest = |marcher: &Marcher| {
            let contested = contests.iter().enumerate().filter(|(_, contest)| contest.stake > 0.0);
            contested.map(|(index, _)| marcher.turns_to(field.ground, atlas, index)).fold(f32::MAX, f32::min)
        };
        let mut own: Vec<(f32, Marcher)> = marchers(field, side).map(|unit| (nearest(&unit), unit)).collect();
        own.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, marcher) in own {
            campaign.send(field.ground, atlas, marcher, &mut contests);
        }
        campaign
    }

    fn weigh_objectives(&mut self, ground: Ground<'_>, atlas: &Atlas, side: Side, enemies: &[Marcher]) -> Vec<Contest> {
        let (left, objectives) = (turns_left(ground), &ground.scenario.objectives);
        let mut contests = Vec::with_capacity(objectives.len());
        for (index, objective) in objectives.iter().enumerate() {
            let takers = enemies.iter().filter(|enemy| enemy.can_take(ground, index));
            let soonest = takers.map(|enemy| enemy.turns_to(ground, atlas, index)).fold(f32::MAX, f32::min);
            let (points, is_held) = (objective.points as f32, ground.table.objectives[index] == Some(side));
            let stake = if is_held && soonest > 2.0 * left + 1.0 { 0.0 } else { points };
            let cover = 1.0 + COVERED_HOLD * ground.terrain_cover(objective.at) as f32;
            let lasting = if left <= 1.0 { 1.0 } else { (cover * (EARLY_HOLD + LATE_HOLD / left)).min(1.0) };
            self.prizes.push(stake * POINT * lasting * if is_held && soonest > 2.5 { SAFE_HOLD } else { 1.0 });
            contests.push(Contest { stake, wanted: 0.5, sent: 0.0, has_leader: false });
        }
        for enemy in enemies {
            let draw = |index: usize| objectives[index].points as f32 / (1.0 + enemy.turns_to(ground, atlas, index));
            let draws = (0..objectives.len()).map(|index| (draw(index), index));
            if let Some((_, likeliest)) = draws.max_by(|a, b| a.0.total_cmp(&b.0)) {
                contests[likeliest].wanted += enemy.strength * ODDS_WANTED;
            }
        }
        contests
    }

    /// Gives the unit the objective that needs it most, of those that it can get near in time.
    fn send(&mut self, ground: Ground<'_>, atlas: &Atlas, marcher: Marcher, contests: &mut [Contest]) {
        let left = turns_left(ground);
        let calls = contests.iter().enumerate().filter_map(|(index, contest)| {
            let turns = marcher.turns_to(ground, atlas, index);
            // Guns are not sent ahead to hold ground, but at the last.
            let is_fit = marcher.arm != Arm::Artillery || turns <= 0.0 || left <= 2.0;
            let leads = is_fit && !contest.has_leader && marcher.can_take(ground, index) && turns <= left + 0.5;
            let need = match () {
                () if leads => 2.0,
                () if contest.sent < contest.wanted => 1.0,
                () => SURPLUS * contest.wanted / (contest.sent + 1.0),
            };
            let is_useful = contest.stake > 0.0 && turns <= left + 3.0;
            is_useful.then_some((contest.stake * need / (MARCH_BASE + turns), index, turns, leads))
        });
        let Some((_, index, turns, leads)) = calls.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let contest = &mut contests[index];
        contest.sent += marcher.strength;
        contest.has_leader |= leads;
        let hurry = ((turns + 3.0) / left).min(1.0);
        let pull = PULL + PULL_HURRIED * hurry * hurry + if leads { PULL_LEADING } else { 0.0 };
        let is_held = ground.table.objectives[index] == Some(ground.side(marcher.unit));
        let pull = pull * (contest.stake / 3.0).sqrt().min(2.0) * if is_held { PULL_HELD } else { 1.0 };
        self.aims[marcher.unit] = Aim { objective: Some(index), leads, pull };
    }
}

impl Brief<'_> {
    pub fn aim(self, unit: UnitIx) -> Aim {
        self.campaign.aims[unit]
    }

    /// What share of any danger to heed: 1, or less for a side that is behind as time runs out.
    pub fn caution(self) -> f32 {
        self.campaign.caution
    }

    /// The hex that the unit makes for, unless it seeks out the enemy.
    pub fn goal(self, unit: UnitIx) -> Option<Hex> {
        self.aim(unit).objective.map(|index| self.ground.scenario.objectives[index].at)
    }

    /// The march from a hex to the unit's goal, in hexes of open ground.
    pub fn distance(self, unit: UnitIx, from: Hex) -> f32 {
        let (ground, arm) = (self.ground, self.ground.scenario[unit].arm);
        if let Some(objective) = self.aim(unit).objective {
            return self.atlas.distance(ground.scenario, objective, arm, from);
        }
        let enemies = ground.units_on_table(ground.side(unit).enemy()).map(|(_, at)| at);
        let hunt = self.campaign.hunts[arm as usize].get_or_init(|| Marches::new(ground.board(), arm, enemies));
        hunt.from(ground.board(), from).unwrap_or(0.0)
    }

    /// What it is worth to the active side to stand on the hex, with an eye on the turns left: 0 but on an objective.
    pub fn prize(self, hex: Hex) -> f32 {
        self.atlas.objective_at(self.ground.board(), hex).map_or(0.0, |index| self.campaign.prizes[index])
    }

    /// From 0 to 1, and the same for the same key all through the activation. A little of it settles ties without
    /// favouring any side of the table.
    pub fn whim(self, unit: UnitIx, hex: Hex, key: u8) -> f32 {
        let place = (hex.column() as u64) << 40 ^ (hex.row() as u64) << 24;
        self.campaign.luck.branch(place ^ (unit.index() as u64) << 8 ^ u64::from(key)).fraction()
    }
}
