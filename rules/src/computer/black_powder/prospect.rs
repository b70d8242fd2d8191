//! What it is worth to a unit to end its move in a hex.

use super::course::Intents;
use super::foes::{self, FEARED_MOVES, Foe, Foes};

use super::worth::harm;
use crate::base::{Mark, UnitIx};
use crate::black_powder::PowderPosition;
use crate::computer::doctrine::Doctrine;
use crate::computer::plan::PlanRef;
use crate::scenario::Formation;
use hexmap::{Arm, Hex};
use smallvec::SmallVec;

/// The casualties that a shooting die causes in the open, and the share of an enemy's fire that one unit draws.
const CASUALTIES_A_DIE: f32 = 0.37;
const FIRE_DRAWN: f32 = 0.33;
/// What a shooting die is worth, before the real shot is worked out.
const DIE_WORTH: f32 = 0.11;
/// What is left of the fear of a charge for a garrison, and for a square.
const GARRISON_SAFETY: f32 = 0.24;
/// How much a second charger counts beside the worst.
const SECOND_CHARGER: f32 = 0.27;
/// The share of an enemy's attention that it gets when another of ours is nearer to him.
const SCREENED: f32 = 0.57;
/// What the risk of disorder adds to each casualty that it may take.
const DISORDER_FEAR: f32 = 0.075;
/// How much more a die promises from outside the nearest enemy's front.
const ENFILADE: f32 = 0.45;
/// What each point of cover is worth.
const COVER: f32 = 0.033;
/// What it is worth, with the enemy in reach, to have a friend beside it, for each of the first few.
const COMPANY: f32 = 0.014;
/// What formed infantry gain for each flank on which another battalion stands, which is what makes a line.
const FLANK_HELD: f32 = 0.04;
/// What a level of height is worth to guns, and what it costs them to come down while they have the enemy in range.
const GUN_HEIGHT: f32 = 0.02;
const LEAVING_HILL: f32 = 0.15;
/// What it is worth to stand beside a friend who fights.
const SUPPORTING: f32 = 0.13;
/// Column is good for orders and for storming walls, and march column is deadly near the enemy.
const COLUMN_TO_STORM: f32 = 0.054;
const COLUMN_TO_MARCH: f32 = 0.022;
const ON_THE_MARCH: f32 = 0.24;
const SKIRMISHING: f32 = 0.02;
/// How much the march to its goal, and an objective, count under these rules.
const KEENNESS: f32 = 0.97;
const GREED: f32 = 1.1;
/// What the unit that is to take an objective which the enemy has left empty gains by doing so.
const TAKING: f32 = 0.3;
/// How near to its goal each arm wants to be, in moves.
const GUARD_MOVES: f32 = 1.7;
const FOOT_MOVES: f32 = 0.46;
const HORSE_MOVES: f32 = 0.9;
const GUN_MOVES: f32 = 1.7;
/// In hexes: the farthest that it goes to join a line.
const FARTHEST_COMRADE: i32 = 5;
/// How much less than others guns are drawn to their goal.
const GUN_PULL: f32 = 0.32;

pub(super) struct Prospect<'a> {
    position: PowderPosition<'a>,
    pub plan: PlanRef<'a>,
    pub unit: UnitIx,
    pub doctrine: Option<Doctrine<'a>>,
    pub foes: Foes,
    /// Where friends fight, or are about to.
    fights: SmallVec<[Hex; 8]>,
    /// Where the battalions will stand with which it could form a line.
    comrades: SmallVec<[Hex; 16]>,
    /// What each casualty costs it, of few and of many.
    pub frailty: [f32; 2],
    /// What each hex nearer its goal is worth, until it is this near.
    pull: f32,
    standoff: f32,
    pub range: i32,
    /// The goal that it is to take, if nobody is there.
    to_take: Option<Hex>,
    /// The height at which it stands, if an enemy is within its range; else 0.
    vantage: u8,
    /// An enemy garrison holds its goal.
    storms: bool,
}

