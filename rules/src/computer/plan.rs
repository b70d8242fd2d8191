//! A side's plan for one activation: a mission for each brigade, and an aim for each unit, which its tactics read.

use super::brigades::Brigade;
use super::distance_cache::{DistanceCache, Goal};
use super::random_stream::RandomStream;
use crate::base::UnitIx;
use crate::common::{Footing, MarchDistances};
use crate::scenario::Formation;
use crate::state::TableRef;
use hexmap::{Hex, Point};
use std::cell::Cell;
use std::sync::{Arc, OnceLock};

/// The hexes of marching that each hex counts as by which a unit that should keep back is too far forward.
const TOO_FORWARD: f32 = 0.92;
/// Files close in on the goal as fast as a hex's width allows.
const CONVERGENCE: f32 = 0.87;
/// What it costs a unit of the first line to give up a hex of ground.
const GIVING_GROUND: f32 = 0.05;
/// What it costs to stand where a friend is about to arrive.
const IN_THE_WAY: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Duty {
    Attack,
    Hold,
    /// Cavalry guard the wing of their infantry.
    Screen,
    Reserve,
    FallBack,
}

/// What a scenario's terms give troops to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    /// By the side's exit.
    Leave,
    /// A place that an event waits for.
    Occupy,
    Escort,
    /// The enemy's wagons.
    Raid,
    /// The way to the enemy's exit, or to a place that he wants.
    Bar,
    Search,
    Ambush,
}

/// The spirit in which a plan is made. `strong` tries each, and `easy` has the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Temper {
    #[default]
    Steady,
    /// Everybody goes in at once.
    Bold,
    Wary,
    /// The weight goes against one objective.
    Against(Hex),
    /// No line, no reserve and no thought for the reply, and the objectives are remembered late.
    Beginner,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Mission {
    pub duty: Duty,
    /// With none it seeks out the enemy.
    pub goal: Option<Goal>,
    pub errand: Option<Errand>,
    /// The turn by which it should be there.
    pub by_turn: u32,
    /// Some of the brigade is on the table.
    pub has_arrived: bool,
    /// The middle of the brigade, and the two ends of its front.
    pub from: Point,
    pub front: [Point; 2],
    /// Toward the enemy.
    pub ahead: Point,
}

#[derive(Clone, Debug, Default)]
pub(super) struct SidePlan {
    /// 0 for the set-up, and before any plan is made.
    pub turn: u16,
    /// This one included.
    pub turns_left: f32,
    /// Its score less the enemy's.
    pub lead: i32,
    pub temper: Temper,
    /// It is `strong`'s.
    pub has_doctrine: bool,
    pub brigades: Arc<[Brigade]>,
    /// For each brigade that has any units left.
    pub missions: Vec<Option<Mission>>,
    /// The objectives that are being fought for.
    pub contested: Vec<(usize, Goal)>,
    /// For each objective, what it is worth to have a unit on it when this activation ends.
    pub prizes: Vec<f32>,
    /// For each unit.
    pub aims: Vec<Aim>,
    pub stakes: Vec<f32>,
    /// Where its own units are to arrive in the next turn, sorted.
    pub entries: Vec<Hex>,
    /// For each hex, whether its units have been beside it. Empty where no piece is hidden.
    pub searched: Vec<bool>,
    /// For each footing, the way to the nearest enemy.
    pub hunts: [OnceLock<MarchDistances>; Footing::COUNT],
    pub caution: f32,
    pub standstill: Standstill,
    pub random: RandomStream,
}

/// How long nothing has happened.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standstill {
    /// Of both armies together.
    pub strength: f32,
    /// The least that there has been between them since the last blow.
    pub gap: i32,
    pub turns: u8,
}

/// Where one unit is going.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    /// With none it seeks out the enemy.
    pub goal: Option<Goal>,
    /// It is the one to stand on the goal; the others only gather about it.
    pub leads: bool,
    /// What a turn's march toward it is worth.
    pub pull: f32,
    /// The share of any danger that it does not heed, because its brigade is making an assault.
    pub daring: f32,
    /// What a charge on the enemy who holds it is worth, beyond the fight.
    pub(super) storm: f32,
    pub(super) errand: Option<Errand>,
    /// The designer's orders keep it from other objectives.
    pub(super) is_tied: bool,
    pub(super) footing: Option<Footing>,
    pub(super) place: Place,
    /// It gains nothing by coming nearer than this, which keeps a line abreast.
    pub(super) standoff: f32,
    /// It loses by coming nearer, as reserves, guns and worn units do.
    pub(super) keeps_back: bool,
    /// In a first line: the way forward, and how far along that it stands.
    pub(super) advance: Option<(Point, f64)>,
    /// Its formation as the activation began, and the one that it gave up in the turn before.
    pub(super) formation: Formation,
    pub just_left: Option<Formation>,
}

/// A unit's place in its front.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Place {
    #[default]
    Free,
    /// So far to one side of the line of advance, which runs through `anchor`. Each hex out of its file counts as
    /// `strictness` hexes of marching.
    File { anchor: Point, across: Point, offset: f32, strictness: f32 },
    /// A hex to defend, and the march from it to the goal.
    Post(Hex, f32),
}

/// The plan, as a rule set's judgement reads it.
#[derive(Clone, Copy)]
pub(crate) struct PlanRef<'a> {
    pub(super) table: TableRef<'a>,
    pub(super) distances: &'a DistanceCache,
    pub(super) plan: &'a SidePlan,
    /// The hexes that have been weighed, by which thinking is measured.
    pub(super) looks: &'a Cell<u32>,
}

impl<'a> PlanRef<'a> {
    pub fn aim(self, unit: UnitIx) -> &'a Aim {
        &self.plan.aims[unit]
    }

    /// What hangs on the loss of a unit of either side, beyond its own worth.
    pub fn stake(self, unit: UnitIx) -> f32 {
        self.plan.stakes[unit]
    }

    /// What share of any danger to heed. It is less for a side that is behind as time runs out.
    pub fn caution(self, unit: UnitIx) -> f32 {
        self.plan.caution * (1.0 - self.aim(unit).daring)
    }

    pub fn turns_left(self) -> f32 {
        self.plan.turns_left
    }

    pub fn is_beginner(self) -> bool {
        self.plan.temper == Temper::Beginner
    }

    /// The hex that the unit makes for, unless it seeks out the enemy.
    pub fn goal(self, unit: UnitIx) -> Option<Hex> {
        self.aim(unit).goal.map(|goal| goal.at)
    }

    /// The march from a hex to the unit's goal, in hexes of open ground. None if the ground allows no way.
    #[inline]
    pub fn way(self, unit: UnitIx, from: Hex) -> Option<f32> {
        let table = self.table;
        let footing = self.aim(unit).footing?;
        if let Some(goal) = self.aim(unit).goal {
            return self.distances.way(goal, footing, from);
        }
        let enemies = table.units_on_table(table.side(unit).enemy()).map(|(_, at)| at);
        self.plan.hunts[footing.index()]
            .get_or_init(|| MarchDistances::new(table.board(), footing, enemies))
            .from(table.board(), from)
    }

    #[inline]
    pub fn distance(self, unit: UnitIx, from: Hex) -> f32 {
        match *self.aim(unit) {
            Aim { goal: Some(goal), footing: Some(footing), .. } => self.distances.distance(goal, footing, from),
            _ => self.way(unit, from).unwrap_or(0.0),
        }
    }

    /// The marching still before the unit at this hex, to its place in the front. `ring` is how near to the goal
    /// troops of its kind want to be.
    #[inline]
    pub fn to_go(self, unit: UnitIx, at: Hex, ring: f32) -> f32 {
        self.looks.set(self.looks.get() + 1);
        let aim = self.aim(unit);
        let distance = self.distance(unit, at);
        let aside = match aim.place {
            Place::Free => 0.0,
            Place::Post(post, from_goal) => return (distance - from_goal).max(at.distance(post) as f32),
            Place::File { anchor, across, offset, strictness } => {
                let room = CONVERGENCE * distance;
                strictness
                    * (((at.centre() - anchor).dot(across) as f32 - offset.clamp(-room, room)).abs() - 0.45).max(0.0)
            }
        };
        let ring = if self.plan.standstill.turns > 1 { 0.0 } else { ring.max(aim.standoff) };
        // Those who are driven on in an assault stop level with the line.
        let limit = if aim.keeps_back { ring } else { ring.min(aim.standoff) * f32::from(aim.daring > 0.0) };
        let too_forward = TOO_FORWARD * (limit - distance).max(0.0);
        (distance - ring).max(0.0) + aside + too_forward
    }

    /// What it is worth to the active side to have the hex, with an eye on the turns left: 0 but on an objective.
    #[inline]
    pub fn prize(self, hex: Hex) -> f32 {
        self.distances.objective_at(hex).map_or(0.0, |index| self.plan.prizes[index])
    }

    /// What it is worth to the unit to charge the enemy in this hex, because its side must have the place soon.
    pub fn storm(self, unit: UnitIx, hex: Hex) -> f32 {
        if self.goal(unit) == Some(hex) { self.aim(unit).storm } else { 0.0 }
    }

    /// Whether the hex is an objective that the unit's enemy holds.
    pub fn is_enemys(self, unit: UnitIx, hex: Hex) -> bool {
        self.distances
            .objective_at(hex)
            .is_some_and(|index| self.table.objectives[index] == Some(self.table.side(unit).enemy()))
    }

    /// What it is worth to the unit to end the activation there.
    #[inline]
    pub fn stay(self, unit: UnitIx, hex: Hex) -> f32 {
        if self.plan.entries.binary_search(&hex).is_ok() {
            return -IN_THE_WAY;
        }
        let aim = self.aim(unit);
        let prize = if aim.is_tied && self.goal(unit) != Some(hex) { 0.0 } else { self.prize(hex) };
        let lost = aim.advance.map_or(0.0, |(ahead, reached)| (reached - hex.centre().dot(ahead)).max(0.0));
        prize - GIVING_GROUND * lost as f32
    }

    /// From 0 to 1, and the same for the same key all through the activation. A little of it settles ties without
    /// favouring any side of the table.
    pub fn whim(self, unit: UnitIx, hex: Hex, key: u8) -> f32 {
        let place = (hex.column() as u64) << 40 ^ (hex.row() as u64) << 24;
        self.plan.random.branch(place ^ (unit.index() as u64) << 8 ^ u64::from(key)).fraction()
    }
}