impl<'a> Prospect<'a> {
    pub fn new(
        position: PowderPosition<'a>,
        plan: PlanRef<'a>,
        (unit, from): (UnitIx, Hex),
        intents: &Intents,
    ) -> Self {
        let side = position.side(unit);
        let arm = position.arm(unit);
        let goal = plan.goal(unit);
        let holder = goal.and_then(|goal| position.unit_at(goal));
        let is_spent = position.has(unit, Mark::Shaken) || position.powder_state(unit).broken;
        let may_take = goal
            .is_some_and(|goal| position.board().admits(arm, goal) && (plan.prize(goal) > 0.0 || plan.aim(unit).leads));
        let is_open =
            may_take && holder.is_none_or(|holder| holder == unit) && goal.is_some_and(|goal| !intents.takes(goal));
        let paces = match arm {
            _ if is_open && (arm != Arm::Artillery || plan.aim(unit).leads) => 0.0,
            Arm::Infantry if holder.is_some_and(|holder| position.side(holder) == side) => GUARD_MOVES,
            Arm::Infantry => FOOT_MOVES,
            Arm::Cavalry => HORSE_MOVES,
            Arm::Artillery => GUN_MOVES,
        };
        let pace = position.pace(unit, Formation::Limbered) as f32;
        let keenness = if is_spent && !is_open {
            0.0
        } else if arm == Arm::Artillery {
            GUN_PULL
        } else {
            1.0
        };
        let to_take =
            goal.filter(|&goal| plan.aim(unit).leads && holder.is_none() && is_open && plan.is_enemys(unit, goal));
        let fighters = position.own.engagements.iter().flat_map(|fight| [fight.charger, fight.target]);
        let fighters = fighters.filter(|&fighter| position.side(fighter) == side && !position.is_garrison(fighter));
        let fighters = fighters.filter_map(|fighter| position.at(fighter));
        let fighters = fighters.filter(|at| at.distance(from) as f32 <= 3.0 * pace + 1.0);
        let range = if position.has_firearms(unit) || arm == Arm::Artillery { position.range(unit) } else { 0 };
        let foes = foes::nearest(position, plan, (unit, from));
        let is_battalion = |other: UnitIx| position.arm(other) == Arm::Infantry && !position.is_garrison(other);
        let near = position.units_within(from, (2 * pace as i32).min(FARTHEST_COMRADE), side);
        let comrades = near.iter().filter(|&&(other, _)| other != unit && is_battalion(other));
        let comrades = comrades.map(|&(other, at)| intents.end_of(other).unwrap_or(at));
        Self {
            comrades: if is_battalion(unit) { comrades.collect() } else { SmallVec::new() },
            position,
            plan,
            unit,
            vantage: if foes.iter().any(|foe| foe.at.distance(from) <= range) {
                position.board().cell(from).height
            } else {
                0
            },
            doctrine: Doctrine::of(position, plan, unit),
            foes,
            fights: fighters.chain(intents.charges().map(|(from, _)| from)).collect(),
            frailty: [0.5, 2.0].map(|mean| harm(position, plan, unit, mean) / mean),
            pull: KEENNESS * keenness * plan.aim(unit).pull / pace,
            to_take,
            standoff: paces * pace,
            range,
            storms: holder.is_some_and(|holder| position.side(holder) != side && position.is_garrison(holder)),
        }
    }

    pub fn enemies(&self) -> impl Iterator<Item = (UnitIx, Hex)> {
        self.foes.iter().map(|foe| (foe.unit, foe.at))
    }

    pub fn is_in_danger(&self, at: Hex) -> bool {
        self.foes.iter().any(|foe| foe.at.distance(at) <= FEARED_MOVES * foe.pace + 1)
    }

    pub fn nearest_foe(&self, hex: Hex) -> Option<(UnitIx, Hex)> {
        self.enemies().min_by_key(|&(_, at)| at.distance(hex))
    }

    /// Column is for storming walls, and for marching with no enemy near.
    pub fn has_use_for_column(&self, at: Hex) -> bool {
        self.storms || !self.is_in_danger(at)
    }

    pub fn fears_cavalry(&self, at: Hex) -> bool {
        self.foes.iter().any(|foe| foe.is_cavalry && foe.menace > 0.0 && foe.at.distance(at) <= foe.pace + 2)
    }

    /// With a guess at its fire, for choosing the hexes to look at closely.
    pub fn glance(&self, hex: Hex, formation: Formation) -> f32 {
        let (value, nearest) = self.ground(hex, formation);
        let dice = match formation {
            _ if nearest > self.range => 0,
            Formation::MarchColumn | Formation::Limbered => 0,
            Formation::Column | Formation::Square => 1,
            _ => {
                self.position.profile(self.unit).shooting
                    [usize::from(nearest > 1) + usize::from(2 * nearest > self.range && nearest > 1)]
            }
        };
        let is_flank =
            |foe: &Foe| foe.at.distance(hex) == nearest && !foe.is_engaged && !self.position.fronts(foe.unit, hex);
        let enfilade = if dice > 0 && self.foes.iter().any(is_flank) { ENFILADE } else { 0.0 };
        value + DIE_WORTH * dice as f32 * (1.0 + enfilade)
    }

    /// All but its own fire and its facing, and how near the nearest enemy is.
    pub fn ground(&self, hex: Hex, formation: Formation) -> (f32, i32) {
        let position = self.position;
        let unit = self.unit;
        let mut dice = 0.0;
        let mut menace = 0.0_f32;
        let mut nearest = i32::MAX;
        let mut front = hex;
        let is_indoors = position.is_indoors(unit, hex);
        for foe in &self.foes {
            let distance = foe.at.distance(hex);
            (nearest, front) = if distance < nearest { (distance, foe.at) } else { (nearest, front) };
            let attention = if distance > foe.nearest_other { SCREENED } else { 1.0 };
            dice += attention * foe.dice_at(distance);
            if !(is_indoors && foe.is_cavalry) {
                let is_square = foe.is_cavalry && formation == Formation::Square;
                let safety = if is_indoors || is_square { GARRISON_SAFETY } else { 1.0 };
                let charge = attention * safety * foe.menace_at(distance);
                menace = menace.max(charge) + SECOND_CHARGER * menace.min(charge);
            }
        }
        let ahead = hex.direction_toward(front);
        let cover = position.cover(hex, ahead) as f32;
        let has_beside = |sixths: i32| self.comrades.contains(&hex.neighbour(ahead.turned(sixths)));
        let is_formed = !self.comrades.is_empty() && formation != Formation::Skirmish;
        let holds = |flank: &[i32; 2]| is_formed && flank.iter().any(|&sixths| has_beside(sixths));
        let flanks_held = [[1, 2], [4, 5]].into_iter().filter(holds).count();
        let is_friend = |other: UnitIx| {
            other != unit && position.side(other) == position.side(unit) && !position.is_garrison(other)
        };
        let company = if menace > 0.0 && !is_indoors {
            hex.neighbours()
                .filter_map(|(_, next)| position.unit_at(next))
                .filter(|&other| is_friend(other))
                .count()
                .min(3)
        } else {
            3
        };
        let casualties = CASUALTIES_A_DIE * dice / (1.0 + cover).powi(2).min(4.5);
        let [first, later] = self.frailty;
        let frailty = first + (later - first) * ((casualties - 0.5) / 1.5).clamp(0.0, 1.0);
        let danger = COMPANY * (3 - company) as f32 + (frailty * FIRE_DRAWN + DISORDER_FEAR) * casualties;
        let distance = self.plan.distance(unit, hex);
        let bias = match formation {
            Formation::Column if self.storms => COLUMN_TO_STORM,
            Formation::Column if distance > 2.0 * self.standoff + 4.0 => COLUMN_TO_MARCH,
            Formation::Skirmish if !is_indoors => SKIRMISHING,
            Formation::MarchColumn if nearest <= 10 => -ON_THE_MARCH,
            _ => 0.0,
        };
        let supports = !is_indoors && self.fights.iter().any(|fight| fight.distance(hex) == 1);
        let ground = match position.arm(unit) {
            Arm::Artillery => {
                let height = position.board().cell(hex).height;
                GUN_HEIGHT * f32::from(height) - if height < self.vantage { LEAVING_HILL } else { 0.0 }
            }
            _ => COVER * cover + FLANK_HELD * flanks_held as f32 + if supports { SUPPORTING } else { 0.0 },
        };
        let taking = if self.to_take == Some(hex) { TAKING } else { 0.0 };
        let aim = taking + GREED * self.plan.stay(unit, hex) - self.pull * self.plan.to_go(unit, hex, self.standoff);
        (
            aim + ground + bias - (danger + menace) * self.plan.caution(unit) + 0.002 * self.plan.whim(unit, hex, 0),
            nearest,
        )
    }
}
